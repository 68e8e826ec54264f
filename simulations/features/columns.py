"""The name of every number in an observation. Trained policies rely on their order, so a change needs a new VERSION."""

from typing import Final


def _names(words: str, prefix: str = "") -> tuple[str, ...]:
    return tuple(prefix + word for word in words.split())


VERSION: Final = 2
ACTIONS: Final = 64
LIMIT: Final = 100  # every number is clipped to this, either side of 0
POWER_UNIT: Final = 1000
FIELD_ROWS: Final = 7  # the Leader, five Characters and the Stage
HAND_ROWS: Final = 12

_COUNTS = "hand life deck trash characters don_active don_rested don_given don_deck"
_STANDING = "don_frozen don_frozen_active turns damage_to_come checking loses_at_end_of_turn"
HAPPENINGS: Final = (
    *_names("played played_from_hand played_from_trash knocked_out removed returned_to_hand rested given_don attacks"),
    *_names("attacked blocks battles battle_ended deals_damage event_activated trigger_activated takes_damage draws"),
    *_names("discards don_returned life_removed life_to_hand life_emptied deck_emptied"),
)
GAME: Final = (
    *_names("turn your_turn went_first attack_power defence_power picked paying page"),
    *_names(_COUNTS, "your_"),
    *_names(_COUNTS, "opposing_"),
    *_names("setup refresh don main attack block counter damage end_of_battle end", "step_"),
    *_names("go_first mulligan main block counter counter_target trigger use pick number mode end player", "asks_"),
    *_names("order_cards order_effects replace make_room take_don", "asks_"),
    *_names("went_second extra_turns ongoing won lost"),
    *_names(_STANDING, "your_"),
    *_names(_STANDING, "opposing_"),
    *(f"your_{kind}_this_turn" for kind in HAPPENINGS),
    *(f"opposing_{kind}_this_turn" for kind in HAPPENINGS),
)

KEYWORDS: Final = _names("rush blocker double_attack banish rush_character unblockable")
FLAGS: Final = (*KEYWORDS, *_names("negated attacks_active cannot_attack cannot_block stays_rested"))

ATTRIBUTES: Final = _names("slash strike ranged special wisdom")
CARD_RULES: Final = _names("no_ko no_removal no_rest no_attacking only_attacking discard_to_attack replacement")
PLAYER_RULES: Final = (
    *_names("no_blocking no_playing no_playing_from_hand no_drawing no_taking_life no_readying_don discount"),
    *_names("one_discount enter_rested timing_negated empty_deck_wins empty_deck_waits empty_deck_harmless"),
    *_names("face_up_life_to_deck don_phase_gift"),
)
MODIFIERS: Final = (*_names("power cost base_power attribute"), *CARD_RULES, *PLAYER_RULES)

# Where a card is, and its values just now.
CURRENT: Final = (
    *_names("present known yours depth face_up power cost counter don rested new spent attacking defending"),
    *_names("deck hand trash life leader characters stage nowhere", "in_"),
    *FLAGS,
    *_names("base_power last_spent is_picked known_to_opponent"),
    *(f"has_{attribute}" for attribute in ATTRIBUTES),
    *CARD_RULES,
)

STATS: Final = (
    *_names("leader character event stage red green blue purple black yellow", "is_"),
    *_names("slash strike ranged special wisdom", "is_"),
    *_names("cost power counter life", "printed_"),
)

_DEEDS = "draw ko trash to_hand to_deck to_life play look rest set_active power cost keyword protect restrict"
EFFECT: Final = (
    *_names("on_play when_attacking on_block on_ko on_opponents_attack end_of_your_turn end_of_opponents_turn", "at_"),
    *_names("activate_main main counter trigger start_of_game happening", "at_"),
    *_names("replaces once_per_turn needs_don conditional scripted other_effect cost_limit power_limit"),
    *(f"printed_{keyword}" for keyword in KEYWORDS),
    *_names("rest_don return_don hand life rest other", "pays_"),
    *_names("add_don give_don return_don damage redirect"),
    *_names(_DEEDS, "own_"),
    *_names(_DEEDS, "opposing_"),
)

CHOICE: Final = (
    *_names("play give_don attack activate end_turn yes pass card active_don rested_don", "kind_"),
    *_names("number mode top bottom player effect more", "kind_"),
    *_names("value target_row target_is_leader target_power target_cost target_is_blocker margin"),
)

# An effect that lasts, or has not finished.
STATUS: Final = (
    *_names("lasting delayed waiting resolving yours on_you on_opponent on_card card_row value turns_left"),
    *_names("battle_end turn_end turn_start refreshed main_start your_turn", "until_"),
    *(f"gives_{name}" for name in MODIFIERS + FLAGS),
)

ONGOING: Final = STATUS + EFFECT
PRINTED: Final = STATS + EFFECT
CARD: Final = CURRENT + PRINTED
OPTION: Final = CHOICE + CARD

# The rows of `cards` after both fields and the hand. The last is the card that the pending question comes from.
HAND_ROW: Final = 2 * FIELD_ROWS
TOPS_ROW: Final = HAND_ROW + HAND_ROWS  # your top Life card and top deck card, then the opponent's
SOURCE_ROW: Final = TOPS_ROW + 4
CARD_ROWS: Final = SOURCE_ROW + 1
PILES: Final = 9  # your hand, Life and trash, then the opponent's; both decks; your cards that you cannot place
ONGOING_ROWS: Final = 16

# Where each part starts in the flat array.
EFFECT_AT: Final = len(GAME)
PILES_AT: Final = EFFECT_AT + len(EFFECT)
CARDS_AT: Final = PILES_AT + PILES * len(PRINTED)
OPTIONS_AT: Final = CARDS_AT + CARD_ROWS * len(CARD)
ONGOING_AT: Final = OPTIONS_AT + ACTIONS * len(OPTION)
SIZE: Final = ONGOING_AT + ONGOING_ROWS * len(ONGOING)
