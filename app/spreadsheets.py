"""Results as CSV: one table each, with rates from 0 to 1."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from optcg.cards.file_kinds import RESULT_TABLE
from optcg.cards.files import spreadsheet_bytes, spreadsheet_text, write_output
from optcg.simulations.results.intervals import Chance, Difference, Rate
from optcg.simulations.results.run_results import (
    Change,
    CompareResult,
    Forecast,
    GauntletResult,
    MatchResult,
    Matchup,
    MatrixResult,
    Result,
    TuneResult,
)

Row = dict[str, str | float | None]


def write_csv(result: Result, path: Path) -> None:
    rows = list(_rows(result))
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(column for row in rows for column in row)))
    writer.writeheader()
    writer.writerows({column: _cell(value) for column, value in row.items()} for row in rows)
    write_output(path, spreadsheet_bytes(text.getvalue()), RESULT_TABLE)


def _cell(value: str | float | None) -> str | float | None:
    if isinstance(value, str):
        return spreadsheet_text(value)
    return round(value, 6) if isinstance(value, float) else value


def _rows(result: Result) -> Iterator[Row]:
    if isinstance(result, MatchResult | MatrixResult):
        pairs = result.pairs if isinstance(result, MatrixResult) else (result,)
        return (_matchup(pair, seat) for pair in pairs for seat in (0, 1))
    if isinstance(result, GauntletResult):
        return _gauntlet(result)
    return _comparison(result) if isinstance(result, CompareResult) else _tuning(result)


def _matchup(matchup: Matchup, seat: int) -> Row:
    return {
        "deck": matchup.decks[seat],
        "opponent": matchup.decks[1 - seat],
        "games": matchup.games,
        "wins": matchup.wins[seat],
        "losses": matchup.wins[1 - seat],
        "draws": matchup.draws,
        "unfinished": matchup.unfinished,
        "errors": matchup.errors,
        **_rate("win_rate", matchup.win_rates[seat]),
        **_rate("going_first", matchup.going_first[seat]),
        **_rate("going_second", matchup.going_second[seat]),
        "mean_turns": matchup.mean_turns,
        **_forecast("forecast", matchup.forecast_for(seat)),
    }


def _gauntlet(result: GauntletResult) -> Iterator[Row]:
    for matchup, share in zip(result.matchups, result.shares, strict=True):
        yield {"row": "matchup", **_matchup(matchup, 0), "share": share}
    yield {
        "row": "total",
        "deck": result.deck,
        "games": result.games,
        **_rate("win_rate", result.win_rate),
        **_rate("going_first", result.going_first),
        **_rate("going_second", result.going_second),
        **_forecast("forecast", result.forecast),
    }
    for card in result.cards:
        yield {
            "row": "card",
            "deck": result.deck,
            "card": card.number,
            "name": card.name,
            "copies": card.copies,
            **_rate("drawn", card.drawn),
            **_rate("not_drawn", card.not_drawn),
            **_rate("opening_hand", card.opening_hand),
            "played": card.played,
            "countered": card.countered,
            "left_in_hand": card.left_in_hand,
            "early_gap": card.early_gap.value,
            "early_gap_low": card.early_gap.low,
            "early_gap_high": card.early_gap.high,
        }


def _comparison(result: CompareResult) -> Iterator[Row]:
    decks: Row = {"old": result.old, "new": result.new}
    for each in result.matchups:
        paired = _paired(each.old.win_rates[0], each.new.win_rates[0], each.difference)
        paired |= _forecast("old_forecast", each.old.forecast) | _forecast("new_forecast", each.new.forecast)
        yield {"row": "matchup", **decks, "opponent": each.opponent, "share": each.share, **paired}
    paired = _paired(result.old_win_rate, result.new_win_rate, result.difference)
    paired |= _forecast("old_forecast", result.old_forecast) | _forecast("new_forecast", result.new_forecast)
    yield {"row": "total", **decks, **paired, "verdict": result.verdict}


def _tuning(result: TuneResult) -> Iterator[Row]:
    if not result.suggestions:
        yield {"deck": result.deck, "out": "", "in": "", "confirmed": "no"}
    for each in result.suggestions:
        yield {
            "deck": result.deck,
            "out": _listed([change for change in each.changes if change.new < change.old]),
            "in": _listed([change for change in each.changes if change.new > change.old]),
            "confirmed": "yes" if each.confirmed else "no",
            **_paired(each.old_win_rate, each.new_win_rate, each.difference),
        }


def _listed(changes: list[Change]) -> str:
    return " ".join(f"{abs(change.new - change.old)}x{change.number}" for change in changes)


def _forecast(name: str, forecast: Forecast | None) -> Row:
    if forecast is None:
        return {}
    seats = _rate(f"{name}_first", forecast.going_first) | _rate(f"{name}_second", forecast.going_second)
    return _rate(name, forecast) | seats


def _rate(name: str, rate: Rate | Chance) -> Row:
    return {name: rate.rate, f"{name}_low": rate.low, f"{name}_high": rate.high}


def _paired(old: Rate, new: Rate, difference: Difference) -> Row:
    return {
        "pairs": difference.pairs,
        **_rate("old_win_rate", old),
        **_rate("new_win_rate", new),
        "difference": difference.value,
        "difference_low": difference.low,
        "difference_high": difference.high,
    }
