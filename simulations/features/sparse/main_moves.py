"""The rows of the Main Phase's moves. An attack is two choices: who attacks whom, and then with how many DON!!."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import MAX_CHARACTERS, NONE, PASS, Category, Flag, Main
from optcg.engine.core.ids import attacker_slot, only, target_slot, without
from optcg.engine.core.state import Unit
from optcg.engine.rules.playing import price_of
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.danger import NO_ATTACK, add_danger, add_threat
from optcg.simulations.features.sparse.families import As, Kind
from optcg.simulations.features.sparse.forces import (
    bare_power,
    flags_in_force,
    hits_with,
    margin,
    thousands,
    with_attack,
)
from optcg.simulations.features.sparse.outlook import Outlook
from optcg.simulations.features.sparse.prospects import add_abilities, add_prospects
from optcg.simulations.features.sparse.rows import Rows, at_most, bit
from optcg.simulations.features.sparse.units import add_copies, add_on_ko, add_unit, copies_in_hand

_DEAREST: Final = 20


@final
class MainMoves:
    def __init__(self, outlook: Outlook) -> None:
        state = outlook.state
        self.outlook: Final = outlook
        self.cards: Final = outlook.cards
        self.state: Final = state
        self.own: Final = state.player(state.decider)
        self.other: Final = state.player(state.decider ^ 1)
        self.margins: Final = outlook.own.margins
        self.activations: i64 = 0  # a bit for each slot that has one on offer
        self.prices: i64 = 0  # a bit for each price at which a card can be played
        self.shared_prices: i64 = 0  # those that several have
        self.event_price: i64 = NONE  # of the cheapest Counter Event that has one
        for option in state.options:
            if option >= Main.PLAY:
                price = 1 << at_most(price_of(state, option - Main.PLAY), _DEAREST)
                self.shared_prices |= self.prices & price
                self.prices |= price
            elif option >= Main.ACTIVATE:
                self.activations |= 1 << (option - Main.ACTIVATE) // Main.ABILITIES
        for card in self.own.hand:
            face = state.faces[card]
            if face.counter_event is not None and face.cost and not 0 < self.event_price <= face.cost:
                self.event_price = face.cost

    def option_rows(self, options: vec[i64]) -> Rows:
        rows = Rows(f.MOVE)
        for option in options:
            if option == PASS:
                self._add_outlay(rows, Kind.END, 0, self.margins, self.prices)
                self._add_other_activations(rows, Kind.END, None)
            elif option < Main.ATTACK:
                self._add_gift(rows, self.own.field[option - Main.GIVE])
            elif option < Main.ACTIVATE:
                self._add_attack(rows, self.own.field[attacker_slot(option)], self.other.field[target_slot(option)])
            elif option < Main.PLAY:
                place = option - Main.ACTIVATE
                self._add_activation(rows, self.own.field[place // Main.ABILITIES], place % Main.ABILITIES)
            else:
                self._add_play(rows, option - Main.PLAY)
            rows.end()
        return rows

    def gift_rows(self, attack: i64) -> Rows:
        """One list for each number of DON!!, from none to all that are active."""
        state = self.state
        rows = Rows(f.MOVE)
        attacker, target = self.own.field[attacker_slot(attack)], self.other.field[target_slot(attack)]
        entry = self.cards.entry(state, attacker.card)
        is_leader = bit(target.face.category == Category.LEADER)
        lead = margin(state, attacker, target)
        others = without(self.margins, only(margin(state, attacker, self.other.field[0])))
        others_need: i64 = 0
        for other_lead in others:
            others_need -= min(other_lead, 0)
        for gifts in range(self.own.don_active + 1):
            left = self.own.don_active - gifts
            self._add_outlay(rows, Kind.GIFTS, gifts, others, self.prices)
            rows.add(f.GIFTS, gifts)
            rows.add(f.GIFTED_HIT, lead + gifts, is_leader)
            if self.outlook.own.parry:
                rows.add(f.PARRIED_HIT, lead + gifts - self.outlook.own.parry, is_leader)
            rows.add(f.HIT_BY_HAND, lead + gifts, at_most(len(self.other.hand), 7))
            rows.add(f.DON_BY_ATTACKS, left, at_most(len(others), 4))
            rows.add(f.DON_BEYOND_HITS, left - others_need)
            rows.add_card(entry.slot, As.ATTACKER)
            add_threat(rows, self.outlook, Kind.GIFTS, lead + gifts if is_leader else i64(NO_ATTACK), others, left)
            if is_leader:
                rows.add(f.HIT_BY_LIFE, lead + gifts, at_most(len(self.other.life), 3))
            else:
                rows.add_card(self.cards.slot(state, target.card), As.TARGET)
            if entry.study.wants_don:
                rows.add(f.DON_NEED, attacker.don + gifts - entry.study.wants_don, Kind.GIFTS)
            rows.end()
        return rows

    def _add_outlay(self, rows: Rows, kind: i64, don: i64, attacks: vec[i64], prices: i64) -> None:
        """What the move leaves for the rest of the turn."""
        left = self.own.don_active - don
        dearest = _dearest(prices, left)
        rows.add(f.MAIN_MOVE, kind)
        rows.add(f.DON_LEFT, left, kind)
        rows.add(f.ATTACKS_LEFT, len(attacks), kind)
        rows.add(f.HITS_LEFT, hits_with(attacks, left), kind)
        rows.add(f.PLAYS_LEFT, _plays(prices, left), kind)
        rows.add(f.BEST_PLAY_LEFT, dearest, kind)
        if don:
            rows.add(f.BEST_PLAY_LOST, _dearest(prices, self.own.don_active) - dearest, kind)
            rows.add(f.DON_BEYOND_PLAY, left - dearest, kind)
        if self.event_price != NONE:
            rows.add(f.EVENT_HELD, bit(left >= self.event_price), kind)

    def _add_other_activations(self, rows: Rows, kind: i64, own: Unit | None) -> None:
        for slot in range(len(self.own.field)):
            if (self.activations >> slot) & 1 and self.own.field[slot] is not own:
                rows.add(f.ACTIVATION_LEFT, self.own.field[slot].face.category >> 1, kind)

    def _add_play(self, rows: Rows, card: i64) -> None:
        state = self.state
        entry = self.cards.entry(state, card)
        price = price_of(state, card)
        left, attacks = self.own.don_active - price, self.margins
        if entry.face.keywords & Flag.RUSH and self.own.turns > 1:
            attacks = with_attack(attacks, thousands(entry.face.power) - bare_power(self.other.field[0]))
        spent_price = i64(0) if copies_in_hand(state, card) else 1 << at_most(price, _DEAREST)
        self._add_outlay(rows, Kind.PLAY, price, attacks, self.prices & ~spent_price | self.shared_prices)
        self._add_other_activations(rows, Kind.PLAY, None)
        add_threat(rows, self.outlook, Kind.PLAY, NO_ATTACK, attacks, left)
        add_danger(rows, self.outlook, bit(entry.face.keywords & Flag.BLOCKER != 0), card, left)
        rows.add_card(entry.slot, As.PLAYED)
        add_copies(rows, state, card)
        if price < entry.face.cost:
            rows.add(f.DISCOUNT, entry.face.cost - price)
        if self.own.characters >= MAX_CHARACTERS and entry.face.category == Category.CHARACTER:
            cheapest: i64 = _DEAREST
            for unit in self.own.field:
                if unit.face.category == Category.CHARACTER:
                    cheapest = min(cheapest, unit.face.cost)
            rows.add(f.ROOM, cheapest)
        add_abilities(rows, self.outlook, card, entry.study.on_play, price)
        for study in entry.study.activated:
            if study.price <= left:
                scope = state.scope_of(card)
                add_prospects(rows, self.outlook, scope, study, study.body, len(study.verbs), price + study.price)

    def _add_activation(self, rows: Rows, unit: Unit, index: i64) -> None:
        state = self.state
        entry = self.cards.entry(state, unit.card)
        study = entry.study.activated[index]
        self._add_outlay(rows, Kind.ACTIVATE, study.price, self.margins, self.prices)
        self._add_other_activations(rows, Kind.ACTIVATE, unit)
        rows.add_card(entry.slot, As.ACTIVATED)
        rows.add(f.NTH_ABILITY, index)
        add_unit(rows, state, unit)
        add_prospects(rows, self.outlook, state.scope_of(unit.card), study, 0, len(study.verbs), study.price)

    def _add_gift(self, rows: Rows, unit: Unit) -> None:
        entry = self.cards.entry(self.state, unit.card)
        self._add_outlay(rows, Kind.GIVE, 1, self.margins, self.prices)
        rows.add_card(entry.slot, As.HELPED)
        add_unit(rows, self.state, unit)
        if entry.study.wants_don:
            rows.add(f.DON_NEED, unit.don + 1 - entry.study.wants_don, Kind.GIVE)

    def _add_attack(self, rows: Rows, attacker: Unit, target: Unit) -> None:
        state = self.state
        entry = self.cards.entry(state, attacker.card)
        is_leader = bit(target.face.category == Category.LEADER)
        lead = margin(state, attacker, target)
        own_lead = margin(state, attacker, self.other.field[0])
        others, don = without(self.margins, only(own_lead)), at_most(-lead, self.own.don_active)
        self._add_outlay(rows, Kind.ATTACK, don, others, self.prices)
        self._add_other_activations(rows, Kind.ATTACK, None)
        rows.add(f.HIT, lead, is_leader)
        rows.add(f.BEST_HIT, lead + self.own.don_active, is_leader)
        rows.add_card(entry.slot, As.ATTACKER)
        rows.add(f.UNIT_POWER, bare_power(attacker))
        rows.add_bits(f.UNIT_FLAG, attacker.flags)
        weaker: i64 = 0
        for other_lead in self.margins:
            weaker += bit(other_lead < own_lead)
        rows.add(f.WEAKER_ATTACKERS, weaker)
        self._add_exposure(rows, attacker)
        if not is_leader:
            add_threat(rows, self.outlook, Kind.ATTACK, NO_ATTACK, others, self.own.don_active - don)
            rows.add_card(self.cards.slot(state, target.card), As.TARGET)
            rows.add(f.UNIT_POWER, bare_power(target), 1)
            rows.add_bits(f.UNIT_FLAG, flags_in_force(state, target), 1)
            add_on_ko(rows, self.outlook, target.card)
        if entry.study.wants_don:
            rows.add(f.DON_NEED, attacker.don + self.own.don_active - entry.study.wants_don, Kind.ATTACK)
        add_abilities(rows, self.outlook, attacker.card, entry.study.on_attack)

    def _add_exposure(self, rows: Rows, attacker: Unit) -> None:
        """A Character that has attacked can be attacked, and cannot block."""
        if attacker.face.category == Category.CHARACTER:
            stronger: i64 = 0
            for unit in self.other.field:
                stronger += bit(bare_power(unit) >= bare_power(attacker) and unit.face.category != Category.STAGE)
            rows.add(f.EXPOSURE, stronger)
            if attacker.flags & Flag.BLOCKER:
                add_danger(rows, self.outlook, -1, NONE, self.own.don_active)


def _plays(prices: i64, don: i64) -> i64:
    """How many different prices so many DON!! can pay."""
    count: i64 = 0
    for price in range(at_most(don, _DEAREST) + 1):
        count += (prices >> price) & 1
    return count


def _dearest(prices: i64, don: i64) -> i64:
    price = at_most(don, _DEAREST)
    while price and not (prices >> price) & 1:
        price -= 1
    return price
