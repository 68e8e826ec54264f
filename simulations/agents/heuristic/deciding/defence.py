"""Blocking and countering: giving up whichever is worth least, the cards or what is attacked."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import NONE, PASS
from optcg.engine.core.state import Unit
from optcg.engine.rules.abilities import is_usable
from optcg.engine.rules.layers import counter_in_hand
from optcg.engine.rules.playing import price_of
from optcg.simulations.agents.heuristic.reading.lookups import profile_of
from optcg.simulations.agents.heuristic.worth.battles import defence_stake, shift_worth
from optcg.simulations.agents.heuristic.worth.card_moves import revival_worth
from optcg.simulations.agents.heuristic.worth.forces import counters_needed
from optcg.simulations.agents.heuristic.worth.forecast import ability_worth, timed_worth
from optcg.simulations.agents.heuristic.worth.hand import hand_worth
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import share

_MOST_COUNTERS: Final = 12  # that are weighed against one another


class _Counter:
    def __init__(self, card: i64, power: i64, don: i64, loss: i64) -> None:
        self.card = card
        self.power = power
        self.don = don
        self.loss = loss  # the card, less whatever else its effect does


@mypyc_attr(free_list_len=1)
class Defence:
    """The cheapest set of Counters in hand that stops an attack, if any is cheaper than letting it hit."""

    def __init__(self, outlook: Outlook, attacker: Unit, target: Unit) -> None:
        self.outlook: Final = outlook
        self.counters: Final[list[_Counter]] = []
        self.loss: i64 = 0
        self.first: i64 = PASS
        for card in outlook.me.hand:
            if len(self.counters) < _MOST_COUNTERS:
                self._add(card, attacker, target)

    def _add(self, card: i64, attacker: Unit, target: Unit) -> None:
        outlook = self.outlook
        state = outlook.state
        event = state.faces[card].counter_event
        if event is None:
            power = counter_in_hand(state, card)
            if power > 0:
                self.counters.append(_Counter(card, power, 0, self._discarding_loss(card)))
            return
        price = price_of(state, card)
        if price > outlook.me.don_active or not is_usable(state, state.scope_of(card), event):
            return
        outlook.start_forecast(card, price)
        worth = ability_worth(outlook, event, state.scope_of(card))
        power = outlook.battle_shift
        worth -= shift_worth(outlook, attacker, target, 0, power)
        # Events go first, since what they draw may change the rest.
        self.counters.insert(0, _Counter(card, power, outlook.don_paid, hand_worth(outlook, card) - worth))
        outlook.start_forecast(NONE, 0)

    def _discarding_loss(self, card: i64) -> i64:
        outlook = self.outlook
        for counter in self.counters:
            if outlook.state.faces[counter.card] is outlook.state.faces[card]:
                return counter.loss
        return hand_worth(outlook, card) - (outlook.trash_worth(outlook.seat) + revival_worth(outlook, card)) // 2

    def settle(self, margin: i64, stake: i64) -> i64:
        """The least that the attack can cost. `first` is then the Counter to begin with, or PASS."""
        self.first = PASS
        self.loss = 0
        if margin >= 0:
            self.loss = stake
            self._search(0, margin, self.outlook.me.don_active, 0, PASS)
        return self.loss

    def _search(self, start: i64, margin: i64, don: i64, loss: i64, first: i64) -> None:
        for place in range(start, i64(len(self.counters))):
            counter = self.counters[place]
            total = loss + max(counter.loss, 1)
            if counter.don > don or total >= self.loss or counter.power <= 0:
                continue
            opener = counter.card if first == PASS else first
            if counter.power > margin:
                self.loss = total
                self.first = opener
            else:
                self._search(place + 1, margin - counter.power, don - counter.don, total, opener)

    def option_for(self, card: i64) -> i64:
        """Copies of a card share one option."""
        state = self.outlook.state
        if card != PASS:
            for option in state.options:
                if option != PASS and state.faces[option] is state.faces[card]:
                    return option
        return PASS

    def bargain(self) -> i64:
        """A Counter Event whose other effects are worth more than the card, or PASS."""
        for counter in self.counters:
            if counter.loss < 0:
                return counter.card
        return PASS


def choose_counter(outlook: Outlook, attacker: Unit, target: Unit) -> i64:
    margin = outlook.power(attacker) - outlook.power(target)
    if margin < 0 or _is_hopeless(outlook, margin):
        return PASS
    defence = Defence(outlook, attacker, target)
    defence.settle(margin, defence_stake(outlook, attacker, target))
    return defence.option_for(defence.bargain() if defence.first == PASS else defence.first)


def _is_hopeless(outlook: Outlook, margin: i64) -> bool:
    """A quick test that saves weighing the hand: it has no Counter Event, and too little Counter."""
    for card in outlook.me.hand:
        if outlook.state.faces[card].counter_event is not None:
            return False
        margin -= max(counter_in_hand(outlook.state, card), 0)
        if margin < 0:
            return False
    return True


def choose_blocker(outlook: Outlook, attacker: Unit, target: Unit) -> i64:
    weights = outlook.weights
    power = outlook.power(attacker)
    defence = Defence(outlook, attacker, target)
    best: i64 = PASS
    least = defence.settle(power - outlook.power(target), defence_stake(outlook, attacker, target))
    patience = _patience(outlook, power)
    for blocker in outlook.me.field:
        if outlook.state.offers(blocker.card):
            stake = share(outlook.knock_out_loss(blocker), weights.block_share)
            loss = defence.settle(power - outlook.power(blocker), stake) + patience
            outlook.start_forecast(NONE, 0)
            loss -= timed_worth(outlook, profile_of(blocker.face).on_block, blocker.card, blocker.don)
            if loss < least:
                best = blocker.card
                least = loss
    return best


def _patience(outlook: Outlook, power: i64) -> i64:
    """What it is worth to keep a Blocker for a larger attack later in this turn."""
    largest: i64 = NONE
    for unit in outlook.foe.field:
        if outlook.is_ready(unit):
            largest = max(largest, outlook.power(unit) + outlook.foe.don_active * 500)
    if largest < outlook.power(outlook.me.field[0]):
        return 0
    return outlook.weights.block_patience * max(counters_needed(largest - power) + 1, 1) // 2
