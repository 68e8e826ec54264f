import pytest

from optcg import Deck, new_game
from optcg.events import Moved, Shuffled
from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import (
    BLOCKER,
    FRANKY,
    JET_PISTOL,
    KAROO,
    KINGDEW,
    NOTICES_KO,
    PLAYS_ITSELF,
    ROBIN,
    SABLES,
    THATCH,
    UPPER_YARD,
    VIVI,
    invent_leader,
    invent_stage,
    leader_of,
)

from .marks import each_card

IMU = "OP13-079"
THRONE = "OP13-099"  # Stage, cost 7, Mary Geoise


def imu_mirror(first):
    deck = Deck(IMU, {THRONE: 4, "OP02-097": 46})
    return new_game(deck, deck, seed=1, first=first, log=True, allow_illegal=True)


@pytest.mark.ruling("OP13-001#1")
def test_luffy_counts_his_active_don_before_any_counter_is_paid_for():
    mine = Board(leader=InPlay("OP13-001", don=1), hand=["OP11-059", KAROO], don=6)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP11-059")
        table.decline()
        assert (table.me.don, table.prompt, table.me.leader.power) == (5, "counter", 5000)
        table.skip_defence()
    with Scenario(Board(leader=InPlay("OP13-001", don=1), hand=[KAROO], don=5), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.choose(1, table.me.leader)
        assert table.me.leader.power == 7000
        table.skip_defence()


@pytest.mark.ruling("OP13-002#1", "OP13-002#2")
def test_ace_draws_for_damage_only_after_the_trigger():
    mine = Board(leader=InPlay("OP13-002", don=1), life=[JET_PISTOL])
    with Scenario(mine, Board(characters=[THATCH, KAROO]), turn_player="opponent") as table:
        table.attack(THATCH)
        assert table.prompt == "trigger"
        table.accept()
        assert (table.prompt, table.me.hand) == ("pick", [])
        table.choose(KAROO)
        assert len(table.me.hand) == 1


@pytest.mark.ruling("OP13-003#1")
def test_roger_is_given_no_don_on_his_first_turn():
    with Scenario(Board(leader="OP13-003"), turn_player="opponent", turn=1) as table:
        table.end_turn()
        assert (table.me.leader.don, table.me.don) == (0, 2)
        table.end_turn()
        table.end_turn()
        assert (table.me.leader.don, table.me.don) == (1, 3)


@each_card("OP13-008#1", "OP13-047#1", "OP13-060#1")
@pytest.mark.parametrize("replaces", [True, False])
def test_a_guardian_may_trash_itself_to_escape_its_own_ko(card, replaces):
    theirs = Board(characters=[NOTICES_KO], hand=[JET_PISTOL], deck=[VIVI], don=4)
    with Scenario(Board(characters=[card]), theirs, turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose(card)
        if replaces:
            table.accept()
        else:
            table.decline()
        assert table.me.trash == [card]
        assert table.opponent[VIVI].zone == ("deck" if replaces else "trash")


@pytest.mark.ruling("OP13-012#1")
def test_vivis_cost_limit_covers_both_types():
    with Scenario(Board(hand=["OP13-012"], deck=[KAROO, VIVI, ROBIN], don=1)) as table:
        table.play("OP13-012")
        assert table.offered == [VIVI, ROBIN]
        table.decline()
        table.keep_order()


@pytest.mark.ruling("OP13-023#1")
def test_utas_on_play_limits_her_own_on_ko():
    with Scenario(Board(hand=["OP13-023", KINGDEW, FRANKY], don=4), Board(life=[JET_PISTOL])) as table:
        table.play("Uta")
        table.choose(2)
        table.attack(table.me.leader)
        table.accept()
        table.choose("Uta")
        assert table.offered == [FRANKY]
        table.choose(FRANKY)


@pytest.mark.ruling("OP13-031#1")
def test_law_may_return_himself_and_still_play_a_character():
    with Scenario(Board(hand=["OP13-031", KINGDEW], don=6)) as table:
        table.play("OP13-031")
        table.accept()
        table.choose(KINGDEW)
        assert table.me.hand == ["OP13-031"]
        assert table.me[KINGDEW].rested


@pytest.mark.ruling("OP13-033#1")
def test_franky_may_rest_any_kind_of_card_on_the_field():
    theirs = Board(characters=[THATCH, KINGDEW, KAROO], stage=UPPER_YARD, don=1)
    with Scenario(Board(characters=[InPlay("OP13-033", rested=True)] * 2), theirs, turn_player="opponent") as table:
        table.attack(THATCH, "OP13-033")
        table.choose(table.opponent.leader, KAROO)
        table.attack(KINGDEW, "OP13-033")
        table.choose(UPPER_YARD, "active DON!!")
        assert all(card.rested for card in (table.opponent.leader, table.opponent[KAROO], table.opponent.stage))
        assert table.opponent.rested_don == 1


@pytest.mark.ruling("OP13-042#1", "OP13-042#2")
def test_newgate_gives_two_don_to_his_leader_and_two_to_just_one_character():
    with Scenario(Board(characters=[KAROO], hand=["OP13-042"], don=10)) as table:
        table.play("OP13-042")
        table.choose(KAROO, 2, 2)
        assert table.prompt is None
        assert [card.don for card in (table.me.leader, *table.me.characters)] == [2, 2, 0]


@pytest.mark.ruling("OP13-051#1")
def test_hancock_draws_under_a_one_colour_hancock_leader():
    mine = Board(leader="OP07-038", characters=[InPlay("OP13-051", rested=True)])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader, "OP13-051")
        assert len(table.me.hand) == 2


@pytest.mark.ruling("OP13-053#1")
def test_teach_draws_after_trashing_himself_and_the_battle_ends():
    with Scenario(Board(characters=["OP13-053"]), Board(characters=[BLOCKER], hand=[KAROO])) as table:
        table.attack("OP13-053")
        table.accept()
        assert (table.me.trash, len(table.me.hand)) == (["OP13-053"], 1)
        assert (table.prompt, len(table.opponent.life)) == (None, 5)


@pytest.mark.ruling("OP13-054#1")
@pytest.mark.parametrize(("life", "given"), [(4, 0), (3, 1)])
def test_yamato_gives_a_don_only_at_three_life_or_less(life, given):
    with Scenario(Board(hand=["OP13-054"], life=life, don=5)) as table:
        table.play("Yamato")
        if given:
            table.choose(1)
        assert table.me.leader.don == given


@pytest.mark.ruling("OP13-064#1")
def test_roger_does_not_weaken_a_character_played_later():
    with Scenario(Board(hand=["OP13-064"], don=10), Board(characters=[ROBIN], hand=[KAROO])) as table:
        table.play("OP13-064")
        table.accept()
        table.end_turn()
        table.play(KAROO)
        assert (table.opponent[ROBIN].power, table.opponent[KAROO].power) == (3000, 3000)


@pytest.mark.ruling("OP13-079#1")
def test_imu_plays_her_stage_once_the_order_is_settled_and_shuffles_before_the_deal():
    game = imu_mirror(first=None)
    assert game.decision.kind == "go_first"
    game.apply(game.decision.options[0])
    seat, start = game.decision.seat, len(game.events())
    assert game.view(seat).you.hand == ()
    while game.decision.kind != "mulligan":
        game.apply(game.decision.options[0])
    mine = [event for event in game.events(start=start) if event.seat == seat and isinstance(event, Moved | Shuffled)]
    steps = [event.to if isinstance(event, Moved) else "shuffle" for event in mine]
    assert steps == ["stage", "shuffle", *["hand"] * 5]


@pytest.mark.ruling("OP13-079#2")
@pytest.mark.parametrize("first", [0, 1])
def test_the_first_player_plays_imus_stage_first(first):
    game = imu_mirror(first)
    while game.decision.kind != "mulligan":
        game.apply(game.decision.options[0])
    seats = [event.seat for event in game.events() if isinstance(event, Moved) and event.to == "stage"]
    assert seats == [first, 1 - first]


@pytest.mark.ruling("OP13-079#3")
@pytest.mark.parametrize("attribute", ["Slash", "Strike", "Ranged", "Special", "Wisdom"])
def test_imu_has_none_of_the_five_attributes(attribute):
    probe = invent(f"If your Leader has the <{attribute}> attribute, this Character gains +1000 power.", power=5000)
    theirs = Board(leader=invent_leader(attributes=[attribute.lower()]), characters=[probe])
    with Scenario(Board(leader=IMU, characters=[probe]), theirs) as table:
        assert (table.me[probe].power, table.opponent[probe].power) == (5000, 6000)


@pytest.mark.ruling("OP13-079#4")
def test_imu_may_discard_a_card_of_any_type():
    with Scenario(Board(leader=IMU, hand=[KAROO], deck=[VIVI])) as table:
        table.activate(IMU)
        assert (table.me.trash, table.me.hand) == ([KAROO], [VIVI])


@pytest.mark.ruling("OP13-098#1")
@pytest.mark.parametrize(("stage", "zone"), [(invent_stage(cost=6), "stage"), (THRONE, "trash")])
def test_never_existed_reaches_only_a_stage_that_costs_exactly_seven(stage, zone):
    with Scenario(Board(leader=IMU, hand=["OP13-098"], don=2), Board(stage=stage)) as table:
        table.play("OP13-098")
        table.accept()
        if stage == THRONE:
            table.choose(THRONE)
        assert table.opponent[stage].zone == zone


@pytest.mark.ruling("OP13-100#1")
def test_bonney_may_give_the_don_to_the_character_just_played():
    with Scenario(Board(leader="OP13-100", hand=[PLAYS_ITSELF], don=5)) as table:
        table.play(PLAYS_ITSELF)
        table.accept()
        table.choose(PLAYS_ITSELF, 2)
        assert table.me[PLAYS_ITSELF].don == 2


@pytest.mark.ruling("OP13-106#1")
def test_conney_does_not_notice_her_own_trigger():
    with Scenario(Board(life=["OP13-106", PLAYS_ITSELF]), Board(characters=[ROBIN]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.me["Conney"].keywords == set()
        table.attack(ROBIN)
        table.accept()
        assert table.me["Conney"].keywords == {"blocker"}


@pytest.mark.ruling("OP13-108#1")
@pytest.mark.parametrize(("leader", "their_life"), [(leader_of("Navy"), 5), (leader_of("Egghead"), 4)])
def test_bonney_takes_a_life_card_only_under_an_egghead_leader(leader, their_life):
    with Scenario(Board(leader=leader, hand=["OP13-108"], don=9)) as table:
        table.play("OP13-108")
        assert len(table.opponent.life) == their_life


@pytest.mark.ruling("OP13-109#1")
@pytest.mark.parametrize(("top", "zone"), [(FaceUp(), "hand"), (FILLER, "characters")])
def test_bonney_needs_the_top_life_card_face_down(top, zone):
    mine = Board(characters=["OP13-109"], life=[top, FILLER])
    with Scenario(mine, Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose("OP13-109")
        if top == FILLER:
            table.accept()
        assert table.me["OP13-109"].zone == zone


@pytest.mark.ruling("OP13-113#1")
def test_liliths_trigger_searches_without_playing_her():
    with Scenario(Board(life=["OP13-113"], deck=[JET_PISTOL]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(JET_PISTOL)
        table.keep_order()
        assert (table.me.hand, table.me.trash) == ([JET_PISTOL], ["Lilith"])


@pytest.mark.ruling("OP13-118#1")
@pytest.mark.parametrize(("colors", "free"), [(["green"], True), (["green", "red"], False)])
def test_luffy_neither_readies_don_nor_limits_plays_under_a_one_colour_leader(colors, free):
    # The Stage's discount leaves enough DON!! for a Character with a base cost of 5.
    noble = invent(cost=5, types=["Celestial Dragons"])
    mine = Board(leader=invent_leader(colors=colors), stage="OP05-097", hand=["OP13-118", noble], don=10)
    with Scenario(mine) as table:
        table.play("OP13-118")
        if not free:
            table.choose(4)
        assert table.me.don == (4 if free else 8)
        assert table.can_play(noble) == free


@pytest.mark.ruling("OP13-119#1")
def test_the_opponent_may_decline_the_play_that_ace_offers():
    with Scenario(Board(hand=["OP13-119"], don=6), Board(characters=[FRANKY])) as table:
        table.play("OP13-119")
        table.choose(1)
        table.accept()
        table.choose(FRANKY)
        assert table.asked == table.opponent
        table.decline()
        assert (table.opponent.characters, table.opponent.hand) == ([], [FRANKY])


@pytest.mark.ruling("OP13-119#2")
@pytest.mark.parametrize("answers", [["No"], ["Yes", "No more cards"], ["Yes", "OP13-109", "OP13-109"]])
def test_ace_offers_no_play_unless_a_character_was_returned(answers):
    with Scenario(Board(hand=["OP13-119"], don=6), Board(characters=["OP13-109"], hand=[KAROO])) as table:
        table.play("OP13-119")
        table.choose(1, *answers)
        assert (table.prompt, table.opponent.characters) == (None, ["OP13-109"])


@pytest.mark.ruling("OP13-119#2", "OP13-119#3")
def test_ace_offers_the_play_after_a_return_even_if_he_gave_no_don():
    with Scenario(Board(hand=["OP13-119"], don=6), Board(characters=[KINGDEW], hand=[KAROO])) as table:
        table.play("OP13-119")
        table.choose(0)
        table.accept()
        table.choose(KINGDEW, KAROO)
        assert table.opponent.characters == [KAROO]


@pytest.mark.ruling("OP13-119#4")
def test_koala_does_not_count_her_own_players_play_through_ace():
    mine = Board(hand=["OP13-119", "OP10-017", "OP10-008"], don=8)
    with Scenario(mine, Board(leader="OP12-081", characters=[FRANKY])) as table:
        table.play("OP13-119")
        table.choose(0)
        table.accept()
        table.choose(FRANKY, FRANKY)
        assert (table.prompt, len(table.me.life)) == (None, 5)
        table.play("Rock")
        table.choose("Scotch")
        table.accept()
        assert len(table.me.life) == 4


@pytest.mark.ruling("OP13-120#1")
def test_sabo_can_raise_a_cost_above_ten():
    with Scenario(Board(characters=["OP13-120", "OP02-004"])) as table:
        table.activate("Sabo")
        table.choose("OP02-004")
        assert table.me["OP02-004"].cost == 11


@pytest.mark.ruling("OP13-028#1")
def test_shanks_bars_only_what_is_paid_for():
    summoner = invent("[Activate: Main] Play up to 1 Character card from your hand.")
    recruit, ship, spell = invent(), invent(category="stage"), invent("[Main] Draw 1 card.", category="event")
    with Scenario(Board(characters=[summoner], hand=["OP13-028", recruit, ship, spell], don=10)) as table:
        table.play("OP13-028")
        assert table.me.don == 10
        assert not any(table.can_play(card) for card in (recruit, ship, spell))
        table.activate(summoner)
        table.choose(recruit)
        assert recruit in table.me.characters
