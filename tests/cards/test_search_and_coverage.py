import pytest
from msgspec.structs import replace

from optcg.cards.card import Card
from optcg.cards.coverage import Coverage, coverage_by_set
from optcg.cards.importers import make_card
from optcg.cards.pool import Pool
from optcg.cards.search import Query, search
from optcg.effects.atoms import Ability, Draw, Timing, Unparsed
from optcg.effects.errors import OptcgError
from optcg.engine.ruleset import Ruleset


@pytest.fixture(scope="module")
def cards():
    return [
        make_card("ZZ01-001", "Captain.Q.Crème", "leader", "red/blue", life=4, power=5000, types="Former Navy"),
        make_card("ZZ01-002", "Guard", "character", "red", cost=2, counter=2000, attributes="slash", text="[Blocker]"),
        make_card(
            "ZZ01-003", "Scribe", "character", "blue", cost=5, power=6000,
            text="[On Play] You may trash 3 cards from your hand: Draw 4 cards.",
        ),
        make_card(
            "ZZ02-001", "Storm", "event", "blue", text="[Main] Your Leader gains [Double Attack] during this turn.",
            trigger="K.O. up to 3 of your opponent's Characters.",
        ),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("query", "names"),
    [
        (Query(name="captain q creme"), "Captain.Q.Crème"),
        (Query(colors=["Red", "blue"]), "Captain.Q.Crème"),
        (Query(colors=["blue"], category="Character"), "Scribe"),
        (Query(cost="0"), "Storm"),
        (Query(cost="2-5"), "Guard Scribe"),
        (Query(cost="3+"), "Scribe"),
        (Query(power="0"), "Guard"),
        (Query(power="6,000+"), "Scribe"),
        (Query(counter="+2000"), "Guard"),
        (Query(timings=["[End of Your Opponent's Turn]"]), ""),
        (Query(counter="2000", attributes=["Slash"]), "Guard"),
        (Query(types=["navy"]), "Captain.Q.Crème"),
        (Query(set_code="zz-02"), "Storm"),
        (Query(keywords=["[Blocker]"]), "Guard"),
        (Query(keywords=["Double Attack"]), "Storm"),
        (Query(timings=["trigger"], does=["K.O."]), "Storm"),
        (Query(does=["draw"]), "Scribe"),
        (Query(does=["trash"]), ""),
        (Query(text="draw 4"), "Scribe"),
    ],
)
def test_search_finds_just_the_cards_that_match(cards, query, names):
    assert [card.name for card in search(cards, query)] == names.split()


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (Query(colors=["gren"]), "did you mean 'green'"),
        (Query(does=["xyzzy"]), "use one of .*draw"),
        (Query(cost="5-2"), "cannot read the cost"),
    ],
)
def test_a_senseless_query_is_an_error_and_not_an_empty_answer(query, message):
    with pytest.raises(OptcgError, match=message):
        search([], query)


def test_each_card_counts_once_and_a_half_filled_card_is_unsupported():
    read, unread = Ability("1", actions=(Draw(1),)), Unparsed("2", 0, "Juggle")
    texts = {"A-1": (), "A-2": (read,), "A-3": (read,), "B-1": (read, unread), "B-2": (unread,)}
    cards = [Card(number, "Scribe", "character", ("red",), abilities=text) for number, text in texts.items()]
    by_set = coverage_by_set(cards, handled={"A-3", "B-1"})
    assert by_set == {"A": Coverage(3, no_text=1, grammar=1, handler=1), "B": Coverage(2, unsupported=2)}
    assert by_set["A"].grammar_share == 0.5


def test_the_coverage_command_sums_to_the_pool_and_names_the_newest_set(cli):
    [report] = cli("cards", "coverage", "--json").json
    assert report["total"] == sum(report[key] for key in ("no_text", "grammar", "handler", "unsupported")) == 2785
    assert (report["no_text"], report["newest_set"], report["sets"]["ST01"]["total"]) == (282, "OP17", 17)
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
