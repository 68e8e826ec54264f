"""Reading several decks at once: files, folders and fields, each with its share."""

import os
import re
import reprlib
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from optcg.cards.bundled import find_bundled, find_field
from optcg.cards.deck import Deck
from optcg.cards.list_folders import lists_in
from optcg.cards.metagame import FieldOrigin, Metagame, is_field_file, proportions, read_field_file
from optcg.decks import DeckSource, playable_deck
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset

if TYPE_CHECKING:
    from optcg.simulations.lab.matches import Field

# Where several decks are wanted, a bare list or mapping is several decks, and never one in decoded JSON.
OneDeck: TypeAlias = Deck | str | bytes | Path | Metagame
_Source: TypeAlias = DeckSource | Metagame
Decks: TypeAlias = OneDeck | Iterable[_Source]
Opponents: TypeAlias = OneDeck | Iterable[_Source | tuple[_Source, float | None]] | Mapping[str | Path, float | None]

FIELD = "field"
_WITH_SHARE = re.compile(r"(.+)=\s*([-+]?[\d.,]+(?:[eE][-+]?\d+)?)\s*(%)?")


class Group(NamedTuple):
    """What one argument stands for: a deck, a folder's lists or a field's. Only a field weighs its own."""

    members: list[DeckSource]
    weights: tuple[float, ...]
    origin: FieldOrigin | None = None


class _Opponent(NamedTuple):
    """A deck, a folder or a field, and the share that it was given."""

    source: _Source
    share: float | None = None
    is_percentage: bool = False


def group_of(source: _Source, *, quietly: bool = False) -> Group:
    """A shipped field's name never means a file or a folder, so no default depends on the current folder."""
    if isinstance(source, str):
        source = find_field(source) or source
    if isinstance(source, str | Path):
        path = Path(_expanded(str(source)))
        if source and os.path.isdir(path) and not (isinstance(source, str) and find_bundled(source)):  # noqa: PTH112
            lists = lists_in(path, quietly=quietly)
            return Group([*lists], (1,) * len(lists))
        if is_field_file(path):
            source = read_field_file(path)
    if not isinstance(source, Metagame):
        return Group([source], (1,))
    return Group([each.deck for each in source.decks], tuple(each.share for each in source.decks), source.origin)


def sources_in(opponents: Iterable[str]) -> list[str | Path]:
    """The files that the arguments may stand for: without their shares, and with each folder's lists in its place."""
    sources: list[object] = []
    for source in (_split_share(each).source for each in opponents):
        group = group_of(source, quietly=True)
        sources += [source] if group.origin else group.members
    return [source for source in sources if isinstance(source, str | Path)]


def read_lineup(sources: Decks, ruleset: Ruleset, allow_illegal: bool) -> "Field":
    """The decks in equal shares, for a matrix or an arena."""
    groups = [group_of(source) for source in ([sources] if isinstance(sources, OneDeck) else sources)]
    return _field(groups, [1 for group in groups for _ in group.members], ruleset, allow_illegal)


def read_field(opponents: Opponents, ruleset: Ruleset, allow_illegal: bool) -> "Field":
    """A share that is given to a folder is split evenly among its decks, and one for a field as the field says."""
    listed = [opponents] if isinstance(opponents, OneDeck) else opponents
    given = [_opponent(each) for each in (listed.items() if isinstance(listed, Mapping) else listed)]
    if not given:
        raise OptcgError("name at least one opponent")
    groups = [group_of(opponent.source) for opponent in given]
    decks_without = sum(len(group.members) for each, group in zip(given, groups, strict=True) if not each.share)
    default = _default_share(given, decks_without)
    shares = [
        (opponent.share or default * len(group.members)) * weight / sum(group.weights)
        for opponent, group in zip(given, groups, strict=True)
        for weight in group.weights
    ]
    return _field(groups, shares, ruleset, allow_illegal)


def _field(groups: list[Group], shares: list[float], ruleset: Ruleset, allow_illegal: bool) -> "Field":
    from optcg.simulations.lab.matches import Field  # `validate` comes to this module too, and plays no game

    decks = tuple(playable_deck(member, ruleset, allow_illegal) for group in groups for member in group.members)
    origins = tuple(dict.fromkeys(group.origin for group in groups if group.origin))
    return Field(decks, proportions(shares) if shares else (), origins)


def _default_share(opponents: list[_Opponent], decks_without: int) -> float:
    """For a deck that is given none: 1, or beside percentages an even part of what they leave."""
    if not decks_without or not any(opponent.is_percentage for opponent in opponents):
        return 1
    left = 100 - sum(opponent.share or 0 for opponent in opponents)
    if left <= 0:
        raise OptcgError("the percentages leave no share for the opponents that have none")
    return left / decks_without


def _opponent(given: _Source | tuple[_Source, float | None]) -> _Opponent:
    if not isinstance(given, tuple):
        return _split_share(given)
    if len(given) != 2:
        raise OptcgError(f"an opponent with a share is a pair (deck, share), not {given!r}")
    source, share = given
    return _Opponent(source, None if share is None else _checked_share(share))


def _split_share(source: _Source) -> _Opponent:
    """`NAME=SHARE`. A link or a pasted list can end the same way, and is left whole."""
    match = _WITH_SHARE.fullmatch(source) if isinstance(source, str) and not _exists(source) else None
    if match is None:
        return _Opponent(source)
    name, amount, percent_sign = match.groups()
    if not (name == "-" or _exists(name) or find_bundled(name) or find_field(name)):
        return _Opponent(source)
    with suppress(ValueError):
        amount = float(amount)
    return _Opponent(name, _checked_share(amount), bool(percent_sign))


def _checked_share(share: object) -> float:
    if not isinstance(share, Real) or isinstance(share, bool) or share <= 0 or not share <= sys.float_info.max:
        raise OptcgError(f"a share of the field must be a finite number above 0, not {reprlib.repr(share)}")
    return float(share)


def _exists(text: str) -> bool:
    return os.path.exists(_expanded(text))  # noqa: PTH110 (unlike pathlib, it answers for any text)


def _expanded(text: str) -> str:
    """As the deck reader takes it."""
    return os.path.expanduser(text) if text.startswith("~/") else text  # noqa: PTH111
