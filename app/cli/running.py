"""What the commands that play many games do alike: progress, Ctrl-C, output files and the exit status."""

import sys
from collections.abc import Callable, Sequence
from contextlib import closing, redirect_stdout
from typing import NoReturn, TypeVar, cast

import typer

from optcg.cli.options import ruleset_for
from optcg.cli.output import EXIT_INTERRUPTED as EXIT_INTERRUPTED
from optcg.cli.output import EXIT_NO, counted, say, say_json, warn
from optcg.cli.output_files import check_outputs
from optcg.cli.progress import ProgressBar
from optcg.cli.run_options import RunFlags
from optcg.lab import RunOptions
from optcg.simulations.results import Result
from optcg.simulations.settings import Interrupted

_Result = TypeVar("_Result", bound=Result)


def run_and_report(
    play: Callable[[RunOptions], _Result],
    describe: Callable[[_Result], None],
    flags: RunFlags,
    decks: Sequence[str],
    shows_progress: bool = True,
) -> NoReturn:
    """`decks` are the arguments that may name files, which no output may replace."""
    check_outputs([flags.html, flags.csv], inputs=decks)  # before the games, which may take hours
    options = RunOptions(
        seed=flags.seed,
        agents=flags.agents,
        first=flags.first,
        jobs=flags.jobs,
        out=flags.out,
        cluster=flags.cluster,
        ruleset=ruleset_for(flags.handlers),
        allow_illegal=flags.allow_illegal,
    )
    try:
        with closing(ProgressBar()) as bar, redirect_stdout(sys.stderr):  # what a user's agent prints is no result
            result = play({**options, "progress": bar.show if shows_progress and sys.stderr.isatty() else None})
    except Interrupted as interruption:
        result = cast(_Result, interruption.result)
    if flags.json:
        say_json(result)
    else:
        describe(result)
        say(f"\n{_totals(result)}")
    _warn_of(result, can_resume=flags.out is not None)
    if flags.csv is not None:
        from optcg.spreadsheets import write_csv

        write_csv(result, flags.csv)
    if flags.html is not None:
        from optcg.reports import write_html

        write_html(result, flags.html)
    raise typer.Exit(EXIT_INTERRUPTED if result.interrupted else EXIT_NO if result.errors else 0)


def _totals(result: Result) -> str:
    games = counted(result.games, "game")
    agents = " against ".join(dict.fromkeys(result.agents))
    return f"{games} in {result.play_seconds:.1f} CPU-seconds; {agents}; seed {result.seed}; digest {result.digest}"


def _warn_of(result: Result, can_resume: bool) -> None:
    for handlers in result.handled.values():
        for handler in handlers:
            if handler.overrides:
                warn(f"note: {handler}")
    if result.errors or result.unfinished:
        warn(f"warning: {counted(result.errors, 'game')} raised an error and {result.unfinished:,} did not finish.")
        warn("They count as no one's win, and the rates leave them out. To see one again:")
        for failure in result.failures:
            warn(f"  game {failure.game}: {failure.message}\n    {failure.command}")
    if result.interrupted:
        advice = "The same command resumes." if can_resume else "With --out DIR, a run can be resumed."
        warn(f"Interrupted: these are the results so far. {advice}")
