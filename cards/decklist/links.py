"""Deck builders' links. They carry the whole list, so nothing is ever fetched."""

import base64
import re
from urllib.parse import unquote, unquote_plus

from optcg.cards.decklist.assembly import SEVERAL_DECKS
from optcg.cards.decklist.card_line import read_card_line
from optcg.cards.decklist.entries import DeckListError, Entry, Listing, excerpt
from optcg.cards.decklist.json_list import read_json
from optcg.cards.decklist.names import Names
from optcg.cards.decklist.numbers import as_number, find_numbers, tidy

LINK = re.compile(r"(?:https?://|www\.|(?<![\w.-])[a-z0-9.-]{1,60}\.(?:com|gg|dev)/)[^\s<>\"]*", re.IGNORECASE)

_PARAMETER = re.compile(r"[?&#](?:amp;)?(\w+)=([^&#]*)")
_DECK_KEYS = ("dg", "deck", "decklist", "list", "cards")
_TITLE_KEYS = ("dn", "name", "title")
_TOPDECKS_ENTRY = re.compile(r"(?:^|a)[\s+]*([0-9]+)[\s+]*n[\s+]*(?=[A-Za-z])")  # 1nOP12-001a4nOP01-016


def read_link(link: str, names: Names) -> Listing | None:
    """The deck in the link, or None if it only points to a page."""
    parameters = [(key.lower(), value) for key, value in _PARAMETER.findall(link.rstrip(").,]"))]
    title = next((unquote_plus(value).strip() for key, value in parameters if key in _TITLE_KEYS), "")
    decks = {value: _listing(unquote(value), names) for key, value in parameters if key in _DECK_KEYS}
    listings = [listing for listing in decks.values() if listing]
    if not listings:
        return None
    if len(listings) > 1:
        raise DeckListError(SEVERAL_DECKS)
    entries, skipped = list(listings[0].entries), list(listings[0].skipped)
    for key, value in parameters:
        if key == "leader" and (leader := as_number(unquote(value))):
            entries.insert(0, Entry(leader, 1, is_leader=True))
        elif key not in _DECK_KEYS + _TITLE_KEYS and find_numbers(tidy(unquote(value))):
            skipped.append(f"the link's {excerpt(f'{key}={unquote(value)}')}")
    return listings[0]._replace(entries=entries, title=title or listings[0].title, skipped=tuple(skipped))


def _listing(value: str, names: Names) -> Listing | None:
    payload = tidy(_from_base64(tidy(value)) or unquote(value)).strip()  # chat programs encode a link once more
    if payload.startswith(("{", "[")):
        return read_json(payload, names)
    line = " ".join(_TOPDECKS_ENTRY.sub(r" \1x", payload).split())
    if not (found := find_numbers(line)):
        return None
    entries = list(read_card_line(line, found, names))
    # A program wrote this, so whatever is out of its pattern is damage.
    has_counts = any(entry.stated_count is not None for entry in entries)
    for entry in entries:
        lacks_count = has_counts and entry.stated_count is None and entry is not entries[0]
        if entry.unread or entry.spare_count or (lacks_count and not names.leader(entry.number)):
            raise DeckListError(f"the link is damaged or cut short at {excerpt(entry.text)}; copy it again")
    return Listing(entries)


def _from_base64(value: str) -> str | None:
    bare = value.rstrip("=")  # links lose their padding
    try:
        text = base64.b64decode(bare + "=" * (-len(bare) % 4), b"-_", validate=True).decode()
    except ValueError:
        return None
    return text if find_numbers(text) else None
