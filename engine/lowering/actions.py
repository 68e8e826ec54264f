"""Sequences of actions, as programs."""

from collections.abc import Sequence
from itertools import accumulate
from typing import assert_never

from optcg.effects import atoms
from optcg.engine.core.codes import LARGEST_DON_DECK, Don, Layer, Mod, Side
from optcg.engine.core.program import Ability, Condition, Modifier, Op
from optcg.engine.lowering import words
from optcg.engine.lowering.modifiers import lower_modifier
from optcg.engine.lowering.nouns import Nouns, checked_number
from optcg.engine.lowering.scripts import script_named
from optcg.engine.lowering.targets import binds_it, lower_target
from optcg.engine.lowering.verbs import CardAction, Role, lower_card_action
from optcg.engine.lowering.words import SIDES, LoweringError
from optcg.engine.ops import cards, conditions, continuous, control, don, game_flow
from optcg.engine.ops.scripted import CallScript

Actions = tuple[atoms.Action, ...]
UnderTheRules = atoms.AlsoNamed | atoms.EveryIdentity | atoms.AnyNumberInDeck | atoms.DeckExcludes | atoms.DonDeckSize
_CONTROL = atoms.If | atoms.May | atoms.Repeat | atoms.Script
_MOVES = atoms.KO | atoms.Trash | atoms.ToHand | atoms.ToDeck | atoms.ToLife | atoms.Play
_REPLACEABLE = ("knocked_out", "removed", "returned_to_hand", "rested", "takes_damage")
_ALWAYS = conditions.AllHold([])


def _asks_if_done(action: atoms.Action) -> bool:
    return isinstance(action, atoms.If) and atoms.Did() in atoms.walk(action.condition)


def _binds(actions: Actions) -> bool:
    return any(isinstance(part, CardAction) and binds_it(part.target) for part in atoms.walk(actions))


def _depends_on(action: atoms.Action, earlier: Actions) -> bool:
    refers_back = any(
        isinstance(part, atoms.Ref | atoms.Affected) or (isinstance(part, atoms.Cards) and "looked" in part.zones)
        for part in atoms.walk(action)
    )
    return refers_back and _binds(earlier)


def _don_count(count: int) -> int:
    if not 0 <= count <= LARGEST_DON_DECK:
        raise LoweringError(f"{count} is no number of DON!! cards")
    return count


def _verb_group(action: atoms.Action) -> type:
    """Actions of one group compete for the same cards."""
    if isinstance(action, atoms.RestDon | atoms.ReturnDon):
        return atoms.Rest
    return atoms.Trash if isinstance(action, _MOVES) else type(action)


def _turn_player_discards(count: int) -> atoms.Action:
    mine = atoms.Trash(atoms.Cards("self", ("hand",), count=count))
    theirs = atoms.Trash(atoms.Cards("opponent", ("hand",), count=count, chooser="opponent"))
    return atoms.If(atoms.IsTurn("self"), (mine,), (theirs,))


class Programs:
    """Lowers actions to ops. `is_tested` means that an "if you do" follows the action."""

    def __init__(self, nouns: Nouns) -> None:
        self.nouns = nouns

    def sequence(self, actions: Actions, role: Role = "effect") -> list[Op]:
        ops: list[Op] = []
        for place, action in enumerate(actions):
            is_tested = place + 1 < len(actions) and _asks_if_done(actions[place + 1])
            ops += self.action(action, role, is_tested)
        return ops

    def action(self, action: atoms.Action, role: Role = "effect", is_tested: bool = False) -> list[Op]:
        ops = self._ops(action, role, is_tested)
        for op in ops:
            if op.action is None:
                op.action = action
        return ops

    def _ops(self, action: atoms.Action, role: Role, is_tested: bool) -> list[Op]:
        nouns = self.nouns
        if isinstance(action, CardAction):
            ops = lower_card_action(nouns, action, self._modifiers_of(action), role)
            return self._if_there_is_a_model(action, ops) + self._shuffle_regardless(action)
        if isinstance(action, UnderTheRules):
            raise LoweringError(f"{type(action).__name__} belongs in a permanent ability with no condition")
        match action:
            case atoms.Draw():
                return [cards.Draw(SIDES[action.player], nouns.amount(action.count), action.up_to)]
            case atoms.Shuffle():
                return [cards.Shuffle(SIDES[action.player])]
            case atoms.ChooseCost():
                return [cards.ChooseCost()]
            case atoms.RestDon():
                return [don.RestDon(_don_count(action.count))]
            case atoms.ReturnDon():
                places = words.DON_PLACES["active" if action.active_only else "field"]
                return [
                    don.ReturnDon(SIDES[action.player], nouns.amount(action.count), action.or_more, places, Don.DECK)
                ]
            case atoms.DetachDon():
                return [
                    don.ReturnDon(Side.SELF, nouns.amount(action.count), False, words.DON_PLACES["given"], Don.RESTED)
                ]
            case atoms.AddDon():
                to = Don.RESTED if action.rested else Don.ACTIVE
                return [don.AddDon(SIDES[action.player], _don_count(action.count), action.up_to, to)]
            case atoms.Impose():
                if action.duration is None:
                    raise LoweringError("a rule on a player needs a duration, unless it is in a permanent ability")
                return [
                    continuous.Impose(SIDES[action.player], self.modifier(action.rule), words.SPANS[action.duration])
                ]
            case atoms.Replace():
                # It covers only the cards that are there now (ruling EB02-030#1).
                zones: tuple[atoms.Zone, ...] = ("leader", "characters", "stage")
                covered = lower_target(nouns, atoms.Cards(action.event.side, zones, action.event.subject), None)
                return [*covered, continuous.Apply([self.modifier(action)], words.SPANS[action.duration])]
            case atoms.Damage():
                return (
                    [game_flow.Damage(SIDES[action.player], checked_number(action.count))] if action.count > 0 else []
                )
            case atoms.ExtraTurn():
                return [game_flow.ExtraTurn()]
            case atoms.Win():
                return [game_flow.Win(SIDES[action.player])]
            case atoms.If():
                return self._if(action, role)
            case atoms.May():
                body = self.sequence(action.actions)
                feasible = self.worth_offering(action.actions, is_tested)
                return [control.May(len(body), SIDES[action.player], feasible, _binds(action.actions)), *body]
            case atoms.ChooseOne():
                return self._choose_one(action, role)
            case atoms.Repeat():
                return self._repeat(action)
            case atoms.Later():
                return [control.Later(self.delayed(action.actions), words.DELAYS[action.at])]
            case atoms.Script():
                return [CallScript(script_named(nouns.scripts, action.name).resume)]
        assert_never(action)

    def _if_there_is_a_model(self, action: CardAction, ops: list[Op]) -> list[Op]:
        """A base power cannot become the same as that of no card (1-3-2)."""
        for modifier in action.modifiers if isinstance(action, atoms.Apply) else ():
            match modifier:
                case atoms.BasePower(atoms.StatOf(cards=model)) if model != atoms.Ref("each"):
                    ops = [control.Skip(len(ops), conditions.AllMatch(self.nouns.described(model), None)), *ops]
        return ops

    def _shuffle_regardless(self, action: CardAction) -> list[Op]:
        """A deck is shuffled even if no card went into it (1-3-2)."""
        match action:
            case atoms.ToDeck(atoms.Cards(side="self" | "opponent" as side), "shuffled"):
                none_went = self.nouns.condition(atoms.Compare(atoms.Affected(), "==", 0))
                return [control.Skip(1, none_went), cards.Shuffle(SIDES[side])]
            case _:
                return []

    def _if(self, action: atoms.If, role: Role) -> list[Op]:
        then = self.sequence(action.then, role)
        otherwise = self.sequence(action.otherwise, role)
        if otherwise:
            then.append(control.Skip(len(otherwise), None))
        return [control.Skip(len(then), self.nouns.condition(action.condition)), *then, *otherwise]

    def _choose_one(self, action: atoms.ChooseOne, role: Role) -> list[Op]:
        modes = [self.sequence(mode, role) for mode in action.modes]
        after = 0
        for mode in reversed(modes):
            mode.append(control.Skip(after, None))
            after += len(mode)
        starts = list(accumulate((len(mode) for mode in modes), initial=1))
        available = [self._mode_condition(mode, role) for mode in action.modes]
        return [control.ChooseOne(SIDES[action.player], starts, available), *(op for mode in modes for op in mode)]

    def _mode_condition(self, mode: Actions, role: Role) -> Condition:
        """Any mode may be chosen to no effect (ruling ST07-010#3), but there is no asking what to do with no card."""
        if role != "effect":
            return self.feasible(mode, role, fully=True)
        match mode:
            case (only,) if isinstance(only, CardAction) and only.target == atoms.Ref("it"):
                return conditions.AllMatch(self.nouns.source(atoms.Ref("it")), None)
            case _:
                return _ALWAYS

    def _repeat(self, action: atoms.Repeat) -> list[Op]:
        if any(isinstance(part, atoms.Repeat) for part in atoms.walk(action.actions)):
            raise LoweringError("one Repeat cannot stand inside another")
        body = self.sequence(action.actions)
        body.append(control.Skip(-len(body) - 2, None))  # back over itself, the body and NextRepeat
        return [control.CountRepeats(self.nouns.amount(action.times)), control.NextRepeat(len(body)), *body]

    def worth_offering(self, actions: Actions, is_tested: bool) -> Condition:
        """One action may be done in part (ruling OP15-020#1); several before "if you do" may not (OP11-024#1)."""
        if len(actions) == 1:
            several = any(isinstance(part, atoms.Both) for part in atoms.walk(actions))
            return _ALWAYS if several and not is_tested else self.feasible(actions, "cost", fully=False)
        return self.feasible(actions, "cost", fully=True) if is_tested else _ALWAYS

    def feasible(self, actions: Actions, role: Role, fully: bool) -> Condition:
        """Whether the actions can be carried out, as far as that can be told before the first of them."""
        parts: list[Condition] = []
        foreseeable = [
            action
            for place, action in enumerate(actions)
            if not isinstance(action, _CONTROL) and not _depends_on(action, actions[:place])
        ]
        for group in dict.fromkeys(map(_verb_group, foreseeable)):
            members = [action for action in foreseeable if _verb_group(action) is group]
            if group is atoms.ChooseOne:
                choices = [member.modes for member in members if isinstance(member, atoms.ChooseOne)]
                parts += [conditions.AnyHolds([self.feasible(mode, role, fully) for mode in one]) for one in choices]
            else:
                parts.append(self._feasible_together(tuple(members), role, fully))
        return parts[0] if len(parts) == 1 else conditions.AllHold(parts)

    def _feasible_together(self, actions: Actions, role: Role, fully: bool) -> Condition:
        don = [action.count for action in actions if isinstance(action, atoms.RestDon)]
        itself = atoms.Rest(atoms.This()) in actions
        if fully and len(don) + itself == len(actions):
            return conditions.CanRestOwn(_don_count(sum(don)), itself)
        return conditions.Feasible(self.sequence(actions, role), fully)

    def _modifiers_of(self, action: CardAction) -> list[Modifier]:
        if isinstance(action, atoms.Apply):
            if not action.modifiers:
                raise LoweringError("an Apply needs a modifier")
            return [self.modifier(modifier) for modifier in action.modifiers]
        return [self.modifier(atoms.BasePower(0))] if isinstance(action, atoms.SwapBasePower) else []

    def modifier(self, atom: atoms.Modifier | atoms.Rule | atoms.Replace) -> Modifier:
        if isinstance(atom, atoms.Replace):
            modifier = Modifier(atom, Mod.REPLACEMENT, Layer.RULES)
            ability = Ability(atoms.Ability("granted", (atoms.Instead((atom.event,)),), (), atom.actions), 0)
            self.fill_replacement(ability, (atom.event,), atom.actions)
            modifier.ability = ability
            return modifier
        modifier = lower_modifier(self.nouns, atom)
        if isinstance(atom, atoms.DiscardToAttack):
            modifier.ability = self.delayed((_turn_player_discards(atom.count),))
        return modifier

    def delayed(self, actions: Actions) -> Ability:
        ability = Ability(atoms.Ability("delayed", actions=actions), 0)
        ability.program = opening() + self.sequence(actions)
        return ability

    def fill_replacement(self, ability: Ability, events: Sequence[atoms.Event], actions: Actions) -> None:
        for event in events:
            if event.kind not in _REPLACEABLE:
                raise LoweringError(f"the event {event.kind!r} cannot be replaced, only: {', '.join(_REPLACEABLE)}")
            ability.patterns.append(self.nouns.pattern(event))
        match actions:
            case (atoms.May(player="self") as optional,):
                ability.optional = True
                actions = optional.actions
        ability.payable = self.feasible(actions, "replacement", fully=True)  # 8-1-3-4-5
        ability.program = opening() + self.sequence(actions, "replacement")
        for op in ability.program:
            op.is_cost = True


def opening() -> list[Op]:
    """The ops at `abilities.OFFER` and `abilities.ACTIVATE`."""
    return [control.Offer(), control.Activate()]
