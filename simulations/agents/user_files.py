"""An agent in a user's file, named `FILE.py:CLASS` or `FILE.py:CLASS:NAME=VALUE,NAME=VALUE`."""

import ast
import os
import re
import time
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from optcg.effects.errors import OptcgError
from optcg.handlers.supervision import footprint_of
from optcg.handlers.user_files import Home, one_at_a_time
from optcg.simulations.agents.users import AgentError, UserAgent

_SPEC = re.compile(r"(?P<file>.*?\.py):(?P<kind>[^:]*)(?::(?P<parameters>.*))?", re.DOTALL)
_BETWEEN_PARAMETERS = re.compile(r"[:,]\s*(?=\w+\s*=)")


class FileSpec(NamedTuple):
    file: str
    kind: str
    parameters: str | None


def file_spec(spec: str) -> FileSpec | None:
    match = _SPEC.fullmatch(spec)
    return None if match is None else FileSpec(**match.groupdict())


def load_agent(spec: str) -> UserAgent:
    named = file_spec(spec)
    assert named is not None
    parameters = {} if named.parameters is None else _parameters(named.parameters, spec)
    path = Path(os.path.expanduser(named.file))  # noqa: PTH111 (pathlib raises for a user that does not exist)
    try:
        if not path.is_file():
            raise AgentError(f"there is no agent file {named.file}")
        path, source = path.resolve(), path.read_bytes()
    except (OSError, ValueError) as error:
        raise AgentError(f"cannot read the agent file {named.file}: {error}") from None
    module, home = _load(path, source)
    kind = getattr(module, named.kind, None)
    if not isinstance(kind, type):
        found = [key for key, value in vars(module).items() if isinstance(value, type) and hasattr(value, "choose")]
        hint = f"; parameters follow a colon, as in {named.file}:CLASS:depth=2" if "=" in named.kind else ""
        raise AgentError(
            f"{named.file} has no class {named.kind!r}; its agents are: {', '.join(found) or 'none'}{hint}"
        )
    return UserAgent(kind, parameters=parameters, file=str(path), home=home)


def _parameters(text: str, spec: str) -> dict[str, object]:
    parameters: dict[str, object] = {}
    for part in _BETWEEN_PARAMETERS.split(text):
        name, equals, value = (each.strip() for each in part.partition("="))
        if not equals or not name.isidentifier() or name in parameters:
            raise AgentError(f"an agent's parameters are NAME=VALUE, each name once, not {part!r} in {spec}")
        parameters[name] = _value(value)
    return parameters


def _value(text: str) -> object:
    """A Python literal, or else the text itself."""
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return ast.literal_eval(text.capitalize() if text in ("true", "false") else text)
    return text


class _Loaded(NamedTuple):
    module: ModuleType
    home: Home
    source: bytes
    stamps: dict[str, tuple[int, int] | None]  # of all that it read while it ran
    began: int


_loaded: dict[Path, _Loaded] = {}


def _load(path: Path, source: bytes) -> tuple[ModuleType, Home]:
    """A file may take long to run, so it runs again only once it, or anything that it has read, has changed."""
    with one_at_a_time:
        known = _loaded.get(path)
        if known is None or known.source != source or _is_stale(path, known):
            home, began = Home(path.parent), time.time_ns()
            try:
                module = home.run(path, source)
            except OptcgError as error:
                raise AgentError(f"cannot load {error}") from error.__cause__
            files = {*footprint_of(str(path)).files_read, *home.files()}
            known = _loaded[path] = _Loaded(module, home, source, {file: _stamp(file) for file in files}, began)
        return known.module, known.home


def _is_stale(path: Path, known: _Loaded) -> bool:
    in_games = map(_stamp, {*footprint_of(str(path)).files_read, *known.home.files()} - known.stamps.keys())
    has_changed = any(stamp is not None and stamp[0] >= known.began for stamp in in_games)
    return has_changed or any(_stamp(file) != stamp for file, stamp in known.stamps.items())


def _stamp(file: str) -> tuple[int, int] | None:
    try:
        status = Path(file).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
