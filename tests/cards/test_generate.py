import os
import subprocess
import sys

import pytest

from optcg.cards.generate import CATEGORIES, COLORS, generate_card
from optcg.cards.pool import Pool
from optcg.effects import atoms as a
from optcg.effects.errors import OptcgError
from optcg.effects.grammar import parse_card

POOL = Pool()


@pytest.fixture(scope="module")
def cards():
    return [
        generate_card(POOL, color, category, seed) for color in COLORS for category in CATEGORIES for seed in range(12)
    ]


def test_cards_are_new_and_have_what_their_category_needs(cards):
    printed = {(card.category, color, card.abilities) for card in POOL.values() for color in card.colors}
    assert len({card.id for card in cards}) == len(cards)
    for card in cards:
        assert card.id not in POOL
        assert (card.category, *card.colors, card.abilities) not in printed
        assert (card.life > 0) == (card.category == "leader")
        assert not (card.power and card.category in ("event", "stage"))
        timings = {timing for ability in card.abilities for timing in ability.timings}
        assert bool(timings & {"main", "counter"}) == (card.category == "event")


@pytest.mark.parametrize(
    ("color", "habit"),
    [
        ("purple", lambda atom: isinstance(atom, a.AddDon | a.ReturnDon)),
        ("green", lambda atom: isinstance(atom, a.SetActive)),
        ("yellow", lambda atom: getattr(atom, "zone", None) == "life"),
        ("black", lambda atom: "trash" in getattr(atom, "zones", ())),
        ("red", lambda atom: isinstance(atom, a.Power)),
    ],
)
def test_each_colour_leads_in_what_it_is_known_for(cards, color, habit):
    uses = {
        other: sum(any(map(habit, a.walk(card.abilities))) for card in cards if other in card.colors)
        for other in COLORS
    }
    assert max(uses, key=uses.get) == color


def test_the_command_prints_text_that_parses_back_to_its_atoms(cli):
    run = cli("cards", "generate", "--color", "Red", "--category", "event", "--seed", 5, "-n", 3, "--json")
    assert [row["seed"] for row in run.json] == [5, 6, 7]
    for row in run.json:
        card = generate_card(POOL, "red", "event", row["seed"])
        assert (row["id"], row["colors"], row["category"]) == (card.id, ["red"], "event")
        assert parse_card(row["effect"], row["trigger"]) == card.abilities


def test_a_seed_gives_the_same_card_in_another_process(cli):
    arguments = ["cards", "generate", "--seed", "1", "-n", "2"]
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONUTF8": "1"}
    other = subprocess.run(
        [sys.executable, "-m", "optcg", *arguments], capture_output=True, check=True, env=environment
    )
    assert other.stdout.decode().splitlines() == cli(*arguments).out.splitlines()


@pytest.mark.parametrize(
    ("color", "category", "seed", "cause"),
    [("pink", "event", 0, "pink"), ("red", "don", 0, "don"), ("red", "event", -1, "seed")],
)
def test_bad_arguments_are_named(color, category, seed, cause):
    with pytest.raises(OptcgError, match=cause):
        generate_card(POOL, color, category, seed)
