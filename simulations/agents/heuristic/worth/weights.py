"""The numbers that the heuristic plays by. They come from self-play, and are fixed, since it is the baseline."""

from mypy_extensions import i64


class Weights:
    """Worth is in points, of which a card in hand has about 100. Shares and odds are percentages."""

    def __init__(self) -> None:
        # A card on the field.
        self.body: i64 = 19
        self.body_per_cost: i64 = 48
        self.body_spent_share: i64 = 24  # of its [On Play], which that cost also paid for
        self.body_per_power: i64 = 23  # for each 1000 up to a Leader's usual power
        self.body_can_hit: i64 = 122  # for reaching that power
        self.body_per_excess: i64 = 103  # for each 1000 beyond it
        self.body_overkill: i64 = 67  # off that, for each 1000 beyond what Counters usually stop
        self.blocker: i64 = 42
        self.blocker_in_danger: i64 = 182
        self.presence_share: i64 = 57  # of the typical worth of its abilities
        self.parting_share: i64 = 64
        self.parting_promise_share: i64 = 33
        self.arrival_share: i64 = 76
        self.stage: i64 = 108
        self.endgame_share: i64 = 34  # what is left of all that when both players are out of Life
        self.enemy_share: i64 = 95  # what an opposing card counts for, against the same card of one's own

        # A card in hand.
        self.card: i64 = 100  # unseen
        self.searched_card: i64 = 156
        self.keep: i64 = 58
        self.keep_per_counter: i64 = 44
        self.keep_play_share: i64 = 6
        self.keep_counter_late: i64 = 6  # more for each Life card short of four
        self.keep_next_play: i64 = 11  # for each DON!! that no other card in hand would use next turn
        self.keep_this_play: i64 = 17  # likewise in this turn
        self.keep_searcher: i64 = 38  # for a card that finds another, and can be played in this turn
        self.keep_event: i64 = 14
        self.keep_per_turn_away: i64 = 12
        self.keep_duplicate: i64 = 15
        self.keep_scarcity: i64 = 8  # for each card short of a full hand
        self.trashed_card: i64 = 3
        self.trash_appetite: i64 = 88  # more, if every card of the deck wanted a larger trash
        self.revival: i64 = 8  # for each cost of a trashed card that a card at hand could play from there
        self.trigger_appetite: i64 = 67  # off a hit, if every card of the deck had a Trigger

        # Playing it.
        self.hold: i64 = 35
        self.hold_per_counter: i64 = 76
        self.hold_in_danger: i64 = 63
        self.hold_last_cards: i64 = 8  # for each 1000, and each card short of a full hand
        self.fodder: i64 = 63  # for a small Character, if an ability on the field needs one to give up
        self.hold_event: i64 = 66
        self.hold_wasted_effect: i64 = 36
        self.rush_share: i64 = 89
        self.effect_share: i64 = 94
        self.activation: i64 = 7  # the least that is worth activating for

        # DON!! cards.
        self.don: i64 = 40  # one to spend in this turn
        self.don_idle: i64 = 12  # one that has no plain use
        self.don_ramp: i64 = 21  # one more on the field
        self.don_ramp_per_turn: i64 = 47  # until the DON!! Phases would have brought it anyway
        self.don_returned: i64 = 17
        self.don_returned_per_turn: i64 = 53
        self.don_frozen: i64 = 49
        self.don_ability: i64 = 49
        self.reserve_event: i64 = 76
        self.reserve_ability: i64 = 47

        # Taking a hit, by Life cards left, net of the card that it brings.
        self.hit_at_1: i64 = 449
        self.hit_at_2: i64 = 197
        self.hit_at_3: i64 = 166
        self.hit_at_4: i64 = 88
        self.hit_at_5: i64 = 68
        self.hit_pressed: i64 = 60  # for each further attack in this turn than Life and Blockers can take
        self.hit_loaded: i64 = 9  # for each DON!! that could go to those
        self.hit_outnumbered: i64 = 20  # likewise in the next turn
        self.life_card: i64 = 108
        self.save_share: i64 = 113  # of a Character's worth, to spend on Counters for it
        self.save_again_share: i64 = 62  # of that, if another attacker could reach it
        self.save_blocker: i64 = 41
        self.block_share: i64 = 134
        self.block_patience: i64 = 32

        # Attacking.
        self.swing: i64 = 114
        self.strike_at_1: i64 = 321  # a hit on a Leader with that many Life cards
        self.strike_at_2: i64 = 303
        self.strike_at_3: i64 = 210
        self.strike_at_4: i64 = 112
        self.strike_share: i64 = 103
        self.strike_crowd: i64 = 16  # for each further attacker that can follow it up
        self.strike_trigger_share: i64 = 29  # off a hit, if every card seen so far had a Trigger
        self.strike_threat: i64 = 192  # on an attacker, when in danger
        self.strike_character: i64 = 34
        self.strike_to_win: i64 = 643
        self.strike_character_share: i64 = 65
        self.price_per_card: i64 = 377  # how dear Counters are to the defender
        self.price_of_even: i64 = 87
        self.counter_per_card: i64 = 83  # tens of power in each unseen card
        self.counter_per_don: i64 = 51
        self.counter_per_attack: i64 = 24  # that each of the other attacks will use up
        self.counter_per_life: i64 = 81
        self.guard_share: i64 = 49
        self.doubt: i64 = 192  # tens of power by which that guess may be off
        self.walled_share: i64 = 52
        self.exposure_share: i64 = 6
        self.blocker_stays_share: i64 = 37
        self.exposure_per_attacker: i64 = 2
        self.order_strong: i64 = 5  # attack earlier for each 1000 power
        self.order_weak: i64 = 12  # attack later for it
        self.order_effect: i64 = 20
        self.order_character: i64 = 9
        self.danger_at_par: i64 = 64  # the odds of losing when the Counters in hand are just enough
        self.danger_per_counter: i64 = 11
        self.all_in_odds: i64 = 60
        self.all_in_desperation: i64 = 82

        # Effects.
        self.clear_blocker: i64 = 55
        self.expose_share: i64 = 25
        self.set_up_share: i64 = 32
        self.set_up_lesser: i64 = 66
        self.echo_share: i64 = 90  # of the effects that something would set off
        self.prompt_ability_share: i64 = 37  # of an [Activate: Main] that can be used as soon as it is played
        self.freeze_share: i64 = 100
        self.lasting_power: i64 = 42
        self.free_play_per_cost: i64 = 38
        self.draw: i64 = 100
        self.effect_power: i64 = 35  # for each 1000
        self.counter_price: i64 = 70  # for each 1000 that would have to come from hand
        self.trigger_share: i64 = 143
        self.mulligan: i64 = 153
