"""Trains a linear policy against `random` with REINFORCE, and then measures it on new games. Needs the extra `rl`."""

import numpy as np

from optcg import rl

BATCHES, GAMES_PER_BATCH, TEST_GAMES, LEARNING_RATE = 25, 8, 200, 0.15

env = rl.gym_env("ST01", "ST01", opponent="random")
chance = np.random.default_rng(0)


def play(weights, seed):
    """One game's reward, and the gradient of the log-probability of the moves made."""
    observation, _ = env.reset(seed=seed)
    gradient = np.zeros_like(weights)
    while True:
        legal = observation["action_mask"].sum()  # legal actions come first
        options = np.tanh(rl.split(observation["observation"]).options[:legal] / 2)
        scores = options @ weights
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        action = chance.choice(legal, p=odds)
        gradient += options[action] - odds @ options
        observation, reward, is_over, is_cut_short, _ = env.step(action)
        if is_over or is_cut_short:
            return reward, gradient


def train():
    weights = np.zeros(len(rl.COLUMNS["options"]))
    squares = np.zeros_like(weights)
    for batch in range(BATCHES):
        games = [play(weights, batch * GAMES_PER_BATCH + game) for game in range(GAMES_PER_BATCH)]
        rewards, gradients = map(np.array, zip(*games, strict=True))
        step = (rewards - rewards.mean()) @ gradients
        squares += step**2
        weights += LEARNING_RATE * step / np.sqrt(squares + 1)  # Adagrad
    return weights


def wilson_interval(wins, games, z=1.96):
    middle, spread = wins + z * z / 2, z * np.sqrt(wins * (games - wins) / games + z * z / 4)
    return (middle - spread) / (games + z * z), (middle + spread) / (games + z * z)


weights = train()
wins = sum(play(weights, 1_000_000 + game)[0] > 0 for game in range(TEST_GAMES))
low, high = wilson_interval(wins, TEST_GAMES)
print(f"The policy beat random in {wins} of {TEST_GAMES} games (95% interval: {low:.1%} to {high:.1%})")
