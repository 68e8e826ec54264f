import pytest

from optcg import Deck, validate
from optcg.events import Clashed
from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import ALLY, COST_1, COST_2, COST_3, COST_4, COST_5, FOE, FRIEND, POWER_1000, RIVAL, invent_event, leader_of

from .marks import each_card


@pytest.mark.ruling("OP01-067#1")
def test_several_crocodiles_take_an_events_cost_no_lower_than_zero():
    mine = Board(characters=[InPlay("OP01-067", don=1), InPlay("OP01-067", don=1)], hand=["OP01-088"], rested_don=2)
    with Scenario(mine, turn_player="opponent") as table:
        assert table.me["OP01-088"].cost == 0
        table.attack(table.opponent.leader)
        table.counter("OP01-088")
        table.choose(table.me.leader, "Top")
        assert (table.me.don, table.me.rested_don) == (0, 2)


@each_card("OP01-070#1", "OP01-071#1")
def test_on_play_may_put_my_own_character_under_my_deck(card):
    with Scenario(Board(hand=[card], characters=[ALLY], don=9)) as table:
        table.play(card)
        table.choose(ALLY)
        assert table.me.deck[-1] == ALLY


@pytest.mark.ruling("OP01-072#1")
@pytest.mark.parametrize(("counters", "life"), [(True, 5), (False, 4)])
def test_smileys_power_follows_the_hand_until_the_damage_step(counters, life):
    discard = invent_event("[Counter] Your opponent trashes 1 card from their hand.")
    with Scenario(Board(characters=[InPlay("OP01-072", don=1)], hand=3), Board(hand=[discard])) as table:
        table.attack("OP01-072")
        assert table.me["OP01-072"].power == 5000
        if counters:
            table.counter(discard)
        else:
            table.decline()
        assert len(table.opponent.life) == life


@pytest.mark.ruling("OP01-075#1")
@pytest.mark.parametrize(("copies", "faults"), [(50, []), (51, ["main_deck_wrong_size"])])
def test_pacifista_does_not_lift_the_deck_size(copies, faults):
    verdict = validate(Deck("OP01-060", {"OP01-075": copies}), "casual")
    assert [violation.code for violation in verdict.violations] == faults


@pytest.mark.ruling("OP01-077#1")
@pytest.mark.parametrize(("side", "place"), [("Top", slice(5)), ("Bottom", slice(-5, None))])
def test_perona_returns_all_five_cards_to_one_end(side, place):
    with Scenario(Board(hand=["OP01-077"], deck=[COST_1, COST_2, COST_3, COST_4, COST_5], don=1)) as table:
        table.play("OP01-077")
        table.choose(side, COST_5, COST_3, COST_1, COST_2)
        assert table.me.deck[place] == [COST_5, COST_3, COST_1, COST_2, COST_4]


@pytest.mark.ruling("OP01-077#2")
def test_perona_orders_a_short_deck_without_losing():
    with Scenario(Board(hand=["OP01-077"], deck=[ALLY, FRIEND], deck_padding=0, don=1)) as table:
        table.play("OP01-077")
        table.choose(FRIEND)
        assert (table.me.deck, table.outcome) == ([FRIEND, ALLY], None)


@pytest.mark.ruling("OP01-080#1")
def test_zalas_draw_is_compulsory():
    with Scenario(Board(characters=[InPlay("OP01-080", rested=True)]), turn_player="opponent") as table:
        table.attack(table.opponent.leader, "OP01-080")
        assert (table.prompt, table.me.hand) == (None, [FILLER])


@pytest.mark.ruling("OP01-084#1")
def test_bon_kurei_finds_an_event_of_any_colour():
    purple = invent_event(colors=["purple"], types=["Baroque Works"])
    with Scenario(Board(characters=[InPlay("OP01-084", don=1)], deck=[purple])) as table:
        table.attack("OP01-084")
        table.choose(purple)
        assert table.me.hand == [purple]


@pytest.mark.ruling("OP01-084#2")
def test_bon_kurei_finding_nothing_puts_all_five_under_the_deck():
    mine = Board(characters=[InPlay("OP01-084", don=1)], deck=[COST_1, COST_2, COST_3, COST_4, COST_5])
    with Scenario(mine) as table:
        table.attack("OP01-084")
        table.choose(COST_5, COST_3, COST_1, COST_2)
        assert table.me.deck[-5:] == [COST_5, COST_3, COST_1, COST_2, COST_4]


@pytest.mark.ruling("OP01-085#1")
def test_galdino_played_in_the_opponents_turn_binds_for_that_turn_only():
    mine = Board(leader=leader_of("Baroque Works"), hand=["OP01-087", "OP01-085"], don=2)
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-087")
        table.choose("OP01-085", FOE)
        assert not table.can_attack(FOE)
        table.end_turn()
        table.end_turn()
        assert table.can_attack(FOE)


@pytest.mark.ruling("OP01-086#1")
def test_overheat_returns_my_own_character():
    with Scenario(Board(hand=["OP01-086"], characters=[ALLY], don=2), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-086")
        table.choose(table.me.leader, ALLY)
        assert table.me.hand == [ALLY]
    with Scenario(Board(life=["OP01-086"], characters=[ALLY]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(ALLY)
        assert table.me.hand == [ALLY]


@pytest.mark.ruling("OP01-086#2")
def test_overheat_ends_the_battle_by_returning_its_target():
    mine = Board(hand=["OP01-086"], characters=[POWER_1000], don=2)
    with Scenario(mine, Board(characters=[InPlay("OP01-021", don=1)]), turn_player="opponent") as table:
        table.attack("OP01-021", POWER_1000)
        table.counter("OP01-086")
        table.choose(table.me.leader, POWER_1000)
        assert (table.me.hand, len(table.me.life)) == ([POWER_1000], 5)
        assert not any(isinstance(event, Clashed) for event in table.game.events())


@pytest.mark.ruling("OP01-087#1")
def test_a_blocker_played_by_officer_agents_is_too_late_for_that_battle():
    guard = invent("[Blocker]", types=["Baroque Works"])
    with Scenario(Board(hand=["OP01-087", guard], don=2), Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-087")
        table.choose(guard)
        assert (table.prompt, len(table.me.life)) == (None, 4)
        table.attack(FOE)
        table.block(guard)


@pytest.mark.ruling("OP01-088#1")
@pytest.mark.parametrize(("side", "place"), [("Top", slice(3)), ("Bottom", slice(-3, None))])
def test_desert_spada_returns_all_three_cards_to_one_end(side, place):
    with Scenario(Board(hand=["OP01-088"], deck=[COST_1, COST_2, COST_3], don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-088")
        table.choose(table.me.leader, side, COST_3, COST_1)
        assert table.me.deck[place] == [COST_3, COST_1, COST_2]


@pytest.mark.ruling("OP01-088#2")
def test_desert_spada_orders_a_short_deck_without_losing():
    mine = Board(hand=["OP01-088"], deck=[ALLY, FRIEND], deck_padding=0, don=1)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-088")
        table.choose(table.me.leader)
        table.choose(FRIEND)
        assert (table.me.deck, table.outcome) == ([FRIEND, ALLY], None)


@pytest.mark.ruling("OP01-089#1")
def test_crescent_cutlass_does_nothing_without_a_warlord_leader():
    with Scenario(Board(hand=["OP01-089"], characters=[ALLY], don=3), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-089")
        assert (table.prompt, table.me.trash, table.me.characters) == (None, ["OP01-089"], [ALLY])


@pytest.mark.ruling("OP01-089#2")
def test_crescent_cutlass_returns_my_own_character():
    mine = Board(leader=leader_of("The Seven Warlords of the Sea"), hand=["OP01-089"], characters=[ALLY], don=3)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-089")
        table.choose(ALLY)
        assert ALLY in table.me.hand


@pytest.mark.ruling("OP01-091#1")
@pytest.mark.parametrize(("don", "power"), [(6, 4000), (5, 5000)])
def test_king_counts_given_don(don, power):
    mine = Board(leader=InPlay("OP01-091", don=2), characters=[InPlay(ALLY, don=2)], don=don)
    with Scenario(mine, Board(characters=[FOE])) as table:
        assert table.opponent[FOE].power == power


@pytest.mark.ruling("OP01-093#1")
def test_ulti_may_pay_for_nothing_when_the_don_deck_is_empty():
    with Scenario(Board(hand=["OP01-093"], don=10)) as table:
        table.play("OP01-093")
        table.accept()
        assert (table.me.don, table.me.rested_don) == (7, 3)


@pytest.mark.ruling("OP01-093#2")
@pytest.mark.parametrize(("don", "prompt"), [(2, None), (3, "use")])
def test_ulti_is_played_without_the_don_for_its_effect(don, prompt):
    with Scenario(Board(hand=["OP01-093"], don=don)) as table:
        table.play("OP01-093")
        assert (table.prompt, table.me.characters, table.me.don_deck) == (prompt, ["OP01-093"], 10 - don)
        if prompt:
            table.decline()


@pytest.mark.ruling("OP01-094#1")
def test_kaido_may_pay_for_nothing_under_another_leader():
    with Scenario(Board(hand=["OP01-094"], don=10), Board(characters=[FOE])) as table:
        table.play("OP01-094")
        table.accept()
        assert (table.me.don_deck, table.opponent.characters) == (6, [FOE])


@pytest.mark.ruling("OP01-094#2")
def test_kaido_spares_only_itself_and_not_another_copy():
    mine = Board(leader=leader_of("Animal Kingdom Pirates"), hand=["OP01-094"], characters=["OP01-094"], don=10)
    with Scenario(mine, Board(characters=["OP01-094"])) as table:
        older, played = table.me.characters[0], table.me.hand[0]
        table.play("OP01-094")
        table.accept()
        assert (table.me.characters, table.me.trash, table.opponent.characters) == ([played], [older], [])


@pytest.mark.ruling("OP01-095#1")
@pytest.mark.parametrize(("don", "hand"), [(7, []), (8, [FILLER])])
def test_kyoshirou_is_played_with_fewer_than_eight_don_but_draws_nothing(don, hand):
    with Scenario(Board(hand=["OP01-095"], don=don)) as table:
        table.play("OP01-095")
        assert (table.me.characters, table.me.hand) == (["OP01-095"], hand)


@pytest.mark.ruling("OP01-095#2")
def test_kyoshirou_counts_given_don():
    with Scenario(Board(leader=InPlay(don=2), characters=[InPlay(ALLY, don=1)], hand=["OP01-095"], don=5)) as table:
        table.play("OP01-095")
        assert table.me.hand == [FILLER]


@pytest.mark.ruling("OP01-096#1")
def test_king_needs_only_one_target():
    with Scenario(Board(hand=["OP01-096"], don=7), Board(characters=[COST_3])) as table:
        table.play("OP01-096")
        table.accept()
        table.choose(COST_3)
        assert table.opponent.trash == [COST_3]


@pytest.mark.ruling("OP01-101#1")
@pytest.mark.parametrize("cards", [0, 1])
def test_sasaki_attacks_with_an_empty_hand(cards):
    with Scenario(Board(characters=[InPlay("OP01-101", don=1)], hand=cards)) as table:
        table.attack("OP01-101")
        if cards:
            table.accept()
            table.choose(1)
        assert (table.me.rested_don, len(table.opponent.life)) == (cards, 4)


@pytest.mark.ruling("OP01-101#2")
def test_sasaki_may_trash_a_card_when_the_don_deck_is_empty():
    with Scenario(Board(characters=[InPlay("OP01-101", don=1)], hand=[ALLY], don=9)) as table:
        table.attack("OP01-101")
        table.accept()
        assert (table.me.trash, table.me.rested_don) == ([ALLY], 0)


@pytest.mark.ruling("OP01-102#1")
@pytest.mark.parametrize("pays", [True, False])
def test_jack_need_not_pay_and_then_does_nothing(pays):
    with Scenario(Board(characters=["OP01-102"], don=1), Board(hand=[FOE])) as table:
        table.attack("OP01-102")
        if pays:
            table.accept()
        else:
            table.decline()
        assert (table.me.don, table.opponent.hand) == ((0, []) if pays else (1, [FOE]))


@pytest.mark.ruling("OP01-105#1", "OP01-105#2", "OP01-105#3")
def test_bao_huang_picks_both_cards_blind_before_either_is_shown():
    hidden = set()
    for seed in range(16):
        with Scenario(Board(hand=["OP01-105"], don=2), Board(hand=[COST_1, COST_2, COST_3]), seed=seed) as table:
            table.play("OP01-105")
            assert table.prompt is None
            (unseen,) = {COST_1.id, COST_2.id, COST_3.id} - set(table.game.view(0).opponent.hand)
            hidden.add(unseen)
    assert len(hidden) == 3


@pytest.mark.ruling("OP01-108#1")
def test_kamazo_need_not_ko_anyone():
    mine = Board(characters=[InPlay("OP01-108", rested=True)], don=1)
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(FOE, "OP01-108")
        table.accept()
        assert table.offered == [FOE]
        table.decline()
        assert table.opponent.characters == [FOE]


@pytest.mark.ruling("OP01-109#1")
@pytest.mark.parametrize(("don", "power"), [(5, 5000), (4, 4000)])
def test_whos_who_counts_given_don(don, power):
    with Scenario(Board(leader=InPlay(don=2), characters=[InPlay("OP01-109", don=1)], don=don)) as table:
        assert table.me["OP01-109"].power == power


@pytest.mark.ruling("OP01-112#1")
def test_page_one_gains_no_rush_from_its_effect():
    with Scenario(Board(hand=["OP01-112"], don=4), Board(characters=[FOE])) as table:
        table.play("OP01-112")
        table.activate("OP01-112")
        assert not table.can_attack("OP01-112")
        table.end_turn()
        table.end_turn()
        table.activate("OP01-112")
        assert table.can_attack("OP01-112", FOE)


@pytest.mark.ruling("OP01-114#1")
def test_drake_may_pay_for_nothing_against_an_empty_hand():
    with Scenario(Board(hand=["OP01-114"], don=5)) as table:
        table.play("OP01-114")
        table.accept()
        assert (table.me.rested_don, table.opponent.trash) == (4, [])


@pytest.mark.ruling("OP01-114#2")
def test_the_opponent_picks_the_card_that_drake_trashes():
    with Scenario(Board(hand=["OP01-114"], don=5), Board(hand=[FOE, RIVAL])) as table:
        table.play("OP01-114")
        table.accept()
        assert table.asked == table.opponent
        table.choose(RIVAL)
        assert table.opponent.hand == [FOE]


@pytest.mark.ruling("OP01-115#1")
def test_elephants_marchoo_works_with_an_empty_don_deck():
    with Scenario(Board(hand=["OP01-115"], don=10), Board(characters=[COST_2])) as table:
        table.play("OP01-115")
        table.choose(COST_2)
        assert (table.opponent.trash, table.me.don) == ([COST_2], 6)


@pytest.mark.ruling("OP01-116#1")
def test_smile_finding_nothing_puts_all_five_under_the_deck():
    with Scenario(Board(hand=["OP01-116"], deck=[COST_1, COST_2, COST_3, COST_4, COST_5], don=2)) as table:
        table.play("OP01-116")
        table.choose(COST_5, COST_3, COST_1, COST_2)
        assert table.me.deck[-5:] == [COST_5, COST_3, COST_1, COST_2, COST_4]


@pytest.mark.ruling("OP01-116#2")
def test_a_character_played_by_smiles_trigger_has_its_on_play():
    with Scenario(Board(life=["OP01-116"], deck=["OP01-105"]), Board(hand=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose("OP01-105")
        assert table.game.view(0).opponent.hand == (FOE.id,)


@pytest.mark.ruling("OP01-118#1")
def test_ulti_mortars_draw_is_compulsory():
    with Scenario(Board(hand=["OP01-118"], don=1, rested_don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-118")
        table.accept()
        table.choose(table.me.leader)
        assert (table.prompt, table.me.hand) == (None, [FILLER])


@pytest.mark.ruling("OP01-119#1")
def test_thunder_bagua_works_with_an_empty_don_deck():
    with Scenario(Board(hand=["OP01-119"], don=10, life=2), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-119")
        table.choose(table.me.leader)
        assert (len(table.me.life), table.me.rested_don) == (2, 2)
