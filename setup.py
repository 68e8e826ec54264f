"""Builds the hot path with mypyc. Editable installs, and machines with no C compiler, stay interpreted."""

import os
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import Extension, setup

# The top-level folders, and the packages that they are installed as.
FOLDERS = {
    "app": "optcg",
    "effects": "optcg.effects",
    "cards": "optcg.cards",
    "engine": "optcg.engine",
    "handlers": "optcg.handlers",
    "simulations": "optcg.simulations",
}

SPARSE_FEATURES = [
    "answers",
    "card_index",
    "counters",
    "danger",
    "deeds",
    "families",
    "findings",
    "forces",
    "main_moves",
    "moves",
    "outlook",
    "position",
    "prospects",
    "reach",
    "rows",
    "units",
]
COMPILED = [
    "engine/core/[!_]*.py",
    "engine/rules/[!_]*.py",
    "engine/ops/[!_]*.py",
    "engine/seat/[!_]*.py",
    "simulations/features/encoder.py",
    *(f"simulations/features/sparse/{name}.py" for name in SPARSE_FEATURES),
    "simulations/agents/native.py",
    "simulations/agents/moves.py",
    "simulations/agents/learned/evaluator.py",
    "simulations/agents/learned/network.py",
    "simulations/agents/learned/policy.py",
    "simulations/agents/greedy.py",
    "simulations/agents/heuristic/agent.py",
    "simulations/agents/heuristic/deciding/[!_]*.py",
    "simulations/agents/heuristic/reading/deck_list.py",
    "simulations/agents/heuristic/reading/lookups.py",
    "simulations/agents/heuristic/reading/profiles.py",
    "simulations/agents/heuristic/worth/[!_]*.py",
    "simulations/agents/search/[!_]*.py",
    "simulations/training/experience.py",
    "simulations/training/explorer.py",
    "simulations/training/trials.py",
    "simulations/training/whims.py",
    "simulations/runs/counting.py",
    "simulations/runs/loop.py",
    "simulations/runs/watching.py",
    "simulations/checks/invariants.py",
    "simulations/checks/soak/checking.py",
]

# By default a shared library's functions can be replaced at load time, so the C compiler may inline none of them.
INLINING_FLAGS = ["-fvisibility=hidden", "-fno-semantic-interposition", "-fno-plt"]
HINTS = Path("engine", "core", "_hints.h")

# What $OPTCG_PROFILE may say, with gcc. `scripts/record_profile.py` records the profile that a wheel is built with.
PROFILE_FLAGS = {
    "": [],
    "record": ["-fprofile-generate"],
    "use": ["-fprofile-use", "-fprofile-partial-training", "-Wno-missing-profile"],
}

STAGE = Path("build", "stage")


def packages() -> list[str]:
    return [
        ".".join([package, *marker.parent.relative_to(folder).parts])
        for folder, package in FOLDERS.items()
        for marker in sorted(Path(folder).rglob("__init__.py"))
    ]


def stage(target: Path) -> None:
    """Copy the source into the shape that it is installed in, which mypy and mypyc need."""
    shutil.rmtree(target, ignore_errors=True)
    for folder, package in FOLDERS.items():
        shutil.copytree(
            folder, target.joinpath(*package.split(".")), ignore=shutil.ignore_patterns("__pycache__", "data")
        )


def has_c_compiler() -> bool:
    from distutils.ccompiler import new_compiler  # setuptools supplies it on every Python
    from distutils.errors import CCompilerError, DistutilsError
    from distutils.sysconfig import customize_compiler

    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\n")
        try:
            compiler = new_compiler()
            customize_compiler(compiler)
            compiler.compile([str(probe)], output_dir=folder, include_dirs=[sysconfig.get_paths()["include"]])
        except (CCompilerError, DistutilsError, OSError):
            return False
    return True


def extensions() -> list[Extension]:
    if not {"bdist_wheel", "build", "build_ext"} & set(sys.argv) or os.environ.get("OPTCG_INTERPRETED"):
        return []
    if not has_c_compiler():
        print("optcg: no C compiler or no Python headers, so the engine stays interpreted", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    stage(STAGE)
    sources = [str(path) for pattern in COMPILED for path in sorted((STAGE / "optcg").glob(pattern))]
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", "--cache-dir=build/mypyc-cache"]
    modules = mypycify([*flags, *sources], opt_level="3", debug_level="0", group_name="optcg._native")
    kernel = Extension("optcg.simulations.agents.learned._kernel", ["simulations/agents/learned/_kernel.c"])
    kernel.extra_compile_args = [] if sys.platform == "win32" else ["-O3"]
    if sys.platform == "linux":
        profile = PROFILE_FLAGS[os.environ.get("OPTCG_PROFILE", "")]
        for module in modules:
            module.extra_compile_args = [*module.extra_compile_args, *INLINING_FLAGS, "-include", str(HINTS)]
            module.extra_compile_args += profile
            module.extra_link_args = profile
    return [*modules, kernel]


if __name__ == "__main__":
    setup(
        packages=packages(),
        package_dir={package: folder for folder, package in FOLDERS.items()},
        package_data={"optcg": ["py.typed", "__init__.pyi"], "": ["data/**/*", "static/**/*", "templates/**/*"]},
        include_package_data=False,
        ext_modules=extensions(),
    )
