"""The kinds of work that a runner shares out. Each is a numbered series of games, of which any part can be played."""

import re
from bisect import bisect
from itertools import accumulate
from time import perf_counter, thread_time
from typing import ClassVar, NamedTuple

import msgspec

from optcg.engine.core.codes import Ending
from optcg.simulations.results.intervals import Pairs
from optcg.simulations.runs.counting import Referee
from optcg.simulations.runs.failures import failure_message
from optcg.simulations.runs.pairing import Pairing, fingerprint
from optcg.simulations.runs.tally import Tally
from optcg.simulations.runs.worker_context import WorkerContext

RECORDING_NAMES = r"\w+-vs-\w+-[0-9a-f]{6}-\d+\.json"
_LONGEST_NAME = 40
_GOLDEN_RATIO = 0.6180339887498949


class Recording(NamedTuple):
    """A replay on its way to the process that stores it."""

    file_name: str
    data: bytes


class Played(NamedTuple):
    tallies: tuple[Tally, ...]
    recordings: list[Recording]
    wall_seconds: float
    files_read: set[str]


class Task(msgspec.Struct, frozen=True, kw_only=True, tag=True):
    """The games numbered from `start` up to `stop`. Each number is played once for each of `sides`."""

    sides: ClassVar[int] = 1

    start: int = 0
    stop: int

    def play(self, context: WorkerContext, games: range, recordings: list[Recording]) -> tuple[Tally, ...]:
        """One tally for each side."""
        raise NotImplementedError


class Match(Task, frozen=True):
    pairing: Pairing
    counts_cards: bool = False
    records: bool = False

    def play(self, context: WorkerContext, games: range, recordings: list[Recording]) -> tuple[Tally, ...]:
        referee = context.referee(self.pairing, self.counts_cards)
        referee.keeps_moves = self.records
        began = thread_time()
        for game in games:
            referee.play(game)
            if self.records:
                paused = thread_time()
                recordings.append(self._recording(context, referee, game))
                began += thread_time() - paused
        return (context.tally(self.pairing, referee, thread_time() - began),)

    def _recording(self, context: WorkerContext, referee: Referee, game: int) -> Recording:
        from optcg.simulations.runs.recording import replay_of_playout

        assert referee.last is not None
        has_failed = referee.last_error is not None or referee.last.state.ending == Ending.NOT_YET
        failure = failure_message(referee.last_error, referee.cap) if has_failed else None
        replay = replay_of_playout(context.ruleset, self.pairing, referee.last, failure)
        names = "-vs-".join(_for_file_name(deck.name) for deck in replay.decks)
        # The fingerprint keeps a run with other settings from overwriting these files.
        return Recording(f"{names}-{fingerprint(self.pairing)[:6]}-{game:06}.json", msgspec.json.encode(replay) + b"\n")


def _for_file_name(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "_", name).strip("_")[:_LONGEST_NAME] or "deck"


class PairedMatch(Task, frozen=True):
    """Each game is played twice from one seed: with the old deck, and with the new."""

    sides: ClassVar[int] = 2

    old: Pairing
    new: Pairing

    def play(self, context: WorkerContext, games: range, recordings: list[Recording]) -> tuple[Tally, ...]:
        old_referee, new_referee = (context.referee(each, watches=True) for each in (self.old, self.new))
        began = thread_time()
        before = [old_referee.play(game) for game in games]
        halfway = thread_time()
        after = [new_referee.play(game) for game in games]
        old = context.tally(self.old, old_referee, halfway - began)
        new = context.tally(self.new, new_referee, thread_time() - halfway)
        won = [(then == 0, now == 0) for then, now in zip(before, after)]  # by seat 0
        pairs = Pairs(len(won), gained=won.count((False, True)), lost=won.count((True, False)))
        return old, msgspec.structs.replace(new, paired=pairs)


class Trial(Task, frozen=True):
    """One deck against a field, meeting each opponent about as often as its share says, however few the games."""

    pairings: tuple[Pairing, ...]
    shares: tuple[float, ...]

    def play(self, context: WorkerContext, games: range, recordings: list[Recording]) -> tuple[Tally, ...]:
        edges = list(accumulate(self.shares))[:-1]
        offset = self.pairings[0].seed % 1000 / 1000  # so that no opponent is always met first
        by_opponent: dict[int, list[int]] = {}
        for game in games:
            # Multiples of the golden ratio spread evenly. Two games in a row meet one opponent, going first and second.
            by_opponent.setdefault(bisect(edges, (game // 2 * _GOLDEN_RATIO + offset) % 1), []).append(game)
        total = Tally()
        for opponent, numbers in by_opponent.items():
            referee = context.referee(self.pairings[opponent])
            began = thread_time()
            for game in numbers:
                referee.play(game)
            total += context.tally(self.pairings[opponent], referee, thread_time() - began)
        return (msgspec.structs.replace(total, turns={}, endings={}),)  # a run folder holds thousands of these


class Batch(msgspec.Struct, frozen=True):
    """Part of the task that is at `place` in a runner's list."""

    place: int
    task: Task
    games: range

    def __call__(self, context: WorkerContext) -> Played:
        began = perf_counter()
        recordings: list[Recording] = []
        tallies = self.task.play(context, self.games, recordings)
        return Played(tallies, recordings, perf_counter() - began, context.files_read())
