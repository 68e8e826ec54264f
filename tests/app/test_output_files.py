"""An output replaces only a file of the kind that it writes, and a refusal comes before any game."""

import csv
import io
from pathlib import Path

import pytest

import optcg
from optcg.cards import files
from optcg.reports import write_html

QUICK = ("-n", 1, "--agents", "random", "--jobs", 1)
MATCH = ("simulate", "ST01", "ST02", *QUICK)
NOTES = {
    "a deck list": b"1xST01-001\n4xST01-002\n",
    "a deck list in CSV": b"card,name,copies\r\nST01-002,Usopp,4\r\n",
    "a tally kept by hand": b"deck,opponent,wins,losses\nST01,ST02,3,1\n",
    "a table of ours with a column of notes": b"deck,win_rate_low,my notes\nST01,0.4,lucky\n",
    "a page of the user's": b"<!doctype html>\n<html><head><title>optcg notes</title></head></html>",
    "JSON": b'{"leader": "ST01-001"}',
    "a picture": bytes(range(256)),
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def replays(cli):
    cli(*MATCH, "-n", 2, "--record", "games")
    return sorted(Path("games").iterdir())


@pytest.fixture
def no_games(monkeypatch):
    def forbid():
        monkeypatch.setattr("optcg.simulations.runs.settings.Runner", lambda *_: pytest.fail("a run began"))

    return forbid


@pytest.mark.parametrize("flag", ["--html", "--csv"])
@pytest.mark.parametrize("content", NOTES.values(), ids=NOTES)
def test_a_run_refuses_a_file_of_another_kind(cli, no_games, flag, content):
    no_games()
    Path("mine").write_bytes(content)
    run = cli("matrix", flag, "mine", "ST01", "ST02", *QUICK)
    assert (run.code, run.out, Path("mine").read_bytes()) == (2, "", content)
    assert "would overwrite mine" in run.err


@pytest.mark.parametrize(
    "command",
    [
        "simulate ST01 ST02",
        "matrix ST01 ST02",
        "gauntlet ST01 ST02",
        "compare ST01 ST03 --against ST02",
    ],
)
def test_a_command_may_replace_what_it_wrote(cli, command):
    runs = [cli(*command.split(), *QUICK, "--html", "p.html", "--csv", "t.csv") for _ in range(2)]
    assert [run.code for run in runs] == [0, 0]


@pytest.mark.parametrize("flag", ["--html", "--csv"])
def test_a_read_only_report_stays(cli, no_games, flag):
    cli(*MATCH, flag, "report")
    Path("report").chmod(0o444)
    no_games()
    run = cli(*MATCH, flag, "report")
    assert (run.code, run.err) == (2, "error: cannot write report: it is read-only\n")


def test_a_wildcard_after_html_costs_no_replay(cli, replays):
    before = [file.read_bytes() for file in replays]
    assert cli("replay", "--html", *replays).code == 2
    assert cli("replay", replays[1], "--turn", 2, "--save", replays[0]).code == 2
    assert [file.read_bytes() for file in replays] == before


def test_a_position_and_a_viewer_may_be_written_twice(cli, replays):
    runs = [cli("replay", replays[0], "--turn", turn, "--save", "at.json", "--html", "v.html") for turn in (2, 3)]
    assert [run.code for run in runs] == [0, 0]
    assert optcg.load_game("at.json").view(0).turn == 3


def test_recording_refuses_notes_under_a_replays_name(cli, replays, no_games):
    assert cli(*MATCH, "--record", "games").code == 0
    replays[1].write_text("my notes")
    no_games()
    assert (cli(*MATCH, "-n", 2, "--record", "games").code, replays[1].read_text()) == (2, "my notes")
    assert "is a file, not a folder" in cli(*MATCH, "--record", replays[0]).err


def test_play_refuses_to_save_over_a_list_and_goes_on(cli, monkeypatch):
    Path("a.txt").write_bytes(NOTES["a deck list"])
    monkeypatch.setattr("sys.stdin", io.StringIO('save a.txt\nsave "my game.json"\nsave my game.json\nquit\n'))
    run = cli("play", "ST01", "ST02", "--agent", "random", "--seed", 1)
    assert (run.code, Path("a.txt").read_bytes()) == (0, NOTES["a deck list"])
    assert "would overwrite a.txt" in run.err
    assert run.out.count("Saved to") == 2
    assert sorted(path.name for path in Path().iterdir()) == ["a.txt", "my game.json"]


def test_python_refuses_alike(replays):
    Path("a.txt").write_text("my notes")
    result = optcg.simulate("ST01", "ST02", 1, agents="random", jobs=1)
    savers = [
        optcg.new_game("ST01", "ST02", seed=1).save,
        optcg.load_replay(replays[0]).save,
        lambda path: write_html(result, path),
    ]
    for save in savers:
        with pytest.raises(optcg.OptcgError, match=r"would overwrite a\.txt"):
            save("a.txt")
    assert Path("a.txt").read_text() == "my notes"


def test_excel_reads_a_name_rightly_and_runs_no_formula(cli):
    Path("=Zoë.txt").write_text(cli("deck", "convert", "ST01", "--to", "optcgsim").out)
    assert [cli("simulate", "./=Zoë.txt", "ST02", *QUICK, "--csv", "t.csv").code for _ in range(2)] == [0, 0]
    data = Path("t.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    assert next(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))["deck"] == "'=Zoë"


@pytest.mark.parametrize(("refusals", "content"), [(2, "new"), (99, "old")])
def test_windows_waits_for_a_file_that_is_held_and_loses_nothing(monkeypatch, refusals, content):
    attempts, replace = iter(range(99)), Path.replace

    def held(draft, target):
        if next(attempts) < refusals:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    Path("held").write_text("old")
    monkeypatch.setattr(files, "_IS_WINDOWS", True)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    monkeypatch.setattr(Path, "replace", held)
    if content == "new":
        files.write_atomically(Path("held"), "new")
    else:
        with pytest.raises(optcg.OptcgError, match="close any program that has it open"):
            files.write_atomically(Path("held"), "new")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"held": content}
