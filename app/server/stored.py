"""The files that outlast the server. Each is on a shelf of its kind, under its `id`."""

import datetime
from typing import Any, Generic, Literal, TypeVar

import msgspec

import optcg
from optcg.server.refusals import NotFound
from optcg.server.settings import AgentName

JobKind = Literal["gauntlet", "compare", "tune", "mulligan", "review"]
JobState = Literal["queued", "running", "done", "cancelled", "failed"]

_HEADLINES = ("games", "forecast", "win_rate", "difference", "verdict", "best")
_Item = TypeVar("_Item")
_Document = TypeVar("_Document", bound=msgspec.Struct)


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


class SavedDeck(msgspec.Struct, frozen=True, kw_only=True):
    """`revision` counts the saves. `parent` is the deck that this one is a version of."""

    format: Literal["optcg-saved-deck"] = "optcg-saved-deck"
    version: Literal[1] = 1
    id: str
    deck: optcg.Deck
    built_for: str = "standard"
    parent: str | None = None
    revision: int = 1
    changed: datetime.datetime


class Job(msgspec.Struct, frozen=True, kw_only=True):
    """`result` is what the command of that `kind` prints with `--json`: so far, until the job is done."""

    format: Literal["optcg-job"] = "optcg-job"
    version: Literal[1] = 1
    id: str
    kind: JobKind
    title: str
    deck_id: str | None = None
    created: datetime.datetime
    state: JobState = "queued"
    done: int = 0
    planned: int = 0
    seconds: float = 0
    error: str | None = None
    has_report: bool = False
    result: dict[str, Any] | None = None

    def in_brief(self) -> "Job":
        headlines = self.result and {key: value for key, value in self.result.items() if key in _HEADLINES}
        return msgspec.structs.replace(self, result=headlines)


class Sitting(msgspec.Struct, frozen=True, kw_only=True):
    """A game against an agent, so far. The player has seat 0, and made the replay's steps that `own_steps` lists.

    It holds the hidden cards, so it is never sent to the browser.
    """

    format: Literal["optcg-sitting"] = "optcg-sitting"
    version: Literal[1] = 1
    id: str
    created: datetime.datetime
    agent: AgentName
    own_steps: tuple[int, ...]
    replay: optcg.Replay


class Listing(msgspec.Struct, Generic[_Item], frozen=True):
    """The newest first. `unreadable` has a message for each file that is damaged or from a later optcg."""

    items: list[_Item]
    unreadable: list[str]


def take(shelf: optcg.Shelf[_Document], key: str, what: str) -> _Document:
    try:
        return shelf[key]
    except KeyError:
        raise NotFound(f"there is no such {what}; it may have been deleted") from None
