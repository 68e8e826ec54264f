"""Games in which the first deck's answer to the mulligan is given, and perhaps its hand too."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import PASS, YES, Ask, Step
from optcg.engine.core.rng import Rng, Stream
from optcg.engine.core.state import State
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.lab.matches import Field
from optcg.simulations.runs.failures import failure_message
from optcg.simulations.runs.pairing import Pairing
from optcg.simulations.runs.settings import Settings
from optcg.simulations.runs.worker_context import WorkerContext

Hand = tuple[str, ...]
Keeps = Callable[[Hand, bool], bool]  # given the hand, and whether it goes first

_GAMES_A_BATCH = 50


class Opening(NamedTuple):
    opponent: int  # its place in the field
    hand: Hand
    goes_first: bool
    won: bool


def always_keep(hand: Hand, goes_first: bool) -> bool:
    return True


def always_redraw(hand: Hand, goes_first: bool) -> bool:
    return False


def play_openings(
    settings: Settings, deck: Deck, field: Field, games: int, policies: Sequence[Keeps], hand: Hand | None = None
) -> list[list[Opening]]:
    """So many games for each policy, all on the same seeds, and shared among the opponents by their shares."""
    played: list[list[Opening]] = [[] for _ in policies]
    batches = list(_batches(settings, deck, field, games, policies, hand))
    with settings.workers(len(batches)) as workers:
        for results in workers.map(batch.play for batch in batches):
            for so_far, more in zip(played, results, strict=True):
                so_far += more
            if settings.progress is not None:
                settings.progress(sum(map(len, played)), games * len(policies))
    return played


class _Batch(NamedTuple):
    opponent: int
    pairing: Pairing
    games: range
    policies: Sequence[Keeps]
    hand: Hand | None

    def play(self, context: WorkerContext) -> list[list[Opening]]:
        return [list(self._openings(context, keeps)) for keeps in self.policies]

    def _openings(self, context: WorkerContext, keeps: Keeps) -> Iterator[Opening]:
        referee = context.referee(self.pairing)
        opener = referee.agent_0 = _Opener(referee.agent_0, keeps)
        if self.hand is not None:
            referee.table.shuffler = self._with_hand_on_top
        for game in self.games:
            won = referee.play(game) == 0
            if referee.last_error is not None:
                raise OptcgError(f"a game failed: {failure_message(referee.last_error, referee.cap)}")
            if self.hand is not None and opener.hand != tuple(sorted(self.hand)):
                raise OptcgError("that hand cannot be dealt: the Leader first takes one of its cards from the deck")
            yield Opening(self.opponent, opener.hand, opener.goes_first, won)

    def _with_hand_on_top(self, state: State, seat: int) -> list[int] | None:
        if seat or state.step not in (Step.CHOOSE_ORDER, Step.OPENING_EFFECTS, Step.OPENING_SHUFFLE):
            return None
        deck = sorted(state.player_0.deck)
        Rng(state.seed, Stream.SHUFFLE).shuffle(deck)
        on_top: list[int] = []
        for number in self.hand or ():
            on_top += [card for card in deck if state.faces[card].number == number and card not in on_top][:1]
        return [card for card in deck if card not in on_top] + on_top


def _batches(
    settings: Settings, deck: Deck, field: Field, games: int, policies: Sequence[Keeps], hand: Hand | None
) -> Iterator[_Batch]:
    start = 0  # it runs on, so that the seats take turns however few games an opponent gets
    for place, (opponent, count) in enumerate(zip(field.decks, field.allot(games), strict=True)):
        pairing, stop = settings.pairing(deck, opponent, place), start + count
        for first in range(start, stop, _GAMES_A_BATCH):
            yield _Batch(place, pairing, range(first, min(first + _GAMES_A_BATCH, stop)), policies, hand)
        start = stop


class _Opener(NativeAgent):
    """It plays as `agent` does, but for the mulligan."""

    def __init__(self, agent: NativeAgent, keeps: Keeps) -> None:
        super().__init__()
        self.reads_events = agent.reads_events
        self.hand: Hand = ()
        self.goes_first = False
        self._agent = agent
        self._keeps = keeps

    def begin(self, seat: int, seed: int) -> None:
        self._agent.begin(seat, seed)

    def choose(self, state: State) -> int:
        if state.asking != Ask.MULLIGAN:
            return self._agent.choose(state)
        self.hand = tuple(sorted(state.faces[card].number for card in state.player_0.hand))
        self.goes_first = state.first == 0
        return PASS if self._keeps(self.hand, self.goes_first) else YES
