import pytest

from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import ALLY, FOE, SPARE, leader_of

ROBIN = "EB05-010"  # gains a Life card when a Wisdom Character without [Blocker] is K.O.'d
CHOPPER = "OP07-103"  # its Trigger gives an Egghead Character [Blocker] for the turn
BLACK_HOLE = "OP09-098"  # negates a Character's effect, and K.O.s it if it costs 4 or less
TEACH = Board(leader=leader_of("Blackbeard Pirates"), hand=[BLACK_HOLE], don=4)


@pytest.mark.ruling("EB05-006#1", "EB05-006#2")
@pytest.mark.parametrize(("mode", "target", "power"), [(1, FOE, 8000), (2, ALLY, 1000)])
def test_stussy_sees_her_life_card_and_then_helps_or_harms_either_side(mode, target, power):
    with Scenario(Board(characters=["EB05-006", ALLY], life=[SPARE]), Board(characters=[FOE])) as table:
        table.activate("EB05-006")
        assert table.me.hand == [SPARE]
        table.choose(mode, target)
        assert (table.me if target is ALLY else table.opponent)[target].power == power


@pytest.mark.ruling("EB05-010#1", "EB05-010#2")
@pytest.mark.parametrize("blocker", ["EB01-057", InPlay("EB04-057", don=1)], ids=["printed", "by its own effect"])
def test_robin_counts_a_character_whose_blocker_was_negated(blocker):
    with Scenario(Board(leader=ROBIN, characters=[blocker]), TEACH, turn_player="opponent") as table:
        assert table.me.characters[0].keywords == {"blocker"}
        table.play(BLACK_HOLE)
        table.choose(table.me.characters[0], 1)
        assert (table.me.characters, len(table.me.life)) == ([], 6)


@pytest.mark.ruling("EB05-010#3")
def test_robin_does_not_count_a_negated_character_that_a_trigger_made_a_blocker():
    scholar = invent(types=["Egghead"], attributes=["wisdom"])
    with Scenario(Board(leader=ROBIN, characters=[scholar], life=[CHOPPER]), TEACH, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.skip_defence()
        table.accept()
        table.choose(scholar)
        table.play(BLACK_HOLE)
        table.choose(scholar)
        assert (table.prompt, table.me.trash, table.me.life) == (None, [scholar], [])


@pytest.mark.ruling("EB05-011#1")
@pytest.mark.parametrize("face_up", [False, True])
def test_otohime_needs_a_face_up_life_card_on_top(face_up):
    life = [FaceUp(), FILLER] if face_up else [FILLER, FaceUp()]
    mine = Board(leader=leader_of(name="Shirahoshi"), hand=["EB05-011"], life=life, don=1)
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.play("EB05-011")
        if face_up:
            table.accept()
            table.choose(FOE)
        assert (table.opponent[FOE].rested, table.me.life[0].face_up) == (face_up, False)


@pytest.mark.ruling("EB05-014#1")
@pytest.mark.parametrize("wanted", [invent(name="Megalo"), invent(types=["Neptunian"])], ids=["name", "type"])
def test_shirahoshi_may_take_two_of_one_kind(wanted):
    with Scenario(Board(hand=["EB05-014"], deck=[wanted] * 3, don=1)) as table:
        table.play("EB05-014")
        table.choose(wanted, wanted)
        assert (table.me.hand, len(table.me.trash)) == ([wanted] * 2, 3)


@pytest.mark.ruling("EB05-021#1")
def test_alvida_bars_the_play_of_the_character_that_she_played():
    guild, pair = invent(types=["Cross Guild"]), "ST25-003"
    with Scenario(Board(hand=["EB05-021", pair, guild], don=10)) as table:
        table.play("EB05-021")
        table.choose(pair, FILLER)
        assert (table.prompt, table.me.characters) == (None, ["EB05-021", pair])
        assert not table.can_play(guild)


@pytest.mark.ruling("EB05-028#1")
def test_hancocks_opponent_picks_the_four_cards():
    with Scenario(Board(hand=["EB05-028"], don=4), Board(hand=[SPARE] * 4 + [FILLER] * 5)) as table:
        table.play("EB05-028")
        assert table.asked == table.opponent
        table.choose(*[SPARE] * 4)
        assert table.opponent.hand == [FILLER] * 5


@pytest.mark.ruling("EB05-034#1")
@pytest.mark.parametrize(("don", "power"), [(7, 5000), (8, 5000), (9, 1000)])
def test_sugar_counts_her_don_after_the_cost(don, power):
    with Scenario(Board(hand=["EB05-034"], don=don), Board(characters=[FOE])) as table:
        table.play("EB05-034")
        table.accept()
        table.choose("rested", "rested")
        if don == 9:
            table.choose(FOE)
        assert (table.me.don, table.opponent[FOE].power) == (don - 2, power)


@pytest.mark.ruling("EB05-045#1")
def test_ms_monday_may_knock_herself_out():
    agent = invent(types=["Baroque Works"])
    with Scenario(Board(hand=["EB05-045"], deck=[agent], don=2)) as table:
        table.play("EB05-045")
        table.choose("EB05-045", agent)
        assert (table.me.characters, table.me.hand) == ([], [agent])


@pytest.mark.ruling("EB05-045#2")
def test_ms_monday_need_not_knock_anyone_out():
    with Scenario(Board(hand=["EB05-045"], don=2)) as table:
        table.play("EB05-045")
        table.decline()
        assert table.me.characters == ["EB05-045"]


@pytest.mark.ruling("EB05-046#1")
@pytest.mark.parametrize(("trash", "power"), [(8, 5000), (9, 7000)])
def test_yamato_counts_the_card_that_paid(trash, power):
    with Scenario(Board(characters=["EB05-046"], hand=1, trash=trash), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.me.leader.base_power == power


@pytest.mark.ruling("EB05-057#1")
def test_nojiko_gives_to_a_card_with_either_attribute_among_several():
    mixed, plain = invent(attributes=["slash", "special"]), invent(attributes=["slash", "strike"])
    with Scenario(Board(characters=["EB05-057", mixed, plain], rested_don=1)) as table:
        table.activate("EB05-057")
        assert table.offered == ["EB05-057", mixed]
        table.choose(mixed)
        assert table.me[mixed].don == 1


@pytest.mark.ruling("EB05-059#1")
@pytest.mark.parametrize("with_linlin", [True, False])
def test_pudding_does_not_protect_a_character_whose_base_power_was_raised(with_linlin):
    daifuku, linlin = "OP17-107", "OP17-112"
    mine = Board(characters=[InPlay(daifuku, rested=True), *[linlin] * with_linlin], hand=["EB05-059"], don=1)
    with Scenario(mine) as table:
        table.play("EB05-059")
        table.end_turn()
        table.attack(table.opponent.leader, daifuku)
        assert (daifuku in table.me.trash) == with_linlin
