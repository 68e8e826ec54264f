"""Where a gauntlet's deck does worst: against which opponent, and with which cards."""

from math import hypot
from statistics import median
from typing import NamedTuple

from optcg.simulations.results.run_results import CardStats, GauntletResult, Matchup


class Gap(NamedTuple):
    """The win rate when a card was drawn less that when it was not, with its 95% interval."""

    value: float | None
    low: float
    high: float

    def __str__(self) -> str:
        if self.value is None:
            return "-"
        return f"{100 * self.value:+.1f} ({100 * self.low:+.1f} to {100 * self.high:+.1f})"


def worst_matchup(result: GauntletResult) -> Matchup | None:
    """None unless there are two to choose from."""
    played = [matchup for matchup in result.matchups if matchup.win_rates[0].rate is not None]
    return min(played, key=lambda matchup: matchup.win_rates[0].rate or 0) if len(played) > 1 else None


def cards_by_gap(result: GauntletResult) -> list[tuple[CardStats, Gap]]:
    """The best first, and last those that were always drawn or never."""
    gaps = [(card, _gap(card)) for card in result.cards]
    return sorted(gaps, key=lambda each: (each[1].value is None, -(each[1].value or 0)))


def usual_gap(result: GauntletResult) -> float:
    """The median. It is seldom 0, since long games and damage bring more cards of every kind to the hand."""
    return median([gap.value for _, gap in cards_by_gap(result) if gap.value is not None] or [0.0])


def _gap(card: CardStats) -> Gap:
    """The interval is Newcombe's, for two independent rates."""
    drawn, other = card.drawn, card.not_drawn
    if drawn.rate is None or other.rate is None:
        return Gap(None, -1.0, 1.0)
    gap = drawn.rate - other.rate
    below = hypot(drawn.rate - drawn.low, other.high - other.rate)
    above = hypot(drawn.high - drawn.rate, other.rate - other.low)
    return Gap(gap, gap - below, gap + above)
