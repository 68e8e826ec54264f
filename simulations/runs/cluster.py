"""Workers on a Dask cluster. Workers need only the same optcg: all that is the user's own travels to them."""

import logging
import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from optcg.effects.errors import OptcgError
from optcg.simulations.runs.cluster_worker import Shipment, hold, installation, play, refusal, release
from optcg.simulations.runs.user_code import AgentFiles
from optcg.simulations.runs.worker_context import WorkerContext
from optcg.simulations.runs.workers import Workers

_CONNECT_SECONDS = 10
_WORKER_WAIT_SECONDS = 60
_SECONDS_BETWEEN_CHECKS = 5  # of whether any worker is left


class Cluster(Workers[WorkerContext]):
    batch_seconds = 0.5

    def __init__(self, address: str, context: WorkerContext, agent_files: AgentFiles) -> None:
        try:
            import distributed
        except ImportError:
            raise OptcgError("--cluster needs Dask: install optcg with its extra, `optcg[cluster]`") from None
        self._address = address
        self._dask: Any = distributed
        self._tickets: dict[Any, int] = {}
        self._threads = 0
        self._run = os.urandom(8).hex()
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # we report its failures, in one line
        try:  # given no address, a client starts a cluster of its own, and given a faulty one it cannot be closed
            self._dask.comm.get_address_host_port(address)
        except ValueError:
            example = "tcp://127.0.0.1:8786"
            raise OptcgError(f"--cluster needs a scheduler's address, such as {example}, not {address!r}") from None
        try:
            self._client = self._dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise OptcgError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        except Exception as error:  # Dask's protocol changes between versions, and it checks none before it speaks
            raise OptcgError(
                f"cannot talk to the scheduler at {address} ({type(error).__name__}: {error}); "
                f"it needs the Dask that is installed here, distributed {self._dask.__version__}"
            ) from None
        try:
            with self._reported():
                has_bytecode = context.has_bytecode()
                self._check_workers(has_bytecode)
                shipment = Shipment(installation(has_bytecode), pickle.dumps(context), agent_files, has_bytecode)
                # As a task and not as scattered data, which would be lost with the worker that held it.
                self._shipment = self._client.submit(hold, pickle.dumps(shipment), pure=False)
        except BaseException:
            self.close()
            raise

    def count(self) -> int:
        return max(1, self._threads)

    def capacity(self) -> int:
        return 2 * self.count()  # so that each thread has its next task at hand

    def submit(self, ticket: int, task: Callable[[WorkerContext], object]) -> None:
        with self._reported():
            future = self._client.submit(play, self._run, self._shipment, pickle.dumps(task), pure=False)
        self._tickets[future] = ticket

    def collect(self) -> tuple[int, Any]:
        """Dask runs a lost worker's tasks again elsewhere, and each is collected once."""
        with self._reported():
            while not (done := [future for future in self._tickets if future.done()]):
                self._await_workers()
                try:
                    self._dask.wait(list(self._tickets), timeout=_SECONDS_BETWEEN_CHECKS, return_when="FIRST_COMPLETED")
                except TimeoutError:
                    continue
            return self._tickets.pop(done[0]), pickle.loads(done[0].result())

    def close(self) -> None:
        with suppress(OptcgError), self._reported():
            if self._client.status == "running":
                self._client.cancel(list(self._tickets))
                self._client.run(release, self._run, on_error="ignore")
        self._tickets.clear()
        self._client.close()

    def _await_workers(self) -> None:
        self._threads = sum(self._client.nthreads().values())
        if not self._threads:
            try:
                self._client.wait_for_workers(1, timeout=_WORKER_WAIT_SECONDS)
            except TimeoutError:
                raise OptcgError(f"the cluster at {self._address} has no workers") from None

    def _check_workers(self, has_bytecode: bool) -> None:
        self._await_workers()
        for worker, found in self._client.run(installation, has_bytecode, on_error="return").items():
            if isinstance(found, OSError):
                continue  # it has just died
            if found != installation(has_bytecode):
                what = found if isinstance(found, str) else f"no usable optcg ({found})"
                raise refusal(f"the worker {worker}", what, installation(has_bytecode))

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            with self._client.as_current():
                yield
        except OptcgError:
            raise
        except Exception as error:  # Dask's own, and whatever a worker raised
            raise OptcgError(f"the cluster at {self._address} failed: {type(error).__name__}: {error}") from None
