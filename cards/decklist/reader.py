"""The one deck reader: from a file, standard input, a pasted list or a bundled name to a `Deck`."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from optcg.cards.bundled import bundled_deck, find_bundled
from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.decklist.entries import DeckListError, assemble, excerpt
from optcg.cards.decklist.json_list import read_json
from optcg.cards.decklist.links import LINK
from optcg.cards.decklist.names import Names
from optcg.cards.decklist.numbers import find_numbers, tidy
from optcg.cards.decklist.text_list import read_text
from optcg.cards.encoding import decode_text
from optcg.cards.files import read_bytes
from optcg.effects.errors import OptcgError

SIZE_LIMIT = 1_000_000

_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*["\[\]{])')
_JSON_ON_A_LINE = re.compile(r'(?:(?<=[\r\n`])|(?<=`json ))(?:\{\s*"|\[\s*["{])')
_PATH = re.compile(
    r"(?:[~.]{0,2}/|[A-Za-z]:\\).*|\S*[/\\]\S*|.*\.(?:txt|json|csv|tsv|deck|dek|md|xlsx?)", re.IGNORECASE
)


def read_deck(source: str | Path, cards: Mapping[str, Card]) -> Deck:
    """Read a file, `-` for standard input, a bundled name, or a pasted list or link. A file wins over a name."""
    text = os.fspath(source)
    if text == "-":
        return _parse_from("standard input", _standard_input(), cards)
    # Unlike pathlib, os.path answers for any text, however long or strange.
    path = os.path.expanduser(text) if text.startswith("~/") else text  # noqa: PTH111
    exists, is_folder = os.path.exists(path), os.path.isdir(path)  # noqa: PTH110, PTH112
    if (is_folder or not exists) and find_bundled(text):
        return bundled_deck(text)
    if exists:
        stem = Path(path).stem.encode(errors="replace").decode()
        return _parse_from(text, read_bytes(Path(path), SIZE_LIMIT, "deck list"), cards, stem)
    if isinstance(source, str) and _is_pasted(source):
        return parse_deck(source, cards)
    raise DeckListError(f"there is no file or bundled deck named {excerpt(text)}; `optcg deck list` shows the latter")


def parse_deck(data: str | bytes, cards: Mapping[str, Card], name: str = "") -> Deck:
    """Read the list itself, in any form. No file is opened. `name` serves where the list has no title."""
    if isinstance(data, str):
        # Through bytes, which also rids the text of the surrogates that a command line can hold.
        data = data[: SIZE_LIMIT + 1].encode(errors="replace")
    if len(data) > SIZE_LIMIT:
        raise DeckListError(f"the list is larger than the limit of {SIZE_LIMIT / 1_000_000:g} MB")
    text = decode_text(data).lstrip("\ufeff")
    names = Names(cards)
    document = _json_in(text)
    return assemble(read_text(tidy(text), names) if document is None else read_json(document, names), cards, name)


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


def _parse_from(origin: str, data: str | bytes, cards: Mapping[str, Card], name: str = "") -> Deck:
    try:
        return parse_deck(data, cards, name)
    except OptcgError as error:
        raise DeckListError(f"{origin}: {error}") from None
