"""Copying our own handlers for a card out of their module."""

import ast
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from optcg.handlers.declaring import Declaration
from optcg.handlers.sets import _phrases


class Copy(NamedTuple):
    imports: list[str]
    blocks: list[str]


def copy_of(handlers: Sequence[Declaration]) -> Copy:
    """The handlers' source, after that of the phrases which they use, since those are no part of the public API."""
    sources = {**_statements(_phrases.__file__), **_statements(handlers[0].file)}
    names = {declared.name for declared in handlers}
    kept: set[ast.stmt] = set()
    while wanted := {node for node in sources if names & _defined_by(node)} - kept:
        kept |= wanted
        names = {part.id for node in wanted for part in ast.walk(node) if isinstance(part, ast.Name)}
    imports = [
        source
        for node, source in sources.items()
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and node.module != _phrases.__name__)
    ]
    return Copy(imports, [source for node, source in sources.items() if node in kept])


def _statements(file: str) -> dict[ast.stmt, str]:
    """Each top-level statement, and its source with its decorators."""
    source = Path(file).read_text(encoding="utf-8")
    lines = source.splitlines(keepends=True)
    return {node: "".join(lines[_first_line(node) - 1 : node.end_lineno]) for node in ast.parse(source).body}


def _first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))


def _defined_by(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
