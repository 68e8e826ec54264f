"""A progress bar with the time left, on stderr."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from optcg.cli.output import users_prints_to_stderr, warn

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 0.4  # a run that is over by then shows no bar, and does not pay for importing one
_SECONDS_BETWEEN_DRAWS = 0.2
_SECONDS_BETWEEN_LINES = 15.0


@contextmanager
def showing_progress(noun: str, is_long: bool = False) -> Iterator[Callable[[int, int], None] | None]:
    """Gives what a run reports to. Meanwhile users' prints go to stderr.

    Without a terminal that is None, unless the run `is_long`: then a log gets a line now and then.
    """
    with closing(_ProgressBar(noun)) as bar, users_prints_to_stderr():
        if sys.stderr.isatty():
            yield bar.show
        else:
            yield _ProgressLines(noun).show if is_long else None


class _ProgressLines:
    def __init__(self, noun: str) -> None:
        self._noun = noun
        self._next_line = 0.0

    def show(self, done: int, planned: int) -> None:
        if monotonic() >= self._next_line:
            self._next_line = monotonic() + _SECONDS_BETWEEN_LINES
            warn(f"{done:,} of {planned:,} {self._noun}")


class _ProgressBar:
    """It draws only when it is called, since a process that forks workers must have no other thread."""

    def __init__(self, noun: str) -> None:
        self._noun = noun
        self._next_draw = monotonic() + _QUIET_SECONDS
        self._bar: Progress | None = None

    def show(self, done: int, planned: int) -> None:
        if monotonic() < self._next_draw:
            return
        self._next_draw = monotonic() + _SECONDS_BETWEEN_DRAWS
        if self._bar is None:
            self._bar = _new_bar()
            self._bar.add_task(self._noun, total=planned, completed=done)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done, refresh=True)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.stop()


def _new_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    return Progress(
        BarColumn(),
        "{task.completed:,.0f} of {task.total:,.0f} {task.description},",
        TimeRemainingColumn(),
        "left",
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
