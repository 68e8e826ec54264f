import pytest
from msgspec.structs import replace

from optcg.cards.pool import Pool
from optcg.effects.atoms import Ability, Draw, Timing
from optcg.engine.lowering.ruleset import Ruleset


def test_the_coverage_command_sums_to_the_pool_and_names_the_newest_set(cli):
    [report] = cli("cards", "coverage", "--json").json
    assert report["total"] == sum(report[key] for key in ("no_text", "grammar", "handler", "unsupported")) == 2998
    assert (report["no_text"], report["newest_set"], report["sets"]["ST01"]["total"]) == (298, "OP18", 17)
    assert "newest shipped set is OP18" in cli("cards", "coverage").out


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


def found(cli, *options):
    return {card["id"] for card in cli("cards", "search", *options, "--json").json}


def test_a_search_under_a_leader_keeps_to_its_colours_and_its_deck_rule(cli):
    """The red OP12-001 allows no card that costs 5 or more."""
    red = {card["id"]: card for card in cli("cards", "search", "--set", "ST01", "--json").json}
    cheap = {number for number, card in red.items() if card["category"] != "leader" and card["cost"] < 5}
    assert found(cli, "--set", "ST01", "--leader", "op12-001") == cheap
    assert found(cli, "--set", "ST02", "--leader", "OP12-001") == set()


def test_a_search_on_a_date_knows_releases_bans_pairs_and_rotation(cli):
    assert found(cli, "OP18-003", "--date", "2026-11-19") == set()
    assert found(cli, "OP18-003", "--date", "2026-11-20") == {"OP18-003"}
    assert found(cli, "OP14-020", "--date", "2026-10-11") - found(cli, "OP14-020", "--date", "2026-10-12")
    assert found(cli, "--set", "ST01", "--date", "2026-12-01") == {"ST01-011"}
    assert len(found(cli, "--set", "ST01", "--format", "extra")) == 17
    assert found(cli, "EB05-001", "--leader", "OP13-001", "--date", "2026-11-26") == {"EB05-001"}
    assert found(cli, "EB05-001", "--leader", "OP13-001", "--date", "2026-11-27") == set()


def test_a_search_says_if_its_leader_is_banned_or_is_none(cli):
    assert "is banned" in cli("cards", "search", "--set", "OP14", "--leader", "OP14-020", "--date", "2026-12-01").err
    run = cli("cards", "search", "--leader", "OP01-016")
    assert (run.code, "is no Leader" in run.err) == (2, True)


def test_an_unconfirmed_card_is_shown_as_such(cli):
    assert ["Unconfirmed" in cli("cards", "show", number).out for number in ("P-159", "P-001")] == [True, False]
    assert [card["unconfirmed"] for card in cli("cards", "show", "P-159", "P-001", "--json").json] == [True, False]
