"""The win chance through a game, and the swings that came from the order of the cards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from optcg.engine.api import events
from optcg.engine.core.codes import Area, Ending
from optcg.engine.core.rng import Rng
from optcg.engine.core.state import State
from optcg.simulations.agents.moves import Move
from optcg.simulations.agents.search.evaluator import CERTAIN, Evaluator
from optcg.simulations.agents.search.lookahead import Lookahead, chance_in
from optcg.simulations.coach.review.choices import Choice, Moment
from optcg.simulations.coach.review.findings import Luck, Mistake, Point
from optcg.simulations.replays.replay import Replay, narrator_of

_DEALS = 24
_DEALS_FOR_LUCK = 120
_LEAST_LUCK = 0.12
_TURNS_AHEAD = 1


def curve_of(moments: Sequence[Moment], choices: Sequence[Choice], judge: Evaluator, rng: Rng) -> list[Point]:
    """At each choice outside an effect, and at the end."""
    marks = {choice.step: choice.state for choice in choices if not choice.state.tasks}
    marks |= {step: state for step, state, _ in moments[-1:] if not state.tasks or state.ending != Ending.NOT_YET}
    return [Point(step, state.turn, _steadied_chance(state, judge, rng)) for step, state in marks.items()]


def _steadied_chance(state: State, judge: Evaluator, rng: Rng) -> float:
    """Playouts follow one line and swing with its slips, and the value misses tactics. So it is their mean."""
    valued = sum(int(chance_in(judge, _reshuffled(state, rng), 0)) for _ in range(_DEALS)) / _DEALS / CERTAIN
    return round((valued + _chance(state, None, judge, rng, _DEALS)) / 2, 4)


def luck_in(
    replay: Replay,
    moments: Sequence[Moment],
    choices: Sequence[Choice],
    curve: Sequence[Point],
    mistakes: Sequence[Mistake],
    judge: Evaluator,
    rng: Rng,
) -> Iterator[Luck]:
    """Where cards came to light, what the next position is worth beyond what the move could expect."""
    moves = {choice.step: choice.move for choice in choices}
    narrator = narrator_of(replay)
    for before, after in pairwise(curve):
        happened = [event for step in replay.steps[before.step : after.step] for event in step.events]
        by_chance = [narrator.sentence(event) for event in happened if _is_by_chance(event)]
        is_explained = any(before.step < mistake.step < after.step for mistake in mistakes)
        if not by_chance or is_explained or abs(after.win_chance - before.win_chance) < _LEAST_LUCK / 2:
            continue
        earlier, later = moments[before.step].state, moments[after.step].state
        expected = _chance(earlier, moves[before.step], judge, rng, _DEALS_FOR_LUCK, later.turn + _TURNS_AHEAD)
        gain = _chance(later, None, judge, rng, _DEALS_FOR_LUCK) - expected
        if abs(gain) >= _LEAST_LUCK:
            yield Luck(after.step, after.turn, int(gain < 0), round(abs(gain), 4), " ".join(by_chance))


def _is_by_chance(event: events.Event) -> bool:
    if not isinstance(event, events.Moved) or event.origin not in ("deck", "life"):
        return False
    return event.to in ("hand", "nowhere", "characters")


def _chance(state: State, move: Move | None, judge: Evaluator, rng: Rng, deals: int, horizon: int = 0) -> float:
    """Seat 0's, after the move or else after the likeliest."""
    if state.ending != Ending.NOT_YET:
        return chance_in(judge, state, 0) / CERTAIN
    lookahead = Lookahead(judge, state, rng, horizon - state.turn if horizon else _TURNS_AHEAD)
    move = move or judge.likeliest(state)
    own = sum(int(lookahead.play_out(_reshuffled(state, rng), move)) for _ in range(deals)) / deals / CERTAIN
    return round(1 - own if state.decider else own, 4)


def _reshuffled(state: State, rng: Rng) -> State:
    """With the cards that neither player knows in a new order. No effect may be under way."""
    twin = state.clone_with(state.faces.copy())
    twin.seed = rng.next_seed()
    for player in (state.player_0, state.player_1):
        places = [card for card in player.deck + player.life if state.marks[card] in (Area.DECK, Area.LIFE)]
        cards = places.copy()
        rng.shuffle(cards)
        for place, card in zip(places, cards, strict=True):
            twin.faces[place] = state.faces[card]
    return twin
