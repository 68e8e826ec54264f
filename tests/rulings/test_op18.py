import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    ALLY,
    BOUNCE,
    COST_5,
    COST_6,
    EVERYONE,
    FOE,
    KO,
    RIVAL,
    SPARE,
    invent_event,
    invent_stage,
    leader_of,
)

from .marks import each_card

CITIZEN = invent(name="Citizen", types=["Alabasta"])
AGENT = invent(name="Agent", types=["Baroque Works"], power=3000)
STAGE = invent_stage(name="Dock", cost=9)
KO_MINE = invent_event("[Main] K.O. up to 1 of your Characters.")


@pytest.mark.ruling("OP18-001#1")
def test_karoo_draws_one_card_for_two_characters():
    wipe = invent_event("[Main] K.O. all of your opponent's Characters.")
    mine = Board(leader="OP18-001", characters=[CITIZEN] * 2)
    with Scenario(mine, Board(hand=[wipe]), turn_player="opponent") as table:
        table.play(wipe)
        assert (len(table.me.trash), len(table.me.hand)) == (2, 1)


@pytest.mark.ruling("OP18-004#1")
def test_karoo_has_all_three_keywords_at_7000_power():
    karoo = Scenario(Board(characters=[InPlay("OP18-004", don=3)])).me["OP18-004"]
    assert (karoo.power, karoo.keywords) == (7000, {"rush", "banish", "unblockable"})


@pytest.mark.ruling("OP18-006#1")
@pytest.mark.parametrize(("leader", "power", "keywords"), [(EVERYONE, 5000, {"rush"}), (leader_of(), 4000, set())])
def test_koza_takes_a_leader_with_every_name_for_vivi(leader, power, keywords):
    koza = Scenario(Board(leader=leader, characters=["OP18-006"])).me["OP18-006"]
    assert (koza.power, koza.keywords) == (power, keywords)


@pytest.mark.ruling("OP18-015#1")
def test_eyelashes_may_weaken_a_card_that_is_not_attacking():
    mine = Board(leader=leader_of("Alabasta"), characters=["OP18-015"])
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(FOE)
        assert table.opponent[FOE].power == 2000


@pytest.mark.ruling("OP18-018#1")
def test_a_character_played_later_gains_nothing_from_lets_go_karoo():
    with Scenario(Board(characters=[CITIZEN], hand=["OP18-018", CITIZEN], don=2)) as table:
        table.play("OP18-018")
        table.play(table.me.hand[0])
        assert [character.power for character in table.me.characters] == [6000, 5000]


@pytest.mark.ruling("OP18-019#1")
def test_quack_works_with_no_characters():
    with Scenario(Board(hand=["OP18-019"], don=1), Board(characters=[FOE])) as table:
        table.play("OP18-019")
        table.choose(FOE)
        assert table.opponent[FOE].power == 2000


@pytest.mark.ruling("OP18-021#1")
def test_franky_counters_with_a_stage():
    attacker = invent(power=7000)
    with Scenario(
        Board(leader="OP18-021", hand=[STAGE]), Board(characters=[attacker]), turn_player="opponent"
    ) as table:
        table.attack(attacker)
        table.counter(STAGE)
        assert (len(table.me.life), table.me.trash) == (5, [STAGE])


@pytest.mark.ruling("OP18-022#1")
@pytest.mark.parametrize("attacks_again", [False, True])
def test_luffy_who_is_still_active_stays_active(attacks_again):
    with Scenario(Board(leader=InPlay("OP18-022", don=3))) as table:
        table.attack(table.me.leader)
        table.accept()
        if attacks_again:
            table.attack(table.me.leader)
        table.end_turn()
        table.end_turn()
        assert table.me.leader.rested == attacks_again


@pytest.mark.ruling("OP18-029#1")
@pytest.mark.parametrize("attacks_again", [False, True])
def test_chopper_who_is_still_active_stays_active(attacks_again):
    with Scenario(Board(characters=["OP18-029"])) as table:
        table.attack("OP18-029")
        if attacks_again:
            table.attack("OP18-029")
        table.end_turn()
        table.end_turn()
        assert table.me["OP18-029"].rested == attacks_again


@pytest.mark.ruling("OP18-031#1")
def test_robin_may_rest_to_save_herself():
    with Scenario(Board(characters=["OP18-031"]), Board(hand=[KO]), turn_player="opponent") as table:
        table.play(KO)
        table.choose("OP18-031")
        table.accept()
        assert table.me.characters[0].rested


@pytest.mark.ruling("OP18-031#2")
def test_a_rested_robin_saves_nobody():
    mine = Board(characters=[InPlay("OP18-031", rested=True), ALLY])
    with Scenario(mine, Board(hand=[KO]), turn_player="opponent") as table:
        table.play(KO)
        table.choose(ALLY)
        assert table.me.trash == [ALLY]


@pytest.mark.ruling("OP18-031#3")
@pytest.mark.parametrize("don", [0, 1])
def test_robin_sets_only_her_own_players_don_as_active(don):
    with Scenario(Board(characters=[InPlay("OP18-031", rested=True)], rested_don=don), Board(rested_don=2)) as table:
        table.end_turn()
        table.choose("OP18-031", *[1] * don)
        assert (table.prompt, table.me["OP18-031"].rested, table.me.don) == (None, False, don)


@pytest.mark.ruling("OP18-037#1")
@pytest.mark.parametrize("target", [FOE, STAGE, "Leader", "DON!!"], ids=["Character", "Stage", "Leader", "DON!!"])
def test_yokozuna_rests_any_kind_of_card(target):
    with Scenario(Board(characters=["OP18-037"], hand=[KO_MINE]), Board(characters=[FOE], stage=STAGE, don=1)) as table:
        table.play(KO_MINE)
        table.choose("OP18-037", table.opponent.leader if target == "Leader" else target)
        them = table.opponent
        rested = [them[FOE].rested, them.stage.rested, them.leader.rested, them.rested_don == 1]
        assert rested == [target == each for each in (FOE, STAGE, "Leader", "DON!!")]


@pytest.mark.ruling("OP18-041#1", "OP18-041#2")
def test_all_sunday_has_to_draw_even_if_the_opponent_has_no_hand():
    with Scenario(Board(leader="OP18-041", characters=[AGENT], hand=[KO_MINE])) as table:
        table.play(KO_MINE)
        table.choose(AGENT)
        assert (table.prompt, table.me.hand) == (None, [FILLER])


@pytest.mark.ruling("OP18-041#3")
def test_all_sundays_opponent_picks_the_card():
    with Scenario(Board(leader="OP18-041", characters=[AGENT], hand=[KO_MINE]), Board(hand=[SPARE, FILLER])) as table:
        table.play(KO_MINE)
        table.choose(AGENT)
        assert table.asked == table.opponent
        table.choose(SPARE)
        assert table.opponent.trash == [SPARE]


@pytest.mark.ruling("OP18-051#1")
def test_mr_4_may_pick_a_character_of_each_player():
    with Scenario(Board(characters=[COST_5], hand=["OP18-051"], don=7), Board(characters=[COST_6])) as table:
        table.play("OP18-051")
        table.accept()
        table.choose(COST_6, COST_5)
        assert (table.me.deck[-1], table.opponent.deck[-1]) == (COST_5, COST_6)


@pytest.mark.parametrize(
    ("card", "hand", "don"),
    [
        pytest.param("OP18-054", 0, 1, marks=pytest.mark.ruling("OP18-054#1")),
        pytest.param("OP18-071", 1, 0, marks=pytest.mark.ruling("OP18-071#1")),
    ],
)
def test_a_protector_may_pay_for_itself(card, hand, don):
    with Scenario(Board(characters=[card], hand=1, don=1), Board(hand=[BOUNCE]), turn_player="opponent") as table:
        table.play(BOUNCE)
        table.choose(card)
        table.accept()
        assert (table.me.characters, len(table.me.hand), table.me.don) == ([card], hand, don)


@pytest.mark.ruling("OP18-061#1")
def test_iceburg_finds_a_stage_of_any_type():
    with Scenario(Board(hand=["OP18-061"], deck=[STAGE], don=2)) as table:
        table.play("OP18-061")
        table.choose(STAGE)
        assert table.me.hand == [STAGE]


@pytest.mark.ruling("OP18-078#1")
def test_mini_merry_counts_the_leader_among_its_four():
    with Scenario(Board(characters=[ALLY] * 4, stage="OP18-078", rested_don=5)) as table:
        table.activate("OP18-078")
        table.choose(table.me.leader, *table.me.characters[:3])
        assert [card.don for card in (table.me.leader, *table.me.characters)] == [1, 1, 1, 1, 0]


@pytest.mark.ruling("OP18-089#1")
def test_dorrys_opponent_picks_the_card():
    with Scenario(Board(hand=["OP18-089", FILLER], don=4), Board(hand=[SPARE, FILLER])) as table:
        table.play("OP18-089")
        table.accept()
        assert table.asked == table.opponent
        table.choose(SPARE)
        assert table.opponent.trash == [SPARE]


@each_card("OP18-100#1", "OP18-103#1", "OP18-113#1")
@pytest.mark.parametrize("kind", ["CP9", "Navy"])
def test_all_of_the_trigger_needs_a_cp_leader(card, kind):
    mine = Board(leader=leader_of(kind), life=[card])
    with Scenario(mine, Board(characters=[RIVAL]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        if kind == "CP9":
            table.choose(RIVAL)
        is_untouched = [character.rested for character in table.opponent.characters] == [False]
        assert (len(table.me.hand), is_untouched) == ((1, False) if kind == "CP9" else (0, True))


@pytest.mark.ruling("OP18-117#1")
def test_buster_call_does_nothing_with_no_life():
    with Scenario(Board(leader="OP18-079", hand=["OP18-117"], life=0, don=10), Board(characters=[FOE])) as table:
        table.play("OP18-117")
        assert (table.prompt, table.me.trash, table.opponent.characters) == (None, ["OP18-117"], [FOE])


@pytest.mark.ruling("OP18-119#1")
def test_shamrock_back_from_the_trash_was_played_on_this_turn():
    knight = invent(types=["Holy Knights of God"])
    with Scenario(Board(characters=["OP18-119"], hand=[KO_MINE, FILLER], trash=[knight])) as table:
        table.play(KO_MINE)
        table.choose("OP18-119")
        table.accept()
        table.activate("OP18-119")
        table.choose(knight)
        assert table.me.characters == ["OP18-119", knight]
