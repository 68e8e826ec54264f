"""Single cards whose abilities random games almost never reach, or reach without showing a fault."""

import pytest

from optcg.testing import Board, Scenario, invent
from props import POWER_9000


def test_op10_118_shrugs_off_one_opposing_ko_a_turn(cast):
    text = "K.O. all of your opponent's Characters."
    again = invent(f"[Main] {text}", category="event", cost=0)
    with cast(text, Board(hand=[again]), Board(characters=["OP10-118"])) as table:
        assert table.opponent.characters == ["OP10-118"]
        table.play(again)
        assert table.opponent.characters == []


@pytest.mark.parametrize(("bonus", "usable"), [(15, True), (14, False)])
def test_op16_084_grows_up_at_a_cost_of_20(cast, bonus, usable):
    adult = invent(name="Kouzuki Momonosuke", cost=9)
    me = Board(characters=["OP16-084"], trash=[adult], don=9)
    with cast(f"All of your Characters gain +{bonus} cost during this turn.", me) as table:
        assert table.can_activate("OP16-084") is usable
        if usable:
            table.activate("OP16-084")
            table.choose(adult)
            assert table.me.characters == [adult]


def test_st10_008_adds_don_only_when_played_without_paying(cast):
    with cast("Play up to 1 Character card from your hand.", Board(hand=["ST10-008"], don=3)) as table:
        table.choose("ST10-008", 2)
        assert (table.me.don, table.me.rested_don) == (3, 2)
    with Scenario(Board(hand=["ST10-008"], don=4)) as table:
        table.play("ST10-008")
        assert (table.prompt, table.me.rested_don) == (None, 4)


@pytest.mark.parametrize(("picks", "power"), [(True, 9000), (False, 3000)])
def test_op16_104_copies_a_base_power_only_from_a_card_that_was_picked(picks, power):
    """1-3-2: with no card to copy, nothing happens."""
    with Scenario(Board(characters=["OP16-104"]), Board(characters=[POWER_9000])) as table:
        table.attack("OP16-104")
        table.choose(POWER_9000) if picks else table.decline()
        assert table.me["OP16-104"].power == power
