"""Stopping a call of a user's code that does not return. It costs nothing until there is such a call."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from optcg.handlers.errors import EndlessLoop

_TICK = 0.1  # Time is counted in ticks and not by the clock, so that a laptop may sleep in the middle of a call.
_DEBUGGERS = ("bdb", "pydevd")


@dataclass
class TimedCall:
    limit: float
    seconds: float = 0
    was_stopped: bool = False


class Watchdog:
    """Of the thread that made it. Calls nest, as when an agent looks ahead and meets a handler."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        self._calls: list[TimedCall] = []
        self._watched = threading.get_ident()
        self._is_awake = False
        self._can_signal = False

    def begin(self, limit: float) -> None:
        if not self._is_awake:
            self._wake()
        self._calls.append(TimedCall(limit))

    def end(self) -> TimedCall:
        return self._calls.pop()

    def _wake(self) -> None:
        self._is_awake = True
        if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
            # The exception reaches only running code. A signal, whose handler is such code, ends a sleep or a wait.
            self._cleanup.callback(signal.signal, signal.SIGURG, signal.signal(signal.SIGURG, lambda *_: None))
            self._can_signal = True
        is_over = threading.Event()
        thread = threading.Thread(target=self._watch, args=(is_over,), daemon=True)
        thread.start()
        self._cleanup.callback(thread.join)
        self._cleanup.callback(is_over.set)

    def _watch(self, is_over: threading.Event) -> None:
        while not is_over.wait(_TICK):
            for call in self._calls.copy():
                call.seconds += _TICK
                if call.seconds > call.limit and not self._is_in_debugger():
                    self._stop(call)

    def _stop(self, call: TimedCall) -> None:
        from ctypes import c_ulong, py_object, pythonapi

        if any(call is each for each in self._calls):
            call.was_stopped = True
            pythonapi.PyThreadState_SetAsyncExc(c_ulong(self._watched), py_object(EndlessLoop))
            if sys.platform != "win32" and self._can_signal:
                signal.pthread_kill(self._watched, signal.SIGURG)

    def _is_in_debugger(self) -> bool:
        frame = sys._current_frames().get(self._watched)
        while frame is not None and not any(name in frame.f_globals.get("__name__", "") for name in _DEBUGGERS):
            frame = frame.f_back
        return frame is not None


class _OnDuty(threading.local):
    watchdog: Watchdog | None = None


on_duty = _OnDuty()


@contextmanager
def watching() -> Iterator[None]:
    """Within it, a user's code that this thread calls under a `Supervisor` has a time limit."""
    before = on_duty.watchdog
    with ExitStack() as cleanup:
        on_duty.watchdog = Watchdog(cleanup)
        try:
            yield
        finally:
            on_duty.watchdog = before
