"""Standard output and error for the length of a command: always UTF-8, and no traceback when they fail."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from optcg.cli.output import EXIT_BAD_INPUT, warn

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


class _ResultsLost(BaseException):
    """No OSError, for which Typer would exit 1, and no Exception, for which a user's agent could be blamed."""


class _Watched:
    """A stream that keeps its first failure, and discards whatever comes after."""

    def __init__(self, stream: TextIO | None, *, stops_the_command: bool) -> None:
        self.failure: OSError | None = None
        self._stream = stream or io.StringIO()  # Python gives None for one that was closed at the start
        self._stops_the_command = stops_the_command
        # Card text has characters that an ASCII locale or a Windows pipe would refuse.
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding="utf-8", errors=stream.errors)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._fail(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._fail(error)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _fail(self, error: OSError) -> None:
        self.failure = self.failure or error
        # Or Python would fail once more when it flushes the stream at exit.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self._stream.fileno())
        if self._stops_the_command:
            raise _ResultsLost from None


@contextmanager
def watched_streams() -> Iterator[None]:
    """Exit 2 if anything could not be written. Lost results stop the command; after lost messages it still finishes."""
    results, messages = _Watched(sys.stdout, stops_the_command=True), _Watched(sys.stderr, stops_the_command=False)
    with redirect_stdout(cast(TextIO, results)), redirect_stderr(cast(TextIO, messages)):
        try:
            with suppress(_ResultsLost):
                yield
        finally:
            with suppress(_ResultsLost):
                results.flush()
            if results.failure and results.failure.errno not in _CLOSED_PIPE:  # `| head` needs no remark
                warn(f"error: cannot write the results: {results.failure.strerror}")
            messages.flush()
            if results.failure or messages.failure:
                sys.exit(EXIT_BAD_INPUT)
