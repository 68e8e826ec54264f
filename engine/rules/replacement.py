"""Prohibitions (1-3-3) and replacement effects (8-1-3-4): what stands between an instruction and its happening."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import NONE, PASS, Ask, Mod
from optcg.engine.core.frames import Frame, Scope, Task, Waiting
from optcg.engine.core.ids import NO_CARDS, card_of, grown, owner_of, without
from optcg.engine.core.lasting import Happening
from optcg.engine.core.program import Ability
from optcg.engine.core.state import State
from optcg.engine.rules.abilities import ACTIVATE, is_live, is_usable, start
from optcg.engine.rules.layers import has_rule, rules_on
from optcg.engine.rules.patterns import cause_matches, matches


def is_protected(state: State, card: i64, kind: i64, cause: i64) -> bool:
    """Whether the card "cannot be" K.O.'d, removed or rested, as the Mod says, by this cause."""
    for rule in rules_on(state, kind, owner_of(card), card):
        if cause_matches(state, rule.scope, rule.modifier.cause, cause):
            return True
    return False


def may_be_replaced(state: State, kinds: i64) -> bool:
    return bool(state.replaces & kinds) or has_rule(state, Mod.REPLACEMENT)


class Replacing(Task):
    """Offers each replacement that fits, and leaves in `state.result` the cards to which the thing still happens.

    Damage is replaced as something that happens to the Leader.
    """

    def __init__(self, kinds: i64, refs: vec[i64], cause: i64) -> None:
        self.kinds = kinds
        self.refs = refs  # shared
        self.cause = cause
        self.offers: list[Waiting] = []  # shared
        self.spent: list[Waiting] = []  # shared

    def clone(self) -> Task:
        twin = Replacing(self.kinds, self.refs, self.cause)
        twin.offers = self.offers
        twin.spent = self.spent
        return twin

    def run(self, state: State) -> None:
        self.refs = vec[i64]([ref for ref in self.refs if state.is_current(ref)])
        self.offers = self._next_offers(state)
        if not self.offers:
            state.result = vec[i64]([card_of(ref) for ref in self.refs])
            state.pop()
            return
        options = vec[i64](range(len(self.offers)))
        if all(offer.ability.optional for offer in self.offers):
            options = grown(options, PASS)
        state.ask(self.offers[0].scope.seat, Ask.REPLACE, options)

    def answer(self, state: State, option: i64) -> None:
        if option == PASS:
            self.spent = self.spent + self.offers
            return
        offer = self.offers[option]
        self.spent = [*self.spent, offer]
        # One use saves every card that it fits (ruling OP15-009#2).
        self.refs = without(self.refs, offer.scope.it)
        start(state, offer.ability, offer.scope.clone(), ACTIVATE)

    def _next_offers(self, state: State) -> list[Waiting]:
        """8-1-3-4-2: a card's own replacement, then the turn player's, then the opponent's.

        A player with several that are optional can reach any of them by declining the others, so they come together.
        """
        mine = self._fitting(state, state.turn_player)
        theirs = self._fitting(state, state.turn_player ^ 1)
        for offer in mine + theirs:
            if _guards_itself(offer) and not offer.ability.optional:
                return [offer]
        if any(_guards_itself(offer) for offer in theirs) and not any(_guards_itself(offer) for offer in mine):
            return theirs
        return mine if mine else theirs

    def _fitting(self, state: State, seat: i64) -> list[Waiting]:
        offers: list[Waiting] = []
        for unit in state.player(seat).field:
            if unit.face.replaces & self.kinds:
                for ability in unit.face.replacements:
                    if is_live(state, unit, ability):
                        self._consider(state, ability, state.scope_of(unit.card), NONE, offers)
        if has_rule(state, Mod.REPLACEMENT):
            for rule in state.rules:
                granted = rule.modifier.ability
                if rule.modifier.kind == Mod.REPLACEMENT and rule.scope.seat == seat and granted is not None:
                    self._consider(state, granted, rule.scope.clone(), rule.card, offers)
        return offers

    def _consider(self, state: State, ability: Ability, scope: Scope, only: i64, offers: list[Waiting]) -> None:
        if self._has_had_its_turn(state, ability, scope.source):
            return
        saved = NO_CARDS
        for ref in self.refs:
            if (only == NONE or card_of(ref) == only) and self._fits(state, ability, scope, ref):
                saved = grown(saved, ref)
        scope.it = saved
        if len(saved) and is_usable(state, scope, ability):  # 8-1-3-4-5
            offers.append(Waiting(ability, scope, True))

    def _fits(self, state: State, ability: Ability, scope: Scope, ref: i64) -> bool:
        happening = Happening(self.kinds, owner_of(ref), card_of(ref), NONE, self.cause, 1)
        return any(matches(state, scope, pattern, happening) for pattern in ability.patterns)

    def _has_had_its_turn(self, state: State, ability: Ability, source: i64) -> bool:
        """8-1-3-4-3: once for each happening, and not again for what it does in that happening's place."""
        for task in state.tasks:
            if isinstance(task, Frame) and task.ability is ability and task.scope.source == source:
                return True
        return any(offer.ability is ability and offer.scope.source == source for offer in self.spent)


def _guards_itself(offer: Waiting) -> bool:
    return offer.scope.source in offer.scope.it
