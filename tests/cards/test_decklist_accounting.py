"""Nothing in a deck list is taken or dropped in silence. Each list here is the starter deck ST01 in some form."""

import json
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from optcg.cards.deck import Deck
from optcg.cards.decklist import parse_deck, parse_list, read_card_numbers
from optcg.cards.decklist.entries import DeckListWarning
from optcg.cards.decklist.writers import FORMS, write_deck
from optcg.cards.pool import Pool
from optcg.effects.errors import OptcgError

CARDS = dict(Pool())
LUFFY, USOPP, CHOPPER = "ST01-001", "ST01-002", "ST01-006"
MAIN = {f"ST01-{serial:03}": 4 if serial <= 10 else 2 for serial in range(2, 18)}
WHOLE = {LUFFY: 1} | MAIN
COPIES = [number for number, copies in WHOLE.items() for _ in range(copies)]
LINES = [f"{copies}x{number}" for number, copies in WHOLE.items()]
DECK = {"leader": LUFFY, "list": MAIN}


def written(form):
    return write_deck(Deck(LUFFY, MAIN), form, CARDS)


def notes_on(data):
    """The notes on a list, which must read as ST01."""
    if not isinstance(data, str | bytes):
        data = json.dumps(data)
    deck, notes = parse_list(data, CARDS)
    assert (deck.leader, deck.cards) == (LUFFY, MAIN)
    return "; ".join(notes)


def with_usopp(line):
    return "\n".join([LINES[0], line, *LINES[2:]])


@pytest.mark.parametrize("form", FORMS)
def test_our_own_forms_are_used_to_the_last_word(form):
    assert notes_on(written(form)) == ""


WRITTEN = {form: written(form) for form in ["optcgsim", "egman", "limitless", "tcgplayer-mass-entry", "csv"]}
WRITTEN |= {
    "one line": written("optcgsim-one-line"),
    "link": written("gumgum-url"),
    "counts last": "\n".join(f"{number} x{copies}" for number, copies in WHOLE.items()),
    "names": "\n".join(f"{copies} {CARDS[number].name} [ST01]" for number, copies in WHOLE.items()),
}


@settings(max_examples=120)
@given(
    form=st.sampled_from(sorted(WRITTEN)),
    token=st.sampled_from(["zebra", "シマウマ", "3", "37", "7000", "OP01-016", "OP01-060", "OP99-001"]),
    pattern=st.sampled_from([" {} ", " ({}) ", " [{}] ", ", {}, ", " - {} ", "\n{}\n", " + {} ", "\nnot {} here\n"]),
    data=st.data(),
)
def test_every_number_and_word_is_used_or_reported(form, token, pattern, data):
    text = WRITTEN[form]
    place = data.draw(st.sampled_from([gap.start() for gap in re.finditer(r"^|$|[ ,]", text, re.MULTILINE)]))
    try:
        deck, notes = parse_list(text[:place] + pattern.format(token) + text[place:], CARDS)
    except OptcgError as error:
        assert re.match(r"line \d+, |a link here", str(error))
        return
    is_used = token in (deck.leader, *deck.cards, *map(str, deck.cards.values())) or token in deck.name
    assert is_used or any(token in note for note in notes)


@pytest.mark.parametrize(
    ("line", "skipped"),
    [
        ("4xST01-002 - replaces 2 OP01-016", "OP01-016"),
        ("4xST01-002 instead of 2 OP01-016 and 2 OP01-013", "OP01-013"),
        ("4xST01-002 (was OP01-016)", "OP01-016"),
        ("4xST01-002 (or 2 OP01-016)", "OP01-016"),
        ("4xST01-002 -> 2xOP01-016", "OP01-016"),
        ("4 Usopp (ST01-002) replaces OP01-004", "OP01-004"),
        ("4 Usopp ST01-002, good against OP01-060", "OP01-060"),
        ("4xST01-002 was 3 before", "was 3 before"),
        ("4xST01-002\nTry 2 OP01-016 next time", "OP01-016"),
        ("4xST01-002\nOP01-016 is too slow", "OP01-016"),
        ("4xST01-002\n2 wins against OP01-060", "OP01-060"),
        ("4xST01-002\n~~2xOP01-016~~", "OP01-016"),
        ("4xST01-002\nCharacters (44)", "44"),
        ("Pipo ST01-002 x4", "Pipo"),
        ("4 Usopp [ST01] (spare)", "spare"),
    ],
)
def test_a_remark_changes_no_card_and_is_reported(line, skipped):
    assert re.match(rf"line [23], .*{skipped}", notes_on(with_usopp(line)))


@pytest.mark.parametrize(
    "title", ["Tech for OP01-060 matchup", "vs OP01-060", "OP01-060 hate", "Now with 2 OP01-016", "1st vs OP01-060"]
)
@pytest.mark.parametrize("form", ["optcgsim", "limitless", "gumgum-url"])
def test_a_card_number_in_a_title_is_no_card(title, form):
    assert title in notes_on(f"{title}\n{written(form)}")


@pytest.mark.parametrize(
    "line",
    [
        "2+2 ST01-002",
        "3 + 1 ST01-002",
        "2x + 2x ST01-002",
        "2/2 ST01-002",
        "ST01-002 2 2",
        "2xST01-002 and 2 alt art",
        "2xST01-002 (+2 parallel)",
        "2 Usopp [ST01] + 2",
        "2xST01-002 - replaces 2 OP01-016",
        "2xST01-002\nI cut OP01-016 and OP01-013",
    ],
)
def test_a_short_list_with_copies_in_doubt_is_refused(line):
    with pytest.raises(OptcgError, match=r"line [23], .*(cannot tell|could be)"):
        parse_list(with_usopp(line), CARDS)


@pytest.mark.parametrize("line", ["Captain: ST01-001", "I play ST01-001", "ST01-001 of course"])
def test_the_only_leader_is_the_leader_whatever_is_said_of_it(line):
    assert "line 1" in notes_on("\n".join([line, *LINES[1:]]))


def test_a_count_after_a_name_and_its_tag_is_read():
    assert notes_on(with_usopp("Usopp [ST01] 4")) == ""


@pytest.mark.parametrize("stray", ["\b", "\x7f", "\u200b", "\u202a"])
@pytest.mark.parametrize("form", sorted(FORMS.keys() - {"cardkaizoku-url-base64"}))
def test_an_invisible_character_changes_no_form(form, stray):
    assert notes_on(written(form).replace(USOPP, stray + USOPP)) == ""


@pytest.mark.parametrize(("old", "new"), [("4nST01-002", "4n%08ST01-002"), ("a4nST01-003", "a%204n%20ST01-003")])
def test_a_stray_character_in_a_link(old, new):
    assert notes_on(written("onepiecetopdecks-url").replace(old, new)) == ""


@pytest.mark.parametrize(
    ("form", "old", "new"),
    [
        ("onepiecetopdecks-url", "4nST01-003", "4qST01-003"),
        ("onepiecetopdecks-url", "a4nST01-003", "a4n_ST01-003"),
        ("onepiecetopdecks-url", "2nST01-017", "2nST"),
        ("gumgum-url", "4xST01-003", "ST01-003"),
        ("gumgum-url", "2xST01-017", "2x"),
        ("egman-url", "ST01-003:4", "ST01-003:"),
    ],
)
def test_a_damaged_link_is_never_guessed_at(form, old, new):
    with pytest.raises(OptcgError, match=r"line 1, .*(damaged|cannot tell|could be)"):
        parse_list(written(form).replace(old, new), CARDS)


ITEMS = [{"id": number, "quantity": copies} for number, copies in WHOLE.items()]
CHARACTERS, REST = dict(list(MAIN.items())[:12]), dict(list(MAIN.items())[12:])


@pytest.mark.parametrize(
    "data",
    [
        {"leader": LUFFY, "cards": ITEMS},
        {"leader": {"id": LUFFY}, "main": COPIES},
        {"leader": "Monkey.D.Luffy", "cards": WHOLE},
        {"leader": "Monkey.D.Luffy", "leader_id": LUFFY, "cards": MAIN},
        {"leader": LUFFY, "cards": MAIN, "characters": CHARACTERS, "events": REST},
        {"leader": LUFFY, "cards": MAIN, "deck": COPIES[1:]},
        "\n".join([f"Leader: {LUFFY}", *LINES]),
        "\n".join(["Leader", LINES[0], "Deck", *LINES]),
        "\n".join([*LINES, f"Leader: {LINES[0]}"]),
        f"{written('gumgum-url')}&leader={LUFFY}",
    ],
)
def test_a_fact_that_is_stated_twice_counts_once(data):
    assert notes_on(data) == ""


def test_a_request_is_taken_at_its_word():
    deck = parse_deck(json.dumps({"leader_id": LUFFY, "main_deck_card_ids": COPIES}), CARDS)
    assert deck.cards == WHOLE


@pytest.mark.parametrize(
    "data",
    [
        DECK,
        [DECK],
        {"entries": ITEMS},
        {"captain": LUFFY, "list": MAIN},
        {"id": LUFFY, "cards": MAIN},
        {"leader": LUFFY, "crew": CHARACTERS, "spells": REST},
        {"data": {"decks": [DECK]}},
        {"leader": LUFFY, "deck": {"list": MAIN}},
        {"slots": [{"sku": number, "owned": copies} for number, copies in WHOLE.items()]},
        {number: {"count": f"{copies}x"} for number, copies in WHOLE.items()},
        [{number: copies} for number, copies in WHOLE.items()],
    ],
)
def test_json_keys_may_have_any_names(data):
    assert notes_on(data) == ""


def test_a_slip_in_json_is_named():
    with pytest.raises(OptcgError, match="take out the comma"):
        parse_list(json.dumps(DECK).replace("}}", ",}}"), CARDS)


def test_keys_and_columns_that_are_not_read_are_named():
    assert "'author'" in notes_on(DECK | {"author": "me"})
    assert "'sideboard'" in notes_on(DECK | {"sideboard": {"OP01-016": 2}})
    assert "'price'" in notes_on([item | {"price": 3} for item in ITEMS])
    assert "'foils'" in notes_on("\n".join(["id,count,foils", *(f"{card},{count},1" for card, count in WHOLE.items())]))


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([DECK | {"id": "one"}, DECK | {"id": "two"}]),
        json.dumps({"one": DECK, "two": DECK}),
        json.dumps({"decks": [DECK, DECK]}),
        json.dumps({"one": WHOLE, "two": WHOLE}),
        json.dumps([WHOLE, WHOLE]),
        json.dumps([COPIES, COPIES]),
        f"{json.dumps(DECK)}\n{json.dumps(DECK)}",
        "\n".join([*LINES, "", *LINES]),
        "\n".join(["deck,id,count", *(f"{deck},{card},{count}" for deck in "AB" for card, count in WHOLE.items())]),
    ],
    ids=range(9),
)
def test_several_decks_are_refused(text):
    with pytest.raises(OptcgError, match="several decks"):
        parse_list(text, CARDS)


@pytest.mark.parametrize("start", [0, 1, 2])
@pytest.mark.parametrize(
    ("header", "row"),
    [(",id", "{0},{1}"), ("", "{0}\t{1}"), ("#;Card", "{0};{1}"), ("id,row", "{1},{0}"), ("", "{0} {1}")],
)
def test_row_numbers_are_no_counts(header, row, start):
    rows = [row.format(*each) for each in enumerate(COPIES, start)]
    assert notes_on("\n".join([header, *rows])) == ""
    random.Random(0).shuffle(rows)
    assert notes_on("\n".join([header, *rows])) == ""


def test_row_numbers_with_no_counts_are_refused():
    with pytest.raises(OptcgError, match="row numbers"):
        parse_list("\n".join(f"{row},{number}" for row, number in enumerate(WHOLE, 1)), CARDS)


@pytest.mark.parametrize(
    ("pattern", "encoding"),
    [("{1}×{0}", "cp1252"), ("{1}×{0}", "cp932"), ("{0} {1}枚", "cp932"), ("{0} {1}枚", "utf-8")],
)
def test_a_list_whose_only_special_sign_marks_its_counts(pattern, encoding):
    assert notes_on("\n".join(pattern.format(*each) for each in WHOLE.items()).encode(encoding)) == ""


def test_one_no_break_space_in_a_long_file():
    assert notes_on((with_usopp("4\xa0ST01-002") + "\n# a comment" * 200).encode("cp1252")) == ""


def test_notes_reach_a_program_as_one_warning():
    with pytest.warns(DeckListWarning, match="mine: skipped line 2, 'my favourite'"):
        parse_deck(with_usopp("4xST01-002 my favourite"), CARDS, "mine")


@pytest.mark.parametrize(
    "text",
    [
        "ST01-002\nTony Tony.Chopper",
        "Usopp\n4 Tony Tony.Chopper\n# ST01-003",
        "id,name\nST01-002,Usopp\nST01-006,Tony Tony.Chopper",
        '["ST01-002", "ST01-006"]',
    ],
)
def test_a_file_of_cards_is_read_as_a_deck_list_is(tmp_path, text):
    (tmp_path / "lock.txt").write_text(text, encoding="utf-16")
    assert read_card_numbers(str(tmp_path / "lock.txt"), CARDS, preferred=MAIN) == [USOPP, CHOPPER]


def test_cards_on_the_command_line():
    assert read_card_numbers("st01-002,Tony Tony.Chopper", CARDS, preferred=MAIN) == [USOPP, CHOPPER]
    with pytest.raises(OptcgError, match="several cards are named Tony"):
        read_card_numbers("st01-002,Tony Tony.Chopper", CARDS)


@pytest.mark.parametrize(
    ("number", "code"),
    [
        ("OP01-016", "OP01"),
        ("ST01-002", "ST-01"),
        ("EB01-003", "EB-01"),
        ("PRB02-002", "PRB-02"),
        ("P-001", "OP-PR"),
        ("OP15-003", "OP15-EB04"),
        ("EB04-002", "OP15-EB04"),
        ("EB04-020", "OP14"),
        ("EB03-002", "EB-03-04"),
    ],
)
def test_the_shops_set_codes(number, code):
    line = write_deck(Deck("", {number: 4}), "tcgplayer-mass-entry", CARDS)
    assert line.endswith(f" [{code}] {number}")
    assert parse_list(line, CARDS) == (Deck("", {number: 4}), [])
