"""A worker process, on this machine or under a Dask worker. It holds one object, and calls each task with it.

`multiprocessing` and loky will not do. Both miss the death of a worker whose own child lives on, wait on at most 63
workers on Windows, and leave busy workers behind after `kill -9`. The first also runs the user's script again.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, NoReturn

from optcg.effects.errors import OptcgError
from optcg.handlers.watchdog import watching
from optcg.simulations.runs.failures import error_message

_HANG_AFTER_FORK = ("torch", "jax", "tensorflow")  # their threads are not Python's, so `threading` cannot count them
_pipes: set[int] = set()  # no forked process may keep these open, or the other end would never see them close


def can_fork() -> bool:
    """A fork starts at once, with all that is loaded, but only one thread survives it."""
    return sys.platform == "linux" and threading.active_count() == 1 and not sys.modules.keys() & _HANG_AFTER_FORK


class Child:
    """It leads a process group, so Ctrl-C passes it by, and whatever it starts ends with it."""

    def __init__(self, requests: IO[bytes], answers: IO[bytes], process: "subprocess.Popen[bytes] | _Fork") -> None:
        self._requests = requests
        self._answers = answers
        self._process = process
        _pipes.update((requests.fileno(), answers.fileno()))

    def ask(self, task: bytes) -> bytes:
        """The pickled result of a pickled task."""
        try:
            _send(task, self._requests)
            answer: bytes | str = pickle.load(self._answers)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            answer = f"a worker process died with exit code {self._process.wait()}"
        if isinstance(answer, str):
            raise OptcgError(answer)
        return answer

    def kill(self) -> None:
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            else:
                self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        for pipe in (self._requests, self._answers):
            _pipes.discard(pipe.fileno())
            with suppress(OSError):
                pipe.close()


def fresh_child() -> Child:
    """A new interpreter. Its first task takes no argument, and makes the object that it holds."""
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(str(folder) or "." for folder in sys.path)},
        process_group=None if sys.platform == "win32" else 0,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    assert process.stdin is not None and process.stdout is not None
    return Child(process.stdin, process.stdout, process)


def forked_child(held: object) -> Child:
    (their_requests, requests), (answers, their_answers) = os.pipe(), os.pipe()
    _pipes.update((requests, answers))
    pid = os.fork()
    if not pid:
        try:
            os.setpgid(0, 0)
            _serve(their_requests, their_answers, [held])
        finally:
            os._exit(1)
    with suppress(OSError):
        os.setpgid(pid, pid)  # here too, since we may kill the group before the child has run
    os.close(their_requests)
    os.close(their_answers)
    return Child(os.fdopen(requests, "wb"), os.fdopen(answers, "rb"), _Fork(pid))


class _Fork:
    def __init__(self, pid: int) -> None:
        self.pid = pid
        self._code: int | None = None

    def wait(self) -> int | None:
        with suppress(ChildProcessError):  # we have waited already
            self._code = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        return self._code


def serve() -> None:
    _serve(os.dup(0), os.dup(1), [])


def _serve(requests: int, answers: int, held: list[object]) -> NoReturn:
    """An answer in text is an error."""
    _pipes.update((requests, answers))
    _point_at_nothing(0)
    with suppress(OSError):
        os.dup2(2, 1)  # what a user's code prints is no result
    sys.stdout = sys.stderr
    tasks: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(os.fdopen(requests, "rb"), tasks.put), daemon=True).start()
    with suppress(OSError), os.fdopen(answers, "wb") as pipe:
        while True:
            _send(_answer(tasks.get(), held), pipe)
    _end()


def _answer(task: bytes, held: list[object]) -> bytes | str:
    try:
        if held:
            with watching():
                return pickle.dumps(pickle.loads(task)(*held))
        held.append(pickle.loads(task)())
        return b""
    except OptcgError as error:
        return str(error)
    except Exception as error:  # such as a package that a handler needs, and this machine lacks
        return f"a worker failed: {error_message(error)}"


def _listen(pipe: IO[bytes], deliver: Callable[[Any], None]) -> None:
    """In a thread of its own, so that a busy worker also ends when its parent does."""
    try:
        while True:
            deliver(pickle.load(pipe))
    finally:
        _end()


def _end() -> NoReturn:
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def _send(message: bytes | str, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _point_at_nothing(descriptor: int) -> None:
    """Closing it would free its number, which a file object still means to close."""
    nothing = os.open(os.devnull, os.O_RDWR)
    if nothing != descriptor:
        os.dup2(nothing, descriptor)
        os.close(nothing)


def _drop_pipes() -> None:
    while _pipes:
        _point_at_nothing(_pipes.pop())


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_drop_pipes)
