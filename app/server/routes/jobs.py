"""Starting, watching and cancelling jobs. Starting one answers 202 at once, or 429 if too many are waiting."""

from functools import partial
from http import HTTPStatus

from litestar import MediaType, Response, Router, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec.structs import replace

from optcg.server.jobs.orders import CompareOrder, GauntletOrder, MulliganOrder, ReviewOrder, TuneOrder
from optcg.server.jobs.queue import Jobs
from optcg.server.lists import Lists
from optcg.server.stored import Job, Listing
from optcg.server.tables import Tables

# A report holds its own styles and scripts, and may ask for nothing.
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'self'"

starts_job = partial(post, status_code=HTTPStatus.ACCEPTED, sync_to_thread=True)


@starts_job("/gauntlet")
def start_gauntlet(data: JSONBody[GauntletOrder], lists: NamedDependency[Lists], jobs: NamedDependency[Jobs]) -> Job:
    """Play a deck against the field, as `optcg gauntlet`."""
    return jobs.start(data.work(lists))


@starts_job("/compare")
def start_comparison(data: JSONBody[CompareOrder], lists: NamedDependency[Lists], jobs: NamedDependency[Jobs]) -> Job:
    """Play two versions of a deck on the same seeds, as `optcg compare`."""
    return jobs.start(data.work(lists))


@starts_job("/tune")
def start_tuning(data: JSONBody[TuneOrder], lists: NamedDependency[Lists], jobs: NamedDependency[Jobs]) -> Job:
    """Look for swaps that improve a deck, as `optcg tune`."""
    return jobs.start(data.work(lists))


@starts_job("/mulligan")
def start_mulligan(data: JSONBody[MulliganOrder], lists: NamedDependency[Lists], jobs: NamedDependency[Jobs]) -> Job:
    """Judge an opening hand, or make a guide to which hands to keep, as `optcg mulligan`."""
    return jobs.start(data.work(lists))


@starts_job("/review")
def start_review(
    data: JSONBody[ReviewOrder],
    lists: NamedDependency[Lists],
    tables: NamedDependency[Tables],
    jobs: NamedDependency[Jobs],
) -> Job:
    """Find a game's turning points, as `optcg review`."""
    return jobs.start(data.work(lists, tables.replay))


@get("/", sync_to_thread=True)
def all_jobs(jobs: NamedDependency[Jobs]) -> Listing[Job]:
    """Every job. Of each `result`, only the headline figures are here."""
    listing = jobs.all()
    return replace(listing, items=[job.in_brief() for job in listing.items])


@get("/{key:str}", sync_to_thread=True)
def one_job(key: FromPath[str], jobs: NamedDependency[Jobs]) -> Job:
    """A job's progress and its result so far. Ask again until its `state` is done, cancelled or failed."""
    return jobs.get(key)


@get("/{key:str}/report", media_type=MediaType.HTML, sync_to_thread=True)
def job_report(key: FromPath[str], jobs: NamedDependency[Jobs]) -> Response[bytes]:
    """The page that `--html` writes: one file, which works offline."""
    headers = {"content-security-policy": _REPORT_POLICY}
    return Response(jobs.report(key).read_bytes(), media_type=MediaType.HTML, headers=headers)


@post("/{key:str}/cancel", status_code=HTTPStatus.OK, sync_to_thread=True)
def cancel_job(key: FromPath[str], jobs: NamedDependency[Jobs]) -> Job:
    """Stop a job, which keeps what it has found. One that has ended stays as it is."""
    return jobs.cancel(key)


@delete("/{key:str}", sync_to_thread=True)
def delete_job(key: FromPath[str], jobs: NamedDependency[Jobs]) -> None:
    """Delete a job that has ended, with its report."""
    jobs.delete(key)


router = Router(
    "/jobs",
    route_handlers=[
        start_gauntlet,
        start_comparison,
        start_tuning,
        start_mulligan,
        start_review,
        all_jobs,
        one_job,
        job_report,
        cancel_job,
        delete_job,
    ],
    tags=["Jobs"],
)
