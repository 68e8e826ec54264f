"""The decks of a soak: random legal ones from the whole pool, or the lists in a file."""

from collections import Counter
from random import Random
from typing import Annotated

import msgspec

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.matching import atoms_of, matches
from optcg.cards.pool import Pool
from optcg.cards.validation import COPY_LIMIT, DECK_SIZE, construction_violations, require_known, require_playable
from optcg.effects.atoms import DeckExcludes
from optcg.effects.errors import OptcgError


class _Line(msgspec.Struct):
    leader: str
    cards: dict[str, Annotated[int, msgspec.Meta(ge=1)]]


def legal_lists(data: bytes, pool: Pool) -> tuple[list[Deck], int]:
    """The legal lists among JSON Lines with the keys `leader` and `cards`, and how many others there are."""
    lists, illegal = [], 0
    for number, line in enumerate(data.removeprefix(b"\xef\xbb\xbf").splitlines(), start=1):
        if not line.strip():
            continue
        try:
            read = msgspec.json.decode(line, type=_Line, strict=False)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise OptcgError(f"line {number} is no JSON object with `leader` and `cards`: {error}") from None
        deck = Deck(read.leader, read.cards, f"on line {number}")
        if any(construction_violations(deck, pool)):
            require_known(deck, pool)
            illegal += 1
        else:
            require_playable(deck, pool, waive_legality=True)
            lists.append(deck)
    if not lists:
        raise OptcgError("it holds no legal deck list")
    return lists, illegal


class Dealer:
    """Deals decks that are legal in `casual`, of the cards that the engine can play."""

    def __init__(self, pool: Pool) -> None:
        playable = [card for card in pool.values() if not card.unparsed]
        self.cards = [card for card in playable if card.category not in ("leader", "don")]
        self.leaders = [card for card in playable if card.category == "leader"]
        self._choices: dict[str, tuple[list[str], list[str]]] = {}

    def deal(self, random: Random) -> Deck:
        """Half of the decks lean to their Leader's types, since so many effects ask for them."""
        while True:
            leader = random.choice(self.leaders)
            allowed, kindred = self._choices_for(leader)
            if len(allowed) * COPY_LIMIT >= DECK_SIZE:
                break
        leaning = 0.7 if kindred and random.random() < 0.5 else 0.0
        copies: Counter[str] = Counter()
        missing = DECK_SIZE
        while missing:
            number = random.choice(kindred if random.random() < leaning else allowed)
            added = min(random.randint(1, COPY_LIMIT), COPY_LIMIT - copies[number], missing)
            copies[number] += added
            missing -= added
        return Deck(leader.id, dict(copies))

    def _choices_for(self, leader: Card) -> tuple[list[str], list[str]]:
        """The cards that the Leader allows, and those of them that share a type with it."""
        if leader.id not in self._choices:
            colors, types = set(leader.colors), set(leader.types)
            allowed = [card for card in self.cards if colors.issuperset(card.colors)]
            for rule in atoms_of(leader, DeckExcludes):
                allowed = [card for card in allowed if not matches(card, rule.filters)]
            kindred = [card.id for card in allowed if not types.isdisjoint(card.types)]
            self._choices[leader.id] = ([card.id for card in allowed], kindred)
        return self._choices[leader.id]
