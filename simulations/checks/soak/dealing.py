"""Random legal decks from the whole pool."""

from collections import Counter
from random import Random
from typing import NamedTuple

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.matching import atoms_of, matches
from optcg.cards.pool import Pool
from optcg.cards.validation import COPY_LIMIT, DECK_SIZE
from optcg.effects.atoms import DeckExcludes

_LEANING = 0.7  # the chance that a pick for a leaning deck is among the kindred cards


class _Choices(NamedTuple):
    allowed: list[Card]
    kindred: list[Card]  # those that share a type with the Leader


class Dealer:
    """Deals decks that are legal in `casual`, of the cards that the engine can play."""

    def __init__(self, pool: Pool) -> None:
        playable = [card for card in pool.values() if not card.unparsed]
        self.cards = [card for card in playable if card.category not in ("leader", "don")]
        self.leaders = [card for card in playable if card.category == "leader"]
        self._choices: dict[str, _Choices] = {}

    def deal(self, random: Random) -> Deck:
        """Half of the decks lean to their Leader's types, since so many effects ask for them."""
        while True:
            leader = random.choice(self.leaders)
            allowed, kindred = self._choices_for(leader)
            if len(allowed) * COPY_LIMIT >= DECK_SIZE:
                break
        leaning = _LEANING if kindred and random.random() < 0.5 else 0.0
        copies: Counter[str] = Counter()
        missing = DECK_SIZE
        while missing:
            number = random.choice(kindred if random.random() < leaning else allowed).id
            added = min(random.randint(1, COPY_LIMIT), COPY_LIMIT - copies[number], missing)
            copies[number] += added
            missing -= added
        return Deck(leader.id, dict(copies))

    def allowed_by(self, leader: Card) -> list[Card]:
        allowed = [card for card in self.cards if set(card.colors) <= set(leader.colors)]
        for rule in atoms_of(leader, DeckExcludes):
            allowed = [card for card in allowed if not matches(card, rule.filters)]
        return allowed

    def _choices_for(self, leader: Card) -> _Choices:
        if leader.id not in self._choices:
            allowed, types = self.allowed_by(leader), set(leader.types)
            self._choices[leader.id] = _Choices(allowed, [card for card in allowed if not types.isdisjoint(card.types)])
        return self._choices[leader.id]
