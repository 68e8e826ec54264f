"""Decoding JSON that a person may have edited, so that nothing in it is dropped unseen."""

import json
import re
from collections import Counter
from typing import Any, TypeVar

import msgspec

from optcg.effects.errors import OptcgError

_Document = TypeVar("_Document")

_NEXT_VALUE = re.compile(r"\S")
# No JSON string runs over a line's end, so these are never data.
_ASIDE = re.compile(r"^[ \t]*(?:#|//|```\w*\r?$).*", re.MULTILINE)
_SLIPS = {
    r",\s*[\]}]": "take out the comma before the closing bracket",
    r"\s*[“”‘’']": 'write straight double quotes: "',
    r"\s*(?:#|//|/\*)": "a comment needs a line of its own, which starts with // or #",
}


def decode_json(text: str) -> Any:
    """One JSON value. A key that stands twice in an object is refused, where a decoder would keep only the last."""
    values = decode_json_values(text)
    if len(values) != 1:
        raise OptcgError(f"it must hold one JSON value, and it has {len(values)}")
    return values[0]


def decode_json_values(text: str) -> list[Any]:
    """Like `decode_json`, for any number of values in a row, as in JSON Lines."""
    text = without_asides(text)
    decoder, values, end = json.JSONDecoder(object_pairs_hook=_without_repeats), [], 0
    try:
        while start := _NEXT_VALUE.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
    except ValueError as error:
        raise OptcgError(f"it is not valid JSON: {error}{advice_on(error)}") from None
    except RecursionError:
        raise OptcgError("its JSON is nested too deeply") from None
    return values


def without_asides(text: str) -> str:
    """With lines of comment and a chat's code fences left blank."""
    return _ASIDE.sub("", text)


def advice_on(error: ValueError) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return ""
    places = (error.pos, len(error.doc[: error.pos].rstrip()) - 1)  # Pythons differ in where they blame a comma
    slips = (advice for slip, advice in _SLIPS.items() for at in places if re.compile(slip).match(error.doc, at))
    return next((f"; {advice}" for advice in slips), "")


def convert(document: object, kind: type[_Document]) -> _Document:
    try:
        return msgspec.convert(document, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise OptcgError(str(error).replace("Invalid RFC3339 encoded date", "Expected a date as YYYY-MM-DD")) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise OptcgError(f"the key {key!r} stands twice in one object; join the two")
    return members
