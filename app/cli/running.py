"""What the commands that play many games do alike: progress, Ctrl-C, output files and the exit status."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import NoReturn, TypeVar, cast

import typer

from optcg.cli.output import EXIT_NO, say, say_json, warn
from optcg.cli.progress import ProgressBar
from optcg.effects.errors import OptcgError
from optcg.lab import RunOptions
from optcg.rulesets import load_ruleset
from optcg.simulations.results import First, Result
from optcg.simulations.settings import Interrupted

EXIT_INTERRUPTED = 130
_Result = TypeVar("_Result", bound=Result)


def run_options(
    seed: int,
    agents: str,
    first: First,
    jobs: int | None,
    out: Path | None,
    cluster: str | None,
    handlers: Sequence[Path] | None,
    allow_illegal: bool,
) -> RunOptions:
    return RunOptions(
        seed=seed,
        agents=agents,
        first=first,
        jobs=jobs,
        out=out,
        cluster=cluster,
        ruleset=load_ruleset(handlers or ()),
        allow_illegal=allow_illegal,
    )


def run_and_report(
    play: Callable[[RunOptions], _Result],
    describe: Callable[[_Result], None],
    options: RunOptions,
    json: bool,
    html: Path | None,
    csv: Path | None,
    shows_progress: bool = True,
) -> NoReturn:
    for file in filter(None, (html, csv)):
        _check_writable(file)  # before the games, which may take hours
    try:
        with closing(ProgressBar()) as bar, redirect_stdout(sys.stderr):  # what a user's agent prints is no result
            result = play({**options, "progress": bar.show if shows_progress and sys.stderr.isatty() else None})
    except Interrupted as interruption:
        result = cast(_Result, interruption.result)
    if json:
        say_json(result)
    else:
        describe(result)
        say(f"\n{_totals(result)}")
    _warn_of(result, can_resume=options.get("out") is not None)
    if csv is not None:
        from optcg.spreadsheets import write_csv

        write_csv(result, csv)
    if html is not None:
        from optcg.reports import write_html

        write_html(result, html)
    raise typer.Exit(EXIT_INTERRUPTED if result.interrupted else EXIT_NO if result.errors else 0)


def opponents_from(against: list[str] | None, more: list[str] | None) -> list[str]:
    if more and not against:
        raise OptcgError(f"put --against before the opponents, such as {more[0]}")
    return [*(against or ["field"]), *(more or ())]


def _totals(result: Result) -> str:
    games = f"{result.games:,} game{'s' * (result.games != 1)}"
    agents = " against ".join(dict.fromkeys(result.agents))
    return f"{games} in {result.play_seconds:.1f} CPU-seconds; {agents}; seed {result.seed}; digest {result.digest}"


def _warn_of(result: Result, can_resume: bool) -> None:
    for handlers in result.handled.values():
        for handler in handlers:
            if handler.overrides:
                warn(f"note: {handler}")
    if result.errors or result.unfinished:
        warn(f"warning: {result.errors:,} games raised an error and {result.unfinished:,} were left unfinished.")
        warn("They count as no one's win, and the rates leave them out. To see one again:")
        for failure in result.failures:
            warn(f"  game {failure.game}: {failure.message}\n    {failure.command}")
    if result.interrupted:
        advice = "The same command resumes." if can_resume else "With --out DIR, a run can be resumed."
        warn(f"Interrupted: these are the results so far. {advice}")


def _check_writable(file: Path) -> None:
    if os.path.isdir(file):  # noqa: PTH112 (unlike pathlib, it never raises)
        raise OptcgError(f"cannot write {file}: it is a folder")
    folder = next(parent for parent in file.absolute().parents if os.path.exists(parent))  # noqa: PTH110
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        raise OptcgError(f"cannot write {file}: {folder} is not a folder that can be written to")
