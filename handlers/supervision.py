"""What surrounds each call of a user's agent or handler: a time limit, a current folder of its own, and a note of the
files that it reads."""

import math
import os
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from optcg.effects.errors import OptcgError
from optcg.handlers.watchdog import on_duty

_LIMIT_VARIABLE = "OPTCG_TIME_LIMIT"
_DEFAULT_SECONDS = 20.0
# Once code has hung it will hang again, so a call then gets only so many times the longest one that returned.
_MARGIN, _LEAST_SECONDS = 10, 1.0


class TookTooLong(OptcgError):
    """The watchdog has stopped the call."""


@dataclass
class Footprint:
    """What the code of one file has done in this process."""

    files_read: set[str] = field(default_factory=set)
    moved_to: str | None = None


@cache
def footprint_of(file: str) -> Footprint:
    _start_listening()
    return Footprint()


class _Running(threading.local):
    def __init__(self) -> None:
        self.calls: list[tuple[Footprint, str]] = []  # each with the folder to go back to


_running = _Running()


@cache
def _start_listening() -> None:
    def note(event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and _running.calls:
            path, _, flags = details
            if not isinstance(path, int) and not flags & os.O_WRONLY:
                _running.calls[-1][0].files_read.add(os.path.abspath(os.fsdecode(path)))  # noqa: PTH100

    sys.addaudithook(note)


class Supervisor:
    """A `with` block for each call of the code of `file`."""

    def __init__(self, file: str) -> None:
        self.footprint = footprint_of(file)
        self._limit = _time_limit()
        self._longest = 0.0

    def __enter__(self) -> None:
        _running.calls.append((self.footprint, os.getcwd()))  # noqa: PTH109 (a Path takes five times as long)
        if self.footprint.moved_to is not None:
            with suppress(OSError):
                os.chdir(self.footprint.moved_to)
        if on_duty.watchdog is not None:
            on_duty.watchdog.begin(self._limit)

    def __exit__(self, *error: object) -> None:
        call = None if on_duty.watchdog is None else on_duty.watchdog.end()
        _, home = _running.calls.pop()
        try:
            folder = os.getcwd()  # noqa: PTH109
        except OSError:  # it has deleted the one that it moved to
            folder = None
        self.footprint.moved_to = None if folder == home else folder
        if folder != home:
            os.chdir(home)
        if call is not None and call.was_stopped:
            self._limit = min(self._limit, max(_LEAST_SECONDS, _MARGIN * self._longest))
            raise TookTooLong(
                f"it did not return in time; look for an endless loop, or set {_LIMIT_VARIABLE} to more seconds"
            ) from (error[1] if isinstance(error[1], BaseException) else None)
        if call is not None:
            self._longest = max(self._longest, call.seconds)


def _time_limit() -> float:
    text = os.environ.get(_LIMIT_VARIABLE) or str(_DEFAULT_SECONDS)
    with suppress(ValueError):
        if float(text) >= 0:
            return float(text) or math.inf
    raise OptcgError(f"{_LIMIT_VARIABLE} must be a number of seconds, or 0 for no limit, not {text!r}")
