"""Reading a whole card into a profile. It runs once a card, so it is not compiled."""

from optcg.effects import atoms
from optcg.engine.core.codes import On
from optcg.engine.core.program import Ability, Face
from optcg.simulations.agents.heuristic.reading.abilities import study_ability, upper_limit
from optcg.simulations.agents.heuristic.reading.profiles import Profile, StepKind

_REMOVALS = atoms.KO | atoms.Trash | atoms.ToHand | atoms.ToDeck | atoms.ToLife
_OWN_TURN = {"on_play", "main", "activate_main", "when_attacking"}
_ANY_NUMBER_OF_DON = 3
_USUAL_BOOST = 2000
_PERMANENT_WORTH = 60
_LEAST_RECURRING_WORTH = 30
_TRASH_TO_CHOOSE_FROM = 10


def study_face(face: Face) -> Profile:
    profile = Profile()
    for ability in face.abilities:
        _note_timing(profile, ability)
    for atom in face.card.abilities:
        if isinstance(atom, atoms.Ability) and atom.timings != ("trigger",):
            _note_ability(profile, atom)
    return profile


def _note_timing(profile: Profile, ability: Ability) -> None:
    timings = set(ability.atom.timings)
    plan = study_ability(ability)
    worth = plan.typical
    for step in plan.steps:
        if step.kind == StepKind.PLAY and step.from_trash is not None and "trigger" not in timings:
            profile.revivals.append(step.from_trash)
        if "activate_main" in timings and step.is_cost and step.from_field and not step.takes_all:
            profile.sacrifices |= step.kind in (StepKind.MOVE, StepKind.KO)
    happenings = sum({pattern.kinds for pattern in ability.patterns if pattern.own})
    if timings & {"on_play", "main"}:
        profile.on_play.append(ability)
        profile.on_play_worth += worth
    if happenings & (On.ATTACKS | On.RESTED) and ability.atom.kind == "auto":
        profile.on_attack.append(ability)
    if "on_block" in timings:
        profile.on_block.append(ability)
    if happenings & On.KNOCKED_OUT and ability.atom.kind == "auto":
        profile.on_ko_worth += worth
    elif not timings or not timings <= {"on_play", "main", "counter", "trigger"}:
        profile.worth_each_turn += max(worth, _LEAST_RECURRING_WORTH)


def _note_ability(profile: Profile, ability: atoms.Ability) -> None:
    parts = list(atoms.walk(ability))
    timings = set(ability.timings)
    if ability.kind == "permanent":
        keywords = {part.keyword for part in parts if isinstance(part, atoms.KeywordMarker | atoms.GainKeyword)}
        profile.may_block |= "blocker" in keywords
        profile.may_rush |= "rush" in keywords
        profile.worth_each_turn += _PERMANENT_WORTH if ability.actions or keywords - {"blocker", "rush"} else 0
    for part in parts:
        profile.wants_trash = max(profile.wants_trash, _trash_wanted(part))
        if "on_opponents_attack" in timings or ability.kind == "replacement":
            profile.guard_don = max(profile.guard_don, _active_don_spent(part))
        if "on_opponents_attack" in timings:
            profile.guard_power = max(profile.guard_power, _boost(part))
        if "counter" in timings and not profile.counter_power:
            profile.counter_power = _boost(part)
        if isinstance(part, atoms.DonGiven) and "when_attacking" not in timings:
            profile.wants_don = max(profile.wants_don, part.count)
        elif isinstance(part, atoms.Draw | atoms.Look) and timings & {"on_play", "main"}:
            profile.searches = True
        elif isinstance(part, atoms.AddDon) and "activate_main" in timings:
            profile.ramps += part.count
        elif isinstance(part, _REMOVALS) and timings & _OWN_TURN:
            for target in _opposing_characters(part.target):
                profile.removes_cost = max(profile.removes_cost, upper_limit(target.filters, ("cost",)))
                profile.removes_power = max(profile.removes_power, upper_limit(target.filters, ("power",)))
    if timings & _OWN_TURN:
        for target in _opposing_characters(ability):
            caps = tuple(part for part in atoms.walk(target.filters) if isinstance(part, atoms.StatIs))
            profile.needs_cost = max(profile.needs_cost, upper_limit(caps, ("cost",)))


def _opposing_characters(atom: atoms.Atom) -> list[atoms.Cards]:
    described = (part for part in atoms.walk(atom) if isinstance(part, atoms.Cards))
    return [cards for cards in described if cards.side != "self" and "characters" in cards.zones]


def _boost(atom: atoms.Atom) -> int:
    if isinstance(atom, atoms.Power) and isinstance(atom.amount, int):
        return abs(atom.amount)
    return _USUAL_BOOST if isinstance(atom, atoms.Power | atoms.BasePower | atoms.Redirect) else 0


def _trash_wanted(atom: atoms.Atom) -> int:
    match atom:
        case atoms.Compare(atoms.Count(atoms.Cards("self", ("trash",))), ">=", int(count)):
            return count
        case atoms.Cards(side="self") if "trash" in atom.zones and atom.count is not None:
            return _TRASH_TO_CHOOSE_FROM
        case _:
            return 0


def _active_don_spent(action: atoms.Atom) -> int:
    match action:
        case atoms.RestDon():
            return action.count
        case atoms.Rest(target=atoms.Cards(side="self", zones=("cost_area",), count=count)):
            return count if isinstance(count, int) else _ANY_NUMBER_OF_DON
        case _:
            return 0
