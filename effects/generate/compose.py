"""Drawing the parts of an ability, from its timing down to its filters, and putting them together."""

from dataclasses import dataclass
from random import Random
from typing import Any, cast

from msgspec.structs import replace

from optcg.effects import atoms as a
from optcg.effects.analysis import Node, rebuilt, target_of
from optcg.effects.generate.context import Step, is_farewell, references_in, speaks_of_itself, stands_alone
from optcg.effects.generate.habits import Habits, Key, selector_key, timed_key

_MOST_STEPS = 3


@dataclass(frozen=True)
class Identity:
    """The card being written for. Its text favours its own type, as real cards' does."""

    category: a.Category
    name: str
    type: str


@dataclass
class Composer:
    habits: Habits
    identity: Identity
    random: Random

    def abilities(self) -> tuple[a.Ability, ...]:
        """A draft of a card's text, which `nonsense_in` must still pass. Raises LookupError at a dead end."""
        layout = self.habits.draw(self.random, ("layout", self.identity.category))
        return tuple(
            self._ability("trigger" if occasion == "trigger" else str(number), occasion)
            for number, occasion in enumerate(layout, start=1)
        )

    def _ability(self, ability_id: str, occasion: str) -> a.Ability:
        markers = self.habits.draw(self.random, ("markers", self.identity.category, occasion))
        if occasion == "keyword":
            return a.Ability(ability_id, markers)
        costs = self._varied(self._part("costs", occasion), occasion, is_cost=True)
        actions: Step = ()
        for index in range(min(self.habits.draw(self.random, ("length", occasion)), _MOST_STEPS)):
            actions += self._varied(self._part("later step" if index else "first step", occasion), occasion)
        if condition := self._part("condition", occasion):
            actions = (a.If(condition, actions),)
        can_repeat = (occasion == "when" and not is_farewell(markers)) or (
            occasion == "activate_main" and not speaks_of_itself(costs)
        )
        if can_repeat and a.OncePerTurn() not in markers:
            markers = _once_per_turn(markers)
        return self._personalised(a.Ability(ability_id, markers, costs, actions))

    def _part(self, part: str, occasion: str) -> Any:
        return self.habits.draw_fitting(self.random, part, self.identity.category, occasion)

    def _varied(self, step: Step, occasion: str, is_cost: bool = False) -> Step:
        return tuple(self._varied_action(action, occasion, is_cost) for action in step)

    def _varied_action(self, action: a.Action, occasion: str, is_cost: bool) -> a.Action:
        """The same verb, with its quantity, filters, amounts and duration each drawn anew."""
        match action:
            case a.May(actions) | a.Later(_, actions):
                return replace(action, actions=self._varied(actions, occasion))
            case a.If(_, then):
                return replace(action, then=self._varied(then, occasion))
            case a.ChooseOne(modes):
                return replace(action, modes=tuple(self._varied(mode, occasion) for mode in modes))
        changes: dict[str, object] = {}
        cards = target_of(action)
        if isinstance(cards, a.Cards) and stands_alone(cards.filters) and not cards.constraint:
            filters = self._other(selector_key("filters", action, cards, is_cost), cards.filters)
            quantity = self._other(selector_key("quantity", action, cards, is_cost), (cards.count, cards.up_to))
            changes["target"] = replace(cards, filters=filters, count=quantity[0], up_to=quantity[1])
        if isinstance(action, a.Apply) and not references_in(action.modifiers):
            changes["modifiers"] = self._other(timed_key("modifiers", action, occasion), action.modifiers)
            changes["duration"] = self._other(timed_key("duration", action, occasion), action.duration)
        return replace(action, **changes)

    def _other(self, key: Key, current: Node) -> Node:
        try:
            return cast(Node, self.habits.draw(self.random, key))
        except LookupError:
            return current

    def _personalised(self, node: Node) -> Node:
        """With the card's own type for each lone type, and its own name after "other than" and "no other"."""
        match node:
            case a.HasType((_,), partial=False):
                return cast(Node, a.HasType((self.identity.type,)))
            case a.Except((a.Named((_,), partial=False),)) if self.identity.category != "leader":
                return cast(Node, a.Except((a.Named((self.identity.name,)),)))
            case (a.Named((_,), partial=False), a.Except((a.IsThis(),))):
                return cast(Node, (a.Named((self.identity.name,)), a.Except((a.IsThis(),))))
            case a.AnyOf():
                return node  # its alternatives must stay different
        return rebuilt(node, self._personalised)


def _once_per_turn(markers: tuple[a.Marker, ...]) -> tuple[a.Marker, ...]:
    """The limit stands last among the bracketed markers."""
    worded = tuple(marker for marker in markers if isinstance(marker, a.When | a.Declinable))
    return (*(marker for marker in markers if marker not in worded), a.OncePerTurn(), *worded)
