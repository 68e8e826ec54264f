"""The command line. Each command lives in a module that is imported only when it runs, to keep start-up short."""

import os
import sys
import warnings
from importlib import import_module
from typing import Annotated

import typer

from optcg.cli.output import EXIT_BAD_INPUT, EXIT_INTERRUPTED, warn
from optcg.cli.streams import watched_streams
from optcg.effects.errors import OptcgError

# Command name to module. The module has a function of the command's name, or a Typer of that name for a group.
# If it has a class `Command`, that parses the arguments.
COMMANDS = {
    "simulate": "simulate",
    "gauntlet": "gauntlet",
    "matrix": "matrix",
    "compare": "compare",
    "tune": "tune",
    "arena": "arena",
    "train": "train",
    "play": "play",
    "serve": "serve",
    "advise": "advise",
    "review": "review",
    "mulligan": "mulligan",
    "validate": "validate",
    "deck": "deck",
    "field": "field",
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
        module = import_module(f"optcg.cli.{COMMANDS[name]}")
        command = getattr(module, name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name, cls=getattr(module, "Command", None))(command)
    return app


def expanded(argument: str) -> list[str]:
    """What a Unix shell would make of `~`, `*` and `?`. Brackets are left alone, since card text is full of them."""
    import glob

    argument = os.path.expanduser(argument)  # noqa: PTH111 (an argument need not be a path)
    matches = glob.glob(argument.replace("[", "[[]")) if {"*", "?"} & set(argument) else []  # noqa: PTH207
    return sorted(matches) or [argument]


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:
        typed = sys.argv[1:]
        arguments = [word for argument in typed for word in expanded(argument)] if os.name == "nt" else typed
    with watched_streams(), warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: warn(f"warning: {message}")
        try:
            build_app(arguments)(arguments, prog_name="optcg")
        except OptcgError as error:
            warn(f"error: {error}")
            sys.exit(EXIT_BAD_INPUT)
        except KeyboardInterrupt:  # while a command is still being imported
            sys.exit(EXIT_INTERRUPTED)
