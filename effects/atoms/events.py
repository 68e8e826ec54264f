"""Things that happen in a game, as auto effects, replacement effects and conditions describe them."""

from typing import Literal

from optcg.effects.atoms.nouns import Filter
from optcg.effects.atoms.words import Atom, Side

EventKind = Literal[
    # About a card, the subject. `side` is its owner.
    "played",
    "played_from_hand",
    "played_from_trash",
    "knocked_out",
    "removed",  # left the field, by a K.O. too
    "returned_to_hand",
    "rested",
    "given_don",
    "attacks",  # `other` is the target
    "attacked",  # `other` is the attacker
    "blocks",
    "battles",  # as the Damage Step begins; `other` is the opposing card
    "battle_ended",  # after a battle that reached the Damage Step; `other` is the opposing card
    "deals_damage",  # its attack damages the opponent's Life
    "event_activated",
    "trigger_activated",
    # About a player, `side`.
    "takes_damage",
    "draws",  # outside the Draw Phase
    "discards",  # cards trashed from the hand by an effect or its cost
    "don_returned",  # to the DON!! deck
    "life_removed",
    "life_to_hand",
    "life_emptied",
    "deck_emptied",
    "turn_starts",
]


class Cause(Atom, frozen=True):
    """What brings an event about. `side` controls the effect or the attacker, and `source` describes that card."""

    by: Literal["effect", "battle", "any"] = "any"
    side: Side = "any"
    source: tuple[Filter, ...] = ()


class Event(Atom, frozen=True):
    """An event about "this Character" has `subject=(IsThis(),)`. `at_least` counts the cards that move at once."""

    kind: EventKind
    side: Side = "any"
    subject: tuple[Filter, ...] = ()
    other: tuple[Filter, ...] = ()
    cause: Cause | None = None
    at_least: int = 1
