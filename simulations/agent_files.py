"""The files of users' agents, which a cluster's workers need and a resumed run must find unchanged."""

import sys
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from optcg.cards.files import read_bytes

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


class UnpackedAgents:
    """Copies of agents' files on a worker. `specs` maps each spec to the one that loads its copy."""

    def __init__(self, files: AgentFiles) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="optcg-agents-")
        self._root = Path(self._folder.name).resolve()
        self.specs: dict[str, str] = {}
        for place, (spec, sources) in enumerate(files.items()):
            folder = self._root / str(place)
            for name, source in sources.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(source)
            file, _, class_name = spec.rpartition(":")
            self.specs[spec] = f"{folder / Path(file).name}:{class_name}"

    def close(self) -> None:
        """Forget their modules too, or the next run would import these in place of its own."""
        root = str(self._root)
        sys.path[:] = [entry for entry in sys.path if not entry.startswith(root)]
        for name, module in list(sys.modules.items()):
            if str(getattr(module, "__dict__", {}).get("__file__")).startswith(root):
                del sys.modules[name]
        self._folder.cleanup()
