"""Playing games while exploring, and keeping what the network saw and chose."""

import math
from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64

from optcg.engine.core.codes import NONE, Ask, Ending
from optcg.engine.core.state import State
from optcg.simulations.agents.heuristic.agent import HeuristicAgent
from optcg.simulations.agents.learned.network import ONE, Network
from optcg.simulations.agents.learned.policy import LearnedAgent, best_place
from optcg.simulations.features.sparse.position import position_rows, secret_rows
from optcg.simulations.features.sparse.rows import END, Rows
from optcg.simulations.training.trials import Trials

_RANDOM_RANGE: Final = 4294967296.0


@final
class Experience:
    """Positions, and the one or two choices made in each. END closes each list of rows."""

    def __init__(self, trials: Trials) -> None:
        self.trials: Final = trials
        self.moves: i64 = 0

        # By position.
        self.position_rows = vec[i32]()
        self.secret_rows = vec[i32]()
        self.players = vec[i32]()  # twice the game's number, and the seat

        # By choice.
        self.move_rows = vec[i32]()
        self.positions = vec[i32]()
        self.move_counts = vec[i32]()
        self.chosen = vec[i32]()
        self.taught = vec[i32]()  # what the teacher would have chosen, or NONE

        self.results: Final[list[float]] = []  # by player: 1 for a win, and a half for a draw

    def end_game(self, state: State) -> None:
        is_drawn = state.ending == Ending.NOT_YET or state.winner == NONE
        for seat in range(2):
            self.results.append(0.5 if is_drawn else 1.0 if state.winner == seat else 0.0)


@final
class Explorer(LearnedAgent):
    """It picks each move as often as the network's scores say. A teacher's choices are noted, and never followed."""

    def __init__(self, network: Network, experience: Experience, has_teacher: bool) -> None:
        super().__init__(network)
        self.experience: Final = experience
        self.teacher: Final = HeuristicAgent() if has_teacher else None
        self._state: State | None = None
        self._option: i64 = NONE  # the last one picked
        self._taught: i64 = NONE - 1
        self._taught_gifts: i64 = NONE

    def read(self, state: State) -> bytes:
        notes = self.experience
        self._state = state
        position = position_rows(self.cards, state)
        notes.position_rows = append(extend(notes.position_rows, position.numbers), END)
        notes.secret_rows = append(extend(notes.secret_rows, secret_rows(self.cards, state).numbers), END)
        notes.players = append(notes.players, len(notes.results) + i32(state.decider))
        teacher = self.teacher
        if teacher is not None and state.asking == Ask.MAIN:
            move = teacher.decide(state)
            self._taught, self._taught_gifts = move.option, move.gifts
        elif teacher is not None:
            self._taught = teacher.answer(state)
        return self.network.read(position)

    def pick(self, reading: bytes, rows: Rows, choices: vec[i64], are_gifts: bool) -> i64:
        notes = self.experience
        scores = self.network.scores(reading, rows)
        place = self._sample(scores)
        self._try_others(reading, scores, choices, self._option if are_gifts else i64(NONE))
        self._option = choices[place]
        notes.moves += len(choices)
        taught = self._taught_gifts if are_gifts else self._taught
        if choices[place] != self._taught:
            self._taught_gifts = NONE
        notes.move_rows = extend(notes.move_rows, rows.numbers)
        notes.positions = append(notes.positions, i32(len(notes.players) - 1))
        notes.move_counts = append(notes.move_counts, i32(len(choices)))
        notes.chosen = append(notes.chosen, i32(place))
        notes.taught = append(notes.taught, i32(list(choices).index(taught) if taught in choices else NONE))
        return choices[place]

    def _try_others(self, reading: bytes, scores: list[i64], choices: vec[i64], attack: i64) -> None:
        state, trials, first = self._state, self.experience.trials, self.experience.moves
        assert state is not None
        places = trials.places_to_try(state, reading, scores, self._luck())
        if places:
            best = best_place(scores)
            usual = trials.chance_after(state, reading, choices[best], attack)
            for place in places:
                gain = trials.chance_after(state, reading, choices[place], attack) - usual
                trials.record(first + place, first + best, gain)

    def _luck(self) -> float:
        """Between 0 and 1, and neither."""
        return (float(self.rng.next()) + 0.5) / _RANDOM_RANGE

    def _sample(self, scores: list[i64]) -> i64:
        highest = scores[best_place(scores)]
        odds = vec[float]([math.exp(float(score - highest) / ONE) for score in scores])
        total = 0.0
        for each in odds:
            total += each
        left = total * self._luck()
        for place in range(len(odds) - 1):
            left -= odds[place]
            if left < 0:
                return place
        return len(odds) - 1
