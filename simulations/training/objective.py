"""What training minimises: the policy gradient, from games and from trials, both values' errors, and less entropy."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from optcg.simulations.agents.search.evaluator import CERTAIN
from optcg.simulations.training.experience import Experience
from optcg.simulations.training.floating import Outputs, array_of
from optcg.simulations.training.trials import Trials

# Gains beyond this count by their logarithm. Otherwise the few trials that win or lose a game would drown the rest.
_SMALL_GAIN = 0.02


class Emphasis(NamedTuple):
    """How much each part counts beside the policy gradient."""

    entropy: float
    teacher: float = 0.0
    value: float = 0.8
    trials: float = 8.0
    trace: float = 0.9  # λ, for advantages
    value_trace: float = 0.95


class Totals(NamedTuple):
    """Sums over a lesson's choices and positions, for steering and for the progress shown."""

    choices: int = 0
    entropy: float = 0.0
    positions: int = 0
    value_error: float = 0.0  # squared, against the game's result


def loss_of(outputs: Outputs, experience: Experience, emphasis: Emphasis) -> tuple[Tensor, Totals]:
    """Summed over the experience, not averaged."""
    counts, chosen, taught, positions = map(
        _tensor_of, (experience.move_counts, experience.chosen, experience.taught, experience.positions)
    )
    players = array_of(experience.players)
    firsts = counts.cumsum(0) - counts
    log_chances = _log_softmax(outputs.scores, counts)
    entropy = -(log_chances.exp() * log_chances).sum()

    expected = outputs.critics_values.detach().sigmoid()
    returns, targets = (
        _returns(expected.tolist(), players, experience.results, trace)
        for trace in (emphasis.trace, emphasis.value_trace)
    )
    advantages = 2 * (returns - expected)[positions]  # on the usual scale, from -1 for a loss to 1 for a win
    loss = -(advantages * log_chances[firsts + chosen]).sum() - emphasis.entropy * entropy
    for values in (outputs.values, outputs.critics_values):
        loss = loss + emphasis.value * binary_cross_entropy_with_logits(values, targets, reduction="sum")
    if experience.trials.share:
        loss = loss + emphasis.trials * _trials_loss(log_chances, experience.trials, emphasis.entropy)
    if emphasis.teacher:
        loss = loss - emphasis.teacher * log_chances[(firsts + taught)[taught >= 0]].sum()

    errors = outputs.values.detach().sigmoid().numpy() - np.array(experience.results)[players]
    return loss, Totals(len(counts), entropy.item(), len(players), float(errors @ errors))


def _trials_loss(log_chances: Tensor, trials: Trials, entropy_weight: float) -> Tensor:
    """The policy gradient, against the likeliest move. Each weight undoes the chance that its move was tried."""
    tried, likeliest = log_chances[_tensor_of(trials.tried)], log_chances[_tensor_of(trials.likeliest)].detach()
    log_odds = tried.detach() - likeliest
    gains = _SMALL_GAIN * torch.asinh(2 * _tensor_of(trials.gains) / CERTAIN / _SMALL_GAIN)
    weights = tried.detach().exp() / (trials.share * (log_odds / 2).exp())
    return -(weights * (gains - entropy_weight * log_odds) * tried).sum()


def _tensor_of(numbers: object) -> Tensor:
    return torch.from_numpy(array_of(numbers).astype(np.int64))


def _log_softmax(scores: Tensor, counts: Tensor) -> Tensor:
    """Within each run of `counts` scores."""
    choice = torch.repeat_interleave(counts)
    shifted = scores - torch.segment_reduce(scores.detach(), "max", lengths=counts)[choice]
    return shifted - torch.zeros(len(counts)).index_add(0, choice, shifted.exp()).log().index_select(0, choice)


def _returns(expected: list[float], players: NDArray[np.int32], results: list[float], trace: float) -> Tensor:
    """The λ-return of each position: a blend of what its player came to expect later, and of the result."""
    ahead = results.copy()
    returns = []
    for value, player in zip(reversed(expected), reversed(players.tolist()), strict=True):
        returns.append(ahead[player])
        ahead[player] = trace * ahead[player] + (1 - trace) * value
    return torch.tensor(returns[::-1])
