"""What the commands that play many games do alike: progress, Ctrl-C, output files and the exit status."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NoReturn, TypeVar, cast

import typer

from optcg.cards.file_kinds import PAGE, RESULT_TABLE, RUN, RUN_RESULT
from optcg.cli.options import ruleset_for
from optcg.cli.output import EXIT_INTERRUPTED, EXIT_NO, counted, say, say_json, warn
from optcg.cli.output_files import check_outputs
from optcg.cli.progress import showing_progress
from optcg.cli.run_options import RunFlags
from optcg.engine.lowering.ruleset import Ruleset
from optcg.lab import RunOptions
from optcg.simulations.results.forecasts.notes import forecast_notes
from optcg.simulations.results.run_results import ArenaResult, MatchResult, Result, not_shipped
from optcg.simulations.runs.run_folder import RESULT_FILE, RUN_FILE
from optcg.simulations.runs.runner import Interrupted

_Result = TypeVar("_Result", bound=Result)
_Played = TypeVar("_Played", bound=Result | ArenaResult)


def run_and_report(
    play: Callable[[RunOptions], _Result],
    describe: Callable[[_Result], None],
    flags: RunFlags,
    inputs: Iterable[str | Path | None],
    shows_progress: bool = True,
) -> NoReturn:
    """`inputs` are the command's own arguments that may name files, which no output may replace."""
    _check_files(flags, inputs)  # before the games, which may take hours
    ruleset = ruleset_for(flags.handlers)
    options = RunOptions(
        seed=flags.seed,
        agents=flags.agents,
        first=flags.first,
        jobs=flags.jobs,
        out=flags.out,
        cluster=flags.cluster,
        ruleset=ruleset,
        allow_illegal=flags.allow_illegal,
    )
    result = play_or_stop(lambda progress: play({**options, "progress": progress if shows_progress else None}))
    try:
        _write_files(result, flags, ruleset)  # first, since whoever reads our output may stop at any line
    finally:
        if flags.json:
            say_json(result)
        else:
            describe(result)
            for note in forecast_notes(result):
                say(f"\n{note}")
            say_totals(result, " against ".join(dict.fromkeys(result.agents)))
        warn_of(result, "The same command resumes." if flags.out else "With --out DIR, a run can be resumed.")
    raise exit_for(result)


def _check_files(flags: RunFlags, inputs: Iterable[str | Path | None]) -> None:
    stored = () if flags.out is None else ((flags.out / RUN_FILE, RUN), (flags.out / RESULT_FILE, RUN_RESULT))
    outputs = [*stored, (flags.html, PAGE), (flags.csv, RESULT_TABLE)]
    check_outputs(outputs, filter(None, [*inputs, *(flags.handlers or ())]))


def _write_files(result: Result, flags: RunFlags, ruleset: Ruleset) -> None:
    if flags.csv is not None:
        from optcg.spreadsheets import write_csv

        write_csv(result, flags.csv)
    if flags.html is not None:
        from optcg.reports import write_html

        write_html(result, flags.html, ruleset=ruleset)


def play_or_stop(play: Callable[[Callable[[int, int], None] | None], _Played]) -> _Played:
    """The result, or after Ctrl-C the result so far. `play` is given what shows its progress."""
    try:
        with showing_progress("games") as progress:
            return play(progress)
    except Interrupted as interruption:
        return cast(_Played, interruption.result)


def exit_for(result: Result | ArenaResult) -> typer.Exit:
    has_failed = result.errors or result.unfinished == result.games > 0
    return typer.Exit(EXIT_INTERRUPTED if result.interrupted else EXIT_NO if has_failed else 0)


def say_totals(result: Result | ArenaResult, *details: str) -> None:
    effort = f"{counted(result.games, 'game')} in {result.play_seconds:.1f} CPU-seconds"
    say()
    for origin in () if isinstance(result, MatchResult) else result.fields:
        say(f"Field: {origin}")
    for own in not_shipped(result):
        say(f"Not as shipped: {own}.")
    say("; ".join([effort, *details, f"seed {result.seed}", f"digest {result.digest}"]))


def warn_of(result: Result | ArenaResult, how_to_resume: str = "") -> None:
    if not sys.stdout.isatty():  # or the result has just said so
        for own in not_shipped(result):
            warn(f"note: {own}")
    earlier_version = None if isinstance(result, ArenaResult) else result.earlier_version
    if earlier_version is not None:
        warn(
            f"note: an earlier optcg ({earlier_version}) stored this result, with its own cards, rules and agents. "
            "To play the games again, choose another folder for --out."
        )
    if result.errors or result.unfinished:
        warn(f"warning: {counted(result.errors, 'game')} raised an error and {result.unfinished:,} did not finish.")
        if earlier_version is None:
            warn("In the rates, an agent that failed has lost, and any other such game is a draw. To see one again:")
        elif earlier_version == "0.1.0":
            warn("That version left those games out of the rates, which favours an agent that fails.")
        for failure in result.failures:
            warn(f"  game {failure.game}: {failure.message}\n    {failure.command}")
    if result.interrupted:
        warn(f"Interrupted: these are the results so far. {how_to_resume}".rstrip())
