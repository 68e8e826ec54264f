"""Observations as NumPy arrays."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from optcg.effects.errors import OptcgError
from optcg.engine.core.state import State
from optcg.simulations.features import columns
from optcg.simulations.features.encoder import Catalogue, Encoding
from optcg.simulations.features.printed import printed_row

Floats: TypeAlias = NDArray[np.float32]
Observation: TypeAlias = dict[str, Any]

_PRINTED = len(columns.PRINTED)
_STATS = len(columns.STATS)


class Parts(NamedTuple):
    game: Floats
    effect: Floats
    piles: Floats
    cards: Floats
    options: Floats
    ongoing: Floats


def split(observation: Floats) -> Parts:
    """The parts of a flat observation, or of a batch of them, without copying."""
    if getattr(observation, "shape", ())[-1:] != (columns.SIZE,):
        raise OptcgError(
            f'split takes the array observation["observation"], whose last axis has {columns.SIZE} numbers'
        )
    batch = observation.shape[:-1]
    return Parts(
        observation[..., : columns.EFFECT_AT],
        observation[..., columns.EFFECT_AT : columns.PILES_AT],
        observation[..., columns.PILES_AT : columns.CARDS_AT].reshape(*batch, columns.PILES, _PRINTED),
        observation[..., columns.CARDS_AT : columns.OPTIONS_AT].reshape(*batch, columns.CARD_ROWS, len(columns.CARD)),
        observation[..., columns.OPTIONS_AT : columns.ONGOING_AT].reshape(*batch, columns.ACTIONS, len(columns.OPTION)),
        observation[..., columns.ONGOING_AT :].reshape(*batch, columns.ONGOING_ROWS, len(columns.ONGOING)),
    )


def observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-columns.LIMIT, columns.LIMIT, (columns.SIZE,), np.float32),
        action_mask=spaces.Box(0, 1, (columns.ACTIONS,), np.int8),
    )


def mask_of(legal: int) -> NDArray[np.int8]:
    mask = np.zeros(columns.ACTIONS, np.int8)
    mask[:legal] = 1
    return mask


class Observer:
    def __init__(self) -> None:
        self._catalogue = Catalogue()
        self._printed: Floats = np.zeros((0, _PRINTED), np.float32)  # a row for each entry of the catalogue

    def observe(self, state: State, seat: int, options: list[int], page: int, has_more: bool) -> Observation:
        encoding = Encoding(state, seat, options, page, has_more, self._catalogue)
        if new := self._catalogue.subjects[len(self._printed) :]:
            self._printed = np.vstack([self._printed, [printed_row(*subject) for subject in new]], dtype=np.float32)
        rows = self._printed.take
        flat = np.zeros(columns.SIZE, np.float32)
        flat.put(np.fromiter(encoding.places, np.intp), np.fromiter(encoding.values, np.float32))
        parts = split(flat)
        parts.effect[:] = self._printed[encoding.effect, _STATS:]
        for place, known in enumerate(encoding.piles):
            if known:
                parts.piles[place] = np.add.reduce(rows(known, 0)) / len(known)
        parts.cards[:, -_PRINTED:] = rows(encoding.cards, 0)
        if options:
            parts.options[: len(options), -_PRINTED:] = rows(encoding.options, 0)
        if encoding.ongoing:
            parts.ongoing[: len(encoding.ongoing), len(columns.STATUS) :] = rows(encoding.ongoing, 0)[:, _STATS:]
        return {"observation": flat, "action_mask": mask_of(len(options) + has_more)}
