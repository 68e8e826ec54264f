"""Making the transcript of a logged game."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple

from optcg.cards.deck import Deck
from optcg.cards.validation import DECK_SIZE
from optcg.effects.errors import OptcgError
from optcg.engine.api.naming import DonPlace
from optcg.engine.core.codes import MAX_CARDS
from optcg.simulations.audit.facts import ENDS_REFRESH, Fact, Kind, don_fact, facts_in
from optcg.simulations.audit.lines import DON, END_TURN, Counts, Entry, LoggedGame, Move, Text, Zone
from optcg.simulations.audit.snapshots import SnapshotReader, is_snapshot
from optcg.simulations.audit.table import AREAS, ContradictionError, Piece, TableHalf
from optcg.simulations.audit.transcript import DeckAccess, Divergence, Transcript, Turn
from optcg.simulations.audit.turn_ends import in_order
from optcg.simulations.audit.zones import UNSEEN, Pile

_OF_THE_TURN_PLAYER = re.compile(rf"Draw \d+ Don|{END_TURN}")
_DOWNLOADED = "Downloaded the Combat Log!"
# A move does not say whether a DON!! was active or rested before, and no fact depends on that.
_DON_ORIGINS: dict[Zone, DonPlace] = {Zone.DON_DECK: "deck", Zone.COST: "active"}


class UnreadableGameError(OptcgError):
    """The log lacks something without which the game cannot be replayed."""


def transcribe(game: LoggedGame, lists: Mapping[int, Deck] = {}) -> Transcript:
    """`lists` has full lists by seat, which supply the cards that the log never names."""
    moves = [entry for entry in game.entries if isinstance(entry, Move)]
    texts = [entry for entry in game.entries if isinstance(entry, Text)]
    if not moves:
        raise UnreadableGameError("it has no move lines (RZ1), which clients before 1.40 do not write")
    # Text lines name players and moves name seats. Whoever takes the first DON!! joins the two.
    first = next((move.seat for move in moves if move.origin == Zone.DON_DECK), 0)
    opener = next((text.actor for text in texts if _OF_THE_TURN_PLAYER.fullmatch(text.words)), None)

    def seat_of(text: Text) -> int:
        return first if text.actor == opener else 1 - first

    leaders = _leaders(game, opener, first)
    pieces = _named_decks(game, leaders, moves)
    for seat, deck in lists.items():
        _name_the_unseen(pieces[seat], deck)
    sides = [TableHalf(leader, deck) for leader, deck in zip(leaders, pieces)]
    decks = (sides[0].numbers(Zone.DECK), sides[1].numbers(Zone.DECK))
    scribe = _Scribe(sides, seat_of)
    try:
        contradiction = scribe.follow(in_order(game.entries, seat_of))
    except UnreadableGameError as gap:
        raise UnreadableGameError(game.blanks[0].reason if game.blanks else str(gap)) from None
    if contradiction and not any(isinstance(entry, Counts) for entry in game.entries):
        raise UnreadableGameError(
            f"its moves have gaps, as those of client 1.40 do: line {contradiction.line} does not follow from them"
        )
    conceder = next((seat_of(text) for text in texts if text.words == "Concedes!"), None)
    owner = next((seat_of(text) for text in texts if text.actor == "You" or text.words == _DOWNLOADED), None)
    return Transcript(leaders, decks, first, conceder, scribe.turns, contradiction, scribe.beaten, owner)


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


def _named_decks(game: LoggedGame, leaders: tuple[str, str], moves: list[Move]) -> list[list[Piece]]:
    """The decks before the first move. Making all the moves once names their cards ahead of the draws."""
    decks = [[Piece() for _ in range(_deck_size(game, seat))] for seat in range(2)]
    sides = [TableHalf(leader, deck) for leader, deck in zip(leaders, decks)]
    with suppress(ContradictionError):  # the scribe meets it again, and reports it
        for move in moves:
            sides[move.seat].make(move)
    return decks


def _name_the_unseen(pieces: list[Piece], deck: Deck) -> None:
    """They never leave the deck, so any order will do."""
    rest = sorted((Counter(deck.cards) - Counter(piece.number for piece in pieces)).elements())
    Random(0).shuffle(rest)
    for piece, number in zip([piece for piece in pieces if piece.number == UNSEEN], rest, strict=False):
        piece.number = number


def _deck_size(game: LoggedGame, seat: int) -> int:
    """The client lets a player practise with a deck of any size."""
    counts = next((entry for entry in game.entries if isinstance(entry, Counts) and entry.seat == seat), None)
    size = DECK_SIZE if counts is None else sum(counts.sizes[zone] for zone in AREAS)
    if size > MAX_CARDS:
        raise UnreadableGameError(f"it has a deck of {size} cards")
    return size


class _Shuffle(NamedTuple):
    moves: int
    result: Pile


class _Scribe:
    """Makes the log's moves on the table, and writes down what each turn holds."""

    def __init__(self, sides: list[TableHalf], seat_of: Callable[[Text], int]) -> None:
        self.turns: list[Turn] = []
        self.beaten: int | None = None  # the seat whose Leader the last battle hit at no Life
        self._seat_of = seat_of
        self._defender_without_life: int | None = None
        self._sides = sides
        self._snapshots = SnapshotReader(sides)
        self._last_move: Move | None = None
        self._reordering: list[Move] = []  # the moves within one pile that have just been made
        self._shuffles: dict[int, _Shuffle] = {}  # by seat, the last since a card left the deck
        self._begin_turn()

    def follow(self, entries: list[Entry]) -> Divergence | None:
        """Go as far as the log agrees with itself, and say where it does not."""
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
            except ContradictionError as error:
                contradiction = Divergence(len(self.turns), entry.line, error.difference)
                break
        self._close_turn()
        return contradiction

    def _begin_turn(self) -> None:
        self.turns.append(Turn())
        self._is_refreshing = True
        for seat in range(2):
            self._note_arrangement(seat, Zone.DECK)
            self._note_arrangement(seat, Zone.LIFE)

    def _close_turn(self) -> None:
        self._end_reordering()
        for seat in range(2):
            self._note_deck_access(seat)

    def _note_arrangement(self, seat: int, zone: Zone) -> None:
        if zone in (Zone.DECK, Zone.LIFE):
            self.turns[-1].arrangements.setdefault((seat, AREAS[zone]), set()).add(self._sides[seat].numbers(zone))

    def _note_deck_access(self, seat: int) -> None:
        turn = self.turns[-1]
        shuffle = self._shuffles.pop(seat, None)
        turn.deck_accesses[seat].append(DeckAccess(len(turn.facts), shuffle.result if shuffle else None))

    def _end_reordering(self) -> None:
        moves, self._reordering = self._reordering, []
        if not moves:
            return
        seat, zone = moves[0].seat, moves[0].to
        self._note_arrangement(seat, zone)
        # A log does not say "shuffle". Far fewer moves after one only put a few cards in order.
        earlier = self._shuffles.get(seat)
        if zone == Zone.DECK and (earlier is None or 2 * len(moves) > earlier.moves):
            self._shuffles[seat] = _Shuffle(len(moves), self._sides[seat].numbers(zone))

    def _move(self, move: Move) -> None:
        self._last_move = move
        side = self._sides[move.seat]
        is_reordering = move.card != DON and move.origin == move.to
        is_same_pile = all((each.seat, each.to) == (move.seat, move.to) for each in self._reordering[:1])
        if not (is_reordering and is_same_pile):
            self._end_reordering()
        side.make(move)
        if is_reordering:
            self._reordering.append(move)
        elif move.card != DON:
            self._note_change_of_zone(move)
        elif fact := _fact_of_don(move, side):
            self._note(fact, move.line)

    def _note(self, fact: Fact, line: int) -> None:
        self._is_refreshing &= fact.kind not in ENDS_REFRESH
        if fact.kind != Kind.DON_SET_ACTIVE or not self._is_refreshing:
            self.turns[-1].add(fact, line)

    def _note_change_of_zone(self, move: Move) -> None:
        if move.origin == Zone.DECK:
            self._note_deck_access(move.seat)
        if (move.seat, move.to) == (self._defender_without_life, Zone.LIFE):
            self._defender_without_life = None
        fact = Fact(Kind.MOVE, move.card, seat=move.seat, origin=AREAS[move.origin], to=AREAS[move.to])
        self.turns[-1].add(fact, move.line)
        self._note_arrangement(move.seat, move.origin)
        self._note_arrangement(move.seat, move.to)

    def _check_counts(self, counts: Counts) -> None:
        """A size that is off though the last move's own zones are right means that a move went unlogged."""
        move = self._last_move
        if move is None or move.seat != counts.seat:
            return
        wrong = [zone for zone, pile in self._sides[counts.seat].piles.items() if len(pile) != counts.sizes[zone]]
        if wrong and move.origin not in wrong and move.to not in wrong:
            raise UnreadableGameError(f"its moves have a gap: they do not add up to the counts at line {counts.line}")

    def _read(self, text: Text) -> None:
        if text.words == END_TURN:
            self._close_turn()
            self.turns[-1].end = (self._sides[0].zones(), self._sides[1].zones())
            self._begin_turn()
        elif is_snapshot(text.words):
            self._snapshots.read(text.words)
        else:
            for fact in facts_in(text.words):
                self._end_reordering()
                if fact.kind != Kind.HELD or self._has_compared_powers():  # a battle that is cut short has no result
                    self._note(fact, text.line)
                self._follow_battle(fact, text)

    def _follow_battle(self, fact: Fact, text: Text) -> None:
        """The log's last line names no winner."""
        if fact.kind == Kind.ATTACK:
            defender = 1 - self._seat_of(text)
            self._defender_without_life = None if self._sides[defender].piles[Zone.LIFE] else defender
            self.beaten = None
        elif fact.kind == Kind.DAMAGE:
            self.beaten = self._defender_without_life

    def _has_compared_powers(self) -> bool:
        steps = [fact.kind for fact in self.turns[-1].facts if fact.kind in (Kind.ATTACK, Kind.CLASH)]
        return steps[-1:] == [Kind.CLASH]


def _fact_of_don(move: Move, side: TableHalf) -> Fact | None:
    if move.to == Zone.GIVEN:
        holder = side.holder(move.to_index)
        return Fact(Kind.DON_GIVEN, holder.number, seat=move.seat, older_copies=side.older_copies(holder))
    to: DonPlace = "deck" if move.to == Zone.DON_DECK else "rested" if move.rested else "active"
    return don_fact(move.seat, _DON_ORIGINS.get(move.origin, "given"), to)
