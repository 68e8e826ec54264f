import json
import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from optcg.cards.card import PrintedCard
from optcg.cards.importers import make_card
from optcg.cards.importers.damage import find_damage
from optcg.cards.importers.reading import differences, read_card_file
from optcg.cards.matching import atoms_of, matches
from optcg.cards.pool import Pool
from optcg.effects.atoms import Draw, HasType, Named
from optcg.effects.errors import OptcgError

TEXT = "[Blocker]\n[On Play] K.O. up to 3 of your opponent's <Wisdom> attribute {Navy} type Characters."
TRIGGER = "[Trigger] Draw 4 cards."
DUO = PrintedCard(
    "ZZ01-002", "Salt & Pepper", "character", ("red", "blue"), 0, 4000, 1000, 0, ("slash",), ("Animal", "East Blue"),
    text=TEXT, trigger=TRIGGER,
)  # fmt: skip

NPM = {
    "card_number": "ZZ01-002", "image_name": "ZZ01-002", "card_name": "Salt & Pepper", "card_type": "CHARACTER",
    "life": "-", "cost": "-", "power": "4000", "counter": "1000", "block_icon": "-", "attributes": ["Slash"],
    "colors": ["Red", "Blue"], "types": ["Animal", "East Blue"],
    "effects": TEXT.replace("\n", "<br>").replace("<Wisdom>", "&lt;Wisdom&gt;") + " " + TRIGGER,
}  # fmt: skip
PUNK_RECORDS = {
    "id": "ZZ01-002", "name": "Salt &amp; Pepper", "category": "Character", "cost": None, "power": 4000,
    "counter": 1000, "block_number": None, "attributes": ["Slash"], "colors": ["Red", "Blue"],
    "types": ["Animal", "East Blue"], "effect": TEXT.replace("<Wisdom>", "＜Wisdom＞"), "trigger": TRIGGER,
}  # fmt: skip
APITCG = {
    "id": "ZZ01-002", "code": "ZZ01-002", "name": "Salt & Pepper", "type": "CHARACTER", "cost": None, "power": 4000,
    "counter": "1000", "attribute": {"name": "Slash"}, "color": "Red/Blue", "family": "Animal/East Blue",
    "ability": TEXT.replace("<Wisdom>", "<wisdom>") + "</wisdom>", "trigger": "\n      [Trigger] Draw\n      4 cards.",
}  # fmt: skip
OPTCGAPI = {
    "card_set_id": "ZZ01-002", "card_image_id": "ZZ01-002", "card_name": "Salt & Pepper (002) (Parallel)",
    "card_type": "Character", "life": None, "card_cost": "0", "card_power": "4000", "counter_amount": 1000,
    "attribute": "Slash", "card_color": "Red Blue", "sub_types": "Animal East Blue",
    "card_text": re.sub("[<>{}]", '"', TEXT) + f" {TRIGGER}  This card has been officially errata'd.",
}  # fmt: skip
HANDWRITTEN = """\
# A comment.
id: zz01-002
Name: Salt & Pepper
category: Character
colour: Red / Blue
cost: 0
power: 4,000
counter: +1000
attribute: Slash
types: Animal, East Blue

text: [Blocker]
  [On Play] K.O. up to 3 of your opponent's
  <Wisdom> attribute {Navy} type Characters.
trigger: Draw 4 cards.
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / "cards").write_bytes(text.encode() if isinstance(text, str) else text)
        return read_card_file(tmp_path / "cards")

    return read


@pytest.mark.parametrize("row", [NPM, PUNK_RECORDS, APITCG, OPTCGAPI], ids=["npm", "punk", "apitcg", "optcgapi"])
def test_each_data_set_gives_the_same_card(read, row):
    for document in [row], row, {"data": [row]}, {"ZZ01-002": row}, f"{json.dumps(row)}\n{json.dumps(row)}\n":
        assert [reading.card for reading in read(document)] == [DUO]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_handwritten_card_is_read_however_it_is_saved(read, encoding):
    [reading] = read(HANDWRITTEN.replace("\n", "\r\n").encode(encoding))
    assert differences(reading.card, DUO) == []
    assert reading.card.trigger == TRIGGER


def test_a_file_from_windows_keeps_its_accents_and_a_sign_that_it_lost_is_noticed(read):
    text = HANDWRITTEN.replace("Salt", "Crème")
    assert read(text.encode("cp1252"))[0].card.name == "Crème & Pepper"
    text = text.replace("Draw 4 cards.", "Give your Leader −1000 power during this turn.")
    assert "minus sign" in read(text.encode("cp1252", errors="replace"))[0].damage
    assert "wrong encoding" in read(text.encode() + b"# \xe8")[0].damage


def test_a_code_fence_from_a_chat_is_ignored(read):
    assert read(f"```json\n{json.dumps([NPM])}\n```\n")[0].card == DUO
    assert read(f"// spoilers\n{json.dumps([NPM])}")[0].card == DUO
    assert read(f"```\n{HANDWRITTEN}```\n")[0].card == read(HANDWRITTEN)[0].card


def test_handwritten_cards_need_no_blank_line_between_them(read):
    first, second = read(HANDWRITTEN.replace("\n\n", "\n") + HANDWRITTEN.replace("-002", "-003"))
    assert (first.card.id, second.card.id) == ("ZZ01-002", "ZZ01-003")


@pytest.mark.parametrize(("row", "category"), [(PUNK_RECORDS, "category"), (APITCG, "type")])
def test_a_leaders_life_is_taken_out_of_its_cost(read, row, category):
    [reading] = read([{**row, category: "Leader", "cost": 4, "counter": None}])
    assert (reading.card.life, reading.card.cost) == (4, 0)


def test_the_base_printing_wins_wherever_it_stands(read):
    [reading] = read([{**NPM, "image_name": "ZZ01-002_p1", "power": "9000"}, NPM])
    assert reading.card.power == 4000


def test_two_different_cards_with_one_number_are_not_chosen_between(read):
    [reading] = read([NPM, {**NPM, "power": "9000"}])
    assert reading.damage == "row 2 has this number too, with other power"


@pytest.mark.parametrize(
    ("effects", "text", "trigger"),
    [
        ("- [Trigger] Draw 4 cards.", "", TRIGGER),
        ("[Trigger] Draw 4 cards.", "", TRIGGER),
        ("[Rush]<br> [Trigger] Draw 4 cards.", "[Rush]", TRIGGER),
        ("[On Play] Play 3 cards with a [Trigger].", "[On Play] Play 3 cards with a [Trigger].", ""),
        (
            "[Main] Choose one:<br>- Draw 3 cards.<br>- Draw 4 cards.",
            "[Main] Choose one:\n• Draw 3 cards.\n• Draw 4 cards.",
            "",
        ),
    ],
)
def test_a_glued_trigger_is_told_from_a_filter(read, effects, text, trigger):
    [reading] = read([{**NPM, "effects": effects}])
    assert (reading.card.text, reading.card.trigger) == (text, trigger)


@pytest.mark.parametrize(
    ("joined", "types", "is_noted"),
    [
        ("Animal Kingdom Pirates Animal", ("Animal Kingdom Pirates", "Animal"), False),
        ("Former Navy Whitebeard Pirates Allies", ("Former Navy", "Whitebeard Pirates Allies"), False),
        ("Navy Teapot Pirates", ("Navy", "Teapot Pirates"), True),
        ("Former Kid Pirates Heart Pirates Allies", ("Former Kid Pirates", "Heart Pirates Allies"), True),
    ],
)
def test_optcgapi_types_are_split_and_a_new_one_is_pointed_out(read, joined, types, is_noted):
    [reading] = read([{**OPTCGAPI, "sub_types": joined}])
    assert (reading.card.types, bool(reading.notes)) == (types, is_noted)


def test_optcgapi_keeps_a_partial_type_in_quotes_and_circles_a_cost(read):
    [reading] = read([{**OPTCGAPI, "card_text": '[On Play] (3): Play 2 cards with a type including "CP".'}])
    assert reading.card.text == '[On Play] ③: Play 2 cards with a type including "CP".'


@pytest.mark.parametrize(
    ("change", "damage"),
    [
        ({"effect": "[On Play] Give up to 3 of your opponent's Characters 7000 power during this turn."}, "minus sign"),
        ({"effect": "[On Play] Give all Characters with a cost of 3 or less ?7 cost."}, "minus sign"),
        ({"effect": "[On Play] DON!! 7: Draw 4 cards."}, "minus sign"),
        ({"trigger": "[Trigger] Give your Leader 7000 power during this turn."}, "minus sign"),
        ({"effect": "[On Play] K.O. up to 3 of your opponent's Characters"}, "cut off"),
        ({"effect": "[On Play] Draw 4 cards. Then, K.O."}, "cut off"),
        ({"effect": "[On Play] Draw 4 cards..."}, "cut off"),
        ({"effect": "[Blocker] [On Play]"}, "cut off"),
        ({"effect": "[On Play] Draw 4 cards.</slash>"}, "cut off"),
        ({"effect": "[On Play] K.O. all of your opponent's attribute Characters."}, "attribute such as"),
        ({"effect": "[On Play] Rest 3of your Characters."}, "run together"),
        ({"effect": "[On Play] Give your Leader âˆ’7000 power."}, "wrong encoding"),
        ({"effect": "[On Play] Draw 4 cards. " * 90}, "limit of 2,000"),
        ({"effect": "Draw 4 cards. " * 80, "trigger": "Draw 4 cards. " * 80}, "limit of 2,000"),
        ({"types": ["海軍"]}, "Japanese"),
        ({"category": "Event", "power": None, "counter": None, "effect": "-"}, "text is missing"),
        ({"category": "Event", "power": None}, "Event cards have no counter"),  # 2-10-2
        ({"category": "Trap"}, "unknown category 'Trap'"),
        ({"colors": []}, "color is missing"),
        ({"cost": "n/a"}, "cost must be a whole number"),
        ({"cost": -1}, "cost must be a whole number"),
        ({"power": "4.000"}, "power must be a whole number"),
        ({"name": {"en": "Salt"}}, "name must be text"),
        ({"id": "../ZZ01"}, "not a card number"),
    ],
)
def test_a_damaged_card_is_named_and_the_others_are_still_read(read, change, damage):
    broken, whole = read([{**PUNK_RECORDS, "id": "ZZ01-001", **change}, PUNK_RECORDS])
    assert broken.card is None
    assert damage in broken.damage
    assert whole.card == DUO


def test_a_forgotten_cost_is_not_taken_for_zero(read):
    assert "cost is missing" in read(HANDWRITTEN.replace("cost: 0\n", ""))[0].damage
    assert "no 'cost' key" in read([{key: NPM[key] for key in NPM if key != "cost"}])[0].damage


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no cards"),
        ("[]", "holds no cards"),
        ('[{"price": 3}]', "holds no cards"),
        ("[1]", "row 1 is not a JSON object"),
        (json.dumps([NPM])[:-9], "not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        (b"\x1f\x8b\x08", "a compressed archive; unpack it"),
        ([{**PUNK_RECORDS, "name": "塩", "effect": "カードを引く。"}], "in Japanese"),
        (HANDWRITTEN.replace("power", "powr"), "line 7: unknown key 'powr'; did you mean 'power'"),
        (HANDWRITTEN.replace("trigger", "triger"), "unknown key 'triger'"),
        (HANDWRITTEN + "text: [Rush]", "line 16: a second `text:`"),
        (HANDWRITTEN + "\nname: Nameless", "line 17: this card has no `id:`"),
        ("4xOP01-016", "line 1: expected `key: value`"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(OptcgError, match=re.escape(message)):
        read(content)


def test_a_file_over_100_mb_is_refused(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(OptcgError, match="limit of 100 MB"):
        read_card_file(tmp_path / "huge.json")


@settings(max_examples=100)
@given(
    st.sampled_from([(row, key) for row in (NPM, PUNK_RECORDS, APITCG) for key in row]),
    st.recursive(st.none() | st.booleans() | st.integers() | st.text(max_size=9), st.lists, max_leaves=3),
)
def test_any_value_in_any_field_gives_a_valid_card_or_a_reason(tmp_path_factory, row_and_key, value):
    row, key = row_and_key
    path = tmp_path_factory.getbasetemp() / "fuzzed.json"
    path.write_text(json.dumps([{**row, key: value}, row]))
    for reading in read_card_file(path):
        assert reading.damage or msgspec.json.decode(msgspec.json.encode(reading.card), type=PrintedCard)


def test_make_card_parses_text_and_trigger():
    card = make_card(
        "ZZ01-009", "Scribe", "Character", "Red/Blue", text="[On Play] Draw 3 cards.", trigger="Draw 4 cards."
    )
    assert card.colors == ("red", "blue")
    assert [(ability.id, ability.actions) for ability in card.abilities] == [("1", (Draw(3),)), ("trigger", (Draw(4),))]


def test_an_effect_finds_a_name_or_type_that_was_typed_with_a_curly_apostrophe():
    text = "[On Play] Play up to 1 [Cook’s Mate] from your hand. Then, rest 1 of your {Cook’s Crew} type Characters."
    card = make_card("ZZ01-009", "Cook’s Mate", "character", "red", types="Cook’s Crew", text=text)
    [name], [crew] = atoms_of(card, Named), atoms_of(card, HasType)
    assert matches(card, (name, crew))


def test_make_card_refuses_impossible_stats():
    with pytest.raises(OptcgError, match="a Leader needs its life"):
        make_card("ZZ01-001", "Captain", "leader", ["red"], power=5000)


def test_no_printed_card_looks_damaged_and_every_lost_minus_sign_does(reference):
    readings = read_card_file(reference / "cards/printed-en.jsonl")
    assert [reading for reading in readings if reading.damage] == []
    without_a_sign = [
        msgspec.structs.replace(reading.card, **{field: text[: sign.start()] + text[sign.end() :]})
        for reading in readings
        for field, text in (("text", reading.card.text), ("trigger", reading.card.trigger))
        for sign in re.finditer("−", text)
    ]
    assert len(without_a_sign) == 438
    assert [card.id for card in without_a_sign if "minus sign" not in find_damage(card)] == []


@pytest.mark.parametrize(
    ("name", "damaged", "different"),
    [
        ("npm-cards.json", {"ST11-005"}, {"OP06-004", "OP11-020"}),
        ("apitcg.json", {"ST11-005", "ST12-001"}, {"OP06-004", "OP11-020", "OP13-079"}),
        ("optcgapi.json", set(), {"OP01-016", "OP01-029"}),
        ("punk-records-pack.json", {"OP03-032", "OP12-028", "ST11-005", "ST32-003"}, {"OP06-004", "OP11-020"}),
    ],
)
def test_the_sample_data_sets_give_the_shipped_cards_except_where_they_are_wrong(reference, name, damaged, different):
    readings = read_card_file(reference / "cards/formats" / name)
    assert {reading.id for reading in readings if reading.damage} == damaged
    assert {each.id for each in readings if each.card and differences(each.card, Pool()[each.id])} == different


@pytest.mark.parametrize("field", ["name", "text", "trigger", "types"])
def test_undecodable_bytes_are_refused_since_no_game_with_the_card_could_be_saved(field):
    with pytest.raises(OptcgError, match="not UTF-8"):
        make_card(**{"id": "ZZ01-001", "name": "Deckhand", "category": "event", "colors": "red", field: "A\udcc5"})
