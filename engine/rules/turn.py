"""Game progression (6): the phases around the Main Phase."""

from mypy_extensions import i64

from optcg.engine.core.codes import ACTIVE_DON, By, Change, Don, Flag, Mod, Moment, Note, On, Step
from optcg.engine.core.ids import NO_CARDS
from optcg.engine.core.state import State
from optcg.engine.rules.auto_effects import announce, raise_delayed
from optcg.engine.rules.don import give_don, shift_don
from optcg.engine.rules.endings import judge_end_of_turn
from optcg.engine.rules.layers import expire, refresh, rules_on
from optcg.engine.rules.resting import set_active
from optcg.engine.rules.zones import draw


def run_turn_step(state: State) -> None:
    step = state.step
    if step == Step.TURN_START:
        _start_turn(state)
        state.step = Step.REFRESH
    elif step == Step.REFRESH:
        _refresh_phase(state)
        if state.turn > 1:  # 6-3-1
            draw(state, state.turn_player, 1)
        state.step = Step.DON
    elif step == Step.DON:
        _don_phase(state)
        raise_delayed(state, Moment.MAIN_START)
        state.step = Step.MAIN
    elif step == Step.END:
        announce(state, On.TURN_ENDS, state.turn_player)
        state.step = Step.END_DELAYED
    elif step == Step.END_DELAYED:
        raise_delayed(state, Moment.TURN_END)  # 6-6-1-2
        if not state.raised:
            state.step = Step.END_CLEANUP
    else:
        _end_turn(state)


def _start_turn(state: State) -> None:
    state.turn += 1
    state.player(state.turn_player).turns += 1
    state.activations = 0
    state.tried = NO_CARDS
    state.chain = 0
    if state.history:
        state.history = []
    for seat in range(2):
        for unit in state.player(seat).field:
            unit.used = 0
    state.changed |= Change.TURN
    state.note(Note.TURN, state.turn_player, amount=state.turn)
    expire(state, Moment.TURN_START)  # 6-2-1
    announce(state, On.TURN_STARTS, state.turn_player)  # 6-2-2


def _refresh_phase(state: State) -> None:
    seat = state.turn_player
    player = state.player(seat)
    for unit in player.field:  # 6-2-3
        shift_don(state, seat, unit.don, Don.GIVEN, Don.RESTED, unit)
    refresh(state)
    for unit in player.field:  # 6-2-4
        if unit.rested and not unit.flags & Flag.STAYS_RESTED:
            set_active(state, unit)
    shift_don(state, seat, player.don_rested - player.don_frozen, Don.RESTED, Don.ACTIVE)
    player.don_frozen = 0
    player.don_frozen_active = 0
    expire(state, Moment.REFRESHED)


def _don_phase(state: State) -> None:
    seat = state.turn_player
    player = state.player(seat)
    count: i64 = 1 if state.turn == 1 else 2  # 6-4-1
    count = min(count, player.don_deck)
    gifts: i64 = 0
    for rule in rules_on(state, Mod.DON_PHASE_GIFT, seat):
        gifts += rule.value
    shift_don(state, seat, count, Don.DECK, Don.ACTIVE)
    for _ in range(min(gifts, count)):
        give_don(state, ACTIVE_DON + seat, player.field[0], By.RULE)


def _end_turn(state: State) -> None:
    expire(state, Moment.TURN_END)  # 6-6-1-3
    state.note(Note.TURN_END, state.turn_player, amount=state.turn)
    judge_end_of_turn(state)
    if state.extra_turns:
        state.extra_turns -= 1
    else:
        state.pass_turn_to(state.turn_player ^ 1)
    state.step = Step.TURN_START
