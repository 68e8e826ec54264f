"""What holds at any decision of any game between random legal decks."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from optcg import IllegalMoveError, load_game, load_ruleset, new_game
from optcg.engine.api.decisions import meaning
from optcg.engine.api.game import state_of
from optcg.engine.api.views import view_of
from optcg.simulations.checks.soak.dealing import Dealer

SEEDS = st.integers(0, 2**32)
DEPTHS = st.integers(0, 90)
QUICK = settings(max_examples=20)


@pytest.fixture(scope="module")
def ruleset():
    return load_ruleset()


@pytest.fixture(scope="module")
def reach(ruleset):
    """A game after so many random moves, or at its last decision."""
    dealer = Dealer(ruleset.cards)

    def play(seed, depth):
        random = Random(seed)
        game = new_game(dealer.deal(random), dealer.deal(random), seed=seed, ruleset=ruleset, log=True)
        for _ in range(depth):
            before = game.clone()
            game.apply(random.choice(game.decision.options))
            if game.outcome is not None:
                return before
        return game

    return play


def holdings(game):
    """For each seat: its cards by number, and how many DON!! it has."""
    view = view_of(state_of(game), 0, see_all=True)
    for side in (view.you, view.opponent):
        field = [side.leader, *side.characters, *filter(None, [side.stage])]
        numbers = [card.number for card in (*field, *side.life)]
        cards = Counter([*numbers, *side.hand, *side.deck, *side.trash, *side.checking])
        yield cards, side.don_active + side.don_rested + side.don_deck + sum(card.don for card in field)


@QUICK
@given(SEEDS, DEPTHS)
def test_every_offered_option_applies_and_conserves_cards_and_don(reach, seed, depth):
    at_first = list(holdings(reach(seed, 0)))
    assert [cards.total() for cards, _ in at_first] == [51, 51]
    game = reach(seed, depth)
    for option in game.decision.options:
        twin = game.clone()
        twin.apply(option)
        assert list(holdings(twin)) == at_first


@QUICK
@given(SEEDS, DEPTHS)
def test_an_option_from_an_earlier_decision_raises_and_changes_nothing(reach, seed, depth):
    game = reach(seed, depth + 1)
    before = (game.to_json(), game.decision, game.events())
    offered = set(map(meaning, game.decision.options))
    stale = {*reach(seed, depth // 2).decision.options, *reach(seed + 1, 20).decision.options}
    for option in stale:
        if meaning(option) not in offered:
            with pytest.raises(IllegalMoveError):
                game.apply(option)
    assert (game.to_json(), game.decision, game.events()) == before


@QUICK
@given(SEEDS, DEPTHS)
def test_a_clone_and_a_saved_game_play_on_exactly_like_the_original(reach, ruleset, seed, depth):
    game, random = reach(seed, depth), Random(seed)
    copies = [game.clone(), load_game(game.to_json(), ruleset=ruleset, log=True)]
    starts = [len(each.events()) for each in (game, *copies)]
    while (decision := game.decision) is not None:
        option = random.choice(decision.options)
        game.apply(option)
        for each in copies:
            assert each.decision == decision
            each.apply(option)
    for each, start in zip(copies, starts[1:], strict=True):
        assert (each.outcome, each.view(0), each.view(1)) == (game.outcome, game.view(0), game.view(1))
        assert each.events(start=start) == game.events(start=starts[0])


@QUICK
@given(SEEDS, DEPTHS, SEEDS)
def test_a_determinized_game_agrees_with_the_deciders_view(reach, seed, depth, deal_seed):
    game = reach(seed, depth)
    seat = game.decision.seat
    guess = game.determinize(seat, deal_seed)
    assert (guess.view(seat), guess.decision) == (game.view(seat), game.decision)
    assert list(holdings(guess)) == list(holdings(game))
