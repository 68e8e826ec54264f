"""Finding the handlers of installed packages, by their entry points."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from optcg.handlers.declaring import Declaration, Handler, declaration_of, declarations_in
from optcg.handlers.errors import HandlerError, cause_of_failure

_ENTRY_POINT_GROUP = "optcg.handlers"


def _plugin_folders() -> tuple[str, ...]:
    """The folders on the import path in which a package has entry points for handlers. Never the current one."""
    folders = []
    for folder in filter(None, sys.path):
        with suppress(OSError):
            status = os.stat(folder)  # noqa: PTH116 (every call that needs a ruleset comes here)
            if _has_plugins(folder, status.st_mtime_ns) and not Path(folder).samefile("."):
                folders.append(folder)
    return tuple(folders)


@lru_cache(maxsize=256)
def _has_plugins(folder: str, modified: int) -> bool:
    """`importlib.metadata` takes a tenth of a second to import and ask, which every command would pay."""
    for entry in os.listdir(folder):  # noqa: PTH208 (a Path for each entry doubles the time)
        if entry.endswith((".dist-info", ".egg-info")):
            with suppress(OSError):
                if f"[{_ENTRY_POINT_GROUP}]".encode() in Path(folder, entry, "entry_points.txt").read_bytes():
                    return True
    return False


def plugin_handlers() -> Iterator[Declaration]:
    folders = _plugin_folders()
    if not folders:
        return
    from importlib.metadata import distributions

    seen: set[str] = set()
    for package in distributions(path=list(folders)):
        for entry in package.entry_points.select(group=_ENTRY_POINT_GROUP):
            if entry.value in seen:
                continue
            seen.add(entry.value)
            try:
                found = _declarations_behind(entry.load())
            except (Exception, SystemExit) as error:
                raise HandlerError(
                    f"cannot load the handlers {entry.value} of the installed package {package.name} "
                    f"({cause_of_failure(error)}); mend or uninstall it"
                ) from error
            yield from found


def _declarations_behind(loaded: Any) -> list[Declaration]:
    if isinstance(loaded, ModuleType):
        found = declarations_in(loaded)
    else:
        handlers = list(loaded) if isinstance(loaded, Iterable) else [loaded]
        found = list(map(declaration_of, handlers)) if all(isinstance(one, Handler) for one in handlers) else []
    if not found:
        raise HandlerError("it must name a module that declares handlers, or a Registry")
    return found
