"""Finding handlers: in modules, in the shipped sets, and in users' files and folders."""

import os
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from optcg.cards.files import read_bytes
from optcg.handlers.declaring import Declaration, declarations_in
from optcg.handlers.errors import HandlerError, cause_of_failure, line_in, place
from optcg.handlers.neighbours import check_imports

_SETS_FOLDER = Path(__file__).parent / "sets"
_LARGEST_FILE = 10_000_000
_PACKAGE = "optcg_user_handlers"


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
    """Run files of one folder afresh, as a package that is forgotten again, so that no run sees another's."""
    package = ModuleType(_PACKAGE)
    package.__path__ = [str(files[0].parent)]
    sys.modules[_PACKAGE] = package
    wrote_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        found = [declared for file in files for declared in declarations_in(_run_file(file))]
        for module in _loaded().values():
            if module.__spec__ and (origin := module.__spec__.origin):  # Python itself ran it, for a neighbour
                _checked_source(Path(origin))
        return list(dict.fromkeys(found))
    finally:
        sys.dont_write_bytecode = wrote_bytecode
        for name in _loaded():
            del sys.modules[name]


def _loaded() -> dict[str, ModuleType]:
    return {name: module for name, module in sys.modules.items() if name.partition(".")[0] == _PACKAGE}


def _checked_source(file: Path) -> bytes:
    source = read_bytes(file, _LARGEST_FILE, "file of handlers")
    check_imports(file, source)
    return source


def _run_file(file: Path) -> ModuleType:
    name = f"{_PACKAGE}.{file.stem}"
    if name in sys.modules:  # a neighbour has imported it
        return sys.modules[name]
    source = _checked_source(file)
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    module.__package__ = _PACKAGE
    try:
        exec(compile(source, str(file), "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        is_neighbour = isinstance(error, ModuleNotFoundError) and (file.parent / f"{error.name}.py").exists()
        hint = "; import a file of the same folder with `from . import NAME`" if is_neighbour else ""
        where = place(str(file), line_in(error, str(file)))
        raise HandlerError(f"cannot load handlers from {where}: {cause_of_failure(error)}{hint}") from error
    return module
