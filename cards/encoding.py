"""From the bytes of a file that some editor or spreadsheet saved, to text."""

import codecs

from optcg.effects.errors import OptcgError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = {
    b"PK\x03\x04": "a spreadsheet, document or archive",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or document",
    b"\x1f\x8b": "a compressed archive",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32, Shift JIS or Windows-1252. What is no text raises `OptcgError`."""
    for magic, kind in _DOCUMENTS.items():
        if data.startswith(magic):
            raise OptcgError(f"this is {kind}; unpack it, or save it as plain text (CSV, for a table)")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8-sig":
            raise OptcgError(f"this is not valid {encoding.upper()} text") from None
        text = _decode_legacy(data)
    text = text.rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS
    if "\0" in text:
        raise OptcgError("this is binary data, not text")
    return text


def _unmarked_encoding(data: bytes) -> str:
    """Mostly-ASCII text in UTF-16 has a zero in every other byte."""
    if data[1::2].count(0) > len(data) / 4:
        return "utf-16-le"
    return "utf-16-be" if data[::2].count(0) > len(data) / 4 else "utf-8-sig"


def _decode_legacy(data: bytes) -> str:
    """The code pages of Japanese and of Western Windows. Only the former gives kana."""
    japanese = data.decode("cp932", errors="replace")
    if "\ufffd" not in japanese and any("ぁ" <= letter <= "ヶ" or letter == "×" for letter in japanese):
        return japanese
    return data.decode("cp1252", errors="replace")
