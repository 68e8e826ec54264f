"""Slips that users make with files, shares, decks and handlers: each gets the right result or a message."""

import os
import sys

import pytest

import optcg
from optcg.cli.output import say_json

QUICK = ("-n", 2, "--agents", "random", "--jobs", 1)
RUN = {"agents": "random", "jobs": 1}


@pytest.fixture
def deck_file(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "mine.txt"
    path.write_text(cli("deck", "convert", "ST01", "--to", "optcgsim").out)
    return path


@pytest.mark.parametrize(
    ("outputs", "message"),
    [
        (["--csv", "mine.txt"], "would overwrite mine.txt"),
        (["--csv", "out", "--html", "./out"], "would overwrite out"),
        (["--out", ".", "--csv", "run.json"], "would overwrite run.json"),
        (["--csv", "-"], "name an ordinary file"),
    ],
)
def test_an_output_replaces_neither_a_deck_nor_another_output(cli, deck_file, outputs, message):
    before = deck_file.read_text()
    run = cli("simulate", deck_file, "ST02", *QUICK, *outputs)
    assert (run.code, run.out) == (2, "")
    assert message in run.err
    assert deck_file.read_text() == before


@pytest.mark.parametrize(
    "command",
    [
        "matrix . ST02",
        "gauntlet ST02 .",
        "gauntlet ST02 mine.txt=3",
        "compare ST01 ST02 --against mine.txt=30% ST03",
        "simulate ST01 ST02 --paired-with mine.txt",
        "tune ST01 --against ST02 --candidates mine.txt",
    ],
)
def test_an_output_replaces_no_list_however_it_is_named(cli, deck_file, command):
    before = deck_file.read_text()
    run = cli(*command.split(), *QUICK, "--csv", "mine.txt")
    assert (run.code, deck_file.read_text()) == (2, before)
    assert "would overwrite mine.txt" in run.err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no named pipes among its files")
def test_an_output_never_replaces_a_pipe(cli, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert cli("simulate", "ST01", "ST02", *QUICK, "--csv", tmp_path / "pipe").code == 2
    assert (tmp_path / "pipe").is_fifo()


def test_opponents_without_a_share_divide_what_the_percentages_leave():
    assert optcg.gauntlet("ST01", ["ST02=30%", "ST03", "ST04"], 1, **RUN).shares == pytest.approx((0.3, 0.35, 0.35))
    with pytest.raises(optcg.OptcgError, match="leave no share"):
        optcg.gauntlet("ST01", ["ST02=100%", "ST03"], 1, **RUN)


def test_a_readme_in_a_folder_of_decks_is_no_deck(deck_file):
    deck_file.with_name("README.txt").write_text("The decks at my shop.")
    assert [each.decks[1] for each in optcg.gauntlet("ST02", deck_file.parent, 1, **RUN).matchups] == ["mine"]


def test_every_function_takes_a_deck_as_bytes_or_decoded_json(deck_file):
    deck = optcg.read_deck("ST01")
    expected = optcg.simulate(deck, "ST02", 2, **RUN).digest
    for source in (deck_file.read_bytes(), {"leader": deck.leader, "cards": deck.cards}):
        assert optcg.simulate(source, "ST02", 2, **RUN).digest == expected
        assert optcg.matrix([source, "ST02"], 2, **RUN).pairs[0].digest == expected


def test_a_negative_count_cannot_make_a_deck_legal():
    deck = optcg.read_deck("ST01")
    with pytest.raises(optcg.OptcgError, match="count of OP01-025"):
        optcg.validate(optcg.Deck(deck.leader, {**deck.cards, "OP01-016": 2, "OP01-025": -2}), "casual")


def test_tune_names_a_missing_file_of_cards(cli):
    assert "neither a card number nor a file" in cli("tune", "ST01", "--lock", "missing.txt").err


def handler_file(folder, when, body):
    path = folder / "leader.py"
    path.write_text(
        "from optcg.handlers import handler\n"
        "print('loading')\n"
        f"@handler('ST01-001', '1', when={when!r})\n"
        "def leader(ctx):\n"
        f"    {body}\n"
    )
    return path


def test_an_endless_permanent_handler_is_an_error_with_its_line(cli, tmp_path):
    run = cli("simulate", "ST01", "ST02", *QUICK, "--handlers", handler_file(tmp_path, "", "while ctx.turn < 99: pass"))
    assert run.code == 1
    assert "leader.py:5: the function does not seem to end" in run.err


def test_what_a_handler_prints_stays_out_of_the_json(cli, tmp_path):
    file = handler_file(tmp_path, "[When Attacking]", "print('attacking')")
    played = cli("simulate", "ST01", "ST02", *QUICK, "--handlers", file, "--record", tmp_path / "games", "--json")
    checked = cli("handlers", "check", "ST01-001", "-n", 1, "--handlers", file, "--json")
    verified = cli("replay", min((tmp_path / "games").iterdir()), "--verify", "--handlers", file, "--json")
    for run in (played, checked, verified):
        assert (run.code, len(run.json)) == (0, 1)
        assert "loading" in run.err and "attacking" in run.err


def test_json_can_name_a_file_whose_name_is_not_unicode(capsys):
    say_json({"file": "caf\udce9.txt"})
    assert capsys.readouterr().out == '{"file": "caf?.txt"}\n'


def test_results_have_a_short_repr():
    assert repr(optcg.matrix(["ST01", "ST02"], 2, **RUN)) == "<MatrixResult of 2 games: ST01, ST02>"
    assert repr(optcg.simulate("ST01", "ST02", 2, **RUN)).startswith("<MatchResult of 2 games: ST01 wins ")
