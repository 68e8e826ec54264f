"""Sending handlers to worker processes by value: a worker cannot import a file loaded by path, or a notebook's cell."""

import io
import marshal
from types import CodeType
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

from optcg.handlers.declaring import blame
from optcg.handlers.errors import HandlerError
from optcg.handlers.registry import Entry


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, CodeType):  # cloudpickle drops the file's name, which errors have to give
            return marshal.loads, (marshal.dumps(value),)
        return super().reducer_override(value)


def pickled(entry: Entry) -> bytes:
    stream = io.BytesIO()
    try:
        _Pickler(stream).dump(entry)
    except Exception as error:
        advice = f"it cannot be sent to worker processes ({error}); keep it from using that object, or use one job"
        raise blame(entry.handler, HandlerError(advice)) from error
    return stream.getvalue()
