"""Record where games spend their time, for a profile-guided build with gcc. From the project's folder:

    python scripts/record_profile.py
    OPTCG_PROFILE=use python -m pip wheel --no-build-isolation --no-deps --wheel-dir dist .

It installs into the environment that runs it, since both builds must read the same headers from the same place.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

PIP = [sys.executable, "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt"]
WORKLOAD = [
    "simulate ST01 ST02 -n 10000 --agents random",
    "matrix field -n 100 --agents random",
    "matrix field -n 10 --agents greedy,heuristic",
    "gauntlet ST01 -n 200",
    "matrix field -n 20",
    "arena search,learned -n 16",
]


def main() -> None:
    shutil.rmtree("build", ignore_errors=True)
    requirements = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["build-system"]["requires"]
    subprocess.run([*PIP, *requirements], check=True)
    subprocess.run([*PIP, "--no-build-isolation", "."], check=True, env=os.environ | {"OPTCG_PROFILE": "record"})
    with tempfile.TemporaryDirectory() as elsewhere:
        for command in WORKLOAD:
            words = [sys.executable, "-m", "optcg", *command.split(), "--jobs", "1"]
            subprocess.run(words, check=True, cwd=elsewhere, stdout=subprocess.DEVNULL)
    for built in Path("build").glob("lib.*"):  # or the next build would take it for up to date
        shutil.rmtree(built)


if __name__ == "__main__":
    main()
