"""Comparing agents: both sides play the same deck, and each deal is played again with the seats swapped."""

from collections.abc import Sequence
from itertools import combinations

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.simulations.lab.summaries import totals_of
from optcg.simulations.results.deck_facts import distinctly_named, handled_in, numbers_in
from optcg.simulations.results.intervals import win_rate
from optcg.simulations.results.run_results import ArenaResult, Duel
from optcg.simulations.runs.pairing import Pairing, derived_seed
from optcg.simulations.runs.settings import Settings, checked_count
from optcg.simulations.runs.tally import Tally
from optcg.simulations.runs.tasks import Match


def play_arena(settings: Settings, agents: Sequence[str], decks: Sequence[Deck], games: int) -> ArenaResult:
    """`games` for each two agents, rounded up to an even number and shared evenly among the decks."""
    deals = (checked_count(games, "the number of games") + 1) // 2
    if len(agents) < 2:
        raise OptcgError("an arena needs at least two agents, as in `optcg arena heuristic greedy`")
    if not decks:
        raise OptcgError("an arena needs at least one deck")
    for spec in agents:
        settings.context.agent(spec, 0)  # to refuse an unknown one before any game
    decks = distinctly_named(decks)[:deals]
    duels = list(combinations(agents, 2))
    tasks = [
        Match(
            Pairing((deck, deck), seats, derived_seed(settings.seed, "arena", place)),
            records=settings.records,
            stop=len(range(place, deals, len(decks))),
        )
        for one, other in duels
        for place, deck in enumerate(decks)
        for seats in ((one, other), (other, one))
    ]
    with settings.runner("arena", 2 * deals * len(duels), numbers_in(decks)) as runner:
        tallies = [tally for (tally,) in runner.play(tasks)]
    size = 2 * len(decks)
    pairs = tuple(_duel(duel, decks, tallies[place * size : (place + 1) * size]) for place, duel in enumerate(duels))
    result = ArenaResult(
        agents=tuple(agents),
        decks=tuple(deck.name for deck in decks),
        seed=settings.seed,
        pairs=pairs,
        handled=handled_in(decks, settings.context.ruleset),
        interrupted=runner.interrupted,
        **totals_of(tallies),
    )
    return runner.finish(result)


def _duel(agents: tuple[str, str], decks: Sequence[Deck], tallies: Sequence[Tally]) -> Duel:
    """For each deck, `tallies` has the games with the first agent in seat 0, and then those with it in seat 1."""
    by_deck = {
        deck.name: win_rate(there.outcomes.a_wins + back.outcomes.b_wins, there.finished + back.finished)
        for deck, there, back in zip(decks, tallies[::2], tallies[1::2], strict=True)
    }
    wins = sum(rate.wins for rate in by_deck.values())
    finished = sum(tally.finished for tally in tallies)
    draws = sum(tally.outcomes.draws for tally in tallies)
    games = sum(tally.games for tally in tallies)
    return Duel(agents, games, (wins, finished - wins - draws), draws, win_rate(wins, finished), by_deck)
