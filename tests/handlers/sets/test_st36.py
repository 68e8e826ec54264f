"""Rare wordings of ST36, each held to its printed card."""

from optcg.testing import Board, FaceUp
from props import BOB, CAT
from wishes import cases, character, defending, if_offered


@cases(("life", "power"), [([FaceUp(), BOB, CAT], 7000), ([BOB, CAT, FaceUp()], 7000), ([BOB, FaceUp(), CAT], 5000)])
def test_st36_005_hides_an_end_life_card_to_draw_the_attack(life, power):
    small = character(1, 4000, name='Eustass"Captain"Kid')
    with defending(Board(characters=["ST36-005", small], life=life)) as table:
        table.attacks(if_offered(small, "ST36-005"))
        assert (table.clash, any(card.face_up for card in table.me.life)) == ((5000, power), power == 5000)
