"""A replay holds a game's inputs, to play it again, and its events, to show it once cards have changed."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.file_kinds import REPLAY
from optcg.cards.files import read_bytes, write_output
from optcg.cards.stored import decode_stored
from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.api.events import Event, GameEnded, TurnBegan
from optcg.engine.api.game import Game, IllegalMoveError, Move, Outcome, game_from, make_move
from optcg.engine.api.shuffles import InjectedShuffles, Orders
from optcg.engine.api.snapshot import Seat
from optcg.engine.core.codes import MAX_CARDS, NONE
from optcg.engine.core.rng import MAX_SEED
from optcg.engine.lowering.ruleset import HandlerInfo, Ruleset, table_of_lists, with_fallback_cards
from optcg.engine.rules.setup import shuffle_up
from optcg.simulations.replays.sentences import Narrator

_LARGEST_REPLAY = 50_000_000


class Step(msgspec.Struct, frozen=True):
    """A move, and all that followed until the next decision."""

    move: Move
    events: tuple[Event, ...]


class Divergence(msgspec.Struct, frozen=True):
    """Where a game now goes otherwise than its replay. `step` counts moves, from 1; 0 is the setup before any."""

    step: int
    turn: int
    recorded: str
    now: str

    def __str__(self) -> str:
        return f"at step {self.step}, in turn {self.turn}, the replay has: {self.recorded} But now: {self.now}"


class Replay(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One game. `opening` holds the events before the first move, and `failure` says why the game did not finish.

    `names` has every card's name, and `cards` the cards that are not shipped. `slots` gives the decks' order before
    shuffling, where that is not by card number. With `always_ask_main`, which came with version 2, ending a turn is a
    move even where nothing else can be done.
    """

    format: Literal["optcg-replay"]
    version: Literal[1, 2]
    optcg: str
    decks: tuple[Deck, Deck]
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]
    first: Seat | None
    names: dict[str, str]
    opening: tuple[Event, ...]
    steps: tuple[Step, ...]
    agents: tuple[str, str] | None = None
    shuffles: Orders | None = None
    slots: tuple[tuple[str, ...], tuple[str, ...]] | None = None
    cards: tuple[Card, ...] = ()
    handled: dict[str, tuple[HandlerInfo, ...]] = {}
    failure: str | None = None
    always_ask_main: bool = False

    @property
    def events(self) -> list[Event]:
        return [event for events in events_by_step(self) for event in events]

    @property
    def outcome(self) -> Outcome | None:
        return next((Outcome(e.winner, e.reason) for e in self.events if isinstance(e, GameEnded)), None)

    @checks_arguments
    def save(self, path: str | Path) -> None:
        write_output(Path(path), msgspec.json.encode(self) + b"\n", REPLAY)

    @checks_arguments
    def verify(self, ruleset: Ruleset) -> Divergence | None:
        """Play the game again with today's cards, and name the first difference if there is one."""
        return next((divergence for _, divergence in rerun(self, ruleset) if divergence is not None), None)

    @checks_arguments
    def position(self, ruleset: Ruleset, *, step: int | None = None, turn: int | None = None) -> Game:
        """The game after `step` moves, or at the first decision of `turn`, or else at its end."""
        if step is not None and turn is not None:
            raise OptcgError("give a step or a turn, not both")
        wanted = self._step_of(turn) if turn is not None else len(self.steps) if step is None else step
        if not 0 <= wanted <= len(self.steps):
            raise OptcgError(f"this replay has steps 0 to {len(self.steps)}, not {wanted}")
        for number, (game, divergence) in enumerate(rerun(self, ruleset)):
            if divergence is not None:
                raise OptcgError(f"that position can no longer be reached: {divergence}")
            if number == wanted:
                return game
        raise AssertionError("a rerun reaches every step or diverges")

    def _step_of(self, turn: int) -> int:
        for number, events in enumerate(events_by_step(self)):
            if any(isinstance(event, TurnBegan) and event.turn == turn for event in events):
                return number
        raise OptcgError(f"this replay has no turn {turn}")

    def __repr__(self) -> str:
        return f"<Replay of {self.decks[0].name} against {self.decks[1].name}, {len(self.steps)} steps: {self.outcome}>"


def events_by_step(replay: Replay) -> list[tuple[Event, ...]]:
    """The opening's events, and then each move's."""
    return [replay.opening, *(step.events for step in replay.steps)]


def is_real(replay: Replay) -> bool:
    """Whether it comes from a log of people's play, which gives the shuffles."""
    return replay.shuffles is not None and not replay.agents


def failure_heading(replay: Replay) -> str:
    return "The real game went on, but this replay stops early" if is_real(replay) else "The game did not finish"


def narrator_of(replay: Replay, seat: int | None = None) -> Narrator:
    """The players go by their decks' names, if those tell them apart."""
    first, second = (deck.name for deck in replay.decks)
    players = (first, second) if first and second and first != second else ("Player A", "Player B")
    return Narrator(replay.names, players, seat)


@checks_arguments
def load_replay(path: str | Path) -> Replay:
    """Open a file from `--record`. It needs no cards, so it opens whatever has changed since."""
    data = read_bytes(Path(path), _LARGEST_REPLAY, "replay")
    try:
        return decode_replay(data)
    except OptcgError as error:
        raise OptcgError(f"{path}: {error}") from None


def decode_replay(data: bytes | str) -> Replay:
    replay = decode_stored(data, Replay, "optcg-replay", 2, "replay")
    _check(replay)
    return replay


def _check(replay: Replay) -> None:
    """What the types cannot say."""
    if not all(0 < copies < MAX_CARDS for deck in replay.decks for copies in deck.cards.values()):
        raise OptcgError("this replay is damaged: a deck has an impossible number of copies")
    if replay.slots and [sorted(slots) for slots in replay.slots] != [deck.expanded() for deck in replay.decks]:
        raise OptcgError("this replay is damaged: its slots are not its decks")
    for event in replay.events:
        seats = [event.winner or 0] if isinstance(event, GameEnded) else [event.seat, *getattr(event, "seen_by", ())]
        if not {0, 1}.issuperset(seats):
            raise OptcgError("this replay is damaged: an event names a seat that is neither 0 nor 1")


def start_of(replay: Replay, ruleset: Ruleset) -> Game:
    """The replay's game at its first decision, keeping events."""
    slots = replay.slots or [deck.expanded() for deck in replay.decks]
    state = table_of_lists(with_fallback_cards(ruleset, replay.cards), [deck.leader for deck in replay.decks], slots)
    state.log = []
    state.always_ask_main = replay.always_ask_main
    state.shuffler = None if replay.shuffles is None else InjectedShuffles(replay.shuffles)
    shuffle_up(state, replay.seed, NONE if replay.first is None else replay.first)
    return game_from(state)


def rerun(replay: Replay, ruleset: Ruleset) -> Iterator[tuple[Game, Divergence | None]]:
    """The game at step 0 and after each move, up to and with the first divergence. It is one game, changed in place."""
    narrator = narrator_of(replay)
    game = start_of(replay, ruleset)
    seen = turn = 0
    for number, recorded in enumerate(events_by_step(replay)):
        if number:
            move = replay.steps[number - 1].move
            try:
                game = make_move(game, move)
            except Exception as error:  # a replay can be of a game that raised
                is_recorded_failure = replay.failure is not None and number == len(replay.steps)
                if isinstance(error, IllegalMoveError) or not is_recorded_failure:
                    yield game, Divergence(number, turn, narrator.move(move), str(error))
                    return
        events = game.events(start=seen)
        seen += len(events)
        for then, now in zip_longest(recorded, events):
            if then != now:
                yield game, Divergence(number, turn, *narrator.contrast(then, now))
                return
            turn = now.turn if isinstance(now, TurnBegan) else turn
        yield game, None
