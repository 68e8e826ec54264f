"""The cards and handlers in force."""

from optcg.cards.pool import Pool


class Ruleset:
    def __init__(self, cards: Pool) -> None:
        self.cards = cards
