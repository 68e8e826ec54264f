"""A digest of an agent or a handler that was given from Python, which is the same in every process if it is."""

import hashlib
import io
import pickle
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType, ModuleType
from typing import Any

from optcg.handlers.user_files import is_installed


def object_digest(value: object) -> str:
    """Of its attributes, its code, and the variables that the code uses."""
    stream = io.BytesIO()
    with suppress(RecursionError):
        _Describer(stream).dump(value)
    return hashlib.sha256(stream.getvalue()).hexdigest()[:16]


class _Describer(pickle.Pickler):
    """A pickle has only the names of functions and classes, and the order of a set differs between processes."""

    def __init__(self, stream: io.BytesIO) -> None:
        super().__init__(stream)
        self._described: set[object] = set()

    def persistent_id(self, value: object) -> object:
        if isinstance(value, str):  # whether equal strings are one object is chance
            return value
        if isinstance(value, set | frozenset):
            return sorted(map(object_digest, value))
        if isinstance(value, ModuleType):
            return value.__name__
        if isinstance(value, CodeType):
            return [value.co_code, *value.co_consts, *value.co_names]
        if isinstance(value, staticmethod | classmethod):
            return [value.__func__]
        if isinstance(value, property):
            return [value.fget]
        if isinstance(value, type | FunctionType):
            if value in self._described or not _is_the_users(value):
                return value.__qualname__
            self._described.add(value)
            return list(_parts(value))
        return None

    def reducer_override(self, value: object) -> Any:
        try:
            return value.__reduce_ex__(pickle.DEFAULT_PROTOCOL)
        except Exception:  # a lock, an open file
            return str, (type(value).__qualname__,)


def _is_the_users(value: type | FunctionType) -> bool:
    file = getattr(sys.modules.get(value.__module__), "__file__", None)
    return not is_installed(file) if file else value.__module__ not in sys.builtin_module_names


def _parts(value: type | FunctionType) -> Iterator[object]:
    if isinstance(value, type):
        yield from value.__bases__
        own = ((name, part) for name, part in vars(value).items() if callable(part) or not name.startswith("__"))
        yield from own
        return
    yield from (value.__code__, value.__defaults__, value.__kwdefaults__)
    yield from (value.__globals__.get(name) for name in _names_in(value.__code__))
    for cell in value.__closure__ or ():
        with suppress(ValueError):  # it has no value yet
            yield cell.cell_contents


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
