"""How a file of handlers may import the files beside it, so that it never gets another folder's of the same name."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from optcg.handlers.errors import HandlerError, place

_CURE = "import a file of the same folder with `from . import NAME`, outside any function"


def check_imports(file: Path, source: bytes) -> None:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # running it will say so
        return
    if first := min(_faults(tree, file.parent), default=None):
        line, fault = first
        raise HandlerError(f"cannot load handlers from {place(str(file), line)}: {fault}; {_CURE}")


def _faults(tree: ast.Module, folder: Path) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            # Python keeps one module for each plain name, whichever folder it first came from.
            neighbours = (name for name in _plain_names(node) if _is_in(folder, name))
            yield from ((node.lineno, f"`{name}` could be another folder's module") for name in neighbours)
        elif isinstance(node, ast.FunctionDef):
            late = (inner for inner in ast.walk(node) if isinstance(inner, ast.ImportFrom) and inner.level)
            yield from ((inner.lineno, "a function runs when its folder can no longer be imported") for inner in late)


def _plain_names(statement: ast.Import | ast.ImportFrom) -> list[str]:
    if isinstance(statement, ast.Import):
        return [alias.name.partition(".")[0] for alias in statement.names]
    return [] if statement.level else [(statement.module or "").partition(".")[0]]


def _is_in(folder: Path, name: str) -> bool:
    if name == "optcg" or name in sys.stdlib_module_names:
        return False
    return (folder / f"{name}.py").is_file() or any((folder / name).glob("*.py"))
