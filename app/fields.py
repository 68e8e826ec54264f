"""Making and opening fields from Python."""

import datetime
import os
import re
import warnings
from collections.abc import Iterable
from pathlib import Path

from optcg.cards.bundled import find_field
from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.metagame import FieldDeck, Metagame, most_typical, read_field_file
from optcg.cards.regulations import as_day
from optcg.cards.validation import require_playable
from optcg.decks import DeckSource, read_deck
from optcg.effects.arguments import checks_arguments, whole_number
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.opponents import FIELD, Decks, OneDeck, group_of
from optcg.rulesets import load_ruleset


@checks_arguments
def load_field(source: str | Path = FIELD) -> Metagame:
    """The shipped field, or the one in a file."""
    shipped = find_field(source) if isinstance(source, str) else None
    return shipped or read_field_file(Path(source))


@checks_arguments
def make_field(
    lists: Decks,
    *,
    name: str = "",
    date: datetime.date | str | None = None,
    source: str = "",
    top: int | None = None,
    ruleset: Ruleset | None = None,
    allow_illegal: bool = False,
) -> Metagame:
    """A field from lists or folders of them. Each Leader's share is its number of lists, its deck the most typical.

    `date` is today by default. `top` keeps only that many of the most played Leaders.
    """
    ruleset = ruleset or load_ruleset()
    day = as_day(date)
    given = [lists] if isinstance(lists, OneDeck) else list(lists)
    by_leader = _by_leader((member for each in given for member in _lists_of(each)), ruleset)
    counted = sum(map(len, by_leader))
    kept = by_leader if top is None else by_leader[: whole_number(top, "top", 1)]
    leaders = [ruleset.cards[decks[0].leader] for decks in kept]
    chosen = [most_typical(_playable(decks, ruleset, allow_illegal)) for decks in kept]
    of_top = f"{sum(map(len, kept))} of " if len(kept) < len(by_leader) else ""
    return Metagame(
        name=name or _name_of(given[0]),
        date=day,
        source=source or f"{of_top}{counted} list{'s' * (counted != 1)}, counted by Leader",
        decks=tuple(
            FieldDeck(deck_name, len(decks), deck.leader, dict(sorted(deck.cards.items())))
            for deck_name, decks, deck in zip(_deck_names(leaders), kept, chosen, strict=True)
        ),
    )


def _lists_of(source: DeckSource | Metagame) -> list[DeckSource]:
    group = group_of(source)
    if group.origin:
        raise OptcgError(f"{group.origin.name} is a field already; name lists or a folder (./field for one so named)")
    return group.members


def _by_leader(sources: Iterable[DeckSource], ruleset: Ruleset) -> list[list[Deck]]:
    """The most played first."""
    decks: dict[str, list[Deck]] = {}
    for source in sources:
        deck = read_deck(source, ruleset=ruleset)
        if isinstance(source, Path):  # a list's title need not tell which file to mend
            deck = Deck(deck.leader, deck.cards, str(source))
        require_playable(Deck(deck.leader, {}, deck.name), ruleset.cards, waive_legality=True)
        decks.setdefault(deck.leader, []).append(deck)
    if not decks:
        raise OptcgError("name at least one list")
    return [decks[leader] for leader in sorted(decks, key=lambda leader: (-len(decks[leader]), leader))]


def _playable(decks: list[Deck], ruleset: Ruleset, allow_illegal: bool) -> list[Deck]:
    """Of one Leader's lists. One with a slip in it was still played, so it counts towards the share."""
    playable, refusals = [], []
    for deck in decks:
        try:
            require_playable(deck, ruleset.cards, waive_legality=allow_illegal)
            playable.append(deck)
        except OptcgError as refusal:
            refusals.append(refusal)
    if not playable:
        raise OptcgError(f"no list of {ruleset.cards[decks[0].leader]} can be played: {refusals[0]}")
    for each in refusals:
        warnings.warn(f"counted for its Leader's share only: {each}", stacklevel=2)
    return playable


def _deck_names(leaders: list[Card]) -> list[str]:
    """Colours and name, with the card number where two Leaders would have the same."""
    names = ["-".join(re.findall(r"\w+", f"{' '.join(card.colors)} {card.name}".lower())) for card in leaders]
    return [name if names.count(name) == 1 else f"{name}-{card.id}" for name, card in zip(names, leaders, strict=True)]


def _name_of(source: object) -> str:
    is_folder = isinstance(source, str | Path) and os.path.isdir(source)  # noqa: PTH112 (it answers for any text)
    return (Path(str(source)).resolve().name.encode(errors="replace").decode() if is_folder else "") or "My field"
