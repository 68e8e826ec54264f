"""Jobs on the real server, with real processes."""

import signal
import sys
import time

import psutil
import pytest

import optcg
from optcg.server.jobs.queue import MOST_RUNNING, MOST_WAITING

pytestmark = pytest.mark.slow

SHORT = {"deck": "ST01", "against": ["ST02", "ST03"], "agent": "random", "games": 3, "seed": 5}
ENDLESS = SHORT | {"games": 1_000_000}


def start(server, order, kind="gauntlet"):
    answer = server.api.post(f"/jobs/{kind}", json=order)
    assert answer.status_code == 202, answer.text
    return answer.json()


def under_way(server):
    return server.wait_for(start(server, ENDLESS), lambda job: job["result"])


def cancelled(server, job):
    server.api.post(f"/jobs/{job['id']}/cancel")
    return server.wait_for_end(job)


def processes_of(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_job_gives_the_result_of_the_same_call_in_python(server):
    job = server.wait_for_end(start(server, SHORT))
    expected = optcg.gauntlet("ST01", ["ST02", "ST03"], 3, agents="random", seed=5, jobs=1)
    assert (job["state"], job["done"], job["planned"], job["result"]["digest"]) == ("done", 6, 6, expected.digest)
    assert expected.digest in server.api.get(f"/jobs/{job['id']}/report").text
    assert server.api.delete(f"/jobs/{job['id']}").status_code == 204
    assert server.api.get(f"/jobs/{job['id']}/report").status_code == 404


def test_a_cancelled_a_failed_and_a_killed_job_leave_the_others_running(server):
    survivor = under_way(server)
    known = set(processes_of(server))

    killed = under_way(server)
    for process in set(processes_of(server)) - known:
        process.kill()
    assert "died" in server.wait_for_end(killed)["error"]

    too_few_games = {"deck": "ST01", "against": ["ST02"] * 30, "budget": 500, "format": "casual", "agent": "random"}
    failed = server.wait_for_end(start(server, too_few_games, "tune"))
    assert (failed["state"], "budget" in failed["error"]) == ("failed", True)

    stopped = cancelled(server, under_way(server))
    assert (stopped["state"], stopped["result"]["games"] > 0) == ("cancelled", True)

    so_far = server.api.get(f"/jobs/{survivor['id']}").json()["result"]["games"]
    assert server.wait_for(survivor, lambda job: job["result"]["games"] > so_far)["state"] == "running"
    assert server.api.delete(f"/jobs/{survivor['id']}").status_code == 409
    assert cancelled(server, survivor)["state"] == "cancelled"


def test_a_full_queue_refuses_until_a_job_is_cancelled(server):
    jobs = [start(server, ENDLESS) for _ in range(MOST_RUNNING + MOST_WAITING)]
    refusal = server.api.post("/jobs/gauntlet", json=SHORT)
    assert (refusal.status_code, "waiting already" in refusal.json()["error"]) == (429, True)
    assert server.api.post(f"/jobs/{jobs.pop()['id']}/cancel").json()["state"] == "cancelled"
    jobs.append(start(server, ENDLESS))
    for job in reversed(jobs):
        server.api.post(f"/jobs/{job['id']}/cancel")
    assert {server.wait_for_end(job)["state"] for job in jobs} == {"cancelled"}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_stopping_the_server_leaves_no_process_behind(start_server, name):
    server = start_server("--jobs", 2)
    under_way(server)
    processes = processes_of(server)
    assert len(processes) >= 3  # the job, and its workers
    server.process.send_signal(signal.Signals[name])
    deadline = time.monotonic() + 60
    while any(map(is_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert list(filter(is_alive, processes)) == []


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
def test_decks_games_and_results_are_there_after_ctrl_c_and_a_restart(start_server):
    before = start_server("--jobs", 1)
    deck = before.api.post("/decks", json={"deck": "ST01"}).json()
    position = before.api.post("/games", json={"deck": "ST01", "agent": "random"}).json()
    done = before.wait_for_end(start(before, SHORT))
    cut_short = under_way(before)
    before.process.send_signal(signal.SIGINT)
    assert before.process.wait(60) == 0

    after = start_server().api
    assert after.get("/decks").json()["items"] == [deck]
    assert after.get(f"/games/{position['game']['id']}").json() == position
    assert after.get(f"/jobs/{done['id']}").json() == done
    assert after.get(f"/jobs/{done['id']}/report").status_code == 200
    kept = after.get(f"/jobs/{cut_short['id']}").json()
    assert (kept["state"], kept["result"]["games"] >= cut_short["result"]["games"]) == ("cancelled", True)


def test_the_text_to_review_is_never_taken_for_a_path(server, tmp_path):
    optcg.simulate("ST01", "ST02", 1, agents="greedy", record=tmp_path, jobs=1)
    job = server.wait_for_end(start(server, {"text": str(min(tmp_path.glob("*.json")))}, "review"))
    assert job["state"] == "failed"
    assert "holds no game" in job["error"]
