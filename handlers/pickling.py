"""Sending users' code to workers by value: they cannot import a file loaded by path, or a notebook's cell."""

import io
import marshal
import sys
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

from optcg.handlers.declaring import blame
from optcg.handlers.errors import HandlerError
from optcg.handlers.registry import Entry
from optcg.handlers.user_files import is_installed


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, CodeType):  # cloudpickle drops the file's name, which errors have to give
            # Like cloudpickle's own form, this is for one version of Python, and a cluster refuses workers on another.
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, ModuleType) and sys.modules.get(value.__name__, value) is not value:
            # cloudpickle goes by the name alone, which another folder's module has now.
            names = {name: part for name, part in vars(value).items() if name != "__builtins__"}
            return ModuleType, (value.__name__,), names
        return super().reducer_override(value)


def pickled(entry: Entry) -> bytes:
    try:
        return _dumps(entry)
    except Exception as error:
        advice = f"it cannot be sent to worker processes ({error}); keep it from using that object, or use one job"
        raise blame(entry.handler, HandlerError(advice)) from error


def pickled_by_value(value: object, module_name: str) -> bytes:
    """With what it uses of its module, unless that is installed, or holds something that cannot be pickled."""
    module = sys.modules.get(module_name)
    if module is not None and not is_installed(getattr(module, "__file__", None) or ""):
        cloudpickle.register_pickle_by_value(module)
        try:
            with suppress(Exception):
                return _dumps(value)
        finally:
            cloudpickle.unregister_pickle_by_value(module)
    return _dumps(value)


def _dumps(value: object) -> bytes:
    stream = io.BytesIO()
    _Pickler(stream).dump(value)
    return stream.getvalue()
