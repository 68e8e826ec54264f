import pytest

from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import ALLY, BLACK_VORTEX, BLOCKER, FOE, GIANT, KAROO, OTAMA, RIVAL, ROBIN, VIVI, invent_event


@pytest.mark.ruling("P-001#1")
def test_luffys_rush_attack_goes_on_after_he_loses_his_don():
    taker = invent(
        "[On Your Opponent's Attack] Your opponent returns 2 DON!! cards from their field to their DON!! deck."
    )
    mine = Board(characters=[InPlay("P-001", don=2, played_this_turn=True)])
    with Scenario(mine, Board(characters=[taker])) as table:
        table.attack("P-001")
        assert (table.me["P-001"].don, len(table.opponent.life)) == (0, 4)


@pytest.mark.ruling("P-004#1")
def test_crocodile_stays_the_target_after_he_loses_his_don():
    mine = Board(characters=[InPlay("P-004", don=1)], hand=["ST04-016"], don=1)
    with Scenario(mine, Board(characters=[GIANT]), turn_player="opponent") as table:
        table.attack(GIANT)
        table.block("Crocodile")
        table.counter("Blast Breath")
        table.accept()
        table.choose("Crocodile")
        assert table.me["Crocodile"].keywords == set()
        table.decline()
        assert (table.me["Crocodile"].zone, len(table.me.life)) == ("trash", 5)


@pytest.mark.ruling("P-007#1")
@pytest.mark.parametrize(("attribute", "zone"), [("slash", "trash"), ("strike", "characters")])
def test_luffy_is_safe_only_from_strike(attribute, zone):
    attacker = invent(attributes=[attribute])
    mine = Board(characters=[InPlay("P-007", rested=True, don=1)])
    with Scenario(mine, Board(characters=[attacker]), turn_player="opponent") as table:
        table.attack(attacker, "P-007")
        assert table.me["P-007"].zone == zone


@pytest.mark.ruling("P-008#1")
def test_yamato_can_rest_with_no_target():
    with Scenario(Board(characters=["P-008"]), Board(characters=[GIANT])) as table:
        table.activate("Yamato")
        assert (table.me["Yamato"].rested, table.opponent[GIANT].rested) == (True, False)


@pytest.mark.ruling("P-009#1", "P-009#2")
@pytest.mark.parametrize(("life", "hand"), [(1, 7), (0, 6)])
def test_law_must_take_a_life_card_and_does_not_win_if_there_is_none(life, hand):
    with Scenario(Board(hand=["P-009"], don=6), Board(hand=6, life=life)) as table:
        table.play("P-009")
        assert (table.prompt, table.outcome) == (None, None)
        assert (len(table.opponent.hand), table.opponent.life) == (hand, [])


@pytest.mark.ruling("P-011#1")
@pytest.mark.ruling("P-011#2")
def test_uta_counts_a_trigger_as_an_effect_but_not_a_counter():
    with Scenario(Board(leader="P-011", characters=["OP15-103", KAROO], don=1)) as table:
        table.activate(table.me.leader)
        assert table.offered == [KAROO]
        table.choose(KAROO)
        assert table.me[KAROO].power == 5000


@pytest.mark.ruling("P-011#3")
def test_uta_may_pick_a_character_that_another_effect_strengthened():
    with Scenario(Board(leader="P-011", characters=[ROBIN], stage="ST01-017", don=1)) as table:
        table.activate("Thousand Sunny")
        table.choose(ROBIN)
        table.activate(table.me.leader)
        table.choose(ROBIN)
        assert table.me[ROBIN].power == 8000


@pytest.mark.ruling("P-011#4")
def test_uta_may_not_pick_a_negated_character():
    with Scenario(Board(leader="P-011", characters=[BLOCKER, KAROO], don=1), Board(life=[BLACK_VORTEX])) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose(BLOCKER)
        table.activate(table.me.leader)
        assert table.offered == [KAROO]
        table.decline()


@pytest.mark.ruling("P-013#1")
def test_gordon_can_leave_without_weakening_anyone():
    with Scenario(Board(characters=["P-013"]), Board(characters=[FOE])) as table:
        table.activate("Gordon")
        table.decline()
        assert (table.me.deck[-1], table.opponent[FOE].power) == ("Gordon", 5000)


@pytest.mark.ruling("P-027#1")
def test_general_franky_reads_the_printed_power():
    mine = Board(characters=["P-027", VIVI, KAROO])
    with Scenario(mine, Board(hand=[OTAMA], don=1), turn_player="opponent") as table:
        table.play(OTAMA)
        table.choose(VIVI)
        assert (table.me[VIVI].power, table.me[KAROO].power) == (4000 - 2000, 3000 + 1000)


@pytest.mark.ruling("P-027#2")
def test_two_general_frankys_add_up():
    with Scenario(Board(characters=["P-027", "P-027", KAROO]), turn_player="opponent") as table:
        assert table.me[KAROO].power == 5000


@pytest.mark.ruling("P-030#1")
def test_jinbe_can_send_his_own_side_under_the_deck():
    with Scenario(Board(characters=[InPlay("P-030", rested=True), ALLY]), turn_player="opponent") as table:
        table.attack(table.opponent.leader, "Jinbe")
        table.choose(ALLY)
        assert table.me.deck[-1] == ALLY


@pytest.mark.ruling("P-033#1")
def test_luffy_is_in_the_deck_before_its_last_card_is_drawn():
    with Scenario(Board(characters=["P-033"], deck=1)) as table:
        table.activate("P-033")
        assert (table.me.deck, table.me.hand, table.outcome) == (["P-033"], [FILLER], None)


@pytest.mark.parametrize(
    "picks_leader",
    [pytest.param(True, marks=pytest.mark.ruling("P-036#1")), pytest.param(False, marks=pytest.mark.ruling("P-036#2"))],
)
def test_luffy_always_gains_the_power_and_his_leader_may(picks_leader):
    with Scenario(Board(characters=["P-036"], life=1)) as table:
        table.attack("P-036")
        table.accept()
        assert table.offered == [table.me.leader]
        if picks_leader:
            table.choose(table.me.leader)
        else:
            table.decline()
        assert (table.me["P-036"].power, table.me.leader.power) == (5000, 6000 if picks_leader else 5000)


@pytest.mark.ruling("P-055#1")
def test_the_opponent_picks_the_character_that_luffy_removes():
    with Scenario(Board(hand=["P-055", FILLER, FILLER], don=4), Board(characters=[FOE, RIVAL])) as table:
        table.play("P-055")
        table.accept()
        assert table.asked == table.opponent
        table.choose(RIVAL)
        assert (table.opponent.characters, table.opponent.deck[-1]) == ([FOE], RIVAL)


@pytest.mark.ruling("P-055#2")
def test_luffy_can_trash_two_against_an_empty_field():
    with Scenario(Board(hand=["P-055", FILLER, FILLER], don=4)) as table:
        table.play("P-055")
        table.accept()
        assert (len(table.me.trash), table.me.characters) == (2, ["P-055"])


@pytest.mark.ruling("P-057#1")
def test_the_lullaby_does_not_rest_a_character_that_became_active():
    waker = invent_event("[Trigger] Set up to 1 of your Characters as active.")
    theirs = Board(characters=[InPlay(FOE, rested=True), InPlay(RIVAL, rested=True)], life=[waker])
    with Scenario(Board(leader="ST11-001", hand=["P-057"], don=3), theirs) as table:
        table.play("P-057")
        table.choose(FOE, RIVAL)
        table.attack(table.me.leader)
        table.accept()
        table.choose(FOE)
        table.end_turn()
        assert (table.opponent[FOE].rested, table.opponent[RIVAL].rested) == (False, True)


@pytest.mark.ruling("P-058#1")
def test_where_the_wind_blows_wakes_a_character_played_after_it():
    star = invent("[Rush]", types=["FILM"])
    with Scenario(Board(leader="ST11-001", hand=["P-058", star], don=3)) as table:
        table.play("P-058")
        table.play(star)
        table.attack(star)
        table.end_turn()
        assert not table.me[star].rested


@pytest.mark.ruling("P-060#1")
def test_tot_musica_rests_a_leader_or_a_character_named_uta():
    mine = Board(leader="ST11-001", characters=["ST23-001", ALLY], hand=["P-060"], don=2)
    with Scenario(mine, Board(don=2)) as table:
        table.play("Tot Musica")
        table.accept()
        assert table.offered == [table.me.leader, "ST23-001"]
        table.choose(table.me.leader, 2)
        assert table.opponent.rested_don == 2


@pytest.mark.ruling("P-104#1")
@pytest.mark.parametrize(("their_don", "zone"), [(9, "trash"), (10, "characters")])
def test_shanks_loses_his_protection_when_the_cost_returns_the_tenth_don(their_don, zone):
    with Scenario(Board(hand=["EB01-039"], don=10), Board(characters=["P-104"], don=their_don)) as table:
        table.play("EB01-039")
        table.accept()
        table.choose("rested DON", "Shanks")
        assert table.opponent["Shanks"].zone == zone


@pytest.mark.ruling("P-106#1")
@pytest.mark.parametrize("face_up", [True, False])
def test_luffy_needs_a_face_down_top_life_card(face_up):
    mine = Board(characters=[InPlay("P-106", rested=True)], life=[FaceUp() if face_up else FILLER, FILLER])
    with Scenario(mine) as table:
        table.end_turn()
        if not face_up:
            table.accept()
            table.choose("P-106")
        assert table.me["P-106"].rested == face_up
