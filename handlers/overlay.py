"""The pool with handlers laid over it. A shipped handler is imported and built only when its card is asked for."""

import pickle
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

import msgspec

from optcg.cards.card import Card
from optcg.cards.pool import Pool, set_of
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.actions import Programs
from optcg.engine.lowering.faces import lower_card
from optcg.engine.lowering.nouns import Nouns
from optcg.engine.ruleset import HandlerInfo, Ruleset
from optcg.handlers.abilities import Built, build, card_of_script, laid_over
from optcg.handlers.declaring import Declaration, blame
from optcg.handlers.loading import handled_sets, shipped_handlers
from optcg.handlers.registry import Entry
from optcg.handlers.runnable import HandlerScript

_SHIPPED = Pool()


class _Handled(NamedTuple):
    card: Card
    built: tuple[Built, ...]


class HandledPool(Pool):
    """`entries` are the user's handlers, each of which wins over a shipped one for the same ability."""

    def __init__(self, added: Iterable[Card], entries: tuple[Entry, ...]) -> None:
        super().__init__(added)
        self.entries = entries
        self._users: dict[str, list[Entry]] = {}
        for entry in entries:
            self._users.setdefault(entry.handler.card, []).append(entry)
        self._handled: dict[str, _Handled] = {}

    def with_cards(self, cards: Iterable[Card]) -> "HandledPool":
        return HandledPool([*self.added, *cards], self.entries)

    def __getitem__(self, number: str) -> Card:
        return self._resolved(number).card

    def _bare(self, number: str) -> Card:
        """The card as the grammar read it."""
        return super().__getitem__(number)

    def _shipped(self, number: str) -> list[Entry]:
        """Ours were written for the shipped text, so they leave alone a card whose text an import has replaced."""
        handlers = shipped_handlers(set_of(number)).get(number, ())
        if not handlers or self._bare(number).text_hash != _SHIPPED[number].text_hash:
            return []
        return [Entry(handler, "shipped") for handler in handlers]

    def entries_for(self, number: str) -> list[Entry]:
        in_force = {entry.handler.ability: entry for entry in (*self._shipped(number), *self._users.get(number, ()))}
        return [in_force[ability] for ability in sorted(in_force)]

    def candidates(self) -> list[str]:
        """Every card that may have a handler."""
        return sorted({*self._users, *(number for code in handled_sets() for number in shipped_handlers(code))})

    def _resolved(self, number: str) -> _Handled:
        if number not in self._handled:
            card = self._bare(number)
            built = tuple(build(entry.handler, card) for entry in self.entries_for(number))
            self._handled[number] = _Handled(laid_over(card, built) if built else card, built)
        return self._handled[number]

    def script(self, name: str) -> HandlerScript | None:
        number = card_of_script(name)
        built = self._resolved(number).built if number in self else ()
        return next((entry.script for entry in built if entry.script.atom.name == name), None)

    def info(self, entry: Entry) -> HandlerInfo:
        handler = entry.handler
        where = f"optcg/handlers/sets/{set_of(handler.card).lower()}.py" if entry.origin == "shipped" else entry.where
        return HandlerInfo(
            handler.card,
            handler.ability,
            handler.name,
            entry.origin,
            where,
            handler.summary,
            None if entry.origin == "shipped" else self._overridden(handler.card, handler.ability),
            entry.digest,
        )

    def _overridden(self, number: str, ability: str) -> Literal["shipped handler", "grammar"] | None:
        if any(entry.handler.ability == ability for entry in self._shipped(number)):
            return "shipped handler"
        is_read = any(part.id == ability and isinstance(part, atoms.Ability) for part in self._bare(number).abilities)
        return "grammar" if is_read else None

    def check(self, entry: Entry) -> None:
        """Fail now, with the handler's file and line, on whatever would fail when a deck is first played."""
        handler = entry.handler
        if handler.card not in self:
            advice = "check the number, or add the card with `optcg cards import FILE`"
            raise blame(handler, OptcgError(f"unknown card {handler.card!r}; {advice}"))
        card, built = self._resolved(handler.card)
        own = next(part.abilities for part in built if part.script.handler is handler)
        try:
            lower_card(msgspec.structs.replace(card, abilities=own), Programs(Nouns(self.script)))
        except OptcgError as error:
            raise blame(handler, error) from None

    def __reduce__(self) -> tuple[object, ...]:
        if not self.entries:
            return HandledPool, (self.added, ())
        from optcg.handlers.pickling import pickled

        return _unpickled, (self.added, tuple(map(pickled, self.entries)))


def _unpickled(added: tuple[Card, ...], entries: tuple[bytes, ...]) -> HandledPool:
    return HandledPool(added, tuple(map(pickle.loads, entries)))


class _HandlersInForce(Mapping[str, tuple[HandlerInfo, ...]]):
    """`Ruleset.handled`, worked out for a card only when it is asked for."""

    def __init__(self, pool: HandledPool) -> None:
        self._pool = pool

    def __getitem__(self, number: str) -> tuple[HandlerInfo, ...]:
        entries = self._pool.entries_for(number) if number in self._pool else []
        if not entries:
            raise KeyError(number)
        return tuple(map(self._pool.info, entries))

    def __iter__(self) -> Iterator[str]:
        return (number for number in self._pool.candidates() if number in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def dormant_handlers(ruleset: Ruleset) -> list[Declaration]:
    """Those of installed packages whose cards the pool lacks."""
    pool = ruleset.cards
    entries = pool.entries if isinstance(pool, HandledPool) else ()
    return [entry.handler for entry in entries if entry.handler.card not in pool]


def ruleset_with(cards: Iterable[Card], entries: tuple[Entry, ...]) -> Ruleset:
    """The shipped pool, the cards laid over it, our handlers, and the user's."""
    pool = HandledPool(cards, entries)
    for entry in entries:
        # An installed package may cover cards that this user has not imported.
        if entry.origin != "package" or entry.handler.card in pool:
            pool.check(entry)
    return Ruleset(pool, _HandlersInForce(pool), pool.script)
