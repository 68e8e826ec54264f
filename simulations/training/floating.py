"""The network of `agents/learned/network.py` in floating point, on many positions at once and with gradients."""

from typing import Any, NamedTuple

import numpy as np
import scipy.sparse
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import embedding_bag, linear, relu

from optcg.simulations.agents.learned.model import Model, shapes_of
from optcg.simulations.agents.learned.network import ONE
from optcg.simulations.features.sparse.families import MOVE, POSITION, SECRETS, TABLES
from optcg.simulations.features.sparse.rows import END, Table

Weights = dict[str, Tensor]


def array_of(numbers: Any) -> NDArray[np.int32]:
    """A view of a native vector."""
    return np.frombuffer(numbers, np.int32)


class Lists(NamedTuple):
    """Lists of rows, one after another. `bounds` has where each starts, and where the last ends."""

    rows: NDArray[np.int32]
    bounds: NDArray[np.int32]

    @staticmethod
    def closed_by_end(numbers: Any) -> "Lists":
        rows = array_of(numbers)
        is_end = rows == END
        ends = np.flatnonzero(is_end)
        return Lists(rows[~is_end], np.concatenate(([0], ends - np.arange(len(ends)))).astype(np.int32))

    def sum_of(self, table: Tensor) -> Tensor:
        rows, bounds = torch.from_numpy(self.rows), torch.from_numpy(self.bounds)
        return embedding_bag(rows, table, bounds, mode="sum", include_last_offset=True)

    def by_row(self, height: int) -> "Lists":
        """For each row of the table, the lists that it is in."""
        shape = (len(self.bounds) - 1, height)
        columns = scipy.sparse.csr_array((np.ones(len(self.rows), np.int8), self.rows, self.bounds), shape).tocsc()
        return Lists(columns.indices, columns.indptr)


class _SumRows(torch.autograd.Function):
    """The gradient is a sum of rows too, which is several times as fast as `embedding_bag`'s own."""

    @staticmethod
    def forward(context: Any, table: Tensor, lists: Lists) -> Tensor:
        context.lists, context.height = lists, len(table)
        return lists.sum_of(table.detach())

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.lists.by_row(context.height).sum_of(gradient.contiguous()), None


def sum_rows(table: Tensor, lists: Lists) -> Tensor:
    sums: Tensor = _SumRows.apply(table, lists)  # type: ignore[no-untyped-call]
    return sums


class Inputs(NamedTuple):
    card_traits: Lists
    positions: Lists
    secrets: Lists
    moves: Lists
    position_of_move: NDArray[np.int32]


class Outputs(NamedTuple):
    """All are log odds."""

    scores: Tensor
    values: Tensor
    critics_values: Tensor


def weights_of(model: Model) -> Weights:
    """The model's matrices, with each table's families joined under the table's name."""
    shapes = shapes_of(model.widths, len(model.traits))
    matrices = {name: np.frombuffer(model.matrix(name, shape), "<i2").reshape(shape) for name, shape in shapes.items()}
    for table in TABLES:
        matrices[table.name] = np.concatenate([matrices.pop(f"{table.name}: {f.name}") for f in table.families])
    return {name: torch.from_numpy(matrix.astype(np.float32)).div_(ONE) for name, matrix in matrices.items()}


def matrices_of(weights: Weights) -> dict[str, bytes]:
    """The reverse of `weights_of`."""
    limits = torch.iinfo(torch.int16)
    rounded = {
        name: (matrix.detach() * ONE).round_().clamp_(limits.min, limits.max).to(torch.int16).numpy()
        for name, matrix in weights.items()
    }
    for table in TABLES:
        rows = rounded.pop(table.name)
        for family in table.families:
            rounded[f"{table.name}: {family.name}"] = rows[family.start :][: family.values * family.groups]
    return {name: matrix.astype("<i2", copy=False).tobytes() for name, matrix in rounded.items()}


def evaluate(weights: Weights, inputs: Inputs) -> Outputs:
    def layer(name: str, values: Tensor) -> Tensor:
        return linear(values, weights[name], weights[f"{name} bias"][0])

    def summed(table: Table, lists: Lists) -> Tensor:
        families = weights[table.name]
        roles = linear(cards, weights[f"{table.name} roles"]).view(-1, families.shape[1])
        return sum_rows(torch.cat((families, roles)), lists)

    cards = relu(sum_rows(weights["traits"], inputs.card_traits))
    trunk = layer("trunk", summed(POSITION, inputs.positions).relu_()).relu_()
    reading = linear(layer("inner", trunk).relu_(), weights["outer"]).add_(trunk).relu_()

    each_move = Lists(inputs.position_of_move, np.arange(len(inputs.position_of_move) + 1, dtype=np.int32))
    moves = summed(MOVE, inputs.moves).add_(sum_rows(layer("gate", reading), each_move)).relu_()
    scores = (moves * sum_rows(layer("readout", reading), each_move)).sum(1)

    values = layer("value", reading)[:, 0]
    insight = layer("critic", torch.cat((reading, summed(SECRETS, inputs.secrets).relu_()), 1)).relu_()
    return Outputs(scores, values, values + layer("critic's value", insight)[:, 0])
