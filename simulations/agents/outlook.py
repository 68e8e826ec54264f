"""One seat's reading of a position: what cards, Life and attacks are worth to it. It looks at no hidden card."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.abilities import is_live
from optcg.engine.codes import DON_POWER, FIRST_CARD, FIRST_LEADER, NONE, Area, Ask, Category, Flag, Step
from optcg.engine.ids import NO_CARDS, known_to, owner_of
from optcg.engine.lasting import Happening
from optcg.engine.layers import counter_in_hand, refresh
from optcg.engine.patterns import matches
from optcg.engine.program import Ability, Face
from optcg.engine.state import Player, State, Unit
from optcg.simulations.agents.deck_list import DeckList
from optcg.simulations.agents.profiles import Plan, Profile
from optcg.simulations.agents.profiling import study_face
from optcg.simulations.agents.study import study_ability
from optcg.simulations.agents.weights import Weights

GAME: Final = 5000  # the worth of winning
LEADER_POWER: Final = 5000
FULL_HAND: Final = 6
_AMPLE_POWER: Final = 9000
_MANY: Final = 2
_FULL_LIFE: Final = 8  # of both players
_DECK_LISTS: Final[list[DeckList | None]] = [None, None]  # the latest of each seat


def profile_of(face: Face) -> Profile:
    profile = face.profile
    return profile if isinstance(profile, Profile) else study_face(face)


def plan_of(ability: Ability) -> Plan:
    plan = ability.profile
    return plan if isinstance(plan, Plan) else study_ability(ability)


def deck_list_of(state: State, seat: i64) -> DeckList:
    """Games between the same decks share their `faces`, so the latest reading usually serves."""
    faces = state.faces
    deck_list = _DECK_LISTS[seat]
    if deck_list is None or deck_list.faces is not faces:
        profiles = [profile_of(face) for face in faces[FIRST_CARD + seat :: 2]]
        deck_list = _DECK_LISTS[seat] = DeckList(faces, seat, profile_of(faces[FIRST_LEADER + seat]), profiles)
    return deck_list


def clamp(value: i64, lowest: i64, highest: i64) -> i64:
    return lowest if value < lowest else highest if value > highest else value


def share(value: i64, percent: i64) -> i64:
    return value * percent // 100


def is_active_blocker(unit: Unit) -> bool:
    return not unit.rested and unit.flags & (Flag.BLOCKER | Flag.CANNOT_BLOCK) == Flag.BLOCKER


def active_blockers(player: Player) -> i64:
    count: i64 = 0
    for unit in player.field:
        if is_active_blocker(unit):
            count += 1
    return count


def own_power(unit: Unit) -> i64:
    """Leaving given DON!! aside."""
    return unit.base_power + unit.bonus


def counters_needed(margin: i64) -> i64:
    """How many thousands of Counter stop an attack that is ahead by the margin."""
    return margin // 1000 + 1


class Outlook:
    def __init__(self, weights: Weights, state: State, seat: i64) -> None:
        refresh(state)
        self.weights = weights
        self.state = state
        self.seat = seat
        self.me = state.player(seat)
        self.foe = state.player(seat ^ 1)
        life = min(len(self.me.life) + len(self.foe.life), _FULL_LIFE)
        self.field_share: i64 = weights.endgame_share + (100 - weights.endgame_share) * life // _FULL_LIFE
        self.danger: i64 = 0  # the odds of losing in the opponent's next turn, once the Main Phase has worked them out

        # What the effect being forecast has done so far.
        self.subject: i64 = NONE  # the card that is leaving the hand for it
        self.don_paid: i64 = 0  # its price included
        self.don_gained: i64 = 0
        self.battle_shift: i64 = 0  # power in the defender's favour
        self.attack_power: i64 = 0
        self.new_attacker: i64 = NONE  # its power
        self.blockers_cleared: i64 = 0
        self.attacks_forgone: i64 = 0  # the worth of those of its own Characters that leave before they attack
        self.room_made: i64 = 0
        self.trashed = NO_CARDS  # its own cards; the list is shared
        self.depth: i64 = 0

    def start_forecast(self, subject: i64, price: i64) -> None:
        self.subject = subject
        self.don_paid = price
        self.don_gained = 0
        self.battle_shift = 0
        self.attack_power = 0
        self.new_attacker = NONE
        self.blockers_cleared = 0
        self.attacks_forgone = 0
        self.room_made = 0
        self.trashed = NO_CARDS

    def sees(self, card: i64) -> bool:
        state = self.state
        if state.is_marked(card, known_to(self.seat)):
            return True
        return state.asking == Ask.PICK and state.area(card) == Area.DECK and card in state.options  # in a search

    def signed(self, seat: i64, worth: i64) -> i64:
        """What a gain for that seat is worth to this one."""
        return worth if seat == self.seat else -worth

    def power(self, unit: Unit) -> i64:
        return own_power(unit) + (unit.don * DON_POWER if owner_of(unit.card) == self.state.active else 0)

    def body_worth(self, face: Face) -> i64:
        """A Character or Stage on the field, for the rest of the game."""
        weights = self.weights
        profile = profile_of(face)
        worth = max(weights.body_per_cost * face.cost - share(profile.arrival, weights.body_spent_share), 0)
        worth += share(profile.presence, weights.presence_share)
        if face.category == Category.STAGE:
            return worth + weights.stage
        worth += weights.body + weights.body_per_power * min(face.power, LEADER_POWER) // 1000
        worth += share(profile.parting, weights.parting_promise_share)
        if face.power >= LEADER_POWER:
            worth += weights.body_can_hit + weights.body_per_excess * (face.power - LEADER_POWER) // 1000
            worth -= weights.body_overkill * max(face.power - _AMPLE_POWER, 0) // 1000
        worth = share(worth, self.field_share)
        if profile.may_block:
            worth += weights.blocker + share(weights.blocker_in_danger, self.danger)
        return worth

    def unit_worth(self, unit: Unit) -> i64:
        """To its owner."""
        worth = self.body_worth(unit.face)
        return worth if owner_of(unit.card) == self.seat else share(worth, self.weights.enemy_share)

    def knock_out_loss(self, unit: Unit) -> i64:
        parting = 0 if unit.flags & Flag.NEGATED else profile_of(unit.face).parting
        return self.unit_worth(unit) - share(parting, self.weights.parting_share)

    def play_worth(self, face: Face) -> i64:
        """Playing a card on an ordinary day."""
        worth = share(profile_of(face).arrival, self.weights.arrival_share)
        return worth if face.category == Category.EVENT else worth + self.body_worth(face)

    def trash_worth(self, seat: i64) -> i64:
        """One more card in a trash. This seat knows its own deck list, and so how much it wants that."""
        if seat != self.seat:
            return self.weights.trashed_card
        fans = deck_list_of(self.state, seat).trash_fans(len(self.me.trash))
        return self.weights.trashed_card + share(self.weights.trash_appetite, fans)

    def echo_worth(self, kinds: i64, cause: i64) -> i64:
        """The effects on this seat's field that would be set off if that happened to it."""
        state = self.state
        if not state.watches & kinds:
            return 0
        happening = Happening(kinds, self.seat, NONE, NONE, cause, _MANY)
        worth: i64 = 0
        for unit in self.me.field:
            if unit.face.watches & kinds:
                for ability in unit.face.autos:
                    for pattern in ability.patterns:
                        if is_live(state, unit, ability) and matches(
                            state, state.scope_of(unit.card), pattern, happening
                        ):
                            worth += min(plan_of(ability).typical, self.weights.card)
        return share(worth, self.weights.echo_share)

    def hand_worth(self, card: i64) -> i64:
        """A card in its owner's hand, where it is or may come."""
        weights = self.weights
        if owner_of(card) != self.seat or not self.sees(card):
            return weights.card
        state = self.state
        face = state.faces[card]
        profile = profile_of(face)
        use = share(self.play_worth(face), weights.keep_play_share)
        if face.category == Category.EVENT:
            use += weights.keep_event
        don_next_turn = self.me.don_on_field() + min(self.me.don_deck, 2)
        if face.cost > don_next_turn:
            use -= weights.keep_per_turn_away * ((face.cost - don_next_turn + 1) // 2)
        rival: i64 = 0  # the dearest other play for the next turn
        rival_now: i64 = 0  # and for this one
        is_spending = state.active == self.seat and state.step < Step.END
        don_now = self.me.don_active - self.don_paid if is_spending else NONE
        for other in self.me.hand:
            if other == card:
                continue
            held = state.faces[other]
            if held is face:
                use -= weights.keep_duplicate
            if held.category == Category.CHARACTER:
                if rival < held.cost <= don_next_turn:
                    rival = held.cost
                if rival_now < held.cost <= don_now and other != self.subject:
                    rival_now = held.cost
        if face.category == Category.CHARACTER:
            if rival < face.cost <= don_next_turn:
                use += weights.keep_next_play * (face.cost - rival)
            if rival_now < face.cost <= don_now:
                use += weights.keep_this_play * (face.cost - rival_now)
        if profile.searches and face.cost <= don_now:
            use += weights.keep_searcher
        scarcity = weights.keep_scarcity * clamp(FULL_HAND - len(self.me.hand), -4, FULL_HAND)
        per_counter = weights.keep_per_counter + weights.keep_counter_late * max(4 - len(self.me.life), 0)
        counter = face.counter + profile.counter_power // 2
        return max(weights.keep + max(use, 0) + scarcity + per_counter * counter // 1000, 1)

    def hit_loss(self, life: i64) -> i64:
        """Taking one damage with that many Life cards."""
        weights = self.weights
        if life <= 0:
            return GAME
        if life <= 2:
            return weights.hit_at_1 if life == 1 else weights.hit_at_2
        return weights.hit_at_3 if life == 3 else weights.hit_at_4 if life == 4 else weights.hit_at_5

    def life_worth(self, place: i64) -> i64:
        """The first, second, ... Life card."""
        return self.hit_loss(max(place, 1)) + self.weights.life_card

    def is_ready(self, unit: Unit) -> bool:
        """Whether it can still attack in this turn."""
        return not unit.rested and self.may_attack(unit)

    def may_attack(self, unit: Unit) -> bool:
        state = self.state
        if owner_of(unit.card) != state.active or unit.face.category == Category.STAGE or state.turn <= 2:
            return False
        return not unit.flags & Flag.CANNOT_ATTACK and (unit.arrived != state.turn or bool(unit.flags & Flag.RUSH))

    def attacks_left(self) -> i64:
        """How many more of the turn player's cards could hit the Leader in this turn."""
        player = self.state.player(self.state.active)
        needed = own_power(self.state.player(self.state.active ^ 1).field[0]) - player.don_active * DON_POWER
        count: i64 = 0
        for unit in player.field:
            if self.is_ready(unit) and self.power(unit) >= needed:
                count += 1
        return count

    def strongest_attack(self) -> i64:
        """The most power with which the turn player could still attack."""
        player = self.state.player(self.state.active)
        strongest: i64 = NONE
        for unit in player.field:
            if self.is_ready(unit):
                strongest = max(strongest, self.power(unit) + max(player.don_active - self.don_paid, 0) * DON_POWER)
        return strongest

    def swing_worth(self, seat: i64, power: i64) -> i64:
        """One attack by a card of that seat, roughly."""
        margin = power - own_power(self.state.player(seat ^ 1).field[0])
        return max(self.weights.swing + self.weights.effect_power * clamp(margin, -9000, 5000) // 1000, 0)

    def counter_stock(self, seat: i64) -> i64:
        """The Counter power in a hand: counted where the cards are known, and otherwise expected."""
        state = self.state
        player = state.player(seat)
        total: i64 = 0
        unseen: i64 = 0
        don = player.don_active
        for card in player.hand:
            if not self.sees(card):
                unseen += 1
            elif card != self.subject:
                face = state.faces[card]
                if face.counter_event is None:
                    total += counter_in_hand(state, card) if seat == self.seat else face.counter
                elif face.cost <= don:
                    don -= face.cost
                    total += profile_of(face).counter_power
        return total + 10 * (self.weights.counter_per_card * unseen + self.weights.counter_per_don * min(don, unseen))

    def defence_stock(self, seat: i64) -> i64:
        """Over a whole turn, abilities on the field help the hand."""
        total = self.counter_stock(seat)
        for unit in self.state.player(seat).field:
            total += share(profile_of(unit.face).guard_power, self.weights.guard_share)
        return total

    def odds_of_stopping(self, needed: i64, stock: i64) -> i64:
        """The odds that the opponent holds so many thousands of Counter, given their expected stock."""
        if stock <= 0:
            return 0
        return clamp(50 + (stock - needed * 1000 + 500) * 50 // (10 * self.weights.doubt + stock // 3), 0, 100)

    def strike_worth(self, margin: i64, stake: i64, stock: i64) -> i64:
        """An attack on the opponent, who will give up the stake or pay in Counters, whichever hurts less."""
        if margin < 0 or stake <= 0:
            return 0
        needed = counters_needed(margin)
        price = self.weights.price_per_card * ((needed + 1) >> 1) + (0 if needed & 1 else self.weights.price_of_even)
        return stake - share(stake * stake // (stake + price), self.odds_of_stopping(needed, stock)) + needed

    def strike_stake(self, attacker: Unit, target: Unit) -> i64:
        """What the opponent loses if the attack hits."""
        weights = self.weights
        if target.face.category != Category.LEADER:
            is_threat = own_power(target) + DON_POWER >= own_power(self.me.field[0])
            stake = weights.strike_character + (share(weights.strike_threat, self.danger) if is_threat else 0)
            return stake + share(self.knock_out_loss(target), weights.strike_character_share)
        life: i64 = len(self.foe.life)
        if not life:
            return weights.strike_to_win
        usual = weights.strike_at_1 if life == 1 else weights.strike_at_2 if life == 2 else weights.strike_at_3
        stake = (weights.strike_at_4 if life > 3 else usual) + self._damage_loss(attacker, life) - self.hit_loss(life)
        return share(stake, weights.strike_share)

    def defence_stake(self, attacker: Unit, target: Unit) -> i64:
        """What this seat loses if the attack hits."""
        weights = self.weights
        if target.face.category != Category.LEADER:
            stake = share(self.knock_out_loss(target), weights.save_share)
            stake += weights.save_blocker if target.flags & Flag.BLOCKER else 0
            return share(stake, weights.save_again_share) if self.strongest_attack() >= own_power(target) else stake
        life: i64 = len(self.me.life)
        if not life:
            return GAME
        cover = life - 1 + active_blockers(self.me)
        pressed = weights.hit_pressed * max(self.attacks_left() - cover, 0)
        pressed += weights.hit_loaded * self.foe.don_active if pressed else 0
        outnumbered = weights.hit_outnumbered * max(self.foe.characters + 1 - cover, 0)
        triggers = deck_list_of(self.state, self.seat).triggers
        relief = 0 if attacker.flags & Flag.BANISH else share(weights.trigger_appetite, triggers)
        return max(self._damage_loss(attacker, life) + pressed + outnumbered - relief, 1)

    def _damage_loss(self, attacker: Unit, life: i64) -> i64:
        loss = self.hit_loss(life)
        if attacker.flags & Flag.DOUBLE_ATTACK and life > 1:
            loss += self.hit_loss(life - 1)
        return loss + self.weights.life_card if attacker.flags & Flag.BANISH else loss

    def battle_worth(self, attacker: Unit, target: Unit, shift: i64) -> i64:
        """A battle before its Counters, with `shift` more power in the defender's favour."""
        margin = self.power(attacker) - self.power(target) - shift
        if margin < 0:
            return 0
        if owner_of(attacker.card) == self.seat:
            return self.strike_worth(margin, self.strike_stake(attacker, target), self.counter_stock(self.seat ^ 1))
        stake = self.defence_stake(attacker, target)
        if margin >= self.counter_stock(self.seat):
            return -stake
        return -min(stake, self.weights.counter_price * (counters_needed(margin) + 1))
