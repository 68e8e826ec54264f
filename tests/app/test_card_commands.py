import pytest
from msgspec.structs import replace

from optcg.cards.pool import Pool
from optcg.effects.atoms import Ability, Draw, Timing
from optcg.engine.lowering.ruleset import Ruleset


def test_the_coverage_command_sums_to_the_pool_and_names_the_newest_set(cli):
    [report] = cli("cards", "coverage", "--json").json
    assert report["total"] == sum(report[key] for key in ("no_text", "grammar", "handler", "unsupported")) == 2998
    assert (report["no_text"], report["newest_set"], report["sets"]["ST01"]["total"]) == (298, "OP18", 17)
    assert "newest shipped set is OP17" in cli("cards", "coverage").out


def test_the_search_command_exits_with_1_when_nothing_matches(cli):
    found = cli("cards", "search", "zoro", "--set", "OP01", "--keyword", "rush", "--json").json
    assert [card["id"] for card in found] == ["OP01-025"]
    assert cli("cards", "search", "zoro", "--cost", "99").code == 1


def test_show_prints_stats_and_each_ability_with_its_source(cli):
    [card] = cli("cards", "show", "op01-025", "--json").json
    assert (card["cost"], card["power"], card["origin"], card["support"]) == (3, 5000, "shipped", "grammar")
    assert [(each["id"], each["source"], each["text"]) for each in card["abilities"]] == [("1", "grammar", "[Rush]")]
    assert "Red Leader, Life 5, power 5000" in cli("cards", "show", "OP01-001").out


@pytest.mark.parametrize(("wanted", "message"), [("OP99-001", "unknown card"), ("Nami", "cards match 'Nami'")])
def test_show_does_not_guess_at_a_card(cli, wanted, message):
    run = cli("cards", "show", wanted)
    assert (run.code, message in run.err) == (2, True)


def test_show_tells_a_handlers_ability_from_the_grammars(cli, monkeypatch):
    shipped = Pool()["OP01-025"]
    handled = replace(shipped, abilities=(*shipped.abilities, Ability("2", (Timing("on_play"),), actions=(Draw(3),))))
    ruleset = Ruleset(Pool([handled]), handled={"OP01-025": ("Draws three.",)})
    monkeypatch.setattr("optcg.rulesets.load_ruleset", lambda handlers: ruleset)
    [card] = cli("cards", "show", "OP01-025", "--json").json
    assert (card["support"], card["handlers"]) == ("handler", ["Draws three."])
    assert [ability["source"] for ability in card["abilities"]] == ["grammar", "handler"]
