"""The headings and labels that say to which part of a deck a card belongs."""

import re
from typing import Literal

from optcg.cards.decklist.names import words

Section = Literal["leader", "main", "side"]

NO_SIDEBOARD = "a deck has no sideboard, so take this card out"
LEADER_LABEL = re.compile(r"^\W*leader(?: card)?\b[*_]*\s*[:=,;\t-]?|[(\[]leader[)\]]", re.IGNORECASE)
SIDE_LABEL = re.compile(r"\W*(?:sb|side ?(?:board|deck)?|maybe ?(?:board)?|considering)[*_ ]*:", re.IGNORECASE)

_LEADER_HEADINGS = frozenset({"leader", "leaders", "leadercard", "リダ"})  # リーダー, as `words` leaves it
_SIDE_HEADINGS = frozenset({"sideboard", "side", "sidedeck", "maybeboard", "maybe", "considering"})
HEADING_WORDS = frozenset(
    {"character", "characters", "event", "events", "stage", "stages", "main", "mainboard", "deck", "decklist", "list"}
    | {"card", "cards", "total", "in", "cost", "drop", "drops", "counter", "counters", "blocker", "blockers", "k"}
    | {"trigger", "triggers", "searcher", "searchers", "leader", "and", "don", "unique", "sep", "size"}
)


def read_heading(text: str) -> Section | None:
    """The section that a heading such as "Characters (38)" opens, or None if the text is no heading."""
    said = [word for word in words(text) if not word.isdigit() and word != "x"]
    if "".join(said) in _LEADER_HEADINGS:
        return "leader"
    if "".join(said) in _SIDE_HEADINGS:
        return "side"
    return "main" if said and HEADING_WORDS.issuperset(said) else None
