"""How a run is played, whatever it asks: agents, seed, workers and where its files go."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from optcg.cards.deck import Deck
from optcg.cards.file_kinds import REPLAY
from optcg.cards.files import check_numbered_outputs, write_output
from optcg.effects.errors import OptcgError
from optcg.engine.api.game import checked_seed
from optcg.simulations.results.run_results import First, Result
from optcg.simulations.runs.identity import Identity
from optcg.simulations.runs.pairing import Pairing, derived_seed
from optcg.simulations.runs.run_folder import RunFolder
from optcg.simulations.runs.runner import Runner
from optcg.simulations.runs.tasks import RECORDING_NAMES, Recording
from optcg.simulations.runs.user_code import read_agent_files
from optcg.simulations.runs.worker_context import WorkerContext
from optcg.simulations.runs.workers import Workers, default_jobs, local_workers

MAX_GAMES = 2**31  # a game's number picks a stream of the run's seed
_MAX_JOBS = 1024


def checked_count(value: int, what: str, least: int = 1, most: int = MAX_GAMES) -> int:
    if not isinstance(value, int) or not least <= value <= most:
        raise OptcgError(f"{what} must be a whole number from {least:,} to {most:,}, not {value!r}")
    return value


@dataclass(frozen=True)
class Settings:
    """`progress` is called with the games done and the games planned. `on_replay` gets each game's replay as JSON."""

    context: WorkerContext
    agents: tuple[str, str]
    seed: int = 0
    first: First = "alternate"
    jobs: int | None = None
    record: Path | None = None
    out: Path | None = None
    cluster: str | None = None
    progress: Callable[[int, int], None] | None = None
    on_replay: Callable[[bytes], None] | None = None
    so_far: Callable[[Result], None] | None = None

    def __post_init__(self) -> None:
        checked_seed(self.seed)
        if self.first not in get_args(First):
            raise OptcgError(f"who goes first must be a, b or alternate, not {self.first!r}")
        if self.jobs is not None:
            checked_count(self.jobs, "the number of jobs", most=_MAX_JOBS)
        for seat, spec in enumerate(self.agents):
            self.context.agent(spec, seat)  # to refuse an unknown one before any game
        if self.record is not None:
            check_numbered_outputs(self.record, RECORDING_NAMES, REPLAY)

    @property
    def records(self) -> bool:
        return self.record is not None or self.on_replay is not None

    def pairing(self, deck: Deck, opponent: Deck, place: int = 0, paired_with: Deck | None = None) -> Pairing:
        """A run's matchups have seeds of their own, or one deck's luck would repeat in all and the intervals lie."""
        seed = derived_seed(self.seed, "matchup", place) if place else self.seed
        return Pairing((deck, opponent), self.agents, seed, self.first, paired_with)

    def runner(self, command: str, planned: int, numbers: Sequence[str], **question: object) -> Runner:
        """For about `planned` games with the cards `numbers`. A stored run resumes only for the same `question`."""
        folder = None
        if self.out is not None:
            asked = {"command": command, "seed": self.seed, "first": self.first, "record": self.records, **question}
            folder = RunFolder(self.out, Identity(self.context, self.agents, numbers, asked))
        progress = self.progress
        on_progress = None if progress is None else lambda done: progress(done, planned)
        return Runner(self.workers(planned), folder, on_progress, self._keep, self.so_far)

    def workers(self, most: int = _MAX_JOBS) -> Workers[WorkerContext]:
        """Those that `jobs` or `cluster` asks for. No more than `most` start on this machine."""
        if self.cluster is not None:
            from optcg.simulations.runs.cluster import Cluster

            return Cluster(self.cluster, self.context, read_agent_files(self.agents))
        jobs = min(most, self.jobs or default_jobs())
        if jobs > 1:
            self.context.drop_networks()
        return local_workers(self.context, jobs)

    def _keep(self, recording: Recording) -> None:
        if self.record is not None:
            write_output(self.record / recording.file_name, recording.data, REPLAY)
        if self.on_replay is not None:
            self.on_replay(recording.data)
