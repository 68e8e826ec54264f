"""The handlers of ST36, each held to its printed card."""

from optcg.testing import Board, FaceUp

from .props import B, C, body, cases, defending


@cases(("life", "power"), [([FaceUp(), B, C], 7000), ([B, C, FaceUp()], 7000), ([B, FaceUp(), C], 5000)])
def test_st36_005_hides_an_end_life_card_to_draw_the_attack(life, power):
    small = body(1, 4000, name='Eustass"Captain"Kid')
    with defending(Board(characters=["ST36-005", small], life=life)) as table:
        table.attacks(small, "ST36-005")
        assert (table.clash, any(card.face_up for card in table.me.life)) == ((5000, power), power == 5000)
