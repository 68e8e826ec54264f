"""Results to stdout and messages to stderr, with users' text kept as plain text."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from typing import TYPE_CHECKING

import msgspec

if TYPE_CHECKING:
    from optcg.simulations.results.intervals import Chance, Rate

EXIT_NO = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """Text that cannot drive a terminal: control characters become visible escapes."""
    return _CONTROL_CHARACTERS.sub(lambda match: ascii(match[0])[1:-1], text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def brief(rate: "Rate | Chance") -> str:
    """For a narrow column: a percentage with its interval."""
    return "-" if rate.rate is None else f"{rate.rate:.0%} ({100 * rate.low:.0f}-{100 * rate.high:.0f})"


def say(text: str = "") -> None:
    print(plain(text))


def warn(text: str) -> None:
    print(plain(text), file=sys.stderr)


@contextmanager
def users_prints_to_stderr() -> Iterator[None]:
    """For while a user's agent or handler may run: what it prints, or a library or program for it, is no result."""
    sys.stdout.flush()
    with redirect_stdout(sys.stderr), ExitStack() as undo:
        with suppress(OSError):  # one of the two is closed
            results = os.dup(1)
            undo.callback(os.close, results)
            undo.callback(os.dup2, results, 1)
            os.dup2(2, 1)
            if sys.__stdout__ is not None:
                undo.callback(sys.__stdout__.flush)
        yield


def say_json(value: object) -> None:
    try:
        line = msgspec.json.encode(value)
    except UnicodeEncodeError:  # a file's name need not be Unicode
        import json

        line = json.dumps(msgspec.to_builtins(value), ensure_ascii=False).encode(errors="replace")
    print(line.decode())


def say_table(header: Sequence[str], rows: Sequence[Sequence[object]], left: int = 1) -> None:
    """Aligned columns: the first `left` of them flush left, the others flush right."""
    lines = [[plain(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(len(cell) for cell in column) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (cell.ljust(widths[i]) if i < left else cell.rjust(widths[i]) for i, cell in enumerate(line))
        print("  ".join(cells).rstrip())
