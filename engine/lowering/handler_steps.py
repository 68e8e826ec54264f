"""The actions and questions for which a handler's function stops, by meaning, and the programs that carry them out."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import msgspec

from optcg.effects import atoms
from optcg.effects.atoms.words import snake_case
from optcg.engine.core.program import Ability, Op
from optcg.engine.lowering.actions import Programs
from optcg.engine.lowering.nouns import Nouns
from optcg.engine.lowering.words import QUESTIONS, SIDES, Question
from optcg.engine.ops import scripted
from optcg.engine.ops.amounts import Fixed
from optcg.engine.ops.cards import Verb
from optcg.engine.ops.picking import Pick
from optcg.engine.ops.sources import ItSource

_PROGRAMS = Programs(Nouns())


class _Step(msgspec.Struct, frozen=True, tag_field="step", tag=snake_case):
    pass


class Doing(_Step, frozen=True):
    """With `offered_to`, as a "you may" that an "if you do" follows."""

    actions: tuple[atoms.Action, ...]
    offered_to: atoms.Player | None = None


class Selecting(_Step, frozen=True):
    target: atoms.Target
    purpose: atoms.Action


class Picking(_Step, frozen=True):
    """Narrows "it" to the cards that the player picks from among them."""

    count: int
    up_to: bool
    chooser: atoms.Player
    searches_deck: bool
    purpose: atoms.Action


class Asking(_Step, frozen=True):
    question: Question
    options: tuple[int, ...]
    player: atoms.Player
    purpose: atoms.Action


Step: TypeAlias = Doing | Selecting | Picking | Asking


class Outcome(NamedTuple):
    """What a step left in the registers."""

    did: bool
    it: tuple[int, ...]
    affected: int
    answer: int
    source: int


@lru_cache(maxsize=4096)
def program_of(step: Step) -> Ability:
    actions: tuple[atoms.Action, ...]
    if not isinstance(step, Doing):
        ops, actions = _choice(step), (step.purpose,)
        for op in ops:
            op.action = step.purpose
    elif step.offered_to is None:
        ops, actions = _PROGRAMS.sequence(step.actions), step.actions
    else:
        actions = (atoms.May(step.actions, step.offered_to),)
        ops = _PROGRAMS.action(actions[0], is_tested=True)
    ability = Ability(atoms.Ability("handler", actions=actions), 0)
    ability.program = [*ops, scripted.HandBack(step)]
    return ability


def step_of(ability: Ability) -> Step | None:
    last = ability.program[-1]
    return last.step if isinstance(last, scripted.HandBack) and isinstance(last.step, Step) else None


def _choice(step: Selecting | Picking | Asking) -> list[Op]:
    if isinstance(step, Selecting):
        return _PROGRAMS.sequence((atoms.Select(step.target),))
    if isinstance(step, Asking):
        return [scripted.Question(SIDES[step.player], QUESTIONS[step.question], list(step.options))]
    pick = Pick(ItSource(True), None, Fixed(step.count), step.up_to)
    pick.chooser = SIDES[step.chooser]
    pick.searches_deck = step.searches_deck
    select = Verb()
    select.binds = True
    return [pick, select]
