"""Playing a soak's games. The result does not depend on how many processes share them."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from random import Random

from optcg.cards.deck import Deck
from optcg.engine.api.decisions import option_of
from optcg.engine.api.game import game_from, state_of
from optcg.engine.api.naming import ENDING_NAMES
from optcg.engine.core.codes import NONE, Ask, Ending
from optcg.engine.core.rng import Rng, Stream
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import Ruleset, table_for
from optcg.engine.rules import machine
from optcg.engine.rules.setup import shuffle_up
from optcg.simulations.checks.soak.checking import play_checked
from optcg.simulations.checks.soak.dealing import Dealer
from optcg.simulations.checks.soak.probes import probe
from optcg.simulations.checks.soak.reproduction import UNFINISHED, fault_of
from optcg.simulations.checks.soak.shrinking import FailedGame
from optcg.simulations.checks.soak.tally import Tally
from optcg.simulations.runs.loop import DECISION_CAP, game_seed
from optcg.simulations.runs.workers import play_in_order

_GAMES_PER_DEAL = 5  # dealing two decks costs about as much as a compiled game
_PROBE_EVERY = 20
_EAGERNESS_LEVELS = 3
_BATCH = 500
_BATCHES_A_STINT = 2000  # as many as are listed at once, so that memory does not grow with the number of games


def _cut(games: range, size: int) -> Iterator[range]:
    return (range(start, min(start + size, games.stop)) for start in range(games.start, games.stop, size))


class Soak:
    """Game `n` depends only on the seed and `n`. With `decks`, it sets list `n` against another of them."""

    def __init__(
        self,
        ruleset: Ruleset,
        seed: int,
        decks: Sequence[Deck] = (),
        probe_every: int = _PROBE_EVERY,
        favored: frozenset[str] = frozenset(),
    ) -> None:
        self.ruleset = ruleset
        self.seed = seed
        self.decks = decks
        self.probe_every = probe_every
        self.favored = favored

    @cached_property
    def _dealer(self) -> Dealer:
        """Each worker makes its own, which is quicker than being sent one."""
        return Dealer(self.ruleset.cards, self.favored)

    def run(
        self, games: int, jobs: int, progress: Callable[[int, int], None] | None = None, batch: int = _BATCH
    ) -> Tally:
        """Play the first so many games. After Ctrl-C the tally is `interrupted`, and holds the batches so far."""
        total = Tally()
        try:
            for stint in _cut(range(games), batch * _BATCHES_A_STINT):
                for tally in play_in_order(self.play, list(_cut(stint, batch)), jobs):
                    total.add(tally)
                    if progress is not None:
                        progress(total.games, games)
        except KeyboardInterrupt:
            total.interrupted = True
        return total

    def play(self, games: range) -> Tally:
        tally = Tally()
        began = time.process_time()
        table = None
        for index in games:
            if table is None or self.decks or index % _GAMES_PER_DEAL == 0:
                decks = self._decks_for(index)
                table = table_for(self.ruleset, *decks)
                for deck in decks:
                    tally.cards.update(deck.cards, [deck.leader])
            self._play_game(table, index, tally)
        tally.seconds = time.process_time() - began
        return tally

    def _decks_for(self, index: int) -> tuple[Deck, Deck]:
        if self.decks:
            return self.decks[index % len(self.decks)], Random(game_seed(self.seed, index)).choice(self.decks)
        random = Random(game_seed(self.seed, index // _GAMES_PER_DEAL))
        return self._dealer.deal(random), self._dealer.deal(random)

    def _play_game(self, table: State, index: int, tally: Tally) -> None:
        seed = game_seed(self.seed, index)
        start = table.clone()
        shuffle_up(start, seed, NONE)
        state, rng = start.clone(), Rng(seed, Stream.OUTSIDE)
        moves: list[int] = []
        probe_seed = None
        fault = None
        try:
            machine.advance(state)
            play_checked(state, rng, index % _EAGERNESS_LEVELS, DECISION_CAP, moves)
            tally.decisions += len(moves)
            if state.ending == Ending.NOT_YET:
                fault = UNFINISHED
            else:
                tally.endings[ENDING_NAMES[state.ending]] += 1
                if index % self.probe_every == 0:
                    tally.probes += 1
                    moves, probe_seed = moves[: rng.below(len(moves))], seed
                    self._probe_after(start, moves, seed)
        except Exception as error:
            fault = fault_of(error)
        tally.games += 1
        if fault is not None:
            tally.note(FailedGame(fault, start, moves, probe_seed), self.ruleset)

    def _probe_after(self, start: State, moves: list[int], seed: int) -> None:
        """Only the moves since the last quiet Main Phase go through `Game`, which is slow but can be saved."""
        state, quiet, made = start.clone(), start.clone(), 0
        machine.advance(state)
        for place, code in enumerate(moves):
            if state.asking == Ask.MAIN:
                quiet, made = state.clone(), place
            machine.apply(state, code)
        game = game_from(quiet)
        for code in moves[made:]:
            game.apply(option_of(state_of(game), code))
        probe(game, self.ruleset, seed)
