import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario
from props import (
    BLOCKER,
    FRANKY,
    JET_PISTOL,
    KAROO,
    OTAMA,
    PACIFISTA,
    ROBIN,
    STRAW_SWORD,
    THATCH,
    VIVI,
    invent_event,
    leader_of,
)


@pytest.mark.ruling("OP09-001#1")
def test_shanks_may_wait_for_a_later_attack():
    with Scenario(Board(leader="OP09-001"), Board(characters=[KAROO]), turn_player="opponent") as table:
        table.attack(KAROO)
        table.decline()
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(table.opponent.leader)
        assert table.opponent.leader.power == 4000


@pytest.mark.ruling("OP09-001#2")
@pytest.mark.parametrize(("first", "second"), [("Blank Leader", KAROO), (KAROO, "Blank Leader")])
def test_shanks_answers_a_leader_or_a_character_once_a_turn(first, second):
    with Scenario(Board(leader="OP09-001"), Board(characters=[KAROO]), turn_player="opponent") as table:
        table.attack(first)
        table.accept()
        table.choose(table.opponent.leader)
        table.attack(second)
        assert table.prompt is None
        assert table.opponent.leader.power == 4000


@pytest.mark.ruling("OP09-014#1")
def test_limejuices_target_cannot_block_even_after_gaining_power():
    boost = invent_event("[Counter] Up to 1 of your Characters gains +5000 power during this turn.")
    theirs = Board(characters=[BLOCKER, PACIFISTA], hand=[boost])
    with Scenario(Board(characters=[KAROO], hand=["OP09-014"], don=3), theirs) as table:
        table.play("Limejuice")
        table.choose(BLOCKER)
        table.attack(KAROO)
        table.decline()
        table.counter(boost)
        table.choose(BLOCKER)
        assert table.opponent[BLOCKER].power == 6000
        table.attack(table.me.leader)
        assert table.offered == [PACIFISTA]
        table.skip_defence()


@pytest.mark.ruling("OP09-018#1")
def test_get_out_of_here_may_ko_a_single_character():
    with Scenario(Board(hand=["OP09-018"], don=3), Board(characters=[VIVI])) as table:
        table.play("OP09-018")
        table.choose(VIVI)
        assert table.opponent.trash == [VIVI]


@pytest.mark.ruling("OP09-018#2")
def test_get_out_of_here_counts_negative_power_in_its_total():
    with Scenario(Board(hand=["OP09-018", OTAMA], don=4), Board(characters=["OP07-014", FRANKY])) as table:
        table.play(OTAMA)
        table.choose("Moda")
        table.play("OP09-018")
        table.choose("Moda", FRANKY)
        assert table.opponent.characters == []


@pytest.mark.ruling("OP09-022#1")
def test_being_played_rested_under_lim_is_not_being_rested_by_an_effect():
    mine = Board(leader="OP09-022", characters=["OP07-031"], hand=[KAROO, STRAW_SWORD], deck=[ROBIN], don=3)
    with Scenario(mine, Board(characters=[VIVI])) as table:
        table.play(KAROO)
        assert table.me[KAROO].rested
        assert table.me[ROBIN].zone == "deck"
        table.play(STRAW_SWORD)
        table.choose(VIVI)
        assert table.me[ROBIN].zone == "trash"


@pytest.mark.parametrize(
    ("card", "copies"),
    [
        pytest.param("OP09-031", 2, marks=pytest.mark.ruling("OP09-031#1")),
        pytest.param("OP09-037", 3, marks=pytest.mark.ruling("OP09-037#1")),
    ],
)
def test_the_first_copy_to_stand_up_spoils_the_count_of_rested_characters(card, copies):
    with Scenario(Board(characters=[InPlay(card, rested=True)] * copies)) as table:
        table.end_turn()
        while table.prompt == "order_effects":
            table.choose(table.offered[0])
        assert sum(not character.rested for character in table.me.characters) == 1


@pytest.mark.ruling("OP09-032#1")
def test_rosinante_stands_up_in_time_to_block():
    with Scenario(Board(characters=[InPlay("OP09-032", rested=True)]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.block("OP09-032")
        assert len(table.me.life) == 5


@pytest.mark.ruling("OP09-032#2")
def test_rosinante_stands_up_after_the_attackers_effect_rests_him():
    theirs = Board(characters=[InPlay("OP01-035", don=1)])
    with Scenario(Board(characters=["OP09-032"]), theirs, turn_player="opponent") as table:
        table.attack("Okiku")
        table.choose("OP09-032")
        assert not table.me["OP09-032"].rested
        table.skip_defence()


@pytest.mark.ruling("OP09-041#1")
def test_a_blocker_readied_in_the_counter_step_is_too_late_for_that_battle():
    mine = Board(
        leader=leader_of("ODYSSEY"),
        characters=[InPlay(BLOCKER, rested=True), InPlay(KAROO, rested=True)],
        hand=["OP09-041"],
        don=1,
    )
    with Scenario(mine, Board(characters=[VIVI]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP09-041")
        table.decline()
        table.choose(BLOCKER, KAROO)
        assert table.prompt is None
        assert len(table.me.life) == 4
        table.attack(VIVI)
        table.block(BLOCKER)


@pytest.mark.ruling("OP09-052#1")
def test_marco_discards_when_an_opposing_effect_knocks_him_out():
    mine = Board(characters=["OP09-052"], hand=[KAROO])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("Marco")
        assert (table.me["Marco"].zone, table.me.hand) == ("trash", [KAROO])
        table.accept()
        assert table.me.trash == [KAROO]
        assert table.me["Marco"].rested


@pytest.mark.ruling("OP09-052#2")
def test_marco_stays_in_the_trash_if_no_card_is_discarded():
    mine = Board(characters=["OP09-052"], hand=[KAROO])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("Marco")
        table.decline()
        assert (table.me.trash, table.me.hand) == (["Marco"], [KAROO])


@pytest.mark.ruling("OP09-058#1")
def test_the_opponent_picks_what_muggy_ball_returns():
    with Scenario(Board(hand=["OP09-058"], don=2), Board(characters=[KAROO, THATCH, FILLER])) as table:
        table.play("OP09-058")
        assert (table.asked, table.offered) == (table.opponent, [KAROO, THATCH])
        table.choose(THATCH)
        assert table.opponent.hand == [THATCH]


@pytest.mark.ruling("OP09-061#1")
def test_luffy_needs_two_don_returned_at_once():
    with Scenario(Board(leader="OP09-061", hand=["OP05-077", "OP05-077", "OP09-077"], don=10)) as table:
        for _ in range(2):
            table.play("Gamma Knife")
            table.accept()
            table.choose("rested DON!!")
        assert table.me.don_deck == 2
        table.play("OP09-077")
        table.accept()
        table.choose("rested DON!!", "rested DON!!")
        assert table.me.don_deck == 4
        table.choose(1, 1)
        assert table.me.don_deck == 2


@pytest.mark.ruling("OP09-061#2")
def test_luffy_notices_black_marias_don_going_back():
    with Scenario(Board(leader="OP09-061", characters=["OP08-074"]), Board(don=2)) as table:
        table.activate("Black Maria")
        table.choose(5)
        table.end_turn()
        table.choose(1, 1)
        assert (table.me.don, table.me.rested_don) == (1, 3)


@pytest.mark.ruling("OP09-068#1")
def test_negation_leaves_the_blocker_that_chopper_gained():
    mine = Board(characters=["OP09-068", PACIFISTA], don=1)
    with Scenario(mine, Board(hand=["OP14-096", "OP14-096"], don=4)) as table:
        table.end_turn()
        table.accept()
        for target in ("OP09-068", PACIFISTA):
            table.play("Ground Death")
            table.accept()
            table.choose(target)
        table.attack(table.opponent.leader)
        assert table.offered == ["OP09-068"]
        table.skip_defence()
