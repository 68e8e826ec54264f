"""The atoms' words as the engine's codes."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, get_args

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import Area, Ask, Category, Don, End, Flag, Moment, On, Side, Stat
from optcg.engine.ops.continuous import Span
from optcg.engine.ops.filters import EQUAL, GREATER, LESS


class LoweringError(OptcgError):
    """Atoms that the engine cannot play as they are written."""


def _one_bit_each(literal: Any) -> dict[str, int]:
    return {word: 1 << place for place, word in enumerate(get_args(literal))}


def mask(table: Mapping[str, int], words: Iterable[str]) -> int:
    return sum({table[word] for word in words})


COLORS = _one_bit_each(atoms.Color)
ATTRIBUTES = _one_bit_each(atoms.Attribute)
TIMINGS = _one_bit_each(atoms.TimingName)
EVENTS: dict[str, int] = {kind: getattr(On, kind.upper()) for kind in get_args(atoms.EventKind)}
CATEGORIES: dict[str, int] = {word: getattr(Category, word.upper()) for word in get_args(atoms.Category)}
KEYWORDS: dict[str, int] = {word: getattr(Flag, word.upper()) for word in get_args(atoms.Keyword)}
STATS: dict[str, int] = {word: getattr(Stat, word.upper()) for word in get_args(atoms.Stat)}
SIDES = {"self": Side.SELF, "opponent": Side.OPPONENT, "any": Side.ANY}
ENDS = {"top": End.TOP, "bottom": End.BOTTOM, "either": End.EITHER, "shuffled": End.SHUFFLED}
Question = Literal["use", "number", "mode"]  # what a handler can ask, besides picks
QUESTIONS = {"use": Ask.USE, "number": Ask.NUMBER, "mode": Ask.MODE}
COMPARISONS = {"<": LESS, "<=": LESS | EQUAL, "==": EQUAL, ">=": GREATER | EQUAL, ">": GREATER}
AREAS = {
    "leader": Area.LEADER,
    "characters": Area.CHARACTERS,
    "stage": Area.STAGE,
    "cost_area": Area.COST,
    "hand": Area.HAND,
    "trash": Area.TRASH,
    "deck": Area.DECK,
    "life": Area.LIFE,
    "looked": Area.LOOKED,
}
FIELD_ZONES = frozenset({"leader", "characters", "stage"})
DON_PLACES = {
    "rested": 1 << Don.RESTED,
    "active": 1 << Don.ACTIVE,
    "cost_area": 1 << Don.RESTED | 1 << Don.ACTIVE,
    "given": 1 << Don.GIVEN,
    "field": 1 << Don.RESTED | 1 << Don.ACTIVE | 1 << Don.GIVEN,
}

# "Your opponent's next turn", said during their turn, is that turn (ruling OP01-085#1); "your next turn" never is.
SPANS = {
    None: Span(Moment.NEVER, Side.ANY, 0),
    "battle": Span(Moment.BATTLE_END, Side.ANY, 0),
    "turn": Span(Moment.TURN_END, Side.ANY, 0),
    "start_of_your_next_turn": Span(Moment.TURN_START, Side.SELF, 1),
    "end_of_your_next_turn": Span(Moment.TURN_END, Side.SELF, 1),
    "end_of_opponents_next_turn": Span(Moment.TURN_END, Side.OPPONENT, 0),
    "end_of_opponents_next_end_phase": Span(Moment.TURN_END, Side.OPPONENT, 0),
    "next_refresh": Span(Moment.REFRESHED, Side.ANY, 0),
}
DELAYS = {
    "end_of_battle": SPANS["battle"],
    "end_of_turn": SPANS["turn"],
    "opponents_next_main_phase": Span(Moment.MAIN_START, Side.OPPONENT, 1),
}
