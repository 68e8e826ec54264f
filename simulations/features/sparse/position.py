"""The rows of a position, as the deciding seat sees it."""

from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_LEADER, NONE, Category, Mark
from optcg.engine.core.ids import card_of, known_to
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.damage import Damaging
from optcg.engine.seat.sight import current_frame
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.counters import Counters
from optcg.simulations.features.sparse.families import In, Unseen
from optcg.simulations.features.sparse.findings import AbilityStudy
from optcg.simulations.features.sparse.forces import bare_power, battle_margin, flags_in_force, next_turns_don
from optcg.simulations.features.sparse.outlook import Offence, Outlook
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


def op_asked_about(state: State) -> tuple[AbilityStudy | None, i64]:
    """Its ability, and its place there."""
    frame = current_frame(state)
    if frame is None or frame.at >= len(frame.ability.program):
        return None, 0
    study: AbilityStudy = study_ability(frame.ability)
    return study, frame.at


def position_rows(outlook: Outlook) -> Rows:
    cards, state = outlook.cards, outlook.state
    rows = Rows(f.POSITION)
    seat = state.decider
    counters = outlook.counters.total(state.player(seat).don_active)
    _add_course(rows, cards, state, seat)
    for side in range(2):
        _add_areas(rows, state, seat ^ side, side)
        for unit in state.player(seat ^ side).field:
            _add_unit(rows, cards, state, unit, side)
    # Of the opponent's hand only the size is known, and a card holds about one Counter.
    _add_offence(rows, state, outlook.own, 0, len(state.player(seat ^ 1).hand))
    _add_offence(rows, state, outlook.opposing, 1, counters)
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
        study, at = op_asked_about(state)
        rows.add(f.ASKED_ABOUT, 0, i64(0) if study is None else study.verbs[at])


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
        rows.add_bits(f.FLAG, flags_in_force(state, unit), posture)
    if entry.study.wants_don:
        rows.add(f.GIVEN_DON, unit.don - entry.study.wants_don, 2 * side + bit(is_leader))
    if unit.used or (category == Category.STAGE and unit.rested):
        rows.add(f.SPENT, category >> 1, side)


def _add_offence(rows: Rows, state: State, offence: Offence, side: i64, counters_against: i64) -> None:
    stance = 2 * side + (state.turn_player ^ state.decider ^ side)
    for lead in offence.margins:
        rows.add(f.ATTACK_MARGIN, lead, stance)
    rows.add(f.ATTACKS, len(offence.margins), stance)
    rows.add(f.SPARE_ATTACKS, len(offence.margins) - offence.absorbed, stance)
    rows.add(f.BLOCKERS, offence.blockers, side ^ 1)
    if offence.needed:
        rows.add(f.THREAT, offence.needed, stance)
        rows.add(f.THREAT_UNMET, offence.needed - counters_against, stance)
    if offence.parry:
        rows.add(f.PARRY, offence.parry, stance)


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
    for side in range(2):
        life = state.player(seat ^ side).life
        if life and state.is_marked(life[-1], known_to(seat)):
            rows.add_card(cards.slot(state, life[-1]), i64(In.OPPOSING_NEXT) if side else i64(In.OWN_NEXT))
            rows.add(f.KNOWN_TRIGGER, bit(state.faces[life[-1]].trigger is not None), side)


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


def secret_rows(outlook: Outlook) -> Rows:
    """What the deciding seat cannot see. Only the critic reads it, in training, to tell luck from good play."""
    rows = Rows(f.SECRETS)
    cards, state, needed = outlook.cards, outlook.state, outlook.own.needed
    seat = state.decider
    other = state.player(seat ^ 1)
    counters = Counters(cards, state, other.field[0].card).total(other.don_active)
    rows.add(f.OPPOSING_COUNTERS, counters)
    if needed:
        rows.add(f.OPPOSING_THREAT_UNMET, needed - counters, state.turn_player ^ seat)
    if state.attacker != NONE and state.turn_player == seat:
        rows.add(f.OPPOSING_COUNTERS_OVER, counters - battle_margin(state) - 1)
    for card in other.hand:
        rows.add_card(cards.slot(state, card), Unseen.OPPOSING_HAND)
    for side in range(2):
        player = state.player(seat ^ side)
        for card in player.life:
            rows.add_card(cards.slot(state, card), Unseen.LIFE + side)
        if player.deck:
            rows.add_card(cards.slot(state, player.deck[-1]), Unseen.NEXT_DRAW + side)
    return rows
