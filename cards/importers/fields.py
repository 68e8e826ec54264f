"""Checking one card's fields, however its source spells them."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar, get_args

from optcg.cards.card import CATEGORIES, PrintedCard
from optcg.cards.importers.text import is_blank, split_trigger
from optcg.effects.atoms import Attribute, Color
from optcg.effects.errors import OptcgError
from optcg.effects.grammar import MAX_TEXT_LENGTH
from optcg.effects.normalise import normalise

_Word = TypeVar("_Word", bound=str)

MAX_LABEL_LENGTH = 200
# The longest that a text within the limit can plausibly be while it is still in its markup.
MAX_RAW_LENGTH = 5 * MAX_TEXT_LENGTH

_CARD_NUMBER = re.compile(r"[A-Z][A-Z0-9]{0,9}-[0-9]{1,6}")
_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,6}|[0-9]{1,3}[, ][0-9]{3})(?:\.0)?")
_INVISIBLE = str.maketrans("", "", "\u200b\ufeff\u00ad")
_SURROGATE = re.compile("[\ud800-\udfff]")
_NOT_APPLICABLE = re.compile(r"(?<!\w)n/a(?!\w)", re.IGNORECASE)
# The brackets are those that card text puts around a type or an attribute, and those of a list.
_SEPARATORS = re.compile(r'[/,;|\\•{}\[\]<>"／、]')
# Zero is a real cost and a real power, so a stat that is not given must not pass for it.
_STATS_NEEDED = {"leader": ("power",), "character": ("cost", "power"), "event": ("cost",), "stage": ("cost",)}
_STATS_LACKED = {
    "leader": ("cost", "counter"),
    "character": ("life",),
    "event": ("life", "power", "counter"),
    "stage": ("life", "power", "counter"),
}


class CardDataError(OptcgError):
    """One card's data is missing something, or makes no sense."""


def printed_card(fields: Mapping[str, object]) -> PrintedCard:
    """Build a card from loosely typed values, under the names of `PrintedCard`'s fields."""
    text, trigger = split_trigger(_raw(fields.get("text"), "text"), _raw(fields.get("trigger"), "trigger"))
    if len(text) + len(trigger) > MAX_TEXT_LENGTH:
        raise CardDataError(f"the text is longer than the limit of {MAX_TEXT_LENGTH:,} characters")
    card = PrintedCard(
        id=card_number(fields.get("id")),
        name=_label(fields.get("name"), "name"),
        category=_one_of(_label(fields.get("category"), "category"), CATEGORIES, "category"),
        colors=_each_of(fields.get("colors"), get_args(Color), "color"),
        cost=_number(fields.get("cost"), "cost"),
        power=_number(fields.get("power"), "power"),
        counter=_number(fields.get("counter"), "counter"),
        life=_number(fields.get("life"), "life"),
        attributes=_each_of(fields.get("attributes"), get_args(Attribute), "attribute"),
        types=_labels(fields.get("types"), "type"),
        block=_block(fields.get("block")),
        text=text,
        trigger=trigger,
    )
    _check_stats(card)
    for stat in _STATS_NEEDED[card.category]:
        if _NOT_APPLICABLE.search(typed := _raw(fields.get(stat), stat)):
            raise CardDataError(f"the {stat} must be a whole number, not {typed!r}")
    return card


def missing_stat(fields: Mapping[str, object]) -> str:
    """A stat that the card's category has and that is left out, or ""."""
    needed = _STATS_NEEDED.get(str(fields.get("category")).strip().lower(), ())
    return next((stat for stat in needed if fields.get(stat) in (None, "")), "")


def card_number(value: object) -> str:
    number = unicodedata.normalize("NFKC", _label(value, "card number")).upper()
    if not _CARD_NUMBER.fullmatch(number):
        raise CardDataError(f"{number!r} is not a card number: write a set code, a hyphen and digits, as in FAN01-001")
    return number


def _check_stats(card: PrintedCard) -> None:
    if not card.colors:
        raise CardDataError("the color is missing")
    if card.category == "leader" and not card.life:
        raise CardDataError("a Leader needs its life")
    for stat in _STATS_LACKED[card.category]:
        if getattr(card, stat):
            raise CardDataError(f"{card.category.title()} cards have no {stat}, but this has {getattr(card, stat)}")


def _raw(value: object, what: str) -> str:
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise CardDataError(f"the {what} must be text or a number, not a {type(value).__name__}")
    text = str(value)
    if len(text) > MAX_RAW_LENGTH:
        raise CardDataError(f"the {what} is longer than the limit of {MAX_TEXT_LENGTH:,} characters")
    if _SURROGATE.search(text):  # no file could store the card
        raise CardDataError(f"the {what} holds bytes that are not UTF-8 text")
    return unicodedata.normalize("NFC", text).translate(_INVISIBLE)


def _label(value: object, what: str) -> str:
    label = normalise(_raw(value, what))  # as in card text, or an effect would never match a name with a curly quote
    if not label:
        raise CardDataError(f"the {what} is missing")
    if len(label) > MAX_LABEL_LENGTH:
        raise CardDataError(f"the {what} is longer than the limit of {MAX_LABEL_LENGTH} characters")
    return label


def _labels(value: object, what: str) -> tuple[str, ...]:
    texts = (normalise(_raw(item, what)) for item in (value if isinstance(value, list | tuple) else [value]))
    parts = (part for text in texts for part in _SEPARATORS.split(_NOT_APPLICABLE.sub("", text)))
    return tuple(dict.fromkeys(_label(part, what) for part in parts if not is_blank(part)))


def _one_of(label: str, words: tuple[_Word, ...], what: str) -> _Word:
    for word in words:
        if word == unicodedata.normalize("NFKC", label).lower():
            return word
    raise CardDataError(f"unknown {what} {label!r}: use one of {', '.join(words)}")


def _each_of(value: object, words: tuple[_Word, ...], what: str) -> tuple[_Word, ...]:
    labels = (word for label in _labels(value, what) for word in label.split())
    return tuple(dict.fromkeys(_one_of(label, words, what) for label in labels))


def _number(value: object, what: str) -> int:
    text = unicodedata.normalize("NFKC", _raw(value, what)).strip()
    if is_blank(text):
        return 0
    match = _WHOLE_NUMBER.fullmatch(text)
    if not match:
        raise CardDataError(f"the {what} must be a whole number from 0 to 999999, not {text[:40]!r}")
    return int(re.sub("[, ]", "", match[1]))


def _block(value: object) -> str:
    text = _raw(value, "block").strip().upper()
    return text if text == "X" else str(_number(value, "block") or "")
