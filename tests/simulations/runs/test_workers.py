"""Sharing any work among processes."""

import multiprocessing
import subprocess
import sys
from functools import partial

import pytest

from optcg import OptcgError, read_deck
from optcg.simulations.runs.workers import play_in_order


@pytest.mark.parametrize("jobs", [1, 3])
def test_results_come_in_the_order_of_their_batches(jobs):
    assert list(play_in_order(str, range(20), jobs)) == [str(number) for number in range(20)]
    assert not multiprocessing.active_children()


def test_a_batch_that_finishes_early_waits_for_its_turn(tmp_path):
    flag = str(tmp_path / "flag")
    first = f"import os, time\nwhile not os.path.exists({flag!r}): time.sleep(0.01)\nprint(1, end='')"
    third = f"open({flag!r}, 'w').close()\nprint(3, end='')"
    commands = [[sys.executable, "-S", "-c", program] for program in (first, "print(2, end='')", third)]
    assert list(play_in_order(partial(subprocess.check_output, text=True), commands, 2)) == ["1", "2", "3"]


def test_a_worker_s_error_keeps_its_message_and_stops_the_others():
    with pytest.raises(OptcgError, match=r"missing\.txt"):
        list(play_in_order(read_deck, ["ST01", "missing.txt", "ST02"], 2))
    assert not multiprocessing.active_children()
