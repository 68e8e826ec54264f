"""How much of an opponent's true list a guess holds on turn 5, for lists that the counts did not include.

python benchmarks/guessing.py LISTS.jsonl... [--games N]
"""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, stdev

import optcg
from optcg.cards.build_deck_counts import PlayedList, count_lists, read_lists
from optcg.cards.deck_counts import DeckCounts, decode_counts
from optcg.engine.api.game import state_of
from optcg.engine.core.rng import Rng
from optcg.engine.lowering.ruleset import ruleset_of
from optcg.engine.seat.guessing import Guess, Kinds
from optcg.engine.seat.sight import knows

TURN = 5
HELD_OUT = 0.1


def share_guessed(played: PlayedList, counts: DeckCounts, seed: int) -> float:
    """Seat 0 guesses the list after `heuristic` has played both sides of its mirror."""
    truth = Counter(number for number, _ in played.copies)
    deck = optcg.Deck(played.leader, dict(truth))
    game = optcg.new_game(deck, deck, seed=seed, first=seed % 2, allow_illegal=True)
    while game.decision and state_of(game).turn < TURN:
        game.apply(optcg.suggest(game, "heuristic"))
    state = state_of(game)
    leader, *others = (card for card in range(5, len(state.faces), 2) if knows(state, 0, card))
    seen = [state.faces[card] for card in others]
    guess = Guess(ruleset_of(state), Kinds(state.faces[leader], counts), seen, deck.size - len(seen))
    guessed = Counter(face.number for face in seen + guess.draw(Rng(seed, 0)))
    return (guessed & truth).total() / deck.size


def report(title: str, counted: Sequence[PlayedList], tested: Sequence[PlayedList], games: int) -> None:
    known = {played.copies for played in counted}
    counts = decode_counts(count_lists(counted))
    unknown = [played for played in tested if played.copies not in known]  # people copy each other's lists
    sample = random.Random(0).sample(unknown, min(games, len(unknown)))
    shares = [share_guessed(played, counts, seed) for seed, played in enumerate(sample)]
    print(f"{title}: {fmean(shares):.1%} ± {1.96 * stdev(shares) / len(shares) ** 0.5:.1%} over {len(shares)} lists")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--games", type=int, default=500)
    arguments = parser.parse_args()
    lists = read_lists(arguments.files)
    random.Random(0).shuffle(lists)
    cut = int(HELD_OUT * len(lists))
    report("A tenth held out at random", lists[cut:], lists[:cut], arguments.games)
    newest = max(played.era for played in lists)
    older, latest = ([played for played in lists if (played.era >= newest - 1) == is_new] for is_new in (False, True))
    report("The two newest sets held out", older, latest, arguments.games)


if __name__ == "__main__":
    main()
