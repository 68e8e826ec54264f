"""Cards whose wording the grammar meets only once or twice, each held to its printed text."""

from optcg.testing import FILLER, Board, InPlay
from props import ANN, BOB, KO, invent_leader
from wishes import Table, cases, character, defending, if_offered, rested


def test_op06_026_readies_a_small_slasher_and_bars_attacks_on_the_leader_for_the_turn():
    field = [character(5, attributes=["slash"]), character(4), character(4, attributes=["slash"])]
    mine = Board(characters=[InPlay(card, rested=True) for card in field], hand=["OP06-026"], don=3)
    with Table(mine, Board(characters=[InPlay(ANN, rested=True)])) as table:
        table.plays("OP06-026", if_offered(*field))
        assert rested(table.me) == [True, True, False, False]
        assert not table.can_attack(table.me.leader, table.opponent.leader)
        assert table.can_attack(field[2], ANN)
        table.ends_turn()
        table.ends_turn()
        assert table.can_attack(table.me.leader, table.opponent.leader)


@cases(
    ("crew", "life", "don", "cost"),
    [("Fish-Man", 3, 3, 4), ("Navy", 3, 3, 7), ("Fish-Man", 4, 3, 7), ("Fish-Man", 3, 2, 7)],
)
def test_op11_023_is_cheaper_in_hand_against_five_rested_cards_of_any_kind(crew, life, don, cost):
    mine = Board(leader=invent_leader(types=[crew]), life=life, hand=["OP11-023"], characters=["OP11-023"])
    with Table(mine, Board(leader=InPlay(rested=True), characters=[InPlay(ANN, rested=True)], rested_don=don)) as table:
        assert (table.me.hand[0].cost, table.me.characters[0].cost) == (cost, 7)


def test_op11_092_borrows_a_sword_character_from_the_trash_until_the_turn_ends():
    trash = [character(9, 0, "SWORD"), character(1, 0, "SWORD", name="Helmeppo"), BOB, character(8, 0, "SWORD")]
    with Table(Board(hand=["OP11-092", ANN], trash=trash, don=6)) as table:
        table.plays("OP11-092", if_offered(*trash))
        assert (table.me.characters, table.me.hand) == (["OP11-092", trash[3]], [FILLER])
        table.ends_turn()
        assert (table.me.characters, table.me.deck[-1]) == (["OP11-092"], trash[3])


@cases(("crew", "drawn"), [("Navy", 2), ("Other", 0)])
def test_op12_040_replaces_the_cards_that_its_navy_effects_discard(crew, drawn):
    source = character(0, 0, crew, text="[On Play] Trash 2 cards from your hand.")
    with Table(Board(leader="OP12-040", hand=[source, ANN, BOB])) as table:
        table.plays(source)
        assert table.me.hand == [FILLER] * drawn


@cases(
    ("boss", "drawn"),
    [(invent_leader(name="Boa Hancock"), 2), (invent_leader(colors=["red", "blue"]), 2), (invent_leader(), 0)],
)
def test_op13_051_draws_two_on_ko_for_hancock_or_a_multicoloured_leader(boss, drawn):
    with defending(Board(leader=boss, characters=["OP13-051"]), Board(hand=[KO])) as table:
        table.plays(KO, "OP13-051")
        assert len(table.me.hand) == drawn


@cases(("crew", "played"), [("Straw Hat Crew", 1), ("Navy", 0)])
def test_op15_086_revives_a_straw_hat_that_alone_gains_rush(crew, played):
    trash = [ANN, character(8, 0, "Straw Hat Crew"), character(7, 0, "Straw Hat Crew")]
    with Table(Board(leader=invent_leader(types=[crew]), hand=["OP15-086"], trash=trash, don=8)) as table:
        table.plays("OP15-086", if_offered(*trash))
        assert table.me.characters == ["OP15-086", *trash[2:] * played]
        assert [table.can_attack(card) for card in table.me.characters] == [False, *[True] * played]


@cases(("hand", "don"), [(1, 0), (0, 1)])
def test_op17_020_pays_a_card_or_a_don_to_freeze_a_rested_character(hand, don):
    mine = Board(leader="OP17-020", hand=hand, don=don)
    with Table(mine, Board(characters=[ANN, InPlay(BOB, rested=True)])) as table:
        table.activates("OP17-020", if_offered(ANN), BOB)
        table.ends_turn()
        assert (table.me.hand, table.me.don, rested(table.opponent)) == ([], 0, [False, True])
