"""What a job can be asked to do. An order is checked at once, and becomes a call that another process makes."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple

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


class MulliganOrder(_Run, kw_only=True):
    """With a `hand` of five card numbers it gives that hand's verdict, and otherwise the deck's guide."""

    hand: list[str] | None = None
    first: Literal["a", "b", "alternate"] = "alternate"
    games: Annotated[int, Meta(ge=100, le=1_000_000, description="In all.")] | None = None

    def work(self, lists: Lists) -> Work:
        deck = lists.playable(self.deck)
        asked: dict[str, Any] = {"first": self.first} | ({} if self.games is None else {"games": self.games})
        if self.hand is None:
            return self._work("mulligan", deck.name, lists, partial(_at_once, optcg.mulligan_guide, deck, **asked))
        run = partial(_at_once, optcg.mulligan, deck, self.hand, **asked)
        return self._work("mulligan", f"A hand of {deck.name}", lists, run)


class ReviewOrder(Struct, kw_only=True, forbid_unknown_fields=True):
    """A `game` played here; or a replay or an OPTCGSim log, as `text` or a base64 `file`, with your `deck`."""

    game: Annotated[str, Meta(max_length=12)] | None = None
    text: str | None = None
    file: bytes | None = None
    deck: GivenDeck | None = None
    seat: Literal[0, 1] | None = None

    def work(self, lists: Lists, replay_of: Callable[[str], optcg.Replay]) -> Work:
        if sum(given is not None for given in (self.game, self.text, self.file)) != 1:
            raise optcg.OptcgError("give one of `game`, `text` and `file`")
        if self.game is not None:
            replay = replay_of(self.game)
            title = " against ".join(deck.name for deck in replay.decks)
            return Work("review", title, partial(_review, replay, seat=self.seat or 0))
        deck = None if self.deck is None else lists.playable(self.deck)
        # With a line's end in it, the text is never taken for the name of a file.
        source = f"{self.text}\n" if self.file is None else self.file
        return Work("review", "A game from a file", partial(_review, source, seat=self.seat, deck=deck))


def _at_once(call: Callable[..., Any], *arguments: object, so_far: object, **options: object) -> Any:
    """For what has no result until it is done."""
    return call(*arguments, **options)


def _review(source: optcg.Replay | str | bytes, *, so_far: object, jobs: object, **options: Any) -> optcg.Review:
    return optcg.review(source, **options)


def _in_words(against: optcg.Metagame | list[optcg.Deck]) -> str:
    if isinstance(against, optcg.Metagame):
        return "the field"
    return against[0].name if len(against) == 1 else f"{len(against)} decks"
