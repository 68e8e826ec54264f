"""What a hand can add to a defence, in thousands of power."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Area, Why
from optcg.engine.core.ids import NO_CARDS, card_of, owner_of
from optcg.engine.core.state import State
from optcg.engine.rules.abilities import is_usable
from optcg.engine.rules.layers import counter_in_hand
from optcg.engine.rules.playing import pay_for, price_of
from optcg.engine.rules.zones import move
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.deeds import may_stop_an_attack
from optcg.simulations.features.sparse.findings import AbilityStudy
from optcg.simulations.features.sparse.forces import thousands

TOO_MANY: Final = 99
_USUAL_EVENT_POWER: Final = 2
_USUAL_HAND: Final = 12


@final
class Counters:
    """The cards with which the owner of `defender` could defend it, the strongest first."""

    def __init__(self, cards: CardIndex, state: State, defender: i64) -> None:
        self._state: Final = state
        hand = state.player(owner_of(defender)).hand
        useful, powers = vec[i64](capacity=_USUAL_HAND), vec[i64](capacity=_USUAL_HAND)
        for card in hand:
            power = _counter_of(cards, state, card, defender)
            if power > 0:
                useful, powers = append(useful, card), append(powers, power)
                place = len(powers) - 1
                while place and powers[place - 1] < power:
                    useful[place], powers[place] = useful[place - 1], powers[place - 1]
                    place -= 1
                useful[place], powers[place] = card, power
        self._cards: Final = useful
        self._powers: Final = powers

    def power_of(self, card: i64) -> i64:
        for place in range(len(self._cards)):
            if self._cards[place] == card:
                return self._powers[place]
        return 0

    def total(self, don: i64, spent: i64 = NONE) -> i64:
        """Of all but `spent`, with the Events that so many DON!! can pay for."""
        total: i64 = 0
        for place in range(len(self._cards)):
            price = counter_price(self._state, self._cards[place])
            if price <= don and self._cards[place] != spent:
                don -= price
                total += self._powers[place]
        return total

    def cards_to_stop(self, lead: i64, don: i64, spent: i64 = NONE) -> i64:
        """How many of those stop an attack with that margin, or TOO_MANY."""
        count: i64 = 0
        for place in range(len(self._cards)):
            price = counter_price(self._state, self._cards[place])
            if lead >= 0 and price <= don and self._cards[place] != spent:
                don -= price
                lead -= self._powers[place]
                count += 1
        return count if lead < 0 else i64(TOO_MANY)


def counter_price(state: State, card: i64) -> i64:
    return i64(0) if state.faces[card].counter_event is None else price_of(state, card)


def _counter_of(cards: CardIndex, state: State, card: i64, defender: i64) -> i64:
    if state.faces[card].counter_event is None:
        return thousands(counter_in_hand(state, card))
    study = cards.study(state, card).on_counter[0]
    return _event_power(_once_used(state, card) if study.counts_own_cards else state, card, study, defender)


def _once_used(state: State, event: i64) -> State:
    """An Event is paid for, and in the trash, when it resolves (8-4-2)."""
    after = state.clone()
    if price_of(after, event) <= after.player(owner_of(event)).don_active:
        pay_for(after, event)
    move(after, event, Area.TRASH, Why.EVENT)
    return after


def _event_power(state: State, card: i64, study: AbilityStudy, defender: i64) -> i64:
    """Only those parts count whose conditions hold, and that can reach the defender or the attacker."""
    scope = state.scope_of(card)
    if study.is_foreseeable and not is_usable(state, scope, study.ability):
        return 0
    gained: i64 = 0
    taken: i64 = 0
    start = study.body
    for probe in study.probes:
        if probe.at < start:
            continue
        power, take = study.powers[probe.at], probe.take
        if probe.fork is not None:
            start = probe.next_op(state, scope)
        elif power > 0 and (take is None or defender in take.candidates(state, scope, NO_CARDS)):
            gained += power
        elif power < 0 and (take is None or _may_attack(state, defender, take.candidates(state, scope, NO_CARDS))):
            taken = max(taken, -power)
        elif not study.swing and may_stop_an_attack(probe.verb):
            return _USUAL_EVENT_POWER
    return gained + taken


def _may_attack(state: State, defender: i64, cards: vec[i64]) -> bool:
    is_attacked = state.attacker != NONE and state.turn_player != owner_of(defender)
    return card_of(state.attacker) in cards if is_attacked else len(cards) > 0
