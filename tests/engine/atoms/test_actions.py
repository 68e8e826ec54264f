"""What each action does."""

import pytest

from optcg import Outcome
from optcg.effects import atoms as a
from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import ANN, BOB, CAT, POWER_2000, POWER_7000, invent_timed

MINE = a.Cards("self", ("characters",))
THEIRS = a.Cards("opponent", ("characters",))
HAND = a.Cards("self", ("hand",))
LEADER = a.Cards("self", ("leader",))


def test_draw_takes_from_the_top_for_either_player(cast):
    with cast([a.Draw(2), a.Draw(1, "opponent")], Board(deck=[ANN, BOB, CAT]), Board(deck=[CAT])) as table:
        assert (table.me.hand, table.opponent.hand) == ([ANN, BOB], [CAT])


def test_draw_up_to_may_stop_after_each_card(cast):
    with cast(a.Draw(3, up_to=True), Board(deck=[ANN])) as table:
        table.choose(1)
        assert table.me.hand == [ANN]
        table.decline()
        assert table.me.hand == [ANN]


@pytest.mark.parametrize(
    ("action", "zone", "drawn"),
    [
        (a.KO(THEIRS), "trash", 1),
        (a.Trash(THEIRS), "trash", 0),
        (a.ToHand(THEIRS), "hand", 0),
        (a.ToDeck(THEIRS), "deck", 0),
        (a.ToLife(THEIRS), "life", 0),
        (a.Select(THEIRS), "characters", 0),
    ],
)
def test_a_card_goes_to_its_owners_area_and_only_a_ko_is_a_ko(cast, action, zone, drawn):
    martyr = invent_timed("on_ko", a.Draw(1))
    with cast(action, opponent=Board(characters=[martyr])) as table:
        assert (table.opponent[martyr].zone, table.opponent.hand.count(FILLER)) == (zone, drawn)


@pytest.mark.parametrize("reveal", [True, False])
def test_a_card_between_secret_areas_is_seen_only_if_revealed(cast, reveal):
    top = a.Top("self", "deck")
    with cast([a.ToHand(top, reveal), a.ToLife(top, reveal=reveal)], Board(deck=[ANN, BOB])) as table:
        seen = table.game.view(1).opponent
        assert (seen.hand[0], seen.life[0].number) == ((ANN.id, BOB.id) if reveal else (None, None))


@pytest.mark.parametrize(("end", "place"), [("top", slice(2)), ("bottom", slice(-2, None))])
def test_to_deck_lets_the_owner_pick_the_end_and_the_order(cast, end, place):
    with cast(a.ToDeck(HAND, "either"), Board(hand=[ANN, BOB])) as table:
        table.choose(end, BOB)
        assert table.me.deck[place] == [BOB, ANN]


def test_the_owner_orders_cards_that_the_opponent_sends_under_the_deck(cast):
    with cast(a.ToDeck(THEIRS), opponent=Board(characters=[ANN, BOB])) as table:
        assert table.asked == table.opponent
        table.choose(BOB)
        assert table.opponent.deck[-2:] == [BOB, ANN]
        assert table.game.view(0).opponent.deck[-2:] == (None, None)  # 3-1-8


@pytest.mark.parametrize("actions", [[a.ToDeck(HAND, "shuffled")], [a.ToDeck(HAND, "top"), a.Shuffle("self")]])
def test_a_shuffle_puts_a_card_anywhere_and_nobody_knows_where(cast, actions):
    places = set()
    for seed in range(12):
        with cast(actions, Board(hand=[ANN], deck=2), seed=seed) as table:
            places.add(table.me.deck.index(ANN))
            assert table.game.view(0).you.deck == (None,) * 3
    assert places == {0, 1, 2}


def test_to_life_takes_an_end_and_a_facing(cast):
    with cast(a.ToLife(HAND, "bottom", face_up=True), Board(hand=[ANN], life=1)) as table:
        assert [(card, card.face_up) for card in table.me.life] == [(FILLER, False), (ANN, True)]


def test_reordered_life_cards_keep_their_facing(cast):
    with cast([a.Look(a.Cards("self", ("life",))), a.ToLife(a.Ref("rest"))], Board(life=[FaceUp(ANN), BOB])) as table:
        table.choose(BOB)
        assert [(card, card.face_up) for card in table.me.life] == [(BOB, False), (ANN, True)]


@pytest.mark.parametrize("rested", [True, False])
def test_play_is_free_raises_on_play_and_leaves_events_alone(cast, rested):
    greeter, event = invent_timed("on_play", a.Draw(1), cost=9), invent(category="event")
    with cast(a.Play(HAND, rested), Board(hand=[greeter, event])) as table:
        assert (table.me[greeter].rested, table.me.hand) == (rested, [event, FILLER])


@pytest.mark.parametrize(
    ("action", "public"), [(a.Look(a.Top("self", "life")), False), (a.Reveal(a.Top("self", "life")), True)]
)
def test_a_look_is_private_and_a_reveal_is_public(cast, action, public):
    with cast(action, Board(life=[ANN])) as table:
        assert table.game.view(0).you.life[0].number == ANN.id
        assert table.game.view(1).opponent.life[0].number == (ANN.id if public else None)
        assert not table.me[ANN].face_up


@pytest.mark.parametrize("face_up", [True, False])
def test_turn_life_sets_the_facing(cast, face_up):
    with cast(a.TurnLife(a.Cards("self", ("life",)), face_up), Board(life=[FaceUp(ANN), BOB])) as table:
        assert [card.face_up for card in table.me.life] == [face_up] * 2


def test_a_chosen_cost_is_remembered(cast):
    with cast([a.ChooseCost(), a.Draw(a.ChosenCost())]) as table:
        table.choose(3)
        assert len(table.me.hand) == 3


def test_rest_and_set_active_reach_cards_and_don(cast):
    rest = a.Rest(a.Cards("opponent", ("characters", "cost_area")))
    ready = a.SetActive(a.Cards("self", ("characters", "cost_area")))
    me = Board(characters=[InPlay(ANN, rested=True)], rested_don=2)
    with cast([rest, ready], me, Board(characters=[BOB], don=3)) as table:
        assert (table.me[ANN].rested, table.me.don) == (False, 2)
        assert (table.opponent[BOB].rested, table.opponent.rested_don) == (True, 3)


@pytest.mark.parametrize(
    ("action", "answers", "active", "rested", "given"),
    [
        (a.RestDon(2), [], 0, 4, 2),
        (a.ReturnDon(1), ["rested DON!!"], 2, 1, 2),
        (a.ReturnDon(9), [], 0, 0, 0),
        (a.ReturnDon(1, active_only=True), [], 1, 2, 2),
        (a.ReturnDon(1, or_more=True), [2, ANN, ANN], 2, 2, 0),
        (a.AddDon(9), [], 6, 2, 2),
        (a.AddDon(3, rested=True, up_to=True), [2], 2, 4, 2),
        (a.GiveDon(MINE, 1), [], 2, 1, 3),
        (a.GiveDon(MINE, 2, up_to=True, source="active"), [1], 1, 2, 3),
        (a.GiveDon(MINE, 3, source="cost_area"), ["rested DON!!", "rested DON!!"], 1, 0, 5),
        (a.GiveDon(LEADER, 1, source="given"), [], 2, 2, 1),
        (a.DetachDon(1), [], 2, 3, 1),
    ],
)
def test_don_move_between_their_places(cast, action, answers, active, rested, given):
    with cast(action, Board(characters=[InPlay(ANN, don=2)], don=2, rested_don=2)) as table:
        table.choose(*answers)
        assert (table.me.don, table.me.rested_don, table.me[ANN].don) == (active, rested, given)
        assert table.me.don_deck == 10 - active - rested - given - table.me.leader.don


def test_the_opponent_picks_which_of_their_don_to_return(cast):
    actions = [a.AddDon(1, rested=True, player="opponent"), a.ReturnDon(1, "opponent")]
    with cast(actions, opponent=Board(don=1)) as table:
        assert table.asked == table.opponent
        table.choose("active DON!!")
        assert (table.opponent.don, table.opponent.rested_don) == (0, 1)


def test_swapping_base_power_leaves_don_in_place(cast):
    with cast(a.SwapBasePower(MINE, "turn"), Board(characters=[InPlay(POWER_2000, don=1), POWER_7000])) as table:
        assert (table.me[POWER_2000].power, table.me[POWER_7000].power) == (8000, 2000)


def test_a_granted_replacement_lasts_for_its_duration(cast):
    shield = a.Replace(a.Event("knocked_out", "self"), (a.Draw(1),), "turn")
    with cast([shield, a.KO(MINE)], Board(characters=[InPlay(ANN, rested=True)])) as table:
        assert (table.me.characters, len(table.me.hand)) == ([ANN], 1)
        table.end_turn()
        table.attack(table.opponent.leader, ANN)
        assert table.me.characters == []


@pytest.mark.parametrize(("life", "outcome"), [(2, None), (0, Outcome(0, "life"))])
def test_damage_from_an_effect_takes_life_or_wins(cast, life, outcome):
    with cast(a.Damage("opponent", 2), opponent=Board(life=life)) as table:
        assert (len(table.opponent.hand), table.outcome) == (life, outcome)


def test_redirect_changes_who_battles():
    decoy = invent_timed("on_opponents_attack", a.Redirect(a.This()))
    with Scenario(Board(), Board(characters=[decoy])) as table:
        table.attack(table.me.leader)
        assert (table.opponent.trash, len(table.opponent.life)) == ([decoy], 5)


def test_run_ability_resolves_it_where_the_card_lies(cast):
    greeter = invent_timed("on_play", a.Draw(2))
    with cast(
        a.RunAbility(a.Cards("self", ("trash",), (a.IsCategory(("character",)),)), "on_play"), Board(trash=[greeter])
    ) as table:
        assert (len(table.me.hand), table.me[greeter].zone) == (2, "trash")


def test_activate_event_uses_it_without_paying(cast):
    event = invent_timed("main", a.Draw(2), category="event", cost=9)
    with cast(a.ActivateEvent(HAND), Board(hand=[event, ANN])) as table:
        assert (table.me.hand, table.me[event].zone) == ([ANN, FILLER, FILLER], "trash")


def test_an_extra_turn_is_a_whole_turn_and_only_one(cast):
    with cast(a.ExtraTurn()) as table:
        table.end_turn()
        assert (table.asked, len(table.me.hand), table.me.don) == (table.me, 1, 2)
        table.end_turn()
        assert table.asked == table.opponent


@pytest.mark.parametrize(("player", "winner"), [("self", 0), ("opponent", 1)])
def test_a_win_ends_the_game_at_once(cast, player, winner):
    with cast([a.Win(player), a.Draw(1)]) as table:
        assert (table.outcome, table.me.hand) == (Outcome(winner, "effect"), [])


@pytest.mark.parametrize(("player", "drawn"), [("self", 1), ("opponent", 2)])
def test_if_takes_one_branch(cast, player, drawn):
    with cast(a.If(a.IsTurn(player), (a.Draw(1),), (a.Draw(2),))) as table:
        assert len(table.me.hand) == drawn


@pytest.mark.parametrize("accepts", [True, False])
def test_may_asks_its_player_and_did_remembers_the_answer(cast, accepts):
    with cast([a.May((a.Draw(1, "opponent"),), "opponent"), a.If(a.Did(), (a.Draw(2),))]) as table:
        assert table.asked == table.opponent
        table.accept() if accepts else table.decline()
        assert (len(table.opponent.hand), len(table.me.hand)) == ((1, 2) if accepts else (0, 0))


@pytest.mark.parametrize("mode", [1, 2, 3])
def test_choose_one_runs_only_that_mode_and_then_goes_on(cast, mode):
    modes = ((a.Draw(1),), (a.Draw(2),), (a.Draw(3),))
    with cast([a.ChooseOne(modes, "opponent"), a.Draw(10)]) as table:
        assert table.asked == table.opponent
        table.choose(mode)
        assert len(table.me.hand) == mode + 10


@pytest.mark.parametrize("times", [0, 3])
def test_repeat_runs_its_actions_that_often(cast, times):
    with cast(a.Repeat(times, (a.Draw(2),))) as table:
        assert len(table.me.hand) == 2 * times


def test_a_delayed_effect_remembers_its_card_and_happens_once(cast):
    later = a.Later("end_of_turn", (a.ToHand(a.Ref("it")), a.Draw(1, "opponent")))
    with cast([a.Select(a.Cards("self", ("characters",), count=1)), later], Board(characters=[ANN, BOB])) as table:
        table.choose(BOB)
        assert table.me.hand == []
        table.end_turn()
        assert (table.me.hand, len(table.opponent.hand)) == ([BOB], 2)
        table.end_turn()
        assert len(table.opponent.hand) == 2


def test_an_effect_delayed_to_the_end_of_the_battle_follows_the_damage():
    raider = invent_timed("when_attacking", a.Later("end_of_battle", (a.Trash(a.This()),)))
    with Scenario(Board(characters=[raider])) as table:
        table.attack(raider)
        assert (table.me.trash, len(table.opponent.life)) == ([raider], 4)


def test_an_effect_delayed_to_the_opponents_main_phase_follows_their_don_phase(cast):
    with cast(a.Later("opponents_next_main_phase", (a.Rest(a.Cards("opponent", ("cost_area",))),))) as table:
        table.end_turn()
        assert (table.opponent.don, table.opponent.rested_don) == (0, 2)
