"""Writing values as Python source."""

import ast
import re
import textwrap

import msgspec

from optcg.effects import atoms

_WIDTH = 116
_LITERAL_WIDTH = 102  # leaves room for `return`, the indent and the quotes


def literal(text: str) -> str:
    """Python source for the text, in double quotes where it can be."""
    shown = repr(text)
    return f'"{shown[1:-1]}"' if '"' not in text and "\\" not in shown else shown


def comment(text: str, indent: str = "") -> str:
    """Whatever an imported card's text holds, it stays a comment, but for a "coding:" in a file's first two lines."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return textwrap.fill(printable, _WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")


def function_name(ability_id: str) -> str:
    return "ability_" + re.sub(r"\W", "_", ability_id)


def wrapped_literal(text: str) -> str:
    """As `literal`, over several lines of a function's body if it is long."""
    lines = textwrap.wrap(text, _LITERAL_WIDTH, drop_whitespace=False, replace_whitespace=False, break_on_hyphens=False)
    if len(lines) <= 1:
        return literal(text)
    return "(\n" + "".join(f"        {literal(line)}\n" for line in lines) + "    )"


def atoms_source(value: object) -> str:
    """For a file that imports the atoms as `a`."""
    if isinstance(value, atoms.Atom):
        fields = (
            f"{field.name}={atoms_source(getattr(value, field.name))}"
            for field in msgspec.structs.fields(value)
            if getattr(value, field.name) != field.default
        )
        return f"a.{type(value).__name__}({', '.join(fields)})"
    if isinstance(value, tuple):
        return f"({', '.join(map(atoms_source, value))}{',' if len(value) == 1 else ''})"
    return repr(value)


def used_imports(imports: list[str], body: str) -> str:
    """The import statements, merged and cut down to the names that the body uses."""
    used = {node.id for node in ast.walk(ast.parse(body)) if isinstance(node, ast.Name)}
    by_opening: dict[str, set[str]] = {}
    for node in ast.parse("\n".join(imports)).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            opening = f"from {node.module} import" if isinstance(node, ast.ImportFrom) else "import"
            for alias in node.names:
                if (alias.asname or alias.name) in used:
                    by_opening.setdefault(opening, set()).add(ast.unparse(alias))
    return "\n".join(f"{opening} {', '.join(sorted(names))}" for opening, names in by_opening.items())
