"""A fixed baseline. It is not tuned, so that other agents can be measured against it."""

from mypy_extensions import i64

from optcg.engine.core.codes import DON_POWER, PASS, Ask, Category, Main
from optcg.engine.core.ids import attacker_slot, card_of, is_attack, owner_of, target_slot
from optcg.engine.core.state import State
from optcg.engine.rules.layers import counter_in_hand, power_of
from optcg.simulations.agents.heuristic.reading.lookups import profile_of
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.features.sparse.moves import MOST_ACTIVATIONS


class GreedyAgent(NativeAgent):
    """Plays its dearest card, uses every effect, puts spare DON!! on attacks that can hit, and defends only to live."""

    def choose(self, state: State) -> i64:
        if self.is_going_in_circles(state):
            return PASS
        asking = state.asking
        if asking == Ask.MAIN:
            return _main(state)
        if asking == Ask.BLOCK:
            return state.options[-1] if _lethal_margin(state) >= 0 else PASS
        if asking == Ask.COUNTER:
            return _counter(state)
        if asking == Ask.COUNTER_TARGET and state.offers(card_of(state.defender)):
            return card_of(state.defender)
        if asking == Ask.PICK or asking == Ask.MAKE_ROOM:
            return _pick(state)
        return PASS if asking == Ask.MULLIGAN else state.options[0]


def _main(state: State) -> i64:
    dearest: i64 = PASS
    highest: i64 = -1
    for option in state.options:
        if option >= Main.PLAY and state.faces[option - Main.PLAY].cost > highest:
            dearest = option
            highest = state.faces[option - Main.PLAY].cost
    if dearest != PASS:
        return dearest
    for option in state.options:
        if option >= Main.ACTIVATE and state.activations < MOST_ACTIVATIONS:
            return option
    return _attack(state)


def _attack(state: State) -> i64:
    """The attacker that needs the fewest DON!! to hit the Leader goes first, and the last gets all that are left."""
    me = state.player(state.turn_player)
    defence = power_of(state, state.player(state.turn_player ^ 1).field[0])
    best: i64 = PASS
    least: i64 = 0
    able: i64 = 0
    for option in state.options:
        if is_attack(option) and not target_slot(option):
            lacking = defence - power_of(state, me.field[attacker_slot(option)])
            if lacking <= me.don_active * DON_POWER:
                able += 1
                if best == PASS or lacking < least:
                    best = option
                    least = lacking
    if best != PASS and me.don_active and (least > 0 or able == 1):
        return Main.GIVE + attacker_slot(best)
    return best


def _lethal_margin(state: State) -> i64:
    """By how much the attack under way would hit and end the game; negative if it would not."""
    attacker = state.unit_at(state.attacker)
    target = state.unit_at(state.defender)
    if attacker is None or target is None or target.face.category != Category.LEADER:
        return -1
    return -1 if state.player(state.decider).life else power_of(state, attacker) - power_of(state, target)


def _counter(state: State) -> i64:
    if _lethal_margin(state) < 0:
        return PASS
    best: i64 = PASS
    most: i64 = 0
    for card in state.options:
        if card != PASS:
            power = counter_in_hand(state, card) + profile_of(state.faces[card]).counter_power
            if power > most:
                best = card
                most = power
    return best


def _pick(state: State) -> i64:
    """The opponent's dearest card; else the card under attack; else its own first, or for room its cheapest."""
    best: i64 = PASS
    highest: i64 = 0
    for card in state.options:
        if card == PASS:
            continue
        score: i64 = 0
        if state.asking == Ask.MAKE_ROOM:
            score = -state.faces[card].cost
        elif owner_of(card) != state.decider:
            score = 2 + (state.faces[card].cost if state.on_field(card) else 0)
        elif card == card_of(state.defender):
            score = 1
        if best == PASS or score > highest:
            best = card
            highest = score
    return best
