"""The part of a context that reads the game."""

from collections.abc import Callable, Iterable
from typing import Any

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import NONE
from optcg.engine.core.ids import card_of
from optcg.handlers.arguments import atom_of, condition_of, target_of
from optcg.handlers.context import lowered, remembering
from optcg.handlers.context.call import Call
from optcg.handlers.context.game_cards import GameCard, cards_at
from optcg.handlers.context.player_areas import PlayerAreas


class Reader:
    """The game as the player of an ability stands in it. An `only_if` function is given one."""

    __slots__ = ("_call",)

    def __init__(self, call: Call) -> None:
        self._call = call

    def _cards(self, key: str, refs: Callable[[], Iterable[int]]) -> list[GameCard]:
        return cards_at(self._call, self._call.read(key, lambda: tuple(ref for ref in refs() if ref != NONE)))

    @property
    def this(self) -> GameCard:
        """The card that bears the ability."""
        return self._cards("this", lambda: [self._call.scope.source])[0]

    @property
    def it(self) -> list[GameCard]:
        """The cards last picked or moved, by the cost too. Before any, those that the ability's event is about."""
        return self._cards("it", lambda: self._call.scope.it)

    @property
    def affected(self) -> int:
        """How many cards the last draw, move, rest or DON!! payment took. Before any, how many the event did."""
        return self.amount(atoms.Affected())

    @property
    def me(self) -> PlayerAreas:
        return PlayerAreas(self._call, self._call.seat)

    @property
    def opponent(self) -> PlayerAreas:
        return PlayerAreas(self._call, self._call.seat ^ 1)

    @property
    def turn(self) -> int:
        """The number of this turn, counting both players' from 1."""
        return self._call.read("turn", lambda: self._call.state.turn)

    @property
    def my_turn(self) -> bool:
        return self.holds(atoms.IsTurn("self"))

    @property
    def attacker(self) -> GameCard | None:
        """None outside a battle."""
        return next(iter(self._cards("attacker", lambda: [self._call.state.attacker])), None)

    @property
    def defender(self) -> GameCard | None:
        """The target of the attack. None outside a battle."""
        return next(iter(self._cards("defender", lambda: [self._call.state.defender])), None)

    def find(self, description: str | atoms.Cards | atoms.Ref) -> list[GameCard]:
        """Every card that fits, as in "your opponent's rested Characters". Nobody is asked anything."""
        call, target = self._call, target_of(description)
        if not isinstance(target, atoms.This | atoms.Ref | atoms.Cards):
            raise OptcgError(f"find() takes one plain description of cards, not {description!r}; try ctx.choose()")
        state, source = call.state, lowered.source(target)
        shows_faces = isinstance(target, atoms.Cards) and bool(target.filters)
        refs = call.read(
            target,
            lambda: tuple(state.ref(card) for card in source.collect(state, call.scope)),
            lowered.layer_read_by(target),
            (lambda found: [card_of(ref) for ref in found]) if shows_faces else None,
        )
        return cards_at(call, refs)

    def holds(self, condition: str | atoms.Condition) -> bool:
        """Whether what could follow an "if" is true, as in "you have 2 or less Life cards"."""
        call, atom = self._call, condition_of(condition)
        native = lowered.condition(atom)
        return call.read(atom, lambda: native.holds(call.state, call.scope), lowered.layer_read_by(atom))

    def amount(self, amount: atoms.Amount) -> int:
        call, atom = self._call, atom_of(amount, atoms.Amount, "an amount atom")
        native = lowered.amount(atom)
        return call.read(atom, lambda: native.value(call.state, call.scope), lowered.layer_read_by(atom))

    def recall(self, key: str, default: Any = None) -> Any:
        """What any ability of this copy of the card has told it to `remember`."""
        call = self._call
        found = call.read(("recall", key), lambda: remembering.fetch(call.state, call.scope.source, key))
        return default if found is None else remembering.unpacked(call, *found)
