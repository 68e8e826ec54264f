"""Commands for users to paste into their shell."""

import os
import re
import shlex
from collections.abc import Iterable

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\+-]+")
_BACKSLASHES_BEFORE_A_QUOTE = re.compile(r'\\+(?="|\Z)')


def command_line(words: Iterable[str], *, windows: bool = os.name == "nt") -> str:
    """Each word stays one argument, and none is run or expanded."""
    return " ".join(map(_quoted_for_cmd, words)) if windows else shlex.join(words)


def _quoted_for_cmd(word: str) -> str:
    """cmd.exe knows only double quotes, and expands %NAME% even within them."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    parts = (_BACKSLASHES_BEFORE_A_QUOTE.sub(r"\g<0>\g<0>", part).replace('"', '""') for part in word.split("%"))
    return "^%".join(f'"{part}"' for part in parts)
