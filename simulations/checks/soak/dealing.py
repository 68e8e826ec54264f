"""Random legal decks from the whole pool."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.matching import atoms_of, matches
from optcg.cards.pool import Pool, set_of
from optcg.cards.validation import COPY_LIMIT, DECK_SIZE
from optcg.effects.atoms import DeckExcludes
from optcg.effects.errors import OptcgError

_LEANING = 0.7  # the chance that a pick for a leaning deck is among the kindred cards
_FAVOR = 0.6  # the chance that a Leader or a pick is among the favored cards, where there are any


class _Choices(NamedTuple):
    allowed: list[Card]
    kindred: list[Card]  # those that share a type with the Leader
    favored: list[Card]


def cards_named(names: Iterable[str], pool: Pool) -> frozenset[str]:
    """The numbers that card numbers and set codes stand for."""
    numbers: set[str] = set()
    for name in names:
        found = [number for number in pool if name.upper() in (number, set_of(number))]
        if not found:
            raise OptcgError(f"no card or set is called {name!r}; `optcg cards coverage` lists the sets")
        numbers.update(found)
    return frozenset(numbers)


class Dealer:
    """Deals decks that are legal in `casual`, of the cards that the engine can play."""

    def __init__(self, pool: Pool, favored: frozenset[str] = frozenset()) -> None:
        playable = [card for card in pool.values() if not card.unparsed]
        self.cards = [card for card in playable if card.category not in ("leader", "don")]
        self.leaders = [card for card in playable if card.category == "leader"]
        self._favored = favored
        self._favored_leaders = [card for card in self.leaders if card.id in favored]
        self._choices: dict[str, _Choices] = {}

    def deal(self, random: Random) -> Deck:
        """Half of the decks lean to their Leader's types, since so many effects ask for them."""
        while True:
            leader = _pick_favored(self._favored_leaders, random) or random.choice(self.leaders)
            allowed, kindred, favored = self._choices_for(leader)
            if len(allowed) * COPY_LIMIT >= DECK_SIZE:
                break
        leaning = _LEANING if kindred and random.random() < 0.5 else 0.0
        copies: Counter[str] = Counter()
        missing = DECK_SIZE
        while missing:
            card = _pick_favored(favored, random) or random.choice(kindred if random.random() < leaning else allowed)
            number = card.id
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
            kindred = [card for card in allowed if not types.isdisjoint(card.types)]
            favored = [card for card in allowed if card.id in self._favored]
            self._choices[leader.id] = _Choices(allowed, kindred, favored)
        return self._choices[leader.id]


def _pick_favored(favored: list[Card], random: Random) -> Card | None:
    return random.choice(favored) if favored and random.random() < _FAVOR else None
