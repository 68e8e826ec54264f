"""The invariants that cost too much to check at every decision. Each raises `BrokenInvariantError`."""

import warnings
from itertools import zip_longest

from optcg.engine.api.decisions import describe, meaning
from optcg.engine.api.events import events_of
from optcg.engine.api.game import Game, SavedGameWarning, game_from_json, state_of
from optcg.engine.api.views import view_of
from optcg.engine.core.codes import FIRST_CARD, PASS, Area, Ask, Ending
from optcg.engine.core.ids import known_to
from optcg.engine.core.records import Record
from optcg.engine.core.rng import Rng, Stream
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import Ruleset
from optcg.engine.rules import machine
from optcg.engine.seat.dealer import Dealer
from optcg.simulations.checks.invariants import BrokenInvariantError, check_state
from optcg.simulations.checks.soak.checking import play_alike, random_option

_SECRECY_DECISIONS = 6
_COPY_DECISIONS = 60


def probe(game: Game, ruleset: Ruleset, seed: int) -> None:
    """Run every probe at the game's pending decision. The game is played on, and is of no use afterwards."""
    state = state_of(game)
    if state.ending == Ending.NOT_YET:
        _check_options(state)
        _check_secrecy(state, seed)
        check_copies(game, ruleset, seed)


def _check_options(state: State) -> None:
    """No two options mean the same, and each leads to a sound state."""
    decision = describe(state)
    if len(set(map(meaning, decision.options))) < len(decision.options):
        raise BrokenInvariantError(f"options can be told apart: {decision}")
    for option in state.options:
        twin = state.clone()
        machine.apply(twin, option)
        check_state(twin)


def check_copies(game: Game, ruleset: Ruleset, seed: int) -> None:
    """A clone and a saved game play on like the original, which this uses up."""
    state = state_of(game)
    clone, spare = state.clone(), state.clone()
    with warnings.catch_warnings():
        warnings.simplefilter("error", SavedGameWarning)
        loaded = state_of(game_from_json(game.to_json(), ruleset))
    for name, original, copy in (("a clone", state, clone), ("a saved game", spare, loaded)):
        alike = play_alike(original, copy, Rng(seed, Stream.OUTSIDE), _COPY_DECISIONS)
        if not alike or view_of(original, 0, see_all=True) != view_of(copy, 0, see_all=True):
            raise BrokenInvariantError(f"{name} plays on like the original: they differ in turn {original.turn}")


def _check_secrecy(state: State, seed: int) -> None:
    """The decider's view, options and events stay the same when the cards hidden from it are dealt again.

    Both games go on for a few of its decisions, with the opponent declining whatever it is offered. It is offered
    different Counters and Triggers in each, or none, so this also shows that nothing betrays whether it was asked.
    The comparison stops where the seat rightly gets to see a card that was hidden.
    """
    seat = state.decider
    hidden = {card for card in range(FIRST_CARD, len(state.marks)) if not state.is_marked(card, known_to(seat))}
    real, other = state.clone(), Dealer(state, seat, lists_are_open=True).last_deal(seed)
    other.seed = real.seed
    other.asking = Ask.NOTHING  # so that it works out its options from its own cards
    machine.advance(other)
    rng = Rng(seed, Stream.OUTSIDE)
    for _ in range(_SECRECY_DECISIONS):
        if _is_searching(real) or _is_searching(other):
            return
        if view_of(real, seat) != view_of(other, seat):
            raise BrokenInvariantError(f"a view keeps secrets: seat {seat}'s depends on cards hidden from it")
        if Ending.NOT_YET not in (real.ending, other.ending):
            return
        if real.ending != other.ending or describe(real) != describe(other):
            raise BrokenInvariantError(f"options keep secrets: seat {seat}'s depend on cards hidden from it")
        place = real.place_of(random_option(real, rng, 1))
        _answer(real, place)
        _answer(other, place)
        if not _compare_logs(seat, hidden, real, other):
            return


def _answer(state: State, place: int) -> None:
    """Take that option, and run to the same seat's next decision with a new log."""
    seat = state.decider
    state.log = []
    machine.apply(state, state.options[place])
    while state.ending == Ending.NOT_YET and state.decider != seat:
        machine.apply(state, PASS if PASS in state.options else state.options[-1])


def _is_searching(state: State) -> bool:
    return state.asking == Ask.PICK and any(card != PASS and state.area(card) == Area.DECK for card in state.options)


def _compare_logs(seat: int, hidden: set[int], real: State, other: State) -> bool:
    """Raise if the seat's events differ before it sees a hidden card, and say whether it has seen none."""

    def shows_hidden_card(record: Record | None) -> bool:
        return record is not None and record.card in hidden and bool(record.seen_by & known_to(seat))

    for record, twin in zip_longest(real.log or (), other.log or ()):
        if shows_hidden_card(record) or shows_hidden_card(twin):
            return False
        seen = events_of(real, [record] if record else [], seat)
        seen_in_other = events_of(other, [twin] if twin else [], seat)
        if seen != seen_in_other:
            if _is_searching(real) or _is_searching(other):
                return False
            raise BrokenInvariantError(f"events keep secrets: seat {seat} sees {seen} or {seen_in_other}")
    return True
