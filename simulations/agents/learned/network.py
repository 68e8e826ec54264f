"""A model applied to rows, in integers, so that every machine gets the same numbers.

    position rows -> sum -> trunk -> residual block -+-> value
                                                     +-> gate, read-out
    each move's rows -> sum + gate -> times the read-out -> its score

`training/floating.py` is the same network in floating point, with gradients.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from optcg.simulations.agents.learned.model import CACHE_LINE, FRACTION_BITS, Model, shapes_of
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.families import MOVE, POSITION, SECRETS
from optcg.simulations.features.sparse.findings import CardStudy
from optcg.simulations.features.sparse.rows import Rows, Table

ONE: Final[int] = 1 << FRACTION_BITS

_PACKAGE: Final = "optcg.simulations.agents.learned"
_kernel: Final = import_module(
    f"{_PACKAGE}._kernel" if find_spec(f"{_PACKAGE}._kernel") else f"{_PACKAGE}.numpy_kernel"
)
_sum_rows: Final[Any] = _kernel.sum_rows
_layer: Final[Any] = _kernel.layer
_score_lists: Final[Any] = _kernel.score_lists


@final
class Network:
    """It works out a card's rows when it first meets the card. It takes those in `strangers` by their traits alone."""

    def __init__(self, model: Model, strangers: frozenset[str] = frozenset()) -> None:
        matrix = {name: model.matrix(name, shape) for name, shape in shapes_of(model.widths, len(model.traits)).items()}
        self.cards: Final = CardIndex()
        self._trait_rows: Final = {trait: row for row, trait in enumerate(model.traits) if trait not in strangers}
        self._matrix: Final = matrix
        self._positions: Final = _Table(matrix, POSITION)
        self._moves: Final = _Table(matrix, MOVE)
        self._secrets: Final = _Table(matrix, SECRETS)
        self._cards_ready: i64 = 0
        self._widths: Final = model.widths
        self._no_position: Final = _zeros(model.widths.position)
        self._trunk: Final = _Layer(matrix, "trunk")
        self._inner: Final = _Layer(matrix, "inner")
        self._outer: Final = _aligned(matrix["outer"])
        self._gate: Final = _Layer(matrix, "gate")
        self._readout: Final = _Layer(matrix, "readout")
        self._value: Final = _Layer(matrix, "value")
        self._critic: Final = _Layer(matrix, "critic")
        self._critics_value: Final = _Layer(matrix, "critic's value")

    def read(self, position: Rows) -> bytes:
        """What the network makes of a position, from which come its value and its moves' scores."""
        self._meet_new_cards()
        trunk = self._trunk.apply(_sum_rows(self._positions.rows, position.numbers, self._no_position), True)
        reading: bytes = _layer(self._outer, self._inner.apply(trunk, True), trunk, True)
        return reading

    def value(self, reading: bytes) -> i64:
        """The log odds that the deciding seat wins, times ONE."""
        return int.from_bytes(self._value.apply(reading, False), "little", signed=True)

    def insight(self, reading: bytes, secrets: Rows) -> i64:
        """What the hidden cards add to the value."""
        self._meet_new_cards()
        seen = self._critic.apply(
            reading + _sum_rows(self._secrets.rows, secrets.numbers, _zeros(self._widths.secrets)), True
        )
        return int.from_bytes(self._critics_value.apply(seen, False), "little", signed=True)

    def scores(self, reading: bytes, moves: Rows) -> list[i64]:
        """Each move's logit, times ONE."""
        self._meet_new_cards()
        gate, readout = self._gate.apply(reading, False), self._readout.apply(reading, False)
        scores: list[i64] = _score_lists(self._moves.rows, moves.numbers, gate, readout)
        return scores

    def trait_rows(self, study: CardStudy) -> vec[i32]:
        rows = vec[i32]()
        for trait in [study.identity, *study.traits]:
            row = self._trait_rows.get(trait)
            if row is not None:
                rows = append(rows, row)
        return rows

    def _meet_new_cards(self) -> None:
        while self._cards_ready < len(self.cards.entries):
            matrix, widths = self._matrix, self._widths
            traits = self.trait_rows(self.cards.entries[self._cards_ready].study)
            card = _sum_rows(matrix["traits"], traits, _zeros(widths.card))
            self._positions.extend(_layer(matrix["position roles"], card, self._no_position * POSITION.roles, False))
            self._moves.extend(_layer(matrix["move roles"], card, _zeros(widths.move * MOVE.roles), False))
            self._secrets.extend(_layer(matrix["secrets roles"], card, _zeros(widths.secrets * SECRETS.roles), False))
            self._cards_ready += 1


@final
class _Layer:
    def __init__(self, matrix: dict[str, bytes], name: str) -> None:
        self.weights: Final = _aligned(matrix[name])
        self.bias: Final = matrix[f"{name} bias"]

    def apply(self, inputs: bytes, is_rectified: bool) -> bytes:
        outputs: bytes = _layer(self.weights, inputs, self.bias, is_rectified)
        return outputs


@final
class _Table:
    """The families' rows and then the cards', with room for more."""

    def __init__(self, matrix: dict[str, bytes], table: Table) -> None:
        families = b"".join([matrix[f"{table.name}: {family.name}"] for family in table.families])
        self.rows = _aligned(families)
        self._size = len(families)

    def extend(self, rows: bytes) -> None:
        size = self._size + len(rows)
        if size > len(self.rows):
            self.rows = _aligned(self.rows, len(self.rows) + len(rows))
        self.rows[self._size : size] = rows
        self._size = size


def _aligned(data: memoryview | bytes, room: int = 0) -> memoryview:
    """A copy that starts at a cache line, with which the kernel takes a third less time."""
    memory = bytearray(len(data) + room + CACHE_LINE)
    start: int = _kernel.padding(memory)
    view = memoryview(memory)[start : start + len(data) + room]
    view[: len(data)] = data
    return view


def _zeros(count: int) -> bytes:
    return b"\0\0" * count
