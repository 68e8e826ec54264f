"""Checking the files that a command is to write, before it starts its work."""

import os
from collections.abc import Iterable
from pathlib import Path

from optcg.cards.files import FileKind, check_output
from optcg.effects.errors import OptcgError


def check_outputs(outputs: Iterable[tuple[Path | None, FileKind]], inputs: Iterable[str | Path] = ()) -> None:
    """Each may replace only a file of its own kind, and neither an input nor another output."""
    # Unlike pathlib, os.path answers for any text, such as a pasted deck.
    taken = {os.path.realpath(source) for source in inputs if os.path.isfile(source)}  # noqa: PTH113
    for file, kind in outputs:
        if file is None:
            continue
        if str(file) == "-":
            raise OptcgError("cannot write to -: name an ordinary file")
        if os.path.realpath(file) in taken:
            raise OptcgError(f"that would overwrite {file}, which this command also uses; choose another name")
        check_output(file, kind)
        taken.add(os.path.realpath(file))
