"""Effects match names and types letter for letter, so a new card that spells one in its own way would miss them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from optcg.cards.card import PrintedCard
from optcg.cards.pool import Pool
from optcg.cards.search import folded

_BRACKETED = re.compile(r"\[([^\[\]]+)\]")
_BRACED = re.compile(r"\{([^{}]+)\}")

Spellings = dict[str, set[str]]


def spelling_notes(card: PrintedCard) -> list[str]:
    """A note for each name or type, the card's own or in its text, that shipped cards spell only a little otherwise.

    A type of its own that is new gets one too, since it may be two types, or one with a remark.
    """
    names, types = _shipped_spellings()
    text = f"{card.text} {card.trigger}"
    return [
        *_near_misses([card.name, *_BRACKETED.findall(text)], names, "name"),
        *_near_misses([*card.types, *_BRACED.findall(text)], types, "type"),
        *(f"no shipped card has the type {name!r}" for name in card.types if folded(name) not in types),
    ]


def _near_misses(words: Iterable[str], known: Spellings, what: str) -> Iterator[str]:
    for word in dict.fromkeys(words):
        spellings = known.get(folded(word))
        if spellings and word not in spellings:
            yield f"the {what} {word!r} will not match shipped cards, which spell it {min(spellings)!r}"


@cache
def _shipped_spellings() -> tuple[Spellings, Spellings]:
    cards = Pool().values()
    return _by_folded(card.name for card in cards), _by_folded(name for card in cards for name in card.types)


def _by_folded(words: Iterable[str]) -> Spellings:
    spellings: Spellings = {}
    for word in set(words):
        spellings.setdefault(folded(word), set()).add(word)
    return spellings
