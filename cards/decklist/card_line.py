"""One line that holds card numbers: which cards it lists, and how many of each."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from optcg.cards.decklist.amounts import HERE, Amount, Rank, find_amounts
from optcg.cards.decklist.entries import DeckListError, Entry, parse_count
from optcg.cards.decklist.headings import LEADER_LABEL
from optcg.cards.decklist.names import BRACKETED, Names, words
from optcg.cards.decklist.numbers import Found, find_numbers

_MAX_ENTRY_LENGTH = 1_000
_MAX_AMOUNTS = 20
_COUNT_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_UNREAD_AMOUNT = re.compile(rf"(?:^\W*|{HERE}[ ,;:\t]*)x?[0-9](?![0-9]*(?:st|nd|rd|th)\b)", re.IGNORECASE)
_PRICE_WITH_COMMA = re.compile(r" [0-9]+,[0-9]{2} ?[€$£]")
_SEPARATOR = re.compile(r"[,;|/+\t]")


class _Order(NamedTuple):
    """On which side of their card numbers the counts and names of a line stand. Counts may show neither."""

    counts_lead: bool
    counts_trail: bool
    names_lead: bool


def read_card_line(line: str, found: list[Found], names: Names) -> Iterator[Entry]:
    found = _without_tags(line, found, names)
    cuts = _cuts(line, found, names) if len(found) > 1 else []
    for (start, end), each in zip(pairwise([0, *cuts, len(line)]), found, strict=True):
        yield _read_entry(line[start:end], Found(each.number, each.start - start, each.end - start), names)


def _without_tags(line: str, found: list[Found], names: Names) -> list[Found]:
    """Shops repeat a number within the name, and put in brackets set tags that look like numbers."""
    if len(found) == 1 or len(line) > _MAX_ENTRY_LENGTH:
        return found
    rest = _blank_numbers(line)
    has_several_counts = sum(amount.rank != Rank.DOUBTFUL for amount in find_amounts(rest)) > 1
    if has_several_counts or not _has_a_name(LEADER_LABEL.sub("", rest)):
        return found
    spans = [match.span() for match in BRACKETED.finditer(line)]
    outside = [each for each in found if not any(start < each.start < end for start, end in spans)]
    if len({each.number for each in found}) == 1:
        return found[-1:]
    if len({each.number for each in outside}) == 1 and outside[0].well_formed:
        return outside[-1:]
    proper = [each for each in found if each.well_formed and each.number in names.cards]
    return proper if len(proper) == 1 and not outside else found


def _cuts(line: str, found: list[Found], names: Names) -> list[int]:
    """Where a line of several cards divides. Its two ends show whether counts come before or after."""
    head, tail = line[: found[0].start], line[found[-1].end :]
    gaps = [line[left.end : right.start] for left, right in pairwise(found)]
    for text in head, *gaps, tail:
        _check_length(text)
    counts_lead = bool(find_amounts(head + HERE))
    counts_trail = not counts_lead and bool(find_amounts(HERE + tail))
    if not counts_lead and not counts_trail and names.leader(found[0].number):
        # A Leader needs no count, so the 4 of "OP01-001 4 OP01-016" is the next card's.
        counts_lead = [amount.digits for amount in _amounts_in_gap(gaps[0])] not in ([], ["1"])
    order = _Order(counts_lead, counts_trail, names_lead=_has_a_name(head.rpartition(":")[2]))
    return [left.end + _cut(gap, order) for left, gap in zip(found[:-1], gaps, strict=True)]


def _cut(gap: str, order: _Order) -> int:
    """Where the text between two card numbers divides: early if names lead their numbers, else late."""
    side = 0 if order.names_lead else -1
    amounts = _amounts_in_gap(gap)
    if not amounts:
        separators = [match.end() for match in _SEPARATOR.finditer(gap)]
        return (separators or [0, len(gap)])[side]
    hugs_left_card = amounts[0].start <= 1 and not amounts[0].has_mark_after
    if order.counts_trail or (hugs_left_card and not order.counts_lead):
        return amounts[side].end
    return amounts[side].start


def _amounts_in_gap(gap: str) -> list[Amount]:
    amounts = find_amounts(HERE + gap + HERE)
    return [amount._replace(start=amount.start - len(HERE), end=amount.end - len(HERE)) for amount in amounts]


def _read_entry(text: str, found: Found, names: Names) -> Entry:
    _check_length(text)
    text = f"{_blank_numbers(text[: found.start])}{HERE}{_blank_numbers(text[found.end :])}"
    text = _PRICE_WITH_COMMA.sub(" ", text)
    text, labels = LEADER_LABEL.subn(lambda match: HERE if HERE in match[0] else " ", text)
    name = card.name if (card := names.cards.get(found.number)) else ""
    count, text = _take_count(text, found.number, name)
    if words(text):
        if count is None:
            count, text = _take_spelt_count(text, name)
        names.check(found.number, text)
    return Entry(found.number, count, is_leader=bool(labels))


def _take_count(text: str, number: str, name: str) -> tuple[int | None, str]:
    """The count that the surest amounts agree on, and the text without them."""
    amounts = find_amounts(text, name)
    if len(amounts) > _MAX_AMOUNTS:
        raise DeckListError(f"cannot tell the count of {number} among {len(amounts)} amounts")
    if not amounts and _UNREAD_AMOUNT.search(text):
        raise DeckListError(f"cannot tell the count of {number}; write it as in 4x{number}")
    best = min((amount.rank for amount in amounts), default=None)
    surest = [amount for amount in amounts if amount.rank == best]
    counts = {parse_count(amount.digits) for amount in surest}
    if len(counts) > 1:
        raise DeckListError(
            f"the count of {number} could be {' or '.join(amount.digits for amount in surest)}; "
            "mark it as in 4x, or give the table a header row"
        )
    for amount in reversed(surest):
        text = f"{text[: amount.start]} {text[amount.end :]}"
    return min(counts, default=None), text.replace(HERE, " ")


def _take_spelt_count(text: str, name: str) -> tuple[int | None, str]:
    said = words(text)
    for word in said[0], said[-1]:
        if word in _COUNT_WORDS and word not in words(name):
            return _COUNT_WORDS[word], re.sub(rf"(?i)\b{word}\b", "", text, count=1)
    return None, text


def _has_a_name(text: str) -> bool:
    return any(len(word) > 1 and word.isalpha() for word in words(text))


def _check_length(text: str) -> None:
    if len(text) > _MAX_ENTRY_LENGTH:
        raise DeckListError("the text beside a card number is too long")


def _blank_numbers(text: str) -> str:
    for found in find_numbers(text):
        text = text[: found.start] + " " * (found.end - found.start) + text[found.end :]
    return text
