"""Playing soak games in one process, and adding up what came of them."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from optcg.cards.deck import Deck
from optcg.engine import machine
from optcg.engine.codes import NONE, Ask, Ending
from optcg.engine.game import game_from, state_of
from optcg.engine.naming import ENDING_NAMES
from optcg.engine.rng import Rng
from optcg.engine.ruleset import Ruleset, table_for
from optcg.engine.setup import shuffle_up
from optcg.engine.state import State
from optcg.simulations.loop import DECISION_CAP, game_seed
from optcg.simulations.soak.checking import play_checked
from optcg.simulations.soak.dealing import Dealer
from optcg.simulations.soak.probes import probe
from optcg.simulations.soak.reproduction import UNFINISHED, Fault, Reproduction, fault_of
from optcg.simulations.soak.shrinking import shrink

GAMES_PER_DEAL = 5  # dealing two decks costs about as much as a compiled game
PROBE_EVERY = 20
_EAGERNESS_LEVELS = 3


@dataclass
class Finding:
    """One fault: how many games met it, and the first of them, shrunk."""

    reproduction: Reproduction
    games: int = 1


@dataclass
class Tally:
    games: int = 0
    decisions: int = 0
    probes: int = 0
    seconds: float = 0.0
    endings: Counter[str] = field(default_factory=Counter)
    cards: set[str] = field(default_factory=set)
    findings: dict[str, Finding] = field(default_factory=dict)

    def failed(self, kind: str) -> int:
        return sum(each.games for each in self.findings.values() if each.reproduction.fault.kind == kind)

    def add(self, later: "Tally") -> None:
        self.games += later.games
        self.decisions += later.decisions
        self.probes += later.probes
        self.seconds += later.seconds
        self.endings += later.endings
        self.cards |= later.cards
        for signature, finding in later.findings.items():
            if signature in self.findings:
                self.findings[signature].games += finding.games
            else:
                self.findings[signature] = finding

    def note_fault(
        self, fault: Fault, start: State, moves: list[int], probe_seed: int | None, ruleset: Ruleset
    ) -> None:
        if fault.signature in self.findings:
            self.findings[fault.signature].games += 1
        else:
            self.findings[fault.signature] = Finding(shrink(start, moves, probe_seed, fault, ruleset))


class Soak:
    """Game `n` depends only on the seed and `n`. With `decks`, it sets list `n` against another of them."""

    def __init__(self, ruleset: Ruleset, seed: int, decks: Sequence[Deck] = (), probe_every: int = PROBE_EVERY) -> None:
        self.ruleset = ruleset
        self.seed = seed
        self.decks = decks
        self.probe_every = probe_every
        self.dealer = Dealer(ruleset.cards)

    def play(self, games: range) -> Tally:
        tally = Tally()
        began = time.process_time()
        table = None
        for index in games:
            if table is None or self.decks or index % GAMES_PER_DEAL == 0:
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
        random = Random(game_seed(self.seed, index // GAMES_PER_DEAL))
        return self.dealer.deal(random), self.dealer.deal(random)

    def _play_game(self, table: State, index: int, tally: Tally) -> None:
        seed = game_seed(self.seed, index)
        start = table.clone()
        shuffle_up(start, seed, NONE)
        state, rng = start.clone(), Rng(seed, 3)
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
            tally.note_fault(fault, start, moves, probe_seed, self.ruleset)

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
            assert game.decision is not None
            game.apply(game.decision.options[state_of(game).options.index(code)])
        probe(game, self.ruleset, seed)
