"""What is worked out once about a card or an ability, from its atoms. This runs seldom, so it is not compiled."""

from functools import lru_cache

from optcg.effects import atoms
from optcg.effects.analysis import target_of
from optcg.engine.core.codes import DON_POWER
from optcg.engine.core.program import Ability, Face, Op
from optcg.engine.ops.control import Skip
from optcg.engine.ops.picking import Take
from optcg.simulations.features.sparse.findings import AbilityStudy, CardStudy, Heeds, Probe
from optcg.simulations.features.sparse.traits import identity_of, traits_of
from optcg.simulations.features.sparse.verbs import verb_of

_USUAL_EVENT_POWER = 2000


@lru_cache(maxsize=8192)
def study_card(face: Face) -> CardStudy:
    study = CardStudy(identity_of(face.card), traits_of(face.card))
    for ability in face.autos:
        for timing, abilities in (
            ("on_play", study.on_play),
            ("when_attacking", study.on_attack),
            ("on_block", study.on_block),
        ):
            if timing in ability.atom.timings:
                abilities.append(study_ability(ability))
    if face.main_event is not None:
        study.on_play.append(study_ability(face.main_event))
    if face.counter_event is not None:
        study.on_counter.append(study_ability(face.counter_event))
        study.event_power = _power_given(face.counter_event.atom) or _USUAL_EVENT_POWER
    study.activated.extend(study_ability(ability) for ability in face.activated)
    parts = list(atoms.walk(face.card.abilities))
    study.wants_don = max((part.count for part in parts if isinstance(part, atoms.DonGiven)), default=0)
    study.heeds = Heeds.GIVEN_DON * any(map(_heeds_given_don, parts)) | Heeds.ATTACKS * any(map(_heeds_attacks, parts))
    return study


@lru_cache(maxsize=8192)
def study_ability(ability: Ability) -> AbilityStudy:
    probes = [probe for at in range(len(ability.program)) if (probe := _probe(ability.program, at))]
    is_foreseeable = _is_in_sight((ability.atom.markers, ability.atom.costs))
    actions = [_purpose(ability.program, at) for at in range(len(ability.program))]
    price = sum(cost.count for cost in ability.atom.costs if isinstance(cost, atoms.RestDon))
    return AbilityStudy(
        ability, probes, list(map(verb_of, actions)), list(map(_power_of, actions)), price, is_foreseeable
    )


def _purpose(program: list[Op], at: int) -> atoms.Action | None:
    """An op's action, but that to select an attack's new target is to redirect it."""
    action = program[at].action
    if isinstance(action, atoms.Select) and any(isinstance(op.action, atoms.Redirect) for op in program[at:]):
        return atoms.Redirect(action.target)
    return action


def _probe(program: list[Op], at: int) -> Probe | None:
    op = program[at]
    action = _purpose(program, at)
    if isinstance(op, Skip):
        if not isinstance(action, atoms.If) or not (op.unless is None or _is_in_sight(action.condition)):
            return None
        return Probe(at, 0, op, None)
    if action is None:
        return None
    target = target_of(action)
    if isinstance(op, Take) and not op.is_named and _is_in_sight(target, counts_only=False):
        return Probe(at, verb_of(action), None, op)
    return None if at and program[at - 1].action is op.action else Probe(at, verb_of(action), None, None)


def _is_in_sight(node: object, counts_only: bool = True) -> bool:
    """Whether an ability's controller can tell this before the ability starts, from what they see."""
    for part in atoms.walk(node):
        match part:
            case atoms.Ref(to="each"):
                pass
            case atoms.Ref() | atoms.Did() | atoms.Affected() | atoms.ChosenCost():
                return False
            case atoms.Script() | atoms.ScriptCondition() | atoms.Cards(zones=("looked",)):
                return False
            case atoms.Matches(cards=atoms.Cards() as cards) | atoms.StatOf(cards=atoms.Cards() as cards):
                if _is_hidden(cards):
                    return False
            case atoms.Cards() if _is_hidden(part) and (part.filters or not counts_only):
                return False
    return True


def _is_hidden(cards: atoms.Cards) -> bool:
    return bool({"deck", "life", "looked"} & set(cards.zones)) or ("hand" in cards.zones and cards.side != "self")


def _power_given(ability: atoms.Ability) -> int:
    amounts = (part.amount for part in atoms.walk(ability.actions) if isinstance(part, atoms.Power))
    return sum(abs(amount) for amount in amounts if isinstance(amount, int))


def _power_of(action: atoms.Action | None) -> int:
    modifiers = action.modifiers if isinstance(action, atoms.Apply) else ()
    amounts = (each.amount for each in modifiers if isinstance(each, atoms.Power))
    return sum(amount for amount in amounts if isinstance(amount, int)) // DON_POWER


def _heeds_attacks(part: atoms.Atom) -> bool:
    """Whether an attack that fails, by any of its owner's cards, could change what this does."""
    match part:
        case atoms.Cards(side="self" | "any", zones=zones, filters=filters) if {"leader", "characters"} & set(zones):
            return atoms.InState("rested") in atoms.walk(filters)
        case atoms.Matches(filters=filters):
            return atoms.InState("rested") in atoms.walk(filters)
        case atoms.Event(kind=kind, side=side):
            return kind in ("rested", "attacks", "battles", "battle_ended") and side != "opponent"
    return isinstance(part, atoms.Script | atoms.ScriptCondition)


def _heeds_given_don(part: atoms.Atom) -> bool:
    """Whether a DON!! given to any card, for no attack, could change what this does."""
    match part:
        case atoms.Cards(side="self" | "any", zones=zones, filters=filters) if {"leader", "characters"} & set(zones):
            stats = {each.stat for each in atoms.walk(filters) if isinstance(each, atoms.StatIs)}
            return "given_don" in stats or ("power" in stats and part.side == "self")
        case atoms.Matches(filters=filters):
            return any(isinstance(each, atoms.StatIs) and each.stat in ("power", "given_don") for each in filters)
        case atoms.DonCount(side=side, only_given=only_given):
            return only_given and side != "opponent"
        case atoms.StatOf(stat=stat):
            return stat in ("power", "given_don")
        case atoms.Event(kind=kind):
            return kind == "given_don"
    return isinstance(part, atoms.Script | atoms.ScriptCondition | atoms.DetachDon)
