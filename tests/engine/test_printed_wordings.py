"""Printed cards whose wording few others have, and on which no ruling speaks, each held to its text."""

import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    ALLY,
    BOUNCE,
    COST_2,
    FOE,
    GIANT,
    KO,
    PLAY_FROM_HAND,
    PLAY_FROM_TRASH,
    PLAYS_ITSELF,
    POWER_6000,
    RIVAL,
    SPARE,
    WALL,
    WITH_TRIGGER,
    invent_event,
    invent_leader,
    invent_stage,
    leader_of,
)

KO_MINE = invent_event("[Main] K.O. up to 1 of your Characters.")
LUFFY = leader_of(name="Monkey.D.Luffy")


def test_eb05_001_asks_6000_power_of_the_leader_too():
    with Scenario(Board(characters=["EB05-001"]), Board(characters=[FOE, POWER_6000])) as table:
        table.activate("EB05-001")
        assert table.offered == [POWER_6000]
        table.choose(POWER_6000)


def test_eb05_007_reveals_three_cards_of_either_kind():
    local = invent(types=["Punk Hazard"], cost=9)
    with Scenario(Board(hand=["EB05-007", "EB05-007", KO, KO, local], don=4)) as table:
        table.play("EB05-007")
        table.accept()
        table.choose(KO, KO, local)
        assert len(table.me.hand) == 5


@pytest.mark.parametrize(("don", "power"), [(1, 10000), (2, 3000)])
def test_eb05_008_needs_an_active_don_beyond_its_cost(don, power):
    with Scenario(Board(hand=["EB05-008", KO, KO], don=don), Board(characters=[InPlay(GIANT, rested=True)])) as table:
        table.play("EB05-008")
        if don == 2:
            table.accept()
            table.choose(GIANT)
        assert (table.me.leader.don, table.opponent[GIANT].power) == (don - 1, power)


@pytest.mark.parametrize(("text", "life"), [("", 6), ("[Blocker]", 5)])
def test_eb05_010_judges_a_character_as_it_was_on_the_field(text, life):
    scholar = invent(text, attributes=["wisdom"])
    with Scenario(Board(leader="EB05-010", characters=[scholar], hand=[KO_MINE])) as table:
        table.play(KO_MINE)
        table.choose(scholar, *[1] * (life - 5))
        assert len(table.me.life) == life


def test_eb05_029_negates_a_protection_before_it_returns_the_character():
    fixed = invent("This Character cannot be removed from the field by your opponent's effects.")
    with Scenario(Board(hand=["EB05-029", FILLER], don=5), Board(characters=[fixed])) as table:
        table.play("EB05-029")
        table.accept()
        table.choose(fixed)
        assert table.opponent.hand == [fixed]


@pytest.mark.parametrize(("mode", "rested"), [(1, []), (2, [True])])
def test_eb05_043_knocks_out_or_rests(mode, rested):
    with Scenario(Board(characters=["EB05-043"], hand=[KO_MINE]), Board(characters=[FOE])) as table:
        table.play(KO_MINE)
        table.choose("EB05-043", FOE, mode)
        assert [character.rested for character in table.opponent.characters] == rested


def test_eb05_043_asks_for_no_mode_once_nobody_is_picked():
    with Scenario(Board(characters=["EB05-043"], hand=[KO_MINE]), Board(characters=[FOE])) as table:
        table.play(KO_MINE)
        table.choose("EB05-043")
        table.decline()
        assert table.prompt is None


def test_eb05_048_stops_only_blockers_that_cost_0():
    free, agent = invent("[Blocker]", cost=0), invent(types=["Baroque Works"])
    with Scenario(Board(characters=[agent], hand=["EB05-048"], don=2), Board(characters=[free, WALL])) as table:
        table.play("EB05-048")
        table.accept()
        table.attack(table.me.leader)
        assert table.offered == [WALL]
        table.skip_defence()


def test_eb05_052_replaces_the_damage_of_an_effect_too():
    blast = invent_event("[Main] Deal 1 damage to your opponent.")
    with Scenario(Board(characters=["EB05-052"]), Board(hand=[blast]), turn_player="opponent") as table:
        table.play(blast)
        table.accept()
        assert (len(table.me.life), table.me.trash) == (5, ["EB05-052"])


@pytest.mark.parametrize("in_battle", [True, False])
def test_eb05_061_saves_a_character_from_a_battle_or_an_effect(in_battle):
    mine = Board(characters=["EB05-061", InPlay(ALLY, rested=True)])
    with Scenario(mine, Board(hand=[BOUNCE]), turn_player="opponent") as table:
        if in_battle:
            table.attack(table.opponent.leader, ALLY)
        else:
            table.play(BOUNCE)
            table.choose(ALLY)
        table.accept()
        assert (ALLY in table.me.characters, len(table.me.life)) == (True, 4)


def test_op18_001_asks_for_both_types():
    crew = [invent(types=types) for types in (["Animal"], ["Alabasta"], ["Animal", "Alabasta"])]
    table = Scenario(Board(leader="OP18-001", characters=crew))
    assert [(it.power, it.keywords) for it in table.me.characters] == [(5000, set()), (5000, set()), (6000, {"rush"})]


def test_op18_004_counts_the_power_that_other_permanent_effects_give():
    karoo = Scenario(Board(leader="OP18-001", characters=["OP18-004", "OP18-011"])).me["OP18-004"]
    assert (karoo.power, karoo.keywords) == (6000, {"rush", "banish"})


def test_op18_004_loses_a_keyword_with_its_power():
    curse = invent_event("[Main] Give up to 1 Character −1000 power during this turn.")
    with Scenario(Board(characters=[InPlay("OP18-004", don=2)], hand=[curse])) as table:
        table.play(curse)
        table.choose("OP18-004")
        assert table.me["OP18-004"].keywords == {"rush"}


def test_op18_005_counts_itself_and_its_namesakes_on_both_fields():
    table = Scenario(Board(characters=["OP18-005"] * 2, trash=["OP18-005"]), Board(characters=["OP18-005"]))
    assert [it.power for it in (*table.me.characters, *table.opponent.characters)] == [3000, 3000, 0]


@pytest.mark.parametrize(("life", "power"), [(3, 0), (0, 5000)])
def test_op18_020_costs_every_life_card_and_needs_one(life, power):
    mine = Board(leader=leader_of(name="Nefeltari Vivi"), characters=[WALL], hand=["OP18-020"], life=life, don=1)
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.block(WALL)
        table.counter("OP18-020")
        if life:
            table.accept()
        assert (len(table.me.hand), table.opponent.leader.power, table.opponent[FOE].power) == (life, power, power)


@pytest.mark.parametrize(("don", "rested", "power"), [(3, False, 7000), (2, False, 5000), (3, True, 5000)])
def test_op18_027_needs_an_active_leader_with_three_don(don, rested, power):
    mine = Board(leader=InPlay(LUFFY, don=don, rested=rested), characters=["OP18-027"])
    assert Scenario(mine, turn_player="opponent").me.leader.power == power


def test_permanent_effects_follow_a_card_that_is_rested_in_the_opponents_turn():
    tire = invent_event("[Main] Rest your opponent's Leader and all of your opponent's Characters.")
    mine = Board(leader=InPlay(LUFFY, don=3), characters=["OP18-027", "OP18-030"])
    with Scenario(mine, Board(hand=[tire]), turn_player="opponent") as table:
        assert (table.me.leader.power, table.me["OP18-030"].power) == (7000, 6000)
        table.play(tire)
        assert (table.me.leader.power, table.me["OP18-030"].power) == (5000, 4000)


@pytest.mark.parametrize("rested", [False, True])
def test_op18_028_needs_an_active_gonbe(rested):
    mine = Board(leader=InPlay(LUFFY, rested=True), characters=["OP18-028", InPlay("OP18-025", rested=rested)])
    assert Scenario(mine).can_activate("OP18-028") != rested


def test_op18_034_plays_a_stage_and_then_sees_it():
    with Scenario(Board(hand=["OP18-034", "OP18-078", "OP18-038"], don=6), Board(characters=[FOE])) as table:
        table.play("OP18-034")
        assert table.offered == ["OP18-078"]
        table.choose("OP18-078", FOE, 0)
        assert table.opponent[FOE].rested


def test_op18_046_gives_up_to_two_don_to_each_card():
    with Scenario(Board(characters=[ALLY], hand=["OP18-046"], don=9)) as table:
        table.play("OP18-046")
        table.choose(2, 1, 2)
        assert [card.don for card in (table.me.leader, *table.me.characters)] == [2, 1, 2]


@pytest.mark.parametrize(("spell", "drawn"), [(PLAY_FROM_TRASH, 2), (PLAY_FROM_HAND, 0)], ids=["trash", "hand"])
def test_op18_060_draws_for_a_character_from_the_trash(spell, drawn):
    with Scenario(Board(leader="OP18-060", hand=[spell, ALLY], trash=[ALLY], deck=9)) as table:
        table.play(spell)
        table.choose(ALLY, *[FILLER] * bool(drawn))
        assert len(table.me.deck) == 9 - drawn


def test_op18_060_draws_for_a_character_that_comes_back_by_itself():
    with Scenario(Board(leader="OP18-060", characters=["OP18-119"], hand=[KO_MINE, SPARE], deck=9)) as table:
        table.play(KO_MINE)
        table.choose("OP18-119")
        table.accept()
        assert (table.me.characters, len(table.me.deck)) == (["OP18-119"], 7)


def test_op18_060_does_not_draw_for_a_trigger_that_plays_its_card():
    with Scenario(Board(leader="OP18-060", life=[PLAYS_ITSELF], deck=9), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.me.characters, len(table.me.deck)) == ([PLAYS_ITSELF], 9)


@pytest.mark.parametrize(("don", "rested", "saved"), [(1, False, True), (0, False, False), (1, True, False)])
def test_op18_069_needs_both_the_don_and_to_rest(don, rested, saved):
    mine = Board(characters=[InPlay("OP18-069", rested=rested)], don=don)
    with Scenario(mine, Board(hand=[KO]), turn_player="opponent") as table:
        table.play(KO)
        table.choose("OP18-069")
        if saved:
            table.accept()
        assert ([it.rested for it in table.me.characters], table.me.don) == (([True], 0) if saved else ([], don))


def test_op18_072_knocks_out_a_stage_as_its_cost():
    dock = invent_stage(cost=5)
    mine = Board(characters=[InPlay("OP18-072", played_this_turn=True)], stage=dock)
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.activate("OP18-072")
        table.choose(FOE)
        assert (table.me.trash, table.opponent[FOE].power) == ([dock], 2000)


@pytest.mark.parametrize(("before", "after"), [(5000, 6000), (6000, 6000)])
def test_op18_076_helps_the_characters_whatever_the_leaders_power(before, after):
    mine = Board(leader=invent_leader(power=before), characters=[ALLY], stage="OP18-076")
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(ALLY)
        assert (table.me.leader.power, table.me[ALLY].power) == (after, 6000)


@pytest.mark.parametrize(("copies", "drawn"), [(1, 1), (2, 0)])
def test_op18_080_draws_for_the_cost_of_teachs_effect_if_it_is_alone(copies, drawn):
    with Scenario(Board(leader="OP09-081", characters=["OP18-080"] * copies, hand=[WITH_TRIGGER])) as table:
        table.activate(table.me.leader)
        if copies == 2:
            table.choose("OP18-080")
        assert table.me.hand == [FILLER] * drawn


def test_op18_085_gives_one_keyword_of_three():
    with Scenario(Board(characters=["OP18-085", "OP18-119"])) as table:
        table.activate("OP18-085")
        table.choose("OP18-119", 3)
        assert (table.me.hand, table.me["OP18-119"].keywords) == (["OP18-085"], {"unblockable"})


@pytest.mark.parametrize(("other", "powers"), [("OP18-086", [5000, 6000]), (ALLY, [5000, 4000])])
def test_costs_of_12_are_read_after_the_effects_that_give_them(other, powers):
    table = Scenario(Board(characters=["OP18-087", other]), Board(characters=["OP18-092"]))
    assert [table.opponent["OP18-092"].power, table.me["OP18-087"].power] == powers


@pytest.mark.parametrize(("kind", "left"), [("Celestial Dragons", 1), ("Navy", 0)])
def test_op18_097_takes_one_off_a_knights_price(kind, left):
    knight = invent(types=["Holy Knights of God"], cost=2)
    with Scenario(Board(leader=leader_of(kind), stage="OP18-097", hand=[knight, COST_2], don=2)) as table:
        table.play(knight)
        assert (table.me.don, table.me[knight].cost) == (left, 2)


def test_op18_099_puts_a_card_under_the_life_cards_face_up():
    with Scenario(Board(hand=["OP18-099", "OP18-116", SPARE], don=7)) as table:
        table.play("OP18-099")
        table.choose("OP18-116", "bottom")
        assert (table.me.life[-1], table.me.life[-1].face_up) == ("OP18-116", True)


def test_op18_117_trashes_both_fields_and_plays_from_deck_and_trash():
    momonga, doberman, strawberry = "OP18-111", "OP18-106", "OP18-104"
    mine = Board(
        leader="OP18-079", characters=[momonga], hand=["OP18-117"], life=[doberman], deck=[momonga, strawberry], don=10
    )
    with Scenario(mine, Board(characters=["EB05-022", RIVAL])) as table:
        table.play("OP18-117")
        table.accept()
        table.choose(table.me.trash[table.me.trash.index(momonga)], doberman, strawberry)
        assert (table.me.characters, table.me.life) == ([momonga, doberman, strawberry], [])
        assert (table.opponent.characters, table.opponent.hand) == ([], [])


def test_p_067_draws_every_attack_while_it_is_rested():
    mine = Board(characters=[InPlay("P-067", rested=True), InPlay(ALLY, rested=True)])
    table = Scenario(mine, turn_player="opponent")
    targets = [table.me.leader, *table.me.characters]
    assert [table.can_attack(table.opponent.leader, target) for target in targets] == [False, True, False]


def test_p_142_goes_to_the_trash_in_place_of_a_straw_hat():
    sailor = invent(types=["Straw Hat Crew"])
    with Scenario(Board(characters=[InPlay(sailor, rested=True)], stage="P-142"), turn_player="opponent") as table:
        table.attack(table.opponent.leader, sailor)
        table.accept()
        assert (table.me.characters, table.me.trash) == ([sailor], ["P-142"])
