"""Playing Characters and Stages, and using Events (2-7, 3-7, 3-8)."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import MAX_CHARACTERS, Area, Ask, By, Category, Mod, On, Why
from optcg.engine.core.frames import Task
from optcg.engine.core.ids import NO_CARDS, joined, only, owner_of
from optcg.engine.core.program import Ability
from optcg.engine.core.state import State
from optcg.engine.rules.abilities import OFFER, start
from optcg.engine.rules.auto_effects import announce
from optcg.engine.rules.don import pay
from optcg.engine.rules.knowledge import reveal
from optcg.engine.rules.layers import (
    cost_in_hand,
    covers,
    has_rule,
    is_bound,
    keep_lasting,
    own_hand_values,
    rules_on,
    total_for,
)
from optcg.engine.rules.zones import move

# The kinds of rule that `price_of` and `is_barred_from_playing` read.
PLAYING_RULES: Final[i64] = (
    1 << Mod.HAND_COST | 1 << Mod.DISCOUNT | 1 << Mod.ONE_DISCOUNT | 1 << Mod.NO_PLAYING | 1 << Mod.NO_PLAYING_FROM_HAND
)


def is_barred_from_playing(state: State, card: i64) -> bool:
    """Whether a rule keeps the player from paying for the card in hand."""
    seat = owner_of(card)
    return is_bound(state, Mod.NO_PLAYING, seat, card) or is_bound(state, Mod.NO_PLAYING_FROM_HAND, seat, card)


def can_effect_play(state: State, card: i64) -> bool:
    face = state.faces[card]
    if not face.category & (Category.CHARACTER | Category.STAGE) or state.on_field(card):
        return False
    if state.area(card) == Area.HAND:
        if face.has_hand_statics and len(own_hand_values(state, card, Mod.NO_PLAYING_BY_EFFECT)):
            return False
        if is_bound(state, Mod.NO_PLAYING_BY_EFFECT, owner_of(card), card):
            return False
    return not is_bound(state, Mod.NO_PLAYING, owner_of(card), card)  # rulings OP14-020#1 and OP13-028#1


def price_of(state: State, card: i64) -> i64:
    """How many DON!! it takes to play the card from hand."""
    price = cost_in_hand(state, card)
    return max(price - total_for(state, Mod.DISCOUNT, card) - total_for(state, Mod.ONE_DISCOUNT, card), 0)


def pay_for(state: State, card: i64) -> None:
    seat = owner_of(card)
    price = price_of(state, card)
    if has_rule(state, Mod.ONE_DISCOUNT):
        spent = [rule for rule in rules_on(state, Mod.ONE_DISCOUNT, seat) if covers(state, rule, card)]
        keep_lasting(state, [effect for effect in state.lasting if effect not in spent])
    pay(state, seat, price)


def use_event(state: State, card: i64, ability: Ability) -> None:
    """The Event is in the trash while it resolves (8-4-2)."""
    move(state, card, Area.TRASH, Why.EVENT)
    announce(state, On.EVENT_ACTIVATED, owner_of(card), card)
    start(state, ability, state.scope_of(card), OFFER)


def needs_room(state: State, card: i64) -> bool:
    is_character = state.faces[card].category == Category.CHARACTER
    return is_character and state.player(owner_of(card)).characters >= MAX_CHARACTERS


def enter_field(state: State, card: i64, rested: bool, cause: i64 = By.RULE) -> None:
    """Play a Stage, or a Character for which there is room."""
    seat = owner_of(card)
    field = state.player(seat).field
    origin = state.area(card)
    rested = rested or is_bound(state, Mod.ENTER_RESTED, seat, card)
    if state.faces[card].category == Category.STAGE:
        for unit in field:
            if unit.face.category == Category.STAGE:  # 3-8-5-1
                move(state, unit.card, Area.TRASH, Why.MAKE_ROOM)
                break
        move(state, card, Area.STAGE, Why.PLAY, rested=rested)
    else:
        move(state, card, Area.CHARACTERS, Why.PLAY, rested=rested)
    kinds: i64 = On.PLAYED
    if origin == Area.HAND:
        kinds |= On.PLAYED_FROM_HAND
    elif origin == Area.TRASH:
        kinds |= On.PLAYED_FROM_TRASH
    announce(state, kinds, seat, card, cause=cause)


class Playing(Task):
    """Plays cards one by one, and leaves them in `state.result`."""

    def __init__(self, cards: vec[i64], rested: bool, cause: i64) -> None:
        self.cards = cards  # shared
        self.rested = rested
        self.cause = cause
        self.played = NO_CARDS  # shared
        self.is_revealed = False

    def clone(self) -> Task:
        twin = Playing(self.cards, self.rested, self.cause)
        twin.played = self.played
        twin.is_revealed = self.is_revealed
        return twin

    def next_card(self) -> i64:
        return self.cards[len(self.played)]

    def run(self, state: State) -> None:
        if len(self.played) == len(self.cards):
            state.result = self.played
            state.pop()
            return
        card = self.next_card()
        if not needs_room(state, card):
            enter_field(state, card, self.rested, self.cause)
            self.played = joined(self.played, only(card))
            return
        if not self.is_revealed:
            self.is_revealed = True
            reveal(state, self.cards[len(self.played) :])
        field = state.player(owner_of(card)).field
        characters = vec[i64]([unit.card for unit in field if unit.face.category == Category.CHARACTER])
        state.ask(owner_of(card), Ask.MAKE_ROOM, characters)

    def answer(self, state: State, option: i64) -> None:
        # 3-7-6-1-1: rule processing, which no effect notices or replaces.
        move(state, option, Area.TRASH, Why.MAKE_ROOM)
