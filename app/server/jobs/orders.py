"""What a job can be asked to do. An order is checked at once, and becomes a call that another process makes."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

import optcg
from optcg.server.lists import GivenDeck, Lists
from optcg.server.settings import DEFAULT_AGENT, AgentName
from optcg.server.stored import JobKind

Games = Annotated[int, Meta(ge=1, le=1_000_000, description="Against each opponent.")]
Seed = Annotated[int, Meta(ge=0, le=2**53)]
DeckId = Annotated[str, Meta(max_length=12, description="The saved deck on whose page the job is listed.")]


class Work(NamedTuple):
    """`call` is picklable, and takes the keywords `ruleset`, `jobs`, `progress` and `so_far`."""

    kind: JobKind
    title: str
    call: Callable[..., Any]
    deck_id: str | None = None


class _Run(Struct, kw_only=True, forbid_unknown_fields=True):
    deck: GivenDeck
    against: Annotated[list[GivenDeck], Meta(max_length=64, description="By default the field.")] = []
    agent: AgentName = DEFAULT_AGENT
    seed: Seed = 0
    deck_id: DeckId | None = None

    def _work(self, kind: JobKind, subject: str, lists: Lists, run: Callable[..., Any]) -> Work:
        """`run` takes the opponents as its next argument."""
        against = lists.opponents(self.against)
        call = partial(run, against, agents=self.agent, seed=self.seed)
        return Work(kind, f"{subject} against {_in_words(against)}", call, self.deck_id)


class GauntletOrder(_Run, kw_only=True):
    games: Games = 1000

    def work(self, lists: Lists) -> Work:
        deck = lists.playable(self.deck)
        return self._work("gauntlet", deck.name, lists, partial(optcg.gauntlet, deck, games=self.games))


class CompareOrder(_Run, kw_only=True):
    """`deck` is the new version."""

    old: GivenDeck
    games: Games = 1000

    def work(self, lists: Lists) -> Work:
        old, new = lists.playable(self.old), lists.playable(self.deck)
        run = partial(optcg.compare, old, new, games=self.games)
        return self._work("compare", f"{new.name} or {old.name},", lists, run)


class TuneOrder(_Run, kw_only=True):
    """`lock` and `candidates` hold card numbers. Swaps are legal in `format`."""

    budget: Annotated[int, Meta(ge=500, le=100_000_000, description="Games in all.")] = 200_000
    swaps: Annotated[int, Meta(ge=1, le=20)] = 3
    lock: list[str] = []
    candidates: list[str] | None = None
    format: str = "standard"

    def work(self, lists: Lists) -> Work:
        deck = lists.playable(self.deck, self.format)
        run = partial(
            optcg.tune,
            deck,
            budget=self.budget,
            swaps=self.swaps,
            lock=lists.known(self.lock),
            candidates=None if self.candidates is None else lists.known(self.candidates),
            format=self.format,
            regulations=lists.regulations,
        )
        return self._work("tune", deck.name, lists, run)


def _in_words(against: optcg.Metagame | list[optcg.Deck]) -> str:
    if isinstance(against, optcg.Metagame):
        return "the field"
    return against[0].name if len(against) == 1 else f"{len(against)} decks"
