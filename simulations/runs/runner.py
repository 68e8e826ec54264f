"""Sharing tasks out in batches, and adding up what comes back."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from time import monotonic
from typing import Any, TypeVar

import msgspec

from optcg.effects.errors import OptcgError
from optcg.simulations.results.run_results import ArenaResult, Result
from optcg.simulations.runs.pairing import fingerprint
from optcg.simulations.runs.run_folder import Progress, RunFolder
from optcg.simulations.runs.tally import Tally
from optcg.simulations.runs.tasks import Batch, Played, Recording, Task
from optcg.simulations.runs.worker_context import WorkerContext
from optcg.simulations.runs.workers import Workers

_GROWTH = 4  # a batch is at most this many times the one before, whose games may have been short by chance
_SECONDS_BETWEEN_RESULTS = 0.5
_Result = TypeVar("_Result", bound=Result | ArenaResult)

Tallies = list[tuple[Tally, ...]]  # of each task, and of each of its sides


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. `result` holds what was known by then."""

    def __init__(self, result: Result | ArenaResult) -> None:
        super().__init__()
        self.result = result


class Runner:
    """Plays tasks on workers, which it closes when its `with` block ends.

    After Ctrl-C it is `interrupted`, and `play` returns only what is already known.
    """

    def __init__(
        self,
        workers: Workers[WorkerContext],
        folder: RunFolder | None = None,
        on_progress: Callable[[int], None] | None = None,
        on_recording: Callable[[Recording], None] | None = None,
        on_result: Callable[[Result], None] | None = None,
    ) -> None:
        self._earlier_result = None if folder is None else folder.earlier_result
        self.interrupted = self._earlier_result is not None  # so that nothing is played
        self.history: list[Tally] = []  # of every task so far
        self._workers = workers
        self._folder = folder
        self._on_progress = on_progress
        self._on_recording = on_recording
        self._on_result = on_result
        self._next_result = 0.0
        self._games_done = 0
        self._batch_games = 1

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *error: object) -> None:
        self._workers.close()
        if self._folder is not None:
            self._folder.save()

    def play(self, tasks: Sequence[Task], result_of: Callable[[Tallies], Result] | None = None) -> Tallies:
        """Each task's tallies. They do not depend on the workers, the batches or earlier interruptions.

        `result_of` makes the run's result from the tallies so far, for whoever watches it.
        """
        known = {} if self._folder is None else self._folder.tasks
        # Two tasks of a run can be equal, so a key also says where in the run its task comes.
        keys = [fingerprint((len(self.history), place, task)) for place, task in enumerate(tasks)]
        try:
            self._check_earlier(dict(zip(keys, tasks)))
        except KeyboardInterrupt:
            self.interrupted = True
        waiting: deque[Batch] = deque()
        for place, (key, task) in enumerate(zip(keys, tasks)):
            progress = known.setdefault(key, Progress((), (Tally(),) * task.sides))
            _require_fit(progress, task)
            self._games_done += sum(tally.games for tally in progress.tallies)
            waiting.extend(Batch(place, task, games) for games in progress.missing(range(task.start, task.stop)))
        if self.interrupted:
            waiting.clear()
        if waiting and self._folder is not None:
            self._folder.require_checked()
        earlier = len(self.history)

        def so_far() -> Tallies:
            results = [known[key].tallies for key in keys]
            self.history[earlier:] = [tally for tallies in results for tally in tallies]
            return results

        try:
            self._report()
            for _, batch, played in self._workers.as_finished(self._batches(waiting)):
                self._deliver(played)  # first, so that no game is stored as done while its replay is missing
                if self._folder is not None:
                    self._folder.note_files(played.files_read)
                known[keys[batch.place]] = known[keys[batch.place]].after(batch.games, played.tallies)
                self._note(batch, played)
                if self._on_result and result_of and monotonic() >= self._next_result:
                    self._on_result(result_of(so_far()))
                    self._next_result = monotonic() + _SECONDS_BETWEEN_RESULTS
        except KeyboardInterrupt:
            self.interrupted = True
        return so_far()

    def finish(self, result: _Result) -> _Result:
        """Store and return the run's result, or raise it in `Interrupted` if it is not whole."""
        if self._earlier_result is not None:
            return _stored_as(result, self._earlier_result)
        if self.interrupted:
            raise Interrupted(result)
        if self._folder is not None:
            self._folder.save_result(result)
        return result

    def _check_earlier(self, tasks: Mapping[str, Task]) -> None:
        """Play again what another version of optcg stored. No sample would do: a ruling may touch one game in many."""
        for key, task in tasks.items():
            if self.interrupted or self._folder is None or key not in self._folder.unchecked:
                continue
            stored = self._folder.unchecked[key]
            _require_fit(stored, task)
            again = Progress((), (Tally(),) * task.sides)
            waiting = deque(Batch(0, task, range(*games)) for games in stored.done)
            for _, batch, played in self._workers.as_finished(self._batches(waiting)):
                again = again.after(batch.games, played.tallies)
                self._fit_batches(batch, played)
                self._folder.note_files(played.files_read)
            self._folder.check(key, again.tallies)

    def _batches(self, waiting: deque[Batch]) -> Iterator[Batch]:
        """Tasks take turns, so that a run that is cut short knows something of each."""
        left = sum(len(batch.games) * batch.task.sides for batch in waiting)
        while waiting:
            whole = waiting.popleft()
            fair_share = left // self._workers.count()  # so that the workers finish together
            size = min(len(whole.games), max(1, min(self._batch_games, fair_share) // whole.task.sides))
            left -= size * whole.task.sides
            if rest := whole.games[size:]:
                waiting.append(Batch(whole.place, whole.task, rest))
            yield Batch(whole.place, whole.task, whole.games[:size])

    def _deliver(self, played: Played) -> None:
        if self._on_recording is not None:
            for recording in played.recordings:
                self._on_recording(recording)

    def _fit_batches(self, batch: Batch, played: Played) -> None:
        """To the time that this one took."""
        games = len(batch.games) * batch.task.sides
        fitting = int(games * self._workers.batch_seconds / max(played.wall_seconds, 1e-6))
        self._batch_games = max(1, min(fitting, self._batch_games * _GROWTH))

    def _note(self, batch: Batch, played: Played) -> None:
        self._fit_batches(batch, played)
        self._games_done += len(batch.games) * batch.task.sides
        self._report()
        if self._folder is not None:
            self._folder.save_if_due()

    def _report(self) -> None:
        if self._on_progress is not None:
            self._on_progress(self._games_done)


def _require_fit(progress: Progress, task: Task) -> None:
    if not progress.fits(range(task.start, task.stop), task.sides):
        raise OptcgError("this run is damaged: its stored counts are not of the games that it plays")


def _stored_as(empty: _Result, stored: dict[str, Any]) -> _Result:
    """`empty` is the result of no games. It knows the user's own cards, which version 1 did not store."""
    try:
        own_cards = msgspec.to_builtins(empty.own_cards)
        return msgspec.convert({"own_cards": own_cards} | stored, type(empty), str_keys=True)
    except msgspec.ValidationError as error:
        raise OptcgError(f"this run's result is damaged: {error}") from None
