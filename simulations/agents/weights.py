"""The numbers that the heuristic plays by. `scripts/fit_weights.py` fits them by self-play and rewrites them here."""

from mypy_extensions import i64


class Weights:
    """Worth is in points, of which a card in hand has about 100. Shares and odds are percentages."""

    def __init__(self) -> None:
        # A card on the field.
        self.body: i64 = 19
        self.body_per_cost: i64 = 38
        self.body_spent_share: i64 = 30  # of its [On Play], which that cost also paid for
        self.body_per_power: i64 = 16  # for each 1000 up to a Leader's usual power
        self.body_can_hit: i64 = 89  # for reaching that power
        self.body_per_excess: i64 = 82  # for each 1000 beyond it
        self.blocker: i64 = 47
        self.blocker_in_danger: i64 = 174
        self.presence_share: i64 = 66  # of the typical worth of its abilities
        self.parting_share: i64 = 66
        self.parting_promise_share: i64 = 35
        self.arrival_share: i64 = 64
        self.stage: i64 = 108
        self.endgame_share: i64 = 41  # what is left of all that when both players are out of Life
        self.enemy_share: i64 = 94  # what an opposing card counts for, against the same card of one's own

        # A card in hand.
        self.card: i64 = 100  # unseen
        self.searched_card: i64 = 128
        self.keep: i64 = 49
        self.keep_per_counter: i64 = 29
        self.keep_play_share: i64 = 7
        self.keep_counter_late: i64 = 5  # more for each Life card short of four
        self.keep_next_play: i64 = 11  # for each DON!! that no other card in hand would use next turn
        self.keep_event: i64 = 17
        self.keep_per_turn_away: i64 = 11
        self.keep_duplicate: i64 = 15
        self.keep_scarcity: i64 = 7  # for each card short of a full hand
        self.trashed_card: i64 = 3
        self.trash_appetite: i64 = 90  # more, if every card of the deck wanted a larger trash
        self.trigger_appetite: i64 = 57  # off a hit, if every card of the deck had a Trigger

        # Playing it.
        self.hold: i64 = 38
        self.hold_per_counter: i64 = 62
        self.hold_in_danger: i64 = 64
        self.hold_last_cards: i64 = 8  # for each 1000, and each card short of a full hand
        self.hold_event: i64 = 69
        self.hold_wasted_effect: i64 = 39
        self.rush_share: i64 = 102
        self.effect_share: i64 = 90
        self.activation: i64 = 8  # the least that is worth activating for

        # DON!! cards.
        self.don: i64 = 35  # one to spend in this turn
        self.don_idle: i64 = 9  # one that has no plain use
        self.don_ramp: i64 = 21  # one more on the field
        self.don_ramp_per_turn: i64 = 41  # until the DON!! Phases would have brought it anyway
        self.don_returned: i64 = 17
        self.don_returned_per_turn: i64 = 42
        self.don_frozen: i64 = 53
        self.don_ability: i64 = 55
        self.reserve_event: i64 = 74
        self.reserve_ability: i64 = 46

        # Taking a hit, by Life cards left, net of the card that it brings.
        self.hit_at_1: i64 = 396
        self.hit_at_2: i64 = 188
        self.hit_at_3: i64 = 149
        self.hit_at_4: i64 = 81
        self.hit_at_5: i64 = 69
        self.hit_pressed: i64 = 78  # for each further attack in this turn than Life and Blockers can take
        self.hit_loaded: i64 = 10  # for each DON!! that could go to those
        self.hit_outnumbered: i64 = 21  # likewise in the next turn
        self.life_card: i64 = 110
        self.save_share: i64 = 88  # of a Character's worth, to spend on Counters for it
        self.save_again_share: i64 = 80  # of that, if another attacker could reach it
        self.save_blocker: i64 = 39
        self.block_share: i64 = 118
        self.block_patience: i64 = 34

        # Attacking.
        self.swing: i64 = 108
        self.strike_at_1: i64 = 308  # a hit on a Leader with that many Life cards
        self.strike_at_2: i64 = 291
        self.strike_at_3: i64 = 212
        self.strike_at_4: i64 = 145
        self.strike_share: i64 = 90
        self.strike_crowd: i64 = 15  # for each further attacker that can follow it up
        self.strike_trigger_share: i64 = 25  # off a hit, if every card seen so far had a Trigger
        self.strike_threat: i64 = 151  # on an attacker, when in danger
        self.strike_character: i64 = 33
        self.strike_to_win: i64 = 671
        self.strike_character_share: i64 = 67
        self.price_per_card: i64 = 382  # how dear Counters are to the defender
        self.price_of_even: i64 = 92
        self.counter_per_card: i64 = 67  # tens of power in each unseen card
        self.counter_per_don: i64 = 52
        self.counter_per_attack: i64 = 25  # that each of the other attacks will use up
        self.counter_per_life: i64 = 82
        self.guard_share: i64 = 53
        self.doubt: i64 = 165  # tens of power by which that guess may be off
        self.walled_share: i64 = 59
        self.exposure_share: i64 = 10
        self.blocker_stays_share: i64 = 39
        self.exposure_per_attacker: i64 = 2
        self.order_strong: i64 = 9  # attack earlier for each 1000 power
        self.order_weak: i64 = 10  # attack later for it
        self.order_effect: i64 = 20
        self.order_character: i64 = 10
        self.danger_at_par: i64 = 56  # the odds of losing when the Counters in hand are just enough
        self.danger_per_counter: i64 = 11
        self.all_in_odds: i64 = 58
        self.all_in_desperation: i64 = 87

        # Effects.
        self.clear_blocker: i64 = 52
        self.expose_share: i64 = 25
        self.set_up_share: i64 = 40
        self.set_up_lesser: i64 = 66
        self.echo_share: i64 = 84  # of the effects that something would set off
        self.prompt_ability_share: i64 = 41  # of an [Activate: Main] that can be used as soon as it is played
        self.freeze_share: i64 = 116
        self.lasting_power: i64 = 42
        self.free_play_per_cost: i64 = 39
        self.draw: i64 = 90
        self.effect_power: i64 = 33  # for each 1000
        self.counter_price: i64 = 67  # for each 1000 that would have to come from hand
        self.trigger_share: i64 = 141
        self.mulligan: i64 = 149
