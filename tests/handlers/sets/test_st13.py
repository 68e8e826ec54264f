"""The handlers of ST13, each held to its printed card."""

from optcg.testing import Board, FaceUp
from props import ANN, BOB, CAT, WITH_TRIGGER
from wishes import Table, defending


def test_st13_003_sinks_face_up_life_and_takes_face_down_life():
    with defending(Board(leader="ST13-003", life=[FaceUp(WITH_TRIGGER), BOB]), Board(characters=[ANN])) as table:
        table.attacks()
        table.attacks(by=ANN)
        assert (table.me.hand, table.me.deck[-1]) == ([BOB], WITH_TRIGGER)


def test_st13_016_moves_one_life_to_the_deck_and_sorts_the_rest():
    with Table(Board(hand=["ST13-016"], life=[FaceUp(ANN), BOB, CAT], don=5)) as table:
        table.plays("ST13-016", BOB, CAT)
        assert table.me.deck[0] == BOB
        assert table.me.life == [CAT, ANN]
        assert [card.face_up for card in table.me.life] == [False, True]
