"""Sharing any work among processes."""

import multiprocessing
import subprocess
import sys
from functools import partial
from operator import add

import pytest

from optcg import OptcgError, read_deck
from optcg.simulations.runs import child
from optcg.simulations.runs.workers import local_workers, play_in_order


@pytest.mark.parametrize("jobs", [1, 3])
def test_results_come_in_the_order_of_their_batches(jobs):
    assert list(play_in_order(str, range(20), jobs)) == [str(number) for number in range(20)]
    assert not child._pipes


def test_a_batch_that_finishes_early_waits_for_its_turn(tmp_path):
    flag = str(tmp_path / "flag")
    first = f"import os, time\nwhile not os.path.exists({flag!r}): time.sleep(0.01)\nprint(1, end='')"
    third = f"open({flag!r}, 'w').close()\nprint(3, end='')"
    commands = [[sys.executable, "-S", "-c", program] for program in (first, "print(2, end='')", third)]
    assert list(play_in_order(partial(subprocess.check_output, text=True), commands, 2)) == ["1", "2", "3"]


def test_a_worker_s_error_keeps_its_message_and_stops_the_others():
    with pytest.raises(OptcgError, match=r"missing\.txt"):
        list(play_in_order(read_deck, ["ST01", "missing.txt", "ST02"], 2))
    assert not child._pipes


@pytest.mark.parametrize("forks", [child.can_fork, bool])
def test_workers_keep_what_they_hold_through_rounds_of_large_tasks(monkeypatch, forks):
    monkeypatch.setattr("optcg.simulations.runs.processes.can_fork", forks)
    weights = bytes(3_000_000)
    start_method = multiprocessing.get_start_method(allow_none=True)
    with local_workers(b"held", 2) as workers:
        for _ in range(3):
            assert list(workers.map([partial(add, weights)] * workers.count())) == [weights + b"held"] * 2
    assert multiprocessing.get_start_method(allow_none=True) == start_method


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_worker_s_death_is_seen_though_its_child_lives():
    program = "import os, time\nif not os.fork(): time.sleep(600)\nos._exit(3)"
    with local_workers(program, 2) as workers, pytest.raises(OptcgError, match="exit code 3"):
        list(workers.map([exec]))
