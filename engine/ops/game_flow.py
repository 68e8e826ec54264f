"""Verbs that change the course of the game: damage, attack targets, other cards' effects, extra turns and wins."""

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Area, Category, Change, Ending, Note, Stat
from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.ids import owner_of
from optcg.engine.core.program import Op
from optcg.engine.core.state import State
from optcg.engine.ops.cards import Verb
from optcg.engine.rules.abilities import OFFER, is_timing_negated, start
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.endings import end_game
from optcg.engine.rules.layers import stat_of
from optcg.engine.rules.playing import use_event


class Damage(Op):
    def __init__(self, side: i64, points: i64) -> None:
        super().__init__()
        self.side = side
        self.points = points

    def run(self, state: State, frame: Frame) -> None:
        frame.scope.did = True
        frame.advance()
        state.push(Damaging(frame.scope.seat ^ self.side, self.points, False, frame.scope.cause()))


class Redirect(Verb):
    def run(self, state: State, frame: Frame) -> None:
        done: i64 = 0
        for card in frame.picked:
            can_battle = state.on_field(card) and state.faces[card].category != Category.STAGE
            if can_battle and state.attacker != NONE and owner_of(card) != state.turn_player:
                state.defender = state.ref(card)
                state.changed |= Change.HISTORY
                state.note(Note.REDIRECT, owner_of(card), card)
                done = 1
        self.conclude(state, frame, done, frame.picked)


class RunAbility(Verb):
    """Resolves the picked cards' abilities of one timing. They start in reverse, since the last task runs first."""

    def __init__(self, timing: i64) -> None:
        super().__init__()
        self.timing = timing

    def run(self, state: State, frame: Frame) -> None:
        cards = frame.picked
        seat = frame.scope.seat
        self.conclude(state, frame, len(cards), cards)
        if is_timing_negated(state, seat, self.timing):
            return
        for card in reversed(list(cards)):
            don = stat_of(state, card, Stat.GIVEN_DON)
            for ability in state.faces[card].abilities[::-1]:
                is_running = any(isinstance(task, Frame) and task.ability is ability for task in state.tasks)
                if ability.timings & self.timing and ability.don <= don and not is_running:
                    scope = Scope(seat, state.ref(card))
                    scope.origin = frame.scope.origin
                    start(state, ability, scope, OFFER)


class ActivateEvent(Verb):
    def run(self, state: State, frame: Frame) -> None:
        cards = frame.picked
        self.conclude(state, frame, len(cards), cards)
        for card in reversed(list(cards)):
            ability = state.faces[card].main_event
            if ability is not None and state.area(card) == Area.HAND:
                use_event(state, card, ability)


class ExtraTurn(Op):
    def run(self, state: State, frame: Frame) -> None:
        if frame.scope.seat == state.turn_player:  # on the opponent's turn, the next turn is this player's anyway
            state.extra_turns += 1
        frame.advance()


class Win(Op):
    def __init__(self, side: i64) -> None:
        super().__init__()
        self.side = side

    def run(self, state: State, frame: Frame) -> None:
        end_game(state, frame.scope.seat ^ self.side, Ending.EFFECT)  # 1-2-5
