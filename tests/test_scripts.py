"""The benchmarks and scripts that the docs name still run, on a few games. No figure of theirs is judged."""

import json
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import optcg
from optcg.simulations.results.forecasts.calibration import Calibration, shipped_calibration

ROOT = Path(__file__).parent.parent

pytestmark = pytest.mark.slow


def output_of(script, *arguments, has_a_target=False):
    """A benchmark with a target exits 1 when it falls short, as it may on so few games, but it reports no error."""
    command = [sys.executable, ROOT / script, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    fell_short = has_a_target and (result.returncode, result.stderr) == (1, "")
    assert result.returncode == 0 or fell_short, result.stderr
    return result.stdout


def test_the_agents_benchmark():
    assert "search beats learned" in output_of("benchmarks/agents.py", "--share", 0.002, has_a_target=True)


def test_the_scaling_benchmark():
    briefly = ("--seconds", 0.1, "--rounds", 1, "--agents", "random")
    assert "same digest: True" in output_of("benchmarks/scaling.py", *briefly, has_a_target=True)


def test_the_serving_benchmark():
    pytest.importorskip("litestar")
    assert "first figures" in output_of("benchmarks/serving.py", "--validations", 5, has_a_target=True)


def test_the_validation_benchmark():
    assert "lists are illegal in casual" in output_of("benchmarks/validation.py")


@pytest.mark.usefixtures("reference")
def test_the_calibration_benchmark(tmp_path):
    pytest.importorskip("matplotlib")
    assert "All     163" in output_of("benchmarks/calibration.py", "--games", 4, "--plot", tmp_path / "plot.svg")
    assert "People's win rate" in (tmp_path / "plot.svg").read_text()


def test_the_blanks_benchmark():
    assert "Of 2 blanks" in output_of("benchmarks/blanks.py", "--cards", 2, "--games", 2, has_a_target=True)


@pytest.mark.usefixtures("reference")
def test_the_training_benchmark():
    pytest.importorskip("torch")
    assert "after 100 games against the shipped model" in output_of("benchmarks/training.py", "--share", 0.001)


def test_the_coachs_benchmark():
    assert "following the guide" in output_of("benchmarks/coach.py", "--share", 0.002)


def test_a_new_set_is_fitted_from_its_lists_alone(tmp_path):
    decks = [optcg.read_deck(name) for name in ("ST01", "ST02", "ST03")]
    rows = [json.dumps({"era": "NEW", "leader": deck.leader, "cards": deck.cards}) for deck in decks]
    (tmp_path / "lists.jsonl").write_text("\n".join(rows))
    output_of("scripts/refit_forecasts.py", tmp_path, "--era", "NEW", "--games", 8, "--to", tmp_path / "fit.json")
    fit, shipped = msgspec.json.decode((tmp_path / "fit.json").read_bytes(), type=Calibration), shipped_calibration()
    assert (fit.coefficients, fit.references[:-3]) == (shipped.coefficients, shipped.references)
    assert [each.leader for each in fit.references[-3:]] == [deck.leader for deck in decks]


@pytest.mark.usefixtures("reference")
def test_the_shipped_model_can_be_trained_from_nothing_and_its_curve_drawn(tmp_path):
    pytest.importorskip("torch")
    pytest.importorskip("matplotlib")
    files = ["--model", tmp_path / "model.json", "--curve", tmp_path / "curve.jsonl"]
    point = json.loads(output_of("scripts/train_shipped.py", *files, "--games", 64, "--measured", 2, "--jobs", 1))
    assert point["games"] == 64
    output_of("scripts/plot_curve.py", tmp_path / "curve.jsonl", tmp_path / "curve.svg")
    assert "Games of self-play" in (tmp_path / "curve.svg").read_text()
