"""What atoms are lowered to: immutable native objects that all games share. `engine/ops` has the subclasses."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import Side
from optcg.engine.core.ids import NO_CARDS, joined

if TYPE_CHECKING:
    from optcg.cards.card import Card
    from optcg.effects import atoms
    from optcg.engine.core.frames import Frame, Scope
    from optcg.engine.core.state import State, Unit


class Test:
    """A lowered filter."""

    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        raise NotImplementedError


class Amount:
    def value(self, state: State, scope: Scope) -> i64:
        raise NotImplementedError


class Condition:
    def holds(self, state: State, scope: Scope) -> bool:
        raise NotImplementedError


class Source:
    """The cards that a target describes, before any is picked."""

    def collect(self, state: State, scope: Scope) -> vec[i64]:
        raise NotImplementedError

    def count(self, state: State, scope: Scope) -> i64:
        return len(self.collect(state, scope))


@final
@mypyc_attr(free_list_len=1)
class Reserved:
    """The cards that the earlier parts of a cost would use up."""

    def __init__(self) -> None:
        self.cards = NO_CARDS

    def add(self, cards: vec[i64]) -> None:
        self.cards = joined(self.cards, cards)


class Op:
    """One instruction of an effect.

    `run` either finishes with `frame.advance()`, or asks a question and is given the reply in `answer`. It must ask
    the same question if it is run again, which is how `determinize` renews the options.
    """

    def __init__(self) -> None:
        # For prompts and agents: the action that this op serves, and whether that is a cost.
        self.action: atoms.Action | None = None
        self.is_cost = False

    def run(self, state: State, frame: Frame) -> None:
        raise NotImplementedError

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        raise NotImplementedError

    def can(self, state: State, scope: Scope, fully: bool, reserved: Reserved) -> bool:
        """Whether the op could do all of its work, or any of it. It adds the cards that it needs to `reserved`."""
        return True


class CausePattern:
    def __init__(self, origins: i64, side: i64, source: Test | None) -> None:
        self.origins = origins  # a bit for each By
        self.side = side
        self.source: Final = source


class Pattern:
    """The happenings that an auto or replacement effect waits for."""

    def __init__(self, kinds: i64, side: i64, own: bool) -> None:
        self.kinds = kinds
        self.side = side
        self.own = own  # only about the card that bears the ability
        self.subject: Test | None = None
        self.other: Test | None = None
        self.cause: CausePattern | None = None
        self.at_least: i64 = 1
        self.timing: i64 = 0  # the bit of the bracketed timing that this stands for


class Ability:
    """An ability that resolves: anything but a permanent one."""

    def __init__(self, atom: atoms.Ability, bit: i64) -> None:
        self.atom = atom
        self.bit = bit  # its bit in `Unit.used` if it is [Once Per Turn], else 0
        self.timings: i64 = 0
        self.patterns: list[Pattern] = []
        self.awaits: i64 = 0  # the On bits of all its patterns
        self.don: i64 = 0
        self.turn: i64 = Side.ANY
        self.optional = False
        self.reads_subject = False
        self.requires: Condition | None = None
        self.payable: Condition | None = None
        self.program: list[Op] = []
        self.profile: object = None  # for agents to keep what they make of it


class Modifier:
    """A lowered modifier or rule. Which fields matter depends on `kind`, a Mod."""

    def __init__(self, atom: atoms.Modifier | atoms.Rule | atoms.Replace, kind: i64, layer: i64) -> None:
        self.atom = atom
        self.kind = kind
        self.layer = layer
        self.bits: i64 = 0
        self.amount: Amount | None = None
        self.test: Test | None = None
        self.cause: CausePattern | None = None
        self.ability: Ability | None = None


class Static:
    """One continuous effect of a permanent ability."""

    def __init__(self, layer: i64, reads: i64, condition: Condition | None) -> None:
        self.layer = layer
        self.reads = reads  # Change bits
        self.condition: Final = condition
        self.needs: i64 = 0  # Value bits
        self.writes: i64 = 0
        self.is_dependent = False  # it negates, or needs values that are unfinished in the layer of what it writes

    def apply_whole(self, state: State, bearer: Unit) -> None:
        """Apply the effect outside the order of the layers."""
        self.apply(state, bearer)

    def apply(self, state: State, bearer: Unit) -> None:
        scope = state.reading_scope(bearer)
        condition = self.condition
        if condition is None or condition.holds(state, scope):
            self.hold(state, scope, bearer)

    def hold(self, state: State, scope: Scope, bearer: Unit) -> None:
        raise NotImplementedError


class HandStatic:
    """A modifier that a card gives itself while it is in hand."""

    def __init__(self, condition: Condition | None, modifier: Modifier) -> None:
        self.condition: Final = condition
        self.modifier: Final = modifier


class Face:
    """Everything that is printed on one card number."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.number = card.id
        self.names: list[str] = [sys.intern(card.name)]  # as are filters' words, which makes comparing them quick
        self.types: list[str] = [sys.intern(name) for name in card.types]
        self.users_handlers: list[str] = []  # by name
        self.every_identity = False
        self.has_text = bool(card.abilities)
        self.has_hand_statics = False  # these two spare every decision a visit to an empty list
        self.has_activated = False
        self.cost: i64 = card.cost
        self.power: i64 = card.power
        self.counter: i64 = card.counter
        self.life: i64 = card.life
        self.don_deck: i64 = 0
        self.don_needed: i64 = 0  # the highest [DON!! xN] of its permanent abilities

        # Bit masks.
        self.category: i64 = 0
        self.colors: i64 = 0
        self.attributes: i64 = 0
        self.keywords: i64 = 0
        self.timings: i64 = 0
        self.reacts: i64 = 0  # On bits of happenings to this card
        self.watches: i64 = 0  # On bits of any other happenings
        self.replaces: i64 = 0
        self.remembers: i64 = 0  # On bits that its conditions look up in the turn's history
        self.layers: i64 = 0
        self.reads: i64 = 0

        self.abilities: Final[list[Ability]] = []
        self.activated: Final[list[Ability]] = []
        self.autos: Final[list[Ability]] = []
        self.replacements: Final[list[Ability]] = []
        self.statics: Final[list[Static]] = []
        self.hand_statics: Final[list[HandStatic]] = []
        self.main_event: Ability | None = None
        self.counter_event: Ability | None = None
        self.trigger: Ability | None = None
        self.profile: object = None  # for agents to keep what they make of it

    def __repr__(self) -> str:
        return f"<Face {self.card}>"
