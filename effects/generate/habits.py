"""What a body of cards does: its timings, costs, conditions, verbs, selectors, filters, amounts and durations.

Each part is filed under the context that it stood in, once for each use. So a uniform draw from one file is weighted
as the cards are, and fits that context.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from random import Random
from typing import Any

from optcg.effects import atoms as a
from optcg.effects.analysis import target_of
from optcg.effects.generate.context import (
    Step,
    dangling,
    occasion_of,
    references_in,
    speaks_of_itself,
    stands_alone,
    steps_of,
)

Key = tuple[Hashable, ...]

# Atoms that change deck building or decide the game belong to the one card that was designed around them.
_SIGNATURES = (
    a.Script,
    a.ScriptCondition,
    a.AlsoNamed,
    a.EveryIdentity,
    a.AnyNumberInDeck,
    a.DeckExcludes,
    a.DonDeckSize,
    a.EmptyDeck,
    a.ExtraTurn,
    a.Win,
)
# So do gains and costs beyond these, which make sense only beside each other.
_MOST_POWER = 10_000
_MOST_DON_RETURNED = 6


def _is_ordinary(ability: a.Ability) -> bool:
    return "start_of_game" not in ability.timings and not any(map(_is_signature, a.walk(ability)))


def _is_signature(atom: a.Atom) -> bool:
    match atom:
        case a.Power(int(amount)):
            return amount > _MOST_POWER
        case a.ReturnDon(int(count)):
            return count > _MOST_DON_RETURNED
    return isinstance(atom, _SIGNATURES)


def verb_of(action: a.Action) -> Key:
    """An action without its target and numbers. A gain and a loss are different verbs."""
    if isinstance(action, a.Apply):
        return tuple(_modifier_kind(modifier) for modifier in action.modifiers)
    return (type(action),)


def _modifier_kind(modifier: a.Modifier) -> Key:
    amount = getattr(modifier, "amount", None)
    return type(modifier), amount > 0 if isinstance(amount, int) else None


def selector_key(part: str, action: a.Action, cards: a.Cards, is_cost: bool) -> Key:
    return part, verb_of(action), cards.side, cards.zones, cards.chooser, cards.count is None, is_cost


def timed_key(part: str, apply: a.Apply, occasion: str) -> Key:
    return part, verb_of(apply), getattr(apply.target, "side", None), apply.duration is None, occasion


class Habits:
    def __init__(self, cards: Iterable[tuple[a.Category, tuple[a.Ability | a.Unparsed, ...]]]) -> None:
        self._parts: defaultdict[Key, list[Any]] = defaultdict(list)
        for category, abilities in cards:
            ordinary = [ability for ability in abilities if isinstance(ability, a.Ability) and _is_ordinary(ability)]
            if ordinary and len(ordinary) == len(abilities):
                self._parts["layout", category].append(tuple(occasion_of(ability.markers) for ability in ordinary))
            for ability in ordinary:
                self._learn(ability, category)

    def draw(self, random: Random, *keys: Key) -> Any:
        """One of the parts filed under the keys. Raises LookupError where there is none."""
        return random.choice([part for key in keys for part in self._parts.get(key, ())])

    def draw_fitting(self, random: Random, part: str, category: a.Category, occasion: str) -> Any:
        return self.draw(random, (part, occasion, category), (part, occasion, None))

    def _file(self, part: str, value: object, category: a.Category, occasion: str) -> None:
        """A part that suits any card is shared among the categories."""
        is_bound = speaks_of_itself(value) or occasion in ("permanent", "instead")
        self._parts[part, occasion, category if is_bound else None].append(value)

    def _learn(self, ability: a.Ability, category: a.Category) -> None:
        occasion = occasion_of(ability.markers)
        markers = tuple(marker for marker in ability.markers if not isinstance(marker, a.Requires))
        self._parts["markers", category, occasion].append(markers)
        if not dangling(ability.costs):
            self._file("costs", ability.costs, category, occasion)
        self._learn_details(ability.costs, occasion, is_cost=True)
        self._learn_details(ability.actions, occasion, is_cost=False)

        condition, actions = None, ability.actions
        match actions:
            case (a.If(test, then, ()),) if not references_in(test):
                condition, actions = test, then
        self._file("condition", condition, category, occasion)
        steps = steps_of(actions)
        if steps:
            self._parts["length", occasion].append(len(steps))
        for index, step in enumerate(steps):
            self._file("later step" if index else "first step", step, category, occasion)

    def _learn_details(self, actions: Step, occasion: str, is_cost: bool) -> None:
        for action in a.walk(actions):
            if not isinstance(action, a.Action) or references_in(getattr(action, "modifiers", ())):
                continue
            cards = target_of(action)
            if isinstance(cards, a.Cards) and stands_alone(cards.filters):
                self._parts[selector_key("filters", action, cards, is_cost)].append(cards.filters)
                if isinstance(cards.count, int):
                    self._parts[selector_key("quantity", action, cards, is_cost)].append((cards.count, cards.up_to))
            if isinstance(action, a.Apply):
                self._parts[timed_key("modifiers", action, occasion)].append(action.modifiers)
                self._parts[timed_key("duration", action, occasion)].append(action.duration)
