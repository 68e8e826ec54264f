"""How many cards play, and by what means."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import Literal

import msgspec

from optcg.cards.card import Card
from optcg.cards.pool import set_of, shipped_sets

Support = Literal["no_text", "grammar", "handler", "unsupported"]


class Coverage(msgspec.Struct, frozen=True):
    """Counts of cards. The last four sum to `total`."""

    total: int = 0
    no_text: int = 0
    grammar: int = 0
    handler: int = 0
    unsupported: int = 0

    @property
    def grammar_share(self) -> float | None:
        """Of the cards that have text, the share that the grammar reads alone."""
        with_text = self.total - self.no_text
        return self.grammar / with_text if with_text else None


def support_of(card: Card, handled: Container[str]) -> Support:
    """`card` has its handlers' abilities laid over it, and `handled` holds the numbers of cards that have handlers."""
    if card.unparsed:
        return "unsupported"
    if card.id in handled:
        return "handler"
    return "grammar" if card.abilities else "no_text"


def coverage_of(cards: Iterable[Card], handled: Container[str]) -> Coverage:
    counts: Counter[str] = Counter(support_of(card, handled) for card in cards)
    return Coverage(total=counts.total(), **counts)


def coverage_by_set(cards: Iterable[Card], handled: Container[str]) -> dict[str, Coverage]:
    sets: dict[str, list[Card]] = {}
    for card in cards:
        sets.setdefault(set_of(card.id), []).append(card)
    return {set_code: coverage_of(sets[set_code], handled) for set_code in sorted(sets)}


def newest_shipped_sets() -> dict[str, str]:
    """The last set of each numbered series, such as "OP" for the booster packs."""
    return {code.rstrip("0123456789"): code for code in shipped_sets() if code[-1].isdigit()}
