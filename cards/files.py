"""Reading and writing users' files safely."""

import os
import re
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from optcg.effects.errors import OptcgError

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_LARGEST_OUTPUT = 64_000_000
_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_IS_WINDOWS = os.name == "nt"
_PAUSES = (0.01, 0.05, 0.2, 0.5, 1.0)  # seconds


class FileKind(NamedTuple):
    """A kind of file that optcg writes, known by its content in this release and in earlier ones."""

    description: str  # "a replay"
    recognises: Callable[[bytes], bool]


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


def write_output(path: Path, data: bytes | str, kind: FileKind) -> None:
    """Write to a name that the user chose, which may hold only a file of the same kind."""
    check_output(path, kind)
    write_atomically(path, data)


def check_output(path: Path, kind: FileKind) -> None:
    """Refuse now what `write_output` would refuse later. An empty file may be replaced, since nothing is lost."""
    with _explaining_failure(path):
        target = _writable_target(path)
        if not target.exists():
            return
        with target.open("r+b") as file:  # for writing too, which Windows refuses while a spreadsheet has it open
            content = file.read(_LARGEST_OUTPUT)
    if content and not kind.recognises(content):
        raise OptcgError(f"that would overwrite {path}, which is not {kind.description}; choose another name")


def check_numbered_outputs(folder: Path, names: str, kind: FileKind) -> None:
    """As `check_output`, where the files are not yet counted: `names` is a regular expression for all of them."""
    with _explaining_failure(folder):
        _check_nearest_folder(folder, folder)
        present = sorted(folder.iterdir()) if folder.is_dir() else []
    for path in present:
        if re.fullmatch(names, path.name):
            check_output(path, kind)


def write_atomically(path: Path, data: bytes | str) -> None:
    """Write the whole file or leave it as it was. Missing folders are made."""
    with _explaining_failure(path):
        target = _writable_target(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.parent / f".optcg-{os.urandom(6).hex()}.tmp"
        try:
            draft.write_bytes(data.encode() if isinstance(data, str) else data)
            if target.exists():
                draft.chmod(target.stat().st_mode)  # a private file stays private
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def _writable_target(path: Path) -> Path:
    target = Path(os.path.realpath(path))  # so that a link is followed, and not replaced
    if path.exists():
        if not target.is_file():
            raise OptcgError(f"cannot write {path}: it is {'a folder' if target.is_dir() else 'no ordinary file'}")
        if not (target.stat().st_mode & _WRITE_BITS and os.access(target, os.W_OK)):  # root has access to all
            raise OptcgError(f"cannot write {path}: it is read-only")
    _check_nearest_folder(target.parent, path)
    return target


def _check_nearest_folder(wanted: Path, path: Path) -> None:
    folder = next((each for each in (wanted, *wanted.parents) if each.exists()), wanted)
    if folder.is_file():
        raise OptcgError(f"cannot write {path}: a part of that path is a file, not a folder")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise OptcgError(f"cannot write {path}: {folder} is not a folder that can be written to")


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while any program has either file open, as a virus scanner does for a moment."""
    for pause in _PAUSES if _IS_WINDOWS else ():
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


@contextmanager
def _explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = "; close any program that has it open" if _IS_WINDOWS and isinstance(error, PermissionError) else ""
        raise OptcgError(f"cannot write {path}: {error.strerror}{hint}") from None


def spreadsheet_text(cell: str) -> str:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r")) else cell


def spreadsheet_bytes(table: str) -> bytes:
    """Excel reads UTF-8 as Windows-1252 unless a byte-order mark comes first. In ASCII the two agree."""
    return table.encode("ascii" if table.isascii() else "utf-8-sig", errors="replace")
