"""Full disks, closed pipes and shells."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from optcg.cards.shell import command_line
from optcg.cli import expanded

either_buffering = pytest.mark.parametrize("unbuffered", ["", "1"])
needs_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
MATCH = ["simulate", "ST01", "ST02", "-n", "1", "--agents", "random", "--jobs", "1"]


def run(arguments, unbuffered, **streams):
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    command = [sys.executable, "-m", "optcg", *map(str, arguments)]
    return subprocess.run(command, env=environment, text=True, check=False, **{"stderr": subprocess.PIPE, **streams})


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@needs_a_full_disk
@either_buffering
@pytest.mark.parametrize("arguments", [["validate", "ST01", "--json"], ["validate", "--help"]])
def test_a_full_disk_is_one_line_and_exit_2(arguments, unbuffered):
    with Path("/dev/full").open("w") as full:
        done = run(arguments, unbuffered, stdout=full)
    assert (done.returncode, done.stderr) == (2, "error: cannot write the results: No space left on device\n")


@either_buffering
def test_a_closed_pipe_is_quiet_and_is_not_taken_for_a_verdict(closed_pipe, unbuffered):
    done = run(["validate", "ST01", "--format", "casual"], unbuffered, stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (2, "")


def test_files_are_written_though_nobody_reads_the_narration(closed_pipe, tmp_path):
    done = run([*MATCH, "-v", "--csv", tmp_path / "t.csv"], "1", stdout=subprocess.PIPE, stderr=closed_pipe)
    assert "Win rate" in done.stdout
    assert (tmp_path / "t.csv").read_text().startswith("deck,opponent")


def test_files_are_written_though_nobody_reads_the_results(closed_pipe, tmp_path):
    page, table = tmp_path / "p.html", tmp_path / "t.csv"
    done = run(["gauntlet", *MATCH[1:], "--html", page, "--csv", table], "1", stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (2, "")
    assert page.read_text(encoding="utf-8").rstrip().endswith("</html>")
    assert table.read_text().startswith("row,deck")


def test_wildcards_are_expanded_in_order_and_brackets_are_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b[1].txt", "a.txt", "k"):
        Path(name).touch()
    assert expanded("*.txt") == ["a.txt", "b[1].txt"]
    assert expanded("b[1].*") == ["b[1].txt"]
    assert expanded("[Blocker]") == ["[Blocker]"]
    assert expanded("*.json") == ["*.json"]


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\decks\a.txt", r"C:\decks\a.txt"),
        ("4xOP01-016 1xOP01-001", '"4xOP01-016 1xOP01-001"'),
        ("a&calc", '"a&calc"'),
        ("my decks\\", '"my decks\\\\"'),
        ('a"&b', '"a""&b"'),
        ("%PATH%", '""^%"PATH"^%""'),
        ("", '""'),
    ],
)
def test_a_word_stays_one_argument_in_cmd(word, quoted):
    assert command_line(["optcg", word], windows=True) == f"optcg {quoted}"


def test_a_percent_sign_is_escaped_only_where_another_could_close_it():
    assert command_line(["ST02=30%", "ST03"], windows=True) == '"ST02=30%" ST03'
    assert command_line(["a%", "b%"], windows=True) == '"a"^%"" "b"^%""'
