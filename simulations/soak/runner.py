"""Sharing a soak's games among processes. The result does not depend on how many there are."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from optcg.cards.deck import Deck
from optcg.engine.ruleset import Ruleset
from optcg.simulations.soak.games import Soak, Tally

_BATCH = 500

_soak: Soak  # in a worker


def _start_worker(ruleset: Ruleset, seed: int, decks: Sequence[Deck]) -> None:
    global _soak
    _soak = Soak(ruleset, seed, decks)


def _play_batch(games: range) -> Tally:
    return _soak.play(games)


def run_soak(
    ruleset: Ruleset,
    games: int,
    seed: int,
    jobs: int = 1,
    decks: Sequence[Deck] = (),
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Tally:
    batches = [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    total = Tally()
    for tally in _tallies(ruleset, seed, decks, batches, min(jobs, len(batches))):
        total.add(tally)
        progress(total.games, games)
    return total


def _tallies(ruleset: Ruleset, seed: int, decks: Sequence[Deck], batches: list[range], jobs: int) -> Iterator[Tally]:
    if jobs <= 1:
        yield from map(Soak(ruleset, seed, decks).play, batches)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker, (ruleset, seed, decks))
    try:
        yield from pool.map(_play_batch, batches)
    finally:
        pool.shutdown(cancel_futures=True)
