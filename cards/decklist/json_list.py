"""Deck lists in JSON: an array of numbers, a map of counts, or an object with a Leader and a main deck."""

import json
from collections.abc import Iterator

from optcg.cards.decklist.card_line import read_card_line
from optcg.cards.decklist.entries import FULL_LIST, MAX_CARDS, DeckListError, Entry, Listing, excerpt, parse_count
from optcg.cards.decklist.names import Names, name_key
from optcg.cards.decklist.numbers import as_number, find_numbers, tidy

# Keys, compared without case or underscores.
_LEADER = ("leaderid", "leader", "leadercardid", "leadercard")
_MAIN = ("maindeckcardids", "cards", "maindeck", "main", "deck", "decklist")
_SECTIONS = ("characters", "events", "stages")
_TITLE = ("name", "title", "deckname")
_NUMBER = ("cardid", "cardnumber", "code", "number", "id", "card")
_COUNT = ("count", "quantity", "qty", "copies", "amount", "num", "n")
_MAX_ID_LENGTH = 100


class _Object(tuple[tuple[str, object], ...]):
    """A JSON object as its pairs, since a dict would drop a card whose number is repeated."""

    def values_at(self, keys: tuple[str, ...]) -> list[object]:
        return [value for wanted in keys for key, value in self if name_key(key) == wanted]


def read_json(text: str, names: Names) -> Listing:
    try:
        # Amounts stay as text until they are known to be counts, and small.
        document = json.loads(text, object_pairs_hook=_Object, parse_int=str, parse_float=str)
        return _listing(document, names)
    except json.JSONDecodeError as error:
        raise DeckListError(f"this is not valid JSON: {error}") from None
    except RecursionError:
        raise DeckListError("this JSON is nested too deeply to be a deck list") from None


def _listing(document: object, names: Names) -> Listing:
    if isinstance(document, list):
        if len(document) == 1 and isinstance(document[0], _Object) and document[0].values_at(_MAIN):
            return _listing(document[0], names)
        first = document[0] if document else None
        has_banner = isinstance(first, str) and not find_numbers(tidy(first))  # "Exported from ..."
        return Listing(list(_entries(document[has_banner:], names)))
    if not isinstance(document, _Object):
        raise DeckListError("this JSON is neither an array nor an object")
    leaders, mains = document.values_at(_LEADER), document.values_at(_MAIN)
    sections = [section for section in document.values_at(_SECTIONS) if isinstance(section, list | _Object)]
    if not leaders and not mains and not sections:
        if document and not any(as_number(key) for key, _ in document):
            raise DeckListError('this JSON has no deck; write {"leader_id": ..., "main_deck_card_ids": [...]}')
        return Listing(list(_entries(document, names)))
    if not leaders and len(mains) == 1 and isinstance(mains[0], _Object) and mains[0].values_at(_LEADER + _MAIN):
        return _listing(mains[0], names)
    title = next((value for value in document.values_at(_TITLE) if isinstance(value, str)), "")
    lists = [main for main in mains if isinstance(main, list | _Object)]
    if len(lists) > 1 or (not lists and any(mains)):
        raise DeckListError("the main deck must be one array of card numbers, or one object of counts")
    entries = [entry for part in lists + sections for entry in _entries(part, names)]
    for key, value in document:
        is_unread = name_key(key) not in _LEADER + _MAIN + _SECTIONS
        if is_unread and _is_list_of_cards(value) and sum(entry.copies for entry in entries) < FULL_LIST - 1:
            raise DeckListError(f'cannot tell whether the cards under {excerpt(key)} are in the deck; use "cards"')
    leader = next(filter(None, leaders), None)
    if leader is not None:
        stated = _entries(leader if isinstance(leader, list) else [leader], names)
        entries[:0] = [entry._replace(is_leader=True) for entry in stated]
    is_request = bool(document.values_at(_MAIN[:1]))
    return Listing(entries, _printable(title), leader_is_stated=bool(leaders) or is_request)


def _is_list_of_cards(value: object) -> bool:
    """Card numbers, or their counts. Remarks that mention a card are neither."""
    if isinstance(value, _Object):
        value = [key if str(count).isdigit() else None for key, count in value]
    return isinstance(value, list) and bool(value) and all(isinstance(each, str) and as_number(each) for each in value)


def _entries(items: list[object] | _Object, names: Names) -> Iterator[Entry]:
    if len(items) > MAX_CARDS:
        raise DeckListError(f"{len(items):,} cards are too many: the limit is {MAX_CARDS:,}")
    if isinstance(items, _Object):
        yield from (Entry(_number(key), _count(count)) for key, count in items if name_key(key) != "don")
        return
    for item in items:
        if isinstance(item, _Object):
            yield _described(item, names)
        elif isinstance(item, list) and len(item) == 2:
            count, number = item if str(item[0]).isdigit() else item[::-1]
            yield Entry(_number(number), _count(count))
        elif isinstance(item, str) and not as_number(item) and (found := find_numbers(line := tidy(item))):
            yield from read_card_line(_printable(line), found, names)
        else:
            yield Entry(_number(item), 1)


def _described(item: _Object, names: Names) -> Entry:
    for inner in item.values_at(("card",)):
        if isinstance(inner, _Object):
            item = _Object((*item, *inner))
    codes = [value for value in item.values_at(_NUMBER) if isinstance(value, str)]
    if not codes:
        raise DeckListError('a card in this JSON has no "id"')
    number = _number(next((code for code in codes if as_number(code)), codes[0]))
    for name in item.values_at(("name", "cardname")):
        if isinstance(name, str):
            names.check(number, name[:_MAX_ID_LENGTH])
    counts = item.values_at(_COUNT)
    return Entry(number, _count(counts[0]) if counts else 1)


def _number(value: object) -> str:
    """A string that is no card number is kept, so that validation reports it as unknown."""
    if not isinstance(value, str) or not value.strip() or len(value) > _MAX_ID_LENGTH:
        raise DeckListError(f"expected a card number, and found {excerpt(json.dumps(value))}")
    return as_number(value) or _printable(value.strip())


def _count(value: object) -> int:
    return parse_count(value.strip() if isinstance(value, str) else json.dumps(value))


def _printable(text: str) -> str:
    """JSON can spell half a surrogate pair, which no output can hold."""
    return text.encode(errors="replace").decode()
