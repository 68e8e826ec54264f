"""The context that a handler's function is given. Its actions are atoms, so they meet the rules that all others do."""

from typing import Literal, TypeAlias, get_args

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import Mod
from optcg.engine.core.ids import owner_of
from optcg.engine.lowering.handler_steps import Doing, Outcome
from optcg.engine.lowering.verbs import CardAction
from optcg.handlers.arguments import Actions, actions_of, atom_of, one_of, whole_number
from optcg.handlers.context import lowered, remembering
from optcg.handlers.context.asking import Questions, SomeCards
from optcg.handlers.context.game_cards import GameCard, cards_at
from optcg.handlers.context.legal_targets import check_targets
from optcg.handlers.context.lowered import IT
from optcg.handlers.context.permanent_call import PermanentCall

Lasting: TypeAlias = atoms.Duration | Literal["while_on_field"] | None

_MOST_DON = 100


class Context(Questions):
    """Reads the game, asks the players and acts. Wherever cards are wanted, pass one, several or None."""

    __slots__ = ()

    def _run(self, given: Actions, cards: SomeCards = None, offer_to: atoms.Player | None = None) -> Outcome:
        """With no cards, "it" keeps the meaning that it has."""
        call, actions = self._call, actions_of(given)
        it = None if cards is None else self._codes(cards)

        def program() -> Doing:
            first = actions[0] if actions else None
            if it is not None and isinstance(first, CardAction) and first.target == IT:
                check_targets(call.state, first, [call.refs[card] for card in it])
            return Doing(actions, offer_to)

        return call.run((actions, offer_to), program, it)

    def _act(self, action: atoms.Action, cards: SomeCards) -> Outcome:
        return self._run(action, () if cards is None else cards)

    def _move(self, action: atoms.Action, cards: SomeCards) -> list[GameCard]:
        return cards_at(self._call, self._act(action, cards).it)

    # Anything that the card language can say.

    def do(self, *actions: Actions, it: SomeCards = None) -> bool:
        """Carry out card text or atoms. The result is what "if you do" would test, of the last action.

        With `it`, that is what `Ref("it")` means in the atoms.
        """
        return self._run(actions, it).did

    def may(self, *actions: Actions, it: SomeCards = None, by: atoms.Player = "self") -> bool:
        """As `do`, if the player wants to. Nobody is asked about what cannot be done."""
        one_of(by, "by", get_args(atoms.Player))
        if not actions_of(actions):
            raise OptcgError('`may` needs something to offer, as in may("Draw 1 card"); `confirm` asks yes or no')
        return self._run(actions, it, by).did

    # Moves. Each returns the cards that really moved, which a prohibition or a replacement effect can make fewer.

    def ko(self, cards: SomeCards) -> list[GameCard]:
        return self._move(atoms.KO(IT), cards)

    def trash(self, cards: SomeCards) -> list[GameCard]:
        return self._move(atoms.Trash(IT), cards)

    def to_hand(self, cards: SomeCards, *, reveal: bool = False) -> list[GameCard]:
        return self._move(atoms.ToHand(IT, reveal), cards)

    def to_deck(
        self, cards: SomeCards, end: Literal["top", "bottom", "either", "shuffled"] = "bottom"
    ) -> list[GameCard]:
        return self._move(atoms.ToDeck(IT, end), cards)

    def to_life(self, cards: SomeCards, end: atoms.End = "top", *, face_up: bool = False) -> list[GameCard]:
        return self._move(atoms.ToLife(IT, end, face_up), cards)

    def play(self, cards: SomeCards, *, rested: bool = False) -> list[GameCard]:
        return self._move(atoms.Play(IT, rested), cards)

    # Other actions.

    def draw(self, count: int = 1, *, player: atoms.Player = "self") -> int:
        """Returns how many cards were drawn."""
        return self._run(atoms.Draw(whole_number(count, "count"), player)).affected

    def look(self, cards: SomeCards) -> None:
        """Show hidden cards to the player of this effect."""
        self._act(atoms.Look(IT), cards)

    def reveal(self, cards: SomeCards) -> None:
        self._act(atoms.Reveal(IT), cards)

    def rest(self, cards: SomeCards) -> bool:
        return self._act(atoms.Rest(IT), cards).did

    def set_active(self, cards: SomeCards) -> bool:
        return self._act(atoms.SetActive(IT), cards).did

    def give_don(self, cards: SomeCards, count: int = 1) -> bool:
        """Give each card that many of its owner's rested DON!! cards."""
        return self._act(atoms.GiveDon(IT, whole_number(count, "count", 1, _MOST_DON)), cards).did

    def win(self, player: atoms.Player = "self") -> None:
        """End the game. The function does not go on."""
        self.do(atoms.Win(player))

    def remember(self, key: str, value: object, *, until: remembering.Until = "moved") -> None:
        """Keep a value on this copy of the card: until it changes area, for this turn at most, or all game."""
        one_of(until, "until", get_args(remembering.Until))
        if not isinstance(key, str):
            raise OptcgError(f"a key is text, not {key!r}")
        call = self._call
        call.check_open()
        refs: list[int] = []
        data = remembering.packed(call, value, refs)
        call.change(
            ("remember", key, data, until),
            lambda: remembering.store(call.state, call.scope.source, key, data, refs, until),
        )

    # Continuous effects. In a permanent ability they take no duration, and hold for as long as the function says so.

    def give_power(self, cards: SomeCards, amount: int, duration: Lasting = None) -> None:
        self.apply(cards, atoms.Power(amount), duration=duration)

    def apply(self, cards: SomeCards, *modifiers: atoms.Modifier, duration: Lasting = None) -> None:
        """Put modifiers, such as `Cost(-2)` or `GainKeyword("rush")`, on cards on the field."""
        lasting = self._duration(duration, "while_on_field")
        action = atom_of(atoms.Apply(IT, modifiers, lasting), atoms.Apply, "modifier atoms and a duration")
        call = self._call
        if not isinstance(call, PermanentCall):
            self._act(action, cards)
            return
        codes = self._codes(cards)
        check_targets(call.state, action, [call.refs[card] for card in codes])
        for atom in action.modifiers:
            modifier = lowered.modifier(atom)
            reads = lowered.layer_read_by(atom) if modifier.kind < Mod.FIRST_RULE else 0
            for card in codes:
                call.hold(modifier, reads, card, owner_of(card))

    def impose(
        self, rule: atoms.Rule, *, player: atoms.Player = "self", duration: atoms.Duration | None = None
    ) -> None:
        """Bind a player by a rule, such as `NoBlocking()` or `EmptyDeck("win")`."""
        action = atom_of(
            atoms.Impose(player, rule, self._duration(duration)), atoms.Impose, "a rule atom and a duration"
        )
        call = self._call
        if isinstance(call, PermanentCall):
            call.hold(lowered.modifier(action.rule), 0, None, call.seat ^ (player == "opponent"))
        else:
            self.do(action)

    def _duration(self, duration: Lasting, *others: str) -> atoms.Duration | None:
        if isinstance(self._call, PermanentCall):
            if duration is not None:
                raise OptcgError('a permanent ability takes no duration; or give it a timing, such as when="[On Play]"')
            return None
        one_of(duration, "duration", (*get_args(atoms.Duration), *others))
        return None if duration == "while_on_field" else duration
