import json
import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--rewrite-docs", action="store_true", help="Write the examples' real output into the docs.")


@pytest.fixture(autouse=True)
def data_home(tmp_path_factory, monkeypatch):
    """No test sees or touches the cards that the person running it has imported."""
    folder = tmp_path_factory.getbasetemp() / f"data-{os.urandom(8).hex()}"
    monkeypatch.setenv("OPTCG_DATA_DIR", str(folder))
    return folder


@pytest.fixture(scope="session")
def reference():
    """The folder of reference data: printed cards, rulings, deck lists and logs."""
    folder = os.environ.get("OPTCG_REFERENCE_DATA")
    if not folder:
        pytest.skip("OPTCG_REFERENCE_DATA is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def reference_rows(reference):
    """Reads a JSON Lines file of the reference data."""
    return lambda name: [json.loads(line) for line in (reference / name).read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="session")
def printed_rows(reference_rows):
    """The printed stats and text of every shipped card."""
    return reference_rows("cards/printed-en.jsonl") + reference_rows("cards/printed-en-newer.jsonl")


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys):
    """Runs the command line in this process."""
    from optcg.cli import main

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run
