"""How strong the built-in agents are, in mirror matches with the seats swapped.

    python benchmarks/agents.py [--share 0.1] [--jobs N] [--model FILE]

Use a compiled build. `--share` scales the number of games. The lists that the model did not train on come from
$OPTCG_REFERENCE_DATA. Exit 1 if an agent falls short of what is asked of it.
"""

import argparse
import os
import random
import sys
from pathlib import Path

import optcg
from optcg.cards.bundled import tournament_names
from optcg.simulations.agents.names import search_behind

LEADERS = 30
LEAST_WITH_EACH_DECK = 0.55


def untrained_lists(reference: Path) -> list[optcg.Deck]:
    """One for each of some Leaders, drawn by lot."""
    sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))
    from training_mix import tournament_lists

    by_leader = {deck.leader: deck for deck in tournament_lists(reference)[1]}
    return [by_leader[leader] for leader in random.Random(0).sample(sorted(by_leader), LEADERS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1.0)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--model", metavar="FILE", help="default: the shipped one")
    given = parser.parse_args()
    learned = f"learned:{given.model}" if given.model else "learned"
    search = search_behind(learned)
    duels = [
        ("heuristic", "greedy", "the tournament decks", tournament_names(), 4000, 0.70),
        (learned, "heuristic", "the field", "field", 6400, 0.72),
        (search, "heuristic", "the tournament decks", tournament_names(), 1000, 0.85),
        (search, learned, "the field", "field", 1000, 0.50),
    ]
    if reference := os.environ.get("OPTCG_REFERENCE_DATA"):
        duels.insert(2, (learned, "heuristic", "lists that it never met", untrained_lists(Path(reference)), 6000, 0.62))

    is_short = False
    for agent, opponent, title, decks, games, least in duels:
        count = max(round(games * given.share), 2)
        result = optcg.arena([agent, opponent], decks, count, seed=1, jobs=given.jobs, allow_illegal=True)
        [duel] = result.pairs
        by_deck = sorted((rate.rate, deck) for deck, rate in duel.by_deck.items() if rate.rate is not None)
        is_short |= bool(result.errors or result.unfinished or (duel.win_rate.rate or 0) < least)
        is_short |= (agent, decks) == (learned, "field") and by_deck[0][0] < LEAST_WITH_EACH_DECK
        print(
            f"{agent} beats {opponent} in {duel.win_rate} of {duel.games:,} games with {title}, where {least:.0%} is "
            f"asked; from {by_deck[0][0]:.0%} with {by_deck[0][1]} to {by_deck[-1][0]:.0%} with {by_deck[-1][1]}",
            flush=True,
        )
    sys.exit(is_short)


if __name__ == "__main__":
    main()
