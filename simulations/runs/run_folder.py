"""`--out DIR`: a run's results, stored as they come so that the same command resumes."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from time import monotonic
from typing import Any, Literal, NoReturn, TypeVar

import msgspec

from optcg.cards.files import read_bytes, write_atomically
from optcg.cards.stored import decode_stored
from optcg.effects.errors import OptcgError
from optcg.engine.version import VERSION
from optcg.simulations.results.intervals import Count
from optcg.simulations.runs.identity import VERSION_KEY, Identity, file_digest, flags_for
from optcg.simulations.runs.pairing import fingerprint
from optcg.simulations.runs.tally import Tally, digest_of
from optcg.simulations.runs.user_code import users_data_file

RUN_FILE = "run.json"
RESULT_FILE = "result.json"
_LARGEST_RUN = 500_000_000
_SECONDS_BETWEEN_SAVES = 0.5
_SHARE_SPENT_SAVING = 0.02  # at most, however large the file grows
_Document = TypeVar("_Document")


class Progress(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What is known of one task. `done` holds the ranges of games that `tallies` count, in order."""

    done: tuple[tuple[Count, Count], ...]
    tallies: tuple[Tally, ...]

    def after(self, games: range, tallies: tuple[Tally, ...]) -> "Progress":
        done: list[tuple[int, int]] = []
        for start, stop in sorted([*self.done, (games.start, games.stop)]):
            if done and done[-1][1] == start:
                start, _ = done.pop()
            done.append((start, stop))
        return Progress(tuple(done), tuple(old + new for old, new in zip(self.tallies, tallies, strict=True)))

    def missing(self, games: range) -> list[range]:
        edges = self._edges(games)
        return [range(start, stop) for start, stop in zip(edges[::2], edges[1::2]) if start < stop]

    def fits(self, games: range, sides: int) -> bool:
        """Whether these can be the counts of such a task: its ranges lie in order within `games`."""
        return len(self.tallies) == sides and self._edges(games) == sorted(self._edges(games))

    def _edges(self, games: range) -> list[int]:
        return [games.start, *(edge for span in self.done for edge in span), games.stop]


class StoredRun(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`tasks` are filed under a fingerprint of their decks, agents and seed. `checksum` is that of `tasks`.

    `files` has a digest of each file that the users' agents and handlers have read.
    """

    format: Literal["optcg-run"]
    version: Literal[1, 2]
    settings: dict[str, Any]
    tasks: dict[str, Progress]
    checksum: str
    files: dict[str, str] = {}


class StoredResult(msgspec.Struct, frozen=True):
    """`result` is what the command prints with `--json`."""

    format: Literal["optcg-result"]
    version: Literal[1]
    command: str
    result: dict[str, Any]


class RunFolder:
    """Opening one refuses the folder of any other run. Each save replaces one file whole, so a kill spoils nothing.

    Another version of optcg may have played otherwise. If it finished, its `earlier_result` stands. If not, its tasks
    are `unchecked` until they have been played again with the same outcome, and until then nothing is written.
    """

    def __init__(self, path: Path, identity: Identity) -> None:
        self._path = path
        self._identity = identity
        self._next_save = 0.0
        self._files: dict[str, str] = {}
        self._files_noted: set[str] = set()
        self.tasks: dict[str, Progress] = {}
        self.unchecked: dict[str, Progress] = {}
        self.earlier_result: dict[str, Any] | None = None
        self._load()
        self.save()

    def note_files(self, files: Iterable[str]) -> None:
        """Those that the users' code has read."""
        for file in set(files) - self._files_noted:
            self._files_noted.add(file)
            if (path := users_data_file(file)) is not None:
                self._files.setdefault(path.as_posix(), file_digest(path))

    def check(self, key: str, again: tuple[Tally, ...]) -> None:
        """Accept an unchecked task, given the tallies of playing its games again."""
        if digest_of(again) != digest_of(self.unchecked[key].tallies):
            self._refuse_earlier("its games do not play out as they did")
        self.tasks[key] = Progress(self.unchecked.pop(key).done, again)

    def require_checked(self) -> None:
        if self.unchecked:
            self._refuse_earlier("this version would play other games")

    def save(self) -> None:
        if self.unchecked or self.earlier_result is not None:
            return
        began = monotonic()
        stored = StoredRun("optcg-run", 2, self._identity.settings, self.tasks, fingerprint(self.tasks), self._files)
        write_atomically(self._path / RUN_FILE, msgspec.json.encode(stored) + b"\n")
        self._next_save = began + max(_SECONDS_BETWEEN_SAVES, (monotonic() - began) / _SHARE_SPENT_SAVING)

    def save_if_due(self) -> None:
        if monotonic() >= self._next_save:
            self.save()

    def save_result(self, result: object) -> None:
        self.require_checked()
        stored = StoredResult("optcg-result", 1, self._identity.settings["command"], msgspec.to_builtins(result))
        write_atomically(self._path / RESULT_FILE, msgspec.json.encode(stored) + b"\n")

    def _load(self) -> None:
        try:
            has_run, has_result = ((self._path / name).exists() for name in (RUN_FILE, RESULT_FILE))
        except OSError as error:
            raise OptcgError(f"cannot use the folder {self._path}: {error.strerror}") from None
        if not has_run:
            if has_result:
                raise OptcgError(f"{self._path} already has a {RESULT_FILE}; choose another folder for --out")
            return
        stored = self._read(RUN_FILE, StoredRun, "run", 2)
        if stored.checksum != fingerprint(stored.tasks):
            raise OptcgError(f"{self._path / RUN_FILE}: this run is damaged: its counts do not match their checksum")
        try:
            self._open(stored, has_result)
        except (KeyError, TypeError, AttributeError):  # each command has its own, so no type describes them
            raise OptcgError(f"{self._path}: this run is damaged: its settings or its result are malformed") from None

    def _open(self, stored: StoredRun, has_result: bool) -> None:
        self._files = stored.files
        changed = [f"the file {name}" for name, digest in stored.files.items() if file_digest(Path(name)) != digest]
        if stored.version == 2 and stored.settings.get(VERSION_KEY) == VERSION:
            self._require_none(stored, self._identity.differences(stored.settings) + changed)
            self.tasks = stored.tasks
            return
        result = self._read(RESULT_FILE, StoredResult, "result", 1).result if has_result else None
        differences = self._identity.differences_from_earlier(stored.settings, result) + changed
        if result is None and differences and set(differences) <= {"cards", "handlers", "shipped models"}:
            self._refuse_earlier(f"its {' and '.join(differences)} are not today's")
        self._require_none(stored, differences)
        if result is None:
            self.unchecked = stored.tasks
        else:
            self.earlier_result = result | {"earlier_version": stored.settings.get(VERSION_KEY)}

    def _read(self, name: str, kind: type[_Document], what: str, version: int) -> _Document:
        file = self._path / name
        data = read_bytes(file, _LARGEST_RUN, what)
        try:
            return decode_stored(data, kind, f"optcg-{what}", version, what)
        except OptcgError as error:
            raise OptcgError(f"{file}: {error}") from None

    def _require_none(self, stored: StoredRun, differences: Sequence[str]) -> None:
        if differences:
            flags = flags_for(stored.settings, differences)
            raise OptcgError(
                f"{self._path} holds another run, which differs in: {', '.join(differences)}. "
                f"To resume it, repeat its command{f' with `{flags}`' if flags else ' with all as it was'}, "
                "or choose another folder for --out"
            )

    def _refuse_earlier(self, reason: str) -> NoReturn:
        raise OptcgError(
            f"{self._path} holds an unfinished run by another version of optcg, and {reason}. It is left as it was: "
            "finish it with that version, or choose another folder for --out"
        )
