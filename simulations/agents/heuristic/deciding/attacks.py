"""What each card's attack is worth with each number of DON!!, at its best target."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import DON_POWER, NONE, Category, Flag, Main
from optcg.engine.core.ids import attack_option
from optcg.engine.core.state import Unit
from optcg.simulations.agents.heuristic.deciding.knapsack import Knapsack
from optcg.simulations.agents.heuristic.deciding.ranks import Rank
from optcg.simulations.agents.heuristic.reading.lookups import profile_of
from optcg.simulations.agents.heuristic.reading.profiles import Profile
from optcg.simulations.agents.heuristic.worth.battles import most_strike_worth, strike_stake, strike_worth
from optcg.simulations.agents.heuristic.worth.forces import is_active_blocker, own_power
from optcg.simulations.agents.heuristic.worth.forecast import timed_worth
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import clamp, share

_ALL_TARGETS: Final = (1 << Main.SLOTS) - 1
_DAMAGE_KEYWORDS: Final = Flag.DOUBLE_ATTACK | Flag.BANISH
_WIDEST_LEAD: Final = 80  # in rank, so that attacks stay between activations and what comes afterwards


class _Target:
    def __init__(self, slot: i64) -> None:
        self.slot = slot
        self.power: i64 = 0
        self.stake: i64 = 0


class Attacks:
    """The attacks on offer in one position after another."""

    def __init__(self) -> None:
        self.offered: i64 = 0  # a bit for each attack option, from Main.ATTACK

        self._targets: Final = [_Target(slot) for slot in range(Main.SLOTS)]  # the first `_target_count` are in use
        self._target_count: i64 = 0
        self._aimed_for: i64 = NONE  # the choice of targets and the keywords that those were worked out for

        self._followers: i64 = 0  # the attackers that can follow the next
        self._stock: i64 = 0  # the Counter power that the opponent has to spare for one attack
        self._wall: i64 = 0  # the power of their strongest Blocker
        self._triggers_seen: i64 = 0

    def targets_of(self, slot: i64) -> i64:
        """A bit for the slot of each card that the card in that slot can attack."""
        return (self.offered >> (slot * Main.SLOTS)) & _ALL_TARGETS

    def survey(self, outlook: Outlook, stock: i64) -> None:
        """Note what is the same for every attacker."""
        self._aimed_for = NONE
        self._followers = max(outlook.attacks_left() - 1, 0)
        self._stock = max(stock - 10 * outlook.weights.counter_per_attack * self._followers, stock // 4)
        self._triggers_seen = _triggers_seen(outlook)
        self._wall = 0
        for unit in outlook.foe.field:
            if is_active_blocker(unit):
                self._wall = max(self._wall, own_power(unit))

    def _aim(self, outlook: Outlook, unit: Unit, targets: i64) -> None:
        """Most attackers have the same targets, for the same stakes."""
        aimed_for = (unit.flags & _DAMAGE_KEYWORDS) << Main.SLOTS | targets
        if aimed_for == self._aimed_for:
            return
        self._aimed_for = aimed_for
        self._target_count = 0
        slot: i64 = 0
        for enemy in outlook.foe.field:
            if (targets >> slot) & 1:
                target = self._targets[self._target_count]
                target.slot = slot
                target.power = own_power(enemy)
                target.stake = self._stake(outlook, unit, enemy)
                self._target_count += 1
            slot += 1

    def _stake(self, outlook: Outlook, unit: Unit, enemy: Unit) -> i64:
        stake = strike_stake(outlook, unit, enemy)
        if enemy.face.category == Category.LEADER and outlook.foe.life:
            stake += outlook.weights.strike_crowd * self._followers
            stake -= share(share(stake, outlook.weights.strike_trigger_share), self._triggers_seen)
        return stake

    def pack(self, outlook: Outlook, unit: Unit, slot: i64, knapsack: Knapsack) -> None:
        """Offer each number of DON!! that makes the card's attack worth more than fewer would."""
        weights = outlook.weights
        profile = profile_of(unit.face)
        self._aim(outlook, unit, self.targets_of(slot))
        lacking = profile.wants_don - unit.don
        power = outlook.power(unit)
        drawback = _resting_loss(outlook, unit)
        wall = i64(0) if unit.flags & Flag.UNBLOCKABLE else self._wall
        effects: i64 = 0
        most: i64 = 0
        for gifts in range(knapsack.don + 1):
            if profile.on_attack and (not gifts or _unlocks_attack_effect(profile, unit.don + gifts)):
                outlook.start_forecast(NONE, gifts)
                effects = timed_worth(outlook, profile.on_attack, unit.card, unit.don + gifts)
            target = self._targets[0].slot
            worth: i64 = 0
            for place in range(self._target_count):
                aim = self._targets[place]
                margin = power - aim.power
                if margin >= 0 and most_strike_worth(margin, aim.stake) > worth:
                    blow = strike_worth(weights, margin, aim.stake, self._stock)
                    if blow > worth:
                        target = aim.slot
                        worth = blow
            if power < wall:
                worth = share(worth, weights.walled_share)
            worth += effects - drawback
            if 0 < lacking <= gifts:
                worth += weights.don_ability
            if worth > most:
                most = worth
                knapsack.offer(gifts, worth, _rank(outlook, power, effects, target), attack_option(slot, target), gifts)
            power += DON_POWER
        knapsack.add_one_of_the_offers()


def _rank(outlook: Outlook, power: i64, effects: i64, target_slot: i64) -> i64:
    lead = (outlook.weights.order_strong - outlook.weights.order_weak) * power // 1000
    if effects > 0:
        lead += outlook.weights.order_effect
    if target_slot:
        lead += outlook.weights.order_character
    return Rank.ATTACK + clamp(lead, -_WIDEST_LEAD, _WIDEST_LEAD)


def _resting_loss(outlook: Outlook, unit: Unit) -> i64:
    """A Character that has attacked can be attacked, and cannot block."""
    weights = outlook.weights
    loss: i64 = 0
    if unit.face.category == Category.CHARACTER:
        exposure = weights.exposure_share + weights.exposure_per_attacker * outlook.foe.characters
        loss = share(outlook.knock_out_loss(unit), exposure) * 5000 // max(own_power(unit), 3000)
    if is_active_blocker(unit):
        loss += share(outlook.hit_loss(max(len(outlook.me.life), 1)), weights.blocker_stays_share)
        loss += share(weights.blocker_in_danger, outlook.danger)
    return loss


def _unlocks_attack_effect(profile: Profile, don: i64) -> bool:
    for ability in profile.on_attack:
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
    return 100 * count // i64(len(foe.field) + len(foe.trash))
