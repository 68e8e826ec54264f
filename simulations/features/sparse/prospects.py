"""What an ability would do just now: which of its conditions hold, and what it would find to act on."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_LEADER, NONE
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import NO_CARDS, owner_of
from optcg.engine.core.state import State
from optcg.engine.rules.abilities import is_timing_negated, is_usable
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.findings import AbilityStudy
from optcg.simulations.features.sparse.rows import Rows, bit
from optcg.simulations.features.sparse.units import add_battle_change, add_new_target, is_redirection

_UNUSABLE: Final = 1
_HOLDS: Final = 2
_FAILS: Final = 3
_OFF_FIELD: Final = 2


def add_abilities(rows: Rows, state: State, card: i64, abilities: list[AbilityStudy]) -> None:
    """Abilities of one of the deciding seat's cards, which have yet to start."""
    for study in abilities:
        scope = state.scope_of(card)
        if _is_negated(state, study) or (study.is_foreseeable and not is_usable(state, scope, study.ability)):
            rows.add(f.WOULD_FAIL, _UNUSABLE)
        else:
            add_prospects(rows, state, scope, study, 0, len(study.verbs))


def _is_negated(state: State, study: AbilityStudy) -> bool:
    patterns = study.ability.patterns
    return len(patterns) == 1 and is_timing_negated(state, state.decider, patterns[0].timing)


def add_prospects(rows: Rows, state: State, scope: Scope, study: AbilityStudy, start: i64, stop: i64) -> None:
    """The ops from `start` up to `stop`. Of the opponent's effect only the verbs, as the rest may read their hand."""
    is_own = scope.seat == state.decider
    for probe in study.probes:
        if probe.at < start or probe.at >= stop:
            continue
        fork, take = probe.fork, probe.take
        if fork is None:
            if take is None or not is_own:
                rows.add(f.WOULD, 0, probe.verb)
            else:
                found = take.candidates(state, scope, NO_CARDS)
                _add_found(rows, state, probe.verb, found)
                if state.attacker != NONE:
                    _add_battle_changes(rows, state, found, probe.verb, study.powers[probe.at])
        elif is_own:
            condition = fork.unless
            holds = condition is not None and condition.holds(state, scope)
            if condition is not None:
                rows.add(f.WOULD_FAIL, _FAILS - bit(holds))
            if not holds:
                start = probe.at + 1 + fork.length


def _add_battle_changes(rows: Rows, state: State, found: vec[i64], verb: i64, power: i64) -> None:
    for card in found:
        if is_redirection(verb):
            add_new_target(rows, state, card)
        elif power and (owner_of(card) == state.decider) == (power > 0):
            add_battle_change(rows, state, card, power)


def _add_found(rows: Rows, state: State, verb: i64, found: vec[i64]) -> None:
    rows.add(f.WOULD, 1 + len(found), verb)
    dearest: i64 = -1
    place: i64 = 0
    for card in found:
        if card >= FIRST_LEADER:
            cost = state.faces[card].cost
            if cost > dearest:
                dearest = cost
                place = owner_of(card) ^ state.decider if state.on_field(card) else i64(_OFF_FIELD)
    if dearest >= 0:
        rows.add(f.WOULD_REACH, dearest, place)
