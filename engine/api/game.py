"""A game as users hold it: a value that waits on one decision."""

import warnings
from collections.abc import Sequence
from numbers import Integral
from pathlib import Path
from typing import Annotated, NoReturn

import msgspec

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.file_kinds import SAVED_GAME
from optcg.cards.files import write_output
from optcg.cards.stored import decode_stored
from optcg.effects.arguments import checked
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import Decision, Option, describe, meaning
from optcg.engine.api.events import Event, events_of
from optcg.engine.api.restore import restore
from optcg.engine.api.resuming import Resumer
from optcg.engine.api.shuffles import InjectedShuffles, Orders
from optcg.engine.api.snapshot import Seat, Snapshot, take_snapshot
from optcg.engine.api.under_way import UnderWay, UnderWayWriter
from optcg.engine.api.views import Outcome as Outcome
from optcg.engine.api.views import View, outcome_of, view_with_vantage
from optcg.engine.core.codes import NONE, Ask, Ending
from optcg.engine.core.rng import MAX_SEED
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import Ruleset, face_of, table_for, unshipped_cards, with_fallback_cards
from optcg.engine.rules import machine
from optcg.engine.rules.endings import end_game
from optcg.engine.rules.setup import shuffle_up
from optcg.engine.seat.dealer import Dealer
from optcg.engine.seat.dealing import determinize

SAVED_GAME_FORMAT = "optcg-saved-game"
SAVED_GAME_VERSION = 2
_STOPPED_MIDWAY = "an error has stopped this game; load_game(game.to_json()) opens it before the move that failed"


class IllegalMoveError(OptcgError):
    """An answer that the pending decision does not offer. The game is as it was."""


class SavedGameWarning(UserWarning):
    """A saved game opened, but not quite as it was saved: a card has been corrected, or a handler is not loaded."""


class Answered(msgspec.Struct, frozen=True, tag="answered", tag_field="move"):
    option: Option


class Conceded(msgspec.Struct, frozen=True, tag="conceded", tag_field="move"):
    seat: Seat


class Redealt(msgspec.Struct, frozen=True, tag="redealt", tag_field="move"):
    """Only files of version 1 have it."""

    seat: Seat
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]


Move = Answered | Conceded | Redealt


class SavedGame(msgspec.Struct, frozen=True):
    """The last position with no effect under way, and the moves since. `cards` holds those that are not shipped."""

    format: str
    version: int
    position: Snapshot
    moves: tuple[Move, ...] = ()
    cards: tuple[Card, ...] = ()
    shuffles: Orders | None = None
    handlers: dict[str, tuple[str, ...]] = {}  # the names of the user's own, by card number
    under_way: UnderWay | None = None  # only in a guess, whose position need not be quiet


def checked_seat(seat: int) -> Seat:
    if seat not in (0, 1):
        raise OptcgError(f"a seat is 0 or 1, not {seat!r}")
    return 1 if seat else 0


def checked_seed(seed: int) -> int:
    if not isinstance(seed, int | Integral) or not 0 <= seed <= MAX_SEED:  # NumPy's are Integral
        raise OptcgError(f"a seed is a whole number from 0 to {MAX_SEED}, not {seed!r}")
    return int(seed)


class Game:
    """Make one with `optcg.new_game` or `optcg.load_game`. Seat 0 plays the first deck, and seat 1 the second."""

    __slots__ = ("_checkpoint", "_decision", "_is_guess", "_moves", "_state")

    _state: State
    _checkpoint: State  # never changed, so clones share it
    _moves: tuple[Move, ...]
    _decision: Decision | None
    _is_guess: bool

    def __init__(self) -> None:
        raise TypeError("make a game with optcg.new_game or optcg.load_game")

    @property
    def decision(self) -> Decision | None:
        """What the game waits on, or None once it is over."""
        if self._decision is None and self._state.asking != Ask.NOTHING:
            self._decision = describe(self._state)
        return self._decision

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self._state)

    def apply(self, option: Option) -> None:
        """Answer the pending decision, and run to the next one."""
        decision = self.decision
        if decision is None:
            raise IllegalMoveError("the game is over" if self.outcome else _STOPPED_MIDWAY)
        if not isinstance(option, Option):
            raise IllegalMoveError(f"expected one of `decision.options`, not {option!r}")
        wanted = meaning(option)
        for code, offered in zip(self._state.options, decision.options, strict=True):
            if meaning(offered) == wanted:
                self._before_move()
                machine.apply(self._state, code)
                self._moves += (Answered(wanted),)  # only now, so that a move that raises is never saved
                return
        raise IllegalMoveError(f"{option.label or wanted!r} is not an option of: {decision}")

    def concede(self, seat: int) -> None:
        """Either player may concede at any point (1-2-3)."""
        if self.outcome is not None:
            raise IllegalMoveError("the game is over")
        move = Conceded(checked_seat(seat))
        self._before_move()
        end_game(self._state, move.seat ^ 1, Ending.CONCESSION)
        self._moves += (move,)

    def view(self, seat: int) -> View:
        return view_with_vantage(self._state, checked_seat(seat), "guess" if self._is_guess else "game")

    def events(self, seat: int | None = None, start: int = 0) -> list[Event]:
        """The events from index `start` on: in full, or as one seat saw them. The game needs a log."""
        log = self._state.log
        if log is None:
            raise OptcgError("this game keeps no events; make it with log=True")
        return events_of(self._state, log[checked(start, int, "start") :], None if seat is None else checked_seat(seat))

    def clone(self) -> "Game":
        """An independent copy, which plays on exactly as this game would."""
        twin = Game.__new__(Game)
        state = self._state
        twin._state = state.clone()
        twin._checkpoint = self._checkpoint
        twin._moves = self._moves
        twin._decision = self._decision
        twin._is_guess = self._is_guess
        if state.log is not None:
            twin._state.log = state.log.copy()
        return twin

    def determinize(self, seat: int, seed: int) -> "Game":
        """A game that agrees with the seat's view, with all cards hidden from it dealt again. It keeps no events.

        Both deck lists are taken as known. If it is the other seat that has to decide, it takes back any cards that it
        has picked unseen and not yet moved, and the game runs on if its new cards leave it no choice.
        """
        return guess_from(Dealer(self._state, checked_seat(seat), lists_are_open=True).last_deal(checked_seed(seed)))

    def to_json(self) -> str:
        """The game as the text of a saved game."""
        is_quiet = self._state.asking == Ask.MAIN
        position = self._state if is_quiet else self._checkpoint
        shuffler = position.shuffler
        writer = UnderWayWriter(position, renumbers=True) if self._is_guess else None
        saved = SavedGame(
            SAVED_GAME_FORMAT,
            SAVED_GAME_VERSION,
            take_snapshot(position) if writer is None else writer.snapshot(),
            () if is_quiet else self._moves,
            unshipped_cards(position),
            shuffler.orders if isinstance(shuffler, InjectedShuffles) else None,
            dict(sorted((face.number, tuple(face.users_handlers)) for face in position.faces if face.users_handlers)),
            None if writer is None or position.asking == Ask.MAIN else writer.under_way(),
        )
        return msgspec.json.encode(saved).decode()

    def save(self, path: str | Path) -> None:
        write_output(Path(checked(path, str | Path, "path")), self.to_json() + "\n", SAVED_GAME)

    def _before_move(self) -> None:
        if self._state.asking == Ask.MAIN:
            self._checkpoint = self._state.clone()
            self._moves = ()
        self._decision = None

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __reduce__(self) -> NoReturn:
        # It would seem to work in the interpreted build, and fail on loading in the compiled one.
        raise TypeError("a game cannot be pickled; send game.to_json(), and open that with optcg.load_game")

    def __repr__(self) -> str:
        return f"<Game in turn {self._state.turn}: {self.outcome or self.decision}>"


def state_of(game: Game) -> State:
    """For the project's own layers, which read it and do not change it."""
    return game._state


def game_from(state: State, log: bool = False) -> Game:
    """A game from a state that has just been shuffled up, or is in a Main Phase with no effect under way."""
    game = Game.__new__(Game)
    game._state = state
    is_quiet = state.asking == Ask.MAIN and not machine.runs_by_itself(state)
    game._checkpoint = state if is_quiet else state.clone()  # a move in a Main Phase takes its own before it is read
    game._moves = ()
    game._decision = None
    game._is_guess = False
    if log and state.log is None:
        state.log = []
    machine.advance(state)
    return game


def guess_from(state: State, log: bool = False) -> Game:
    """A game from a state that has been dealt, at whatever decision."""
    game = game_from(state, log)
    game._is_guess = True
    return game


def start_game(
    ruleset: Ruleset,
    decks: tuple[Deck, Deck],
    seed: int,
    first: int | None = None,
    log: bool = False,
    shuffles: Sequence[Sequence[Sequence[str]]] | None = None,
) -> Game:
    state = table_for(ruleset, *decks)
    state.log = [] if log else None
    state.shuffler = None if shuffles is None else InjectedShuffles(shuffles)
    shuffle_up(state, checked_seed(seed), NONE if first is None else checked_seat(first))
    return game_from(state)


def make_move(game: Game, move: Move) -> Game:
    """The game after a stored move."""
    if isinstance(move, Redealt):
        guess = game.clone()
        guess._before_move()
        guess._state = determinize(game._state, move.seat, move.seed)
        guess._moves += (move,)
        if game._state.log is not None:
            guess._state.log = []  # the events so far were about cards that are now others
        return guess
    if isinstance(move, Conceded):
        game.concede(move.seat)
    else:
        game.apply(move.option)
    return game


def _resumed(resumer: Resumer, log: bool) -> Game:
    try:
        game = guess_from(resumer.state(), log)
    except (AssertionError, IndexError, ValueError):  # registers that fit no step of the effect
        raise OptcgError("the position is impossible: an effect under way cannot go on") from None
    for card in dict.fromkeys(resumer.lost):
        message = f"{card} has changed since this game was saved, so its effect under way ends where it stood"
        warnings.warn(message, SavedGameWarning, stacklevel=5)
    return game


def game_from_json(data: bytes | str, ruleset: Ruleset, log: bool = False) -> Game:
    saved = decode_stored(data, SavedGame, SAVED_GAME_FORMAT, SAVED_GAME_VERSION, "saved game")
    ruleset = with_fallback_cards(ruleset, saved.cards)

    def at_position() -> Game:
        if saved.under_way is not None:
            return _resumed(Resumer(saved.position, saved.under_way, ruleset), log)
        state = restore(saved.position, ruleset)
        state.shuffler = None if saved.shuffles is None else InjectedShuffles(saved.shuffles)
        state.always_ask_main = True  # or a position whose one option is to end the turn would run past its moves
        game = game_from(state, log)
        state.always_ask_main = False
        return game

    game = at_position()
    for number, names in saved.handlers.items():
        if missing := [name for name in names if name not in face_of(ruleset, number).users_handlers]:
            message = f"this game was saved with the handler {', '.join(missing)} for {number}, and opens without it"
            warnings.warn(message, SavedGameWarning, stacklevel=3)
    try:
        for move in saved.moves:
            game = make_move(game, move)
    except IllegalMoveError as error:
        message = f"the cards no longer allow the last moves of this saved game, so it opens before them: {error}"
        warnings.warn(message, SavedGameWarning, stacklevel=3)
        return at_position()
    return game
