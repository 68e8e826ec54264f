"""Checking the files that a command is to write, before it starts its work."""

import os
from collections.abc import Iterable
from pathlib import Path

from optcg.effects.errors import OptcgError


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[str | Path]) -> None:
    """Each must be a file that can be written, and none may replace an input or another output."""
    # Unlike pathlib, os.path answers for any text, such as a pasted deck.
    taken = {os.path.realpath(source) for source in inputs if os.path.isfile(source)}  # noqa: PTH113
    for file in filter(None, outputs):
        _check_writable(file)
        if os.path.realpath(file) in taken:
            raise OptcgError(f"that would overwrite {file}, which this command also uses; choose another name")
        taken.add(os.path.realpath(file))


def _check_writable(file: Path) -> None:
    nearest = next(path for path in (file, *file.absolute().parents) if os.path.exists(path))  # noqa: PTH110
    if nearest is file and file.is_dir():
        raise OptcgError(f"cannot write {file}: it is a folder")
    if str(file) == "-" or (nearest is file and not file.is_file()):
        raise OptcgError(f"cannot write to {file}: name an ordinary file")
    folder = file.absolute().parent if nearest is file else nearest
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        raise OptcgError(f"cannot write {file}: {folder} is not a folder that can be written to")
