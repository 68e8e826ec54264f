"""`optcg handlers`, and `--handlers` on a run."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

import optcg
from optcg.handlers import HandlerError
from optcg.scaffold.handler_file import handler_source

CARD = """\
id: FAN09-001
name: Gambler
category: Character
color: Red
cost: 1
power: 3000
text: [On Play] Draw 1 card.
  [DON!! x1] [When Attacking] You may trash 1 card from your hand: Flip a coin.
"""
DECK = "1xST01-001 2xST01-002 " + " ".join(f"4xST01-{number:03}" for number in range(3, 15))


def handler_file(folder, body, when="[On Play]"):
    file = folder / "mine.py"
    file.write_text(
        "import random\nfrom optcg.handlers import handler\n"
        f"@handler('ST01-004', '1', when={when!r})\ndef mine(ctx):\n    {body}\n"
    )
    return file


def written_tests(path):
    return {name: value for name, value in runpy.run_path(str(path)).items() if name.startswith("test_")}


def test_a_name_will_do_for_a_number_only_if_one_card_has_it(cli, tmp_path):
    assert cli("handlers", "new", "guard point", "--dir", tmp_path).code == 0
    assert (tmp_path / "st01_014.py").exists()
    assert "cards match 'Nami'" in cli("handlers", "new", "Nami", "--dir", tmp_path).err


@pytest.mark.parametrize("number", ["ST01-002", "ST01-003", "OP06-086", "OP13-079"])
def test_the_files_for_a_card_that_works_pass_as_written(cli, tmp_path, number):
    (result,) = cli("handlers", "new", number, "--dir", tmp_path, "--json").json
    assert (result["ok"], result["unwritten"]) == (True, [])
    imported = set(re.findall(r"^from (optcg\S*) import", Path(result["handler"]).read_text(), re.MULTILINE))
    assert imported <= {"optcg.effects", "optcg.handlers"}  # nothing that a later release may take away
    tests = written_tests(result["test"])
    assert len(tests) >= 2
    for test in tests.values():
        test()
    shown = [cli("cards", "show", number, "--json", *more).json[0] for more in ([], ["--handlers", tmp_path])]
    assert shown[0]["abilities"] == shown[1]["abilities"]


def test_the_files_for_an_unread_card_keep_its_opening_and_fail(cli, tmp_path):
    (tmp_path / "cards.txt").write_text(CARD)
    cli("cards", "import", tmp_path / "cards.txt")
    assert cli("handlers", "check", "FAN09-001", "--json").json[0]["faults"][0]["kind"] == "unsupported"
    (result,) = cli("handlers", "new", "fan09-001", "--dir", tmp_path, "--json").json
    assert result["unwritten"] == ["2"]
    source = (tmp_path / "fan09_001.py").read_text()
    assert 'when="[DON!! x1] [When Attacking] You may trash 1 card from your hand:"' in source
    assert source.index("@define") < source.index("@handler")
    with pytest.raises((HandlerError, pytest.fail.Exception)):
        written_tests(result["test"])["test_ability_2"]()
    check = cli("handlers", "check", "FAN09-001", "--handlers", tmp_path, "-n", 2)
    assert check.code == 1
    assert "is not written yet" in check.out


def test_the_definition_that_a_stub_offers_plays_once_it_is_uncommented(cli, tmp_path):
    (tmp_path / "cards.txt").write_text(CARD)
    cli("cards", "import", tmp_path / "cards.txt")
    cli("handlers", "new", "FAN09-001", "--dir", tmp_path)
    file = tmp_path / "fan09_001.py"
    file.write_text(re.sub(r"(?m)^# (?=@define|def |    return)", "", file.read_text().partition("\n@handler")[0]))
    assert cli("handlers", "check", "FAN09-001", "--handlers", file, "-n", 1).code == 0


@pytest.mark.slow
def test_the_file_for_each_card_with_a_shipped_handler_plays_as_that_does(tmp_path):
    shipped = optcg.load_ruleset()
    for number in shipped.handled:
        (tmp_path / f"{number.lower().replace('-', '_')}.py").write_text(handler_source(shipped.cards[number]), "utf-8")
    copied = optcg.load_ruleset(tmp_path)
    assert [number for number in shipped.handled if copied.cards[number] != shipped.cards[number]] == []
    assert sum(copied.handled[number][0].origin == "file" for number in shipped.handled) > 0.9 * len(shipped.handled)


@pytest.mark.parametrize("existing", ["st01_002.py", "test_st01_002.py"])
def test_nothing_is_overwritten(cli, tmp_path, existing):
    (tmp_path / existing).write_text("mine")
    assert cli("handlers", "new", "ST01-002", "--dir", tmp_path).code == 2
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {existing: "mine"}


def test_check_counts_resolutions_and_copies_games_in_mid_effect(cli, tmp_path):
    file = handler_file(tmp_path, "ctx.draw(ctx.choose_number(0, 1) + ctx.random(2))")
    run = cli("handlers", "check", "ST01-004", "--handlers", file, "-n", 4, "--json")
    (result,) = run.json
    assert (run.code, result["ok"], result["games"]) == (0, True, 4)
    assert result["abilities"][0]["resolved"] >= result["copies"] > 0


@pytest.mark.parametrize(
    ("body", "when"),
    [
        ("ctx.draw(random.randrange(4))", "[On Play]"),
        ("ctx.give_power(ctx.this, random.randrange(9999))", ""),
        ("mine.__dict__['n'] = n = mine.__dict__.get('n', 0) + 1; n % 7 < 3 and ctx.draw()", "[On Play]"),
    ],
)
def test_check_finds_a_handler_that_is_not_deterministic(cli, tmp_path, body, when):
    run = cli("handlers", "check", "ST01-004", "--handlers", handler_file(tmp_path, body, when), "-n", 8, "--json")
    assert run.code == 1
    assert "not_deterministic" in {fault["kind"] for fault in run.json[0]["faults"]}


@pytest.mark.parametrize(
    ("body", "when", "line"),
    [
        ("while True: pass", "[On Play]", "5"),
        ("while True:\n        try: random.random()\n        except Exception: pass", "", "[56]"),
    ],
)
def test_check_stops_at_a_loop_that_never_uses_the_context(cli, tmp_path, body, when, line):
    run = cli("handlers", "check", "ST01-004", "--handlers", handler_file(tmp_path, body, when), "--json")
    (fault,) = run.json[0]["faults"]
    assert (run.code, fault["count"], run.json[0]["games"]) == (1, 1, fault["first_game"] + 1)
    assert re.search(rf"mine\.py:{line}: .* endless loop", fault["message"])


def test_a_run_reports_an_exception_goes_on_and_can_be_repeated(cli, tmp_path):
    file = handler_file(tmp_path, "ctx.me.hand[99]")
    run = cli(
        "simulate", DECK, "ST02", "-n", 12, "--agents", "random,random", "--handlers", file, "--jobs", 1, "--json"
    )
    (result,) = run.json
    assert (run.code, result["games"]) == (1, 12)
    assert 0 < result["errors"] == 12 - sum(result["wins"]) - result["draws"]
    assert "overriding the grammar" in run.err
    assert "mine.py:5: IndexError" in run.err
    command = next(line for line in run.err.splitlines() if line.strip().startswith("optcg simulate"))
    again = cli(*shlex.split(command)[1:])
    assert again.code == 1
    assert "mine.py:5: IndexError" in again.err


def test_list_shows_where_each_handler_came_from(cli, tmp_path):
    rows = cli("handlers", "list", "--handlers", handler_file(tmp_path, "pass"), "--json").json
    by_card = {row["card"]: row for row in rows}
    assert by_card["OP13-079"]["origin"] == "shipped"
    assert (by_card["ST01-004"]["origin"], by_card["ST01-004"]["overrides"]) == ("file", "grammar")
    assert by_card["ST01-004"]["where"].endswith("mine.py:3")
