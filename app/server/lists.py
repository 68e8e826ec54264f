"""The decks in requests. A request's text is a bundled name or the list itself: never a path, and never fetched."""

import datetime
from pathlib import Path
from typing import NamedTuple, TypeAlias

import msgspec

import optcg

GivenDeck: TypeAlias = str | optcg.Deck

FIELD = "field"
_MOST_CARD_NUMBERS = 200


class Read(NamedTuple):
    deck: optcg.Deck
    skipped: list[str]


class Lists:
    def __init__(self, ruleset: optcg.Ruleset, regulations: Path | None) -> None:
        self.ruleset = ruleset
        self.regulations = regulations
        self._bundled = {_loosely(each.name): each for each in optcg.bundled_decks()}

    def read(self, given: GivenDeck) -> Read:
        if isinstance(given, optcg.Deck):
            if len(given.cards) > _MOST_CARD_NUMBERS:
                raise optcg.OptcgError(f"a deck may name at most {_MOST_CARD_NUMBERS} different cards")
            return Read(optcg.read_deck(given, ruleset=self.ruleset), [])
        if bundled := self._bundled.get(_loosely(given)):
            return Read(optcg.Deck(bundled.leader, dict(bundled.cards), bundled.name), [])
        return Read(*optcg.parse_list(given, ruleset=self.ruleset))

    def judge(self, given: GivenDeck, format: str = "standard", date: datetime.date | None = None) -> optcg.Validation:
        deck, skipped = self.read(given)
        verdict = optcg.validate(deck, format, date, regulations=self.regulations, ruleset=self.ruleset)
        return msgspec.structs.replace(verdict, notes=[*verdict.notes, *(f"Skipped {part}." for part in skipped)])

    def playable(self, given: GivenDeck, format: str = "casual") -> optcg.Deck:
        """A deck with a name, which is legal and which the engine can play."""
        deck = self.read(given).deck
        verdict = self.judge(deck, format)
        problems = [each.message for each in verdict.violations] + [each.message for each in verdict.unsupported]
        if problems:
            raise optcg.OptcgError(f"{deck.name or 'The deck'} cannot be played in {format}. {' '.join(problems)}")
        return self.named(deck)

    def named(self, deck: optcg.Deck) -> optcg.Deck:
        """A list with no title goes by its Leader."""
        leader = self.ruleset.cards.get(deck.leader)
        fallback = f"{'/'.join(leader.colors).title()} {leader.name}" if leader else "New deck"
        return msgspec.structs.replace(deck, name=deck.name.strip() or fallback)

    def known(self, numbers: list[str]) -> list[str]:
        for number in numbers:
            if number not in self.ruleset.cards:
                raise optcg.OptcgError(f"{number[:40]!r} is not the number of a known card")
        return numbers

    def opponents(self, given: list[GivenDeck]) -> optcg.Metagame | list[optcg.Deck]:
        """None given means the field."""
        return optcg.load_field() if given in ([], [FIELD]) else [self.playable(each) for each in given]


def _loosely(name: str) -> str:
    """The box of ST01 says ST-01."""
    return name.strip().replace("-", "").casefold()
