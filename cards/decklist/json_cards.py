"""One group of cards in JSON: an array of numbers, pairs or objects, or an object of counts."""

import json
from collections.abc import Iterator

from optcg.cards.decklist.card_line import read_card_line
from optcg.cards.decklist.entries import FULL_LIST, MAX_CARDS, DeckListError, Entry, excerpt, parse_count
from optcg.cards.decklist.headings import NO_SIDEBOARD, read_heading
from optcg.cards.decklist.names import Names, name_key
from optcg.cards.decklist.numbers import as_number, find_numbers, tidy
from optcg.cards.decklist.table import COUNT_HEADINGS, NOT_COUNTS, ROLE_HEADINGS, count_in_cell

# Keys, compared without case or underscores.
LEADER_KEYS = ("leaderid", "leader", "leadercardid", "leadercard")
_NUMBER = ("cardid", "cardnumber", "code", "number", "id", "card")
_NAME = ("name", "cardname")
_COUNT = (*COUNT_HEADINGS, "num", "n")
_MAX_ID_LENGTH = 100


class Object(tuple[tuple[str, object], ...]):
    """A JSON object as its pairs, since a dict would drop a card whose number is repeated."""

    def values_at(self, keys: tuple[str, ...]) -> list[object]:
        return [value for wanted in keys for key, value in self if name_key(key) == wanted]


Group = list[object] | Object


def is_group(value: object) -> bool:
    """Cards, or their counts. Remarks that mention a card are neither."""
    if isinstance(value, Object):
        return 2 * sum(bool(as_number(key)) for key, _ in value) > len(value)
    return isinstance(value, list) and 2 * sum(map(_is_card, value)) > len(value)


def _is_card(item: object) -> bool:
    if isinstance(item, Object):
        return _number_key(_flat(item)) not in (None, *LEADER_KEYS)
    parts = item if isinstance(item, list) else [item]
    return any(isinstance(part, str) and as_number(part.lstrip("0123456789").lstrip(" x")) for part in parts)


class GroupReader:
    """Reads the groups of one list, and keeps the keys of their cards that it had no use for."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self.unread_keys: dict[str, None] = {}

    def read(self, group: Group) -> list[Entry]:
        if len(group) > MAX_CARDS:
            raise DeckListError(f"{len(group):,} cards are too many: the limit is {MAX_CARDS:,}")
        if isinstance(group, Object):
            return [self._counted(key, value) for key, value in group if name_key(key) != "don"]
        count_keys = _count_keys([_flat(item) for item in group if isinstance(item, Object)])
        return [entry for item in group for entry in self._item(item, count_keys)]

    def _counted(self, number: str, value: object) -> Entry:
        if isinstance(value, Object):
            return self._described(Object((("cardid", number), *value)), _COUNT)
        return Entry(_number(number), _count(value, number))

    def _item(self, item: object, count_keys: tuple[str, ...]) -> Iterator[Entry]:
        if isinstance(item, Object):
            yield self._described(_flat(item), count_keys)
        elif isinstance(item, list) and len(item) == 2:
            count, number = item if str(item[0]).isdigit() else item[::-1]
            yield Entry(_number(number), _count(count, number))
        elif isinstance(item, str) and not as_number(item) and (found := find_numbers(line := tidy(item))):
            yield from read_card_line(printable(line), found, self._names)
        else:
            yield Entry(_number(item), 1)

    def _described(self, item: Object, count_keys: tuple[str, ...]) -> Entry:
        number_key = _number_key(item)
        codes = [value for value in item.values_at((number_key,) if number_key else _NUMBER) if isinstance(value, str)]
        if not codes:
            raise DeckListError('a card in this JSON has no "id"')
        number = _number(next((code for code in codes if as_number(code)), codes[0]))
        for name in item.values_at(_NAME):
            if isinstance(name, str):
                self._names.check(number, name[:_MAX_ID_LENGTH])
        counts = {_count(value, number) for value in item.values_at(count_keys)}
        if len(counts) > 1:
            raise DeckListError(f"the count of {number} could be {' or '.join(map(str, sorted(counts)))}")
        sections = {read_heading(role) for role in item.values_at(ROLE_HEADINGS) if isinstance(role, str)}
        if "side" in sections:
            raise DeckListError(f"{number}: {NO_SIDEBOARD}")
        used = {number_key, *_NUMBER, *_NAME, *count_keys, *ROLE_HEADINGS}
        unread = [(printable(key), value) for key, value in item if name_key(key) not in used]
        self.unread_keys.update(dict.fromkeys(key for key, _ in unread))
        spare = "" if counts else next((excerpt(key) for key, value in unread if _may_count(key, value)), "")
        return Entry(number, min(counts, default=1), "leader" in sections, spare_count=spare, text=number)


def _flat(item: Object) -> Object:
    """Some exports keep the count beside an object that describes the card."""
    inner = [pair for card in item.values_at(("card",)) if isinstance(card, Object) for pair in card]
    return Object((*item, *inner)) if inner else item


def _number_key(item: Object) -> str | None:
    """The usual key that holds a card number, or else any that does."""
    keys = [name_key(key) for key, value in item if isinstance(value, str) and as_number(value)]
    return next((key for key in (*_NUMBER, *keys) if key in keys), None)


def _may_count(key: str, value: object) -> bool:
    is_small = isinstance(value, str) and len(value) <= 2 and value.isdecimal()
    return is_small and name_key(key) not in (*NOT_COUNTS, *_NUMBER)


def _count_keys(items: list[Object]) -> tuple[str, ...]:
    """The usual keys, or else the one whose values add up to a deck."""
    if len(items) >= FULL_LIST - 1 or any(item.values_at(_COUNT) for item in items):
        return _COUNT
    sums: dict[str, int] = {}
    for item in items:
        for key, value in item:
            if _may_count(key, value):
                sums[name_key(key)] = sums.get(name_key(key), 0) + int(str(value))
    fitting = tuple(key for key, total in sums.items() if total in (FULL_LIST - 1, FULL_LIST))
    return fitting or _COUNT


def _number(value: object) -> str:
    """A string that is no card number is kept, so that validation reports it as unknown."""
    if not isinstance(value, str) or not tidy(value).strip() or len(value) > _MAX_ID_LENGTH:
        raise DeckListError(f"expected a card number, and found {excerpt(json.dumps(value))}")
    return as_number(value) or printable(value.strip())


def _count(value: object, number: object) -> int:
    try:
        return count_in_cell(tidy(value)) if isinstance(value, str) else parse_count(json.dumps(value))
    except DeckListError as error:
        raise DeckListError(f"{_number(number)}: {error}") from None


def printable(text: str) -> str:
    """JSON can spell half a surrogate pair, which no output can hold."""
    return text.encode(errors="replace").decode()
