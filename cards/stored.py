"""Decoding the project's own files, each of which names its format and version."""

import codecs
from typing import TypeVar

import msgspec

from optcg.cards.files import FileKind
from optcg.effects.errors import OptcgError

_Document = TypeVar("_Document")


class _Header(msgspec.Struct):
    format: str = ""
    version: int = 0


def stored_kind(format_name: str, what: str) -> FileKind:
    """The files of a format, in any version."""

    def recognises(data: bytes) -> bool:
        try:
            return msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=_Header).format == format_name
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return False

    return FileKind(f"a {what}", recognises)


def decode_stored(
    data: bytes | str, kind: type[_Document], format_name: str, version: int, what: str, *, may_be_unnamed: bool = False
) -> _Document:
    """Decode a JSON document of the format. `what` names it in errors: "replay", "saved game".

    `kind` holds every version from 1 to `version`.
    """
    if isinstance(data, bytes):
        data = data.removeprefix(codecs.BOM_UTF8)
    try:
        header = msgspec.json.decode(data, type=_Header)
        if header.format != format_name and (header.format or not may_be_unnamed):
            found = f", but an {header.format} file" if header.format.startswith("optcg-") else ""
            raise OptcgError(f"this is not a {what} from optcg{found}")
        if not 1 <= header.version <= version:
            known = "version 1" if version == 1 else f"versions 1 to {version}"
            raise OptcgError(f"this {what} has format version {header.version}, and this optcg reads {known}")
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise OptcgError(f"this {what} is damaged, cut short or not from optcg: {error}") from None
