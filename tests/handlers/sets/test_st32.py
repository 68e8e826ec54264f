"""The handlers of ST32, each held to its printed card."""

from optcg.testing import Board
from props import ANN, invent_leader
from wishes import Table, cases, character, if_offered


@cases(
    ("style", "card", "played"),
    [
        ("slash", character(5, name="Perona"), 1),
        ("slash", character(5, attributes=["slash"]), 1),
        ("slash", character(6, name="Perona"), 0),
        ("slash", character(6, attributes=["slash"]), 0),
        ("slash", ANN, 0),
        ("strike", character(5, name="Perona"), 0),
    ],
)
def test_st32_003_plays_perona_or_a_slasher_of_cost_five_for_a_slash_leader(style, card, played):
    with Table(Board(leader=invent_leader(attributes=[style]), hand=["ST32-003", card], don=6)) as table:
        table.plays("ST32-003", if_offered(card))
        assert table.me.characters == ["ST32-003", *[card] * played]
