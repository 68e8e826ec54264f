"""Finding cards by their stats and by what their effects do."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import get_args

from optcg.cards.card import CATEGORIES, Card
from optcg.cards.matching import names_of
from optcg.cards.pool import set_of
from optcg.effects import atoms
from optcg.effects.atoms.walk import walk
from optcg.effects.errors import OptcgError

_Test = Callable[[Card], bool]

_RANGE = re.compile(r"\+?(?P<low>[0-9]{1,6})(?:(?P<or_more>\+)|(?:-|\.\.)(?P<high>[0-9]{1,6}))?")
_THOUSANDS = re.compile(r",(?=000)")
# Atoms that only hold other atoms together say nothing of what a card does.
_STRUCTURE = (atoms.If, atoms.May, atoms.Repeat, atoms.Apply, atoms.Impose, atoms.Select, atoms.Script)
_EFFECT_KINDS = {
    str(kind.__struct_config__.tag): kind
    for kind in (*get_args(atoms.Action), *get_args(atoms.Modifier), *get_args(atoms.Rule))
    if kind not in _STRUCTURE
}


@dataclass(frozen=True)
class Query:
    """A card must meet every criterion given. Case, accents and punctuation never matter.

    `name`, `types` and `text` match a part. Numbers are "3", "2-4" or "5+". `does` holds the tags of atoms.
    """

    name: str = ""
    set_code: str = ""
    category: str = ""
    colors: Sequence[str] = ()
    cost: str = ""
    power: str = ""
    counter: str = ""
    types: Sequence[str] = ()
    attributes: Sequence[str] = ()
    keywords: Sequence[str] = ()
    timings: Sequence[str] = ()
    does: Sequence[str] = ()
    text: str = ""


def search(cards: Iterable[Card], query: Query) -> list[Card]:
    """The cards that match, in their given order. An unknown color, keyword or the like raises `OptcgError`."""
    tests = [*_identity_tests(query), *_stat_tests(query), *_effect_tests(query)]
    return [card for card in cards if all(test(card) for test in tests)]


def _identity_tests(query: Query) -> Iterator[_Test]:
    if query.set_code:
        yield lambda card: folded(set_of(card.id)) == folded(query.set_code)
    if query.category:
        category = _word(query.category, CATEGORIES, "category")
        yield lambda card: card.category == category
    if colors := _words(query.colors, get_args(atoms.Color), "color"):
        yield lambda card: colors.issubset(card.colors)
    if attributes := _words(query.attributes, get_args(atoms.Attribute), "attribute"):
        yield lambda card: attributes.issubset(card.attributes)
    if types := [folded(part) for part in query.types]:
        yield lambda card: all(any(part in folded(name) for name in card.types) for part in types)
    if parts := [folded(part) for part in query.name.split()]:
        yield lambda card: any(all(part in folded(name) for part in parts) for name in (card.id, *names_of(card)))


def _stat_tests(query: Query) -> Iterator[_Test]:
    if query.cost:
        costs = _numbers(query.cost, "cost")
        yield lambda card: card.category != "leader" and card.cost in costs
    if query.power:
        powers = _numbers(query.power, "power")
        yield lambda card: card.category in ("leader", "character") and card.power in powers
    if query.counter:
        counters = _numbers(query.counter, "counter")
        yield lambda card: card.counter in counters


def _effect_tests(query: Query) -> Iterator[_Test]:
    if keywords := _words(query.keywords, get_args(atoms.Keyword), "keyword"):
        yield lambda card: keywords.issubset(_keywords(card))
    if timings := _words(query.timings, get_args(atoms.TimingName), "timing"):
        yield lambda card: timings.issubset(timing for ability in card.abilities for timing in ability.timings)
    if kinds := {_EFFECT_KINDS[kind] for kind in _words(query.does, sorted(_EFFECT_KINDS), "effect")}:
        yield lambda card: kinds.issubset(map(type, _effects(card)))
    if query.text:
        from optcg.effects.render import render_card_text

        phrase = folded(query.text)
        yield lambda card: phrase in folded(render_card_text(card.abilities, card.category))


def _keywords(card: Card) -> Iterator[str]:
    """Those that the card has, gains or grants."""
    return (atom.keyword for atom in walk(card.abilities) if isinstance(atom, atoms.KeywordMarker | atoms.GainKeyword))


def _effects(card: Card) -> Iterator[atoms.Atom]:
    """Costs are left out: a card that trashes a card to draw one is a card that draws."""
    return walk(tuple(ability.actions for ability in card.abilities if isinstance(ability, atoms.Ability)))


def folded(text: str) -> str:
    """Letters, digits and signs in lower case. Text that has none, such as the type "?", stays as it is."""
    text = unicodedata.normalize("NFKD", text).casefold()
    return re.sub(r"[^\w+−]|_", "", re.sub(r"(?<!\w)-(?=\d)", "−", text)) or text


def _word(given: str, known: Sequence[str], what: str) -> str:
    wanted = folded(given).replace("youropponents", "opponents")  # as printed: [On Your Opponent's Attack]
    for word in known:
        if folded(word) == wanted:
            return word
    close = get_close_matches(given.lower(), known, n=1)
    advice = f"did you mean {close[0]!r}?" if close else f"use one of {', '.join(known)}"
    raise OptcgError(f"unknown {what} {given!r}: {advice}")


def _words(given: Sequence[str], known: Sequence[str], what: str) -> set[str]:
    return {_word(part, known, what) for text in given for part in re.split("[/,]", text)}


def _numbers(text: str, what: str) -> range:
    if match := _RANGE.fullmatch(_THOUSANDS.sub("", text.strip())):
        low = int(match["low"])
        high = sys.maxsize if match["or_more"] else int(match["high"] or low)
        if low <= high:
            return range(low, high + 1)
    raise OptcgError(f"cannot read the {what} {text!r}: write a number, a range such as 2-4, or 5+")
