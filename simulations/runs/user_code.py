"""The files of users' agents and handlers, which a cluster's workers need and a resumed run must find unchanged."""

import ast
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from importlib.util import source_from_cache
from itertools import product, takewhile
from pathlib import Path

from optcg.cards.files import read_bytes, write_atomically
from optcg.engine.lowering.ruleset import HandlerInfo
from optcg.handlers.user_files import is_installed
from optcg.simulations.agents.names import data_file, is_built_in
from optcg.simulations.agents.user_files import file_spec

AgentFiles = Mapping[str, Mapping[str, bytes]]  # by spec, then by path from the agent's folder

_LARGEST_MODEL = 1_000_000_000
_LARGEST_FILE = 10_000_000


def read_agent_files(specs: Iterable[str]) -> AgentFiles:
    """An agent's file, first, and the modules that it imports from its own folder. Or the model that its name gives."""
    files: dict[str, dict[str, bytes]] = {}
    for spec in specs:
        if (model := data_file(spec)) is not None:
            if spec.endswith(model.name):
                files[spec] = {model.name: read_bytes(model, _LARGEST_MODEL, "model")}
        elif named := file_spec(spec):
            file = Path(named.file).expanduser().resolve()
            files[spec] = {Path(named.file).name: _source(file), **_imported_sources(file, file.parent)}
    return files


def write_agent_files(files: AgentFiles, root: Path) -> dict[str, str]:
    """Put copies under `root`, and give for each spec the one that loads its copy."""
    specs = {}
    for place, (spec, sources) in enumerate(files.items()):
        folder = root / str(place)
        for name, source in sources.items():
            write_atomically(folder / name, source)
        specs[spec] = _moved(spec, folder / next(iter(sources)))
    return specs


def _moved(spec: str, copy: Path) -> str:
    if not is_built_in(spec) and (named := file_spec(spec)):
        return f"{copy}{spec.removeprefix(named.file)}"
    name, *rest = spec.split(":")
    return ":".join([name, *takewhile(str.isdigit, rest[:-1]), str(copy)])


def file_of(handler: HandlerInfo) -> str:
    return handler.where.rpartition(":")[0]


def read_handler_imports(handlers: Iterable[HandlerInfo]) -> list[bytes]:
    """The modules that users' handlers import from their own folder or package. A handler's digest leaves them out."""
    sources: list[bytes] = []
    for name in dict.fromkeys(file_of(handler) for handler in handlers if handler.origin != "shipped"):
        file = Path(name).resolve()
        if file.is_file():  # or it was typed at a prompt
            sources += _imported_sources(file, _home_of(file)).values()
    return sources


def users_data_file(opened: str) -> Path | None:
    """A file that a user's code opened, unless installed or the system's. It is relative: a project may move."""
    if is_installed(opened) or opened.startswith(("/proc/", "/sys/", "/dev/")):
        return None
    with suppress(ValueError):  # or it is no module's cached bytecode
        opened = source_from_cache(opened)
    path = Path(opened)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _home_of(file: Path) -> Path:
    """Its outermost package, or its folder if it is in none."""
    home = file.parent
    while _is_package(home) and _is_package(home.parent) and home != home.parent:
        home = home.parent
    return home


def _imported_sources(file: Path, home: Path) -> dict[str, bytes]:
    """The other files under `home` that `file` imports, directly or not, by their paths from there.

    The standard `modulefinder` will not do: it gives up at a folder with no `__init__.py`.
    """
    sources = {file: _source(file)}
    waiting = [file]
    while waiting:
        importer = waiting.pop()
        for path in _imports(importer, sources[importer], home):
            if path not in sources and path.is_relative_to(home) and os.path.isfile(path):  # noqa: PTH113 (never raises)
                sources[path] = _source(path)
                waiting.append(path)
    return {path.relative_to(home).as_posix(): sources[path] for path in sorted(sources) if path != file}


def _imports(file: Path, source: bytes, home: Path) -> Iterator[Path]:
    """Every file that an `import` statement in the source could mean."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # importing it will say so, if anything does
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module, level = (node.module or "", node.level) if isinstance(node, ast.ImportFrom) else ("", 0)
            # A name starts in the package that its dots say, or else in `home` or with the name of `home`.
            roots = file.parents[level - 1 : level] if level else (home, home.parent)
            for root, alias in product(roots, node.names):
                yield from _files_along(root, f"{module}.{alias.name}".strip("."))
                if level:
                    yield root / "__init__.py"


def _files_along(path: Path, name: str) -> Iterator[Path]:
    """Importing `a.b` runs `a` too."""
    parts = name.split(".")
    if parts[0] == "optcg":  # it may be installed beside the user's code
        return
    for part in parts:
        yield path / f"{part}.py"
        path /= part
        yield path / "__init__.py"


def _is_package(folder: Path) -> bool:
    return (folder / "__init__.py").is_file()


def _source(file: Path) -> bytes:
    return read_bytes(file, _LARGEST_FILE, "Python file")
