import json
import signal
import subprocess
import sys
import time

import pytest

import optcg
from optcg.engine.api.game import state_of
from optcg.engine.core.codes import NONE, PASS
from optcg.engine.core.ids import is_attack
from optcg.engine.lowering.ruleset import table_for
from optcg.simulations.agents.learned.model import SHIPPED_PATH, load_model, load_stored_model
from optcg.simulations.agents.learned.network import ONE, Network
from optcg.simulations.agents.learned.policy import LearnedAgent
from optcg.simulations.agents.search.evaluator import CERTAIN
from optcg.simulations.runs.loop import Playout
from optcg.testing import Board, Scenario, invent

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _needs_the_extra():
    pytest.importorskip("torch")


def test_the_network_that_trains_is_the_one_that_plays():
    from librt.vecs import vec
    from mypy_extensions import i32

    from optcg.simulations.features.sparse.families import POSITION
    from optcg.simulations.features.sparse.rows import Rows
    from optcg.simulations.training.experience import Experience, Explorer
    from optcg.simulations.training.floating import Lists, evaluate, weights_of
    from optcg.simulations.training.lessons import inputs_of
    from optcg.simulations.training.trials import Trials

    model = load_model(SHIPPED_PATH)
    network = Network(model)
    experience = Experience(Trials(network, 0.0))
    table = table_for(optcg.load_ruleset(), optcg.read_deck("black-imu"), optcg.read_deck("ST02"))
    Playout(table, 1, 0).run(*(Explorer(network, experience, False) for _ in range(2)))
    values = evaluate(weights_of(model), inputs_of(experience, network)).values.tolist()
    rows, bounds = Lists.closed_by_end(experience.position_rows)
    assert len(values) > 30
    for value, start, stop in zip(values, bounds, bounds[1:], strict=False):
        position = Rows(POSITION)
        position.numbers = vec[i32](rows[start:stop].tolist())
        assert network.value(network.read(position)) / ONE == pytest.approx(value, abs=0.1)


def test_a_return_blends_a_players_own_later_values_with_the_result():
    import numpy as np

    from optcg.simulations.training.objective import _returns

    returns = _returns([0.2, 0.9, 0.6], np.array([0, 1, 0]), results=[1.0, 0.0], trace=0.75)
    assert returns.tolist() == pytest.approx([0.75 * 1 + 0.25 * 0.6, 0, 1])


def test_random_weights_learn_to_beat_a_random_player(tmp_path):
    from optcg.simulations.agents.learned.model import save_model
    from optcg.simulations.training.parameters import untrained_model

    save_model(untrained_model(0), tmp_path / "start.json")
    optcg.train("ST01", tmp_path / "model.json", "ST01", 3000, start=tmp_path / "start.json", jobs=1)
    duel = optcg.arena([f"learned:{tmp_path / 'model.json'}", "random"], "ST01", 200, jobs=1).pairs[0]
    assert duel.win_rate.low > 0.8


def test_the_command_gives_a_model_that_plays_and_goes_further_when_asked(cli, tmp_path):
    model = tmp_path / "model.json"
    for games in (64, 640):
        [result] = cli(
            "train", "ST01", "--against", "ST02", "ST03", "-n", games, "--model", model, "-j", 2, "--json"
        ).json
        assert (result["games"], result["model"], result["opponents"]) == (games, str(model), ["ST02", "ST03"])
        assert result["before"]["games"] == result["after"]["games"] > 0
    assert load_model(model).games == load_model(SHIPPED_PATH).games + 640
    assert load_model(model).digest() != load_model(SHIPPED_PATH).digest()
    assert cli("simulate", "black-imu", "ST04", "-n", 1, "--agents", f"learned:{model},search:4:{model}").code == 0


@pytest.mark.parametrize("content", [b"my notes", SHIPPED_PATH.read_bytes()], ids=["notes", "another model"])
def test_another_file_is_not_replaced(cli, tmp_path, content):
    (tmp_path / "model.json").write_bytes(content)
    assert cli("train", "ST01", "-n", 2, "--model", tmp_path / "model.json").code == 2
    assert (tmp_path / "model.json").read_bytes() == content


def test_a_killed_training_resumes(tmp_path):
    model = tmp_path / "model.json"
    command = [sys.executable, "-m", "optcg", "train", "ST01", "--model", model, "--jobs", "1", "--json"]
    with subprocess.Popen([*command, "-n", "1000000"]) as process:
        while process.poll() is None and not (model.exists() and load_stored_model(model).training.done):
            time.sleep(0.5)
        process.send_signal(signal.SIGKILL)
    done = load_stored_model(model).training.done
    resumed = subprocess.run([*command, "-n", "2"], check=True, stdout=subprocess.PIPE)
    assert json.loads(resumed.stdout)["games"] == done > 2


def test_a_trial_finds_that_a_winning_attack_beats_ending_the_turn():
    from optcg.simulations.training.trials import Trials

    state = state_of(Scenario(Board(life=0), Board(life=0, characters=[invent(power=9000)])).game)
    network = Network(load_model(SHIPPED_PATH))
    trials, reading = Trials(network, 1.0), LearnedAgent(network).read(state)
    attack = next(option for option in state.options if is_attack(option))
    assert trials.chance_after(state, reading, attack, NONE) == CERTAIN
    assert trials.chance_after(state, reading, PASS, NONE) < CERTAIN / 2
    assert state.offers(attack)


@pytest.mark.parametrize("gain", [500, -500])
def test_a_tried_move_becomes_likelier_only_if_it_gained(gain):
    import torch

    from optcg.simulations.training.objective import _trials_loss
    from optcg.simulations.training.trials import Trials

    trials = Trials(Network(load_model(SHIPPED_PATH)), 0.3)
    trials.record(1, 0, gain)
    scores = torch.tensor([2.0, 0.0], requires_grad=True)
    _trials_loss(scores.log_softmax(0), trials, entropy_weight=0.002).backward()
    assert (scores.grad[1] < scores.grad[0]) == (gain > 0)
