"""Deck builders' links. They carry the whole list, so nothing is ever fetched."""

import base64
import re
from urllib.parse import unquote, unquote_plus

from optcg.cards.decklist.card_line import read_card_line
from optcg.cards.decklist.entries import Listing
from optcg.cards.decklist.json_list import read_json
from optcg.cards.decklist.names import Names
from optcg.cards.decklist.numbers import find_numbers, tidy

LINK = re.compile(r"(?:https?://|www\.|(?<![\w.-])[a-z0-9.-]{1,60}\.(?:com|gg|dev)/)[^\s<>\"]*", re.IGNORECASE)

_PARAMETER = re.compile(r"[?&#](?:amp;)?(\w+)=([^&#]*)")
_DECK_KEYS = ("dg", "deck", "decklist", "list", "cards")
_TITLE_KEYS = ("dn", "name", "title")
_TOPDECKS_ENTRY = re.compile(r"(?:^|a)([0-9]+)n(?=[A-Za-z])")  # 1nOP12-001a4nOP01-016


def read_link(link: str, names: Names) -> Listing | None:
    """The deck in the link, or None if it only points to a page."""
    parameters = {key.lower(): value for key, value in _PARAMETER.findall(link.rstrip(").,]"))}
    title = next((unquote_plus(parameters[key]).strip() for key in _TITLE_KEYS if key in parameters), "")
    for value in (unquote(parameters[key]) for key in _DECK_KEYS if key in parameters):
        payload = tidy(_from_base64(value) or unquote(value)).strip()  # chat programs encode a link once more
        if payload.startswith(("{", "[")):
            listing = read_json(payload, names)
            return listing._replace(title=title or listing.title)
        line = " ".join(_TOPDECKS_ENTRY.sub(r" \1x", payload).split())
        if found := find_numbers(line):
            return Listing(list(read_card_line(line, found, names)), title)
    return None


def _from_base64(value: str) -> str | None:
    bare = value.rstrip("=")  # links lose their padding
    try:
        text = base64.b64decode(bare + "=" * (-len(bare) % 4), b"-_", validate=True).decode()
    except ValueError:
        return None
    return text if find_numbers(text) else None
