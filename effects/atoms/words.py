"""The closed vocabularies of the card language, and the base class of every atom."""

from typing import Literal

import msgspec


def snake_case(name: str) -> str:
    """The tag under which a class is stored. Files hold these, so the spelling can never change."""
    if name.isupper():
        return name.lower()
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")


class Atom(
    msgspec.Struct,
    frozen=True,
    omit_defaults=True,
    repr_omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="atom",
    tag=snake_case,
):
    """An immutable, hashable piece of card meaning that round-trips through JSON."""


Category = Literal["leader", "character", "event", "stage", "don"]
Color = Literal["red", "green", "blue", "purple", "black", "yellow"]
Attribute = Literal["slash", "strike", "ranged", "special", "wisdom", "?"]
Keyword = Literal["rush", "blocker", "double_attack", "banish", "rush_character", "unblockable"]

# Always from the point of view of the player who controls the ability.
Player = Literal["self", "opponent"]
Side = Literal["self", "opponent", "any"]

# "cost_area" holds DON!! cards that are not given to a card. "looked" is no area: it stands for the cards that this
# effect last looked at or revealed and that are still where they were.
Zone = Literal["leader", "characters", "stage", "cost_area", "hand", "trash", "deck", "life", "looked"]
End = Literal["top", "bottom", "either"]

Stat = Literal["cost", "base_cost", "power", "base_power", "counter", "given_don"]
Comparison = Literal["<", "<=", "==", ">=", ">"]

TimingName = Literal[
    "on_play",
    "when_attacking",
    "on_block",
    "on_ko",
    "on_opponents_attack",
    "end_of_your_turn",
    "end_of_opponents_turn",
    "activate_main",
    "main",
    "counter",
    "trigger",
    "start_of_game",
]

# "next_refresh" lasts through the next Refresh Phase of the affected card's owner.
Duration = Literal[
    "battle",
    "turn",
    "start_of_your_next_turn",
    "end_of_your_next_turn",
    "end_of_opponents_next_turn",
    "end_of_opponents_next_end_phase",
    "next_refresh",
]
