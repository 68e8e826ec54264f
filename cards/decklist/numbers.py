"""Card numbers as people write them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

_PLAIN = {
    **dict.fromkeys(map(ord, "‐‑‒–—―−⁃ー"), "-"),
    **dict.fromkeys(map(ord, "×✕✖⨯"), "x"),
    0xF8F0: " ",  # the no-break space of Windows-1252, which is valid Shift JIS too
}
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m"  # a terminal's colours
    r"|[\x00-\x08\x0e-\x1b\x1f\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]"
)
# A list whose only special sign is × or 枚 is valid in both Windows-1252 and Shift JIS, so either may be read for it.
_TIMES_IN_OTHER_CODE_PAGE = re.compile(r"(?<![ｦ-ﾟ])ﾗ(?![ｦ-ﾟ])|–‡")

# A number starts a word, or follows a count as in "4xOP01-016". No set code begins with an X.
_NUMBER = re.compile(
    r"""
    (?: (?<![a-z]) | (?<=[^a-z]x) | (?<=^x) )
    (?: (?P<series>OP|ST|EB|PRB) -? (?P<set>[0-9]{2}) (?:[ ]?-{1,2}[ ]?|[_ ])? (?P<serial>[0-9]{3})
      | P (?:[ ]?-[ ]?|_)? (?P<promo>[0-9]{3})
      | (?P<other> (?:[a-wyz][a-z]{1,3}|(?<![0-9])0P) O?[0-9][0-9O]{0,2} - [0-9][0-9O]{0,4}
                 | (?:OP|ST|EB|PRB) (?:[0-9O]{2}-[0-9O]{3} | -?[0-9]{3,6} )
                 | P-[0-9][0-9O]{0,3} )
    )
    (?![0-9])
    (?: _(?!x[0-9])[a-z]{0,12}[0-9]{0,2}(?![0-9]) | -?[prv][0-9]{1,2}(?![0-9]) )*
    """,
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_WELL_FORMED = re.compile(r"(?:[A-Z]+[0-9]{2}|P)-[0-9]{3}")


class Found(NamedTuple):
    """A card number in a line, and its span there with any art suffix."""

    number: str
    start: int
    end: int

    @property
    def well_formed(self) -> bool:
        """A mistyped number is kept as typed, so that validation reports it and nothing is guessed."""
        return bool(_WELL_FORMED.fullmatch(self.number))


def tidy(text: str) -> str:
    """Full-width letters and every kind of dash and multiplication sign made plain, and invisible marks taken out."""
    text = _INVISIBLE.sub("", text)
    if text.isascii():
        return text
    text = _TIMES_IN_OTHER_CODE_PAGE.sub(lambda sign: "×" if sign[0] == "ﾗ" else "枚", text)
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def find_numbers(text: str) -> list[Found]:
    return [Found(_spelling(match).upper(), *match.span()) for match in _NUMBER.finditer(text)]


def as_number(text: str) -> str | None:
    """The card number that is the whole of `text`, however it is typed."""
    match = _NUMBER.fullmatch(tidy(text).strip())
    return _spelling(match).upper() if match else None


def _spelling(match: re.Match[str]) -> str:
    if match["series"]:
        return f"{match['series']}{match['set']}-{match['serial']}"
    return f"P-{match['promo']}" if match["promo"] else match["other"]


def numbers_typed(cards: str | Iterable[str]) -> list[str]:
    """Card numbers with commas or spaces between, in any case. A word that is no number stays, to be refused."""
    texts = [cards] if isinstance(cards, str) else cards
    return [as_number(word) or word.upper() for text in texts for word in tidy(text).replace(",", " ").split()]
