"""A worker's share of one step: it plays some games, and works out the gradient that they give."""

import zlib
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from optcg.engine.lowering.ruleset import Ruleset, table_for
from optcg.simulations.agents.learned.model import Model
from optcg.simulations.agents.learned.network import Network
from optcg.simulations.agents.learned.policy import LearnedAgent
from optcg.simulations.features.sparse.rows import END
from optcg.simulations.features.sparse.traits import identity_of
from optcg.simulations.runs.loop import Playout, game_seed
from optcg.simulations.runs.worker_context import WorkerContext
from optcg.simulations.training.curriculum import Pair
from optcg.simulations.training.experience import Experience
from optcg.simulations.training.explorer import Explorer
from optcg.simulations.training.floating import Inputs, Lists, array_of, evaluate, weights_of
from optcg.simulations.training.objective import Emphasis, Totals, loss_of

GAMES_A_PAIR = 2  # each deck goes first once
_LONGEST_GAME = 2000
_ONE_STRANGER_IN = 23  # such a card is read by its traits alone, as a new set's will be


class Learnt(NamedTuple):
    gradients: dict[str, NDArray[np.float32]]
    totals: Totals
    wins: list[float]  # the first deck's share, for each pair


class Lesson(NamedTuple):
    """Each pair has its seed. With a `rival`, that model plays the second deck, and its moves teach nothing."""

    model: Model
    pairs: list[tuple[Pair, int]]
    seed: int
    emphasis: Emphasis
    rival: Model | None = None
    trials: float = 0.0
    whims: float = 0.0

    def learn(self, context: WorkerContext) -> Learnt:
        ruleset = context.ruleset
        torch.set_num_threads(1)
        network = Network(self.model, self._strangers(ruleset))
        experience = self._play(ruleset, network)
        weights = {name: matrix.requires_grad_() for name, matrix in weights_of(self.model).items()}
        outputs = evaluate(weights, inputs_of(experience, network))
        loss, totals = loss_of(outputs, experience, self.emphasis, self.trials)
        gradients = torch.autograd.grad(loss, list(weights.values()))
        wins = np.reshape(experience.results[::2], (-1, GAMES_A_PAIR)).mean(axis=1).tolist()
        return Learnt({name: each.numpy() for name, each in zip(weights, gradients, strict=True)}, totals, wins)

    def _strangers(self, ruleset: Ruleset) -> frozenset[str]:
        """The same in all the lessons of a step, however its games are shared out."""
        numbers = {number for pair, _ in self.pairs for deck in pair for number in (deck.leader, *deck.cards)}
        drawn = [number for number in numbers if zlib.crc32(f"{self.seed} {number}".encode()) % _ONE_STRANGER_IN == 0]
        return frozenset(identity_of(ruleset.cards[number]) for number in drawn)

    def _play(self, ruleset: Ruleset, network: Network) -> Experience:
        experience = Experience()
        own, other = (
            Explorer(network, experience, self.trials, self.whims, self.emphasis.teacher > 0) for _ in range(2)
        )
        opponent = other if self.rival is None else LearnedAgent(Network(self.rival))
        for pair, seed in self.pairs:
            table = table_for(ruleset, *pair)
            for game in range(GAMES_A_PAIR):
                playout = Playout(table, game_seed(seed, game), game & 1)
                playout.run(own, opponent, _LONGEST_GAME)
                experience.end_game(playout.state)
        return experience


def inputs_of(experience: Experience, network: Network) -> Inputs:
    end = np.array([END], np.int32).tobytes()
    traits = b"".join(bytes(memoryview(network.trait_rows(entry.study))) + end for entry in network.cards.entries)
    return Inputs(
        Lists.closed_by_end(traits),
        Lists.closed_by_end(experience.position_rows),
        Lists.closed_by_end(experience.secret_rows),
        Lists.closed_by_end(experience.move_rows),
        np.repeat(array_of(experience.positions), array_of(experience.move_counts)),
    )
