"""Ticking the engine's records off against a transcript's facts.

Within one Main Phase action the order is free, since the client has its own. Between actions it is not.
"""

from collections import defaultdict
from typing import NamedTuple

from optcg.engine.codes import NONE, Area, Don, Mod, Note, Why
from optcg.engine.program import Modifier
from optcg.engine.state import Record, State, card_of
from optcg.simulations.audit.facts import HINTS, Fact, Kind, fact
from optcg.simulations.audit.transcript import Divergence, Transcript, Turn
from optcg.simulations.audit.zones import Difference, difference, zones_after


class Position(NamedTuple):
    """How far through the transcript a replay is."""

    turn: int = 0  # an index
    done: int = 0  # a mask of that turn's facts
    is_refreshing: bool = False


class Mismatch(NamedTuple):
    """`reach` orders mismatches by how much of the log they come after, and then by how much they tell."""

    reach: tuple[int, int, int]
    divergence: Divergence


# How much a mismatch tells.
NO_OPTION = 0
STRAY = 1
VALUES_DIFFER = 2


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


class Matcher:
    """Follows the engine from one decision to the next. It is also the state's shuffler for that stretch."""

    def __init__(self, transcript: Transcript, position: Position, before: State, picked: int = NONE) -> None:
        self.turns = transcript.turns
        self.opening_decks = transcript.decks
        self.index, self.done, self.is_refreshing = position
        self.before = before
        self.picked = picked  # the card that was chosen to begin this stretch
        self.records: list[Record] = []
        self.read = 0
        self.shuffles: list[tuple[int, list[int]]] = []
        self.earliest_line: int | None = None  # of the facts ticked off
        self.mismatch: Mismatch | None = None

    @property
    def turn(self) -> Turn:
        return self.turns[self.index]

    @property
    def position(self) -> Position:
        return Position(self.index, self.done, self.is_refreshing)

    @property
    def left(self) -> int:
        return self.turn.required & ~self.done

    @property
    def next_place(self) -> int:
        return lowest(self.left & self.turn.ordered or self.left)

    @property
    def is_finished(self) -> bool:
        return self.turn.end is None and not self.left and self.mismatch is None

    def __call__(self, state: State, seat: int) -> list[int]:
        """The order that the log's deck is shuffled into before its next card leaves, or else the order it has."""
        self.catch_up()
        player = state.player(seat)
        deck = player.deck
        order = next((order for place, order in self.turn.shuffles[seat] if not self.done >> place & 1), None)
        if order is None and not player.shuffles:
            order = self.opening_decks[seat]
        copies = defaultdict(list)
        for card in sorted(deck):  # as `InjectedShuffles` does, so that a saved replay picks the same copies
            copies[state.faces[card].number].append(card)
        numbers = tuple(state.faces[card].number for card in deck)
        if order is None or sorted(order) != sorted(numbers):
            order = numbers
        shuffled = [copies[number].pop() for number in order]
        self.shuffles.append((seat, shuffled))
        return shuffled.copy()

    def catch_up(self) -> None:
        while self.read < len(self.records) and self.mismatch is None and not self.is_finished:
            self._follow(self.records[self.read])
            self.read += 1

    def _open(self, seen: Fact) -> int:
        """Where such facts wait to be ticked off. Those beyond the next attack belong to later actions."""
        attacks = self.turn.attacks & ~self.done
        within_reach = 2 * (attacks & -attacks) - 1
        return self.turn.places.get(seen, 0) & ~self.done & within_reach

    def tick(self, seen: Fact) -> bool:
        """Tick off the first fact like this one that is still open."""
        places = self._open(seen)
        if places:
            self._tick_at(lowest(places))
        return bool(places)

    def _tick_at(self, place: int) -> None:
        self.done |= 1 << place
        line = self.turn.lines[place]
        self.earliest_line = line if self.earliest_line is None else min(line, self.earliest_line)

    def close_action(self) -> None:
        """The Main Phase waits again, so no fact may have been passed over."""
        reached = (self.done & self.turn.ordered).bit_length()
        self.done |= ~self.turn.required & ((1 << reached) - 1)
        self.is_refreshing = False
        if self.left & self.turn.ordered & ((1 << reached) - 1):
            self.fail("does not happen", STRAY)

    def fail(self, instead: str, telling: int) -> None:
        """Note that the engine did something else where the log has its next fact."""
        if self.left:
            place = self.next_place
            expected = self.turn.facts[place]
            card, logged = expected.card, str(expected)
            if card is None:  # such as a DON!! that is rested: name what it is for
                later = (each for each in self.turn.facts[place:] if each.card and each.kind not in HINTS)
                if purpose := next(later, None):
                    card, logged = purpose.card, f"{expected}, and then {purpose}"
            self._fail_at(place, Difference("the next move", card, logged, instead), telling)
        else:
            self._fail_at(len(self.turn.facts), Difference("the next move", None, "the turn ends", instead), telling)

    def _fail_at(self, place: int, found: Difference, telling: int) -> None:
        turn = self.turn
        line = turn.lines[place] if place < len(turn.lines) else turn.last_line
        self.mismatch = self.mismatch or Mismatch((self.index, place, telling), Divergence(self.index + 1, line, found))

    def _values_differ(self, place: int, found: Difference, defender: str = "") -> None:
        """Report the values, unless an earlier fact that has not happened is likely to be their cause."""
        earlier = self.turn.facts[self.next_place : place]
        # An online log can have a battle's outcome ahead of its powers.
        outcome = earlier[0].details[1:3] if earlier and earlier[0].kind == Kind.MOVE else ()
        is_outcome = Area.LIFE in outcome or outcome == (defender, Area.CHARACTERS)
        if not earlier or (is_outcome and not any(each.kind == Kind.ATTACK for each in earlier)):
            self._fail_at(place, found, VALUES_DIFFER)
        else:
            self.fail("does not happen", NO_OPTION)

    def _demand(self, seen: Fact) -> None:
        if not self.is_finished and not self.tick(seen):
            self.fail(str(seen), STRAY)

    def _number(self, card: int) -> str:
        return self.before.faces[card].number

    def _follow(self, record: Record) -> None:
        kind = record.kind
        if kind == Note.MOVE:
            self._move(record)
        elif kind == Note.DON:
            self._don(record)
        elif kind == Note.ATTACK:
            self._attack(record)
        elif kind == Note.BLOCK:
            self._demand(fact(Kind.BLOCK, self._number(record.card)))
        elif kind == Note.COUNTER:
            self._counter(record)
        elif kind == Note.CLASH:
            self._clash(record)
        elif kind == Note.DAMAGE:
            self.tick(fact(Kind.DAMAGE, record.first))
        elif kind == Note.MODIFY:
            self._modify(record)
        elif kind == Note.ABILITY:
            self.tick(fact(Kind.ACTS, self._number(record.card)))
        elif kind == Note.TURN_END:
            self._end_turn()

    def _move(self, record: Record) -> None:
        # The client takes a Life card into the hand before it offers the Trigger.
        origin, to = (Area.HAND if area == Area.NOWHERE else area for area in (record.first, record.second))
        number = self._number(record.card)
        is_by_way_of_trash = self._tick_way_through_trash(record)
        if origin == to:
            return
        if record.third == Why.COUNTER and self._next_counter(number) is None:
            self.fail(f"{number} is trashed as a Counter", STRAY)
            return
        if not is_by_way_of_trash:
            self._demand(fact(Kind.MOVE, record.seat, number, origin, to))
        if record.third == Why.PLAY:
            self.tick(fact(Kind.PLAYED, number))
        elif record.third == Why.KO:
            self.tick(fact(Kind.KNOCKED_OUT, number))
        elif record.third in (Why.DRAW, Why.DEAL) and to == Area.HAND:
            self.tick(fact(Kind.DRAWN, number))

    def _tick_way_through_trash(self, record: Record) -> bool:
        """The client trashes a Trigger card at once, so an effect that moves the card takes it from there."""
        if record.first != Area.NOWHERE or record.third == Why.DAMAGE:
            return False
        number = self._number(record.card)
        way = [
            fact(Kind.MOVE, record.seat, number, Area.HAND, Area.TRASH),
            fact(Kind.MOVE, record.seat, number, Area.TRASH, record.second),
        ]
        return all(map(self._open, way)) and all(map(self.tick, way))

    def _don(self, record: Record) -> None:
        seat, origin, to = record.seat, record.second, record.third
        if to == Don.GIVEN:
            seen = fact(Kind.DON_GIVEN, seat, self._number(record.card))
        elif to == Don.DECK:
            seen = fact(Kind.DON_RETURNED, seat, "a card" if origin == Don.GIVEN else "the cost area")
        elif origin == Don.DECK:
            seen = fact(Kind.DON_ADDED, seat, "rested" if to == Don.RESTED else "active")
        elif origin == Don.GIVEN or (to == Don.ACTIVE and self.is_refreshing):
            return
        else:
            seen = fact(Kind.DON_RESTED if to == Don.RESTED else Kind.DON_READIED, seat)
        for _ in range(record.first):
            self._demand(seen)
            if to == Don.GIVEN and origin == Don.ACTIVE:
                self.tick(fact(Kind.ATTACHED, self._number(record.card)))

    def _attack(self, record: Record) -> None:
        seen = fact(Kind.ATTACK, self._number(record.card), self._number(record.other))
        passed_over = self.turn.facts[self.next_place : max(lowest(self._open(seen)), 0)]
        if any(each.kind in (Kind.PLAYED, Kind.DON_GIVEN) for each in passed_over):
            self.fail(str(seen), STRAY)
        else:
            self._demand(seen)

    def _next_of(self, kind: Kind) -> int | None:
        left = self.left
        return next(
            (place for place, each in enumerate(self.turn.facts) if each.kind == kind and left >> place & 1), None
        )

    def _next_counter(self, number: str) -> int | None:
        place = self._next_of(Kind.COUNTER)
        return place if place is not None and self.turn.facts[place].card == number else None

    def _counter(self, record: Record) -> None:
        number = self._number(record.card)
        place = self._next_counter(number)
        if place is not None:
            value = self.turn.facts[place].details[1]
            if value != record.first:
                self._values_differ(place, Difference("Counter", number, str(value), str(record.first)))
        self._demand(fact(Kind.COUNTER, number, record.first))

    def _clash(self, record: Record) -> None:
        cards = (self._number(record.card), self._number(record.other))
        place = self._next_of(Kind.CLASH)
        if place is not None and self.turn.facts[place].details[::2] == cards:
            for card, logged, power in zip(cards, self.turn.facts[place].details[1::2], (record.first, record.second)):
                if logged != power:
                    self._values_differ(place, Difference("power in battle", card, str(logged), str(power)), cards[1])
        self._demand(fact(Kind.CLASH, cards[0], record.first, cards[1], record.second))
        if record.first < record.second:
            self.tick(fact(Kind.HELD))

    def _modify(self, record: Record) -> None:
        """The amounts are left to the battles. This only makes sure that the right card was chosen."""
        modifier = record.detail
        if not isinstance(modifier, Modifier) or modifier.kind not in (Mod.POWER, Mod.BASE_POWER):
            return
        if record.card == NONE:
            return
        boost = fact(Kind.BOOST, self._number(record.card))
        is_defender = self.before.defender != NONE and record.card == card_of(self.before.defender)
        logged = [
            each for each in ([boost, fact(Kind.DEFENCE)] if is_defender else [boost]) if each in self.turn.places
        ]
        is_chosen = record.card == self.picked and modifier.kind == Mod.POWER and record.first
        is_named = any(each.kind == Kind.NAMES and each.details[1] == boost.card for each in self.turn.places)
        if is_chosen and not logged and not is_named:
            self.fail(str(boost), STRAY)
        horizon = self._next_of(Kind.CLASH) or len(self.turn.facts)
        for each in logged:
            while places := self.turn.places[each] & ~self.done & ((1 << horizon) - 1):
                self._tick_at(lowest(places))

    def _end_turn(self) -> None:
        end = self.turn.end
        if self.left or end is None:
            self.fail("the turn ends", NO_OPTION)
            return
        for seat in range(2):
            if found := difference(end[seat], zones_after(self.before, seat, self.records[: self.read], self.shuffles)):
                subject = f"seat {seat}'s {found.subject} at the turn's end"
                self._fail_at(len(self.turn.facts), found._replace(subject=subject), VALUES_DIFFER)
                return
        if self.earliest_line is None:
            self.earliest_line = self.turn.last_line
        self.index, self.done, self.is_refreshing = self.index + 1, 0, True
