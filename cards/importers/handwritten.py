"""Hand-written card files: a block of `key: value` lines for each card."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from optcg.cards.card import PrintedCard
from optcg.cards.importers.entries import Entry
from optcg.cards.importers.fields import MAX_RAW_LENGTH
from optcg.effects.errors import OptcgError

_KEYS = {key: key for key in PrintedCard.__struct_fields__} | {
    "number": "id",
    "color": "colors",
    "colour": "colors",
    "colours": "colors",
    "attribute": "attributes",
    "type": "types",
    "effect": "text",
}
_KEY_AND_VALUE = re.compile(r"(\w{1,30})\s{0,30}[:：=](.*)")
_PROSE_KEYS = ("text", "trigger")
# Zero is a real cost and a real power, so a forgotten line must not pass for it.
_REQUIRED = {"leader": ("power",), "character": ("cost", "power"), "event": ("cost",), "stage": ("cost",)}


@dataclass
class _Block:
    line: int
    values: dict[str, str] = field(default_factory=dict)


def handwritten_entries(text: str) -> list[Entry]:
    cards: list[_Block] = []
    for block in _blocks(text):
        if "id" in block.values:
            cards.append(block)
        elif cards and not block.values.keys() & cards[-1].values.keys():
            cards[-1].values.update(block.values)  # only a blank line within a card
        else:
            raise OptcgError(f"line {block.line}: this card has no `id:` line")
    return [Entry(f"line {card.line}", card.values, damage=_lacking(card.values)) for card in cards]


def _blocks(text: str) -> Iterator[_Block]:
    """A block ends at a blank line, at a line of hyphens, or at a second `id:`."""
    block, key, after_gap = _Block(0), "", True
    for number, raw_line in enumerate(text.splitlines(), 1):
        line = raw_line.strip()
        if line.startswith("#"):
            continue
        if not line.strip("-"):
            after_gap = True
            continue
        match = _KEY_AND_VALUE.fullmatch(line)
        if not match and key in _PROSE_KEYS:
            block.values[key] = _continued(block.values[key], line)
            continue
        if not match:
            raise OptcgError(f"line {number}: expected `key: value`, as in `id: FAN01-001`, but found {line[:40]!r}")
        key = _known_key(match[1], number)
        if after_gap or (key == "id" and key in block.values):
            if block.values:
                yield block
            block, after_gap = _Block(number), False
        if key in block.values:
            raise OptcgError(f"line {number}: a second `{match[1]}:` for one card; put a blank line between cards")
        block.values[key] = match[2].strip()
    if block.values:
        yield block


def _continued(value: str, line: str) -> str:
    if len(value) > MAX_RAW_LENGTH:  # it will be refused as it is, and adding to it takes quadratic time
        return value
    return value + ("\n" if value.endswith((".", ":", ")")) else " ") + line


def _known_key(word: str, line: int) -> str:
    if word.lower() in _KEYS:
        return _KEYS[word.lower()]
    close = get_close_matches(word.lower(), _KEYS, n=1)
    advice = f"did you mean {close[0]!r}?" if close else f"the keys are {', '.join(PrintedCard.__struct_fields__)}"
    raise OptcgError(f"line {line}: unknown key {word!r}; {advice}")


def _lacking(values: dict[str, str]) -> str:
    required = _REQUIRED.get(values.get("category", "").lower(), ())
    return next((f"the {key} is missing; write `{key}: 0` if it is 0" for key in required if not values.get(key)), "")
