"""Which decks meet in training."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from optcg.cards.deck import Deck

Pair = tuple[Deck, Deck]

_MEMORY = 300  # pairs over which a Leader's win rate is averaged
_MOST_FAVOUR = 2.5


class Curriculum(Protocol):
    def draw(self, rng: random.Random) -> Pair: ...

    def record(self, pair: Pair, wins: float) -> None:
        """`wins` is the first deck's share of the pair's games."""


class League:
    """Leaders that meet one another, each with its lists. With no `favour`, the keys need not be their numbers.

    With `favour`, a Leader that loses to the rest is drawn more often: among decks that people find even, that is the
    one that the network pilots worst.
    """

    def __init__(
        self, lists: Mapping[str, Sequence[Deck]], shares: Mapping[str, float] | None = None, favour: float = 0.0
    ) -> None:
        self.lists = lists
        self.win_rates = dict.fromkeys(lists, 0.5)
        self._shares = shares or dict.fromkeys(lists, 1.0)
        self._favour = favour

    def draw(self, rng: random.Random) -> Deck:
        weights = [self._shares[leader] * self._need(rate) for leader, rate in self.win_rates.items()]
        return rng.choice(self.lists[rng.choices(list(self.win_rates), weights)[0]])

    def record(self, pair: Pair, wins: float) -> None:
        first, second = (deck.leader for deck in pair)
        if first != second and first in self.lists and second in self.lists:
            self.win_rates[first] += (wins - self.win_rates[first]) / _MEMORY
            self.win_rates[second] += (1 - wins - self.win_rates[second]) / _MEMORY

    def _need(self, win_rate: float) -> float:
        return min(max(math.exp(self._favour * (0.5 - win_rate)), 1 / _MOST_FAVOUR), _MOST_FAVOUR)


class Meeting(NamedTuple):
    """A share of the games, between a deck of one league and a deck of another."""

    share: float
    first: League
    second: League | None = None  # None for mirror matches, in which even a weak deck wins half the time


class Leagues:
    """`spares` gives, by Leader, cards that now and then take the place of one in its list."""

    def __init__(
        self, meetings: Sequence[Meeting], spares: Mapping[str, Sequence[str]] | None = None, varied: float = 0.0
    ) -> None:
        self._meetings = meetings
        self._spares = spares or {}
        self._varied = varied

    def draw(self, rng: random.Random) -> Pair:
        (meeting,) = rng.choices(self._meetings, [meeting.share for meeting in self._meetings])
        first = meeting.first.draw(rng)
        second = first if meeting.second is None else meeting.second.draw(rng)
        return self._vary(first, rng), self._vary(second, rng)

    def record(self, pair: Pair, wins: float) -> None:
        for meeting in self._meetings:
            if meeting.first is meeting.second:
                meeting.first.record(pair, wins)

    def _vary(self, deck: Deck, rng: random.Random) -> Deck:
        spares = self._spares.get(deck.leader)
        cards = Counter(deck.cards)
        while spares and rng.random() < self._varied:
            spare = rng.choice(spares)
            if spare not in cards:
                cards[spare] = cards.pop(rng.choice(sorted(cards)))
        return Deck(deck.leader, dict(cards), deck.name)
