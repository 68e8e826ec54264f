"""Trains a linear policy against `random` with REINFORCE, and then has it play in the arena. Needs the extra `rl`.

python examples/train_policy.py
optcg arena examples/train_policy.py:Policy random --deck ST01 -n 200
"""

from pathlib import Path

import numpy as np

import optcg
from optcg import rl

BATCHES, GAMES_PER_BATCH, LEARNING_RATE = 25, 8, 0.15
WEIGHTS = Path("policy.npy")


def option_rows(observation):
    legal = observation["action_mask"].sum()  # legal actions come first
    return np.tanh(rl.split(observation["observation"]).options[:legal] / 2)


def sample(options, weights, chance):
    scores = options @ weights
    odds = np.exp(scores - scores.max())
    odds /= odds.sum()
    return chance.choice(len(options), p=odds), odds


class Policy:
    """The trained policy as an agent, for any command that takes one."""

    def __init__(self):
        self.weights = np.load(WEIGHTS)

    def choose(self, view, decision):
        return decision.options[np.argmax(option_rows(rl.observe(view, decision)) @ self.weights)]


def play(env, weights, chance):
    """One game's reward, and the gradient of the log-probability of the moves made."""
    observation, _ = env.reset(seed=chance.integers(2**32))
    gradient = np.zeros_like(weights)
    while True:
        options = option_rows(observation)
        action, odds = sample(options, weights, chance)
        gradient += options[action] - odds @ options
        observation, reward, is_over, is_cut_short, _ = env.step(action)
        if is_over or is_cut_short:
            return reward, gradient


def train():
    env, chance = rl.gym_env("ST01", "ST01", opponent="random"), np.random.default_rng(0)
    weights = np.zeros(len(rl.COLUMNS["options"]))
    squares = np.zeros_like(weights)
    for _ in range(BATCHES):
        games = [play(env, weights, chance) for _ in range(GAMES_PER_BATCH)]
        rewards, gradients = map(np.array, zip(*games, strict=True))
        step = (rewards - rewards.mean()) @ gradients
        squares += step**2
        weights += LEARNING_RATE * step / np.sqrt(squares + 1)  # Adagrad
    return weights


if __name__ == "__main__":
    np.save(WEIGHTS, train())
    arena = optcg.arena([f"{__file__}:Policy", "random"], "ST01", 200)
    print(f"The policy beats random in {arena.pairs[0].win_rate} of the games.")
