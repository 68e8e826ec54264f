"""The benchmarks and fitting scripts that the docs name still run, on a few games. No figure of theirs is judged."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
AGENTS = ROOT / "simulations" / "agents"

pytestmark = pytest.mark.slow


def output_of(script, *arguments, has_a_target=False):
    """A benchmark with a target exits 1 when it falls short, as it may on so few games, but it reports no error."""
    command = [sys.executable, ROOT / script, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    fell_short = has_a_target and (result.returncode, result.stderr) == (1, "")
    assert result.returncode == 0 or fell_short, result.stderr
    return result.stdout


def test_the_agents_benchmark():
    assert "tournament mirrors" in output_of("benchmarks/agents.py", "--share", 0.002, has_a_target=True)


def test_the_scaling_benchmark():
    assert "same digest: True" in output_of("benchmarks/scaling.py", 1000, has_a_target=True)


def test_the_serving_benchmark():
    pytest.importorskip("litestar")
    assert "first figures" in output_of("benchmarks/serving.py", "--validations", 5, has_a_target=True)


def test_the_validation_benchmark():
    assert "lists are illegal in casual" in output_of("benchmarks/validation.py")


@pytest.mark.usefixtures("reference")
def test_the_calibration_benchmark(tmp_path):
    pytest.importorskip("matplotlib")
    assert "36 pairs" in output_of("benchmarks/calibration.py", "--games", 4, "--plot", tmp_path / "plot.svg")
    assert "Human win rate" in (tmp_path / "plot.svg").read_text()


@pytest.mark.parametrize(
    ("script", "source", "arguments"),
    [
        ("fit_weights.py", "heuristic/worth/weights.py", ["--rounds", 1, "--games", 200]),
        ("fit_evaluation.py", "evaluation.py", ["--games", 100]),
    ],
)
def test_a_fit_rewrites_only_numbers(tmp_path, script, source, arguments):
    pytest.importorskip("numpy")

    def words(file):
        return "".join(letter for letter in file.read_text() if letter not in "0123456789-, \n")

    copy = Path(shutil.copy(AGENTS / source, tmp_path))
    output_of(f"scripts/{script}", *arguments, "--pairs", 20, "--file", copy)
    assert copy.read_text() != (AGENTS / source).read_text()
    assert words(copy) == words(AGENTS / source)
