import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    BLOCKER,
    FRANKY,
    JET_PISTOL,
    KAROO,
    PAGE_ONE,
    PLAY_FROM_HAND,
    PLAYS_ITSELF,
    ROBIN,
    SABLES,
    THATCH,
    VIVI,
    invent_event,
    invent_leader,
    leader_of,
)

from .marks import each_card

LAW = "OP04-087"  # no text: Trafalgar Law, cost 5
KOALA_LEADER = "OP12-081"
RAYLEIGH = invent(name="Silvers Rayleigh", power=5000)
SANJI_LEADER = "OP12-041"
LIGHTNING = "OP09-077"  # Event, cost 2: for DON!! -2, K.O.s a Character of up to 6000 power


@pytest.mark.ruling("OP12-003#1")
def test_crocus_may_reveal_two_copies_of_one_event():
    mine = Board(characters=[InPlay("OP12-003", rested=True)], hand=[JET_PISTOL, JET_PISTOL, BLOCKER])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader, "Crocus")
        table.accept()
        table.choose(BLOCKER)
        assert table.me.characters == [BLOCKER]


@pytest.mark.ruling("OP12-004#1")
def test_oden_may_reveal_two_copies_of_one_event():
    with Scenario(Board(characters=["OP12-004"], hand=[JET_PISTOL, JET_PISTOL])) as table:
        table.activate("OP12-004")
        assert table.me["OP12-004"].power == 5000


@each_card("OP12-006#1", "OP12-014#1")
def test_the_search_for_luffy_or_a_red_event_finds_a_luffy_of_any_colour(card):
    black_luffy = "ST08-011"
    with Scenario(Board(hand=[card], deck=[black_luffy, SABLES, JET_PISTOL], don=2)) as table:
        table.play(card)
        assert table.offered == [black_luffy, JET_PISTOL]
        table.choose(black_luffy)
        table.keep_order()
        assert table.me.hand == [black_luffy]


@pytest.mark.ruling("OP12-013#1")
def test_hatchan_may_reveal_two_copies_of_one_event():
    with Scenario(Board(characters=["OP12-013"], hand=[JET_PISTOL, JET_PISTOL], rested_don=2)) as table:
        table.activate("Hatchan")
        table.choose(table.me.leader, 2)
        assert table.me.leader.don == 2


@pytest.mark.ruling("OP12-014#2")
def test_hancock_may_pass_on_the_don_that_she_held():
    with Scenario(Board(characters=[InPlay("OP12-014", don=2)])) as table:
        table.activate("OP12-014")
        table.choose(table.me.leader, 2)
        assert table.me.leader.don == 2


@pytest.mark.parametrize(
    ("card", "needed"),
    [
        pytest.param("OP12-016", 2, marks=pytest.mark.ruling("OP12-016#1")),
        pytest.param("OP12-017", 1, marks=pytest.mark.ruling("OP12-017#1")),
        pytest.param("OP12-019", 1, marks=pytest.mark.ruling("OP12-019#1")),
    ],
)
def test_rayleighs_events_need_enough_active_don(card, needed):
    with Scenario(Board(characters=[RAYLEIGH], hand=[card], don=needed - 1, rested_don=3)) as table:
        table.play(card)
        assert (table.prompt, table.me[RAYLEIGH].don) == (None, 0)
    with Scenario(Board(characters=[RAYLEIGH], hand=[card], don=needed)) as table:
        table.play(card)
        assert table.prompt == "use"
        table.decline()


@each_card("OP12-016#2", "OP12-017#2", "OP12-019#2")
def test_rayleighs_events_need_rayleigh_on_the_field(card):
    with Scenario(Board(characters=[KAROO], hand=[card, card, RAYLEIGH], don=3)) as table:
        table.play(card)
        assert (table.prompt, table.me.don) == (None, 3)
        table.play(RAYLEIGH)
        table.play(card)
        assert table.prompt == "use"
        table.decline()


@pytest.mark.parametrize(
    ("card", "given"),
    [
        pytest.param("OP12-016", 2, marks=pytest.mark.ruling("OP12-016#3")),
        pytest.param("OP12-017", 1, marks=pytest.mark.ruling("OP12-017#3")),
        pytest.param("OP12-019", 1, marks=pytest.mark.ruling("OP12-019#3")),
    ],
)
def test_rayleighs_events_may_give_their_don_to_a_rayleigh_character(card, given):
    with Scenario(Board(characters=[RAYLEIGH], hand=[card], don=2)) as table:
        table.play(card)
        table.accept()
        assert table.me[RAYLEIGH].don == given
        if table.prompt == "pick":
            table.decline()
        table.keep_order()


@pytest.mark.ruling("OP12-017#4")
def test_observation_haki_finds_only_red_characters():
    green_shinobu = "OP01-043"
    with Scenario(Board(characters=[RAYLEIGH], hand=["OP12-017"], deck=[green_shinobu, ROBIN], don=1)) as table:
        table.play("OP12-017")
        table.accept()
        assert table.offered == [ROBIN]
        table.choose(ROBIN)
        table.keep_order()


@pytest.mark.ruling("OP12-018#1")
@pytest.mark.parametrize(("don", "their_power"), [(0, 5000), (1, 4000)])
def test_supreme_king_haki_boosts_without_a_don_but_weakens_only_with_one(don, their_power):
    with Scenario(Board(characters=[KAROO], hand=["OP12-018", VIVI], don=don), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP12-018")
        table.choose(KAROO)
        if don:
            table.accept()
        assert (table.me[KAROO].power, table.opponent.leader.power) == (5000, their_power)
        table.skip_defence()


@pytest.mark.ruling("OP12-024#1")
def test_gyukimaru_adds_up_the_don_on_all_cards():
    mine = Board(leader=InPlay(don=1), characters=["OP12-024", InPlay(KAROO, don=2)])
    with Scenario(mine, Board(characters=[THATCH])) as table:
        table.attack("Gyukimaru")
        table.choose(THATCH)
        assert table.opponent[THATCH].rested


@pytest.mark.ruling("OP12-027#1")
def test_two_koushirous_save_each_other():
    sweep = invent_event("[Main] K.O. up to 2 of your opponent's Characters.")
    with Scenario(Board(characters=["OP12-027", "OP12-027"]), Board(hand=[sweep]), turn_player="opponent") as table:
        table.play(sweep)
        table.choose(*table.me.characters)
        table.choose(table.me.characters[0])
        table.accept()
        assert [card.rested for card in table.me.characters] == [True, True]


@pytest.mark.ruling("OP12-028#1")
def test_hiyori_finds_a_slash_card_of_any_colour():
    red_swordsman = "OP06-002"
    mine = Board(leader=leader_of(name="Roronoa Zoro"), characters=["OP12-028"], deck=[red_swordsman], don=1)
    with Scenario(mine) as table:
        table.activate("OP12-028")
        table.choose(red_swordsman)
        table.keep_order()
        assert table.me.hand == [red_swordsman]


@pytest.mark.ruling("OP12-034#1")
def test_perona_finds_a_slash_card_of_any_colour():
    red_swordsman = "OP06-002"
    mine = Board(leader=invent_leader(attributes=["slash"]), hand=["OP12-034"], deck=[red_swordsman], don=1)
    with Scenario(mine) as table:
        table.play("Perona")
        table.choose(red_swordsman)
        table.keep_order()
        assert table.me.hand == [red_swordsman]


@pytest.mark.ruling("OP12-040#1", "OP12-053#1")
def test_kuzan_draws_for_the_card_that_borsalino_discards_to_stay():
    mine = Board(leader="OP12-040", characters=["OP12-053"], hand=1, deck=[KAROO])
    with Scenario(mine, Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose("Borsalino")
        table.accept()
        assert (table.me.characters, table.me.hand) == (["Borsalino"], [KAROO])


@pytest.mark.ruling("OP12-041#1")
def test_the_event_that_sanji_activates_is_trashed():
    with Scenario(Board(leader=SANJI_LEADER, hand=["OP12-059"], don=1)) as table:
        table.activate(table.me.leader)
        table.choose("Concasser")
        assert (table.me.trash, table.me.hand) == (["Concasser"], [FILLER])


@pytest.mark.ruling("OP12-041#2", "OP12-041#3")
def test_sanji_waives_an_events_cost_but_not_the_cost_in_its_text():
    with Scenario(Board(leader=SANJI_LEADER, hand=[LIGHTNING], don=5), Board(characters=[FRANKY])) as table:
        table.activate(table.me.leader)
        table.choose(LIGHTNING)
        table.accept()
        table.choose(FRANKY)
        assert table.opponent.trash == [FRANKY]
        assert (table.me.don, table.me.rested_don) == (2, 0)


@pytest.mark.ruling("OP12-041#4")
def test_the_event_that_sanji_activates_counts_as_activated():
    mine = Board(leader=SANJI_LEADER, characters=[InPlay(PAGE_ONE, don=1)], hand=["OP06-018"], deck=[KAROO], don=1)
    with Scenario(mine) as table:
        table.activate(table.me.leader)
        table.choose("active DON!!", "OP06-018", table.me.leader)
        assert table.me.deck[-1] == KAROO


@pytest.mark.ruling("OP12-041#5")
def test_sanji_activates_only_main_effects():
    with Scenario(Board(leader=SANJI_LEADER, hand=["OP11-059", "OP12-059"], don=1)) as table:
        table.activate(table.me.leader)
        assert table.offered == ["Concasser"]
        table.decline()


@pytest.mark.ruling("OP12-046#1")
def test_zephyr_discards_a_lone_card():
    with Scenario(Board(hand=["OP12-046", KAROO], don=5)) as table:
        table.play("OP12-046")
        assert table.me.trash == [KAROO]


@pytest.mark.parametrize(
    ("rested", "hand", "zone"),
    [
        pytest.param(True, 1, "hand", marks=pytest.mark.ruling("OP12-048#1")),
        pytest.param(False, 0, "hand", marks=pytest.mark.ruling("OP12-048#2")),
        pytest.param(False, 1, "characters", marks=pytest.mark.ruling("OP12-048#1", "OP12-048#2")),
    ],
)
def test_rosinante_must_be_able_to_both_rest_and_discard(rested, hand, zone):
    mine = Board(characters=[InPlay("OP12-048", rested=rested), "OP06-049"], hand=hand)
    with Scenario(mine, Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose("Sengoku")
        if zone == "characters":
            table.accept()
        assert table.me["Sengoku"].zone == zone


@pytest.mark.ruling("OP12-048#3")
def test_rosinante_can_save_himself():
    mine = Board(characters=["OP12-048"], hand=[KAROO])
    with Scenario(mine, Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose("OP12-048")
        table.accept()
        assert table.me["OP12-048"].rested
        assert table.me.trash == [KAROO]


@pytest.mark.ruling("OP12-056#1")
def test_garp_cannot_play_the_card_that_kuzan_draws_for_his_discard():
    with Scenario(Board(leader="OP12-040", hand=["OP12-056", FILLER, "ST03-012"], deck=["OP06-049"], don=8)) as table:
        table.play("OP12-056")
        table.accept()
        table.choose(FILLER)
        assert table.offered == ["Pacifista"]
        table.choose("Pacifista")
        assert table.me.hand == ["Sengoku"]


@pytest.mark.ruling("OP12-057#1")
def test_pheasant_peck_works_as_the_last_card_in_hand():
    with Scenario(Board(hand=["OP12-057"], don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP12-057")
        table.choose(table.me.leader)
        assert len(table.me.life) == 5


@pytest.mark.ruling("OP12-059#1")
def test_concasser_counts_itself_in_the_trash():
    with Scenario(Board(hand=["OP12-059", KAROO], trash=[SABLES] * 3, don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("Concasser")
        table.choose(table.me.leader)
        assert table.me.leader.power == 9000
        table.skip_defence()


@pytest.mark.ruling("OP12-060#1")
def test_boeuf_burst_does_not_count_itself_in_hand():
    with Scenario(Board(leader="OP12-041", hand=["OP12-060"] + [FILLER] * 6, don=3)) as table:
        table.play("OP12-060")
        table.choose(2)
        assert len(table.me.hand) == 8


@pytest.mark.ruling("OP12-061#1")
@pytest.mark.parametrize(("life", "zone"), [(0, "trash"), (1, "characters")])
def test_rosinante_needs_a_life_card_to_save_law(life, zone):
    mine = Board(leader="OP12-061", characters=[InPlay(LAW, rested=True)], life=life)
    with Scenario(mine, Board(characters=[THATCH]), turn_player="opponent") as table:
        table.attack(THATCH, LAW)
        if life:
            table.accept()
        assert table.me[LAW].zone == zone


@pytest.mark.parametrize(
    "first",
    [
        pytest.param(KAROO, marks=pytest.mark.ruling("OP12-061#2")),
        pytest.param(invent(name="Trafalgar Law", cost=1), marks=pytest.mark.ruling("OP12-061#3")),
    ],
)
def test_rosinantes_discount_waits_for_a_law_that_costs_four_or_more(first):
    with Scenario(Board(leader="OP12-061", hand=[first, LAW], don=5)) as table:
        table.activate(table.me.leader)
        table.play(first)
        assert table.me.don == 3
        table.play(LAW)
        assert table.me.don == 0


@pytest.mark.ruling("OP12-061#4")
def test_rosinantes_discount_is_not_spent_on_a_law_that_an_effect_plays():
    with Scenario(Board(leader="OP12-061", hand=[PLAY_FROM_HAND, LAW, LAW], don=4)) as table:
        table.activate(table.me.leader)
        table.play(PLAY_FROM_HAND)
        table.choose(LAW)
        table.play(LAW)
        assert (table.me.characters, table.me.don) == ([LAW, LAW], 0)


@pytest.mark.ruling("OP12-078#1")
@pytest.mark.parametrize(("their_don", "power"), [(2, 5000), (3, 2000)])
def test_brochette_blow_does_nothing_with_more_don_than_the_opponent(their_don, power):
    with Scenario(Board(hand=["OP12-078"], don=3), Board(characters=[ROBIN], don=their_don)) as table:
        table.play("OP12-078")
        if their_don == 3:
            table.choose(ROBIN)
        assert table.opponent[ROBIN].power == power


@pytest.mark.ruling("OP12-079#1")
def test_sanjis_search_does_not_show_the_card_taken():
    with Scenario(Board(leader="OP12-041", hand=["OP12-079"], deck=[KAROO], don=1)) as table:
        table.play("OP12-079")
        table.choose(KAROO)
        table.keep_order()
        assert table.me.hand == [KAROO]
        assert table.game.view(1).opponent.hand == (None,)


@pytest.mark.ruling("OP12-081#1")
def test_koala_does_not_count_a_trigger_as_a_characters_effect():
    with Scenario(Board(leader=KOALA_LEADER), Board(life=[PLAYS_ITSELF, FILLER])) as table:
        table.attack(table.me.leader)
        table.accept()
        assert (table.opponent.characters, table.prompt, len(table.opponent.life)) == ([PLAYS_ITSELF], None, 1)
    theirs = Board(hand=["OP10-017", "OP10-008"], don=2)
    with Scenario(Board(leader=KOALA_LEADER), theirs, turn_player="opponent") as table:
        table.play("Rock")
        table.choose("Scotch")
        table.accept()
        assert len(table.opponent.life) == 4


@pytest.mark.ruling("OP12-081#2")
def test_koala_takes_one_life_card_when_both_her_conditions_are_met():
    theirs = Board(hand=["OP06-119"], deck=["OP05-044"], don=9)
    with Scenario(Board(leader=KOALA_LEADER), theirs, turn_player="opponent") as table:
        table.play("Sanji")
        table.choose("John Giant")
        table.decline()
        table.accept()
        assert (table.prompt, len(table.opponent.life)) == (None, 4)


@pytest.mark.ruling("OP12-081#3")
def test_koala_may_pass_on_sanji_and_answer_linlin_after_her_on_play():
    theirs = Board(hand=["OP06-119", FILLER], deck=["OP08-069", KAROO], life=0, don=9)
    with Scenario(Board(leader=KOALA_LEADER), theirs, turn_player="opponent") as table:
        table.play("Sanji")
        table.choose("OP08-069")
        assert table.asked == table.me
        table.decline()
        assert table.asked == table.opponent
        table.accept()
        table.choose(1)
        assert (table.asked, table.opponent.life) == (table.me, [KAROO])
        table.accept()
        assert (table.opponent.life, table.opponent.hand) == ([], [KAROO])


@pytest.mark.ruling("OP12-099#1")
def test_kalgara_draws_for_either_players_life_card():
    with Scenario(Board(characters=["OP12-099"], deck=[KAROO])) as table:
        table.attack(table.me.leader)
        assert table.me.hand == [KAROO]
    with Scenario(Board(characters=["OP12-099", "OP10-102"], deck=[KAROO])) as table:
        table.activate("OP10-102")
        table.decline()
        assert table.me.hand == [FILLER, KAROO]


@pytest.mark.ruling("OP12-099#2")
def test_two_kalgaras_draw_one_card_between_them():
    with Scenario(Board(characters=["OP12-099", "OP12-099"])) as table:
        table.attack(table.me.leader)
        table.choose(table.me.characters[0])
        assert len(table.me.hand) == 1


@pytest.mark.ruling("OP12-102#1")
def test_shirahoshi_can_save_herself():
    with Scenario(Board(characters=["OP12-102"]), Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose("OP12-102")
        table.accept()
        assert table.me.characters == ["OP12-102"]
        assert table.me.life[0].face_up


@pytest.mark.ruling("OP12-118#1")
@pytest.mark.parametrize(("already_rested", "readied"), [(2, 0), (3, 1)])
def test_bonney_readies_a_don_only_with_eight_rested_cards(already_rested, readied):
    with Scenario(Board(hand=["OP12-118"], don=5, rested_don=already_rested)) as table:
        table.play("OP12-118")
        if readied:
            table.choose(1)
        assert table.me.don == readied
