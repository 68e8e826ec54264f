"""Reading a user's regulations, with card numbers, set codes and blocks as people type them.

A misspelt one would ban nothing and no one would notice, so what cannot be respelled is refused by name.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from optcg.cards.decklist.numbers import as_number, tidy
from optcg.cards.edited_json import convert, decode_json
from optcg.cards.encoding import decode_text
from optcg.cards.files import read_bytes
from optcg.cards.regulations import BLOCK, NUMBER, SET_CODE, PairBan, Regulations
from optcg.effects.errors import OptcgError

_SIZE_LIMIT = 1_000_000
_LONGEST_WORD = 40
_HYPHENATED_SET = re.compile(r"([A-Z]+)-([0-9]{2})")  # as on the box: OP-19

_Respell = Callable[[Any], Any]


def read_regulations_file(path: Path) -> Regulations:
    data = read_bytes(path, _SIZE_LIMIT, "regulations file")
    try:
        own = convert(_respelled(decode_json(decode_text(data))), Regulations)
        _refuse_senseless_bans(own)
    except OptcgError as error:
        raise OptcgError(f"cannot use the regulations file {path}: {error}") from None
    return own


def _refuse_senseless_bans(own: Regulations) -> None:
    for name, each in own.formats.items():
        for ban in each.entries:
            cards = " with ".join(sorted(ban.subject))
            if ban.start and ban.lifted and ban.lifted < ban.start:
                raise OptcgError(f"in {name}, {cards} is lifted before it began: on {ban.lifted}, and from {ban.start}")
            if isinstance(ban, PairBan) and len(ban.subject) == 1:
                raise OptcgError(f"in {name}, a banned pair names {cards} twice")


def _respelled(document: Any) -> Any:
    """Lists and objects of the wrong shape are left as they are, for the conversion to name."""
    ban = _members(card=_number, cards=_each(_number))
    season = _members(blocks=_each(_block))
    format = _members(banned=_each(ban), restricted=_each(ban), banned_pairs=_each(ban), seasons=_each(season))
    return _members(
        formats=_table(str, format),
        card_blocks=_table(_number, _block),
        set_blocks=_table(_set_code, _block),
        releases=_table(_set_or_number, _unchanged),
    )(document)


def _members(**respellers: _Respell) -> _Respell:
    def respell(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {key: respellers.get(key, _unchanged)(member) for key, member in value.items()}

    return respell


def _each(item: _Respell) -> _Respell:
    return lambda value: list(map(item, value)) if isinstance(value, list) else value


def _table(keys: _Respell, values: _Respell) -> _Respell:
    def respell(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        table = {}
        for key, member in value.items():
            if (spelled := keys(key)) in table:
                raise OptcgError(f"the key {key!r} stands twice in one object; join the two")
            table[spelled] = values(member)
        return table

    return respell


def _unchanged(value: Any) -> Any:
    return value


def _plain(value: object) -> str:
    return tidy(str(value)).strip().upper()


def _number(value: object) -> str:
    return _matching(as_number(str(value)) or _plain(value), NUMBER, value, "a card number such as OP01-016")


def _set_code(value: object) -> str:
    hyphenated = _HYPHENATED_SET.fullmatch(_plain(value))
    code = "".join(hyphenated.groups()) if hyphenated else _plain(value)
    return _matching(code, SET_CODE, value, "a set code such as OP01")


def _set_or_number(value: object) -> str:
    return _number(value) if re.search("[0-9]{3}", _plain(value)) and "-" in _plain(value) else _set_code(value)


def _block(value: object) -> str:
    return _matching(_plain(value), BLOCK, value, "a block, which is a number from 1 or X")


def _matching(spelled: str, pattern: str, typed: object, what: str) -> str:
    if len(spelled) > _LONGEST_WORD or not re.fullmatch(pattern, spelled):
        raise OptcgError(f"{repr(typed)[:_LONGEST_WORD]} is not {what}")
    return spelled
