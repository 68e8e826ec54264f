"""A set of users' handlers, with no two for one ability."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Literal, NamedTuple, TypeAlias, cast

from optcg.handlers.declaring import Declaration, Handler, declaration_of, declarations_in
from optcg.handlers.errors import HandlerError, place
from optcg.handlers.loading import files_at, load_files
from optcg.handlers.plugins import plugin_handlers

Origin: TypeAlias = Literal["shipped", "file", "package", "python"]
Source: TypeAlias = "str | os.PathLike[str] | Handler | ModuleType | Registry | Iterable[Source]"


class Entry(NamedTuple):
    """A handler, where it came from, and a digest of its source."""

    handler: Declaration
    origin: Origin
    digest: str = ""

    @property
    def where(self) -> str:
        """For a file, one that `--handlers` can load again, which the home of a shared function may not be."""
        made_at = self.handler.made_at
        return place(*made_at) if made_at and self.origin == "file" else self.handler.where


class Registry:
    """Handlers to give to `optcg.load_ruleset`. It takes files, folders, modules, handlers and other registries."""

    def __init__(self, *sources: Source) -> None:
        self._entries: dict[tuple[str, str], Entry] = {}
        self._files: set[Path] = set()
        self.add(sources)

    def add(self, source: Source) -> None:
        """A ruleset that was made earlier does not change."""
        if isinstance(source, Handler):
            self._put(_entry(declaration_of(source), "python"))
        elif isinstance(source, Registry):
            self._files |= source._files
            for entry in source._entries.values():
                self._put(entry)
        elif isinstance(source, ModuleType):
            self.add(map(Handler, declarations_in(source)))
        elif isinstance(source, str | os.PathLike):
            self._add_path(Path(source))
        elif isinstance(source, Iterable) and not isinstance(source, bytes):
            for part in cast("Iterable[Source]", source):
                self.add(part)
        else:
            raise HandlerError(
                f"the source {source!r} is no handler, path or module; decorate a function with @handler or @define"
            )

    def _add_path(self, path: Path) -> None:
        files = files_at(path)
        new = [file for file in files if file not in self._files]
        found = load_files(new) if new else []
        if not found and new == files:
            raise HandlerError(f"{path} declares no handler; decorate a function with @handler or @define")
        self._files.update(files)
        for declared in found:
            self._put(_entry(declared, "file"))

    def _put(self, entry: Entry) -> None:
        new = entry.handler
        old = self._entries.setdefault((new.card, new.ability), entry)
        if old.handler is not new:
            raise HandlerError(
                f"{new.card} ability {new.ability} has two handlers, {old.handler.name} at {old.where} and "
                f"{new.name} at {entry.where}; remove one"
            )

    def __iter__(self) -> Iterator[Handler]:
        return (Handler(entry.handler) for entry in self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return f"<Registry of {len(self)} handlers>"


def entries_in_force(source: Source) -> tuple[Entry, ...]:
    """The installed packages' handlers, and these."""
    registry = Registry()
    for declared in plugin_handlers():
        registry._put(_entry(declared, "package"))
    registry.add(source)
    return tuple(registry._entries.values())


def _entry(declared: Declaration, origin: Origin) -> Entry:
    files = [declared.file]
    if declared.made_at and origin != "python":  # there, it may be any program that called the maker
        files.append(declared.made_at[0])
    try:
        source = b"".join(Path(file).read_bytes() for file in files).replace(b"\r\n", b"\n")
    except OSError:  # typed at a prompt
        source = declared.function.__code__.co_code
    return Entry(declared, origin, hashlib.sha256(source).hexdigest()[:12])
