"""Card numbers as people write them."""

import re
import unicodedata
from typing import NamedTuple

_PLAIN = {
    **dict.fromkeys(map(ord, "‐‑‒–—―−⁃ー"), "-"),
    **dict.fromkeys(map(ord, "×✕✖⨯"), "x"),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0f")),
}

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
    """Full-width letters, every kind of dash and multiplication sign, and invisible marks made plain."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN)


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
