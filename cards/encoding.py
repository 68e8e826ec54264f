"""From the bytes of a file that some editor or spreadsheet saved, to text."""

from math import inf

from optcg.effects.errors import OptcgError

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp932"]
_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]  # almost any bytes decode as these, but real text in them has zeros
_SAMPLE_BYTES = 100_000  # the one sign that tells the code pages apart may be on a list's last line
_NO_TEXT = "this is binary data, and not text in UTF-8, UTF-16, Windows-1252 or Shift JIS"
_DOCUMENTS = {
    b"PK\x03\x04": "a spreadsheet, document or archive",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or document",
    b"\x1f\x8b": "a compressed archive",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16, Windows-1252 or Shift JIS. What is no text raises `OptcgError`."""
    from charset_normalizer import from_bytes

    for magic, kind in _DOCUMENTS.items():
        if data.startswith(magic):
            raise OptcgError(f"this is {kind}; unpack it, or save it as plain text (CSV, for a table)")
    encodings = _ENCODINGS + _UNMARKED_UTF_16 if b"\0" in data else _ENCODINGS
    # Lists and logs are no prose, so nothing that decodes is turned down for its looks.
    matches = from_bytes(
        data, steps=1, chunk_size=_SAMPLE_BYTES, threshold=inf, cp_isolation=encodings, preemptive_behaviour=False
    )
    # Valid UTF-8 is no accident, however well it would look in a code page.
    match = next((each for each in matches if each.encoding == "utf_8" and b"\0" not in data), matches.best())
    if match is None:
        raise OptcgError(_NO_TEXT)
    text = str(match).rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise OptcgError(f"{_NO_TEXT}: line {line} has a NUL character")
    return text
