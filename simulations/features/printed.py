"""What is printed on a card as numbers, read from its stats and atoms and never from its name or number."""

from collections.abc import Iterable

from optcg.cards.card import Card
from optcg.effects import atoms
from optcg.engine.core.codes import MAX_CHARACTERS
from optcg.simulations.features.columns import LIMIT, POWER_UNIT, PRINTED

# The actions whose tags name their columns.
_DEEDS = (
    atoms.KO,
    atoms.Trash,
    atoms.ToHand,
    atoms.ToDeck,
    atoms.ToLife,
    atoms.Play,
    atoms.Look,
    atoms.Rest,
    atoms.SetActive,
)
_LIMITS = {"cost": ("cost_limit", 1), "power": ("power_limit", POWER_UNIT)}
_LIMITS |= {f"base_{stat}": column for stat, column in _LIMITS.items()}
_ALL_OF_IT = -10  # what setting a cost or a power to 0 counts as


def printed_row(card: Card | None, parts: Iterable[object]) -> list[float]:
    values = printed_values(card, parts)
    return [max(-LIMIT, min(LIMIT, values.get(name, 0))) for name in PRINTED]


def printed_values(card: Card | None, parts: Iterable[object]) -> dict[str, float]:
    """By PRINTED column: the card's stats, and what the abilities or actions in `parts` do."""
    reader = _Reader()
    if card is not None:
        reader.stats(card)
    for part in parts:
        if isinstance(part, atoms.Ability):
            reader.ability(part)
        else:
            reader.actions(part)
    return reader.values


def _size(amount: atoms.Amount, unit: int = 1) -> float:
    """An amount that depends on the game counts as one step of it."""
    if isinstance(amount, atoms.Scaled):
        return amount.times / unit
    return amount / unit if isinstance(amount, int) else 1


class _Reader:
    def __init__(self) -> None:
        self.values: dict[str, float] = {}
        self.whose = ["own"]  # of the last target, which "it" refers to

    def put(self, name: str, value: float = 1) -> None:
        """Of several values for a column, the largest in size stays."""
        self.values[name] = max(self.values.get(name, 0), value, key=abs)

    def stats(self, card: Card) -> None:
        for word in (card.category, *card.colors, *card.attributes):
            self.put(f"is_{word}")
        self.put("printed_cost", card.cost)
        self.put("printed_power", card.power / POWER_UNIT)
        self.put("printed_counter", card.counter / POWER_UNIT)
        self.put("printed_life", card.life)

    def ability(self, ability: atoms.Ability) -> None:
        self.whose = ["own"]
        for marker in ability.markers:
            self.marker(marker)
        for cost in ability.costs:
            self.cost(cost)
        self.actions(ability.actions)

    def marker(self, marker: atoms.Marker) -> None:
        match marker:
            case atoms.Timing(name=name):
                self.put(f"at_{name}")
            case atoms.When():
                self.put("at_happening")
            case atoms.Instead():
                self.put("replaces")
            case atoms.KeywordMarker(keyword=keyword):
                self.put(f"printed_{keyword}")
            case atoms.DonGiven(count=count):
                self.put("needs_don", count)
            case atoms.OncePerTurn():
                self.put("once_per_turn")
            case atoms.Requires() | atoms.DuringTurn():
                self.put("conditional")

    def cost(self, cost: atoms.Action) -> None:
        match cost:
            case atoms.RestDon(count=count):
                self.put("pays_rest_don", count)
            case atoms.ReturnDon(count=amount):
                self.put("pays_return_don", _size(amount))
            case atoms.Rest():
                self.put("pays_rest")
            case atoms.Trash(target=atoms.Cards(zones=("hand",)) as cards):
                self.put("pays_hand", _size(cards.count or 1))
            case atoms.Trash(target=atoms.Top(zone="life") as top) | atoms.ToHand(target=atoms.Top(zone="life") as top):
                self.put("pays_life", _size(top.count))
            case _:
                self.put("pays_other")

    def actions(self, actions: object) -> None:
        for atom in atoms.walk(actions):
            if isinstance(atom, atoms.Action):
                self.action(atom)

    def action(self, action: atoms.Action) -> None:
        count = self.aim(getattr(action, "target", ()))
        if isinstance(action, _DEEDS):
            self.deed(str(action.__struct_config__.tag), count)
            return
        match action:
            case atoms.Apply(modifiers=modifiers):
                for modifier in modifiers:
                    self.modifier(modifier)
            case atoms.Draw(count=amount, player=player):
                self.put("own_draw" if player == "self" else "opposing_draw", _size(amount))
            case atoms.Impose(player=player):
                self.put("own_restrict" if player == "self" else "opposing_restrict")
            case atoms.AddDon() | atoms.GiveDon() | atoms.ReturnDon() | atoms.Damage():
                self.put(str(action.__struct_config__.tag), _size(action.count))
            case atoms.Redirect():
                self.put("redirect")
            case atoms.Replace():
                self.put("replaces")
            case atoms.If():
                self.put("conditional")
            case atoms.Script():
                self.put("scripted")
            case atoms.Select() | atoms.May() | atoms.ChooseOne() | atoms.Repeat() | atoms.Later():
                pass  # the actions inside or after these say what happens
            case _:
                self.put("other_effect")

    def aim(self, target: object) -> float:
        """Notes whose cards the target takes and its limits, and gives how many. "All" counts as a full field."""
        first = next((a for a in atoms.walk(target) if isinstance(a, atoms.This | atoms.Cards | atoms.Top)), None)
        if not isinstance(first, atoms.Cards | atoms.Top):
            self.whose = self.whose if first is None else ["own"]
            return 1
        self.whose = {"self": ["own"], "opponent": ["opposing"], "any": ["own", "opposing"]}[first.side]
        for test in first.filters if isinstance(first, atoms.Cards) else ():
            if isinstance(test, atoms.StatIs) and test.stat in _LIMITS and test.comparison in ("<", "<=", "=="):
                name, unit = _LIMITS[test.stat]
                self.put(name, _size(test.value, unit))
        return MAX_CHARACTERS if first.count is None else _size(first.count)

    def deed(self, name: str, value: float = 1) -> None:
        for whose in self.whose:
            self.put(f"{whose}_{name}", value)

    def modifier(self, modifier: atoms.Modifier) -> None:
        match modifier:
            case atoms.Power(amount=amount):
                self.deed("power", _size(amount, POWER_UNIT))
            case atoms.Cost(amount=amount):
                self.deed("cost", _size(amount))
            case atoms.SetToZero(stat=stat):
                self.deed(stat, _ALL_OF_IT)
            case atoms.GainKeyword() | atoms.CanAttackActive():
                self.deed("keyword")
            case atoms.Protected(against="ko" | "removal"):
                self.deed("protect")
            case atoms.BasePower() | atoms.CounterValue() | atoms.GainAttribute():
                self.put("other_effect")
            case _:
                self.deed("restrict")
