"""The agent of training's games, which explores and takes notes."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Ask
from optcg.engine.core.state import State
from optcg.simulations.agents.heuristic.agent import HeuristicAgent
from optcg.simulations.agents.learned.network import ONE, Network
from optcg.simulations.agents.learned.policy import LearnedAgent, best_place
from optcg.simulations.agents.moves import Move
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.outlook import Outlook
from optcg.simulations.features.sparse.position import position_rows, secret_rows
from optcg.simulations.features.sparse.rows import Rows
from optcg.simulations.training.experience import Choice, Experience
from optcg.simulations.training.trials import Trials
from optcg.simulations.training.whims import Whims

_RANDOM_RANGE: Final = 4294967296.0
# Half of all choices are this sure, and they have next to no gradient. A few are kept, for the value's sake.
_SURE: Final = 0.97
_SURE_ONES_KEPT: Final = 0.1


@final
class Explorer(LearnedAgent):
    """It picks each move as often as the network's scores say, but for the share of games in which it has `whims`.

    A teacher's choices are noted, and never followed.
    """

    def __init__(
        self, network: Network, experience: Experience, trials: float = 0.0, whims: float = 0.0, is_taught: bool = False
    ) -> None:
        super().__init__(network)
        self._experience: Final = experience
        self._trials: Final = Trials(network, trials)
        self._teacher: Final = HeuristicAgent() if is_taught else None
        self._whims_share: Final = whims
        self._whims: Whims | None = None

        # Of the decision at hand.
        self._outlook: Outlook | None = None
        self._position = Rows(f.POSITION)
        self._choices: list[Choice] = []
        self._option: i64 = NONE
        self._teachers_move = Move(NONE)
        self._is_worth_noting = False

    def begin(self, seat: i64, seed: i64) -> None:
        super().begin(seat, seed)
        self._whims = Whims(self.rng) if self._luck() < self._whims_share else None

    def decide(self, state: State) -> Move:
        self._choices = []
        self._is_worth_noting = self._teacher is not None or self._luck() < _SURE_ONES_KEPT
        move = super().decide(state)
        if self._choices and self._is_worth_noting and self._outlook is not None:
            self._experience.add_position(state.decider, self._position, secret_rows(self._outlook))
            for choice in self._choices:
                self._experience.add_choice(choice)
        return move

    def read(self, outlook: Outlook) -> bytes:
        state, teacher = outlook.state, self._teacher
        if teacher is not None:
            self._teachers_move = teacher.decide(state) if state.asking == Ask.MAIN else Move(teacher.answer(state))
        self._outlook, self._position = outlook, position_rows(outlook)
        return self.network.read(self._position)

    def pick(self, reading: bytes, rows: Rows, choices: vec[i64], are_gifts: bool) -> i64:
        assert self._outlook is not None
        state, whims = self._outlook.state, self._whims
        scores = self.network.scores(reading, rows)
        chances = _chances_of(scores)
        explored = chances if whims is None or are_gifts else _normalised(whims.odds_of(state, choices, chances))
        place = self._sample(explored)
        choice = Choice(
            rows, scores, place, 1.0 if chances[place] >= explored[place] else chances[place] / explored[place]
        )
        self._trials.try_others(state, reading, choice, choices, self._option if are_gifts else i64(NONE), self._luck())
        if self._teacher is not None:
            choice.taught = self._taught_place(choices, are_gifts)
        self._choices.append(choice)
        if chances[place] < _SURE or choice.gains:
            self._is_worth_noting = True
        self._experience.count(chances)
        self._option = choices[place]
        return self._option

    def _taught_place(self, choices: vec[i64], are_gifts: bool) -> i64:
        move = self._teachers_move
        if are_gifts and self._option != move.option:
            return NONE
        taught = move.gifts if are_gifts else move.option
        return list(choices).index(taught) if taught in choices else NONE

    def _luck(self) -> float:
        """Between 0 and 1, and neither."""
        return (float(self.rng.next()) + 0.5) / _RANDOM_RANGE

    def _sample(self, chances: vec[float]) -> i64:
        left = self._luck()
        for place in range(len(chances) - 1):
            left -= chances[place]
            if left < 0:
                return place
        return len(chances) - 1


def _chances_of(scores: list[i64]) -> vec[float]:
    highest = scores[best_place(scores)]
    return _normalised(vec[float]([math.exp(float(score - highest) / ONE) for score in scores]))


def _normalised(odds: vec[float]) -> vec[float]:
    """It uses up the vec that it is given."""
    total = 0.0
    for each in odds:
        total += each
    for place in range(len(odds)):
        odds[place] /= total
    return odds
