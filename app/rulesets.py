"""Joining the shipped pool, the user's imported cards and the handlers into one ruleset."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from optcg.cards.card import Card
from optcg.cards.imports import imported_cards
from optcg.effects.arguments import checked
from optcg.engine.lowering.ruleset import Ruleset
from optcg.handlers.declaring import Handler
from optcg.handlers.handled_ruleset import ruleset_with
from optcg.handlers.registry import Entry, Source, entries_in_force


def load_ruleset(handlers: "Source | None" = None, *, cards: Iterable[Card] = ()) -> Ruleset:
    """The shipped and imported cards, with the shipped handlers and those of installed packages.

    `handlers` adds your own: a file, a folder, a module, a handler, a `Registry`, or a list of those. `cards` adds
    cards for this ruleset alone, such as those from `optcg.testing.invent`.
    """
    cards = checked(cards, Iterable[Card], "cards")
    handlers = checked(handlers, str | Path | Handler | ModuleType | Iterable | None, "handlers")
    return _shared((*imported_cards(), *cards), entries_in_force(() if handlers is None else handlers))


@lru_cache(maxsize=8)
def _shared(cards: tuple[Card, ...], entries: tuple[Entry, ...]) -> Ruleset:
    """A ruleset is immutable, so callers who ask for the same one can share its lowered cards."""
    return ruleset_with(cards, entries)
