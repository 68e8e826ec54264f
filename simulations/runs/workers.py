"""The one interface to workers, wherever they are. `processes.py` and `cluster.py` have the other two kinds."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, Self, TypeVar

from optcg.handlers.watchdog import watching

_Held = TypeVar("_Held")
_Task = TypeVar("_Task", bound=Callable[[Any], Any])
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Workers(ABC, Generic[_Held]):
    """Each worker holds its own copy of one object. A task is a picklable function of that object.

    A task that raises, or kills its worker, is an `OptcgError`. Leaving the `with` block leaves nothing running.
    """

    batch_seconds = 0.1  # how long a task should take, for its journey to cost little

    @abstractmethod
    def count(self) -> int:
        """How many tasks run at once."""

    def capacity(self) -> int:
        """How many may be under way."""
        return self.count()

    @abstractmethod
    def submit(self, ticket: int, task: Callable[[_Held], object]) -> None: ...

    @abstractmethod
    def collect(self) -> tuple[int, Any]:
        """Wait for any task, and give its ticket and its result."""

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def as_finished(self, tasks: Iterable[_Task]) -> Iterator[tuple[int, _Task, Any]]:
        """Each task with its place and its result. The next is drawn from `tasks` only when there is room for it."""
        under_way: dict[int, _Task] = {}

        def finished() -> tuple[int, _Task, Any]:
            place, result = self.collect()
            return place, under_way.pop(place), result

        for place, task in enumerate(tasks):
            under_way[place] = task
            self.submit(place, task)
            while len(under_way) >= self.capacity():
                yield finished()
        while under_way:
            yield finished()

    def map(self, tasks: Iterable[Callable[[_Held], _Result]]) -> Iterator[_Result]:
        """The results, in the order of their tasks."""
        early: dict[int, _Result] = {}
        turn = 0
        for place, _, result in self.as_finished(tasks):
            early[place] = result
            while turn in early:
                yield early.pop(turn)
                turn += 1


class ThisProcess(Workers[_Held]):
    def __init__(self, held: _Held) -> None:
        self._held = held
        self._waiting: list[tuple[int, Callable[[_Held], object]]] = []

    def count(self) -> int:
        return 1

    def submit(self, ticket: int, task: Callable[[_Held], object]) -> None:
        self._waiting.append((ticket, task))

    def collect(self) -> tuple[int, Any]:
        ticket, task = self._waiting.pop()
        with watching():
            return ticket, task(self._held)

    def close(self) -> None:
        self._waiting.clear()


def default_jobs() -> int:
    """One for each core, unless this is a worker of someone's pool, which has shared the cores out already."""
    if "multiprocessing" in sys.modules and sys.modules["multiprocessing"].current_process().daemon:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def local_workers(held: _Held, jobs: int) -> Workers[_Held]:
    if jobs <= 1:
        return ThisProcess(held)
    from optcg.simulations.runs.processes import Processes

    return Processes(held, jobs)


def play_in_order(play: Callable[[_Item], _Result], batches: Sequence[_Item], jobs: int) -> Iterator[_Result]:
    """`map(play, batches)`, shared among processes that each keep one copy of `play`."""
    with local_workers(play, min(jobs, len(batches))) as workers:
        yield from workers.map(partial(_pass_to, batch) for batch in batches)


def _pass_to(batch: _Item, play: Callable[[_Item], _Result]) -> _Result:
    return play(batch)
