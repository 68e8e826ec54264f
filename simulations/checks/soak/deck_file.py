"""The file of `soak --decks`: JSON Lines with the keys `leader` and `cards`."""

from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from optcg.cards.deck import Deck
from optcg.cards.encoding import decode_text
from optcg.cards.files import read_bytes
from optcg.cards.pool import Pool
from optcg.cards.validation import construction_violations, require_known, require_playable
from optcg.effects.errors import OptcgError

_LARGEST_FILE = 100_000_000


class _Line(msgspec.Struct):
    leader: str
    cards: dict[str, Annotated[int, msgspec.Meta(ge=1)]]


class DeckFile(NamedTuple):
    legal: list[Deck]
    left_out: int


def read_deck_file(path: Path, pool: Pool) -> DeckFile:
    data = read_bytes(path, _LARGEST_FILE, "file of lists")
    try:
        lines = enumerate(decode_text(data).encode().splitlines(), start=1)  # a str would split at U+2028 too
        decks = [_deck(line, number) for number, line in lines if line.strip()]
        legal = [deck for deck in decks if _is_legal(deck, pool)]
    except OptcgError as error:
        raise OptcgError(f"{path}: {error}") from None
    if not legal:
        raise OptcgError(f"{path}: it holds no legal deck list")
    return DeckFile(legal, len(decks) - len(legal))


def _deck(line: bytes, number: int) -> Deck:
    try:
        read = msgspec.json.decode(line, type=_Line, strict=False)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise OptcgError(f"line {number} is no JSON object with `leader` and `cards`: {error}") from None
    return Deck(read.leader, read.cards, f"on line {number}")


def _is_legal(deck: Deck, pool: Pool) -> bool:
    """An unknown card is an error, and so is one that the engine cannot play in a list that would be played."""
    require_known(deck, pool)
    if any(construction_violations(deck, pool)):
        return False
    require_playable(deck, pool, waive_legality=True)
    return True
