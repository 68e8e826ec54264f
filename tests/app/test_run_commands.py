"""simulate, matrix, gauntlet, compare, tune, replay and schema on the command line."""

import csv
import json
import shlex
import subprocess
import sys

import jsonschema
import msgspec
import pytest

import optcg
from optcg.cards.pool import DATA_FOLDER
from optcg.schemas import SHAPES, json_schema

THIN = "1xST01-001 4xST01-003 4xST01-004 3xST01-006"
OTHER = "1xST01-001 4xST01-003 4xST01-004 3xST01-010"
QUICK = ("--agents", "random", "--allow-illegal", "--jobs", 1)
CONTRACT = {"games", "wins", "draws", "unfinished", "errors", "decisions", "play_seconds", "digest"}
RUNS = {
    "simulate": (THIN, OTHER, "-n", 4),
    "matrix": (THIN, OTHER, "ST02", "-n", 2),
    "gauntlet": (THIN, "ST02=3", OTHER, "-n", 2),
    "compare": (THIN, OTHER, "--against", "ST02", "ST03", "-n", 2),
    "tune": (THIN, "--against", OTHER, "--budget", 500, "--swaps", 1, "--candidates", "st01-005,ST01-008"),
}


def check(document, name):
    jsonschema.Draft202012Validator(json_schema(name)).validate(document)


def test_simulate_and_matrix_keep_the_contract(cli):
    (match,) = cli("simulate", "ST01", "ST02", "-n", 3, "--seed", 4, "--agents", "random,greedy", "--json").json
    assert match.keys() >= CONTRACT
    assert (match["games"], sum(match["wins"]), match["agents"]) == (3, 3, ["random", "greedy"])
    (matrix,) = cli("matrix", "ST01", "ST02", "-n", 3, "--seed", 4, "--agents", "random,greedy", "--json").json
    (pair,) = matrix["pairs"]
    assert pair.keys() >= CONTRACT
    assert (pair["decks"], pair["digest"], matrix["digest"]) == (["ST01", "ST02"], match["digest"], match["digest"])


@pytest.mark.parametrize("command", RUNS)
def test_each_command_gives_text_json_and_csv(cli, tmp_path, command):
    arguments = (command, *RUNS[command], *QUICK, "--out", tmp_path)
    text = cli(*arguments, "--csv", tmp_path / "table.csv")
    (result,) = cli(*arguments, "--json").json
    assert (text.code, text.err) == (0, "")
    assert f"digest {result['digest']}" in text.out
    assert next(csv.DictReader((tmp_path / "table.csv").read_text().splitlines()))
    check(result, command)
    check(json.loads((tmp_path / "run.json").read_text()), "run")
    check(json.loads((tmp_path / "result.json").read_text()), "result")


@pytest.mark.parametrize("command", RUNS)
def test_ctrl_c_before_any_game_still_reports(cli, monkeypatch, tmp_path, command):
    def interrupt(batch, context):
        raise KeyboardInterrupt

    monkeypatch.setattr("optcg.simulations.runs.tasks.Batch.__call__", interrupt)
    run = cli(command, *RUNS[command], *QUICK, "--csv", tmp_path / "table.csv", "--html", tmp_path / "page.html")
    assert run.code == 130
    assert "0 games" in run.out
    assert "Interrupted" in run.err
    assert (tmp_path / "page.html").exists()


def test_compare_says_when_it_finds_nothing(cli):
    run = cli("compare", THIN, THIN, "--against", "ST02", "--against", "ST03", "-n", 2, *QUICK)
    assert "no difference found" in run.out
    assert "8 games" in run.out


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1"])
def test_a_name_like_a_formula_stays_text_in_csv(cli, tmp_path, name):
    (tmp_path / f"{name}.txt").write_text(THIN)
    (result,) = cli(
        "simulate", tmp_path / f"{name}.txt", OTHER, "-n", 2, *QUICK, "--csv", tmp_path / "t.csv", "--json"
    ).json
    own, other = csv.DictReader((tmp_path / "t.csv").read_text().splitlines())
    assert own["deck"] == other["opponent"] == f"'{result['decks'][0]}"
    assert (int(own["wins"]), int(own["losses"])) == tuple(result["wins"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate ST01 missing.txt", "no file"),
        ("simulate ST01 '1xST01-001 4xOP99-001 4xST01-002'", "OP99-001 is not a known card"),
        (f"simulate ST01 '{THIN}'", "--allow-illegal"),
        ("simulate ST01 ST02 -n 0", "number of games"),
        ("simulate ST01 ST02 --jobs 0", "number of jobs"),
        ("simulate ST01 ST02 --seed -1", "a seed is"),
        ("simulate ST01 ST02 --game -1", "a game's number"),
        ("simulate ST01 ST02 --game 1 -n 5", "--game"),
        ("simulate ST01 ST02 --agents clever", "unknown agent"),
        ("simulate ST01 ST02 --agents random,random,random", "one agent"),
        ("simulate ST01 ST02 --first c", "--first"),
        ("simulate ST01 ST02 --csv .", "is a folder"),
        ("simulate ST01 ST02 -n 1 --record taken", "cannot write"),
        ("simulate ST01 ST02 --out taken", "cannot write"),
        ("simulate ST01 ST02 --html taken/page.html", "cannot write"),
        ("matrix ST01", "at least two"),
        ("gauntlet ST01 empty", "no deck lists"),
        ("compare ST01 ST01 ST02", "--against"),
        ("tune ST01 --against ST02 --candidates taken", "no card numbers"),
        ("replay missing.json", "cannot read"),
        ("replay taken --verify", "damaged"),
        ("replay taken --save out.json", "--step or --turn"),
        ("replay taken --html taken", "overwrite"),
        ("schema nonsense", "no schema"),
    ],
)
def test_bad_input_gets_one_message_and_exit_2(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").write_text("text")
    (tmp_path / "empty").mkdir()
    run = cli(*shlex.split(arguments))
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_narration_goes_to_stderr_and_is_what_the_replay_tells(cli, tmp_path):
    run = cli("simulate", THIN, OTHER, "-v", "--record", tmp_path, *QUICK)
    (file,) = tmp_path.iterdir()
    assert "Turn 1:" in run.err
    assert "Turn 1:" not in run.out
    assert cli("replay", file).out == run.err
    as_json = cli("simulate", THIN, OTHER, "-v", "--json", *QUICK)
    assert len(as_json.json) == 1
    assert [json.loads(line) for line in as_json.err.splitlines()] == cli("replay", file, "--json").json


def test_a_name_cannot_drive_the_terminal(cli, tmp_path):
    (tmp_path / "\x1b[2Jdeck.txt").write_text(THIN)
    run = cli("simulate", tmp_path / "\x1b[2Jdeck.txt", OTHER, "-v", *QUICK)
    assert "[2Jdeck" in run.err
    assert "\x1b" not in run.out + run.err


def test_a_handler_is_announced_recorded_and_needed_to_verify(cli, tmp_path):
    handlers = tmp_path / "sanji.py"
    handlers.write_text(
        "from optcg.handlers import handler\n"
        "@handler('ST01-004', 1, when='[On Play]')\n"
        "def sanji(game):\n    game.draw()\n"
    )
    deck = "1xST01-001 15xST01-004 1xST01-003"
    run = cli(
        "simulate", deck, deck, "-n", 1, "--allow-illegal", "--handlers", handlers, "--record", tmp_path, "--json"
    )
    assert "overriding the grammar" in run.err
    assert run.json[0]["handled"]["ST01-004"][0]["name"] == "sanji"
    (file,) = tmp_path.glob("*.json")
    verified = cli("replay", file, "--verify", "--handlers", handlers, "--json")
    (named,) = verified.json[0]["not_shipped"]
    assert (verified.code, verified.err, named.split()[0]) == (0, f"note: {named}\n", "sanji")
    without = cli("replay", file, "--verify", "--json")
    assert (without.code, without.json[0]["ok"]) == (1, False)
    assert "uses Sanji" in without.json[0]["difference"]["recorded"]
    assert "--handlers" in without.err


def test_a_handler_that_raises_is_reproduced_and_recorded(cli, tmp_path):
    (tmp_path / "bad.py").write_text(
        "from optcg.handlers import handler\n@handler('ST01-003', 'extra', when='[On Play]')\ndef karoo(game): 1 / 0\n"
    )
    deck = "1xST01-001 15xST01-003 1xST01-004"
    run = cli(
        "simulate", deck, deck, "-n", 2, "--allow-illegal", "--handlers", tmp_path, "--record", tmp_path, "--json"
    )
    assert (run.code, run.json[0]["errors"], run.json[0]["wins"]) == (1, 2, [0, 0])
    command = run.json[0]["failures"][1]["command"]
    assert command in run.err
    again = cli(*shlex.split(command)[1:])
    assert again.code == 1
    assert "The game did not finish: ST01-003" in again.err
    file = max(tmp_path.glob("*.json"))
    assert "ZeroDivisionError" in cli("replay", file).out
    assert cli("replay", file, "--verify", "--handlers", tmp_path).code == 0  # it fails now just as it did


def test_a_position_is_saved_and_files_fit_their_schemas(cli, tmp_path, data_home):
    cli("simulate", "1xST01-001 4xST01-003 4xST01-004 4xST01-006", "ST02", "-n", 1, "--record", tmp_path, *QUICK)
    (file,) = tmp_path.iterdir()
    assert cli("replay", file, "--turn", 2, "--save", tmp_path / "position.json").code == 0
    game = optcg.load_game(tmp_path / "position.json")
    assert game.view(0).turn == 2
    (tmp_path / "fan.txt").write_text("id: FAN01-001\nname: Fan\ncategory: Leader\ncolor: Red\nlife: 5\npower: 5000")
    cli("cards", "import", tmp_path / "fan.txt")
    card = optcg.load_ruleset().cards["ST01-012"]
    files = {
        "replay": file,
        "saved-game": tmp_path / "position.json",
        "imported-cards": data_home / "imported-cards.json",
    }
    files["regulations"] = DATA_FOLDER / "regulations.json"
    for name, path in files.items():
        check(json.loads(path.read_text()), name)
    for name, value in {
        "view": game.view(0),
        "decision": game.decision,
        "card": card,
        "atoms": card.abilities[1],
    }.items():
        check(json.loads(msgspec.json.encode(value)), name)
    with pytest.raises(jsonschema.ValidationError):
        check(json.loads(file.read_text()), "saved-game")


def test_schema_lists_and_prints_every_shape(cli):
    listed = cli("schema").out
    for name in SHAPES:
        assert f"\n{name} " in listed
        assert json.loads(cli("schema", name).out)["$defs"]


def test_one_game_starts_no_pool_and_imports_nothing_heavy():
    program = (
        "import sys\nfrom optcg.cli import main\n"
        "try: main(['simulate', 'ST01', 'ST02', '-n', '1'])\n"
        "except SystemExit: print(*sys.modules)"
    )
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert "digest" in printed
    assert not {"rich", "structlog", "multiprocessing", "pyparsing", "jinja2", "distributed"} & set(printed.split())


def test_what_an_agent_prints_stays_out_of_the_result(cli, tmp_path):
    (tmp_path / "chatty.py").write_text("class Bot:\n  def choose(self, view, d): return print('hm') or d.options[0]")
    run = cli("simulate", THIN, OTHER, "-n", 1, "--allow-illegal", "--agents", f"{tmp_path}/chatty.py:Bot", "--json")
    assert len(run.json) == 1
    assert "hm" in run.err
