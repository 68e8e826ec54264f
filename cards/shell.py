"""Commands for users to paste into their shell."""

import os
import re
import shlex
from collections.abc import Iterable

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\+-]+")
_BACKSLASHES_BEFORE_A_QUOTE = re.compile(r'\\+(?="|\Z)')


def command_line(words: Iterable[str], *, windows: bool = os.name == "nt") -> str:
    """Each word stays one argument, and none is run or expanded."""
    if not windows:
        return shlex.join(words)
    words = list(words)
    could_expand = "".join(words).count("%") > 1
    return " ".join(_quoted_for_cmd(word, could_expand) for word in words)


def _quoted_for_cmd(word: str, could_expand: bool) -> str:
    """cmd.exe knows only double quotes, and expands %NAME% even within them. A lone % is safe in PowerShell too."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    pieces = word.split("%") if could_expand else [word]
    parts = (_BACKSLASHES_BEFORE_A_QUOTE.sub(r"\g<0>\g<0>", part).replace('"', '""') for part in pieces)
    return "^%".join(f'"{part}"' for part in parts)
