"""Much-played cards in the middle of a battle (7) and of damage (4-6), where the order of effects decides (8-6)."""

import pytest

from optcg.testing import Board, InPlay, Scenario, invent
from props import ALLY, FOE, FRIEND, GIANT, KO, SPARE, WALL, WITH_TRIGGER, leader_of

ROBIN = "EB03-055"  # deals 1 damage when K.O.'d in the opponent's turn
NAMI = "OP11-041"  # a Leader that draws, once in her turn, when a Life card leaves
TEACH = "OP16-080"  # a Leader that redirects an attack, for a discard with a Trigger


def test_robins_damage_plays_katakuri_in_his_own_turn_so_his_on_play_works():
    me = Board(leader=leader_of("Big Mom Pirates"), hand=[KO], life=["OP17-103"], deck=[SPARE])
    with Scenario(me, Board(characters=[ROBIN])) as table:
        table.play(KO)
        table.choose(ROBIN)
        table.accept()  # the damage
        table.accept()  # the Trigger
        table.choose(1)
        assert (table.me.characters, table.me.life) == (["OP17-103"], [SPARE])


def test_robins_damage_in_aces_own_turn_draws_him_a_card():
    with Scenario(Board(leader=InPlay("OP13-002", don=1), hand=[KO]), Board(characters=[ROBIN])) as table:
        table.play(KO)
        table.choose(ROBIN)
        table.accept()
        assert (len(table.me.life), len(table.me.hand)) == (4, 2)


def test_ace_does_not_draw_for_a_life_card_that_an_effect_hands_him():
    with Scenario(Board(hand=["EB03-053"], don=5), Board(leader=InPlay("OP13-002", don=1))) as table:
        table.play("EB03-053")
        table.choose(0, 1)
        assert (len(table.opponent.life), len(table.opponent.hand)) == (4, 1)


@pytest.mark.parametrize(("others", "draws"), [(6, 1), (7, 0)])
def test_nami_counts_the_life_card_that_zeus_took_toward_her_hand_limit(others, draws):
    with Scenario(Board(leader=NAMI, hand=["OP11-106", *[SPARE] * others], don=2)) as table:
        table.play("OP11-106")
        table.accept()
        table.choose("top")
        table.accept()
        assert len(table.me.hand) == others + 1 + draws


def test_nami_draws_nothing_for_a_card_that_is_added_to_life():
    with Scenario(Board(leader=NAMI, hand=["OP03-123"], don=8), Board(characters=[FOE])) as table:
        table.play("OP03-123")
        table.choose(FOE, "top")
        assert table.me.hand == []


def test_a_character_that_katakuri_put_into_life_returns_by_its_trigger():
    with Scenario(Board(hand=["OP03-123"], don=8), Board(characters=[InPlay("OP17-107", don=2)])) as table:
        table.play("OP03-123")
        table.choose("OP17-107", "top")
        assert table.opponent.rested_don == 2
        table.attack(table.me.leader)
        table.accept()
        assert (table.opponent.characters, table.opponent["OP17-107"].don) == (["OP17-107"], 0)


def test_hancock_draws_for_each_of_two_triggers_after_a_double_attack():
    with Scenario(Board(characters=["OP13-118"]), Board(leader="OP14-041", life=["OP17-107", "ST07-007"])) as table:
        table.attack("OP13-118")
        table.accept()
        assert table.opponent.hand == []
        table.accept()
        assert len(table.opponent.hand) == 2


def test_enel_gains_no_life_when_hawkins_trashes_the_last_card_in_enels_own_turn():
    with Scenario(Board(leader="OP05-098", life=1), Board(characters=[InPlay("OP10-109", rested=True)])) as table:
        table.attack("OP05-098", "OP10-109")
        table.choose(1)
        assert table.me.life == []


def test_enel_refills_a_banished_last_life_card():
    with Scenario(Board(leader="OP09-062"), Board(leader="OP05-098", life=[WITH_TRIGGER], deck=[SPARE])) as table:
        table.attack("OP09-062")
        assert (table.opponent.life, table.opponent.trash) == ([SPARE], [WITH_TRIGGER])


def test_teach_turns_an_unblockable_attack_onto_an_active_character():
    opponent = Board(leader=TEACH, characters=["OP16-103"], hand=[WITH_TRIGGER])
    with Scenario(Board(characters=["OP16-096"]), opponent) as table:
        table.attack("OP16-096")
        table.accept()
        table.choose("OP16-103", table.me.leader)
        assert (len(table.opponent.life), len(table.opponent.hand), table.me.leader.power) == (5, 1, 2000)


def test_a_blocker_that_teach_makes_the_target_cannot_block_but_another_can():
    opponent = Board(leader=TEACH, characters=[WALL, "OP09-093"], hand=[WITH_TRIGGER])
    with Scenario(Board(characters=[GIANT]), opponent) as table:
        table.attack(GIANT)
        table.accept()
        table.choose("OP09-093")
        assert table.offered == [WALL]
        table.decline()


def test_newgate_boosts_xebec_after_declining_an_earlier_attack():
    opponent = Board(leader="OP17-039", characters=["OP17-040"], hand=[SPARE])
    with Scenario(Board(characters=[ALLY, FRIEND]), opponent) as table:
        table.attack(ALLY)
        table.decline()
        table.attack(FRIEND)
        table.accept()
        table.choose(SPARE)
        assert (len(table.opponent.life), table.opponent.leader.power) == (4, 5000)


def test_lucky_roux_rests_an_attacker_that_has_just_stood_up_again():
    with Scenario(Board(characters=["OP06-118"], don=1), Board(characters=["OP17-033"])) as table:
        table.attack("OP06-118")
        table.accept()  # Zoro stands up
        table.accept()
        table.choose("OP06-118")
        assert table.me["OP06-118"].rested
        assert len(table.opponent.life) == 4


def test_shanks_rests_a_blocker_as_he_attacks():
    with Scenario(Board(characters=["OP14-027"]), Board(characters=[WALL])) as table:
        table.attack("OP14-027")
        table.choose(WALL)
        assert len(table.opponent.life) == 4


def test_zoro_passes_beckmans_rest_to_another_character():
    me = Board(hand=["OP17-027"], leader=leader_of("Red-Haired Pirates"), don=7)
    with Scenario(me, Board(characters=["PRB02-006", FOE])) as table:
        table.play("OP17-027")
        table.choose("PRB02-006")
        table.decline()
        table.accept()
        assert [card.rested for card in table.opponent.characters] == [False, True]


def test_roger_wins_when_a_blocker_stops_another_attacker():
    with Scenario(Board(characters=["OP09-118", ALLY], life=0), Board(characters=[WALL])) as table:
        table.attack(ALLY)
        table.block(WALL)
        assert table.winner == table.me


def test_koala_takes_one_life_card_for_moria_and_his_two_characters():
    with Scenario(Board(hand=["OP06-086"], trash=[ALLY, FRIEND], don=8), Board(leader="OP12-081")) as table:
        table.play("OP06-086")
        table.choose(ALLY, FRIEND, ALLY)
        table.accept()
        assert len(table.me.life) == 4


def test_discards_that_newgate_demands_for_an_attack_are_an_effect_but_not_kuzans_own():
    sailor = invent(name="Sailor", types=["Navy"])
    me = Board(leader=leader_of("Whitebeard Pirates"), hand=["OP08-043"], don=10, life=2)
    with Scenario(me, Board(leader="OP12-040", characters=[sailor, "OP14-049"], hand=1)) as table:
        table.play("OP08-043")
        table.end_turn()
        table.attack(sailor)
        assert table.opponent.hand == []
        assert table.opponent["OP14-049"].keywords == {"rush"}
