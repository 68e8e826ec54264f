"""What the terminal and the pages say beside forecasts."""

from optcg.simulations.results.run_results import Forecast, Result, TuneResult, matchups_in


def forecast_notes(result: Result) -> list[str]:
    """Their measured error, and why any is missing."""
    given: list[Forecast | None] = [matchup.forecast for matchup in matchups_in(result)]
    missing = [matchup.no_forecast for matchup in matchups_in(result)]
    if isinstance(result, TuneResult) and result.best:
        given, missing = [result.best.new_forecast], [result.best.no_forecast]
    errors = {forecast.error for forecast in given if forecast}
    reasons = dict.fromkeys(filter(None, missing))
    return [
        *(
            "A forecast is what to expect between people: on sets that they were not fitted to, forecasts missed "
            f"people's rates by {100 * error:.1f} points on average."
            for error in errors
        ),
        *(f"No forecast: {reason}." for reason in reasons),
    ]
