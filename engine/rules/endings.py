"""Ending the game (1-2), and rule processing (9)."""

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Ask, Ending, Mod, Note
from optcg.engine.core.ids import NO_CARDS
from optcg.engine.core.state import State
from optcg.engine.rules.layers import rules_on


def end_game(state: State, winner: i64, ending: i64) -> None:
    """With `winner == NONE` the game is a draw."""
    state.winner = winner
    state.ending = ending
    state.ask(state.turn_player, Ask.NOTHING, NO_CARDS)
    state.note(Note.GAME_END, winner, why=ending)


def _judge(state: State, lost_0: bool, lost_1: bool, ending: i64) -> None:
    if lost_0 and lost_1:
        end_game(state, NONE, ending)  # 9-2-1
    elif lost_0 or lost_1:
        end_game(state, 1 if lost_0 else 0, ending)


def _wins_by_empty_deck(state: State, seat: i64) -> bool:
    return not state.player(seat).deck and bool(rules_on(state, Mod.EMPTY_DECK_WINS, seat))


def _loses_by_empty_deck(state: State, seat: i64) -> bool:
    player = state.player(seat)
    if player.deck or rules_on(state, Mod.EMPTY_DECK_WINS, seat) or rules_on(state, Mod.EMPTY_DECK_HARMLESS, seat):
        return False
    if rules_on(state, Mod.EMPTY_DECK_WAITS, seat):
        player.decked_out = True
        return False
    return True


def judge_decks(state: State) -> None:
    """An empty deck decides the game at once, in the middle of an effect too (9-1-2)."""
    won_0 = _wins_by_empty_deck(state, 0)
    won_1 = _wins_by_empty_deck(state, 1)
    lost_0 = _loses_by_empty_deck(state, 0) or won_1
    lost_1 = _loses_by_empty_deck(state, 1) or won_0
    _judge(state, lost_0, lost_1, Ending.EFFECT if won_0 or won_1 else Ending.DECK)


def judge_end_of_turn(state: State) -> None:
    _judge(state, state.player_0.decked_out, state.player_1.decked_out, Ending.DECK)
