import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import pytest

from optcg.server.settings import Settings


@pytest.fixture(scope="session", autouse=True)
def needs_the_extra():
    pytest.importorskip("litestar")
    pytest.importorskip("uvicorn")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("served")


@pytest.fixture(scope="module")
def client(folder):
    """The application in this process. Its paths start at /api/v1."""
    from litestar.testing import TestClient

    from optcg.server.app import create_app

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPTCG_DATA_DIR", str(folder))
        app = create_app(Settings(folder, workers=1))
    with TestClient(app, base_url="http://127.0.0.1:8750/api/v1") as client:
        yield client


class Server(NamedTuple):
    process: subprocess.Popen
    address: str
    api: object

    def wait_for(self, job, holds):
        deadline = time.monotonic() + 180
        while not holds(job := self.api.get(f"/jobs/{job['id']}").json()):
            assert time.monotonic() < deadline, job
            time.sleep(0.05)
        return job

    def wait_for_end(self, job):
        return self.wait_for(job, lambda job: job["state"] not in ("queued", "running"))


@contextmanager
def _serving(data_folder, arguments):
    import httpx

    command = [sys.executable, "-m", "optcg", "serve", "--port", "0", *map(str, arguments)]
    environment = os.environ | {"OPTCG_DATA_DIR": str(data_folder)}
    data_folder.mkdir(exist_ok=True)
    with subprocess.Popen(command, cwd=data_folder, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().strip()
            with httpx.Client(base_url=f"{address}/api/v1", timeout=120, trust_env=False) as api:
                yield Server(process, address, api)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def server(folder):
    """The real command, outside the checkout."""
    with _serving(folder, ["--jobs", 1]) as server:
        yield server


@pytest.fixture
def start_server(data_home):
    """Starts one that a test may stop. All share the test's data folder."""
    with ExitStack() as servers:
        yield lambda *arguments: servers.enter_context(_serving(data_home, arguments))
