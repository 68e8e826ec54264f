"""Rules that simulators often get wrong: setup, the turn, DON!! and battle."""

import pytest

from optcg.effects import atoms as a
from optcg.testing import Board, InPlay, Scenario, invent
from props import ANN, WALL, invent_timed

LEADER = invent(category="leader")
NUMBERED = [invent(name=f"Card {number}", cost=9) for number in range(20)]


@pytest.mark.parametrize(("turn", "allowed"), [(1, False), (2, False), (3, True), (4, True)])
def test_01_neither_player_attacks_on_their_first_turn_even_with_rush(turn, allowed):
    runner = invent("[Rush]")
    with Scenario(Board(hand=[runner], don=1), turn=turn) as table:
        table.play(runner)
        assert table.can_attack(runner) is allowed
        assert table.can_attack(table.me.leader) is allowed


@pytest.mark.parametrize("first", [0, 1])
def test_02_only_the_first_player_skips_a_draw_and_gets_one_don(deal, answer, first):
    game = deal(LEADER, NUMBERED, first)
    answer(game, "pass", "pass")
    assert (len(game.view(first).you.hand), game.view(first).you.don_active) == (5, 1)
    answer(game, "end_turn")
    assert (len(game.view(1 - first).you.hand), game.view(1 - first).you.don_active) == (6, 2)
    answer(game, "end_turn")
    assert (len(game.view(first).you.hand), game.view(first).you.don_active) == (6, 3)


def test_03_opening_effects_come_before_hands_and_life_after_mulligans(deal, answer):
    fetch = a.Play(a.Cards("self", ("deck",), (a.IsCategory(("stage",)),), 1, up_to=True))
    leader = invent_timed("start_of_game", fetch, category="leader")
    game = deal(leader, [*NUMBERED, invent(category="stage")])
    assert (game.decision.kind, game.view(0).you.hand) == ("pick", ())
    answer(game, "card", "card")
    you = game.view(0).you
    assert (game.decision.kind, len(you.hand), you.life) == ("mulligan", 5, ())
    answer(game, "yes", "yes")
    assert (game.decision.kind, len(game.view(0).you.life)) == ("main", 5)


def test_03_the_first_card_dealt_to_life_lies_lowest(deal, answer):
    game = deal(LEADER, NUMBERED)
    answer(game, "pass", "pass", "end_turn", "end_turn", "attack")
    assert game.view(1).you.hand[-1] == NUMBERED[9].id


def test_04_start_of_turn_effects_see_last_turns_don_and_rested_cards():
    markers = (a.DonGiven(1), a.Declinable(), a.When((a.Event("turn_starts", "self"),)))
    early = invent([a.Ability("1", markers, (), (a.Draw(1),))])
    with Scenario(Board(characters=[InPlay(early, don=1, rested=True)]), turn_player="opponent") as table:
        table.end_turn()
        assert (table.me[early].don, table.me[early].rested, table.me.hand) == (1, True, [])
        table.accept()
        assert (table.me[early].don, table.me[early].rested, len(table.me.hand)) == (0, False, 2)


def test_05_end_of_turn_runs_own_effects_the_opponents_delayed_ones_and_then_expiry(cast):
    mine = invent("[End of Your Turn] You may draw 1 card.")
    theirs = invent("[End of Your Opponent's Turn] You may draw 1 card.")
    text = (
        "Your Leader gains +1000 power during this turn. "
        "Then, rest up to 1 of your opponent's Characters at the end of this turn."
    )
    with cast(text, Board(characters=[mine]), Board(characters=[theirs])) as table:
        table.end_turn()
        for player, prompt in ((table.me, "use"), (table.opponent, "use"), (table.me, "pick")):
            assert (table.asked, table.prompt, table.me.leader.power) == (player, prompt, 6000)
            table.decline()
        assert table.me.leader.power == 5000


def test_05_there_is_no_hand_limit():
    with Scenario(Board(hand=15)) as table:
        table.end_turn()
        assert len(table.me.hand) == 15


def test_06_given_don_add_power_on_their_owners_turn_but_meet_conditions_on_both():
    guard = invent("[DON!! x2] This Character gains [Blocker].")
    with Scenario(Board(characters=[guard], don=2)) as table:
        table.give_don(guard, 2)
        assert table.me[guard].power == 7000
        table.end_turn()
        assert (table.me[guard].power, table.me[guard].don, table.me[guard].keywords) == (5000, 2, {"blocker"})


def test_07_given_don_cannot_be_spent_or_moved_and_come_back_rested():
    quitter = invent("[Activate: Main] You may trash this Character: Draw 1 card.")
    with Scenario(Board(characters=[InPlay(quitter, don=2)], hand=[ANN])) as table:
        assert not table.can_play(ANN)
        assert "give_don" not in {option.kind for option in table.game.decision.options}
        table.activate(quitter)
        assert (table.me.don, table.me.rested_don) == (0, 2)


def test_08_don_minus_returns_any_mix_to_the_don_deck(cast):
    with cast("DON!! −3: Draw 1 card.", Board(characters=[InPlay(ANN, don=2)], don=2, rested_don=2)) as table:
        table.accept()
        table.choose("active DON!!", "rested DON!!", ANN)
        assert (table.me.don, table.me.rested_don, table.me[ANN].don, table.me.don_deck) == (1, 1, 1, 7)


def test_08_a_circled_number_rests_only_active_don():
    payer = invent("[Activate: Main] ②: Draw 1 card.")
    with Scenario(Board(characters=[InPlay(payer, don=2)], don=3, rested_don=2)) as table:
        table.activate(payer)
        assert (table.me.don, table.me.rested_don, table.me.don_deck) == (1, 4, 3)
        assert not table.can_activate(payer)


def test_09_a_character_rested_by_when_attacking_is_not_the_target():
    tripper = invent("[When Attacking] Rest up to 1 of your opponent's Characters.")
    with Scenario(Board(characters=[tripper]), Board(characters=[ANN])) as table:
        assert not table.can_attack(tripper, ANN)
        table.attack(tripper)
        table.choose(ANN)
        assert (table.opponent[ANN].rested, len(table.opponent.life)) == (True, 4)


@pytest.mark.parametrize("removed", [True, False])
def test_10_the_attackers_effect_can_remove_a_card_before_it_answers_the_attack(removed):
    striker = invent("[When Attacking] K.O. up to 1 of your opponent's Characters.", power=1000)
    watcher = invent("[On Your Opponent's Attack] Draw 1 card.")
    with Scenario(Board(characters=[striker]), Board(characters=[watcher])) as table:
        table.attack(striker)
        table.choose(watcher) if removed else table.decline()
        assert len(table.opponent.hand) == (0 if removed else 1)


def test_11_when_attacked_resolves_before_the_block():
    attacked = a.When((a.Event("attacked", subject=(a.IsThis(),)),))
    leader = invent([a.Ability("1", (attacked,), (), (a.Draw(1),))], category="leader")
    with Scenario(Board(), Board(leader=leader, characters=[WALL])) as table:
        table.attack(table.me.leader)
        assert (table.prompt, len(table.opponent.hand)) == ("block", 1)
        table.block(WALL)


def test_12_one_block_a_battle_by_an_active_card_that_is_not_the_target():
    hunter = invent("This Character can also attack active Characters.")
    target, tired, spare = (invent("[Blocker]", name=name) for name in ("Target", "Tired", "Spare"))
    opponent = Board(characters=[target, InPlay(tired, rested=True), WALL, spare])
    with Scenario(Board(characters=[hunter]), opponent) as table:
        table.attack(hunter, target)
        assert table.offered == [WALL, spare]
        table.block(WALL)
        assert (table.prompt, table.opponent.trash) == (None, [])


def test_12_unblockable_stops_blockers_but_not_a_change_of_target():
    ghost = invent("[Unblockable]")
    decoy = invent("[On Your Opponent's Attack] You may change the attack target to this Character.")
    with Scenario(Board(characters=[ghost, ghost]), Board(characters=[WALL, decoy])) as table:
        table.attack(ghost)
        table.decline()
        assert (table.prompt, len(table.opponent.life)) == (None, 4)
        table.attack(ghost)
        table.accept()
        assert (table.opponent.trash, len(table.opponent.life)) == ([decoy], 4)


def test_13_the_counter_step_goes_on_after_the_attacker_has_left_but_no_damage_follows():
    trap = invent("[Counter] K.O. up to 1 of your opponent's Characters.", category="event", cost=0)
    shield, giant = invent(counter=1000), invent(power=9000)
    with Scenario(Board(characters=[giant]), Board(hand=[trap, shield])) as table:
        table.attack(giant)
        table.counter(trap)
        table.choose(giant)
        table.counter(shield)
        assert (table.opponent.trash, len(table.opponent.life)) == ([shield, trap], 5)


def test_14_printed_counters_are_free_unlimited_and_may_boost_any_card():
    shield = invent(counter=1000, cost=7)
    with Scenario(Board(), Board(characters=[ANN], hand=[shield] * 4)) as table:
        table.attack(table.me.leader)
        table.counter(shield)
        table.counter(shield)
        table.counter(shield, ANN)
        assert (table.opponent.leader.power, table.opponent[ANN].power) == (7000, 6000)
        table.decline()
        assert (len(table.opponent.life), table.opponent.leader.power) == (5, 5000)


def test_14_of_several_counter_values_only_the_largest_counts():
    coach = invent("All Character cards in your hand have a +2000 Counter.")
    shield = invent(counter=1000)
    with Scenario(Board(), Board(characters=[coach], hand=[shield, shield])) as table:
        table.attack(table.me.leader)
        table.counter(shield)
        assert table.opponent.leader.power == 7000
        table.decline()


@pytest.mark.parametrize(
    ("attack", "defence", "wins"), [(5000, 5000, True), (0, 0, True), (-1000, -1000, True), (4000, 5000, False)]
)
def test_15_a_tie_goes_to_the_attacker_and_a_weaker_one_loses_nothing(attack, defence, wins):
    attacker, target = invent(name="Attacker", power=attack), invent(name="Target", power=defence)
    with Scenario(Board(characters=[attacker]), Board(characters=[InPlay(target, rested=True)])) as table:
        table.attack(attacker, target)
        assert table.opponent[target].zone == ("trash" if wins else "characters")
        assert table.me.characters == [attacker]


@pytest.mark.parametrize("bound", [True, False])
def test_16_a_card_that_cannot_be_rested_cannot_attack_block_or_pay_by_resting(bound):
    victim = invent("[Blocker]\n[Activate: Main] You may rest this Character: Draw 1 card.")
    ban = a.Apply(
        a.Cards("opponent", ("characters",), count=1, up_to=True), (a.Protected("rest"),), "end_of_opponents_next_turn"
    )
    binder = invent_timed("on_play", ban, cost=0)
    with Scenario(Board(hand=[binder]), Board(characters=[victim])) as table:
        table.play(binder)
        table.choose(victim) if bound else table.decline()
        table.attack(table.me.leader)
        assert (table.prompt == "block") is not bound
        table.skip_defence()
        table.end_turn()
        assert table.can_attack(victim) is not bound
        assert table.can_activate(victim) is not bound
