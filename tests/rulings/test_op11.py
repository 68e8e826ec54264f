import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    FRANKY,
    JET_PISTOL,
    KAROO,
    PLAYS_ITSELF,
    READY_TO_WIPE,
    RED_HAWK,
    ROBIN,
    SABLES,
    THATCH,
    VIOLA,
    VIVI,
    WIPES_THE_FIELD,
    leader_of,
)

from .marks import each_card

HIYORI = "OP06-106"  # cost 2: on play, takes a Life card and puts a card from hand in its place
KOS_ON_ATTACK = "OP01-017"  # with a DON!!, K.O.s a Character of up to 3000 power when attacking
KOMILLE = "OP02-097"  # no text: black, cost 1, Navy, Counter +1000
DOBERMAN = "OP02-107"  # no text: cost 2, Navy


@pytest.mark.ruling("OP11-001#1")
def test_koby_saves_two_characters_for_three_cards():
    mine = Board(leader="OP11-001", characters=[KOMILLE, DOBERMAN], trash=6)
    with Scenario(mine, READY_TO_WIPE, turn_player="opponent") as table:
        table.play(WIPES_THE_FIELD)
        table.accept()
        table.accept()
        assert table.me.characters == [KOMILLE, DOBERMAN]
        assert len(table.me.trash) == 3


@pytest.mark.ruling("OP11-001#2")
@pytest.mark.parametrize(("trash", "zone"), [(2, "hand"), (3, "characters")])
def test_koby_needs_three_cards_in_the_trash(trash, zone):
    mine = Board(leader="OP11-001", characters=[KOMILLE], trash=trash)
    with Scenario(mine, Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose(KOMILLE)
        if trash == 3:
            table.accept()
        assert table.me[KOMILLE].zone == zone


@pytest.mark.ruling("OP11-001#3")
@pytest.mark.parametrize(("trash", "survivors"), [(2, 0), (3, 2)])
def test_koby_cannot_pay_with_one_of_the_characters_being_knocked_out(trash, survivors):
    mine = Board(leader="OP11-001", characters=[KOMILLE, DOBERMAN], trash=trash)
    with Scenario(mine, READY_TO_WIPE, turn_player="opponent") as table:
        table.play(WIPES_THE_FIELD)
        table.accept()
        if survivors:
            table.accept()
        table.keep_order()
        assert len(table.me.characters) == survivors


@pytest.mark.ruling("OP11-010#1")
@pytest.mark.parametrize(("kids_don", "free"), [(1, False), (0, True)])
def test_hibari_does_not_free_the_leader_from_having_to_attack_kid(kids_don, free):
    mine = Board(leader=leader_of("Navy"), characters=["OP11-010"])
    with Scenario(mine, Board(characters=[InPlay("OP01-051", rested=True, don=kids_don), KAROO])) as table:
        table.attack("Hibari", "OP01-051")
        table.choose(table.me.leader)
        assert table.can_attack(table.me.leader, KAROO) == free


@pytest.mark.ruling("OP11-012#1")
def test_franky_does_not_count_an_events_trigger():
    theirs = Board(hand=["OP04-016"], life=[JET_PISTOL, FILLER])
    with Scenario(Board(characters=["OP11-012", KAROO, VIVI]), theirs) as table:
        table.attack(table.me.leader)
        table.skip_defence()
        table.accept()
        table.choose(KAROO)
        assert table.me["OP11-012"].power == 4000
        table.attack(VIVI)
        table.counter("OP04-016")
        assert table.me["OP11-012"].power == 6000


@pytest.mark.ruling("OP11-012#2", "OP11-012#3")
@pytest.mark.parametrize(("victim", "power"), [("OP11-012", 5000), (KAROO, 7000)])
def test_franky_waits_for_the_event_and_must_survive_it(victim, power):
    with Scenario(Board(characters=["OP11-012", KAROO, ROBIN]), Board(hand=[RED_HAWK], don=2)) as table:
        table.attack(table.me.leader)
        table.counter(RED_HAWK)
        table.choose(table.opponent.leader, victim)
        assert table.me.trash == [victim]
        assert table.me[ROBIN].power == power


@each_card("OP11-014#1", "OP11-082#1")
@pytest.mark.parametrize("is_new", [True, False])
def test_a_new_character_still_cannot_attack_the_active_characters_that_an_activated_effect_opens_up(card, is_new):
    mine = Board(leader=leader_of("Navy"), characters=[card, InPlay(DOBERMAN, played_this_turn=is_new)])
    with Scenario(mine, Board(characters=[KAROO])) as table:
        table.activate(card)
        table.choose(DOBERMAN)
        assert table.can_attack(DOBERMAN, KAROO) != is_new


@pytest.mark.ruling("OP11-018#1")
def test_honesty_impact_may_weaken_one_character_and_ko_another():
    with Scenario(Board(hand=["OP11-018"], don=6), Board(characters=[THATCH, FRANKY])) as table:
        table.play("OP11-018")
        table.choose(THATCH, FRANKY)
        assert (table.opponent[THATCH].power, table.opponent.trash) == (4000, [FRANKY])


@pytest.mark.ruling("OP11-023#1")
@pytest.mark.parametrize("fallen", ["OP11-024", "OP11-035"])
def test_effects_can_play_arlong_at_his_lowered_cost(fallen):
    mine = Board(leader=leader_of("Fish-Man"), characters=[fallen], hand=["OP11-023", FILLER], life=3, don=1)
    with Scenario(mine, Board(hand=["ST04-015"], don=6), turn_player="opponent") as table:
        table.play("Brachio Bomber")
        table.choose(fallen, 0)
        table.accept()
        if fallen == "OP11-024":
            table.choose(FILLER)
        table.choose("Arlong")
        assert table.me.characters == ["Arlong"]


@pytest.mark.ruling("OP11-024#1")
@pytest.mark.parametrize("pays", [True, False])
def test_aladine_takes_both_payments_or_neither(pays):
    mine = Board(characters=["OP11-024"], hand=["OP07-027", FILLER], don=1)
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("Aladine")
        if pays:
            table.accept()
            table.choose(FILLER)
            assert table.me.rested_don == 1
            table.choose("Jinbe")
            assert table.me.characters == ["Jinbe"]
        else:
            table.decline()
            assert (table.me.don, table.me.hand) == (1, ["Jinbe", FILLER])


@pytest.mark.ruling("OP11-024#1")
def test_aladine_cannot_discard_without_a_don_to_rest():
    mine = Board(characters=["OP11-024"], hand=["OP07-027", FILLER])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("Aladine")
        assert (table.prompt, table.me.hand) == (None, ["Jinbe", FILLER])


@pytest.mark.ruling("OP11-040#1")
def test_luffy_searches_before_the_refresh_and_the_draw():
    mine = Board(leader=InPlay("OP11-040", rested=True, don=1), deck=[ROBIN], rested_don=7)
    with Scenario(mine, turn_player="opponent") as table:
        table.end_turn()
        table.accept()
        assert (table.me.hand, table.me.leader.don, table.me.leader.rested) == ([], 1, True)
        table.choose(ROBIN, "Bottom")
        table.keep_order()
        assert table.me.hand == [ROBIN, FILLER]


@pytest.mark.ruling("OP11-040#2")
def test_luffy_may_be_activated_to_no_effect_with_seven_don():
    with Scenario(Board(leader="OP11-040", deck=[FILLER, ROBIN], don=7), turn_player="opponent") as table:
        table.end_turn()
        table.accept()
        assert (table.prompt, table.me.hand, table.me.deck[0]) == (None, [FILLER], ROBIN)


@pytest.mark.ruling("OP11-041#1")
def test_nami_draws_for_her_own_life_card():
    with Scenario(Board(leader="OP11-041", characters=["OP10-102"], deck=[KAROO])) as table:
        table.activate("OP10-102")
        table.decline()
        table.accept()
        assert table.me[KAROO].zone == "hand"


@pytest.mark.ruling("OP11-041#2")
def test_nami_draws_for_a_life_card_that_hiyori_replaces():
    with Scenario(Board(leader="OP11-041", hand=[HIYORI], deck=[KAROO], don=2)) as table:
        table.play(HIYORI)
        table.accept()
        table.choose("Top", FILLER)
        table.accept()
        assert (len(table.me.life), table.me.hand) == (5, [KAROO])


@pytest.mark.ruling("OP11-041#3")
def test_nami_does_not_draw_for_life_cards_that_viola_reorders():
    with Scenario(Board(leader="OP11-041", hand=[VIOLA], don=2), Board(life=[FILLER, KAROO])) as table:
        table.play(VIOLA)
        table.choose(1, KAROO)
        assert (table.prompt, table.me.hand, table.opponent.life) == (None, [], [KAROO, FILLER])
        table.attack(table.me.leader)
        table.accept()
        assert len(table.me.hand) == 1


@pytest.mark.ruling("OP11-043#1")
def test_ichiji_works_once_the_attackers_effect_has_removed_the_outsider():
    theirs = Board(characters=[InPlay(KOS_ON_ATTACK, don=1)])
    with Scenario(Board(characters=["OP11-043", KAROO]), theirs, turn_player="opponent") as table:
        table.attack(KOS_ON_ATTACK)
        table.choose(KAROO)
        table.accept()
        table.choose(table.me.leader)
        assert table.me.leader.power == 6000
        table.skip_defence()


@pytest.mark.ruling("OP11-044#1")
def test_judge_does_not_boost_a_character_played_later():
    newcomer = invent(types=["GERMA 66"], power=5000)
    with Scenario(Board(characters=["OP11-044"], hand=[newcomer, FILLER], don=1)) as table:
        table.activate("OP11-044")
        table.choose(FILLER)
        table.play(newcomer)
        assert [card.power for card in table.me.characters] == [9000, 5000]


@pytest.mark.ruling("OP11-049#1")
@pytest.mark.parametrize(("victim", "life"), [("OP11-049", 4), (KAROO, 5)])
def test_carrot_must_outlive_the_attackers_effect(victim, life):
    theirs = Board(characters=[InPlay(KOS_ON_ATTACK, don=1)])
    with Scenario(Board(characters=["OP11-049", KAROO]), theirs, turn_player="opponent") as table:
        table.attack(KOS_ON_ATTACK)
        table.choose(victim)
        if victim == KAROO:
            table.accept()
            table.choose(table.me.leader)
        assert len(table.me.life) == life


@pytest.mark.ruling("OP11-058#1")
@pytest.mark.parametrize(("hand", "able"), [(6, False), (4, True)])
def test_luffy_cannot_use_newgates_toll_to_shrink_the_hand_first(hand, able):
    theirs = Board(leader=leader_of("Whitebeard Pirates"), hand=["OP08-043"], life=2, don=10)
    with Scenario(Board(characters=["OP11-058"], hand=hand - 1), theirs, turn_player="opponent") as table:
        table.play("OP08-043")
        table.end_turn()
        assert len(table.me.hand) == hand
        assert table.can_attack("OP11-058") == able


@pytest.mark.ruling("OP11-059#1")
def test_king_cobra_does_not_count_itself_in_hand():
    with Scenario(Board(hand=["OP11-059"] + [KAROO] * 4, don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP11-059")
        table.choose(table.me.leader)
        assert table.me.leader.power == 9000
        table.skip_defence()


@pytest.mark.ruling("OP11-066#1")
def test_oven_does_nothing_at_all_after_a_wrong_guess():
    with Scenario(Board(characters=["OP11-066", "OP11-066"]), Board(characters=[KAROO], deck=[VIVI])) as table:
        table.activate("OP11-066")
        table.choose(3)
        assert (table.prompt, table.me.rested_don) == (None, 0)
        table.activate("OP11-066")
        table.choose(2, KAROO, 1)
        assert (table.opponent.trash, table.me.rested_don) == ([KAROO], 1)


@pytest.mark.ruling("OP11-072#1")
def test_mont_dor_returns_a_lone_card_from_the_trash():
    with Scenario(Board(characters=["OP11-072"], don=1), Board(trash=[KAROO])) as table:
        table.activate("OP11-072")
        assert table.opponent.deck[-1] == KAROO


@pytest.mark.ruling("OP11-083#1")
@pytest.mark.parametrize("others", [0, 1])
def test_caribou_can_be_played_with_too_few_cards_to_discard(others):
    with Scenario(Board(hand=["OP11-083"] + [KAROO] * others, don=1)) as table:
        table.play("Caribou")
        assert (table.me.characters, table.me.hand, len(table.me.trash)) == (["Caribou"], [], others)


@pytest.mark.ruling("OP11-084#1")
@pytest.mark.parametrize("is_new", [True, False])
def test_kuzan_does_not_let_a_new_character_attack(is_new):
    mine = Board(characters=["OP11-084", InPlay(DOBERMAN, played_this_turn=is_new)])
    with Scenario(mine, Board(characters=[KAROO])) as table:
        table.attack("Kuzan")
        table.choose(DOBERMAN)
        assert table.can_attack(DOBERMAN, KAROO) != is_new


@pytest.mark.ruling("OP11-086#1")
@pytest.mark.parametrize("others", [[], [KAROO]])
def test_coribou_can_be_played_with_nothing_to_discard(others):
    with Scenario(Board(hand=["OP11-086", *others], don=3)) as table:
        table.play("Coribou")
        assert (table.me.characters, table.me.trash) == (["Coribou"], others)


@pytest.mark.ruling("OP11-091#1")
def test_berry_good_returns_all_of_fewer_than_three_events():
    with Scenario(Board(hand=["OP11-091"], don=4), Board(trash=[SABLES, KAROO, JET_PISTOL])) as table:
        table.play("OP11-091")
        table.choose(SABLES)
        assert (table.opponent.trash, table.opponent.deck[-2:]) == ([KAROO], [SABLES, JET_PISTOL])


@pytest.mark.ruling("OP11-092#1")
def test_helmeppo_can_play_the_card_that_he_just_discarded():
    recruit = invent(types=["SWORD"], cost=8)
    with Scenario(Board(hand=["OP11-092", recruit], don=6)) as table:
        table.play("Helmeppo")
        table.accept()
        table.choose(recruit)
        assert table.me.characters == ["Helmeppo", recruit]


@pytest.mark.ruling("OP11-097#1")
def test_losing_my_edge_can_take_back_a_counter_used_in_the_same_battle():
    with Scenario(Board(hand=["OP11-097", KOMILLE], trash=10, don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter(KOMILLE)
        table.counter("OP11-097")
        table.choose(table.me.leader, KOMILLE)
        assert table.me.hand == [KOMILLE]
        table.skip_defence()


@pytest.mark.ruling("OP11-097#2")
def test_losing_my_edge_counts_itself_in_the_trash():
    with Scenario(Board(hand=["OP11-097"], trash=[KOMILLE] * 9, don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP11-097")
        table.choose(table.me.leader, KOMILLE)
        assert table.me.hand == [KOMILLE]
        table.skip_defence()


@pytest.mark.ruling("OP11-102#1")
@pytest.mark.parametrize(("victim", "life"), [("OP11-102", 5), (KAROO, 4)])
def test_camie_must_survive_the_event(victim, life):
    with Scenario(Board(characters=["OP11-102", KAROO]), Board(hand=[RED_HAWK], don=2)) as table:
        table.attack(table.me.leader)
        table.counter(RED_HAWK)
        table.choose(table.opponent.leader, victim)
        if victim == KAROO:
            table.accept()
        assert (len(table.me.life), len(table.opponent.life)) == (life, life)


@pytest.mark.ruling("OP11-102#2")
def test_camie_no_longer_counts_the_trigger_card_as_life():
    with Scenario(Board(characters=["OP11-102"]), Board(life=[PLAYS_ITSELF, FILLER])) as table:
        table.attack(table.me.leader)
        table.accept()
        assert (table.prompt, table.asked) == ("use", table.me)
        table.accept()
        assert (len(table.me.life), len(table.opponent.life)) == (5, 1)


@pytest.mark.ruling("OP11-102#3")
def test_camie_counts_a_life_card_that_the_trigger_added():
    with Scenario(Board(characters=["OP11-102"]), Board(hand=2, life=["OP05-115", FILLER])) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose(1)
        assert len(table.opponent.life) == 2
        table.accept()
        assert (len(table.me.life), len(table.opponent.life)) == (4, 1)


@pytest.mark.ruling("OP11-102#4")
def test_camie_resolves_before_enel_restores_a_life_card():
    with Scenario(Board(characters=["OP11-102"]), Board(leader="OP05-098", hand=2, life=["OP06-115"])) as table:
        table.attack(table.me.leader)
        table.skip_defence()
        table.accept()
        table.accept()
        table.choose(1)
        assert (table.asked, len(table.opponent.life)) == (table.me, 1)
        table.accept()
        assert (len(table.me.life), len(table.opponent.life), table.opponent.hand) == (5, 2, [])


@pytest.mark.ruling("OP11-119#1")
@pytest.mark.parametrize("is_new", [True, False])
def test_koby_does_not_let_a_new_character_attack(is_new):
    mine = Board(characters=[InPlay(DOBERMAN, played_this_turn=is_new)], hand=["OP11-119"], don=8)
    with Scenario(mine, Board(characters=[KAROO])) as table:
        table.play("Koby")
        table.choose(DOBERMAN)
        assert table.can_attack(DOBERMAN, KAROO) != is_new
