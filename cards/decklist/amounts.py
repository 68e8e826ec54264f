"""The amounts beside a card number, and how surely each is its count and not a cost, a price or part of a name."""

import re
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from optcg.cards.decklist.names import BRACKETED, words

HERE = "\0"  # stands where a card number stood

_SERIAL_DIGITS = 3
_AMOUNT = re.compile(
    r"""
    # not part of a word, a price, a fraction or a name such as Mr.3
    (?<![\w$€£¥\#/]) (?<![a-z]\.) (?<![a-z]-) (?<![0-9]\.)
    (?P<before> (?:x|\*|qty\W{0,2}|quantity\W{0,2}|count\W{0,2}) [ ]* )?
    # negative, huge and broken amounts are taken whole, so that they are refused and not misread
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


class Rank(IntEnum):
    """Surest first."""

    MARKED = 0  # "4x", "qty 4"
    ALONE = 1  # "4"
    DOUBTFUL = 2  # "(4)", "Nami 4", "4."


class Amount(NamedTuple):
    """`start` and `end` take in any mark, such as the x of 4x."""

    digits: str
    start: int
    end: int
    rank: Rank
    has_mark_after: bool


def find_amounts(text: str, name: str = "") -> list[Amount]:
    """The amounts that could be a count. Those that belong to `name`, as in "Baby 5", are left out."""
    in_name = set(pairwise(words(name)))
    tags = [match.span() for match in BRACKETED.finditer(text) if HERE not in match[0]]
    amounts = []
    for match in _AMOUNT.finditer(text):
        before, after, digits = text[: match.start()], text[match.end() :], match["digits"]
        tag = next((text[start + 1 : end - 1] for start, end in tags if start < match.start() < end), None)
        if tag is not None and (tag.strip() != match[0] or len(digits) == _SERIAL_DIGITS):
            continue  # "(V.2)", "(016)"
        word_before = _last_word(before)
        if match["before"] or match["after"]:
            rank = Rank.MARKED
        elif (word_before, digits) in in_name:
            in_name.remove((word_before, digits))  # a second 5 after "Baby 5" is a count
            continue
        elif _STAT_BEFORE.search(before) or (before.strip() and _STAT_AFTER.match(after)):
            continue
        else:
            numbers_an_item = not before.strip() and _ITEM_NUMBER.match(after)
            is_aside = tag is not None or word_before or "." in digits or before.endswith(f"{HERE}-")
            rank = Rank.DOUBTFUL if is_aside or numbers_an_item else Rank.ALONE
        amounts.append(Amount(digits, *match.span(), rank, bool(match["after"])))
    return amounts


def _last_word(text: str) -> str:
    """The word in which the text ends, or "" if it ends otherwise."""
    said = words(text) if text.rstrip(" .")[-1:].isalpha() else []
    return said[-1] if said else ""
