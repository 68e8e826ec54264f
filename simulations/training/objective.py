"""What training minimises: the policy gradient, from games and from trials, both values' errors, and less entropy."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from optcg.simulations.agents.search.evaluator import CERTAIN
from optcg.simulations.training.experience import NOT_TRIED, Experience
from optcg.simulations.training.floating import Outputs, array_of

# Gains beyond this count by their logarithm. Otherwise the few trials that win or lose a game would drown the rest.
_SMALL_GAIN = 0.02


class Emphasis(NamedTuple):
    """How much each part counts beside the policy gradient."""

    entropy: float
    teacher: float = 0.0
    value: float = 0.8
    trials: float = 8.0
    trace: float = 0.85  # λ, for advantages
    value_trace: float = 0.92


class Totals(NamedTuple):
    """Sums over a lesson's choices and positions, for steering and for the progress shown."""

    choices: int = 0
    entropy: float = 0.0
    positions: int = 0
    value_error: float = 0.0  # squared, against the game's result


def loss_of(outputs: Outputs, experience: Experience, emphasis: Emphasis, trials: float) -> tuple[Tensor, Totals]:
    """Summed over the experience, not averaged. `trials` is their share."""
    counts, chosen, positions = map(_tensor_of, (experience.move_counts, experience.chosen, experience.positions))
    players = array_of(experience.players)
    log_chances = _log_softmax(outputs.scores, counts)

    expected = outputs.critics_values.detach().sigmoid()
    typicality = torch.ones(len(players)).scatter_reduce(0, positions, torch.tensor(experience.typicalities), "prod")
    returns, targets = (
        _returns(expected.tolist(), (trace * typicality).tolist(), players, experience.results)
        for trace in (emphasis.trace, emphasis.value_trace)
    )
    advantages = 2 * (returns - expected)[positions]  # on the usual scale, from -1 for a loss to 1 for a win
    advantages += emphasis.entropy * _surprises(log_chances.detach(), counts, chosen)
    loss = -(advantages * log_chances[chosen]).sum()
    targets = expected.lerp(targets, typicality)
    for values in (outputs.values, outputs.critics_values):
        loss = loss + emphasis.value * binary_cross_entropy_with_logits(values, targets, reduction="sum")
    if trials:
        gains = _tensor_of(experience.gains)
        loss = loss + emphasis.trials / trials * _trials_loss(log_chances, counts, gains, emphasis.entropy)
    if emphasis.teacher:
        loss = loss - emphasis.teacher * log_chances[_tensor_of(experience.taught)].sum()

    errors = outputs.values.detach().sigmoid().numpy() - np.array(experience.results)[players]
    return loss, Totals(experience.choices, experience.entropy, len(players), float(errors @ errors))


def _surprises(log_chances: Tensor, counts: Tensor, chosen: Tensor) -> Tensor:
    """Beyond what was to be expected. As a reward, this raises entropy alike however the moves were drawn."""
    return torch.segment_reduce(log_chances.exp() * log_chances, "sum", lengths=counts) - log_chances[chosen]


def _trials_loss(log_chances: Tensor, counts: Tensor, gains: Tensor, entropy_weight: float) -> Tensor:
    """The policy gradient, against the likeliest move. Each weight undoes the odds that its move was tried."""
    is_tried = gains != NOT_TRIED
    tried = log_chances[is_tried]
    likeliest = torch.segment_reduce(log_chances.detach(), "max", lengths=counts).repeat_interleave(counts)
    log_odds = tried.detach() - likeliest[is_tried]
    softened = _SMALL_GAIN * torch.asinh(2 * gains[is_tried] / CERTAIN / _SMALL_GAIN)
    weights = (tried.detach() - log_odds / 2).exp()
    return -(weights * (softened - entropy_weight * log_odds) * tried).sum()


def _tensor_of(numbers: object) -> Tensor:
    return torch.from_numpy(array_of(numbers).astype(np.int64))


def _log_softmax(scores: Tensor, counts: Tensor) -> Tensor:
    """Within each run of `counts` scores."""
    choice = torch.repeat_interleave(counts)
    shifted = scores - torch.segment_reduce(scores.detach(), "max", lengths=counts)[choice]
    return shifted - torch.zeros(len(counts)).index_add(0, choice, shifted.exp()).log().index_select(0, choice)


def _returns(expected: list[float], traces: list[float], players: NDArray[np.int32], results: list[float]) -> Tensor:
    """The λ-return of each position: a blend of what its player came to expect later, and of the result.

    Each position has its own λ, which is how much the positions before it take from what followed it.
    """
    ahead = results.copy()
    returns = []
    for value, trace, player in zip(reversed(expected), reversed(traces), reversed(players.tolist()), strict=True):
        returns.append(ahead[player])
        ahead[player] = trace * ahead[player] + (1 - trace) * value
    return torch.tensor(returns[::-1])
