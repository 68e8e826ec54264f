"""The side of a cluster that runs on Dask's workers.

Each of a worker's threads plays in a child process. So threads use a core each, a long game never stalls the worker's
heartbeat, and a user's code shares no module and no random generator with Dask or with an earlier run.
"""

import hashlib
import pickle
import sys
import tempfile
import threading
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from optcg.cards.pool import POOL_FOLDER
from optcg.effects.errors import OptcgError
from optcg.engine.version import VERSION
from optcg.simulations.runs.child import fresh_child
from optcg.simulations.runs.user_code import AgentFiles, write_agent_files
from optcg.simulations.runs.worker_context import WorkerContext


class Shipment(NamedTuple):
    """All that is the user's own. `context` stays pickled until the worker is known to have the same optcg."""

    installation: str
    context: bytes
    agent_files: AgentFiles
    has_bytecode: bool = False


@cache
def installation(has_bytecode: bool = False) -> str:
    """What must be the same on every machine. The build need not be, nor Python, unless users' functions travel."""
    pool = hashlib.sha256()
    for file in sorted(POOL_FOLDER.glob("*.jsonl")):
        pool.update(b"\n".join(file.read_bytes().splitlines()))
    python = " on Python {}.{}".format(*sys.version_info) if has_bytecode else ""
    return f"optcg {VERSION} with card pool {pool.hexdigest()[:12]}{python}"


def refusal(worker: str, found: str, wanted: str) -> OptcgError:
    return OptcgError(f"{worker} has {found}, and this run needs {wanted}: install the same on both")


class _Child:
    def __init__(self, run: str) -> None:
        self.run = run
        self.is_busy = False
        self.has_shipment = False
        self.folder = tempfile.TemporaryDirectory(prefix="optcg-agents-", ignore_cleanup_errors=True)
        self.process = fresh_child()

    def close(self) -> None:
        self.process.close()
        self.folder.cleanup()


_children: list[_Child] = []
_lock = threading.Lock()


# Dask calls the next three, with bytes that it passes on without looking inside.


def hold(shipment: bytes) -> bytes:
    return shipment


def play(run: str, shipment: bytes, task: bytes) -> bytes:
    child = _idle_child(run)
    try:
        if not child.has_shipment:
            child.process.ask(pickle.dumps(partial(unpack, shipment, Path(child.folder.name))))
            child.has_shipment = True
        return child.process.ask(task)
    finally:
        child.is_busy = False


def release(run: str) -> None:
    with _lock:
        _close([child for child in _children if child.run == run])


def _idle_child(run: str) -> _Child:
    with _lock:
        child = next((child for child in _children if child.run == run and not child.is_busy), None)
        if child is None:
            _close([child for child in _children if not child.is_busy])  # a run that was killed released nothing
            child = _Child(run)
            _children.append(child)
        child.is_busy = True
        return child


def _close(children: list[_Child]) -> None:
    for child in children:
        _children.remove(child)
        child.close()


def unpack(data: bytes, folder: Path) -> WorkerContext:
    shipment: Shipment = pickle.loads(data)
    if shipment.installation != (found := installation(shipment.has_bytecode)):  # it joined after the first check
        raise refusal("a worker", found, shipment.installation)
    context: WorkerContext = pickle.loads(shipment.context)
    context.moved_agents = write_agent_files(shipment.agent_files, folder)
    return context
