"""Reading and writing users' files safely."""

import os
from pathlib import Path

from optcg.effects.errors import OptcgError

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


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
    try:
        target = Path(os.path.realpath(path))  # so that a link is followed, and not replaced
        if target.exists() and not target.is_file():
            raise OptcgError(f"cannot write {path}: it is {'a folder' if target.is_dir() else 'no ordinary file'}")
        if any(parent.is_file() for parent in target.parents):
            raise OptcgError(f"cannot write {path}: a part of that path is a file, not a folder")
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.parent / f".{target.name}.{os.urandom(4).hex()}.tmp"
        try:
            draft.write_bytes(data.encode() if isinstance(data, str) else data)
            if target.exists():
                draft.chmod(target.stat().st_mode)  # a private file stays private
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OptcgError(f"cannot write {path}: {error.strerror}") from None


def spreadsheet_text(cell: str) -> str:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r")) else cell
