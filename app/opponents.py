"""Reading several decks at once: files, folders and the bundled field, each with its share."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeAlias

from optcg.cards.bundled import field_names, find_bundled
from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.engine.ruleset import Ruleset
from optcg.games import DeckSource, playable_deck
from optcg.simulations.lab import Field

Opponents: TypeAlias = DeckSource | Iterable[DeckSource | tuple[DeckSource, float]] | Mapping[str | Path, float]

FIELD = "field"
_LIST_SUFFIXES = ("", ".txt", ".json", ".csv", ".tsv", ".deck", ".dek")
_WITH_SHARE = re.compile(r"(.+)=([-+]?[\d.]+)%?")


def read_decks(sources: DeckSource | Iterable[DeckSource], ruleset: Ruleset, allow_illegal: bool) -> list[Deck]:
    listed = [sources] if isinstance(sources, DeckSource) else sources
    return [playable_deck(member, ruleset, allow_illegal) for source in listed for member in _members(source)]


def read_field(opponents: Opponents, ruleset: Ruleset, allow_illegal: bool) -> Field:
    """A deck with no share has 1. A share that is given to a folder or the field is split evenly among its decks."""
    if isinstance(opponents, DeckSource):
        opponents = [opponents]
    decks: list[Deck] = []
    shares: list[float] = []
    for entry in opponents.items() if isinstance(opponents, Mapping) else opponents:
        source, share = entry if isinstance(entry, tuple) else _split_share(entry)
        if share is not None and not (isinstance(share, int | float) and 0 < share < math.inf):
            raise OptcgError(f"a share of the field must be a number above 0, not {share!r}")
        members = read_decks(source, ruleset, allow_illegal)
        decks += members
        shares += [1 if share is None else share / len(members)] * len(members)
    if not decks:
        raise OptcgError("name at least one opponent")
    return Field(tuple(decks), tuple(share / sum(shares) for share in shares))


def _split_share(source: DeckSource) -> tuple[DeckSource, float | None]:
    """`NAME=SHARE`. A link or a pasted list can end the same way, and is left whole."""
    match = _WITH_SHARE.fullmatch(source) if isinstance(source, str) and not _exists(source) else None
    if match is None or not (match[1] in (FIELD, "-") or _exists(match[1]) or find_bundled(match[1])):
        return source, None
    try:
        return match[1], float(match[2])
    except ValueError:
        raise OptcgError(f"a share of the field must be a number above 0, not {match[2]!r}") from None


def _members(source: DeckSource) -> list[DeckSource]:
    if isinstance(source, Deck):
        return [source]
    if source == FIELD and not _exists(FIELD):
        return [*field_names()]
    if not os.path.isdir(source) or (isinstance(source, str) and find_bundled(source)):  # noqa: PTH112
        return [source]
    try:
        files = [file for file in sorted(Path(source).iterdir()) if file.is_file() and not file.name.startswith(".")]
    except OSError as error:
        raise OptcgError(f"cannot read the folder {source}: {error.strerror}") from None
    if lists := [file for file in files if file.suffix.lower() in _LIST_SUFFIXES]:
        return [*lists]
    raise OptcgError(f"the folder {source} holds no deck lists ({', '.join(_LIST_SUFFIXES[1:])})")


def _exists(text: str) -> bool:
    return os.path.exists(text)  # noqa: PTH110 (unlike pathlib, it answers for any text)
