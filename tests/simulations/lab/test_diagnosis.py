"""What a gauntlet says of cards and losses, and what `compare` and `tune` say of the pilot."""

import shlex
from statistics import fmean

import pytest

import optcg
from optcg.lab import Run, RunOptions
from optcg.simulations.coach.typical_losses import typical_losses
from optcg.simulations.lab.veto import after_veto
from optcg.simulations.results.intervals import Difference, win_rate
from optcg.simulations.results.run_results import Suggestion
from optcg.testing import invent

STRONG = invent("[Rush] [Double Attack]", name="Strong", cost=1, power=10000)
BLANK = invent(name="Blank", cost=10, power=0)
TWINS = [invent(name=f"Twin {n}", cost=3, power=5000, counter=1000) for n in range(9)]
NEVER = invent("[On Play] Draw 1 card.", name="Never", cost=11)
LEADER = optcg.read_deck("ST01").leader
PLAIN = optcg.Deck(LEADER, {card.id: 5 for card in TWINS} | {BLANK.id: 5}, "plain")
PLANTED = optcg.Deck(LEADER, {card.id: 5 for card in TWINS[1:]} | {STRONG.id: 4, BLANK.id: 6}, "planted")


def options(agents="heuristic"):
    ruleset = optcg.load_ruleset(cards=[STRONG, BLANK, NEVER, *TWINS])
    return {"agents": agents, "ruleset": ruleset, "allow_illegal": True, "jobs": 1}


@pytest.mark.slow
def test_the_early_gap_finds_a_strong_card_and_a_blank_and_has_no_bias():
    cards = {card.number: card for card in optcg.gauntlet(PLANTED, "ST02", 6000, **options()).cards}
    twins = [cards[card.id] for card in TWINS[1:]]
    assert cards[STRONG.id].early_gap.low > max(card.early_gap.value for card in twins)
    assert cards[BLANK.id].early_gap.value < min(card.early_gap.value for card in twins)
    assert cards[BLANK.id].early_gap.high < fmean(card.early_gap.value for card in twins)


@pytest.mark.slow
def test_cards_that_are_all_alike_look_worse_drawn_but_no_worse_early():
    deck = optcg.Deck(LEADER, {card.id: 5 for card in TWINS}, "alike")
    cards = optcg.gauntlet(deck, "ST02", 6000, **options()).cards
    assert all(card.drawn.rate < card.not_drawn.rate for card in cards)
    assert sum(card.early_gap.low <= 0 <= card.early_gap.high for card in cards) >= len(cards) - 1


def test_losses_name_the_card_that_hurts_and_the_one_that_is_stuck():
    [diagnosis] = optcg.gauntlet(PLAIN, [PLANTED], 150, **options("greedy")).losses
    assert (diagnosis.threats[0].number, diagnosis.stuck[0].number) == (STRONG.id, BLANK.id)


def test_don_that_a_deck_cannot_spend_are_counted():
    class Passer:
        def choose(self, view, decision):
            return next(option for option in decision.options if option.kind in ("end_turn", "pass"))

    result = optcg.gauntlet("ST01", "ST02", 2, agents=[Passer, "greedy"], first="a", jobs=1)
    lost = {each.measure: each.in_losses.value for each in result.losses[0].contrasts}
    assert lost["turns"] <= 10
    assert lost["unspent_don"] == lost["turns"] / 2  # the mean of 1, 3, 5 and so on is the number of own turns
    assert lost["characters"] == 0


def test_the_typical_loss_is_a_loss_of_that_length_in_the_page_and_by_its_command(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = optcg.gauntlet("ST01", ["ST02", "ST03"], 8, agents="greedy", jobs=1)
    diagnosis = result.losses[0]
    assert cli(*shlex.split(diagnosis.typical_loss.command)[1:]).code == 0
    recorded = optcg.load_replay(*(tmp_path / "losses").iterdir())
    assert recorded.outcome.winner == 1
    assert recorded.position(optcg.load_ruleset()).view(0).turn == diagnosis.typical_loss.turns
    assert typical_losses(result, optcg.load_ruleset())[diagnosis.opponent].steps == recorded.steps


def test_compare_says_that_the_agent_never_plays_a_changed_card():
    new = optcg.Deck(LEADER, {card.id: 5 for card in TWINS} | {NEVER.id: 5})
    [note] = optcg.compare(PLAIN, new, "ST02", 50, **options("greedy")).piloting
    assert f"only 0.00 copies of {NEVER}" in note


def test_compare_says_that_the_model_never_met_a_changed_card():
    notes = optcg.compare(PLAIN, PLANTED, "ST02", 1, **options("learned")).piloting
    assert any(f"has not trained with {STRONG}" in note for note in notes)


@pytest.mark.slow
@pytest.mark.parametrize(("old", "new", "vetoed"), [(PLANTED, PLAIN, True), (PLAIN, PLANTED, False)])
def test_search_vetoes_a_gain_that_is_really_a_loss(old, new, vetoed, monkeypatch):
    monkeypatch.setattr("optcg.simulations.lab.veto.PAIRS", 40)
    run = Run(RunOptions(**options("learned")))
    claim = Suggestion(new, (), win_rate(50, 100), win_rate(55, 100), Difference(100, 5, 0, 0.05, 0.01, 0.1), True)
    with run.settings.runner("tune", 1, ()) as runner:
        checked = after_veto(run.settings, runner, old, run.field("ST02"), claim)
    assert (checked.with_search.pairs, checked.vetoed, checked.confirmed) == (40, vetoed, not vetoed)
