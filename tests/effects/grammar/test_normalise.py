import subprocess
import sys

import pytest

from optcg.effects.normalise import normalise, text_hash


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("give it -2000 power", "give it −2000 power"),
        ("give it –2 cost", "give it −2 cost"),
        ("DON!!-2: Draw", "DON!! −2: Draw"),
        ("[DON!! ×2]", "[DON!! x2]"),
        ("[Activate:Main] ➁:", "[Activate: Main] ②:"),
        ("the &lt;slash&gt; or ＜Wisdom＞ attribute", "the <Slash> or <Wisdom> attribute"),
        ("[A &amp; B]’s", "[A & B]'s"),
        ("  Draw\u00a01<br>card.\r\n", "Draw 1 card."),
        ("[Double Attack] (This card deals 2 damage.)", "[Double Attack]"),
        ("- [Trigger] Draw 3 cards.", "[Trigger] Draw 3 cards."),
        ("NULL", ""),
    ],
)
def test_each_data_sets_spelling_becomes_one(raw, expected):
    assert normalise(raw) == expected
    assert normalise(expected) == expected


@pytest.mark.parametrize("text", ["[Mr.9(Nobody)] {Fish-Man} [Type-2] face-up", "Draw 1 card (unless it rains)."])
def test_hyphens_and_brackets_that_are_no_reminder_stay(text):
    assert normalise(text) == text


def test_the_hash_ignores_spelling_and_the_triggers_field_but_not_meaning():
    printed = text_hash("[Main] DON!! −1: Draw 3 cards.", "[Trigger] Draw 4 cards.")
    assert text_hash("[Main] DON!! -1:  Draw 3 cards. [Trigger] Draw 4 cards.", "") == printed
    assert text_hash("[Main] DON!! −1: Draw 3 cards.", "Draw 4 cards.") == printed
    assert text_hash("[Main] DON!! −2: Draw 3 cards.", "[Trigger] Draw 4 cards.") != printed


def test_the_grammars_version_is_known_without_loading_pyparsing():
    code = "import sys; from optcg.effects.grammar import GRAMMAR_VERSION; sys.exit('pyparsing' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
