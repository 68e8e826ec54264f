"""The handlers of OP01, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay
from props import ANN, DISCARD, GUARD, KO, invent_stage
from wishes import Table, cases, character, defending, if_offered


@cases(("don", "drawn"), [(1, 1), (0, 0)])
def test_op01_004_draws_once_a_turn_for_opposing_events_with_a_don(don, drawn):
    with Table(Board(characters=[InPlay("OP01-004", don=don)], hand=[DISCARD]), Board(hand=[GUARD] * 2)) as table:
        table.plays(DISCARD)
        assert table.me.hand == []
        table.attacks(GUARD, GUARD)
        assert len(table.me.hand) == drawn


@cases(("life", "power"), [(2, 9000), (3, 7000)])
def test_op01_029_doubles_its_bonus_at_two_life_and_both_halves_end_with_the_battle(life, power):
    with defending(Board(hand=["OP01-029"], don=1, life=life)) as table:
        table.attacks("OP01-029", table.me.leader)
        assert (table.clash, table.me.leader.power) == ((5000, power), 5000)


def test_op01_031_trades_a_wano_card_for_two_don_once_a_turn():
    wano = invent_stage(types=["Land of Wano"])
    with Table(Board(leader="OP01-031", hand=[ANN, wano, wano], rested_don=3)) as table:
        table.activates("OP01-031", if_offered(ANN, wano))
        assert (table.me.don, table.me.trash, table.can_activate("OP01-031")) == (2, [wano], False)


@cases(("don", "others", "drawn"), [(1, 0, 1), (1, 4, 1), (1, 5, 0), (0, 0, 0)])
def test_op01_062_draws_after_an_event_once_a_turn_at_four_cards_or_fewer(don, others, drawn):
    with defending(Board(leader=InPlay("OP01-062", don=don), hand=[GUARD, GUARD, *[ANN] * others])) as table:
        table.attacks(GUARD, GUARD)
        assert table.me.hand.count(FILLER) == drawn


def test_op01_099_shields_other_kurozumi_in_battle_only():
    kin = character(1, 1000, "Kurozumi Clan")
    mine = Board(characters=[InPlay("OP01-099", rested=True), InPlay(kin, rested=True)])
    with defending(mine, Board(characters=[ANN])) as table:
        table.attacks(at=kin)
        table.attacks(by=ANN, at="OP01-099")
        assert table.me.characters == [kin]
    with defending(mine, Board(hand=[KO])) as table:
        table.plays(KO, kin)
        assert table.me.trash == [kin]
