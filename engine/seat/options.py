"""What the pending question is about, and what each of its option codes means. Nothing else decodes them."""

from typing import Final

from mypy_extensions import i64

from optcg.effects import atoms
from optcg.engine.core.codes import FIRST_LEADER, NONE, PASS, Ask, End, Main
from optcg.engine.core.frames import Frame, Waiting
from optcg.engine.core.ids import attacker_slot, card_of, owner_of, target_slot
from optcg.engine.core.program import Ability, Op
from optcg.engine.core.state import State
from optcg.engine.rules.auto_effects import Queue
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.don import is_rested_don
from optcg.engine.rules.replacement import Replacing
from optcg.engine.seat.sight import current_frame


class Kind:
    """Kinds of option, in the order of `OptionKind`'s words."""

    PLAY: Final = 0
    GIVE_DON: Final = 1
    ATTACK: Final = 2
    ACTIVATE: Final = 3
    END_TURN: Final = 4
    YES: Final = 5
    PASS: Final = 6
    CARD: Final = 7
    ACTIVE_DON: Final = 8
    RESTED_DON: Final = 9
    NUMBER: Final = 10
    MODE: Final = 11
    TOP: Final = 12
    BOTTOM: Final = 13
    PLAYER: Final = 14
    EFFECT: Final = 15
    COUNT: Final = 16


def option_kind(state: State, option: i64) -> i64:
    asking = state.asking
    if asking == Ask.MAIN:
        return _main_kind(option)
    if option == PASS:
        return Kind.PASS
    if asking == Ask.TRIGGER or asking == Ask.USE or asking == Ask.MULLIGAN or asking == Ask.GO_FIRST:
        return Kind.YES
    if asking == Ask.NUMBER:
        return Kind.NUMBER
    if asking == Ask.MODE:
        return Kind.MODE
    if asking == Ask.END:
        return Kind.TOP if option == End.TOP else Kind.BOTTOM
    if asking == Ask.PLAYER:
        return Kind.PLAYER
    if asking == Ask.ORDER_EFFECTS or asking == Ask.REPLACE:
        return Kind.EFFECT
    if option < FIRST_LEADER:
        return Kind.RESTED_DON if is_rested_don(option) else Kind.ACTIVE_DON
    return Kind.CARD


def _main_kind(option: i64) -> i64:
    if option == PASS:
        return Kind.END_TURN
    if option < Main.ATTACK:
        return Kind.GIVE_DON
    if option < Main.ACTIVATE:
        return Kind.ATTACK
    return Kind.ACTIVATE if option < Main.PLAY else Kind.PLAY


def option_card(state: State, option: i64) -> i64:
    """The card that is played, picked or given a DON!!, that attacks, or whose effect it is. Otherwise NONE."""
    kind = option_kind(state, option)
    if kind == Kind.CARD:
        return option
    if kind == Kind.PLAY:
        return option - Main.PLAY
    if kind == Kind.EFFECT:
        return card_of(option_effect(state, option).scope.source)
    field = state.player(state.decider).field
    if kind == Kind.GIVE_DON:
        return field[option - Main.GIVE].card
    if kind == Kind.ATTACK:
        return field[attacker_slot(option)].card
    if kind == Kind.ACTIVATE:
        return field[(option - Main.ACTIVATE) // Main.ABILITIES].card
    return NONE


def option_target(state: State, option: i64) -> i64:
    """The card that is attacked, or the one card on the field that a waiting effect is about. Otherwise NONE."""
    kind = option_kind(state, option)
    if kind == Kind.ATTACK:
        return state.player(state.decider ^ 1).field[target_slot(option)].card
    return subject_of(state, option_effect(state, option)) if kind == Kind.EFFECT else i64(NONE)


def subject_of(state: State, effect: Waiting) -> i64:
    """The other card on the field that the effect calls "it", if there is just one. Otherwise NONE."""
    subject: i64 = NONE
    if effect.ability.reads_subject:
        for ref in effect.scope.it:
            if ref != effect.scope.source and state.unit_at(ref) is not None:
                if subject != NONE:
                    return NONE
                subject = card_of(ref)
    return subject


def option_ability(state: State, option: i64) -> Ability | None:
    """The ability of an option of Kind.ACTIVATE or Kind.EFFECT."""
    kind = option_kind(state, option)
    if kind == Kind.ACTIVATE:
        return state.faces[option_card(state, option)].activated[(option - Main.ACTIVATE) % Main.ABILITIES]
    return option_effect(state, option).ability if kind == Kind.EFFECT else None


def option_value(state: State, option: i64) -> i64:
    """A number, a mode's index, or a seat: the player picked, or the owner of a DON!!. Otherwise NONE."""
    kind = option_kind(state, option)
    if kind == Kind.NUMBER or kind == Kind.MODE or kind == Kind.PLAYER:
        return option
    return owner_of(option) if kind == Kind.ACTIVE_DON or kind == Kind.RESTED_DON else i64(NONE)


def option_effect(state: State, option: i64) -> Waiting:
    """For an option of Kind.EFFECT."""
    task = state.tasks[-1]
    if isinstance(task, Queue):
        return task.waiting[option]
    assert isinstance(task, Replacing)
    return task.offers[option]


def option_mode(state: State, option: i64) -> tuple[atoms.Action, ...]:
    """What an option of Kind.MODE does, as far as atoms say."""
    op = asking_op(state)
    action = None if op is None else op.action
    return action.modes[option] if isinstance(action, atoms.ChooseOne) else ()


def asking_frame(state: State) -> Frame | None:
    """The effect that puts the question: none for a Trigger's offer, or for a choice among effects."""
    if not state.is_resolving() or state.asking == Ask.TRIGGER or state.asking == Ask.ORDER_EFFECTS:
        return None
    return None if state.asking == Ask.REPLACE else current_frame(state)


def asking_op(state: State) -> Op | None:
    """Its `action` is the atom that the question serves, and `is_cost` says whether that is being paid."""
    frame = asking_frame(state)
    return frame.op() if frame is not None and frame.at < len(frame.ability.program) else None


def asking_ability(state: State) -> Ability | None:
    """The ability under way, or the Trigger on offer."""
    if state.asking == Ask.TRIGGER:
        return state.faces[card_of(asking_source(state))].trigger
    frame = asking_frame(state)
    return None if frame is None else frame.ability


def asking_source(state: State) -> i64:
    """A ref to the card that the question comes from, or NONE. Only the decider may be told."""
    if state.asking == Ask.COUNTER_TARGET and state.counter_card != NONE:
        return state.ref(state.counter_card)
    if state.asking == Ask.TRIGGER:
        task = state.tasks[-1]
        assert isinstance(task, Damaging)
        return task.checked
    frame = asking_frame(state)
    return i64(NONE) if frame is None else frame.scope.source
