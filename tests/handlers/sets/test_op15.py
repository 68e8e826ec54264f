"""The handlers of OP15, each held to its printed card."""

from optcg.testing import Board, InPlay
from props import ANN, BOB, BOUNCE, CAT, DRAW, GUARD, KO, WALL, invent_event, invent_leader
from wishes import Table, cases, character, defending, if_offered, powers, rested


@cases(("cost", "drawn"), [(3, 1), (2, 0)])
def test_op15_002_draws_once_after_an_event_of_cost_three(cost, drawn):
    spell = invent_event(KO.abilities, cost=cost)
    with Table(Board(leader="OP15-002", hand=[spell], don=3)) as table:
        table.plays(spell)
        table.activates("OP15-002")
        assert (len(table.me.hand), table.can_activate("OP15-002")) == (drawn, False)


@cases(("new", "after"), [(True, [2000, 4000, 5000]), (False, [5000] * 3)])
def test_op15_008_weakens_each_character_by_its_own_don_on_the_turn_it_is_played(new, after):
    theirs = Board(characters=[InPlay(ANN, don=3), InPlay(BOB, don=1), CAT])
    with Table(Board(characters=[InPlay("OP15-008", played_this_turn=new)]), theirs) as table:
        table.activates("OP15-008")
        assert (powers(table.opponent), table.can_activate("OP15-008")) == (after, False)


@cases(("don", "after"), [(2, [4000, 5000]), (0, [5000, 5000])])
def test_op15_015_gives_a_rested_don_and_weakens_only_a_character_that_has_one(don, after):
    with Table(Board(hand=["OP15-015"], don=1), Board(characters=[ANN, BOB], don=1, rested_don=don)) as table:
        table.plays("OP15-015", if_offered(ANN, BOB, ANN))
        assert (powers(table.opponent), table.opponent[ANN].don, table.opponent.don) == (after, min(don, 1), 1)


def test_op15_022_loses_to_an_empty_deck_only_when_the_turn_ends():
    with Table(Board(leader="OP15-022", hand=[DRAW], deck=1)) as table:
        table.plays(DRAW)
        assert table.outcome is None
        table.ends_turn()
        assert table.winner == table.opponent


@cases(("deck", "still_rested"), [(4, False), (5, True)])
def test_op15_022_mills_four_and_readies_a_character_if_the_deck_is_gone(deck, still_rested):
    with Table(Board(leader="OP15-022", characters=[InPlay(ANN, rested=True)], deck=deck)) as table:
        table.activates("OP15-022", if_offered(ANN))
        assert (len(table.me.trash), rested(table.me), table.can_activate("OP15-022")) == (4, [still_rested], False)


@cases(("label", "taker", "after"), [(1, BOB, (1, 1)), (2, ANN, (0, 2))])
def test_op15_023_gives_an_opposing_don_to_give_another_on_either_side(label, taker, after):
    with Table(Board(characters=["OP15-023", BOB], don=1), Board(characters=[ANN], don=1, rested_don=1)) as table:
        table.activates("OP15-023", if_offered(label), taker, if_offered(taker))
        assert ((table.me[BOB].don, table.opponent[ANN].don), table.can_activate("OP15-023")) == (after, False)


@cases(("don", "frozen"), [(1, True), (0, False)])
def test_op15_025_gives_two_don_and_later_freezes_a_character_with_three(don, frozen):
    mine = Board(hand=["OP15-025"], don=7)
    with Table(mine, Board(characters=[InPlay(ANN, rested=True, don=don)], don=2, rested_don=1)) as table:
        table.plays("OP15-025", ANN)
        assert table.opponent[ANN].don == don + 2
        table.ends_turn(if_offered(ANN))
        assert rested(table.opponent) == [frozen]


@cases(("crew", "given"), [("East Blue", 1), ("Navy", 0)])
def test_op15_028_gives_even_an_active_opposing_don_for_an_east_blue_leader(crew, given):
    mine = Board(leader=invent_leader(types=[crew]), hand=["OP15-028"], don=1)
    with Table(mine, Board(characters=[ANN], don=2)) as table:
        table.plays("OP15-028", if_offered(ANN))
        assert (table.opponent[ANN].don, table.opponent.don) == (given, 2 - given)


@cases(
    ("cost", "don", "is_rested", "gone"),
    [(2, 2, True, 1), (0, 0, True, 1), (2, 1, True, 0), (2, 3, True, 0), (2, 2, False, 0)],
)
def test_op15_031_kos_a_rested_character_whose_cost_equals_its_don(cost, don, is_rested, gone):
    mine = Board(hand=["OP15-031"], don=2)
    with Table(mine, Board(characters=[InPlay(character(cost), rested=is_rested, don=don)])) as table:
        table.plays("OP15-031", if_offered(character(cost)))
        assert len(table.opponent.trash) == gone


def test_op15_058_has_six_don_in_all():
    with defending(Board(leader="OP15-058", don=5)) as table:
        table.ends_turn()
        assert (table.me.don, table.me.don_deck) == (6, 0)


@cases(("turn", "after"), [(3, (1, 0, 4)), (2, (0, 0, 0))])
def test_op15_058_adds_five_don_and_gives_four_from_its_second_turn(turn, after):
    with Table(Board(leader="OP15-058", characters=[ANN]), turn=turn) as table:
        table.activates("OP15-058", if_offered(table.me.leader, ANN))
        assert (table.me.don, table.me.rested_don, table.me[ANN].don) == after
        assert not table.can_activate("OP15-058")


@cases(
    ("trash", "stats"),
    [
        (9, (7000, 7, 5000)),
        (10, (9000, 17, 5000)),
        (19, (9000, 17, 5000)),
        (20, (9000, 17, 7000)),
        (29, (9000, 17, 7000)),
        (30, (10000, 17, 7000)),
    ],
)
def test_op15_092_gains_a_step_for_each_ten_cards_in_the_trash(trash, stats):
    with defending(Board(characters=["OP15-092"], trash=trash)) as table:
        assert (table.me["OP15-092"].power, table.me["OP15-092"].cost, table.me.leader.power) == stats
        table.ends_turn()
        assert table.me.leader.power == 5000


@cases(("trash", "works"), [(14, True), (13, False)])
def test_op15_093_makes_luffy_a_slasher_who_can_attack_characters_at_once(trash, works):
    luffy = character(1, 9000, name="Monkey.D.Luffy")
    mine = Board(characters=["OP15-093", ANN, InPlay(luffy, played_this_turn=True)], trash=trash)
    theirs = Board(leader=invent_leader(attributes=["slash"]), characters=[InPlay("OP12-036", rested=True)])
    with Table(mine, theirs) as table:
        table.activates("OP15-093", if_offered(ANN, luffy))
        assert (table.can_attack(luffy, "OP12-036"), table.can_attack(luffy, table.opponent.leader)) == (works, False)
        if works:
            table.attacks(by=luffy, at="OP12-036")
            assert table.opponent.trash == []  # it cannot fall to a slasher


SKY = character(1, 6000, "Sky Island")


@cases(("card", "life"), [(SKY, 3), (character(1, 5000, "Sky Island"), 5), (character(1, 6000), 5)])
def test_op15_098_pays_a_life_to_keep_a_big_sky_islander_from_battle_or_effect(card, life):
    mine = Board(leader="OP15-098", characters=[InPlay(card, rested=True)])
    with defending(mine, Board(leader=invent_leader(power=9000), hand=[BOUNCE])) as table:
        table.attacks(at=card)
        table.plays(BOUNCE, if_offered(card))
        assert (len(table.me.life), bool(table.me.characters)) == (life, life == 3)


def test_op15_098_does_not_stop_its_own_effect():
    with Table(Board(leader="OP15-098", characters=[SKY], hand=[BOUNCE])) as table:
        table.plays(BOUNCE, SKY)
        assert table.me.hand == [SKY]


def test_op15_119_gains_the_top_lifes_cost_for_each_block_and_event():
    mine = Board(characters=["OP15-119"], life=[character(3), ANN])
    with Table(mine, Board(characters=[WALL], hand=[GUARD])) as table:
        table.attacks(WALL, GUARD, if_offered(character(3), character(3)))
        assert (powers(table.me), table.me.life[0].face_up) == ([13000], False)
        table.ends_turn()
        assert powers(table.me) == [7000]
