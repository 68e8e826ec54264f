"""The built-in agents as objects, and what a user's agent can ask of a view in a run."""

import pickle
from pathlib import Path

import pytest

import optcg
from optcg import OptcgError
from optcg.events import TurnBegan


def digest(agent):
    result = optcg.simulate("ST01", "ST02", 2, agents=(agent, "greedy"), jobs=1)
    assert not result.errors
    return result.digest


@pytest.mark.parametrize("name", ["random", "heuristic"])
def test_an_object_plays_as_its_name_does_whatever_it_is_asked_in_guesses(name):
    shared = optcg.agent(name)

    class Asking:
        def choose(self, view, decision):
            guess = view.determinize(1)
            assert shared.choose(guess.view(view.seat), guess.decision) in decision.options
            return shared.choose(view, decision)

    assert digest(Asking) == digest(pickle.loads(pickle.dumps(shared))) == digest(name)


def test_in_a_run_a_view_has_the_events_and_the_list():
    class Checking:
        def choose(self, view, decision):
            assert sum(isinstance(event, TurnBegan) for event in view.events()) == view.turn
            assert view.deck_list.cards == optcg.read_deck("ST01").cards
            return decision.options[-1]

    assert digest(Checking)


def test_its_choices_do_not_depend_on_the_games_seed():
    order = [[optcg.read_deck(name).expanded()] for name in ("ST01", "ST02")]

    def choices(seed):
        game, agent = optcg.new_game("ST01", "ST02", seed=seed, first=0, shuffles=order), optcg.agent("random")
        return [agent.choose(game.view(0), game.decision) for _ in range(20)]

    assert choices(1) == choices(2) and len(set(choices(1))) == 2


def test_a_view_and_a_decision_that_do_not_belong_together_are_refused():
    game, agent = optcg.new_game("ST01", "ST02", seed=1, first=0), optcg.agent("greedy")
    view, decision = game.view(0), game.decision
    with pytest.raises(OptcgError, match="view of seat 1"):
        agent.choose(game.view(1), decision)
    with pytest.raises(OptcgError, match="`view`"):
        agent.choose(game, decision)
    while game.decision.kind != "main":
        game.apply(game.decision.options[-1])
    with pytest.raises(OptcgError, match="not the decision"):
        agent.choose(view, game.decision)
    assert agent.choose(view, decision) in decision.options


@pytest.mark.parametrize(("name", "complaint"), [("wise", "unknown agent"), ("a.py:B", "no built-in"), (3, "`name`")])
def test_only_a_built_in_agent_can_be_named(name, complaint):
    with pytest.raises(OptcgError, match=complaint):
        optcg.agent(name)


@pytest.mark.slow
def test_the_searching_example_is_short_and_beats_random():
    example = Path(__file__).parents[3] / "examples" / "searching_agent.py"
    assert len(example.read_text().splitlines()) <= 25
    result = optcg.simulate("ST01", "ST01", 4, agents=(f"{example}:Searcher", "random"))
    assert result.wins[0] >= 3
