"""The jobs that wait or run, which are in memory, and those that have ended, which are on a shelf."""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

import optcg
from optcg.server.jobs.orders import Work
from optcg.server.jobs.process import news_of
from optcg.server.refusals import Busy, Conflict, NotFound
from optcg.server.settings import Settings
from optcg.server.stored import Job, Listing, now, take

MOST_RUNNING = 3  # more than one, so that a short job need not wait for a long one
MOST_WAITING = 10


@dataclass
class _Live:
    job: Job  # replaced whole, so that a reader needs no lock
    cancel: threading.Event = field(default_factory=threading.Event)
    turn: Future[None] = field(default_factory=Future)

    @property
    def has_ended(self) -> bool:
        return self.job.state not in ("queued", "running")


class Jobs:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._shelf = optcg.Shelf(settings.folder / "jobs", Job, "job")
        self._live: dict[str, _Live] = {}
        self._lock = threading.Lock()
        self._watchers = ThreadPoolExecutor(MOST_RUNNING)

    def start(self, work: Work) -> Job:
        job = Job(id=self._shelf.new_key(), kind=work.kind, title=work.title, deck_id=work.deck_id, created=now())
        with self._lock:
            if sum(not live.has_ended for live in self._live.values()) >= MOST_RUNNING + MOST_WAITING:
                raise Busy(f"{MOST_WAITING} jobs are waiting already; cancel one, or let one finish")
            live = self._live[job.id] = _Live(job)
            live.turn = self._watchers.submit(self._watch, live, work)
        return job

    def get(self, key: str) -> Job:
        live = self._live.get(key)
        return live.job if live else take(self._shelf, key, "job")

    def all(self) -> Listing[Job]:
        live = {each.job.id: each.job for each in self._snapshot()}  # first, or one that ends meanwhile is missed
        ended, unreadable = self._shelf.read_all()
        jobs = {job.id: job for job in ended} | live
        return Listing(sorted(jobs.values(), key=lambda job: job.created, reverse=True), unreadable)

    def report(self, key: str) -> Path:
        if not (self.get(key).has_report and self._shelf.path(key, ".html").exists()):
            raise NotFound("this job has no report")
        return self._shelf.path(key, ".html")

    def cancel(self, key: str) -> Job:
        """A job that runs takes a moment to stop, and keeps what it has found."""
        if live := self._live.get(key):
            live.cancel.set()
            if live.turn.cancel():
                self._end(live, replace(live.job, state="cancelled"))
        return self.get(key)

    def delete(self, key: str) -> None:
        if self.get(key).state in ("queued", "running"):
            raise Conflict("cancel this job before you delete it")
        with self._lock:
            self._live.pop(key, None)
        del self._shelf[key]

    def close(self) -> None:
        """Cancel every job, those that wait first, and return once no process is left."""
        for live in reversed(self._snapshot()):
            self.cancel(live.job.id)
        self._watchers.shutdown()

    def _snapshot(self) -> list[_Live]:
        with self._lock:
            return list(self._live.values())

    def _watch(self, live: _Live, work: Work) -> None:
        began = time.monotonic()
        job = live.job = replace(live.job, state="running")
        try:
            for news in news_of(work.call, self._shelf.path(job.id, ".html"), self._settings, live.cancel):
                job = replace(job, seconds=time.monotonic() - began, **news)
                if job.state == "running":
                    live.job = job
        except OSError as error:
            job = replace(job, state="failed", error=f"its process could not start: {error}")
        self._end(live, job)

    def _end(self, live: _Live, job: Job) -> None:
        try:
            self._shelf[job.id] = job
        except optcg.OptcgError as error:  # it stays in memory, so that its figures can still be read
            live.job = replace(job, error=job.error or f"this result will be lost when the server stops: {error}")
            return
        with self._lock:
            self._live.pop(job.id, None)
