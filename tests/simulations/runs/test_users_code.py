"""Agents given from Python or with parameters, and users' code that hangs, prints, forks or moves."""

import json
import pickle
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import optcg
from optcg import Deck, OptcgError
from optcg.handlers import handler
from optcg.simulations.runs.cluster_worker import Shipment, installation, unpack
from optcg.simulations.runs.user_code import read_agent_files
from optcg.simulations.runs.worker_context import WorkerContext

THIN = Deck("ST01-001", {"ST01-003": 4, "ST01-004": 4, "ST01-006": 4, "ST01-014": 1}, "thin")


def play(agents, games=2, **options):
    return optcg.simulate(THIN, THIN, games, agents=agents, **{"allow_illegal": True, "jobs": 1} | options)


class Counting:
    def __init__(self, step=1):
        self.step, self.seen = step, 0

    def choose(self, view, decision):
        self.seen += self.step
        return decision.options[(self.seen + random.randrange(2)) % len(decision.options)]


@pytest.mark.parametrize("forks", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_class_and_an_object_play_alike_on_any_workers(monkeypatch, forks):
    if not forks:
        monkeypatch.setattr("optcg.simulations.runs.processes.can_fork", bool)
    here = play((Counting, Counting(2)), 4)
    assert (here.agents, here.errors) == (("Counting", "Counting (2)"), 0)
    assert play((Counting(), Counting(2)), 4, jobs=2).digest == here.digest != play(Counting, 4).digest


def test_an_arena_takes_classes_and_built_in_objects():
    result = optcg.arena([Counting, optcg.agent("random")], THIN, 2, jobs=1, allow_illegal=True)
    assert (result.agents, result.errors) == (("Counting", "random"), 0)


def test_what_is_no_agent_is_refused():
    with pytest.raises(OptcgError, match="`agents`"):
        play([object(), "random"])


@pytest.mark.parametrize("between", [":", ",", ", "])
def test_an_agent_in_a_file_takes_parameters(tmp_path, between):
    (tmp_path / "bot.py").write_text(
        "class Bot:\n"
        "    def __init__(self, **given): assert given == {'depth': 2, 'bold': True, 'model': 'C:/a b.npz'}\n"
        "    def choose(self, view, decision): return decision.options[0]\n"
    )
    spec = f"{tmp_path}/bot.py:Bot:" + between.join(["depth=2", "bold=true", "model=C:/a b.npz"])
    result = play(f"{spec},random", 1)
    assert (result.agents, result.errors) == ((spec, "random"), 0)
    with pytest.raises(OptcgError, match=r"Bot\(depth=3\) raised AssertionError"):
        play(f"{tmp_path}/bot.py:Bot:depth=3")
    with pytest.raises(OptcgError, match="NAME=VALUE"):
        play(f"{tmp_path}/bot.py:Bot:3")


def test_an_edited_neighbour_is_loaded_again(tmp_path):
    (tmp_path / "bot.py").write_text("import taste\nclass Bot:\n def choose(self, _, d): return d.options[taste.PLACE]")
    game = optcg.new_game("ST01", "ST02", seed=1)
    for place in (0, -1):
        (tmp_path / "taste.py").write_text(f"PLACE = {place}")
        assert optcg.suggest(game, f"{tmp_path}/bot.py:Bot") == game.decision.options[place]


def test_the_caller_s_random_is_left_alone_and_threads_agree():
    before = random.getstate()
    alone = [play(Counting, seed=seed).digest for seed in range(3)]
    assert random.getstate() == before
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(lambda seed: play(Counting, seed=seed).digest, range(3))) == alone


def test_numpy_s_numbers_are_numbers():
    numpy = pytest.importorskip("numpy")
    assert play("random", numpy.int64(2), seed=numpy.int64(1)).digest == play("random", 2, seed=1).digest


def spin():
    while True:
        pass


@pytest.mark.parametrize("hang", [spin, lambda: time.sleep(600)])
def test_an_agent_that_never_returns_forfeits_that_game(monkeypatch, hang):
    monkeypatch.setenv("OPTCG_TIME_LIMIT", "0.15")

    class Stuck:
        def choose(self, view, decision):
            hang()

    result = play((Stuck, "random"), 1)
    assert (result.errors, result.forfeits) == (1, (1, 0))
    assert "Stuck: it did not return in time" in result.failures[0].message


def test_a_handler_that_never_returns_ends_that_game(monkeypatch):
    monkeypatch.setenv("OPTCG_TIME_LIMIT", "0.15")
    ruleset = optcg.load_ruleset(handler("ST01-001", "extra", when="[End of Your Turn]")(lambda ctx: spin()))
    result = play("random", 2, ruleset=ruleset, jobs=2)
    assert (result.errors, result.forfeits) == (2, (0, 0))
    assert "ST01-001 ability extra" in result.failures[0].message


def test_an_error_that_cannot_be_printed_is_still_one_game_s_error():
    class Mute(Exception):
        def __str__(self):
            return self.missing

    class Failing:
        def choose(self, view, decision):
            raise Mute

    assert play((Failing, "random")).failures[0].message.startswith("Mute")


def test_an_agent_that_changes_folder_moves_only_itself(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bot").mkdir()
    Path("bot/place.txt").write_text("0")
    Path("bot/bot.py").write_text(
        "import os, pathlib\nos.chdir('bot')\nclass Bot:\n"
        "  def choose(self, view, decision): return decision.options[int(pathlib.Path('place.txt').read_text())]"
    )
    assert play("bot/bot.py:Bot", record="games").errors == 0
    assert (Path.cwd(), len(list((tmp_path / "games").iterdir()))) == (tmp_path, 2)


NOISY = """
import multiprocessing, os, sys
from optcg.handlers import handler
print("loading")

class Noisy:
    def __init__(self):
        with multiprocessing.Pool(1) as pool:
            pool.map(abs, [1])
        os.system("echo a program")

    def choose(self, view, decision):
        sys.__stdout__.write("the real stdout")
        return decision.options[-1]

@handler("ST01-001", "extra", when="[End of Your Turn]")
def chatty(ctx):
    os.write(1, b"a library")
"""


@pytest.mark.slow
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_nothing_that_users_code_prints_reaches_the_results(tmp_path, jobs):
    (tmp_path / "noisy.py").write_text(NOISY)
    options = ["-n", "2", "--agents", "noisy.py:Noisy,random", "--handlers", "noisy.py", "--json", "--jobs", jobs]
    command = [sys.executable, "-m", "optcg", "simulate", "ST01", "ST02", *options]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(run.stdout)["errors"] == 0
    assert all(noise in run.stderr for noise in ("loading", "a program", "a library"))


@pytest.mark.slow
def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "script.py").write_text(
        "import optcg, threading\n"
        "threading.Thread(target=threading.Event().wait, daemon=True).start()  # so that nothing forks\n"
        "class Bot:\n  def choose(self, view, decision): return decision.options[-1]\n"
        "print(optcg.simulate('ST01', 'ST02', 2, agents=Bot, jobs=2).errors)"
    )
    assert subprocess.check_output([sys.executable, tmp_path / "script.py"], text=True) == "0\n"


def test_a_cluster_s_worker_runs_its_own_copy_of_an_agent_with_the_same_parameters(tmp_path):
    (tmp_path / "bot.py").write_text("class Bot:\n def __init__(self, at): self.at = at\n def choose(self, v, d): pass")
    spec = f"{tmp_path}/bot.py:Bot:at=3"
    context = WorkerContext(optcg.load_ruleset())
    shipment = Shipment(installation(), pickle.dumps(context), read_agent_files([spec]))
    (tmp_path / "bot.py").unlink()
    assert unpack(pickle.dumps(shipment), tmp_path / "worker").agent(spec, 0).agent.at == 3


def test_users_functions_are_not_run_by_another_python(tmp_path):
    shipment = Shipment(installation(True).rpartition(".")[0] + ".99", b"", {}, has_bytecode=True)
    with pytest.raises(OptcgError, match=r"needs optcg .* on Python 3\.99"):
        unpack(pickle.dumps(shipment), tmp_path)
