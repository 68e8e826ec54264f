"""Whole cards."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from optcg.cards.card import Card, where_parsing_stopped
from optcg.effects import atoms
from optcg.engine.core.codes import DON_DECK_SIZE, Layer, Main, On, Side
from optcg.engine.core.program import Ability, Face, Op, Pattern
from optcg.engine.lowering import words
from optcg.engine.lowering.actions import Actions, Programs, opening
from optcg.engine.lowering.nouns import checked_number
from optcg.engine.lowering.permanents import Permanents
from optcg.engine.lowering.words import LoweringError, mask
from optcg.engine.ops import conditions, control

_MOST_ABILITIES = 60  # one bit each in `Unit.used`

# Each bracketed timing of an auto effect: what it waits for, on whose side, and whether only of its own card.
_AUTO_TIMINGS = {
    "on_play": (On.PLAYED, Side.SELF, True),
    "when_attacking": (On.ATTACKS, Side.SELF, True),
    "on_block": (On.BLOCKS, Side.SELF, True),
    "on_ko": (On.KNOCKED_OUT, Side.SELF, True),
    "on_opponents_attack": (On.ATTACKS, Side.OPPONENT, False),
    "end_of_your_turn": (On.TURN_ENDS, Side.SELF, False),
    "end_of_opponents_turn": (On.TURN_ENDS, Side.OPPONENT, False),
    "start_of_game": (On.GAME_STARTS, Side.SELF, False),
}
_CANNOT_FAIL = atoms.Shuffle | atoms.ChooseCost | atoms.ExtraTurn | atoms.Later
_EVENT_TIMINGS = frozenset({"main", "counter", "trigger"})


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def lower_card(card: Card, programs: Programs) -> Face:
    for stat in (card.cost, card.power, card.counter, card.life):
        checked_number(stat)
    if len(card.abilities) > _MOST_ABILITIES:
        raise LoweringError(f"{card} has more than {_MOST_ABILITIES} abilities")
    face = Face(card)
    face.category = words.CATEGORIES[card.category]
    face.colors = mask(words.COLORS, card.colors)
    face.attributes = mask(words.ATTRIBUTES, card.attributes)
    face.don_deck = DON_DECK_SIZE
    for place, ability in enumerate(card.abilities):
        try:
            _add_ability(face, ability, place, programs)
        except LoweringError as error:
            raise LoweringError(f"{card}, ability {ability.id}: {error}") from None
    face.has_hand_statics = bool(face.hand_statics)
    face.has_activated = bool(face.activated)
    face.layers = _union(1 << static.layer for static in face.statics)
    face.layers |= any(static.is_dependent for static in face.statics) << Layer.DEPENDENT
    face.reads = _union(static.reads for static in face.statics)
    remembered = (atom.event.kind for atom in atoms.walk(card.abilities) if isinstance(atom, atoms.Happened))
    face.remembers = mask(words.EVENTS, remembered)
    if any(isinstance(atom, atoms.Script | atoms.ScriptCondition) for atom in atoms.walk(card.abilities)):
        face.remembers = mask(words.EVENTS, words.EVENTS)  # Python may ask about any of the turn's events
    return face


def _add_ability(face: Face, atom: atoms.Ability | atoms.Unparsed, place: int, programs: Programs) -> None:
    if isinstance(atom, atoms.Unparsed):
        raise LoweringError(f"{where_parsing_stopped(atom)} and no handler fills it")
    _check_timings(face.card, atom)
    if atom.kind == "permanent":
        Permanents(face, programs).add(atom)
        if face.card.category == "event" and (face.statics or face.keywords):
            raise LoweringError("an Event is never on the field, so this needs [Main], [Counter] or [Trigger]")
    else:
        _file_ability(face, _lower_ability(atom, place, programs))


def _check_timings(card: Card, atom: atoms.Ability) -> None:
    is_event = card.category == "event"
    if is_event and atom.kind != "permanent" and not (atom.timings and set(atom.timings) <= _EVENT_TIMINGS):
        raise LoweringError("an Event's abilities are [Main], [Counter] and [Trigger]")
    if not is_event and {"main", "counter"} & set(atom.timings):
        raise LoweringError("only an Event has [Main] or [Counter]")
    if "start_of_game" in atom.timings and card.category != "leader":
        raise LoweringError("only a Leader is on the field at the start of the game")


def _file_ability(face: Face, ability: Ability) -> None:
    """Put the ability in each of the face's lists and masks where the engine will look for it."""
    atom = ability.atom
    face.abilities.append(ability)
    face.timings |= ability.timings
    ability.awaits = _union(pattern.kinds for pattern in ability.patterns)
    if atom.kind == "replacement":
        face.replacements.append(ability)
        face.replaces |= ability.awaits
    elif ability.patterns:
        face.autos.append(ability)
        face.reacts |= _union(pattern.kinds for pattern in ability.patterns if pattern.own)
        face.watches |= _union(pattern.kinds for pattern in ability.patterns if not pattern.own)
    if "activate_main" in atom.timings:
        face.activated.append(ability)
        if len(face.activated) > Main.ABILITIES:
            raise LoweringError(f"a card can have at most {Main.ABILITIES} [Activate: Main] abilities")
    for timing, slot in (("main", "main_event"), ("counter", "counter_event"), ("trigger", "trigger")):
        if timing in atom.timings:
            if getattr(face, slot) is not None:
                raise LoweringError(f"a card can have only one {timing} ability")
            if ability.don or ability.bit:
                raise LoweringError("[DON!! xN] and [Once Per Turn] need a card on the field")
            setattr(face, slot, ability)


def _lower_ability(atom: atoms.Ability, place: int, programs: Programs) -> Ability:
    nouns = programs.nouns
    ability = Ability(atom, 1 << place if atoms.OncePerTurn() in atom.markers else 0)
    requires: list[atoms.Condition] = []
    replaced: list[atoms.Event] = []
    for marker in atom.markers:
        match marker:
            case atoms.Timing():
                ability.timings |= words.TIMINGS[marker.name]
                if marker.name in _AUTO_TIMINGS:
                    ability.patterns.append(Pattern(*_AUTO_TIMINGS[marker.name]))
                    ability.patterns[-1].timing = words.TIMINGS[marker.name]
            case atoms.When():
                ability.patterns += map(nouns.pattern, marker.events)
            case atoms.Instead():
                replaced += marker.events
            case atoms.DonGiven():
                ability.don = max(ability.don, checked_number(marker.count))
            case atoms.DuringTurn():
                if ability.turn != Side.ANY:
                    raise LoweringError("[Your Turn] and [Opponent's Turn] can stand only once")
                ability.turn = words.SIDES[marker.player]
            case atoms.Declinable():
                ability.optional = True
            case atoms.Requires():
                requires.append(marker.condition)
            case atoms.KeywordMarker():
                raise LoweringError("a keyword is an ability of its own")
    if atom.kind == "replacement":
        if atom.costs or ability.patterns or ability.timings:
            raise LoweringError("a replacement effect has no timing and no cost")
        programs.fill_replacement(ability, replaced, atom.actions)
    else:
        _fill_program(ability, atom, requires, programs)
    ability.requires = nouns.guard(requires)
    ability.reads_subject = any(
        isinstance(part, atoms.Ref | atoms.Affected | atoms.Script) for part in atoms.walk(atom)
    )
    return ability


def _fill_program(ability: Ability, atom: atoms.Ability, requires: list[atoms.Condition], programs: Programs) -> None:
    actions = atom.actions
    ops = opening()
    if atom.costs:
        ability.optional = True  # any cost may be left unpaid (general#26)
        ability.payable = programs.feasible(atom.costs, "cost", fully=True)
        for cost in atom.costs:
            ops += _cost_ops(cost, programs)
        if ability.don:
            ops.append(control.Insist(conditions.StillHasDon(ability.don)))
        if checks := [op for op in ops if isinstance(op, control.Insist)]:
            checks[-1].is_last = True
    elif (ability.bit or ability.optional) and atom.kind == "auto":
        actions = _decline_before_activating(ability, actions, requires, programs)
    ability.program = ops + programs.sequence(actions)


def _cost_ops(cost: atoms.Action, programs: Programs) -> list[Op]:
    if isinstance(cost, atoms.If | atoms.May | atoms.Repeat):
        raise LoweringError(f"{type(cost).__name__} cannot be a cost, which is paid in full or not at all")
    ops = programs.action(cost, "cost")
    for op in ops:
        op.is_cost = True
    return ops if isinstance(cost, _CANNOT_FAIL) else [*ops, control.Insist(conditions.WasDone())]


def _decline_before_activating(
    ability: Ability, actions: Actions, requires: list[atoms.Condition], programs: Programs
) -> Actions:
    """An effect that is all "you may" keeps its [Once Per Turn] when it is declined (ruling OP05-001#2)."""
    match actions:
        case (atoms.If(condition=condition, then=inner, otherwise=()),) if _is_all_optional(inner):
            requires.append(condition)
            actions = inner
    first = actions[0] if actions else None
    if not isinstance(first, atoms.May) or not _is_all_optional(actions):
        return actions
    ability.optional = True
    ability.payable = programs.worth_offering(first.actions, len(actions) > 1)
    return first.actions + actions[1:]


def _is_all_optional(actions: Actions) -> bool:
    match actions:
        case (atoms.May(player="self"), *rest):
            return all(
                isinstance(part, atoms.If) and part.condition == atoms.Did() and not part.otherwise for part in rest
            )
        case _:
            return False
