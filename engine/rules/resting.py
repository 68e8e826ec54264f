"""Card states (4-4): resting cards and setting them as active."""

from mypy_extensions import i64

from optcg.engine.core.codes import By, Change, Mod, Note, On
from optcg.engine.core.ids import owner_of
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.auto_effects import announce
from optcg.engine.rules.replacement import is_protected


def can_rest(state: State, unit: Unit, cause: i64 = By.RULE) -> bool:
    return not unit.rested and not is_protected(state, unit.card, Mod.NO_REST, cause)


def can_rest_card(state: State, card: i64, cause: i64) -> bool:
    unit = state.unit(card)
    return unit is not None and can_rest(state, unit, cause)


def rest(state: State, unit: Unit, cause: i64 = By.RULE) -> None:
    unit.rested = True
    state.changed |= Change.REST
    state.note(Note.REST, owner_of(unit.card), unit.card, amount=1)
    announce(state, On.RESTED, owner_of(unit.card), unit.card, cause=cause)


def set_active(state: State, unit: Unit) -> None:
    unit.rested = False
    state.changed |= Change.REST
    state.note(Note.REST, owner_of(unit.card), unit.card, amount=0)
