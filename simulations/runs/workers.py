"""Where batches are played: in this process, or in processes on this machine. `cluster.py` has the third way."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from optcg.effects.errors import OptcgError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_Batch = TypeVar("_Batch")
_Played = TypeVar("_Played")
_Played_co = TypeVar("_Played_co", covariant=True)


class Workers(Protocol[_Batch, _Played_co]):
    batch_seconds: float  # how long a batch should take

    def capacity(self) -> int:
        """How many batches may be under way at once."""

    def submit(self, batch: _Batch) -> None: ...

    def collect(self) -> tuple[_Batch, _Played_co]:
        """Wait for any batch that was submitted."""

    def close(self) -> None:
        """Drop what is under way, and leave nothing running."""


def default_jobs() -> int:
    """One for each core, unless this is a worker of someone's pool, which may not have children."""
    if "multiprocessing" in sys.modules and sys.modules["multiprocessing"].current_process().daemon:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def local_workers(play: Callable[[_Batch], _Played], jobs: int) -> Workers[_Batch, _Played]:
    """Each worker gets one copy of `play`, which must be picklable, and keeps it for all of its batches."""
    return ThisProcess(play) if jobs <= 1 else Processes(play, jobs)


def share_out(
    workers: Workers[_Batch, _Played], waiting: deque[_Batch], take: Callable[[deque[_Batch]], _Batch] = deque.popleft
) -> Iterator[tuple[_Batch, _Played]]:
    """Each batch as it finishes. Whenever the workers have room, `take` draws the next from those that wait."""
    under_way = 0
    while waiting or under_way:
        while waiting and under_way < workers.capacity():
            workers.submit(take(waiting))
            under_way += 1
        yield workers.collect()
        under_way -= 1


def play_in_order(play: Callable[[_Batch], _Played], batches: Sequence[_Batch], jobs: int) -> Iterator[_Played]:
    """`map(play, batches)`, shared among processes."""
    early: dict[int, _Played] = {}
    turn = 0
    with closing(local_workers(partial(_play_numbered, play), min(jobs, len(batches)))) as workers:
        for (place, _), played in share_out(workers, deque(enumerate(batches))):
            early[place] = played
            while turn in early:
                yield early.pop(turn)
                turn += 1


def _play_numbered(play: Callable[[_Batch], _Played], numbered: tuple[int, _Batch]) -> _Played:
    return play(numbered[1])


class ThisProcess(Generic[_Batch, _Played]):
    batch_seconds = 0.1

    def __init__(self, play: Callable[[_Batch], _Played]) -> None:
        self._play = play
        self._waiting: list[_Batch] = []

    def capacity(self) -> int:
        return 1

    def submit(self, batch: _Batch) -> None:
        self._waiting.append(batch)

    def collect(self) -> tuple[_Batch, _Played]:
        batch = self._waiting.pop()
        return batch, self._play(batch)

    def close(self) -> None:
        self._waiting.clear()


class Processes(Generic[_Batch, _Played]):
    """Workers start as they are needed. The standard pools cannot stop a busy worker, or outlive one that dies."""

    batch_seconds = 0.1

    def __init__(self, play: Callable[[_Batch], _Played], jobs: int) -> None:
        self._play = play
        self._jobs = jobs
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, _Batch] = {}

    def capacity(self) -> int:
        return self._jobs

    def submit(self, batch: _Batch) -> None:
        pipe = next((pipe for pipe in self._processes if pipe not in self._busy), None) or self._start()
        self._busy[pipe] = batch
        try:
            pipe.send(batch)
        except OSError:
            raise self._death(pipe) from None

    def collect(self) -> tuple[_Batch, _Played]:
        from multiprocessing.connection import wait

        ready = wait(list(self._busy))
        pipe = next(pipe for pipe in self._busy if pipe in ready)
        try:
            answer = pipe.recv()
        except (EOFError, OSError):
            raise self._death(pipe) from None
        if isinstance(answer, OptcgError):
            raise answer
        return self._busy.pop(pipe), answer

    def close(self) -> None:
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()
        self._processes.clear()
        self._busy.clear()

    def _start(self) -> "Connection":
        import multiprocessing

        try:
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_serve, args=(theirs, self._play), daemon=True)
            with _interrupts_held():
                process.start()
                self._processes[ours] = process
        except OSError as error:
            raise OptcgError(f"cannot start a worker process ({error.strerror}); use fewer --jobs") from None
        theirs.close()
        return ours

    def _death(self, pipe: "Connection") -> OptcgError:
        import multiprocessing

        process = self._processes[pipe]
        process.join(1)
        message = f"a worker process died with exit code {process.exitcode}"
        if multiprocessing.get_start_method() != "fork":
            message += '; a script that plays games needs `if __name__ == "__main__":`, or jobs=1'
        return OptcgError(message)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that starts meanwhile cannot be hit by Ctrl-C before it has learnt to ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: "Connection", play: Callable[[_Batch], _Played]) -> None:
    import threading

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a user's agent prints is no result, and must not wait in a buffer
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        while True:
            batch = pipe.recv()
            answer: _Played | OptcgError
            try:
                answer = play(batch)
            except OptcgError as error:
                answer = OptcgError(str(error))  # a subclass need not survive pickling
            pipe.send(answer)
    except (EOFError, ConnectionError):
        pass  # the parent has gone


def _exit_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
