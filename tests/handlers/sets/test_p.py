"""The handlers of P, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay
from props import ANN, BOB, CAT, DRAW, KO, WITH_TRIGGER, invent_leader, leader_of
from wishes import NO, Table, barred, cases, character, defending, if_offered


@cases(("wishes", "hand"), [([], [FILLER] * 2), ([NO], [ANN, BOB])])
def test_p_046_may_swap_the_whole_hand_for_as_many_cards(wishes, hand):
    with Table(Board(hand=["P-046", ANN, BOB], don=1)) as table:
        table.plays("P-046", *wishes)
        assert (table.me.hand, ANN in table.me.deck[-2:]) == (hand, not wishes)


@cases(("name", "power", "field"), [("Uta", 9000, [CAT]), ("Other", 5000, [ANN, BOB, CAT])])
def test_p_059_gives_2000_power_for_each_character_that_uta_takes_back(name, power, field):
    with defending(Board(leader=invent_leader(name=name), characters=[ANN, BOB, CAT], hand=["P-059"], don=2)) as table:
        table.attacks("P-059", if_offered(ANN, BOB, table.me.leader, table.me.leader))
        assert (table.clash, table.me.characters) == ((5000, power), field)


@cases(("name", "free"), [("Buggy", [True, False, False, True]), ("Other", [True] * 4)])
def test_p_084_grounds_both_sides_characters_of_cost_three_or_four_for_buggy(name, free):
    field = [character(cost) for cost in (2, 3, 4, 5)]
    with Table(Board(leader=invent_leader(name=name), characters=["P-084", *field]), Board(characters=field)) as table:
        assert [table.can_attack(card) for card in field] == free
        table.ends_turn()
        assert [table.can_attack(card) for card in field] == free


def test_p_086_puts_its_own_character_of_3000_power_under_the_deck_to_play_a_heart_pirate():
    weak, strong = character(1, 2000), character(1, 3000)
    dear, cheap = character(5, 0, "Heart Pirates"), character(4, 0, "Heart Pirates")
    mine = Board(leader="P-086", characters=[weak, strong], hand=[ANN, dear, cheap], don=3)
    with Table(mine, Board(characters=[BOB])) as table:
        table.activates("P-086", if_offered(BOB, weak, ANN, dear), cheap)
        assert (table.me.characters, table.me.deck[-1], table.me.don) == ([weak, cheap], strong, 0)


def test_p_117_wins_by_emptying_its_deck():
    with Table(Board(leader="P-117", hand=[DRAW], deck=1)) as table:
        table.plays(DRAW)
        assert table.winner == table.me


def test_p_117_takes_only_east_blue_cards():
    assert barred("P-117", "OP03-043", "OP04-043") == ["OP04-043"]


@cases("wanted", [character(5, 0, "Egghead"), WITH_TRIGGER])
def test_p_118_plays_an_egghead_or_trigger_character_of_cost_five_or_less(wanted):
    unfit = [ANN, character(6, 0, "Egghead"), character(6, text="[Trigger] Draw 1 card.")]
    with Table(Board(leader=leader_of("Egghead"), hand=["P-118", *unfit, wanted], don=10)) as table:
        table.plays("P-118", if_offered(*unfit), wanted)
        assert table.me.characters == ["P-118", wanted]


@cases(("don", "played"), [(1, 1), (0, 0)])
def test_p_159_leaves_a_straw_hat_behind_if_the_leader_holds_a_don(don, played):
    large, small = character(1, 7000, "Straw Hat Crew"), character(1, 6000, "Straw Hat Crew")
    mine = Board(leader=InPlay(don=don), characters=[InPlay("P-159", don=1)], hand=[ANN, large, small])
    with defending(mine, Board(hand=[KO])) as table:
        table.plays(KO, "P-159", if_offered(ANN, large, small))
        assert table.me.characters == [small] * played
