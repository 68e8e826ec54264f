"""Auto effects: noticing their timing (8-1-3-1), and resolving those that wait in the rules' order (8-6)."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Ask, By, On
from optcg.engine.core.frames import Task, Waiting
from optcg.engine.core.ids import NO_CARDS, card_of, grown, only, owner_of
from optcg.engine.core.lasting import Happening
from optcg.engine.core.program import Ability
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.abilities import OFFER, is_live, is_timing_negated, start
from optcg.engine.rules.patterns import matches

_NONE_RAISED: Final[list[Waiting]] = []


def announce(
    state: State, kinds: i64, seat: i64, subject: i64 = NONE, other: i64 = NONE, cause: i64 = By.RULE, count: i64 = 1
) -> None:
    """Raise the auto effects that wait for this. A card that leaves the field is announced while it is still there."""
    noticed = state.watches | state.remembers
    if subject != NONE:
        noticed |= state.faces[subject].reacts
    if kinds & noticed:
        _notify(state, Happening(kinds, seat, subject, other, cause, count))


def _notify(state: State, happening: Happening) -> None:
    if happening.kinds & state.remembers:
        state.remember(happening)
    if happening.kinds & state.watches:
        _notify_field(state, state.player_0.field, happening)
        _notify_field(state, state.player_1.field, happening)
    elif happening.subject != NONE and happening.kinds & state.faces[happening.subject].reacts:
        _notify_field(state, state.player(owner_of(happening.subject)).field, happening)


def _notify_field(state: State, field: list[Unit], happening: Happening) -> None:
    for unit in field:
        listens = unit.face.watches
        if unit.card == happening.subject:
            listens |= unit.face.reacts
        if listens & happening.kinds:
            for ability in unit.face.autos:
                if ability.awaits & happening.kinds:
                    _raise_if_due(state, unit, ability, happening)


def _raise_if_due(state: State, unit: Unit, ability: Ability, happening: Happening) -> None:
    if not is_live(state, unit, ability):
        return
    scope = state.scope_of(unit.card)
    for pattern in ability.patterns:
        if matches(state, scope, pattern, happening) and not is_timing_negated(state, scope.seat, pattern.timing):
            subject = happening.subject
            if subject != NONE:
                ref = state.ref_after_moving(subject) if happening.kinds & On.REMOVED else state.ref(subject)
                scope.it = only(ref)
                if subject == unit.card:
                    scope.source = ref  # 10-2-17-1: activated on the field, resolved in the trash
            scope.affected = happening.count
            entry = Waiting(ability, scope, True)
            state.raised = [*state.raised, entry] if state.raised else [entry]
            return


def raise_delayed(state: State, moment: i64) -> None:
    if state.delayed:
        state.raised = state.raised + [entry.waiting for entry in state.delayed if entry.due.is_due(state, moment)]
        state.delayed = [entry for entry in state.delayed if not entry.due.is_due(state, moment)]


def resolve_raised(state: State) -> None:
    raised = state.raised
    state.raised = _NONE_RAISED
    if len(raised) > 1:
        state.push(Queue(raised))
    elif _still_waits(state, raised[0]):
        _start_waiting(state, raised[0])


def _start_waiting(state: State, entry: Waiting) -> None:
    state.chain += 1
    start(state, entry.ability, entry.scope.clone(), OFFER)


class Queue(Task):
    """Effects that were raised together. The turn player's go first; any that they raise wait for the next queue."""

    def __init__(self, waiting: list[Waiting]) -> None:
        self.waiting = waiting  # shared

    def clone(self) -> Task:
        return Queue(self.waiting)

    def run(self, state: State) -> None:
        self.waiting = [entry for entry in self.waiting if _still_waits(state, entry)]
        if not self.waiting:
            state.pop()
            return
        seat = state.turn_player
        options = self._choices(seat)
        if not len(options):
            seat ^= 1
            options = self._choices(seat)
        state.ask(seat, Ask.ORDER_EFFECTS, options)

    def _choices(self, seat: i64) -> vec[i64]:
        options = NO_CARDS
        for index, entry in enumerate(self.waiting):
            if entry.scope.seat == seat and not any(_alike(entry, self.waiting[other]) for other in options):
                options = grown(options, index)
        return options

    def answer(self, state: State, option: i64) -> None:
        entry = self.waiting[option]
        self.waiting = self.waiting[:option] + self.waiting[option + 1 :]
        if not self.waiting:
            state.pop()
        _start_waiting(state, entry)


def has_waiting_effect(state: State, ref: i64) -> bool:
    waiting = state.raised
    for task in state.tasks:
        if isinstance(task, Queue):
            waiting = waiting + task.waiting
    return any(entry.scope.source == ref for entry in waiting)


def _still_waits(state: State, entry: Waiting) -> bool:
    if not entry.anchored:
        return True
    if not state.is_current(entry.scope.source):
        return False
    unit = state.unit(card_of(entry.scope.source))
    return unit is None or is_live(state, unit, entry.ability)


def _alike(entry: Waiting, other: Waiting) -> bool:
    if entry.ability is not other.ability or entry.scope.source != other.scope.source:
        return False
    return not entry.ability.reads_subject or (
        entry.scope.it == other.scope.it and entry.scope.affected == other.scope.affected
    )
