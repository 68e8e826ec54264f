"""What the replay viewer draws. The stored events give the board; playing the game again only adds to it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

import msgspec

from optcg.cards.shell import command_line
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import Decision, meaning
from optcg.engine.api.events import Event, GameEnded, TurnEnded
from optcg.engine.api.game import Answered, Move, state_of
from optcg.engine.api.views import UnitView, unit_view
from optcg.engine.core.codes import DON_DECK_SIZE
from optcg.engine.lowering.ruleset import Ruleset, face_of, with_fallback_cards
from optcg.reports.board import Battle, Board, PlayerBoard
from optcg.reports.faces import Face, faces_of
from optcg.reports.privacy import without_folders
from optcg.simulations.replays.replay import Replay, events_by_step, failure_heading, is_real, narrator_of, rerun

_MAIN_PHASE_ACTIONS = ("play", "give_don", "attack", "activate")
_BOTH = 2  # a view is a seat, or this


class Prompt(msgspec.Struct, frozen=True):
    """A decision, and how it was answered. Only its own seat may know of it."""

    seat: int
    question: str
    answer: str


class Frame(msgspec.Struct, frozen=True):
    """The board after `step` moves, or with `ends_turn` on the way there. `prompt` is the decision that comes next.

    Each of `lines` is an event as each view tells it, and `stops` lists the views that stop here.
    """

    step: int
    turn: int
    turn_player: int | None
    ends_turn: bool
    sides: tuple[PlayerBoard, PlayerBoard]
    battle: Battle | None
    lines: tuple[tuple[str, ...], ...]
    prompt: Prompt | None
    stops: tuple[int, ...]


class Viewing(msgspec.Struct, frozen=True):
    """Today's cards reach the first `reachable` positions, and `obstacle` says why they reach no more."""

    players: tuple[str, str]
    result: str
    faces: dict[str, Face]
    frames: tuple[Frame, ...]
    reachable: int
    obstacle: str | None
    command: str
    is_real: bool
    failure_heading: str


class _Position(NamedTuple):
    units: dict[int, UnitView]
    decision: Decision | None


def viewing_of(replay: Replay, ruleset: Ruleset, source: str) -> Viewing:
    ruleset = with_fallback_cards(ruleset, replay.cards)
    faces = faces_of(replay.names, ruleset, replay.handled)
    positions, obstacle = _play_again(replay, ruleset)
    board = Board(replay.decks, [_don_deck(deck.leader, ruleset) for deck in replay.decks])
    frames = tuple(_frames(replay, board, positions, faces))
    file = Path(source).name if Path(source).anchor else source
    command = command_line(["optcg", "replay", f"./{file}" if file.startswith("-") else file])
    obstacle = obstacle and without_folders(obstacle)
    narrator = narrator_of(replay)
    result = "".join(narrator.sentence(event) for event in replay.events if isinstance(event, GameEnded))
    origin = is_real(replay), failure_heading(replay)
    return Viewing(narrator.players, result, faces, frames, len(positions), obstacle, command, *origin)


def life_by_turn(viewing: Viewing) -> dict[int, tuple[int, ...]]:
    """Each seat's Life at the end of each turn, or where the game ends."""
    return {
        frame.turn: tuple(len(side.areas["life"]) for side in frame.sides) for frame in viewing.frames if frame.turn
    }


def _don_deck(leader: str, ruleset: Ruleset) -> int:
    with suppress(OptcgError):  # the Leader is no longer known
        return face_of(ruleset, leader).don_deck
    return DON_DECK_SIZE


def _play_again(replay: Replay, ruleset: Ruleset) -> tuple[list[_Position], str | None]:
    positions: list[_Position] = []
    try:
        for game, divergence in rerun(replay, ruleset):
            if divergence is not None:
                return positions, str(divergence)
            state = state_of(game)
            units = {unit.card: unit_view(state, unit) for seat in (0, 1) for unit in state.player(seat).field}
            positions.append(_Position(units, game.decision))
    except Exception as error:  # a game that failed is worth seeing, and may well fail again
        is_as_recorded = replay.failure is not None and len(positions) == len(replay.steps)
        return positions, None if is_as_recorded else str(error) or type(error).__name__
    return positions, None


def _frames(replay: Replay, board: Board, positions: Sequence[_Position], faces: Mapping[str, Face]) -> Iterator[Frame]:
    narrators = [narrator_of(replay, seat) for seat in (0, 1, None)]
    texts = {number: face.text for number, face in faces.items()}
    next_moves = [*(step.move for step in replay.steps), None]
    known = chain(positions, repeat(_Position({}, None)))
    for step, (happened, move, position) in enumerate(zip(events_by_step(replay), next_moves, known, strict=False)):
        for narrator in narrators:
            narrator.texts = texts if step < len(positions) else {}  # today's text may not be what was played
        for part, ends_turn in _split_at_ends_of_turns(happened):
            board.play(part)
            units = {} if ends_turn else position.units
            prompt = None if ends_turn else _prompt(position.decision, move)
            yield Frame(
                step,
                board.turn,
                board.turn_player,
                ends_turn,
                (board.side(0, units), board.side(1, units)),
                board.battle,
                tuple(tuple(narrator.sentence(event) for narrator in narrators) for event in part),
                prompt,
                (0, 1, _BOTH) if ends_turn else _views_that_stop(prompt, move),
            )


def _views_that_stop(prompt: Prompt | None, move: Move | None) -> tuple[int, ...]:
    """That the opponent was asked would betray a Trigger or a Counter, so a seat stops only at their open actions."""
    if move is None or (isinstance(move, Answered) and move.option.kind in _MAIN_PHASE_ACTIONS):
        return 0, 1, _BOTH
    return (_BOTH,) if prompt is None else (prompt.seat, _BOTH)


def _split_at_ends_of_turns(happened: Sequence[Event]) -> Iterator[tuple[Sequence[Event], bool]]:
    start = 0
    for end, event in enumerate(happened, 1):
        if isinstance(event, TurnEnded):
            yield happened[start:end], True
            start = end
    yield happened[start:], False


def _prompt(decision: Decision | None, move: Move | None) -> Prompt | None:
    if decision is None:
        return None
    chosen = meaning(move.option) if isinstance(move, Answered) else None
    answer = next((option.label for option in decision.options if meaning(option) == chosen), "")
    if chosen is not None and chosen.kind == "activate":  # the log's next line gives the ability's text
        answer = f"Activate {answer.partition('): ')[0]})"
    return Prompt(decision.seat, decision.prompt, answer)
