"""One line that holds card numbers: which cards it lists, and how many of each."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from optcg.cards.decklist.amounts import HERE, Amount, Rank, find_amounts
from optcg.cards.decklist.entries import FULL_LIST, DeckListError, Doubt, Entry, parse_count
from optcg.cards.decklist.headings import LEADER_LABEL
from optcg.cards.decklist.names import BRACKETED, Names, words
from optcg.cards.decklist.numbers import Found, find_numbers
from optcg.cards.decklist.remarks import has_prose, is_named, spare_count, unread_in

_MAX_ENTRY_LENGTH = 1_000
_MAX_AMOUNTS = 20
_MOST_CARDS_IN_A_REMARK = 8
_COUNT_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_UNREAD_AMOUNT = re.compile(rf"(?:^\W*|{HERE}[ ,;:\t]*)x?[0-9](?![0-9]*(?:st|nd|rd|th)\b)", re.IGNORECASE)
_PRICE_WITH_COMMA = re.compile(r" [0-9]+,[0-9]{2} ?[€$£]")
_ARROW = re.compile(r"[-=]>|[→⇒]")
_SEPARATOR = re.compile(r"[,;|/+\t]")


class _Order(NamedTuple):
    """On which side of their card numbers the counts and names of a line stand. Counts may show neither."""

    counts_lead: bool
    counts_trail: bool
    names_lead: bool


def read_card_line(line: str, found: list[Found], names: Names) -> Iterator[Entry]:
    found = _without_tags(line, found, names)
    cuts = _cuts(line, found, names) if len(found) > 1 else []
    spans = list(pairwise([0, *cuts, len(line)]))
    entries = [
        _read_entry(line[start:end], Found(each.number, each.start - start, each.end - start), names)
        for (start, end), each in zip(spans, found, strict=True)
    ]
    first = _doubt(entries[0], line[: found[0].start], line[found[0].end : spans[0][1]], names)
    in_remark = [_is_remark_between(left, right, line, names) for left, right in pairwise(found)]
    later = [Doubt.MENTION if each else Doubt.NONE for each in in_remark]
    if len(found) <= _MOST_CARDS_IN_A_REMARK:
        doubts = list(accumulate([first, *later], max))  # a remark runs to the end of its line
    elif 2 * sum(in_remark) > len(in_remark):
        doubts = [Doubt.NONE] * len(found)  # a whole list on one line, in a wordy manner
    else:
        doubts = [first if names.leader(found[0].number) else Doubt.NONE, *later]
    for entry, doubt, (start, end) in zip(entries, doubts, spans, strict=True):
        yield entry._replace(doubt=doubt, text=line[start:end].strip())


def _doubt(entry: Entry, before: str, after: str, names: Names) -> Doubt:
    """Of a line's first card. A card's line opens with its count, its number or its name, and a sentence otherwise."""
    if entry.is_leader or not entry.unread:
        return Doubt.NONE
    card = names.cards.get(entry.number)
    is_leader = bool(names.leader(entry.number))
    if entry.stated_count is None:
        if not has_prose(f"{before} {after}", card):
            return Doubt.NONE
        opens_line = not words(before.rpartition(":")[2])
        return Doubt.WORDY if opens_line or is_named(card, f"{before} {after}") else Doubt.MENTION
    opens_with_count = [word for word in words(before) if word != "x"][:1] == [str(entry.stated_count)]
    is_plausible = entry.stated_count == 1 if is_leader else entry.stated_count < FULL_LIST
    if card is None or not has_prose(before, card) or (opens_with_count and is_plausible and not is_leader):
        return Doubt.NONE
    return Doubt.WORDY if is_plausible else Doubt.MENTION


def _is_remark_between(left: Found, right: Found, line: str, names: Names) -> bool:
    """As in "4xOP01-013, replaces 2 OP01-016". Words beside an unknown card may be its name."""
    first, second = names.cards.get(left.number), names.cards.get(right.number)
    gap = line[left.end : right.start]
    opens_aside = gap.count("(") > gap.count(")") and bool(_amounts_in_gap(gap.rpartition("(")[2]))
    return opens_aside or bool(_ARROW.search(gap)) or (first is not None and has_prose(gap, first, second))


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
        lead = BRACKETED.sub("", line[: outside[0].start])
        is_remark = outside[0] != found[0] and has_prose(lead, names.cards.get(outside[0].number))
        return [found[0], outside[-1]] if is_remark else outside[-1:]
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
    tags = [text[each.start : each.end] for each in find_numbers(text) if each.number != found.number]
    text = f"{_blank_numbers(text[: found.start])}{HERE}{_blank_numbers(text[found.end :])}"
    prices = _PRICE_WITH_COMMA.findall(text)
    text = _PRICE_WITH_COMMA.sub(" ", text)
    text, labels = LEADER_LABEL.subn(lambda match: HERE if HERE in match[0] else " ", text)
    name = card.name if (card := names.cards.get(found.number)) else ""
    count, text = _take_count(text, found.number, name)
    if not (tags or prices or words(text)):
        return Entry(found.number, count, is_leader=bool(labels))
    spare = spare_count(text, name)
    text = text.replace(HERE, " ")
    if count is None and words(text):
        count, text = _take_spelt_count(text, name)
    names.check(found.number, text)
    unread = " ".join(filter(None, [unread_in(text, found.number, card), *tags, *map(str.strip, prices)]))
    return Entry(found.number, count, bool(labels), unread, spare)


def _take_count(text: str, number: str, name: str) -> tuple[int | None, str]:
    """The count that the surest amounts agree on, and the text without the first of them."""
    amounts = find_amounts(text, name)
    if len(amounts) > _MAX_AMOUNTS:
        raise DeckListError(f"cannot tell the count of {number} among {len(amounts)} amounts")
    if not amounts:
        if _UNREAD_AMOUNT.search(text):
            raise DeckListError(f"cannot tell the count of {number}; write it as in 4x{number}")
        return None, text
    best = min(amount.rank for amount in amounts)
    surest = [amount for amount in amounts if amount.rank == best]
    if len({parse_count(amount.digits) for amount in surest}) > 1:
        raise DeckListError(
            f"the count of {number} could be {' or '.join(amount.digits for amount in surest)}; "
            "mark it as in 4x, or give the table a header row"
        )
    taken = surest[0]
    return parse_count(taken.digits), f"{text[: taken.start]} {text[taken.end :]}"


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
