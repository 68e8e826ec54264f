"""What stands beside a card once its count and number are taken: its name, a shop's tags, or a remark."""

import re

from optcg.cards.card import Card
from optcg.cards.decklist.amounts import HERE, find_amounts
from optcg.cards.decklist.headings import HEADING_WORDS
from optcg.cards.decklist.names import BRACKETED, SET_TAG, name_key, words
from optcg.cards.matching import names_of
from optcg.cards.validation import COPY_LIMIT

# The printing makes no difference to a deck.
_PRINTING = re.compile(
    r"\b(?:alt(?:ernat(?:iv)?e)?(?:[ -]art)?|full[ -]art|parallel|reprint|foil|promo|manga|v\.?[0-9])\b", re.IGNORECASE
)
_SHOP_SET = re.compile(r"\[(?:OP-PR|(?:(?:OP|ST|EB|PRB)-?[0-9]{2}-?)+(?:[0-9]{2})?)\]", re.IGNORECASE)
_ITEM_NUMBER = re.compile(rf"^\s*[0-9]+[.)](?=\s)|(?<={HERE})-[0-9](?![0-9])")
_SIGNED_COUNT = re.compile(r"\b[0-9](?=[/+-])|(?<=[/+])[0-9]\b|(?<=[a-z] )[0-9](?=[ )\]])|(?<=\()[0-9](?= )", re.I)
_NO_PROSE = HEADING_WORDS | {"red", "green", "blue", "purple", "black", "yellow", "x", "power", "qty", "of", "copies"}
_PIECE = re.compile(r"[^\s,;|]+")


def unread_in(text: str, number: str, card: Card | None) -> str:
    """The pieces of `text` that say something other than this card's name, set, category or printing."""
    known = _name_words(card) | set(words(number)) | {"x"}
    if card:
        known |= {card.category, *card.colors}
    text = _PRINTING.sub(" ", _SHOP_SET.sub(" ", text))
    text = SET_TAG.sub(lambda tag: " " if number.startswith((tag[1] + tag[2]).upper()) else tag[0], text)
    said = [piece for piece in _PIECE.findall(text) if words(piece)]
    return " ".join(piece for piece in said if not known.issuperset(words(piece)) and name_key(piece) not in known)


def has_prose(text: str, *cards: Card | None) -> bool:
    """Whether it has words that are none of these cards' names and no label. Other scripts may spell a name."""
    known = _NO_PROSE.union(*map(_name_words, cards))
    said = words(_PRINTING.sub(" ", SET_TAG.sub(" ", BRACKETED.sub(" ", text))))
    return any(word.isascii() and word.isalpha() and len(word) > 1 and word not in known for word in said)


def is_named(card: Card | None, text: str) -> bool:
    return any(len(word) > 1 for word in _name_words(card).intersection(words(text)))


def spare_count(text: str, name: str) -> str:
    """An amount that is left over and could be more copies, as in "2+2" or "2 Nami (and 2 alt art)"."""
    text = _ITEM_NUMBER.sub(" ", text)
    amounts = [amount.digits for amount in find_amounts(text, name)]
    amounts += [digits for digits in _SIGNED_COUNT.findall(text) if digits not in words(name)]
    return next((digits for digits in amounts if digits in map(str, range(1, COPY_LIMIT + 1))), "")


def _name_words(card: Card | None) -> set[str]:
    names = names_of(card) if card else ()
    return {word for name in names for word in (*words(name), name_key(name))}
