"""Runs the ruling tests and reports the official rulings that are tested, departed from, untestable and left.

    python tests/rulings/report.py [--json] [--no-run]

The list of all rulings comes from $OPTCG_REFERENCE_DATA. Without it, totals and what is left are unknown.
Exit 1 means a failing test, an id that names no ruling, or one that is both tested and listed as untestable.
"""

import argparse
import contextlib
import io
import json
import os
import sys
import tomllib
from pathlib import Path

import pytest

KINDS = ("general", "card")
FAULTS = {"failing": "Failing", "unknown": "Not a ruling", "tested_and_untestable": "Both tested and untestable"}


class Tally:
    """A pytest plugin that sorts ruling ids by what became of their tests."""

    def __init__(self):
        self.ids_of_test = {}
        self.passed = set()
        self.failed = set()
        self.departures = {}

    def pytest_itemcollected(self, item):
        ids = [ruling for mark in item.iter_markers("ruling") for ruling in mark.args]
        self.ids_of_test[item.nodeid] = ids
        for mark in item.iter_markers("xfail"):
            self.departures.update(dict.fromkeys(ids, mark.kwargs.get("reason", "")))

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.failed.update(self.ids_of_test[report.nodeid])
        elif report.passed and report.when == "call":
            self.passed.update(self.ids_of_test[report.nodeid])

    @property
    def marked(self):
        return {ruling for ids in self.ids_of_test.values() for ruling in ids}


def tally_tests(folder, run):
    tally = Tally()
    arguments = [str(folder), "-q", "-m", "ruling", "-p", "no:cacheprovider", *([] if run else ["--collect-only"])]
    with contextlib.redirect_stdout(io.StringIO()) as output:
        code = pytest.main(arguments, plugins=[tally])
    if code not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        print(f"{output.getvalue()}\npytest could not collect the ruling tests", file=sys.stderr)
        sys.exit(2)
    if not run:
        tally.passed = tally.marked
    return tally


def untestable_rulings(folder):
    return tomllib.loads((folder / "untestable.toml").read_text(encoding="utf-8"))


def official_ids():
    reference = os.environ.get("OPTCG_REFERENCE_DATA")
    if not reference:
        return None
    folder = Path(reference, "rules")
    files = [folder / "rulings.jsonl", *folder.glob("rulings-*.jsonl")]
    return {json.loads(line)["id"] for file in files for line in file.read_text(encoding="utf-8").splitlines()}


def kind_of(ruling):
    return "general" if ruling.startswith("general#") else "card"


def summarise(tally, untestable, official):
    """A ruling counts as tested only if one of its tests passed, none failed and none is a known departure."""
    listed = tally.marked | set(untestable)
    real = listed if official is None else official
    departures = set(tally.departures) - tally.failed
    tested = tally.passed - tally.failed - departures
    report = {}
    for kind in KINDS:
        ids = {ruling for ruling in real if kind_of(ruling) == kind}
        report[kind] = {
            "total": None if official is None else len(ids),
            "tested": len(ids & tested),
            "departures": {ruling: tally.departures[ruling] for ruling in sorted(ids & departures)},
            "untestable": {ruling: untestable[ruling] for ruling in sorted(ids & set(untestable))},
            "left": None if official is None else sorted(ids - tested - departures - set(untestable)),
        }
    report["failing"] = sorted(tally.failed)
    report["unknown"] = None if official is None else sorted(listed - official)
    report["tested_and_untestable"] = sorted(tally.marked & set(untestable))
    return report


def as_text(report):
    lines = [f"{'':8}{'total':>7}{'tested':>8}{'departures':>12}{'untestable':>12}{'left':>6}"]
    for kind in KINDS:
        part = report[kind]
        total, left = ("?", "?") if part["total"] is None else (part["total"], len(part["left"]))
        departures, untestable = len(part["departures"]), len(part["untestable"])
        lines.append(f"{kind:8}{total:>7}{part['tested']:>8}{departures:>12}{untestable:>12}{left:>6}")
    for key, title in (("departures", "Known departures"), ("untestable", "Untestable")):
        if reasons := [f"  {ruling}: {why}" for kind in KINDS for ruling, why in report[kind][key].items()]:
            lines += ["", title, *reasons]
    lists = {"Left": [ruling for kind in KINDS for ruling in report[kind]["left"] or ()]}
    lists |= {title: report[key] for key, title in FAULTS.items()}
    lines += [f"\n{title}: {' '.join(ids)}" for title, ids in lists.items() if ids]
    return "\n".join(lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--no-run", action="store_true", help="only collect the tests, and take them as passing")
    options = parser.parse_args()
    try:
        official = official_ids()
    except OSError as error:
        parser.error(f"$OPTCG_REFERENCE_DATA holds no list of rulings: {error}")
    folder = Path(__file__).resolve().parent
    report = summarise(tally_tests(folder, not options.no_run), untestable_rulings(folder), official)
    print(json.dumps(report) if options.json else as_text(report))
    return 1 if any(report[key] for key in FAULTS) else 0


if __name__ == "__main__":
    sys.exit(main())
