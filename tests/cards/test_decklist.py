import base64
import contextlib
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from optcg.cards.deck import Deck
from optcg.cards.decklist import parse_deck, read_deck
from optcg.cards.decklist.writers import FORMS, write_deck
from optcg.cards.pool import Pool
from optcg.effects.errors import OptcgError

CARDS = dict(Pool())
LEADERS = sorted(number for number, card in CARDS.items() if card.category == "leader")
OTHERS = sorted(CARDS.keys() - LEADERS)

pytestmark = pytest.mark.filterwarnings("ignore::optcg.cards.decklist.entries.DeckListWarning")

ZORO, NAMI, SANJI = "OP01-001", "OP01-016", "OP01-013"
SMALL = (ZORO, {NAMI: 4, SANJI: 2})


def read(data):
    deck = parse_deck(data, CARDS)
    return deck.leader, deck.cards


def table(text):
    return text.strip("\n").split("\n")


@pytest.mark.parametrize(
    "text",
    [
        "| Qty | Card |\n|---|:-:|\n| 1 | OP01-001 |\n| 4 | OP01-016 |\n| 2 | OP01-013 |",
        r"1xOP01-001\n4xOP01-016\r\n2xOP01-013",
        "\n".join(f"{place}. {number}" for place, number in enumerate([ZORO, *[NAMI] * 4, SANJI, SANJI], 1)),
        "1. OP01-001\n2. OP01-013\n4. OP01-016",
        "1 OP01-001 1,50 €\n4 Nami (OP01-016) 0,25 €\n2 OP01-013 0,10€",
        "1xOP01-001\n4xOP01-016\n2xOP01-013\nNote: try OP01-025 next",
        '```json\n{"leader": "OP01-001", "cards": {"OP01-016": 4, "OP01-013": 2}}\n```\n',
        '// for Friday\n{"leader": "OP01-001", "cards": {"OP01-016": 4, "OP01-013": 2}}',
        '{"leader": "OP01-001", "cards": {"OP01-016": 4}, "characters": {"OP01-013": 2}}',
        '{"leader": "OP01-001", "cards": {"OP01-016": 4, "OP01-013": 2}, "remarks": ["try OP01-025"]}',
        '{"OP01-001": 1, "OP01-016": 4, "OP01-013": 2, "DON!!": 10}',
        '[["OP01-001", 1], [4, "OP01-016"], ["OP01-013", 2]]',
        '[{"id": "OP01-001"}, {"card": {"id": "OP01-016"}, "count": 4}, {"id": "OP01-013", "num": 2}]',
    ],
)
def test_lists_from_chats_shells_shops_and_other_programs(text):
    assert read(text) == SMALL


def test_a_title_stays_on_one_line():
    assert parse_deck('{"name": "Mine\\nDeck: legal", "cards": ["OP01-001"]}', CARDS).name == "Mine Deck: legal"


def test_every_reference_form_gives_the_expected_deck(reference):
    folder = reference / "decks" / "formats"
    expected = json.loads((folder / "expected.json").read_text())
    forms = [path for path in folder.iterdir() if path.name != "expected.json"]
    assert len(forms) == 13
    for path in forms:
        for source in (path, path.read_text()):
            deck = read_deck(source, CARDS)
            assert (deck.leader, deck.cards) == (expected["leader"], expected["cards"]), path.name


@pytest.mark.parametrize(
    "line",
    table("""
4xOP01-016
4 X op01-016
4×OP01–016
OP01−016 × 4
OP01-016x4
OP01-016 4
OP01-016: 4
OP01-016 - 4
OP01-016 (4)
x4 OP01-016
4 * OP01016
4 OP-01-016
ＯＰ０１－０１６　４枚
four OP01-016
- 4 OP01-016
* 4x OP01-016
12) 4 OP01-016
| 4 | OP01-016 | Nami |
"4","OP01-016","Nami"
OP01-016;Nami;4
4 OP01-016_p1
4 OP01-016-p2
4 OP01-016-1
4 OP01-016 (Alt Art) (V.2)
4xNami OP01-016
Nami x4 OP01-016
Nami (OP01-016) 4
4 Nami (OP01-016) my searcher
4 ナミ OP01-016
4 OP01-016 Nami $1.20
4 OP01-016 Nami 2000 power
4 OP01-016 # or 2 OP01-013
4 OP01-016 // Sanji
4 OP01-016 https://example.com/cards/OP01-013
4 Nami (016) (Parallel) [OP01] OP01-016
4 Nami - OP01-016 (Reprint) [PRB-01] OP01-016
4 Nami (Luffy Deck) [ST-10] OP01-016
4 Nami [OP15-EB04] OP01-016
4 Nami (OP01-016) [ST15-20]
4 Nami (P-053) OP01-016
4 Nami [OP01]
OP01-016 OP01-016 OP01-016 OP01-016
2xOP01-016 2xOP01-016_r1
\x1b[32m4 OP01-016\x1b[0m
"""),
)
def test_ways_to_write_four_copies(line):
    assert read(line) == ("", {NAMI: 4})


@pytest.mark.parametrize(
    "text",
    [
        "4xOP01-016\n1xOP01-001\n2xOP01-013",
        "OP01-001\nOP01-016\nOP01-013\nOP01-016\nOP01-016\nOP01-013\nOP01-016",
        "My deck\n\n# to do: 4xOP01-025\nLeader:\n1 OP01-001\nCharacters (6)\n4 OP01-016\n2 OP01-013\nTotal: 7 cards",
        "Roronoa Zoro\n1 OP01-001\n4 OP01-016\n2 OP01-013\n10 DON!!\nDON!! x10\n10x DON!! Card (Alt Art)",
        "Red Zoro (OP01-001)\n1xOP01-001\n4xOP01-016\n2xOP01-013",
        "Top 8 Zoro OP01-001\n1xOP01-001\n4xOP01-016\n2xOP01-013",
        "2026 Regional, 1st place\n## Leader\n1 OP01-001\n4 OP01-016\n2 OP01-013\n0 OP01-025",
        "OP12-2025 Store Cup\n1xOP01-001\n4xOP01-016\n2xOP01-013",
        "Leader: Roronoa Zoro [OP01]\n4xOP01-016\n2xOP01-013",
        "1xOP01-0014xOP01-0162xOP01-013",
        "Leader: OP01-001, OP01-016 x4, OP01-013 x2",
        "OP01-001 1 OP01-016 4 OP01-013 2",
        "OP01-001 4 OP01-016 2 OP01-013",
        "Card,Name,Cost\nOP01-001,Roronoa Zoro,\n4xOP01-016,Nami,1\n2 OP01-013,Sanji,2\nTotal,,7",
        "Card,Cost\nOP01-001,\n4 Nami (OP01-016),1\nOP01-013 x2,2",
        "qty,id,qty,id\n1,OP01-001,4,OP01-016\n2,OP01-013,,",
        '[{"id": "OP01-001"}, {"id": "OP01-016", "card_count": 4}, {"id": "OP01-013", "Anzahl": 2}]',
        "1 Roronoa Zoro (OP01-001) 4 Nami (OP01-016) 2 Sanji (OP01-013)",
        "1 OP01-001 Roronoa Zoro 4 OP01-016 Nami 2 OP01-013 Sanji",
        "Cost,Card ID,Name,Qty\n,OP01-001,Roronoa Zoro,1\n1,OP01-016,Nami,4\n2,OP01-013,Sanji,2\n,,Total,7",
        "sep=;\nMy deck;;\nAnzahl;Code;Preis\n1,0;OP01-001;0,50\n4,0;OP01-016;3\n;;\n2E+00;OP01-013;1",
        "Set\tNumber\tCount\nOP01\t1\t1\nOP01\t16\t4\nOP01\t013\t2",
        'id,notes,count\nOP01-001,"two\nlines",1\nOP01-016,"say ""hi""",4\nOP01-013,5",2',
        '{"leader_id": "op01-001", "main_deck_card_ids": ["OP01-016_p1", "3xOP01-016", "OP01-013", "OP01-013"]}',
        '{"OP01-016": 1, "OP01-001": 1, "OP01-016": 3, "OP01-013": "2"}',
        '{"leader": {"id": "OP01-001"}, "cards": [{"id": "OP01-016", "qty": 4}, {"id": "OP01-013", "qty": 2}]}',
        "See <https://gumgum.gg/deckbuilder?deck=1xOP01-001%253B4xOP01-016%253B2xOP01-013>",
        "https://gumgum.gg/?deck=1xOP01-001;4xOP01-016;2xOP01-013\n1xOP01-001\n4xOP01-016\n2xOP01-013",
        "From https://example.com/decks/17\n1xOP01-001\n4xOP01-016\n2xOP01-013",
        "https://example.com/?deck=" + base64.urlsafe_b64encode(b"1xOP01-001\n4xOP01-016\n2xOP01-013").decode(),
    ],
)
def test_ways_to_write_a_deck(text):
    assert read(text) == SMALL


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp932"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    assert read(newline.join(["1×OP01-001", "4×OP01-016", "2×OP01-013"]).encode(encoding)) == SMALL


@pytest.mark.parametrize(
    "pattern", ["{name} {id}", "{id} {name}", "{name} 3 {id}", "{id} {name} 3", "{name} x3 ({id})", "{id},{name},3"]
)
def test_no_name_in_the_pool_is_taken_for_a_count(pattern):
    for card in CARDS.values():
        if card.category != "leader" and re.search(r"(?i)[^a-z. ]|\b(x|one|two|three|four|don|leader)\b", card.name):
            line = pattern.format(name=card.name, id=card.id)
            assert read(line) == ("", {card.id: 3 if "3" in pattern else 1}), line


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("4 X Calibur", {"OP11-020": 4}),
        ("gum gum mole pistol x2", {"ST21-017": 2}),
        ("I Bid 500 Million!!", {"OP05-096": 1}),
        ("4 Don Accino", {"EB02-004": 4}),
        ("4 Zoro OP01-025", {"OP01-025": 4}),
        ("4 Usopp OP03-122", {"OP03-122": 4}),  # Sogeking's other name
        ("4 OP01-16", {"OP01-16": 4}),
        ("4 OP99-001 Baby 5", {"OP99-001": 4}),
        ("count,name,id\n2,One, Two, Jango,OP03-039", {"OP03-039": 2}),
    ],
)
def test_names_and_unknown_numbers(line, cards):
    assert read(line) == ("", cards)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("4 Nami", "several cards are named Nami.*OP01-016.*ST01-007"),
        ("Nami", "several cards are named Nami"),
        ("4 OP01-016 Sanji", "OP01-016 is Nami, not 'Sanji'.*OP01-013"),
        ("4 Luffy (OP01-016)", "OP01-016 is Nami, not 'Luffy'.*Monkey.D.Luffy"),
        ("4 Gum-Gum Mole Pistl", "no card is named.*ST21-017"),
        ("Gum-Gum Mole Pistl", "no card is named.*ST21-017"),
        ("4 Qqqq", "no card is named 'Qqqq'"),
        ("Qqqq,4", "no card is named 'Qqqq'"),
        ("Qqqq 4", "no card is named 'Qqqq'"),
        ("4x016", "no card is named"),
        ("OP01-ABC", "not a whole card number"),
        ("1,OP01-016,4", "could be 1 or 4"),
        ("3/4 OP01-016", "cannot tell the count"),
        ("-1 OP01-016", "not a whole number"),
        ("2.5 OP01-016", "not a whole number"),
    ],
)
def test_a_doubtful_line_is_named_and_never_dropped(line, message):
    with pytest.raises(OptcgError, match=f"line 2, '{re.escape(line)}': .*{message}"):
        read(f"1xOP01-001\n{line}\n2xOP01-013")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "found no cards"),
        ("4 Nami\n4 Sanji", "(?s)line 1.*line 2"),
        ("count,id\n#N/A,OP01-016", "'#N/A' is not a whole number"),
        ("count,id\n,OP01-016", "count of OP01-016 is empty"),
        ("4xOP01-016\nSideboard\n2xOP01-013", "no sideboard"),
        ("4xOP01-016\nSideboard: 2xOP01-013", "no sideboard"),
        ("4xOP01-016\nSideboard\n2 X Calibur", "no sideboard"),
        ("id,name,cost\nOP01-025,Roronoa Zoro,3", "add a column headed count"),
        ('{"leader": "OP01-001", "cards": [], "spells": [{"id": "OP01-029", "count": 4}]}', "cards under 'spells'"),
        ("count,id,section\n2,OP01-013,sideboard", "no sideboard"),
        ("OP01-016\nx4\nOP01-013\nx2", "line 2, 'x4': cannot tell which card"),
        ("4\nOP01-016\n2\nOP01-013", "line 1, '4': cannot tell which card"),
        ('{"leader": "OP01-001", "cards": [], "spells": {"OP01-029": 4}}', "cards under 'spells'"),
        ("https://example.com/decks/17", "never fetched"),
        ("https://gumgum.gg/?deck=1xOP01-001\n4xOP01-016", "a different deck"),
        ('{"leader_id": "OP01-001", ', "not valid JSON"),
        ('{"leader_id": "OP01-001", "main_deck_card_ids": "OP01-016"}', "must be one array"),
        ('{"leader_id": "OP01-001", "main_deck_card_ids": [null]}', "expected a card number"),
        ('{"OP01-016": true}', "not a whole number"),
        ('{"hello": 1}', "has no deck"),
        pytest.param("[" * 100_000, "nested too deeply|not valid JSON", id="deep"),
        (b"PK\x03\x04", "spreadsheet"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(40)), "binary"),
    ],
)
def test_unreadable_lists(data, message):
    with pytest.raises(OptcgError, match=message):
        read(data)


@pytest.mark.parametrize(
    "text",
    [
        "4000000xOP01-016",
        "OP01-016 x1,000,000",
        "1e9 OP01-016",
        "4000000 Nami",
        "count,id\n4000000,OP01-016",
        pytest.param('{"OP01-016": ' + "9" * 5000 + "}", id="5000 digits"),
        "https://deckbuilder.egmanevents.com/?deck=OP01-016:4000000",
        "9000xOP01-016\n9000xOP01-013",
    ],
)
def test_huge_counts_are_refused(text):
    with pytest.raises(OptcgError, match="the limit is 10,000"):
        read(text)


def test_the_size_limit_is_one_megabyte(tmp_path, monkeypatch):
    text = "4xOP01-016\n#".ljust(1_000_000, ".")
    assert read(text) == ("", {NAMI: 4})
    (tmp_path / "big.txt").write_text(text + ".")
    monkeypatch.setattr("sys.stdin", io.StringIO(text + "."))
    for source in (text + ".", tmp_path / "big.txt", "-"):
        with pytest.raises(OptcgError, match="limit of 1 MB"):
            read_deck(source, CARDS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2xOP01-002\n1xOP01-001", (ZORO, {"OP01-002": 2})),
        ("2xOP01-001", (ZORO, {ZORO: 1})),
        ("1xOP01-002\nLeader\n1xOP01-001", (ZORO, {"OP01-002": 1})),
        ("Leader: OP01-016\n2xOP01-013", (NAMI, {SANJI: 2})),
        ("1xOP99-001\n2xOP01-013", ("OP99-001", {SANJI: 2})),
        ("50xOP01-075\n1xOP99-001", ("OP99-001", {"OP01-075": 50})),
        ("49xOP01-075\n1xOP99-001", ("", {"OP01-075": 49, "OP99-001": 1})),
        ('{"leader_id": null, "main_deck_card_ids": ["OP01-001", "what"]}', ("", {ZORO: 1, "what": 1})),
    ],
)
def test_which_card_is_the_leader(text, expected):
    assert read(text) == expected


def test_a_deck_is_named_by_its_bundle_title_or_file(tmp_path):
    (tmp_path / "plain.txt").write_text("1xOP01-001")
    (tmp_path / "titled.txt").write_text("Red rush\n1xOP01-001")
    sources = ["st-01", tmp_path / "plain.txt", str(tmp_path / "titled.txt"), "1xOP01-001"]
    assert [read_deck(source, CARDS).name for source in sources] == ["ST01", "plain", "Red rush", ""]


@pytest.mark.parametrize("source", ["missing.txt", "OP01-001.txt", "decks/OP01-001", "ST99", "", "a\0b", "a" * 5000])
def test_a_missing_file_is_not_taken_for_a_list(source):
    with pytest.raises(OptcgError, match="no file or bundled deck"):
        read_deck(source, CARDS)


def test_a_name_cannot_become_a_formula():
    cards = {NAMI: replace(CARDS[NAMI], name="=1+1")}
    assert write_deck(Deck("", {NAMI: 4}), "csv", cards).endswith("4,OP01-016,'=1+1,main")


@settings(max_examples=40)
@given(st.sampled_from(LEADERS), st.dictionaries(st.sampled_from(OTHERS), st.integers(1, 12), max_size=20), st.text())
def test_every_form_reads_back(leader, cards, name):
    for form in FORMS:
        assert read(write_deck(Deck(leader, cards, name), form, CARDS)) == (leader, cards), form


@pytest.mark.slow
@pytest.mark.parametrize("form", ["egman", "limitless", "tcgplayer-mass-entry", "csv"])
def test_every_card_reads_back_beside_its_name(form):
    cards = dict.fromkeys(OTHERS, 3)
    assert read(write_deck(Deck(ZORO, cards), form, CARDS)) == (ZORO, cards)


FRAGMENTS = [*'4x0 -_,;:|\t\n"#()[]{}%\\', "OP01-016", "OP01-001", "P-", "Nami", "Leader", "count,id\n", "\\ud800"]
FRAGMENTS += ['{"cards":', '"leader":', "null", "https://a.gg/?deck=", "é", "²", "٤", "1e999", "\0"]
FEW_CARDS = {number: CARDS[number] for number in (ZORO, NAMI, SANJI, "ST01-007")}


@settings(max_examples=500)
@given(st.binary() | st.lists(st.sampled_from(FRAGMENTS), max_size=25).map(lambda parts: "".join(parts).encode()))
def test_any_bytes_give_a_deck_or_our_error(data):
    with contextlib.suppress(OptcgError):
        deck = parse_deck(data, FEW_CARDS)
        assert all(0 < count <= 10_000 for count in deck.cards.values())
