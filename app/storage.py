"""Keeping documents between runs of a program."""

import re
import secrets
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from optcg.cards.files import read_bytes, write_atomically
from optcg.cards.stored import decode_stored
from optcg.effects.errors import OptcgError

_KEY = re.compile(r"[0-9a-f]{12}")
_LARGEST_DOCUMENT = 50_000_000
_Document = TypeVar("_Document", bound=msgspec.Struct)


class Shelf(Generic[_Document]):
    """A folder of JSON files, each replaced whole. `kind` is a Struct whose `format` and `version` have defaults.

    Only a key from `new_key` can name a file, so a key may come from a stranger. Any other raises `KeyError`.
    """

    def __init__(self, folder: str | Path, kind: type[_Document], what: str) -> None:
        defaults = {field.name: field.default for field in msgspec.structs.fields(kind)}
        self._folder = Path(folder)
        self._kind = kind
        self._format, self._version = defaults["format"], defaults["version"]
        self._what = what

    @staticmethod
    def new_key() -> str:
        return secrets.token_hex(6)

    def path(self, key: str, suffix: str = ".json") -> Path:
        """A file with another suffix belongs to the document, and is deleted with it."""
        if not _KEY.fullmatch(key):
            raise KeyError(key)
        return self._folder / f"{key}{suffix}"

    def __getitem__(self, key: str) -> _Document:
        path = self.path(key)
        if not path.exists():
            raise KeyError(key)
        data = read_bytes(path, _LARGEST_DOCUMENT, self._what)
        try:
            return decode_stored(data, self._kind, self._format, self._version, self._what)
        except OptcgError as error:
            raise OptcgError(f"{path}: {error}") from None

    def __setitem__(self, key: str, document: _Document) -> None:
        write_atomically(self.path(key), msgspec.json.encode(document) + b"\n")

    def __delitem__(self, key: str) -> None:
        for path in self._folder.glob(self.path(key, ".*").name):
            path.unlink(missing_ok=True)

    def read_all(self) -> tuple[list[_Document], list[str]]:
        """The documents, and a message for each file that cannot be read, which is left as it is."""
        documents, refusals = [], []
        for path in sorted(self._folder.glob("*.json")):
            try:
                documents.append(self[path.stem])
            except KeyError:  # someone else's file, or one that has just been deleted
                continue
            except OptcgError as error:
                refusals.append(str(error))
        return documents, refusals
