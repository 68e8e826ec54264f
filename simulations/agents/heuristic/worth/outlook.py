"""One seat's reading of a position: what cards on the field and Life are worth to it. It looks at no hidden card."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import DON_POWER, NONE, Area, Ask, Category, Flag
from optcg.engine.core.ids import NO_CARDS, known_to, owner_of
from optcg.engine.core.lasting import Happening
from optcg.engine.core.program import Face
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.abilities import is_live
from optcg.engine.rules.layers import refresh
from optcg.engine.rules.patterns import matches
from optcg.simulations.agents.heuristic.reading.lookups import deck_list_of, plan_of, profile_of
from optcg.simulations.agents.heuristic.worth.forces import leader_power, own_power
from optcg.simulations.agents.heuristic.worth.points import GAME, clamp, share
from optcg.simulations.agents.heuristic.worth.weights import Weights

FIRST_ATTACKING_TURN: Final = 3  # 6-5-6-1
_LEADER_POWER: Final = 5000
_AMPLE_POWER: Final = 9000
_MANY: Final = 2
_FULL_LIFE: Final = 8  # of both players


@mypyc_attr(free_list_len=1)
class Outlook:
    """The position must not change while it is in use."""

    def __init__(self, weights: Weights, state: State, seat: i64) -> None:
        self.weights: Final = weights
        self.state: Final = state
        self.seat = seat
        self.me: Final = state.player(seat)
        self.foe: Final = state.player(seat ^ 1)
        life = clamp(len(self.me.life) + len(self.foe.life), 0, _FULL_LIFE)
        self.field_share = weights.endgame_share + (100 - weights.endgame_share) * life // _FULL_LIFE
        self.danger: i64 = 0  # the odds of losing in the opponent's next turn, once the Main Phase has worked them out

        # Each is worked out on first use.
        self._don_next_turn: i64 = NONE
        self._trash_worth: i64 = NONE
        self._revivers: list[i64] | None = None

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
        self.trashed = NO_CARDS  # its own cards
        self.depth: i64 = 0
        refresh(state)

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
        if self.state.is_marked(card, known_to(self.seat)):
            return True
        return self.state.asking == Ask.PICK and self._is_searched(card)

    def _is_searched(self, card: i64) -> bool:
        return self.state.area(card) == Area.DECK and self.state.offers(card)

    def signed(self, seat: i64, worth: i64) -> i64:
        """What a gain for that seat is worth to this one."""
        return worth if seat == self.seat else -worth

    def power(self, unit: Unit) -> i64:
        if owner_of(unit.card) == self.state.turn_player:
            return own_power(unit) + unit.don * DON_POWER
        return own_power(unit)

    def don_next_turn(self) -> i64:
        if self._don_next_turn == NONE:
            self._don_next_turn = self.me.don_on_field() + clamp(self.me.don_deck, 0, 2)
        return self._don_next_turn

    def body_worth(self, face: Face) -> i64:
        """A Character or Stage on the field, for the rest of the game."""
        weights = self.weights
        profile = profile_of(face)
        worth = max(weights.body_per_cost * face.cost - share(profile.on_play_worth, weights.body_spent_share), 0)
        worth += share(profile.worth_each_turn, weights.presence_share)
        if face.category == Category.STAGE:
            return worth + weights.stage
        worth += weights.body + share(profile.on_ko_worth, weights.parting_promise_share)
        if face.power >= _LEADER_POWER:
            worth += weights.body_per_power * (_LEADER_POWER // 1000) + weights.body_can_hit
            worth += weights.body_per_excess * (face.power - _LEADER_POWER) // 1000
            worth -= weights.body_overkill * max(face.power - _AMPLE_POWER, 0) // 1000
        else:
            worth += weights.body_per_power * face.power // 1000
        worth = share(worth, self.field_share)
        if profile.may_block:
            worth += weights.blocker + share(weights.blocker_in_danger, self.danger)
        return worth

    def unit_worth(self, unit: Unit) -> i64:
        """To its owner."""
        worth = self.body_worth(unit.face)
        return worth if owner_of(unit.card) == self.seat else share(worth, self.weights.enemy_share)

    def knock_out_loss(self, unit: Unit) -> i64:
        if unit.flags & Flag.NEGATED:
            return self.unit_worth(unit)
        return self.unit_worth(unit) - share(profile_of(unit.face).on_ko_worth, self.weights.parting_share)

    def play_worth(self, face: Face) -> i64:
        """Playing a card on an ordinary day."""
        worth = share(profile_of(face).on_play_worth, self.weights.arrival_share)
        return worth if face.category == Category.EVENT else worth + self.body_worth(face)

    def trash_worth(self, seat: i64) -> i64:
        """One more card in a trash. This seat knows its own deck list, and so how much it wants that."""
        if seat != self.seat:
            return self.weights.trashed_card
        if self._trash_worth == NONE:
            fans = deck_list_of(self.state, seat).share_wanting_more_trash(len(self.me.trash))
            self._trash_worth = self.weights.trashed_card + share(self.weights.trash_appetite, fans)
        return self._trash_worth

    def revivers(self) -> list[i64]:
        """This seat's cards, in hand or on the field, that could still play a card from the trash."""
        revivers = self._revivers
        if revivers is None:
            revivers = self._revivers = self._find_revivers()
        return revivers

    def _find_revivers(self) -> list[i64]:
        if not deck_list_of(self.state, self.seat).revives:
            return []
        revivers = [card for card in self.me.hand if profile_of(self.state.faces[card]).revivals]
        for unit in self.me.field:
            profile = profile_of(unit.face)
            if profile.revivals and (unit.face.activated or profile.on_ko_worth > 0):
                revivers.append(unit.card)
        return revivers

    def echo_worth(self, kinds: i64, cause: i64) -> i64:
        """The effects on this seat's field that would be set off if that happened to it."""
        if not self.state.watches & kinds:
            return 0
        happening = Happening(kinds, self.seat, NONE, NONE, cause, _MANY)
        worth: i64 = 0
        for unit in self.me.field:
            if unit.face.watches & kinds:
                worth += self._reaction_worth(unit, happening)
        return share(worth, self.weights.echo_share)

    def _reaction_worth(self, unit: Unit, happening: Happening) -> i64:
        state = self.state
        worth: i64 = 0
        for ability in unit.face.autos:
            for pattern in ability.patterns:
                if is_live(state, unit, ability) and matches(state, state.scope_of(unit.card), pattern, happening):
                    worth += min(plan_of(ability).typical, self.weights.card)
        return worth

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
        turn = self.state.turn
        if owner_of(unit.card) != self.state.turn_player or turn < FIRST_ATTACKING_TURN:
            return False
        if unit.face.category == Category.STAGE or unit.flags & Flag.CANNOT_ATTACK:
            return False
        return unit.arrived != turn or unit.flags & Flag.RUSH != 0

    def attacks_left(self) -> i64:
        """How many more of the turn player's cards could hit the Leader in this turn."""
        player = self.state.player(self.state.turn_player)
        needed = leader_power(self.state.player(self.state.turn_player ^ 1)) - player.don_active * DON_POWER
        count: i64 = 0
        for unit in player.field:
            if self.is_ready(unit) and self.power(unit) >= needed:
                count += 1
        return count

    def strongest_attack(self) -> i64:
        """The most power with which the turn player could still attack."""
        player = self.state.player(self.state.turn_player)
        spare_power = max(player.don_active - self.don_paid, 0) * DON_POWER
        strongest: i64 = NONE
        for unit in player.field:
            if self.is_ready(unit):
                strongest = max(strongest, self.power(unit) + spare_power)
        return strongest

    def swing_worth(self, seat: i64, power: i64) -> i64:
        """One attack by a card of that seat, roughly."""
        margin = power - leader_power(self.state.player(seat ^ 1))
        return max(self.weights.swing + self.weights.effect_power * clamp(margin, -9000, 5000) // 1000, 0)
