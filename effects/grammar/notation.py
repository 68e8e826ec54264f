"""The notation that the layers are written in: a few combinators over pyparsing.

A plain string stands for its words, in any case; "card/cards" lists the inflections of one word. Words yield nothing,
and every other part yields one value, which a rule's `make` receives in order. Each production also leaves its name
among the tokens, so that names vanish on backtracking and a finished parse knows exactly which productions it used.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any, TypeAlias, TypeVar

import pyparsing as pp

from optcg.effects.grammar.errors import ParseError, Refusal

Part: TypeAlias = pp.ParserElement | str
_Item = TypeVar("_Item")

PRODUCTIONS: list[str] = []


class _Used(frozenset[str]):
    """The token that carries production names."""


@dataclass
class _Blame:
    """The farthest point that any reading reached, and what could have stood there."""

    column: int = 0
    expected: set[str] = field(default_factory=set)
    refusal: tuple[int, str] | None = None
    last_read: int = 0  # where the latest word that fitted ends

    def note(self, column: int, expected: str) -> None:
        if column > self.column:
            self.column, self.expected, self.refusal = column, set(), None
        if column == self.column:
            self.expected.add(expected)


# Set only while a text that has failed is read again, so that a good parse pays nothing for error messages.
_blame: ContextVar[_Blame | None] = ContextVar("blame", default=None)


class _Terminal(pp.Token):
    """A run of patterns, each with a label for error messages. It takes the space after it, too."""

    def __init__(self, pieces: list[tuple[str, str]], convert: Callable[[str], object] | None = None) -> None:
        super().__init__()
        self.leave_whitespace()
        self.set_name(" ".join(label for _, label in pieces))
        self.mayIndexError = False
        self.pieces = [(rf"(?:{regex})(?!(?<=\w)\w) ?", label) for regex, label in pieces]
        self.whole = re.compile("".join(regex for regex, _ in self.pieces), re.IGNORECASE)
        self.convert = convert

    def parseImpl(self, instring: str, loc: int, do_actions: bool = True) -> tuple[int, list[object]]:
        blame = _blame.get()
        if match := self.whole.match(instring, loc):
            if blame:
                blame.last_read = match.end()
            return match.end(), [self.convert(match[0].rstrip(" "))] if self.convert else []
        if blame:
            column = loc
            for regex, label in self.pieces:
                if not (match := re.compile(regex, re.IGNORECASE).match(instring, column)):
                    blame.note(column, label)
                    break
                column = match.end()
        raise pp.ParseException(instring, loc, self.errmsg, self)


def _openers(element: pp.ParserElement) -> tuple[set[str], bool]:
    """Patterns of which one must fit where the element starts, and whether it may instead take nothing."""
    if isinstance(element, _Terminal):
        return {element.pieces[0][0]}, False
    if isinstance(element, pp.Opt | pp.ZeroOrMore):
        return _openers(element.expr)[0], True
    if isinstance(element, pp.MatchFirst):
        options = [_openers(option) for option in element.exprs]
        return set().union(*(patterns for patterns, _ in options)), any(is_empty for _, is_empty in options)
    patterns: set[str] = set()
    for part in element.exprs if isinstance(element, pp.And) else ():
        more, is_empty = _openers(part)
        patterns |= more
        if not is_empty:
            return patterns, False
    return patterns, True


def _gate(element: pp.ParserElement) -> re.Pattern[str]:
    """Fits wherever the element might. Most tries fail at their first word, and one match is cheaper than a try."""
    patterns, is_empty = _openers(element)
    return re.compile("" if is_empty else "|".join(sorted(patterns)), re.IGNORECASE)


class _Choice(pp.MatchFirst):
    @cached_property
    def gates(self) -> list[re.Pattern[str]]:
        return [_gate(option) for option in self.exprs]

    def parseImpl(self, instring: str, loc: int, do_actions: bool = True) -> tuple[int, Any]:
        is_explaining = _blame.get() is not None
        for gate, option in zip(self.gates, self.exprs, strict=True):
            if is_explaining or gate.match(instring, loc):
                with suppress(pp.ParseException):
                    return option._parse(instring, loc, do_actions)
        raise pp.ParseException(instring, loc, self.errmsg, self)


def _element(part: Part) -> pp.ParserElement:
    if not isinstance(part, str):
        return part
    inflections = [word.split("/") if word != "/" else [word] for word in re.findall(r"\[.*?\]|\S+", part)]
    return _Terminal(
        [("|".join(map(re.escape, sorted(forms, key=len, reverse=True))), repr(forms[0])) for forms in inflections]
    )


def _sequence(parts: tuple[Part, ...]) -> pp.ParserElement:
    return _element(parts[0]) if len(parts) == 1 else pp.And([_element(part) for part in parts])


def _reduce(element: pp.ParserElement, names: _Used, make: Callable[..., object] | None) -> pp.ParserElement:
    def action(text: str, column: int, tokens: pp.ParseResults) -> list[object]:
        values = [token for token in tokens if type(token) is not _Used]
        used = _Used(names.union(*(token for token in tokens if type(token) is _Used)))
        try:
            return [make(*values), used] if make else [*values, used]
        except Refusal as refusal:
            # A refusal explains the failure only if no other reading got further.
            if (blame := _blame.get()) and not blame.refusal and blame.last_read >= blame.column:
                blame.refusal = (column, str(refusal))
            raise pp.ParseException(text, column, str(refusal)) from None

    return element.add_parse_action(action)


def rule(name: str, *parts: Part, make: Callable[..., object] | None = None) -> pp.ParserElement:
    """A named production. Without `make` it passes on what its parts yield."""
    if name in PRODUCTIONS:
        raise ValueError(f"two productions are named {name!r}")
    PRODUCTIONS.append(name)
    only = parts[0]
    element = _element(only) if len(parts) == 1 and isinstance(only, str) else pp.And(list(map(_element, parts)))
    return _reduce(element.set_name(name), _Used({name}), make)


def pattern(label: str, regex: str, convert: Callable[[str], object] | None = None) -> pp.ParserElement:
    """An open class of words, such as numbers or names."""
    return _Terminal([(regex, label)], convert)


def choice(*alternatives: pp.ParserElement) -> pp.ParserElement:
    """The first alternative that fits. Each is a production, so no wording escapes the count."""
    return _Choice(alternatives).set_name("choice")


def words(name: str, meanings: Mapping[str, object]) -> pp.ParserElement:
    """A closed class of words, each yielding its meaning."""
    return choice(*(rule(f"{name}: {text}", text, make=_constant(value)) for text, value in meanings.items()))


def synonyms(name: str, *texts: str) -> pp.ParserElement:
    """Wordings that mean the same, and yield nothing."""
    return choice(*(rule(f"{name}: {text}", text) for text in texts))


def _constant(value: object) -> Callable[[], object]:
    return lambda: value


def optional(*parts: Part, default: object = None) -> pp.ParserElement:
    """Yields the one value of its parts, or else the default."""
    return pp.Opt(_sequence(parts), default=default)


def filler(part: Part) -> pp.ParserElement:
    """Words that may be left out with no change of meaning."""
    return pp.Opt(_element(part))


def flag(name: str, text: str) -> pp.ParserElement:
    """Yields whether the words are there."""
    return optional(rule(name, text, make=lambda: True), default=False)


def repeated(*parts: Part) -> pp.ParserElement:
    """Zero or more times, yielding one tuple."""
    return _reduce(pp.ZeroOrMore(_sequence(parts)), _Used(), as_tuple)


def series(item: pp.ParserElement, *separator: Part) -> pp.ParserElement:
    """One or more items, yielding one tuple."""
    element = pp.And([item, pp.ZeroOrMore(_sequence((*separator, item)))])
    return _reduce(element, _Used(), as_tuple)


def as_tuple(*values: object) -> tuple[object, ...]:
    """A `make` that keeps the values of a rule's parts together."""
    return values


def flatten(groups: Iterable[Iterable[_Item]]) -> tuple[_Item, ...]:
    return tuple(chain.from_iterable(groups))


def preceded(text: str, item: pp.ParserElement) -> pp.ParserElement:
    """An item in a new position, after a joining word. Like a series, it is no new wording."""
    return _sequence((text, item))


def before(regex: str) -> pp.ParserElement:
    """Fits where the pattern comes next, and takes nothing."""
    return pp.FollowedBy(pp.Regex(regex).leave_whitespace())


def not_before(*parts: Part) -> pp.ParserElement:
    """Fits where the parts do not come next, and takes nothing."""
    return pp.NotAny(_sequence(parts))


def comes_next(label: str, regex: str) -> pp.ParserElement:
    """Yields whether the pattern comes next, and takes nothing."""
    return optional(pattern(label, f"(?={regex})", lambda _: True), default=False)


end_of_text = pattern("the end of the ability", r"\Z")


def fragment(part: pp.ParserElement, make: Callable[..., object]) -> pp.ParserElement:
    """A way in below the top layer, for text that is no whole ability. It adds no wording, so it is no production."""
    return _reduce(pp.And([part, end_of_text]), _Used(), make)


def read(element: pp.ParserElement, text: str) -> tuple[Any, frozenset[str]]:
    """The value of a rule that ends with `end_of_text`, and the productions that it used."""
    try:
        value, used = element.parse_string(text)
    except pp.ParseException:
        raise _explain(element, text) from None
    return value, frozenset(used)


def _explain(element: pp.ParserElement, text: str) -> ParseError:
    blame = _Blame()
    token = _blame.set(blame)
    try:
        element.can_parse_next(text, 0, do_actions=True)
    finally:
        _blame.reset(token)
    if blame.refusal:
        return ParseError(text, blame.refusal[0], (blame.refusal[1],))
    return ParseError(text, blame.column, tuple(sorted(blame.expected, key=lambda label: (label[0] == "'", label))))
