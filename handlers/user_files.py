"""The one loader of users' Python files, agents and handlers alike.

A file may import those beside it with `import helper` or `from . import helper`. Python keeps one module for each
name, and two folders may both have a `helper`, so a folder's modules are importable only while its code runs.
"""

import os
import sys
import threading
from functools import cache
from hashlib import sha256
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from itertools import islice
from pathlib import Path
from types import ModuleType

from optcg.effects.errors import OptcgError
from optcg.handlers.errors import cause_of_failure, line_in, place
from optcg.handlers.supervision import Supervisor

one_at_a_time = threading.RLock()  # users' code borrows what the whole process shares, such as `sys.modules`


class Home:
    """A folder of a user's code, and the modules that have been loaded from it. Its code runs in a `with` block."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._package = f"optcg_user_code_{sha256(bytes(folder)).hexdigest()[:12]}"
        package = module_from_spec(ModuleSpec(self._package, None, is_package=True))
        package.__path__ = [str(folder)]
        self.modules = {self._package: package}
        names = [file.stem for file in folder.glob("*.py")] + [
            file.parent.name for file in folder.glob("*/__init__.py")
        ]
        self._names = set(names) - sys.stdlib_module_names - {"optcg", "__main__"}
        self._depth = 0
        invalidate_caches()

    def __enter__(self) -> None:
        one_at_a_time.acquire()
        self._depth += 1
        if self._depth == 1:
            self._hidden = {name: sys.modules.pop(name) for name in self._namesakes()}
            sys.modules.update(self.modules)
            self._count = len(sys.modules)
            sys.path.insert(0, str(self.folder))
            # Python takes a cached file for current if the source has the same size and second.
            self._wrote_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True

    def __exit__(self, *error: object) -> None:
        try:
            self._depth -= 1
            if not self._depth:
                self._leave()
        finally:
            one_at_a_time.release()

    def _leave(self) -> None:
        sys.dont_write_bytecode = self._wrote_bytecode
        new = list(islice(reversed(sys.modules), max(0, len(sys.modules) - self._count)))
        own = [*self.modules, *filter(self._is_own, new)]
        self.modules = {name: sys.modules.pop(name) for name in own if name in sys.modules}
        sys.modules.update(self._hidden)
        if str(self.folder) in sys.path:
            sys.path.remove(str(self.folder))

    def _namesakes(self) -> list[str]:
        """Modules from elsewhere that would stand in for the folder's."""
        taken = {name for name in self._names if name in sys.modules and not self._is_own(name)}
        others = [name for name in list(sys.modules) if name.partition(".")[0] in taken] if taken else []
        return list({*others, *(name for name in self.modules if name in sys.modules)})

    def _is_own(self, name: str) -> bool:
        """Whether it comes from a file or package in the folder itself, and not, say, from a `.venv` there."""
        top = name.partition(".")[0]
        module = sys.modules.get(top)
        places = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or ""]
        return top == self._package or (top != "optcg" and any(Path(each).parent == self.folder for each in places))

    def files(self) -> list[str]:
        """Those that have been run."""
        return [file for module in self.modules.values() if (file := getattr(module, "__file__", None))]

    def run(self, file: Path, source: bytes) -> ModuleType:
        """The module of a file in the folder, which is run unless a neighbour has imported it."""
        name = f"{self._package}.{file.stem.replace('.', '_')}"
        with self:
            if module := self.modules.get(name) or self.modules.get(file.stem):
                return module
            module = sys.modules[name] = module_from_spec(ModuleSpec(name, SourceFileLoader(name, str(file))))
            module.__file__ = str(file)
            if file.stem in self._names:  # or a neighbour's `import` would run it again
                sys.modules.setdefault(file.stem, module)
            try:
                with Supervisor(str(file)):
                    exec(compile(source, str(file), "exec", dont_inherit=True), vars(module))
            except (Exception, SystemExit) as error:
                for key in (name, file.stem):
                    if sys.modules.get(key) is module:
                        del sys.modules[key]
                raise OptcgError(f"{place(str(file), line_in(error, str(file)))}: {cause_of_failure(error)}") from error
            return module


def is_installed(file: str) -> bool:
    """Whether it is part of Python, of optcg or of another installed package."""
    return file.startswith(_installed_folders())


@cache
def _installed_folders() -> tuple[str, ...]:
    import site
    import sysconfig

    optcg = Path(__file__).parents[1]
    ours = [optcg / layer for layer in ("effects", "cards", "engine", "handlers", "simulations", "app")]
    folders = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages(), *ours]
    # On Windows, Python's own folder is among these, and a user's project may be a virtual environment too.
    return tuple(f"{folder}{os.sep}" for folder in folders if folder != sys.prefix)
