"""The files of users' agents, which a cluster's workers need and a resumed run must find unchanged."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from optcg.cards.files import read_bytes, write_atomically

AgentFiles = Mapping[str, Mapping[str, bytes]]  # by spec, then by path from the agent's folder

_LARGEST_FILE = 10_000_000


def read_agent_files(specs: Iterable[str]) -> AgentFiles:
    """For each `file.py:Class`, that file and the modules that it imports from its own folder."""
    files = {spec: spec.rpartition(":")[0] for spec in specs}
    return {spec: _with_imports(Path(file).expanduser()) for spec, file in files.items() if file.endswith(".py")}


def _with_imports(file: Path) -> dict[str, bytes]:
    from modulefinder import ModuleFinder

    folder = file.resolve().parent
    finder = ModuleFinder([str(folder)])
    with suppress(SyntaxError, ImportError, AttributeError):  # the last is how it fails on a namespace package
        finder.run_script(str(file))
    imported = [vars(module)["__file__"] for name, module in finder.modules.items() if name != "__main__"]
    paths = {Path(path).relative_to(folder).as_posix(): Path(path) for path in imported if path} | {file.name: file}
    return {name: read_bytes(path, _LARGEST_FILE, "agent") for name, path in sorted(paths.items())}


def write_agent_files(files: AgentFiles, root: Path) -> dict[str, str]:
    """Put copies under `root`, and give for each spec the one that loads its copy."""
    specs = {}
    for place, (spec, sources) in enumerate(files.items()):
        folder = root / str(place)
        for name, source in sources.items():
            write_atomically(folder / name, source)
        file, _, class_name = spec.rpartition(":")
        specs[spec] = f"{folder / Path(file).name}:{class_name}"
    return specs
