"""What a run finds. `--json` prints these as they are. Pairs of values follow the order of `decks`."""

from typing import Literal

import msgspec

from optcg.cards.deck import Deck
from optcg.cards.metagame import FieldOrigin
from optcg.engine.lowering.ruleset import HandlerInfo
from optcg.simulations.results.diagnosis import Diagnosis
from optcg.simulations.results.intervals import Chance, Difference, Gap, Rate

First = Literal["a", "b", "alternate"]
Verdict = Literal["better", "worse", "no difference found"]


class Failure(msgspec.Struct, frozen=True, order=True):
    """A game that raised or reached the cap on decisions. `command` plays exactly that game again."""

    game: int
    kind: Literal["error", "unfinished"]
    message: str
    command: str


class ListedCard(msgspec.Struct, frozen=True):
    number: str
    name: str
    category: str
    cost: int
    power: int
    counter: int
    copies: int


class DeckList(msgspec.Struct, frozen=True):
    """A deck as it was played, with its cards in order of cost. Its name is unique within a result."""

    name: str
    leader: ListedCard
    cards: tuple[ListedCard, ...]

    def as_deck(self) -> Deck:
        return Deck(self.leader.number, {card.number: card.copies for card in self.cards}, self.name)


class OwnCard(msgspec.Struct, frozen=True):
    """A card that is not as optcg ships it: the user imported it, or made it in Python."""

    number: str
    name: str
    replaces_shipped: bool

    def __str__(self) -> str:
        what = "your own version of a shipped card" if self.replaces_shipped else "a card of your own"
        return f"{self.number} {self.name} is {what}"


class Forecast(Chance, frozen=True):
    """What to expect between people. The intervals hold the model's error as well as the sample's.

    `error` is by how much forecasts have missed people's rates on average, as a share from 0 to 1.
    """

    going_first: Chance
    going_second: Chance
    error: float

    def of_opponent(self) -> "Forecast":
        first, second = self.going_second.of_opponent(), self.going_first.of_opponent()
        return Forecast(1 - self.rate, 1 - self.high, 1 - self.low, first, second, self.error)


class Totals(msgspec.Struct, frozen=True, kw_only=True):
    """What every result counts. `games` includes those that are `unfinished` and the `errors`.

    `failures` holds the first few of both. `digest` is a fingerprint of every game's moves and result.
    """

    games: int
    unfinished: int
    errors: int
    decisions: int
    play_seconds: float
    digest: str
    failures: tuple[Failure, ...]


class Matchup(Totals, frozen=True, kw_only=True):
    """The games between two decks. `games` is the sum of `wins`, `draws`, `unfinished` and `errors`.

    `going_first[0]` is the first deck's rate when it went first. `turns` counts finished games by their length, and
    `endings` by how they ended. `forfeits` counts the `errors` that each deck's agent caused, which the rates take as
    wins for the other deck. `forecast` is the first deck's, and where there is none `no_forecast` says why.
    """

    decks: tuple[str, str]
    agents: tuple[str, str]
    seed: int
    first: First
    wins: tuple[int, int]
    draws: int
    win_rates: tuple[Rate, Rate]
    going_first: tuple[Rate, Rate]
    going_second: tuple[Rate, Rate]
    mean_turns: float | None
    turns: dict[int, int]
    endings: dict[str, int]
    forfeits: tuple[int, int] = (0, 0)
    forecast: Forecast | None = None
    no_forecast: str | None = None

    def forecast_for(self, seat: int) -> Forecast | None:
        return self.forecast.of_opponent() if seat and self.forecast else self.forecast

    def __repr__(self) -> str:
        score = f"{self.decks[0]} wins {self.win_rates[0]} against {self.decks[1]}"
        return f"<{type(self).__name__} of {self.games:,} games: {score}>"


class MatchResult(Matchup, frozen=True, kw_only=True):
    """From `simulate`. `handled` names the handlers of the decks' cards, and `own_cards` those not as shipped."""

    lists: tuple[DeckList, ...]
    handled: dict[str, tuple[HandlerInfo, ...]]
    interrupted: bool
    own_cards: tuple[OwnCard, ...] = ()
    earlier_version: str | None = None  # of the optcg that played the games, if they come from its run folder


class LabResult(Totals, frozen=True, kw_only=True):
    """The totals of a run of several matchups. `lists` holds the decks under study, and then their opponents."""

    agents: tuple[str, str]
    seed: int
    lists: tuple[DeckList, ...]
    handled: dict[str, tuple[HandlerInfo, ...]]
    interrupted: bool
    own_cards: tuple[OwnCard, ...] = ()
    fields: tuple[FieldOrigin, ...] = ()
    earlier_version: str | None = None

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.games:,} games: {', '.join(deck.name for deck in self.lists)}>"


class Standing(msgspec.Struct, frozen=True):
    """A deck's mean win rate against all the others."""

    deck: str
    win_rate: Rate
    forecast: Forecast | None = None


class MatrixResult(LabResult, frozen=True, kw_only=True):
    """From `matrix`. `pairs` has each two decks once, and `ranking` starts with the best simulated rate."""

    decks: tuple[str, ...]
    pairs: tuple[Matchup, ...]
    ranking: tuple[Standing, ...]

    def forecast_ranking(self) -> list[Standing]:
        """By the forecasts if every deck has one, and otherwise as `ranking`."""
        if not all(each.forecast for each in self.ranking):
            return list(self.ranking)
        return sorted(self.ranking, key=lambda each: -each.forecast.rate if each.forecast else 0)


class CardStats(msgspec.Struct, frozen=True):
    """One card of a gauntlet's deck. It is "drawn" if a copy reached the hand, the opening hand that was kept included.

    `played`, `countered` and `left_in_hand` are mean copies a game. A losing player draws more, so judge a card by
    `early_gap`: the win rate when the shuffle put a copy among the first ten cards, less the rate when it did not.
    """

    number: str
    name: str
    cost: int
    copies: int
    drawn: Rate
    not_drawn: Rate
    opening_hand: Rate
    played: float
    countered: float
    left_in_hand: float
    early_gap: Gap = Gap(None, -1.0, 1.0)


class GauntletResult(LabResult, frozen=True, kw_only=True):
    """From `gauntlet`. `deck` is the first deck of every matchup. `shares` follow `matchups` and sum to 1.

    There is a `forecast` if every matchup has one. `losses` is of the worst matchups, the worst first.
    """

    deck: str
    matchups: tuple[Matchup, ...]
    shares: tuple[float, ...]
    win_rate: Rate
    going_first: Rate
    going_second: Rate
    cards: tuple[CardStats, ...]
    forecast: Forecast | None = None
    losses: tuple[Diagnosis, ...] = ()


class Change(msgspec.Struct, frozen=True):
    """A card whose number of copies differs between two decks."""

    number: str
    name: str
    old: int
    new: int


class ComparedMatchup(msgspec.Struct, frozen=True):
    opponent: str
    share: float
    old: Matchup
    new: Matchup
    difference: Difference


class CompareResult(LabResult, frozen=True, kw_only=True):
    """From `compare`. `verdict` is of the new deck. `piloting` has signs that the difference is the agent's doing."""

    old: str
    new: str
    changes: tuple[Change, ...]
    old_win_rate: Rate
    new_win_rate: Rate
    difference: Difference
    verdict: Verdict
    matchups: tuple[ComparedMatchup, ...]
    old_forecast: Forecast | None = None
    new_forecast: Forecast | None = None
    piloting: tuple[str, ...] = ()


class Suggestion(msgspec.Struct, frozen=True):
    """A changed deck, measured against the original on seeds that the search never saw.

    `with_search` is the difference when `search` pilots both lists. One that it has `vetoed` is not `confirmed`.
    """

    deck: Deck
    changes: tuple[Change, ...]
    old_win_rate: Rate
    new_win_rate: Rate
    difference: Difference
    confirmed: bool
    piloting: tuple[str, ...] = ()
    with_search: Difference | None = None
    vetoed: bool = False
    old_forecast: Forecast | None = None
    new_forecast: Forecast | None = None
    no_forecast: str | None = None


class TuneResult(LabResult, frozen=True, kw_only=True):
    """From `tune`. `best` is the confirmed suggestion with the largest gain, or None if no gain was confirmed.

    Of the `candidates` that are legal in `format`, the budget allowed `tried` to be played.
    """

    deck: str
    opponents: tuple[str, ...]
    shares: tuple[float, ...]
    format: str
    budget: int
    candidates: int
    tried: int
    suggestions: tuple[Suggestion, ...]
    best: Suggestion | None


Result = MatchResult | MatrixResult | GauntletResult | CompareResult | TuneResult


class Duel(msgspec.Struct, frozen=True):
    """Two agents' games. `win_rate` and `by_deck` are the first agent's. `forfeits` is as in a `Matchup`."""

    agents: tuple[str, str]
    games: int
    wins: tuple[int, int]
    draws: int
    win_rate: Rate
    by_deck: dict[str, Rate]
    forfeits: tuple[int, int] = (0, 0)


class ArenaResult(Totals, frozen=True, kw_only=True):
    """From `arena`. `pairs` has each two agents once."""

    agents: tuple[str, ...]
    decks: tuple[str, ...]
    seed: int
    pairs: tuple[Duel, ...]
    handled: dict[str, tuple[HandlerInfo, ...]]
    interrupted: bool
    own_cards: tuple[OwnCard, ...] = ()
    fields: tuple[FieldOrigin, ...] = ()


class TrainResult(msgspec.Struct, frozen=True):
    """From `train`. `before` and `after` are the decks' rates with the old and the new model, against the shipped one.

    `opponents` is empty where those are of mirror matches.
    """

    decks: tuple[str, ...]
    opponents: tuple[str, ...]
    games: int
    model: str
    seed: int
    before: Rate
    after: Rate
    not_shipped: tuple[str, ...]


def matchups_in(result: Result) -> list[Matchup]:
    if isinstance(result, CompareResult):
        return [matchup for each in result.matchups for matchup in (each.old, each.new)]
    if isinstance(result, MatrixResult | GauntletResult):
        return list(result.pairs if isinstance(result, MatrixResult) else result.matchups)
    return [result] if isinstance(result, MatchResult) else []


def not_shipped(result: Result | ArenaResult) -> list[OwnCard | HandlerInfo]:
    """Each card and handler of the decks that is the user's own. Each says what it is as a string."""
    return [*result.own_cards, *(one for each in result.handled.values() for one in each if one.origin != "shipped")]
