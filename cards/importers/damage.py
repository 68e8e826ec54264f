"""Telling text that was damaged on its way from the card, so that it is never played as if it were whole."""

import re

from optcg.cards.card import PrintedCard
from optcg.effects.normalise import normalise

# Kana and kanji, without the middle dot that some English sources use as a bullet.
_JAPANESE = re.compile(r"[\u3041-\u30fa\u4e00-\u9fff\uff66-\uff9d]")
_MISDECODED = re.compile(r"[\ufffd\x00-\x08\x0e-\x1f\x7f-\x9f]|â[ˆ€‘ž]|Ã[\xa0-\xbf]")
_NAME_OR_TYPE = re.compile(r'\[(?!DON!!)[^\[\]]*\]|\{[^{}]*\}|"[^"]*"')
_SENTENCE_END = re.compile(r"(?<!K\.O)\. ")
_GIVE = re.compile(r"\bgives?\b", re.IGNORECASE)
_UNSIGNED_AMOUNT = re.compile(r"(\S+) ([^\s\d+−]{0,3}\d[\d,]* (?:power|cost))\b( during| until)?")
# After these words a bare number describes a card ("with 3000 power") and does not change it.
_BEFORE_A_DESCRIPTION = ("with", "has", "have", "and", "or", "to", "of", "per", "than", "your", "opponent's", "a")
_UNSIGNED_DON = re.compile(r"DON!! ?\??\d+")
_LOST_ATTRIBUTE = re.compile(r"\b(?:by|the|your|a|\d+|or) attribute\b|[\w']+ attribute (?:Character|Leader|card)")
_RUN_TOGETHER = re.compile(r"\b\d+(?!st\b|nd\b|rd\b|th\b)[a-z]{2,}|\b\w+'s[a-z]{2,}|\b[A-Za-z]{2,}\d+")
_KEYWORD = r"\[(?:Blocker|Rush|Rush: Character|Double Attack|Banish|Unblockable)\]"
_WHOLE_ENDING = re.compile(rf"(?:(?<![.…])(?<!K\.O)\.[\"')]?|(?:^|[.\]] ?){_KEYWORD})$")


def is_japanese(text: str) -> bool:
    return bool(_JAPANESE.search(text))


def find_damage(card: PrintedCard) -> str:
    """What is wrong with the card's words, or "" if they look whole."""
    for what, words in ("text", card.text + card.trigger), ("name", card.name), ("type", "/".join(card.types)):
        if is_japanese(words):
            return f"the {what} is in Japanese, and only English cards can be read"
        if garbled := _MISDECODED.search(words):
            return f"the {what} has the stray character {garbled[0]!r}; it was probably saved in the wrong encoding"
    if card.category == "event" and not card.text:
        return "the text is missing: every Event has one"
    return _text_damage(normalise(card.text)) or _text_damage(normalise(card.trigger))


def _text_damage(text: str) -> str:
    if not text:
        return ""
    words = _NAME_OR_TYPE.sub("[]", text)
    if amount := _unsigned_amount(words):
        return f"a minus sign seems lost in {amount!r}; write the sign in"
    has_open_bracket = any(text.count(left) != text.count(right) for left, right in ("()", "[]", "{}"))
    if has_open_bracket or not _WHOLE_ENDING.search(text):
        return f"the text seems cut off: it ends {text[-30:]!r}; a whole text closes its brackets and has a full stop"
    if lost := _LOST_ATTRIBUTE.search(words):
        return f"an attribute such as <Slash> seems lost in {lost[0]!r}"
    if joined := _RUN_TOGETHER.search(words):
        return f"words have run together in {joined[0]!r}"
    return ""


def _unsigned_amount(text: str) -> str:
    if don := _UNSIGNED_DON.search(text):
        return don[0]
    for sentence in _SENTENCE_END.split(text):
        if give := _GIVE.search(sentence):
            for match in _UNSIGNED_AMOUNT.finditer(sentence, give.start()):
                before, amount, duration = match.groups()
                if before not in _BEFORE_A_DESCRIPTION or (before == "and" and duration):
                    return str(amount)
    return ""
