"""Filters, targets and amounts: the atoms that say which cards, and how many. They refer to one another."""

from __future__ import annotations

from typing import Literal, TypeAlias

from optcg.effects.atoms.words import (
    Atom,
    Attribute,
    Category,
    Color,
    Comparison,
    End,
    Keyword,
    Player,
    Side,
    Stat,
    TimingName,
    Zone,
)

# Filters. A tuple of filters means all of them; a filter that lists several values means any of them.


class IsCategory(Atom, frozen=True):
    categories: tuple[Category, ...]


class HasColor(Atom, frozen=True):
    colors: tuple[Color, ...]


class Multicolored(Atom, frozen=True):
    pass


class Named(Atom, frozen=True):
    """A card name in square brackets, or with `partial` a quoted part of one (2-1-2)."""

    names: tuple[str, ...]
    partial: bool = False


class HasType(Atom, frozen=True):
    """A type in braces, or with `partial` a quoted part of one (2-4-3)."""

    types: tuple[str, ...]
    partial: bool = False


class HasAttribute(Atom, frozen=True):
    attributes: tuple[Attribute, ...]


class HasKeyword(Atom, frozen=True):
    keyword: Keyword


class HasTiming(Atom, frozen=True):
    """The card prints an ability with this timing, such as a Trigger."""

    timing: TimingName


class NoBaseEffect(Atom, frozen=True):
    """The card prints no text, Trigger included (2-8-5)."""


class InState(Atom, frozen=True):
    state: Literal["active", "rested", "face_up", "played_this_turn"]


class StatIs(Atom, frozen=True):
    """A range is two of these. "Without a Counter" is `counter == 0`."""

    stat: Stat
    comparison: Comparison
    value: Amount


class IsThis(Atom, frozen=True):
    """The card that bears the ability."""


class Shares(Atom, frozen=True):
    """The card has a name or a colour in common with an earlier card of this effect."""

    feature: Literal["name", "color"]
    other: Ref


class AnyOf(Atom, frozen=True):
    alternatives: tuple[tuple[Filter, ...], ...]


class Except(Atom, frozen=True):
    """The card does not meet all of `filters`: "other than", "without"."""

    filters: tuple[Filter, ...]


# Targets.


class This(Atom, frozen=True):
    """The card that bears the ability, wherever it is, unless something else has moved it since."""


class Ref(Atom, frozen=True):
    """A back-reference.

    it        The cards last picked by a `Cards`, `Top`, `Both` or `Either` target, followed to where the effect put
              them. Before any pick, the card that the ability's `When` or `Instead` event is about.
    revealed  The cards last looked at or revealed, by a cost too.
    rest      Those of them that are still where they were.
    attacker  The attacking card of the current battle.
    battled   The opponent's card in the battle that is under way or has just ended.
    each      In the amount of an `Apply` or in a filter: the very card being modified or tested.
    """

    to: Literal["it", "revealed", "rest", "attacker", "battled", "each"]


class TotalAtMost(Atom, frozen=True):
    stat: Stat
    limit: int


class DifferentNames(Atom, frozen=True):
    pass


class Cards(Atom, frozen=True):
    """Cards picked from areas.

    `count=None` is all that match, or with `up_to` any number of them. A plain count takes as many as there are
    (8-4-4-1). A pick from a hand that the chooser cannot see is blind. A bare "card" on the field spans leader,
    characters, stage and cost_area (3-1-2); a bare name spans the first three.
    """

    side: Side
    zones: tuple[Zone, ...]
    filters: tuple[Filter, ...] = ()
    count: Amount | None = None
    up_to: bool = False
    chooser: Literal["self", "opponent", "random"] = "self"
    constraint: TotalAtMost | DifferentNames | None = None


class Top(Atom, frozen=True):
    """Cards from one end of a deck or of the Life cards. With side "any" the player picks whose."""

    side: Side
    zone: Literal["deck", "life"]
    count: Amount = 1
    up_to: bool = False
    end: End = "top"


class Both(Atom, frozen=True):
    """All the targets, picked in order with no card picked twice, and then acted on at once."""

    targets: tuple[Target, ...]


class Either(Atom, frozen=True):
    """One card from any of the targets, where one `Cards` cannot say it. Optional if any is "up to"."""

    targets: tuple[This | Cards, ...]


# Amounts.


class Count(Atom, frozen=True):
    """How many cards match; with `different_names`, how many names they have. Nothing is picked."""

    cards: Cards
    different_names: bool = False


class DonCount(Atom, frozen=True):
    """DON!! cards on the field, given ones included. Active and rested ones are a `Count` of the cost area."""

    side: Side
    only_given: bool = False


class StatOf(Atom, frozen=True):
    """The stat summed over the cards. Nothing is picked."""

    stat: Stat
    cards: This | Ref | Cards


class Affected(Atom, frozen=True):
    """How many cards the last draw, move, rest or DON!! payment took; before any, how many the `When` event did."""


class ChosenCost(Atom, frozen=True):
    """The number named by `ChooseCost`."""


class TurnNumber(Atom, frozen=True):
    """How many turns the player has begun."""

    player: Player = "self"


class Scaled(Atom, frozen=True):
    """`times` for every `per` of the amount, rounded down."""

    amount: Amount
    times: int
    per: int = 1


class Sum(Atom, frozen=True):
    terms: tuple[Amount, ...]


Filter: TypeAlias = (
    IsCategory
    | HasColor
    | Multicolored
    | Named
    | HasType
    | HasAttribute
    | HasKeyword
    | HasTiming
    | NoBaseEffect
    | InState
    | StatIs
    | IsThis
    | Shares
    | AnyOf
    | Except
)
Target: TypeAlias = This | Ref | Cards | Top | Both | Either
Amount: TypeAlias = int | Count | DonCount | StatOf | Affected | ChosenCost | TurnNumber | Scaled | Sum
