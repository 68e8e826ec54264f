"""Install the package before running these: its entry point is the only thing that loads the handlers."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from optcg.testing import FILLER, Board, Scenario, invent


def optcg(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "optcg", *arguments], capture_output=True, text=True, check=True
    ).stdout


@pytest.fixture(autouse=True)
def imported_cards(tmp_path, monkeypatch):
    monkeypatch.setenv("OPTCG_DATA_DIR", str(tmp_path))
    optcg("cards", "import", str(Path(__file__).with_name("cards.txt")))


def test_the_pilot_returns_a_cheap_character():
    small = invent(cost=2)
    with Scenario(Board(hand=["HAR01-001"], don=3), Board(characters=[small, invent(cost=3)])) as table:
        table.play("HAR01-001")
        assert table.offered == [small]
        table.choose(small)
        assert table.opponent.hand == [small]


def test_the_tide_swaps_the_sizes_of_the_hands():
    with Scenario(Board(hand=["HAR01-002", FILLER], don=4), Board(hand=6)) as table:
        table.play("HAR01-002")
        assert (len(table.me.hand), len(table.opponent.hand)) == (6, 1)


def test_the_cards_play_on_two_workers():
    deck = "1xST03-001 4xHAR01-001 2xHAR01-002 " + " ".join(f"4xST03-{number:03}" for number in range(2, 13))
    result = json.loads(optcg("simulate", deck, "ST01", "-n", "20", "--seed", "1", "--jobs", "2", "--json"))
    assert (result["games"], result["errors"]) == (20, 0)
