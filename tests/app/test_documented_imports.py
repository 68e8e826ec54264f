"""Users copy from the docs and the examples, so those import only what is promised."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
IMPORT = re.compile(r"^\s*(?:from (optcg[\w.]*) import \(?([\w, ]+)|import (optcg[\w.]*))", re.MULTILINE)


def imported_names(file):
    for module, names, whole_module in IMPORT.findall(file.read_text(encoding="utf-8")):
        yield from [whole_module] if whole_module else (f"{module}.{name.split()[0]}" for name in names.split(","))


def test_the_docs_and_examples_import_only_public_names():
    promised = set(Path(__file__).with_name("public_api.txt").read_text(encoding="utf-8").splitlines())
    modules = {name.rpartition(".")[0] for name in promised}
    files = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/**/*.py")]
    imported = {name for file in files for name in imported_names(file)}
    assert "optcg.testing.Scenario" in imported
    assert imported - promised - modules == set()
