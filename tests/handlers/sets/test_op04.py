"""The handlers of OP04, each held to its printed card."""

from optcg.testing import Board, InPlay
from props import ANN
from wishes import Table, cases, character, defending, if_offered, powers


def test_op04_004_gives_one_rested_don_to_each_alabasta_character():
    local = character(1, 5000, "Alabasta")
    with Table(Board(characters=["OP04-004", local, ANN], rested_don=4, don=1)) as table:
        table.activates("OP04-004", if_offered(ANN, local, local, "OP04-004"))
        assert ([card.don for card in table.me.characters], table.me.rested_don) == ([1, 1, 0], 2)
        assert table.me["OP04-004"].rested


@cases(("life", "cost", "after"), [(3, 7, (3, 2)), (3, 8, (4, 1)), (4, 7, (4, 1)), (4, 8, (4, 1))])
def test_op04_040_draws_or_heals_with_four_cards_in_life_and_hand(life, cost, after):
    with Table(Board(leader=InPlay("OP04-040", don=1), characters=[character(cost)], life=life, hand=1)) as table:
        table.attacks(if_offered("Life"))
        assert (len(table.me.life), len(table.me.hand)) == after


@cases(("label", "zone"), [("hand", "hand"), ("deck", "deck")])
def test_op04_043_sends_a_small_character_where_its_player_says(label, zone):
    with Table(Board(characters=[InPlay("OP04-043", don=1)]), Board(characters=[character(3), character(2)])) as table:
        table.attacks(if_offered(character(3)), character(2), label, by="OP04-043")
        assert (table.opponent.characters, table.opponent[character(2)].zone) == ([character(3)], zone)


def test_op04_069_copies_the_attackers_whole_power_for_the_turn():
    with defending(Board(characters=["OP04-069"], don=1), Board(characters=[InPlay(ANN, don=3)])) as table:
        table.attacks(by=ANN)
        assert (table.me["OP04-069"].base_power, table.me.don) == (8000, 0)
        table.ends_turn()
        assert powers(table.me) == [4000]


@cases(("trash", "cost"), [(13, 4), (14, 6)])
def test_op04_094_reaches_cost_six_once_it_is_the_fifteenth_card_in_the_trash(trash, cost):
    targets = [character(7), character(6), character(5), character(4)]
    with Table(Board(hand=["OP04-094"], trash=trash, don=4), Board(characters=targets)) as table:
        table.plays("OP04-094", if_offered(*targets))
        assert table.opponent.trash == [character(cost)]
