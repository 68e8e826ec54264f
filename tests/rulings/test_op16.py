import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, ScenarioError, invent
from props import (
    ALLY,
    EVERYONE,
    FOE,
    FRIEND,
    GIANT,
    JET_PISTOL,
    KAROO,
    OTAMA,
    POWER_2000,
    RAGING_TIGER,
    RIVAL,
    SABLES,
    invent_leader,
    leader_of,
)

from .marks import each_card

PRISONER = "OP16-042"  # Prisoner of Impel Down: 6000 power
PIRATE_7000, PIRATE_8000, PIRATE_9000 = (
    invent(name=f"Pirate {power}", power=power, types=["Whitebeard Pirates"]) for power in (7000, 8000, 9000)
)
INMATE = invent(name="Inmate", cost=2, types=["Impel Down"])


@pytest.mark.ruling("OP16-001#1")
def test_ace_gives_rush_only_from_8000_power():
    mine = Board(leader="OP16-001", characters=[PIRATE_7000, InPlay(PIRATE_8000, played_this_turn=True)])
    with Scenario(mine) as table:
        table.activate(table.me.leader)
        assert table.offered == [PIRATE_8000]
        table.choose(PIRATE_8000)
        assert table.can_attack(PIRATE_8000)


@each_card("OP16-002#1", "OP16-003#1", "OP16-007#1", "OP16-009#1", "OP16-010#1", "OP16-011#1")
@pytest.mark.parametrize("held", [PIRATE_7000, PIRATE_8000, PIRATE_9000])
def test_an_on_play_cost_takes_exactly_8000_power(card, held):
    with Scenario(Board(hand=[card, held, held], don=8), Board(characters=[POWER_2000])) as table:
        table.play(card)
        assert table.prompt == ("use" if held == PIRATE_8000 else None)
        if held == PIRATE_8000:
            table.decline()


@pytest.mark.ruling("OP16-003#2")
def test_newgate_adds_only_power_to_a_leader_with_double_attack():
    with Scenario(Board(leader=invent_leader("[Double Attack]"), hand=["OP16-003"], don=8)) as table:
        table.play("OP16-003")
        table.attack(table.me.leader)
        assert (table.me.leader.power, len(table.opponent.life)) == (7000, 3)


@pytest.mark.ruling("OP16-014#1")
@pytest.mark.parametrize(
    ("held", "zone"), [(PIRATE_7000, "trash"), (PIRATE_8000, "characters"), (PIRATE_9000, "trash")]
)
def test_marco_comes_back_for_exactly_8000_power(held, zone):
    mine = Board(characters=[InPlay("OP16-014", rested=True)], hand=[held])
    with Scenario(mine, Board(characters=[GIANT]), turn_player="opponent") as table:
        table.attack(GIANT, "Marco")
        if held == PIRATE_8000:
            table.accept()
        assert table.me["Marco"].zone == zone


@pytest.mark.ruling("OP16-014#2")
def test_marco_alone_is_knocked_out_when_he_and_another_would_leave():
    mine = Board(characters=["OP16-014", ALLY])
    with Scenario(mine, Board(hand=[RAGING_TIGER], don=7), turn_player="opponent") as table:
        table.play(RAGING_TIGER)
        table.choose("Marco", ALLY)
        table.accept()
        assert (table.me.characters, table.me.trash) == ([ALLY], ["Marco"])


@pytest.mark.ruling("OP16-015#1")
@pytest.mark.parametrize(("held", "power"), [(PIRATE_7000, 5000), (PIRATE_8000, 7000), (PIRATE_9000, 5000)])
def test_luffy_trashes_exactly_8000_power(held, power):
    with Scenario(Board(characters=["OP16-015"], hand=[held]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        if held == PIRATE_8000:
            table.accept()
        assert table.me.leader.power == power


@pytest.mark.ruling("OP16-018#1")
@pytest.mark.parametrize(("held", "zone"), [(ALLY, "trash"), (PIRATE_7000, "characters")])
def test_rockstar_cannot_pay_with_a_weaker_card(held, zone):
    mine = Board(characters=["OP16-018"], hand=[held])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("Rockstar")
        if held == PIRATE_7000:
            table.accept()
        assert table.me["Rockstar"].zone == zone


@pytest.mark.ruling("OP16-019#1")
def test_lets_show_em_plays_exactly_8000_power():
    with Scenario(Board(hand=["OP16-019", PIRATE_7000, PIRATE_8000, PIRATE_9000], don=9)) as table:
        table.play("OP16-019")
        assert table.offered == [PIRATE_8000]
        table.choose(PIRATE_8000)
        assert table.me.characters == [PIRATE_8000]


@pytest.mark.ruling("OP16-022#1")
@pytest.mark.parametrize(("characters", "active"), [([], 0), ([INMATE], 2)])
def test_luffy_needs_at_least_one_character(characters, active):
    with Scenario(Board(leader="OP16-022", characters=characters, rested_don=2)) as table:
        table.activate(table.me.leader)
        if characters:
            table.choose(2)
        assert table.me.don == active


@each_card("OP16-025#1", "OP16-029#1")
def test_a_leader_with_every_name_stands_in_for_the_partner(card):
    with Scenario(Board(leader=EVERYONE, characters=[card], hand=[ALLY])) as table:
        table.attack(card)
        table.choose(ALLY)
        assert table.me.characters == [card, ALLY]


@each_card("OP16-026#1", "OP16-097#1")
def test_the_play_does_not_depend_on_taking_a_card(card):
    with Scenario(Board(hand=[card, ALLY], deck=[INMATE], trash=[OTAMA], don=8)) as table:
        table.play(card)
        table.decline()
        table.keep_order()
        table.choose(ALLY)
        assert (table.me.characters, table.me.hand) == ([card, ALLY], [])


@pytest.mark.ruling("OP16-033#1")
def test_morley_can_be_one_of_the_two_cards_rested():
    mine = Board(characters=["OP16-033", ALLY])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("Morley")
        table.accept()
        table.choose("Morley", ALLY)
        assert [card.rested for card in table.me.characters] == [True, True]


@pytest.mark.ruling("OP16-035#1")
def test_zoro_gives_don_without_resting_anything():
    with Scenario(Board(hand=["OP16-035", FILLER], don=7)) as table:
        table.play("OP16-035")
        table.decline()
        table.accept()
        table.choose(3)
        assert (table.me.leader.don, table.me.hand) == (3, [])


@pytest.mark.parametrize(
    ("leader", "frozen"),
    [
        pytest.param("ST01-001", False, marks=pytest.mark.ruling("OP16-040#1")),
        pytest.param(EVERYONE, True, marks=pytest.mark.ruling("OP16-040#2")),
    ],
)
def test_hammer_rifle_needs_both_names_on_its_own_side(leader, frozen):
    theirs = Board(characters=[InPlay(FOE, rested=True), invent(name="Mr.3(Galdino)")])
    with Scenario(Board(leader=leader, hand=["OP16-040"], don=1), theirs) as table:
        table.play("OP16-040")
        if frozen:
            table.choose(FOE)
        table.end_turn()
        assert table.opponent[FOE].rested == frozen


@pytest.mark.ruling("OP16-041#1")
def test_buggy_ignores_a_character_trashed_to_make_room():
    mine = Board(
        leader=InPlay("OP16-041", don=1),
        characters=[INMATE, INMATE, ALLY, ALLY, ALLY],
        hand=[FRIEND, PRISONER, SABLES],
        don=5,
    )
    with Scenario(mine) as table:
        table.play(FRIEND)
        table.choose(table.me[INMATE])
        assert table.prompt is None
        table.play(SABLES)
        table.choose(INMATE)
        table.accept()
        table.choose(PRISONER)
        assert PRISONER in table.me.characters


@pytest.mark.ruling("OP16-041#2")
def test_buggy_answers_a_removal_by_his_own_side():
    mine = Board(leader=InPlay("OP16-041", don=1), characters=[INMATE], hand=["OP07-056", PRISONER], don=1)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("Slave Arrow")
        table.accept()
        table.choose(table.me.leader)
        table.accept()
        table.choose(PRISONER)
        assert (table.me.characters, table.me.hand) == ([PRISONER], [INMATE])


@pytest.mark.ruling("OP16-047#1")
def test_the_opponent_picks_and_orders_what_doflamingo_sends_under_the_deck():
    with Scenario(Board(characters=["OP16-047"]), Board(hand=[FOE, RIVAL, *[FILLER] * 6])) as table:
        table.activate("OP16-047")
        assert table.asked == table.opponent
        table.choose(FOE, RIVAL)
        assert (table.prompt, table.asked) == ("order_cards", table.opponent)
        table.keep_order()
        assert set(table.opponent.deck[-2:]) == {table.opponent[FOE], table.opponent[RIVAL]}


@pytest.mark.ruling("OP16-048#1")
@pytest.mark.xfail(
    strict=True,
    raises=ScenarioError,
    reason="the card under attack is not offered as a blocker, following 10-1-4-1 and general#29",
)
def test_a_prisoner_can_block_the_attack_aimed_at_it():
    # Only a card that may attack active Characters leaves its target able to rest for a block.
    hunter = invent("This Character can also attack your opponent's active Characters.")
    mine = Board(characters=["OP16-048", PRISONER])
    with Scenario(mine, Board(characters=[hunter]), turn_player="opponent") as table:
        table.attack(hunter, PRISONER)
        table.accept()
        table.choose(PRISONER)
        table.block(PRISONER)
        assert table.me[PRISONER].rested


@pytest.mark.ruling("OP16-048#2")
def test_buggy_gives_blocker_to_a_leader_with_every_name():
    mine = Board(leader=EVERYONE, characters=["OP16-048", InPlay(ALLY, rested=True)])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader, ALLY)
        table.accept()
        table.choose(table.me.leader)
        assert "blocker" in table.me.leader.keywords
        table.block(table.me.leader)
        assert (ALLY in table.me.characters, len(table.me.life)) == (True, 4)


@pytest.mark.ruling("OP16-050#1")
def test_miss_olive_can_return_herself():
    with Scenario(Board(hand=["OP16-050"], don=5)) as table:
        table.play("Miss Olive")
        table.accept()
        table.choose(FILLER)
        assert (table.me.hand, table.me.trash) == (["Miss Olive", FILLER], [FILLER])


@pytest.mark.ruling("OP16-057#1")
def test_a_leader_with_every_name_is_the_second_prisoner():
    mine = Board(leader=EVERYONE, characters=[PRISONER], hand=["OP16-057"], don=1)
    with Scenario(mine, Board(leader=InPlay(don=3)), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP16-057")
        table.choose(table.me.leader)
        assert len(table.me.life) == 5


@pytest.mark.ruling("OP16-058#1")
def test_the_riot_strengthens_a_leader_with_every_name():
    with Scenario(Board(leader=EVERYONE, hand=["OP16-058"], don=10)) as table:
        table.play("OP16-058")
        assert table.me.leader.base_power == 7000


@pytest.mark.ruling("OP16-060#1")
@pytest.mark.parametrize("count", [1, 2])
def test_sengoku_may_play_fewer_than_three_admirals(count):
    admirals = [invent(name=name, types=["Admiral"]) for name in ("Kuzan", "Issho", "Aramaki")]
    with Scenario(Board(leader="OP16-060", hand=admirals, don=8)) as table:
        table.activate(table.me.leader)
        table.choose(*admirals[:count])
        table.decline()
        assert table.me.characters == admirals[:count]


@pytest.mark.parametrize(
    ("card", "taken"),
    [
        pytest.param("OP16-067", 0, marks=pytest.mark.ruling("OP16-067#1")),
        pytest.param("OP16-077", 0, marks=pytest.mark.ruling("OP16-077#1")),
        pytest.param("OP16-077", 1, marks=pytest.mark.ruling("OP16-077#1")),
    ],
)
def test_a_navy_search_costs_a_card_however_little_it_takes(card, taken):
    marine = invent(types=["Navy"])
    with Scenario(Board(hand=[card, ALLY], deck=[marine, marine], don=1)) as table:
        table.play(card)
        table.choose(*[marine] * taken)
        table.decline()
        table.keep_order()
        table.choose(*[ALLY] * taken)
        assert (table.me[ALLY].zone, table.me.hand) == ("trash", [marine] * taken)


@pytest.mark.ruling("OP16-073#1")
def test_borsalino_gains_blocker_though_already_active():
    with Scenario(Board(characters=["OP16-073"], don=2)) as table:
        table.end_turn()
        table.accept()
        assert table.me["Borsalino"].keywords == {"blocker"}


@pytest.mark.ruling("OP16-074#1")
def test_the_owner_picks_the_don_that_magellans_play_takes():
    with Scenario(Board(leader=leader_of("Impel Down"), hand=["OP16-074"], don=8), Board(don=1, rested_don=1)) as table:
        table.play("Magellan")
        assert table.asked == table.opponent
        table.choose("rested DON")
        assert (table.opponent.don, table.opponent.rested_don) == (1, 0)


@pytest.mark.ruling("OP16-074#1")
def test_the_owner_picks_the_don_that_magellans_ko_takes():
    mine = Board(characters=[InPlay("OP16-074", rested=True)])
    with Scenario(mine, Board(characters=[GIANT], don=4, rested_don=4), turn_player="opponent") as table:
        table.attack(GIANT, "Magellan")
        assert table.asked == table.opponent
        table.choose(*["rested DON"] * 4)
        assert (table.opponent.don, table.opponent.rested_don) == (4, 0)


@pytest.mark.ruling("OP16-080#1")
@pytest.mark.parametrize("redirects", [True, False])
def test_an_attack_that_teach_draws_to_himself_is_no_battle_with_a_character(redirects):
    mine = Board(leader="OP16-080", characters=[InPlay(ALLY, rested=True)], hand=[SABLES])
    with Scenario(mine, Board(leader=InPlay("OP12-020", don=3)), turn_player="opponent") as table:
        table.attack(table.opponent.leader, ALLY)
        if redirects:
            table.accept()
        else:
            table.decline()
        table.activate(table.opponent.leader)
        assert (len(table.me.life), table.opponent.leader.rested) == ((4, True) if redirects else (5, False))


@pytest.mark.ruling("OP16-081#1")
def test_otama_counts_an_opposing_character_of_cost_eight():
    with Scenario(Board(characters=["OP16-081"]), Board(characters=[GIANT])) as table:
        table.activate("Otama")
        table.choose(GIANT)
        assert table.opponent[GIANT].power == 8000


@pytest.mark.ruling("OP16-084#1")
@pytest.mark.parametrize(("cost", "usable"), [(19, False), (20, True)])
def test_momonosuke_cannot_be_trashed_below_cost_twenty(cost, usable):
    booster = invent_leader(f"All of your Characters gain +{cost - 5} cost.")
    with Scenario(Board(leader=booster, characters=["OP16-084"], don=9)) as table:
        assert table.can_activate("OP16-084") == usable


@pytest.mark.ruling("OP16-094#1")
def test_ace_gives_don_only_to_wano_cards():
    with Scenario(Board(characters=["OP16-094", ALLY, OTAMA], rested_don=1)) as table:
        table.activate("OP16-094")
        assert table.offered == ["OP16-094", OTAMA]
        table.choose(OTAMA)
        assert table.me[OTAMA].don == 1


@pytest.mark.ruling("OP16-101#1")
def test_mahoroba_is_the_tenth_card_in_the_trash():
    with Scenario(Board(hand=["OP16-101"], trash=9, don=2), Board(characters=[FOE])) as table:
        table.play("Mahoroba")
        table.choose(table.me.leader, FOE)
        assert table.opponent.trash == [FOE]


@pytest.mark.ruling("OP16-107#1")
@pytest.mark.parametrize("cards", [0, 1])
def test_burgess_needs_a_card_to_trash_to_play_himself(cards):
    with Scenario(Board(life=["OP16-107"], hand=cards), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        while table.prompt in ("trigger", "use"):
            table.accept()
        assert table.me.characters == ["OP16-107"] * cards


@pytest.mark.ruling("OP16-116#1")
def test_zehahahahaha_plays_teach_against_no_life():
    with Scenario(Board(hand=["OP16-116", "OP09-093"], don=10), Board(life=0)) as table:
        table.play("OP16-116")
        table.choose("OP09-093")
        assert (table.me.characters, table.outcome) == (["OP09-093"], None)


@pytest.mark.parametrize(
    "aces",
    [pytest.param(1, marks=pytest.mark.ruling("OP16-118#1")), pytest.param(2, marks=pytest.mark.ruling("OP16-118#2"))],
)
def test_ace_sets_the_counter_to_2000_however_many_aces_there_are(aces):
    pirate = invent(power=8000, counter=1000)
    with Scenario(Board(characters=["OP16-118"] * aces, hand=[pirate, KAROO]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter(pirate)
        assert table.me.leader.power == 7000
        table.decline()


@pytest.mark.ruling("OP16-119#1")
def test_teach_adds_the_life_card_unseen():
    with Scenario(Board(hand=["OP16-119"], deck=[ALLY], don=8)) as table:
        table.play("OP16-119")
        table.choose(ALLY)
        table.keep_order()
        assert table.me.life[0] == ALLY
        assert ALLY.id not in repr((table.game.view(1), table.game.events(1)))
