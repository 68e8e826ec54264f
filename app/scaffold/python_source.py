"""Writing values as Python source."""

import re
import textwrap

import msgspec

from optcg.effects import atoms

_INDENT = "    "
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


def atoms_source(value: object, indent: str = _INDENT, taken: int = 0) -> str:
    """For a file that imports the atoms as `a`. It starts `taken` columns after the indent, and wraps if it must."""
    if isinstance(value, atoms.Atom):
        opening = f"a.{type(value).__name__}("
        fields = (field for field in msgspec.structs.fields(value) if getattr(value, field.name) != field.default)
        items = [(f"{field.name}=", getattr(value, field.name)) for field in fields]
    elif isinstance(value, tuple):
        opening, items = "(", [("", item) for item in value]
    else:
        return literal(value) if isinstance(value, str) else repr(value)
    inner = indent + _INDENT
    parts = [label + atoms_source(item, inner, len(label)) for label, item in items]
    line = f"{opening}{', '.join(parts)}{',' if opening == '(' and len(parts) == 1 else ''})"
    if "\n" not in line and len(indent) + taken + len(line) <= _WIDTH:
        return line
    return opening + "".join(f"\n{inner}{part}," for part in parts) + f"\n{indent})"
