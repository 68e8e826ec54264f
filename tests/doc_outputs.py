"""Holding the output that a doc shows to a command's real output, and bringing it up to date."""

import re
from difflib import SequenceMatcher
from itertools import groupby

_TIMING = re.compile(r"[\d,.]+(?= (?:CPU-seconds?|seconds?|ms|s|games a (?:CPU-)?second)\b)")
_FIGURE = r"[-+−]?\b[0-9a-f]*\d(?:[\da-f]|[,.]\d)*"
_ANYTHING = "..."
_MOST_LINES_GAINED = 4
_LEAST_LIKENESS = 0.5


def missing_from(output, shown):
    """The shown lines, or their parts between `...`, that the output lacks. Only spacing and timings may differ."""
    printed = _steady(output)
    parts = filter(None, map(_steady, re.split(r"\n|\.\.\.", shown)))
    return [part for part in parts if not re.search(_as_whole_figures(part), printed)]


def refreshed(shown, output):
    """`shown` with what is out of date replaced from the output, wherever something there is like it."""
    lines = []
    for is_partial, group in groupby(shown.splitlines(), lambda line: _ANYTHING in line):
        run = list(group)
        if is_partial:
            lines += [_ANYTHING.join(_refigured(part, output) for part in line.split(_ANYTHING)) for line in run]
        else:
            lines += _passage_most_like(run, output.splitlines()) if missing_from(output, "\n".join(run)) else run
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _steady(text):
    return " ".join(_TIMING.sub("T", text).split())


def _as_whole_figures(part):
    """So that 5 is not found in 15, 0.5 or 5.1."""
    before = r"(?<!\d)(?<!\d[.,])" if part[0].isdigit() else ""
    after = r"(?![.,]?\d)" if part[-1].isdigit() else ""
    return before + re.escape(part) + after


def _refigured(part, output):
    if not missing_from(output, part):
        return part
    pieces = (r"\s+".join(map(re.escape, re.split(r"\s+", piece))) for piece in re.split(_FIGURE, part.strip()))
    found = re.search(_FIGURE.join(pieces), output)
    return part.replace(part.strip(), found[0]) if found else part


def _passage_most_like(run, printed):
    def likeness(passage):
        words = SequenceMatcher(None, _words(run), _words(passage), autojunk=False)
        return words.ratio(), -abs(len(passage) - len(run))

    lengths = range(1, len(run) + _MOST_LINES_GAINED + 1)
    passages = (printed[start : start + length] for start in range(len(printed)) for length in lengths)
    best = max(passages, key=likeness, default=run)
    return best if likeness(best)[0] >= _LEAST_LIKENESS else run


def _words(lines):
    return re.sub(_FIGURE, "N", " ".join(lines)).split()
