"""What the built-in agents make of a card, as native objects. `study` works them out from the atoms, once a card."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Moment
from optcg.engine.core.program import Ability, Amount, Condition, Modifier, Test
from optcg.engine.ops.picking import Take


class StepKind:
    """What an op does. From MOVE on, the op picks cards and this is what will become of them."""

    NOTHING: Final = 0
    SKIP: Final = 1
    GUESS: Final = 2  # a condition that cannot be told beforehand
    MAY: Final = 3
    CHOOSE: Final = 4
    REPEAT: Final = 5
    LATER: Final = 6
    SCRIPT: Final = 7
    DRAW: Final = 8
    PAY_DON: Final = 9
    ADD_DON: Final = 10
    RETURN_DON: Final = 11
    DETACH_DON: Final = 12
    RULE: Final = 13
    DAMAGE: Final = 14
    EXTRA_TURN: Final = 15
    WIN: Final = 16
    NAME_COST: Final = 17
    MOVE: Final = 18
    KO: Final = 19
    PLAY: Final = 20
    REST: Final = 21
    READY: Final = 22
    GIVE_DON: Final = 23
    MODIFY: Final = 24
    SWAP: Final = 25
    REDIRECT: Final = 26
    INVOKE: Final = 27
    SHOW: Final = 28
    FLIP: Final = 29


class PlanStep:
    """One op of a program. Which fields matter depends on `kind`. Sides are relative to the ability's controller."""

    def __init__(self, kind: i64) -> None:
        self.kind = kind
        self.side: i64 = 0  # whose cards, or which player
        self.chooser: i64 = 0
        self.amount: Amount | None = None  # how many; for a pick, None is any number
        self.optional = False
        self.is_cost = False
        self.feeds = False  # later ops depend on what this one picks, or on how many

        # Control.
        self.length: i64 = 0
        self.condition: Condition | None = None
        self.starts: list[i64] = []
        self.inner: Plan | None = None

        # Which cards.
        self.take: Take | None = None
        self.takes_all = False
        self.binds = False
        self.origin: i64 = NONE  # the Area, if the cards may be out of sight
        self.from_field = False
        self.from_trash: Test | None = None  # what a card has to be, if they may come from the controller's trash
        self.different_names = False
        self.follows_look = False
        self.follows_unseen = False  # "it" is a card that an earlier op takes from a deck or from Life
        self.cost_limit: i64 = NONE

        # What becomes of them.
        self.to: i64 = NONE  # an Area
        self.on_top = False
        self.rested = False
        self.face_up = False
        self.don: i64 = 0
        self.modifiers: list[Modifier] = []
        self.until: i64 = Moment.NEVER
        self.outlasts_turn = False


class Plan:
    """An ability's steps, one for each op of its program."""

    def __init__(self, steps: list[PlanStep]) -> None:
        self.steps: Final = steps
        self.typical: i64 = 0  # its worth in no position in particular
        self.gives: i64 = 0  # rested DON!! cards, to one card
        self.prepares = False  # it finds cards or DON!!, or weakens a target, so it is best used first
        self.discards = False  # so the cheap cards in hand that find others are best played before it
        self.plays_from_hand = False  # so it is best used before the card is paid for in full
        self.best_used_last = False  # it rules out playing cards, or gives up DON!!, so it is best used after them


class Profile:
    """A card as a whole."""

    def __init__(self) -> None:
        self.on_play: Final[list[Ability]] = []
        self.on_attack: Final[list[Ability]] = []
        self.on_block: Final[list[Ability]] = []

        # The typical worth of its effects: as it is played, in each turn on the field, and when it is K.O.'d.
        self.on_play_worth: i64 = 0
        self.worth_each_turn: i64 = 0
        self.on_ko_worth: i64 = 0

        self.wants_trash: i64 = 0  # how many cards in the trash it makes use of
        self.revivals: Final[list[Test]] = []  # the cards that it can play from the trash
        self.sacrifices = False  # its [Activate: Main] can be paid for with another Character
        self.guard_power: i64 = 0  # what it can add to a defence from the field
        self.may_block = False
        self.may_rush = False
        self.searches = False
        self.wants_don: i64 = 0  # the [DON!! xN] of abilities that do not wait for its attack
        self.guard_don: i64 = 0  # active DON!! that it can use in the opponent's turn
        self.ramps: i64 = 0  # DON!! that its [Activate: Main] adds
        self.counter_power: i64 = 0  # what its [Counter] ability usually adds

        # The largest opposing Character that it removes.
        self.removes_cost: i64 = NONE
        self.removes_power: i64 = NONE
        self.needs_cost: i64 = NONE  # the highest opposing cost at which some lesser effect of it works
