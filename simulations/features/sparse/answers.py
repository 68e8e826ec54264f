"""The rows of the options outside the Main Phase: blocks, Counters, and answers to what effects ask."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_LEADER, NONE, PASS, Area, Ask, Category, End, Flag
from optcg.engine.core.frames import Frame, Waiting
from optcg.engine.core.ids import card_of, known_to, only, owner_of
from optcg.engine.core.state import Unit
from optcg.engine.ops.control import ChooseOne, May
from optcg.engine.rules.auto_effects import Queue
from optcg.engine.rules.don import is_rested_don
from optcg.engine.rules.replacement import Replacing
from optcg.engine.seat.sight import current_frame
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.counters import Counters, counter_price
from optcg.simulations.features.sparse.danger import add_danger
from optcg.simulations.features.sparse.deeds import is_ko, is_play, is_redirection, is_unaffected, takes_away
from optcg.simulations.features.sparse.families import As
from optcg.simulations.features.sparse.findings import AbilityStudy
from optcg.simulations.features.sparse.forces import (
    battle_margin,
    dearest_character,
    margin,
    next_turns_don,
)
from optcg.simulations.features.sparse.outlook import Outlook
from optcg.simulations.features.sparse.position import op_asked_about, source_of
from optcg.simulations.features.sparse.prospects import add_abilities, add_prospects
from optcg.simulations.features.sparse.reach import Reach
from optcg.simulations.features.sparse.rows import Rows, at_most, bit
from optcg.simulations.features.sparse.studies import study_ability
from optcg.simulations.features.sparse.units import (
    add_best_attack_on,
    add_copies,
    add_new_target,
    add_on_ko,
    add_power_change,
    add_unit,
)

_NOT_PICKED: Final = 2
_FOR_A_CHARACTER: Final = 5


@final
class Answers:
    def __init__(self, outlook: Outlook) -> None:
        state = outlook.state
        self.outlook: Final = outlook
        self.cards: Final = outlook.cards
        self.state: Final = state
        self.rows: Final = Rows(f.MOVE)
        self.source: Final = source_of(state)
        study, at = op_asked_about(state)
        self.study: Final = study
        self.at: Final = at
        self.verb: Final = i64(0) if study is None else study.verbs[at]
        self.don: Final = state.player(state.decider).don_active
        is_defending = state.asking == Ask.COUNTER or state.asking == Ask.BLOCK
        self.counters: Final = self._counters_for(card_of(state.defender)) if is_defending else outlook.counters

    def _counters_for(self, defender: i64) -> Counters:
        is_leader = self.state.faces[defender].category == Category.LEADER
        return self.outlook.counters if is_leader else Counters(self.cards, self.state, defender)

    def option_rows(self, options: vec[i64]) -> Rows:
        for option in options:
            self.rows.add(f.ANSWER, bit(option == PASS), self.state.asking)
            if option == PASS:
                self._add_refusal()
            else:
                if self.source != NONE:
                    self.rows.add_card(self.cards.slot(self.state, self.source), As.SOURCE)
                self._add_answer(option)
            self.rows.end()
        return self.rows

    def _add_refusal(self) -> None:
        state = self.state
        defender = state.unit_at(state.defender)
        frame = current_frame(state)
        if (state.asking == Ask.BLOCK or state.asking == Ask.COUNTER) and defender is not None:
            is_leader = defender.face.category == Category.LEADER
            stake = at_most(len(state.player(state.decider).life), 4) if is_leader else i64(_FOR_A_CHARACTER)
            self.rows.add(f.UNDEFENDED, battle_margin(state), stake)
            self.rows.add(f.CARDS_TO_DEFEND, self.counters.cards_to_stop(battle_margin(state), self.don))
            if not is_leader:
                self.rows.add_card(self.cards.slot(state, defender.card), As.GIVEN_UP)
                if battle_margin(state) >= 0:
                    add_on_ko(self.rows, self.outlook, defender.card)
            add_danger(self.rows, self.outlook, -self._damage() if is_leader else i64(0), NONE, self.don)
        elif state.asking == Ask.TRIGGER:
            self._add_card_off_field(self.source, As.FETCHED)
        elif state.asking == Ask.PICK and frame is not None:
            self.rows.add(f.PICKED_FOR, _NOT_PICKED, self.verb)
            self.rows.add(f.PICKED_SO_FAR, len(frame.picked))

    def _damage(self) -> i64:
        """The Life cards that the attack would take as it stands."""
        state = self.state
        attacker = state.unit_at(state.attacker)
        if attacker is None or battle_margin(state) < 0:
            return 0
        return 1 + bit(attacker.flags & Flag.DOUBLE_ATTACK != 0 and len(state.player(state.decider).life) > 1)

    def _add_answer(self, option: i64) -> None:
        state = self.state
        asking = state.asking
        if asking == Ask.COUNTER:
            self._add_counter(option)
        elif asking == Ask.BLOCK:
            self._add_block(option)
        elif asking == Ask.NUMBER:
            self.rows.add(f.NUMBER, option)
            self.rows.add(f.NUMBER_SHORT, state.options[0] - option)
            self.rows.add(f.NUMBER_FOR, bit(option > 0) + bit(option == state.options[0]), self.verb)
        elif asking == Ask.TRIGGER:
            trigger = state.faces[self.source].trigger
            if trigger is not None:
                add_abilities(self.rows, self.outlook, self.source, [study_ability(trigger)])
        elif asking == Ask.USE or asking == Ask.MODE:
            self._add_branch(option)
        elif asking == Ask.ORDER_EFFECTS or asking == Ask.REPLACE:
            self._add_effect(option)
        elif asking == Ask.END:
            self.rows.add(f.INDEX, option, asking)
            if option == End.TOP:
                self._add_cards_in_question()
        elif asking == Ask.PLAYER:
            self.rows.add(f.INDEX, option ^ state.decider, asking)
        elif asking != Ask.MULLIGAN and asking != Ask.GO_FIRST:
            self._add_pick(option)

    def _add_counter(self, card: i64) -> None:
        state = self.state
        power, price = self.counters.power_of(card), counter_price(state, card)
        lead = battle_margin(state) - power
        self.rows.add(f.COUNTERED, lead, at_most(power, 4))
        self.rows.add(f.CARDS_TO_DEFEND, self.counters.cards_to_stop(lead, self.don - price, card), 1)
        self._add_card_off_field(card, As.SPENT)
        add_danger(self.rows, self.outlook, 0, card, self.don - price, max(lead + 1, 0))
        if state.faces[card].counter_event is not None:
            self.rows.add(f.EVENT_PRICE, price)
            add_abilities(self.rows, self.outlook, card, self.cards.study(state, card).on_counter, price)

    def _add_block(self, card: i64) -> None:
        state = self.state
        attacker, blocker = state.unit_at(state.attacker), state.unit(card)
        if attacker is not None and blocker is not None:
            entry = self.cards.entry(state, card)
            self.rows.add_card(entry.slot, As.BLOCKER)
            lead = margin(state, attacker, blocker)
            self.rows.add(f.BLOCKED, lead)
            self.rows.add(f.CARDS_TO_DEFEND, self._counters_for(card).cards_to_stop(lead, self.don), 1)
            if lead >= 0:
                add_on_ko(self.rows, self.outlook, card)
            add_danger(self.rows, self.outlook, -1, NONE, self.don)
            add_abilities(self.rows, self.outlook, card, entry.study.on_block)

    def _add_branch(self, option: i64) -> None:
        frame = current_frame(self.state)
        if frame is None:
            return
        op = frame.op()
        start, stop = frame.at + 1, i64(len(frame.ability.program))
        if isinstance(op, ChooseOne):
            start, stop = frame.at + op.starts[option], frame.at + op.starts[option + 1]
        elif isinstance(op, May):
            stop = start + op.length
        if self.state.asking == Ask.MODE:
            self.rows.add(f.INDEX, option, Ask.MODE)
        add_prospects(self.rows, self.outlook, frame.scope.clone(), study_ability(frame.ability), start, stop)

    def _add_effect(self, index: i64) -> None:
        state = self.state
        task = state.tasks[-1]
        assert isinstance(task, (Queue, Replacing))
        effect: Waiting = task.waiting[index] if isinstance(task, Queue) else task.offers[index]
        study: AbilityStudy = study_ability(effect.ability)
        self.rows.add_card(self.cards.slot(state, card_of(effect.scope.source)), As.ACTIVATED)
        add_prospects(self.rows, self.outlook, effect.scope.clone(), study, 0, len(study.verbs))
        for ref in effect.scope.it:
            unit = state.unit_at(ref)
            if unit is not None and state.asking == Ask.REPLACE:
                self.rows.add_card(self.cards.slot(state, unit.card), As.HELPED)
                add_unit(self.rows, state, unit)

    def _add_cards_in_question(self) -> None:
        """The cards that would go to the top."""
        frame = current_frame(self.state)
        if frame is not None and not isinstance(self.state.tasks[-1], Frame):
            for card in frame.picked:
                if self.state.is_marked(card, known_to(self.state.decider)):
                    is_own = owner_of(card) == self.state.decider
                    self.rows.add_card(self.cards.slot(self.state, card), As.FETCHED if is_own else As.TARGET)

    def _add_pick(self, card: i64) -> None:
        state = self.state
        side = owner_of(card) ^ state.decider
        self.rows.add(f.PICKED_FOR, side, self.verb)
        if card < FIRST_LEADER:
            self.rows.add(f.DON_TAKEN, bit(is_rested_don(card)), side)
            return
        area = state.area(card)
        self.rows.add(f.PICKED_FROM, area, side)
        unit = state.unit(card)
        if unit is not None:
            is_given_up = state.asking == Ask.MAKE_ROOM or (state.asking == Ask.PICK and takes_away(self.verb))
            role = As.TARGET if side else As.GIVEN_UP if is_given_up else As.HELPED
            self.rows.add_card(self.cards.slot(state, card), role)
            add_unit(self.rows, state, unit)
            if self.study is not None and state.asking == Ask.PICK:
                self._add_outcome(self.study, unit, side)
        elif not state.is_marked(card, known_to(state.decider)) and not (
            area == Area.DECK and state.asking == Ask.PICK
        ):
            return
        elif side:
            self.rows.add_card(self.cards.slot(state, card), As.TARGET)
        elif is_play(self.verb) and state.asking == Ask.PICK:
            self.rows.add_card(self.cards.slot(state, card), As.PLAYED)
            add_copies(self.rows, state, card)
            add_abilities(self.rows, self.outlook, card, self.cards.study(state, card).on_play)
        else:
            self._add_card_off_field(card, As.SPENT if area == Area.HAND else As.FETCHED)

    def _add_outcome(self, study: AbilityStudy, unit: Unit, side: i64) -> None:
        """What would become of a card on the field, if it were picked."""
        state, power, cost = self.state, study.powers[self.at], study.costs[self.at]
        if side:
            add_best_attack_on(self.rows, self.outlook, unit, f.UNIT_AT_RISK, self.don)
        if power:
            add_power_change(self.rows, self.outlook, unit, power)
        if power < 0 or cost < 0:
            Reach(self.cards, state, study, self.don).add_best(self.rows, only(unit.card), cost, power)
        elif is_redirection(self.verb):
            add_new_target(self.rows, state, unit.card)
        elif is_ko(self.verb):
            add_on_ko(self.rows, self.outlook, unit.card)
        elif is_unaffected(state, self.verb, unit.card):
            self.rows.add(f.UNAFFECTED, side)

    def _add_card_off_field(self, card: i64, role: i64) -> None:
        state = self.state
        cost = state.faces[card].cost
        self.rows.add_card(self.cards.slot(state, card), role)
        don = next_turns_don(state, state.decider)
        self.rows.add(f.PICKED_COST, cost - don, bit(role == As.SPENT))
        if cost <= don and state.faces[card].category == Category.CHARACTER:
            self.rows.add(f.BEST_NEXT_PLAY, cost - dearest_character(state, don, card), bit(role == As.SPENT))
        if state.turn_player == state.decider:
            self.rows.add(f.PICKED_COST_NOW, cost - self.don)
        add_copies(self.rows, state, card)
