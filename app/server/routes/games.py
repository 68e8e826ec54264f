"""Playing against an agent. The player has seat 0, and each answer is the position at their next decision."""

from functools import partial
from http import HTTPStatus
from typing import Annotated

import msgspec
from litestar import MediaType, Response, Router, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody, QueryParameter
from msgspec import Meta, Struct

import optcg
from optcg.server.jobs.orders import Seed
from optcg.server.lists import GivenDeck, Lists
from optcg.server.seat import GameSummary, Position
from optcg.server.settings import DEFAULT_AGENT, AgentName
from optcg.server.stored import Listing
from optcg.server.tables import First, Tables

moves = partial(post, status_code=HTTPStatus.OK, sync_to_thread=True)


class NewGame(Struct, forbid_unknown_fields=True):
    """By default the `opponent` is drawn from the field, and the seed is a secret one."""

    deck: GivenDeck
    opponent: GivenDeck | None = None
    agent: AgentName = DEFAULT_AGENT
    first: First = "toss"
    seed: Seed | None = None


class Answer(Struct, forbid_unknown_fields=True):
    answers: Annotated[int, Meta(description="As in the position that is answered.")]
    option: optcg.Option


@post("/", sync_to_thread=True)
def start_game(data: JSONBody[NewGame], lists: NamedDependency[Lists], tables: NamedDependency[Tables]) -> Position:
    """Deal a game."""
    opponent = None if data.opponent is None else lists.playable(data.opponent)
    return tables.start(lists.playable(data.deck), opponent, data.agent, data.first, data.seed)


@get("/", sync_to_thread=True)
def all_games(tables: NamedDependency[Tables]) -> Listing[GameSummary]:
    """Every game, finished or not."""
    return tables.all()


@get("/{key:str}", sync_to_thread=True)
def game_position(key: FromPath[str], tables: NamedDependency[Tables]) -> Position:
    """What the player may see of a game."""
    return tables.position(key)


@moves("/{key:str}/answer")
def answer(key: FromPath[str], data: JSONBody[Answer], tables: NamedDependency[Tables]) -> Position:
    """Choose one of the decision's options. The agent then moves until the player must."""
    return tables.answer(key, data.answers, data.option)


@moves("/{key:str}/undo")
def undo(key: FromPath[str], tables: NamedDependency[Tables]) -> Position:
    """Take back the player's last answer, and all that followed it."""
    return tables.undo(key)


@moves("/{key:str}/concede")
def concede(key: FromPath[str], tables: NamedDependency[Tables]) -> Position:
    """Give up the game."""
    return tables.concede(key)


@get("/{key:str}/hint", sync_to_thread=True)
def hint(
    key: FromPath[str],
    tables: NamedDependency[Tables],
    iterations: Annotated[int, QueryParameter(ge=1, le=5000)] = 600,
) -> optcg.Advice:
    """The options, best first, judged from what the player knows, as `optcg advise --json`."""
    return tables.hint(key, iterations)


@get("/{key:str}/replay", sync_to_thread=True)
def game_replay(key: FromPath[str], tables: NamedDependency[Tables]) -> Response[bytes]:
    """The replay, for `optcg replay` and `optcg review`. Until the game is over, the answer is 409."""
    return Response(msgspec.json.encode(tables.replay(key)), media_type=MediaType.JSON)


@delete("/{key:str}", sync_to_thread=True)
def delete_game(key: FromPath[str], tables: NamedDependency[Tables]) -> None:
    """Delete a game."""
    tables.delete(key)


router = Router(
    "/games",
    route_handlers=[start_game, all_games, game_position, answer, undo, concede, hint, game_replay, delete_game],
    tags=["Games"],
)
