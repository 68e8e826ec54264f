"""What a log says happened, as facts that the engine's records can be ticked off against."""

import re
from enum import Enum
from typing import NamedTuple

from optcg.simulations.audit.zones import AREA_WORDS


class Kind(Enum):
    """Each value words the fact, and so shows what its details are."""

    MOVE = "{1} moves from the {2} to the {3}"  # detail 0 is the seat, here and for DON!!
    DON_ADDED = "a DON!! is added to the cost area {1}"
    DON_RESTED = "a DON!! is rested"
    DON_READIED = "a DON!! is set active"
    DON_GIVEN = "a DON!! is given to {1}"  # detail 2 counts the copies of it that came into play earlier
    DON_RETURNED = "a DON!! returns to the DON!! deck from {1}"
    ATTACK = "{0} attacks {1}"
    BLOCK = "{0} blocks"
    CLASH = "{0} at {1} battles {2} at {3}"
    COUNTER = "{0} is trashed as a Counter of {1}"
    DAMAGE = "the Leader takes {0} damage"
    HELD = "the attack fails"
    KNOCKED_OUT = "{0} is K.O.'d"
    PLAYED = "{0} is played"
    DRAWN = "{0} is drawn"
    ATTACHED = "{0} is given an active DON!!"
    BOOST = "an effect changes the power of {0}"
    DEFENCE = "an effect adds power to the card under attack"
    # Hints, which only say what to try first.
    ACTS = "{0} uses an effect"
    NAMES = "an effect of {0} names {1}"


HINTS = (Kind.ACTS, Kind.NAMES)
# The client sums these in one line, splits them over several or leaves them to the moves, so their order is free.
UNORDERED = (Kind.ATTACHED, Kind.BOOST, Kind.DEFENCE, Kind.DRAWN, Kind.PLAYED)


class Fact(NamedTuple):
    kind: Kind
    details: tuple[str | int, ...]

    @property
    def card(self) -> str | None:
        if self.kind in (Kind.DON_ADDED, Kind.DON_RETURNED):
            return None
        return next((detail for detail in self.details if isinstance(detail, str)), None)

    def __str__(self) -> str:
        details = self.details
        if self.kind == Kind.MOVE:
            details = (*details[:2], *(AREA_WORDS[int(area)] for area in details[2:]))
        if self.kind == Kind.DON_GIVEN and details[2]:
            details = (details[0], f"copy {int(details[2]) + 1} of {details[1]}")
        return self.kind.value.format(*details)


def fact(kind: Kind, *details: str | int) -> Fact:
    return Fact(kind, details)


_CARD = r"[^{]*\{([^}]+)\}"
_AMOUNT = r"(-?\d{1,9})"
_SENTENCES = [
    (re.compile(pattern), kind)
    for pattern, kind in (
        (rf"{_CARD} attacking {_CARD}", Kind.ATTACK),
        (rf"{_CARD}\[{_AMOUNT}\] vs {_CARD}\[{_AMOUNT}\]", Kind.CLASH),
        (rf"{_CARD} Blocks", Kind.BLOCK),
        (rf"Discard {_CARD} for Counter ([1-9]\d{{0,8}})", Kind.COUNTER),
        (rf"[^{{]*\{{[^}}]+\}} hit for {_AMOUNT} damage", Kind.DAMAGE),
        ("Attack Fails", Kind.HELD),
        (rf"{_CARD} Destroyed", Kind.KNOCKED_OUT),
        (rf"Deploy {_CARD}", Kind.PLAYED),
        (rf"Drew card from deck: {_CARD}", Kind.DRAWN),
    )
]
_ATTACHING = re.compile(rf"Attach (\d\d?) Don to {_CARD} \(\d+ Total\)")
_EFFECT = re.compile(rf"{_CARD}(?::| revealed:) (.*)")
_BOOST = re.compile(rf"(?:Buff|Grant) (?:Self|{_CARD}) {_AMOUNT}\b")


def facts_in(words: str) -> list[Fact]:
    """What a text line says. Chat and unknown lines say nothing."""
    for pattern, kind in _SENTENCES:
        if found := pattern.fullmatch(words):
            return [fact(kind, *(int(each) if re.fullmatch(_AMOUNT, each) else each for each in found.groups()))]
    if found := _ATTACHING.fullmatch(words):
        return [fact(Kind.ATTACHED, found[2])] * int(found[1])
    if found := _EFFECT.fullmatch(words):
        source, phrase = found.groups()
        facts = [fact(Kind.ACTS, source), *(fact(Kind.NAMES, source, card) for card in re.findall(_CARD, phrase))]
        if boost := _BOOST.match(phrase):
            facts.append(fact(Kind.BOOST, boost[1] or source))
        elif re.fullmatch(r"Counter [1-9]\d*", phrase):
            facts.append(fact(Kind.DEFENCE))
        return facts
    return []
