"""What a battle is worth to the seat that attacks, and to the seat that defends."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import DON_POWER, Category, Flag
from optcg.engine.core.ids import owner_of
from optcg.engine.core.state import Unit
from optcg.simulations.agents.heuristic.reading.lookups import deck_list_of
from optcg.simulations.agents.heuristic.worth.forces import active_blockers, counters_needed, leader_power, own_power
from optcg.simulations.agents.heuristic.worth.hand import counter_stock
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import GAME, clamp, share
from optcg.simulations.agents.heuristic.worth.weights import Weights

_OUT_OF_REACH: Final = 1 << 40  # a shift that stops any attack


def odds_of_stopping(weights: Weights, needed: i64, stock: i64) -> i64:
    """The odds that the opponent holds so many thousands of Counter, given their expected stock."""
    if stock <= 0:
        return 0
    return clamp(50 + (stock - needed * 1000 + 500) * 50 // (10 * weights.doubt + stock // 3), 0, 100)


def strike_worth(weights: Weights, margin: i64, stake: i64, stock: i64) -> i64:
    """An attack on the opponent, who will give up the stake or pay in Counters, whichever hurts less."""
    if margin < 0 or stake <= 0:
        return 0
    needed = counters_needed(margin)
    price = weights.price_per_card * ((needed + 1) >> 1)
    if not needed & 1:
        price += weights.price_of_even
    return stake - share(stake * stake // (stake + price), odds_of_stopping(weights, needed, stock)) + needed


def most_strike_worth(margin: i64, stake: i64) -> i64:
    """A quick upper bound on `strike_worth`: the opponent has no Counter."""
    return stake + counters_needed(margin)


def strike_stake(outlook: Outlook, attacker: Unit, target: Unit) -> i64:
    """What the opponent loses if the attack hits."""
    weights = outlook.weights
    if target.face.category != Category.LEADER:
        stake = weights.strike_character + share(outlook.knock_out_loss(target), weights.strike_character_share)
        is_threat = own_power(target) + DON_POWER >= leader_power(outlook.me)
        return stake + share(weights.strike_threat, outlook.danger) if is_threat else stake
    life: i64 = len(outlook.foe.life)
    if not life:
        return weights.strike_to_win
    if life <= 2:
        stake = weights.strike_at_1 if life == 1 else weights.strike_at_2
    else:
        stake = weights.strike_at_3 if life == 3 else weights.strike_at_4
    return share(stake + _keyword_damage(outlook, attacker, life), weights.strike_share)


def defence_stake(outlook: Outlook, attacker: Unit, target: Unit) -> i64:
    """What this seat loses if the attack hits."""
    weights = outlook.weights
    if target.face.category != Category.LEADER:
        stake = share(outlook.knock_out_loss(target), weights.save_share)
        if target.flags & Flag.BLOCKER:
            stake += weights.save_blocker
        return share(stake, weights.save_again_share) if outlook.strongest_attack() >= own_power(target) else stake
    life: i64 = len(outlook.me.life)
    if not life:
        return GAME
    stake = outlook.hit_loss(life) + _keyword_damage(outlook, attacker, life)
    cover = life - 1 + active_blockers(outlook.me)
    pressed = weights.hit_pressed * max(outlook.attacks_left() - cover, 0)
    if pressed:
        stake += pressed + weights.hit_loaded * outlook.foe.don_active
    stake += weights.hit_outnumbered * max(outlook.foe.characters + 1 - cover, 0)
    if not attacker.flags & Flag.BANISH:
        stake -= share(weights.trigger_appetite, deck_list_of(outlook.state, outlook.seat).triggers)
    return max(stake, 1)


def _keyword_damage(outlook: Outlook, attacker: Unit, life: i64) -> i64:
    """What [Double Attack] and [Banish] add to a hit."""
    loss: i64 = 0
    if attacker.flags & Flag.DOUBLE_ATTACK and life > 1:
        loss += outlook.hit_loss(life - 1)
    if attacker.flags & Flag.BANISH:
        loss += outlook.weights.life_card
    return loss


def battle_worth(outlook: Outlook, attacker: Unit, target: Unit, shift: i64) -> i64:
    """A battle before its Counters, with `shift` more power in the defender's favour."""
    return -shift_worth(outlook, attacker, target, shift, _OUT_OF_REACH)


def shift_worth(outlook: Outlook, attacker: Unit, target: Unit, before: i64, after: i64) -> i64:
    """How much more a battle is worth with one shift of power in the defender's favour than with another."""
    lead = outlook.power(attacker) - outlook.power(target)
    if before == after or lead < min(before, after):
        return 0
    weights = outlook.weights
    stock = counter_stock(outlook, owner_of(attacker.card) ^ 1)
    if owner_of(attacker.card) == outlook.seat:
        stake = strike_stake(outlook, attacker, target)
        return strike_worth(weights, lead - after, stake, stock) - strike_worth(weights, lead - before, stake, stock)
    stake = defence_stake(outlook, attacker, target)
    return _defence_loss(weights, lead - before, stake, stock) - _defence_loss(weights, lead - after, stake, stock)


def _defence_loss(weights: Weights, margin: i64, stake: i64, stock: i64) -> i64:
    if margin < 0:
        return 0
    if margin >= stock:
        return stake
    return min(stake, weights.counter_price * (counters_needed(margin) + 1))
