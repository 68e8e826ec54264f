import pytest

from optcg.cards.encoding import decode_text
from optcg.effects.errors import OptcgError

UNICODE = ["utf-8", "utf-8-sig", "utf-16"]
WESTERN = ["Café\n1xOP01-001", "Zoë's deck – v2", "4 OP01-016 0,25 €", "Quantité;Nom", "4 Kin’emon OP01-040", "Größe"]
JAPANESE = ["4 ナミ OP01-016", "赤ゾロ\n1xOP01-001", "リーダー\n1 OP01-001", "枚数,カード\n4,OP01-016", "OP01-016 4枚"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, encoding) for text in WESTERN for encoding in [*UNICODE, "cp1252"]),
        *((text, encoding) for text in JAPANESE for encoding in [*UNICODE, "cp932"]),
        *((text, encoding) for text in ["", "a", "🔥🔥 deck", "OP01-016 4枚\n" * 17, "=" * 99] for encoding in UNICODE),
        ("\x1b[32m4 OP01-016\x1b[0m\n", "utf-8"),
        ("4 OP01–016", "cp1252"),
        ("4xOP01-016", "utf-16-le"),
        ("4xOP01-016", "utf-16-be"),
    ],
)
def test_short_files_read_in_each_encoding(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("line", "encoding"),
    [
        ("[Zoë\u200b#12] hi", "utf-8"),
        ("4\xa0OP01-016", "cp1252"),
        ("4 Kin’emon", "cp1252"),
        ("# Gérard préfère", "cp1252"),
        ("4 ロロノア・ゾロOP01-025", "cp932"),
    ],
)
def test_one_special_line_may_be_anywhere_in_a_list(line, encoding):
    plain = "4xST01-002\n" * 17
    for text in f"{line}\n{plain}", f"{plain}{line}\n":
        assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"%PDF-1.7", "a PDF"), (b"4xOP01-016\n2xOP01\0-013\n", "line 2 has a NUL"), (b"\x81 \x8d", "Shift JIS")],
)
def test_what_is_no_text_is_refused(data, cause):
    with pytest.raises(OptcgError, match=cause):
        decode_text(data)
