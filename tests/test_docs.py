"""Every command and code example in the README and the docs runs, page by page, in an empty folder.

A `console` block's commands follow `$ `, and the lines shown under one must be in its output, with the same figures
but for timings; `...` stands for anything. A `python` block runs after the page's earlier ones. A block that opens with
`# file: NAME` is saved under that name instead. An `sh` block needs a checkout, so `.ci/run` runs it.

After a change that should alter the figures, `pytest tests/test_docs.py --rewrite-docs` writes them into the pages.
"""

import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
import typer

from doc_outputs import missing_from, refreshed
from optcg.cli import build_app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")), ROOT / "examples" / "plugin" / "README.md"]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:|#)([^)#]+)")
MENTION = re.compile(r"`optcg ([^`]+)`")
SOURCE_FILE = re.compile(
    r"\b(?:app|benchmarks|cards|effects|engine|examples|handlers|scripts|simulations|tests)/[\w/.-]*\w"
)
LONGEST_COMMAND_SECONDS = 600

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


@pytest.fixture
def shell(tmp_path):
    """Runs a command in the test's folder. What it leaves running in the background ends with the test."""
    environment = {**os.environ, "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    groups = []

    def run(command):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen(
            ["bash", "-c", command], cwd=tmp_path, env=environment, text=True, start_new_session=True, **pipes
        )
        if command.endswith("&"):
            groups.append(process.pid)
        output, _ = process.communicate(timeout=LONGEST_COMMAND_SECONDS)
        assert "Traceback" not in output, f"{command}\n{output}"
        return process.returncode, output

    yield run
    for group in groups:
        with suppress(ProcessLookupError):
            os.killpg(group, signal.SIGKILL)


def run_console(block, shell, rewrites):
    """Gives the block as it should stand."""
    assert block.startswith("$ "), block
    current = ""
    for command, shown in COMMAND.findall(block):
        code, output = shell(command)
        shown = refreshed(shown, output) if rewrites else shown
        failure_is_shown = code in (1, 2) and shown.strip(". \n")
        assert code == 0 or failure_is_shown, f"{command}\n{output}"
        assert missing_from(output, shown) == [], f"{command}\n{output}"
        current += f"$ {command}\n{shown}"
    return current


@pytest.mark.slow
@each_page
def test_the_examples_run(page, shell, tmp_path, pytestconfig):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    program = ""
    for language, block in blocks(page):
        if block.startswith("# file: "):
            header, _, content = block.partition("\n")
            target = tmp_path / header.removeprefix("# file: ").strip()
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(content, encoding="utf-8")
        elif language == "console":
            current = run_console(block, shell, pytestconfig.getoption("--rewrite-docs"))
            if current != block:
                page.write_text(page.read_text(encoding="utf-8").replace(block, current, 1), encoding="utf-8")
        elif language == "python":
            program += block
            (tmp_path / "page_example.py").write_text(program, encoding="utf-8")
            code, output = shell("python page_example.py")
            assert code == 0, f"{block}\n{output}"
        else:
            assert language in ("sh", "text", "json"), f"nothing runs a block of {language!r}"


@pytest.mark.slow
def test_the_readmes_table_of_commands_runs(shell, tmp_path):
    fewer_games = {"gauntlet": "-n 2", "compare": "-n 2", "tune": "-n 600", "mulligan": "-n 100"}
    for name, deck in [("mine", "red-green-luffy"), ("old", "ST01"), ("new", "ST21")]:
        assert shell(f"optcg deck convert {deck} --to optcgsim > {name}.txt")[0] == 0
    assert shell("optcg simulate ST01 ST02 -n 1 --record games")[0] == 0
    rows = [line for line in prose(ROOT / "README.md").splitlines() if line.startswith("|")]
    commands = MENTION.findall("\n".join(rows))
    assert commands
    for command in commands:
        command = command.replace("FILE", "games/*.json")
        code, output = shell(f"optcg {command} {fewer_games.get(command.split()[0], '')}")
        is_a_verdict = command.startswith("validate") and code == 1  # a deck rotates out in time
        assert code == 0 or is_a_verdict, f"{command}\n{output}"
    assert {page.name for page in tmp_path.glob("*.html")} == {"report.html", "game.html"}


@pytest.mark.parametrize(
    ("shown", "holds"),
    [
        ("ST01 wins  15.5%\n...\n20 games in 9.9 CPU-seconds", True),
        ("ST01 wins 15.6%", False),
        ("...5.5%", False),
        ("ST01 wins 15...", False),
        ("digest 0a2b", False),
    ],
)
def test_only_timings_may_differ_from_what_a_page_shows(shown, holds):
    output = "ST01 wins 15.5%\nDraws: 0.\n20 games in 0.1 CPU-seconds; digest 0a1b\n"
    assert (missing_from(output, shown) == []) == holds


def test_rewriting_takes_new_figures_and_lines_but_no_other_message():
    output = "Deck Wins\nST01 12\nST02 8\nForecast: 55%\nDraws: 0.\nOther news\n20 games; learned; digest 0a1b\n"
    shown = "Deck Wins\nST01 9\nST02 11\nDraws: 0.\n...\n... digest 77c\n"
    assert refreshed(shown, output) == "Deck Wins\nST01 12\nST02 8\nForecast: 55%\nDraws: 0.\n...\n... digest 0a1b\n"
    assert refreshed(shown, "error: no such deck\n") == shown


@each_page
def test_ci_runs_the_commands_that_need_a_checkout(page):
    steps = [line.strip() for line in (ROOT / ".ci" / "run").read_text(encoding="utf-8").splitlines()]
    lines = [line for language, block in blocks(page) if language == "sh" for line in block.splitlines()]
    commands = [shlex.join(shlex.split(line, comments=True)) for line in lines]
    assert [command for command in commands if not any(f"{step} ".startswith(f"{command} ") for step in steps)] == []


@each_page
def test_the_commands_and_flags_that_the_prose_names_exist(page):
    for mention in MENTION.findall(prose(page)):
        words = mention.split()
        command = typer.main.get_command(build_app(words))
        while words and words[0] in getattr(command, "commands", ()):
            command = command.commands[words.pop(0)]
        assert not hasattr(command, "commands") or not words or words[0].startswith("-"), mention
        flags = {
            "--help",
            *(flag for parameter in command.params for flag in parameter.opts + parameter.secondary_opts),
        }
        assert {word for word in words if re.match(r"--?[a-z]", word)} <= flags, mention


@each_page
def test_links_and_paths_lead_somewhere(page):
    text = prose(page)
    assert [link for link in LINK.findall(text) if not (page.parent / link).exists()] == []
    paths = [path for span in re.findall(r"`([^`]+)`", text) for path in SOURCE_FILE.findall(span)]
    assert [path for path in paths if not (ROOT / path).exists()] == []
