"""Following the first deck through its games: what became of each card, and how its wins and losses went."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.codes import PASS, Area, Ask, Main, Note, Why
from optcg.engine.core.ids import owner_of
from optcg.engine.core.records import Record
from optcg.engine.core.state import Player, State
from optcg.engine.rules.layers import counter_in_hand
from optcg.simulations.results.traits import EARLY_CARDS, MIDGAME_TURN, UNIT, Trait


@final
class CardCounts:
    """One card number of one deck. `tally.py` says what each count is."""

    def __init__(self) -> None:
        self.drawn: i64 = 0
        self.drawn_wins: i64 = 0
        self.opening: i64 = 0
        self.opening_wins: i64 = 0
        self.played: i64 = 0
        self.countered: i64 = 0
        self.left: i64 = 0
        self.early: i64 = 0
        self.early_wins: i64 = 0
        self.late: i64 = 0
        self.late_wins: i64 = 0
        self.activated: i64 = 0
        self.stuck: i64 = 0
        self.is_drawn = False  # in the game being counted
        self.is_opening = False
        self.is_early = False

    def close(self, won: i64) -> None:
        if self.is_drawn:
            self.drawn += 1
            self.drawn_wins += won
        if self.is_opening:
            self.opening += 1
            self.opening_wins += won
        if self.is_early:
            self.early += 1
            self.early_wins += won
        else:
            self.late += 1
            self.late_wins += won
        self.is_drawn = False
        self.is_opening = False
        self.is_early = False


@final
class Watcher:
    """`cards` is by seat, and `traits` holds each finished game's values, by who won."""

    def __init__(self, table: State) -> None:
        self.cards: Final[tuple[dict[str, CardCounts], dict[str, CardCounts]]] = ({}, {})
        self.traits: Final[tuple[list[dict[str, int]], list[dict[str, int]]]] = ([], [])
        self.losses: Final[dict[int, int]] = {}  # by length, the first game that was lost
        self._by_card: Final[dict[int, CardCounts]] = {}
        self._turn: i64 = 0
        self._unspent: i64 = 0
        self._midgame: dict[str, int] = {}
        for seat, counts in enumerate(self.cards):
            for card in table.player(seat).deck:
                self._by_card[card] = counts.setdefault(table.faces[card].number, CardCounts())

    def see(self, state: State, option: i64) -> None:
        """Before the option is applied."""
        if state.turn != self._turn:
            if not self._turn:
                self._mark_early_cards(state.player_0)
                self._mark_early_cards(state.player_1)
            if self._turn < MIDGAME_TURN <= state.turn:
                self._midgame = _standing(state)
            self._turn = state.turn
        if state.asking == Ask.MAIN and state.decider == 0:
            if option == PASS:
                self._unspent += state.player_0.don_active
            elif Main.ACTIVATE + Main.ABILITIES <= option < Main.PLAY:  # not the Leader's
                self._by_card[state.player_0.field[(option - Main.ACTIVATE) // Main.ABILITIES].card].activated += 1

    def close(self, state: State, winner: i64) -> None:
        """After each game, however it ended. The `winner` is as the rates count it."""
        won: i64 = 1 if winner == 0 else 0
        self._read_log(state, state.log or [])
        for held in state.player_0.hand:
            self._by_card[held].left += 1
            self._by_card[held].stuck += 1 if winner == 1 else 0
        for counts in self.cards:
            for card in counts.values():
                card.close(won)
        self._turn = 0
        self._unspent = 0
        self._midgame = {}

    def describe_decided(self, state: State, game: i64) -> None:
        """Before `close`, for a game that was played to a win."""
        own = state.player_0
        idle = len([card for card in own.hand if not _can_counter(state, card)])
        traits = {
            Trait.TURNS: UNIT * state.turn,
            Trait.UNSPENT_DON: UNIT * self._unspent // max(own.turns, 1),
            Trait.STUCK_CARDS: UNIT * idle,
            Trait.OUT_OF_COUNTERS: UNIT * (idle == len(own.hand)),
        }
        self.traits[1 if state.winner else 0].append(traits | (self._midgame or _standing(state)))
        if state.winner:
            self.losses[state.turn] = min(game, self.losses.get(state.turn, game))

    def _mark_early_cards(self, player: Player) -> None:
        """Where the shuffle put them, whether or not the game lasts until they are drawn."""
        for card in (player.hand + player.deck[::-1])[:EARLY_CARDS]:
            self._by_card[card].is_early = True

    def _read_log(self, state: State, log: list[Record]) -> None:
        is_own_turn = False
        for record in log:
            if record.kind == Note.TURN:
                is_own_turn = record.seat == 0
            elif record.kind == Note.MOVE and owner_of(record.card) == 0:
                card = self._by_card[record.card]
                why = record.why
                if record.to == Area.HAND:
                    card.is_drawn = True
                    card.is_opening = card.is_opening or why == Why.DEAL
                elif why == Why.MULLIGAN:
                    card.is_drawn = False
                    card.is_opening = False
                elif why == Why.EVENT and not is_own_turn and state.faces[record.card].counter_event is not None:
                    card.countered += 1
                elif why == Why.PLAY or why == Why.EVENT:
                    card.played += 1
                elif why == Why.COUNTER:
                    card.countered += 1


def _can_counter(state: State, card: i64) -> bool:
    return state.faces[card].counter_event is not None or counter_in_hand(state, card) > 0


def _standing(state: State) -> dict[str, int]:
    own, other = state.player_0, state.player_1
    return {
        Trait.LIFE: UNIT * len(own.life),
        Trait.OPPOSING_LIFE: UNIT * len(other.life),
        Trait.HAND: UNIT * len(own.hand),
        Trait.CHARACTERS: UNIT * own.characters,
        Trait.OPPOSING_CHARACTERS: UNIT * other.characters,
    }
