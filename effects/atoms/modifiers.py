"""Continuous effects: modifiers that sit on a card, and rules that bind a player."""

from typing import Literal, TypeAlias

from optcg.effects.atoms.events import Cause
from optcg.effects.atoms.nouns import Amount, Filter
from optcg.effects.atoms.words import Atom, Attribute, Keyword, TimingName

# Modifiers.


class Power(Atom, frozen=True):
    amount: Amount


class Cost(Atom, frozen=True):
    amount: Amount


class BasePower(Atom, frozen=True):
    """The base power becomes the amount; of several, the highest wins (4-9-2-1)."""

    amount: Amount


class SetToZero(Atom, frozen=True):
    """Subtracts the value that the card has at this moment (4-12)."""

    stat: Literal["power", "cost"]


class CounterValue(Atom, frozen=True):
    """A card in hand has this Counter; of several, the highest counts (2-10-4)."""

    amount: int


class GainKeyword(Atom, frozen=True):
    keyword: Keyword


class GainAttribute(Atom, frozen=True):
    attribute: Attribute


class Negated(Atom, frozen=True):
    pass


class CanAttackActive(Atom, frozen=True):
    pass


class CannotAttack(Atom, frozen=True):
    """The card cannot attack cards that meet `targets`: with none, it cannot attack at all."""

    targets: tuple[Filter, ...] = ()


class DiscardToAttack(Atom, frozen=True):
    """Each attack by the card costs its owner this many cards from hand."""

    count: int


class CannotBlock(Atom, frozen=True):
    pass


class Protected(Atom, frozen=True):
    """The card cannot be K.O.'d, removed from the field or rested by that cause."""

    against: Literal["ko", "removal", "rest"]
    cause: Cause = Cause()


class StaysRested(Atom, frozen=True):
    """The card does not become active in its owner's Refresh Phase."""


class NotPlayableByEffects(Atom, frozen=True):
    """Effects cannot play the card from hand."""


Modifier: TypeAlias = (
    Power
    | Cost
    | BasePower
    | SetToZero
    | CounterValue
    | GainKeyword
    | GainAttribute
    | Negated
    | CanAttackActive
    | CannotAttack
    | DiscardToAttack
    | CannotBlock
    | Protected
    | StaysRested
    | NotPlayableByEffects
)

# Rules on a player. Unlike modifiers, they also bind cards that arrive later.


class NoPlaying(Atom, frozen=True):
    """With `from_hand_only`, effects still can: it bars only paying for a card (ruling OP13-028#1)."""

    filters: tuple[Filter, ...] = ()
    from_hand_only: bool = False


class NoAttacking(Atom, frozen=True):
    targets: tuple[Filter, ...] = ()


class NoBlocking(Atom, frozen=True):
    blockers: tuple[Filter, ...] = ()


class NoOwnEffect(Atom, frozen=True):
    """The player's own effects, on cards that meet `source`, cannot do this."""

    deed: Literal["draw", "take_life", "set_don_active"]
    source: tuple[Filter, ...] = ()


class Discount(Atom, frozen=True):
    """Playing a matching card from hand costs less; with `once`, the next such play uses the discount up."""

    filters: tuple[Filter, ...]
    amount: int
    once: bool = False


class EnterRested(Atom, frozen=True):
    filters: tuple[Filter, ...]


class TimingNegated(Atom, frozen=True):
    timing: TimingName


class EmptyDeck(Atom, frozen=True):
    """What an empty deck means for the player, in place of losing at once."""

    means: Literal["win", "lose_at_end_of_turn", "nothing"]


class FaceUpLifeToDeck(Atom, frozen=True):
    """Face-up Life cards go under the deck when they would be added to the hand."""


class DonPhaseGift(Atom, frozen=True):
    """This many of the DON!! cards placed in the DON!! Phase are given to the Leader."""

    count: int


Rule: TypeAlias = (
    NoPlaying
    | NoAttacking
    | NoBlocking
    | NoOwnEffect
    | Discount
    | EnterRested
    | TimingNegated
    | EmptyDeck
    | FaceUpLifeToDeck
    | DonPhaseGift
)
