"""Playing many games: the counts, their independence of workers, failures, interruption and resuming."""

import json
import shlex
from collections import Counter
from importlib import import_module
from itertools import pairwise

import msgspec
import pytest

import optcg
from optcg import Deck, OptcgError
from optcg.engine.api.events import TurnBegan
from optcg.simulations.runs import child, worker_context
from optcg.simulations.runs.pairing import fingerprint
from optcg.simulations.runs.run_folder import Progress, StoredRun
from optcg.simulations.runs.tally import Outcomes, Tally

# Decks this thin run out within a few turns, which keeps the tests quick.
THIN = Deck("ST01-001", {"ST01-003": 4, "ST01-004": 4, "ST01-006": 4, "ST01-014": 2}, "thin")
THINNER = Deck("ST02-001", {"ST02-004": 4, "ST02-008": 4, "ST02-012": 4, "ST02-015": 2}, "thinner")
QUICK = {"agents": "random", "allow_illegal": True, "jobs": 1}

FLAKY_AGENT = """
import os, random

class Flaky:
    def choose(self, view, decision):
        if view.turn > 2 and random.random() < 0.05:
            raise ValueError(f"lost in turn {view.turn} holding {view.you.hand}")
        return random.choice(decision.options)

class Crashing:
    def choose(self, view, decision):
        os._exit(3)
"""


def timeless(result):
    return msgspec.to_builtins(result) | {"play_seconds": 0}


def stop_after(games):
    def progress(done, planned):
        if done >= games:
            raise KeyboardInterrupt

    return progress


@pytest.fixture
def agent_file(tmp_path):
    (tmp_path / "my agents.py").write_text(FLAKY_AGENT)
    return tmp_path / "my agents.py"


def test_the_counts_agree_with_the_replays(tmp_path):
    result = optcg.simulate("ST01", "ST02", 6, agents="random", jobs=1, record=tmp_path)
    replays = [optcg.load_replay(file) for file in sorted(tmp_path.iterdir())]
    winners = [replay.outcome.winner for replay in replays]
    assert [replay.first for replay in replays] == [0, 1, 0, 1, 0, 1]
    assert result.wins == (winners.count(0), winners.count(1))
    assert [rate.wins for rate in result.going_first] == [winners[::2].count(0), winners[1::2].count(1)]
    assert [rate.wins for rate in result.going_second] == [winners[1::2].count(0), winners[::2].count(1)]
    assert result.decisions == sum(len(replay.steps) for replay in replays)
    assert result.turns == Counter(sum(isinstance(e, TurnBegan) for e in replay.events) for replay in replays)
    assert result.endings == Counter(replay.outcome.reason for replay in replays)
    assert result.digest == optcg.simulate("ST01", "ST02", 6, agents="random", jobs=1).digest


@pytest.mark.parametrize(("first", "games"), [("a", (4, 0)), ("b", (0, 4)), ("alternate", (2, 2))])
def test_who_goes_first(first, games):
    result = optcg.simulate(THIN, THINNER, 4, first=first, **QUICK)
    assert tuple(rate.games for rate in result.going_first) == games


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    one, three, reseeded = (
        optcg.simulate(THIN, THINNER, 30, **QUICK | changes) for changes in ({}, {"jobs": 3}, {"seed": 1})
    )
    assert timeless(one) == timeless(three)
    assert one.digest != reseeded.digest
    assert not child._pipes


def test_the_last_games_are_shared_among_the_workers(monkeypatch):
    monkeypatch.setattr("optcg.simulations.runs.workers.ThisProcess.count", lambda _: 2)
    monkeypatch.setattr("optcg.simulations.runs.workers.ThisProcess.batch_seconds", 1000)
    done = []
    optcg.simulate(THIN, THINNER, 100, **QUICK, progress=lambda games, _: done.append(games))
    assert done[-1] == 100
    assert max(after - before for before, after in pairwise(done)) <= 50


def test_spawned_workers_get_the_user_s_agents_and_handlers(monkeypatch, tmp_path, agent_file):
    (tmp_path / "karoo.py").write_text(
        "from optcg.handlers import handler\n"
        "@handler('ST01-003', 'extra', when='[On Play]')\n"
        "def karoo(game):\n    game.draw()\n"
    )
    options = QUICK | {"agents": f"{agent_file}:Flaky,random", "ruleset": optcg.load_ruleset(tmp_path / "karoo.py")}
    here = optcg.simulate(THIN, THINNER, 8, **options)
    monkeypatch.setattr("optcg.simulations.runs.processes.can_fork", lambda: False)
    assert timeless(optcg.simulate(THIN, THINNER, 8, **options | {"jobs": 2})) == timeless(here)
    assert here.digest != optcg.simulate(THIN, THINNER, 8, **options | {"ruleset": None}).digest


def test_a_game_that_raises_is_no_win_and_its_command_reproduces_it(cli, agent_file):
    result = optcg.simulate(THIN, THINNER, 20, seed=5, **QUICK | {"agents": f"{agent_file}:Flaky,random", "jobs": 2})
    assert 0 < result.errors < 20
    assert sum(result.wins) + result.draws == 20 - result.errors
    failure = result.failures[-1]
    assert "ValueError: lost in turn" in failure.message
    assert "my agents.py, line 7" in failure.message
    again = cli(*shlex.split(failure.command)[1:], "--json")
    assert again.code == 1
    assert [(each["game"], each["message"]) for each in again.json[0]["failures"]] == [(failure.game, failure.message)]


def test_a_failure_in_a_comparison_is_reproduced_with_the_same_shuffle(cli, agent_file):
    new = Deck(THIN.leader, {"ST01-004": 4, "ST01-006": 4, "ST01-010": 4, "ST01-014": 2})
    result = optcg.compare(THIN, new, THINNER, 12, **QUICK | {"agents": f"{agent_file}:Flaky,random"})
    assert result.difference.pairs == 12
    failure = result.matchups[0].new.failures[0]
    assert cli(*shlex.split(failure.command)[1:], "--json").json[0]["failures"][0]["message"] == failure.message


def test_a_game_that_reaches_the_cap_is_unfinished(monkeypatch, tmp_path):
    monkeypatch.setattr(worker_context, "DECISION_CAP", 5)
    result = optcg.simulate("ST01", "ST02", 2, agents="random", jobs=1, record=tmp_path)
    assert (result.games, result.wins, result.draws, result.unfinished, result.errors) == (2, (0, 0), 0, 2, 0)
    assert result.failures[1].command == "optcg simulate ST01 ST02 --seed 0 --agents random,random --game 1 -v"
    replay = optcg.load_replay(min(tmp_path.iterdir()))
    assert (len(replay.steps), replay.outcome) == (5, None)
    assert "5 decisions" in replay.failure


def test_a_worker_that_dies_is_reported(agent_file):
    with pytest.raises(OptcgError, match="died with exit code 3"):
        optcg.simulate(THIN, THINNER, 4, **QUICK | {"agents": f"{agent_file}:Crashing", "jobs": 2})
    assert not child._pipes


def test_an_interrupted_run_gives_what_is_known_and_resumes(tmp_path):
    decks = [THIN, THINNER, THIN]
    with pytest.raises(optcg.Interrupted) as stop:
        optcg.matrix(decks, 20, out=tmp_path, progress=stop_after(8), **QUICK | {"jobs": 2})
    known = stop.value.result
    assert known.interrupted
    assert 8 <= known.games < 60
    assert not child._pipes
    reports = []
    resumed = optcg.matrix(decks, 20, out=tmp_path, progress=lambda *counts: reports.append(counts), **QUICK)
    assert (reports[0], reports[-1]) == ((known.games, 60), (60, 60))
    assert resumed.digest == optcg.matrix(decks, 20, **QUICK).digest
    assert json.loads((tmp_path / "result.json").read_text())["result"]["digest"] == resumed.digest


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"seed": 1}, "seed"),
        ({"agents": "greedy"}, "agents"),
        ({"first": "a"}, "first"),
        ({"games": 3}, "games"),
        ({"decks": [THINNER, THIN]}, "decks"),
    ],
)
def test_resuming_with_other_settings_is_refused(tmp_path, change, named):
    run = {"decks": [THIN, THINNER], "games": 2, "out": tmp_path, **QUICK}
    optcg.matrix(**run)
    stored = (tmp_path / "run.json").read_bytes()
    with pytest.raises(OptcgError, match=f"differs in: {named}\\."):
        optcg.matrix(**run | change)
    assert (tmp_path / "run.json").read_bytes() == stored


def test_resuming_with_a_changed_card_or_agent_is_refused(tmp_path):
    (tmp_path / "bot_taste.py").write_text("PLACE = 0")
    (tmp_path / "bot.py").write_text(
        "import bot_taste\nclass Bot:\n  def choose(self, view, decision): return decision.options[bot_taste.PLACE]"
    )
    run = {"games": 1, "out": tmp_path / "run", **QUICK, "agents": f"{tmp_path}/bot.py:Bot"}
    optcg.simulate(THIN, THINNER, **run)
    stronger = msgspec.structs.replace(optcg.load_ruleset().cards["ST01-003"], power=9000)
    with pytest.raises(OptcgError, match="differs in: cards"):
        optcg.simulate(THIN, THINNER, **run, ruleset=optcg.load_ruleset(cards=[stronger]))
    (tmp_path / "bot_taste.py").write_text("PLACE = -1")
    with pytest.raises(OptcgError, match="differs in: agent files"):
        optcg.simulate(THIN, THINNER, **run)


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_resuming_follows_an_agent_s_imports_into_plain_folders(tmp_path):
    bot = "from bot_parts.taste import PLACE\nclass Bot:\n  def choose(self, view, d): return d.options[PLACE]"
    parts = {"bot_parts/taste.py": "from .deep import PLACE", "bot_parts/deep.py": "PLACE = 0"}
    write_files(tmp_path, {"bot.py": bot, **parts})
    run = {"games": 1, "out": tmp_path / "run", **QUICK, "agents": f"{tmp_path}/bot.py:Bot"}
    optcg.simulate(THIN, THINNER, **run)
    write_files(tmp_path, {"bot_parts/deep.py": "PLACE = -1"})
    with pytest.raises(OptcgError, match="differs in: agent files"):
        optcg.simulate(THIN, THINNER, **run)


KAROO = """
from optcg.handlers import handler

@handler("ST01-003", "extra", when="[On Play]")
def karoo(game):
    game.draw(CARDS)
"""


def test_resuming_is_refused_once_what_a_handler_imports_has_changed_and_only_then(tmp_path):
    imported = {"_amounts.py": "from ._deep.cards import CARDS", "_deep/cards.py": "CARDS = 1"}
    write_files(tmp_path, {"karoo.py": f"from ._amounts import CARDS{KAROO}", **imported})

    def run():
        ruleset = optcg.load_ruleset(tmp_path / "karoo.py")
        return optcg.simulate(THIN, THINNER, 1, out=tmp_path / "run", ruleset=ruleset, **QUICK)

    first = run()
    write_files(tmp_path, {"unrelated.py": "CARDS = 3"})
    assert run().play_seconds == first.play_seconds
    write_files(tmp_path, {"_deep/cards.py": "CARDS = 2"})
    with pytest.raises(OptcgError, match="differs in: handlers"):
        run()


def test_resuming_follows_a_handler_s_imports_through_its_package(tmp_path, monkeypatch):
    package = {"duck_pack/__init__.py": "", "duck_pack/sets/__init__.py": "", "duck_pack/amounts.py": "CARDS = 1"}
    write_files(tmp_path, {"duck_pack/sets/karoo.py": f"from duck_pack.amounts import CARDS{KAROO}", **package})
    monkeypatch.syspath_prepend(tmp_path)
    run = {"out": tmp_path / "run", "ruleset": optcg.load_ruleset(import_module("duck_pack.sets.karoo")), **QUICK}
    optcg.simulate(THIN, THINNER, 1, **run)
    write_files(tmp_path, {"duck_pack/amounts.py": "CARDS = 2"})
    with pytest.raises(OptcgError, match="differs in: handlers"):
        optcg.simulate(THIN, THINNER, 1, **run)


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:-40], lambda text: text.replace('"decisions":', '"decisions":1'), lambda text: "[]"]
)
def test_a_damaged_run_is_refused(tmp_path, spoil):
    optcg.simulate(THIN, THINNER, 2, out=tmp_path, **QUICK)
    file = tmp_path / "run.json"
    file.write_text(spoil(file.read_text()))
    with pytest.raises(OptcgError, match="damaged"):
        optcg.simulate(THIN, THINNER, 2, out=tmp_path, **QUICK)


@pytest.mark.parametrize("change", [{"tallies": ()}, {"done": ((2**62 - 1, 2),)}, {"done": ((0, 3),)}])
def test_stored_counts_that_are_not_of_the_run_are_refused(tmp_path, change):
    optcg.simulate(THIN, THINNER, 2, out=tmp_path, **QUICK)
    file = tmp_path / "run.json"
    run = msgspec.json.decode(file.read_bytes(), type=StoredRun)
    tasks = {key: msgspec.structs.replace(progress, **change) for key, progress in run.tasks.items()}
    file.write_bytes(msgspec.json.encode(msgspec.structs.replace(run, tasks=tasks, checksum=fingerprint(tasks))))
    with pytest.raises(OptcgError, match="damaged"):
        optcg.simulate(THIN, THINNER, 2, out=tmp_path, **QUICK)


def test_progress_keeps_ranges_that_finish_out_of_order():
    progress = Progress((), (Tally(),))
    for games in (range(6, 8), range(2), range(4, 6)):
        progress = progress.after(games, (Tally(a_first=Outcomes(a_wins=len(games))),))
    assert progress.done == ((0, 2), (4, 8))
    assert progress.missing(range(10)) == [range(2, 4), range(8, 10)]
    assert progress.tallies[0].games == 6


def test_a_misspelt_option_is_not_ignored():
    with pytest.raises(TypeError, match="'agent'"):
        optcg.simulate("ST01", "ST02", agent="random")
