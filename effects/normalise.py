"""One spelling for card text, whichever data set it came from."""

import hashlib
import html
import re
import unicodedata

_CHARACTERS = str.maketrans(
    {
        **dict.fromkeys("‘’ʼ", "'"),
        **dict.fromkeys("“”", '"'),
        **dict.fromkeys("・●‧", "•"),
        **dict.fromkeys("\u200b\ufeff", ""),
        "＜": "<",
        "＞": ">",
        "〈": "<",
        "〉": ">",
        "＋": "+",
        "：": ":",
        "（": "(",
        "）": ")",
        "［": "[",
        "］": "]",
        "｛": "{",
        "｝": "}",
        "‼": "!!",
        # Circled digits come from several Unicode ranges.
        **{chr(ord(first) + offset): chr(ord("①") + offset) for first in "➀❶➊" for offset in range(10)},
    }
)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"[<(](slash|strike|ranged|special|wisdom)[>)]", re.IGNORECASE)
_MINUS = re.compile(r"(?<![^ \[(!])[-‐‑‒–—－](?=[0-9])")
_DON_MINUS = re.compile(r"DON!! ?− ?(?=[0-9])")
_DON_GIVEN = re.compile(r"\[DON!! ?[x×X] ?(?=[0-9])")
_ACTIVATE_MAIN = re.compile(r"\[Activate: ?Main\]")
_NO_TEXT = re.compile(r"^(?:-(?: |$)|NULL$)")

# Only the known reminders go: any other words in brackets might mean something, so they must fail the parse.
_REMINDER = re.compile(
    r""" \ ? \( (?:
        After\ your\ opponent\ declares\ an\ attack,\ you\ may\ rest\ this\ card\ [a-z\ ]{1,40}\ of\ the\ attack
      | You\ may\ (?:return|rest)\ the\ specified\ number\ of\ DON!!\ cards\ [a-zDON!\ ]{1,40}
      | This\ card\ can\ attack\ (?:Characters\ )?on\ the\ turn\ in\ which\ it\ is\ played
      | This\ card\ (?:deals\ 2\ damage|cannot\ be\ blocked)
      | When\ this\ card\ deals\ damage,\ the\ target\ card\ is\ trashed\ [a-z\ ]{1,30}\ Trigger
    ) \.? \) """,
    re.VERBOSE,
)


def normalise(text: str) -> str:
    """The text on one line, without reminders, and with one form of each sign, digit and bracket."""
    # Not NFKC, which would turn a circled cost into a plain number.
    text = unicodedata.normalize("NFC", html.unescape(text)).translate(_CHARACTERS)
    text = " ".join(_LINE_BREAK.sub(" ", text).split())
    text = _ATTRIBUTE.sub(lambda match: f"<{match[1].capitalize()}>", text)
    text = _REMINDER.sub("", _NO_TEXT.sub("", text))
    text = _DON_MINUS.sub("DON!! −", _MINUS.sub("−", text))
    text = _ACTIVATE_MAIN.sub("[Activate: Main]", _DON_GIVEN.sub("[DON!! x", text))
    return text.strip()


def card_lines(effect: str | None, trigger: str | None = None) -> list[str]:
    """The normalised lines of a card's whole text, with the Trigger last and marked as such."""
    trigger_lines = _lines(trigger)
    if trigger_lines and not trigger_lines[0].startswith("[Trigger]"):
        trigger_lines[0] = f"[Trigger] {trigger_lines[0]}"
    return _lines(effect) + trigger_lines


def _lines(text: str | None) -> list[str]:
    return list(filter(None, map(normalise, _LINE_BREAK.sub("\n", text or "").splitlines())))


def text_hash(effect: str | None, trigger: str | None = None) -> str:
    """A fingerprint of a card's text that spelling, reminders and the Trigger's field do not change."""
    return hashlib.sha256(" ".join(card_lines(effect, trigger)).encode(errors="replace")).hexdigest()[:16]
