"""Ticking the engine's records off against a transcript's facts.

Within one Main Phase action the order is free, since the client has its own. Between actions it is not.
"""

from collections import defaultdict
from typing import NamedTuple

from optcg.engine.codes import NONE, Area, Don, Mod, Note, Why
from optcg.engine.ids import card_of, owner_of
from optcg.engine.program import Modifier
from optcg.engine.records import Record
from optcg.engine.state import State
from optcg.simulations.audit.facts import HINTS, Fact, Kind, fact
from optcg.simulations.audit.transcript import Divergence, Transcript, Turn
from optcg.simulations.audit.zones import Difference, difference, zones_after


class Position(NamedTuple):
    """How far through the transcript a replay is."""

    turn: int = 0  # an index
    done: int = 0  # a mask of that turn's facts
    is_refreshing: bool = False


class Mismatch(NamedTuple):
    """`reach` orders mismatches by how late they come, then by how much they tell, then by nearness."""

    reach: tuple[int, int, int, int]
    divergence: Divergence


IMPOSSIBLE = "no legal option does that"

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
            self.fail(IMPOSSIBLE, STRAY)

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

    def _fail_at(self, place: int, found: Difference, telling: int, distance: int = 0) -> None:
        turn = self.turn
        line = turn.lines[place] if place < len(turn.lines) else turn.last_line
        reach = (self.index, place, telling, -distance)
        self.mismatch = self.mismatch or Mismatch(reach, Divergence(self.index + 1, line, found))

    def _values_differ(self, place: int, found: Difference, defender: str = "", distance: int = 0) -> None:
        """Report the values, unless an earlier fact that has not happened is likely to be their cause."""
        earlier = self.turn.facts[self.next_place : place]
        # An online log can have a battle's outcome ahead of its powers.
        outcome = earlier[0].details[1:3] if earlier and earlier[0].kind == Kind.MOVE else ()
        is_outcome = Area.LIFE in outcome or outcome == (defender, Area.CHARACTERS)
        if not earlier or (is_outcome and not any(each.kind == Kind.ATTACK for each in earlier)):
            self._fail_at(place, found, VALUES_DIFFER, distance)
        else:
            self.fail(IMPOSSIBLE, NO_OPTION)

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
        number = self._number(record.card)
        if record.third == Why.COUNTER and self._next_counter(number) is None:
            self.fail(f"{number} is trashed as a Counter", STRAY)
            return
        # The client takes a Life card into the hand before it offers the Trigger, and trashes it once that is used.
        origin, to = (Area.HAND if area == Area.NOWHERE else area for area in (record.first, record.second))
        direct = fact(Kind.MOVE, record.seat, number, origin, to)
        is_trigger_card = record.first == Area.NOWHERE and record.third != Why.DAMAGE
        may_detour = is_trigger_card or (origin != to and not self._open(direct))
        if not (may_detour and self._tick_detour(record.seat, number, origin, to)) and origin != to:
            self._demand(direct)
        if record.third == Why.PLAY:
            self.tick(fact(Kind.PLAYED, number))
        elif record.third == Why.KO:
            self.tick(fact(Kind.KNOCKED_OUT, number))
        elif (origin, to) == (Area.DECK, Area.HAND):
            self.tick(fact(Kind.DRAWN, number))

    def _tick_detour(self, seat: int, number: str, origin: int, to: int) -> bool:
        """Tick off the move if the client made it in two, by way of the trash or the hand."""
        for stop in (Area.TRASH, Area.HAND):
            steps = [fact(Kind.MOVE, seat, number, origin, stop), fact(Kind.MOVE, seat, number, stop, to)]
            if all(map(self._open, steps)):
                return all(map(self.tick, steps))
        return False

    def _don(self, record: Record) -> None:
        seat, origin, to = record.seat, record.second, record.third
        if to == Don.GIVEN:
            seen = fact(Kind.DON_GIVEN, seat, self._number(record.card), self._older_copies(record.card))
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

    def _older_copies(self, card: int) -> int:
        field = [unit.card for unit in self.before.player(owner_of(card)).field]
        for record in self.records[: self.read]:
            if record.kind == Note.MOVE and record.seat == owner_of(card):
                field = [each for each in field if each != record.card]
                field += [record.card] if record.second == Area.CHARACTERS else []
        return sum(self._number(each) == self._number(card) for each in field[: field.index(card)])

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
        powers = (record.first, record.second)
        place = self._next_of(Kind.CLASH)
        if place is not None and self.turn.facts[place].details[::2] == cards:
            logged = [int(power) for power in self.turn.facts[place].details[1::2]]
            distance = sum(abs(theirs - ours) for theirs, ours in zip(logged, powers))
            for card, theirs, ours in zip(cards, logged, powers):
                if theirs != ours:
                    found = Difference("power in battle", card, str(theirs), str(ours))
                    self._values_differ(place, found, cards[1], distance)
            if missed := self.left & ~self.turn.ordered & ((1 << place) - 1):
                self.fail(f"it is not so that, before that, {self.turn.facts[lowest(missed)]}", STRAY)
        self._demand(fact(Kind.CLASH, cards[0], record.first, cards[1], record.second))
        # These lines give the battle's result. Whether an effect then saves the card is for the moves to show.
        self.tick(fact(Kind.HELD) if record.first < record.second else fact(Kind.KNOCKED_OUT, cards[1]))

    def _between_battles(self) -> range:
        """The places of the facts after the last battle's powers and before the next one's."""
        facts = self.turn.facts
        end = self._next_of(Kind.CLASH) or len(facts)
        return range(max((place for place in range(end) if facts[place].kind == Kind.CLASH), default=0), end)

    def _modify(self, record: Record) -> None:
        """The amounts are left to the battles. This makes sure that no power is explained by a choice not made."""
        modifier = record.detail
        if not isinstance(modifier, Modifier) or modifier.kind not in (Mod.POWER, Mod.BASE_POWER):
            return
        if record.card == NONE:
            return
        boost = fact(Kind.BOOST, self._number(record.card))
        is_defender = self.before.defender != NONE and record.card == card_of(self.before.defender)
        is_mentioned = False
        for place in self._between_battles():
            each = self.turn.facts[place]
            is_this = each == boost or (is_defender and each.kind == Kind.DEFENCE)
            if is_this and not self.done >> place & 1:
                self._tick_at(place)
            is_mentioned = is_mentioned or is_this or (each.kind == Kind.NAMES and each.details[1] == boost.card)
        if record.card == self.picked and modifier.kind == Mod.POWER and record.first and not is_mentioned:
            self.fail(str(boost), STRAY)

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
