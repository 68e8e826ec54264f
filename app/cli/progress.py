"""A progress bar with the time left, on stderr."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from optcg.cli.output import users_prints_to_stderr

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 0.4  # a run that is over by then shows no bar, and does not pay for importing one
_SECONDS_BETWEEN_DRAWS = 0.2


@contextmanager
def showing_progress(noun: str) -> Iterator[Callable[[int, int], None] | None]:
    """Gives what a run reports to, or None without a terminal. Meanwhile users' prints go to stderr."""
    with closing(_ProgressBar(noun)) as bar, users_prints_to_stderr():
        yield bar.show if sys.stderr.isatty() else None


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
