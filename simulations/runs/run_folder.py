"""`--out DIR`: a run's results, stored as they come so that the same command resumes."""

from pathlib import Path
from time import monotonic
from typing import Any, Literal

import msgspec

from optcg.cards.files import read_bytes, write_atomically
from optcg.cards.stored import decode_stored
from optcg.effects.errors import OptcgError
from optcg.simulations.results.intervals import Count
from optcg.simulations.runs.pairing import fingerprint
from optcg.simulations.runs.tally import Tally

RUN_FILE = "run.json"
RESULT_FILE = "result.json"
_LARGEST_RUN = 500_000_000
_SECONDS_BETWEEN_SAVES = 0.5
_SHARE_SPENT_SAVING = 0.02  # at most, however large the file grows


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
    """`tasks` are filed under a fingerprint of their decks, agents and seed. `checksum` is that of `tasks`."""

    format: Literal["optcg-run"]
    version: Literal[1]
    settings: dict[str, Any]
    tasks: dict[str, Progress]
    checksum: str


class StoredResult(msgspec.Struct, frozen=True):
    """`result` is what the command prints with `--json`."""

    format: Literal["optcg-result"]
    version: Literal[1]
    command: str
    result: dict[str, Any]


class RunFolder:
    """Opening one refuses the folder of any other run. Each save replaces one file whole, so a kill spoils nothing."""

    def __init__(self, path: Path, settings: dict[str, object]) -> None:
        self._path = path
        self._settings: dict[str, object] = msgspec.json.decode(msgspec.json.encode(settings))  # as a file has them
        self._next_save = 0.0
        self.tasks = self._load()
        self.save()

    def save(self) -> None:
        began = monotonic()
        stored = StoredRun("optcg-run", 1, self._settings, self.tasks, fingerprint(self.tasks))
        write_atomically(self._path / RUN_FILE, msgspec.json.encode(stored) + b"\n")
        self._next_save = began + max(_SECONDS_BETWEEN_SAVES, (monotonic() - began) / _SHARE_SPENT_SAVING)

    def save_if_due(self) -> None:
        if monotonic() >= self._next_save:
            self.save()

    def save_result(self, result: object) -> None:
        stored = StoredResult("optcg-result", 1, str(self._settings["command"]), msgspec.to_builtins(result))
        write_atomically(self._path / RESULT_FILE, msgspec.json.encode(stored) + b"\n")

    def _load(self) -> dict[str, Progress]:
        file = self._path / RUN_FILE
        try:
            if not file.exists():
                if (self._path / RESULT_FILE).exists():
                    raise OptcgError(f"{self._path} already has a {RESULT_FILE}; choose another folder for --out")
                return {}
        except OSError as error:
            raise OptcgError(f"cannot use the folder {self._path}: {error.strerror}") from None
        data = read_bytes(file, _LARGEST_RUN, "run")
        try:
            stored = decode_stored(data, StoredRun, "optcg-run", 1, "run")
        except OptcgError as error:
            raise OptcgError(f"{file}: {error}") from None
        if stored.checksum != fingerprint(stored.tasks):
            raise OptcgError(f"{file}: this run is damaged: its counts do not match their checksum")
        other = [key for key in self._settings | stored.settings if self._settings.get(key) != stored.settings.get(key)]
        if other:
            raise OptcgError(
                f"{self._path} holds another run, which differs in: {', '.join(other)}. "
                "Repeat its command to resume it, or choose another folder for --out"
            )
        return stored.tasks
