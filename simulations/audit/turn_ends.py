"""Putting each "End Turn" where the turn ends. Online, the next player's first moves can arrive before that line."""

import re
from collections.abc import Callable

from optcg.simulations.audit.facts import facts_in
from optcg.simulations.audit.lines import DON, END_TURN, Entry, Move, Text, Zone
from optcg.simulations.audit.snapshots import is_snapshot

_OPENS_A_TURN = re.compile(r"Draw \d+ (Card|Don)")


def in_order(entries: list[Entry], seat_of: Callable[[Text], int]) -> list[Entry]:
    ordered: list[Entry] = []
    after_snapshot: int | None = None
    for entry in entries:
        place = len(ordered)
        if isinstance(entry, Text) and entry.words == END_TURN:
            movers = {each.seat for each in ordered[after_snapshot or place :] if isinstance(each, Move)}
            if after_snapshot is not None and seat_of(entry) not in movers:
                place = after_snapshot
            place = _before_refresh(ordered, place, 1 - seat_of(entry))
            after_snapshot = None
        elif isinstance(entry, Text) and is_snapshot(entry.words):
            after_snapshot = place + 1
        elif isinstance(entry, Text) and _OPENS_A_TURN.fullmatch(entry.words):
            after_snapshot = None  # that snapshot was of this turn's start
        ordered.insert(place, entry)
    return ordered


def _before_refresh(entries: list[Entry], end: int, seat: int) -> int:
    """Where the DON!! moves of this seat's Refresh Phase begin, if nothing else happens from there to `end`."""
    start = after_returns = end
    for place in reversed(range(end)):
        entry = entries[place]
        if isinstance(entry, Move) and entry.seat == seat and _is_like_refresh(entry):
            after_returns = place if entry.origin == Zone.COST and start == after_returns else after_returns
            start = place
        elif isinstance(entry, Move):
            # The DON!! of a Character that has just left come back at once.
            return after_returns if (entry.seat, entry.origin) == (seat, Zone.CHARACTERS) else start
        elif isinstance(entry, Text) and (entry.words == END_TURN or (start == end and facts_in(entry.words))):
            break
    return start


def _is_like_refresh(move: Move) -> bool:
    is_set_active = move.origin == Zone.COST and not move.rested
    return move.card == DON and move.to == Zone.COST and (move.origin == Zone.GIVEN or is_set_active)
