"""Rules that simulators often get wrong: resolving effects, arithmetic, endings and hidden cards."""

import pytest

from optcg import Outcome
from optcg.testing import FILLER, Board, InPlay, Scenario, invent

PLAIN = invent(name="Plain", cost=3)
OTHER = invent(name="Other", cost=3)
KO_ALL = "K.O. all of your opponent's Characters."


def event(text):
    return invent(f"[Main] {text}", category="event", cost=0)


def test_30_up_to_allows_none_and_a_bare_number_takes_all_there_are(cast):
    with cast("K.O. up to 1 of your opponent's Characters. Then, draw 1 card.") as table:
        assert len(table.me.hand) == 1
    with cast("K.O. up to 1 of your opponent's Characters.", opponent=Board(characters=[PLAIN])) as table:
        table.decline()
        assert table.opponent.characters == [PLAIN]
    with cast("K.O. 3 of your opponent's Characters.", opponent=Board(characters=[PLAIN, OTHER])) as table:
        assert table.opponent.characters == []


def test_31_an_earlier_clause_can_make_a_target_for_a_later_one(cast):
    text = "Rest up to 1 of your opponent's Characters. Then, K.O. up to 1 of your opponent's rested Characters."
    with cast(text, opponent=Board(characters=[PLAIN, OTHER])) as table:
        table.choose(PLAIN)
        assert table.offered == [PLAIN]
        table.choose(PLAIN)
        assert table.opponent.trash == [PLAIN]


@pytest.mark.parametrize(
    ("text", "optional"),
    [("Draw 1 card.", False), ("You may draw 1 card.", True), ("DON!! −1: Draw 1 card.", True)],
)
def test_32_an_auto_effect_is_compulsory_unless_it_says_may_or_has_a_cost(text, optional):
    card = invent(f"[On Play] {text}")
    with Scenario(Board(hand=[card], don=1)) as table:
        table.play(card)
        if optional:
            table.decline()
        assert (len(table.me.hand), table.me.don_deck) == (0 if optional else 1, 9)


def test_33_a_cost_is_paid_whole_or_not_at_all_but_an_effect_does_what_it_can(cast):
    with cast("DON!! −1, You may trash 2 cards from your hand: Draw 3 cards.", Board(hand=[PLAIN], don=1)) as table:
        assert (table.prompt, table.me.hand, table.me.don) == (None, [PLAIN], 1)
    with cast("Trash 2 cards from your hand. Then, draw 3 cards.", Board(hand=[PLAIN])) as table:
        assert table.me.hand == [FILLER] * 3


@pytest.mark.parametrize(("held", "drawn"), [(2, 3), (1, 0)])
def test_34_if_you_do_needs_the_whole_action(cast, held, drawn):
    with cast("You may trash 2 cards from your hand. If you do, draw 3 cards.", Board(hand=[PLAIN] * held)) as table:
        table.accept()
        assert table.me.hand == [FILLER] * drawn


def test_34_then_follows_an_action_that_did_nothing(cast):
    with cast("Trash 1 card from your hand. Then, draw 1 card.") as table:
        assert table.me.hand == [FILLER]


@pytest.mark.parametrize(("life", "done"), [(2, 1), (3, 0)])
def test_35_a_failed_if_cancels_the_later_then(cast, life, done):
    text = "If you have 2 or less Life cards, draw 1 card. Then, your Leader gains +1000 power during this turn."
    with cast(text, Board(life=life)) as table:
        assert (len(table.me.hand), table.me.leader.power) == (done, 5000 + 1000 * done)


@pytest.mark.parametrize(("don", "drawn"), [(4, 1), (5, 0)])
def test_36_an_if_after_the_colon_is_tested_after_paying(cast, don, drawn):
    with cast("DON!! −1: If you have 3 or less DON!! cards on your field, draw 1 card.", Board(don=don)) as table:
        table.accept()
        assert (table.me.don, len(table.me.hand)) == (don - 1, drawn)


@pytest.mark.parametrize(
    ("text", "asked_again"),
    [
        ("You may trash 1 card from your hand: Draw 1 card.", True),
        ("Rest up to 1 of your opponent's Characters.", False),
    ],
)
def test_37_declining_keeps_once_per_turn_but_choosing_none_spends_it(text, asked_again):
    watcher = invent(f"[On Your Opponent's Attack] [Once Per Turn] {text}")
    with Scenario(Board(characters=[PLAIN, OTHER]), Board(characters=[watcher], hand=1)) as table:
        table.attack(PLAIN)
        table.decline()
        table.attack(OTHER)
        assert (table.prompt is not None) is asked_again
        if asked_again:
            table.decline()


def test_38_waiting_effects_go_turn_player_first_then_the_opponent_then_newer_ones(cast):
    newcomer = invent("[On Play] You may draw 4 cards.")
    summoner = invent("[On K.O.] Play up to 1 Character card from your hand.")
    mine, theirs = invent("[On K.O.] You may draw 1 card."), invent("[On K.O.] You may draw 2 cards.")
    me = Board(characters=[mine, summoner], hand=[newcomer])
    with cast("K.O. all Characters.", me, Board(characters=[theirs])) as table:
        assert table.offered == [mine, summoner]
        table.choose(summoner, newcomer)
        for hands in ((1, 0), (1, 2), (5, 2)):
            table.accept()
            assert (len(table.me.hand), len(table.opponent.hand)) == hands


@pytest.mark.parametrize("leaves", [True, False])
def test_39_a_waiting_effect_is_lost_when_its_card_moves(cast, leaves):
    greeter = invent("[On Play] Draw 2 cards.")
    text = "Play up to 1 Character card from your hand. Then, trash up to 1 of your Characters."
    with cast(text, Board(hand=[greeter])) as table:
        table.choose(greeter)
        table.choose(greeter) if leaves else table.decline()
        assert len(table.me.hand) == (0 if leaves else 2)


def test_40_a_resolved_bonus_keeps_its_cards_and_a_permanent_one_follows_the_board():
    once = invent(
        "[Activate: Main] You may trash this Character: All of your Characters gain +1000 power during this turn."
    )
    always = invent("All of your Characters gain +2000 power.\n[Activate: Main] Trash this Character.")
    with Scenario(Board(characters=[once, always, PLAIN], hand=[OTHER], don=3)) as table:
        table.activate(once)
        table.play(OTHER)
        assert (table.me[PLAIN].power, table.me[OTHER].power) == (8000, 7000)
        table.activate(always)
        assert (table.me[PLAIN].power, table.me[OTHER].power) == (6000, 5000)


def test_41_a_cards_own_replacement_comes_before_another_cards(cast):
    survivor = invent("If this Character would be K.O.'d, draw 1 card instead.", name="Ann")
    guard = invent("If your [Ann] would be K.O.'d, you may rest this Character instead.")
    with cast("K.O. 1 of your opponent's Characters.", opponent=Board(characters=[guard, survivor])) as table:
        table.choose(survivor)
        assert (table.opponent.trash, len(table.opponent.hand), table.opponent[guard].rested) == ([], 1, False)


def test_41_the_turn_players_replacement_comes_before_the_opponents(cast):
    mine = invent("If a Character would be K.O.'d, you may draw 1 card instead.")
    me, opponent = Board(characters=[mine]), Board(characters=[mine, PLAIN])
    with cast("K.O. 1 of your opponent's Characters.", me, opponent) as table:
        table.choose(PLAIN)
        for player in (table.me, table.opponent):
            assert (table.prompt, table.asked) == ("replace", player)
            table.decline()
        assert table.opponent.trash == [PLAIN]


@pytest.mark.parametrize(("held", "saved"), [(2, True), (1, False)])
def test_41_a_replacement_must_be_possible_in_full(cast, held, saved):
    card = invent("If this Character would be K.O.'d, trash 2 cards from your hand instead.")
    with cast(KO_ALL, opponent=Board(characters=[card], hand=held)) as table:
        assert (table.opponent.characters, len(table.opponent.hand)) == (([card], 0) if saved else ([], 1))


def test_42_one_payment_saves_all_that_leave_together(cast):
    guard = invent("If your Character would be K.O.'d, you may trash 1 card from your hand instead.")
    with cast(KO_ALL, opponent=Board(characters=[guard, PLAIN, OTHER], hand=3)) as table:
        table.accept()
        assert (len(table.opponent.characters), len(table.opponent.hand)) == (3, 2)


def test_43_cannot_beats_do_and_makes_a_cost_unpayable():
    ban = event("You cannot add Life cards to your hand using your own effects during this turn.")
    take = event("Add 1 card from the top of your Life cards to your hand.")
    payer = invent("[Activate: Main] You may add 1 card from the top of your Life cards to your hand: Draw 1 card.")
    with Scenario(Board(characters=[payer], hand=[ban, take])) as table:
        assert table.can_activate(payer)
        table.play(ban)
        table.play(take)
        assert (len(table.me.life), table.can_activate(payer)) == (5, False)


def test_44_negation_silences_only_the_cards_own_text():
    card = invent(
        "[Blocker]\nThis Character gains +2000 power.\n"
        "[Activate: Main] This Character gains +1000 power during this turn."
    )
    coach = invent("All of your Characters gain [Banish].")
    hush = event("Negate the effect of up to 1 of your Characters during this turn.")
    cull = event("K.O. up to 1 of your Characters with no base effect.")
    with Scenario(Board(characters=[card, coach, PLAIN], hand=[hush, cull])) as table:
        table.activate(card)
        table.play(hush)
        table.choose(card)
        assert (table.me[card].power, table.me[card].keywords, table.can_activate(card)) == (6000, {"banish"}, False)
        table.play(cull)
        assert table.offered == [PLAIN]
        table.decline()


def test_45_power_goes_negative_and_a_negative_cost_is_kept_for_arithmetic():
    weaken = event("Give all of your Characters −7000 power during this turn.")
    cheapen = event("Give all of your Characters −5 cost during this turn.")
    raise_cost = event("All of your Characters gain +3 cost during this turn.")
    with Scenario(Board(characters=[PLAIN], hand=[weaken, cheapen, raise_cost])) as table:
        table.play(weaken)
        table.play(cheapen)
        assert (table.me[PLAIN].zone, table.me[PLAIN].power, table.me[PLAIN].cost) == ("characters", -2000, 0)
        table.play(raise_cost)
        assert table.me[PLAIN].cost == 1


def test_46_the_largest_base_power_wins_with_modifiers_on_top():
    high, low = (event(f"Up to 1 of your Characters' base power becomes {n} during this turn.") for n in (8000, 2000))
    cull = event("K.O. up to 1 of your Characters with 8000 base power.")
    with Scenario(Board(characters=[InPlay(PLAIN, don=1), OTHER], hand=[high, low, cull])) as table:
        for setter in (high, low):
            table.play(setter)
            table.choose(PLAIN)
        assert (table.me[PLAIN].base_power, table.me[PLAIN].power) == (8000, 9000)
        table.play(cull)
        assert table.offered == [PLAIN]
        table.decline()


@pytest.mark.parametrize(("power", "after"), [(5000, 0), (-1000, -1000)])
def test_47_setting_power_to_zero_subtracts_it_once(cast, power, after):
    card = invent(power=power)
    with cast(
        "Set the power of up to 1 of your Characters to 0 during this turn.", Board(characters=[card], don=1)
    ) as table:
        table.choose(card)
        assert table.me[card].power == after
        table.give_don(card)
        assert table.me[card].power == after + 1000


def test_48_an_empty_deck_loses_in_the_middle_of_an_effect(cast):
    with cast("Draw 2 cards. Then, place 2 cards from your hand at the bottom of your deck.", Board(deck=2)) as table:
        assert table.outcome == Outcome(1, "deck")


def test_48_no_life_is_no_loss_and_both_players_can_lose_at_once(cast):
    with cast("Trash 1 card from the top of your Life cards.", Board(life=1)) as table:
        assert (table.me.life, table.outcome) == ([], None)
    with Scenario(Board(deck=0), Board(deck=0)) as table:
        assert table.outcome == Outcome(None, "deck")


def test_49_a_loop_that_nobody_can_stop_is_a_draw(cast):
    spinner = invent("When this Character becomes rested, set this Character as active. Then, rest this Character.")
    with cast("Rest all of your Characters.", Board(characters=[spinner])) as table:
        assert table.outcome == Outcome(None, "loop")


def test_49_a_loop_that_a_player_can_stop_runs_as_often_as_they_wish(cast):
    spinner = invent(
        "When this Character becomes rested, you may set this Character as active. If you do, rest this Character."
    )
    with cast("Rest all of your Characters.", Board(characters=[spinner])) as table:
        for _ in range(1100):
            table.accept()
        table.decline()
        assert (table.outcome, table.me[spinner].rested) == (None, True)


def test_49_a_loop_cannot_be_restarted_for_ever():
    idler = invent("[Activate: Main] Set this Character as active.")
    with Scenario(Board(characters=[idler])) as table:
        uses = 0
        while table.can_activate(idler) and uses < 100:
            table.activate(idler)
            uses += 1
        assert 0 < uses < 100


def test_50_life_is_hidden_from_its_owner_and_a_look_is_private(cast):
    with cast("Look at 1 card from the top of your deck.", Board(deck=[PLAIN], life=[OTHER])) as table:
        mine, theirs = table.game.view(0).you, table.game.view(1).opponent
        assert (mine.life[0].number, mine.deck[0], theirs.deck[0]) == (None, PLAIN.id, None)


@pytest.mark.parametrize("found", [True, False])
def test_50_a_search_may_find_nothing_and_shows_what_it_finds(cast, found):
    with cast("Search your deck for 1 [Plain].", Board(deck=[PLAIN])) as table:
        table.choose(PLAIN) if found else table.decline()
        assert table.game.view(1).opponent.hand == ((PLAIN.id,) if found else ())


def test_50_any_card_put_from_hand_into_life_is_not_shown(cast):
    with cast("Add up to 1 card from your hand to the top of your Life cards.", Board(hand=[PLAIN])) as table:
        table.choose(PLAIN)
        assert table.me.life[0] == PLAIN
        assert table.game.view(1).opponent.life[0].number is None
        assert PLAIN.id not in repr(table.game.events(1))
