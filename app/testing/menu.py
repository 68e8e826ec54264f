"""Finding the options of a decision that a scenario's words mean."""

from typing import NamedTuple

from optcg.cards.card import Card
from optcg.engine.api.decisions import CardRef, Decision, Option, OptionKind
from optcg.engine.api.naming import AREA_NAMES
from optcg.engine.core.codes import NONE
from optcg.engine.core.ids import owner_of
from optcg.engine.core.state import State
from optcg.engine.rules.knowledge import look_alike
from optcg.engine.seat.options import option_card
from optcg.testing.errors import ScenarioError
from optcg.testing.handles import CardHandle, PlayerHandle, card_behind

Which = str | Card | CardHandle
Answer = Which | PlayerHandle | int


class _Choice(NamedTuple):
    """An option, and the very card that it is about, which the option itself may hide."""

    option: Option
    card: int


class Menu:
    """The pending decision.

    Where a card is not there at all it raises, so that `assert not table.can_...` cannot pass through a slip.
    """

    def __init__(self, state: State, decision: Decision) -> None:
        self.decision = decision
        self._state = state
        self._choices = [
            _Choice(option, self._card_in(code, option))
            for code, option in zip(state.options, decision.options, strict=True)
        ]

    def of_kind(self, kind: OptionKind) -> list[Option]:
        return [option for option in self.decision.options if option.kind == kind]

    def cards(self) -> list[CardHandle]:
        return [CardHandle(self._state, choice.card) for choice in self._choices if choice.card != NONE]

    # The Main Phase.

    def plays(self, which: Which) -> list[Option]:
        hand = self._state.player(self._state.turn_player).hand
        return self._about("play", self._among(which, hand, "in the turn player's hand"))

    def gifts(self, which: Which) -> list[Option]:
        return self._about("give_don", self._own(which))

    def activations(self, which: Which, ability: str | int | None) -> list[Option]:
        cards = self._own(which)
        options = self._about("activate", cards)
        if ability is None:
            return options
        if all(part.id != str(ability) for part in self._state.faces[cards[0]].card.abilities):
            raise ScenarioError(f"{which} has no ability {ability!r}")
        return [option for option in options if option.ability == str(ability)]

    def attacks(self, attacker: Which, target: Which | None) -> list[Option]:
        options = self._about("attack", self._own(attacker))
        if target is None:
            return options
        targets = self._among(target, self._field(self._state.turn_player ^ 1), "on the defending player's field")
        return [option for option in options if self._on_field(option.target) in targets]

    def _about(self, kind: OptionKind, cards: list[int]) -> list[Option]:
        return [option for option, card in self._choices if option.kind == kind and card in cards]

    def _own(self, which: Which) -> list[int]:
        return self._among(which, self._field(self._state.turn_player), "on the turn player's field")

    def _among(self, which: Which, cards: list[int], where: str) -> list[int]:
        """The copies of one card that are meant."""
        meant = [card for card in cards if self._is(card, which)]
        if not meant:
            raise ScenarioError(f"{which} is not {where}")
        if len({self._state.faces[card].number for card in meant}) > 1:
            raise ScenarioError(f"{which} could mean several cards {where}; use a card number or a handle")
        return meant

    # Prompts.

    def answers(self, answer: Answer) -> list[Option]:
        if isinstance(answer, PlayerHandle):
            return [option for option in self.of_kind("player") if option.value == answer.seat]
        if isinstance(answer, int):
            numbers = [option for option in self.of_kind("number") if option.value == answer]
            return numbers or [option for option in self.of_kind("mode") if option.value == answer - 1]
        picks = self._picks(answer)
        return self._labelled(answer) if isinstance(answer, str) and not picks else picks

    def _picks(self, which: Which) -> list[Option]:
        state = self._state
        found = [choice for choice in self._choices if choice.card != NONE and self._is(choice.card, which)]
        meanings = {
            (state.faces[card].number, owner_of(card), state.area(card), option.kind, option.ability)
            for option, card in found
        }
        if len(meanings) > 1:
            raise ScenarioError(f"{which} could mean several options; use a handle or a label: {self.decision}")
        return [choice.option for choice in found]

    def _labelled(self, text: str) -> list[Option]:
        exact = [option for option in self.decision.options if text.lower() == option.label.lower()]
        partial = [option for option in self.decision.options if text.lower() in option.label.lower()]
        if not exact and len(partial) > 1:
            raise ScenarioError(f"{text!r} is in several labels: {self.decision}")
        return exact or partial

    # Cards.

    def _is(self, card: int, which: Which) -> bool:
        if isinstance(which, CardHandle):
            return look_alike(self._state, self._state.decider, card, card_behind(which))
        return CardHandle(self._state, card) == which

    def _field(self, seat: int) -> list[int]:
        return [unit.card for unit in self._state.player(seat).field]

    def _on_field(self, ref: CardRef | None) -> int:
        assert ref is not None
        return [card for card in self._field(ref.seat) if AREA_NAMES[self._state.area(card)] == ref.zone][ref.position]

    def _card_in(self, code: int, option: Option) -> int:
        return code if option.kind in ("active_don", "rested_don") else option_card(self._state, code)
