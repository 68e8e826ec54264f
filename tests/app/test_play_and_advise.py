"""`optcg advise` and `optcg play`."""

import io

import msgspec
import pytest

from optcg import advise, load_game, load_ruleset, new_game
from optcg.simulations.agents.learned.model import SHIPPED_PATH, load_model, save_model
from optcg.testing import Board, FaceUp, Scenario, invent


@pytest.fixture
def winning_position():
    """Only the Rush Character wins at once; if the turn passes, the opponent wins."""
    rusher, large = invent("[Rush]", cost=5, name="Rusher"), invent(cost=5, power=9000, name="Large")
    return Scenario(Board(hand=[large, rusher], don=5, life=0), Board(life=[FaceUp(large)], characters=[large]))


def test_advice_puts_the_winning_move_first(cli, winning_position, tmp_path):
    winning_position.save(tmp_path / "game.json")
    [result] = cli("advise", tmp_path / "game.json", "-n", 20, "--json").json
    chances = {each["option"]["label"].split(" (")[0]: each["win_rate"] for each in result["options"]}
    assert len(chances) == len(winning_position.game.decision.options)
    assert (chances["Play Rusher"], chances["Play Large"], chances["End the turn"]) == pytest.approx(
        (1, 0, 0), abs=0.05
    )
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert "Win chance" in cli("advise", tmp_path / "game.json", "-n", 1).out


def test_advice_repeats_and_leaves_the_game_alone():
    game = new_game("ST01", "ST02", seed=3, first=0)
    before = game.to_json()
    assert advise(game, 6, seed=1) == advise(game, 6, seed=1)
    assert game.to_json() == before


def test_advice_can_come_from_another_model(cli, tmp_path):
    shipped = load_model(SHIPPED_PATH)
    blind = {name: bytes(len(matrix)) for name, matrix in shipped.matrices.items()}
    save_model(msgspec.structs.replace(shipped, matrices=blind), tmp_path / "blind.json")
    Scenario(Board(life=5), Board(life=2)).save(tmp_path / "game.json")
    [result] = cli("advise", tmp_path / "game.json", "-n", 1, "--model", tmp_path / "blind.json", "--json").json
    [chance] = {each["win_rate"] for each in result["options"]}  # with no weights, every position is even
    assert chance == pytest.approx(0.5, abs=0.06)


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


def test_an_agent_that_raises_is_named_with_its_line(play, tmp_path):
    (tmp_path / "mine.py").write_text("class Mine:\n    def choose(self, view, decision):\n        return 1 / 0\n")
    run = play(["1"] * 3, "ST01", "ST02", "--seed", 1, "--agent", f"{tmp_path / 'mine.py'}:Mine")
    assert run.code == 2
    assert "the agent failed: ZeroDivisionError: division by zero (mine.py, line 3)" in run.err


def test_a_card_that_lies_face_up_in_the_opponents_life_can_be_read(play, tmp_path):
    shown, hidden = invent("[Blocker]", name="Shown"), invent(name="Hidden")
    Scenario(Board(don=1), Board(life=[FaceUp(shown), hidden])).save(tmp_path / "game.json")
    out = play(["card shown", "card hidden"], "--resume", tmp_path / "game.json").out
    assert "[Blocker]" in out
    assert "No card in your deck or in sight matches 'hidden'" in out


@pytest.fixture
def talkative_handler(tmp_path):
    """A handler's file, beside a game that was saved with it in force."""
    file = tmp_path / "leader.py"
    file.write_text(
        "from optcg.handlers import handler\n"
        "@handler('ST01-001', '1', when='[When Attacking]')\n"
        "def leader(ctx):\n"
        "    print('attacking')\n"
    )
    Scenario(Board(leader="ST01-001"), ruleset=load_ruleset(file)).save(tmp_path / "game.json")
    return file


def test_what_a_handler_prints_stays_out_of_the_advice(cli, talkative_handler, tmp_path):
    run = cli("advise", tmp_path / "game.json", "-n", 1, "--handlers", talkative_handler, "--json")
    assert (len(run.json), "attacking" in run.err) == (1, True)


def test_resuming_without_a_handler_gives_a_plain_warning(play, talkative_handler, tmp_path):
    run = play([], "--resume", tmp_path / "game.json")
    assert run.err == "warning: this game was saved with the handler leader for ST01-001, and opens without it\n"
