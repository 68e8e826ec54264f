"""The handlers of OP11, each held to its printed card."""

from optcg.testing import FILLER, Board
from props import ANN, BOB, GUARD, WITH_TRIGGER, invent_leader
from wishes import NO, Table, cases, character, defending, if_offered

CREW = character(1, 0, "Straw Hat Crew")


@cases(("don", "wishes", "hand"), [(8, [], [CREW, BOB]), (7, [], [ANN]), (8, [NO], [ANN])])
def test_op11_040_may_search_before_the_draw_with_eight_don(don, wishes, hand):
    with defending(Board(leader="OP11-040", don=don, deck=[ANN, FILLER, FILLER, FILLER, CREW, BOB])) as table:
        table.ends_turn(*wishes, if_offered(ANN, CREW, "Bottom"))
        assert table.me.hand == hand


@cases(("ally", "power", "milled"), [(character(1, 0, "GERMA 66"), 6000, 2), (BOB, 5000, 0)])
def test_op11_043_boosts_and_mills_once_a_turn_among_germa_only(ally, power, milled):
    with defending(Board(characters=["OP11-043", ally]), Board(characters=[ANN])) as table:
        table.attacks(if_offered(table.me.leader))
        assert table.clash == (5000, power)
        table.attacks(if_offered(table.me.leader), by=ANN)
        assert (table.clash, len(table.me.trash)) == ((5000, 5000), milled)


@cases(("colors", "don"), [(["blue", "red"], 4), (["blue"], 4), (["purple"], 3)])
def test_op11_080_rests_two_don_to_add_one_for_a_blue_leader(colors, don):
    with Table(Board(leader=invent_leader(colors=colors), hand=["OP11-080"], don=3)) as table:
        table.plays("OP11-080")
        assert (table.me.don, table.me.rested_don) == (0, don)


@cases(
    ("life", "wishes", "after"),
    [
        (4, [GUARD, GUARD], (4, 3)),
        (2, [GUARD], (4, 1)),
        (1, [GUARD], (5, 1)),
        (4, [GUARD, NO], (5, 4)),
        ([WITH_TRIGGER, ANN, BOB], [], (4, 1)),
    ],
)
def test_op11_102_may_burn_a_life_on_each_side_once_for_an_event_or_trigger(life, wishes, after):
    with Table(Board(characters=["OP11-102"]), Board(hand=[GUARD] * 2, life=life)) as table:
        table.attacks(*wishes)
        assert (len(table.me.life), len(table.opponent.life)) == after
