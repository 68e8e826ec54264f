"""What the network saw and chose in training's games, in the arrays that the gradient is worked out from."""

import math
from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64

from optcg.engine.core.codes import NONE, Ending
from optcg.engine.core.state import State
from optcg.simulations.agents.learned.network import ONE
from optcg.simulations.agents.learned.policy import best_place
from optcg.simulations.features.sparse.rows import END, Rows

NOT_TRIED: Final = -1_000_000  # as a gain
_NEGLIGIBLE: Final[i64] = 6 * ONE  # a move whose score is this far below the best adds nothing to the gradient


@final
class Choice:
    """One pick among moves, each of which has a list of `rows` and a score."""

    def __init__(self, rows: Rows, scores: list[i64], chosen: i64, typicality: float) -> None:
        self.rows: Final = rows
        self.scores: Final = scores
        self.chosen: Final = chosen
        self.typicality: Final = typicality  # the policy's chance of it over the explorer's, and at most 1
        self.taught: i64 = NONE  # what the teacher would have chosen
        self.gains: Final[dict[int, int]] = {}  # of the moves that had a trial


@final
class Experience:
    """Positions, and the one or two choices made in each. END closes each list of rows."""

    def __init__(self) -> None:
        self.choices: i64 = 0
        self.entropy = 0.0

        # By position.
        self.position_rows = vec[i32]()
        self.secret_rows = vec[i32]()
        self.players = vec[i32]()  # twice the game's number, and the seat

        # By choice. A move is named by its place among those of all the choices.
        self.positions = vec[i32]()
        self.move_counts = vec[i32]()
        self.chosen = vec[i32]()
        self.taught = vec[i32]()  # only of those that had a teacher
        self.typicalities: Final[list[float]] = []

        # By move.
        self.move_rows = vec[i32]()
        self.gains = vec[i32]()  # over the likeliest move, in the chance of winning, out of CERTAIN

        self.results: Final[list[float]] = []  # by player: 1 for a win, and a half for a draw

    def count(self, chances: vec[float]) -> None:
        """Any choice, whether or not it is kept."""
        self.choices += 1
        for chance in chances:
            if chance > 0.0:
                self.entropy -= chance * math.log(chance)

    def add_position(self, seat: i64, position: Rows, secrets: Rows) -> None:
        self.position_rows = append(extend(self.position_rows, position.numbers), END)
        self.secret_rows = append(extend(self.secret_rows, secrets.numbers), END)
        self.players = append(self.players, len(self.results) + i32(seat))

    def add_choice(self, choice: Choice) -> None:
        """One made in the last position."""
        scores, numbers = choice.scores, choice.rows.numbers
        lowest = scores[best_place(scores)] - _NEGLIGIBLE
        first: i64 = len(self.gains)
        start: i64 = 0
        for place in range(len(scores)):
            stop = start + 1
            while numbers[stop - 1] != END:
                stop += 1
            if place == choice.chosen:
                self.chosen = append(self.chosen, i32(len(self.gains)))
            if place == choice.taught:
                self.taught = append(self.taught, i32(len(self.gains)))
            if scores[place] > lowest or place == choice.chosen or place == choice.taught or place in choice.gains:
                self.move_rows = extend(self.move_rows, numbers[start:stop])
                self.gains = append(self.gains, i32(choice.gains.get(place, NOT_TRIED)))
            start = stop
        self.positions = append(self.positions, i32(len(self.players) - 1))
        self.move_counts = append(self.move_counts, i32(len(self.gains) - first))
        self.typicalities.append(choice.typicality)

    def end_game(self, state: State) -> None:
        is_drawn = state.ending == Ending.NOT_YET or state.winner == NONE
        for seat in range(2):
            self.results.append(0.5 if is_drawn else 1.0 if state.winner == seat else 0.0)
