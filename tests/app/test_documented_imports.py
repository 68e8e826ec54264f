"""Users copy from the docs and the examples, so those import only what is public."""

import re
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[2]
PUBLIC = {f"optcg{suffix}" for suffix in ("", ".events", ".testing", ".handlers", ".rl", ".reports", ".effects.atoms")}
IMPORT = re.compile(r"^\s*(?:from (optcg[\w.]*) import \(?([\w, ]+)|import (optcg[\w.]*))", re.MULTILINE)


def imported_names(file):
    for module, names, whole_module in IMPORT.findall(file.read_text(encoding="utf-8")):
        yield from [whole_module] if whole_module else (f"{module}.{name.split()[0]}" for name in names.split(","))


def is_public(name):
    module, _, short_name = name.rpartition(".")
    return name in PUBLIC or (module in PUBLIC and short_name in import_module(module).__all__)


def test_the_docs_and_examples_import_only_public_names():
    files = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/**/*.py")]
    imported = {name for file in files for name in imported_names(file)}
    assert "optcg.testing.Scenario" in imported
    assert [name for name in imported if not is_public(name)] == []
