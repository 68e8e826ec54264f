"""The socket, which is on loopback whatever is asked, and the ASGI server on it."""

import os
import socket
from contextlib import suppress

import uvicorn
from litestar.types import ASGIApp

import optcg

_LOOPBACK = "127.0.0.1"
_SECONDS_FOR_OPEN_REQUESTS = 3


def listen(port: int) -> socket.socket:
    """Connections wait from here on, so the address can be given out before the server runs."""
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise optcg.OptcgError(f"cannot listen on port {port} ({cause}); --port 0 picks a free one") from None


def address_of(listener: socket.socket) -> str:
    return f"http://{_LOOPBACK}:{listener.getsockname()[1]}"


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    config = uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="on",
        ws="none",
        proxy_headers=False,
        server_header=False,
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=_SECONDS_FOR_OPEN_REQUESTS,
    )
    with suppress(KeyboardInterrupt):  # uvicorn raises it again once it has shut down
        uvicorn.Server(config).run([listener])
