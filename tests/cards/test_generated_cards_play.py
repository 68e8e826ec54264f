"""Cards that nobody has seen must play: generated ones, and those in the published grammar's spellings."""

import json
from itertools import cycle, islice
from random import Random

import pytest

from optcg.cards.card import Card
from optcg.cards.generate import COLORS, generate_card
from optcg.cards.pool import Pool
from optcg.effects.grammar import parse_text
from optcg.engine.core.codes import Ending
from optcg.engine.lowering.ruleset import Ruleset, table_of_lists
from optcg.engine.rules import machine

MIX = ("leader", *("stage",) * 2, *("event",) * 5, *("character",) * 17)
PLAIN_LEADER = Card("TEST-000", "Plain", "leader", ("red",), power=5000, life=5)


def generated(count):
    pool = Pool()
    return [generate_card(pool, COLORS[seed % 6], MIX[seed // 6 % len(MIX)], seed) for seed in range(count)]


def endings_of_random_games(cards, games):
    """The decks are dealt round and round from all the cards, so that each one gets its turn."""
    random, ruleset = Random(0), Ruleset(Pool(cards))
    leaders = cycle(card.id for card in cards if card.category == "leader")
    others = [card.id for card in cards if card.category != "leader"]
    dealer = cycle(random.sample(others, len(others)))
    endings = set()
    for seed in range(games):
        state = table_of_lists(ruleset, [next(leaders), next(leaders)], [list(islice(dealer, 50)) for _ in range(2)])
        machine.begin(state, seed, seed % 2)
        while state.ending == Ending.NOT_YET:
            machine.apply(state, random.choice(state.options))
        endings.add(state.ending)
    return endings


def test_decks_of_generated_cards_play_to_a_win():
    assert endings_of_random_games(generated(150), games=20) <= {Ending.LIFE, Ending.DECK}


@pytest.mark.slow
def test_decks_of_5000_generated_cards_play_to_a_win():
    assert endings_of_random_games(generated(5000), games=500) <= {Ending.LIFE, Ending.DECK}


def test_the_published_examples_and_targets_play(reference):
    published = json.loads((reference / "cards" / "effect-grammar-v1.json").read_text(encoding="utf-8"))
    texts = [marker["example_text"] for marker in published["structural_markers"]]
    texts += [example["card_text"] for example in published["effect_atom_examples"]]
    texts += [f"[{keyword['keyword']}]" for keyword in published["keyword_markers"]]
    for row in published["targeting_language"]:
        texts.append(f"[On Play] Rest {row['phrase'].replace(' N ', ' 2 ').replace(' X ', ' 3 ')}.")
    cards = [
        Card(
            f"TEST-{number}",
            "Ann",
            "event" if "[Counter]" in text else "character",
            ("red",),
            1,
            abilities=parse_text(text),
        )
        for number, text in enumerate(texts, start=101)
    ]
    assert endings_of_random_games([PLAIN_LEADER, *cards], games=20) <= {Ending.LIFE, Ending.DECK}
