"""The built-in agents get the whole state, so these tests hold them to what their seat knows."""

import random

import pytest

from optcg import Deck, load_ruleset
from optcg.cards.bundled import bundled_deck, field_names
from optcg.engine.core.codes import Ending
from optcg.engine.lowering.ruleset import table_for
from optcg.engine.rules import machine
from optcg.engine.seat.dealer import Dealer
from optcg.simulations.agents.names import make_agent
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.runs.loop import Playout


def positions(decks, seed):
    """Every decision of a game between heuristics that sometimes slip, so as to reach odd corners."""
    rng = random.Random(seed)
    state = table_for(load_ruleset(), *decks)
    machine.begin(state, seed, seed % 2)
    agent = make_agent("heuristic")
    while state.ending == Ending.NOT_YET:
        yield state
        option = agent.choose(state)
        assert option in state.options
        machine.apply(state, rng.choice(state.options) if rng.random() < 0.15 else option)


def choice(make, state):
    agent = make()
    agent.begin(state.decider, 7)
    return agent.choose(state)


def changed_choices(make, decks, seed, every=1):
    """The decisions at which dealing the hidden cards again changes the agent's choice."""
    return [
        place
        for place, state in enumerate(positions(decks, seed))
        if place % every == 0
        and choice(make, state) != choice(make, Dealer(state, state.decider, lists_are_open=True).deal(place))
    ]


def field_pair(place):
    names = field_names()
    return bundled_deck(names[place % len(names)]), bundled_deck(names[(place + 5) % len(names)])


def slice_of_pool(place, size):
    """Two decks of unrelated cards. Successive places cover the whole pool."""
    cards = load_ruleset().cards
    leaders = sorted(number for number, card in cards.items() if card.category == "leader")
    others = sorted(number for number, card in cards.items() if card.category != "leader")
    random.Random(0).shuffle(others)
    return [
        Deck(leaders[turn % len(leaders)], {others[(turn * size + each) % len(others)]: 2 for each in range(size)})
        for turn in (2 * place, 2 * place + 1)
    ]


@pytest.mark.parametrize("agent", ["random", "greedy", "heuristic", "learned"])
def test_reshuffling_hidden_cards_changes_no_choice(agent):
    player = make_agent(agent)
    for place in range(6):
        assert changed_choices(lambda: player, field_pair(2 * place), place) == []


def test_reshuffling_hidden_cards_changes_no_choice_of_the_search():
    assert changed_choices(lambda: make_agent("search:6"), field_pair(1), 1, every=14) == []


@pytest.mark.parametrize(("name", "every"), [("learned", 1), ("search:6", 14)])
def test_another_opposing_list_changes_no_choice(name, every):
    agent = make_agent(name)
    for place, state in enumerate(positions(field_pair(3), 3)):
        if place % every == 0:
            assert choice(lambda: agent, state) == choice(lambda: agent, Dealer(state, state.decider).deal(place))


def test_that_check_catches_an_agent_that_peeks():
    class Peeker(NativeAgent):
        def choose(self, state):
            return state.options[state.faces[state.player(state.decider).deck[-1]].cost % len(state.options)]

    assert changed_choices(Peeker, field_pair(0), 0)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["heuristic", "learned"])
def test_no_card_in_the_pool_leads_an_agent_to_peek(name):
    agent = make_agent(name)
    for place in range(70):
        assert changed_choices(lambda: agent, slice_of_pool(place, 20), place) == []


def test_games_with_any_cards_finish():
    for place in range(0, 70, 5):
        playout = Playout(table_for(load_ruleset(), *slice_of_pool(place, 20)), place, 0)
        playout.run(make_agent("heuristic"), make_agent("greedy"), 1500)
        assert playout.state.ending != Ending.NOT_YET


@pytest.mark.parametrize("agent", ["heuristic", "learned", "search:2"])
def test_an_earlier_game_leaves_no_trace_in_an_agent(agent):
    table = table_for(load_ruleset(), bundled_deck("ST01"), bundled_deck("ST02"))
    used, other = make_agent(agent), make_agent("greedy")
    Playout(table, 1, 0).run(used, other, 15)
    again, fresh = Playout(table, 2, 0), Playout(table, 2, 0)
    again.run(used, other, 24)
    fresh.run(make_agent(agent), other, 24)
    assert again.digest == fresh.digest
