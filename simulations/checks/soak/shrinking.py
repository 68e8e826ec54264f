"""Cutting a failed game down to the few cards and moves that its fault needs."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import Option, option_of
from optcg.engine.api.snapshot import Areas, FieldCard, Snapshot, take_snapshot
from optcg.engine.core.codes import Ask
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import Ruleset, unshipped_cards
from optcg.engine.rules import machine
from optcg.simulations.checks.soak.reproduction import Fault, Reproduction, rerun

_Item = TypeVar("_Item")
_MOST_RERUNS = 3000


class FailedGame(NamedTuple):
    """`start` is the game before its first decision, and `codes` are the options that were taken.

    It has a `probe_seed` if the fault came in the probes that followed them.
    """

    fault: Fault
    start: State
    codes: list[int]
    probe_seed: int | None = None


def shrink(failed: FailedGame, ruleset: Ruleset) -> Reproduction:
    fault, start, codes, probe_seed = failed
    cards = unshipped_cards(start)
    checkpoints, moves = _retrace(start.clone(), codes, is_sound=probe_seed is not None)
    candidates = [
        Reproduction("optcg-soak-fault", 1, fault, position, moves[made:], probe_seed, cards)
        for made, position in checkpoints
    ]
    shrinker = _Shrinker(candidates[0], ruleset)
    # A fault in a cache may need moves from long before it shows, so earlier positions are tried too.
    if fault.kind != "unfinished" and any(map(shrinker.accept, reversed(candidates))):
        shrinker.run()
    return shrinker.best


def _retrace(state: State, codes: list[int], is_sound: bool) -> tuple[list[tuple[int, Snapshot]], tuple[Option, ...]]:
    """Each position that can be stored, with the number of moves made by then; and the moves by their meaning.

    The last position counts only if it `is_sound`, or the file would still fail once the engine is mended.
    """
    checkpoints = [(0, take_snapshot(state))]
    moves: list[Option] = []
    with suppress(Exception):  # the fault itself
        machine.advance(state)
        for code in codes:
            if state.asking == Ask.MAIN:
                checkpoints.append((len(moves), take_snapshot(state)))
            moves.append(option_of(state, code))
            machine.apply(state, code)
        if is_sound and state.asking == Ask.MAIN:
            checkpoints.append((len(moves), take_snapshot(state)))
    return checkpoints, tuple(moves)


class _Shrinker:
    def __init__(self, best: Reproduction, ruleset: Ruleset) -> None:
        self.best = best
        self.ruleset = ruleset
        self.reruns = 0

    def accept(self, candidate: Reproduction) -> bool:
        """Keep the candidate if it meets the same fault."""
        self.reruns += 1
        if self.reruns > _MOST_RERUNS:
            return False
        try:
            result = rerun(candidate, self.ruleset)
        except OptcgError:  # an effect mentions a card that was taken away
            return False
        if result.fault is None or result.fault.signature != self.best.fault.signature:
            return False
        self.best = replace(candidate, moves=result.moves, fault=result.fault)
        return True

    def run(self) -> None:
        before = None
        while before != self.best:
            before = self.best
            _thin_out(lambda: self.best.moves, lambda moves: self.accept(replace(self.best, moves=moves)))
            for name in ("lasting", "delayed", "history"):
                self._thin_position(name)
            for seat in (0, 1):
                for name in ("deck", "trash", "hand", "life"):
                    self._thin_pile(seat, name)
                self._thin_field(seat)

    def _thin_position(self, name: str) -> None:
        _thin_out(
            lambda: getattr(self.best.position, name),
            lambda kept: self.accept(replace(self.best, position=replace(self.best.position, **{name: kept}))),
        )

    def _side(self, seat: int) -> Areas:
        return self.best.position.players[seat]

    def _accept_side(self, seat: int, side: Areas) -> bool:
        players = (self._side(0), side) if seat else (side, self._side(1))
        return self.accept(replace(self.best, position=replace(self.best.position, players=players)))

    def _thin_pile(self, seat: int, name: str) -> None:
        _thin_out(
            lambda: getattr(self._side(seat), name),
            lambda kept: self._accept_side(seat, replace(self._side(seat), **{name: kept})),
        )

    def _thin_field(self, seat: int) -> None:
        def keep(kept: tuple[FieldCard, ...]) -> bool:
            side = self._side(seat)
            freed = sum(card.don for card in side.field[1:] if card not in kept)
            smaller = replace(side, field=(side.field[0], *kept), don_deck=side.don_deck + freed)
            return self._accept_side(seat, smaller)

        _thin_out(lambda: self._side(seat).field[1:], keep)


def _thin_out(current: Callable[[], tuple[_Item, ...]], accept: Callable[[tuple[_Item, ...]], bool]) -> None:
    """Delta debugging: try to drop all the items, then halves, quarters and so on down to single ones."""
    for size in _halvings(len(current())):
        place = 0
        while place < len(items := current()):
            if not accept(items[:place] + items[place + size :]):
                place += size


def _halvings(size: int) -> Iterator[int]:
    while size:
        yield size
        size //= 2
