"""Finding handlers: in modules, in the shipped sets, and in users' files and folders."""

import os
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from optcg.cards.files import read_bytes
from optcg.effects.errors import OptcgError
from optcg.handlers.declaring import Declaration, declarations_in
from optcg.handlers.errors import HandlerError
from optcg.handlers.neighbours import check_imports
from optcg.handlers.user_files import Home

_SETS_FOLDER = Path(__file__).parent / "sets"
_LARGEST_FILE = 10_000_000


@cache
def handled_sets() -> tuple[str, ...]:
    return tuple(sorted(path.stem.upper() for path in _SETS_FOLDER.glob("[!_]*.py")))


@cache
def shipped_handlers(set_code: str) -> dict[str, tuple[Declaration, ...]]:
    """By card number."""
    by_card: dict[str, tuple[Declaration, ...]] = {}
    if set_code in handled_sets():
        for declared in declarations_in(import_module(f"optcg.handlers.sets.{set_code.lower()}")):
            by_card[declared.card] = (*by_card.get(declared.card, ()), declared)
    return by_card


def files_at(path: Path) -> list[Path]:
    """A file, or the Python files directly in a folder, but for tests and private or hidden ones."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a folder that may not be entered)
        return [path.resolve()]
    files = [
        file.resolve()
        for file in sorted(path.glob("*.py"))
        if not file.name.startswith(("test_", "_", "."))
        and not file.name.endswith("_test.py")
        and file.name not in ("conftest.py", "setup.py")
    ]
    if not files:
        raise HandlerError(
            f"{path} holds no Python file of handlers; start one with `optcg handlers new CARD --dir DIR`"
        )
    return files


def load_files(files: list[Path]) -> list[Declaration]:
    """Run files of one folder afresh, so that no run sees another's."""
    home = Home(files[0].parent)
    found = [declared for file in files for declared in declarations_in(_run(home, file))]
    for file in map(Path, home.files()):
        if file not in files and file.suffix == ".py":  # Python itself ran it, for a neighbour
            _checked_source(file)
    return list(dict.fromkeys(found))


def _checked_source(file: Path) -> bytes:
    source = read_bytes(file, _LARGEST_FILE, "file of handlers")
    check_imports(file, source)
    return source


def _run(home: Home, file: Path) -> ModuleType:
    source = _checked_source(file)
    try:
        return home.run(file, source)
    except OptcgError as error:
        raise HandlerError(f"cannot load handlers from {error}") from error.__cause__
