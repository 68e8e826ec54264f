"""Stopping a function that loops for ever without using its context, which nothing else would notice.

The interpreter's steps are counted and not seconds, so a busy machine gives the same verdict. Counting slows the
function down and displaces a debugger, so only `optcg handlers check` asks for it.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from optcg.handlers import runnable
from optcg.handlers.errors import EndlessLoop

_MOST_STEPS = 5_000_000


@contextmanager
def step_limit() -> Iterator[None]:
    """Within it, a handler's function and whatever that calls, optcg aside, may take only so many steps."""
    steps = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > _MOST_STEPS:
            raise EndlessLoop
        return count

    def on_call(frame: FrameType, event: str, argument: object) -> Any:
        caller = frame.f_back
        if caller is None or str(frame.f_globals.get("__name__")).startswith("optcg."):
            return None
        if caller.f_trace is not count and caller.f_globals is not vars(runnable):
            return None
        frame.f_trace = count
        frame.f_trace_opcodes = True  # `while True: pass` never reaches a new line
        return count

    displaced = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(displaced)
