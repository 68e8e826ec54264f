"""A field: the decks that people play, each with its share, and when and where that was counted."""

import datetime
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Final, Literal

import msgspec
from msgspec.structs import replace

from optcg.cards.deck import Deck
from optcg.cards.edited_json import convert, decode_json
from optcg.cards.encoding import decode_text
from optcg.cards.files import read_bytes, write_output
from optcg.cards.pool import DATA_FOLDER
from optcg.cards.stored import stored_kind
from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError

_FORMAT: Final = "optcg-field"
_VERSION: Final = 1
_SIZE_LIMIT = 1_000_000
_WIDEST_RATIO = 1_000_000_000
_LARGEST_SHARE = 1e100  # so that no sum overflows

FIELD_FILE = stored_kind(_FORMAT, "field file")


class FieldOrigin(msgspec.Struct, frozen=True):
    """What a result says of a field that it was played against."""

    name: str
    date: datetime.date
    source: str

    def __str__(self) -> str:
        return f"{self.name}, as of {self.date} ({self.source})"


class FieldDeck(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`share` counts only in proportion to the others: it may be a number of lists, or a part of all games."""

    name: str
    share: Annotated[float, msgspec.Meta(gt=0)]
    leader: str
    cards: dict[str, int]

    @property
    def deck(self) -> Deck:
        return Deck(self.leader, dict(self.cards), self.name)


class Metagame(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A field as it is stored. Give it, or its file, wherever `field` is taken."""

    format: Literal["optcg-field"] = _FORMAT
    version: Literal[1] = _VERSION
    name: str
    date: datetime.date
    source: str
    decks: Annotated[tuple[FieldDeck, ...], msgspec.Meta(min_length=1)]

    @property
    def origin(self) -> FieldOrigin:
        return FieldOrigin(self.name, self.date, self.source)

    @property
    def shares(self) -> tuple[float, ...]:
        """The decks' shares, scaled to sum to 1."""
        return proportions([deck.share for deck in self.decks])

    @checks_arguments
    def save(self, path: str | Path) -> None:
        """It replaces only another field file."""
        write_output(Path(path), msgspec.json.format(msgspec.json.encode(self)) + b"\n", FIELD_FILE)

    def __repr__(self) -> str:
        return f"<Metagame of {len(self.decks)} decks: {self.origin}>"


def proportions(shares: Sequence[float]) -> tuple[float, ...]:
    """Shares above 0, scaled to sum to 1. One that is lost beside the others in rounding is refused."""
    smallest, largest = min(shares), max(shares)
    if not largest <= min(_LARGEST_SHARE, smallest * _WIDEST_RATIO):
        raise OptcgError(
            f"the shares run from {smallest:g} to {largest:g}; none may be over {_WIDEST_RATIO:,} times another, "
            f"or over {_LARGEST_SHARE:g}"
        )
    return tuple(share / sum(shares) for share in shares)


@cache
def shipped_field() -> Metagame:
    return msgspec.json.decode((DATA_FOLDER / "field.json").read_bytes(), type=Metagame)


def is_field_file(path: Path) -> bool:
    """Whether it claims to be one, even if it is damaged."""
    try:
        return path.is_file() and f'"{_FORMAT}"' in decode_text(read_bytes(path, _SIZE_LIMIT, "field file"))
    except (OptcgError, OSError, ValueError):  # whoever reads it as a deck will say why
        return False


def read_field_file(path: Path) -> Metagame:
    data = read_bytes(path, _SIZE_LIMIT, "field file")
    try:
        document = decode_json(decode_text(data))
        if not isinstance(document, dict) or document.get("format") != _FORMAT:
            raise OptcgError("it is not a field file; `optcg field make` writes one")
        if document.get("version") != _VERSION:
            raise OptcgError(f"it has format version {document.get('version')!r}, and this optcg reads {_VERSION}")
        field = convert(document, Metagame)
        proportions([deck.share for deck in field.decks])
    except OptcgError as error:
        raise OptcgError(f"cannot use the field file {path}: {error}") from None
    return replace(field, decks=tuple(map(_respelled, field.decks)))


def _respelled(deck: FieldDeck) -> FieldDeck:
    """Card numbers may be typed as in a deck list, where repeated lines add up."""
    from optcg.cards.decklist.numbers import as_number  # the deck reader imports the bundled decks, and so this

    cards: Counter[str] = Counter()
    for number, copies in deck.cards.items():
        cards[as_number(number) or number] += copies
    return replace(deck, leader=as_number(deck.leader) or deck.leader, cards=dict(sorted(cards.items())))


def most_typical(decks: Sequence[Deck]) -> Deck:
    """The list that has the most copies in common with the others, and of equals the first."""
    holders = Counter(copy for deck in decks for copy in _copies(deck))
    return max(decks, key=lambda deck: sum(holders[copy] for copy in _copies(deck)))


def _copies(deck: Deck) -> list[tuple[str, int]]:
    return [(number, nth) for number, count in deck.cards.items() for nth in range(count)]
