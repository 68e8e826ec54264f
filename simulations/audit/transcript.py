"""A logged game boiled down to what a replay needs: the decks, and each turn's facts and final zones."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from optcg.cards.validation import DECK_SIZE
from optcg.effects.errors import OptcgError
from optcg.engine.codes import MAX_CARDS, Area
from optcg.simulations.audit.facts import HINTS, UNORDERED, Fact, Kind, fact, facts_in
from optcg.simulations.audit.lines import DON, Counts, Entry, LoggedGame, Move, Text, Zone
from optcg.simulations.audit.table import AREAS, ImpossibleMoveError, Piece, Side
from optcg.simulations.audit.zones import Difference, Pile, Zones

_SNAPSHOT = re.compile(r"(Hand|Board|Trash): \[(.*)\]|(Life): (\d+)")
_SNAPSHOT_ZONES = {"Hand": Zone.HAND, "Board": Zone.CHARACTERS, "Trash": Zone.TRASH, "Life": Zone.LIFE}


class UnreadableGameError(OptcgError):
    """The log lacks something without which the game cannot be replayed."""


class Divergence(NamedTuple):
    turn: int
    line: int
    difference: Difference


@dataclass
class Turn:
    """The facts in the log's order, with sets of them as bit masks. The first turn includes the setup."""

    facts: list[Fact] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    places: dict[Fact, int] = field(default_factory=dict)
    required: int = 0  # all but the hints
    ordered: int = 0  # those whose order counts
    attacks: int = 0
    arrangements: dict[tuple[int, int], set[Pile]] = field(default_factory=dict)  # of each seat's deck and Life
    # For each seat: the place of a fact that takes a card from its deck, and the order that it had been shuffled into.
    shuffles: tuple[list[tuple[int, Pile | None]], ...] = field(default_factory=lambda: ([], []))
    end: tuple[Zones, Zones] | None = None  # None if the log stops first
    last_line: int = 0

    def add(self, new: Fact, line: int) -> None:
        bit = 1 << len(self.facts)
        self.facts.append(new)
        self.lines.append(line)
        self.places[new] = self.places.get(new, 0) | bit
        if new.kind == Kind.ATTACK:
            self.attacks |= bit
        if new.kind not in HINTS:
            self.required |= bit
            self.ordered |= 0 if new.kind in UNORDERED else bit


class Transcript(NamedTuple):
    leaders: tuple[str, str]
    decks: tuple[Pile, Pile]  # before the first logged shuffle
    first: int
    conceder: int | None
    turns: list[Turn]
    contradiction: Divergence | None  # where the log disagrees with its own moves, and the turns stop


def transcribe(game: LoggedGame) -> Transcript:
    moves = [entry for entry in game.entries if isinstance(entry, Move)]
    if not moves:
        raise UnreadableGameError("it has no move lines (RZ1), which clients before 1.40 do not write")
    for before, after in pairwise(moves):
        if after.serial > before.serial + 1:
            raise UnreadableGameError(f"its moves have a gap: move {before.serial + 1} is missing at line {after.line}")
    # Text lines name players and moves name seats. Whoever takes the first DON!! joins the two.
    texts = [entry for entry in game.entries if isinstance(entry, Text)]
    first = next((move.seat for move in moves if move.origin == Zone.DON_DECK), 0)
    opener = next((text.actor for text in texts if re.fullmatch(r"Draw \d+ Don|End Turn", text.words)), None)

    def seat_of(text: Text) -> int:
        return first ^ (text.actor != opener)

    conceder = next((seat_of(text) for text in texts if text.words == "Concedes!"), None)
    leaders = _leaders(game, opener, first)
    decks = [[Piece() for _ in range(_deck_size(game, seat))] for seat in range(2)]

    # A first pass names the cards, so that the second knows each deck's order ahead of its draws.
    sides = [Side(leader, deck) for leader, deck in zip(leaders, decks)]
    with suppress(ImpossibleMoveError):
        for move in moves:
            sides[move.seat].make(move)
    scribe = _Scribe([Side(leader, deck) for leader, deck in zip(leaders, decks)])
    opening = (scribe.sides[0].numbers(Zone.DECK), scribe.sides[1].numbers(Zone.DECK))
    contradiction = scribe.follow(_in_order(game.entries, seat_of))
    if contradiction and not any(isinstance(entry, Counts) for entry in game.entries):
        raise UnreadableGameError(
            f"its moves have gaps, as those of client 1.40 do: line {contradiction.line} does not follow from them"
        )
    return Transcript(leaders, opening, first, conceder, scribe.turns, contradiction)


def _in_order(entries: list[Entry], seat_of: Callable[[Text], int]) -> list[Entry]:
    """Online, the next player's first moves can arrive between a turn's last snapshot and its "End Turn"."""
    ordered: list[Entry] = []
    after_snapshot = 0
    for entry in entries:
        place = len(ordered)
        if isinstance(entry, Text) and entry.words == "End Turn":
            since = ordered[after_snapshot:]
            is_early = after_snapshot and all(each.seat != seat_of(entry) for each in since if isinstance(each, Move))
            place, after_snapshot = after_snapshot if is_early else place, 0
        elif isinstance(entry, Text) and _SNAPSHOT.fullmatch(entry.words):
            after_snapshot = place + 1
        elif isinstance(entry, Text) and re.fullmatch(r"Draw \d+ (Card|Don)", entry.words):
            after_snapshot = 0  # that snapshot opened this turn
        ordered.insert(place, entry)
    return ordered


def _deck_size(game: LoggedGame, seat: int) -> int:
    """The client lets a player practise with a deck of any size."""
    counts = next((entry for entry in game.entries if isinstance(entry, Counts) and entry.seat == seat), None)
    size = DECK_SIZE if counts is None else sum(counts.sizes[zone] for zone in AREAS)
    if size > MAX_CARDS:
        raise UnreadableGameError(f"it has a deck of {size} cards")
    return size


def _leaders(game: LoggedGame, opener: str | None, first: int) -> tuple[str, str]:
    named = game.leader_by_actor
    others = [leader for actor, leader in named.items() if actor != opener]
    if opener in named and others:
        return (others[-1], named[opener]) if first else (named[opener], others[-1])
    if len(game.leader_by_seat) == 2:
        return game.leader_by_seat[0], game.leader_by_seat[1]
    if opener is None:
        raise UnreadableGameError("it stops before the first turn")
    raise UnreadableGameError("it does not name both Leaders; the start of the game may be missing")


class _Scribe:
    def __init__(self, sides: list[Side]) -> None:
        self.sides = sides
        self.turns: list[Turn] = []
        self.snapshot: dict[str, str] = {}
        self.last_move: Move | None = None
        self.run: list[Move] = []  # the moves within one pile that have just been made
        # By seat, the length and result of the deck's last shuffle since a card left it. A much shorter run is none.
        self.shuffled: dict[int, tuple[int, Pile]] = {}
        self._begin_turn()

    def follow(self, entries: list[Entry]) -> Divergence | None:
        contradiction = None
        for entry in entries:
            self.turns[-1].last_line = entry.line
            try:
                if isinstance(entry, Move):
                    self._move(entry)
                elif isinstance(entry, Counts):
                    self._check_counts(entry)
                else:
                    self._read(entry)
            except ImpossibleMoveError as error:
                contradiction = Divergence(len(self.turns), entry.line, error.difference)
                break
        self._close_turn()
        return contradiction

    def _begin_turn(self) -> None:
        self.turns.append(Turn())
        for seat in range(2):
            self._note_arrangement(seat, Zone.DECK)
            self._note_arrangement(seat, Zone.LIFE)

    def _close_turn(self) -> None:
        self._end_run()
        for seat in range(2):
            self._note_shuffle(seat)

    def _note_arrangement(self, seat: int, zone: Zone) -> None:
        if zone in (Zone.DECK, Zone.LIFE):
            self.turns[-1].arrangements.setdefault((seat, AREAS[zone]), set()).add(self.sides[seat].numbers(zone))

    def _note_shuffle(self, seat: int) -> None:
        turn = self.turns[-1]
        _, order = self.shuffled.pop(seat, (0, None))
        turn.shuffles[seat].append((len(turn.facts), order))

    def _end_run(self) -> None:
        if self.run:
            seat, zone = self.run[0].seat, self.run[0].to
            self._note_arrangement(seat, zone)
            if zone == Zone.DECK and 2 * len(self.run) > self.shuffled.get(seat, (0, ()))[0]:
                self.shuffled[seat] = (len(self.run), self.sides[seat].numbers(zone))
            self.run = []

    def _move(self, move: Move) -> None:
        self.last_move = move
        side = self.sides[move.seat]
        is_reordering = move.card != DON and move.origin == move.to
        if self.run and not (is_reordering and (move.seat, move.to) == (self.run[0].seat, self.run[0].to)):
            self._end_run()
        side.make(move)
        if is_reordering:
            self.run.append(move)
        elif move.card == DON:
            if new := _don_fact(move, side):
                self.turns[-1].add(new, move.line)
        else:
            if move.origin == Zone.DECK:
                self._note_shuffle(move.seat)
            self.turns[-1].add(fact(Kind.MOVE, move.seat, move.card, AREAS[move.origin], AREAS[move.to]), move.line)
            self._note_arrangement(move.seat, move.origin)
            self._note_arrangement(move.seat, move.to)

    def _check_counts(self, counts: Counts) -> None:
        """A size that is off though the last move's own zones are right means that a move went unlogged."""
        move = self.last_move
        if move is None or move.seat != counts.seat:
            return
        wrong = [zone for zone, pile in self.sides[counts.seat].piles.items() if len(pile) != counts.sizes[zone]]
        if wrong and move.origin not in wrong and move.to not in wrong:
            raise UnreadableGameError(f"its moves have a gap: they do not add up to the counts at line {counts.line}")

    def _read(self, text: Text) -> None:
        if text.words == "End Turn":
            self._close_turn()
            self.turns[-1].end = (self.sides[0].zones(), self.sides[1].zones())
            self._begin_turn()
        elif part := _SNAPSHOT.fullmatch(text.words):
            if part[1] == "Hand":
                self.snapshot = {}
            self.snapshot[part[1] or part[3]] = part[4] or ",".join(sorted(part[2].split(",")))
            if len(self.snapshot) == len(_SNAPSHOT_ZONES):
                self._check_snapshot()
        else:
            for new in facts_in(text.words):
                self._end_run()
                if new.kind != Kind.HELD or self._has_compared_powers():  # a battle that is cut short has no result
                    self.turns[-1].add(new, text.line)

    def _has_compared_powers(self) -> bool:
        steps = [each.kind for each in self.turns[-1].facts if each.kind in (Kind.ATTACK, Kind.CLASH)]
        return steps[-1:] == [Kind.CLASH]

    def _check_snapshot(self) -> None:
        """A snapshot need not say whose it is, so it is held against the side that it is most like."""
        shown, self.snapshot = self.snapshot, {}
        differences = min((_snapshot_differences(shown, side) for side in self.sides), key=len)
        if differences:
            raise ImpossibleMoveError(differences[0])


def _snapshot_differences(shown: dict[str, str], side: Side) -> list[Difference]:
    differences = []
    for name, zone in _SNAPSHOT_ZONES.items():
        numbers = side.numbers(zone)
        held = str(len(numbers)) if AREAS[zone] == Area.LIFE else ",".join(sorted(numbers))
        if held != shown[name]:
            listed = [] if zone == Zone.LIFE else shown[name].split(",")
            odd = (card for card in (*listed, *numbers) if card and listed.count(card) != numbers.count(card))
            card = None if zone == Zone.LIFE else next(odd, None)
            differences.append(Difference(f"the snapshot's {name}", card, shown[name] or "empty", held or "empty"))
    return differences


def _don_fact(move: Move, side: Side) -> Fact | None:
    """None for a given DON!! that goes back to the cost area, which the turn's end checks."""
    if move.to == Zone.GIVEN:
        holder = side.holder(move.to_index)
        return fact(Kind.DON_GIVEN, move.seat, holder.number, side.older_copies(holder))
    if move.to == Zone.DON_DECK:
        return fact(Kind.DON_RETURNED, move.seat, "a card" if move.origin == Zone.GIVEN else "the cost area")
    if move.origin == Zone.DON_DECK:
        return fact(Kind.DON_ADDED, move.seat, "rested" if move.rested else "active")
    if move.origin == Zone.COST:
        return fact(Kind.DON_RESTED if move.rested else Kind.DON_READIED, move.seat)
    return None
