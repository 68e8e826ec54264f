"""The handlers of EB02, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay

from .props import BLOCKER, BOUNCE, KO, A, B, C, Table, body, cases, defending


def test_eb02_023_sorts_three_cards_once_a_turn_when_an_opposing_character_is_bounced():
    mine = Board(characters=["EB02-023", BLOCKER], hand=[BOUNCE] * 3, deck=[A, B, C, KO])
    with Table(mine, Board(characters=[A, B])) as table:
        table.plays(BOUNCE, BLOCKER, "Bottom")
        assert table.me.deck[0] == A
        table.plays(BOUNCE, A, "Bottom")
        assert table.me.deck[0] == KO
        table.plays(BOUNCE, B, "Bottom")
        assert table.me.deck[0] == KO


def test_eb02_030_trades_a_card_for_each_battle_ko_of_the_turn_but_not_for_an_effect():
    mine = Board(characters=[InPlay(A, rested=True)], hand=["EB02-030", FILLER, FILLER, FILLER], don=2)
    with defending(mine, Board(characters=[B], hand=[KO])) as table:
        table.attacks("EB02-030", at=A)
        table.attacks(by=B, at=A)
        assert (table.me.characters, len(table.me.hand)) == ([A], 1)
        table.plays(KO, A)
        assert (table.me.characters, len(table.me.hand)) == ([], 1)


@cases(("their_don", "power", "played"), [(4, 5000, True), (4, 7000, True), (3, 5000, False), (4, 8000, False)])
def test_eb02_039_revives_a_bigger_namesake_of_the_discard_unless_ahead_on_don(their_don, power, played):
    small, big = (body(1, size, "GERMA 66", name="Twin") for size in (4000, power))
    too_big = body(1, 5000, "GERMA 66")
    with Table(Board(hand=["EB02-039", too_big, small], trash=[A, big], don=4), Board(don=their_don)) as table:
        table.plays("EB02-039", too_big, small, A, small, big)
        assert (table.me.characters, table.me.hand) == ([big] * played, [too_big])
