"""The two files that `optcg handlers new` starts a user off with."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from optcg.cards.files import write_atomically
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.scaffold.handler_file import handler_source
from optcg.scaffold.pytest_file import pytest_source


class Scaffold(NamedTuple):
    handler: Path
    test: Path
    unwritten: list[str]


def write_scaffold(number: str, ruleset: Ruleset, folder: Path) -> Scaffold:
    if installed := [info for info in ruleset.handled.get(number, ()) if info.origin == "package"]:
        raise OptcgError(f"an installed package already handles {number}; change or uninstall it: {installed[0]}")
    card = ruleset.cards[number]
    stem = re.sub(r"[^a-z0-9]+", "_", number.lower())
    written = Scaffold(folder / f"{stem}.py", folder / f"test_{stem}.py", [part.id for part in card.unparsed])
    for path in (written.handler, written.test):
        if os.path.lexists(path):
            raise OptcgError(f"{path} exists already, so nothing was written; remove it or give another --dir")
    sources = handler_source(card), pytest_source(card, ruleset, written.handler.name)
    write_atomically(written.handler, sources[0])
    write_atomically(written.test, sources[1])
    return written
