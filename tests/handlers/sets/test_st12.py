"""The handlers of ST12, each held to its printed card."""

from optcg.testing import Board
from props import ANN
from wishes import Table, cases, character, if_offered, rested


@cases(
    ("others", "card", "played"),
    [
        (1, character(4, 0, "Muggy Kingdom"), 1),
        (1, character(4, attributes=["slash"]), 1),
        (2, character(4, attributes=["slash"]), 0),
        (1, character(5, attributes=["slash"]), 0),
        (1, character(5, 0, "Muggy Kingdom"), 0),
        (1, character(4), 0),
        (1, character(4, 0, "Muggy Kingdom", name="Dracule Mihawk"), 0),
    ],
)
def test_st12_003_plays_a_small_slasher_or_muggy_character_rested_on_a_thin_field(others, card, played):
    with Table(Board(characters=[ANN] * others, hand=["ST12-003", card], don=3)) as table:
        table.plays("ST12-003", if_offered(card))
        assert rested(table.me) == [False] * (others + 1) + [True] * played
