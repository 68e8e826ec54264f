"""Much-played cards at the edges of their text, where no official ruling speaks."""

import pytest

from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import ALLY, FOE, FRIEND, KO, PLAY_FROM_HAND, RIVAL, invent_event, invent_leader, leader_of

GREEN = invent(name="Green", colors=["green"])
VOLLEY = invent_event("[Main] K.O. up to 2 of your opponent's Characters.")
MARCO = "PRB02-008"  # a Blocker that draws 2 cards when K.O.'d
STACK = [invent(name=f"Stacked {place}") for place in range(8)]


def defending(me, opponent=None):
    return Scenario(me, opponent, turn_player="opponent")


# Clauses that find nothing.


@pytest.mark.parametrize(("card", "whose"), [("OP06-047", "opponent"), ("OP04-048", "me"), ("P-002", "me")])
def test_returning_an_empty_hand_still_shuffles_the_deck(card, whose):
    with Scenario(Board(hand=[card], deck=STACK, don=10), Board(deck=STACK)) as table:
        table.play(card)
        player = getattr(table, whose)
        assert [*player.hand, *player.deck][: len(STACK)] != STACK


def test_radical_beam_has_no_card_to_boost_again_when_none_was_chosen():
    with defending(Board(hand=["OP01-029"], don=1, life=2)) as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-029")
        table.decline()
        assert len(table.me.life) == 1


def test_i_am_whitebeard_gives_no_power_without_a_life_card_to_take():
    newgate = invent(name="Edward.Newgate")
    with Scenario(Board(leader=leader_of("Whitebeard Pirates"), hand=["ST22-015", newgate], don=8, life=0)) as table:
        table.play("ST22-015")
        table.choose(newgate)
        assert table.me.characters == [newgate]
        assert table.me.leader.power == 5000


def test_young_luffy_gives_no_power_when_the_revealed_card_stays_in_life():
    with Scenario(Board(characters=["ST13-014"], life=["ST13-015"])) as table:
        table.activate("ST13-014")
        table.decline()
        assert table.me.leader.power == 5000
        assert not table.me.life[0].face_up


def test_luffy_stands_up_again_with_no_life_card_to_take():
    with Scenario(Board(characters=["EB02-061"], don=2, life=0)) as table:
        table.attack("EB02-061")
        table.accept()
        assert table.can_attack("EB02-061")


# The reach of an "if".


def test_law_plays_only_a_character_with_no_color_of_the_returned_one():
    blue, mixed = invent(colors=["blue"]), invent(colors=["red", "green"])
    me = Board(leader="OP01-002", characters=[ALLY, FRIEND, FOE, RIVAL, GREEN], hand=[blue, mixed], don=2)
    with Scenario(me) as table:
        table.activate(table.me.leader)
        table.choose(GREEN)
        assert table.offered == [blue]
        table.decline()


def test_law_pays_and_plays_nothing_with_four_characters():
    with Scenario(Board(leader="OP01-002", characters=[ALLY, FRIEND, FOE, RIVAL], hand=[GREEN], don=2)) as table:
        table.activate(table.me.leader)
        assert (table.me.hand, table.me.don) == ([GREEN], 0)


def test_gum_gum_giant_draws_nothing_for_a_leader_of_another_crew():
    with defending(Board(hand=["OP09-078", ALLY], don=2, life=[FRIEND])) as table:
        table.attack(table.opponent.leader)
        table.counter("OP09-078")
        table.accept()
        assert table.me.hand == [FRIEND]


def test_a_second_cavendish_readies_no_don():
    with Scenario(Board(leader=leader_of("Supernovas"), characters=["EB01-012"], hand=["EB01-012"], don=5)) as table:
        table.play("EB01-012")
        assert table.me.don == 0


# Replacements and protection.


def test_tashigi_saves_a_character_that_is_knocked_out_together_with_her():
    with defending(Board(characters=["OP10-032", GREEN]), Board(hand=[VOLLEY])) as table:
        table.play(VOLLEY)
        table.choose(GREEN, "OP10-032")
        table.accept()
        assert table.me.characters == [GREEN]


def test_a_rested_tashigi_saves_nobody():
    with defending(Board(characters=[InPlay("OP10-032", rested=True), GREEN]), Board(hand=[KO])) as table:
        table.play(KO)
        table.choose(GREEN)
        assert table.me.trash == [GREEN]


def test_leo_may_give_himself_up_for_two_characters():
    with defending(Board(characters=["OP15-052", ALLY, FRIEND]), Board(hand=[VOLLEY])) as table:
        table.play(VOLLEY)
        table.choose(ALLY, FRIEND)
        table.accept()
        table.choose("OP15-052")
        assert table.me.characters == [ALLY, FRIEND]
        assert table.me.deck[-1] == "OP15-052"


def test_warcury_is_not_protected_by_a_card_that_reaches_the_trash_with_him():
    with defending(Board(characters=[ALLY, "OP13-089"], trash=6), Board(hand=[VOLLEY])) as table:
        table.play(VOLLEY)
        table.choose(ALLY, "OP13-089")
        assert table.me.characters == []


def test_rosinante_protects_a_character_that_is_knocked_out_together_with_him():
    ward = invent(cost=5)
    with defending(Board(characters=[InPlay("OP04-119", rested=True), ward]), Board(hand=[VOLLEY])) as table:
        table.play(VOLLEY)
        table.choose("OP04-119", ward)
        assert table.me.characters == [ward]


def test_luffy_survives_a_strike_character_but_not_a_strike_leader():
    boxer = invent(attributes=["strike"])
    opponent = Board(leader=invent_leader(attributes=["strike"]), characters=[boxer])
    with defending(Board(characters=[InPlay("OP01-024", rested=True, don=2)]), opponent) as table:
        table.attack(boxer, "OP01-024")
        assert table.me.characters == ["OP01-024"]
        table.attack(table.opponent.leader, "OP01-024")
        assert table.me.characters == []


# Triggers, and the opponent's turn.


def test_kikunojo_makes_room_from_a_trigger_without_a_knock_out():
    with defending(Board(life=["OP06-104"], characters=[ALLY, FRIEND, FOE, RIVAL, MARCO]), Board(life=3)) as table:
        table.attack(table.opponent.leader)
        table.skip_defence()
        table.accept()
        table.choose(MARCO)
        assert "OP06-104" in table.me.characters
        assert (table.me.trash, table.me.hand) == ([MARCO], [])


def test_perona_cannot_play_herself_with_her_own_trigger():
    zombie = invent(types=["Thriller Bark Pirates"])
    with defending(Board(life=["OP14-111"], trash=[zombie])) as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.offered == [zombie]
        table.choose(zombie)
        assert table.me[zombie].rested


def test_chopper_calls_no_animal_when_played_in_the_opponents_turn():
    with defending(Board(life=["OP14-104"], trash=["OP08-007"], deck=[invent(power=1000, types=["Animal"])])) as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose("OP08-007")
        assert (table.prompt, table.me.characters) == (None, ["OP08-007"])


def test_crocodile_comes_back_from_a_battle_as_a_new_character():
    attacker = invent(cost=8, power=12000)
    me = Board(characters=[InPlay("OP14-120", rested=True, don=1)], hand=[ALLY])
    with defending(me, Board(characters=[attacker, FOE])) as table:
        table.attack(attacker, "OP14-120")
        table.accept()
        table.choose(FOE)
        assert (table.me["OP14-120"].rested, table.me["OP14-120"].don) == (False, 0)
        assert not table.can_attack(FOE)


# Face-up Life.


def test_zeus_knocks_out_nothing_when_his_life_card_goes_under_the_deck():
    me = Board(leader="ST13-003", hand=["OP11-106"], don=2, life=[FaceUp(ALLY)])
    with Scenario(me, Board(characters=[FOE])) as table:
        table.play("OP11-106")
        table.accept()
        assert table.me.deck[-1] == ALLY
        assert table.opponent.characters == [FOE]


def test_nami_cannot_pay_with_a_life_card_that_is_already_face_up():
    with defending(Board(characters=["EB03-053"], life=[FaceUp(), FILLER], hand=[ALLY]), Board(hand=[KO])) as table:
        table.play(KO)
        table.choose("EB03-053")
        assert (table.prompt, table.me.hand) == (None, [ALLY])


def test_damned_punk_leaves_a_moved_life_card_face_up():
    with Scenario(Board(hand=["OP10-116"], don=4), Board(life=[FaceUp(FOE), RIVAL])) as table:
        table.play("OP10-116")
        table.choose(table.opponent, "bottom")
        assert table.opponent.life == [RIVAL, FOE]
        assert table.opponent.life[1].face_up


# Durations.


def test_kumas_raised_cost_feeds_sabo_through_the_opponents_turn():
    with Scenario(Board(leader=InPlay("OP13-004", don=1), hand=["OP12-119", ALLY], don=6, life=2)) as table:
        table.play("OP12-119")
        table.accept()
        table.choose(1)
        table.end_turn()
        assert (table.me["OP12-119"].cost, table.me.leader.power) == (8, 6000)
        table.end_turn()
        assert table.me["OP12-119"].cost == 6


def test_usopps_trigger_lasts_through_its_players_next_turn():
    with defending(Board(leader=leader_of("Egghead"), life=["OP07-099"])) as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(table.me.leader)
        table.end_turn()
        assert table.me.leader.power == 7000
        table.end_turn()
        assert table.me.leader.power == 5000


def test_perona_knocked_out_in_the_opponents_turn_binds_for_that_turn_only():
    with defending(Board(characters=["OP14-111"]), Board(hand=[KO], characters=[FOE])) as table:
        table.play(KO)
        table.choose("OP14-111", FOE)
        assert not table.can_attack(FOE)
        table.end_turn()
        table.end_turn()
        assert table.can_attack(FOE)


def test_bonney_keeps_one_don_of_three_rested():
    with Scenario(Board(hand=["OP07-026"], don=5), Board(rested_don=3, characters=[InPlay(FOE, rested=True)])) as table:
        table.play("OP07-026")
        table.choose("DON")
        table.end_turn()
        assert (table.opponent.don, table.opponent.rested_don) == (4, 1)


def test_kinemons_discount_waits_for_a_character_that_is_paid_for():
    first, second = (invent(name=name, cost=3, types=["Land of Wano"]) for name in ("First", "Second"))
    with Scenario(Board(leader="OP02-025", hand=[first, second, PLAY_FROM_HAND], don=3)) as table:
        table.activate(table.me.leader)
        table.play(PLAY_FROM_HAND)
        table.choose(first)
        table.play(second)
        assert table.me.don == 1


# Costs that change what follows.


def test_the_five_elders_play_the_cards_that_they_have_just_trashed():
    me = Board(leader="OP13-079", characters=["OP13-082", "OP13-089"], hand=["OP13-080"], trash=6, don=1)
    with Scenario(me) as table:
        table.activate("OP13-082")
        table.choose("OP13-089", "OP13-080")
        assert table.me.hand == []  # Warcury was trashed, not K.O.'d, so he draws nothing
        assert table.can_attack("OP13-080")  # the seventh card in the trash is the Five Elders


def test_the_three_brothers_may_take_the_don_with_them():
    with Scenario(Board(characters=["OP13-007"], don=1), Board(characters=[FOE])) as table:
        table.activate("OP13-007")
        table.choose("OP13-007", FOE)
        assert (table.me.rested_don, table.opponent[FOE].power) == (1, 2000)
