"""The files beside this one are as optcg 0.1.0 stored or read them, and every later release must open them whole.

Never write one again: a format that changes gets a new file. Their cards are invented, so no correction can touch them.
"""

import json
import shutil
from importlib import import_module
from pathlib import Path

import msgspec
import pytest

import optcg
from optcg.schemas import SHAPES

HERE = Path(__file__).parent
CLERK, KEEPER = "FAN01-002", "FAN01-003"
CLERKS = optcg.Deck("FAN01-001", {CLERK: 8, KEEPER: 4}, "clerks")
KEEPERS = optcg.Deck("FAN01-001", {CLERK: 4, KEEPER: 8}, "keepers")


def stored(name):
    return json.loads((HERE / f"{name}.json").read_bytes())


def leaves(value, path=()):
    """Every plain value in a JSON document, with the way to it."""
    if not isinstance(value, dict | list):
        return {(path, value)}
    members = value.items() if isinstance(value, dict) else enumerate(value)
    return {leaf for key, member in members for leaf in leaves(member, (*path, key))}


def lost_in_reading(document, kind):
    written_again = json.loads(msgspec.json.encode(msgspec.json.decode(json.dumps(document), type=kind)))
    return leaves(document) - leaves(written_again)


@pytest.fixture
def imported(data_home):
    data_home.mkdir()
    shutil.copy(HERE / "imported-cards.json", data_home)


@pytest.mark.parametrize(
    "name", ["replay", "saved-game", "run", "result", "soak-fault", "imported-cards", "regulations"]
)
def test_no_value_is_lost_in_reading(name):
    kind = getattr(import_module(f"optcg.{SHAPES[name].module}"), SHAPES[name].name)
    assert not lost_in_reading(stored(name), kind)


def test_a_result_still_has_the_keys_that_were_stored():
    assert not lost_in_reading(stored("result")["result"], optcg.GauntletResult)


def test_a_replay_is_told_and_plays_out_as_recorded(cli):
    replay = optcg.load_replay(HERE / "replay.json")
    assert replay.decks == (CLERKS, KEEPERS)
    assert replay.verify(optcg.load_ruleset()) is None
    assert "Tide Keeper" in cli("replay", HERE / "replay.json").out


@pytest.mark.filterwarnings("error")
def test_a_saved_game_opens_in_the_middle_of_its_effect():
    """Two Ferry Clerks have each given the first +3000, and the second has drawn its cards but trashed none yet."""
    game = optcg.load_game(HERE / "saved-game.json")
    you = game.view(0).you
    assert [unit.power for unit in you.characters] == [9000, 3000]
    assert (len(you.hand), you.trash) == (7, (CLERK,))
    game.apply(next(option for option in game.decision.options if option.card.number == KEEPER))
    assert sorted(game.view(0).you.trash) == [CLERK, KEEPER]
    game.apply(next(option for option in game.decision.options if option.label == "End the turn"))
    assert [unit.power for unit in game.view(0).you.characters] == [3000, 3000]


def test_a_run_that_is_half_done_resumes(imported, tmp_path):
    run = stored("run")
    (tmp_path / "run.json").write_text(json.dumps(run))
    done = []
    options = {"agents": "random", "allow_illegal": True, "jobs": 1, "progress": lambda games, _: done.append(games)}
    result = optcg.gauntlet(CLERKS, [KEEPERS], 10, out=tmp_path, **options)
    assert (done[0], result.games) == (5, 10)
    assert result.digest == stored("result")["result"]["digest"]


def test_a_soak_s_fault_runs_again(cli):
    (result,) = cli("soak", "--rerun", HERE / "soak-fault.json", "--json").json
    assert (result["ok"], len(result["moves"])) == (True, len(stored("soak-fault")["moves"]))


def test_imported_cards_are_in_force(imported):
    cards = optcg.load_ruleset().cards
    assert (cards[CLERK].name, cards[CLERK].cost, cards[CLERK].counter) == ("Ferry Clerk", 1, 1000)
    assert cards[CLERK].abilities and not cards[CLERK].unparsed


@pytest.mark.parametrize(
    ("day", "codes"),
    [
        ("2027-01-15", set()),
        ("2027-02-15", {"card_banned"}),
        ("2027-03-15", {"card_restricted"}),
        ("2027-04-15", {"banned_pair_present"}),
        ("2027-05-15", set()),
        ("2027-06-15", {"card_rotated_out"}),
    ],
)
def test_each_entry_of_the_regulations_holds_on_its_days(imported, day, codes):
    deck = optcg.Deck("FAN01-001", {CLERK: 4, KEEPER: 4})
    verdict = optcg.validate(deck, "harbor", day, regulations=HERE / "regulations.json")
    assert {violation.code for violation in verdict.violations} == {"main_deck_wrong_size", *codes}
