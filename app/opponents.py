"""Reading several decks at once: files, folders and the bundled field, each with its share."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

from optcg.cards.bundled import field_names, find_bundled
from optcg.cards.deck import Deck
from optcg.decks import DeckSource, playable_deck
from optcg.effects.errors import OptcgError
from optcg.engine.ruleset import Ruleset
from optcg.simulations.lab.matches import Field

# Where several decks are wanted, a bare list or mapping is several decks, and never one in decoded JSON.
OneDeck: TypeAlias = Deck | str | bytes | Path
Decks: TypeAlias = OneDeck | Iterable[DeckSource]
Opponents: TypeAlias = OneDeck | Iterable[DeckSource | tuple[DeckSource, float]] | Mapping[str | Path, float]

FIELD = "field"
_LIST_SUFFIXES = ("", ".txt", ".json", ".csv", ".tsv", ".deck", ".dek")
_WITH_SHARE = re.compile(r"(.+)=([-+]?[\d.]+)(%)?")


def read_decks(sources: Decks, ruleset: Ruleset, allow_illegal: bool) -> list[Deck]:
    listed = [sources] if isinstance(sources, OneDeck) else sources
    return [playable_deck(member, ruleset, allow_illegal) for source in listed for member in _members(source)]


class _Entry(NamedTuple):
    source: DeckSource
    share: float | None
    is_percentage: bool = False


def read_field(opponents: Opponents, ruleset: Ruleset, allow_illegal: bool) -> Field:
    """A share that is given to a folder or the field is split evenly among its decks."""
    listed = [opponents] if isinstance(opponents, OneDeck) else opponents
    given = listed.items() if isinstance(listed, Mapping) else listed
    entries = [_Entry(*each) if isinstance(each, tuple) else _split_share(each) for each in given]
    if not entries:
        raise OptcgError("name at least one opponent")
    for entry in entries:
        if entry.share is not None and not (isinstance(entry.share, int | float) and 0 < entry.share < math.inf):
            raise OptcgError(f"a share of the field must be a number above 0, not {entry.share!r}")
    groups = [read_decks([entry.source], ruleset, allow_illegal) for entry in entries]
    default = _default_share(
        entries, sum(len(group) for entry, group in zip(entries, groups, strict=True) if entry.share is None)
    )
    shares = [
        default if entry.share is None else entry.share / len(group)
        for entry, group in zip(entries, groups, strict=True)
        for _ in group
    ]
    return Field(tuple(deck for group in groups for deck in group), tuple(share / sum(shares) for share in shares))


def _default_share(entries: list[_Entry], decks_without: int) -> float:
    """For a deck that is given none: 1, or beside percentages an even part of what they leave."""
    if not decks_without or not any(entry.is_percentage for entry in entries):
        return 1
    left = 100 - sum(entry.share or 0 for entry in entries)
    if left <= 0:
        raise OptcgError("the percentages leave no share for the opponents that have none")
    return left / decks_without


def _split_share(source: DeckSource) -> _Entry:
    """`NAME=SHARE`. A link or a pasted list can end the same way, and is left whole."""
    match = _WITH_SHARE.fullmatch(source) if isinstance(source, str) and not _exists(source) else None
    if match is None or not (match[1] in (FIELD, "-") or _exists(match[1]) or find_bundled(match[1])):
        return _Entry(source, None)
    try:
        return _Entry(match[1], float(match[2]), bool(match[3]))
    except ValueError:
        raise OptcgError(f"a share of the field must be a number above 0, not {match[2]!r}") from None


def _members(source: DeckSource) -> list[DeckSource]:
    if not isinstance(source, str | Path):
        return [source]
    if source == FIELD and not _exists(FIELD):
        return [*field_names()]
    if not os.path.isdir(source) or (isinstance(source, str) and find_bundled(source)):  # noqa: PTH112
        return [source]
    try:
        files = [file for file in sorted(Path(source).iterdir()) if file.is_file()]
    except OSError as error:
        raise OptcgError(f"cannot read the folder {source}: {error.strerror}") from None
    if lists := list(filter(_is_list, files)):
        return [*lists]
    raise OptcgError(f"the folder {source} holds no deck lists ({', '.join(_LIST_SUFFIXES[1:])})")


def _is_list(file: Path) -> bool:
    return file.suffix.lower() in _LIST_SUFFIXES and not file.name.startswith(".") and file.stem.lower() != "readme"


def _exists(text: str) -> bool:
    return os.path.exists(text)  # noqa: PTH110 (unlike pathlib, it answers for any text)
