"""Comparing agents: both sides play the same deck, and each deal is played again with the seats swapped."""

from collections.abc import Sequence
from itertools import combinations

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.simulations.lab.matches import Field
from optcg.simulations.lab.summaries import totals_of
from optcg.simulations.results.deck_facts import distinctly_named, handled_in, numbers_in, own_cards_in
from optcg.simulations.results.intervals import Rate, win_rate
from optcg.simulations.results.run_results import ArenaResult, Duel
from optcg.simulations.runs.pairing import Pairing, derived_seed
from optcg.simulations.runs.settings import Settings, checked_count
from optcg.simulations.runs.tally import Tally
from optcg.simulations.runs.tasks import Match


def play_arena(settings: Settings, agents: Sequence[str], field: Field, games: int) -> ArenaResult:
    """`games` for each two agents, rounded up to an even number and shared evenly among the decks."""
    deals = (checked_count(games, "the number of games") + 1) // 2
    if len(agents) < 2:
        raise OptcgError("an arena needs at least two agents, as in `optcg arena heuristic greedy`")
    if not field.decks:
        raise OptcgError("an arena needs at least one deck")
    for spec in agents:
        settings.context.agent(spec, 0)  # to refuse an unknown one before any game
    decks = distinctly_named(field.decks)[:deals]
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
        own_cards=own_cards_in(decks, settings.context.ruleset),
        fields=field.origins,
        interrupted=runner.interrupted,
        **totals_of(tallies),
    )
    return runner.finish(result)


def _duel(agents: tuple[str, str], decks: Sequence[Deck], tallies: Sequence[Tally]) -> Duel:
    """For each deck, `tallies` has the games with the first agent in seat 0, and then those with it in seat 1."""
    there, back = tallies[::2], tallies[1::2]
    by_deck = {deck.name: _rate(one, other) for deck, one, other in zip(decks, there, back, strict=True)}
    one, other = sum(there, Tally()), sum(back, Tally())
    return Duel(
        agents,
        games=one.games + other.games,
        wins=(one.outcomes.a_wins + other.outcomes.b_wins, one.outcomes.b_wins + other.outcomes.a_wins),
        draws=one.outcomes.draws + other.outcomes.draws,
        win_rate=_rate(one, other),
        by_deck=by_deck,
        forfeits=(one.forfeits[0] + other.forfeits[1], one.forfeits[1] + other.forfeits[0]),
    )


def _rate(there: Tally, back: Tally) -> Rate:
    return win_rate(there.rate(0).wins + back.rate(1).wins, there.games + back.games)
