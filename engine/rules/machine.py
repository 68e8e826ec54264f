"""The loop that runs a game from one decision to the next."""

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, PASS, Ask, Ending, Step
from optcg.engine.core.state import State
from optcg.engine.rules.auto_effects import resolve_raised
from optcg.engine.rules.battle import answer_block, answer_counter, answer_counter_target, run_battle_step
from optcg.engine.rules.endings import end_game, judge_decks
from optcg.engine.rules.loops import UNSTOPPABLE_CHAIN
from optcg.engine.rules.main_phase import answer_main, offer_main_actions
from optcg.engine.rules.setup import answer_go_first, answer_mulligan, run_setup_step, shuffle_up
from optcg.engine.rules.turn import run_turn_step


def begin(state: State, seed: i64, first: i64) -> None:
    """Start a game on a state from `setup.lay_out`, and run it to the first decision."""
    shuffle_up(state, seed, first)
    advance(state)


def apply(state: State, option: i64) -> None:
    """Answer the pending decision with one of its options, and run to the next. The option is not checked."""
    if state.chain and state.offers(PASS):
        state.chain = 0  # someone could have stopped here
    answer(state, option)
    advance(state)


def advance(state: State) -> None:
    """Run until a player has a choice of two or more options, or the game is over."""
    while runs_by_itself(state):
        take_step(state)


def runs_by_itself(state: State) -> bool:
    if state.ending != Ending.NOT_YET:
        return False
    if state.asking == Ask.NOTHING:
        return True
    return len(state.options) == 1 and not (state.always_ask_main and state.asking == Ask.MAIN)


def take_step(state: State) -> None:
    """Do the next thing in which nobody has a say."""
    if state.asking != Ask.NOTHING:
        answer(state, state.options[0])
        return
    if not state.player_0.deck or not state.player_1.deck:
        judge_decks(state)
        if state.ending != Ending.NOT_YET:
            return
    if state.is_resolving():
        state.tasks[-1].run(state)
    elif not state.raised:
        _run_step(state)
    elif state.chain > UNSTOPPABLE_CHAIN:
        end_game(state, NONE, Ending.LOOP)  # 11-1-1-1
    else:
        resolve_raised(state)


def _run_step(state: State) -> None:
    step = state.step
    if step == Step.MAIN:
        offer_main_actions(state)
    elif Step.ATTACK <= step <= Step.BATTLE_CLEANUP:
        run_battle_step(state)
    elif step >= Step.TURN_START:
        run_turn_step(state)
    else:
        run_setup_step(state)


def answer(state: State, option: i64) -> None:
    """Hand the option to whatever asked, and run no further."""
    kind = state.asking
    state.asking = Ask.NOTHING
    if kind == Ask.MAIN:
        answer_main(state, option)
    elif state.is_resolving():
        state.tasks[-1].answer(state, option)
    elif kind == Ask.COUNTER:
        answer_counter(state, option)
    elif kind == Ask.BLOCK:
        answer_block(state, option)
    elif kind == Ask.COUNTER_TARGET:
        answer_counter_target(state, option)
    elif kind == Ask.MULLIGAN:
        answer_mulligan(state, option)
    else:
        answer_go_first(state, option)
