"""The context that a handler's function is given. Its actions are atoms, so they meet the rules that all others do."""

from typing import Literal, TypeAlias, get_args

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.codes import Mod
from optcg.engine.ids import owner_of
from optcg.engine.lowering.verbs import CardAction
from optcg.engine.program import Ability
from optcg.handlers import memory, steps
from optcg.handlers.language import Actions, actions_of, atom_of
from optcg.handlers.legality import check_targets
from optcg.handlers.pieces import GameCard, cards_at
from optcg.handlers.questions import Questions, Some, one_of, whole
from optcg.handlers.sessions import Outcome, PermanentSession
from optcg.handlers.steps import IT

Lasting: TypeAlias = atoms.Duration | Literal["while_on_field"] | None


class Context(Questions):
    """Reads the game, asks the players and acts. Wherever cards are wanted, pass one, several or None."""

    __slots__ = ()

    def _run(
        self, actions: tuple[atoms.Action, ...], it: list[int] | None, offer_to: atoms.Player | None = None
    ) -> Outcome:
        session = self._session

        def program() -> Ability:
            first = actions[0] if actions else None
            if it is not None and isinstance(first, CardAction) and first.target == IT:
                check_targets(session.state, first, [session.refs[card] for card in it])
            return steps.doing(actions) if offer_to is None else steps.offering(actions, offer_to)

        return session.run((actions, offer_to), program, it)

    def _act(self, action: atoms.Action, cards: Some) -> Outcome:
        return self._run(actions_of(action), self._codes(cards))

    def _move(self, action: atoms.Action, cards: Some) -> list[GameCard]:
        return cards_at(self._session, self._act(action, cards).it)

    # Anything that the card language can say.

    def do(self, *actions: Actions, it: Some = None) -> bool:
        """Carry out card text or atoms. The result is what "if you do" would test, of the last action.

        With `it`, that is what `Ref("it")` means in the atoms.
        """
        return self._run(actions_of(_flat(actions)), None if it is None else self._codes(it)).did

    def may(self, *actions: Actions, it: Some = None, by: atoms.Player = "self") -> bool:
        """As `do`, if the player wants to. Nobody is asked about what cannot be done."""
        one_of(by, "by", get_args(atoms.Player))
        return self._run(actions_of(_flat(actions)), None if it is None else self._codes(it), by).did

    # Moves. Each returns the cards that really moved, which a prohibition or a replacement effect can make fewer.

    def ko(self, cards: Some) -> list[GameCard]:
        return self._move(atoms.KO(IT), cards)

    def trash(self, cards: Some) -> list[GameCard]:
        return self._move(atoms.Trash(IT), cards)

    def to_hand(self, cards: Some, *, reveal: bool = False) -> list[GameCard]:
        return self._move(atoms.ToHand(IT, reveal), cards)

    def to_deck(self, cards: Some, end: Literal["top", "bottom", "either", "shuffled"] = "bottom") -> list[GameCard]:
        return self._move(atoms.ToDeck(IT, end), cards)

    def to_life(self, cards: Some, end: atoms.End = "top", *, face_up: bool = False) -> list[GameCard]:
        return self._move(atoms.ToLife(IT, end, face_up), cards)

    def play(self, cards: Some, *, rested: bool = False) -> list[GameCard]:
        return self._move(atoms.Play(IT, rested), cards)

    # Other actions.

    def draw(self, count: int = 1, *, player: atoms.Player = "self") -> int:
        """Returns how many cards were drawn."""
        return self._run(actions_of(atoms.Draw(whole(count, "count"), player)), None).affected

    def look(self, cards: Some) -> None:
        """Show hidden cards to the player of this effect."""
        self._act(atoms.Look(IT), cards)

    def reveal(self, cards: Some) -> None:
        self._act(atoms.Reveal(IT), cards)

    def rest(self, cards: Some) -> bool:
        return self._act(atoms.Rest(IT), cards).did

    def set_active(self, cards: Some) -> bool:
        return self._act(atoms.SetActive(IT), cards).did

    def give_don(self, cards: Some, count: int = 1) -> bool:
        """Give each card that many of its owner's rested DON!! cards."""
        return self._act(atoms.GiveDon(IT, whole(count, "count", 1, 100)), cards).did

    def win(self, player: atoms.Player = "self") -> None:
        """End the game. The function does not go on."""
        self.do(atoms.Win(player))

    def remember(self, key: str, value: object, *, until: memory.Until = "moved") -> None:
        """Keep a value on this copy of the card: until it changes area, for this turn at most, or all game."""
        one_of(until, "until", get_args(memory.Until))
        if not isinstance(key, str):
            raise OptcgError(f"a key is text, not {key!r}")
        session = self._session
        session.check_open()
        refs: list[int] = []
        data = memory.packed(session, value, refs)
        session.change(
            ("remember", key, data, until),
            lambda: memory.store(session.state, session.scope.source, key, data, refs, until),
        )

    # Continuous effects. In a permanent ability they take no duration, and hold for as long as the function says so.

    def give_power(self, cards: Some, amount: int, duration: Lasting = None) -> None:
        self.apply(cards, atoms.Power(amount), duration=duration)

    def apply(self, cards: Some, *modifiers: atoms.Modifier, duration: Lasting = None) -> None:
        """Put modifiers, such as `Cost(-2)` or `GainKeyword("rush")`, on cards on the field."""
        action = atom_of(
            atoms.Apply(IT, modifiers, self._duration(duration)), atoms.Apply, "modifier atoms and a duration"
        )
        session = self._session
        if not isinstance(session, PermanentSession):
            self._act(action, cards)
            return
        codes = self._codes(cards)
        check_targets(session.state, action, [session.refs[card] for card in codes])
        for atom in action.modifiers:
            modifier = steps.modifier(atom)
            reads = steps.layer_read_by(atom) if modifier.kind < Mod.FIRST_RULE else 0
            for card in codes:
                session.hold(modifier, reads, card, owner_of(card))

    def impose(
        self, rule: atoms.Rule, *, player: atoms.Player = "self", duration: atoms.Duration | None = None
    ) -> None:
        """Bind a player by a rule, such as `NoBlocking()` or `EmptyDeck("win")`."""
        action = atom_of(
            atoms.Impose(player, rule, self._duration(duration)), atoms.Impose, "a rule atom and a duration"
        )
        session = self._session
        if isinstance(session, PermanentSession):
            session.hold(steps.modifier(action.rule), 0, None, session.seat ^ (player == "opponent"))
        else:
            self.do(action)

    def _duration(self, duration: Lasting) -> atoms.Duration | None:
        if isinstance(self._session, PermanentSession):
            if duration is not None:
                raise OptcgError('a permanent ability takes no duration; or give it a timing, such as when="[On Play]"')
            return None
        one_of(duration, "duration", (*get_args(atoms.Duration), "while_on_field"))
        return None if duration == "while_on_field" else duration


def _flat(actions: tuple[Actions, ...]) -> list[str | atoms.Action]:
    return [part for given in actions for part in (given if isinstance(given, list | tuple) else [given])]  # type: ignore[misc]
