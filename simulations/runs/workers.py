"""Where batches are played: in this process, or in processes on this machine. `cluster.py` has the third way."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Protocol

from optcg.effects.errors import OptcgError
from optcg.simulations.runs.tasks import Batch, Played
from optcg.simulations.workbench import Workbench

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess


class Workers(Protocol):
    batch_seconds: float  # how long a batch should take

    def capacity(self) -> int:
        """How many batches may be under way at once."""

    def submit(self, batch: Batch) -> None: ...

    def collect(self) -> tuple[Batch, Played]:
        """Wait for any batch that was submitted."""

    def close(self) -> None:
        """Drop what is under way, and leave nothing running."""


def default_jobs() -> int:
    """One for each core, unless this is a worker of someone's pool, which may not have children."""
    if "multiprocessing" in sys.modules and sys.modules["multiprocessing"].current_process().daemon:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class ThisProcess:
    batch_seconds = 0.1

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._waiting: list[Batch] = []

    def capacity(self) -> int:
        return 1

    def submit(self, batch: Batch) -> None:
        self._waiting.append(batch)

    def collect(self) -> tuple[Batch, Played]:
        batch = self._waiting.pop()
        return batch, batch.play(self._bench)

    def close(self) -> None:
        self._waiting.clear()


class Processes:
    """Workers start as they are needed. The standard pools cannot stop a busy worker, or outlive one that dies."""

    batch_seconds = 0.1

    def __init__(self, bench: Workbench, jobs: int) -> None:
        self._bench = bench
        self._jobs = jobs
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, Batch] = {}

    def capacity(self) -> int:
        return self._jobs

    def submit(self, batch: Batch) -> None:
        pipe = next((pipe for pipe in self._processes if pipe not in self._busy), None) or self._start()
        self._busy[pipe] = batch
        try:
            pipe.send(batch)
        except OSError:
            raise self._death(pipe) from None

    def collect(self) -> tuple[Batch, Played]:
        from multiprocessing.connection import wait

        ready = wait(list(self._busy))
        pipe = next(pipe for pipe in self._busy if pipe in ready)
        try:
            answer = pipe.recv()
        except (EOFError, OSError):
            raise self._death(pipe) from None
        if isinstance(answer, str):
            raise OptcgError(answer)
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
            process = multiprocessing.Process(target=_serve, args=(theirs, self._bench), daemon=True)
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


def _serve(pipe: "Connection", bench: Workbench) -> None:
    import threading

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a user's agent prints is no result, and must not wait in a buffer
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        while True:
            batch = pipe.recv()
            answer: Played | str
            try:
                answer = batch.play(bench)
            except OptcgError as error:
                answer = str(error)
            pipe.send(answer)
    except (EOFError, ConnectionError):
        pass  # the parent has gone


def _exit_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
