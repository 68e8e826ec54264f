"""Deck lists in JSON: an array of numbers, a map of counts, or an object with a Leader and a main deck."""

import json
from collections.abc import Iterator

from optcg.cards.decklist.card_line import read_card_line
from optcg.cards.decklist.entries import MAX_CARDS, DeckListError, Entry, Listing, excerpt, parse_count, size_of
from optcg.cards.decklist.names import Names, name_key
from optcg.cards.decklist.numbers import as_number, find_numbers, tidy
from optcg.cards.decklist.table import COUNT_HEADINGS
from optcg.cards.validation import DECK_SIZE

# Keys, compared without case or underscores.
_LEADER = ("leaderid", "leader", "leadercardid", "leadercard")
_REQUEST = "maindeckcardids"
_MAIN = (_REQUEST, "cards", "maindeck", "main", "deck", "decklist")
_SECTIONS = ("characters", "events", "stages")
_TITLE = ("name", "title", "deckname")
_NUMBER = ("cardid", "cardnumber", "code", "number", "id", "card")
_COUNT = ("count", *COUNT_HEADINGS, "num", "n")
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
        return _array_listing(document, names)
    if not isinstance(document, _Object):
        raise DeckListError("this JSON is neither an array nor an object")
    if document.values_at(_LEADER + _MAIN) or _collections(document.values_at(_SECTIONS)):
        return _deck_listing(document, names)
    if document and not any(as_number(key) for key, _ in document):
        raise DeckListError('this JSON has no deck; write {"leader_id": ..., "main_deck_card_ids": [...]}')
    return Listing(list(_entries(document, names)))


def _array_listing(items: list[object], names: Names) -> Listing:
    match items:
        case [_Object() as deck] if deck.values_at(_MAIN):
            return _listing(deck, names)
        case [str(banner), *cards] if not find_numbers(tidy(banner)):  # "Exported from ..."
            return Listing(list(_entries(cards, names)))
    return Listing(list(_entries(items, names)))


def _deck_listing(deck: _Object, names: Names) -> Listing:
    leaders, mains = deck.values_at(_LEADER), deck.values_at(_MAIN)
    if not leaders and len(mains) == 1 and isinstance(mains[0], _Object) and mains[0].values_at(_LEADER + _MAIN):
        return _listing(mains[0], names)
    lists = _collections(mains)
    if len(lists) > 1 or (not lists and any(mains)):
        raise DeckListError("the main deck must be one array of card numbers, or one object of counts")
    entries = [entry for part in lists + _collections(deck.values_at(_SECTIONS)) for entry in _entries(part, names)]
    if size_of(entries) < DECK_SIZE:
        _refuse_unread_cards(deck)
    if leader := next(filter(None, leaders), None):
        stated = _entries(leader if isinstance(leader, list) else [leader], names)
        entries = [*(entry._replace(is_leader=True) for entry in stated), *entries]
    title = next((value for value in deck.values_at(_TITLE) if isinstance(value, str)), "")
    return Listing(entries, _printable(title), leader_is_stated=bool(leaders or deck.values_at((_REQUEST,))))


def _collections(values: list[object]) -> list[list[object] | _Object]:
    return [value for value in values if isinstance(value, list | _Object)]


def _refuse_unread_cards(deck: _Object) -> None:
    for key, value in deck:
        if name_key(key) not in _LEADER + _MAIN + _SECTIONS and _is_list_of_cards(value):
            raise DeckListError(f'cannot tell whether the cards under {excerpt(key)} are in the deck; use "cards"')


def _is_list_of_cards(value: object) -> bool:
    """Cards, or their counts. Remarks that mention a card are neither."""
    if isinstance(value, _Object):
        return bool(value) and all(as_number(key) and str(count).isdigit() for key, count in value)
    return isinstance(value, list) and bool(value) and all(map(_is_card, value))


def _is_card(item: object) -> bool:
    codes = item.values_at(_NUMBER) if isinstance(item, _Object) else [item]
    return any(isinstance(code, str) and as_number(code) for code in codes)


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
