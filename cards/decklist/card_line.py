"""One line that holds card numbers: which cards it lists, and how many of each."""

import re
from collections.abc import Iterator
from itertools import pairwise

from optcg.cards.decklist.entries import DeckListError, Entry, parse_count
from optcg.cards.decklist.names import BRACKETED, Names, words
from optcg.cards.decklist.numbers import Found, find_numbers

LEADER_LABEL = re.compile(r"^\W*leader(?: card)?\b[*_]*\s*[:=,;\t-]?|[(\[]leader[)\]]", re.IGNORECASE)
COUNT_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}

_HERE = "\0"  # stands where the card number stood
_MAX_ENTRY_LENGTH = 1_000
_MAX_AMOUNTS = 20
_AMOUNT = re.compile(
    r"""
    (?<![\w$€£¥\#/]) (?<![a-z]\.) (?<![a-z]-) (?<![0-9]\.)
    (?P<before> (?:x|\*|qty\W{0,2}|quantity\W{0,2}|count\W{0,2}) [ ]* )?
    (?P<digits> (?:(?<![\0-])-)?
                (?: [0-9]{1,3} (?: (?:[,._][0-9]{3}){2,} | (?:[,._' ]000)+ ) (?![0-9]) | [0-9]+ (?:\.[0-9]+)? )
                (?:e\+?[0-9]+)? )
    (?P<after> [ ]*(?:x(?![ ]*[0-9])|\*|枚|cop(?:y|ies)|pcs)(?![a-z]) | x(?=[a-z]) )?
    (?(after)|(?![\w%/]|\.[0-9]|[ ]?[$€£¥]))
    """,
    re.IGNORECASE | re.VERBOSE,
)
_STAT_WORD = r"(?:cost|power|counter|life|block|vol|ver|version)"
_STAT_BEFORE = re.compile(rf"\b{_STAT_WORD}[ :.]*$", re.IGNORECASE)
_STAT_AFTER = re.compile(rf"[ -]?{_STAT_WORD}\s*(?:$|[,;)\]0-9])", re.IGNORECASE)
_ITEM_NUMBER = re.compile(r"[.)]\s")
_UNREAD_AMOUNT = re.compile(rf"(?:^\W*|{_HERE}[ ,;:\t]*)x?[0-9](?![0-9]*(?:st|nd|rd|th)\b)", re.IGNORECASE)
_PRICE_WITH_COMMA = re.compile(r" [0-9]+,[0-9]{2} ?[€$£]")
_SEPARATOR = re.compile(r"[,;|/+\t]")

# How surely an amount is the count, surest first.
_MARKED, _ALONE, _DOUBTFUL = range(3)


def read_card_line(line: str, found: list[Found], names: Names) -> Iterator[Entry]:
    found = _without_tags(line, found, names)
    if len(found) == 1:
        yield _read_entry(line, found[0], names)
        return
    for (start, end), each in zip(pairwise([0, *_cuts(line, found), len(line)]), found, strict=True):
        yield _read_entry(line[start:end], Found(each.number, each.start - start, each.end - start), names)


def _without_tags(line: str, found: list[Found], names: Names) -> list[Found]:
    """Shops repeat a number within the name, and put in brackets set tags that look like numbers."""
    if len(found) == 1 or len(line) > _MAX_ENTRY_LENGTH:
        return found
    rest = _blank_numbers(line)
    has_name = any(len(word) > 1 and word.isalpha() for word in words(LEADER_LABEL.sub("", rest)))
    if sum(rank != _DOUBTFUL for rank, _ in _amounts(rest, "")) > 1 or not has_name:
        return found
    spans = [match.span() for match in BRACKETED.finditer(line)]
    outside = [each for each in found if not any(start < each.start < end for start, end in spans)]
    if len({each.number for each in found}) == 1:
        return found[-1:]
    if len({each.number for each in outside}) == 1 and outside[0].well_formed:
        return outside[-1:]
    proper = [each for each in found if each.well_formed and each.number in names.cards]
    return proper if len(proper) == 1 and not outside else found


def _cuts(line: str, found: list[Found]) -> Iterator[int]:
    """Where a line of several cards divides. Its first card shows whether counts come before or after."""
    if max(found[0].start, len(line) - found[-1].end) > _MAX_ENTRY_LENGTH:
        raise DeckListError("the text beside a card number is too long")
    counts_lead = bool(_amounts(line[: found[0].start] + _HERE, ""))
    names_lead = any(len(word) > 1 and word.isalpha() for word in words(line[: found[0].start].rpartition(":")[2]))
    counts_trail = not counts_lead and bool(_amounts(_HERE + line[found[-1].end :], ""))
    for left, right in pairwise(found):
        gap = line[left.end : right.start]
        if len(gap) > _MAX_ENTRY_LENGTH:
            raise DeckListError("the text beside a card number is too long")
        amounts = [match for _, match in _amounts(_HERE + gap + _HERE, "")]
        separators = [match.end() for match in _SEPARATOR.finditer(gap)]
        if not amounts:
            cut = separators[0 if names_lead else -1] if separators else 0 if names_lead else len(gap)
        elif counts_trail or (not counts_lead and not amounts[0]["after"] and amounts[0].start() <= 2):
            cut = amounts[0].end() - 1 if names_lead or len(amounts) == 1 else amounts[-1].end() - 1
        else:
            cut = amounts[0 if names_lead else -1].start() - 1
        yield left.end + cut


def _read_entry(text: str, found: Found, names: Names) -> Entry:
    if len(text) > _MAX_ENTRY_LENGTH:
        raise DeckListError("the text beside a card number is too long")
    text = f"{_blank_numbers(text[: found.start])}{_HERE}{_blank_numbers(text[found.end :])}"
    text = _PRICE_WITH_COMMA.sub(" ", text)
    text, labels = LEADER_LABEL.subn(lambda match: _HERE if _HERE in match[0] else " ", text)
    card = names.cards.get(found.number)
    amounts = _amounts(text, card.name if card else "")
    if len(amounts) > _MAX_AMOUNTS:
        raise DeckListError(f"cannot tell the count of {found.number} among {len(amounts)} amounts")
    best = min((rank for rank, _ in amounts), default=_MARKED)
    surest = [match for rank, match in amounts if rank == best]
    counts = [parse_count(match["digits"]) for match in surest]
    if len(set(counts)) > 1:
        raise DeckListError(
            f"the count of {found.number} could be {' or '.join(match['digits'] for match in surest)}; "
            "mark it as in 4x, or give the table a header row"
        )
    if not counts and _UNREAD_AMOUNT.search(text):
        raise DeckListError(f"cannot tell the count of {found.number}; write it as in 4x{found.number}")
    for match in reversed(surest):
        text = f"{text[: match.start()]} {text[match.end() :]}"
    text = text.replace(_HERE, " ")
    count = counts[0] if counts else None
    if said := words(text):
        if count is None and (spelt := _spelt_count(said, card.name if card else "")):
            count, text = COUNT_WORDS[spelt], re.sub(rf"(?i)\b{spelt}\b", "", text, count=1)
        names.check(found.number, text)
    return Entry(found.number, count, bool(labels))


def _spelt_count(said: list[str], name: str) -> str | None:
    return next((word for word in (said[0], said[-1]) if word in COUNT_WORDS and word not in words(name)), None)


def _amounts(text: str, name: str) -> list[tuple[int, re.Match[str]]]:
    """The amounts in `text` that could be a count, each with its rank. Those that belong to `name` are left out."""
    in_name = set(pairwise(words(name)))
    tags = [match.span() for match in BRACKETED.finditer(text) if _HERE not in match[0]]
    amounts = []
    for match in _AMOUNT.finditer(text):
        before, after, digits = text[: match.start()], text[match.end() :], match["digits"]
        tag = next((text[start + 1 : end - 1] for start, end in tags if start < match.start() < end), None)
        follows_word = before.rstrip(" .")[-1:].isalpha()
        if tag is not None and (tag.strip() != match[0] or len(digits) == 3):
            continue
        if match["before"] or match["after"]:
            rank = _MARKED
        elif follows_word and ((words(before) or [""])[-1], digits) in in_name:
            in_name.discard((words(before)[-1], digits))
            continue
        elif _STAT_BEFORE.search(before) or (before.strip() and _STAT_AFTER.match(after)):
            continue
        else:
            aside = tag is not None or follows_word or "." in digits or before.endswith(f"{_HERE}-")
            rank = _DOUBTFUL if aside or (not before.strip() and _ITEM_NUMBER.match(after)) else _ALONE
        amounts.append((rank, match))
    return amounts


def _blank_numbers(text: str) -> str:
    for found in find_numbers(text):
        text = text[: found.start] + " " * (found.end - found.start) + text[found.end :]
    return text
