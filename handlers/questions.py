"""The part of a context that asks the players."""

from collections.abc import Iterable
from typing import TypeAlias, get_args

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.codes import PASS, YES, Area, Ask
from optcg.engine.ids import known_to, owner_of
from optcg.engine.program import Ability
from optcg.engine.zones import roll
from optcg.handlers import steps
from optcg.handlers.language import target_of
from optcg.handlers.pieces import GameCard, cards_at, code_of, session_of
from optcg.handlers.reader import Reader
from optcg.handlers.sessions import Session
from optcg.handlers.steps import Effect

Some: TypeAlias = GameCard | Iterable[GameCard] | None
_MOST_OPTIONS = 100
_LARGEST_NUMBER = 1_000_000
_FIELD = frozenset({"leader", "characters", "stage", "cost_area"})


def whole(value: int, name: str, lowest: int = 0, highest: int = _LARGEST_NUMBER) -> int:
    if not isinstance(value, int) or not lowest <= value <= highest:
        raise OptcgError(f"`{name}` is a whole number from {lowest} to {highest}, not {value!r}")
    return int(value)


def one_of(value: object, name: str, words: tuple[object, ...]) -> None:
    if value not in words:
        raise OptcgError(f"`{name}` is one of {', '.join(map(repr, words))}, not {value!r}")


class Questions(Reader):
    __slots__ = ("_declared",)

    def __init__(self, session: Session, declared: atoms.Script) -> None:
        super().__init__(session)
        self._declared = declared

    def _codes(self, cards: Some) -> list[int]:
        self._session.check_open()
        if cards is None:
            return []
        listed = list(cards) if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]
        codes: list[int] = []
        for card in listed:
            if not isinstance(card, GameCard):
                raise OptcgError(f"expected cards from the context, such as ctx.this or ctx.choose(...), not {card!r}")
            session_of(card).check_open()
            code = code_of(card)
            if code not in codes or self._session.state.area(code) == Area.COST:  # all like DON!! cards share a code
                codes.append(code)
        return codes

    def _purpose(self, prompt: str, does: tuple[atoms.Action, ...] | None = None) -> atoms.Script:
        """What a question says to a player, and to an agent."""
        declared = self._declared
        return atoms.Script(declared.name, str(prompt) or declared.summary, declared.does if does is None else does)

    def choose(
        self,
        cards: Some | str | atoms.Target,
        count: int = 1,
        *,
        up_to: bool = False,
        by: atoms.Player = "self",
        effect: Effect | None = None,
        prompt: str = "",
    ) -> list[GameCard]:
        """The cards that a player picks from a list: `count` of them, or all if there are fewer.

        A description, such as "up to 2 of your Characters", carries its own count and chooser. `effect` tells agents
        whether the cards picked will be helped or harmed. By default your own are helped and your opponent's harmed.
        """
        one_of(by, "by", get_args(atoms.Player))
        one_of(effect, "effect", (*get_args(Effect), None))
        session = self._session
        if isinstance(cards, str | atoms.Atom):
            if count != 1 or up_to or by != "self":
                raise OptcgError("a description carries its own count and chooser; or pass ctx.find(description)")
            target = target_of(cards)
            return cards_at(session, session.run(target, lambda: self._selecting(target, effect, prompt)).it)
        codes, wanted = self._codes(cards), whole(count, "count")

        def program() -> Ability:
            state = session.state
            sees = known_to(session.seat ^ (by == "opponent"))
            searches = any(state.area(card) == Area.DECK and not state.is_marked(card, sees) for card in codes)
            all_mine = all(owner_of(card) == session.seat for card in codes)
            on_field = any(state.area(card) > Area.LIFE for card in codes)
            typical = steps.typical_action(effect or ("help" if all_mine else "harm"), on_field)
            return steps.picking(wanted, bool(up_to), by, searches, self._purpose(prompt, (typical,)))

        return cards_at(session, session.run(("choose", wanted, up_to, by), program, codes).it)

    def _selecting(self, target: atoms.Target, effect: Effect | None, prompt: str) -> Ability:
        places = [part for part in atoms.walk(target) if isinstance(part, atoms.Cards | atoms.Top)][:1]
        all_mine = all(part.side == "self" for part in places)
        on_field = all(isinstance(part, atoms.Cards) and _FIELD.issuperset(part.zones) for part in places)
        typical = steps.typical_action(effect or ("help" if all_mine else "harm"), on_field)
        return steps.selecting(target, self._purpose(prompt, (typical,)))

    def _ask(self, kind: int, options: tuple[int, ...], by: atoms.Player, purpose: atoms.Action) -> int:
        one_of(by, "by", get_args(atoms.Player))
        return self._session.run((kind, options, by), lambda: steps.asking(kind, options, by, purpose)).answer

    def confirm(self, prompt: str = "", *, by: atoms.Player = "self") -> bool:
        """Ask yes or no."""
        return self._ask(Ask.USE, (YES, PASS), by, self._purpose(prompt)) == YES

    def choose_number(self, lowest: int, highest: int, *, by: atoms.Player = "self", prompt: str = "") -> int:
        """Ask for a number in a range, both ends included."""
        lowest = whole(lowest, "lowest")
        highest = whole(highest, "highest", lowest, lowest + _MOST_OPTIONS)
        return self._ask(Ask.NUMBER, tuple(range(highest, lowest - 1, -1)), by, self._purpose(prompt))

    def choose_option(self, *labels: str, by: atoms.Player = "self") -> str:
        """Ask for one of the labels."""
        if not all(isinstance(label, str) and label for label in labels) or not 0 < len(labels) <= _MOST_OPTIONS:
            raise OptcgError(f'expected labels, as in choose_option("Draw", "Rest a Character"), not {labels!r}')
        modes = atoms.ChooseOne(tuple((self._purpose(label, ()),) for label in labels), by)
        return labels[self._ask(Ask.MODE, tuple(range(len(labels))), by, modes)]

    def random(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, from the game's own seed."""
        limit, session = whole(bound, "bound", 1), self._session
        return session.change(("random", limit), lambda: roll(session.state, limit))
