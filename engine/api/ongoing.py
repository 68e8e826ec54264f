"""The effects that a view shows: those that last, and those that are delayed, waiting or resolving."""

import msgspec

from optcg.effects import atoms
from optcg.engine.api.decisions import CardRef, card_ref
from optcg.engine.api.naming import effect_name, kinds_of
from optcg.engine.api.snapshot import Time, time_of
from optcg.engine.core.codes import NONE
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of
from optcg.engine.core.lasting import Deadline, Happening, InForce
from optcg.engine.core.program import Ability
from optcg.engine.core.state import State
from optcg.engine.seat.sight import open_cards


class LastingView(msgspec.Struct, frozen=True):
    """It lies on `card`, or with none on the player `seat`. `effect` names its `atom`, and `source` made it."""

    effect: str
    value: int
    seat: int
    card: CardRef | None
    until: Time
    source: str
    controller: int
    atom: atoms.Modifier | atoms.Rule | atoms.Replace


class EffectView(msgspec.Struct, frozen=True):
    """An effect that has not finished. `cards` are those in open areas that it calls "it". A delayed one is `due`."""

    source: str
    controller: int
    ability: atoms.Ability
    cards: tuple[CardRef, ...]
    due: Time | None = None


class HappeningView(msgspec.Struct, frozen=True):
    """Something in this turn that a card asks about. `card` is the one that it happened to, and `other` its foe."""

    kinds: tuple[atoms.EventKind, ...]
    seat: int
    card: str | None
    other: str | None
    count: int


def lasting_view(state: State, effect: InForce) -> LastingView:
    atom, scope = effect.modifier.atom, effect.scope
    card = None if effect.card == NONE else card_ref(state, effect.card)
    until = time_of(effect.ends)
    return LastingView(
        effect_name(atom), effect.value, effect.seat, card, until, _source(state, scope), scope.seat, atom
    )


def effect_view(state: State, ability: Ability, scope: Scope, due: Deadline | None = None) -> EffectView:
    cards = tuple(card_ref(state, card) for card in open_cards(state, scope.it))
    return EffectView(_source(state, scope), scope.seat, ability.atom, cards, None if due is None else time_of(due))


def happening_view(state: State, happening: Happening) -> HappeningView:
    card, other = (None if each == NONE else state.faces[each].number for each in (happening.subject, happening.other))
    return HappeningView(kinds_of(happening.kinds), happening.seat, card, other, happening.count)


def _source(state: State, scope: Scope) -> str:
    return state.faces[card_of(scope.source)].number
