"""The `Game` object: decisions, errors, views, events and injected shuffles."""

import copy
import pickle

import msgspec
import pytest

from optcg import Game, IllegalMoveError, OptcgError, Option, Outcome, load_game, new_game, read_deck
from optcg.effects import atoms as a
from optcg.engine.api import events
from optcg.testing import Board, FaceUp, InPlay, Scenario
from props import ANN, BOB, COUNTER_1000


def kinds(game):
    return [option.kind for option in game.decision.options]


def test_one_seed_gives_one_game_and_another_seed_another():
    first, again, other = (new_game("ST01", "ST02", seed=seed, first=0).view(0) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    "arguments",
    [
        {"seed": -1},
        {"seed": 2**62},
        {"seed": "1"},
        {"first": 2},
        {"shuffles": [[["ST01-002"]], []]},
        {"shuffles": [[]]},
    ],
    ids=str,
)
def test_a_bad_argument_is_refused(arguments):
    with pytest.raises(OptcgError):
        new_game("ST01", "ST02", **arguments)


def test_injected_shuffles_set_the_deck_from_the_top_and_later_ones_are_random(answer):
    order = read_deck("ST01").expanded()
    game = new_game("ST01", "ST01", seed=0, first=0, shuffles=[[order, order[::-1]], [order]])
    assert game.view(0).you.hand == game.view(1).you.hand == tuple(order[:5])
    answer(game, "yes", "yes")
    assert game.view(0).you.hand == tuple(order[::-1][:5])
    assert game.view(1).you.hand != tuple(order[:5])


def test_a_game_that_an_error_stopped_says_so_and_opens_before_that_move(answer):
    order = read_deck("ST01").expanded()
    game = new_game("ST01", "ST01", seed=0, first=0, shuffles=[[order, order[1:]], []])
    before = game.view(0)
    with pytest.raises(OptcgError, match="shuffle 2 of seat 0"):
        answer(game, "yes")
    with pytest.raises(IllegalMoveError, match="an error has stopped"):
        game.apply(Option("pass"))
    assert load_game(game.to_json()).view(0) == before


def test_seeds_and_seats_may_be_numpys():
    integer = pytest.importorskip("numpy").int64
    guess = new_game("ST01", "ST02", seed=integer(1), first=integer(1)).determinize(integer(0), integer(2))
    assert guess.to_json() == new_game("ST01", "ST02", seed=1, first=1).determinize(0, 2).to_json()


def test_making_or_pickling_a_game_directly_names_the_right_way():
    with pytest.raises(TypeError, match="new_game"):
        Game()
    with pytest.raises(TypeError, match="to_json"):
        pickle.dumps(new_game("ST01", "ST02", seed=0))


def test_identical_cards_in_hand_are_one_option_and_characters_are_not():
    with Scenario(Board(hand=[ANN, ANN], characters=[BOB, BOB], don=1), turn=1) as table:
        options = table.game.decision.options
        assert kinds(table.game) == ["play", "give_don", "give_don", "give_don", "end_turn"]
        assert [option.card.position for option in options[2:4]] == [0, 1]
        assert len({option.label for option in options}) == 5


@pytest.mark.parametrize("option", [Option("end_turn"), Option("number", value=3), 0, None, "Yes"])
def test_an_answer_that_is_not_offered_raises_and_changes_nothing(option):
    game = new_game("ST01", "ST02", seed=0)
    before = game.to_json()
    with pytest.raises(IllegalMoveError):
        game.apply(option)
    assert (game.to_json(), game.decision.kind) == (before, "go_first")


def test_a_prompt_for_an_action_that_counts_an_earlier_one_shows_that_one_too(cast):
    rest = a.Rest(a.Cards("self", ("characters",)))
    boost = a.Apply(a.Cards("self", ("characters",), count=1), (a.Power(a.Scaled(a.Affected(), 1000)),), "turn")
    with cast([rest, boost], Board(characters=[ANN, BOB])) as table:
        assert "Rest all of your Characters" in table.game.decision.prompt
        table.choose(ANN)


def test_an_option_is_known_by_its_meaning_and_not_its_label():
    game = new_game("ST01", "ST02", seed=0)
    game.apply(Option("yes", label="Oui"))
    assert game.decision.kind == "mulligan"


@pytest.mark.parametrize("seat", [0, 1])
def test_either_player_may_concede_in_the_middle_of_a_battle(seat):
    with Scenario(Board(), Board(hand=[COUNTER_1000])) as table:
        table.attack(table.me.leader)
        game = table.game
        option = game.decision.options[0]
        game.concede(seat)
        assert (game.outcome, game.decision) == (Outcome(1 - seat, "concession"), None)
        assert game.events()[-1] == events.GameEnded(1 - seat, "concession")
        for move in (lambda: game.apply(option), lambda: game.concede(0)):
            with pytest.raises(IllegalMoveError, match="over"):
                move()


@pytest.mark.parametrize("method", ["view", "concede", "events"])
def test_there_are_only_two_seats(method):
    game = new_game("ST01", "ST02", seed=0, log=True)
    with pytest.raises(OptcgError, match="seat"):
        getattr(game, method)(2)
    assert game.outcome is None


@pytest.mark.parametrize("duplicate", [lambda game: game.clone(), copy.copy, copy.deepcopy])
def test_a_copy_is_independent(answer, duplicate):
    game = new_game("ST01", "ST02", seed=0, first=0, log=True)
    before = (game.view(0), game.events(), game.decision)
    answer(duplicate(game), "yes", "yes", "end_turn")
    assert (game.view(0), game.events(), game.decision) == before


def test_a_view_shows_open_areas_and_the_seats_own_hand():
    me = Board(characters=[InPlay(BOB, don=1, rested=True)], hand=[ANN], life=[ANN, FaceUp(BOB)], trash=[ANN], deck=2)
    with Scenario(me, turn=7) as table:
        mine, theirs = table.game.view(0), table.game.view(1)
    assert (mine.turn, mine.turn_player, mine.step, mine.battle) == (7, 0, "main", None)
    assert (mine.you.hand, theirs.opponent.hand) == ((ANN.id,), (None,))
    for side in (mine.you, theirs.opponent):
        assert [(card.number, card.face_up) for card in side.life] == [(None, False), (BOB.id, True)]
        assert (side.deck, side.trash, side.don_deck) == ((None, None), (ANN.id,), 9)
        assert [(card.power, card.rested, card.don) for card in side.characters] == [(6000, True, 1)]


def test_a_view_names_the_cards_in_battle():
    with Scenario(Board(), Board(characters=[ANN, InPlay(BOB, rested=True)], hand=[COUNTER_1000])) as table:
        table.attack(table.me.leader, BOB)
        view = table.game.view(1)
        assert (view.step, view.battle.attacker, view.battle.defender) == ("counter", -1, 1)
        table.decline()


def test_events_tell_a_battle_and_hide_the_life_card_from_the_attacker():
    with Scenario(Board(leader=InPlay(don=1)), Board(hand=[COUNTER_1000], life=[BOB])) as table:
        table.attack(table.me.leader)
        table.counter(COUNTER_1000)
    game = table.game
    names = [type(event).__name__ for event in game.events()]
    assert names == ["Attacked", "Turned", "Moved", "Countered", "Clashed", "Damaged", "Moved", "Moved"]
    clash = game.events(start=4)[0]
    assert (clash.power, clash.target_power) == (6000, 6000)
    assert [game.events(seat)[-1].card.number for seat in (None, 0, 1)] == [BOB.id, None, BOB.id]
    assert msgspec.json.decode(msgspec.json.encode(game.events()), type=list[events.Event]) == game.events()


def test_a_game_without_a_log_says_how_to_get_events():
    with pytest.raises(OptcgError, match="log=True"):
        new_game("ST01", "ST02", seed=0).events()
