"""Permanent abilities (8-1-3-3), as the statics of a face."""

import sys

from optcg.effects import atoms
from optcg.engine.core.codes import LARGEST_DON_DECK, Change, Layer, Mod, Value
from optcg.engine.core.program import Face, HandStatic, Modifier, Source, Static
from optcg.engine.lowering import words
from optcg.engine.lowering.actions import Actions, Programs, UnderTheRules
from optcg.engine.lowering.modifiers import lower_hand_modifier
from optcg.engine.lowering.nouns import checked_number, is_plain
from optcg.engine.lowering.scripts import script_named
from optcg.engine.lowering.targets import zones_of
from optcg.engine.lowering.words import FIELD_ZONES, LoweringError
from optcg.engine.ops.scripted import ScriptStatic
from optcg.engine.ops.sources import UnionSource
from optcg.engine.ops.statics import CardStatic, OwnStatic, RuleStatic

Guards = tuple[atoms.Condition, ...]

_ZONE_CHANGES = {
    "cost_area": Change.COST_AREA,
    "hand": Change.HAND,
    "deck": Change.DECK,
    "trash": Change.TRASH,
    "life": Change.LIFE,
    "characters": Change.FIELD,
    "stage": Change.FIELD,
}
_STAT_LAYERS = {"cost": Layer.COST_FROM_COST, "base_power": Layer.BASE_FROM_BASE, "power": Layer.POWER_FROM_POWER}
_STAT_VALUES = {"cost": Value.COST, "base_power": Value.BASE_POWER, "power": Value.BASE_POWER | Value.BONUS}
_WRITES = {
    Mod.POWER: Value.BONUS,
    Mod.COST: Value.COST,
    Mod.BASE_POWER: Value.BASE_POWER,
    Mod.FLAG: Value.FLAGS,
    Mod.ATTRIBUTE: Value.ATTRIBUTES,
}
_HAND_ONLY = atoms.CounterValue | atoms.NotPlayableByEffects


def _don_needed(guard: atoms.Condition) -> int:
    """The N of a [DON!! xN], and 0 for any other guard."""
    match guard:
        case atoms.Compare(atoms.StatOf("given_don", atoms.This()), ">=", int(count)):
            return checked_number(count)
        case _:
            return 0


def _reads(guards: Guards, *parts: object) -> int:
    """The changes after which a static has to be applied again. `Face.don_needed` sees to a [DON!! xN]."""
    reads = Change.EFFECTS
    for atom in atoms.walk((*(guard for guard in guards if not _don_needed(guard)), *parts)):
        match atom:
            case atoms.Cards():
                reads |= sum({_ZONE_CHANGES.get(zone, 0) for zone in atom.zones})
                if "hand" in atom.zones and atom.filters:  # values in hand depend on conditions of their own
                    reads |= Change.ANYTHING
            case atoms.Matches(cards=atoms.Cards(zones=zones)) | atoms.StatOf(cards=atoms.Cards(zones=zones)) if (
                "hand" in zones
            ):
                reads |= Change.ANYTHING
            case atoms.IsTurn() | atoms.TurnNumber() | atoms.InState(state="played_this_turn"):
                reads |= Change.TURN
            case atoms.InState():
                reads |= Change.REST
            case atoms.DonCount():
                reads |= Change.GIVEN_DON if atom.only_given else Change.DON_DECK
            case atoms.StatIs(stat="power") | atoms.StatOf(stat="power"):
                reads |= Change.GIVEN_DON | Change.LASTING_POWER | Change.TURN
            case atoms.StatIs(stat="given_don") | atoms.StatOf(stat="given_don"):
                reads |= Change.GIVEN_DON
            case atoms.Happened() | atoms.ScriptCondition() | atoms.Ref(to="attacker" | "battled"):
                reads |= Change.ANYTHING
    return reads


def _needs(parts: object) -> int:
    """The values that a static reads."""
    needs = 0
    for atom in atoms.walk(parts):
        if isinstance(atom, atoms.StatIs | atoms.StatOf):
            needs |= _STAT_VALUES.get(atom.stat, 0)
        elif isinstance(atom, atoms.HasAttribute):
            needs |= Value.ATTRIBUTES
        elif isinstance(atom, atoms.HasKeyword):
            needs |= Value.FLAGS
    return needs


def layer_after(own: int, parts: object) -> int:
    """A static applies after every layer whose values it reads."""
    if own == Layer.NEGATION:
        return own
    layer = own
    for atom in atoms.walk(parts):
        if isinstance(atom, atoms.StatIs | atoms.StatOf):
            layer = max(layer, _STAT_LAYERS.get(atom.stat, own))
        elif isinstance(atom, atoms.HasAttribute):
            layer = max(layer, Layer.COST_FROM_COST)
        elif isinstance(atom, atoms.HasKeyword):
            layer = Layer.RULES
    return layer


class Permanents:
    def __init__(self, face: Face, programs: Programs) -> None:
        self.face = face
        self.programs = programs
        self.nouns = programs.nouns

    def add(self, ability: atoms.Ability) -> None:
        if ability.costs:
            raise LoweringError("a cost needs a timing, such as [Activate: Main] or [On Play]")
        guards: list[atoms.Condition] = []
        keywords: list[atoms.Keyword] = []
        for marker in ability.markers:
            match marker:
                case atoms.DonGiven():
                    guards.append(atoms.Compare(atoms.StatOf("given_don", atoms.This()), ">=", marker.count))
                case atoms.DuringTurn():
                    guards.append(atoms.IsTurn(marker.player))
                case atoms.Requires():
                    guards.append(marker.condition)
                case atoms.KeywordMarker():
                    keywords.append(marker.keyword)
                case _:
                    raise LoweringError(f"{type(marker).__name__} needs a timing")
        actions = ability.actions
        if keywords and guards:
            actions = (atoms.Apply(atoms.This(), tuple(map(atoms.GainKeyword, keywords))), *actions)
        else:
            self.face.keywords |= words.mask(words.KEYWORDS, keywords)
        self._add_actions(actions, tuple(guards))

    def _add_actions(self, actions: Actions, guards: Guards) -> None:
        self.face.don_needed = max((self.face.don_needed, *map(_don_needed, guards)))
        for action in actions:
            if isinstance(action, UnderTheRules) and not guards:
                self._add_statement(action)
            elif isinstance(action, atoms.If):
                self._add_actions(action.then, (*guards, action.condition))
                self._add_actions(action.otherwise, (*guards, atoms.Not(action.condition)))
            elif isinstance(action, atoms.Apply | atoms.Impose) and action.duration is not None:
                raise LoweringError("an effect with a duration needs a timing")
            elif isinstance(action, atoms.Apply):
                self._add_modifiers(action, guards)
            elif isinstance(action, atoms.Impose):
                self._add_rule(action, guards)
            elif isinstance(action, atoms.Script):
                self._add_script(action, guards)
            else:
                raise LoweringError(f"{type(action).__name__} needs a timing, such as [Activate: Main] or [On Play]")

    def _add_rule(self, action: atoms.Impose, guards: Guards) -> None:
        rule = self.programs.modifier(action.rule)
        if rule.kind == Mod.ONE_DISCOUNT:
            raise LoweringError("a discount that is used up needs a timing")
        side = words.SIDES[action.player]
        self._add_static(RuleStatic(rule.layer, _reads(guards), self.nouns.guard(guards), side, rule), rule, guards)

    def _add_script(self, action: atoms.Script, guards: Guards) -> None:
        hold, guard = script_named(self.nouns.scripts, action.name).hold, self.nouns.guard(guards)
        if layer_after(Layer.COST, guards) != Layer.COST:
            raise LoweringError("a permanent handler has to test power, cost and keywords in its function")
        self.face.statics.extend(ScriptStatic(layer, guard, hold) for layer in range(Layer.RULES + 1))

    def _add_statement(self, statement: UnderTheRules) -> None:
        """Deck-building statements do nothing in a game: `optcg.cards.validation` reads them."""
        face = self.face
        if isinstance(statement, atoms.AlsoNamed):
            face.names += map(sys.intern, statement.names)
        elif isinstance(statement, atoms.EveryIdentity):
            face.every_identity = True
            face.attributes = sum(words.ATTRIBUTES.values())
        elif isinstance(statement, atoms.DonDeckSize):
            if not 0 <= statement.size <= LARGEST_DON_DECK:
                raise LoweringError(f"{statement.size} is no size for a DON!! deck")
            face.don_deck = statement.size

    def _add_modifiers(self, action: atoms.Apply, guards: Guards) -> None:
        target = action.target
        if isinstance(target, atoms.This) and all(isinstance(atom, _HAND_ONLY) for atom in action.modifiers):
            target = atoms.Cards("self", ("hand",), (atoms.IsThis(),))
        if isinstance(target, atoms.Cards) and target.zones == ("hand",) and is_plain(target):
            self._add_hand_modifiers(target, action.modifiers, guards)
            return
        if stray := zones_of(target) - FIELD_ZONES:
            raise LoweringError(f"a permanent effect cannot modify cards in: {', '.join(sorted(stray))}")
        for atom in action.modifiers:
            if isinstance(atom, atoms.SetToZero):
                raise LoweringError("setting a value to 0 needs a timing (4-12-1)")
            modifier = self.programs.modifier(atom)
            # The filters of a prohibition are tested when it matters, so they need no place in the layers.
            parts = (guards, target, atom) if modifier.kind < Mod.FIRST_RULE else (guards, target)
            layer, reads, guard = layer_after(modifier.layer, parts), _reads(*parts), self.nouns.guard(guards)
            if isinstance(target, atoms.This):
                self._add_static(OwnStatic(layer, reads, guard, modifier), modifier, parts)
            else:
                self._add_static(CardStatic(layer, reads, guard, self._source(target), modifier), modifier, parts)

    def _add_static(self, static: Static, modifier: Modifier, parts: object) -> None:
        negates = modifier.layer == Layer.NEGATION
        static.needs = _needs(parts)
        static.writes = Value.NEGATION if negates else _WRITES.get(modifier.kind, 0)
        static.is_dependent = negates or static.layer != modifier.layer
        if static.is_dependent or modifier.kind >= Mod.FIRST_RULE:
            static.reads |= Change.TURN  # their order matters, and the turn player's go first
        self.face.statics.append(static)

    def _source(self, target: atoms.Target) -> Source:
        if isinstance(target, atoms.Both):
            return UnionSource([self._source(part) for part in target.targets])
        if isinstance(target, atoms.This) or (isinstance(target, atoms.Cards) and is_plain(target)):
            return self.nouns.source(target)
        raise LoweringError("a permanent effect cannot pick cards or refer back to any")

    def _add_hand_modifiers(self, cards: atoms.Cards, modifiers: tuple[atoms.Modifier, ...], guards: Guards) -> None:
        printed = self.nouns.reading_printed_values()
        for atom in modifiers:
            if cards.filters == (atoms.IsThis(),):
                modifier = lower_hand_modifier(printed, atom, None)
                self.face.hand_statics.append(HandStatic(printed.guard(guards), modifier))
            else:
                rule = lower_hand_modifier(printed, atom, printed.test(cards.filters))
                side = words.SIDES[cards.side]
                static = RuleStatic(rule.layer, _reads(guards, atom), self.nouns.guard(guards), side, rule)
                self._add_static(static, rule, (guards, atom))
