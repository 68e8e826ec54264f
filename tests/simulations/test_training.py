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
from optcg.simulations.features.sparse.outlook import Outlook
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
    from optcg.simulations.training.experience import Experience
    from optcg.simulations.training.explorer import Explorer
    from optcg.simulations.training.floating import Lists, evaluate, weights_of
    from optcg.simulations.training.lessons import inputs_of

    model = load_model(SHIPPED_PATH)
    network = Network(model)
    experience = Experience()
    table = table_for(optcg.load_ruleset(), optcg.read_deck("black-imu"), optcg.read_deck("ST02"))
    Playout(table, 1, 0).run(*(Explorer(network, experience) for _ in range(2)))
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

    returns = _returns([0.2, 0.9, 0.6], [0.5, 0.5, 0.75], np.array([0, 1, 0]), results=[1.0, 0.0])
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
    resumed = subprocess.run([*command, "-n", str(done + 2)], check=True, capture_output=True, text=True)
    assert json.loads(resumed.stdout)["games"] == done + 2 > 4
    assert resumed.stderr.splitlines()[0] == f"{done + 2:,} of {done + 2:,} games"


def test_a_trial_finds_that_a_winning_attack_beats_ending_the_turn():
    from optcg.simulations.training.trials import Trials

    state = state_of(Scenario(Board(life=0), Board(life=0, characters=[invent(power=9000)])).game)
    network = Network(load_model(SHIPPED_PATH))
    trials, reading = Trials(network, 1.0), LearnedAgent(network).read(Outlook(network.cards, state))
    attack = next(option for option in state.options if is_attack(option))
    assert trials.chance_after(state, reading, attack, NONE) == CERTAIN
    assert trials.chance_after(state, reading, PASS, NONE) < CERTAIN / 2
    assert state.offers(attack)


@pytest.mark.parametrize("gain", [500, -500])
def test_a_tried_move_becomes_likelier_only_if_it_gained(gain):
    import torch

    from optcg.simulations.training.experience import NOT_TRIED
    from optcg.simulations.training.objective import _trials_loss

    scores = torch.tensor([2.0, 0.0], requires_grad=True)
    _trials_loss(scores.log_softmax(0), torch.tensor([2]), torch.tensor([NOT_TRIED, gain]), 0.002).backward()
    assert (scores.grad[1] < scores.grad[0]) == (gain > 0)


def test_a_hopeless_move_is_noted_only_if_it_was_chosen_taught_or_tried():
    from optcg.simulations.features.sparse.families import GIFTS, MOVE
    from optcg.simulations.features.sparse.rows import END, Rows
    from optcg.simulations.training.experience import NOT_TRIED, Choice, Experience

    rows = Rows(MOVE)
    for gifts in range(6):
        rows.add(GIFTS, gifts)
        rows.end()
    choice = Choice(rows, [score * ONE for score in (-9, 0, -1, -9, -9, -9)], 3, 1.0)
    choice.taught, choice.gains[5] = 4, 70
    experience = Experience()
    experience.add_choice(choice)
    assert [row - GIFTS.start for row in experience.move_rows if row != END] == [1, 2, 3, 4, 5]
    assert (list(experience.chosen), list(experience.taught)) == ([2], [3])
    assert list(experience.gains) == [NOT_TRIED] * 4 + [70]


def test_entropy_alone_makes_the_unlikely_move_likelier():
    import torch

    from optcg.simulations.training.objective import _surprises

    log_chances = torch.tensor([0.9, 0.1] * 2).log()
    likely, unlikely = _surprises(log_chances, torch.tensor([2, 2]), torch.tensor([0, 3])).tolist()
    assert likely < 0 < unlikely
    assert 0.9 * likely + 0.1 * unlikely == pytest.approx(0, abs=1e-6)


def test_a_whim_holds_for_a_whole_game_and_never_for_ending_the_turn():
    from librt.vecs import vec

    from optcg.engine.core.rng import Rng
    from optcg.simulations.training.whims import Whims

    table = Scenario(Board(hand=[invent(cost=0)]), Board(), turn=1)
    state, kinds = state_of(table.game), [option.kind for option in table.game.decision.options]
    chances = vec[float]([0.001 if kind == "play" else 0.999 for kind in kinds])
    games = [Whims(Rng(seed, 0)) for seed in range(30)]
    first, again = ([tuple(whims.odds_of(state, state.options, chances)) for whims in games] for _ in range(2))
    assert first == again
    assert {odds[kinds.index("end_turn")] for odds in first} == {0.999}
    assert {odds[kinds.index("play")] > 0.001 for odds in first} == {True, False}
