"""Deck lists in JSON: where in a document the Leader, the title and the groups of cards are."""

import json
from collections.abc import Iterable

from optcg.cards.decklist.assembly import SEVERAL_DECKS
from optcg.cards.decklist.entries import DeckListError, Entry, Listing, excerpt, size_of, totals
from optcg.cards.decklist.headings import read_heading
from optcg.cards.decklist.json_cards import LEADER_KEYS, Group, GroupReader, Object, is_group, printable
from optcg.cards.decklist.names import Names, is_part_of, name_key
from optcg.cards.decklist.numbers import as_number, find_numbers, tidy
from optcg.cards.edited_json import advice_on
from optcg.cards.validation import DECK_SIZE

# Keys, compared without case or underscores.
_REQUEST = "maindeckcardids"
_MAIN = (_REQUEST, "cards", "maindeck", "main", "deck", "decklist")
_SECTIONS = ("characters", "events", "stages")
_TITLE = ("name", "title", "deckname")
_MOST_ARTS = 9  # a card's own object may list these, and a deck has more lines


def read_json(text: str, names: Names) -> Listing:
    try:
        # Amounts stay as text until they are known to be counts, and small.
        document = json.loads(text, object_pairs_hook=Object, parse_int=str, parse_float=str, strict=False)
        groups = GroupReader(names)
        listing = _listing(document, groups, names)
    except json.JSONDecodeError as error:
        has_more = error.msg == "Extra data" and text[error.pos] in "{["
        fault = f"this is not valid JSON: {error}{advice_on(error)}"
        raise DeckListError(SEVERAL_DECKS if has_more else fault) from None
    except RecursionError:
        raise DeckListError("this JSON is nested too deeply to be a deck list") from None
    return listing._replace(skipped=(*listing.skipped, *_skipped(groups.unread_keys)))


def _listing(document: object, groups: GroupReader, names: Names) -> Listing:
    if not isinstance(document, list | Object):
        raise DeckListError("this JSON is neither an array nor an object")
    if isinstance(document, list):
        return _array_listing(document, groups, names)
    inner = [(key, value) for key, value in document if _holds_decks(value)]
    if inner and not any(is_group(value) for _, value in document):
        if len(inner) > 1:
            raise DeckListError(SEVERAL_DECKS)
        outer = [pair for pair in document if pair != inner[0]]
        ((_, deck),) = inner
        if isinstance(deck, list):
            deck = _only_deck(deck)
        assert isinstance(deck, Object)
        return _listing(Object((*deck, *outer)), groups, names)
    if _is_deck(document):
        return _deck_listing(document, groups, names)
    if document and not any(as_number(key) for key, _ in document):
        raise DeckListError('this JSON has no deck; write {"leader_id": ..., "main_deck_card_ids": [...]}')
    return Listing(groups.read(document))


def _is_deck(value: object) -> bool:
    """An object with a Leader or a main deck, or with a group of cards under any key."""
    if not isinstance(value, Object):
        return False
    has_leader = any(
        isinstance(leader, Object | list) or as_number(str(leader)) for leader in value.values_at(LEADER_KEYS)
    )
    is_card = any(isinstance(each, str) and as_number(each) for key, each in value if name_key(key) not in LEADER_KEYS)
    groups = [each for each in _groups([each for _, each in value]) if is_group(each)]
    return bool(has_leader or value.values_at(_MAIN) or any(not is_card or len(each) > _MOST_ARTS for each in groups))


def _holds_decks(value: object) -> bool:
    """A deck, or wrappers and arrays around decks, as in {"data": {"decks": [...]}}."""
    if isinstance(value, Object):
        return _is_deck(value) or any(_holds_decks(each) for _, each in value)
    return isinstance(value, list) and any(isinstance(each, Object) and _holds_decks(each) for each in value)


def _only_deck(items: list[object]) -> object:
    if len(items) > 1:
        raise DeckListError(SEVERAL_DECKS)
    return items[0]


def _array_listing(items: list[object], groups: GroupReader, names: Names) -> Listing:
    is_array_of_lists = all(isinstance(item, list) and len(item) > 2 for item in items)
    if items and (
        is_array_of_lists or _holds_decks(items) or all(isinstance(i, Object) and is_group(i) for i in items)
    ):
        if all(isinstance(item, Object) and len(item) == 1 and is_group(item) for item in items):  # a card each
            return Listing([entry for item in items if isinstance(item, Object) for entry in groups.read(item)])
        return _listing(_only_deck(items), groups, names)
    match items:
        case [str(banner), *cards] if not find_numbers(tidy(banner)):
            skipped = () if banner.startswith("Exported from") else (excerpt(banner),)
            return Listing(groups.read(cards), skipped=skipped)
    return Listing(groups.read(items))


def _deck_listing(deck: Object, groups: GroupReader, names: Names) -> Listing:
    entries, used = _main_deck(deck, groups)
    leader_keys = _leader_keys(deck, entries, names)
    leaders = deck.values_at(leader_keys)
    stated = _leader([value for value in leaders if value], entries, groups, names)
    title = next((value for value in deck.values_at(_TITLE) if isinstance(value, str)), "")
    is_request = bool(deck.values_at((_REQUEST,)))
    unread = (key for key, value in deck if value and name_key(key) not in (*used, *leader_keys, *_TITLE))
    return Listing([*stated, *entries], printable(title), bool(leaders) or is_request, _skipped(unread), is_request)


def _leader_keys(deck: Object, entries: list[Entry], names: Names) -> tuple[str, ...]:
    """The usual ones, or else the one key that holds the only Leader there is."""
    if deck.values_at((*LEADER_KEYS, _REQUEST)) or any(names.leader(entry.number) for entry in entries):
        return LEADER_KEYS
    keys = [name_key(key) for key, value in deck if isinstance(value, str) and names.leader(as_number(value) or "")]
    return tuple(keys) if len(keys) == 1 else LEADER_KEYS


def _main_deck(deck: Object, groups: GroupReader) -> tuple[list[Entry], tuple[str, ...]]:
    """Its cards, and the keys that they were under."""
    mains = deck.values_at(_MAIN)
    if any(mains) and not _groups(mains):
        raise DeckListError("the main deck must be one array of card numbers, or one object of counts")
    others = [
        (key, value)
        for key, value in deck
        if name_key(key) not in LEADER_KEYS + _MAIN + _SECTIONS and isinstance(value, list | Object) and is_group(value)
    ]
    wholes = [groups.read(group) for group in _groups(mains) if group]
    entries = wholes[0] if wholes else []
    if any(totals(whole) != totals(entries) for whole in wholes):
        raise DeckListError(
            "the main deck must be one array of card numbers, or one object of counts, and this has two"
        )
    sections = [entry for group in _groups(deck.values_at(_SECTIONS)) for entry in groups.read(group)]
    is_restated = size_of(entries) >= DECK_SIZE and totals(sections).items() <= totals(entries).items()
    entries = entries if is_restated else entries + sections
    if size_of(entries) >= DECK_SIZE or not others:
        return entries, _MAIN + _SECTIONS
    parts = {key: groups.read(group) for key, group in others if read_heading(key) != "side"}
    more = [entry for part in parts.values() for entry in part]
    if sum(size_of(part) >= DECK_SIZE for part in parts.values()) > 1:
        raise DeckListError(SEVERAL_DECKS)
    is_only_group = len(parts) == 1 and not mains and not entries
    if not is_only_group and (mains or size_of(entries + more) not in (DECK_SIZE, DECK_SIZE + 1)):
        key = next(iter(parts), others[0][0])
        raise DeckListError(f'cannot tell whether the cards under {excerpt(key)} are in the deck; use "cards"')
    return entries + more, (*_MAIN, *_SECTIONS, *map(name_key, parts))


def _leader(values: list[object], entries: list[Entry], groups: GroupReader, names: Names) -> list[Entry]:
    """The Leader may be given by number and by name, or by name alone if the cards include it."""
    readings = [groups.read(_as_group(value)) for value in values]
    numbered = [reading for reading in readings if all(as_number(entry.number) for entry in reading)]
    if any(totals(reading) != totals(numbered[0]) for reading in numbered):
        raise DeckListError(f"this names different Leaders: {', '.join(each[0].number for each in numbered if each)}")
    stated = next(iter(numbered or readings), [])
    if stated and not numbered:
        listed = (card for entry in entries if (card := names.leader(entry.number)))
        stated = [Entry(card.id, 1) for card in listed if is_part_of(stated[0].number, card.name)][:1] or stated
    return [entry._replace(is_leader=True) for entry in stated]


def _as_group(value: object) -> Group:
    return value if isinstance(value, list) or (isinstance(value, Object) and is_group(value)) else [value]


def _groups(values: list[object]) -> list[Group]:
    return [value for value in values if isinstance(value, list | Object)]


def _skipped(keys: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"the key {excerpt(key)}" for key in keys)
