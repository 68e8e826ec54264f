"""The arithmetic that report templates need: what a result shows, and where to draw it."""

from collections import Counter
from collections.abc import Iterable
from math import ceil, floor
from typing import Literal, NamedTuple

from optcg.cards.deck import Deck
from optcg.cards.decklist.writers import write_deck
from optcg.simulations.replays.sentences import ENDINGS
from optcg.simulations.results.intervals import Chance, Difference, Gap, Rate
from optcg.simulations.results.run_results import DeckList, Matchup, MatrixResult, Result, TuneResult

Interval = Rate | Chance | Difference | Gap

EVEN = 0.5
_TICKS = 20  # axes end on a multiple of 5%
_FULL_HEAT = 0.35  # how far from even a rate is when its cell has the full colour


class Axis(NamedTuple):
    """The span that a column of interval bars shares. `mark` is the value that they are judged against."""

    low: float
    high: float
    mark: float

    def place(self, value: float) -> str:
        return f"{(value - self.low) / (self.high - self.low):.2%}"


WIN_RATES = Axis(0.0, 1.0, EVEN)


def estimate(interval: Interval) -> float | None:
    return interval.rate if isinstance(interval, Rate | Chance) else interval.value


def axis_around(mark: float, intervals: Iterable[Interval]) -> Axis:
    """The narrowest axis that holds the mark and the intervals."""
    ends = [mark, *(end for each in intervals if estimate(each) is not None for end in (each.low, each.high))]
    low, high = floor(min(ends) * _TICKS), ceil(max(ends) * _TICKS)
    return Axis(low / _TICKS, max(high, low + 1) / _TICKS, mark)


def axis_of_differences(differences: Iterable[Difference | Gap]) -> Axis:
    axis = axis_around(0.0, differences)
    reach = max(-axis.low, axis.high)
    return Axis(-reach, reach, 0.0)


def lean(interval: Interval, mark: float = EVEN) -> Literal["above", "below", "unclear"]:
    """A side is named only if the whole interval lies on it."""
    return "above" if interval.low > mark else "below" if interval.high < mark else "unclear"


def heat(rate: float) -> str:
    """How strongly a cell of the heat map is coloured."""
    return f"{min(abs(rate - EVEN) / _FULL_HEAT, 1):.0%}"


def leans(matchups: Iterable[Matchup]) -> Counter[str]:
    return Counter(lean(matchup.win_rates[0]) for matchup in matchups)


def matrix_rows(result: MatrixResult, of_forecasts: bool) -> list[tuple[str, list[Rate | Chance | None]]]:
    """Each deck with its rates against all, both in the order of the ranking."""
    rates = {
        (pair.decks[side], pair.decks[1 - side]): pair.forecast_for(side) if of_forecasts else pair.win_rates[side]
        for pair in result.pairs
        for side in (0, 1)
    }
    decks = [standing.deck for standing in result.forecast_ranking()]
    return [(deck, [rates.get((deck, other)) for other in decks]) for deck in decks]


def rivals_for_first(result: MatrixResult) -> list[str]:
    """The decks whose intervals reach that of the first in the ranking."""
    ranking = result.forecast_ranking()
    by_forecast = all(each.forecast for each in ranking)
    best, *others = ((by_forecast and each.forecast) or each.win_rate for each in ranking)
    return [each.deck for each, rate in zip(ranking[1:], others, strict=True) if rate.high >= best.low]


def card_names(result: Result) -> dict[str, str]:
    """Of every card on the result's page, by number."""
    listed = {card.number: card.name for deck in result.lists for card in (deck.leader, *deck.cards)}
    suggestions = result.suggestions if isinstance(result, TuneResult) else ()
    return {change.number: change.name for each in suggestions for change in each.changes} | listed


def deck_facts(deck: DeckList) -> str:
    size = sum(card.copies for card in deck.cards)
    mean_cost = sum(card.cost * card.copies for card in deck.cards) / max(size, 1)
    counters = sum(card.copies for card in deck.cards if card.counter)
    return f"{size} cards, mean cost {mean_cost:.1f}, {counters} with a Counter value"


def pasteable(deck: Deck | DeckList) -> str:
    if isinstance(deck, DeckList):
        deck = deck.as_deck()
    return write_deck(deck, "optcgsim", cards={})  # that form has no names


def ending_name(ending: str) -> str:
    return ENDINGS.get(ending, ending)
