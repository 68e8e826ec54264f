"""Reading and writing users' files safely."""

import os
from pathlib import Path

from optcg.effects.errors import OptcgError


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    """Read a file of at most `limit` bytes. `what` names it in errors: "deck list", "replay"."""
    try:
        too_large = path.stat().st_size > limit
        with path.open("rb") as file:
            data = b"" if too_large else file.read(limit + 1)  # a pipe or device has no size to check
    except OSError as error:
        raise OptcgError(f"cannot read the {what} {path}: {error.strerror}") from None
    if too_large or len(data) > limit:
        raise OptcgError(f"the {what} {path} is larger than the limit of {limit / 1_000_000:g} MB")
    return data


def write_atomically(path: Path, data: bytes | str) -> None:
    """Write the whole file or leave it as it was. Missing folders are made."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data.encode() if isinstance(data, str) else data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OptcgError(f"cannot write {path}: {error.strerror}") from None
