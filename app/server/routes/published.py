"""The routes that other programs already know, from the site that published the effect grammar, and the schemas."""

import datetime
from functools import cache
from http import HTTPStatus
from typing import Any

import msgspec
from litestar import MediaType, Router, get, post
from litestar.di import NamedDependency
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.params import FromPath, JSONBody

import optcg
from optcg.server.lists import GivenDeck, Lists
from optcg.server.refusals import NotFound
from optcg.server.routes.cards import GRAMMAR_LOCK

JSON_ONLY = JsonRenderPlugin(media_type=MediaType.JSON)  # the other renderers load their scripts from a CDN


class ValidationRequest(msgspec.Struct, forbid_unknown_fields=True):
    """Either `deck`, or `leader_id` with `main_deck_card_ids`, which has a number for each copy."""

    deck: GivenDeck | None = None
    leader_id: str | None = None
    main_deck_card_ids: list[str] | None = None
    format: str = "standard"
    date: datetime.date | None = None

    def given(self) -> GivenDeck:
        has_ids = self.leader_id is not None or self.main_deck_card_ids is not None
        if has_ids == (self.deck is not None):
            raise optcg.OptcgError("give either `deck`, or `leader_id` and `main_deck_card_ids`")
        if self.deck is not None:
            return self.deck
        ids = {"leader_id": self.leader_id, "main_deck_card_ids": self.main_deck_card_ids or []}
        return msgspec.json.encode(ids).decode()


@post("/play/deck/validate", status_code=HTTPStatus.OK, sync_to_thread=True)
def validate_deck(data: JSONBody[ValidationRequest], lists: NamedDependency[Lists]) -> optcg.Validation:
    """Everything that is wrong with a deck, as `optcg validate --json`. An illegal deck answers 200."""
    return lists.judge(data.given(), data.format, data.date)


@get("/play/effect-grammar", sync_to_thread=True)
def effect_grammar() -> dict[str, Any]:
    """The card language, as `optcg grammar --json`."""
    with GRAMMAR_LOCK:
        return _grammar_description()


@get("/play/game-state-schema", sync_to_thread=True)
def game_state_schema() -> dict[str, Any]:
    """The JSON Schema of a game's state as one seat may know it, as `optcg schema view`."""
    return optcg.json_schema("view")


@get("/schemas/{name:str}", sync_to_thread=True)
def schema(name: FromPath[str]) -> dict[str, Any]:
    """Any schema of `optcg schema`, such as that of a job's `result`, which is named for the job's kind."""
    try:
        return optcg.json_schema(name)
    except optcg.OptcgError as error:
        raise NotFound(str(error)) from None


_grammar_description = cache(optcg.grammar_description)

router = Router("/", route_handlers=[validate_deck, effect_grammar, game_state_schema, schema], tags=["Published"])
