"""Official formats judge by the shipped cards alone, and every verdict names what is the user's own."""

import json

import pytest

import optcg
from optcg.cards.regulations import load_regulations
from optcg.effects.atoms import Ability, AnyNumberInDeck
from optcg.handlers import define
from optcg.simulations.lab.swaps import Swaps

DAY = "2026-12-01"
KAROO = "ST01-003"


@define(KAROO, "extra")
def any_number():
    return Ability("extra", actions=(AnyNumberInDeck(),))


def starter(changes):
    return optcg.Deck("ST01-001", {**optcg.read_deck("ST01").cards, **changes})


def own(number, color="red"):
    return optcg.load_ruleset(cards=[optcg.make_card(number, "Lookout", "character", color, cost=1, block="5")])


def codes(deck, format, ruleset, date=DAY, **options):
    return [each.code for each in optcg.validate(deck, format, date, ruleset=ruleset, **options).violations]


def test_a_handler_changes_a_verdict_only_in_casual():
    eight, ruleset = starter({KAROO: 8, "ST01-008": 0}), optcg.load_ruleset(any_number)
    assert codes(eight, "extra", ruleset) == ["card_copy_limit_exceeded"]
    assert codes(eight, "casual", ruleset) == []


def test_tuning_for_an_official_format_swaps_in_only_what_is_legal_as_shipped():
    ruleset, zoro, kid = own("ST02-013", "red"), "OP01-025", "ST02-013"  # a green card, replaced by a red one
    swaps = {
        name: Swaps(starter({}), ruleset, load_regulations().rules(name, DAY), ()).candidates
        for name in ("extra", "casual")
    }
    assert set(swaps["casual"]([zoro, kid])) == {zoro, kid}
    with pytest.raises(optcg.OptcgError, match="ST02-013 cannot be a candidate"):
        swaps["extra"]([zoro, kid])


def test_a_replaced_card_changes_a_verdict_only_in_casual():
    assert codes("ST01", "extra", own(KAROO, "blue")) == []
    assert codes("ST01", "casual", own(KAROO, "blue")) == ["card_color_mismatch_with_leader"]


def test_the_shipped_deck_rule_of_a_replaced_leader_still_holds():
    ruleset = optcg.load_ruleset(cards=[optcg.make_card("OP12-001", "Rayleigh", "leader", "red", life=5)])
    costs_five = optcg.Deck("OP12-001", {"ST01-012": 1})
    assert "leader_deck_rule" in codes(costs_five, "extra", ruleset)
    assert "leader_deck_rule" not in codes(costs_five, "casual", ruleset)


@pytest.mark.parametrize("number", ["FAN01-001", "OP19-001", "OP01-500", "P-900"])
def test_an_imported_card_is_legal_only_in_casual_until_regulations_admit_it_as_the_message_says(tmp_path, number):
    deck, ruleset = starter({KAROO: 0, number: 4}), own(number)
    assert codes(deck, "casual", ruleset) == []
    [violation] = optcg.validate(deck, "extra", DAY, ruleset=ruleset).violations
    assert (violation.code, violation.card_id) == ("card_not_official", number)
    (tmp_path / "own.json").write_text(violation.message[violation.message.index("{") :])
    assert codes(deck, "extra", ruleset, regulations=tmp_path / "own.json") == []
    assert codes(deck, "extra", ruleset, "2026-11-30", regulations=tmp_path / "own.json") == ["card_not_released"]


def test_a_house_format_is_as_official_as_the_one_that_it_extends_unless_it_says_otherwise(tmp_path):
    formats = {"strict": {"extends": "extra"}, "open": {"extends": "extra", "official": False}}
    (tmp_path / "own.json").write_text(json.dumps({"version": 1, "formats": formats}))
    deck = starter({KAROO: 0, "FAN01-001": 4})
    assert codes(deck, "strict", own("FAN01-001"), regulations=tmp_path / "own.json") == ["card_not_official"]
    assert codes(deck, "open", own("FAN01-001"), regulations=tmp_path / "own.json") == []


@pytest.mark.parametrize("format", ["standard", "extra", "casual"])
def test_a_verdict_names_each_card_and_handler_that_is_not_the_shipped_one(format):
    cards = [
        optcg.make_card(number, "Lookout", "character", "red") for number in ("FAN01-001", "FAN01-002", "ST01-004")
    ]
    ruleset = optcg.load_ruleset(any_number, cards=cards)
    named = optcg.validate(starter({"FAN01-001": 1}), format, DAY, ruleset=ruleset).not_shipped
    assert [(each.card_id, each.kind) for each in named] == [
        ("FAN01-001", "imported"),
        (KAROO, "handler"),
        ("ST01-004", "replaced"),
    ]
    assert "any_number" in named[1].message


def test_the_command_names_them_in_text_and_in_json(cli, tmp_path):
    (tmp_path / "c.txt").write_text(f"id: {KAROO}\nname: Karoo\ncategory: Character\ncolor: Red\ncost: 1\npower: 9000")
    cli("cards", "import", tmp_path / "c.txt", "--replace")
    assert f"Karoo ({KAROO}) is replaced by your own import" in cli("validate", "ST01", "--format", "extra").out
    assert cli("validate", "ST01", "--json").json[0]["not_shipped"][0]["card_id"] == KAROO
