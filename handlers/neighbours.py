"""A handler's function may run on another machine, so it must have imported the files beside it before then."""

import ast
import sys
from pathlib import Path

from optcg.handlers.errors import HandlerError, place


def check_imports(file: Path, source: bytes) -> None:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # running it will say so
        return
    within_functions = (node for each in ast.walk(tree) if isinstance(each, ast.FunctionDef) for node in ast.walk(each))
    imports = (node for node in within_functions if isinstance(node, ast.Import | ast.ImportFrom))
    if line := min((node.lineno for node in imports if _imports_from(file.parent, node)), default=None):
        raise HandlerError(
            f"cannot load handlers from {place(str(file), line)}: a function runs when its folder can no longer be "
            "imported; import a file of the same folder outside any function"
        )


def _imports_from(folder: Path, statement: ast.Import | ast.ImportFrom) -> bool:
    if isinstance(statement, ast.Import):
        return any(_is_in(folder, alias.name) for alias in statement.names)
    return statement.level > 0 or _is_in(folder, statement.module or "")


def _is_in(folder: Path, module: str) -> bool:
    name = module.partition(".")[0]
    if name == "optcg" or name in sys.stdlib_module_names:
        return False
    return (folder / f"{name}.py").is_file() or any((folder / name).glob("*.py"))
