"""Whatever a line of a card file says is either used or reported."""

import json
import re

import pytest

from optcg.cards.importers.importing import Import
from optcg.effects.errors import OptcgError

CARD = {
    "id": "FAN01-001", "name": "Lookout", "category": "Character", "color": "Blue", "cost": "3", "power": "4000",
    "counter": "1000", "attribute": "Wisdom", "types": "East Blue / Navy", "block": "5",
    "text": "[On Play] Draw 3 cards.", "trigger": "Draw 4 cards.",
}  # fmt: skip
ROW = {
    "id": "FAN01-001", "name": "Lookout", "category": "Character", "colors": ["Blue"], "cost": 3, "power": 4000,
    "counter": 1000, "effect": "-", "rarity": "C",
}  # fmt: skip
ATTRIBUTES = {
    "Rarity": "C", "Number": "FAN01-001", "Color": "Blue", "CardType": "Character", "Cost": "3", "Power": "4000",
    "Counterplus": "1000", "Attribute": "Wisdom", "Subtypes": "East Blue;Navy",
    "Description": "<strong>[On Play]</strong> Draw 3 cards.\r\n<br>\r\n<br>[Trigger] Draw 4 cards.",
}  # fmt: skip


@pytest.fixture
def results(tmp_path):
    def results(content):
        (tmp_path / "cards").write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return Import([tmp_path / "cards"]).results

    return results


def typed(**changes):
    return "".join(f"{key}: {value}\n" for key, value in (CARD | changes).items())


def product(name="Lookout (001)", **changes):
    attributes = {key: value for key, value in (ATTRIBUTES | changes).items() if value is not None}
    return {"type": "card", "name": name, "attributes": attributes}


@pytest.mark.parametrize("key", CARD)
def test_every_word_and_number_that_is_added_to_a_line_is_used_or_reported(results, key):
    for extra in "maybe", "77":
        for shape in "{} {x}", "{x} {}", "{} ({x})", "{} # {x}", "{} // {x}", "{}, {x}", "{} {{{x}}}", "{}\n{x}":
            content = typed(**{key: shape.format(CARD[key], x=extra)})
            try:
                [result] = results(content)
            except OptcgError as error:
                assert re.search(r"line \d", str(error)), content
                continue
            is_refused = result.card is None or result.card.unparsed
            is_used = key == "name" and result.card and extra in result.card.name
            assert is_refused or is_used or extra in " ".join(result.notes), content


@pytest.mark.parametrize(
    "types",
    ["{East Blue}{Navy}", "{East Blue} / {Navy}", "East Blue | Navy", '["East Blue", "Navy"]', "East Blue／Navy,"],
)
def test_types_are_read_however_they_are_set_apart(results, types):
    [result] = results(typed(types=types))
    assert (result.card.types, result.notes) == (("East Blue", "Navy"), ())


@pytest.mark.parametrize("nothing", ["N/A", "n/a", "None", "-", "", "# none yet"])
def test_a_word_for_nothing_is_no_type_and_no_text(results, nothing):
    [result] = results(typed(**dict.fromkeys(["types", "attribute", "counter", "life", "text", "trigger"], nothing)))
    assert (result.card.types, result.card.attributes, result.card.counter, result.card.abilities) == ((), (), 0, ())


@pytest.mark.parametrize("shape", ["{}  # a remark", "{} // a remark", '"{}"', "“{}”"])
def test_comments_and_quotes_are_no_part_of_a_value(results, shape):
    assert results(typed(**{key: shape.format(CARD[key]) for key in CARD}))[0].card == results(typed())[0].card


def test_a_number_sign_before_a_digit_is_no_comment(results):
    assert results(typed(name="Fan #1"))[0].card.name == "Fan #1"


def test_a_second_key_on_a_line_is_refused(results):
    with pytest.raises(OptcgError, match="line 2: give `life:` a line of its own"):
        results(typed(name="Lookout  life: 4"))


def test_a_card_that_stands_twice_with_two_blocks_is_not_chosen_between(results):
    assert "with other block" in results(typed() + typed(block="6"))[0].reading.damage


@pytest.mark.parametrize("key", ["triger", "Trigger", "type", "attribute", "text"])
def test_a_key_of_a_data_set_that_looks_like_a_field_and_is_not_read_is_named(results, key):
    assert results([{**ROW, key: "Navy"}])[0].notes == (f"the key {key!r} was not read",)


def test_a_key_that_stands_twice_is_refused(results):
    with pytest.raises(OptcgError, match="'cost' stands twice"):
        results(json.dumps(ROW).replace('"cost": 3', '"cost": 3, "cost": 4'))


def test_apitcgs_products_give_the_base_printing_of_each_card(results):
    box, don = {"type": "sealed", "name": "Booster Box", "attributes": {}}, product(CardType="DON!!", Number=None)
    [result] = results({"success": True, "data": [box, product("Lookout (Parallel)", Power="9000"), product(), don]})
    assert (result.card, result.notes) == (results(typed(block=""))[0].card, ())


@pytest.mark.parametrize("life", [{"Life": "4", "Cost": None}, {"Cost": "4"}])
def test_a_product_leaves_out_what_its_card_lacks(results, life):
    [result] = results({"data": product(CardType="Leader", Description=None, Counterplus=None, **life)})
    assert (result.card.life, result.card.cost, result.card.abilities) == (4, 0, ())


def test_nothing_of_a_product_is_guessed_or_dropped(results):
    assert "no 'Cost' key" in results([product(Cost=None)])[0].reading.damage
    assert results([product(Bonus="2000")])[0].notes == ("the key 'Bonus' was not read",)


@pytest.mark.parametrize("number_key", ["id", "card_id"])
def test_an_index_without_text_points_to_the_files_that_have_it(results, number_key):
    with pytest.raises(OptcgError, match=r"no text.*data/"):
        results({"FAN01-001": {number_key: "FAN01-001", "name": "Lookout", "category": "Character", "pack_id": "1"}})
