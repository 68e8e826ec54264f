"""Loading an agent from a user's file, which may import the files beside it."""

import sys
import traceback
from functools import cache
from hashlib import sha256
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from optcg.effects.errors import OptcgError
from optcg.simulations.agents.native import NativeAgent


class AgentError(OptcgError):
    """A user's agent could not be loaded, or gave an answer that was not on offer."""


class Home:
    """An agent's folder. Only one is importable at a time, since two versions of an agent have modules of one name."""

    _current: ClassVar["Home | None"] = None

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._stored: dict[str, ModuleType] = {}  # its modules, while another folder is current
        self._loaded_before: set[str] = set()

    def enter(self) -> None:
        if Home._current is self:
            return
        if Home._current is not None:
            Home._current._leave()
        Home._current = self
        self._loaded_before = set(sys.modules)
        sys.modules.update(self._stored)
        sys.path.insert(0, str(self.folder))

    def _leave(self) -> None:
        own = [name for name in sys.modules.keys() - self._loaded_before if self._is_own(name)]
        self._stored = {name: sys.modules.pop(name) for name in own}
        if str(self.folder) in sys.path:
            sys.path.remove(str(self.folder))

    def _is_own(self, name: str) -> bool:
        """Whether it comes from a file or package in the folder itself, and not, say, from a `.venv` there."""
        top = name.partition(".")[0]
        module = sys.modules.get(top)
        places = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or ""]
        return top != "optcg" and any(Path(place).parent == self.folder for place in places)


@cache
def _home_at(folder: Path) -> Home:
    return Home(folder)


def load_agent(spec: str) -> NativeAgent:
    from optcg.simulations.agents.users import UserAgent

    file, _, name = spec.rpartition(":")
    return UserAgent(*load_agent_class(file, name))


def load_agent_class(file: str, name: str) -> tuple[type, Home]:
    path = Path(file).expanduser()
    try:
        if not path.is_file():
            raise AgentError(f"there is no agent file {file}")
        path, source = path.resolve(), path.read_bytes()
    except (OSError, ValueError) as error:
        raise AgentError(f"cannot read the agent file {file}: {error}") from None
    home = _home_at(path.parent)
    home.enter()
    module = _load_module(path, source)
    kind = getattr(module, name, None)
    if not isinstance(kind, type):
        found = [key for key, value in vars(module).items() if isinstance(value, type) and hasattr(value, "choose")]
        raise AgentError(f"{file} has no class {name!r}; its agents are: {', '.join(found) or 'none'}")
    return kind, home


@cache
def _load_module(path: Path, source: bytes) -> ModuleType:
    name = f"_optcg_agent_{sha256(bytes(path)).hexdigest()[:12]}"
    module = module_from_spec(ModuleSpec(name, SourceFileLoader(name, str(path))))
    module.__file__ = str(path)
    sys.modules[name] = module  # dataclasses look a class's module up there
    invalidate_caches()
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        place = f", line {lines[-1]}" if lines else ""
        raise AgentError(f"cannot load {path}{place}: {type(error).__name__}: {error}") from error
    return module
