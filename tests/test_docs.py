"""Every command and code example in the README and the docs runs, page by page, in an empty folder.

A `console` block's commands follow `$ `, and the lines shown under one must be in its output, figures aside; `...`
stands for anything. A `python` block runs after the page's earlier ones. A block that opens with `# file: NAME` is
saved under that name instead.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:|#)([^)#]+)")


def shape(text):
    return " ".join(re.sub(r"[-+−]?\b[0-9a-f]*\d[\da-f,.]*", "N", text).split())


def run(command, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = {**os.environ, "PATH": path}
    return subprocess.run(
        command, cwd=folder, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )


def run_console(block, folder):
    for command, shown in COMMAND.findall(block):
        result = run(["bash", "-c", command], folder)
        failure_is_shown = result.returncode in (1, 2) and shown.strip()
        assert result.returncode == 0 or failure_is_shown, f"{command}\n{result.stdout}"
        assert "Traceback" not in result.stdout, f"{command}\n{result.stdout}"
        for part in re.split(r"\n|\.\.\.", shown):
            assert shape(part) in shape(result.stdout), f"{command}\ndoes not print: {part}\n{result.stdout}"


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if page.exists()], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    program = ""
    for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if block.startswith("# file: "):
            header, _, content = block.partition("\n")
            target = tmp_path / header.removeprefix("# file: ").strip()
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(content, encoding="utf-8")
        elif language == "console":
            run_console(block, tmp_path)
        elif language == "python":
            program += block
            (tmp_path / "page_example.py").write_text(program, encoding="utf-8")
            result = run([sys.executable, "page_example.py"], tmp_path)
            assert result.returncode == 0, f"{block}\n{result.stdout}"


def test_links_lead_somewhere():
    broken = [
        f"{page.name}: {link}"
        for page in PAGES
        for link in LINK.findall(BLOCK.sub("", page.read_text(encoding="utf-8")))
        if not (page.parent / link).exists()
    ]
    assert not broken
