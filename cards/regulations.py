"""Formats as data: ban lists and rotation seasons, and what they come to on a given day."""

import datetime
import json
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec.structs import replace

from optcg.cards.card import Card
from optcg.cards.encoding import decode_text
from optcg.cards.files import read_bytes
from optcg.cards.pool import DATA_FOLDER, set_of
from optcg.effects.errors import OptcgError

_FILE = DATA_FOLDER / "regulations.json"
_SIZE_LIMIT = 1_000_000

# A misspelt number would ban nothing, and no one would notice. The patterns go into a JSON Schema, which has no \Z.
_Number = Annotated[str, msgspec.Meta(pattern=r"^[A-Z]+[0-9]*-[0-9]{3}$(?!\n)")]
_SetCode = Annotated[str, msgspec.Meta(pattern=r"^[A-Z][A-Z0-9]*$(?!\n)")]
_Block = Annotated[str, msgspec.Meta(pattern=r"^([1-9][0-9]*|X)$(?!\n)")] | int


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

    @property
    def subject(self) -> frozenset[str]:
        return frozenset([self.card])


class PairBan(_Dated, frozen=True):
    cards: tuple[_Number, _Number]

    @property
    def subject(self) -> frozenset[str]:
        return frozenset(self.cards)


_BanT = TypeVar("_BanT", bound=Ban | PairBan)


class Season(_Record, frozen=True):
    start: datetime.date
    end: datetime.date
    blocks: tuple[_Block, ...]

    def __post_init__(self) -> None:
        if self.end < self.start:
            raise ValueError("A season ends before it begins")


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
        return Format(
            top.extends or self.extends,
            top.complete_from or self.complete_from,
            _replaced(self.banned, top.banned),
            _replaced(self.restricted, top.restricted),
            _replaced(self.banned_pairs, top.banned_pairs),
            top.seasons + self.seasons,
        )


def _replaced(old: tuple[_BanT, ...], new: tuple[_BanT, ...]) -> tuple[_BanT, ...]:
    """An entry that only lifts a ban keeps the day on which that ban began."""
    starts = {ban.subject: ban.start for ban in old}
    named = {ban.subject for ban in new}
    dated = (replace(ban, start=starts.get(ban.subject)) if ban.lifted and not ban.start else ban for ban in new)
    return (*(ban for ban in old if ban.subject not in named), *dated)


def _in_force(bans: tuple[_BanT, ...], day: datetime.date) -> tuple[_BanT, ...]:
    return tuple(ban for ban in bans if ban.in_force(day))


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
    card_blocks: dict[_Number, _Block] = {}
    set_blocks: dict[_SetCode, _Block] = {}

    def block_of(self, card: Card) -> str:
        """The block that counts for rotation, or "" if it is not known."""
        return str(self.card_blocks.get(card.id) or card.block or self.set_blocks.get(set_of(card.id), ""))

    def rules(self, name: str, date: datetime.date | str | None = None) -> FormatRules:
        """What the format demands on `date`, which is today by default."""
        day = _day(date)
        name = self._spelling(name)
        whole = self._flattened(name, ())
        season = next((season for season in whole.seasons if season.start <= day <= season.end), None)
        if season is None and any(earlier.start < day for earlier in whole.seasons):
            spans = ", ".join(sorted({f"{each.start} to {each.end}" for each in whole.seasons}))
            raise OptcgError(
                f"the regulations do not cover {day}: {name} has the seasons {spans}; "
                "pass --date, or your own file with --regulations"
            )
        return FormatRules(
            name=name,
            date=day,
            regulations=self,
            banned={ban.card: ban for ban in _in_force(whole.banned, day)},
            restricted={ban.card: ban for ban in _in_force(whole.restricted, day)},
            banned_pairs=_in_force(whole.banned_pairs, day),
            blocks=tuple(map(str, season.blocks)) if season else None,
            notes=tuple(_shortfalls(name, whole, day)),
        )

    def under(self, top: "Regulations") -> "Regulations":
        """These regulations with `top` laid over them."""
        formats = dict(self.formats)
        for written, changes in top.formats.items():
            name = self._spelling(written)
            formats[name] = formats.get(name, Format()).under(changes)
        return replace(
            self,
            as_of=top.as_of or self.as_of,
            formats=formats,
            card_blocks=self.card_blocks | top.card_blocks,
            set_blocks=self.set_blocks | top.set_blocks,
        )

    def _spelling(self, name: str) -> str:
        """The name of the format that is meant, since letter case does not matter."""
        if name in self.formats:
            return name
        return next((known for known in self.formats if known.casefold() == name.casefold()), name)

    def _flattened(self, name: str, extenders: tuple[str, ...]) -> Format:
        if name not in self.formats:
            raise OptcgError(f"there is no format {name!r}; the formats are {', '.join(sorted(self.formats))}")
        if name in extenders:
            raise OptcgError(f"the format {name!r} extends itself")
        own = self.formats[name]
        return self._flattened(self._spelling(own.extends), (*extenders, name)).under(own) if own.extends else own


def _shortfalls(name: str, whole: Format, day: datetime.date) -> Iterator[str]:
    if whole.complete_from and day < whole.complete_from:
        yield f"The regulations do not cover {day}: the ban list is complete only from {whole.complete_from}."
    if whole.seasons and day < (first := min(season.start for season in whole.seasons)):
        yield f"The first season of {name} begins on {first}, so no card is rotated out on {day}."


def _day(date: datetime.date | str | None) -> datetime.date:
    if isinstance(date, datetime.datetime):
        return date.date()
    if date is None or isinstance(date, datetime.date):
        return date or datetime.date.today()
    try:
        return datetime.date.fromisoformat(date)
    except (ValueError, TypeError):
        raise OptcgError(f"{date!r} is not a date; write it as YYYY-MM-DD") from None


@cache
def _shipped() -> Regulations:
    return msgspec.json.decode(_FILE.read_bytes(), type=Regulations)


def load_regulations(path: Path | None = None) -> Regulations:
    """The shipped regulations, with the user's file laid over them."""
    if path is None:
        return _shipped()
    data = read_bytes(path, _SIZE_LIMIT, "regulations file")
    try:
        own = msgspec.convert(json.loads(decode_text(data), object_pairs_hook=_without_repeats), Regulations)
    except (OptcgError, ValueError, RecursionError, msgspec.ValidationError) as error:
        cause = str(error).replace("Invalid RFC3339 encoded date", "Expected a date as YYYY-MM-DD")
        if isinstance(error, json.JSONDecodeError):
            cause = f"it is not valid JSON: {cause}"
        raise OptcgError(f"cannot use the regulations file {path}: {cause}") from None
    return _shipped().under(own)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A JSON decoder keeps the last of two keys, which would drop the bans under the first."""
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise OptcgError(f"the key {key!r} stands twice in one object; join the two")
    return dict(pairs)
