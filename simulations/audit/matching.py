"""Which of a log's facts each of the engine's events accounts for, given the client's shortcuts."""

from optcg.engine.api import events
from optcg.engine.api.events import Event, Piece, events_of
from optcg.engine.api.naming import AreaName
from optcg.engine.api.shuffles import deck_in_order
from optcg.engine.core.codes import NONE, Mod
from optcg.engine.core.ids import card_of
from optcg.engine.core.program import Modifier
from optcg.engine.core.records import Record
from optcg.engine.core.state import State
from optcg.simulations.audit.checklist import IMPOSSIBLE, Checklist, MismatchKind, Position
from optcg.simulations.audit.facts import Fact, Kind, don_fact
from optcg.simulations.audit.transcript import Transcript
from optcg.simulations.audit.zones import Difference, Shuffles, difference, zones_after

_DETOURS: tuple[AreaName, ...] = ("trash", "hand")


class Matcher:
    """Follows the engine from one decision to the next, on a copy of the state whose shuffles it also makes."""

    def __init__(self, transcript: Transcript, position: Position, before: State, picked: int = NONE) -> None:
        self.checklist = Checklist(transcript.turns, position)
        self.shuffles: Shuffles = ([], [])
        self._opening_decks = transcript.decks
        self._before = before
        self._picked = picked  # the card that was chosen to begin this stretch
        self._log: list[Record] = []
        self._followed: list[Event] = []
        self.state = before.clone()
        self.state.log = self._log
        self.state.shuffler = self._shuffle

    def catch_up(self) -> None:
        """Tick off what has happened in `state` since the last call."""
        checklist = self.checklist
        for record in self._log[len(self._followed) :]:
            if checklist.mismatch is not None or checklist.is_finished:
                return
            (event,) = events_of(self._before, [record])
            self._follow(event, record)
            self._followed.append(event)

    def _shuffle(self, state: State, seat: int) -> list[int]:
        """The order that the log's deck is shuffled into before its next card leaves, or else the order it has."""
        self.catch_up()
        player = state.player(seat)
        accesses = self.checklist.turn.deck_accesses[seat]
        order = next((each.shuffled for each in accesses if not self.checklist.is_done(each.place)), None)
        if order is None and not player.shuffles:
            order = self._opening_decks[seat]
        numbers = tuple(state.faces[card].number for card in player.deck)
        if order is None or sorted(order) != sorted(numbers):
            order = numbers
        deck = deck_in_order(state, seat, order[::-1])
        self.shuffles[seat].append(deck)
        return deck.copy()

    def _follow(self, event: Event, record: Record) -> None:
        match event:
            case events.Moved():
                self._move(event)
            case events.DonMoved():
                self._move_don(event)
            case events.Attacked():
                self._attack(event)
            case events.Blocked():
                self.checklist.demand(Fact(Kind.BLOCK, event.card.number))
            case events.Countered():
                self._counter(event)
            case events.Clashed():
                self._clash(event)
            case events.Damaged():
                self.checklist.tick(Fact(Kind.DAMAGE, amount=event.points))
            case events.Modified(card=Piece() as card) if isinstance(record.detail, Modifier):
                self._modify(card, record.detail, event.value)
            case events.AbilityUsed():
                self.checklist.tick(Fact(Kind.ACTS, event.card.number))
            case events.TurnEnded():
                self._end_turn()

    def _move(self, event: events.Moved) -> None:
        checklist, number = self.checklist, event.card.number
        if event.reason == "counter" and self._next_counter(number) is None:
            checklist.fail(f"{number} is trashed as a Counter", MismatchKind.STRAY)
            return
        move = Fact(Kind.MOVE, number, seat=event.seat, origin=_as_logged(event.origin), to=_as_logged(event.to))
        changes_zone = move.origin != move.to
        is_trigger_card = event.origin == "nowhere" and event.reason != "damage"
        may_detour = is_trigger_card or (changes_zone and not checklist.is_open(move))
        if not (may_detour and self._tick_detour(move)) and changes_zone:
            checklist.demand(move)
        if event.reason == "play":
            checklist.tick(Fact(Kind.PLAYED, number))
        elif event.reason == "ko":
            checklist.tick(Fact(Kind.KNOCKED_OUT, number))
        elif (move.origin, move.to) == ("deck", "hand"):
            checklist.tick(Fact(Kind.DRAWN, number))

    def _tick_detour(self, move: Fact) -> bool:
        """Tick off the move if the client made it in two."""
        for stop in _DETOURS:
            legs = (move._replace(to=stop), move._replace(origin=stop))
            if all(map(self.checklist.is_open, legs)):
                return all(map(self.checklist.tick, legs))
        return False

    def _move_don(self, event: events.DonMoved) -> None:
        checklist, taker = self.checklist, event.taker
        if taker is not None:
            older_copies = self._older_copies(event.seat, taker)
            given = Fact(Kind.DON_GIVEN, taker.number, seat=event.seat, older_copies=older_copies)
            for _ in range(event.count):
                checklist.demand(given)
                if event.origin == "active":
                    checklist.tick(Fact(Kind.ATTACHED, taker.number))
        elif fact := don_fact(event.seat, event.origin, event.to):
            if fact.kind == Kind.DON_SET_ACTIVE and checklist.is_refreshing:
                return
            for _ in range(event.count):
                checklist.demand(fact)

    def _older_copies(self, seat: int, card: Piece) -> int:
        field = [Piece(unit.face.number, unit.card) for unit in self._before.player(seat).field]
        for event in self._followed:
            if isinstance(event, events.Moved) and event.seat == seat:
                field = [each for each in field if each != event.card]
                if event.to == "characters":
                    field.append(event.card)
        return sum(each.number == card.number for each in field[: field.index(card)])

    def _attack(self, event: events.Attacked) -> None:
        checklist = self.checklist
        attack = Fact(Kind.ATTACK, event.card.number, event.target.number)
        place = checklist.open_place(attack) or 0
        facts, passed_over = checklist.turn.facts, checklist.left_before(place)
        # The attacker's own moves may be logged ahead of the attack. What answers it cannot be (7-1-1-3).
        is_early = any(fact.kind in (Kind.PLAYED, Kind.DON_GIVEN) for fact in checklist.facts_until(place))
        if is_early or any(facts[each].seat == 1 - event.seat for each in passed_over):
            checklist.fail(str(attack), MismatchKind.STRAY)
        elif boosts := [each for each in passed_over if facts[each].kind in (Kind.BOOST, Kind.DEFENCE)]:
            boost = facts[boosts[0]]
            found = Difference("the next move", boost.card, str(boost), IMPOSSIBLE)
            checklist.fail_at(checklist.next_place, found, MismatchKind.VALUES_DIFFER, blamed=boosts[0])
        else:
            checklist.demand(attack)

    def _next_counter(self, number: str | None) -> int | None:
        """The place of the log's next Counter, if that is this card."""
        place = self.checklist.next_of(Kind.COUNTER)
        return place if place is not None and self.checklist.turn.facts[place].card == number else None

    def _counter(self, event: events.Countered) -> None:
        number = event.card.number
        place = self._next_counter(number)
        if place is not None and (logged := self.checklist.turn.facts[place].amount) != event.power:
            self._values_differ(place, Difference("Counter", number, str(logged), str(event.power)))
        self.checklist.demand(Fact(Kind.COUNTER, number, amount=event.power))

    def _clash(self, event: events.Clashed) -> None:
        checklist = self.checklist
        clash = Fact(Kind.CLASH, event.card.number, event.target.number, event.power, event.target_power)
        place = checklist.next_of(Kind.CLASH)
        if place is not None:
            self._compare_powers(place, clash)
        checklist.demand(clash)
        # These lines give the battle's result. Whether an effect then saves the card is for the moves to show.
        checklist.tick(Fact(Kind.HELD) if event.power < event.target_power else Fact(Kind.KNOCKED_OUT, clash.target))

    def _compare_powers(self, place: int, clash: Fact) -> None:
        logged = self.checklist.turn.facts[place]
        if (logged.card, logged.target) != (clash.card, clash.target):
            return
        powers = [(clash.card, logged.amount, clash.amount), (clash.target, logged.target_power, clash.target_power)]
        gap = sum(abs(theirs - ours) for _, theirs, ours in powers)
        for card, theirs, ours in powers:
            if theirs != ours:
                found = Difference("power in battle", card, str(theirs), str(ours))
                self._values_differ(place, found, clash.target, gap)
        if late := next(filter(self._is_too_late, self.checklist.done_after(place)), None):
            self.checklist.fail(f"before the powers are compared, {late}", MismatchKind.STRAY)
        if missed := self.checklist.unordered_left_before(place):
            self.checklist.fail(f"it is not so that, before that, {missed}", MismatchKind.STRAY)

    def _is_too_late(self, fact: Fact) -> bool:
        """For this battle, once its powers are logged. Only the move of a Counter may lag behind its line."""
        facts = [self.checklist.turn.facts[place] for place in self._between_battles()]
        return sum(each.kind == Kind.COUNTER and each.card == fact.card for each in facts) <= facts.count(fact)

    def _values_differ(self, place: int, found: Difference, defender: str | None = None, gap: int = 0) -> None:
        """Report the values, unless an earlier fact that has not happened is likely to be their cause."""
        earlier = self.checklist.facts_until(place)
        # An online log can have a battle's outcome ahead of its powers.
        is_same_battle = not any(fact.kind == Kind.ATTACK for fact in earlier)
        if not earlier or (is_same_battle and _is_outcome(earlier[0], defender)):
            self.checklist.fail_at(place, found, MismatchKind.VALUES_DIFFER, gap)
        else:
            self.checklist.fail(IMPOSSIBLE, MismatchKind.NO_OPTION)

    def _modify(self, card: Piece, modifier: Modifier, value: int) -> None:
        """The amounts are left to the battles. This makes sure that no power is explained by a choice not made."""
        if modifier.kind not in (Mod.POWER, Mod.BASE_POWER):
            return
        checklist, defender = self.checklist, self._before.defender
        boost = Fact(Kind.BOOST, card.number)
        is_defender = defender != NONE and card.copy == card_of(defender)
        is_mentioned = False
        for place in self._between_battles():
            fact = checklist.turn.facts[place]
            is_this = fact == boost or (is_defender and fact.kind == Kind.DEFENCE)
            if is_this and not checklist.is_done(place):
                checklist.tick_at(place)
            is_mentioned = is_mentioned or is_this or (fact.kind == Kind.NAMES and fact.target == card.number)
        if card.copy == self._picked and modifier.kind == Mod.POWER and value and not is_mentioned:
            checklist.fail(str(boost), MismatchKind.STRAY)

    def _between_battles(self) -> range:
        """The places of the facts from the last battle's powers up to the next one's."""
        facts = self.checklist.turn.facts
        end = self.checklist.next_of(Kind.CLASH) or len(facts)
        return range(max((place for place in range(end) if facts[place].kind == Kind.CLASH), default=0), end)

    def _end_turn(self) -> None:
        checklist, turn = self.checklist, self.checklist.turn
        if checklist.left or turn.end is None:
            checklist.fail("the turn ends", MismatchKind.NO_OPTION)
            return
        for seat, logged in enumerate(turn.end):
            if found := difference(logged, zones_after(self._before, seat, self._followed, self.shuffles[seat])):
                subject = f"seat {seat}'s {found.subject} at the turn's end"
                checklist.fail_at(len(turn.facts), found._replace(subject=subject), MismatchKind.VALUES_DIFFER)
                return
        checklist.close_turn()


def _as_logged(area: AreaName) -> AreaName:
    """The client takes a Life card into the hand before it offers the Trigger, and trashes it once that is used."""
    return "hand" if area == "nowhere" else area


def _is_outcome(fact: Fact, defender: str | None) -> bool:
    """Whether it is what a lost battle brings: a Life card taken, or the defender gone."""
    return fact.kind == Kind.MOVE and (fact.origin == "life" or (fact.card, fact.origin) == (defender, "characters"))
