"""From a list's entries to a deck. What no line settles by itself is settled here, by the size of a full list."""

from collections.abc import Mapping
from typing import NamedTuple

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.decklist.entries import (
    FULL_LIST,
    MAX_CARDS,
    MAX_PROBLEMS,
    DeckListError,
    Doubt,
    Entry,
    Listing,
    excerpt,
    size_of,
    totals,
)

SEVERAL_DECKS = "this holds several decks; give each in a file of its own"

_FEWEST_IN_SEQUENCE = 6  # counts too can run 1, 2, 3, 4
_FEWEST_ALL_DIFFERENT = 11  # so many different counts add up to more than a deck


class Reading(NamedTuple):
    """A deck, and a note on each part of its list that was not used."""

    deck: Deck
    notes: list[str]


def assemble(listing: Listing, cards: Mapping[str, Card], name: str) -> Reading:
    """Add up repeated entries and set the Leader apart. Any further Leader stays in the deck, to be reported."""
    entries, notes = settle(listing, cards)
    if not entries and not listing.leader_is_stated:
        raise DeckListError("found no cards; a list has lines such as 4xOP01-016")
    counts = totals(entries)
    if (total := sum(counts.values())) > MAX_CARDS:
        raise DeckListError(f"{total:,} cards are too many: the limit is {MAX_CARDS:,}")
    if _has_several_decks(entries, cards):
        raise DeckListError(SEVERAL_DECKS)
    leader = next((entry.number for entry in entries if entry.is_leader), "")
    if not leader and not listing.leader_is_stated:
        leader = _likely_leader(counts, cards)
    if leader:
        counts[leader] -= 1
    title = " ".join((listing.title or name).split())  # a line break in it could pass for output of ours
    return Reading(Deck(leader, {number: count for number, count in sorted(counts.items()) if count}, title), notes)


def settle(listing: Listing, cards: Mapping[str, Card]) -> tuple[list[Entry], list[str]]:
    """The entries that are cards of the list, and the notes on all the rest."""
    entries = _with_leader_settled(_without_row_numbers(listing.entries), cards)
    most_doubt = _most_doubt_taken(entries)
    kept = [entry for entry in entries if entry.doubt <= most_doubt]
    remarks = [entry for entry in entries if entry.doubt > most_doubt]
    notes = [_about(entry, excerpt(entry.text)) for entry in remarks]
    notes += [_about(entry, excerpt(entry.unread)) for entry in kept if entry.unread]
    if not listing.is_literal:
        kept = _without_repeated_leader(kept)
    problems = []
    if size_of(kept) != FULL_LIST:
        problems += [
            _about(entry, f"{excerpt(entry.text)}: cannot tell whether {entry.number} is in the deck or in a remark; ")
            + f"give it a line such as {entry.copies}x{entry.number}, or put # before the remark"
            for entry in remarks
            if not _is_leader(entry.number, cards)
        ]
    if size_of(kept) < FULL_LIST and not _has_column_of_amounts(kept):
        problems += [
            _about(entry, f"{excerpt(entry.text)}: cannot tell whether the further {entry.spare_count} counts copies; ")
            + f"write one count, as in 4x{entry.number}"
            for entry in kept
            if entry.spare_count
        ]
    if problems:
        raise DeckListError("\n  ".join(problems[:MAX_PROBLEMS]))
    return [entry for entry in kept if entry.copies], [*notes, *listing.skipped]


def _about(entry: Entry, text: str) -> str:
    return f"{entry.where}, {text}" if entry.where else text


def _is_leader(number: str, cards: Mapping[str, Card]) -> bool:
    return number in cards and cards[number].category == "leader"


def _with_leader_settled(entries: list[Entry], cards: Mapping[str, Card]) -> list[Entry]:
    """A list has one Leader: the surest. Any other that is in doubt is only spoken of."""
    leaders = [entry for entry in entries if entry.is_leader or _is_leader(entry.number, cards)]
    if not any(entry.doubt for entry in leaders):
        return entries
    surest = min(leaders, key=lambda entry: entry.doubt)
    doubts = {id(entry): Doubt.NONE if entry is surest else Doubt.MENTION for entry in leaders if entry.doubt}
    return [entry._replace(doubt=doubts.get(id(entry), entry.doubt)) for entry in entries]


def _most_doubt_taken(entries: list[Entry]) -> Doubt:
    """Wordy lines are cards if they make the list full, or if they are the list's manner."""
    wordy = [entry for entry in entries if entry.doubt == Doubt.WORDY]
    sure = [entry for entry in entries if entry.doubt == Doubt.NONE]
    if not wordy or size_of(sure) == FULL_LIST:
        return Doubt.NONE
    is_manner = len(wordy) > len(sure) or all(entry.stated_count is None for entry in entries)
    return Doubt.WORDY if is_manner or size_of(sure) + size_of(wordy) == FULL_LIST else Doubt.NONE


def _has_column_of_amounts(entries: list[Entry]) -> bool:
    """Such as costs. The Leader has none."""
    return sum(any(map(str.isdigit, entry.unread)) for entry in entries) >= max(len(entries) - 1, _FEWEST_IN_SEQUENCE)


def _without_row_numbers(entries: list[Entry]) -> list[Entry]:
    """A spreadsheet or a data frame numbers its rows, which then list one copy each."""
    stated = [entry.stated_count for entry in entries if entry.stated_count is not None]
    if len(stated) < _FEWEST_IN_SEQUENCE or len(set(stated)) < len(stated):
        return entries
    if len(stated) < _FEWEST_ALL_DIFFERENT and stated != list(range(stated[0], stated[0] + len(stated))):
        return entries
    if len(entries) not in (FULL_LIST - 1, FULL_LIST):
        raise DeckListError(
            f"the numbers {', '.join(map(str, stated[:3]))}, ... look like row numbers and not counts; "
            "give each card its count, as in 4xOP01-016, or add a column headed count"
        )
    return [entry._replace(stated_count=None) for entry in entries]


def _without_repeated_leader(entries: list[Entry]) -> list[Entry]:
    """Some exports name the Leader and list it among the cards too. In a full list it takes a card's place."""
    named = next((entry for entry in entries if entry.is_leader), None)
    if named is None or size_of(entries) == FULL_LIST:
        return entries
    again = [entry for entry in entries if entry.number == named.number and entry is not named]
    return [entry for entry in entries if entry is not again[0]] if size_of(again) == len(again) == 1 else entries


def _has_several_decks(entries: list[Entry], cards: Mapping[str, Card]) -> bool:
    """More than one Leader, and the other cards of about two decks or more."""
    if round(size_of(entries) / FULL_LIST) < 2:
        return False
    leaders = size_of([entry for entry in entries if entry.is_leader or _is_leader(entry.number, cards)])
    return leaders > 1 and round((size_of(entries) - leaders) / FULL_LIST) > 1


def _likely_leader(counts: dict[str, int], cards: Mapping[str, Card]) -> str:
    leaders = [number for number in counts if _is_leader(number, cards)]
    if leaders:
        return next((number for number in leaders if counts[number] == 1), leaders[0])
    # A Leader from a set that is not imported yet is a single unknown card, where lists put their Leader.
    numbers = list(counts)
    places = [numbers[0], numbers[-1], *numbers] if sum(counts.values()) == FULL_LIST else numbers[:1]
    return next((number for number in places if counts[number] == 1 and number not in cards), "")
