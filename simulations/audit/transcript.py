"""A logged game boiled down to what a replay needs: the decks, and each turn's facts and final zones."""

from dataclasses import dataclass, field
from typing import NamedTuple

from optcg.engine.api.naming import AreaName
from optcg.simulations.audit.facts import HINTS, UNORDERED, Fact, Kind
from optcg.simulations.audit.zones import Difference, Pile, Zones


class Divergence(NamedTuple):
    turn: int
    line: int
    difference: Difference


class DeckAccess(NamedTuple):
    """A card leaves a deck by the fact at `place`, or the turn ends. `shuffled` is any new order since the last."""

    place: int
    shuffled: Pile | None


@dataclass
class Turn:
    """The facts in the log's order. The first turn includes the setup.

    A fact's place is its index, and a set of places is a bit mask, which the search can copy and hash for nothing.
    """

    facts: list[Fact] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # by place
    places: dict[Fact, int] = field(default_factory=dict)
    required: int = 0  # all but the hints
    ordered: int = 0  # those whose order counts
    attacks: int = 0
    # Every order that each seat's deck and Life area has during the turn.
    arrangements: dict[tuple[int, AreaName], set[Pile]] = field(default_factory=dict)
    deck_accesses: tuple[list[DeckAccess], list[DeckAccess]] = field(default_factory=lambda: ([], []))
    end: tuple[Zones, Zones] | None = None  # None if the log stops first
    last_line: int = 0

    def add(self, fact: Fact, line: int) -> None:
        bit = 1 << len(self.facts)
        self.facts.append(fact)
        self.lines.append(line)
        self.places[fact] = self.places.get(fact, 0) | bit
        if fact.kind == Kind.ATTACK:
            self.attacks |= bit
        if fact.kind not in HINTS:
            self.required |= bit
        if fact.kind not in (*HINTS, *UNORDERED):
            self.ordered |= bit


class Transcript(NamedTuple):
    leaders: tuple[str, str]
    decks: tuple[Pile, Pile]  # before the first logged shuffle
    first: int
    conceder: int | None
    turns: list[Turn]
    contradiction: Divergence | None  # where the log disagrees with its own moves, and the turns stop
    beaten: int | None  # the seat that loses by damage
    owner: int | None  # the seat of the player who saved the log
