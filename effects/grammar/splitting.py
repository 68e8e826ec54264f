"""Dividing a card's text into abilities. This does not parse, so an ability's id never depends on the grammar."""

import re

from optcg.effects.atoms import TimingName
from optcg.effects.grammar.errors import ParseError
from optcg.effects.normalise import card_lines
from optcg.effects.spellings import KEYWORDS, TIMINGS

MAX_TEXT_LENGTH = 2000
_MAX_JOINTS = 30

TIMING_MARKERS = {text: timing for timing, text in TIMINGS.items() if text.startswith("[")}
_KEYWORD = "|".join(map(re.escape, KEYWORDS.values()))
_OTHER_MARKERS = r"\[(?:Once Per Turn|Your Turn|Opponent's Turn|Rest|DON!! [x−][0-9]+)\]"
# Anything else in square brackets is a card's name.
MARKER = "|".join((*map(re.escape, TIMING_MARKERS), _KEYWORD, _OTHER_MARKERS))

_LEADING_KEYWORD = re.compile(rf"({_KEYWORD})\s*", re.IGNORECASE)
_LEADING_MARKERS = re.compile(rf"(?:(?:{MARKER})[ /]*)*", re.IGNORECASE)
_OPENING_WORDS = r"When |This effect can be activated |Under the rules |Also treat |If (?:[^.,]|K\.O\.)* would "
_CONTINUING_WORDS = r"•|Then,|If you do,|If they do not,"
_BOUNDARY = re.compile(
    rf"(?<=\.)(?<!K\.O\.)(?:\s?(?=(?i:{MARKER}))|\s(?={_OPENING_WORDS})|\n(?!{_CONTINUING_WORDS}))"
    r"|\n(?=\[Trigger\])"
)
# A line break matters only around the modes of a choice.
_IDLE_LINE_BREAK = re.compile(r"^([^•\n]*)\n(?!•)", re.MULTILINE)


def check_length(*texts: str | None) -> None:
    if sum(len(text or "") for text in texts) > MAX_TEXT_LENGTH:
        text = "".join((text or "")[: MAX_TEXT_LENGTH + 40] for text in texts)
        raise ParseError(text, MAX_TEXT_LENGTH, (f"a text of at most {MAX_TEXT_LENGTH:,} characters",))


def check_nesting(text: str) -> None:
    """No printed ability has half as many joints, and each one multiplies the readings to try."""
    joints = list(re.finditer(r"\b(?:if|and|or(?! less| more))\b|[,•]", text, re.IGNORECASE))
    if len(joints) > _MAX_JOINTS:
        raise ParseError(text, joints[_MAX_JOINTS].start(), (f"at most {_MAX_JOINTS} nested or joined parts",))


def split_abilities(effect: str | None, trigger: str | None = "") -> tuple[tuple[str, str], ...]:
    """The id and the normalised text of each ability, in printed order."""
    check_length(effect, trigger)
    texts: list[str] = []
    for part in _BOUNDARY.split("\n".join(card_lines(effect, trigger))):
        while keyword := _LEADING_KEYWORD.match(part):
            texts.append(keyword[1])
            part = part[keyword.end() :]
        if part:
            texts.append(_IDLE_LINE_BREAK.sub(r"\1 ", part))

    abilities: dict[str, str] = {}
    for text in texts:
        is_trigger = text.startswith("[Trigger]") and "trigger" not in abilities
        abilities["trigger" if is_trigger else str(len(abilities.keys() - {"trigger"}) + 1)] = text
    return tuple(abilities.items())


def printed_timings(text: str) -> tuple[TimingName, ...]:
    """The timings that open an ability, known even when the rest cannot be read."""
    markers = _LEADING_MARKERS.match(text)
    brackets = re.findall(r"\[.*?\]", markers[0] if markers else "")
    return tuple(TIMING_MARKERS[bracket] for bracket in brackets if bracket in TIMING_MARKERS)
