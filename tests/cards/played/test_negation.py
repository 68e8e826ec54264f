"""Much-played cards whose text is negated (8-2), and what else changes with it."""

from optcg.testing import Board, InPlay, Scenario
from props import DRAWS_ON_KO, DRAWS_ON_PLAY, FOE, KO, leader_of

BLACKBEARD = leader_of("Blackbeard Pirates")
BLACK_HOLE = "OP09-098"  # negates a Character, and K.O.s it if it then costs 4 or less
TEACH = "OP09-093"  # negates the Leader for this turn, and a Character through the next
SAUL = "OP17-089"  # cost 4, and 12 more by his own text
ROGER = "OP13-064"  # negates his own Leader, and Characters of other crews


def test_black_hole_knocks_out_saul_once_his_extra_cost_is_gone():
    with Scenario(Board(leader=BLACKBEARD, hand=[BLACK_HOLE], don=4), Board(characters=[SAUL, "OP17-083"])) as table:
        jinbe = table.opponent["OP17-083"]
        assert (jinbe.power, jinbe.keywords) == (5000, {"blocker"})
        table.play(BLACK_HOLE)
        table.choose(SAUL)
        assert table.opponent.trash == [SAUL]
        assert (jinbe.power, jinbe.keywords) == (2000, set())


def test_black_hole_leaves_a_character_that_its_leader_makes_too_dear():
    me = Board(leader=BLACKBEARD, hand=[BLACK_HOLE], don=4)
    with Scenario(me, Board(leader="OP16-080", characters=[SAUL])) as table:
        table.play(BLACK_HOLE)
        table.choose(SAUL)
        assert table.opponent[SAUL].cost == 5


def test_black_hole_gets_past_warcurys_protection_and_his_draw():
    with Scenario(Board(leader=BLACKBEARD, hand=[BLACK_HOLE], don=4), Board(characters=["OP13-089"], trash=7)) as table:
        table.play(BLACK_HOLE)
        table.choose("OP13-089")
        assert (table.opponent.characters, table.opponent.hand) == ([], [])


def test_a_negated_marco_offers_no_sacrifice():
    with Scenario(Board(leader=BLACKBEARD, hand=[BLACK_HOLE, KO], don=4), Board(characters=["OP16-014", FOE])) as table:
        table.play(BLACK_HOLE)
        table.choose("OP16-014")
        table.play(KO)
        table.choose(FOE)
        assert table.opponent.trash == [FOE]


def test_teach_silences_the_leader_for_one_turn_and_the_character_for_two():
    opponent = Board(leader="OP17-079", characters=[SAUL, "OP17-119"])
    with Scenario(Board(leader=BLACKBEARD, hand=[TEACH], don=10), opponent) as table:
        saul, loki = table.opponent.characters
        table.play(TEACH)
        table.activate(TEACH)
        table.choose("OP17-079", loki)
        assert (saul.keywords, loki.cost, loki.power) == (set(), 6, 8000)

        table.end_turn()
        assert (saul.keywords, loki.cost) == ({"blocker"}, 6)
        assert not table.can_attack(loki)

        table.end_turn()
        assert (loki.keywords, loki.cost, loki.power) == ({"blocker"}, 18, 11000)


def test_a_negated_enel_gains_no_life_for_his_last_card():
    with Scenario(Board(leader=BLACKBEARD, hand=[TEACH], don=10), Board(leader="OP05-098", life=1)) as table:
        table.play(TEACH)
        table.activate(TEACH)
        table.choose("OP05-098")
        table.attack(table.me.leader)
        assert table.opponent.life == []


def test_a_trigger_that_negates_nami_costs_her_the_draw_for_that_life_card():
    with Scenario(Board(leader="OP11-041"), Board(life=[BLACK_HOLE])) as table:
        table.attack("OP11-041")
        table.accept()
        table.choose("OP11-041")
        assert table.me.hand == []


def test_negating_an_attacker_before_damage_takes_its_double_attack_away():
    with Scenario(Board(characters=[InPlay("OP13-118", don=2)]), Board(hand=["OP09-097"], don=2)) as table:
        table.attack("OP13-118")
        table.counter("OP09-097")
        table.choose("OP13-118")
        assert len(table.opponent.life) == 4


def test_a_negated_captain_john_draws_no_attacks():
    opponent = Board(leader="OP17-039", characters=[InPlay("OP17-044", rested=True)])
    with Scenario(Board(hand=["OP14-096"], don=3), opponent) as table:
        assert not table.can_attack(table.me.leader, "OP17-039")
        table.play("OP14-096")
        table.accept()
        table.choose("OP17-044")
        assert table.can_attack(table.me.leader, "OP17-039")


def test_roger_silences_an_outsiders_on_play_and_on_ko():
    me = Board(characters=[ROGER, DRAWS_ON_KO], hand=[DRAWS_ON_PLAY])
    with Scenario(me, Board(hand=[KO])) as table:
        table.play(DRAWS_ON_PLAY)
        table.end_turn()
        table.play(KO)
        table.choose(DRAWS_ON_KO)
        assert table.me.hand == []


def test_negating_roger_gives_his_leader_its_drawback_again():
    me = Board(leader=BLACKBEARD, hand=[BLACK_HOLE], don=4)
    with Scenario(me, Board(leader="OP13-003", characters=[ROGER], don=7)) as table:
        assert table.opponent.leader.power == 7000
        table.play(BLACK_HOLE)
        table.choose(ROGER)
        assert table.opponent.leader.power == 5000


def test_kaido_negates_marco_before_the_knock_out_so_he_does_not_return():
    me = Board(hand=["OP17-063"], don=10)
    with Scenario(me, Board(characters=["OP17-015"], hand=["OP16-014"])) as table:
        table.play("OP17-063")
        table.activate("OP17-063")
        table.choose("OP17-015")
        assert (table.opponent.trash, table.opponent.hand) == (["OP17-015"], ["OP16-014"])


def test_teach_the_leader_silences_the_on_play_of_a_character_that_a_trigger_plays():
    with Scenario(Board(leader="OP09-081", hand=1), Board(life=["OP03-116"])) as table:
        table.activate("OP09-081")
        table.attack("OP09-081")
        table.accept()
        assert (table.opponent.characters, table.opponent.trash) == (["OP03-116"], [])
