"""Reading several decks at once: files, folders and the bundled field, each with its share."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from optcg.cards.bundled import field_names, find_bundled
from optcg.cards.deck import Deck
from optcg.decks import DeckSource, playable_deck
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.lab.matches import Field

# Where several decks are wanted, a bare list or mapping is several decks, and never one in decoded JSON.
OneDeck: TypeAlias = Deck | str | bytes | Path
Decks: TypeAlias = OneDeck | Iterable[DeckSource]
Opponents: TypeAlias = OneDeck | Iterable[DeckSource | tuple[DeckSource, float]] | Mapping[str | Path, float]

FIELD = "field"
_LIST_SUFFIXES = (".txt", ".json", ".csv", ".tsv", ".deck", ".dek")
_WITH_SHARE = re.compile(r"(.+)=([-+]?[\d.,]+)(%)?")


class _Opponent(NamedTuple):
    """A deck, a folder or the field, and the share that it was given."""

    source: DeckSource
    share: float | None = None
    is_percentage: bool = False


def read_decks(sources: Decks, ruleset: Ruleset, allow_illegal: bool) -> list[Deck]:
    listed = [sources] if isinstance(sources, OneDeck) else sources
    return [playable_deck(member, ruleset, allow_illegal) for source in listed for member in _members(source)]


def read_lineup(sources: Decks, ruleset: Ruleset, allow_illegal: bool) -> Field:
    """The decks in equal shares, for a matrix or an arena."""
    decks = read_decks(sources, ruleset, allow_illegal)
    return Field(tuple(decks), tuple(1 / len(decks) for _ in decks))


def sources_in(opponents: Iterable[str]) -> list[str | Path]:
    """What the arguments stand for: without their shares, and with each folder's lists in its place."""
    members = (member for each in opponents for member in _members(_split_share(each).source))
    return [member for member in members if isinstance(member, str | Path)]


def read_field(opponents: Opponents, ruleset: Ruleset, allow_illegal: bool) -> Field:
    """A share that is given to a folder or the field is split evenly among its decks."""
    listed = [opponents] if isinstance(opponents, OneDeck) else opponents
    given = [_opponent(each) for each in (listed.items() if isinstance(listed, Mapping) else listed)]
    if not given:
        raise OptcgError("name at least one opponent")
    decks: list[Deck] = []
    stated: list[float | None] = []
    for opponent in given:
        group = read_decks([opponent.source], ruleset, allow_illegal)
        decks += group
        stated += [None if opponent.share is None else opponent.share / len(group)] * len(group)
    default = _default_share(given, stated.count(None))
    shares = [default if share is None else share for share in stated]
    return Field(tuple(decks), tuple(share / sum(shares) for share in shares))


def _default_share(opponents: list[_Opponent], decks_without: int) -> float:
    """For a deck that is given none: 1, or beside percentages an even part of what they leave."""
    if not decks_without or not any(opponent.is_percentage for opponent in opponents):
        return 1
    left = 100 - sum(opponent.share or 0 for opponent in opponents)
    if left <= 0:
        raise OptcgError("the percentages leave no share for the opponents that have none")
    return left / decks_without


def _opponent(given: DeckSource | tuple[DeckSource, float]) -> _Opponent:
    if not isinstance(given, tuple):
        return _split_share(given)
    if len(given) != 2:
        raise OptcgError(f"an opponent with a share is a pair (deck, share), not {given!r}")
    source, share = given
    return _Opponent(source, None if share is None else _checked_share(share))


def _split_share(source: DeckSource) -> _Opponent:
    """`NAME=SHARE`. A link or a pasted list can end the same way, and is left whole."""
    match = _WITH_SHARE.fullmatch(source) if isinstance(source, str) and not _exists(source) else None
    if match is None:
        return _Opponent(source)
    name, amount, percent_sign = match.groups()
    if not (name in (FIELD, "-") or _exists(name) or find_bundled(name)):
        return _Opponent(source)
    with suppress(ValueError):
        amount = float(amount)
    return _Opponent(name, _checked_share(amount), bool(percent_sign))


def _checked_share(share: object) -> float:
    if not isinstance(share, int | float) or not 0 < share < math.inf:
        raise OptcgError(f"a share of the field must be a number above 0, not {share!r}")
    return share


def _members(source: DeckSource) -> list[DeckSource]:
    if not isinstance(source, str | Path):
        return [source]
    if source == FIELD and not _exists(FIELD):
        return [*field_names()]
    if not os.path.isdir(source) or (isinstance(source, str) and find_bundled(source)):  # noqa: PTH112
        return [source]
    try:
        files = [file for file in sorted(Path(source).iterdir()) if file.is_file() and _is_list(file)]
    except OSError as error:
        raise OptcgError(f"cannot read the folder {source}: {error.strerror}") from None
    if not files:
        raise OptcgError(f"the folder {source} holds no deck lists ({', '.join(_LIST_SUFFIXES)})")
    return [*files]


def _is_list(file: Path) -> bool:
    is_hidden = file.name.startswith((".", "~$"))  # Excel keeps the latter beside a file that it has open
    return file.suffix.lower() in ("", *_LIST_SUFFIXES) and not is_hidden and file.stem.lower() != "readme"


def _exists(text: str) -> bool:
    return os.path.exists(text)  # noqa: PTH110 (unlike pathlib, it answers for any text)
