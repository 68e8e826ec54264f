"""The Main Phase (6-5): what the turn player may do, and doing it."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from optcg.engine.core.codes import ACTIVE_DON, PASS, Ask, By, Category, Main, Step
from optcg.engine.core.ids import attack_option, attacker_slot, only, target_slot
from optcg.engine.core.state import Player, State, Unit
from optcg.engine.rules.abilities import ACTIVATE, is_live, is_usable, start
from optcg.engine.rules.battle import can_attack, declare_attack, targets_of, usual_targets
from optcg.engine.rules.don import give_don
from optcg.engine.rules.layers import refresh
from optcg.engine.rules.loops import note_activation, would_restart_loop
from optcg.engine.rules.playing import (
    PLAYING_RULES,
    Playing,
    enter_field,
    is_barred_from_playing,
    needs_room,
    pay_for,
    price_of,
    use_event,
)

_USUAL_ROOM: Final = 32


def offer_main_actions(state: State) -> None:
    refresh(state)
    player = state.player(state.turn_player)
    options = _plays(state, player)
    targets: i64 = 0
    slot: i64 = 0
    for unit in player.field:
        if player.don_active and unit.face.category != Category.STAGE:
            options = append(options, Main.GIVE + slot)
        if player.turns > 1 and can_attack(state, unit):  # 6-5-6-1
            targets = targets or usual_targets(state)
            options = _with_attacks(slot, targets_of(state, unit, targets), options)
        if unit.face.has_activated:
            options = _with_activations(state, unit, slot, options)
        slot += 1
    state.ask(state.turn_player, Ask.MAIN, append(options, PASS))


def _plays(state: State, player: Player) -> vec[i64]:
    options = vec[i64](capacity=_USUAL_ROOM)
    is_ruled = state.rule_kinds & PLAYING_RULES != 0
    for card in player.hand:
        face = state.faces[card]
        if is_ruled or face.has_hand_statics:
            if price_of(state, card) > player.don_active or is_barred_from_playing(state, card):
                continue
        elif face.cost > player.don_active:
            continue
        if face.category == Category.EVENT and face.main_event is None:
            continue
        for option in options:
            if state.faces[option - Main.PLAY] is face:
                break
        else:
            options = append(options, Main.PLAY + card)
    return options


def _with_attacks(slot: i64, targets: i64, options: vec[i64]) -> vec[i64]:
    option = attack_option(slot, 0)
    while targets:
        if targets & 1:
            options = append(options, option)
        targets >>= 1
        option += 1
    return options


def _with_activations(state: State, unit: Unit, slot: i64, options: vec[i64]) -> vec[i64]:
    option = Main.ACTIVATE + slot * Main.ABILITIES
    for ability in unit.face.activated:
        if (
            is_live(state, unit, ability)
            and is_usable(state, state.reading_scope(unit), ability)
            and not would_restart_loop(state, option)
        ):
            options = append(options, option)
        option += 1
    return options


def answer_main(state: State, option: i64) -> None:
    field = state.player(state.turn_player).field
    if option == PASS:
        state.step = Step.END
    elif option < Main.ATTACK:
        give_don(state, ACTIVE_DON + state.turn_player, field[option - Main.GIVE], By.RULE)
    elif option < Main.ACTIVATE:
        target = state.player(state.turn_player ^ 1).field[target_slot(option)]
        declare_attack(state, field[attacker_slot(option)], target)
    elif option < Main.PLAY:
        note_activation(state, option)
        unit = field[(option - Main.ACTIVATE) // Main.ABILITIES]
        ability = unit.face.activated[(option - Main.ACTIVATE) % Main.ABILITIES]
        start(state, ability, state.scope_of(unit.card), ACTIVATE)
    else:
        _play_from_hand(state, option - Main.PLAY)


def _play_from_hand(state: State, card: i64) -> None:
    pay_for(state, card)
    event = state.faces[card].main_event
    if event is not None:
        use_event(state, card, event)
    elif needs_room(state, card):
        state.push(Playing(only(card), False, By.RULE))
    else:
        enter_field(state, card, False)
