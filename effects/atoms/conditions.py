"""Conditions: what follows an "if"."""

from __future__ import annotations

from typing import TypeAlias

from optcg.effects.atoms.events import Event
from optcg.effects.atoms.nouns import Amount, Cards, Filter, Ref, This
from optcg.effects.atoms.words import Atom, Comparison, Player


class Compare(Atom, frozen=True):
    """ "You have a ..." is `Compare(Count(...), ">=", 1)`."""

    left: Amount
    comparison: Comparison
    right: Amount


class Matches(Atom, frozen=True):
    """There is such a card, and every such card meets the filters: "your Leader is", "you only have"."""

    cards: This | Ref | Cards
    filters: tuple[Filter, ...]


class IsTurn(Atom, frozen=True):
    player: Player


class Did(Atom, frozen=True):
    """ "If you do": the last action or `May` was carried out in full, and on at least one card."""


class Happened(Atom, frozen=True):
    """The event has occurred during this turn."""

    event: Event


class And(Atom, frozen=True):
    conditions: tuple[Condition, ...]


class Or(Atom, frozen=True):
    conditions: tuple[Condition, ...]


class Not(Atom, frozen=True):
    condition: Condition


class ScriptCondition(Atom, frozen=True):
    """A condition that a handler's Python function decides."""

    name: str
    summary: str = ""


Condition: TypeAlias = Compare | Matches | IsTurn | Did | Happened | And | Or | Not | ScriptCondition
