"""The weights in training, and the optimisers that move them."""

from collections.abc import Iterable, Sequence

import msgspec
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from optcg.cards.card import Card
from optcg.simulations.agents.learned.model import Model, Widths, layer_shapes
from optcg.simulations.features.sparse.families import TABLES
from optcg.simulations.features.sparse.rows import Table
from optcg.simulations.features.sparse.traits import identity_of, is_identity, traits_of
from optcg.simulations.training.floating import Lists, Weights, matrices_of, sum_rows, weights_of
from optcg.simulations.training.muon import Muon

_NEIGHBOURLY = 0.3  # how much of what one value of a number learns goes to all those above it
# What is learnt of one card reaches a move through two small matrices, so it needs longer steps than the rest. The
# floor under the gradient's size keeps a card that is seldom met from wandering as far as a staple does.
_INDIVIDUAL_PACE = 6.0
_INDIVIDUAL_FLOOR = 0.008
_ORTHOGONALISED = ("trunk", "inner", "outer", "gate", "readout", "critic")


def untrained_model(seed: int, widths: Widths | None = None) -> Model:
    """Random weights, which play at random. `with_traits_of` gives it cards to read."""
    widths = widths or Widths()
    generator = torch.Generator().manual_seed(seed)
    weights = weights_of(Model(widths, ("any card",), {}))
    spreads = {name: (2 / inputs) ** 0.5 for name, (_, inputs) in layer_shapes(widths).items()}
    spreads |= {"outer": 0.02, "readout": 0.005, "value": 0.005, "critic's value": 0.005, "gate": 0.04, "traits": 0.3}
    for table in TABLES:
        spreads |= {table.name: 0.04, f"{table.name} roles": 0.01}
    for name, spread in spreads.items():
        weights[name].normal_(0, spread, generator=generator)
    return Model(widths, ("any card",), matrices_of(weights))


def with_traits_of(model: Model, cards: Iterable[Card]) -> Model:
    """The model with a row of zeros for each trait that it lacks, so it plays as before."""
    met = {trait for card in cards for trait in (identity_of(card), *traits_of(card))}
    traits = (*model.traits, *sorted(met.difference(model.traits)))
    matrices = {**model.matrices, "traits": model.matrix("traits", (len(traits), model.widths.card))}
    return msgspec.structs.replace(model, traits=traits, matrices=matrices)


class Parameters:
    """A number's row is its own, plus a step for each value up to its own: a thermometer, added up in advance."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._own = {name: matrix.requires_grad_() for name, matrix in weights_of(model).items()}
        self._steps = {table.name: torch.zeros_like(self._own[table.name], requires_grad=True) for table in TABLES}
        self._steps_up_to = {table.name: _steps_up_to(table) for table in TABLES}
        self._identities = torch.tensor(
            [row for row, trait in enumerate(model.traits) if is_identity(trait)], dtype=torch.int64
        )
        self._individual = torch.zeros(len(self._identities), model.widths.card, requires_grad=True)
        self._weights = self._combined()
        self._average = {name: matrix.detach().clone() for name, matrix in self._weights.items()}
        rest = [matrix for name, matrix in self._own.items() if name not in _ORTHOGONALISED]
        groups = [
            {"params": [*rest, *self._steps.values()], "pace": 1.0, "eps": 1e-7},
            {"params": [self._individual], "pace": _INDIVIDUAL_PACE, "eps": _INDIVIDUAL_FLOOR},
        ]
        self._adam = torch.optim.Adam(groups, betas=(0.9, 0.998), fused=True)
        self._muon = Muon([self._own[name] for name in _ORTHOGONALISED])

    def model(self) -> Model:
        return msgspec.structs.replace(self._model, matrices=matrices_of(self._weights))

    def averaged_model(self, games: int) -> Model:
        """The recent steps' average, in which their noise cancels out."""
        return msgspec.structs.replace(self._model, matrices=matrices_of(self._average), games=games)

    def step(self, gradients: Sequence[dict[str, NDArray[np.float32]]], games: int, rate: float) -> None:
        totals = [torch.from_numpy(sum(each[name] for each in gradients) / games) for name in self._weights]
        torch.autograd.backward(list(self._weights.values()), totals)
        for group in self._adam.param_groups:
            group["lr"] = rate * group["pace"]
        self._adam.step()
        self._adam.zero_grad()
        self._muon.step(rate)
        self._weights = self._combined()

    def blend_into_average(self, share: float) -> None:
        for name, matrix in self._weights.items():
            self._average[name].lerp_(matrix.detach(), share)

    def _combined(self) -> Weights:
        tables: dict[str, Tensor] = {
            name: self._own[name] + _NEIGHBOURLY * sum_rows(steps, self._steps_up_to[name])
            for name, steps in self._steps.items()
        }
        return self._own | tables | {"traits": self._own["traits"].index_add(0, self._identities, self._individual)}


def _steps_up_to(table: Table) -> Lists:
    """For each row, the steps that it is made of: those of its group that lie between it and the middle value."""
    rows: list[int] = []
    bounds = [0]
    for family in table.families:
        for group in range(family.groups):
            first = family.start + group * family.values
            middle = first + family.values // 2
            for row in range(first, first + family.values):
                if family.is_ordered:
                    rows += range(min(row, middle), max(row, middle) + 1)
                bounds.append(len(rows))
    return Lists(np.array(rows, np.int32), np.array(bounds, np.int32))
