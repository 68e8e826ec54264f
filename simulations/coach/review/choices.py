"""A game as the choices that its players made. An attack and the DON!! given for it are one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from optcg.engine.api.decisions import meaning
from optcg.engine.api.game import Answered, state_of
from optcg.engine.core.codes import FIRST_CARD, Area, Ask, Main
from optcg.engine.core.ids import is_attack
from optcg.engine.core.program import Face
from optcg.engine.core.rng import Rng
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import Ruleset
from optcg.engine.rules.zones import survey_table
from optcg.engine.seat.guessing import Guess, shipped_kinds
from optcg.simulations.agents.moves import Move
from optcg.simulations.audit.zones import UNSEEN
from optcg.simulations.replays.replay import Divergence, Replay, rerun


class Moment(NamedTuple):
    """The position after `step` moves, and the option that was then chosen, if one was."""

    step: int
    state: State
    option: int | None


class Choice(NamedTuple):
    """`sequel` has the seat's later moments in that turn."""

    step: int
    state: State
    move: Move
    sequel: Sequence[Moment]


def moments_of(replay: Replay, ruleset: Ruleset) -> tuple[list[Moment], Divergence | None]:
    """As far as today's cards play the game as it was recorded."""
    moments: list[Moment] = []
    moves = [*(step.move for step in replay.steps), None]
    for step, ((game, divergence), move) in enumerate(zip(rerun(replay, ruleset), moves, strict=False)):
        if divergence is not None or (move is None and game.decision is None and game.outcome is None):
            return moments, divergence
        state = state_of(game)
        option = None
        if isinstance(move, Answered) and game.decision is not None:
            codes = dict(zip(map(meaning, game.decision.options), state.options, strict=True))
            option = codes.get(meaning(move.option))
        moments.append(Moment(step, _for_playing_on(state, ruleset), option))
    return moments, None


def _for_playing_on(state: State, ruleset: Ruleset) -> State:
    """With shuffles of its own, and with the likeliest cards in the place of those that a log never names."""
    twin = state.clone_with(state.faces.copy())
    twin.shuffler = None
    for seat in (0, 1):
        cards = [card for card in range(FIRST_CARD + seat, len(twin.faces), 2) if twin.area(card) != Area.COST]
        if unseen := [card for card in cards if twin.faces[card].number == UNSEEN]:
            seen: list[Face] = [twin.faces[card] for card in cards if card not in unseen]
            guess = Guess(ruleset, shipped_kinds(ruleset, twin.player(seat).field[0].face), seen, len(unseen))
            for card, face in zip(unseen, guess.draw(Rng(0, seat)), strict=True):
                twin.faces[card] = face
            survey_table(twin)
    return twin


def choices_in(moments: Sequence[Moment]) -> Iterator[Choice]:
    place = 0
    while place < len(moments):
        step, state, option = moments[place]
        after = place + 1
        if option is not None:
            move = Move(option)
            while _is_gift(state, move.option) and after < len(moments) and _goes_on(move, moments[after]):
                move = Move(moments[after].option or 0, move.gifts + 1)
                after += 1
            later = (each for each in moments[after:] if each.state.turn == state.turn)
            yield Choice(step, state, move, [each for each in later if each.state.decider == state.decider])
        place = after


def _is_gift(state: State, option: int) -> bool:
    return state.asking == Ask.MAIN and Main.GIVE <= option < Main.ATTACK


def _goes_on(gift: Move, moment: Moment) -> bool:
    """With one more DON!! for the same card, or with its attack."""
    option = moment.option
    if option is None or moment.state.asking != Ask.MAIN or not (_is_gift(moment.state, option) or is_attack(option)):
        return False
    return Move(option).gift_option() == gift.option
