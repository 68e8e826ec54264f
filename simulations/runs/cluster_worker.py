"""The side of a cluster that runs on Dask's workers.

Each of a worker's threads plays in a child process. So threads use a core each, a long game never stalls the worker's
heartbeat, and a user's code shares no module and no random generator with Dask or with an earlier run.
"""

import hashlib
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO, NamedTuple

from optcg.cards.pool import POOL_FOLDER
from optcg.effects.errors import OptcgError
from optcg.engine.version import VERSION
from optcg.simulations.runs.user_code import AgentFiles, write_agent_files
from optcg.simulations.runs.worker_context import WorkerContext


class Shipment(NamedTuple):
    """All that is the user's own. `ruleset` stays pickled until the worker is known to have the same optcg."""

    installation: str
    ruleset: bytes
    agent_files: AgentFiles


@cache
def installation() -> str:
    """What must be the same on every machine. The build need not be."""
    pool = hashlib.sha256()
    for file in sorted(POOL_FOLDER.glob("*.jsonl")):
        pool.update(b"\n".join(file.read_bytes().splitlines()))
    return f"optcg {VERSION} with card pool {pool.hexdigest()[:12]}"


def refusal(worker: str, found: str, wanted: str) -> OptcgError:
    return OptcgError(f"{worker} has {found}, and this run needs {wanted}: install the same on both")


class _Child:
    def __init__(self, run: str) -> None:
        self.run = run
        self.is_busy = False
        self.has_shipment = False
        self._folder = tempfile.TemporaryDirectory(prefix="optcg-agents-", ignore_cleanup_errors=True)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()", self._folder.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            start_new_session=True,  # Ctrl-C is for the worker, whose end ends this too
        )

    def ask(self, request: bytes) -> bytes:
        assert self._process.stdin is not None and self._process.stdout is not None
        try:
            _send(request, self._process.stdin)
            answer: bytes | str = pickle.load(self._process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            answer = f"a worker process died with exit code {self._process.wait()}"
        if isinstance(answer, str):
            raise OptcgError(answer)
        return answer

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
        self._folder.cleanup()


_children: list[_Child] = []
_lock = threading.Lock()


# Dask calls the next three, with bytes that it passes on without looking inside.


def hold(shipment: bytes) -> bytes:
    return shipment


def play(run: str, shipment: bytes, batch: bytes) -> bytes:
    child = _idle_child(run)
    try:
        if not child.has_shipment:
            child.ask(shipment)
            child.has_shipment = True
        return child.ask(batch)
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


def _send(message: bytes | str, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def unpack(data: bytes, folder: Path) -> WorkerContext:
    shipment: Shipment = pickle.loads(data)
    if shipment.installation != installation():  # a worker can join after the first check
        raise refusal("a worker", installation(), shipment.installation)
    return WorkerContext(pickle.loads(shipment.ruleset), write_agent_files(shipment.agent_files, folder))


def serve() -> None:
    """A child's life: a shipment, and then batches until the worker goes away. An answer in text is an error."""
    requests, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what an agent prints goes to the worker's log
    folder, context = Path(sys.argv[1]), None
    with suppress(EOFError, BrokenPipeError), answers:
        while request := pickle.load(requests):
            answer: bytes | str = b""
            try:
                if context is None:
                    context = unpack(request, folder)
                else:
                    answer = pickle.dumps(pickle.loads(request).play(context))
            except OptcgError as error:
                answer = str(error)
            except Exception as error:  # such as a package that a handler needs, and this machine lacks
                answer = f"a worker failed: {type(error).__name__}: {error}"
            _send(answer, answers)
    shutil.rmtree(folder, ignore_errors=True)
