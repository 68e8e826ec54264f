"""What the wording of a phrase depends on, beyond its own atoms."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from optcg.effects.analysis import THIS_IN_HAND, is_several, parts_of, side_of
from optcg.effects.atoms import Cards, Category, Player, Ref, Side, Target, Top
from optcg.effects.render.words import CATEGORIES


@dataclass
class Voice:
    """Follows one ability from left to right, as a reader does."""

    category: Category | None = None
    actor: Player = "self"  # the subject of the clause being written
    offered_to: Player = "self"  # whom the last "may" was put to
    picked_side: Side = "any"  # whose cards a back-reference means
    picked_several: bool = False  # whether a back-reference is plural
    seen: Top | Cards | None = None  # the cards last looked at or revealed
    last_deed: str = "trashed"  # what `Affected` counts: "for every card trashed"

    @property
    def this(self) -> str:
        return f"this {CATEGORIES[self.category]}" if self.category and self.category != "event" else "this card"

    def whose(self, side: Side) -> str:
        if side == "opponent":
            return "their" if self.actor == "opponent" else "your opponent's"
        return "your" if side == "self" else "your or your opponent's"

    def side_of(self, target: Target) -> Side:
        sides = {self._side_meant(part) if isinstance(part, Ref) else side_of(part) for part in parts_of(target)}
        return sides.pop() if len(sides) == 1 else "any"

    def _side_meant(self, ref: Ref) -> Side:
        if ref.to in ("rest", "revealed") and self.seen:
            return self.seen.side
        return self.picked_side if ref.to == "it" else "any"

    def is_plural(self, target: Target) -> bool:
        if isinstance(target, Ref):
            return target.to == "rest" or (target.to == "it" and self.picked_several)
        return is_several(target) and target != THIS_IN_HAND

    @contextmanager
    def acting(self, actor: Player) -> Iterator[None]:
        before, self.actor = self.actor, actor
        try:
            yield
        finally:
            self.actor = before


def who(player: Side) -> str:
    return {"self": "you", "opponent": "your opponent", "any": "either player"}[player]


def own(player: Side) -> str:
    """The possessive for a player who has just been named."""
    return "your" if player == "self" else "their"


def does(player: Side, verb: str) -> str:
    """The player and the verb, in agreement: "you have", "your opponent has"."""
    return f"{who(player)} {verb if player == 'self' else third_person(verb)}"


def third_person(verb: str) -> str:
    irregular = {"have": "has", "do": "does", "are": "is", "K.O.": "K.O.'s"}
    return irregular.get(verb) or (f"{verb}es" if verb.endswith(("sh", "ch")) else f"{verb}s")
