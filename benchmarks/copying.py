"""Microseconds to clone and to determinize games in turn 7, as JSON. It uses only names that every release has.

python benchmarks/copying.py DECK...
"""

import json
import random
import sys
import time
from collections.abc import Callable

import optcg

MID_GAME_TURN = 7


def mid_games(decks: list[str]) -> list[optcg.Game]:
    games = []
    for seed, deck in enumerate(decks):
        game, chance = optcg.new_game(deck, decks[seed - 1], seed=seed), random.Random(seed)
        while game.decision and game.view(0).turn < MID_GAME_TURN:
            game.apply(chance.choice(game.decision.options))
        games.append(game)
    return games


def microseconds(work: Callable[[optcg.Game], object], games: list[optcg.Game], repeats: int) -> float:
    start = time.process_time()
    for game in games:
        for _ in range(repeats):
            work(game)
    return (time.process_time() - start) * 1e6 / (repeats * len(games))


if __name__ == "__main__":
    positions = mid_games(sys.argv[1:])
    clone = microseconds(optcg.Game.clone, positions, 10_000)
    print(
        json.dumps({"clone": clone, "determinize": microseconds(lambda game: game.determinize(0, 1), positions, 2000)})
    )
