"""The part of a context that asks the players."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import PASS, YES, Area
from optcg.engine.core.ids import known_to, owner_of
from optcg.engine.lowering import handler_steps as steps
from optcg.engine.lowering.words import Question
from optcg.engine.rules.zones import roll
from optcg.handlers.arguments import one_of, target_of, whole_number
from optcg.handlers.context.call import Call
from optcg.handlers.context.game_cards import GameCard, call_of, cards_at, code_of
from optcg.handlers.context.lowered import IT
from optcg.handlers.context.reading import Reader

SomeCards: TypeAlias = GameCard | Iterable[GameCard] | None
Effect: TypeAlias = Literal["help", "harm"]

_MOST_OPTIONS = 100
_FIELD = frozenset({"leader", "characters", "stage", "cost_area"})

# Agents judge a question by the action that it serves, so a bare "help" or "harm" stands for a typical one.
_TYPICAL: dict[tuple[Effect, bool], atoms.Action] = {  # by effect, and whether the cards are on the field
    ("help", True): atoms.Apply(IT, (atoms.Power(2000),), "turn"),
    ("harm", True): atoms.KO(IT),
    ("help", False): atoms.ToHand(IT),
    ("harm", False): atoms.Trash(IT),
}


def _typical(effect: Effect | None, all_mine: bool, on_field: bool) -> tuple[atoms.Action]:
    return (_TYPICAL[effect or ("help" if all_mine else "harm"), on_field],)


class Questions(Reader):
    __slots__ = ("_declared",)

    def __init__(self, call: Call, declared: atoms.Script) -> None:
        super().__init__(call)
        self._declared = declared

    def _codes(self, cards: SomeCards) -> list[int]:
        """The engine's codes for the cards, each once."""
        self._call.check_open()
        if cards is None:
            return []
        listed = list(cards) if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]
        codes: list[int] = []
        for card in listed:
            if not isinstance(card, GameCard):
                raise OptcgError(f"expected cards from the context, such as ctx.this or ctx.choose(...), not {card!r}")
            call_of(card).check_open()
            code = code_of(card)
            if code not in codes or self._call.state.area(code) == Area.COST:  # all like DON!! cards share a code
                codes.append(code)
        return codes

    def _purpose(self, prompt: str, does: tuple[atoms.Action, ...] | None = None) -> atoms.Script:
        """What a question says to a player, and to an agent."""
        declared = self._declared
        return atoms.Script(declared.name, str(prompt) or declared.summary, declared.does if does is None else does)

    def choose(
        self,
        cards: SomeCards | str | atoms.Target,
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
        call = self._call
        if isinstance(cards, str | atoms.Atom):
            if count != 1 or up_to or by != "self":
                raise OptcgError("a description carries its own count and chooser; or pass ctx.find(description)")
            target = target_of(cards)
            return cards_at(call, call.run(target, lambda: self._selecting(target, effect, prompt)).it)
        codes, wanted = self._codes(cards), whole_number(count, "count")

        def program() -> steps.Step:
            state = call.state
            sees = known_to(call.seat ^ (by == "opponent"))
            searches = any(state.area(card) == Area.DECK and not state.is_marked(card, sees) for card in codes)
            all_mine = all(owner_of(card) == call.seat for card in codes)
            on_field = any(state.area(card) > Area.LIFE for card in codes)
            purpose = self._purpose(prompt, _typical(effect, all_mine, on_field))
            return steps.Picking(wanted, bool(up_to), by, searches, purpose)

        return cards_at(call, call.run(("choose", wanted, up_to, by), program, codes).it)

    def _selecting(self, target: atoms.Target, effect: Effect | None, prompt: str) -> steps.Step:
        places = [part for part in atoms.walk(target) if isinstance(part, atoms.Cards | atoms.Top)][:1]
        all_mine = all(part.side == "self" for part in places)
        on_field = all(isinstance(part, atoms.Cards) and _FIELD.issuperset(part.zones) for part in places)
        return steps.Selecting(target, self._purpose(prompt, _typical(effect, all_mine, on_field)))

    def _ask(self, kind: Question, options: tuple[int, ...], by: atoms.Player, purpose: atoms.Action) -> int:
        one_of(by, "by", get_args(atoms.Player))
        return self._call.run((kind, options, by), lambda: steps.Asking(kind, options, by, purpose)).answer

    def confirm(self, prompt: str = "", *, by: atoms.Player = "self") -> bool:
        """Ask yes or no."""
        return self._ask("use", (YES, PASS), by, self._purpose(prompt)) == YES

    def choose_number(self, lowest: int, highest: int, *, by: atoms.Player = "self", prompt: str = "") -> int:
        """Ask for a number in a range, both ends included."""
        lowest = whole_number(lowest, "lowest")
        highest = whole_number(highest, "highest", lowest, lowest + _MOST_OPTIONS)
        return self._ask("number", tuple(range(highest, lowest - 1, -1)), by, self._purpose(prompt))

    def choose_option(self, *labels: str, by: atoms.Player = "self") -> str:
        """Ask for one of the labels."""
        if not all(isinstance(label, str) and label for label in labels) or not 0 < len(labels) <= _MOST_OPTIONS:
            raise OptcgError(f'expected labels, as in choose_option("Draw", "Rest a Character"), not {labels!r}')
        modes = atoms.ChooseOne(tuple((self._purpose(label, ()),) for label in labels), by)
        return labels[self._ask("mode", tuple(range(len(labels))), by, modes)]

    def random(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, from the game's own seed."""
        limit, call = whole_number(bound, "bound", 1), self._call
        return call.change(("random", limit), lambda: roll(call.state, limit))
