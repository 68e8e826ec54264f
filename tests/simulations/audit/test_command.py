import pytest

from optcg.cards.decklist import read_deck
from optcg.rulesets import load_ruleset
from optcg.simulations.replays.replay import load_replay


@pytest.fixture
def log(tmp_path, short_game):
    path = tmp_path / "game.log"
    path.write_text(short_game(), encoding="utf-8")
    return path


@pytest.fixture
def tampered(tmp_path, short_game):
    path = tmp_path / "tampered.log"
    path.write_text(short_game().replace("ST01-003][5000]", "ST01-003][4000]"), encoding="utf-8")
    return path


def test_json_has_one_line_a_game_and_the_worst_sets_the_exit_code(cli, log, tampered, tmp_path):
    assert [cli("audit", *logs).code for logs in ([log], [log, tampered])] == [0, 1]
    missing = tmp_path / "missing.log"
    run = cli("audit", missing, log, tampered, "--json")
    assert run.code == 2
    assert [(line["file"], line["status"]) for line in run.json] == [
        (str(missing), "unreadable"),
        (str(log), "matched"),
        (str(tampered), "diverged"),
    ]


def test_a_divergence_is_told_with_turn_card_and_both_values(cli, tampered):
    first, logged, engine = cli("audit", tampered).out.splitlines()
    assert "diverged in turn 3" in first
    assert first.endswith("power in battle, Karoo (ST01-003)")
    assert (logged.split(), engine.split()) == (["log:", "4000"], ["engine:", "5000"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_encoding_that_windows_saves(cli, log, short_game, encoding):
    log.write_bytes(short_game(("Zoë#1", "Ben#2")).replace("\n", "\r\n").encode(encoding))
    assert cli("audit", log).code == 0


def test_what_a_handler_prints_stays_out_of_the_json(cli, log, tmp_path):
    (tmp_path / "leader.py").write_text(
        "from optcg.handlers import handler\n"
        "@handler('ST01-001', '1', when='[When Attacking]')\n"
        "def leader(ctx): print('attacking')\n"
    )
    run = cli("audit", log, "--handlers", tmp_path / "leader.py", "--record", tmp_path, "--json")
    assert ([line["status"] for line in run.json], "attacking" in run.err) == (["matched"], True)


def test_a_binary_file_is_unreadable(cli, log):
    log.write_bytes(bytes(range(256)))
    run = cli("audit", log, "--json")
    assert (run.code, run.json[0]["status"]) == (2, "unreadable")


def test_the_decks_are_saved_with_the_cards_that_were_seen(cli, log, tmp_path):
    run = cli("audit", log, "--decks", tmp_path)
    deck = read_deck(tmp_path / "game-game1-seat0.txt", load_ruleset().cards)
    assert (deck.leader, deck.cards) == ("ST01-001", {"ST01-003": 1, "ST01-005": 2, "ST01-008": 2, "ST01-009": 6})
    assert "11 of 50 cards seen" in run.err


def test_the_game_is_saved_as_a_replay_that_plays_again(cli, log, tmp_path):
    cli("audit", log, "--record", tmp_path)
    replay = load_replay(tmp_path / "game-game1.json")
    assert replay.verify(load_ruleset()) is None
    assert (replay.outcome.winner, replay.outcome.reason) == (0, "concession")


def test_a_divergent_game_is_saved_as_far_as_it_matches(cli, tampered, tmp_path):
    cli("audit", tampered, "--record", tmp_path)
    replay = load_replay(tmp_path / "tampered-game1.json")
    assert replay.outcome is None
    assert "turn 3, at line 99: power in battle, Karoo (ST01-003). Log: 4000. Engine: 5000." in replay.failure
    assert replay.failure.endswith('In the real game, Eustass"Captain"Kid conceded in turn 4.')


def test_two_logs_of_one_name_do_not_overwrite_each_other(cli, log, tmp_path):
    cli("audit", log, log, "--record", tmp_path / "out")
    assert len(list((tmp_path / "out").iterdir())) == 2


@pytest.mark.parametrize("lost", ["ST02-002", "ST02-011", "ST02-012"])
def test_a_card_picked_blind_is_the_logged_one_in_the_replay_too(cli, opening, log, tmp_path, lost):
    client = opening(fifth_card="OP06-097")  # an Event that trashes a card from the opponent's hand, unseen
    client.don(0, "cost", "cost", 2, rested=True)
    client.move(0, "hand", "trash", "OP06-097")
    client.move(1, "hand", "trash", lost)
    client.end_turn(0)
    log.write_text(client.text, encoding="utf-8")
    assert cli("audit", log, "--record", tmp_path).code == 0
    game = load_replay(tmp_path / "game-game1.json").position(load_ruleset())
    assert list(game.view(1).you.trash) == [lost]


@pytest.mark.parametrize(("flag", "name"), [("--decks", "game-game1-seat1.txt"), ("--record", "game-game1.json")])
def test_saving_runs_twice_but_never_replaces_notes(cli, log, tmp_path, flag, name):
    assert [cli("audit", log, flag, tmp_path).code for _ in range(2)] == [0, 0]
    notes = (tmp_path / name).read_text() + "# try a fourth Nami\n"
    (tmp_path / name).write_text(notes)
    run = cli("audit", log, flag, tmp_path)
    assert (run.code, run.out, (tmp_path / name).read_text()) == (2, "", notes)
    assert "would overwrite" in run.err
