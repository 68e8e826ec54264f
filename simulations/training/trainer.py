"""The steps of training: lessons go out to the workers, and their gradients move the weights."""

import math
import random
from typing import NamedTuple

from optcg.simulations.agents.learned.model import Model
from optcg.simulations.runs.pairing import derived_seed
from optcg.simulations.runs.worker_context import WorkerContext
from optcg.simulations.runs.workers import Workers
from optcg.simulations.training.curriculum import Curriculum
from optcg.simulations.training.lessons import GAMES_A_PAIR, Lesson
from optcg.simulations.training.objective import Emphasis, Totals
from optcg.simulations.training.parameters import Parameters

_WARM_UP = 20  # steps, in which the optimisers learn the gradients' sizes
_AVERAGED_SHARE = 0.1  # of the plan
_MOST_AVERAGED_STEPS = 300
_FEWEST_PAIRS = 4  # for each worker: with fewer, a lesson's journey costs more than its games
_LAST_TEACHING = 0.003  # the teacher's weight falls from 1 by a constant factor, so it lingers as a mild prior
_STEERING = 0.02
_ENTROPY_WEIGHTS = (0.0005, 0.05)


class Plan(NamedTuple):
    """Each pair of values is the first and the last. Entropy is in nats a choice."""

    games: int
    seed: int = 0
    games_a_step: int = 64
    rates: tuple[float, float] = (3e-4, 5e-5)
    entropies: tuple[float, float] = (0.45, 0.35)
    taught_games: int = 0  # over which `heuristic` fades out as a teacher, for a network that knows nothing
    trials: float = 0.0  # their share, once the teacher is gone
    whims: float = 0.0  # the share of a seat's games, likewise


class Trainer:
    """It has played `done` of the plan's games. With a `rival`, that model plays each pair's second deck."""

    def __init__(
        self, model: Model, curriculum: Curriculum, plan: Plan, done: int = 0, rival: Model | None = None
    ) -> None:
        self.done = done
        self.entropy_weight = 0.0023 if plan.trials and not plan.taught_games else 0.006  # near where it settles
        self._curriculum = curriculum
        self._plan = plan
        self._rival = rival
        self._parameters = Parameters(model)
        self._earlier_games = model.games - done
        self._steps = 0

    def model(self) -> Model:
        return self._parameters.averaged_model(self._earlier_games + self.done)

    def step(self, workers: Workers[WorkerContext]) -> Totals:
        plan = self._plan
        rng = random.Random(derived_seed(plan.seed, "training", self.done))
        wanted = max(plan.games_a_step // GAMES_A_PAIR, _FEWEST_PAIRS * workers.count())
        count = min(wanted, math.ceil((plan.games - self.done) / GAMES_A_PAIR))
        pairs = [(self._curriculum.draw(rng), rng.getrandbits(48)) for _ in range(count)]
        teacher = _LAST_TEACHING ** (self.done / plan.taught_games) if self.done < plan.taught_games else 0.0
        model, emphasis = self._parameters.model(), Emphasis(self.entropy_weight, teacher)
        seed, shares = rng.getrandbits(48), min(workers.count(), count)
        trials, whims = (0.0, 0.0) if teacher else (plan.trials, plan.whims)
        lessons = [
            Lesson(model, pairs[first::shares], seed, emphasis, self._rival, trials, whims) for first in range(shares)
        ]
        learnt = list(workers.map(lesson.learn for lesson in lessons))

        for lesson, each in zip(lessons, learnt):
            for (pair, _), wins in zip(lesson.pairs, each.wins, strict=True):
                self._curriculum.record(pair, wins)
        self._steps += 1
        rate = self._scheduled(plan.rates) * min(self._steps / _WARM_UP, 1)
        self._parameters.step([each.gradients for each in learnt], count * GAMES_A_PAIR, rate)
        averaged = math.ceil(_AVERAGED_SHARE * plan.games / plan.games_a_step)
        self._parameters.blend_into_average(1 / min(self._steps, averaged, _MOST_AVERAGED_STEPS))
        self.done += count * GAMES_A_PAIR
        totals = Totals(*map(sum, zip(*(each.totals for each in learnt))))
        if totals.choices and teacher < self.entropy_weight:
            self._steer(totals.entropy / totals.choices)
        return totals

    def _scheduled(self, values: tuple[float, float]) -> float:
        first, last = values
        return first + (last - first) * self.done / self._plan.games

    def _steer(self, entropy: float) -> None:
        """A fixed bonus for entropy lets the policy either collapse or stay vague."""
        lowest, highest = _ENTROPY_WEIGHTS
        weight = self.entropy_weight * math.exp(_STEERING * (self._scheduled(self._plan.entropies) - entropy))
        self.entropy_weight = min(max(weight, lowest), highest)
