"""The rows of a position, as the deciding seat sees it."""

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_LEADER, NONE, Category, Mark
from optcg.engine.core.ids import card_of, known_to
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.layers import refresh
from optcg.engine.seat.sight import current_frame
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.families import In, Unseen
from optcg.simulations.features.sparse.findings import AbilityStudy
from optcg.simulations.features.sparse.forces import (
    absorbed_by,
    attack_margins,
    bare_power,
    battle_margin,
    blockers,
    counter_to_survive,
    counters_in_hand,
    don_to_attack_with,
)
from optcg.simulations.features.sparse.rows import Rows, at_most, bit
from optcg.simulations.features.sparse.studies import study_ability


def source_of(state: State) -> i64:
    """The card that the question comes from, or NONE."""
    if not state.is_resolving():
        return NONE
    task = state.tasks[-1]
    if isinstance(task, Damaging):
        return card_of(task.checked)
    frame = current_frame(state)
    return i64(NONE) if frame is None else card_of(frame.scope.source)


def op_asked_about(state: State) -> tuple[i64, i64]:
    """Its verb, and the thousands of power that it gives."""
    frame = current_frame(state)
    if frame is None or frame.at >= len(frame.ability.program):
        return 0, 0
    study: AbilityStudy = study_ability(frame.ability)
    return study.verbs[frame.at], study.powers[frame.at]


def next_turns_don(state: State, seat: i64) -> i64:
    player = state.player(seat)
    return player.don_on_field() + min(player.don_deck, 2)


def position_rows(cards: CardIndex, state: State) -> Rows:
    refresh(state)
    rows = Rows(f.POSITION)
    seat = state.decider
    counters = counters_in_hand(cards, state, seat)
    _add_course(rows, cards, state, seat)
    for side in range(2):
        _add_areas(rows, state, seat ^ side, side)
        for unit in state.player(seat ^ side).field:
            _add_unit(rows, cards, state, unit, side)
        # Of the opponent's hand only the size is known, and a card holds about one Counter.
        _add_threat(rows, state, seat ^ side, side, counters if side else i64(len(state.player(seat ^ 1).hand)))
    _add_known_cards(rows, cards, state, seat)
    rows.add(f.COUNTERS, counters)
    _add_battle(rows, cards, state, seat, counters)
    return rows


def _add_course(rows: Rows, cards: CardIndex, state: State, seat: i64) -> None:
    own, other = state.player(seat), state.player(seat ^ 1)
    rows.add(f.ASKED, state.asking, state.turn_player ^ seat)
    rows.add(f.TURN, state.turn, bit(state.first != seat))
    rows.add(f.LIFE_RACE, len(own.life), at_most(len(other.life), 5))
    rows.add(f.DON_LEAD, own.don_on_field() - other.don_on_field())
    if state.activations:
        rows.add(f.ACTIVATIONS, state.activations)
    if state.extra_turns:
        rows.add(f.EXTRA_TURN, state.turn_player ^ seat)
    for rule in state.rules:
        rows.add(f.RULE, rule.modifier.kind, rule.seat ^ seat)
    for delayed in state.delayed:
        rows.add(f.DELAYED, delayed.waiting.scope.seat ^ seat)
    source = source_of(state)
    if source != NONE:
        rows.add_card(cards.slot(state, source), In.SOURCE)
        rows.add(f.ASKED_ABOUT, 0, op_asked_about(state)[0])


def _add_areas(rows: Rows, state: State, seat: i64, side: i64) -> None:
    player = state.player(seat)
    stance = 2 * side + (state.turn_player ^ seat)
    rows.add(f.LIFE, len(player.life), stance)
    rows.add(f.HAND, len(player.hand), side)
    rows.add(f.DECK, len(player.deck), side)
    rows.add(f.TRASH, len(player.trash), side)
    rows.add(f.DON, player.don_on_field(), side)
    rows.add(f.ACTIVE_DON, player.don_active, stance)
    rows.add(f.RESTED_DON, player.don_rested, side)
    rows.add(f.DON_DECK, player.don_deck, side)
    rows.add(f.CHARACTERS, player.characters, side)
    rows.add(f.BLOCKERS, blockers(player), side)
    if player.don_frozen:
        rows.add(f.FROZEN_DON, player.don_frozen, side)
    face_up: i64 = 0
    for card in player.life:
        face_up += bit(state.is_marked(card, Mark.FACE_UP))
    if face_up:
        rows.add(f.FACE_UP_LIFE, face_up, side)


def _add_unit(rows: Rows, cards: CardIndex, state: State, unit: Unit, side: i64) -> None:
    entry = cards.entry(state, unit.card)
    category = unit.face.category
    is_leader = category == Category.LEADER
    posture = 2 * side + bit(unit.rested)
    rows.add_card(entry.slot, side + (i64(In.LEADER) if is_leader else i64(In.FIELD)))
    if is_leader:
        rows.add(f.LEADER_POWER, bare_power(unit), posture)
        rows.add_bits(f.LEADER_FLAG, unit.flags, side)
    elif category == Category.CHARACTER:
        rows.add(f.POWER, bare_power(unit), posture)
        rows.add(f.COST, unit.cost, side)
        rows.add_bits(f.FLAG, unit.flags, posture)
    if entry.study.wants_don:
        rows.add(f.GIVEN_DON, unit.don - entry.study.wants_don, 2 * side + bit(is_leader))
    if unit.used or (category == Category.STAGE and unit.rested):
        rows.add(f.SPENT, category >> 1, side)


def _add_threat(rows: Rows, state: State, seat: i64, side: i64, counters_against: i64) -> None:
    stance = 2 * side + (state.turn_player ^ seat)
    margins = attack_margins(state, seat)
    for lead in margins:
        rows.add(f.ATTACK_MARGIN, lead, stance)
    rows.add(f.ATTACKS, len(margins), stance)
    rows.add(f.SPARE_ATTACKS, len(margins) - absorbed_by(state.player(seat ^ 1)), stance)
    needed = _counters_to_survive(state, seat, margins)
    if needed:
        rows.add(f.THREAT, needed, stance)
        rows.add(f.THREAT_UNMET, needed - counters_against, stance)


def _counters_to_survive(state: State, attacking_seat: i64, margins: vec[i64]) -> i64:
    don = don_to_attack_with(state, attacking_seat)
    return counter_to_survive(margins, don, absorbed_by(state.player(attacking_seat ^ 1)))


def _add_known_cards(rows: Rows, cards: CardIndex, state: State, seat: i64) -> None:
    own, other = state.player(seat), state.player(seat ^ 1)
    don = next_turns_don(state, seat)
    for card in own.hand:
        rows.add_card(cards.slot(state, card), In.HAND)
        if state.faces[card].category == Category.CHARACTER:
            rows.add(f.PLAYABLE, state.faces[card].cost - don)
    if other.hand_was_shown:
        for card in other.hand:
            if state.is_marked(card, known_to(seat)):
                rows.add_card(cards.slot(state, card), In.HAND + 1)
    for card in own.trash:
        rows.add_card(cards.slot(state, card), In.OWN_TRASH)
    if own.deck and state.is_marked(own.deck[-1], known_to(seat)):
        rows.add_card(cards.slot(state, own.deck[-1]), In.OWN_NEXT)
    if own.life and state.is_marked(own.life[-1], known_to(seat)):
        rows.add_card(cards.slot(state, own.life[-1]), In.OWN_NEXT)


def _add_battle(rows: Rows, cards: CardIndex, state: State, seat: i64, counters: i64) -> None:
    attacker = state.unit_at(state.attacker)
    defender = state.unit_at(state.defender)
    if attacker is None or defender is None:
        return
    side = state.turn_player ^ seat
    lead = battle_margin(state)
    rows.add(f.BATTLE, lead, 2 * side + bit(defender.card >> 1 == FIRST_LEADER >> 1))
    rows.add_bits(f.BATTLE_FLAG, attacker.flags, side)
    if side:
        rows.add(f.COUNTERS_OVER, counters - lead - 1)
        rows.add_card(cards.slot(state, defender.card), In.DEFENDER)
    else:
        rows.add_card(cards.slot(state, attacker.card), In.ATTACKER)


def secret_rows(cards: CardIndex, state: State) -> Rows:
    """What the deciding seat cannot see. Only the critic reads it, in training, to tell luck from good play."""
    rows = Rows(f.SECRETS)
    seat = state.decider
    counters = counters_in_hand(cards, state, seat ^ 1)
    rows.add(f.OPPOSING_COUNTERS, counters)
    needed = _counters_to_survive(state, seat, attack_margins(state, seat))
    if needed:
        rows.add(f.OPPOSING_THREAT_UNMET, needed - counters, state.turn_player ^ seat)
    if state.attacker != NONE and state.turn_player == seat:
        rows.add(f.OPPOSING_COUNTERS_OVER, counters - battle_margin(state) - 1)
    for card in state.player(seat ^ 1).hand:
        rows.add_card(cards.slot(state, card), Unseen.OPPOSING_HAND)
    for side in range(2):
        player = state.player(seat ^ side)
        for card in player.life:
            rows.add_card(cards.slot(state, card), Unseen.LIFE + side)
        if player.deck:
            rows.add_card(cards.slot(state, player.deck[-1]), Unseen.NEXT_DRAW + side)
    return rows
