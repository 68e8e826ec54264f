"""Workers on this machine: a child process for each job, and a thread that waits for it."""

import pickle
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from optcg.effects.errors import OptcgError
from optcg.simulations.runs.child import Child, can_fork, forked_child, fresh_child
from optcg.simulations.runs.workers import Workers

_Held = TypeVar("_Held")
_SECONDS_BETWEEN_WAKES = 0.2  # on Windows, Ctrl-C does not end a wait


class Processes(Workers[_Held]):
    """They start with the first task, so a run that has nothing left to play starts none."""

    batch_seconds = 0.3  # each journey takes a millisecond from a core that would be playing

    def __init__(self, held: _Held, jobs: int) -> None:
        self._held = held
        self._jobs = jobs
        self._children: list[Child] = []
        self._idle: SimpleQueue[Child] = SimpleQueue()
        self._first_tasks: dict[Child, bytes] = {}
        self._threads = ThreadPoolExecutor(jobs)
        self._tickets: dict[Future[bytes], int] = {}

    def count(self) -> int:
        return self._jobs

    def submit(self, ticket: int, task: Callable[[_Held], object]) -> None:
        if not self._children:
            self._start()
        self._tickets[self._threads.submit(self._ask, pickle.dumps(task))] = ticket

    def collect(self) -> tuple[int, Any]:
        while not (done := wait(self._tickets, _SECONDS_BETWEEN_WAKES, FIRST_COMPLETED).done):
            pass
        future = done.pop()
        return self._tickets.pop(future), pickle.loads(future.result())

    def close(self) -> None:
        for child in self._children:
            child.kill()
        self._threads.shutdown(cancel_futures=True)
        while self._children:
            self._children.pop().close()

    def _start(self) -> None:
        """All at once, since no fork is safe once a thread waits."""
        first_task = None if can_fork() else pickle.dumps(partial(pickle.loads, pickle.dumps(self._held)))
        for _ in range(self._jobs):
            try:
                child = forked_child(self._held) if first_task is None else fresh_child()
            except OSError as error:
                raise OptcgError(f"cannot start a worker process ({error.strerror}); use fewer --jobs") from None
            self._children.append(child)
            self._idle.put(child)
            if first_task is not None:
                self._first_tasks[child] = first_task

    def _ask(self, task: bytes) -> bytes:
        child = self._idle.get()
        try:
            if child in self._first_tasks:
                child.ask(self._first_tasks[child])
                del self._first_tasks[child]
            return child.ask(task)
        finally:
            self._idle.put(child)
