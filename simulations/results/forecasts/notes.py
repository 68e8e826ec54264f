"""What the terminal and the pages say beside forecasts."""

from optcg.simulations.results.run_results import Result, matchups_in


def forecast_notes(result: Result) -> list[str]:
    """Their measured error, and why any is missing."""
    matchups = matchups_in(result)
    errors = {matchup.forecast.error for matchup in matchups if matchup.forecast}
    reasons = dict.fromkeys(matchup.no_forecast for matchup in matchups if matchup.no_forecast)
    return [
        *(
            "A forecast is what to expect between people: on sets that they were not fitted to, forecasts missed "
            f"people's rates by {100 * error:.1f} points on average."
            for error in errors
        ),
        *(f"No forecast: {reason}." for reason in reasons),
    ]
