"""The handlers in force for each card. A shipped one is imported and built only when its card is asked for."""

import pickle
from typing import Literal, NamedTuple

import msgspec

from optcg.cards.card import Card
from optcg.cards.pool import Pool, set_of
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.actions import Programs
from optcg.engine.lowering.faces import lower_card
from optcg.engine.lowering.nouns import Nouns
from optcg.engine.lowering.ruleset import HandlerInfo
from optcg.handlers.abilities import Built, build, card_of_script, laid_over
from optcg.handlers.declaring import blame
from optcg.handlers.loading import handled_sets, shipped_handlers
from optcg.handlers.registry import Entry
from optcg.handlers.runnable import HandlerScript
from optcg.handlers.unplayable import with_placeholders

_SHIPPED = Pool()


class _Handled(NamedTuple):
    card: Card
    built: tuple[Built, ...]


class Overlay:
    """`bare` has the cards as the grammar read them. `entries` are the user's handlers, which win over ours."""

    def __init__(self, bare: Pool, entries: tuple[Entry, ...]) -> None:
        self.bare = bare
        self.entries = entries
        self._users: dict[str, list[Entry]] = {}
        for entry in entries:
            self._users.setdefault(entry.handler.card, []).append(entry)
        self._handled: dict[str, _Handled] = {}

    def _shipped(self, number: str) -> list[Entry]:
        """Ours were written for the shipped text, so they leave alone a card whose text an import has replaced."""
        handlers = shipped_handlers(set_of(number)).get(number, ())
        if not handlers or self.bare[number].text_hash != _SHIPPED[number].text_hash:
            return []
        return [Entry(handler, "shipped") for handler in handlers]

    def entries_for(self, number: str) -> list[Entry]:
        in_force = {entry.handler.ability: entry for entry in (*self._shipped(number), *self._users.get(number, ()))}
        return [in_force[ability] for ability in sorted(in_force)]

    def candidates(self) -> list[str]:
        """Every card that may have a handler."""
        return sorted({*self._users, *(number for code in handled_sets() for number in shipped_handlers(code))})

    def _as_read(self, number: str) -> Card:
        """Before any handler. The tests show that the engine takes every shipped card, so those go unchecked."""
        card = self.bare[number]
        return card if card is _SHIPPED.get(number) else with_placeholders(card)

    def _resolved(self, number: str) -> _Handled:
        if number not in self._handled:
            card = self._as_read(number)
            built = tuple(build(entry.handler, card) for entry in self.entries_for(number))
            self._handled[number] = _Handled(laid_over(card, built) if built else card, built)
        return self._handled[number]

    def card(self, number: str) -> Card:
        return self._resolved(number).card

    def script(self, name: str) -> HandlerScript | None:
        number = card_of_script(name)
        built = self._resolved(number).built if number in self.bare else ()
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
        is_read = any(
            part.id == ability and isinstance(part, atoms.Ability) for part in self._as_read(number).abilities
        )
        return "grammar" if is_read else None

    def check(self, entry: Entry) -> None:
        """Fail now, with the handler's file and line, on whatever would fail when a deck is first played."""
        handler = entry.handler
        if handler.card not in self.bare:
            advice = "check the number, or add the card with `optcg cards import FILE`"
            raise blame(handler, OptcgError(f"unknown card {handler.card!r}; {advice}"))
        card, built = self._resolved(handler.card)
        handled = [ability for part in built for ability in part.abilities]
        so_far = tuple(each for each in card.abilities if isinstance(each, atoms.Ability) and each not in handled)
        for part in built:  # one by one, to find which clashes with the rest, as a second [Main] does
            so_far += part.abilities
            try:
                lower_card(msgspec.structs.replace(card, abilities=so_far), Programs(Nouns(self.script)))
            except OptcgError as error:
                raise blame(part.script.handler, error) from None

    def __reduce__(self) -> tuple[object, ...]:
        if not self.entries:  # cloudpickle is slow to import
            return Overlay, (self.bare, ())
        from optcg.handlers.pickling import pickled

        return _unpickled, (self.bare, tuple(map(pickled, self.entries)))


def _unpickled(bare: Pool, entries: tuple[bytes, ...]) -> Overlay:
    return Overlay(bare, tuple(map(pickle.loads, entries)))
