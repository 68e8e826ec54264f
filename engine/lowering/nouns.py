"""Filters, sources, amounts, events and conditions."""

import copy
import sys
from collections.abc import Sequence
from functools import reduce
from typing import assert_never

from optcg.effects import atoms
from optcg.engine.core.codes import By, Stat
from optcg.engine.core.program import Amount, CausePattern, Condition, Pattern, Source, Test
from optcg.engine.lowering import words
from optcg.engine.lowering.scripts import Scripts, script_named
from optcg.engine.lowering.words import LoweringError, mask
from optcg.engine.ops import amounts, conditions, filters, sources
from optcg.engine.ops.scripted import ScriptHolds

_NO_CARD = filters.CategoryTest(0)

_LARGEST_NUMBER = 10_000_000
_PILES = ("deck", "hand", "trash", "life")
_REFS: dict[str, type[sources.RefSource]] = {
    "it": sources.ItSource,
    "revealed": sources.RevealedSource,
    "rest": sources.RevealedSource,
    "attacker": sources.AttackerSource,
    "battled": sources.BattledSource,
    "each": sources.EachSource,
}

# Kinds of event, by what a pattern may ask of them.
_BETWEEN_TWO_CARDS = frozenset({"attacks", "attacked", "blocks", "battles", "battle_ended"})
_COUNTED = frozenset({"takes_damage", "draws", "discards", "don_returned"})
_ABOUT_A_PLAYER = _COUNTED | {"life_removed", "life_to_hand", "life_emptied", "deck_emptied", "turn_starts"}
_CAUSED = _COUNTED | {
    "played",
    "played_from_hand",
    "played_from_trash",
    "knocked_out",
    "removed",
    "returned_to_hand",
    "rested",
    "given_don",
    "deals_damage",
}


def checked_number(number: int) -> int:
    if abs(number) > _LARGEST_NUMBER:
        raise LoweringError(f"the number {number} is too large")
    return number


def _check_event(event: atoms.Event) -> None:
    if event.subject and event.kind in _ABOUT_A_PLAYER:
        raise LoweringError(f"the event {event.kind!r} is about a player, so it can have no subject")
    if event.other and event.kind not in _BETWEEN_TWO_CARDS:
        raise LoweringError(f"the event {event.kind!r} involves no other card")
    if event.at_least > 1 and event.kind not in _COUNTED:
        raise LoweringError(f"the event {event.kind!r} happens to one card at a time")
    if event.cause not in (None, atoms.Cause()) and event.kind not in _CAUSED:
        raise LoweringError(f"the event {event.kind!r} has no cause to ask about")


class Nouns:
    """With `printed_values`, cost and Counter are the printed ones: an effect on the hand must not read itself."""

    def __init__(self, scripts: Scripts | None = None) -> None:
        self.scripts = scripts
        self.printed_values = False

    def reading_printed_values(self, printed: bool = True) -> "Nouns":
        twin = copy.copy(self)
        twin.printed_values = printed
        return twin

    def _for(self, target: atoms.Target) -> "Nouns":
        """Values outside the hand are always the current ones."""
        outside_hand = isinstance(target, atoms.Cards) and "hand" not in target.zones
        return self.reading_printed_values(False) if outside_hand else self

    def stat(self, stat: atoms.Stat) -> int:
        if self.printed_values and stat in ("cost", "counter"):
            return Stat.BASE_COST if stat == "cost" else Stat.PRINTED_COUNTER
        return words.STATS[stat]

    def test(self, parts: tuple[atoms.Filter, ...]) -> Test | None:
        return self._sure_test(parts) if parts else None

    def _sure_test(self, parts: tuple[atoms.Filter, ...]) -> Test:
        return reduce(filters.BothTests, map(self._filter, parts)) if parts else filters.NotTest(_NO_CARD)

    def _filter(self, atom: atoms.Filter) -> Test:
        match atom:
            case atoms.IsCategory():
                return filters.CategoryTest(mask(words.CATEGORIES, atom.categories))
            case atoms.HasColor():
                return filters.ColorTest(mask(words.COLORS, atom.colors))
            case atoms.Multicolored():
                return filters.MulticolorTest()
            case atoms.Named():
                return filters.WordTest([sys.intern(name) for name in atom.names], False, atom.partial)
            case atoms.HasType():
                return filters.WordTest([sys.intern(name) for name in atom.types], True, atom.partial)
            case atoms.HasAttribute():
                return filters.AttributeTest(mask(words.ATTRIBUTES, atom.attributes))
            case atoms.HasKeyword():
                return filters.KeywordTest(words.KEYWORDS[atom.keyword])
            case atoms.HasTiming():
                return filters.TimingTest(words.TIMINGS[atom.timing])
            case atoms.NoBaseEffect():
                return filters.NoTextTest()
            case atoms.InState(state="face_up"):
                return filters.FaceUpTest()
            case atoms.InState(state="played_this_turn"):
                return filters.JustPlayedTest()
            case atoms.InState():
                return filters.RestedTest(atom.state == "rested")
            case atoms.StatIs():
                return filters.StatTest(
                    self.stat(atom.stat), words.COMPARISONS[atom.comparison], self.amount(atom.value)
                )
            case atoms.IsThis():
                return filters.SourceTest()
            case atoms.Shares():
                return filters.SharingTest(self.described(atom.other), atom.feature == "name", True)
            case atoms.Except(filters=(atoms.Shares() as shares,)):
                return filters.SharingTest(self.described(shares.other), shares.feature == "name", False)
            case atoms.Except():
                return filters.NotTest(self._sure_test(atom.filters))
            case atoms.AnyOf():
                return _any_of([self._sure_test(alternative) for alternative in atom.alternatives])
        assert_never(atom)

    def source(self, target: atoms.This | atoms.Ref | atoms.Cards, to_act_on: bool = True) -> Source:
        """The cards of a target, whatever its count says."""
        if isinstance(target, atoms.This):
            return sources.ThisSource(to_act_on)
        if isinstance(target, atoms.Ref):
            return _REFS[target.to](target.to == "rest" or (to_act_on and target.to != "each"))
        if not target.zones:
            raise LoweringError("a target names no area")
        side = words.SIDES[target.side]
        if not target.filters and target.side != "any" and len(target.zones) == 1 and target.zones[0] in _PILES:
            return sources.PileSource(side, words.AREAS[target.zones[0]])
        areas = sum({1 << words.AREAS[zone] for zone in target.zones})
        return sources.AreaSource(side, areas, self._for(target).test(target.filters))

    def described(self, target: atoms.This | atoms.Ref | atoms.Cards) -> Source:
        """Cards that are only counted or read, where nothing can be picked."""
        if isinstance(target, atoms.Cards) and not is_plain(target):
            raise LoweringError("cards that are only counted or tested cannot have a count, a chooser or a constraint")
        return self.source(target, to_act_on=False)

    def amount(self, atom: atoms.Amount) -> Amount:
        match atom:
            case int():
                return amounts.Fixed(checked_number(atom))
            case atoms.Count():
                return (amounts.NameCount if atom.different_names else amounts.CardCount)(self.described(atom.cards))
            case atoms.DonCount():
                return amounts.DonTotal(words.SIDES[atom.side], atom.only_given)
            case atoms.StatOf():
                return amounts.StatTotal(self._for(atom.cards).stat(atom.stat), self.described(atom.cards))
            case atoms.Affected():
                return amounts.AffectedCount()
            case atoms.ChosenCost():
                return amounts.NamedCost()
            case atoms.TurnNumber():
                return amounts.TurnsBegun(words.SIDES[atom.player])
            case atoms.Scaled():
                if atom.per < 1:
                    raise LoweringError(f'"for every {atom.per}" has no meaning')
                return amounts.Multiple(self.amount(atom.amount), checked_number(atom.times), checked_number(atom.per))
            case atoms.Sum():
                return amounts.Total([self.amount(term) for term in atom.terms])
        assert_never(atom)

    def cause(self, atom: atoms.Cause | None) -> CausePattern | None:
        if atom is None or atom == atoms.Cause():
            return None
        origins = 0 if atom.by == "effect" else 1 << By.BATTLE
        if atom.by != "battle":
            origins |= 1 << By.EFFECT
            if not any(isinstance(part, atoms.IsCategory) for part in atoms.walk(atom.source)):
                origins |= 1 << By.TRIGGER
        return CausePattern(origins, words.SIDES[atom.side], self.test(atom.source))

    def pattern(self, event: atoms.Event) -> Pattern:
        _check_event(event)
        own = atoms.IsThis() in event.subject
        pattern = Pattern(words.EVENTS[event.kind], words.SIDES[event.side], own)
        pattern.subject = self.test(tuple(part for part in event.subject if part != atoms.IsThis()))
        pattern.other = self.test(event.other)
        pattern.cause = self.cause(event.cause)
        pattern.at_least = checked_number(event.at_least)
        return pattern

    def guard(self, parts: Sequence[atoms.Condition]) -> Condition | None:
        """All of the conditions, or None if there are none."""
        if not parts:
            return None
        return self.condition(parts[0] if len(parts) == 1 else atoms.And(tuple(parts)))

    def condition(self, atom: atoms.Condition) -> Condition:
        match atom:
            case atoms.Compare(atoms.StatOf("given_don", atoms.This()), ">=", int(count)) if count > 0:
                return conditions.HoldsDon(checked_number(count))
            case atoms.Compare():
                comparison = words.COMPARISONS[atom.comparison]
                return conditions.Comparing(self.amount(atom.left), comparison, self.amount(atom.right))
            case atoms.Matches(atoms.Cards("self" | "opponent" as side, ("leader",), ()) as leader) if is_plain(leader):
                return conditions.LeaderMatches(words.SIDES[side], self._for(leader)._sure_test(atom.filters))
            case atoms.Matches():
                return conditions.AllMatch(self.described(atom.cards), self._for(atom.cards).test(atom.filters))
            case atoms.IsTurn():
                return conditions.TurnIs(words.SIDES[atom.player])
            case atoms.Did():
                return conditions.WasDone()
            case atoms.Happened():
                return conditions.InHistory(self.reading_printed_values().pattern(atom.event))
            case atoms.And():
                return conditions.AllHold([self.condition(part) for part in atom.conditions])
            case atoms.Or():
                return conditions.AnyHolds([self.condition(part) for part in atom.conditions])
            case atoms.Not():
                return conditions.Fails(self.condition(atom.condition))
            case atoms.ScriptCondition():
                return ScriptHolds(script_named(self.scripts, atom.name).decide)
        assert_never(atom)


def is_plain(cards: atoms.Cards) -> bool:
    """Whether the target means all that match, with nothing to choose."""
    return cards.count is None and not cards.up_to and cards.constraint is None


def _any_of(tests: list[Test]) -> Test:
    return reduce(filters.EitherTest, tests) if tests else _NO_CARD
