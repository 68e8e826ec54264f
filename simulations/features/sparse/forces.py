"""The sums that a player does at the table: who can attack, with how much, and what it would take to survive."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from optcg.engine.core.codes import DON_POWER, NONE, Category, Flag, Mod, Moment
from optcg.engine.core.state import Player, State, Unit
from optcg.engine.rules.battle import can_attack
from optcg.engine.rules.layers import power_of

_PROTECTED: Final = Flag.STAYS_RESTED << 1  # as one more flag: some effects cannot K.O. it
_DON_A_TURN: Final = 2
_PROTECTIONS: Final[i64] = 1 << Mod.NO_KO | 1 << Mod.NO_REMOVAL
_RULES_LIKE_FLAGS: Final[i64] = _PROTECTIONS | 1 << Mod.NO_REST


def thousands(power: i64) -> i64:
    return power // DON_POWER


def bare_power(unit: Unit) -> i64:
    """In thousands, without DON!!. The layers must be fresh."""
    return thousands(unit.base_power + unit.bonus)


def flags_in_force(state: State, unit: Unit) -> i64:
    """With those that the rules on the card come to. The layers must be fresh."""
    flags = unit.flags
    if state.rule_kinds & _RULES_LIKE_FLAGS:
        for rule in state.rules:
            if rule.card == unit.card:
                if (_PROTECTIONS >> rule.modifier.kind) & 1:
                    flags |= _PROTECTED
                elif rule.modifier.kind == Mod.NO_REST and rule.modifier.cause is None:
                    flags |= Flag.CANNOT_ATTACK | Flag.CANNOT_BLOCK
    return flags


def margin(state: State, attacker: Unit, target: Unit) -> i64:
    """In thousands. The attack hits at 0 or more."""
    return thousands(power_of(state, attacker) - power_of(state, target))


def battle_margin(state: State) -> i64:
    attacker = state.unit_at(state.attacker)
    defender = state.unit_at(state.defender)
    return i64(-1) if attacker is None or defender is None else margin(state, attacker, defender)


def will_attack(state: State, seat: i64, unit: Unit) -> bool:
    """Whether the card has an attack left in this turn or, if it is not the seat's turn, will have one in its next."""
    if seat == state.turn_player:
        return state.player(seat).turns > 1 and can_attack(state, unit)
    if unit.face.category == Category.STAGE or flags_in_force(state, unit) & Flag.CANNOT_ATTACK:
        return False
    return not (unit.rested and unit.flags & Flag.STAYS_RESTED)


def attack_margins(state: State, seat: i64) -> vec[i64]:
    """Each coming attack's margin over the opposing Leader, lowest first."""
    guard = _power_after_battle(state, state.player(seat ^ 1).field[0])
    margins = vec[i64]()
    for unit in state.player(seat).field:
        if will_attack(state, seat, unit):
            margins = _inserted(margins, bare_power(unit) - guard + (unit.don if seat == state.turn_player else i64(0)))
    return margins


def _power_after_battle(state: State, unit: Unit) -> i64:
    power = unit.base_power + unit.bonus
    if state.attacker != NONE:
        for effect in state.lasting:
            if (
                effect.card == unit.card
                and effect.modifier.kind == Mod.POWER
                and effect.ends.moment == Moment.BATTLE_END
            ):
                power -= effect.value
    return thousands(power)


def with_attack(margins: vec[i64], lead: i64) -> vec[i64]:
    return _inserted(margins[:], lead)


def _inserted(margins: vec[i64], lead: i64) -> vec[i64]:
    """It uses up the vec that it is given."""
    margins = append(margins, lead)
    place = len(margins) - 1
    while place and margins[place - 1] > lead:
        margins[place] = margins[place - 1]
        place -= 1
    margins[place] = lead
    return margins


def don_to_attack_with(state: State, seat: i64) -> i64:
    player = state.player(seat)
    return player.don_active if seat == state.turn_player else next_turns_don(state, seat) - player.don_frozen


def next_turns_don(state: State, seat: i64, gained: i64 = 0) -> i64:
    """`gained` come from the DON!! deck before then."""
    player = state.player(seat)
    return player.don_on_field() + min(player.don_deck, _DON_A_TURN + gained)


def dearest_character(state: State, don: i64, besides: i64 = NONE) -> i64:
    """The highest cost among the Characters in the deciding seat's hand that so many DON!! pay for."""
    dearest: i64 = 0
    for card in state.player(state.decider).hand:
        face = state.faces[card]
        if card != besides and face.category == Category.CHARACTER and dearest < face.cost <= don:
            dearest = face.cost
    return dearest


def blockers(state: State, player: Player) -> i64:
    count: i64 = 0
    for unit in player.field:
        if not unit.rested and flags_in_force(state, unit) & (Flag.BLOCKER | Flag.CANNOT_BLOCK) == Flag.BLOCKER:
            count += 1
    return count


def hits_with(margins: vec[i64], don: i64) -> i64:
    hits: i64 = 0
    for place in range(len(margins) - 1, -1, -1):
        don += min(margins[place], 0)
        if don < 0:
            break
        hits += 1
    return hits


def counter_to_survive(margins: vec[i64], don: i64, absorbed: i64) -> i64:
    """The Counters, in thousands, that stop an all-out attack of which Life and Blockers absorb the largest.

    The attacker leaves out as many of its weakest cards as suits it, and spreads its DON!! evenly over the rest.
    """
    most: i64 = 0
    for left_out in range(len(margins) - absorbed):
        attacks = margins[left_out:]
        for _ in range(don):
            weakest: i64 = 0
            while weakest + 1 < len(attacks) and attacks[weakest + 1] == attacks[0]:
                weakest += 1
            attacks[weakest] += 1
        needed: i64 = 0
        for place in range(len(attacks) - absorbed):
            needed += max(attacks[place] + 1, 0)
        most = max(most, needed)
    return most
