"""The one deck reader: from a file, standard input, a pasted list or a bundled name to a `Deck`."""

import os
import re
import sys
import warnings
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from optcg.cards.bundled import bundled_deck, find_bundled
from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.decklist.assembly import Reading, assemble, settle
from optcg.cards.decklist.entries import DeckListError, DeckListWarning, Listing, excerpt, totals
from optcg.cards.decklist.json_cards import printable
from optcg.cards.decklist.json_list import read_json
from optcg.cards.decklist.links import LINK
from optcg.cards.decklist.names import Names
from optcg.cards.decklist.numbers import find_numbers, tidy
from optcg.cards.decklist.text_list import read_text
from optcg.cards.encoding import decode_text
from optcg.cards.files import read_bytes
from optcg.effects.errors import OptcgError

SIZE_LIMIT = 1_000_000

_NOTES_SHOWN = 20
_FENCE_OR_COMMENT = re.compile(r"`+(?:json)?|^\s*(?:#|//).*", re.MULTILINE)
_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*["\[\]{])')
_JSON_ON_A_LINE = re.compile(r'(?:(?<=[\r\n`])|(?<=`json ))(?:\{\s*"|\[\s*["{])')
_PATH = re.compile(
    r"(?:[~.]{0,2}/|[A-Za-z]:\\).*|\S*[/\\]\S*|.*\.(?:txt|json|csv|tsv|deck|dek|md|xlsx?)", re.IGNORECASE
)


def read_deck(source: str | Path, cards: Mapping[str, Card]) -> Deck:
    """As `read_list`, with the notes as one `DeckListWarning`."""
    deck, notes = read_list(source, cards)
    _warn(deck.name or "the list", notes)
    return deck


def parse_deck(data: str | bytes, cards: Mapping[str, Card], name: str = "") -> Deck:
    """As `parse_list`, with the notes as one `DeckListWarning`."""
    deck, notes = parse_list(data, cards, name)
    _warn(deck.name or "the list", notes)
    return deck


def read_list(source: str | Path, cards: Mapping[str, Card]) -> Reading:
    """Read a file, `-` for standard input, a bundled name, or a pasted list or link. A file wins over a name."""
    text = os.fspath(source)
    if text == "-":
        data = _standard_input()
        with _naming("standard input"):
            return parse_list(data, cards)
    # Unlike pathlib, os.path answers for any text, however long or strange.
    path = os.path.expanduser(text) if text.startswith("~/") else text  # noqa: PTH111
    exists, is_folder = os.path.exists(path), os.path.isdir(path)  # noqa: PTH110, PTH112
    if (is_folder or not exists) and find_bundled(text):
        return Reading(bundled_deck(text), [])
    if exists:
        data = read_bytes(Path(path), SIZE_LIMIT, "deck list")
        with _naming(text):
            return parse_list(data, cards, printable(Path(path).stem))
    if isinstance(source, str) and _is_pasted(source):
        return parse_list(source, cards)
    raise DeckListError(f"there is no file or bundled deck named {excerpt(text)}; `optcg deck list` shows the latter")


def parse_list(data: str | bytes, cards: Mapping[str, Card], name: str = "") -> Reading:
    """Read the list itself, in any form. No file is opened. `name` serves where the list has no title."""
    return assemble(_listing(data, Names(cards)), cards, name)


def read_card_numbers(source: str, cards: Mapping[str, Card], preferred: Container[str] = ()) -> list[str]:
    """The cards of a file that is written as any deck list is, or of a text with commas between them.

    A name that several cards have means the one among `preferred`.
    """
    names = Names(cards, preferred)
    if os.path.isfile(source):  # noqa: PTH113
        data: str | bytes = read_bytes(Path(source), SIZE_LIMIT, "list of cards")
    elif names.exact(source):
        data = source
    elif find_numbers(tidy(source)) or all(map(names.exact, source.split(","))):
        data = source.replace(",", "\n")
    else:
        raise DeckListError(f"{excerpt(source)} is neither a card number nor a file, and no card has that name")
    with _naming(source):
        entries, notes = settle(_listing(data, names, has_title=False), cards)
        if not entries:
            raise DeckListError("it holds no card numbers")
    _warn(source, notes)
    return list(totals(entries))


def _listing(data: str | bytes, names: Names, *, has_title: bool = True) -> Listing:
    if len(data) > SIZE_LIMIT:
        raise DeckListError(f"the list is larger than the limit of {SIZE_LIMIT / 1_000_000:g} MB")
    text = printable(data) if isinstance(data, str) else decode_text(data)
    text = text.lstrip("\ufeff\u200b")
    document = _json_in(text)
    if document is None:
        return read_text(tidy(text), names, has_title=has_title)
    listing = read_json(document, names)
    above = _FENCE_OR_COMMENT.sub("", text[: text.index(document)]).strip()
    return listing._replace(skipped=(excerpt(above), *listing.skipped)) if above else listing


def _warn(origin: str, notes: list[str]) -> None:
    if notes:
        more = f"; and {len(notes) - _NOTES_SHOWN} more" if len(notes) > _NOTES_SHOWN else ""
        warnings.warn(f"{origin}: skipped {'; '.join(notes[:_NOTES_SHOWN])}{more}", DeckListWarning, stacklevel=3)


def _json_in(text: str) -> str | None:
    """JSON may come in a code fence, or under a title or a comment."""
    if _JSON_START.match(text):
        return text
    start = _JSON_ON_A_LINE.search(text)
    if start is None or find_numbers(tidy(text[: start.start()])):
        return None
    document = text[start.start() :].rstrip().rstrip("`").rstrip()
    return document if document.endswith(("}", "]")) else None


def _is_pasted(text: str) -> bool:
    if len(text) > SIZE_LIMIT or "\n" in text or "\r" in text or _JSON_START.match(text) or LINK.search(text):
        return True
    numbers = find_numbers(tidy(text))
    return len(numbers) > 2 or (bool(numbers) and not _PATH.fullmatch(text))


def _standard_input() -> str | bytes:
    if sys.stdin is None:
        raise DeckListError("standard input is closed")
    data: str | bytes = getattr(sys.stdin, "buffer", sys.stdin).read(SIZE_LIMIT + 1)
    if not data:
        raise DeckListError("standard input is empty; it can give one deck, so `-` can stand only once")
    return data


@contextmanager
def _naming(origin: str) -> Iterator[None]:
    try:
        yield
    except OptcgError as error:
        raise DeckListError(f"{origin}: {error}") from None
