"""Building a state that has a battle or effects under way."""

from collections.abc import Iterable
from typing import assert_never, get_args

from librt.vecs import vec
from mypy_extensions import i64

from optcg.effects import atoms
from optcg.engine.api import under_way as stored
from optcg.engine.api.naming import AREA_NAMES, ENDING_NAMES, code_of
from optcg.engine.api.restore import Restorer, require
from optcg.engine.api.snapshot import Mention, Snapshot
from optcg.engine.core.codes import NONE, Area, Category, Step
from optcg.engine.core.frames import Frame, Journal, Scope, Task, Waiting
from optcg.engine.core.ids import card_of, owner_of
from optcg.engine.core.program import Ability
from optcg.engine.core.state import State
from optcg.engine.lowering import handler_steps
from optcg.engine.lowering.ruleset import Ruleset, face_of, programs_of
from optcg.engine.lowering.words import ENDS, EVENTS, mask
from optcg.engine.rules.auto_effects import Queue
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.endings import end_game
from optcg.engine.rules.layers import refresh
from optcg.engine.rules.moving import Destination, Moving
from optcg.engine.rules.playing import Playing
from optcg.engine.rules.replacement import Replacing


class _AnyQuestion:
    """A file holds only the answers that a handler's function got, so whatever it asks in their place fits."""

    def __eq__(self, other: object) -> bool:
        return True

    __hash__ = object.__hash__


class Resumer(Restorer):
    """An effect that its card no longer has, or that has changed where it stood, ends there and is noted in `lost`."""

    def __init__(self, snapshot: Snapshot, under_way: stored.UnderWay, ruleset: Ruleset) -> None:
        super().__init__(snapshot, ruleset, under_way.checked)
        self.under_way = under_way
        self.lost: list[str] = []

    def state(self) -> State:
        state = self._state = super().state()
        under_way = self.under_way
        require(under_way.next_step in stored.NEXT_STEPS.values(), f"there is no step {under_way.next_step!r}")
        state.step = code_of(stored.NEXT_STEPS, under_way.next_step)
        is_battle = Step.ATTACK <= state.step <= Step.BATTLE_CLEANUP
        require(is_battle == (under_way.battle is not None), "the battle does not fit the step")
        if under_way.battle is not None:
            state.attacker, state.defender = self._refs(under_way.battle)
            self._check_fighter(state.attacker, state.turn_player)
            self._check_fighter(state.defender, state.turn_player ^ 1)
        state.counter_card = self.card(under_way.counter)
        require(under_way.counter is None or state.area(state.counter_card) == Area.HAND, "a Counter is not in hand")
        refresh(state)
        for procedure in under_way.procedures:
            state.push(self._task(procedure))
        state.raised = self._waiting(under_way.waiting)
        if under_way.ending is not None:
            winner = NONE if under_way.winner is None else under_way.winner
            end_game(state, winner, code_of(ENDING_NAMES, under_way.ending))
        return state

    def _check_fighter(self, ref: int, seat: int) -> None:
        unit = self._state.unit_at(ref)
        can_fight = unit is not None and unit.face.category != Category.STAGE and owner_of(ref) == seat
        require(can_fight or not self._state.is_current(ref), "a card in the battle cannot be there")

    def _cards(self, copies: Iterable[int]) -> vec[i64]:
        return vec[i64](map(self.card, copies))

    def _refs(self, mentions: Iterable[Mention]) -> vec[i64]:
        return vec[i64](map(self.ref, mentions))

    def _task(self, task: stored.Procedure) -> Task:
        match task:
            case stored.Resolving():
                return self._frame(task)
            case stored.Ordering():
                return Queue(self._waiting(task.effects))
            case stored.TakingDamage():
                damaging = Damaging(task.seat, task.points, task.banish, self.cause(task.cause))
                damaging.stage = get_args(stored.DamageStage).index(task.stage)
                damaging.checked = NONE if task.checked is None else self.ref(task.checked)
                return damaging
            case stored.PlayingCards():
                playing = Playing(self._cards(task.cards), task.rested, self.cause(task.cause))
                playing.played, playing.is_revealed = self._cards(task.played), task.is_revealed
                return playing
            case stored.OfferingReplacements():
                replacing = Replacing(mask(EVENTS, task.of), self._refs(task.cards), self.cause(task.cause))
                replacing.spent = self._waiting(task.spent)
                return replacing
            case stored.MovingCards():
                require(task.to in ("deck", "hand", "trash", "life"), f"no effect sends cards to {task.to}")
                to = Destination(code_of(AREA_NAMES, task.to), ENDS[task.end], task.is_ko, task.face_up, task.reveal)
                to.keeps_order = task.keeps_order
                moving = Moving(self._cards(task.cards), to, self.cause(task.cause), self._cards(task.in_sight))
                moving.stage = get_args(stored.MoveStage).index(task.stage)
                moving.off_field, moving.arranged = self._refs(task.off_field), self._cards(task.arranged)
                return moving
        assert_never(task)

    def _frame(self, task: stored.Resolving) -> Frame:
        scope = self.scope(task.context)
        ability = self._ability(task.ability, scope)
        frame = Frame(ability, scope, len(ability.program))
        parts = [place for place, op in enumerate(ability.program) if op.action == task.action]
        if task.part is None:
            return frame
        if task.part >= len(parts):
            self._lose(scope)
            return frame
        frame.at, frame.progress, frame.picked = parts[task.part], task.progress, self._cards(task.picked)
        frame.fell_short, frame.is_unpaid = task.fell_short, task.is_unpaid
        frame.choice, frame.repeats = task.choice, task.repeats
        if (answers := task.answers) is not None:
            entries: list[object] = [(_AnyQuestion(), self._answer(answer)) for answer in answers.given]
            frame.journal = Journal(
                entries, answers.settled, list(self._cards(answers.relied_on)), answers.settled_cards
            )
        return frame

    def _waiting(self, effects: Iterable[stored.WaitingEffect]) -> list[Waiting]:
        scoped = ((each, self.scope(each.context)) for each in effects)
        return [Waiting(self._ability(each.ability, scope), scope, each.is_lost_if_moved) for each, scope in scoped]

    def _ability(self, ability: stored.AnyAbility, scope: Scope) -> Ability:
        programs = programs_of(self.ruleset)
        if isinstance(ability, stored.HandlersStep):
            return handler_steps.program_of(ability.step)
        if isinstance(ability, stored.Printed):
            for printed in self.faces[card_of(scope.source)].abilities:
                if printed.atom.id == ability.id:
                    return printed
            self._lose(scope)
            return programs.delayed(())
        for rule in self._state.rules:  # a replacement is known by its identity
            if rule.modifier.ability is not None and rule.modifier.ability.atom == ability.atom:
                return rule.modifier.ability
        match ability.atom.markers:
            case (atoms.Instead(events=(event,)),):
                granted = programs.modifier(atoms.Replace(event, ability.atom.actions, "turn")).ability
                assert granted is not None
                return granted
        return programs.delayed(ability.atom.actions)

    def _lose(self, scope: Scope) -> None:
        self.lost.append(str(self.faces[card_of(scope.source)].card))

    def _answer(self, answer: stored.Answer) -> object:
        match answer:
            case stored.ReadFace():
                return face_of(self.ruleset, answer.number)
            case stored.ReadCards():
                return tuple(self._refs(answer.cards))
            case stored.Recalled():
                return answer.value, tuple(None if card is None else self.ref(card) for card in answer.cards)
            case stored.StepTaken():
                it, source = tuple(self._refs(answer.it)), self.ref(answer.source)
                return handler_steps.Outcome(answer.did, it, answer.affected, answer.answer, source)
        return answer.value
