"""Hand-written card files: a block of `key: value` lines for each card."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from optcg.cards.card import PrintedCard
from optcg.cards.importers.entries import FIELD_NAMES, Entry
from optcg.cards.importers.fields import MAX_LABEL_LENGTH, MAX_RAW_LENGTH, missing_stat
from optcg.effects.errors import OptcgError

_KEY_AND_VALUE = re.compile(r"(\w{1,30})\s{0,30}[:：=](.*)")
_SECOND_KEY = re.compile(rf"\b(?:{'|'.join(FIELD_NAMES)}) ?[:：=]", re.IGNORECASE)
_COMMENT = re.compile(r"(?<!\S)(?:#(?!\d)|//)")  # "Fan #1" is a name
_CODE_FENCE = re.compile(r"```\w*")
_QUOTED = re.compile(r'"([^"]*)"|“([^“”]*)”|\'([^\']*)\'')
_PROSE_KEYS = ("text", "trigger")


@dataclass
class _Block:
    line: int
    values: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def handwritten_entries(text: str) -> list[Entry]:
    cards: list[_Block] = []
    for block in _blocks(text):
        if "id" in block.values:
            cards.append(block)
        elif cards and not block.values.keys() & cards[-1].values.keys():
            cards[-1].values.update(block.values)  # only a blank line within a card
            cards[-1].notes += block.notes
        else:
            raise OptcgError(f"line {block.line}: this card has no `id:` line")
    return [_entry(card) for card in cards]


def _entry(card: _Block) -> Entry:
    values = {key: value[1:-1] if _QUOTED.fullmatch(value) else value for key, value in card.values.items()}
    stat = missing_stat(values)
    damage = stat and f"the {stat} is missing; write `{stat}: 0` if it is 0"
    return Entry(f"line {card.line}", values, notes=tuple(card.notes), damage=damage)


def _blocks(text: str) -> Iterator[_Block]:
    """A block ends at a blank line, at a line of hyphens, or at a second `id:`."""
    block, key, after_gap = _Block(0), "", True
    for number, raw_line in enumerate(text.splitlines(), 1):
        if raw_line.lstrip().startswith(("#", "//")) or _CODE_FENCE.fullmatch(raw_line.strip()):
            continue
        line, comment = _split_comment(raw_line)
        if not line.strip("-") and not comment:
            after_gap = True
            continue
        if key in _PROSE_KEYS and not _KEY_AND_VALUE.fullmatch(line):
            block.values[key] = _continued(block.values[key], line)
        else:
            word, value = _key_and_value(line, number)
            key = _known_key(word, number)
            if after_gap or (key == "id" and key in block.values):
                if block.values:
                    yield block
                block, after_gap = _Block(number), False
            if key in block.values:
                raise OptcgError(f"line {number}: a second `{word}:` for one card; put a blank line between cards")
            if key not in _PROSE_KEYS and (second := _SECOND_KEY.search(value)):
                raise OptcgError(f"line {number}: give `{second[0]}` a line of its own")
            block.values[key] = value
        if comment:
            block.notes.append(f"line {number}: {comment[:MAX_LABEL_LENGTH]!r} was taken for a comment")
    if block.values:
        yield block


def _split_comment(line: str) -> tuple[str, str]:
    start = mark.start() if (mark := _COMMENT.search(line)) else len(line)
    return line[:start].strip(), line[start:].strip()


def _key_and_value(line: str, number: int) -> tuple[str, str]:
    if match := _KEY_AND_VALUE.fullmatch(line):
        return match[1], match[2].strip()
    raise OptcgError(
        f"line {number}: expected `key: value`, as in `id: FAN01-001`, but found {line[:40]!r}; a comment starts with #"
    )


def _continued(value: str, line: str) -> str:
    if len(value) > MAX_RAW_LENGTH:  # it will be refused as it is, and adding to it takes quadratic time
        return value
    return (value + ("\n" if value.endswith((".", ":", ")")) else " ") + line).lstrip()


def _known_key(word: str, line: int) -> str:
    if word.lower() in FIELD_NAMES:
        return FIELD_NAMES[word.lower()]
    close = get_close_matches(word.lower(), FIELD_NAMES, n=1)
    advice = f"did you mean {close[0]!r}?" if close else f"the keys are {', '.join(PrintedCard.__struct_fields__)}"
    raise OptcgError(f"line {line}: unknown key {word!r}; {advice}")
