"""No failure raises a win rate, and a result names all that is not as shipped."""

import msgspec
import pytest

import optcg
from optcg import Deck
from optcg.handlers import define, handler
from optcg.simulations.runs import worker_context
from optcg.testing import invent

THIN = Deck("ST01-001", {"ST01-003": 4, "ST01-004": 4, "ST01-006": 4, "ST01-014": 2}, "thin")
THINNER = Deck("ST02-001", {"ST02-004": 4, "ST02-008": 4, "ST02-012": 4, "ST02-015": 2}, "thinner")
QUICK = {"allow_illegal": True, "jobs": 1}
AGENTS = """
import random

class Steady:
    def choose(self, view, decision):
        return random.choice(decision.options)

class QuitsWhenBehind(Steady):
    def choose(self, view, decision):
        if view.turn > 2 and view.you.life < view.opponent.life:
            raise IndexError
        return super().choose(view, decision)

class Quits:
    def choose(self, view, decision):
        raise GeneratorExit
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(AGENTS)
    return f"{tmp_path}/bots.py"


@pytest.mark.parametrize("seat", [0, 1])
def test_an_agent_that_fails_has_lost_that_game(bots, seat):
    def play(name):
        return optcg.simulate(THIN, THINNER, 30, agents=[f"{bots}:{name}", "random"][:: 1 - 2 * seat], **QUICK)

    steady, quitting = play("Steady"), play("QuitsWhenBehind")
    assert quitting.forfeits[seat] == quitting.errors > 0 == quitting.forfeits[1 - seat]
    assert quitting.win_rates[seat].rate == quitting.wins[seat] / 30 <= steady.win_rates[seat].rate
    assert quitting.win_rates[1 - seat].wins == quitting.wins[1 - seat] + quitting.errors
    assert [rate.games for rate in (*quitting.going_first, *quitting.going_second)] == [15] * 4


def test_in_an_arena_the_order_of_the_agents_hides_no_failure(bots):
    first, second = (optcg.arena([f"{bots}:Quits", "random"][::way], THIN, 4, **QUICK).pairs[0] for way in (1, -1))
    assert (first.win_rate.rate, first.forfeits, first.wins) == (0, (4, 0), (0, 0))
    assert (second.win_rate.rate, second.forfeits) == (1, (0, 4))


def test_a_gauntlet_and_a_comparison_count_every_game(bots):
    run = {"agents": (f"{bots}:QuitsWhenBehind", "random"), **QUICK}
    gauntlet = optcg.gauntlet(THIN, [THINNER], 20, **run)
    assert gauntlet.errors > 0
    assert gauntlet.win_rate.rate == gauntlet.matchups[0].wins[0] / 20
    assert {card.drawn.games + card.not_drawn.games for card in gauntlet.cards} == {20}
    compared = optcg.compare(THIN, THINNER, [THINNER], 20, **run)
    assert compared.difference.value == pytest.approx(compared.new_win_rate.rate - compared.old_win_rate.rate)


def test_a_handler_s_failure_raises_no_one_s_rate():
    ruleset = optcg.load_ruleset(handler("ST01-003", "extra", when="[On Play]")(lambda ctx: 1 / 0))
    result = optcg.simulate(THIN, THINNER, 20, agents="random", ruleset=ruleset, **QUICK)
    assert (result.errors > 0, result.forfeits) == (True, (0, 0))
    assert [rate.rate for rate in result.win_rates] == [wins / 20 for wins in result.wins]


def test_a_run_in_which_no_game_finishes_exits_with_1(cli, monkeypatch):
    monkeypatch.setattr(worker_context, "DECISION_CAP", 5)
    run = cli("simulate", "ST01", "ST02", "-n", 2, "-j", 1, "--agents", "random", "--json")
    assert (run.code, run.json[0]["unfinished"]) == (1, 2)
    assert [(rate["wins"], rate["games"]) for rate in run.json[0]["win_rates"]] == [(0, 2), (0, 2)]


def test_every_result_names_the_cards_that_are_not_as_shipped():
    shipped, new = optcg.load_ruleset().cards, invent("[Rush]")
    cards = [msgspec.structs.replace(shipped[number], power=9000) for number in ("ST01-003", "OP01-025")]
    run = {"ruleset": optcg.load_ruleset(cards=[*cards, new, shipped["ST01-004"]]), **QUICK}
    deck = Deck(THIN.leader, {**THIN.cards, new.id: 1})
    for result in (
        optcg.simulate(THINNER, deck, 1, agents="random", **run),
        optcg.matrix([deck, THINNER], 1, agents="random", **run),
        optcg.gauntlet(THINNER, deck, 1, agents="random", **run),
        optcg.compare(THINNER, deck, THINNER, 1, agents="random", **run),
        optcg.arena("random,greedy", deck, 1, **run),
    ):
        assert {card.number: card.replaces_shipped for card in result.own_cards} == {"ST01-003": True, new.id: False}


@pytest.mark.parametrize("command", ["simulate ST01 ST02 --agents random", "arena random greedy --deck ST01"])
def test_the_text_names_a_handler_that_overrides_nothing_and_a_replaced_card(cli, monkeypatch, command):
    stronger = msgspec.structs.replace(optcg.load_ruleset().cards["ST01-008"], power=9000)
    monkeypatch.setattr("optcg.rulesets.imported_cards", lambda: (stronger,))
    plugin = define("ST01-003", "extra")(lambda: "[On Play] Draw 2 cards.")
    monkeypatch.setattr("optcg.handlers.registry.plugin_handlers", lambda: [plugin._declaration])
    out = cli(*command.split(), "-n", 1, "-j", 1).out
    assert "ST01-008 Nico Robin is your own version" in out
    assert "plays ST01-003 ability extra" in out
