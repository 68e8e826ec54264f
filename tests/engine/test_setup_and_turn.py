"""Game setup (5) and the phases of a turn (6)."""

import pytest
from msgspec.structs import replace

from optcg import Outcome, new_game
from optcg.effects import atoms as a
from optcg.engine.api.game import state_of
from optcg.simulations.checks.invariants import check_state
from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import COST_3, invent_timed


@pytest.mark.parametrize(("reply", "goes_first"), [("yes", True), ("pass", False)])
def test_chance_picks_the_player_who_chooses_the_order(answer, reply, goes_first):
    choosers = set()
    for seed in range(8):
        game = new_game("ST01", "ST02", seed=seed)
        chooser = game.decision.seat
        choosers.add(chooser)
        assert (game.decision.kind, game.view(chooser).you.hand) == ("go_first", ())
        answer(game, reply)
        assert (game.decision.kind, game.decision.seat == chooser) == ("mulligan", goes_first)
    assert choosers == {0, 1}


def test_each_player_may_redraw_once_and_one_hand_does_not_depend_on_the_other(answer):
    kept, redrawn = (new_game("ST01", "ST02", seed=3, first=1) for _ in range(2))
    answer(kept, "pass", "pass")
    answer(redrawn, "yes")
    assert redrawn.decision.seat == 0
    answer(redrawn, "pass")
    assert (redrawn.decision.kind, redrawn.view(0).you.hand) == ("main", kept.view(0).you.hand)
    you = redrawn.view(1).you
    assert you.hand != kept.view(1).you.hand
    assert (len(you.hand), len(you.life), len(you.deck)) == (5, 5, 40)


def test_life_is_what_the_leader_prints(deal, answer):
    game = deal(replace(invent(category="leader"), life=3), [FILLER] * 20)
    answer(game, "pass", "pass")
    assert (len(game.view(0).you.life), len(game.view(0).you.deck)) == (3, 12)


def test_the_refresh_phase_readies_only_the_turn_players_cards():
    boat = invent(category="stage")
    side = Board(
        leader=InPlay(rested=True, don=1),
        characters=[InPlay(COST_3, rested=True, don=2)],
        stage=InPlay(boat, rested=True),
        rested_don=1,
    )
    with Scenario(side, side) as table:
        table.end_turn()
        for player, rested, don in ((table.me, True, (3, 1, 0)), (table.opponent, False, (0, 0, 6))):
            assert [card.rested for card in (player.leader, player[COST_3], player.stage)] == [rested] * 3
            assert (player.leader.don + player[COST_3].don, player.rested_don, player.don) == don


@pytest.mark.parametrize(("before", "after"), [(0, 2), (8, 10), (9, 10), (10, 10)])
def test_the_don_phase_places_two_or_as_many_as_are_left(before, after):
    with Scenario(Board(), Board(don=before)) as table:
        table.end_turn()
        assert (table.opponent.don, table.opponent.don_deck) == (after, 10 - after)


@pytest.mark.parametrize(("deck", "outcome"), [(1, Outcome(0, "deck")), (2, None)])
def test_drawing_the_last_card_in_the_draw_phase_loses(deck, outcome):
    with Scenario(Board(), Board(deck=deck)) as table:
        table.end_turn()
        assert table.outcome == outcome


def test_playing_a_card_rests_its_cost_in_active_don():
    with Scenario(Board(hand=[COST_3, COST_3], don=5, rested_don=2)) as table:
        table.play(COST_3)
        assert (table.me.don, table.me.rested_don, table.me[COST_3].rested, table.can_play(COST_3)) == (
            2,
            5,
            False,
            False,
        )


def test_a_new_stage_trashes_the_old_one_and_takes_no_characters_place():
    old, new = invent(name="Old", category="stage"), invent(name="New", category="stage")
    with Scenario(Board(characters=[COST_3] * 5, stage=old, hand=[new], don=2)) as table:
        table.play(new)
        assert (table.me.stage, table.me.trash, len(table.me.characters)) == (new, [old], 5)
        given = [option.card.zone for option in table.game.decision.options if option.kind == "give_don"]
        assert given == ["leader"] + ["characters"] * 5


def test_a_counter_event_cannot_be_used_in_the_main_phase():
    counter, main = (invent(f"[{timing}] Draw 1 card.", category="event") for timing in ("Counter", "Main"))
    with Scenario(Board(hand=[counter, main], don=1)) as table:
        assert (table.can_play(counter), table.can_play(main)) == (False, True)


def test_an_effect_until_the_opponents_next_turn_ends_outlasts_an_extra_turn(cast):
    boost = a.Apply(a.Cards("self", ("leader",)), (a.Power(1000),), "end_of_opponents_next_turn")
    with cast([boost, a.ExtraTurn()]) as table:
        for power in (6000, 6000, 5000):
            table.end_turn()
            assert table.me.leader.power == power


def test_a_your_turn_effect_of_a_stage_played_in_setup_leaves_no_stale_value(deal, answer):
    fetch = a.Play(a.Cards("self", ("deck",), (a.IsCategory(("stage",)),), 1, up_to=True))
    leader = invent_timed("start_of_game", fetch, category="leader")
    game = deal(leader, [*[FILLER] * 19, invent("[Your Turn] Your Leader gains +1000 power.", category="stage")])
    for kind in ("card", "card", "pass", "pass"):
        game.view(0)  # which fills the cache
        answer(game, kind)
        check_state(state_of(game))
    assert (game.view(0).you.leader.power, game.view(0).opponent.leader.power) == (6000, 5000)
