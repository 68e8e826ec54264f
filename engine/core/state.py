"""The whole of a game as a value. The rules are functions of it, in the modules named for the rule book's chapters.

Whatever is marked "shared" is replaced and never changed in place, so clones need not copy it. What every decision
reads or makes is in a `vec`, which holds plain numbers where a list holds objects.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import MAX_CARDS, MOVES_COUNTED, NONE, Area, Ask, Change, Ending, Mark, Step
from optcg.engine.core.frames import Scope, Task, Waiting
from optcg.engine.core.ids import NO_CARDS, card_of, owner_of
from optcg.engine.core.lasting import Delayed, Happening, InForce, Memo
from optcg.engine.core.program import Face
from optcg.engine.core.records import Record


@final
@mypyc_attr(free_list_len=1)
class Unit:
    """A Leader, Character or Stage on the field."""

    def __init__(self, card: i64, face: Face, arrived: i64) -> None:
        self.card = card
        self.face: Final = face
        self.arrived = arrived  # the turn in which it was played
        self.rested = False
        self.don: i64 = 0
        self.used: i64 = 0  # the once-per-turn abilities spent this turn
        self.scope: Scope | None = None  # see `State.reading_scope`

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

    def __init__(self, deck: list[i64], hand: list[i64], trash: list[i64], life: list[i64], field: list[Unit]) -> None:
        self.deck: Final = deck
        self.hand: Final = hand
        self.trash: Final = trash
        self.life: Final = life
        self.field: Final = field
        self.characters: i64 = 0
        self.don_deck: i64 = 0
        self.don_active: i64 = 0
        self.don_rested: i64 = 0
        self.don_frozen: i64 = 0  # rested DON!! that will miss the next Refresh Phase
        self.don_frozen_active: i64 = 0  # those that have been set as active since, and may be rested again
        self.turns: i64 = 0
        self.shuffles: i64 = 0
        self.decked_out = False  # loses at the end of this turn
        self.hand_was_shown = False  # the opponent may know cards in it

    def clone(self) -> Player:
        field = [unit.clone() for unit in self.field]
        twin = Player(self.deck.copy(), self.hand.copy(), self.trash.copy(), self.life.copy(), field)
        twin.characters = self.characters
        twin.don_deck = self.don_deck
        twin.don_active = self.don_active
        twin.don_rested = self.don_rested
        twin.don_frozen = self.don_frozen
        twin.don_frozen_active = self.don_frozen_active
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


_NO_EFFECTS: Final[list[InForce]] = []
_NO_WAITING: Final[list[Waiting]] = []
_NO_DELAYED: Final[list[Delayed]] = []
_NO_HISTORY: Final[list[Happening]] = []
_NO_MEMOS: Final[list[Memo]] = []


@final
class State:
    def __init__(self, faces: list[Face], marks: vec[i64], moves: vec[i64], first: Player, second: Player) -> None:
        # By card.
        self.faces: Final = faces  # shared
        self.marks: Final = marks
        self.moves: Final = moves  # how often it has changed area, modulo MOVES_COUNTED

        self.ruleset: object = None  # where the faces come from: see `lowering.ruleset.ruleset_of`
        self.player_0: Final = first
        self.player_1: Final = second
        self.seed: i64 = 0
        self.rolls: i64 = 0  # random numbers drawn, besides shuffles
        self.turn: i64 = 0
        self.first: i64 = NONE  # who goes first
        self.turn_player: i64 = 0  # during setup, the player whose step it is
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
        self.tasks = vec[Task]()
        self.result = NO_CARDS  # shared: the cards that the last finished task acted on
        self.raised = _NO_WAITING  # shared: auto effects that wait for the tasks to finish
        self.delayed = _NO_DELAYED  # shared
        self.lasting = _NO_EFFECTS  # shared
        self.history = _NO_HISTORY  # shared while it is empty
        self.memos = _NO_MEMOS  # shared
        self.remembers: i64 = 0  # On bits of the happenings that `history` keeps
        self.watches: i64 = 0  # On bits that any card on the field waits for
        self.replaces: i64 = 0  # On bits that any card on the field can replace

        # The layers' cache.
        self.changed: i64 = Change.EFFECTS  # Change bits, since the last computation
        self.reads: i64 = Change.EFFECTS  # Change bits that call for another
        self.rules = _NO_EFFECTS  # shared
        self.rule_kinds: i64 = 0  # a bit for each Mod in `rules`

        # Loops (11-1).
        self.chain: i64 = 0  # auto effects since anyone could last decline
        self.activations: i64 = 0  # this turn
        self.tried = NO_CARDS  # shared: fingerprints of the positions of this turn's activations

        # Instruments.
        self.log: list[Record] | None = None
        self.shuffler: Callable[[State, int], list[i64] | None] | None = None  # a deck's next order, if it is known
        self.always_ask_main = False  # even if the only option is to end the turn

    def clone(self) -> State:
        """An independent copy, which keeps no log."""
        return self.clone_with(self.faces)

    def clone_with(self, faces: list[Face]) -> State:
        twin = State(faces, self.marks[:], self.moves[:], self.player_0.clone(), self.player_1.clone())
        twin.ruleset = self.ruleset
        twin.seed = self.seed
        twin.rolls = self.rolls
        twin.turn = self.turn
        twin.first = self.first
        twin.turn_player = self.turn_player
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
            twin.push(task.clone())
        twin.result = self.result
        twin.raised = self.raised
        twin.delayed = self.delayed
        twin.lasting = self.lasting
        if self.history:
            twin.history = self.history.copy()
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
        return self.marks[card] & Mark.AREA

    def is_marked(self, card: i64, bits: i64) -> bool:
        return self.marks[card] & bits == bits

    def on_field(self, card: i64) -> bool:
        return Area.LEADER <= self.area(card) <= Area.STAGE

    def unit(self, card: i64) -> Unit | None:
        for unit in self.player(owner_of(card)).field:
            if unit.card == card:
                return unit
        return None

    def ref(self, card: i64) -> i64:
        return self.moves[card] * MAX_CARDS + card

    def ref_after_moving(self, card: i64) -> i64:
        return ((self.moves[card] + 1) & (MOVES_COUNTED - 1)) * MAX_CARDS + card

    def is_current(self, ref: i64) -> bool:
        return ref != NONE and self.ref(card_of(ref)) == ref

    def unit_at(self, ref: i64) -> Unit | None:
        return self.unit(card_of(ref)) if self.is_current(ref) else None

    def scope_of(self, card: i64) -> Scope:
        return Scope(owner_of(card), self.ref(card))

    def reading_scope(self, unit: Unit) -> Scope:
        """Like `scope_of`, but kept on the unit, so only for conditions and permanent effects, which bind nothing."""
        scope = unit.scope
        if scope is None:
            scope = unit.scope = self.scope_of(unit.card)
        scope.each = NONE
        return scope

    def pass_turn_to(self, seat: i64) -> None:
        self.turn_player = seat
        self.changed |= Change.TURN

    def remember(self, happening: Happening) -> None:
        if self.history:
            self.history.append(happening)
        else:
            self.history = [happening]
        self.changed |= Change.HISTORY

    def is_resolving(self) -> bool:
        return len(self.tasks) > 0  # compiled, the truth of a `vec` costs an object

    def push(self, task: Task) -> None:
        self.tasks = append(self.tasks, task)

    def pop(self) -> None:
        """The innermost task is done."""
        self.tasks = pop(self.tasks)[0]

    def ask(self, seat: i64, kind: i64, options: vec[i64]) -> None:
        self.decider = seat
        self.asking = kind
        self.options = options

    def offers(self, option: i64) -> bool:
        return option in self.options

    def place_of(self, option: i64) -> int:
        return list(self.options).index(option)

    def note(
        self,
        kind: i64,
        seat: i64,
        card: i64 = NONE,
        other: i64 = NONE,
        amount: i64 = 0,
        origin: i64 = 0,
        to: i64 = 0,
        why: i64 = 0,
        until: i64 = 0,
        defence: i64 = 0,
        seen_by: i64 = Mark.KNOWN_TO_BOTH,
        detail: object = None,
    ) -> None:
        """Add to the log, if anyone keeps one."""
        log = self.log
        if log is not None:
            record = Record(kind, seat, card, other, amount)
            record.origin = origin
            record.to = to
            record.why = why
            record.until = until
            record.defence = defence
            record.seen_by = seen_by
            record.detail = detail
            log.append(record)
