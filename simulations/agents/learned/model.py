"""A network's weights, and the file that holds them."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec

from optcg.cards.files import read_bytes, write_output
from optcg.cards.stored import decode_stored, stored_kind
from optcg.effects.errors import OptcgError
from optcg.simulations.features.sparse.families import MOVE, POSITION, SECRETS, TABLES

FORMAT = "optcg-model"
VERSION = 1
MODEL_FILE = stored_kind(FORMAT, "model")
SHIPPED_PATH = Path(__file__).parent / "data" / "model.json"

FRACTION_BITS = 10
CACHE_LINE = 64  # in bytes
_NUMBER_BYTES = 2
_LARGEST_FILE = 100_000_000

_Width = Annotated[int, msgspec.Meta(ge=64, le=1024, multiple_of=64)]
_Games = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Widths(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    card: _Width = 128
    position: _Width = 256
    trunk: _Width = 128
    inner: _Width = 256
    move: _Width = 64
    secrets: _Width = 64

    def of_table(self, name: str) -> int:
        width: int = getattr(self, name)
        return width


class Model(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each matrix is rows of little-endian 16-bit numbers. `traits` names the rows of the matrix of that name."""

    widths: Widths
    traits: tuple[str, ...]
    matrices: dict[str, bytes]
    games: _Games = 0  # that it has been trained on

    def matrix(self, name: str, shape: tuple[int, int]) -> bytes:
        """With rows of zeros for any facts that the features have gained since the model was made."""
        size = shape[0] * shape[1] * _NUMBER_BYTES
        return self.matrices.get(name, b"")[:size].ljust(size, b"\0")

    def digest(self) -> str:
        digest = hashlib.sha256(msgspec.json.encode((self.widths, self.traits)))
        for name, data in sorted(self.matrices.items()):
            digest.update(name.encode())
            digest.update(data)
        return digest.hexdigest()


class Training(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How far the training that made a model has come. `question` holds fingerprints of what it was asked."""

    question: dict[str, str]
    done: _Games
    entropy_weight: Annotated[float, msgspec.Meta(gt=0, le=1)]


class StoredModel(msgspec.Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    sha256: str
    training: Training | None = None
    model: Model


def layer_shapes(widths: Widths) -> dict[str, tuple[int, int]]:
    """The outputs and inputs of each layer. Each has a matrix of its name, and one of its biases."""
    return {
        "trunk": (widths.trunk, widths.position),
        "inner": (widths.inner, widths.trunk),
        "outer": (widths.trunk, widths.inner),
        "gate": (widths.move, widths.trunk),
        "readout": (widths.move, widths.trunk),
        "value": (1, widths.trunk),
        "critic": (widths.trunk, widths.trunk + widths.secrets),
        "critic's value": (1, widths.trunk),
        **{f"{table.name} roles": (table.roles * widths.of_table(table.name), widths.card) for table in TABLES},
    }


def shapes_of(widths: Widths, traits: int) -> dict[str, tuple[int, int]]:
    """The rows and columns of every matrix that today's features call for."""
    shapes = {"traits": (traits, widths.card), **layer_shapes(widths)}
    shapes |= {f"{name} bias": (1, rows) for name, (rows, _) in layer_shapes(widths).items() if name not in _UNBIASED}
    for table in TABLES:
        for family in table.families:
            shapes[f"{table.name}: {family.name}"] = (family.values * family.groups, widths.of_table(table.name))
    return shapes


_UNBIASED = {"outer", *(f"{table.name} roles" for table in (POSITION, MOVE, SECRETS))}


def load_model(path: Path) -> Model:
    return _shipped_model() if path == SHIPPED_PATH else load_stored_model(path).model


@cache
def _shipped_model() -> Model:
    return load_stored_model(SHIPPED_PATH).model


def load_stored_model(path: Path) -> StoredModel:
    data = read_bytes(path, _LARGEST_FILE, "model")
    try:
        return decode_model(data)
    except OptcgError as error:
        raise OptcgError(f"{path}: {error}") from None


def decode_model(data: bytes) -> StoredModel:
    stored = decode_stored(data, StoredModel, FORMAT, VERSION, "model")
    if stored.sha256 != stored.model.digest():
        raise OptcgError("this model is damaged: its weights do not match their checksum")
    _check_shapes(stored.model)
    return stored


def _check_shapes(model: Model) -> None:
    shapes = shapes_of(model.widths, len(model.traits))
    layers = layer_shapes(model.widths)
    for name, (rows, columns) in shapes.items():
        found, part = divmod(len(model.matrices.get(name, b"")), columns * _NUMBER_BYTES)
        may_have_grown = ": " in name or (name in layers and name.endswith("roles"))
        if part or (found < rows and not may_have_grown):
            raise OptcgError(f"this model is damaged: its matrix {name!r} has the wrong size")
        if found > rows:
            raise OptcgError(f"this model is from a later optcg: its matrix {name!r} has rows that this one cannot use")


def save_model(model: Model, path: Path, training: Training | None = None) -> None:
    stored = StoredModel(sha256=model.digest(), training=training, model=model)
    write_output(path, msgspec.json.encode(stored) + b"\n", MODEL_FILE)
