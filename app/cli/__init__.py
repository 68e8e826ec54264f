"""The command line. Each command lives in a module that is imported only when it runs, to keep start-up short."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from optcg.cli.output import EXIT_BAD_INPUT, EXIT_INTERRUPTED, warn
from optcg.effects.errors import OptcgError

# Command name to module. The module has a function of the command's name, or a Typer of that name for a group.
COMMANDS = {
    "simulate": "simulate",
    "gauntlet": "gauntlet",
    "matrix": "matrix",
    "compare": "compare",
    "tune": "tune",
    "arena": "arena",
    "play": "play",
    "advise": "advise",
    "validate": "validate",
    "deck": "deck",
    "cards": "cards",
    "handlers": "handlers",
    "parse": "language",
    "grammar": "language",
    "replay": "replay",
    "schema": "schema",
    "soak": "soak",
    "audit": "audit",
}


def _show_version(asked: bool) -> None:
    if asked:
        from optcg import __version__
        from optcg.engine.core.build import is_compiled

        print(f"optcg {__version__} ({'compiled' if is_compiled() else 'interpreted'})")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and the build.")
    ] = False,
) -> None:
    """Simulate One Piece Card Game matches, validate decks and write card handlers."""


def build_app(arguments: list[str]) -> typer.Typer:
    """The Typer application, with only the command that `arguments` name if they name one."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_root)
    first = arguments[0] if arguments else ""
    names = [] if first == "--version" else [first] if first in COMMANDS else list(COMMANDS)
    for name in names:
        command = getattr(import_module(f"optcg.cli.{COMMANDS[name]}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        # Card text has characters that an ASCII locale or a Windows pipe would refuse.
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding="utf-8")
    try:
        build_app(arguments)(arguments, prog_name="optcg")
    except OptcgError as error:
        warn(f"error: {error}")
        sys.exit(EXIT_BAD_INPUT)
    except KeyboardInterrupt:  # while a command is still being imported
        sys.exit(EXIT_INTERRUPTED)
    except BrokenPipeError:
        # Python would complain once more when it flushes stdout at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(EXIT_BAD_INPUT)
