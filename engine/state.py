"""The whole of a game as a value. The rules are functions of it, in the modules named for the rule book's chapters."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.codes import MAX_CARDS, NONE, Area, Ask, By, Change, Ending, Mark, Moment, Step
from optcg.engine.program import Ability, Face, Modifier, Op

# No class here may be marked `acyclic`: mypyc 2.5 then corrupts memory when frees nest deeply, as in a search tree.
# Lists marked "shared" below are replaced and never changed in place, so clones need not copy them.
NO_CARDS: Final[list[int]] = []


def owner_of(card: i64) -> i64:
    return card & 1


def card_of(ref: i64) -> i64:
    """A ref names a card for as long as it stays in one area (3-1-6): see `State.ref`."""
    return ref & (MAX_CARDS - 1)


def known_to(seat: i64) -> i64:
    return Mark.KNOWN_TO_0 << seat


def cause_of(origin: i64, seat: i64, card: i64) -> i64:
    return origin | (seat << 2) | (card << 3)


def cause_origin(cause: i64) -> i64:
    return cause & 3


def cause_seat(cause: i64) -> i64:
    return (cause >> 2) & 1


def cause_card(cause: i64) -> i64:
    return cause >> 3


@final
@mypyc_attr(free_list_len=1)
class Unit:
    """A Leader, Character or Stage on the field."""

    def __init__(self, card: i64, face: Face, arrived: i64) -> None:
        self.card = card
        self.face = face
        self.arrived = arrived  # the turn in which it was played
        self.rested = False
        self.don: i64 = 0
        self.used: i64 = 0  # the once-per-turn abilities spent this turn

        # Computed by `layers.refresh`.
        self.base_power = face.power
        self.base_is_set = False
        self.bonus: i64 = 0
        self.cost = face.cost  # may be negative (1-3-6-2)
        self.flags = face.keywords
        self.attributes = face.attributes

    def clone(self) -> Unit:
        twin = Unit(self.card, self.face, self.arrived)
        twin.rested = self.rested
        twin.don = self.don
        twin.used = self.used
        twin.base_power = self.base_power
        twin.bonus = self.bonus
        twin.cost = self.cost
        twin.flags = self.flags
        twin.attributes = self.attributes
        return twin


@final
class Player:
    """One player's areas. The top of a pile is the end of its list; `field` starts with the Leader."""

    def __init__(self, deck: list[int], hand: list[int], trash: list[int], life: list[int], field: list[Unit]) -> None:
        self.deck = deck
        self.hand = hand
        self.trash = trash
        self.life = life
        self.field = field
        self.characters: i64 = 0
        self.don_deck: i64 = 0
        self.don_active: i64 = 0
        self.don_rested: i64 = 0
        self.don_frozen: i64 = 0  # rested DON!! that will miss the next Refresh Phase
        self.turns: i64 = 0
        self.shuffles: i64 = 0
        self.decked_out = False
        self.hand_was_shown = False

    def clone(self) -> Player:
        field = [unit.clone() for unit in self.field]
        twin = Player(self.deck.copy(), self.hand.copy(), self.trash.copy(), self.life.copy(), field)
        twin.characters = self.characters
        twin.don_deck = self.don_deck
        twin.don_active = self.don_active
        twin.don_rested = self.don_rested
        twin.don_frozen = self.don_frozen
        twin.turns = self.turns
        twin.shuffles = self.shuffles
        twin.decked_out = self.decked_out
        twin.hand_was_shown = self.hand_was_shown
        return twin

    def don_given(self) -> i64:
        total: i64 = 0
        for unit in self.field:
            total += unit.don
        return total

    def don_on_field(self) -> i64:
        return self.don_active + self.don_rested + self.don_given()


@final
@mypyc_attr(free_list_len=1)
class Scope:
    """Whose effect this is, and its registers: what "this", "it" and "if you do" mean just now."""

    def __init__(self, seat: i64, source: i64) -> None:
        self.seat = seat
        self.source = source  # a ref
        self.origin: i64 = By.EFFECT
        self.it = NO_CARDS  # refs, shared
        self.revealed = NO_CARDS  # refs, shared
        self.each: i64 = NONE
        self.affected: i64 = 0
        self.named_cost: i64 = 0
        self.did = False

    def clone(self) -> Scope:
        twin = Scope(self.seat, self.source)
        twin.origin = self.origin
        twin.it = self.it
        twin.revealed = self.revealed
        twin.affected = self.affected
        twin.named_cost = self.named_cost
        twin.did = self.did
        return twin

    def cause(self) -> i64:
        return cause_of(self.origin, self.seat, card_of(self.source))


class Task:
    """A procedure that can stop for a decision. `run` and `answer` work as an `Op`'s do; it pops itself when done."""

    def run(self, state: State) -> None:
        raise NotImplementedError

    def answer(self, state: State, option: i64) -> None:
        raise NotImplementedError

    def clone(self) -> Task:
        raise NotImplementedError


class Journal:
    """What a handler's function has read and done so far, so that it can be run again to the same point. Immutable."""

    def __init__(self, entries: list[object], settled: i64, relied_on: list[int], settled_cards: i64) -> None:
        self.entries = entries
        self.settled = settled  # the entries after these are only readings of the present position
        self.relied_on = relied_on  # the cards whose faces it has read
        self.settled_cards = settled_cards  # how many of them the settled entries rely on

    def rewound(self) -> Journal:
        return Journal(
            self.entries[: self.settled], self.settled, self.relied_on[: self.settled_cards], self.settled_cards
        )


@final
class Frame(Task):
    """An ability in the middle of resolving."""

    def __init__(self, ability: Ability, scope: Scope, start: i64) -> None:
        self.ability = ability
        self.scope = scope
        self.at = start
        self.progress: i64 = 0  # how far the current op has got
        self.picked = NO_CARDS  # shared: the cards that the next verb acts on
        self.fell_short = False  # fewer were picked than the text demands
        self.choice: i64 = 0  # an answer that the current op has to keep
        self.repeats: i64 = 0
        self.journal: Journal | None = None

    def op(self) -> Op:
        return self.ability.program[self.at]

    def run(self, state: State) -> None:
        if self.at < len(self.ability.program):
            self.op().run(state, self)
        else:
            state.tasks.pop()

    def answer(self, state: State, option: i64) -> None:
        self.op().answer(state, self, option)

    def advance(self, distance: i64 = 1) -> None:
        self.at += distance
        self.progress = 0

    def stop(self) -> None:
        self.at = len(self.ability.program)

    def clone(self) -> Task:
        twin = Frame(self.ability, self.scope.clone(), self.at)
        twin.progress = self.progress
        twin.picked = self.picked
        twin.fell_short = self.fell_short
        twin.choice = self.choice
        twin.repeats = self.repeats
        twin.journal = self.journal
        return twin


@final
class Waiting:
    """An effect whose timing has come. Immutable: its scope is cloned when it starts."""

    def __init__(self, ability: Ability, scope: Scope, anchored: bool) -> None:
        self.ability = ability
        self.scope = scope
        self.anchored = anchored  # it is lost if its card moves first (8-1-3-1-3)


@final
@mypyc_attr(free_list_len=1)
class Deadline:
    """The first such moment in a turn of `seat` that is turn `turn` or later."""

    def __init__(self, moment: i64, seat: i64, turn: i64) -> None:
        self.moment = moment
        self.seat = seat
        self.turn = turn

    def is_due(self, state: State, moment: i64) -> bool:
        return self.moment == moment and self.seat == state.active and self.turn <= state.turn


NEVER: Final = Deadline(Moment.NEVER, NONE, 0)


@final
class Delayed:
    def __init__(self, waiting: Waiting, due: Deadline) -> None:
        self.waiting = waiting
        self.due = due


@final
class InForce:
    """A modifier on one card, or with `card == NONE` a rule on `seat`. Immutable."""

    def __init__(self, modifier: Modifier, scope: Scope, seat: i64, card: i64, value: i64, ends: Deadline) -> None:
        self.modifier = modifier
        self.scope = scope
        self.seat = seat
        self.card = card
        self.value = value
        self.ends = ends


@final
@mypyc_attr(free_list_len=1)
class Happening:
    """Something that auto effects, replacement effects and conditions can notice. Immutable."""

    def __init__(self, kinds: i64, seat: i64, subject: i64, other: i64, cause: i64, count: i64) -> None:
        self.kinds = kinds
        self.seat = seat
        self.subject = subject
        self.other = other
        self.cause = cause
        self.count = count


class Memo:
    """A value that a handler keeps on a card: plain data, and the refs of any cards. Immutable."""

    def __init__(self, ref: i64, key: str, value: object, cards: list[int], turn: i64, outlasts_moves: bool) -> None:
        self.ref = ref
        self.key = key
        self.value = value
        self.cards = cards
        self.turn = turn  # the only turn in which it holds, or NONE
        self.outlasts_moves = outlasts_moves

    def holds(self, state: State) -> bool:
        return (self.turn == NONE or self.turn == state.turn) and (self.outlasts_moves or state.is_current(self.ref))


class Record:
    """One line of a game's log. Immutable."""

    def __init__(self, kind: i64, seat: i64, card: i64, other: i64, first: i64, second: i64, third: i64) -> None:
        self.kind = kind
        self.seat = seat
        self.card = card
        self.other = other
        self.first = first
        self.second = second
        self.third = third
        self.seen_by: i64 = Mark.KNOWN_TO_BOTH  # who may know what `card` is
        self.detail: object = None


_NO_EFFECTS: Final[list[InForce]] = []
_NO_WAITING: Final[list[Waiting]] = []
_NO_DELAYED: Final[list[Delayed]] = []
_NO_HISTORY: Final[list[Happening]] = []
_NO_MEMOS: Final[list[Memo]] = []


@final
class State:
    def __init__(self, faces: list[Face], marks: list[int], moves: list[int], first: Player, second: Player) -> None:
        # By card.
        self.faces = faces  # shared
        self.marks = marks
        self.moves = moves  # how often it has changed area, modulo 256

        self.player_0 = first
        self.player_1 = second
        self.seed: i64 = 0
        self.rolls: i64 = 0
        self.turn: i64 = 0
        self.first: i64 = NONE  # who goes first
        self.active: i64 = 0  # the turn player, or during setup the player whose step it is
        self.step: i64 = Step.CHOOSE_ORDER
        self.extra_turns: i64 = 0
        self.ending: i64 = Ending.NOT_YET
        self.winner: i64 = NONE

        # The pending decision.
        self.asking: i64 = Ask.NOTHING
        self.decider: i64 = 0
        self.options = NO_CARDS  # shared

        # The battle.
        self.attacker: i64 = NONE  # a ref
        self.defender: i64 = NONE  # a ref
        self.counter_card: i64 = NONE  # a Counter that waits for its target

        # Effects.
        self.tasks: list[Task] = []
        self.result = NO_CARDS  # shared: the cards that the last finished task acted on
        self.raised = _NO_WAITING  # shared
        self.delayed = _NO_DELAYED  # shared
        self.lasting = _NO_EFFECTS  # shared
        self.history = _NO_HISTORY  # shared
        self.memos = _NO_MEMOS  # shared
        self.remembers: i64 = 0
        self.watches: i64 = 0
        self.replaces: i64 = 0

        # The layers' cache.
        self.changed: i64 = Change.FIELD
        self.reads: i64 = Change.FIELD
        self.rules = _NO_EFFECTS  # shared
        self.rule_kinds: i64 = 0

        # Loops (11-1).
        self.chain: i64 = 0
        self.activations: i64 = 0
        self.tried = NO_CARDS  # shared

        # Instruments.
        self.log: list[Record] | None = None
        self.shuffler: Callable[[State, int], list[int] | None] | None = None  # a deck's next order, if it is known
        self.always_ask_main = False

    def clone(self) -> State:
        """An independent copy, which keeps no log."""
        twin = State(self.faces, self.marks.copy(), self.moves.copy(), self.player_0.clone(), self.player_1.clone())
        twin.seed = self.seed
        twin.rolls = self.rolls
        twin.turn = self.turn
        twin.first = self.first
        twin.active = self.active
        twin.step = self.step
        twin.extra_turns = self.extra_turns
        twin.ending = self.ending
        twin.winner = self.winner
        twin.asking = self.asking
        twin.decider = self.decider
        twin.options = self.options
        twin.attacker = self.attacker
        twin.defender = self.defender
        twin.counter_card = self.counter_card
        for task in self.tasks:
            twin.tasks.append(task.clone())
        twin.result = self.result
        twin.raised = self.raised
        twin.delayed = self.delayed
        twin.lasting = self.lasting
        twin.history = self.history
        twin.memos = self.memos
        twin.remembers = self.remembers
        twin.watches = self.watches
        twin.replaces = self.replaces
        twin.changed = self.changed
        twin.reads = self.reads
        twin.rules = self.rules
        twin.rule_kinds = self.rule_kinds
        twin.chain = self.chain
        twin.activations = self.activations
        twin.tried = self.tried
        twin.shuffler = self.shuffler
        twin.always_ask_main = self.always_ask_main
        return twin

    def player(self, seat: i64) -> Player:
        return self.player_1 if seat else self.player_0

    def area(self, card: i64) -> i64:
        mark: i64 = self.marks[card]
        return mark & Mark.AREA

    def is_marked(self, card: i64, bits: i64) -> bool:
        mark: i64 = self.marks[card]
        return mark & bits == bits

    def on_field(self, card: i64) -> bool:
        return Area.LEADER <= self.area(card) <= Area.STAGE

    def unit(self, card: i64) -> Unit | None:
        for unit in self.player(owner_of(card)).field:
            if unit.card == card:
                return unit
        return None

    def ref(self, card: i64) -> i64:
        moves: i64 = self.moves[card]
        return moves * MAX_CARDS + card

    def ref_after_moving(self, card: i64) -> i64:
        moves: i64 = self.moves[card]
        return ((moves + 1) & 255) * MAX_CARDS + card

    def is_current(self, ref: i64) -> bool:
        return ref != NONE and self.ref(card_of(ref)) == ref

    def unit_at(self, ref: i64) -> Unit | None:
        return self.unit(card_of(ref)) if self.is_current(ref) else None

    def scope_of(self, card: i64) -> Scope:
        return Scope(owner_of(card), self.ref(card))

    def pass_turn_to(self, seat: i64) -> None:
        self.active = seat
        self.changed |= Change.FIELD

    def ask(self, seat: i64, kind: i64, options: list[int]) -> None:
        self.decider = seat
        self.asking = kind
        self.options = options

    def note(
        self,
        kind: i64,
        seat: i64,
        card: i64 = NONE,
        other: i64 = NONE,
        first: i64 = 0,
        second: i64 = 0,
        third: i64 = 0,
        seen_by: i64 = Mark.KNOWN_TO_BOTH,
        detail: object = None,
    ) -> None:
        """Add to the log, if anyone keeps one."""
        log = self.log
        if log is not None:
            record = Record(kind, seat, card, other, first, second, third)
            record.seen_by = seen_by
            record.detail = detail
            log.append(record)
