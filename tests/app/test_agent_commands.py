"""`optcg arena`, `optcg advise` and `optcg play`."""

import io

import pytest

from optcg import advise, arena, load_game, new_game
from optcg.testing import Board, Scenario, invent


def test_arena_ranks_the_agents(cli):
    run = cli("arena", "heuristic", "greedy", "random", "--deck", "ST01", "--deck", "ST03", "-n", 20, "-j", 1, "--json")
    [result] = run.json
    assert (run.code, result["games"], result["errors"]) == (0, 60, 0)
    pairs = {tuple(pair["agents"]): pair for pair in result["pairs"]}
    assert list(pairs) == [("heuristic", "greedy"), ("heuristic", "random"), ("greedy", "random")]
    for pair in pairs.values():
        assert pair["win_rate"]["low"] > 0.5
        assert [rate["games"] for rate in pair["by_deck"].values()] == [10, 10]


def test_swapping_seats_cancels_the_luck_of_the_deal():
    [pair] = arena(["greedy", "greedy"], ["ST01", "ST02"], 14, jobs=1).pairs
    assert pair.wins == (7, 7)


def test_arena_needs_two_agents(cli):
    run = cli("arena", "heuristic")
    assert run.code == 2
    assert "at least two agents" in run.err


@pytest.fixture
def winning_position():
    """Only the Rush Character wins at once; if the turn passes, the opponent wins."""
    rusher, large = invent("[Rush]", cost=5, name="Rusher"), invent(cost=5, power=9000, name="Large")
    return Scenario(Board(hand=[large, rusher], don=5, life=0), Board(life=1, characters=[large]))


def test_advice_puts_the_winning_move_first(cli, winning_position, tmp_path):
    winning_position.save(tmp_path / "game.json")
    [result] = cli("advise", tmp_path / "game.json", "-n", 20, "--json").json
    chances = {each["option"]["label"].split(" (")[0]: each["win_rate"] for each in result["options"]}
    assert len(chances) == len(winning_position.game.decision.options)
    assert (chances["Play Rusher"], chances["Play Large"], chances["End the turn"]) == (1, 0, 0)
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert "Win chance" in cli("advise", tmp_path / "game.json", "-n", 1).out


def test_advice_repeats_and_leaves_the_game_alone():
    game = new_game("ST01", "ST02", seed=3, first=0)
    before = game.to_json()
    assert advise(game, 6, seed=1) == advise(game, 6, seed=1)
    assert game.to_json() == before


def test_a_finished_game_gets_no_advice(cli, tmp_path):
    game = new_game("ST01", "ST02", seed=3)
    game.concede(0)
    game.save(tmp_path / "over.json")
    run = cli("advise", tmp_path / "over.json")
    assert run.code == 2
    assert "the game is over" in run.err


@pytest.fixture
def play(cli, monkeypatch):
    def run(lines, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return cli("play", *(arguments or ("ST01", "ST02", "--seed", 1, "--first", "a")))

    return run


def test_a_person_can_play_a_whole_game(play):
    run = play(["1"] * 300)
    assert run.code == 0
    assert "wins, by" in run.out.splitlines()[-1]


def test_undo_goes_back_over_the_agents_answers(play, tmp_path):
    before, after = tmp_path / "before.json", tmp_path / "after.json"
    run = play(["undo", f"save {before}", "1", "1", "undo", "undo", f"save {after}"])
    assert "nothing to undo" in run.out
    assert before.read_text() == after.read_text()


def test_the_opponents_hand_is_not_shown(play, tmp_path):
    run = play([f"save {tmp_path / 'game.json'}", "card ST02", "trash", "board"])
    hidden = load_game(tmp_path / "game.json").view(1).you.hand
    assert len(hidden) == 5
    assert not [number for number in hidden if number in run.out]


def test_a_hint_names_the_winning_move(play, winning_position, tmp_path):
    winning_position.save(tmp_path / "game.json")
    out = play(["hint"], "--resume", tmp_path / "game.json").out
    assert "100.0%" in next(line for line in out.split("Win chance")[1].splitlines() if "Play Rusher" in line)


def test_a_slip_of_the_fingers_does_not_end_the_game(play, tmp_path):
    run = play(["99", "", "²", f"save {tmp_path}", "concede"])
    assert run.out.count("Type a number from 1 to 2") == 3
    assert "error:" in run.err
    assert "Agent wins, by concession." in run.out


def test_play_needs_two_decks(play):
    assert play([], "ST01").code == 2
