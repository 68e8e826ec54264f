"""The layers are computed again only after some changes, and no permanent effect may miss one that it reads."""

from random import Random

import pytest

from optcg import Deck, Ruleset, new_game
from optcg.cards.pool import Pool
from optcg.effects import atoms as a
from optcg.engine.api.game import state_of
from optcg.engine.core.codes import Change
from optcg.engine.rules.layers import power_of, refresh
from optcg.testing import invent
from props import BOUNCE, DRAW, KO, TAKE_LIFE, invent_leader, invent_permanent, invent_stage

LEADERS = a.Cards("self", ("leader",))
DECK = [
    KO,
    BOUNCE,
    DRAW,
    TAKE_LIFE,
    invent_stage(cost=0),
    invent("[Rush]", cost=0, counter=1000),
    invent("[On Play] Turn 1 card from the top of your Life cards face-up: Draw 1 card.", cost=1),
    invent_permanent(a.If(a.IsTurn("self"), (a.Apply(a.Cards("self", ("hand",), (a.IsThis(),)), (a.Cost(-1),)),))),
]


def count(zone, *filters):
    return a.Count(a.Cards("any", (zone,), filters))


def boost(amount):
    return a.Ability("1", actions=(a.Apply(a.This(), (a.Power(amount),)),))


def rush_if(marker):
    return a.Ability("1", (marker,), actions=(a.Apply(a.This(), (a.GainKeyword("rush"),)),))


READERS = {
    **{zone: boost(count(zone)) for zone in ("deck", "hand", "trash", "life", "characters", "stage", "cost_area")},
    "face-up Life": boost(count("life", a.InState("face_up"))),
    "rested cards": boost(count("characters", a.InState("rested"))),
    "new cards": boost(count("characters", a.InState("played_this_turn"))),
    "costs in hand": boost(a.StatOf("cost", a.Cards("any", ("hand",)))),
    "power": rush_if(a.Requires(a.Compare(a.StatOf("power", LEADERS), ">=", 6000))),
    "DON!! on the field": boost(a.DonCount("any")),
    "given DON!!": boost(a.DonCount("any", only_given=True)),
    "its own DON!!": boost(a.StatOf("given_don", a.This())),
    "[DON!! x1]": rush_if(a.DonGiven(1)),
    "[DON!! x2]": rush_if(a.DonGiven(2)),
    "whose turn it is": rush_if(a.DuringTurn("self")),
    "the turn's number": boost(a.TurnNumber("self")),
    "the turn's happenings": rush_if(a.Requires(a.Happened(a.Event("event_activated", "self")))),
    "the order of rules": a.Ability("1", actions=(a.Apply(a.This(), (a.DiscardToAttack(1),)),)),
}


def positions(leader, cards, games=4):
    deck = Deck(leader.id, {card.id: 4 for card in cards})
    ruleset = Ruleset(Pool([leader, *cards]))
    for seed in range(games):
        game, random = new_game(deck, deck, seed=seed, ruleset=ruleset, allow_illegal=True), Random(seed)
        while game.decision is not None:
            yield game
            game.apply(random.choice(game.decision.options))


def values(state):
    refresh(state)
    units = [(power_of(state, unit), unit.flags) for seat in range(2) for unit in state.player(seat).field]
    return units, [(rule.card, rule.scope.source) for rule in state.rules]


@pytest.mark.parametrize("bearer", ["leader", "character"])
@pytest.mark.parametrize("read", READERS)
def test_cached_values_equal_fresh_ones(read, bearer):
    on_leader = bearer == "leader"
    leader = invent_leader([READERS[read]] if on_leader else [])
    for game in positions(leader, DECK if on_leader else [*DECK, invent([READERS[read]], cost=0)]):
        fresh = state_of(game).clone()
        fresh.changed = Change.ANYTHING
        assert values(state_of(game)) == values(fresh)


def test_a_clone_adds_nothing_to_the_history_of_its_original():
    lengths = set()
    for game in positions(invent_leader([READERS["the turn's happenings"]]), DECK):
        before = len(state_of(game).history)
        for option in game.decision.options:
            twin = game.clone()
            twin.apply(option)
            lengths.add((before, len(state_of(twin).history)))
        assert len(state_of(game).history) == before
    assert {(0, 1), (1, 2)} <= lengths
