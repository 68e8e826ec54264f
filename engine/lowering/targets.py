"""Targets, as the ops that pick their cards."""

from typing import assert_never

from optcg.effects import atoms
from optcg.engine.core.program import Op, Test
from optcg.engine.lowering import words
from optcg.engine.lowering.nouns import Nouns, checked_number, is_plain
from optcg.engine.lowering.words import LoweringError
from optcg.engine.ops.amounts import Fixed
from optcg.engine.ops.picking import Pick, PickBlind, PickFromEnd, Take
from optcg.engine.ops.sources import UnionSource


def binds_it(target: atoms.Target) -> bool:
    return not isinstance(target, atoms.This | atoms.Ref)


def zones_of(target: atoms.Target) -> set[str]:
    """The areas that the target names. `This` and back-references name none."""
    if isinstance(target, atoms.Cards):
        return set(target.zones)
    if isinstance(target, atoms.Top):
        return {target.zone}
    if isinstance(target, atoms.Both | atoms.Either):
        return set().union(*map(zones_of, target.targets))
    return set()


def lower_target(nouns: Nouns, target: atoms.Target, eligible: Test | None) -> list[Op]:
    match target:
        case atoms.This() | atoms.Ref():
            take = Take(nouns.source(target), eligible)
            take.is_named = True
            return [take]
        case atoms.Cards():
            return [Take(nouns.source(target), eligible) if is_plain(target) else _pick(nouns, target, eligible)]
        case atoms.Top():
            side, area, end = words.SIDES[target.side], words.AREAS[target.zone], words.ENDS[target.end]
            return [PickFromEnd(side, area, nouns.amount(target.count), target.up_to, end, eligible)]
        case atoms.Both():
            # Named cards go first, so that a free pick cannot use one of them up.
            parts = sorted(target.targets, key=binds_it)
            return [op for part in parts for op in lower_target(nouns, part, eligible)]
        case atoms.Either():
            return [_pick_one_of(nouns, target, eligible)]
    assert_never(target)


def _pick(nouns: Nouns, cards: atoms.Cards, eligible: Test | None) -> Op:
    if cards.count is None and not cards.up_to:
        raise LoweringError('a constraint needs a count or "up to"')
    is_others_hand = "hand" in cards.zones and cards.side != cards.chooser
    if is_others_hand and (cards.zones != ("hand",) or cards.filters) and cards.chooser != "random":
        raise LoweringError("a player cannot choose by description among cards in a hand that they cannot see")
    is_only_don = cards.zones == ("cost_area",) and cards.side != "any" and eligible is not None
    is_blind = is_others_hand or is_only_don or cards.chooser == "random"
    if is_blind and cards.constraint is not None:
        raise LoweringError("a blind pick cannot keep to a constraint")
    count = None if cards.count is None else nouns.amount(cards.count)
    pick = (PickBlind if is_blind else Pick)(nouns.source(cards), eligible, count, cards.up_to)
    pick.chooser = words.SIDES["self" if cards.chooser == "random" else cards.chooser]
    pick.searches_deck = "deck" in cards.zones
    pick.reaches_trash = "trash" in cards.zones
    if isinstance(cards.constraint, atoms.TotalAtMost):
        pick.limited_stat = words.STATS[cards.constraint.stat]
        pick.limit = checked_number(cards.constraint.limit)
    pick.different_names = isinstance(cards.constraint, atoms.DifferentNames)
    return pick


def _pick_one_of(nouns: Nouns, either: atoms.Either, eligible: Test | None) -> Op:
    described = [part for part in either.targets if isinstance(part, atoms.Cards)]
    choosers = {part.chooser for part in described} or {"self"}
    if any(part.count not in (None, 1) or part.constraint for part in described):
        raise LoweringError("each alternative of an Either is one card")
    if len(choosers) > 1 or any(part.chooser == "random" for part in described):
        raise LoweringError("one player chooses among the alternatives of an Either")
    if any("hand" in part.zones and part.side != part.chooser for part in described):
        raise LoweringError("an Either cannot offer cards in a hand that its chooser cannot see")
    source = UnionSource([nouns.source(part) for part in either.targets])
    pick = Pick(source, eligible, Fixed(1), any(part.up_to for part in described))
    pick.chooser = words.SIDES[choosers.pop()]
    pick.searches_deck = "deck" in zones_of(either)
    pick.reaches_trash = "trash" in zones_of(either)
    return pick
