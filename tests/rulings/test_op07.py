import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import FRANKY, KAROO, ROBIN, SABLES, THATCH, VIVI, invent_event


@pytest.mark.ruling("OP07-001#1")
@pytest.mark.parametrize(("moved", "held"), [(1, [1, 1, 0]), (2, [0, 2, 0])])
def test_dragon_moves_don_to_one_character_only(moved, held):
    with Scenario(Board(leader="OP07-001", characters=[InPlay(ROBIN, don=2), KAROO, VIVI])) as table:
        table.activate(table.me.leader)
        table.choose(KAROO, moved)
        assert table.prompt is None
        assert [card.don for card in table.me.characters] == held


@pytest.mark.ruling("OP07-001#2")
def test_dragon_cannot_give_a_character_its_own_don_again():
    with Scenario(Board(leader="OP07-001", characters=[InPlay(ROBIN, don=2), KAROO])) as table:
        table.activate(table.me.leader)
        assert table.offered == [KAROO]
        table.choose(KAROO, 2)
        assert table.me[KAROO].don == 2


@pytest.mark.ruling("OP07-001#3")
def test_dragon_gathers_don_from_two_characters():
    with Scenario(Board(leader="OP07-001", characters=[InPlay(ROBIN, don=1), InPlay(VIVI, don=1), KAROO])) as table:
        table.activate(table.me.leader)
        table.choose(KAROO, 2, ROBIN)
        assert [card.don for card in table.me.characters] == [0, 0, 2]


@pytest.mark.parametrize(
    ("card", "name"),
    [
        pytest.param("OP07-014", "Portgas.D.Ace", marks=pytest.mark.ruling("OP07-014#1")),
        pytest.param("OP07-043", "Boa Hancock", marks=pytest.mark.ruling("OP07-043#1")),
        pytest.param("OP07-088", "Rob Lucci", marks=pytest.mark.ruling("OP07-088#1")),
    ],
)
def test_your_turn_and_on_play_together_make_one_effect(card, name):
    with Scenario(Board(characters=[invent(name=name, power=5000)], hand=[card], don=1)) as table:
        table.play(card)
        table.choose(name)
        assert table.prompt is None
        assert table.me[name].power == 7000


@pytest.mark.ruling("OP07-017#1")
def test_dragon_breath_needs_no_stage_to_ko_a_character():
    with Scenario(Board(hand=["OP07-017"], don=2), Board(characters=[KAROO])) as table:
        table.play("OP07-017")
        table.choose(KAROO)
        assert table.opponent.trash == [KAROO]


@pytest.mark.ruling("OP07-024#1")
def test_koalas_new_blocker_can_block_the_same_attack():
    with Scenario(Board(characters=["OP07-024", "OP07-027"]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose("Jinbe")
        table.block("Jinbe")
        assert len(table.me.life) == 5


@pytest.mark.ruling("OP07-029#1")
@pytest.mark.parametrize(("rested", "zone"), [(True, "hand"), (False, "characters")])
def test_hawkins_needs_an_active_character_to_rest(rested, zone):
    theirs = Board(characters=[InPlay(KAROO, rested=rested)], hand=[SABLES], don=4)
    with Scenario(Board(characters=["OP07-029"]), theirs, turn_player="opponent") as table:
        table.play(SABLES)
        table.choose("OP07-029")
        if not rested:
            table.accept()
        assert table.me["OP07-029"].zone == zone


@pytest.mark.ruling("OP07-029#2")
@pytest.mark.parametrize(("pinned", "zone"), [(True, "hand"), (False, "characters")])
def test_hawkins_cannot_pay_with_a_character_that_cannot_be_rested(pinned, zone):
    mine = Board(characters=["OP07-029"], hand=["OP13-032"], don=7)
    with Scenario(mine, Board(characters=[KAROO], hand=[SABLES], don=4)) as table:
        table.play("OP13-032")
        table.choose(KAROO if pinned else "No more cards")
        table.end_turn()
        table.play(SABLES)
        table.choose("OP07-029")
        if not pinned:
            table.accept()
        assert table.me["OP07-029"].zone == zone


@pytest.mark.ruling("OP07-031#1")
def test_bartolomeo_notices_a_character_rested_as_a_cost():
    with Scenario(Board(characters=["OP07-031", "EB03-009"], deck=[KAROO])) as table:
        table.activate("Makino")
        assert table.me.trash == [KAROO]


@pytest.mark.ruling("OP07-038#1")
def test_hancock_may_save_her_draw_for_a_later_removal():
    mine = Board(leader="OP07-038", hand=[SABLES, SABLES], deck=[ROBIN], don=8)
    with Scenario(mine, Board(characters=[KAROO, VIVI])) as table:
        table.play(SABLES)
        table.choose(KAROO)
        table.decline()
        table.play(SABLES)
        table.choose(VIVI)
        table.accept()
        assert table.me.hand == [ROBIN]


@pytest.mark.ruling("OP07-059#1")
def test_foxy_freezes_the_leader_and_a_character():
    theirs = Board(leader=InPlay(rested=True), characters=[InPlay(KAROO, rested=True)])
    with Scenario(Board(leader="OP07-059", characters=["EB02-034"] * 3, don=3), theirs) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose(table.opponent.leader, KAROO)
        table.end_turn()
        assert table.opponent.leader.rested
        assert table.opponent[KAROO].rested


@pytest.mark.ruling("OP07-059#2")
def test_foxy_freezes_a_character_while_the_leader_is_active():
    mine = Board(leader="OP07-059", characters=["EB02-034"] * 3, don=3)
    with Scenario(mine, Board(characters=[InPlay(KAROO, rested=True)])) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose(KAROO)
        table.end_turn()
        assert table.opponent[KAROO].rested


@pytest.mark.ruling("OP07-064#1")
def test_law_can_play_the_sanji_that_his_own_don_payment_made_cheap():
    with Scenario(Board(leader="ST10-001", hand=["OP07-064"], don=5), Board(don=4)) as table:
        table.activate(table.me.leader)
        table.choose("Sanji")
        assert table.me.characters == ["Sanji"]


@pytest.mark.ruling("OP07-085#1")
def test_stussy_may_trash_herself():
    with Scenario(Board(hand=["OP07-085"], don=9), Board(characters=[THATCH])) as table:
        table.play("Stussy")
        table.accept()
        table.choose(THATCH)
        assert table.me.trash == ["Stussy"]
        assert table.opponent.trash == [THATCH]


@pytest.mark.ruling("OP07-090#1")
def test_morgans_does_not_show_the_card_drawn_afterwards():
    with Scenario(Board(hand=["OP07-090"], don=2), Board(hand=[KAROO, VIVI], deck=[ROBIN])) as table:
        table.play("Morgans")
        table.choose(KAROO)
        assert table.opponent.hand == [VIVI, ROBIN]
        assert table.game.view(0).opponent.hand == (VIVI, None)


@pytest.mark.ruling("OP07-091#1")
def test_luffy_rounds_five_returned_cards_down_to_one_bonus():
    with Scenario(Board(characters=["OP07-091"], trash=[FRANKY] * 5)) as table:
        table.attack("OP07-091")
        table.choose(*[FRANKY] * 5)
        table.keep_order()
        assert table.me.trash == []
        assert table.me["OP07-091"].power == 7000


@pytest.mark.ruling("OP07-093#1")
def test_luccis_player_picks_from_the_opponents_trash():
    with Scenario(Board(hand=["OP07-093"], trash=3, don=5), Board(hand=[KAROO], trash=[VIVI])) as table:
        table.play("OP07-093")
        table.accept()
        table.accept()
        assert table.asked == table.me
        table.choose(VIVI)
        assert table.opponent.deck[-1] == VIVI


@pytest.mark.ruling("OP07-095#1")
def test_iron_body_counts_itself_in_the_trash():
    with Scenario(Board(hand=["OP07-095", KAROO], trash=9, don=2), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP07-095")
        table.choose(table.me.leader)
        assert table.me.leader.power == 11000
        table.skip_defence()


@pytest.mark.ruling("OP07-096#1")
def test_tempest_kick_counts_itself_in_the_trash():
    with Scenario(Board(hand=["OP07-096"], trash=9, don=1), Board(characters=[FRANKY])) as table:
        table.play("OP07-096")
        table.choose(FRANKY)
        assert table.opponent[FRANKY].cost == 1


@pytest.mark.ruling("OP07-097#1")
def test_vegapunk_neither_plays_nor_activates_an_event():
    event = invent_event("[Main] Draw 1 card.", types=["Egghead"])
    with Scenario(Board(leader="OP07-097", hand=[event], don=1)) as table:
        table.activate(table.me.leader)
        table.choose(event, 1)
        assert table.me.hand == [event]
    with Scenario(Board(leader="OP07-097", hand=["OP07-108"], don=1)) as table:
        table.activate(table.me.leader)
        table.choose("OP07-108", 1)
        assert table.me.characters == ["OP07-108"]


@pytest.mark.ruling("OP07-107#1")
def test_frankys_trigger_draws_even_when_he_is_not_played():
    with Scenario(Board(life=["OP07-107", FILLER, FILLER], deck=[KAROO]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.me.hand == [KAROO]
        assert table.me.trash == ["OP07-107"]


@pytest.mark.ruling("OP07-111#1")
def test_lilith_shows_the_card_that_she_finds():
    with Scenario(Board(hand=["OP07-111"], deck=["OP07-108"], don=3)) as table:
        table.play("Lilith")
        table.choose("OP07-108")
        table.keep_order()
        assert table.game.view(1).opponent.hand == ("OP07-108",)


@pytest.mark.ruling("OP07-119#1")
def test_ace_gains_rush_without_adding_a_life_card():
    with Scenario(Board(hand=["OP07-119"], life=2, don=10)) as table:
        table.play("OP07-119")
        table.decline()
        assert table.can_attack("OP07-119")
