import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

REPORT = Path(__file__).with_name("report.py")
CONFORMANCE = Path(__file__).parents[2] / "docs" / "conformance.md"
SAMPLE_TESTS = """
import pytest

@pytest.mark.ruling("general#1", "XX01-001#1", "XX01-001#2")
def test_passes(): pass

@pytest.mark.ruling("XX01-001#2")
def test_fails(): assert False

@pytest.mark.xfail(strict=True, reason="draws two")
@pytest.mark.ruling("XX01-001#3")
def test_departs(): assert False

@pytest.mark.ruling("XX01-001#4")
def test_is_skipped(): pytest.skip()

@pytest.mark.parametrize("n", [pytest.param(0, marks=pytest.mark.ruling("XX01-001#99"))])
def test_has_a_wrong_id(n): pass
"""


def run_report(script, *flags, reference=None):
    environment = {**os.environ, "OPTCG_REFERENCE_DATA": str(reference or "")}
    done = subprocess.run([sys.executable, script, *flags], capture_output=True, text=True, env=environment)
    assert done.returncode in (0, 1), done.stderr
    return done


@pytest.fixture
def sample(tmp_path):
    """A folder with the report, a few tests and its own list of rulings."""
    ids = ["general#1", "general#2", *(f"XX01-001#{n}" for n in range(1, 6))]
    files = {
        "pytest.ini": "[pytest]\nmarkers = ruling",
        "test_sample.py": SAMPLE_TESTS,
        "untestable.toml": '"general#2" = "table manners"',
        "rules/rulings.jsonl": "\n".join(json.dumps({"id": ruling}) for ruling in ids),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    shutil.copy(REPORT, tmp_path)
    return tmp_path


@pytest.mark.slow
def test_every_ruling_is_accounted_for_as_the_docs_say(reference):
    report = json.loads(run_report(REPORT, "--json", "--no-run", reference=reference).stdout)
    assert report["unknown"] == []
    assert report["tested_and_untestable"] == []
    for title, part in (("General", report["general"]), ("By card", report["card"])):
        assert part["left"] == []
        counts = (part["total"], part["tested"], len(part["departures"]), len(part["untestable"]), len(part["left"]))
        row = " | ".join([title, *(f"{count:,}" for count in counts)])
        assert f"| {row} |" in CONFORMANCE.read_text(encoding="utf-8")


@pytest.mark.slow
def test_only_a_ruling_whose_tests_pass_counts_as_tested(sample):
    done = run_report(sample / "report.py", "--json", reference=sample)
    assert done.returncode == 1
    assert json.loads(done.stdout) == {
        "general": {
            "total": 2,
            "tested": 1,
            "departures": {},
            "untestable": {"general#2": "table manners"},
            "left": [],
        },
        "card": {
            "total": 5,
            "tested": 1,
            "departures": {"XX01-001#3": "draws two"},
            "untestable": {},
            "left": ["XX01-001#2", "XX01-001#4", "XX01-001#5"],
        },
        "failing": ["XX01-001#2"],
        "unknown": ["XX01-001#99"],
        "tested_and_untestable": [],
    }


@pytest.mark.slow
def test_without_the_list_of_rulings_the_report_gives_the_counts_that_it_can(sample):
    (sample / "untestable.toml").write_text('"general#2" = "table manners"\n"XX01-001#1" = "superseded"')
    lines = run_report(sample / "report.py").stdout.splitlines()
    assert lines[1].split() == ["general", "?", "1", "0", "1", "?"]
    assert "  XX01-001#3: draws two" in lines
    assert "Both tested and untestable: XX01-001#1" in lines
