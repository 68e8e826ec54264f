"""How far the coach can be trusted, in games between the decks of the field.

    python benchmarks/coach.py [advice] [thrown] [sound] [guide] [--share 0.1] [--jobs N]

advice  In each tenth of `advise`'s win chances, the share of games that `learned` wins after the best option.
thrown  How often a turn that `learned` is made to throw away is among the three worst mistakes of its review.
sound   How many of `search`'s own decisions a review calls mistakes.
guide   What following a mulligan guide wins beyond always keeping, in fresh pairs of games.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from itertools import count
from statistics import fmean

import optcg
from optcg.cards.bundled import field_names
from optcg.coaching import GAMES_FOR_A_GUIDE
from optcg.engine.api.decisions import meaning
from optcg.engine.api.game import Answered
from optcg.lab import Run, RunOptions
from optcg.simulations.coach.mulligan.openings import always_keep, play_openings
from optcg.simulations.coach.mulligan.verdict import gain_over
from optcg.simulations.replays.recording import record_game
from optcg.simulations.runs.workers import default_jobs, play_in_order

OPEN_GAME = (0.3, 0.7)
ADVICE_PLAYOUTS = 300
FITTED_GAMES = 3000  # the first seeds, to which `advise`'s discount was fitted


class Sitting:
    """A game between two decks of the field, with its moves kept."""

    def __init__(self, seed: int, agent: str) -> None:
        self.seed = seed
        self.decks = tuple(map(optcg.read_deck, random.Random(seed).sample(field_names(), 2)))
        self.game = optcg.new_game(*self.decks, seed=seed, first=seed % 2)
        self.moves: list[Answered] = []
        self._agents = [optcg.agent(agent, seed=seed) for _ in range(2)]

    def decisions(self) -> Iterator[tuple[optcg.View, optcg.Decision]]:
        """The agent answers each, unless the caller has."""
        while decision := self.game.decision:
            made, view = len(self.moves), self.game.view(decision.seat)
            yield view, decision
            if made == len(self.moves):
                self.apply(self._agents[decision.seat].choose(view, decision))

    def apply(self, option: optcg.Option) -> None:
        self.moves.append(Answered(meaning(option)))
        self.game.apply(option)

    def review(self, seat: int | None) -> tuple[optcg.Review, float]:
        replay = record_game(optcg.load_ruleset(), self.decks, self.seed, self.seed % 2, self.moves)
        began = time.process_time()
        return optcg.review(replay, seat=seat), time.process_time() - began


def advised_game(seed: int) -> list[tuple[float, bool]]:
    sitting, chance = Sitting(seed, "learned"), random.Random(seed)
    given = []
    for _, decision in sitting.decisions():
        if chance.random() < 0.02:
            best = optcg.advise(sitting.game, ADVICE_PLAYOUTS).options[0]
            given.append((best.win_rate, decision.seat))
            sitting.apply(best.option)
    return [(rate, sitting.game.outcome.winner == seat) for rate, seat in given]


def thrown_game(seed: int) -> bool:
    for attempt in count():
        sitting, thrown, last_turn = Sitting(1000 * seed + attempt, "learned"), None, 4 + seed % 4
        for view, decision in sitting.decisions():
            if thrown is None and decision.kind == "main" and view.turn > last_turn:
                last_turn = view.turn
                if OPEN_GAME[0] <= optcg.advise(sitting.game, ADVICE_PLAYOUTS).options[0].win_rate <= OPEN_GAME[1]:
                    thrown = len(sitting.moves), decision.seat
                    sitting.apply(next(option for option in decision.options if option.kind == "end_turn"))
        if thrown:
            return thrown[0] in [mistake.step for mistake in sitting.review(thrown[1])[0].mistakes[:3]]
    raise AssertionError


def sound_game(seed: int) -> tuple[int, int, float]:
    sitting = Sitting(seed, "search")
    list(sitting.decisions())
    review, seconds = sitting.review(None)
    return len(review.mistakes), review.decisions, seconds


def advice(share: float, jobs: int) -> None:
    seeds = range(FITTED_GAMES, FITTED_GAMES + max(round(4000 * share), 2))
    pairs = [pair for game in play_in_order(advised_game, seeds, jobs) for pair in game]
    for tenth in range(10):
        if held := [(rate, won) for rate, won in pairs if min(int(10 * rate), 9) == tenth]:
            print(f"advised {fmean(r for r, _ in held):6.1%}, won {fmean(w for _, w in held):6.1%} of {len(held):,}")


def thrown(share: float, jobs: int) -> None:
    found = list(play_in_order(thrown_game, range(max(round(50 * share), 1)), jobs))
    print(f"a thrown turn is among the three worst mistakes in {sum(found)} of {len(found)} games")


def sound(share: float, jobs: int) -> None:
    mistakes, decisions, seconds = zip(*play_in_order(sound_game, range(max(round(20 * share), 1)), jobs), strict=True)
    print(
        f"{sum(mistakes)} of search's {sum(decisions):,} decisions are called mistakes; "
        f"a review of both seats takes {fmean(seconds):.1f} CPU-seconds, and at most {max(seconds):.1f}"
    )


def guide(share: float, jobs: int) -> None:
    kept, guided = [], []
    for place, name in enumerate(field_names()[:4]):
        made = optcg.mulligan_guide(name, games=max(round(GAMES_FOR_A_GUIDE * share), 100), jobs=jobs)
        run = Run(RunOptions(seed=1 + place, jobs=jobs))
        pairs = max(round(5000 * share), 2)
        old, new = play_openings(run.settings, run.deck(name), run.field("field"), pairs, [always_keep, made.keeps])
        print(f"{name}: {gain_over(old, new)}", flush=True)
        kept, guided = kept + old, guided + new
    print(f"following the guide gains {gain_over(kept, guided)} in {len(kept):,} pairs of games")


PARTS: dict[str, Callable[[float, int], None]] = {part.__name__: part for part in (advice, thrown, sound, guide)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=PARTS, metavar="PART")
    parser.add_argument("--share", type=float, default=1.0)
    parser.add_argument("--jobs", type=int, default=default_jobs())
    given = parser.parse_args()
    for part in given.parts:
        PARTS[part](given.share, given.jobs)


if __name__ == "__main__":
    main()
