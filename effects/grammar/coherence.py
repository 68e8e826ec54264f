"""Checks that span sentences: a back-reference must have something to refer to, and a duration must fit its ability."""

from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from optcg.effects.atoms import (
    Action,
    Affected,
    AlsoNamed,
    AnyNumberInDeck,
    Apply,
    Atom,
    Both,
    Cards,
    ChooseCost,
    ChosenCost,
    Did,
    Either,
    Event,
    GainKeyword,
    If,
    Impose,
    IsThis,
    Look,
    Ref,
    Reveal,
    Side,
    Target,
    This,
    ToHand,
    Top,
    Trash,
    walk,
)
from optcg.effects.grammar.errors import Refusal, require

_Node = TypeVar("_Node")
# Whatever an effect picks is "selected"; the other participles name what was done.
_VERBS: dict[str | None, type[Atom]] = {"trashed": Trash, "returned": ToHand}


class Mention(Ref, frozen=True):
    """A back-reference as printed, with what its words claim: what was done to the cards, and whose they are."""

    verb: str | None = None
    side: Side | None = None


def side_of(target: Target) -> Side:
    """Whose cards they are. For a back-reference only a `Context` can tell."""
    match target:
        case This():
            return "self"
        case Cards(side=side) | Top(side=side):
            return side
        case Both(targets=targets) | Either(targets=targets) if len(sides := set(map(side_of, targets))) == 1:
            return sides.pop()
    return "any"


@dataclass(frozen=True)
class _Antecedent:
    side: Side
    action: type[Atom] | None = None


class Context:
    """Follows an ability's actions in order, and replaces each `Mention` that holds true with a plain `Ref`."""

    def __init__(self, events: tuple[Event, ...] = (), *, is_fragment: bool = False) -> None:
        # A fragment may refer to what a handler did before it.
        self.is_fragment = is_fragment
        self.picked = _Antecedent("self" if IsThis() in events[0].subject else events[0].side) if events else None
        self.seen: _Antecedent | None = None
        self.has_acted = bool(events)
        self.has_chosen_cost = False

    def resolve(self, node: _Node) -> _Node:
        resolved: Any = node
        if isinstance(node, tuple):
            resolved = tuple(self.resolve(item) for item in node)
        elif isinstance(node, Mention):
            resolved = self._checked(node)
        elif isinstance(node, Atom):
            self._check_memory(node)
            fields = {name: self.resolve(getattr(node, name)) for name in node.__struct_fields__}
            resolved = msgspec.structs.replace(node, **fields)
            self._remember(node)
        return resolved  # type: ignore[no-any-return]

    def _checked(self, mention: Mention) -> Ref:
        antecedent = self.picked if mention.to == "it" else self.seen
        if antecedent is None:
            require(self.is_fragment, "earlier cards for the back-reference to refer to")
        else:
            require(mention.side in (None, antecedent.side), "the cards' owner, named the same way each time")
            require(_VERBS.get(mention.verb) in (None, antecedent.action), f"cards that were {mention.verb}")
        return Ref(mention.to)

    def _check_memory(self, atom: Atom) -> None:
        if isinstance(atom, Did | Affected):
            require(self.has_acted or self.is_fragment, "an earlier action to refer to")
        elif isinstance(atom, ChosenCost):
            require(self.has_chosen_cost or self.is_fragment, "'choose a cost' before 'the chosen cost'")

    def _remember(self, atom: Atom) -> None:
        self.has_acted |= isinstance(atom, Action)
        self.has_chosen_cost |= isinstance(atom, ChooseCost)
        target = getattr(atom, "target", None)
        if isinstance(target, Cards | Top | Both | Either):
            self.picked = _Antecedent(side_of(target), type(atom))
        if isinstance(atom, Look | Reveal):
            self.seen = self.picked


def check_permanent(actions: tuple[Action, ...]) -> None:
    """With no timing there is no moment at which to act, choose or start a duration."""
    for action in actions:
        match action:
            case If():
                check_permanent(action.then)
            case Apply(duration=None) | Impose(duration=None):
                picks = (atom for atom in walk(action) if isinstance(atom, Cards) and (atom.count or atom.up_to))
                require(not any(picks), "a timing such as [On Play] before an effect that chooses cards")
            case AlsoNamed() | AnyNumberInDeck():
                pass
            case _:
                raise Refusal("a timing such as [On Play] before an effect that is not permanent")


def with_durations(node: _Node) -> _Node:
    """A continuous effect that resolves must say how long it lasts. One that does not may be a misplaced permanent."""
    resolved: Any = node
    match node:
        case tuple():
            resolved = tuple(map(with_durations, node))
        case Apply(modifiers=(GainKeyword("rush_character"),), duration=None):
            resolved = msgspec.structs.replace(node, duration="turn")
        case Apply(This(), (GainKeyword("rush"),)):
            pass  # [Rush] matters for one turn only, so some cards name no duration.
        case Apply(duration=None) | Impose(duration=None):
            raise Refusal("a duration such as 'during this turn'")
        case AlsoNamed() | AnyNumberInDeck():
            raise Refusal("no timing before a statement under the rules")
        case Atom():
            fields = {name: with_durations(getattr(node, name)) for name in node.__struct_fields__}
            resolved = msgspec.structs.replace(node, **fields)
    return resolved  # type: ignore[no-any-return]
