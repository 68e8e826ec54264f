"""What must be true of a state at every decision, and when the game is over. Cheap enough to check each time."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import (
    FIRST_LEADER,
    MAX_CHARACTERS,
    NONE,
    Area,
    Ask,
    Category,
    Change,
    Ending,
    Mark,
    Moment,
    Step,
)
from optcg.engine.core.ids import card_of, known_to, owner_of
from optcg.engine.core.state import Player, State, Unit
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.layers import refresh

_FACING: Final = Mark.AREA | Mark.FACE_UP


class BrokenInvariantError(Exception):
    """The engine has reached a state that the rules do not allow. The message reads "invariant: detail"."""


def check_state(state: State) -> None:
    """Raise `BrokenInvariantError` unless the state is sound. It is left as it was."""
    _check_cards(state)
    for seat in range(2):
        _check_field(state, seat)
        _check_don(state.player(seat), seat)
    _check_lasting_effects(state)
    _check_layers(state)
    if state.ending == Ending.NOT_YET:
        _check_decision(state)
        _check_course(state)
    elif state.asking != Ask.NOTHING or len(state.options):
        raise BrokenInvariantError("a finished game asks nothing: a decision is pending")


def _name(state: State, card: i64) -> str:
    return f"seat {owner_of(card)}'s {state.faces[card].card}"


def _check_cards(state: State) -> None:
    placed = [False] * len(state.marks)
    total: i64 = 0
    for seat in range(2):
        player = state.player(seat)
        _check_pile(state, seat, player.deck, Area.DECK, _FACING, placed)
        _check_pile(state, seat, player.trash, Area.TRASH | Mark.KNOWN_TO_BOTH, _FACING | Mark.KNOWN_TO_BOTH, placed)
        _check_pile(state, seat, player.hand, Area.HAND | known_to(seat), _FACING | known_to(seat), placed)
        _check_pile(state, seat, player.life, Area.LIFE, Mark.AREA, placed)
        for unit in player.field:
            _place(state, seat, unit.card, placed)
        total += len(player.deck) + len(player.trash) + len(player.hand) + len(player.life) + len(player.field)
    if total + FIRST_LEADER != len(placed):
        _check_cards_in_no_area(state, placed)


def _check_pile(state: State, seat: i64, cards: list[int], expected: i64, bits: i64, placed: list[bool]) -> None:
    marks = state.marks
    for card in cards:
        _place(state, seat, card, placed)
        mark: i64 = marks[card]
        if mark & bits != expected or (mark & Mark.FACE_UP and mark & Mark.KNOWN_TO_BOTH != Mark.KNOWN_TO_BOTH):
            raise BrokenInvariantError(f"marks agree with areas: {_name(state, card)} is marked {mark}")


def _place(state: State, seat: i64, card: i64, placed: list[bool]) -> None:
    if placed[card]:
        raise BrokenInvariantError(f"cards are conserved: {_name(state, card)} is in two places")
    if owner_of(card) != seat or card < FIRST_LEADER:
        raise BrokenInvariantError(f"cards stay with their owner: {_name(state, card)} is in an area of seat {seat}")
    placed[card] = True


def _check_cards_in_no_area(state: State, placed: list[bool]) -> None:
    for task in state.tasks:
        if isinstance(task, Damaging) and state.is_current(task.checked):
            checked = card_of(task.checked)
            if state.area(checked) == Area.NOWHERE:  # 10-1-5-3
                _place(state, task.seat, checked, placed)
    for card in range(FIRST_LEADER, len(placed)):
        # Where one deck is smaller than the other, the spare numbers bear the face of a DON!! card.
        if not placed[card] and state.faces[card].category != Category.DON:
            raise BrokenInvariantError(f"cards are conserved: {_name(state, card)} is in no area")


def _check_field(state: State, seat: i64) -> None:
    player = state.player(seat)
    characters: i64 = 0
    stages: i64 = 0
    for unit in player.field:
        face = unit.face
        area: i64 = Area.LEADER
        if face.category == Category.CHARACTER:
            area = Area.CHARACTERS
            characters += 1
        elif face.category == Category.STAGE:
            area = Area.STAGE
            stages += 1
        elif unit.card != FIRST_LEADER + seat:
            raise BrokenInvariantError(f"the field's limits hold: {_name(state, unit.card)} is on the field")
        if state.marks[unit.card] != area | Mark.KNOWN_TO_BOTH or state.faces[unit.card] is not face:
            raise BrokenInvariantError(f"marks agree with areas: {_name(state, unit.card)} is on the field")
        if unit.don < 0 or (unit.don and area == Area.STAGE):
            raise BrokenInvariantError(f"DON!! are conserved: {_name(state, unit.card)} holds {unit.don}")
        if face.watches & ~state.watches or face.replaces & ~state.replaces:
            raise BrokenInvariantError(f"every ability is listened to: not those of {_name(state, unit.card)}")
    if not player.field or player.field[0].card != FIRST_LEADER + seat:
        raise BrokenInvariantError(f"the field's limits hold: seat {seat} has no Leader")
    if characters > MAX_CHARACTERS or stages > 1 or characters != player.characters:
        raise BrokenInvariantError(
            f"the field's limits hold: seat {seat} has {stages} Stages, and {characters} Characters "
            f"that are counted as {player.characters}"
        )


def _check_don(player: Player, seat: i64) -> None:
    frozen_exist = 0 <= player.don_frozen <= player.don_rested and 0 <= player.don_frozen_active <= player.don_active
    total = player.don_deck + player.don_on_field()
    if player.don_deck < 0 or not frozen_exist or total != player.field[0].face.don_deck:
        raise BrokenInvariantError(
            f"DON!! are conserved: seat {seat} has {player.don_deck} in the DON!! deck, {player.don_active} active, "
            f"{player.don_given()} given and {player.don_rested} rested, of which {player.don_frozen} stay so"
        )


def _check_lasting_effects(state: State) -> None:
    for effect in state.lasting:
        if effect.card != NONE and not state.on_field(effect.card):  # 3-1-6
            raise BrokenInvariantError(f"effects end when a card leaves: one is still on {_name(state, effect.card)}")
        if effect.ends.moment == Moment.BATTLE_END and state.attacker == NONE:  # 7-1-5-3
            source = _name(state, card_of(effect.scope.source))
            raise BrokenInvariantError(f"effects end with their battle: one from {source} is still in force")


def _check_layers(state: State) -> None:
    if state.changed & state.reads:
        return  # nothing is cached
    fresh = state.clone()
    fresh.changed = Change.ANYTHING
    refresh(fresh)
    if fresh.rule_kinds != state.rule_kinds or len(fresh.rules) != len(state.rules):
        raise BrokenInvariantError("cached values equal fresh ones: the rules in force differ")
    for seat in range(2):
        for cached, computed in zip(state.player(seat).field, fresh.player(seat).field):
            if not _has_same_values(cached, computed):
                raise BrokenInvariantError(f"cached values equal fresh ones: not those of {_name(state, cached.card)}")


def _has_same_values(unit: Unit, other: Unit) -> bool:
    return (
        unit.base_power == other.base_power
        and unit.bonus == other.bonus
        and unit.cost == other.cost
        and unit.flags == other.flags
        and unit.attributes == other.attributes
    )


def _check_decision(state: State) -> None:
    options = state.options
    count: i64 = len(options)
    fewest: i64 = 1 if state.always_ask_main and state.asking == Ask.MAIN else 2
    if state.asking == Ask.NOTHING or count < fewest:
        raise BrokenInvariantError(f"a game waits on a choice: it has stopped with {count} options")
    for place in range(count):
        option: i64 = options[place]
        for earlier in range(place):
            other: i64 = options[earlier]
            if option == other:
                raise BrokenInvariantError(f"options are distinct: {option} is offered twice")
    is_defence = Ask.BLOCK <= state.asking <= Ask.COUNTER_TARGET
    if (is_defence or state.asking == Ask.MAIN) and (state.decider != state.turn_player) != is_defence:
        raise BrokenInvariantError(f"the right player decides: seat {state.decider} is asked out of turn")


def _check_course(state: State) -> None:
    if (state.attacker != NONE) != (Step.ATTACK <= state.step <= Step.BATTLE_CLEANUP):
        raise BrokenInvariantError("a battle lasts from the attack to its end: the step and the attacker disagree")
    if state.attacker != NONE and state.player(state.turn_player).turns < 2:  # 6-5-6-1
        raise BrokenInvariantError(f"nobody battles on their first turn: seat {state.turn_player} does")
    is_between_effects = Ask.MAIN <= state.asking <= Ask.COUNTER_TARGET
    if is_between_effects and (state.is_resolving() or state.raised):
        raise BrokenInvariantError("effects resolve before play goes on: some are still waiting")
