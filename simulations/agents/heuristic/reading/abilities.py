"""Reading an ability's atoms and ops into a plan. It runs once an ability, so it is not compiled."""

from collections.abc import Iterable, Sequence

from optcg.effects import atoms
from optcg.engine.core.codes import NONE, Area, Don, End, Mod, Moment, Side
from optcg.engine.core.program import Ability, Op
from optcg.engine.lowering import words
from optcg.engine.lowering.actions import Programs
from optcg.engine.lowering.nouns import Nouns
from optcg.engine.ops import cards, continuous, control, don, game_flow, scripted
from optcg.engine.ops.amounts import Fixed
from optcg.engine.ops.picking import Pick, PickFromEnd, Take
from optcg.engine.ops.sources import AreaSource
from optcg.simulations.agents.heuristic.reading.profiles import Plan, PlanStep, StepKind
from optcg.simulations.agents.heuristic.reading.typical import typical_worth

_SECRET_ZONES = ("deck", "life", "hand")
_PLAIN_VERBS: dict[type, int] = {
    cards.Rest: StepKind.REST,
    cards.SetActive: StepKind.READY,
    cards.Show: StepKind.SHOW,
    continuous.SwapBasePower: StepKind.SWAP,
    game_flow.Redirect: StepKind.REDIRECT,
    game_flow.RunAbility: StepKind.INVOKE,
    game_flow.ActivateEvent: StepKind.INVOKE,
}


def study_ability(ability: Ability) -> Plan:
    plan = ability.profile = _plan(ability.program)
    return plan


def _plan(program: Sequence[Op]) -> Plan:
    plan = Plan([_step(program, at) for at in range(len(program))])
    origin = NONE
    for op, step in zip(program, plan.steps):
        if step.take is not None and getattr(op.action, "target", None) == atoms.Ref("it"):
            step.follows_unseen = origin in (Area.DECK, Area.LIFE) and step.kind in (StepKind.PLAY, StepKind.MOVE)
        elif step.binds:
            origin = step.origin if step.kind == StepKind.SHOW else NONE
        kinds = {modifier.kind for modifier in step.modifiers}
        if step.kind == StepKind.GIVE_DON and step.rested:
            plan.gives = max(plan.gives, step.don)
        finds = step.kind in (StepKind.DRAW, StepKind.ADD_DON) or (step.to == Area.HAND and step.side == Side.SELF)
        weakens = step.side == Side.OPPONENT and bool(kinds & {Mod.COST, Mod.POWER})
        if finds or weakens or Mod.ONE_DISCOUNT in kinds or (step.inner is not None and step.inner.prepares):
            plan.prepares = True
        if step.side == Side.SELF and step.origin == Area.HAND:
            plan.discards |= step.to == Area.TRASH
            plan.plays_from_hand |= step.kind == StepKind.PLAY
        if step.side == Side.SELF and (
            step.kind == StepKind.RETURN_DON or kinds & {Mod.NO_PLAYING, Mod.NO_PLAYING_FROM_HAND}
        ):
            plan.best_used_last = True
    plan.typical = typical_worth(plan.steps)
    return plan


def _step(program: Sequence[Op], at: int) -> PlanStep:
    op = program[at]
    is_pick = isinstance(op, Take | PickFromEnd)
    step = _pick_step(program, at) if is_pick else _control_step(op) or _player_step(op)
    step.is_cost = op.is_cost
    later = tuple(other.action for other in program[at + 1 :] if other.action is not op.action)
    step.feeds = any(isinstance(atom, atoms.Affected | atoms.Did) for atom in atoms.walk(later)) or (
        step.binds and atoms.Ref("it") in atoms.walk(later)
    )
    return step


def _control_step(op: Op) -> PlanStep | None:
    if isinstance(op, control.Skip):
        is_guess = op.unless is not None and isinstance(op.action, atoms.If) and _is_unforeseeable(op.action.condition)
        step = PlanStep(StepKind.GUESS if is_guess else StepKind.SKIP)
        step.length, step.condition = op.length, op.unless
    elif isinstance(op, control.May):
        step = PlanStep(StepKind.MAY)
        step.length, step.chooser = op.length, op.side
    elif isinstance(op, control.ChooseOne):
        step = PlanStep(StepKind.CHOOSE)
        step.starts, step.chooser = op.starts, op.side
    elif isinstance(op, control.CountRepeats):
        step = PlanStep(StepKind.NOTHING)
        step.amount = op.times
    elif isinstance(op, control.NextRepeat):
        step = PlanStep(StepKind.REPEAT)
        step.length = op.length
    elif isinstance(op, control.Later):
        step = PlanStep(StepKind.LATER)
        step.inner = _plan(op.ability.program)
    elif isinstance(op, scripted.CallScript | scripted.Question):
        step = PlanStep(StepKind.SCRIPT)
        declared = _declared_ops(op.action)
        step.inner = _plan(declared) if declared else None
    else:
        return None
    return step


def _declared_ops(action: atoms.Action | None) -> list[Op]:
    try:
        return Programs(Nouns()).sequence(action.does) if isinstance(action, atoms.Script) else []
    except words.LoweringError:  # `does` is only a description, so it need not be playable
        return []


def _is_unforeseeable(condition: atoms.Condition) -> bool:
    """Whether it turns on cards that the player may not have seen."""
    return any(
        isinstance(atom, atoms.ScriptCondition | atoms.ChosenCost)
        or (isinstance(atom, atoms.Ref) and atom.to in ("it", "revealed", "rest"))
        or (isinstance(atom, atoms.Cards) and _describes_secret_cards(atom))
        for atom in atoms.walk(condition)
    )


def _describes_secret_cards(target: atoms.Cards) -> bool:
    is_secret = bool({*_SECRET_ZONES, "looked"} & set(target.zones))
    return is_secret and target.filters not in ((), (atoms.InState("face_up"),))


def _player_step(op: Op) -> PlanStep:
    step = PlanStep(StepKind.NOTHING)
    if isinstance(op, cards.Draw):
        step.kind, step.side, step.amount, step.optional = StepKind.DRAW, op.side, op.count, op.up_to
    elif isinstance(op, don.RestDon):
        step.kind, step.amount = StepKind.PAY_DON, Fixed(op.count)
    elif isinstance(op, don.AddDon):
        step.kind, step.side, step.amount, step.rested = StepKind.ADD_DON, op.side, Fixed(op.count), op.to == Don.RESTED
    elif isinstance(op, don.ReturnDon):
        step.kind = StepKind.RETURN_DON if op.to == Don.DECK else StepKind.DETACH_DON
        step.side, step.amount = op.side, op.count
    elif isinstance(op, continuous.Impose):
        step.kind, step.side, step.modifiers = StepKind.RULE, op.side, [op.rule]
    elif isinstance(op, game_flow.Damage):
        step.kind, step.side, step.amount = StepKind.DAMAGE, op.side, Fixed(op.points)
    elif isinstance(op, game_flow.ExtraTurn):
        step.kind = StepKind.EXTRA_TURN
    elif isinstance(op, game_flow.Win):
        step.kind, step.side = StepKind.WIN, op.side
    elif isinstance(op, cards.ChooseCost):
        step.kind = StepKind.NAME_COST
    return step


def _pick_step(program: Sequence[Op], at: int) -> PlanStep:
    op = program[at]
    verbs = [other for other in program[at:] if isinstance(other, cards.Verb)]
    step = PlanStep(StepKind.SHOW)
    is_selection = type(verbs[0]) is cards.Verb and not isinstance(op.action, atoms.Script)
    if is_selection:  # the cards' fate is in the later verbs that refer back to them
        verbs = [verb for verb in verbs if getattr(verb.action, "target", None) == atoms.Ref("it")] or verbs
    else:
        step.binds = verbs[0].binds
    _set_fate(step, _declared_verb(op.action) or verbs[0])
    if is_selection:
        step.modifiers = [each for verb in verbs if isinstance(verb, continuous.Apply) for each in verb.modifiers]
    if isinstance(op, PickFromEnd):
        step.side, step.origin, step.amount, step.optional = op.side, op.area, op.count, op.optional
    elif isinstance(op, Take):
        step.take = op
        step.takes_all = not isinstance(op, Pick)
        if isinstance(op, Pick):
            step.amount, step.optional, step.chooser = op.count, op.optional, op.chooser
            step.different_names = op.different_names
        source = op.source
        if isinstance(source, AreaSource) and source.side == Side.SELF and source.areas >> Area.TRASH & 1:
            step.from_trash = source.test
        _set_origin(step, getattr(op.action, "target", None), op.is_cost)
    return step


def _declared_verb(action: atoms.Action | None) -> cards.Verb | None:
    """What a handler says will become of the cards that it has a player pick."""
    return next((op for op in _declared_ops(action) if isinstance(op, cards.Verb)), None)


def _set_origin(step: PlanStep, target: atoms.Target | None, is_cost: bool) -> None:
    parts = target.targets if isinstance(target, atoms.Both | atoms.Either) else (target,)
    for part in parts:
        if isinstance(part, atoms.Cards):
            step.side = words.SIDES[part.side]
            step.cost_limit = upper_limit(part.filters, ("cost", "base_cost"))
            step.from_field |= bool(words.FIELD_ZONES & set(part.zones))
            step.follows_look |= "looked" in part.zones
            for zone in _SECRET_ZONES:
                if zone in part.zones and step.origin != Area.DECK:
                    step.origin = words.AREAS[zone]
        elif isinstance(part, atoms.This):
            step.from_field = is_cost
        elif isinstance(part, atoms.Ref) and part.to == "revealed":
            step.follows_look = True


def _set_fate(step: PlanStep, verb: cards.Verb) -> None:
    if isinstance(verb, cards.Send):
        step.kind = StepKind.KO if verb.to.is_ko else StepKind.MOVE
        step.to, step.on_top = verb.to.area, verb.to.end in (End.TOP, End.EITHER)
    elif isinstance(verb, cards.Play):
        step.kind, step.rested = StepKind.PLAY, verb.rested
    elif isinstance(verb, cards.TurnLife):
        step.kind, step.face_up = StepKind.FLIP, verb.face_up
    elif isinstance(verb, don.GiveDon):
        step.kind, step.don, step.rested = StepKind.GIVE_DON, verb.most, bool(verb.places >> Don.RESTED & 1)
    elif isinstance(verb, continuous.Apply):
        step.kind, step.modifiers, step.until = StepKind.MODIFY, verb.modifiers, verb.span.moment
        step.outlasts_turn = verb.span.side != Side.ANY or verb.span.moment in (Moment.NEVER, Moment.REFRESHED)
    else:
        step.kind = _PLAIN_VERBS.get(type(verb), StepKind.SHOW)


def upper_limit(filters: Iterable[atoms.Filter], stats: tuple[str, ...]) -> int:
    for test in filters:
        is_cap = isinstance(test, atoms.StatIs) and test.stat in stats and test.comparison in ("<=", "==")
        if is_cap and isinstance(test, atoms.StatIs) and isinstance(test.value, int):
            return test.value
    return NONE
