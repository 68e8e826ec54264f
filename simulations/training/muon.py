"""Muon (Jordan and others, 2024): momentum, made orthogonal. PyTorch's works in bfloat16, which most CPUs emulate."""

from collections.abc import Sequence

import torch
from torch import Tensor

_MOMENTUM = 0.9
_DECAY = 0.02
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
_ITERATIONS = 5
_ADAMS_STEP = 0.2  # its usual root mean square, so that one rate serves both


class Muon:
    def __init__(self, matrices: Sequence[Tensor]) -> None:
        self._momenta = {matrix: torch.zeros_like(matrix) for matrix in matrices}

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """It uses up the matrices' gradients."""
        for matrix, momentum in self._momenta.items():
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            direction = _orthogonalised(matrix.grad.lerp(momentum, _MOMENTUM))
            matrix.mul_(1 - rate * _DECAY).sub_(direction, alpha=rate * _ADAMS_STEP * max(matrix.shape) ** 0.5)
            matrix.grad = None


def _orthogonalised(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = matrix / matrix.norm().clamp(min=1e-12)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (cubic * gram + quintic * gram @ gram) @ matrix
    return matrix
