"""Moves in a player's words."""

from collections import Counter

from optcg.engine.api.decisions import describe, text_of
from optcg.engine.core.codes import DON_POWER, NONE, PASS, Ask, Category, Ending
from optcg.engine.core.ids import card_of, owner_of
from optcg.engine.core.program import Ability
from optcg.engine.core.state import State
from optcg.engine.rules.layers import counter_in_hand, power_of, refresh
from optcg.engine.rules.machine import apply
from optcg.engine.seat import options
from optcg.engine.seat.options import Kind
from optcg.engine.seat.sight import knows
from optcg.simulations.agents.moves import Move
from optcg.simulations.agents.search.evaluator import Evaluator
from optcg.simulations.agents.search.lookahead import Follower, Lookahead

_DEALS_FOR_A_LINE = 15
_LONGEST_LINE = 8
_TOLD = (Ask.MAIN, Ask.BLOCK, Ask.COUNTER)


def phrase_for(state: State, move: Move, in_full: bool = True) -> str:
    """For the deciding seat. With `in_full`, an ability's text is given."""
    refresh(state)
    option = move.option
    card = options.option_card(state, option)
    if state.asking == Ask.MAIN:
        return _main_phrase(state, move, card, in_full)
    if state.asking == Ask.MULLIGAN:
        return "keep the hand" if option == PASS else "redraw the hand"
    if state.asking in (Ask.BLOCK, Ask.COUNTER) and state.unit_at(state.attacker) and state.unit_at(state.defender):
        return _defence_phrase(state, card)
    return _answer_phrase(state, option)


def _answer_phrase(state: State, option: int) -> str:
    decision = describe(state)
    answer = decision.options[state.place_of(option)].label
    source, ability = options.asking_source(state), options.asking_ability(state)
    if ability is None:
        return f"answer “{answer}” to “{decision.prompt}”"
    what = "Trigger" if state.asking == Ask.TRIGGER else "effect"
    effect = f"the {what} of {_name(state, card_of(source))} (“{_text(ability)}”)"
    if state.asking in (Ask.USE, Ask.TRIGGER):
        return f"{'decline' if option == PASS else 'use'} {effect}"
    return f"choose {'no more' if option == PASS else answer} for {effect}"


def _main_phrase(state: State, move: Move, card: int, in_full: bool) -> str:
    kind = options.option_kind(state, move.option)
    if kind == Kind.END_TURN:
        unspent = state.player(state.decider).don_active
        return f"end the turn{f' with {unspent} DON!! active' if unspent else ''}"
    if kind == Kind.PLAY:
        return f"play {_name(state, card)}"
    if kind == Kind.GIVE_DON:
        return f"give {move.gifts + 1} DON!! to {_name(state, card)}"
    if ability := options.option_ability(state, move.option):
        return f"activate {_name(state, card)}{f' (“{_text(ability)}”)' if in_full else ''}"
    target = options.option_target(state, move.option)
    attack = (
        f"give {move.gifts} DON!! to {_name(state, card)} and attack {_name(state, target)}"
        if move.gifts
        else f"attack {_name(state, target)} with {_name(state, card)}"
    )
    power, guard = _power(state, card) + move.gifts * DON_POWER, _power(state, target)
    if power < guard:
        return f"{attack}, at {power} against {guard}"
    return f"{attack}; they need {power - guard + DON_POWER} in Counters"


def _defence_phrase(state: State, card: int) -> str:
    attacker, defender = card_of(state.attacker), card_of(state.defender)
    power, guard = _power(state, attacker), _power(state, defender)
    attack = f"the {power} attack on {_name(state, defender)}"
    if state.asking == Ask.BLOCK:
        return f"let {attack} go unblocked" if card == NONE else f"block {attack} with {_name(state, card)}"
    if card == NONE:
        return f"take {attack}, at {guard}" if power >= guard else f"use no more Counters on {attack}, at {guard}"
    bonus = "" if state.faces[card].counter_event else f" for +{counter_in_hand(state, card)}"
    return f"counter {attack}, at {guard}, with {_name(state, card)}{bonus}"


def _text(ability: Ability) -> str:
    return " ".join(text_of(ability.atom).split())


def _power(state: State, card: int) -> int:
    unit = state.unit(card)
    assert unit is not None
    return power_of(state, unit)


def _name(state: State, card: int) -> str:
    is_own = owner_of(card) == state.decider
    if state.faces[card].category == Category.LEADER:
        return "your Leader" if is_own else "their Leader"
    return f"{'' if is_own else 'their '}{state.faces[card].card}"


def line_after(state: State, move: Move, judge: Evaluator, lookahead: Lookahead) -> tuple[str, ...]:
    """The seat's next moves in this turn, as far as they are the same in a third of the deals."""
    lines = [_line_in(lookahead.deal(), state, move, judge) for _ in range(_DEALS_FOR_A_LINE)]
    agreed: tuple[str, ...] = ()
    while lines := [line for line in lines if line]:
        [(phrase, deals)] = Counter(line[0] for line in lines).most_common(1)
        if 3 * deals < _DEALS_FOR_A_LINE:
            break
        agreed += (phrase,)
        lines = [line[1:] for line in lines if line[0] == phrase]
    return agreed


def _line_in(dealt: State, known: State, move: Move, judge: Evaluator) -> tuple[str, ...]:
    """It stops before a move with a card that the seat has yet to see."""
    seat = known.decider
    own, other = Follower(judge), Follower(judge)
    line: list[str] = []
    apply(dealt, own.start(dealt, move))
    while dealt.ending == Ending.NOT_YET and dealt.turn == known.turn and len(line) < _LONGEST_LINE:
        if dealt.decider != seat or dealt.asking not in _TOLD or own.is_under_way(dealt):
            apply(dealt, (own if dealt.decider == seat else other).choose(dealt))
            continue
        move = judge.likeliest(dealt)
        card = options.option_card(dealt, move.option)
        if card != NONE and not knows(known, seat, card):
            break
        if move.option != PASS or dealt.asking == Ask.MAIN:
            line.append(phrase_for(dealt, move, in_full=False))
        apply(dealt, own.start(dealt, move))
    return tuple(line)
