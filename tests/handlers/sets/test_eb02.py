"""The handlers of EB02, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay
from props import ANN, BOB, BOUNCE, CAT, KO, WALL
from wishes import Table, cases, character, defending, if_offered


def test_eb02_023_sorts_three_cards_once_a_turn_when_an_opposing_character_is_bounced():
    mine = Board(characters=["EB02-023", WALL], hand=[BOUNCE] * 3, deck=[ANN, BOB, CAT, KO])
    with Table(mine, Board(characters=[ANN, BOB])) as table:
        table.plays(BOUNCE, WALL, if_offered("Bottom"))
        assert table.me.deck[0] == ANN
        table.plays(BOUNCE, ANN, "Bottom")
        assert table.me.deck[0] == KO
        table.plays(BOUNCE, BOB, if_offered("Bottom"))
        assert table.me.deck[0] == KO


def test_eb02_030_trades_a_card_for_each_battle_ko_of_the_turn_but_not_for_an_effect():
    mine = Board(characters=[InPlay(ANN, rested=True)], hand=["EB02-030", FILLER, FILLER, FILLER], don=2)
    with defending(mine, Board(characters=[BOB], hand=[KO])) as table:
        table.attacks("EB02-030", at=ANN)
        table.attacks(by=BOB, at=ANN)
        assert (table.me.characters, len(table.me.hand)) == ([ANN], 1)
        table.plays(KO, ANN)
        assert (table.me.characters, len(table.me.hand)) == ([], 1)


@cases(("their_don", "power", "played"), [(4, 5000, True), (4, 7000, True), (3, 5000, False), (4, 8000, False)])
def test_eb02_039_revives_a_bigger_namesake_of_the_discard_unless_ahead_on_don(their_don, power, played):
    small, big = (character(1, size, "GERMA 66", name="Twin") for size in (4000, power))
    too_big = character(1, 5000, "GERMA 66")
    with Table(Board(hand=["EB02-039", too_big, small], trash=[ANN, big], don=4), Board(don=their_don)) as table:
        table.plays("EB02-039", if_offered(too_big, small, ANN, small, big))
        assert (table.me.characters, table.me.hand) == ([big] * played, [too_big])
