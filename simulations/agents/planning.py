"""The Main Phase: sharing out the turn's DON!! among plays, effects and attacks, and choosing which to do next."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from optcg.engine.codes import DON_POWER, NONE, PASS, By, Category, Flag, Main, On
from optcg.engine.playing import needs_room, price_of
from optcg.engine.state import Unit
from optcg.simulations.agents.fates import CHEAP, fodder_worth, room_loss
from optcg.simulations.agents.forecast import ability_worth, holding_worth, timed_worth
from optcg.simulations.agents.lethal import Assault, insert_descending, odds_of_losing, odds_of_winning
from optcg.simulations.agents.outlook import (
    Outlook,
    active_blockers,
    clamp,
    is_active_blocker,
    own_power,
    plan_of,
    profile_of,
    share,
)

MOST_ACTIVATIONS: Final = 16  # in one turn, so that no free ability is used for ever
_MOST_DON: Final = 20


class Rank:
    """Among the moves that a turn's plan holds, the highest rank goes first."""

    PREPARE: Final = 500
    FREE_PLAY: Final = 450
    PLAY: Final = 400
    ACTIVATE: Final = 300
    ATTACK: Final = 200
    AFTERWARDS: Final = 100
    END: Final = 0


class Move:
    """A Main Phase option, with the DON!! to give to the card in `slot` before it."""

    def __init__(self, option: i64, don: i64, worth: i64, rank: i64) -> None:
        self.option = option
        self.don = don  # all that it takes
        self.worth = worth
        self.rank = rank
        self.slot: i64 = 0
        self.gifts: i64 = 0

        # What it adds to an all-out attack.
        self.rusher: i64 = NONE  # the new attacker's power
        self.power: i64 = 0
        self.cleared: i64 = 0

    def after_giving(self, slot: i64, gifts: i64) -> Move:
        self.slot = slot
        self.gifts = gifts
        return self


class _Budget:
    """The best set of moves for some number of DON!!, as a chain."""

    def __init__(self, worth: i64, move: Move, rest: _Budget | None) -> None:
        self.worth = worth
        self.move = move
        self.rest = rest


END_TURN: Final = Move(PASS, 0, 0, Rank.END)
_EMPTY: Final = _Budget(0, END_TURN, None)


def attacker_slot(option: i64) -> i64:
    return (option - Main.ATTACK) // Main.SLOTS


def target_slot(option: i64) -> i64:
    return (option - Main.ATTACK) % Main.SLOTS


def is_attack(option: i64) -> bool:
    return Main.ATTACK <= option < Main.ACTIVATE


class Turn:
    """A knapsack over the active DON!!. It is packed again after every move, since each changes the position."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.don = min(outlook.me.don_active, _MOST_DON)
        self.stock = outlook.defence_stock(outlook.seat ^ 1)
        self.followers = max(outlook.attacks_left() - 1, 0)
        self.budgets = [_EMPTY] * (self.don + 1)
        self.uses: list[Move] = []  # every play and activation
        self.attacks: list[i64] = []
        self.triggers_seen: i64 = 0

    def next_move(self) -> Move:
        outlook = self.outlook
        outlook.danger = odds_of_losing(outlook)
        for option in outlook.state.options:
            if option >= Main.PLAY:
                self.uses.append(self._play(option))
            elif option >= Main.ACTIVATE:
                if outlook.state.activations < MOST_ACTIVATIONS:
                    self.uses.append(self._activation(option))
            elif option >= Main.ATTACK:
                self.attacks.append(option)
        if not self.uses and not self.attacks and not self.don:
            return END_TURN
        finisher = self._finisher()
        if finisher is not None:
            return finisher
        if self.attacks:
            self.triggers_seen = _triggers_seen(outlook)
        for move in self.uses:
            self._pack_one(move)
            if move.option >= Main.PLAY and move.worth > 0:
                self._pack_copies(move)
        slot: i64 = 0
        for unit in outlook.me.field:
            self._pack_unit(unit, slot)
            slot += 1
        self._pack_reserves()
        return self._first_move()

    def _first_move(self) -> Move:
        first = END_TURN
        budget: _Budget | None = self.budgets[self.don]
        while budget is not None:
            if budget.move.rank > first.rank:
                first = budget.move
            budget = budget.rest
        return first

    def _pack_one(self, move: Move) -> None:
        if move.worth <= 0:
            return
        don = self.don
        while don >= move.don:
            rest = self.budgets[don - move.don]
            if rest.worth + move.worth > self.budgets[don].worth:
                self.budgets[don] = _Budget(rest.worth + move.worth, move, rest)
            don -= 1

    def _pack_any(self, moves: list[Move]) -> None:
        """At most one of the moves, which come cheapest first."""
        don = self.don
        while don >= 0:
            best = END_TURN
            best_worth = self.budgets[don].worth
            for move in moves:
                if move.don > don:
                    break
                worth = self.budgets[don - move.don].worth + move.worth
                if worth > best_worth:
                    best = move
                    best_worth = worth
            if best is not END_TURN:
                self.budgets[don] = _Budget(best_worth, best, self.budgets[don - best.don])
            don -= 1

    def _pack_copies(self, move: Move) -> None:
        """Copies of a card share one option."""
        faces = self.outlook.state.faces
        played = move.option - Main.PLAY
        for card in self.outlook.me.hand:
            if card != played and faces[card] is faces[played]:
                self._pack_one(Move(move.option, move.don, move.worth * 3 // 4, move.rank))

    def _play(self, option: i64) -> Move:
        outlook = self.outlook
        weights = outlook.weights
        state = outlook.state
        card = option - Main.PLAY
        face = state.faces[card]
        profile = profile_of(face)
        price = price_of(state, card)
        outlook.start_forecast(card, price)
        worth = -holding_worth(outlook, card)
        rank = Rank.PLAY + price
        if profile.on_play:
            effect = timed_worth(outlook, profile.on_play, card, 0)
            worth += share(effect, weights.effect_share) if effect else -weights.hold_wasted_effect
            plan = plan_of(profile.on_play[0])
            if plan.prepares and not plan.winds_up:
                rank = Rank.PREPARE - price
        move = self._forecast_move(option, worth + weights.don * (outlook.don_paid - price), rank)
        if face.category == Category.EVENT:
            move.worth += outlook.trash_worth(outlook.seat) + outlook.echo_worth(On.EVENT_ACTIVATED, By.RULE)
        else:
            move.worth += outlook.body_worth(face) + fodder_worth(outlook, face) - room_loss(outlook, face)
            if face.activated:
                outlook.start_forecast(card, move.don)
                move.worth += share(max(timed_worth(outlook, face.activated, card, 0), 0), weights.prompt_ability_share)
            if profile.may_rush and state.turn > 2:
                swing = share(outlook.swing_worth(outlook.seat, face.power), weights.rush_share)
                move.worth += swing if face.keywords & Flag.RUSH else swing // 2
            if face.keywords & Flag.RUSH:
                move.rusher = face.power
            elif needs_room(state, card) and not profile.on_play:
                move.rank = Rank.AFTERWARDS  # so that the Character that makes room attacks first
        return move

    def _activation(self, option: i64) -> Move:
        outlook = self.outlook
        unit = outlook.me.field[(option - Main.ACTIVATE) // Main.ABILITIES]
        ability = unit.face.activated[(option - Main.ACTIVATE) % Main.ABILITIES]
        outlook.start_forecast(NONE, 0)
        worth = ability_worth(outlook, ability, outlook.state.scope_of(unit.card)) - outlook.weights.activation
        plan = plan_of(ability)
        lacks_rested_don = outlook.me.characters > 0 and plan.gives > max(outlook.me.don_rested + outlook.don_gained, 0)
        rank = Rank.PREPARE if plan.prepares and not plan.winds_up and not lacks_rested_don else Rank.ACTIVATE
        if rank == Rank.PREPARE and plan.discards:
            rank -= CHEAP + 1
        elif rank == Rank.ACTIVATE and plan.plays_from_hand and not plan.winds_up:
            rank = Rank.FREE_PLAY
        if outlook.attacks_forgone:
            worth += outlook.attacks_forgone
            rank = Rank.AFTERWARDS  # so that the Characters that it gives up attack first
        return self._forecast_move(option, worth + outlook.weights.don * outlook.don_paid, rank)

    def _forecast_move(self, option: i64, worth: i64, rank: i64) -> Move:
        outlook = self.outlook
        move = Move(option, min(outlook.don_paid, self.don), worth, rank)
        move.power = outlook.attack_power
        move.cleared = outlook.blockers_cleared
        move.rusher = outlook.new_attacker
        return move

    def _pack_unit(self, unit: Unit, slot: i64) -> None:
        """Its best attack with each number of DON!!, or DON!! given to it only for an ability's sake."""
        outlook = self.outlook
        weights = outlook.weights
        profile = profile_of(unit.face)
        lacking = profile.wants_don - unit.don if unit.face.category != Category.STAGE else 0
        if unit.rested and lacking <= 0:
            return
        strikes = [self._strike(unit, option) for option in self.attacks if attacker_slot(option) == slot]
        if not strikes:
            if lacking > 0:
                gift = Move(Main.GIVE + slot, lacking, weights.don_ability, Rank.ACTIVATE - 1)
                self._pack_one(gift.after_giving(slot, lacking - 1))
            return
        moves: list[Move] = []
        power = outlook.power(unit)
        drawback = self._resting_loss(unit)
        wall = self._wall(unit)
        stock = max(self.stock - 10 * weights.counter_per_attack * self.followers, self.stock // 4)
        effects: i64 = 0
        best_worth: i64 = 0
        for gifts in range(self.don + 1):
            if profile.on_attack and (not gifts or _unlocks_attack_effect(unit, unit.don + gifts)):
                outlook.start_forecast(NONE, gifts)
                effects = timed_worth(outlook, profile.on_attack, unit.card, unit.don + gifts)
            best = strikes[0]
            worth: i64 = 0
            for strike in strikes:
                blow = outlook.strike_worth(power - strike.power, strike.stake, stock)
                if blow > worth:
                    best = strike
                    worth = blow
            worth = (share(worth, weights.walled_share) if power < wall else worth) + effects - drawback
            if 0 < lacking <= gifts:
                worth += weights.don_ability
            if worth > best_worth:
                best_worth = worth
                lead = (weights.order_strong - weights.order_weak) * power // 1000
                lead += weights.order_effect if effects > 0 else 0
                lead += weights.order_character if target_slot(best.option) else 0
                rank = Rank.ATTACK + clamp(lead, -80, 80)
                moves.append(Move(best.option, gifts, worth, rank).after_giving(slot, gifts))
            power += DON_POWER
        if moves:
            self._pack_any(moves)

    def _strike(self, unit: Unit, option: i64) -> _Strike:
        outlook = self.outlook
        target = outlook.foe.field[target_slot(option)]
        stake = outlook.strike_stake(unit, target)
        if target.face.category == Category.LEADER and outlook.foe.life:
            stake += outlook.weights.strike_crowd * self.followers
            stake -= share(share(stake, outlook.weights.strike_trigger_share), self.triggers_seen)
        return _Strike(option, own_power(target), stake)

    def _wall(self, unit: Unit) -> i64:
        """The power of the strongest Blocker in its way."""
        wall: i64 = 0
        if not unit.flags & Flag.UNBLOCKABLE:
            for blocker in self.outlook.foe.field:
                if is_active_blocker(blocker):
                    wall = max(wall, own_power(blocker))
        return wall

    def _resting_loss(self, unit: Unit) -> i64:
        """A Character that has attacked can be attacked, and cannot block."""
        outlook = self.outlook
        weights = outlook.weights
        loss: i64 = 0
        if unit.face.category == Category.CHARACTER:
            exposure = weights.exposure_share + weights.exposure_per_attacker * outlook.foe.characters
            loss = share(outlook.knock_out_loss(unit), exposure) * 5000 // max(own_power(unit), 3000)
        if is_active_blocker(unit):
            loss += share(outlook.hit_loss(max(len(outlook.me.life), 1)), weights.blocker_stays_share)
            loss += share(weights.blocker_in_danger, outlook.danger)
        return loss

    def _pack_reserves(self) -> None:
        """DON!! left active for Counter Events and for abilities that work in the opponent's turn."""
        outlook = self.outlook
        weights = outlook.weights
        if outlook.state.turn <= 1:
            return
        urgency = 100 + 2 * outlook.danger
        for card in outlook.me.hand:
            face = outlook.state.faces[card]
            if face.counter_event is not None and face.cost:
                power = max(profile_of(face).counter_power, 2000)
                self._pack_one(Move(PASS, face.cost, share(weights.reserve_event, urgency) * power // 3000, Rank.END))
                urgency = urgency * 2 // 3
        for unit in outlook.me.field:
            for _ in range(profile_of(unit.face).guard_don):
                self._pack_one(Move(PASS, 1, share(weights.reserve_ability, 100 + outlook.danger), Rank.END))

    def _finisher(self) -> Move | None:
        """The next move of an all-out attack, if its odds are good enough for the danger that this seat is in."""
        outlook = self.outlook
        weights = outlook.weights
        foe = outlook.foe
        life: i64 = len(foe.life)
        if outlook.me.characters + 2 <= life or outlook.state.turn <= 2:
            return None
        defence = own_power(foe.field[0])
        margins: list[i64] = []
        for option in self.attacks:
            if not target_slot(option):
                insert_descending(margins, outlook.power(outlook.me.field[attacker_slot(option)]) - defence)
                if life > 1 and outlook.me.field[attacker_slot(option)].flags & Flag.DOUBLE_ATTACK:
                    life -= 1
        blockers = active_blockers(foe)
        assault = Assault(margins, self.don, life + blockers)
        opener: Move | None = None
        for move in self.uses:
            if move.rusher != NONE or move.cleared or move.power > 0:
                helped = margins.copy()
                if move.rusher != NONE:
                    insert_descending(helped, move.rusher - defence)
                don = self.don - move.don + move.power // DON_POWER
                better = Assault(helped, don, life + max(blockers - move.cleared, 0))
                if better.needed > assault.needed:
                    assault = better
                    opener = move
        odds = odds_of_winning(outlook, assault, self.stock + 10 * weights.counter_per_life * life)
        if odds <= 0 or odds < min(weights.all_in_odds, 100) - share(outlook.danger, weights.all_in_desperation):
            return None
        if opener is not None:
            return opener
        for move in self.uses:
            if not move.don and move.worth > 0:
                return move
        return self._weakest_attack(assault, margins[assault.attackers - 1] + defence)

    def _weakest_attack(self, assault: Assault, power: i64) -> Move | None:
        outlook = self.outlook
        for option in self.attacks:
            slot = attacker_slot(option)
            if not target_slot(option) and outlook.power(outlook.me.field[slot]) == power:
                gifts = (assault.level + own_power(outlook.foe.field[0]) - power) // DON_POWER
                return Move(option, gifts, 0, Rank.ATTACK).after_giving(slot, gifts)
        return None


class _Strike:
    def __init__(self, option: i64, power: i64, stake: i64) -> None:
        self.option = option
        self.power = power  # the target's
        self.stake = stake


def _unlocks_attack_effect(unit: Unit, don: i64) -> bool:
    for ability in profile_of(unit.face).on_attack:
        if ability.don == don:
            return True
    return False


def _triggers_seen(outlook: Outlook) -> i64:
    """The percentage of the opponent's cards on the field and in the trash that have a Trigger."""
    foe = outlook.foe
    count: i64 = 0
    for unit in foe.field:
        if unit.face.trigger is not None:
            count += 1
    for card in foe.trash:
        if outlook.state.faces[card].trigger is not None:
            count += 1
    return 100 * count // (len(foe.field) + len(foe.trash))
