"""The handlers of OP05, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay
from props import ANN, BOB, BOUNCE, CAT, DRAW, KO, TAKE_LIFE, invent_leader
from wishes import Table, cases, character, defending, if_offered, powers, rested


@cases(("don", "left"), [(1, [4000]), (0, [])])
def test_op05_001_saves_one_character_of_5000_power_a_turn(don, left):
    mine = Board(leader=InPlay("OP05-001", don=don), characters=[character(1, 4000), ANN, BOB])
    with defending(mine, Board(hand=[KO] * 3)) as table:
        for target in (character(1, 4000), ANN, BOB):
            table.plays(KO, target)
        assert powers(table.me) == left


def test_op05_032_rests_an_ally_of_cost_three_to_survive_once():
    mine = Board(characters=["OP05-032", character(2), character(3), character(4)])
    with defending(mine, Board(hand=[KO] * 2)) as table:
        table.plays(KO, "OP05-032", if_offered("OP05-032", character(2)), character(3))
        assert rested(table.me) == [False, False, True, False]
        table.plays(KO, "OP05-032", if_offered(character(4)))
        assert table.me.trash == ["OP05-032"]


@cases(("name", "caged"), [("Donquixote Doflamingo", True), ("Other", False)])
def test_op05_040_keeps_both_sides_cheap_characters_rested_for_doflamingo(name, caged):
    field = [InPlay(character(5), rested=True), InPlay(character(6), rested=True)]
    mine = Board(leader=invent_leader(name=name), stage="OP05-040", characters=field)
    with Table(mine, Board(characters=field)) as table:
        table.ends_turn()
        table.ends_turn()
        assert rested(table.me) == rested(table.opponent) == [caged, False]


def test_op05_053_grows_once_for_a_draw_outside_the_draw_phase():
    with defending(Board(characters=["OP05-053"], hand=[DRAW] * 2)) as table:
        table.ends_turn()
        assert powers(table.me) == [2000]
        table.plays(DRAW)
        table.plays(DRAW)
        assert powers(table.me) == [4000]


@cases(("hand", "left"), [(7, 5), (4, 4)])
def test_op05_058_sinks_all_small_characters_and_cuts_both_hands_to_five(hand, left):
    field = [character(3), character(4)]
    mine = Board(characters=field, hand=["OP05-058", *[ANN] * 6], don=8)
    with Table(mine, Board(characters=field, hand=hand)) as table:
        table.plays("OP05-058")
        assert (table.me.characters, table.opponent.characters) == ([character(4)], [character(4)])
        assert (len(table.me.hand), len(table.opponent.hand), table.opponent.deck[-1]) == (5, left, character(3))


@cases(("don", "gained"), [(0, 1), (1, 0), (2, 0), (3, 1)])
def test_op05_060_trades_life_for_a_don_at_none_or_three(don, gained):
    with Table(Board(leader="OP05-060", rested_don=don)) as table:
        table.activates("OP05-060")
        assert table.me.don == gained
        assert len(table.me.life) == 4
        assert len(table.me.hand) == 1
        assert not table.can_activate("OP05-060")


@cases(("trash", "after"), [(21, (15000, 3, 1)), (20, (15000, 3, 0)), (19, (5000, 4, 19))])
def test_op05_080_recycles_twenty_cards_for_one_huge_double_attack(trash, after):
    with Table(Board(characters=["OP05-080"], trash=trash)) as table:
        table.attacks(by="OP05-080")
        assert (table.clash[0], len(table.opponent.life), len(table.me.trash)) == after
        assert (powers(table.me), table.me["OP05-080"].keywords) == ([5000], set())


@cases(("cost", "frozen"), [(3, True), (4, False)])
def test_op05_094_freezes_a_character_that_it_has_made_free(cost, frozen):
    with Table(Board(hand=["OP05-094"], don=1), Board(characters=[InPlay(character(cost), rested=True)])) as table:
        table.plays("OP05-094", character(cost), if_offered(character(cost)))
        table.ends_turn()
        assert (rested(table.opponent), table.opponent[character(cost)].cost) == ([frozen], cost)


@cases(
    ("card", "paid"),
    [(character(2, 0, "Celestial Dragons"), 1), (character(1, 0, "Celestial Dragons"), 1), (character(2), 2)],
)
def test_op05_097_discounts_playing_celestial_dragons_of_cost_two(card, paid):
    with Table(Board(stage="OP05-097", hand=[card], don=2)) as table:
        assert table.me[card].cost == card.cost
        table.plays(card)
        assert table.me.rested_don == paid


def test_op05_098_refills_its_last_life_once_in_the_opponents_turn():
    with defending(Board(leader="OP05-098", life=2, deck=[CAT]), Board(characters=[ANN, BOB])) as table:
        table.attacks()
        assert table.me.life == [FILLER]
        table.attacks(by=ANN)
        assert (table.me.life, len(table.me.hand)) == ([CAT], 1)
        table.attacks(by=BOB)
        assert table.me.life == []


@cases(("name", "life"), [("Other", 4), ("Monkey.D.Luffy", 5)])
def test_op05_100_pays_a_life_to_stay_once_a_turn_unless_luffy_is_about(name, life):
    mine = Board(characters=["OP05-100"])
    with defending(mine, Board(characters=[character(name=name)], hand=[BOUNCE, KO])) as table:
        table.plays(BOUNCE, "OP05-100")
        assert bool(table.me.characters) == (life == 4)
        table.plays(KO, if_offered("OP05-100"))
        assert (table.me.characters, len(table.me.life)) == ([], life)


def test_op05_107_grows_once_when_its_own_life_comes_to_hand():
    with Table(Board(characters=["OP05-107"], hand=[TAKE_LIFE] * 2)) as table:
        table.attacks()
        assert powers(table.me) == [4000]
        table.plays(TAKE_LIFE)
        table.plays(TAKE_LIFE)
        assert powers(table.me) == [6000]


def test_op05_119_gives_up_ten_don_and_its_allies_for_one_extra_turn():
    with Table(Board(characters=[ANN], hand=["OP05-119"], don=10), Board(characters=[BOB])) as table:
        table.plays("OP05-119")
        assert table.me.characters == ["OP05-119"]
        assert table.me.deck[-1] == ANN
        assert table.me.don_deck == 10
        assert table.opponent.characters == [BOB]
        table.ends_turn()
        assert table.asked == table.me
        table.ends_turn()
        assert table.asked == table.opponent
