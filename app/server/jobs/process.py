"""One job in a process of its own, so that whatever it does or suffers, the server goes on answering."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

import optcg
from optcg.reports import write_html
from optcg.server.settings import Settings

News: TypeAlias = dict[str, Any]  # new values for some fields of a `Job`

_SECONDS_TO_WIND_UP = 10  # after Cancel, to write the report of what is known
_SECONDS_BETWEEN_LOOKS = 0.1
_NICENESS = 5


def news_of(call: Callable[..., Any], report: Path, settings: Settings, cancel: threading.Event) -> Iterator[News]:
    """Start the job, and give what it says. The last news has its final `state`, and the process is then gone."""
    context = multiprocessing.get_context("spawn")  # the server has threads, so it must not fork
    ours, theirs = context.Pipe()
    process = context.Process(target=_do, args=(call, report, settings, theirs))
    with ours:
        with theirs:
            process.start()
        try:
            yield from _listen(ours, cancel)
            process.join(_SECONDS_TO_WIND_UP)
        except (EOFError, ConnectionError):
            process.join(_SECONDS_TO_WIND_UP)
            yield {"state": "failed", "error": f"its process died with exit code {process.exitcode}"}
        finally:
            process.kill()  # its workers end with it
            process.join()


def _listen(pipe: Connection, cancel: threading.Event) -> Iterator[News]:
    deadline = None
    while deadline is None or time.monotonic() < deadline:
        if deadline is None and cancel.is_set():
            deadline = time.monotonic() + _SECONDS_TO_WIND_UP
            with suppress(ConnectionError):  # it has just finished, and its last news is still to be read
                pipe.send("cancel")
        if pipe.poll(_SECONDS_BETWEEN_LOOKS):
            yield (news := pipe.recv())
            if "state" in news:
                return
    yield {"state": "cancelled"}


def _do(call: Callable[..., Any], report: Path, settings: Settings, pipe: Connection) -> None:
    """All that runs in the job's process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then cancels its jobs
    sys.stdout = sys.stderr
    if hasattr(os, "nice"):
        os.nice(_NICENESS)  # so that pages stay quick while every core plays games
    threading.Thread(target=_exit_with_server, daemon=True).start()

    def progress(done: int, planned: int) -> None:
        if pipe.poll():
            raise KeyboardInterrupt
        pipe.send({"done": done, "planned": planned})

    def so_far(result: object) -> None:
        printed = result.as_json() if isinstance(result, optcg.Review) else result
        pipe.send({"result": msgspec.to_builtins(printed, str_keys=True)})

    try:
        ruleset = optcg.load_ruleset(settings.handlers)
        try:
            state, result = "done", call(ruleset=ruleset, jobs=settings.workers, progress=progress, so_far=so_far)
        except optcg.Interrupted as stop:
            state, result = "cancelled", stop.result
        so_far(result)
        write_html(result, report, ruleset=ruleset)
        pipe.send({"state": state, "has_report": True})
    except KeyboardInterrupt:  # before there was any result
        pipe.send({"state": "cancelled"})
    except optcg.OptcgError as error:
        pipe.send({"state": "failed", "error": str(error)})
    except Exception as error:
        pipe.send({"state": "failed", "error": f"a fault in optcg, which the server's terminal shows: {error!r}"})
        raise


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
