"""Whether cards matter as players know they do: staples of the field, against the same cards with no text.

    python benchmarks/blanks.py [--cards 30] [--games 250] [--agent learned] [--seed 0]

It draws by lot Characters with text that a deck of the field runs four of, and compares that deck with and without the
text, against the four most played decks. Exit 1 if more than one blank is better, or fewer than half are worse.
"""

import argparse
import random
import sys
from collections import Counter

import msgspec

import optcg
from optcg.cards.bundled import bundled_deck, field_names
from optcg.simulations.results.forecasts.calibration import shipped_calibration

OPPONENTS = 4
KAIDO, BLACK_MARIA = ("OP17", "OP17-058"), "OP08-074"


def with_blank(deck: optcg.Deck, card: optcg.Card, given: argparse.Namespace) -> optcg.CompareResult:
    blank = msgspec.structs.replace(card, id=f"BLANK-{card.id[-3:]}", abilities=(), text_hash="")
    cards = {blank.id if number == card.id else number: copies for number, copies in deck.cards.items()}
    return optcg.compare(
        deck,
        optcg.Deck(deck.leader, cards, "blank"),
        field_names()[:OPPONENTS],
        given.games,
        agents=given.agent,
        seed=given.seed,
        jobs=given.jobs,
        ruleset=optcg.load_ruleset(cards=[blank]),
        allow_illegal=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=30)
    parser.add_argument("--games", type=int, default=250, help="against each opponent")
    parser.add_argument("--agent", default="learned")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    pool = optcg.load_ruleset().cards
    field = [bundled_deck(name) for name in field_names()]
    staples = {
        number: deck
        for deck in reversed(field)
        for number, copies in deck.cards.items()
        if copies == 4 and pool[number].category == "character" and pool[number].abilities
    }
    verdicts: Counter[str] = Counter()
    for number in random.Random(given.seed).sample(sorted(staples), given.cards):
        result = with_blank(staples[number], pool[number], given)
        verdicts[result.verdict] += 1
        print(f"{result.difference!s:34} {result.verdict:20} {pool[number]} in {result.old}", flush=True)
    print(f"Of {given.cards} blanks, {verdicts['better']} are better and {verdicts['worse']} worse.")
    [kaido] = (each for each in shipped_calibration().references if (each.era, each.leader) == KAIDO)
    result = with_blank(optcg.Deck(kaido.leader, kaido.cards), pool[BLACK_MARIA], given)
    print(f"OP17's Kaido with a blank {pool[BLACK_MARIA]}: {result.difference}")
    sys.exit(verdicts["better"] > 1 or 2 * verdicts["worse"] < given.cards)


if __name__ == "__main__":
    main()
