"""What a review finds. A `step` counts the moves made before, as in `replay --step`. Chances are from 0 to 1."""

from typing import Any, Literal

import msgspec

from optcg.simulations.replays.replay import Replay

Kind = Literal[
    "missed lethal",
    "missed defence",
    "ended the turn early",
    "DON!! on an attack",
    "choice of attack",
    "choice of play",
    "needless Counter",
    "no Counter",
    "choice of Counter",
    "block",
    "use of an effect",
    "mulligan",
]


class Point(msgspec.Struct, frozen=True):
    """Seat 0's chance, with both hands known, and the order of the decks and the Life cards not."""

    step: int
    turn: int
    win_chance: float


class Mistake(msgspec.Struct, frozen=True):
    """By what the seat knew, `better` wins more often by `loss`, give or take `margin`. `line` is what follows it."""

    step: int
    turn: int
    seat: int
    kind: Kind
    played: str
    better: str
    loss: float
    margin: float
    line: tuple[str, ...]


class Luck(msgspec.Struct, frozen=True):
    """Cards that came off a deck or out of Life, and raised the seat's chance by `gain`. `step` is just after."""

    step: int
    turn: int
    seat: int
    gain: float
    what: str


class Review(msgspec.Struct, frozen=True, kw_only=True):
    """`decisions` counts those of the `seats` that were judged. `mistakes` and `luck` start with the largest.

    `game` counts from 1 within the file. `stopped` says why the review ends before the game does.
    """

    file: str
    game: int
    players: tuple[str, str]
    seats: tuple[int, ...]
    winner: int | None
    stopped: str | None
    decisions: int
    curve: tuple[Point, ...]
    mistakes: tuple[Mistake, ...]
    luck: tuple[Luck, ...]
    replay: Replay

    def as_json(self) -> dict[str, Any]:
        """What `review --json` prints, which is all but the replay."""
        return {name: msgspec.to_builtins(getattr(self, name)) for name in self.__struct_fields__ if name != "replay"}

    def __repr__(self) -> str:
        return f"<Review of {' against '.join(self.players)}: {len(self.mistakes)} mistakes>"


class Habit(msgspec.Struct, frozen=True):
    """One kind of mistake, over all the games. `worst` was made in `worst_file`."""

    kind: Kind
    times: int
    games: int
    loss_a_game: float
    worst: Mistake
    worst_file: str


class Reviews(msgspec.Struct, frozen=True):
    """`habits` starts with the costliest. `skipped` says why each game that is missing could not be reviewed."""

    reviews: tuple[Review, ...]
    habits: tuple[Habit, ...]
    skipped: tuple[str, ...]
