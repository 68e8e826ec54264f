"""What the terminal and the pages say beside forecasts."""

from optcg.simulations.results.run_results import Result, TuneResult, matchups_in


def forecast_notes(result: Result) -> list[str]:
    """Their measured error, and why any is missing."""
    if isinstance(result, TuneResult) and result.best:
        given, missing = [result.best.new_forecast], [result.best.no_forecast]
    else:
        matchups = matchups_in(result)
        given, missing = [each.forecast for each in matchups], [each.no_forecast for each in matchups]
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
