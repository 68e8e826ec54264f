"""The two environments: their libraries' own checks, seeds, rewards, caps and pages."""

import copy
import pickle
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import optcg
from optcg import Deck, IllegalMoveError, OptcgError
from optcg.handlers import handler
from optcg.testing import invent

rl = pytest.importorskip("optcg.rl")


def legal(observation):
    return int(observation["action_mask"].sum())


def column(observation, name):
    return rl.split(observation["observation"]).options[: legal(observation), rl.COLUMNS["options"].index(name)]


@pytest.mark.filterwarnings("ignore:.*[Oo]bservation")  # PettingZoo's advice against the dicts that masks need
def test_pettingzoo_accepts_the_environment():
    from pettingzoo.test import api_test, seed_test

    api_test(rl.env("ST01", "ST02", render_mode="ansi"), num_cycles=300)
    seed_test(lambda: rl.env("ST01", "ST02"), num_cycles=100)


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize("opponent", ["random", "heuristic"])
def test_gymnasium_accepts_the_wrapper(opponent):
    from gymnasium.utils.env_checker import check_env

    check_env(rl.gym_env("ST01", "ST02", opponent, render_mode="ansi"))


@pytest.mark.parametrize("seed", range(3))
def test_actions_are_the_options_of_the_same_game_and_the_winner_is_rewarded(seed):
    env, game, chance = rl.env("ST03", "ST07"), optcg.new_game("ST03", "ST07", seed=seed), random.Random(seed)
    env.reset(seed=seed)
    while decision := game.decision:
        observation, reward, *_ = env.last()
        assert (env.agent_selection, reward) == (f"player_{decision.seat}", 0)
        assert legal(observation) == len(decision.options)
        assert all(column(observation, f"kind_{option.kind}")[place] for place, option in enumerate(decision.options))
        action = chance.randrange(legal(observation))
        env.step(action)
        game.apply(decision.options[action])
    assert env.rewards == {f"player_{game.outcome.winner}": 1, f"player_{1 - game.outcome.winner}": -1}
    assert all(env.terminations.values()) and not any(env.truncations.values())


def test_one_seed_fixes_the_games_that_follow_it_in_a_pickled_copy_too():
    def openings(env):
        return [env.reset(seed=seed) or env.observe("player_0")["observation"].tobytes() for seed in (5, None, None)]

    env = rl.env("ST01", "ST02", first=0)
    first = openings(env)
    assert first == openings(pickle.loads(pickle.dumps(env)))
    assert len(set(first)) == 3


def test_the_cap_truncates_with_no_reward():
    env = rl.env("ST01", "ST02", max_decisions=4)
    env.reset(seed=1)
    for _ in range(4):
        assert env.last()[1:4] == (0, False, False)
        env.step(0)
    assert env.last()[1:4] == (0, False, True)
    wrapper = rl.gym_env("ST01", "ST02", max_decisions=1)
    wrapper.reset(seed=1)
    assert wrapper.step(0)[1:4] == (0, False, True)


@pytest.mark.parametrize("action", [2, -1, 64, None, 0.5, "0"])
def test_an_illegal_action_raises_and_changes_nothing(action):
    env = rl.env("ST01", "ST02", render_mode="ansi")
    env.reset(seed=1)
    before = env.render()
    with pytest.raises(IllegalMoveError):
        env.step(action)
    assert env.render() == before


def test_a_masked_action_concedes_in_the_wrapper():
    env = rl.gym_env("ST01", "ST02")
    env.reset(seed=1)
    assert env.step(63)[1:] == (-1, True, False, {"reason": "concession"})
    with pytest.raises(OptcgError, match="reset"):
        env.step(0)


def test_options_that_do_not_fit_go_on_the_next_page():
    card, chosen = invent(cost=0), []

    @handler(card.id, "extra", when="[On Play]")
    def name_a_number(ctx):
        chosen.append(ctx.choose_number(1, 90))

    deck = Deck("ST01-001", {card.id: 50})
    env = rl.env(deck, deck, first=0, ruleset=optcg.load_ruleset(name_a_number, cards=[card]), allow_illegal=True)
    env.reset(seed=0)
    for action in 1, 1, 0:  # both keep their hands, and the card is played
        env.step(action)
    assert list(column(env.last()[0], "value")[:63]) == list(range(90, 27, -1))
    assert column(env.last()[0], "kind_more")[63] == 1
    env.step(63)
    assert list(column(env.last()[0], "value")) == list(range(27, 0, -1))
    env.step(26)
    assert chosen == [1]


def test_only_env_needs_pettingzoo_and_the_error_says_what_to_install():
    program = "import sys; sys.modules['pettingzoo'] = None; from optcg import rl; "
    program += "rl.gym_env('ST01', 'ST02', 'random').reset(); rl.env('ST01', 'ST02')"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert "optcg.rl.env needs pettingzoo" in result.stderr and "optcg[rl]" in result.stderr


class Counting:
    """Its choices depend on all that it has been asked and has seen."""

    def __init__(self):
        self.asked = 0

    def choose(self, view, decision):
        self.asked += 1
        return decision.options[(self.asked + len(view.events())) % len(decision.options)]


def play_on(env, steps, chance):
    results = []
    for _ in range(steps):
        observation, *rest = env.step(chance.randrange(env.action_masks().sum()))
        results.append((observation["observation"].tobytes(), *rest))
    return results


COPIERS = pytest.mark.parametrize("copier", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))], ids="dp")


@COPIERS
@pytest.mark.parametrize("opponent", ["random", Counting, Counting()], ids=["name", "class", "object"])
def test_a_copy_of_the_wrapper_goes_on_with_the_same_game(copier, opponent):
    env = copier(rl.gym_env("ST01", ["ST02", "ST03"], opponent))
    env.reset(seed=4)
    play_on(env, 8, random.Random(1))
    twin = copier(env)
    assert play_on(twin, 8, random.Random(2)) == play_on(env, 8, random.Random(2))
    assert twin.reset()[1] == env.reset()[1]


@COPIERS
def test_a_copy_of_the_environment_goes_on_with_the_same_game(copier):
    env = rl.env("ST01", "ST02", render_mode="ansi")
    env.reset(seed=4)
    for _ in range(12):
        env.step(0)
    twin = copier(env)
    assert twin.render() == env.render()
    twin.step(0)
    assert twin.render() != env.render()
    env.step(0)
    assert twin.last()[0]["observation"].tobytes() == env.last()[0]["observation"].tobytes()


def drawn_decks(opponents, games):
    env = rl.gym_env("ST01", opponents, "random", first=0)
    return [env.reset(seed=seed)[1].get("opposing_deck") for seed in range(games)]


def test_each_game_draws_an_opposing_deck_by_its_share():
    drawn = drawn_decks({"ST02": 9, "ST03": 1}, 60)
    assert drawn.count("ST02") > 45 and drawn.count("ST03") > 0
    assert set(drawn_decks("field", 5)) <= {deck.name for deck in optcg.load_field().decks}


def test_decoded_json_is_still_one_deck():
    deck = optcg.read_deck("ST02")
    assert drawn_decks({"leader": deck.leader, "cards": deck.cards}, 1) == [None]
    with pytest.raises(OptcgError, match="nowhere"):
        rl.gym_env("ST01", ["ST02", "nowhere.txt"])


def test_each_game_draws_one_of_several_agents():
    agents = Counting(), Counting()
    env = rl.gym_env("ST01", "ST02", agents, first=1)
    for seed in range(10):
        env.reset(seed=seed)
    assert agents[0].asked + agents[1].asked == 10 and agents[0].asked and agents[1].asked


def test_an_agent_observes_what_the_environment_gives():
    env, game, chance = rl.env("ST03", "ST07"), optcg.new_game("ST03", "ST07", seed=1), random.Random(1)
    env.reset(seed=1)
    for _ in range(60):
        decision = game.decision
        observed = rl.observe(game.view(decision.seat), decision)
        assert all((observed[key] == value).all() for key, value in env.last()[0].items())
        action = chance.randrange(len(decision.options))
        env.step(action)
        game.apply(decision.options[action])


@pytest.mark.slow
def test_the_example_trains_a_policy_that_beats_random_in_the_arena(tmp_path, monkeypatch):
    example = Path(__file__).parents[3] / "examples" / "train_policy.py"
    monkeypatch.chdir(tmp_path)
    output = subprocess.run([sys.executable, example], capture_output=True, text=True, check=True).stdout
    assert float(re.search(r"\(([\d.]+)% to", output)[1]) > 70
