"""Saving a game at any decision, and opening files that are damaged or out of date."""

import json

import pytest
from msgspec.structs import replace

from optcg import OptcgError, Outcome, Ruleset, SavedGameWarning, load_game, new_game, read_deck
from optcg.cards.pool import Pool
from optcg.events import Mulliganed
from optcg.testing import Board, Scenario, invent
from props import ANN, BOB

SNIPER = invent("[On Play] K.O. up to 2 of your opponent's Characters.")


@pytest.fixture
def saved():
    """A game in the middle of an effect, with one of two cards picked."""
    with Scenario(Board(hand=[SNIPER], don=2), Board(characters=[ANN, BOB])) as table:
        table.play(SNIPER)
        table.choose(ANN)
        text = table.game.to_json()
        table.decline()
    return text


def test_a_game_saved_in_the_middle_of_an_effect_goes_on_from_there(saved, answer):
    game = load_game(saved)
    assert [option.card and option.card.number for option in game.decision.options] == [BOB.id, None]
    answer(game, "card")
    assert set(game.view(1).you.trash) == {ANN.id, BOB.id}


def test_lasting_delayed_and_spent_effects_are_saved(answer):
    card = invent(
        "[Activate: Main] [Once Per Turn] This Character gains +1000 power during this turn. "
        "Then, trash this Character at the end of this turn."
    )
    with Scenario(Board(characters=[card])) as table:
        table.activate(card)
    game = load_game(table.game.to_json())
    assert game.view(0).you.characters[0].power == 6000
    assert "activate" not in {option.kind for option in game.decision.options}
    answer(game, "end_turn")
    assert game.view(0).you.trash == (card.id,)


def test_a_finished_game_and_a_determinized_one_are_saved(answer):
    game = new_game("ST01", "ST02", seed=0, first=0)
    answer(game, "pass")
    guess = game.determinize(1, 5)
    assert load_game(guess.to_json()).view(0) == guess.view(0) != game.view(0)
    game.concede(0)
    assert load_game(game.to_json()).outcome == Outcome(1, "concession")


def test_a_determinized_game_can_be_opened_with_a_log(answer):
    game = load_game(new_game("ST01", "ST02", seed=0, first=0).determinize(0, 1).to_json(), log=True)
    answer(game, "yes")
    assert game.events()[0] == Mulliganed(0)


def test_injected_shuffles_that_are_still_to_come_are_saved(answer):
    order = read_deck("ST01").expanded()
    game = load_game(new_game("ST01", "ST02", seed=0, first=0, shuffles=[[order, order[::-1]], []]).to_json())
    answer(game, "yes")
    assert game.view(0).you.hand == tuple(order[::-1][:5])


def test_a_corrected_card_opens_the_game_before_the_moves_that_no_longer_fit(saved):
    corrected = replace(SNIPER, abilities=invent("[On Play] Draw 1 card.").abilities)
    with pytest.warns(SavedGameWarning, match="no longer"):
        game = load_game(saved, ruleset=Ruleset(Pool([corrected])))
    assert (game.decision.kind, game.view(0).you.hand) == ("main", (SNIPER.id,))


def test_a_file_may_have_a_byte_order_mark_and_any_name(saved, tmp_path):
    path = tmp_path / "partie n° 1.json"
    path.write_text(saved, encoding="utf-8-sig")
    assert load_game(path).decision == load_game(str(path)).decision == load_game(saved).decision
    assert load_game(path.read_text(encoding="utf-8")).decision == load_game(saved).decision


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b"[]", b"{}", b"4xOP01-016", b"[" * 100_000], ids=range(6))
def test_a_file_of_another_kind_is_refused_by_name(tmp_path, content):
    path = tmp_path / "other.json"
    path.write_bytes(content)
    with pytest.raises(OptcgError, match=r"other\.json.*saved game"):
        load_game(path)


def test_a_missing_file_a_folder_and_a_cut_file_are_refused(saved, tmp_path):
    for source in (tmp_path / "nowhere.json", tmp_path, saved[:-40]):
        with pytest.raises(OptcgError, match="saved game"):
            load_game(source)


def test_saving_where_no_file_can_be_says_so(saved, tmp_path):
    with pytest.raises(OptcgError, match="cannot write"):
        load_game(saved).save(tmp_path)


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("version", 3, "version 3"),
        ("format", "optcg-replay", "optcg-replay"),
        ("position turn", -1, "damaged"),
        ("position first", None, "nobody goes first"),
        ("position players 0 field", [], "no Leader"),
        ("position players 0 hand 0 number", "OP98-001", "OP98-001"),
        ("position players 0 hand 0 number", "ST01-001", "out of place"),
        ("position players 0 hand 0 copy", 4, "misnumbered"),
        ("position players 0 hand 0 face_up", True, "face-up"),
        ("position players 1 field 1 number", "ST01-015", "cannot be on the field"),
        ("position players 0 don_frozen", 3, "DON!!"),
        ("position players 0 don_active", 30, "DON!!"),
    ],
)
def test_an_edited_file_is_refused_with_the_cause(saved, path, value, complaint):
    place = document = json.loads(saved)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split())
    for key in parents:
        place = place[key]
    place[last] = value
    with pytest.raises(OptcgError, match=complaint):
        load_game(json.dumps(document))
