"""From tallies to results."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import asdict

from optcg.cards.deck import Deck
from optcg.cards.metagame import FieldOrigin
from optcg.simulations.results.deck_facts import deck_list, handled_in, own_cards_in
from optcg.simulations.results.intervals import Difference, Rate, rate_in_some_games, weighted_rate, win_rate
from optcg.simulations.results.run_results import CardStats, LabResult, ListedCard, Matchup, Totals, Verdict
from optcg.simulations.runs.counting import FAILURES_KEPT
from optcg.simulations.runs.pairing import Pairing
from optcg.simulations.runs.runner import Runner
from optcg.simulations.runs.settings import Settings
from optcg.simulations.runs.tally import CardTally, Tally, digest_of


def totals_of(tallies: Sequence[Tally]) -> dict[str, Any]:
    """The fields of `Totals`."""
    totals = Totals(
        games=sum(tally.games for tally in tallies),
        unfinished=sum(tally.unfinished for tally in tallies),
        errors=sum(tally.errors for tally in tallies),
        decisions=sum(tally.decisions for tally in tallies),
        play_seconds=sum(tally.seconds for tally in tallies),
        digest=digest_of(tallies),
        failures=tuple(failure for tally in tallies for failure in tally.failures)[:FAILURES_KEPT],
    )
    return asdict(totals)


def overall(
    settings: Settings, runner: Runner, decks: Sequence[Deck], fields: tuple[FieldOrigin, ...]
) -> dict[str, Any]:
    """The fields of `LabResult`."""
    ruleset = settings.context.ruleset
    result = LabResult(
        agents=settings.agents,
        seed=settings.seed,
        lists=tuple(deck_list(deck, ruleset.cards) for deck in decks),
        handled=handled_in(decks, ruleset),
        own_cards=own_cards_in(decks, ruleset),
        fields=fields,
        interrupted=runner.interrupted,
        **totals_of(runner.history),
    )
    return asdict(result)


def matchup_of(pairing: Pairing, tally: Tally) -> Matchup:
    a_wins, b_wins, draws = tally.outcomes
    finished = tally.finished
    return Matchup(
        decks=(pairing.decks[0].name, pairing.decks[1].name),
        agents=pairing.agents,
        seed=pairing.seed,
        first=pairing.first,
        wins=(a_wins, b_wins),
        draws=draws,
        forfeits=tally.forfeits,
        win_rates=(tally.rate(0), tally.rate(1)),
        going_first=(tally.rate(0, first=0), tally.rate(1, first=1)),
        going_second=(tally.rate(0, first=1), tally.rate(1, first=0)),
        mean_turns=sum(turn * games for turn, games in tally.turns.items()) / finished if finished else None,
        turns=tally.turns,
        endings=tally.endings,
        **totals_of([tally]),
    )


def verdict_on(difference: Difference) -> Verdict:
    return "better" if difference.low > 0 else "worse" if difference.high < 0 else "no difference found"


def rate_against(tallies: Sequence[Tally], shares: Sequence[float]) -> Rate:
    return weighted_rate([tally.rate(0) for tally in tallies], shares)


def card_stats(card: ListedCard, tallies: Sequence[Tally], shares: Sequence[float]) -> CardStats:
    """Each opponent's games weigh as much as its share of the field."""
    counts = [tally.cards.get(card.number, CardTally()) for tally in tallies]
    played = [tally.games for tally in tallies]
    drawn = [win_rate(count.drawn_wins, count.drawn) for count in counts]
    opening = [win_rate(count.opening_wins, count.opening) for count in counts]
    missed = [
        win_rate(tally.rate(0).wins - count.drawn_wins, tally.games - count.drawn)
        for tally, count in zip(tallies, counts)
    ]
    total = sum(share for share, games in zip(shares, played) if games)

    def copies_a_game(copies: Iterable[int]) -> float:
        return sum(share / total / games * count for share, games, count in zip(shares, played, copies) if games)

    return CardStats(
        card.number,
        card.name,
        card.cost,
        card.copies,
        drawn=rate_in_some_games(drawn, played, shares),
        not_drawn=rate_in_some_games(missed, played, shares),
        opening_hand=rate_in_some_games(opening, played, shares),
        played=copies_a_game(count.played for count in counts),
        countered=copies_a_game(count.countered for count in counts),
        left_in_hand=copies_a_game(count.left for count in counts),
    )
