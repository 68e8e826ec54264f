"""Much-played replacement effects (8-1-3-4) and prohibitions (1-3-3), where they meet removal and one another."""

import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import ALLY, BOUNCE, DRAWS_ON_KO, FOE, FRIEND, KO, POWER_8000, invent_event

MARCO = "OP16-014"  # may be K.O.'d in place of a removal, and comes back for a discard of 8000 power
HAWKINS = "OP07-029"  # once a turn, may rest an opposing Character in place of his own removal
BOUNCE_TWO = invent_event("[Main] Return up to 2 Characters to the owner's hand.")


def test_marco_dies_for_a_bounced_ally_and_comes_back_able_to_do_it_again():
    me = Board(characters=[MARCO, ALLY], hand=[POWER_8000])
    with Scenario(me, Board(hand=[BOUNCE, BOUNCE]), turn_player="opponent") as table:
        table.play(BOUNCE)
        table.choose(ALLY)
        table.accept()  # the replacement
        table.accept()  # his [On K.O.]
        assert (table.me.characters, table.me.trash) == ([ALLY, MARCO], [POWER_8000])

        table.play(BOUNCE)
        table.choose(ALLY)
        table.accept()
        assert table.me.characters == [ALLY]


def test_marcos_sacrifice_is_a_knock_out_that_draws_for_ace():
    me = Board(leader=InPlay("OP13-002", don=1), characters=[MARCO, ALLY])
    with Scenario(me, Board(hand=[BOUNCE]), turn_player="opponent") as table:
        table.play(BOUNCE)
        table.choose(ALLY)
        table.accept()
        table.choose("OP13-002")
        assert (table.me.characters, len(table.me.hand)) == ([ALLY], 1)


def test_kyo_cannot_undo_marcos_sacrifice_which_is_no_opposing_effect():
    me = Board(characters=[MARCO, "OP17-045", ALLY], hand=2)
    with Scenario(me, Board(hand=[KO]), turn_player="opponent") as table:
        table.play(KO)
        table.choose(ALLY, MARCO)
        assert (table.me.trash, len(table.me.hand)) == ([MARCO], 2)


def test_bege_puts_only_the_supernova_of_two_bounced_characters_into_life():
    supernova = invent(name="Supernova", types=["Supernovas"])
    me = Board(characters=["OP11-101", supernova, ALLY])
    with Scenario(me, Board(hand=[BOUNCE_TWO]), turn_player="opponent") as table:
        table.play(BOUNCE_TWO)
        table.choose(supernova, ALLY)
        table.accept()
        assert table.me.hand == [ALLY]
        assert table.me.life[0] == supernova
        assert not table.me.life[0].face_up


def test_a_character_that_bege_puts_into_life_was_not_knocked_out():
    supernova = invent("[On K.O.] Draw 1 card.", types=["Supernovas"])
    with Scenario(Board(characters=["OP11-101", supernova]), Board(hand=[KO]), turn_player="opponent") as table:
        table.play(KO)
        table.choose(supernova)
        table.accept()
        assert (table.me.hand, len(table.me.life)) == ([], 6)


def test_hawkins_is_removed_when_no_opposing_character_is_left_to_rest():
    opponent = Board(hand=[KO], characters=[InPlay(FOE, rested=True)])
    with Scenario(Board(characters=[HAWKINS]), opponent, turn_player="opponent") as table:
        table.play(KO)
        table.choose(HAWKINS)
        assert table.me.trash == [HAWKINS]


def test_hawkins_cannot_save_himself_with_a_character_that_oden_keeps_from_resting():
    with Scenario(Board(characters=[HAWKINS], hand=["ST32-002"], don=5), Board(hand=[KO], characters=[FOE])) as table:
        table.play("ST32-002")
        table.choose(FOE)
        table.end_turn()
        table.play(KO)
        table.choose(HAWKINS)
        assert table.me.trash == [HAWKINS]


def test_tashigi_saves_nobody_while_oden_keeps_her_from_resting():
    green = invent(name="Green", colors=["green"])
    with Scenario(Board(hand=["ST32-002", KO], don=5), Board(characters=["OP10-032", green])) as table:
        table.play("ST32-002")
        table.choose("OP10-032")
        table.play(KO)
        table.choose(green)
        assert table.opponent.trash == [green]


def test_laboon_may_rest_a_don_and_the_very_character_that_he_saves():
    with Scenario(Board(characters=["OP15-035", ALLY], don=1), Board(hand=[KO]), turn_player="opponent") as table:
        table.play(KO)
        table.choose(ALLY)
        table.accept()
        table.choose(ALLY, "DON!!")
        assert table.me[ALLY].rested
        assert (table.me.don, table.me.rested_don) == (0, 1)


def test_vista_is_saved_once_a_turn_whether_from_a_battle_or_an_effect():
    crew = invent(name="Crew", types=["Whitebeard Pirates"])
    me = Board(characters=[InPlay("OP13-046", rested=True)], hand=[crew, crew])
    with Scenario(me, Board(characters=[POWER_8000], hand=[KO]), turn_player="opponent") as table:
        table.attack(POWER_8000, "OP13-046")
        table.accept()
        assert table.me.characters == ["OP13-046"]

        table.play(KO)
        table.choose("OP13-046")
        assert (table.me.characters, table.me.hand) == ([], [crew])


def test_ace_who_shrugs_off_one_removal_falls_to_the_second():
    with Scenario(Board(characters=["ST15-005"]), Board(hand=[KO, KO]), turn_player="opponent") as table:
        table.play(KO)
        table.choose("ST15-005")
        table.accept()
        assert table.me["ST15-005"].power == 4000

        table.play(KO)
        table.choose("ST15-005")
        assert table.me.trash == ["ST15-005"]


def test_kuzan_draws_for_borsalinos_discard_only_after_the_opposing_effect_has_ended():
    raid = invent_event(
        "[Main] K.O. up to 1 of your opponent's Characters. Then, your opponent trashes 1 card from their hand."
    )
    me = Board(leader="OP12-040", characters=["OP12-053"], hand=[ALLY], deck=[FRIEND])
    with Scenario(me, Board(hand=[raid]), turn_player="opponent") as table:
        table.play(raid)
        table.choose("OP12-053")
        table.accept()
        assert (table.me.hand, table.me.trash) == ([FRIEND], [ALLY])


@pytest.mark.parametrize("card", ["OP09-009", "OP03-123", "OP04-056"])
def test_mars_is_neither_trashed_nor_put_into_life_or_the_deck(card):
    with Scenario(Board(hand=[card], don=10), Board(characters=["OP13-091"], trash=7)) as table:
        table.play(card)
        table.choose("OP13-091")
        assert table.opponent.characters == ["OP13-091"]


def test_mars_loses_his_protection_when_the_trash_is_thinned_first():
    with Scenario(Board(hand=["OP05-079", KO], don=10), Board(characters=["OP13-091"], trash=9)) as table:
        table.play("OP05-079")
        table.play(KO)
        table.choose("OP13-091")
        assert table.opponent.characters == []


def test_an_opponent_who_must_return_a_character_may_name_one_that_cannot_leave():
    with Scenario(Board(hand=["OP09-058"], don=10), Board(characters=["OP10-082", FOE])) as table:
        table.play("OP09-058")
        table.choose("OP10-082")
        assert table.opponent.characters == ["OP10-082", FOE]


def test_crocodiles_own_effects_remove_nothing_but_his_attacks_do():
    opponent = Board(characters=[InPlay(DRAWS_ON_KO, rested=True)])
    with Scenario(Board(leader="OP14-079", hand=[KO]), opponent) as table:
        table.play(KO)
        table.choose(DRAWS_ON_KO)
        assert table.opponent.characters == [DRAWS_ON_KO]

        table.attack(table.me.leader, DRAWS_ON_KO)
        assert table.opponent.trash == [DRAWS_ON_KO]


def test_shirahoshi_cannot_save_twice_with_the_same_life_card():
    me = Board(characters=["OP12-102", ALLY, FRIEND])
    with Scenario(me, Board(hand=[KO, KO]), turn_player="opponent") as table:
        table.play(KO)
        table.choose(ALLY)
        table.accept()
        table.play(KO)
        table.choose(FRIEND)
        assert table.me.characters == ["OP12-102", ALLY]


@pytest.mark.parametrize("marco", [MARCO, "OP17-015"])
def test_marco_saves_nobody_while_sabo_keeps_him_from_being_knocked_out(marco):
    with Scenario(Board(characters=[marco, ALLY], hand=["OP04-083"], don=5), Board(hand=[BOUNCE])) as table:
        table.play("OP04-083")
        table.end_turn()
        table.play(BOUNCE)
        table.choose(ALLY)
        assert (table.me.characters, table.me.hand) == ([marco, "OP04-083"], [ALLY])


def test_marco_saves_an_ally_although_his_own_knock_out_is_replaced_in_turn():
    me = Board(leader="EB03-001", characters=[MARCO, ALLY], hand=[FRIEND])
    with Scenario(me, Board(hand=[BOUNCE]), turn_player="opponent") as table:
        table.play(BOUNCE)
        table.choose(ALLY)
        table.accept()
        table.accept()  # 8-1-3-4-6
        assert (table.me.characters, table.me.trash) == ([MARCO, ALLY], [FRIEND])


def test_oars_comes_back_by_paying_with_the_other_oars_that_fell_with_him():
    volley = invent_event("[Main] K.O. up to 2 of your opponent's Characters.")
    with Scenario(Board(hand=[volley]), Board(characters=["OP15-080", "OP15-080"], trash=2)) as table:
        first, second = table.opponent.characters
        table.play(volley)
        table.choose(first, second)
        table.choose(first)  # whose [On K.O.] resolves first
        table.accept()
        table.choose(second, FILLER, FILLER)
        table.keep_order()
        assert (first.zone, second.zone) == ("characters", "deck")
