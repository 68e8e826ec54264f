"""What the replay viewer draws. The stored events give the board; playing the game again only adds to it."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, repeat
from typing import NamedTuple

import msgspec

from optcg.cards.card import Card
from optcg.effects.errors import OptcgError
from optcg.effects.render import render_ability
from optcg.engine.api.decisions import Decision, meaning
from optcg.engine.api.events import AbilityUsed, Event, TurnEnded
from optcg.engine.api.game import Answered, Move, state_of
from optcg.engine.api.views import UnitView, unit_view
from optcg.engine.core.codes import DON_DECK_SIZE
from optcg.engine.lowering.ruleset import Ruleset, face_of, with_fallback_cards
from optcg.reports.board import Battle, Board, PlayerBoard
from optcg.simulations.replays.replay import Replay, events_by_step, narrator_of, rerun


class Face(msgspec.Struct, frozen=True):
    """A card as it reads today. Of a card that is no longer known, only the name is left. `text` is by ability id."""

    name: str
    card: Card | None = None
    text: dict[str, str] = {}


class LogEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    """An event in words: as seat 0 saw it, as seat 1 did, and in full. `detail` is the text of an ability."""

    told: tuple[str, ...]
    detail: str = ""


class Prompt(msgspec.Struct, frozen=True):
    """A decision, and how it was answered. Only its own seat may know of it."""

    seat: int
    question: str
    answer: str


class Frame(msgspec.Struct, frozen=True):
    """The board after `step` moves, or with `ends_turn` on the way there. `prompt` is the decision that comes next."""

    step: int
    turn: int
    turn_player: int | None
    ends_turn: bool
    sides: tuple[PlayerBoard, PlayerBoard]
    battle: Battle | None
    lines: tuple[LogEntry, ...]
    prompt: Prompt | None


class Viewing(msgspec.Struct, frozen=True):
    """Today's cards reach the first `reachable` positions, and `obstacle` says why they reach no more."""

    players: tuple[str, str]
    faces: dict[str, Face]
    frames: tuple[Frame, ...]
    reachable: int
    obstacle: str | None
    command: str


class _Position(NamedTuple):
    units: dict[int, UnitView]
    decision: Decision | None


def viewing_of(replay: Replay, ruleset: Ruleset, source: str) -> Viewing:
    ruleset = with_fallback_cards(ruleset, replay.cards)
    faces = {number: _face(name, ruleset.cards.get(number)) for number, name in replay.names.items()}
    positions, obstacle = _play_again(replay, ruleset)
    board = Board(replay.decks, [_don_deck(deck.leader, ruleset) for deck in replay.decks])
    frames = tuple(_frames(replay, board, positions, faces))
    command = shlex.join(["optcg", "replay", f"./{source}" if source.startswith("-") else source])
    return Viewing(narrator_of(replay).players, faces, frames, len(positions), obstacle, command)


def _face(name: str, card: Card | None) -> Face:
    if card is None:
        return Face(name)
    text = {ability.id: render_ability(ability, card.category) for ability in card.abilities}
    return Face(name, msgspec.structs.replace(card, abilities=(), text_hash=""), text)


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


def _frames(replay: Replay, board: Board, positions: Sequence[_Position], faces: dict[str, Face]) -> Iterator[Frame]:
    narrators = [narrator_of(replay, seat) for seat in (0, 1, None)]

    def line(event: Event, is_current: bool) -> LogEntry:
        told = tuple(narrator.sentence(event) for narrator in narrators)
        if is_current and isinstance(event, AbilityUsed) and event.card.number in faces:
            return LogEntry(told, faces[event.card.number].text.get(event.ability, ""))
        return LogEntry(told)

    next_moves = [*(step.move for step in replay.steps), None]
    known = chain(positions, repeat(_Position({}, None)))
    for step, (happened, move, position) in enumerate(zip(events_by_step(replay), next_moves, known, strict=False)):
        for part, ends_turn in _split_at_ends_of_turns(happened):
            board.play(part)
            units = {} if ends_turn else position.units
            yield Frame(
                step,
                board.turn,
                board.turn_player,
                ends_turn,
                (board.side(0, units), board.side(1, units)),
                board.battle,
                tuple(line(event, step < len(positions)) for event in part),
                None if ends_turn else _prompt(position.decision, move),
            )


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
    return Prompt(decision.seat, decision.prompt, answer)
