"""What an ability would do just now: which of its conditions hold, and what it would find to act on."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_LEADER, NONE, Category
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import NO_CARDS, owner_of
from optcg.engine.core.state import State
from optcg.engine.ops.picking import Pick
from optcg.engine.rules.abilities import is_timing_negated, is_usable
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.deeds import is_redirection, is_unaffected, takes_away
from optcg.simulations.features.sparse.findings import AbilityStudy, Probe
from optcg.simulations.features.sparse.forces import dearest_character, next_turns_don, will_attack
from optcg.simulations.features.sparse.outlook import Outlook
from optcg.simulations.features.sparse.reach import Reach
from optcg.simulations.features.sparse.rows import Rows, bit
from optcg.simulations.features.sparse.units import (
    add_battle_change,
    add_new_target,
)

_UNUSABLE: Final = 1
_HOLDS: Final = 2
_FAILS: Final = 3
_OFF_FIELD: Final = 2


def add_abilities(rows: Rows, outlook: Outlook, card: i64, abilities: list[AbilityStudy], price: i64 = 0) -> None:
    """Abilities of one of the deciding seat's cards, which start once `price` DON!! are paid."""
    state = outlook.state
    for study in abilities:
        scope = state.scope_of(card)
        if _is_negated(state, study) or (study.is_foreseeable and not is_usable(state, scope, study.ability)):
            rows.add(f.WOULD_FAIL, _UNUSABLE)
        else:
            add_prospects(rows, outlook, scope, study, 0, len(study.verbs), price + study.price)


def _is_negated(state: State, study: AbilityStudy) -> bool:
    patterns = study.ability.patterns
    return len(patterns) == 1 and is_timing_negated(state, state.decider, patterns[0].timing)


def add_prospects(
    rows: Rows, outlook: Outlook, scope: Scope, study: AbilityStudy, start: i64, stop: i64, price: i64 = 0
) -> None:
    """The ops from `start` up to `stop`. Of the opponent's effect only the verbs, as the rest may read their hand."""
    state = outlook.state
    is_own = scope.seat == state.decider
    don_deck = state.player(scope.seat).don_deck
    moves_don = False
    for probe in study.probes:
        if probe.at < start or probe.at >= stop:
            continue
        fork, take = probe.fork, probe.take
        if fork is not None:
            if is_own:
                start = probe.next_op(state, scope)
                if fork.unless is not None:
                    rows.add(f.WOULD_FAIL, i64(_HOLDS) if start == probe.at + 1 else i64(_FAILS))
        elif take is not None and is_own:
            _add_found(rows, outlook, study, probe, take.candidates(state, scope, NO_CARDS), price)
        else:
            rows.add(f.WOULD, 0, probe.verb)
            don_deck = max(don_deck - probe.don, 0)
            moves_don = moves_don or probe.don != 0
    if moves_don and is_own:
        _add_don_change(rows, state, state.player(scope.seat).don_deck - don_deck)


def _add_don_change(rows: Rows, state: State, change: i64) -> None:
    """So many DON!! come to the deciding seat's field, or leave it."""
    before, after = next_turns_don(state, state.decider), next_turns_don(state, state.decider, change)
    rows.add(f.DON_CHANGE, change)
    rows.add(f.NEXT_DON_CHANGE, after - before)
    if after != before:
        rows.add(f.NEXT_PLAY_CHANGE, dearest_character(state, after) - dearest_character(state, before))


def _add_found(rows: Rows, outlook: Outlook, study: AbilityStudy, probe: Probe, found: vec[i64], price: i64) -> None:
    state, verb = outlook.state, probe.verb
    count: i64 = 0
    dearest: i64 = -1
    place: i64 = 0
    for card in found:
        if not is_unaffected(state, verb, card):
            count += 1
            if card >= FIRST_LEADER and state.faces[card].cost > dearest:
                dearest = state.faces[card].cost
                place = owner_of(card) ^ state.decider if state.on_field(card) else i64(_OFF_FIELD)
    rows.add(f.WOULD, 1 + count, verb)
    if dearest >= 0:
        rows.add(f.WOULD_REACH, dearest, place)
    power, cost = study.powers[probe.at], study.costs[probe.at]
    if state.attacker != NONE:
        _add_battle_changes(rows, state, found, verb, power)
    if power < 0 or cost < 0:
        don = state.player(state.decider).don_active - price
        Reach(outlook.cards, state, study, don).add_best(rows, found, cost, power)
    elif place == 0 and count and takes_away(verb) and state.turn_player == state.decider:
        take = probe.take
        if not (isinstance(take, Pick) and take.optional):
            _add_forfeits(rows, state, found, isinstance(take, Pick))


def _add_battle_changes(rows: Rows, state: State, found: vec[i64], verb: i64, power: i64) -> None:
    for card in found:
        if is_redirection(verb):
            add_new_target(rows, state, card)
        elif power and (owner_of(card) == state.decider) == (power > 0):
            add_battle_change(rows, state, card, power)


def _add_forfeits(rows: Rows, state: State, found: vec[i64], is_choice: bool) -> None:
    """The attacks that are lost with those cards, or with the one that can best be spared."""
    attacks: i64 = 0
    for card in found:
        unit = state.unit(card) if card >= FIRST_LEADER else None
        if unit is not None and unit.face.category != Category.STAGE and owner_of(card) == state.decider:
            attacks += bit(will_attack(state, state.decider, unit))
    rows.add(f.FORFEITS, bit(attacks == len(found)) if is_choice else attacks)
