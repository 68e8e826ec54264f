import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    ALLY,
    BLOCKER,
    CREWMAN,
    EVERYONE,
    FOE,
    FRIEND,
    GIANT,
    JET_PISTOL,
    KAROO,
    RAGING_TIGER,
    READY_TO_WIPE,
    RIVAL,
    SABLES,
    WIPES_THE_FIELD,
)

ROCKS = "OP17-039"  # a Rocks Pirates Leader


@pytest.mark.ruling("OP17-001#1")
@pytest.mark.parametrize(("cards", "life"), [(0, 4), (1, 5)])
def test_newgate_needs_a_card_to_trash(cards, life):
    with Scenario(Board(leader="OP17-001", hand=cards), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        if cards:
            table.accept()
            table.choose(table.me.leader)
        assert len(table.me.life) == life


@pytest.mark.parametrize(
    ("card", "together", "alone"),
    [
        pytest.param("OP17-008", 8000, 8000, marks=pytest.mark.ruling("OP17-008#1")),
        pytest.param("OP17-043", 7000, 6000, marks=pytest.mark.ruling("OP17-043#1")),
    ],
)
def test_the_highest_base_power_that_is_set_wins(card, together, alone):
    seven = invent("[On Play] Your Leader's base power becomes 7000 during this turn.")
    with Scenario(Board(leader="OP17-001", hand=[seven, card], don=7)) as table:
        table.play(seven)
        assert table.me.leader.base_power == 7000
        table.play(card)
        assert table.me.leader.base_power == together
        table.end_turn()
        assert table.me.leader.base_power == alone


@pytest.mark.ruling("OP17-010#1")
@pytest.mark.parametrize(("leader", "after"), [(EVERYONE, (3000, set())), (ROCKS, (5000, {"blocker"}))])
def test_a_leader_with_every_name_is_another_fossa(leader, after):
    with Scenario(Board(leader=leader, characters=["OP17-010"]), Board(characters=[GIANT])) as table:
        table.activate("OP17-010")
        assert (table.me["OP17-010"].power, table.me["OP17-010"].keywords) == after


@pytest.mark.ruling("OP17-015#1")
def test_marco_alone_falls_when_he_and_another_would_be_knocked_out():
    with Scenario(Board(characters=["OP17-015", ALLY]), READY_TO_WIPE, turn_player="opponent") as table:
        table.play(WIPES_THE_FIELD)
        table.accept()
        table.accept()
        assert (table.me.characters, table.me.trash) == ([ALLY], ["Marco"])


@pytest.mark.ruling("OP17-015#2")
@pytest.mark.parametrize("removal", [SABLES, RAGING_TIGER])
def test_marco_can_be_knocked_out_instead_of_leaving_otherwise(removal):
    with Scenario(Board(characters=["OP17-015"]), Board(hand=[removal], don=7), turn_player="opponent") as table:
        table.play(removal)
        table.choose("Marco")
        table.accept()
        assert table.me.trash == ["Marco"]


@pytest.mark.ruling("OP17-020#1")
def test_shanks_pays_with_don_when_his_hand_is_empty():
    with Scenario(Board(leader="OP17-020", don=1), Board(characters=[InPlay(FOE, rested=True)])) as table:
        table.activate(table.me.leader)
        table.choose(FOE)
        table.end_turn()
        assert (table.me.rested_don, table.opponent[FOE].rested) == (1, True)


@pytest.mark.parametrize(
    "rests",
    [
        pytest.param(ALLY, marks=pytest.mark.ruling("OP17-021#1")),
        pytest.param("OP17-021", marks=pytest.mark.ruling("OP17-021#2")),
    ],
)
def test_crone_oli_saves_herself_by_resting_any_card(rests):
    with Scenario(Board(characters=["OP17-021", ALLY]), Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose("Crone Oli")
        table.accept()
        table.choose(rests)
        assert (len(table.me.characters), table.me[rests].rested) == (2, True)


@pytest.mark.ruling("OP17-021#3")
def test_crone_oli_saves_two_by_resting_one_card():
    mine = Board(characters=["OP17-021", "OP17-034", "OP09-013"])
    with Scenario(mine, Board(hand=[RAGING_TIGER], don=7), turn_player="opponent") as table:
        table.play(RAGING_TIGER)
        table.choose("OP17-034", "OP09-013")
        table.accept()
        table.choose(table.me.leader)
        assert [card.rested for card in table.me.characters] == [False, False, False]


@pytest.mark.ruling("OP17-023#1")
def test_nami_saves_herself_by_resting():
    with Scenario(Board(characters=["OP17-023"]), Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("Nami")
        table.accept()
        assert table.me["Nami"].rested


@pytest.mark.ruling("OP17-023#2")
def test_nami_saves_two_by_resting_once():
    mine = Board(characters=["OP17-023", InPlay(BLOCKER, rested=True), InPlay("ST01-002", rested=True)])
    with Scenario(mine, Board(hand=["OP03-025", FILLER], don=6), turn_player="opponent") as table:
        table.play("Krieg")
        table.accept()
        table.choose(BLOCKER, "ST01-002")
        table.accept()
        assert (len(table.me.characters), table.me["Nami"].rested) == (3, True)


@pytest.mark.ruling("OP17-034#1")
@pytest.mark.parametrize(("rival", "power"), [("ST01-001", 5000), ("ST10-002", 6000)])
def test_all_of_rockstars_effect_needs_a_strong_opposing_leader(rival, power):
    with Scenario(Board(leader="OP17-020", characters=["OP17-034"]), Board(leader=rival)) as table:
        table.activate("Rockstar")
        assert table.me.leader.base_power == power


@pytest.mark.ruling("OP17-039#1")
@pytest.mark.parametrize(("top", "hand", "next_card"), [(CREWMAN, [CREWMAN, FRIEND], FILLER), (ALLY, [], ALLY)])
def test_xebec_draws_the_revealed_card_or_leaves_it_on_top(top, hand, next_card):
    with Scenario(Board(leader=ROCKS, hand=1, deck=[top, FRIEND])) as table:
        table.attack(table.me.leader)
        table.accept()
        assert (table.me.hand, table.me.deck[0]) == (hand, next_card)
        assert not table.me.deck[0].face_up


@pytest.mark.ruling("OP17-040#1")
def test_newgate_answers_an_attack_before_blocks_and_counters():
    mine = Board(leader=ROCKS, characters=["OP17-040", BLOCKER], hand=[KAROO, KAROO])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.me.leader.power, table.prompt) == (8000, "block")
        table.skip_defence()


@pytest.mark.ruling("OP17-044#1")
@pytest.mark.parametrize("leader", [ROCKS, EVERYONE])
def test_either_of_two_characters_that_draw_all_attacks_can_be_attacked(leader):
    # P-067 is outside the pool. OP01-051 bears the same name and draws attacks in the same way.
    kid = InPlay("OP01-051", rested=True, don=1)
    mine = Board(leader=leader, characters=[InPlay("OP17-044", rested=True), kid, InPlay(ALLY, rested=True)])
    with Scenario(mine, turn_player="opponent") as table:
        assert table.can_attack(table.opponent.leader, "OP17-044")
        assert table.can_attack(table.opponent.leader, "OP01-051")
        assert not table.can_attack(table.opponent.leader, ALLY)


@pytest.mark.ruling("OP17-045#1")
@pytest.mark.parametrize(("cards", "zone"), [(0, "trash"), (1, "trash"), (2, "characters")])
def test_kyo_needs_both_cards(cards, zone):
    mine = Board(characters=["OP17-045", ALLY], hand=cards)
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose(ALLY)
        if cards == 2:
            table.accept()
        assert table.me[ALLY].zone == zone


@pytest.mark.ruling("OP17-047#1")
def test_the_opponent_picks_what_shiki_sends_under_the_deck():
    with Scenario(Board(characters=["OP17-047"]), Board(hand=[FOE, RIVAL])) as table:
        table.end_turn()
        assert table.asked == table.opponent
        table.choose(RIVAL)
        assert table.opponent.deck[-1] == RIVAL


@pytest.mark.ruling("OP17-049#1")
def test_linlins_player_is_the_one_who_draws():
    with Scenario(Board(hand=["OP17-049"], don=5)) as table:
        table.play("OP17-049")
        assert table.asked == table.opponent
        table.choose(1)
        assert (len(table.me.hand), len(table.opponent.hand)) == (2, 0)


@pytest.mark.ruling("OP17-049#2")
def test_the_opponent_picks_what_linlin_makes_them_trash():
    with Scenario(Board(hand=["OP17-049"], don=5), Board(hand=[FOE, RIVAL, GIANT])) as table:
        table.play("OP17-049")
        table.choose(2)
        assert table.asked == table.opponent
        table.choose(FOE, RIVAL)
        assert table.opponent.hand == [GIANT]


@pytest.mark.ruling("OP17-049#3")
@pytest.mark.parametrize("cards", [0, 1])
def test_the_opponent_may_choose_to_trash_more_than_they_hold(cards):
    with Scenario(Board(hand=["OP17-049"], don=5), Board(hand=cards)) as table:
        table.play("OP17-049")
        table.choose(2)
        assert (table.me.hand, table.opponent.hand, len(table.opponent.trash)) == ([], [], cards)


@pytest.mark.ruling("OP17-050#1")
@pytest.mark.parametrize(("end", "zones"), [("Top", {"hand", "deck"}), ("Bottom", {"deck"})])
def test_streusen_sends_both_cards_to_the_same_end(end, zones):
    with Scenario(Board(hand=["OP17-050"], deck=[ALLY, FRIEND], don=1)) as table:
        table.play("Streusen")
        table.choose(end)
        table.keep_order()
        assert {table.me[ALLY].zone, table.me[FRIEND].zone} == zones
        assert table.me.deck[-2:].count(FILLER) == (2 if end == "Top" else 0)


@pytest.mark.ruling("OP17-053#1")
def test_the_opponent_picks_and_orders_what_barbell_sends_under_the_deck():
    theirs = Board(characters=[GIANT], hand=[FOE, RIVAL, FILLER])
    with Scenario(Board(characters=[InPlay("OP17-053", rested=True)]), theirs, turn_player="opponent") as table:
        table.attack(GIANT, "Barbell")
        assert table.asked == table.opponent
        table.choose(FOE, RIVAL)
        assert (table.prompt, table.asked) == ("order_cards", table.opponent)
        table.keep_order()
        assert set(table.opponent.deck[-2:]) == {table.opponent[FOE], table.opponent[RIVAL]}
