"""The options that are worth a thought. Leaving out the pointless ones spares both time and noise in training."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from optcg.engine.core.codes import PASS, Area, Ask, End, Main
from optcg.engine.core.ids import card_of
from optcg.engine.core.state import State
from optcg.engine.rules.layers import refresh
from optcg.engine.rules.moving import Moving
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.forces import battle_margin, counters_in_hand

_MOST_ACTIVATIONS: Final = 16  # in one turn, so that no free ability is used for ever
_ONLY_PASS: Final = vec[i64]([PASS])


def sensible_options(cards: CardIndex, state: State) -> vec[i64]:
    asking = state.asking
    if asking == Ask.MAIN:
        return _main_options(cards, state)
    if asking == Ask.COUNTER:
        return _counters(cards, state)
    if asking == Ask.COUNTER_TARGET and state.offers(card_of(state.defender)):
        return vec[i64]([card_of(state.defender)])
    if asking == Ask.ORDER_CARDS:
        task = state.tasks[-1]
        if isinstance(task, Moving) and task.to.area == Area.DECK and task.end != End.TOP:
            return state.options[:1]
    return state.options


def _main_options(cards: CardIndex, state: State) -> vec[i64]:
    """DON!! is given as part of an attack, and on its own only where some card's text could notice."""
    player = state.player(state.decider)
    is_heeded = False
    for unit in player.field:
        is_heeded = is_heeded or cards.study(state, unit.card).heeds_given_don
    for option in state.options:
        is_heeded = is_heeded or (option >= Main.PLAY and cards.study(state, option - Main.PLAY).heeds_given_don)
    options = vec[i64](capacity=len(state.options))
    for option in state.options:
        if Main.GIVE <= option < Main.ATTACK:
            taker = player.field[option - Main.GIVE]
            if not is_heeded and taker.don >= cards.study(state, taker.card).wants_don:
                continue
        elif Main.ACTIVATE <= option < Main.PLAY and state.activations >= _MOST_ACTIVATIONS:
            continue
        options = append(options, option)
    return options


def _counters(cards: CardIndex, state: State) -> vec[i64]:
    """A plain Counter is left out if the attack fails already, or if all of them together could not stop it."""
    refresh(state)
    events = vec[i64](capacity=len(state.options))
    for option in state.options:
        if option == PASS or state.faces[option].counter_event is not None:
            events = append(events, option)
    lead = battle_margin(state)
    if lead < 0:
        return events
    return _ONLY_PASS if len(events) == 1 and counters_in_hand(cards, state, state.decider) <= lead else state.options
