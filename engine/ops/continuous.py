"""Verbs that start lasting effects (8-1-4-2)."""

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Flag, Moment, Note, Side, Stat
from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.ids import owner_of
from optcg.engine.core.lasting import NEVER, Deadline, InForce
from optcg.engine.core.program import Modifier, Op
from optcg.engine.core.state import State
from optcg.engine.ops.cards import Verb
from optcg.engine.rules.don import is_rested_don
from optcg.engine.rules.layers import add_lasting, modifier_value, stat_of


class Span:
    """A duration, before it is tied to a turn. With Side.ANY the turn is the current one."""

    def __init__(self, moment: i64, side: i64, turns_ahead: i64) -> None:
        self.moment = moment
        self.side = side
        self.turns_ahead = turns_ahead

    def deadline(self, state: State, controller: i64, affected: i64) -> Deadline:
        if self.moment == Moment.NEVER:
            return NEVER
        if self.moment == Moment.REFRESHED:
            return Deadline(self.moment, affected, state.turn)
        seat = state.turn_player if self.side == Side.ANY else controller ^ self.side
        return Deadline(self.moment, seat, state.turn + self.turns_ahead)

    def is_over_already(self, state: State) -> bool:
        return self.moment == Moment.BATTLE_END and state.attacker == NONE


def _start(state: State, scope: Scope, modifier: Modifier, seat: i64, card: i64, value: i64, span: Span) -> None:
    if not span.is_over_already(state):
        effect = InForce(modifier, scope, seat, card, value, span.deadline(state, scope.seat, seat))
        add_lasting(state, effect)
        state.note(Note.MODIFY, seat, card, amount=value, until=span.moment, detail=modifier)


class Apply(Verb):
    def __init__(self, modifiers: list[Modifier], span: Span) -> None:
        super().__init__()
        self.modifiers = modifiers
        self.span = span

    def run(self, state: State, frame: Frame) -> None:
        done: i64 = 0
        if len(frame.picked):
            scope = frame.scope.clone()
            for card in frame.picked:
                if state.on_field(card):
                    for modifier in self.modifiers:
                        value = modifier_value(state, scope, modifier, card)
                        _start(state, scope, modifier, owner_of(card), card, value, self.span)
                    done += 1
                elif is_rested_don(card) and self.modifiers[0].bits == Flag.STAYS_RESTED:
                    self._freeze_don(state, owner_of(card))
                    done += 1
        self.conclude(state, frame, done, frame.picked)

    def _freeze_don(self, state: State, seat: i64) -> None:
        player = state.player(seat)
        if player.don_frozen < player.don_rested:
            player.don_frozen += 1
            state.note(Note.MODIFY, seat, NONE, amount=1, until=self.span.moment, detail=self.modifiers[0])


class SwapBasePower(Verb):
    def __init__(self, base_power: Modifier, span: Span) -> None:
        super().__init__()
        self.base_power = base_power
        self.span = span

    def run(self, state: State, frame: Frame) -> None:
        cards = [card for card in frame.picked if state.on_field(card)]
        if len(cards) == 2:
            scope = frame.scope.clone()
            first = stat_of(state, cards[0], Stat.BASE_POWER)
            second = stat_of(state, cards[1], Stat.BASE_POWER)
            _start(state, scope, self.base_power, owner_of(cards[0]), cards[0], second, self.span)
            _start(state, scope, self.base_power, owner_of(cards[1]), cards[1], first, self.span)
        self.conclude(state, frame, 2 if len(cards) == 2 else 0, frame.picked)


class Impose(Op):
    """Puts a rule on a player."""

    def __init__(self, side: i64, rule: Modifier, span: Span) -> None:
        super().__init__()
        self.side = side
        self.rule = rule
        self.span = span

    def run(self, state: State, frame: Frame) -> None:
        scope = frame.scope.clone()
        value = modifier_value(state, scope, self.rule, NONE)
        _start(state, scope, self.rule, scope.seat ^ self.side, NONE, value, self.span)
        frame.scope.did = True
        frame.advance()
