"""What a log says happened, as facts that the engine's events can be ticked off against."""

import re
from enum import Enum
from typing import Any, NamedTuple

from optcg.engine.api.naming import AreaName, DonPlace
from optcg.simulations.audit.zones import AREA_WORDS


class Kind(Enum):
    """Each value words the fact, and so shows which of its fields are set. Moves of cards and DON!! have a seat too."""

    MOVE = "{card} moves from the {origin} to the {to}"
    DON_ADDED_ACTIVE = "a DON!! is added to the cost area active"
    DON_ADDED_RESTED = "a DON!! is added to the cost area rested"
    DON_RESTED = "a DON!! is rested"
    DON_SET_ACTIVE = "a DON!! is set active"
    DON_GIVEN = "a DON!! is given to {card}"
    DON_RETURNED = "a DON!! returns to the DON!! deck from the cost area"
    GIVEN_DON_RETURNED = "a DON!! returns to the DON!! deck from a card"
    ATTACK = "{card} attacks {target}"
    BLOCK = "{card} blocks"
    CLASH = "{card} at {amount} battles {target} at {target_power}"
    COUNTER = "{card} is trashed as a Counter of {amount}"
    DAMAGE = "the Leader takes {amount} damage"
    HELD = "the attack fails"
    KNOCKED_OUT = "{card} is K.O.'d"
    PLAYED = "{card} is played"
    DRAWN = "{card} is drawn"
    ATTACHED = "{card} is given an active DON!!"
    BOOST = "an effect changes the power of {card}"
    DEFENCE = "an effect adds power to the card under attack"
    ACTS = "{card} uses an effect"
    NAMES = "an effect of {card} names {target}"


# These only say what to try first.
HINTS = (Kind.ACTS, Kind.NAMES)
# The client sums these in one line, splits them over several or leaves them to the moves, so their order is free.
UNORDERED = (Kind.ATTACHED, Kind.BOOST, Kind.DEFENCE, Kind.DRAWN, Kind.PLAYED)
# Only some clients log the Refresh Phase, so no DON!! that is set active counts until a turn has had one of these.
ENDS_REFRESH = (Kind.DON_RESTED, Kind.DON_ADDED_RESTED, Kind.ATTACK)


class Fact(NamedTuple):
    """`card` and `target` are card numbers. `older_copies` counts the copies of `card` that were played before it."""

    kind: Kind
    card: str | None = None
    target: str | None = None
    amount: int = 0
    target_power: int = 0
    seat: int | None = None
    origin: AreaName = "nowhere"
    to: AreaName = "nowhere"
    older_copies: int = 0

    def __str__(self) -> str:
        card = f"copy {self.older_copies + 1} of {self.card}" if self.older_copies else self.card
        words = {"card": card, "origin": AREA_WORDS.get(self.origin), "to": AREA_WORDS.get(self.to)}
        return self.kind.value.format_map(self._asdict() | words)


def don_fact(seat: int, origin: DonPlace, to: DonPlace) -> Fact | None:
    """For a DON!! that goes anywhere but to a card. None if it comes back from one, which the turn's end checks."""
    if to == "deck":
        return Fact(Kind.GIVEN_DON_RETURNED if origin == "given" else Kind.DON_RETURNED, seat=seat)
    if origin == "deck":
        return Fact(Kind.DON_ADDED_RESTED if to == "rested" else Kind.DON_ADDED_ACTIVE, seat=seat)
    if origin == "given":
        return None
    return Fact(Kind.DON_RESTED if to == "rested" else Kind.DON_SET_ACTIVE, seat=seat)


def _named(group: str) -> str:
    """A card's name, and then its number in braces."""
    return rf"[^{{]*\{{(?P<{group}>[^}}]+)\}}"


_CARD, _TARGET = _named("card"), _named("target")
_INTEGER = r"-?\d{1,9}"
# A group is named for the field of `Fact` that it fills.
_SENTENCES = {
    Kind.ATTACK: re.compile(rf"{_CARD} attacking {_TARGET}"),
    Kind.CLASH: re.compile(rf"{_CARD}\[(?P<amount>{_INTEGER})\] vs {_TARGET}\[(?P<target_power>{_INTEGER})\]"),
    Kind.BLOCK: re.compile(rf"{_CARD} Blocks"),
    Kind.COUNTER: re.compile(rf"Discard {_CARD} for Counter (?P<amount>[1-9]\d{{0,8}})"),
    Kind.DAMAGE: re.compile(rf"[^{{]*\{{[^}}]+\}} hit for (?P<amount>{_INTEGER}) damage"),
    Kind.HELD: re.compile("Attack Fails"),
    Kind.KNOCKED_OUT: re.compile(rf"{_CARD} Destroyed"),
    Kind.PLAYED: re.compile(rf"Deploy {_CARD}"),
    Kind.DRAWN: re.compile(rf"Drew card from deck: {_CARD}"),
}
_ATTACHING = re.compile(rf"Attach (?P<count>\d\d?) Don to {_CARD} \(\d+ Total\)")
_EFFECT = re.compile(rf"{_CARD}(?::| revealed:) (?P<phrase>.*)")
_BOOST = re.compile(rf"(?:Buff|Grant) (?:Self|{_TARGET}) {_INTEGER}\b")
_DEFENCE = re.compile(r"Counter [1-9]\d*")


def facts_in(words: str) -> list[Fact]:
    """What a text line says. Chat and unknown lines say nothing."""
    for kind, sentence in _SENTENCES.items():
        if found := sentence.fullmatch(words):
            return [Fact(kind, **_fields(found))]
    if found := _ATTACHING.fullmatch(words):
        return [Fact(Kind.ATTACHED, found["card"])] * int(found["count"])
    if found := _EFFECT.fullmatch(words):
        return _effect_facts(found["card"], found["phrase"])
    return []


def _fields(found: re.Match[str]) -> dict[str, Any]:
    return {name: text if name in ("card", "target") else int(text) for name, text in found.groupdict().items()}


def _effect_facts(source: str, phrase: str) -> list[Fact]:
    facts = [Fact(Kind.ACTS, source), *(Fact(Kind.NAMES, source, target) for target in re.findall(_TARGET, phrase))]
    if boost := _BOOST.match(phrase):
        facts.append(Fact(Kind.BOOST, boost["target"] or source))
    elif _DEFENCE.fullmatch(phrase):
        facts.append(Fact(Kind.DEFENCE))
    return facts
