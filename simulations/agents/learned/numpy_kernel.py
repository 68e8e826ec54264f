"""The network's arithmetic where there is no compiler. `_kernel.c` gives the same integers.

Vectors and tables hold 16-bit numbers with ten bits after the point, and lists of rows hold 32-bit ones.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from optcg.simulations.agents.learned.model import CACHE_LINE, FRACTION_BITS
from optcg.simulations.features.sparse.rows import END

_LIMITS = np.iinfo(np.int16)


def sum_rows(table: memoryview | bytes, rows: Any, start: bytes) -> bytes:
    """`start` and those rows of the table, added up in 16 bits and rectified."""
    first = _vector(start)
    chosen = _vector(table).reshape(-1, len(first))[np.frombuffer(rows, np.int32)]
    sums: NDArray[np.int16] = np.maximum(chosen.sum(axis=0, dtype=np.int16) + first, 0)
    return sums.tobytes()


def layer(weights: memoryview | bytes, inputs: bytes, start: bytes, is_rectified: bool) -> bytes:
    """`start` plus the weights times the inputs."""
    first = _vector(start)
    products = _products(_vector(weights).reshape(len(first), -1), _vector(inputs))
    return _clipped(products + first, 0 if is_rectified else _LIMITS.min).tobytes()


def score_lists(table: memoryview, rows: Any, start: bytes, readout: bytes) -> list[int]:
    """For each list of rows, which END closes: `sum_rows` of it, times the read-out."""
    first = _vector(start)
    numbers = np.frombuffer(rows, np.int32)
    ends = np.flatnonzero(numbers == END)
    chosen = _vector(table).reshape(-1, len(first))[numbers]
    chosen[ends] = first
    sums = np.add.reduceat(chosen, np.concatenate(([0], ends[:-1] + 1)), dtype=np.int16)
    scores: list[int] = _products(np.maximum(sums, 0), _vector(readout)).tolist()
    return scores


def padding(memory: bytearray) -> int:
    """The bytes from its start to that of a cache line."""
    address: int = np.frombuffer(memory, np.uint8).ctypes.data
    return -address % CACHE_LINE


def _vector(data: memoryview | bytes) -> NDArray[np.int16]:
    return np.frombuffer(data, np.int16)


def _products(matrix: NDArray[np.int16], vector: NDArray[np.int16]) -> NDArray[np.int32]:
    products: NDArray[np.int32] = np.einsum("ij,j", matrix, vector, dtype=np.int32)
    return products >> FRACTION_BITS


def _clipped(values: NDArray[Any], lowest: int) -> NDArray[np.int16]:
    clipped: NDArray[np.int16] = np.minimum(np.maximum(values, lowest), _LIMITS.max).astype(np.int16)
    return clipped
