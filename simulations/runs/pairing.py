"""Two decks, two agents and a seed: all that decides a series of games."""

import hashlib
from collections import Counter

import msgspec

from optcg.cards.deck import Deck
from optcg.simulations.results.run_results import First


class Pairing(msgspec.Struct, frozen=True):
    """With `paired_with`, the first deck is laid out so that the cards it shares with that deck fall alike."""

    decks: tuple[Deck, Deck]
    agents: tuple[str, str]
    seed: int
    first: First = "alternate"
    paired_with: Deck | None = None

    def slots(self) -> tuple[list[str], list[str]]:
        """Each deck before its shuffle, which moves slots and never looks at the cards in them."""
        own, other = self.decks
        return own.expanded() if self.paired_with is None else paired_slots(self.paired_with, own), other.expanded()


def paired_slots(old: Deck, new: Deck) -> list[str]:
    """The new deck's cards, with each copy that the old deck also has in the slot that it has there."""
    incoming = sorted((Counter(new.cards) - Counter(old.cards)).elements(), reverse=True)
    spare = Counter(new.cards)
    slots = []
    for number in old.expanded():
        if spare[number]:
            spare[number] -= 1
            slots.append(number)
        elif incoming:
            slots.append(incoming.pop())
    return slots + incoming[::-1]


def derived_seed(seed: int, *purpose: object) -> int:
    """A seed for one part of a run, independent of those for its other parts."""
    return int(fingerprint((seed, purpose))[:12], 16)


def fingerprint(value: object) -> str:
    plain = msgspec.to_builtins(value, str_keys=True)
    return hashlib.sha256(msgspec.json.encode(plain, order="deterministic")).hexdigest()[:16]
