"""Real processes and real signals: Ctrl-C, `kill -9`, the progress bar, and a Dask cluster on loopback."""

import json
import os
import pickle
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial

import pytest

import optcg
from optcg import Deck, OptcgError
from optcg.simulations.runs import cluster_worker
from optcg.testing import invent

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")]

DECKS = [f"1xST01-001 4xST01-003 4xST01-004 4x{number}" for number in ("ST01-006", "ST01-007", "ST01-009")]

# It slows a run down on any build for as long as the file `hold` exists, without changing a move.
AGENT = """
import os, random, time
from pace import HOLD

class Paced:
    def __init__(self):
        if os.path.exists(HOLD):
            time.sleep(0.05)

    def choose(self, view, decision):
        return random.choice(decision.options)
"""


@pytest.fixture
def agents(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "pace", raising=False)
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "paced.py").write_text(AGENT)
    (tmp_path / "pace.py").write_text(f"HOLD = {str(tmp_path / 'hold')!r}")
    return f"{tmp_path}/paced.py:Paced,random"


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def started(*arguments, **options):
    """A Python process that leads a group of its own, all of which is killed afterwards."""
    command = [sys.executable, *map(str, arguments)]
    # A suite that a shell runs in the background ignores Ctrl-C, and its children would too.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, start_new_session=True, preexec_fn=heed_ctrl_c, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def matrix_under_way(folder, agents):
    (folder / "hold").touch()
    command = ["matrix", *DECKS, "-n", 100, "--agents", agents, "--allow-illegal", "--out", folder, "-j", 2, "--json"]
    with started("-m", "optcg", *command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        wait_until(lambda: (folder / "run.json").exists() and "decisions" in (folder / "run.json").read_text())
        yield process
    (folder / "hold").unlink()


def test_ctrl_c_prints_what_is_known_and_leaves_no_process(tmp_path, agents):
    with matrix_under_way(tmp_path, agents) as process:
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        out, err = process.communicate(timeout=30)  # which returns once no process holds the pipes
    assert process.returncode == 130
    assert err.splitlines() == ["Interrupted: these are the results so far. The same command resumes."]
    assert 0 < json.loads(out)["games"] < 300


def test_a_run_resumes_after_kill_9_whose_workers_do_not_outlive_it(tmp_path, agents):
    with matrix_under_way(tmp_path, agents) as process:
        process.kill()
        assert process.communicate(timeout=30) == ("", "")
    reports = []
    run = {"agents": agents, "allow_illegal": True, "jobs": 1}
    resumed = optcg.matrix(DECKS, 100, out=tmp_path, progress=lambda done, _: reports.append(done), **run)
    assert 0 < reports[0] < 300
    assert resumed.digest == optcg.matrix(DECKS, 100, **run).digest


def test_a_terminal_shows_the_time_left():
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with started("-m", "optcg", "simulate", "ST01", "ST02", "-n", 10**8, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        while b"left" not in shown:
            shown += os.read(ours, 1000)
    os.close(ours)
    assert b"of 100,000,000 games" in shown


WORKER = """
import asyncio, sys, distributed, optcg.engine.version
optcg.engine.version.VERSION = sys.argv[2]

async def serve():
    async with distributed.Worker(sys.argv[1], host="127.0.0.1", nthreads=1, dashboard_address="127.0.0.1:0") as worker:
        await worker.finished()

asyncio.run(serve())
"""


def test_a_cluster_gives_the_same_digest_though_a_worker_is_killed(tmp_path, agents):
    distributed = pytest.importorskip("distributed")

    (tmp_path / "karoo.py").write_text(
        "from optcg.handlers import handler\n"
        "@handler('ST01-003', 'extra', when='[On Play]')\n"
        "def karoo(game):\n    game.draw()\n"
    )
    card = invent("[Rush]")
    decks = [*DECKS[:2], Deck("ST01-001", {card.id: 13})]
    run = {"agents": agents, "allow_illegal": True, "ruleset": optcg.load_ruleset(tmp_path / "karoo.py", cards=[card])}
    expected = optcg.matrix(decks, 30, jobs=1, **run)
    on_loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50, "processes": True}
    with distributed.LocalCluster(n_workers=0, **on_loopback) as local:
        address = local.scheduler_address

        def worker(version=optcg.__version__):
            return started("-c", WORKER, address, version, stderr=subprocess.DEVNULL)

        with worker() as doomed, worker():
            wait_until(lambda: len(local.scheduler.workers) == 2)

            def kill_midway(done, planned):
                for name in ("paced.py", "pace.py", "karoo.py"):  # the workers must rely on what was shipped
                    (tmp_path / name).unlink(missing_ok=True)
                if done >= 5:
                    doomed.kill()
                    (tmp_path / "hold").unlink(missing_ok=True)

            (tmp_path / "hold").touch()
            result = optcg.matrix(decks, 30, cluster=address, progress=kill_midway, **run)
            assert doomed.wait(10) == -signal.SIGKILL
            assert (result.digest, result.games, result.errors) == (expected.digest, 90, 0)

            with worker("0.0.1"):
                wait_until(lambda: len(local.scheduler.workers) == 2)
                with pytest.raises(OptcgError, match=r"has optcg 0\.0\.1 with card pool"):
                    optcg.simulate("ST01", "ST02", cluster=address)


def test_a_worker_that_joins_late_with_another_pool_plays_nothing():
    other = cluster_worker.installation()[:-1] + "?"
    try:
        with pytest.raises(OptcgError, match="install the same"):
            cluster_worker.play("run", pickle.dumps(cluster_worker.Shipment(other, b"", {})), b"batch")
    finally:
        cluster_worker.release("run")


def test_a_scheduler_that_does_not_answer_is_one_clear_error(cli, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("optcg.simulations.runs.cluster._CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        run = cli("simulate", "ST01", "ST02", "--cluster", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert (run.code, run.out) == (2, "")
    assert run.err.startswith("error: cannot reach a Dask scheduler")
    assert run.err.count("\n") == 1


@pytest.mark.parametrize("address", [" ", "scheduler.json", "http://127.0.0.1:0/status", "tcp://127.0.0.1"])
def test_what_is_no_schedulers_address_is_refused_before_any_connection(cli, monkeypatch, address):
    monkeypatch.delattr(pytest.importorskip("distributed"), "Client")
    run = cli("simulate", "ST01", "ST02", "--cluster", address)
    assert (run.code, "--cluster needs a scheduler's address" in run.err) == (2, True)
