"""The handlers of OP11, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay

from .props import GUARD, NO, WITH_TRIGGER, A, B, Table, body, cases, defending, leader


@cases(
    ("crew", "life", "don", "cost"),
    [("Fish-Man", 3, 3, 4), ("Navy", 3, 3, 7), ("Fish-Man", 4, 3, 7), ("Fish-Man", 3, 2, 7)],
)
def test_op11_023_is_cheaper_in_hand_against_five_rested_cards_of_any_kind(crew, life, don, cost):
    mine = Board(leader=leader(types=[crew]), life=life, hand=["OP11-023"], characters=["OP11-023"])
    with Table(mine, Board(leader=InPlay(rested=True), characters=[InPlay(A, rested=True)], rested_don=don)) as table:
        assert (table.me.hand[0].cost, table.me.characters[0].cost) == (cost, 7)


CREW = body(1, 0, "Straw Hat Crew")


@cases(("don", "wishes", "hand"), [(8, [], [CREW, B]), (7, [], [A]), (8, [NO], [A])])
def test_op11_040_may_search_before_the_draw_with_eight_don(don, wishes, hand):
    with defending(Board(leader="OP11-040", don=don, deck=[A, FILLER, FILLER, FILLER, CREW, B])) as table:
        table.ends_turn(*wishes, A, CREW, "Bottom")
        assert table.me.hand == hand


@cases(("ally", "power", "milled"), [(body(1, 0, "GERMA 66"), 6000, 2), (B, 5000, 0)])
def test_op11_043_boosts_and_mills_once_a_turn_among_germa_only(ally, power, milled):
    with defending(Board(characters=["OP11-043", ally]), Board(characters=[A])) as table:
        table.attacks(table.me.leader)
        assert table.clash == (5000, power)
        table.attacks(table.me.leader, by=A)
        assert (table.clash, len(table.me.trash)) == ((5000, 5000), milled)


@cases(("colors", "don"), [(["blue", "red"], 4), (["blue"], 4), (["purple"], 3)])
def test_op11_080_rests_two_don_to_add_one_for_a_blue_leader(colors, don):
    with Table(Board(leader=leader(colors=colors), hand=["OP11-080"], don=3)) as table:
        table.plays("OP11-080")
        assert (table.me.don, table.me.rested_don) == (0, don)


def test_op11_092_borrows_a_sword_character_from_the_trash_until_the_turn_ends():
    trash = [body(9, 0, "SWORD"), body(1, 0, "SWORD", name="Helmeppo"), B, body(8, 0, "SWORD")]
    with Table(Board(hand=["OP11-092", A], trash=trash, don=6)) as table:
        table.plays("OP11-092", *trash)
        assert (table.me.characters, table.me.hand) == (["OP11-092", trash[3]], [FILLER])
        table.ends_turn()
        assert (table.me.characters, table.me.deck[-1]) == (["OP11-092"], trash[3])


@cases(
    ("life", "wishes", "after"),
    [
        (4, [GUARD, GUARD], (4, 3)),
        (2, [GUARD], (4, 1)),
        (1, [GUARD], (5, 1)),
        (4, [GUARD, NO], (5, 4)),
        ([WITH_TRIGGER, A, B], [], (4, 1)),
    ],
)
def test_op11_102_may_burn_a_life_on_each_side_once_for_an_event_or_trigger(life, wishes, after):
    with Table(Board(characters=["OP11-102"]), Board(hand=[GUARD] * 2, life=life)) as table:
        table.attacks(*wishes)
        assert (len(table.me.life), len(table.opponent.life)) == after
