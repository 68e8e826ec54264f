"""A battle and the effects under way, written by meaning.

A real game is saved as its last quiet position and the moves since. A guess has no such past, since that would be the
true game's, so it is saved as it stands.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias, get_args

import msgspec

from optcg.effects import atoms
from optcg.effects.atoms.words import snake_case
from optcg.engine.api.naming import AREA_NAMES, ENDING_NAMES, AreaName, EndingName, kinds_of
from optcg.engine.api.snapshot import (
    Cause,
    Context,
    Copy,
    Count,
    Mention,
    PileCard,
    Seat,
    SnapshotWriter,
    Stored,
    as_seat,
)
from optcg.engine.core.codes import NONE, Step
from optcg.engine.core.frames import Frame, Journal, Task, Waiting
from optcg.engine.core.ids import card_of
from optcg.engine.core.program import Ability, Face
from optcg.engine.lowering import handler_steps
from optcg.engine.lowering.words import ENDS
from optcg.engine.rules.auto_effects import Queue
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.moving import Moving
from optcg.engine.rules.playing import Playing
from optcg.engine.rules.replacement import Replacing
from optcg.engine.seat.sight import checked_cards

Number = Annotated[int, msgspec.Meta(ge=-(2**50), le=2**50)]
DamageStage = Literal["start", "replaced", "first_point", "next_point", "checking", "triggered"]
PileEnd = Literal["top", "bottom", "either", "shuffled"]
MoveStage = Literal["start", "replaced", "arranging"]
NEXT_STEPS = {code: name.lower() for name, code in vars(Step).items() if name.isupper()}


class _Tagged(Stored, frozen=True, tag_field="kind", tag=snake_case):
    pass


class Printed(_Tagged, frozen=True):
    """An ability of the effect's source."""

    id: str


class Made(_Tagged, frozen=True):
    """An ability that another effect has made: a delayed effect, a toll or a replacement."""

    atom: atoms.Ability


class HandlersStep(_Tagged, frozen=True):
    step: handler_steps.Step


AnyAbility: TypeAlias = Printed | Made | HandlersStep


class WaitingEffect(Stored, frozen=True):
    ability: AnyAbility
    context: Context
    is_lost_if_moved: bool


class ReadFace(_Tagged, frozen=True):
    number: str


class ReadCards(_Tagged, frozen=True):
    cards: tuple[Mention, ...]


class ReadValue(_Tagged, frozen=True):
    value: Any


class Recalled(_Tagged, frozen=True):
    value: Any
    cards: tuple[Mention | None, ...]


class StepTaken(_Tagged, frozen=True):
    did: bool
    it: tuple[Mention, ...]
    affected: Number
    answer: Number
    source: Mention


Answer: TypeAlias = ReadFace | ReadCards | ReadValue | Recalled | StepTaken


class Answers(Stored, frozen=True):
    """What the game has told a handler's function so far: see `Journal`."""

    given: tuple[Answer, ...]
    settled: Count
    relied_on: tuple[Copy, ...]
    settled_cards: Count


class Resolving(_Tagged, frozen=True):
    """It stands at that `part` of the `action`. With no action it is being activated, and with no part it is done."""

    ability: AnyAbility
    context: Context
    action: atoms.Action | None
    part: Count | None
    progress: Number = 0
    picked: tuple[Copy, ...] = ()
    fell_short: bool = False
    is_unpaid: bool = False
    choice: Number = 0
    repeats: Number = 0
    answers: Answers | None = None


class Ordering(_Tagged, frozen=True):
    effects: tuple[WaitingEffect, ...]


class TakingDamage(_Tagged, frozen=True):
    seat: Seat
    points: Count
    banish: bool
    cause: Cause
    stage: DamageStage
    checked: Mention | None


class MovingCards(_Tagged, frozen=True):
    cards: tuple[Copy, ...]
    to: AreaName
    end: PileEnd
    cause: Cause
    stage: MoveStage
    is_ko: bool = False
    face_up: bool = False
    reveal: bool = False
    keeps_order: bool = False
    in_sight: tuple[Copy, ...] = ()
    off_field: tuple[Mention, ...] = ()
    arranged: tuple[Copy, ...] = ()


class PlayingCards(_Tagged, frozen=True):
    cards: tuple[Copy, ...]
    rested: bool
    cause: Cause
    played: tuple[Copy, ...]
    is_revealed: bool


class OfferingReplacements(_Tagged, frozen=True):
    of: tuple[atoms.EventKind, ...]
    cards: tuple[Mention, ...]
    cause: Cause
    spent: tuple[WaitingEffect, ...]


Procedure: TypeAlias = Resolving | Ordering | TakingDamage | MovingCards | PlayingCards | OfferingReplacements


class UnderWay(Stored, frozen=True):
    """What a position lacks outside a Main Phase decision. `procedures` run from the outermost in."""

    next_step: str
    procedures: tuple[Procedure, ...] = ()
    waiting: tuple[WaitingEffect, ...] = ()
    checked: tuple[PileCard, ...] = ()
    battle: tuple[Mention, Mention] | None = None
    counter: Copy | None = None
    ending: EndingName | None = None
    winner: Seat | None = None


class UnderWayWriter(SnapshotWriter):
    def under_way(self) -> UnderWay:
        state = self.state
        return UnderWay(
            NEXT_STEPS[state.step],
            tuple(map(self._procedure, state.tasks)),
            self._waiting(state.raised),
            self.pile(checked_cards(state, 0) + checked_cards(state, 1)),
            None if state.attacker == NONE else (self.mention(state.attacker), self.mention(state.defender)),
            None if state.counter_card == NONE else self.copy(state.counter_card),
            ENDING_NAMES.get(state.ending),
            None if state.winner == NONE else as_seat(state.winner),
        )

    def _procedure(self, task: Task) -> Procedure:
        if isinstance(task, Frame):
            return self._resolving(task)
        if isinstance(task, Queue):
            return Ordering(self._waiting(task.waiting))
        if isinstance(task, Damaging):
            stage, checked = get_args(DamageStage)[task.stage], self._mention_or_none(task.checked)
            return TakingDamage(as_seat(task.seat), task.points, task.banish, self.cause(task.cause), stage, checked)
        if isinstance(task, Playing):
            cards, played = self.copies(task.cards), self.copies(task.played)
            return PlayingCards(cards, task.rested, self.cause(task.cause), played, task.is_revealed)
        if isinstance(task, Replacing):
            spent = self._waiting(task.spent)
            return OfferingReplacements(kinds_of(task.kinds), self.mentions(task.refs), self.cause(task.cause), spent)
        assert isinstance(task, Moving)
        return MovingCards(
            cards=self.copies(task.cards),
            to=AREA_NAMES[task.to.area],
            end=next(end for end in get_args(PileEnd) if ENDS[end] == task.end),
            cause=self.cause(task.cause),
            stage=get_args(MoveStage)[task.stage],
            is_ko=task.to.is_ko,
            face_up=task.to.face_up,
            reveal=task.to.reveal,
            keeps_order=task.to.keeps_order,
            in_sight=self.copies(task.in_sight),
            off_field=self.mentions(task.off_field),
            arranged=self.copies(task.arranged),
        )

    def _resolving(self, frame: Frame) -> Resolving:
        program = frame.ability.program
        is_done = frame.at >= len(program)
        action = None if is_done else frame.op().action
        return Resolving(
            self._ability(frame.ability, frame.scope.source),
            self.context(frame.scope),
            action,
            None if is_done else sum(op.action == action for op in program[: frame.at]),
            frame.progress,
            self.copies(frame.picked),
            frame.fell_short,
            frame.is_unpaid,
            frame.choice,
            frame.repeats,
            None if frame.journal is None else self._answers(frame.journal),
        )

    def _waiting(self, effects: Iterable[Waiting]) -> tuple[WaitingEffect, ...]:
        return tuple(
            WaitingEffect(self._ability(each.ability, each.scope.source), self.context(each.scope), each.anchored)
            for each in effects
        )

    def _ability(self, ability: Ability, source: int) -> AnyAbility:
        if ability in self.state.faces[card_of(source)].abilities:
            return Printed(ability.atom.id)
        step = handler_steps.step_of(ability)
        return Made(ability.atom) if step is None else HandlersStep(step)

    def _answers(self, journal: Journal) -> Answers:
        given = tuple(self._answer(entry[1]) for entry in journal.entries if isinstance(entry, tuple))
        return Answers(given, journal.settled, self.copies(journal.relied_on), journal.settled_cards)

    def _answer(self, value: object) -> Answer:
        match value:
            case Face():
                return ReadFace(value.number)
            case handler_steps.Outcome():
                it, source = self.mentions(value.it), self.mention(value.source)
                return StepTaken(value.did, it, value.affected, value.answer, source)
            case tuple((remembered, tuple() as refs)):
                return Recalled(remembered, tuple(map(self._mention_or_none, refs)))
            case tuple():
                return ReadCards(self.mentions(value))
        return ReadValue(value)

    def _mention_or_none(self, ref: int | None) -> Mention | None:
        return None if ref is None or ref == NONE else self.mention(ref)
