"""Looking at a list, writing it out, and the saved decks."""

import datetime
from http import HTTPStatus
from typing import Annotated

from litestar import Router, delete, get, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody, RawBody
from msgspec import Meta, Struct

import optcg
from optcg.reports import Face, card_faces
from optcg.server.library import Library
from optcg.server.lists import GivenDeck, Lists
from optcg.server.stored import Listing, SavedDeck


class ListRequest(Struct, forbid_unknown_fields=True):
    deck: GivenDeck
    format: str = "standard"
    date: datetime.date | None = None


class ReadList(Struct):
    """`skipped` names each part of the list that was not used."""

    deck: optcg.Deck
    skipped: list[str]


class Inspection(ReadList):
    verdict: optcg.Validation
    summary: optcg.DeckSummary
    faces: dict[str, Face]


class ExportRequest(Struct, forbid_unknown_fields=True):
    deck: GivenDeck
    form: Annotated[str, Meta(description=f"One of: {', '.join(optcg.DECK_FORMS)}.")] = "optcgsim"


class Export(Struct):
    text: str


class NewDeck(Struct, forbid_unknown_fields=True):
    deck: GivenDeck
    built_for: Annotated[str, Meta(max_length=100, description="A format.")] = "standard"
    parent: Annotated[str, Meta(max_length=12)] | None = None


class ChangedDeck(Struct, forbid_unknown_fields=True):
    """`revision` is that of the deck as it was read."""

    deck: GivenDeck
    revision: int
    built_for: Annotated[str, Meta(max_length=100)] = "standard"


@post("/lists/inspect", status_code=HTTPStatus.OK, sync_to_thread=True)
def inspect_list(data: JSONBody[ListRequest], lists: NamedDependency[Lists]) -> Inspection:
    """Read a list or link in any form: its cards, its verdict, its curve and its Counters."""
    deck, skipped = lists.read(data.deck)
    return Inspection(
        lists.named(deck),
        skipped,
        lists.judge(deck, data.format, data.date),
        optcg.summarise_deck(deck, ruleset=lists.ruleset),
        card_faces([deck.leader, *deck.cards], ruleset=lists.ruleset),
    )


@post("/lists/read-file", status_code=HTTPStatus.OK, sync_to_thread=True)
def read_list_file(body: RawBody, lists: NamedDependency[Lists]) -> ReadList:
    """Read a list from the request's body, which is a file's bytes in any encoding that players save."""
    return ReadList(*optcg.parse_list(body, ruleset=lists.ruleset))


@post("/lists/export", status_code=HTTPStatus.OK, sync_to_thread=True)
def export_list(data: JSONBody[ExportRequest], lists: NamedDependency[Lists]) -> Export:
    """A list in another form, as `optcg deck convert`."""
    return Export(optcg.write_deck(lists.read(data.deck).deck, data.form, ruleset=lists.ruleset))


@get("/lists/bundled", sync_to_thread=True)
def bundled_lists() -> list[optcg.BundledDeck]:
    """The decks that ship with optcg. Any route takes one of their names for a deck."""
    return list(optcg.bundled_decks())


@get("/decks", sync_to_thread=True)
def saved_decks(library: NamedDependency[Library]) -> Listing[SavedDeck]:
    """The saved decks."""
    return library.all()


@post("/decks", sync_to_thread=True)
def save_deck(data: JSONBody[NewDeck], lists: NamedDependency[Lists], library: NamedDependency[Library]) -> SavedDeck:
    """Save a new deck. It need not be legal."""
    return library.add(lists.named(lists.read(data.deck).deck), data.built_for, data.parent)


@get("/decks/{key:str}", sync_to_thread=True)
def saved_deck(key: FromPath[str], library: NamedDependency[Library]) -> SavedDeck:
    """One saved deck."""
    return library.get(key)


@put("/decks/{key:str}", sync_to_thread=True)
def change_deck(
    key: FromPath[str], data: JSONBody[ChangedDeck], lists: NamedDependency[Lists], library: NamedDependency[Library]
) -> SavedDeck:
    """Replace a saved deck. If it has been changed since `revision`, the answer is 409."""
    return library.change(key, lists.named(lists.read(data.deck).deck), data.built_for, data.revision)


@delete("/decks/{key:str}", sync_to_thread=True)
def delete_deck(key: FromPath[str], library: NamedDependency[Library]) -> None:
    """Delete a saved deck. Its results stay."""
    library.delete(key)


router = Router(
    "/",
    route_handlers=[
        inspect_list,
        read_list_file,
        export_list,
        bundled_lists,
        saved_decks,
        save_deck,
        saved_deck,
        change_deck,
        delete_deck,
    ],
    tags=["Decks"],
)
