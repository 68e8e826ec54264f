"""An agent that looks ahead: optcg arena examples/searching_agent.py:Searcher random --deck ST01 -n 20"""

import random

import optcg

DEALS = 3


class Searcher:
    def __init__(self):
        self.rollout = optcg.agent("greedy")

    def choose(self, view, decision):
        guesses = [view.determinize(random.getrandbits(32)) for _ in range(DEALS)]
        return max(decision.options, key=lambda option: sum(self.score(each, option, view.seat) for each in guesses))

    def score(self, guess, option, seat):
        """Play the option, and then the game to its end. A quick win is best, and a quick loss worst."""
        game = guess.clone()
        game.apply(option)
        while decision := game.decision:
            game.apply(self.rollout.choose(game.view(decision.seat), decision))
        return (1 if game.outcome.winner == seat else -1) * (100 - game.view(seat).turn)
