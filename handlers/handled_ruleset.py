"""The ruleset that an overlay makes. Users see its two mappings, so they show nothing of the overlay itself."""

from collections.abc import Iterable, Iterator, Mapping

from optcg.cards.card import Card
from optcg.cards.pool import Pool
from optcg.engine.lowering.ruleset import HandlerInfo, Ruleset
from optcg.handlers.declaring import Declaration
from optcg.handlers.overlay import Overlay
from optcg.handlers.registry import Entry


def ruleset_with(cards: Iterable[Card], entries: tuple[Entry, ...]) -> Ruleset:
    """The shipped pool, the cards laid over it, our handlers, and the user's."""
    overlay = Overlay(Pool(cards), entries)
    for entry in entries:
        # An installed package may cover cards that this user has not imported.
        if entry.origin != "package" or entry.handler.card in overlay.bare:
            overlay.check(entry)
    return Ruleset(_HandledPool(overlay), _HandlersInForce(overlay), overlay.script)


def users_entries(ruleset: Ruleset) -> tuple[Entry, ...]:
    pool = ruleset.cards
    return pool._overlay.entries if isinstance(pool, _HandledPool) else ()


def dormant_handlers(ruleset: Ruleset) -> list[Declaration]:
    """Those of installed packages whose cards the pool lacks."""
    return [entry.handler for entry in users_entries(ruleset) if entry.handler.card not in ruleset.cards]


class _HandledPool(Pool):
    """`Ruleset.cards`."""

    def __init__(self, overlay: Overlay) -> None:
        super().__init__(overlay.bare.added)
        self._overlay = overlay

    def with_cards(self, cards: Iterable[Card]) -> Pool:
        return _HandledPool(Overlay(self._overlay.bare.with_cards(cards), self._overlay.entries))

    def __getitem__(self, number: str) -> Card:
        return self._overlay.card(number)


class _HandlersInForce(Mapping[str, tuple[HandlerInfo, ...]]):
    """`Ruleset.handled`."""

    def __init__(self, overlay: Overlay) -> None:
        self._overlay = overlay

    def __getitem__(self, number: str) -> tuple[HandlerInfo, ...]:
        entries = self._overlay.entries_for(number) if number in self._overlay.bare else []
        if not entries:
            raise KeyError(number)
        return tuple(map(self._overlay.info, entries))

    def __iter__(self) -> Iterator[str]:
        return (number for number in self._overlay.candidates() if number in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)
