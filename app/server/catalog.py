"""The editor's search: one box for names, numbers, types and text, with what the Leader's lists play on top."""

import datetime
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import msgspec

import optcg
from optcg.reports import Face, card_faces


class Match(msgspec.Struct, frozen=True):
    """`play_rate` is the share of the Leader's tournament lists that play the card."""

    number: str
    face: Face
    play_rate: float | None


class Matches(msgspec.Struct, frozen=True):
    total: int
    cards: list[Match]


class Catalog:
    def __init__(self, ruleset: optcg.Ruleset, regulations: Path | None) -> None:
        self._ruleset = ruleset
        self._regulations = regulations
        # A search runs at each key that is pressed, and mostly differs from the last one only in its words.
        self._allowed = lru_cache(maxsize=32)(self._find_allowed)
        self._whole_text = cache(self._find_whole_text)

    def search(
        self, words: str, query: optcg.Query, leader: str, format: str, date: datetime.date, most: int
    ) -> Matches:
        """Cards with every word in their name come before those that only have them elsewhere."""
        wanted = [_folded(word) for word in words.split()]
        allowed = self._allowed(query, leader, format, date)
        found = [card for card in allowed if all(word in self._whole_text(card.id) for word in wanted)]
        rates = optcg.play_rates(leader)

        def rank(card: optcg.Card) -> tuple[bool, float, int, str]:
            is_named = all(word in _folded(str(card)) for word in wanted)
            return not is_named, -rates.get(card.id, 0), card.cost, card.name

        faces = card_faces([card.id for card in sorted(found, key=rank)[:most]], ruleset=self._ruleset)
        return Matches(len(found), [Match(number, face, rates.get(number)) for number, face in faces.items()])

    def _find_allowed(self, query: optcg.Query, leader: str, format: str, date: datetime.date) -> list[optcg.Card]:
        return optcg.search_cards(
            query, leader=leader, format=format, date=date, regulations=self._regulations, ruleset=self._ruleset
        )

    def _find_whole_text(self, number: str) -> str:
        card, face = self._ruleset.cards[number], card_faces([number], ruleset=self._ruleset)[number]
        return " ".join(map(_folded, [str(card), *card.colors, *card.attributes, *card.types, *face.text.values()]))


def _folded(text: str) -> str:
    """So that "ko" finds "K.O.", and "-2000" finds "−2000"."""
    return re.sub(r"[^\w +]", "", unicodedata.normalize("NFKD", text).casefold())
