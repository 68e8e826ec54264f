"""Run folders that optcg 0.1.0 wrote, with version 1 of `run.json`."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from optcg.simulations.runs.pairing import fingerprint
from optcg.simulations.runs.run_folder import StoredRun

COMMANDS = {
    "simulate": "simulate ST01 ST02 -n 4 --agents heuristic",
    "gauntlet": "gauntlet ST01 field-op17 -n 1 --agents random",
    "matrix": "matrix ST01 ST02 ST03 -n 2 --agents random",
    "compare": "compare ST01 ST02 --against ST03 -n 2 --agents random",
    "tune": "tune ST01 --against ST02 --budget 500 --agents random --format extra",
    "unfinished": "matrix ST01 ST02 ST03 -n 4 --agents random",
}


def copied(name, tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / "run-folders" / name, tmp_path / name))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("name", ["simulate", "gauntlet", "matrix", "compare", "tune"])
def test_a_finished_run_gives_its_result_and_is_left_alone(cli, tmp_path, name):
    folder = copied(name, tmp_path)
    before = contents(folder)
    run = cli(*COMMANDS[name].split(), "--out", folder, "--json", "--html", tmp_path / "page.html")
    assert (run.code, "earlier optcg (0.1.0)" in run.err) == (0, True), run.err
    assert holds(run.json[0], json.loads(before["result.json"])["result"])
    assert contents(folder) == before


def test_a_default_that_has_changed_is_named_as_the_flag_to_add(cli, tmp_path):
    run = cli("gauntlet", "ST01", "-n", 1, "--out", copied("gauntlet", tmp_path))
    assert (run.code, "`field-op17 --agents random`" in run.err) == (2, True), run.err


def test_an_unfinished_run_goes_on_when_its_games_are_the_same(cli, tmp_path):
    folder, command = copied("unfinished", tmp_path), [*COMMANDS["unfinished"].split(), "--json", "-j", 1]
    assert cli(*command, "--out", folder).json[0]["digest"] == cli(*command).json[0]["digest"]
    assert json.loads((folder / "run.json").read_text())["version"] == 2


def test_an_unfinished_run_whose_games_would_differ_is_left_alone(cli, tmp_path):
    folder = copied("unfinished", tmp_path)
    run = msgspec.json.decode((folder / "run.json").read_bytes(), type=StoredRun)
    key, progress = [item for item in run.tasks.items() if item[1].done][-1]
    run.tasks[key] = msgspec.structs.replace(
        progress, tallies=(msgspec.structs.replace(*progress.tallies, checksum=1),)
    )
    (folder / "run.json").write_bytes(
        msgspec.json.encode(msgspec.structs.replace(run, checksum=fingerprint(run.tasks)))
    )
    before = contents(folder)
    refused = cli(*COMMANDS["unfinished"].split(), "-j", 1, "--out", folder)
    assert (refused.code, "do not play out as they did" in refused.err) == (2, True)
    assert contents(folder) == before


@pytest.mark.parametrize("key", ["agents", "decks", "shares"])
def test_malformed_settings_are_refused(cli, tmp_path, key):
    file = copied("compare", tmp_path) / "run.json"
    run = json.loads(file.read_text())
    run["settings"][key] = 5
    file.write_text(json.dumps(run))
    refused = cli(*COMMANDS["compare"].split(), "--out", file.parent)
    assert (refused.code, "damaged" in refused.err) == (2, True)
