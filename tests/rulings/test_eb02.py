import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import ALLY, BOUNCE, EVERYONE, FOE, FRANKY, JET_PISTOL, POWER_5000, POWER_6000, RIVAL, RUSHER, leader_of

from .marks import each_card


@pytest.mark.ruling("EB02-006#1")
@pytest.mark.parametrize(
    ("leader", "rush"),
    [
        ("ST01-001", False),
        ("OP02-001", False),
        (leader_of("Land of Wano"), True),
        (leader_of(name="Portgas.D.Ace"), True),
    ],
)
def test_yamato_gains_rush_only_under_the_right_leader(leader, rush):
    with Scenario(Board(leader=leader, hand=["EB02-006"], don=6)) as table:
        table.play("EB02-006")
        table.activate("EB02-006")
        if rush:
            table.decline()
        assert table.can_attack("EB02-006") == rush


@pytest.mark.ruling("EB02-010#1")
def test_luffy_pays_for_nothing_with_no_characters():
    with Scenario(Board(leader="EB02-010", rested_don=4)) as table:
        table.activate("EB02-010")
        assert (table.prompt, table.me.don, table.me.rested_don, table.me.leader.power) == (None, 0, 2, 5000)
    with Scenario(Board(leader="EB02-010", characters=[RUSHER], rested_don=4)) as table:
        table.activate("EB02-010")
        table.choose(2)
        assert (table.me.don, table.me.leader.power) == (2, 6000)


@pytest.mark.ruling("EB02-011#5")
def test_arlong_forbids_nothing_under_another_leader():
    with Scenario(Board(hand=["EB02-011"], don=3), Board(characters=[FOE])) as table:
        table.play("EB02-011")
        assert table.prompt is None
        table.end_turn()
        assert table.can_attack(FOE)
    mine = Board(leader=leader_of("Fish-Man"), hand=["EB02-011"], don=3)
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.play("EB02-011")
        table.decline()
        table.choose(FOE)
        table.end_turn()
        assert not table.can_attack(FOE)


@each_card("EB02-012#1", "EB02-033#1")
def test_a_leader_with_every_name_grants_the_blocker(card):
    with Scenario(Board(leader=EVERYONE, characters=[card]), Board(characters=[card])) as table:
        assert "blocker" in table.me[card].keywords
        assert "blocker" not in table.opponent[card].keywords


@pytest.mark.ruling("EB02-015#1")
def test_bonney_sets_a_don_active_at_the_end_of_the_turn_though_she_has_left():
    with Scenario(Board(hand=["EB02-015", BOUNCE], don=7)) as table:
        table.play("EB02-015")
        table.play(BOUNCE)
        table.choose("EB02-015")
        table.end_turn()
        table.choose(1)
        assert table.me.don == 1


@pytest.mark.ruling("EB02-019#1")
def test_zoro_attacks_at_once_only_while_there_are_two_opposing_characters():
    mine = Board(hand=["EB02-019", JET_PISTOL], don=8)
    with Scenario(mine, Board(characters=[InPlay(FOE, rested=True), RIVAL])) as table:
        table.play("EB02-019")
        assert table.can_attack("EB02-019", FOE)
        table.play(JET_PISTOL)
        table.choose(RIVAL)
        assert not table.can_attack("EB02-019", FOE)


@pytest.mark.ruling("EB02-022#1")
@pytest.mark.parametrize(("others", "plays"), [(2, False), (1, True)])
def test_usopp_counts_itself_among_the_strong_characters(others, plays):
    with Scenario(Board(hand=["EB02-022", FRANKY], characters=[POWER_5000] * others, don=4)) as table:
        table.play("EB02-022")
        if plays:
            table.choose(FRANKY)
        assert (FRANKY in table.me.characters) == plays


@pytest.mark.ruling("EB02-022#2")
def test_usopp_weakened_by_shanks_does_not_count_itself():
    mine = Board(hand=["EB02-022", FRANKY], characters=[POWER_6000, POWER_6000], don=4)
    with Scenario(mine, Board(characters=["OP09-004"])) as table:
        table.play("EB02-022")
        assert table.me["EB02-022"].power == 4000
        table.choose(FRANKY)
        assert table.me.hand == []


@pytest.mark.ruling("EB02-030#1")
def test_friends_dream_does_not_cover_a_character_played_later():
    agent = invent(types=["Baroque Works"])
    mine = Board(hand=["EB02-030", "OP01-087", agent, FILLER, FILLER], characters=[InPlay(ALLY, rested=True)], don=4)
    with Scenario(mine, Board(characters=[InPlay("OP01-021", don=1)]), turn_player="opponent") as table:
        table.attack(table.opponent.leader, ALLY)
        table.counter("EB02-030")
        table.counter("OP01-087")
        table.choose(agent)
        table.accept()
        assert table.me.characters == [ALLY, agent]
        table.attack("OP01-021", agent)
        assert (table.prompt, table.me.characters, table.me.hand) == (None, [ALLY], [FILLER])


@pytest.mark.ruling("EB02-047#1")
def test_blueno_plays_the_card_that_it_trashed_from_hand():
    with Scenario(Board(characters=["EB02-047"], hand=["OP03-085"])) as table:
        table.activate("EB02-047")
        table.choose("OP03-085")
        assert table.me.characters == ["OP03-085"]


@pytest.mark.ruling("EB02-052#1")
@pytest.mark.parametrize(("life", "power"), [(2, 11000), (1, 12000)])
def test_enel_gains_power_only_with_one_life_or_less(life, power):
    with Scenario(Board(characters=["EB02-052"], hand=1, life=life)) as table:
        table.attack("EB02-052")
        table.accept()
        if life == 1:
            table.choose(1)
        assert table.me["EB02-052"].power == power
