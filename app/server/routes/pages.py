"""The pages. Each is an empty frame that its module fills from the JSON routes, so no template meets a user's text."""

from pathlib import Path
from typing import get_args

from litestar import Router, get
from litestar.handlers import HTTPRouteHandler
from litestar.response import Template
from litestar.static_files import create_static_files_router

import optcg
from optcg import reports
from optcg.server.settings import AgentName

_PACKAGE = Path(__file__).parent.parent
TEMPLATE_FOLDERS = [_PACKAGE / "templates", reports.TEMPLATES]

_TEMPLATES = {
    "/": "decks.html",
    "/decks/{key:str}": "editor.html",
    "/jobs": "jobs.html",
    "/jobs/{key:str}": "job.html",
    "/games": "games.html",
    "/games/{key:str}": "game.html",
    "/grammar": "grammar.html",
    # What the offline pages hold inline, as files.
    "/shared/theme.css": "theme.css",
    "/shared/report.css": "report.css",
    "/shared/viewer.css": "viewer.css",
    "/shared/cards.js": "modules/cards.js",
    "/shared/drawing.js": "modules/drawing.js",
}
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def _serving(path: str, template: str) -> HTTPRouteHandler:
    async def page() -> Template:
        context = {"agents": get_args(AgentName), "forms": optcg.DECK_FORMS, "field": optcg.load_field()}
        return Template(template, context=context, media_type=_MEDIA_TYPES[Path(template).suffix])

    return get(path, name=template)(page)


router = Router(
    "/",
    route_handlers=[
        *(_serving(path, template) for path, template in _TEMPLATES.items()),
        create_static_files_router("/static", [_PACKAGE / "static"]),
    ],
    include_in_schema=False,
)
