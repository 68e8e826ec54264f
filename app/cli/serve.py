"""`optcg serve`."""

from importlib.util import find_spec
from typing import Annotated

import typer

from optcg.cli.options import HandlerPaths, RegulationsFile
from optcg.cli.output import users_prints_to_stderr, warn
from optcg.effects.errors import OptcgError

DEFAULT_PORT = 8750


def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    opens: Annotated[bool, typer.Option("--open", help="Open the page in your browser.")] = False,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Worker processes for each run. Default: one for each core.")
    ] = None,
    regulations: RegulationsFile = None,
    handlers: HandlerPaths = None,
) -> None:
    """Build, test and play decks in your browser. Only this computer can reach the page."""
    if not all(map(find_spec, ["litestar", "uvicorn"])):
        raise OptcgError("`serve` needs its extra: pip install 'optcg[serve]'")
    from optcg import data_folder
    from optcg.server.app import create_app
    from optcg.server.listening import address_of, listen, run
    from optcg.server.settings import Settings

    settings = Settings(data_folder() / "serve", tuple(handlers or ()), regulations, jobs)
    with users_prints_to_stderr():
        app = create_app(settings)
    with listen(port) as listener:
        print(address_of(listener), flush=True)
        warn(f"Your decks, results and games are kept in {settings.folder}. Ctrl-C stops the server.")
        if opens:
            typer.launch(address_of(listener))
        with users_prints_to_stderr():
            run(app, listener)
