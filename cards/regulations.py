"""Formats as data: ban lists, rotation seasons and release dates, and what they come to on a given day."""

import datetime
from collections.abc import Iterator, Mapping
from functools import cache, reduce
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec.structs import replace

from optcg.cards.card import Card
from optcg.cards.pool import DATA_FOLDER, set_of, shipped_sets
from optcg.effects.errors import OptcgError

_FILE = DATA_FOLDER / "regulations.json"
_LONGEST_CHAIN = 100  # of formats that extend one another
_LATER_CHANGES = "Later bans, rotations and changes to the rules are not known; give them with --regulations."

NUMBER = r"[A-Z]+[0-9]*-[0-9]{3}"
SET_CODE = r"[A-Z][A-Z0-9]*"
BLOCK = r"[1-9][0-9]*|X"

_Number = Annotated[str, msgspec.Meta(pattern=f"^{NUMBER}$")]
_SetCode = Annotated[str, msgspec.Meta(pattern=f"^{SET_CODE}$")]
_SetOrNumber = Annotated[str, msgspec.Meta(pattern=f"^({SET_CODE}|{NUMBER})$")]
_Block = Annotated[str, msgspec.Meta(pattern=f"^({BLOCK})$")] | int


class _Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename={"start": "from", "end": "to"}):
    pass


class _Dated(_Record, frozen=True, kw_only=True):
    """In force from `start`, and no longer on the day `lifted`."""

    start: datetime.date | None = None
    lifted: datetime.date | None = None

    @property
    def only_lifts(self) -> bool:
        return self.lifted is not None and self.start is None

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

    @property
    def block_names(self) -> list[str]:
        return [str(block) for block in self.blocks]


class Format(_Record, frozen=True):
    """`complete_from` is the first day for which the ban list is known in full. With no seasons nothing rotates.

    An `official` format takes only cards that have been released, and judges them as they are shipped.
    """

    extends: str = ""
    official: bool | None = None
    complete_from: datetime.date | None = None
    banned: tuple[Ban, ...] = ()
    restricted: tuple[Ban, ...] = ()
    banned_pairs: tuple[PairBan, ...] = ()
    seasons: tuple[Season, ...] = ()

    @property
    def entries(self) -> tuple[Ban | PairBan, ...]:
        return (*self.banned, *self.restricted, *self.banned_pairs)

    def under(self, top: "Format") -> "Format":
        """This format with `top` laid over it: an entry for the same card or pair replaces the one here."""
        return Format(
            top.extends or self.extends,
            self.official if top.official is None else top.official,
            top.complete_from or self.complete_from,
            _replaced(self.banned, top.banned),
            _replaced(self.restricted, top.restricted),
            _replaced(self.banned_pairs, top.banned_pairs),
            top.seasons + self.seasons,
        )


def _replaced(old: tuple[_BanT, ...], new: tuple[_BanT, ...]) -> tuple[_BanT, ...]:
    """An entry that only lifts a ban ends the latest one of its card or pair, which keeps the day on which it began."""
    inherited, own = _by_subject(old), _by_subject(tuple(ban for ban in new if not ban.only_lifts))
    for lift in (ban for ban in new if ban.only_lifts):
        bans = own.setdefault(lift.subject, [])
        if begun := [ban for ban in bans if not ban.start or (lift.lifted and ban.start <= lift.lifted)]:
            bans[len(begun) - 1] = replace(lift, start=begun[-1].start)
        else:
            *earlier, latest = inherited.get(lift.subject, [lift])
            bans[:0] = [*earlier, replace(lift, start=latest.start)]
    return tuple(ban for bans in (inherited | own).values() for ban in bans)


def _by_subject(bans: tuple[_BanT, ...]) -> dict[frozenset[str], list[_BanT]]:
    """Each card's or pair's bans, the latest last."""
    grouped: dict[frozenset[str], list[_BanT]] = {}
    for ban in sorted(bans, key=lambda ban: ban.start or datetime.date.min):
        grouped.setdefault(ban.subject, []).append(ban)
    return grouped


def _in_force(bans: tuple[_BanT, ...], day: datetime.date) -> tuple[_BanT, ...]:
    return tuple(ban for ban in bans if ban.in_force(day))


class FormatRules(msgspec.Struct, frozen=True):
    """One format on one day. `season` is the last that has begun. `notes` say where the data falls short."""

    name: str
    date: datetime.date
    regulations: "Regulations"
    official: bool
    banned: dict[str, Ban]
    restricted: dict[str, Ban]
    banned_pairs: tuple[PairBan, ...]
    season: Season | None
    notes: tuple[str, ...]

    def has_rotated_out(self, block: str) -> bool:
        """Once the last known season has ended, only the blocks that were too old for it are known to be out."""
        if self.season is None or block in self.season.block_names:
            return False
        numbered = [int(name) for name in self.season.block_names if name.isdecimal()]
        is_newer = block.isdecimal() and all(int(block) > number for number in numbered)
        return not (is_newer and self.date > self.season.end)


class Regulations(_Record, frozen=True):
    """`card_blocks` overrides a card's printed block. `set_blocks` serves imported cards that state none.

    `releases` has the day on which a set came out, or a card where that differs from its set's.
    """

    version: Literal[1]
    as_of: datetime.date | None = None
    source: str = ""
    formats: dict[str, Format] = {}
    card_blocks: dict[_Number, _Block] = {}
    set_blocks: dict[_SetCode, _Block] = {}
    releases: dict[_SetOrNumber, datetime.date] = {}

    def block_of(self, card: Card) -> str:
        """The block that counts for rotation, or "" if it is not known."""
        return str(self.card_blocks.get(card.id) or card.block or self.set_blocks.get(set_of(card.id), ""))

    def release_of(self, number: str) -> datetime.date | None:
        """None for a promo, which counts as out."""
        return self.releases.get(number) or self.releases.get(set_of(number))

    def admits(self, number: str) -> bool:
        """Whether a card that is not shipped counts as a real one. A shipped set's date admits no further card."""
        return number in self.releases or (set_of(number) in self.releases and set_of(number) not in shipped_sets())

    def rules(self, name: str, date: datetime.date | str | None = None) -> FormatRules:
        """What the format demands on `date`, which is today by default."""
        day = as_day(date)
        name = self._spelling(name)
        whole = self._flattened(name)
        begun = [season for season in whole.seasons if season.start <= day]
        season = max(begun, key=lambda season: min(season.end, day), default=None)
        return FormatRules(
            name=name,
            date=day,
            regulations=self,
            official=bool(whole.official),
            banned={ban.card: ban for ban in _in_force(whole.banned, day)},
            restricted={ban.card: ban for ban in _in_force(whole.restricted, day)},
            banned_pairs=_in_force(whole.banned_pairs, day),
            season=season,
            notes=tuple(self._shortfalls(name, whole, season, day)),
        )

    def under(self, top: "Regulations") -> "Regulations":
        """These regulations with `top` laid over them."""
        formats = dict(self.formats)
        for written, changes in top.formats.items():
            name = self._spelling(written)
            formats[name] = formats.get(name, Format()).under(changes)
        redated = top.releases.keys()  # a date for a set is for all of its cards
        return replace(
            self,
            as_of=top.as_of or self.as_of,
            source="; ".join(filter(None, (self.source, top.source))),
            formats=formats,
            card_blocks=self.card_blocks | top.card_blocks,
            set_blocks=self.set_blocks | top.set_blocks,
            releases={key: day for key, day in self.releases.items() if set_of(key) not in redated} | top.releases,
        )

    def _spelling(self, name: str) -> str:
        """The name of the format that is meant, since letter case does not matter."""
        if name in self.formats:
            return name
        return next((known for known in self.formats if known.casefold() == name.strip().casefold()), name)

    def _flattened(self, name: str) -> Format:
        chain = [name]
        while (last := chain[-1]) in self.formats and self.formats[last].extends:
            if (base := self._spelling(self.formats[last].extends)) in chain:
                raise OptcgError(f"the format {base!r} extends itself")
            if len(chain) > _LONGEST_CHAIN:
                raise OptcgError(f"the format {name!r} extends a chain of more than {_LONGEST_CHAIN} formats")
            chain.append(base)
        if last not in self.formats:
            raise OptcgError(f"there is no format {last!r}; the formats are {', '.join(sorted(self.formats))}")
        return reduce(Format.under, (self.formats[each] for each in reversed(chain)))

    def _shortfalls(self, name: str, whole: Format, season: Season | None, day: datetime.date) -> Iterator[str]:
        uncovered = f"The regulations do not cover {day}"
        if whole.complete_from and day < whole.complete_from:
            yield f"{uncovered}: the ban list is complete only from {whole.complete_from}."
        if whole.seasons and season is None:
            first = min(each.start for each in whole.seasons)
            yield f"The first season of {name} begins on {first}, so no card is rotated out on {day}."
        if season and season.end < day:
            yield f"{uncovered}: the last season of {name} before it ends on {season.end}. {_LATER_CHANGES}"
        elif (last_day := self._last_day()) < day:
            yield f"{uncovered}: they end on {last_day}. {_LATER_CHANGES}"

    def _last_day(self) -> datetime.date:
        ends = [season.end for each in self.formats.values() for season in each.seasons]
        return max([*ends, self.as_of or datetime.date.min])


def as_day(date: datetime.date | str | None) -> datetime.date:
    """Today, if none is given."""
    if isinstance(date, datetime.datetime):
        return date.date()
    if date is None or isinstance(date, datetime.date):
        return date or datetime.date.today()
    try:
        return datetime.date.fromisoformat(date.strip())
    except ValueError:
        raise OptcgError(f"{date!r} is not a date; write it as YYYY-MM-DD") from None


@cache
def _shipped() -> Regulations:
    return msgspec.json.decode(_FILE.read_bytes(), type=Regulations)


def load_regulations(path: Path | None = None) -> Regulations:
    """The shipped regulations, with the user's file laid over them."""
    if path is None:
        return _shipped()
    from optcg.cards.regulations_file import read_regulations_file

    return _shipped().under(read_regulations_file(path))


def idle_entries(regulations: Regulations, cards: Mapping[str, Card]) -> Iterator[str]:
    """A note for each of the user's entries that bears on nothing known. It may be early, or it may be a slip."""
    if regulations is _shipped():
        return
    for name in sorted(_named_in(regulations) - _named_in(_shipped())):
        is_set = name == set_of(name)
        if not (any(set_of(number) == name for number in cards) if is_set else name in cards):
            kind = "set" if is_set else "card"
            yield f"The regulations name {name}, which is not a known {kind}. If it is a slip, a rule went unchecked."
    for code, block in sorted(regulations.set_blocks.items()):
        if code in shipped_sets() and str(block) != _shipped().set_blocks.get(code):
            yield f"`set_blocks` does not move the shipped cards of {code}, which state their block; use `card_blocks`."
    yield from _misspelt_formats(regulations)


def _misspelt_formats(regulations: Regulations) -> Iterator[str]:
    from difflib import get_close_matches

    shipped = _shipped().formats
    for name, own in regulations.formats.items():
        if name not in shipped and not own.extends and (meant := get_close_matches(name.lower(), shipped, 1, 0.8)):
            yield f"The regulations add the format {name!r}. If {meant[0]} is meant, a rule went unchecked."


def _named_in(regulations: Regulations) -> set[str]:
    banned = (number for each in regulations.formats.values() for ban in each.entries for number in ban.subject)
    return {*banned, *regulations.card_blocks, *regulations.set_blocks, *regulations.releases}
