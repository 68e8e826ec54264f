"""Putting the server together."""

import asyncio

from litestar import Litestar, Router
from litestar.di import Provide
from litestar.openapi import OpenAPIConfig
from litestar.plugins.jinja import JinjaTemplateEngine
from litestar.template import TemplateConfig
from litestar.types import ASGIApp

import optcg
from optcg.server.catalog import Catalog
from optcg.server.guard import guarded
from optcg.server.jobs.queue import Jobs
from optcg.server.library import Library
from optcg.server.lists import Lists
from optcg.server.routes import cards, decks, errors, games, jobs, pages, published
from optcg.server.settings import Settings
from optcg.server.tables import Tables

_LARGEST_REQUEST = 1_000_000


def create_app(settings: Settings) -> ASGIApp:
    ruleset = optcg.load_ruleset(settings.handlers)
    lists = Lists(ruleset, settings.regulations)
    lists.judge(optcg.Deck("", {}))  # so that a faulty file of regulations is refused now
    queue = Jobs(settings)
    services = {
        "lists": lists,
        "catalog": Catalog(ruleset, settings.regulations),
        "library": Library(settings.folder / "decks"),
        "tables": Tables(settings.folder / "games", ruleset),
        "jobs": queue,
    }

    async def stop_jobs() -> None:
        await asyncio.to_thread(queue.close)

    api = Router("/api/v1", route_handlers=[module.router for module in (published, cards, decks, jobs, games)])
    app = Litestar(
        [api, pages.router],
        dependencies={name: _providing(service) for name, service in services.items()},
        exception_handlers={Exception: errors.answer},
        request_max_body_size=_LARGEST_REQUEST,
        template_config=TemplateConfig(directory=[*pages.TEMPLATE_FOLDERS], engine=JinjaTemplateEngine),
        openapi_config=OpenAPIConfig(
            "optcg", optcg.__version__, path="/api", use_handler_docstrings=True, render_plugins=[published.JSON_ONLY]
        ),
        logging_config=None,
        on_shutdown=[stop_jobs],
    )
    return guarded(app)


def _providing(service: object) -> Provide:
    return Provide(lambda: service, sync_to_thread=False)
