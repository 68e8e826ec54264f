"""A fault as a position and the moves that lead to it, which can be run again and kept in a file."""

import traceback
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from optcg.cards.card import Card
from optcg.cards.file_kinds import SOAK_FAULT
from optcg.cards.files import read_bytes, write_output
from optcg.cards.stored import decode_stored
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import Option
from optcg.engine.api.game import Game, IllegalMoveError, game_from, state_of
from optcg.engine.api.restore import restore
from optcg.engine.api.snapshot import Snapshot
from optcg.engine.core.codes import Ending
from optcg.engine.core.rng import MAX_SEED
from optcg.engine.lowering.ruleset import Ruleset, with_fallback_cards
from optcg.handlers.errors import HandlerError
from optcg.simulations.checks.invariants import BrokenInvariantError, check_state
from optcg.simulations.checks.soak.probes import probe
from optcg.simulations.runs.loop import DECISION_CAP

_LARGEST_FILE = 10_000_000

FaultKind = Literal["error", "broken_invariant", "unfinished"]


class Fault(msgspec.Struct, frozen=True):
    """`signature` is the same for every game that meets the same fault."""

    kind: FaultKind
    signature: str
    message: str


UNFINISHED = Fault("unfinished", "unfinished", f"the game is not over after {DECISION_CAP:,} decisions")


def fault_of(error: Exception) -> Fault:
    if isinstance(error, BrokenInvariantError):
        return Fault("broken_invariant", str(error).partition(":")[0], str(error))
    if isinstance(error, HandlerError):
        # The same line of ours raises all of these. The message begins with the handler, its file and its line.
        return Fault("error", str(error).partition(": ")[0], str(error))
    place = traceback.extract_tb(error.__traceback__)[-1]
    name = type(error).__name__
    where = f"{Path(place.filename).name}, {place.name}"
    return Fault("error", f"{name} in {where}", f"{name}: {error} ({where}, line {place.lineno})")


class Reproduction(msgspec.Struct, frozen=True):
    """With a `probe_seed`, the costly invariants are checked after the last move. `cards` are those not shipped."""

    format: Literal["optcg-soak-fault"]
    version: Literal[1]
    fault: Fault
    position: Snapshot
    moves: tuple[Option, ...]
    probe_seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)] | None = None
    cards: tuple[Card, ...] = ()

    @property
    def card_count(self) -> int:
        piles = (pile for side in self.position.players for pile in (side.deck, side.hand, side.trash, side.life))
        return sum(map(len, piles)) + sum(len(side.field) for side in self.position.players)


class Rerun(msgspec.Struct, frozen=True):
    """What came of running a reproduction: the moves that could be made, and the fault, if one was met."""

    moves: tuple[Option, ...]
    fault: Fault | None


def rerun(reproduction: Reproduction, ruleset: Ruleset) -> Rerun:
    """Moves that are not on offer are passed over, so that a reproduction survives the loss of cards."""
    ruleset = with_fallback_cards(ruleset, reproduction.cards)
    state = restore(reproduction.position, ruleset)
    made: list[Option] = []
    try:
        game = game_from(state)
        check_state(state)
        for move in reproduction.moves:
            _make_if_offered(game, move, made)
        if reproduction.probe_seed is not None:
            probe(game, ruleset, reproduction.probe_seed)
    except Exception as error:
        return Rerun(tuple(made), fault_of(error))
    return Rerun(tuple(made), UNFINISHED if len(made) >= DECISION_CAP and state.ending == Ending.NOT_YET else None)


def _make_if_offered(game: Game, move: Option, made: list[Option]) -> None:
    made.append(move)
    try:
        game.apply(move)
    except IllegalMoveError:
        made.pop()
    check_state(state_of(game))


def save_reproduction(reproduction: Reproduction, folder: Path) -> Path:
    """The file is named for its content, so that no run overwrites what another has found."""
    data = msgspec.json.encode(reproduction)
    path = folder / f"fault-{sha256(data).hexdigest()[:8]}.json"
    write_output(path, data + b"\n", SOAK_FAULT)
    return path


def load_reproduction(path: Path) -> Reproduction:
    data = read_bytes(path, _LARGEST_FILE, "soak reproduction")
    try:
        return decode_stored(data, Reproduction, "optcg-soak-fault", 1, "soak reproduction")
    except OptcgError as error:
        raise OptcgError(f"{path}: {error}") from None
