import pytest

from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import (
    ALLY,
    BLOCKER,
    DOFLAMINGO_LEADER,
    DOUBLE_ATTACKER,
    EVERYONE,
    FOE,
    FRIEND,
    GUARD_POINT,
    JACK,
    JET_PISTOL,
    LIFE_SANJI,
    PAGE_ONE,
    SABLES,
    SPARE,
    invent_event,
)

HYOGORO = "OP01-020"  # rests itself to give +2000 power
BANISHER = "OP01-067"  # 7000 power and [Banish]


@pytest.mark.ruling("general#33")
def test_banish_is_compulsory():
    with Scenario(Board(characters=[BANISHER]), Board(life=[GUARD_POINT])) as table:
        table.attack(BANISHER)
        assert table.prompt is None
        assert (table.opponent.trash, table.opponent.hand) == ([GUARD_POINT], [])


@pytest.mark.ruling("general#34")
def test_double_attack_is_compulsory():
    with Scenario(Board(characters=[DOUBLE_ATTACKER])) as table:
        table.attack(table.me.characters[0])
        assert table.prompt is None
        assert len(table.opponent.life) == 3


@pytest.mark.ruling("general#35")
def test_the_second_damage_is_dealt_though_the_attacker_has_left():
    with Scenario(Board(characters=[DOUBLE_ATTACKER]), Board(life=[SABLES, FILLER, FILLER])) as table:
        attacker = table.me.characters[0]
        table.attack(attacker)
        table.accept()
        table.choose(attacker)
        assert attacker.zone == "hand"
        assert len(table.opponent.life) == 1


@pytest.mark.ruling("general#36")
def test_double_attack_does_not_win_through_a_last_life_card():
    with Scenario(Board(characters=[DOUBLE_ATTACKER]), Board(life=1)) as table:
        table.attack(table.me.characters[0])
        assert (table.opponent.life, table.outcome) == ([], None)
        table.attack(table.me.leader)
        assert table.winner == table.me


@pytest.mark.ruling("general#37")
def test_a_trigger_may_be_declined():
    with Scenario(Board(life=[GUARD_POINT]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        assert table.prompt == "trigger"
        table.decline()
        assert table.me.hand == [GUARD_POINT]


@pytest.mark.ruling("general#38")
def test_only_damage_sets_off_a_trigger():
    burn = invent_event("[Main] Trash 1 card from the top of your Life cards.")
    with Scenario(Board(characters=[LIFE_SANJI], hand=[burn], life=[GUARD_POINT] * 3)) as table:
        table.activate(LIFE_SANJI)
        assert table.prompt is None
        table.play(burn)
        assert table.prompt is None
        assert len(table.me.life) == 1
        table.end_turn()
        table.attack(table.opponent.leader)
        assert table.prompt == "trigger"
        table.decline()


@pytest.mark.ruling("general#39")
def test_up_to_allows_none():
    with Scenario(Board(hand=[JET_PISTOL], don=4), Board(characters=[FOE])) as table:
        table.play(JET_PISTOL)
        assert table.offered == [FOE]
        table.decline()
        assert table.opponent.characters == [FOE]


@pytest.mark.ruling("general#40")
def test_an_effect_can_be_used_with_nothing_to_aim_at():
    with Scenario(Board(hand=[JET_PISTOL], don=4)) as table:
        table.play(JET_PISTOL)
        assert (table.me.trash, table.me.don) == ([JET_PISTOL], 0)


@pytest.mark.ruling("general#41")
def test_an_effect_for_the_turn_outlasts_its_source():
    with Scenario(Board(characters=[HYOGORO], hand=[SABLES], don=4)) as table:
        table.activate(HYOGORO)
        table.choose(table.me.leader)
        table.play(SABLES)
        table.choose(HYOGORO)
        assert table.me.characters == []
        assert table.me.leader.power == 7000


@pytest.mark.ruling("general#42", "OP04-053#1")
def test_an_events_trigger_is_not_an_activated_event():
    mine = Board(characters=[InPlay(PAGE_ONE, don=1)], life=[GUARD_POINT], deck=[SPARE])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(table.me.leader)
        assert table.me.deck[0] == SPARE
    mine = Board(characters=[InPlay(PAGE_ONE, don=1)], deck=[SPARE], don=1, hand=[GUARD_POINT])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter(GUARD_POINT)
        table.choose(table.me.leader)
        assert table.me.deck[-1] == SPARE


@pytest.mark.ruling("general#43")
@pytest.mark.parametrize(("side", "taken"), [("Top", ALLY), ("Bottom", FRIEND)])
def test_top_or_bottom_of_life_means_the_outermost_card(side, taken):
    with Scenario(Board(characters=[InPlay("ST07-004", don=1)], life=[ALLY, FILLER, FILLER, FRIEND])) as table:
        table.attack("ST07-004")
        table.accept()
        table.choose(side)
        assert table.me.hand == [taken]


@pytest.mark.ruling("general#44")
@pytest.mark.parametrize(("side", "life"), [("Top", [ALLY, FILLER, FILLER]), ("Bottom", [FILLER, FILLER, ALLY])])
def test_a_card_goes_to_the_very_top_or_bottom_of_life_and_face_down(side, life):
    text = "[Main] Add 1 card from your hand to the top or bottom of your Life cards."
    hide = invent_event(text)
    with Scenario(Board(hand=[hide, ALLY], life=2)) as table:
        table.play(hide)
        table.choose(side)
        assert table.me.life == life
        assert not table.me[ALLY].face_up
    with Scenario(Board(hand=[hide, ALLY], life=0)) as table:
        table.play(hide)
        assert table.me.life == [ALLY]
        assert not table.me[ALLY].face_up


@pytest.mark.ruling("general#45")
def test_nobody_sees_a_card_that_goes_from_deck_to_life():
    with Scenario(Board(characters=[InPlay("ST07-005", don=1)], life=1, deck=[SPARE])) as table:
        table.attack("ST07-005")
        table.accept()
        table.choose(1)
        assert table.me.life == [SPARE]
        assert table.game.view(0).you.life[0].number is None
        assert table.game.view(1).opponent.life[0].number is None


@pytest.mark.ruling("general#46")
def test_a_face_up_life_card_keeps_its_trigger():
    with Scenario(Board(life=[FaceUp(JET_PISTOL)]), Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(FOE)
        assert table.opponent.trash == [FOE]


@pytest.mark.ruling("general#48")
def test_my_life_card_that_i_look_at_stays_in_my_life():
    mine = Board(leader=InPlay("OP03-099", don=1), life=[ALLY, FILLER])
    with Scenario(mine, Board(life=[FOE, FILLER], characters=[BLOCKER])) as table:
        table.attack(table.me.leader)
        table.choose(table.me)
        assert [option.kind for option in table.game.decision.options] == ["top", "bottom"]
        table.choose("Bottom")
        assert (table.me.life, table.opponent.life) == ([FILLER, ALLY], [FOE, FILLER])
        table.skip_defence()


@pytest.mark.ruling("general#49")
def test_an_opposing_life_card_that_i_look_at_stays_in_their_life():
    mine = Board(leader=InPlay("OP03-099", don=1), life=[ALLY, FILLER])
    with Scenario(mine, Board(life=[FOE, FILLER], characters=[BLOCKER])) as table:
        table.attack(table.me.leader)
        table.choose(table.opponent)
        assert [option.kind for option in table.game.decision.options] == ["top", "bottom"]
        table.choose("Bottom")
        assert (table.me.life, table.opponent.life) == ([ALLY, FILLER], [FILLER, FOE])
        table.skip_defence()


@pytest.mark.ruling("general#50")
def test_only_don_in_the_cost_area_are_set_as_active():
    with Scenario(Board(leader=InPlay(DOFLAMINGO_LEADER, don=3), rested_don=1)) as table:
        table.end_turn()
        assert [option.value for option in table.game.decision.options] == [1, 0]
        table.choose(1)
        assert (table.me.don, table.me.leader.don, table.me.don_deck) == (1, 3, 6)


@pytest.mark.ruling("general#50")
@pytest.mark.parametrize(("don", "rested"), [(0, 0), (1, 1)])
def test_only_don_in_the_cost_area_are_rested(don, rested):
    tax = invent_event("[Main] Rest up to 2 of your opponent's DON!! cards.")
    with Scenario(Board(hand=[tax]), Board(leader=InPlay(don=3), don=don)) as table:
        table.play(tax)
        if don:
            assert [option.value for option in table.game.decision.options] == [1, 0]
            table.choose(1)
        assert (table.opponent.rested_don, table.opponent.leader.don) == (rested, 3)


@pytest.mark.ruling("general#51")
def test_the_first_trigger_resolves_before_the_second_damage():
    mine = Board(life=[JET_PISTOL, ALLY])
    with Scenario(mine, Board(characters=[DOUBLE_ATTACKER, FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.characters[0])
        table.accept()
        assert table.me.life == [ALLY]
        table.choose(FOE)
        assert (table.me.life, table.me.hand) == ([], [ALLY])


@pytest.mark.ruling("general#52")
@pytest.mark.parametrize(("don", "removed"), [(1, False), (2, True)])
def test_a_trigger_that_activates_the_main_effect_still_pays_its_cost(don, removed):
    with Scenario(Board(life=["OP03-074"], don=don), Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        if removed:
            table.accept()
            table.choose(FOE)
        assert table.prompt is None
        assert (table.opponent.characters == []) == removed
        assert table.me.don == (0 if removed else 1)


@pytest.mark.ruling("general#53", "general#54")
def test_on_your_opponents_attack_follows_when_attacking_whatever_the_target():
    mine = Board(characters=["OP05-075", InPlay(ALLY, rested=True)], don=1)
    with Scenario(mine, Board(characters=[JACK], don=1), turn_player="opponent") as table:
        table.attack(JACK, ALLY)
        assert (table.asked, table.game.decision.source.number) == (table.opponent, JACK)
        table.decline()
        assert (table.asked, table.game.decision.source.number) == (table.me, "OP05-075")
        table.accept()
        assert table.me.don == 0


@pytest.mark.ruling("general#55")
def test_a_leader_with_every_attribute_has_slash_too():
    mine = Board(leader=EVERYONE, characters=[ALLY])
    with Scenario(mine, Board(characters=[InPlay("OP03-032", rested=True)])) as table:
        table.attack(table.me.leader, "OP03-032")
        assert table.opponent.characters == ["OP03-032"]
        table.attack(ALLY, "OP03-032")
        assert table.opponent.characters == []


@pytest.mark.ruling("general#56")
def test_a_leader_with_every_type_has_the_type_asked_for():
    with Scenario(Board(leader=EVERYONE, stage="ST04-017")) as table:
        table.activate("ST04-017")
        table.choose(1)
        assert table.me.rested_don == 1


@pytest.mark.ruling("general#57")
def test_a_leader_with_every_type_has_a_type_including_any_words():
    with Scenario(Board(leader=EVERYONE, hand=["OP02-013"], don=7)) as table:
        table.play("OP02-013")
        assert table.can_attack("OP02-013")


@pytest.mark.ruling("general#58")
@pytest.mark.parametrize(("leader", "blocks"), [(EVERYONE, True), ("ST01-001", False)])
def test_a_leader_with_every_name_counts_as_another_kung_fu_jugon(leader, blocks):
    with Scenario(Board(leader=leader, characters=["OP04-005"])) as table:
        assert ("blocker" in table.me["OP04-005"].keywords) == blocks


@pytest.mark.ruling("general#59")
@pytest.mark.parametrize("cost", ["①", "You may rest 1 of your DON!! cards"])
def test_resting_a_don_in_words_is_the_circled_cost(cost):
    card = invent(f"[Activate: Main] {cost}: Draw 1 card.")
    with Scenario(Board(characters=[InPlay(card, don=1)], don=1)) as table:
        table.activate(card)
        assert (table.me.don, table.me.rested_don, table.me.hand) == (0, 1, [FILLER])
        assert not table.can_activate(card)
