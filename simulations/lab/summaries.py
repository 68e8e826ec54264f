"""From tallies to results."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import asdict

from optcg.cards.deck import Deck
from optcg.cards.metagame import FieldOrigin
from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.results.deck_facts import deck_list, handled_in, not_shipped_among, own_cards_in
from optcg.simulations.results.forecasts.calibration import shipped_calibration
from optcg.simulations.results.forecasts.evidence import EITHER, FIRST, SECOND, Evidence, Score
from optcg.simulations.results.forecasts.forecasting import NoForecastError, against_field, forecast_of, strength_of
from optcg.simulations.results.intervals import (
    Difference,
    Rate,
    gap_between,
    rate_in_some_games,
    weighted_rate,
    win_rate,
)
from optcg.simulations.results.run_results import CardStats, Forecast, LabResult, ListedCard, Matchup, Totals, Verdict
from optcg.simulations.runs.counting import FAILURES_KEPT
from optcg.simulations.runs.pairing import Pairing
from optcg.simulations.runs.runner import Runner
from optcg.simulations.runs.settings import Settings
from optcg.simulations.runs.tally import CardTally, EarlyTally, Tally, digest_of

_FORECASTING_AGENT = "learned"
_FEWEST_FINISHED = 0.9
_SEATS = {"a": FIRST, "b": SECOND, "alternate": EITHER}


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


def matchup_of(ruleset: Ruleset, pairing: Pairing, tally: Tally) -> Matchup:
    a_wins, b_wins, draws = tally.outcomes
    finished = tally.finished
    try:
        forecast, no_forecast = _forecast(ruleset, pairing, tally), None
    except NoForecastError as reason:
        forecast, no_forecast = None, str(reason)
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
        forecast=forecast,
        no_forecast=no_forecast,
        **totals_of([tally]),
    )


def scores_of(tally: Tally) -> tuple[Score, Score]:
    """The first deck's, going first and going second."""
    return Score(tally.a_first.a_wins, tally.a_first.b_wins), Score(tally.b_first.a_wins, tally.b_first.b_wins)


def _forecast(ruleset: Ruleset, pairing: Pairing, tally: Tally) -> Forecast:
    if set(pairing.agents) != {_FORECASTING_AGENT}:
        raise NoForecastError(f"only games with the shipped `{_FORECASTING_AGENT}` in both seats have been measured")
    for own in not_shipped_among((deck.leader for deck in pairing.decks), ruleset):
        raise NoForecastError(f"a Leader is not as optcg ships it: {own}")
    calibration = shipped_calibration()
    first, second = (strength_of(deck, calibration) for deck in pairing.decks)
    if not tally.finished or tally.finished < _FEWEST_FINISHED * tally.games:
        raise NoForecastError("too few of the games finished")
    return forecast_of(pairing.decks, Evidence(first - second, *scores_of(tally)), _SEATS[pairing.first], calibration)


def forecast_against(forecasts: Iterable[Forecast | None], shares: Sequence[float]) -> Forecast | None:
    """None unless every matchup has one."""
    given = [forecast for forecast in forecasts if forecast]
    return against_field(given, shares, shipped_calibration()) if len(given) == len(shares) else None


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
    early, late = zip(*(tally.early.get(card.number, EarlyTally()).rates() for tally in tallies))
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
        early_gap=gap_between(weighted_rate(early, shares), weighted_rate(late, shares)),
    )
