"""What is worked out once about a card or an ability, from its atoms. This runs seldom, so it is not compiled."""

from functools import lru_cache

from optcg.effects import atoms
from optcg.effects.analysis import DEPARTURES, target_of
from optcg.engine.core.codes import DON_POWER, NONE
from optcg.engine.core.program import Ability, Face, Op
from optcg.engine.ops.control import Skip
from optcg.engine.ops.picking import Take
from optcg.simulations.features.sparse.findings import AbilityStudy, CardStudy, Heeds, Probe
from optcg.simulations.features.sparse.traits import identity_of, traits_of
from optcg.simulations.features.sparse.verbs import verb_of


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
        if _answers_an_attack(ability.atom):
            study.on_opponents_attack.append(study_ability(ability))
        if "on_ko" in ability.atom.timings:
            study.ko_verbs.extend(probe.verb for probe in study_ability(ability).probes if probe.verb)
    if face.main_event is not None:
        study.on_play.append(study_ability(face.main_event))
    if face.counter_event is not None:
        study.on_counter.append(study_ability(face.counter_event))
    study.activated.extend(study_ability(ability) for ability in face.activated)
    parts = list(atoms.walk(face.card.abilities))
    study.wants_don = max((part.count for part in parts if isinstance(part, atoms.DonGiven)), default=0)
    study.heeds = Heeds.GIVEN_DON * any(map(_heeds_given_don, parts)) | Heeds.ATTACKS * any(map(_heeds_attacks, parts))
    return study


@lru_cache(maxsize=8192)
def study_ability(ability: Ability) -> AbilityStudy:
    probes = [probe for at in range(len(ability.program)) if (probe := _probe(ability.program, at))]
    study = AbilityStudy(ability, probes, _is_in_sight((ability.atom.markers, ability.atom.costs)))
    for at, op in enumerate(ability.program):
        action = _purpose(ability.program, at)
        study.verbs.append(verb_of(action))
        study.powers.append(_change_by(action, atoms.Power) // DON_POWER)
        study.costs.append(_change_by(action, atoms.Cost))
        if op.is_cost:
            study.body = at + 1
    study.price = sum(cost.count for cost in ability.atom.costs if isinstance(cost, atoms.RestDon))
    study.discards = any("hand" in cards.zones for cards in _cards_in(ability.atom.costs))
    study.rests_itself = atoms.Rest(atoms.This()) in ability.atom.costs
    counts = tuple(part for part in atoms.walk(ability.atom) if isinstance(part, atoms.Count))
    study.counts_own_cards = study.discards or any(
        cards.side == "self" and {"hand", "trash", "cost_area"} & set(cards.zones) for cards in _cards_in(counts)
    )
    study.swing = max(map(abs, study.powers), default=0)
    study.cost_limit = _removal_limit(ability.atom, "cost")
    study.power_limit = _removal_limit(ability.atom, "power") // DON_POWER
    return study


def _answers_an_attack(ability: atoms.Ability) -> bool:
    events = [part for part in atoms.walk(ability.markers) if isinstance(part, atoms.Event)]
    return "on_opponents_attack" in ability.timings or any(
        (event.kind, event.side) == ("attacks", "opponent") for event in events
    )


def _cards_in(node: object) -> list[atoms.Cards]:
    return [part for part in atoms.walk(node) if isinstance(part, atoms.Cards)]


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
    if at and program[at - 1].action is op.action:
        return None
    return Probe(at, verb_of(action), None, None, _don_gained(action))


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


def _change_by(action: atoms.Action | None, kind: type[atoms.Power | atoms.Cost]) -> int:
    """Of an amount that varies, one step."""
    modifiers = action.modifiers if isinstance(action, atoms.Apply) else ()
    amounts = [each.amount for each in modifiers if isinstance(each, kind)]
    steps = [amount.times if isinstance(amount, atoms.Scaled) else amount for amount in amounts]
    return sum(step for step in steps if isinstance(step, int))


def _don_gained(action: atoms.Action) -> int:
    match action:
        case atoms.AddDon(count=count, player="self"):
            return count
        case atoms.ReturnDon(count=int(count), player="self"):
            return -count
    return 0


def _removal_limit(ability: atoms.Ability, stat: atoms.Stat) -> int:
    limits = [NONE]
    for part in atoms.walk(ability.actions):
        target = part.target if isinstance(part, DEPARTURES) else None
        if isinstance(target, atoms.Cards) and target.side != "self" and "characters" in target.zones:
            for each in target.filters:
                match each:
                    case atoms.StatIs(stat=limited, comparison="<=" | "==", value=int(limit)) if limited == stat:
                        limits.append(limit)
    return max(limits)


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
