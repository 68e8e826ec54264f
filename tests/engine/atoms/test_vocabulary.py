"""A new atom, or a new word for one of an atom's fields, needs a scenario in this folder."""

import ast
from pathlib import Path
from typing import get_args

import msgspec

from optcg.effects import atoms

ATOMS = [kind for kind in atoms.Atom.__subclasses__() if kind.__module__.startswith(atoms.__name__)]
NODES = [
    node
    for path in Path(__file__).parent.glob("test_*.py")
    if path.name not in ("test_vocabulary.py", "test_lowering.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]


def test_every_kind_of_atom_has_a_scenario():
    used = {node.attr for node in NODES if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "a"}
    assert len(ATOMS) > 100
    assert {kind.__name__ for kind in ATOMS} - used == set()


def test_every_event_timing_duration_area_and_stat_has_a_scenario():
    used = {node.value for node in NODES if isinstance(node, ast.Constant)}
    vocabularies = (atoms.EventKind, atoms.TimingName, atoms.Duration, atoms.Zone, atoms.Stat, atoms.Keyword)
    assert {word for words in vocabularies for word in get_args(words)} - used == set()


def test_every_field_of_every_atom_is_set_in_a_scenario():
    fields = {kind.__name__: [field.name for field in msgspec.structs.fields(kind)] for kind in ATOMS}
    unset = {(kind, field) for kind, names in fields.items() for field in names}
    for node in NODES:
        if isinstance(node, ast.Call) and (name := ast.unparse(node.func)).startswith("a."):
            kind = name.removeprefix("a.")
            given = [*fields.get(kind, [])[: len(node.args)], *(keyword.arg for keyword in node.keywords)]
            unset -= {(kind, field) for field in given}
    # The parser and `@handler` make these, so no scenario spells them out.
    assert {kind for kind, _ in unset} <= {"Unparsed", "Script", "ScriptCondition"}, unset
