"""What stands behind a view: the game at that moment, for the questions that the view's own fields cannot answer."""

from collections import Counter
from typing import TYPE_CHECKING, Literal

from optcg.cards.deck import Deck
from optcg.effects.arguments import checked
from optcg.effects.errors import OptcgError
from optcg.engine.api.events import Event, events_of
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import face_of, ruleset_of
from optcg.engine.seat.dealer import Dealer
from optcg.engine.seat.sight import own_list

if TYPE_CHECKING:
    from optcg.cards.deck_sources import DeckSource

Setting = Literal["game", "guess", "run"]  # a `Game` that a user holds, one that was dealt, or a game of a run


class Vantage:
    """It holds the true state, so it is never given to users. It stays true to its moment when the game moves on."""

    def __init__(self, live: State, seat: int, setting: Setting) -> None:
        self.live = live
        self.seat = seat
        self.setting = setting
        self.state = live.clone()
        self._logged = len(live.log or ())
        self._dealers: dict[tuple[str, ...] | None, Dealer] = {}

    def deck_list(self) -> Deck:
        copies = Counter(sorted(face.number for face in own_list(self.state, self.seat)))
        return Deck(self.state.player(self.seat).field[0].face.number, dict(copies))

    def events(self, start: int) -> list[Event]:
        if self.live.log is None:
            advice = "a guess keeps none" if self.setting == "guess" else "make it with log=True"
            raise OptcgError(f"this game keeps no events; {advice}")
        return events_of(self.state, self.live.log[: self._logged][start:], self.seat)

    def deal(self, seed: int, opponent: "DeckSource | None") -> State:
        numbers = None if opponent is None else self._opposing_list(opponent)
        if numbers not in self._dealers:
            faces = None if numbers is None else [face_of(ruleset_of(self.state), number) for number in numbers]
            self._dealers[numbers] = Dealer(self.state, self.seat, faces)
        return self._dealers[numbers].deal(seed)

    def _opposing_list(self, source: "DeckSource") -> tuple[str, ...]:
        from optcg.cards.deck_sources import DeckSource, deck_from  # the readers of lists take a while to load

        deck = deck_from(checked(source, DeckSource, "opponent"), ruleset_of(self.state).cards)
        leader = self.state.player(self.seat ^ 1).field[0].face
        if deck.leader not in (leader.number, ""):
            raise OptcgError(f"the opponent's Leader is {leader.card}, and that list's is {deck.leader}")
        return tuple(deck.expanded())
