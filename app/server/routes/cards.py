"""Searching for cards, and reading a card's text."""

import datetime
import threading
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.params import FromQuery, JSONBody, QueryParameter

import optcg
from optcg.server.catalog import Catalog, Matches

GRAMMAR_LOCK = threading.Lock()  # the grammar is built on first use, and keeps notes while it reads


class CardText(msgspec.Struct, forbid_unknown_fields=True):
    text: str


@get("/cards", sync_to_thread=True)
def search_cards(
    catalog: NamedDependency[Catalog],
    words: Annotated[str, QueryParameter(max_length=200, description="Of the name, number, types or text.")] = "",
    leader: Annotated[str, QueryParameter(description="Only what this Leader's deck may hold.")] = "",
    format: FromQuery[str] = "casual",
    date: FromQuery[datetime.date | None] = None,
    category: FromQuery[str] = "",
    cost: Annotated[str, QueryParameter(description="Such as 3, 2-4 or 5+.")] = "",
    counter: FromQuery[str] = "",
    most: Annotated[int, QueryParameter(ge=1, le=1000)] = 40,
) -> Matches:
    """The legal cards that match, with those that the Leader's tournament lists play first."""
    query = optcg.Query(category=category, cost=cost, counter=counter)
    return catalog.search(words, query, leader, format, date or datetime.date.today(), most)


@post("/card-text", status_code=HTTPStatus.OK, sync_to_thread=True)
def read_card_text(data: JSONBody[CardText]) -> list[dict[str, Any]]:
    """For each ability its `text`, with its `atoms` and their `meaning`, or with the grammar's `stop`."""
    with GRAMMAR_LOCK:
        return [msgspec.structs.asdict(reading) for reading in optcg.read_card_text(data.text)]


router = Router("/", route_handlers=[search_cards, read_card_text], tags=["Cards"])
