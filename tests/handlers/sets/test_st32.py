"""The handlers of ST32, each held to its printed card."""

from optcg.testing import Board

from .props import A, Table, body, cases, leader


@cases(
    ("style", "card", "played"),
    [
        ("slash", body(5, name="Perona"), 1),
        ("slash", body(5, attributes=["slash"]), 1),
        ("slash", body(6, name="Perona"), 0),
        ("slash", body(6, attributes=["slash"]), 0),
        ("slash", A, 0),
        ("strike", body(5, name="Perona"), 0),
    ],
)
def test_st32_003_plays_perona_or_a_slasher_of_cost_five_for_a_slash_leader(style, card, played):
    with Table(Board(leader=leader(attributes=[style]), hand=["ST32-003", card], don=6)) as table:
        table.plays("ST32-003", card)
        assert table.me.characters == ["ST32-003", *[card] * played]
