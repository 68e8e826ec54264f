"""Games between decks, one after another, with numbered actions."""

import secrets
from random import Random
from typing import NamedTuple

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import describe
from optcg.engine.api.game import IllegalMoveError, checked_seat, checked_seed
from optcg.engine.api.naming import ENDING_NAMES
from optcg.engine.core.codes import NONE, Ending
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import Ruleset, table_for
from optcg.engine.rules import machine
from optcg.engine.rules.endings import end_game
from optcg.simulations.features.arrays import Observation, Observer
from optcg.simulations.features.columns import ACTIONS
from optcg.simulations.runs.loop import game_seed

_PAGE = ACTIONS - 1  # the options on a page whose last action leads to the next
RENDER_MODES = ["ansi"]


class Offer(NamedTuple):
    """One page of options. If another follows, the action after them turns to it."""

    options: list[int]
    has_more: bool = False

    @property
    def actions(self) -> int:
        return len(self.options) + self.has_more


def offer_of(state: State, page: int) -> Offer:
    left: list[int] = list(state.options)[page * _PAGE :]
    return Offer(left) if len(left) <= ACTIONS else Offer(left[:_PAGE], has_more=True)


class Terms(NamedTuple):
    """What every episode has in common. Each draws one of the `opposing` decks, by their `shares`."""

    ruleset: Ruleset
    deck: Deck
    opposing: tuple[Deck, ...]
    shares: tuple[float, ...]
    first: int | None
    max_decisions: int

    def __deepcopy__(self, memo: object) -> "Terms":
        return self


class Episodes:
    """No bound holds for options, since a handler can ask for any number. Those that do not fit go on further pages."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.moves: list[int] = []
        self.seed = secrets.randbits(32)
        self._tables = [table_for(terms.ruleset, terms.deck, opposing) for opposing in terms.opposing]
        self._first = NONE if terms.first is None else checked_seat(terms.first)
        self._observer = Observer()
        self._state: State | None = None
        self._keeps_log = False
        self._page = 0

    def __reduce__(self) -> tuple[object, ...]:
        """States cannot be pickled, so a copy plays the game so far again."""
        conceded = self._state is not None and self._state.ending == Ending.CONCESSION
        played = None if self._state is None else (self._keeps_log, self.moves, self._page, conceded)
        return Episodes, (self.terms,), (self.seed, played)

    def __setstate__(self, stored: tuple[int, tuple[bool, list[int], int, bool] | None]) -> None:
        self.seed, played = stored
        if played is not None:
            keeps_log, moves, page, conceded = played
            self.reset(self.seed, keeps_log)
            for option in moves:
                self.apply(option)
            self._page = page
            if conceded:
                self.concede()

    def reset(self, seed: int | None, keeps_log: bool = False) -> None:
        """With no seed, the next game follows from the last one's seed."""
        self.seed = game_seed(self.seed, 0) if seed is None else checked_seed(seed)
        self._keeps_log = keeps_log
        self._state = self.opening()
        self.moves = []
        self._page = 0

    def opening(self) -> State:
        """This episode's game at its first decision."""
        state = self._tables[self.opposing].clone()
        state.log = [] if self._keeps_log else None
        machine.begin(state, self.seed, self._first)
        return state

    @property
    def opposing(self) -> int:
        """Which of the opposing decks this episode's seed has drawn."""
        return Random(self.seed).choices(range(len(self._tables)), self.terms.shares)[0]

    def concede(self) -> None:
        """For seat 0."""
        end_game(self.state, 1, Ending.CONCESSION)

    @property
    def state(self) -> State:
        if self._state is None:
            raise OptcgError("there is no game yet; call reset() first")
        return self._state

    @property
    def is_over(self) -> bool:
        return self.state.ending != Ending.NOT_YET

    @property
    def is_cut_short(self) -> bool:
        return len(self.moves) >= self.terms.max_decisions and not self.is_over

    @property
    def has_stopped(self) -> bool:
        return self.is_over or self.is_cut_short

    def offer(self, seat: int) -> Offer:
        """A game that is cut short keeps its offer."""
        state = self.state
        if seat != state.decider or self.is_over:
            return Offer([])
        return offer_of(state, self._page)

    def observe(self, seat: int) -> Observation:
        options, has_more = self.offer(seat)
        return self._observer.observe(self.state, seat, options, self._page, has_more)

    def act(self, action: int) -> None:
        offer = self.offer(self.state.decider)
        if not 0 <= action < offer.actions:
            raise IllegalMoveError(f"action {action} is masked; this decision has 0 to {offer.actions - 1}")
        if action < len(offer.options):
            self.apply(offer.options[action])
        else:
            self._page += 1

    def apply(self, option: int) -> None:
        self.moves.append(option)
        self._page = 0
        machine.apply(self.state, option)

    def reward(self, seat: int) -> float:
        winner = self.state.winner
        return 0.0 if winner == NONE else 1.0 if winner == seat else -1.0

    def info(self) -> dict[str, object]:
        return {"reason": ENDING_NAMES[self.state.ending]} if self.is_over else {}

    def text(self) -> str:
        """The pending question with its actions, or the result."""
        state = self.state
        if self.is_over:
            result = "A draw" if state.winner == NONE else f"Seat {state.winner} wins"
            return f"{result} in turn {state.turn} ({ENDING_NAMES[state.ending]})"
        decision = describe(state)
        options, has_more = self.offer(decision.seat)
        labels = [option.label for option in decision.options[self._page * _PAGE :][: len(options)]]
        lines = [f"{action:3} {label}" for action, label in enumerate(labels + ["More options"] * has_more)]
        return "\n".join([f"Turn {state.turn}, seat {decision.seat}: {decision.prompt}", *lines])


def checked_action(action: object) -> int:
    """Policies answer with Python's and NumPy's integers, and with arrays that hold one."""
    number = action.item() if hasattr(action, "item") and getattr(action, "shape", None) == () else action
    if not isinstance(number, int) or not 0 <= number < ACTIONS:
        raise IllegalMoveError(f"an action is a whole number from 0 to {ACTIONS - 1}, not {action!r}")
    return number


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise OptcgError(f'render_mode is "ansi" or None, not {mode!r}')
    return mode
