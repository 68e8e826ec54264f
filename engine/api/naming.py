"""The engine's codes as the words that users and files see."""

from typing import Literal, TypeVar, get_args

from optcg.effects import atoms
from optcg.effects.atoms.words import snake_case
from optcg.engine.core.codes import Area, Ask, Don, Ending, Moment, Step, Why
from optcg.engine.core.state import Unit
from optcg.engine.lowering.words import EVENTS

_Word = TypeVar("_Word")

AreaName = Literal["deck", "hand", "trash", "life", "leader", "characters", "stage", "cost_area", "nowhere"]
StepName = Literal["setup", "refresh", "don", "main", "attack", "block", "counter", "damage", "end_of_battle", "end"]
EndingName = Literal["life", "deck", "effect", "concession", "loop"]
MomentName = Literal["never", "battle_end", "turn_end", "turn_start", "refreshed", "main_start"]
DonPlace = Literal["deck", "active", "rested", "given"]
Reason = Literal[
    "deal", "draw", "play", "event", "counter", "ko", "damage", "trigger", "effect", "make_room", "mulligan"
]
DecisionKind = Literal[
    "go_first",
    "mulligan",
    "main",
    "block",
    "counter",
    "counter_target",
    "trigger",
    "use",
    "pick",
    "number",
    "mode",
    "end",
    "player",
    "order_cards",
    "order_effects",
    "replace",
    "make_room",
    "take_don",
]


def _by_code(codes: type, words: tuple[_Word, ...]) -> dict[int, _Word]:
    return {getattr(codes, str(word).upper()): word for word in words}


def code_of(names: dict[int, _Word], word: _Word) -> int:
    return next(code for code, name in names.items() if name == word)


def kinds_of(kinds: int) -> tuple[atoms.EventKind, ...]:
    """The words for a happening's On bits."""
    return tuple(kind for kind in get_args(atoms.EventKind) if kinds & EVENTS[kind])


def effect_name(atom: atoms.Modifier | atoms.Rule | atoms.Replace) -> str:
    return atom.keyword if isinstance(atom, atoms.GainKeyword) else snake_case(type(atom).__name__)


def spent_abilities(unit: Unit) -> tuple[str, ...]:
    """The ids of the [Once Per Turn] abilities that the card has used this turn."""
    return tuple(ability.atom.id for ability in unit.face.abilities if ability.bit & unit.used)


AREA_NAMES: dict[int, AreaName] = {
    **_by_code(Area, ("deck", "hand", "trash", "life", "leader", "characters", "stage", "nowhere")),
    Area.COST: "cost_area",
}
ENDING_NAMES: dict[int, EndingName] = _by_code(Ending, get_args(EndingName))
MOMENT_NAMES: dict[int, MomentName] = _by_code(Moment, get_args(MomentName))
DON_NAMES: dict[int, DonPlace] = _by_code(Don, get_args(DonPlace))
REASONS: dict[int, Reason] = _by_code(Why, get_args(Reason))
DECISION_KINDS: dict[int, DecisionKind] = _by_code(Ask, get_args(DecisionKind))

# `State.step` is what comes next, so effects that are under way belong to the step before it.
STEP_NAMES: dict[int, StepName] = {
    Step.CHOOSE_ORDER: "setup",
    Step.OPENING_EFFECTS: "setup",
    Step.OPENING_SHUFFLE: "setup",
    Step.MULLIGAN: "setup",
    Step.TURN_START: "end",
    Step.REFRESH: "refresh",
    Step.DON: "don",
    Step.MAIN: "main",
    Step.ATTACK: "attack",
    Step.BLOCK: "block",
    Step.COUNTER_START: "block",
    Step.COUNTER: "counter",
    Step.DAMAGE_START: "counter",
    Step.DAMAGE: "damage",
    Step.BATTLE_END: "damage",
    Step.BATTLE_CLEANUP: "end_of_battle",
    Step.END: "end",
    Step.END_DELAYED: "end",
    Step.END_CLEANUP: "end",
}
