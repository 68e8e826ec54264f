"""The options that are worth a thought. Leaving out the pointless ones spares both time and noise in training."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from optcg.engine.core.codes import PASS, Area, Ask, End, Main
from optcg.engine.core.ids import attacker_slot, card_of, is_attack, target_slot
from optcg.engine.core.state import State
from optcg.engine.rules.abilities import ACTIVATE
from optcg.engine.rules.layers import refresh
from optcg.engine.rules.moving import Moving
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.counters import Counters
from optcg.simulations.features.sparse.findings import Heeds
from optcg.simulations.features.sparse.forces import battle_margin, margin

MOST_ACTIVATIONS: Final = 16  # in one turn, so that no free ability is used for ever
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
    """DON!! given for no attack, and an attack that cannot hit, count only where some card's text could notice."""
    player = state.player(state.decider)
    refresh(state)
    heeded: i64 = 0
    for unit in player.field:
        heeded |= cards.study(state, unit.card).heeds
    for card in player.hand:
        heeded |= cards.study(state, card).heeds & Heeds.ATTACKS  # an effect may play it, or it may be a Counter
    for option in state.options:
        if option >= Main.PLAY:
            heeded |= cards.study(state, option - Main.PLAY).heeds
    options = vec[i64](capacity=len(state.options))
    for option in state.options:
        if Main.GIVE <= option < Main.ATTACK:
            taker = player.field[option - Main.GIVE]
            if not heeded & Heeds.GIVEN_DON and taker.don >= cards.study(state, taker.card).wants_don:
                continue
        elif is_attack(option):
            if not heeded & Heeds.ATTACKS and _is_futile(cards, state, option):
                continue
        elif Main.ACTIVATE <= option < Main.PLAY and (
            state.activations >= MOST_ACTIVATIONS or _does_nothing(cards, state, option - Main.ACTIVATE)
        ):
            continue
        options = append(options, option)
    return options


def _is_futile(cards: CardIndex, state: State, attack: i64) -> bool:
    player = state.player(state.decider)
    attacker = player.field[attacker_slot(attack)]
    if margin(state, attacker, state.player(state.decider ^ 1).field[target_slot(attack)]) + player.don_active >= 0:
        return False
    study = cards.study(state, attacker.card)
    return not study.on_attack and attacker.don >= study.wants_don


def _does_nothing(cards: CardIndex, state: State, activation: i64) -> bool:
    """Whether the ability has no cost, and all of it lies behind conditions that fail."""
    unit = state.player(state.decider).field[activation // Main.ABILITIES]
    study = cards.study(state, unit.card).activated[activation % Main.ABILITIES]
    at: i64 = ACTIVATE + 1
    for probe in study.probes:
        if probe.at == at and probe.fork is not None:
            at = probe.next_op(state, state.reading_scope(unit))
    return at == len(study.verbs)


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
    if len(events) == 1 and Counters(cards, state, card_of(state.defender)).total(0) <= lead:
        return _ONLY_PASS
    return state.options
