"""What a check found. The fields are the keys of `optcg handlers check --json`."""

from typing import Literal

import msgspec

from optcg.effects import atoms

FaultKind = Literal["unsupported", "error", "invariant", "not_deterministic"]


class AbilityCount(msgspec.Struct):
    """`resolved` counts activations, and is None for a permanent ability, which has none."""

    id: str
    kind: atoms.AbilityKind
    resolved: int | None


class Fault(msgspec.Struct):
    """`first_game` counts from 0. It is None for a fault that was met only outside the whole games."""

    kind: FaultKind
    message: str
    first_game: int | None = None
    count: int = 1


class CardCheck(msgspec.Struct):
    """`positions` were set up for abilities that the games missed. `copies` is how often a game was cloned, saved
    and determinized in the middle of one of the card's effects."""

    card: str
    games: int = 0
    games_on_field: int = 0
    positions: int = 0
    copies: int = 0
    abilities: list[AbilityCount] = []
    faults: list[Fault] = []

    @property
    def ok(self) -> bool:
        return not self.faults
