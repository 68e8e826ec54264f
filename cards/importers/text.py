"""Taking card text out of the markup that data sets leave it in."""

import html
import re

TRIGGER = "[Trigger]"
_BLANKS = ("", "-", "–", "—", "−", "null", "none", "n/a")

_ATTRIBUTE_WORDS = "slash|strike|ranged|special|wisdom"
_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
# An HTML parser takes "<Slash>" for a tag: it lowers the case and closes it at the end of the text.
_CLOSING_TAG = re.compile(rf"</(?:{_ATTRIBUTE_WORDS})>", re.IGNORECASE)
_ATTRIBUTE = re.compile(rf"[<＜]({_ATTRIBUTE_WORDS})[>＞]", re.IGNORECASE)
_HYPHEN_BULLET = re.compile(r"(?<=\n)[-*] (?!\[Trigger\])")
_GLUED_MARKER = re.compile(r"(?<=[a-z]\.)\[")
_SOURCE_INDENT = re.compile(r"\n[ \t]{4,}")
# "[Trigger]" opens the Trigger only at the start of a sentence. Elsewhere it is a filter: "a card with a [Trigger]".
_TRIGGER_START = re.compile(r"(?:^-?|(?<=[.)\]]))\s?(?=\[Trigger\])")


def is_blank(text: str) -> bool:
    return text.strip().lower() in _BLANKS


def _without_markup(text: str) -> str:
    """Plain text with one space between words and a line feed for each printed line break."""
    text = _SOURCE_INDENT.sub(" ", text.replace("\r\n", "\n"))
    text = _CLOSING_TAG.sub("", _LINE_BREAK.sub("\n", html.unescape(text)))
    text = _ATTRIBUTE.sub(lambda match: f"<{match[1].title()}>", text)
    lines = (" ".join(line.split()) for line in text.splitlines())
    text = "\n".join(line for line in lines if line)
    return "" if is_blank(text) else _GLUED_MARKER.sub("\n[", _HYPHEN_BULLET.sub("• ", text))


def lost_words_to_a_tag(text: str) -> bool:
    """Whether an attribute's closing tag is all that is left of it, as when a scraper dropped the line around it."""
    return bool(_CLOSING_TAG.search(text)) and not _ATTRIBUTE.search(html.unescape(text))


def split_trigger(text: str, trigger: str) -> tuple[str, str]:
    """The effect and the Trigger, whether the source keeps them apart or glues the Trigger on to the effect."""
    text, trigger = _without_markup(text), _without_markup(trigger)
    if trigger and not trigger.startswith(TRIGGER):
        trigger = f"{TRIGGER} {trigger}"
    start = _TRIGGER_START.search(text)
    if start and trigger in ("", text[start.end() :]):
        return text[: start.start()].strip(), text[start.end() :]
    return text, trigger
