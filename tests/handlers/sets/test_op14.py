"""The handlers of OP14, each held to its printed card."""

from optcg.testing import Board, InPlay
from props import ANN, KO, WITH_TRIGGER
from wishes import Table, cases, character, defending, if_offered, powers, rested


@cases(("hand", "left"), [(7, 5), (6, 5), (4, 4)])
def test_op14_054_cuts_its_own_hand_to_five_at_the_end_of_the_turn(hand, left):
    with Table(Board(characters=["OP14-054"], hand=hand), Board(hand=7)) as table:
        table.ends_turn()
        assert (len(table.me.hand), len(table.opponent.hand)) == (left, 8)


@cases(("label", "after"), [("K.O.", [False]), ("Rest", [False, True])])
def test_op14_062_kos_or_rests_a_character_of_6000_base_power(label, after):
    big, small = character(1, 7000), character(1, 6000)
    mine = Board(characters=["OP14-062"], don=1)
    with defending(mine, Board(characters=[big, InPlay(small, don=2)], hand=[KO])) as table:
        table.plays(KO, "OP14-062", label, if_offered(big), small)
        assert (rested(table.opponent), table.me.don) == (after, 0)


def test_op14_083_trashes_itself_to_weaken_a_free_character_for_the_turn():
    with Table(Board(characters=["OP14-083"]), Board(characters=[ANN, character(0)])) as table:
        table.activates("OP14-083", if_offered(ANN), character(0))
        assert (powers(table.opponent), table.me.characters) == ([5000, 2000], [])
        table.ends_turn()
        assert powers(table.opponent) == [5000, 5000]


def test_op14_115_adds_a_life_and_takes_it_as_damage_so_that_its_trigger_works():
    with defending(Board(characters=["OP14-115"], deck=[WITH_TRIGGER, ANN]), Board(hand=[KO])) as table:
        table.plays(KO, "OP14-115")
        assert (len(table.me.life), table.me.hand) == (5, [ANN])
