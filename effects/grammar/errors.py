"""How reading a text fails."""

import re

from optcg.effects.errors import OptcgError

_WORD = re.compile(r"\[[^\[\]]{1,40}\]|\{[^{}]{1,40}\}|K\.O\.(?:'[ds])?|[^\s.,:;]{1,40}|.", re.DOTALL)
_MOST_SHOWN = 12

SAME_OWNER = "the cards' owner, named the same way each time"


class ParseError(OptcgError):
    """Reading stopped at `column` (from 0) of `text`, one normalised ability, where one of `expected` could stand."""

    def __init__(self, text: str, column: int, expected: tuple[str, ...]) -> None:
        super().__init__(text, column, expected)
        self.text = text
        self.column = column
        self.expected = expected
        word = _WORD.match(text, column)
        self.found = word[0] if word else ""

    def __str__(self) -> str:
        found = repr(self.found) if self.found else "the end of the text"
        before = self.text[: self.column].split()[-5:]
        place = f"after {' '.join(before)!r}" if before else "at the start"
        shown = ", ".join(self.expected[:_MOST_SHOWN])
        more = len(self.expected) - _MOST_SHOWN
        return f"cannot read {found} {place} (column {self.column + 1}): expected {shown}" + (
            f" or one of {more} more" if more > 0 else ""
        )


class Refusal(Exception):
    """Raised by a parse action: the words fit, but mean nothing or are ambiguous. The message says what would do."""


def require(holds: object, expected: str) -> None:
    if not holds:
        raise Refusal(expected)
