"""Formats as data: ban lists and rotation seasons, and what they come to on a given day."""

import datetime
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec

from optcg.cards.card import Card
from optcg.cards.encoding import decode_text
from optcg.cards.files import read_bytes
from optcg.cards.pool import set_of
from optcg.effects.errors import OptcgError

_FILE = Path(__file__).parent / "data" / "regulations.json"
_SIZE_LIMIT = 1_000_000

# A misspelt number would ban nothing, and no one would notice.
_Number = Annotated[str, msgspec.Meta(pattern=r"^[A-Z]+[0-9]*-[0-9]{3}\Z")]


class _Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename={"start": "from", "end": "to"}):
    pass


class _Dated(_Record, frozen=True, kw_only=True):
    """In force from `start`, and no longer on the day `lifted`."""

    start: datetime.date | None = None
    lifted: datetime.date | None = None

    def in_force(self, day: datetime.date) -> bool:
        return (self.start is None or self.start <= day) and (self.lifted is None or day < self.lifted)


class Ban(_Dated, frozen=True):
    card: _Number


class PairBan(_Dated, frozen=True):
    cards: tuple[_Number, _Number]


class Season(_Record, frozen=True):
    start: datetime.date
    end: datetime.date
    blocks: tuple[str | int, ...]


class Format(_Record, frozen=True):
    """`complete_from` is the first day for which the ban list is known in full. With no seasons nothing rotates."""

    extends: str = ""
    complete_from: datetime.date | None = None
    banned: tuple[Ban, ...] = ()
    restricted: tuple[Ban, ...] = ()
    banned_pairs: tuple[PairBan, ...] = ()
    seasons: tuple[Season, ...] = ()

    def under(self, top: "Format") -> "Format":
        """This format with `top` laid over it: an entry for the same card or pair replaces the one here."""
        pairs = {frozenset(ban.cards) for ban in top.banned_pairs}
        return Format(
            top.extends or self.extends,
            top.complete_from or self.complete_from,
            _replaced(self.banned, top.banned),
            _replaced(self.restricted, top.restricted),
            (*(ban for ban in self.banned_pairs if frozenset(ban.cards) not in pairs), *top.banned_pairs),
            top.seasons + self.seasons,
        )


def _replaced(old: tuple[Ban, ...], new: tuple[Ban, ...]) -> tuple[Ban, ...]:
    """An entry that only lifts a ban keeps the day on which that ban began."""
    starts = {ban.card: ban.start for ban in old}
    named = {ban.card for ban in new}
    dated = (Ban(ban.card, start=ban.start or starts.get(ban.card), lifted=ban.lifted) for ban in new)
    return (*(ban for ban in old if ban.card not in named), *dated)


class FormatRules(msgspec.Struct, frozen=True):
    """One format on one day. `notes` say where the data falls short of that day."""

    name: str
    date: datetime.date
    regulations: "Regulations"
    banned: dict[str, Ban]
    restricted: dict[str, Ban]
    banned_pairs: tuple[PairBan, ...]
    blocks: tuple[str, ...] | None
    notes: tuple[str, ...]


class Regulations(_Record, frozen=True):
    """`card_blocks` overrides a card's printed block. `set_blocks` serves imported cards that state none."""

    version: Literal[1]
    as_of: datetime.date | None = None
    source: str = ""
    formats: dict[str, Format] = {}
    card_blocks: dict[_Number, str | int] = {}
    set_blocks: dict[str, str | int] = {}

    def block_of(self, card: Card) -> str:
        """The block that counts for rotation, or "" if it is not known."""
        return str(self.card_blocks.get(card.id) or card.block or self.set_blocks.get(set_of(card.id), ""))

    def rules(self, name: str, date: datetime.date | str | None = None) -> FormatRules:
        """What the format demands on `date`, which is today by default."""
        day = _day(date)
        name = name if name in self.formats else name.lower()
        whole = self._flattened(name, ())
        season = next((season for season in whole.seasons if season.start <= day <= season.end), None)
        notes = []
        if whole.complete_from and day < whole.complete_from:
            notes.append(
                f"The regulations do not cover {day}: the ban list is complete only from {whole.complete_from}."
            )
        if whole.seasons and season is None:
            first = min(season.start for season in whole.seasons)
            if day > first:
                spans = ", ".join(sorted({f"{season.start} to {season.end}" for season in whole.seasons}))
                raise OptcgError(
                    f"the regulations do not cover {day}: {name} has the seasons {spans}; "
                    "pass --date, or your own file with --regulations"
                )
            notes.append(f"The first season of {name} begins on {first}, so no card is rotated out on {day}.")
        return FormatRules(
            name,
            day,
            self,
            {ban.card: ban for ban in _in_force(whole.banned, day)},
            {ban.card: ban for ban in _in_force(whole.restricted, day)},
            _in_force(whole.banned_pairs, day),
            tuple(map(str, season.blocks)) if season else None,
            tuple(notes),
        )

    def _flattened(self, name: str, extenders: tuple[str, ...]) -> Format:
        if name not in self.formats:
            raise OptcgError(f"there is no format {name!r}; the formats are {', '.join(sorted(self.formats))}")
        if name in extenders:
            raise OptcgError(f"the format {name!r} extends itself")
        own = self.formats[name]
        return self._flattened(own.extends, (*extenders, name)).under(own) if own.extends else own


_DatedT = TypeVar("_DatedT", bound=_Dated)


def _in_force(entries: Iterable[_DatedT], day: datetime.date) -> tuple[_DatedT, ...]:
    return tuple(entry for entry in entries if entry.in_force(day))


def _day(date: datetime.date | str | None) -> datetime.date:
    if isinstance(date, datetime.datetime):
        return date.date()
    if not isinstance(date, str):
        return date or datetime.date.today()
    try:
        return datetime.date.fromisoformat(date)
    except ValueError:
        raise OptcgError(f"{date!r} is not a date; write it as YYYY-MM-DD") from None


@cache
def _shipped() -> Regulations:
    return msgspec.json.decode(_FILE.read_bytes(), type=Regulations)


def load_regulations(path: Path | None = None) -> Regulations:
    """The shipped regulations, with the user's file laid over them."""
    base = _shipped()
    if path is None:
        return base
    text = decode_text(read_bytes(path, _SIZE_LIMIT, "regulations file"))
    try:
        own = msgspec.json.decode(text, type=Regulations)
    except (msgspec.DecodeError, RecursionError) as error:
        raise OptcgError(f"cannot use the regulations file {path}: {error}") from None
    changed = {name: base.formats.get(name, Format()).under(top) for name, top in own.formats.items()}
    return Regulations(
        base.version,
        own.as_of or base.as_of,
        f"{base.source}, with {own.source or path.name}",
        base.formats | changed,
        base.card_blocks | own.card_blocks,
        base.set_blocks | own.set_blocks,
    )
