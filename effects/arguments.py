"""Checking the arguments of public functions against their annotations, in the lowest layer so that all can use it.

What stands for the annotated type is converted to it: NumPy's numbers, strings and arrays, and any path-like object.
"""

import operator
import os
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, wraps
from numbers import Real
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, ParamSpec, TypeVar, Union, Unpack, get_args, get_origin, get_type_hints

from optcg.effects.errors import ArgumentError

_Parameters = ParamSpec("_Parameters")
_Value = TypeVar("_Value")
_CO_VARARGS = 4  # as in `inspect`, which is slow to import


def checks_arguments(function: Callable[_Parameters, _Value]) -> Callable[_Parameters, _Value]:
    """Pass each argument through `checked`. It costs microseconds a call, so it is not for moves or clones."""
    code = function.__code__
    positional = code.co_varnames[: code.co_argcount]
    starred = code.co_varnames[code.co_argcount + code.co_kwonlyargcount] if code.co_flags & _CO_VARARGS else ""

    @wraps(function)
    def checking(*args: Any, **kwargs: Any) -> _Value:
        kinds = _parameter_kinds(function)
        leading = [_as_kind(value, kinds.get(name, _ANYTHING), name) for name, value in zip(positional, args)]  # noqa: B905
        named = {name: _as_kind(value, kinds.get(name, _ANYTHING), name) for name, value in kwargs.items()}
        further = [_as_kind(value, kinds.get(starred, _ANYTHING), starred) for value in args[len(positional) :]]
        return function(*leading, *further, **named)

    return checking


def checked(value: _Value, annotation: Any, name: str) -> _Value:
    """The value as the annotated type, or an `ArgumentError` that names the argument."""
    converted: _Value = _as_kind(value, _kind_of(annotation), name)
    return converted


def whole_number(value: int, name: str, lowest: int = 0, highest: int | None = None) -> int:
    """A plain `int` within the bounds. For one that is so already, this is quick enough for any call."""
    number = value if type(value) is int else checked(value, int, name)
    if number < lowest or (highest is not None and number > highest):
        bounds = f"{lowest} or more" if highest is None else f"from {lowest} to {highest}"
        raise ArgumentError(f"`{name}` must be a whole number, {bounds}, not {number}")
    return number


class _Kind(NamedTuple):
    description: str
    convert: Callable[[Any], Any]  # raises TypeError for a value of another kind


def _as_kind(value: Any, kind: _Kind, name: str) -> Any:
    if kind is not _ANYTHING and isinstance(value, Iterator):
        value = list(value)  # or the first alternative of a union would use it up
    try:
        return kind.convert(value)
    except TypeError:
        raise ArgumentError(f"`{name}` must be {kind.description}, not {reprlib.repr(value)}") from None


@cache
def _parameter_kinds(function: Callable[..., object]) -> dict[str, _Kind]:
    annotations = get_type_hints(function)
    for name, annotation in list(annotations.items()):
        if get_origin(annotation) is Unpack:
            del annotations[name]
            annotations = get_type_hints(get_args(annotation)[0]) | annotations
    return {name: _kind_of(annotation) for name, annotation in annotations.items()}


def _require(holds: bool, value: _Value) -> _Value:
    if not holds:
        raise TypeError
    return value


def _flag(value: Any) -> bool:
    return bool(_require(not isinstance(value, Iterable) and value in (False, True), value))


def _number(value: Any) -> float:
    _require(isinstance(value, Real) and not isinstance(value, bool), value)
    return operator.index(value) if hasattr(value, "__index__") else float(value)


_ANYTHING = _Kind("anything", lambda value: value)
_SIMPLE: dict[object, _Kind] = {
    Any: _ANYTHING,
    object: _ANYTHING,
    NoneType: _Kind("None", lambda value: _require(value is None, value)),
    bool: _Kind("True or False", _flag),
    int: _Kind("a whole number", lambda value: operator.index(_require(not isinstance(value, bool), value))),
    float: _Kind("a number", _number),
    str: _Kind("a string", str.__str__),
    bytes: _Kind("bytes", lambda value: _require(isinstance(value, bytes), value)),
    Path: _Kind("a path", lambda value: Path(_require(isinstance(value, os.PathLike), value))),
    Callable: _Kind("a function", lambda value: _require(callable(value), value)),
    type: _Kind("a class", lambda value: _require(isinstance(value, type), value)),
}


@cache
def _kind_of(annotation: Any) -> _Kind:
    origin, parts = get_origin(annotation) or annotation, get_args(annotation)
    if origin in _SIMPLE:
        return _SIMPLE[origin]
    if origin in (Union, UnionType):
        # A mapping can be iterated too, so it is tried first.
        return _any_of([_kind_of(part) for part in sorted(parts, key=lambda part: not _is_mapping(part))])
    if origin is Literal:
        return _any_of([_exactly(part) for part in parts])
    if not isinstance(origin, type):  # a type variable, or an alias within itself
        return _ANYTHING
    if parts and _is_mapping(annotation):
        return _mapping_of(*map(_kind_of, parts))
    if parts and issubclass(origin, Iterable) and origin.__module__ in ("builtins", "collections.abc"):
        return _collection_of(origin, _any_of([_kind_of(part) for part in parts if part is not ...]))
    return _instance_of(origin)


def _is_mapping(annotation: Any) -> bool:
    return get_origin(annotation) in (Mapping, dict)


def _exactly(constant: Any) -> _Kind:
    convert = _SIMPLE[type(constant)].convert
    return _Kind(repr(constant), lambda value: _require(convert(value) == constant, constant))


def _any_of(kinds: list[_Kind]) -> _Kind:
    def convert(value: Any) -> Any:
        for kind in kinds:
            try:
                return kind.convert(value)
            except TypeError:
                continue
        raise TypeError

    *others, last = dict.fromkeys(kind.description for kind in kinds)
    return _Kind(f"{', '.join(others)} or {last}" if others else last, convert)


def _mapping_of(keys: _Kind, values: _Kind) -> _Kind:
    def convert(value: Any) -> dict[Any, Any]:
        items = _require(isinstance(value, Mapping), value).items()
        return {keys.convert(key): values.convert(each) for key, each in items}

    return _Kind("a dict" if values is _ANYTHING else f"a dict (each value {values.description})", convert)


def _collection_of(origin: type[Any], items: _Kind) -> _Kind:
    def convert(value: Any) -> Any:
        _require(not isinstance(value, str | bytes) and (origin is Iterable or not isinstance(value, Mapping)), value)
        container = origin if origin in (tuple, set, frozenset) else tuple if isinstance(value, tuple) else list
        return container(map(items.convert, value))

    return _Kind(f"a list (each item {items.description})", convert)


def _instance_of(kind: type) -> _Kind:
    description = f"{'an' if kind.__name__[0] in 'AEIOU' else 'a'} {kind.__name__}"
    if getattr(kind, "_is_protocol", False):
        methods = [name for name in vars(kind) if not name.startswith("_")]
        return _Kind(description, lambda value: _require(all(hasattr(value, name) for name in methods), value))
    return _Kind(description, lambda value: _require(isinstance(value, kind), value))
