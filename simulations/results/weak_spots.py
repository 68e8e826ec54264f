"""Where a gauntlet's deck does worst: against which opponent, and with which cards."""

from collections.abc import Iterable

from optcg.simulations.results.run_results import CardStats, GauntletResult, Matchup


def worst_first(matchups: Iterable[Matchup]) -> list[Matchup]:
    """By the forecasts, if all have one. Those with no games are left out."""
    played = [matchup for matchup in matchups if matchup.win_rates[0].games]
    by_forecast = all(matchup.forecast for matchup in played)
    return sorted(played, key=lambda each: ((by_forecast and each.forecast) or each.win_rates[0]).rate or 0)


def worst_matchup(result: GauntletResult) -> Matchup | None:
    """None unless there are two to choose from."""
    ranked = worst_first(result.matchups)
    return ranked[0] if len(ranked) > 1 else None


def best_cards_first(result: GauntletResult) -> list[CardStats]:
    return sorted(result.cards, key=lambda card: (card.early_gap.value is None, -(card.early_gap.value or 0)))
