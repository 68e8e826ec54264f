"""What is measured of a deck's games, so that its losses can be set beside its wins."""

from typing import Final

UNIT: Final = 100  # values are counted in whole hundredths, so that their sums are the same in any order
EARLY_CARDS: Final = 10  # the hand that is kept, and the top of the deck
MIDGAME_TURN: Final = 7


class Trait:
    TURNS: Final = "turns"
    UNSPENT_DON: Final = "unspent_don"
    STUCK_CARDS: Final = "stuck_cards"
    OUT_OF_COUNTERS: Final = "out_of_counters"
    LIFE: Final = "life"
    OPPOSING_LIFE: Final = "opposing_life"
    HAND: Final = "hand"
    CHARACTERS: Final = "characters"
    OPPOSING_CHARACTERS: Final = "opposing_characters"


LABELS: Final = {
    Trait.TURNS: "Turn in which the game ends",
    Trait.UNSPENT_DON: "DON!! left unspent, a turn",
    Trait.STUCK_CARDS: "Cards with no Counter stuck in hand at the end",
    Trait.OUT_OF_COUNTERS: "Share of games that end with no Counter in hand",
    Trait.LIFE: f"Life as turn {MIDGAME_TURN} starts",
    Trait.OPPOSING_LIFE: "The opponent's Life then",
    Trait.HAND: "Cards in hand then",
    Trait.CHARACTERS: "Characters then",
    Trait.OPPOSING_CHARACTERS: "The opponent's Characters then",
}
