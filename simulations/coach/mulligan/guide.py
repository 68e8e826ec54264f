"""Which cards make a hand a keep.

Every hand is kept, and the results are regressed on the cards in it. A redraw is a hand like any other, so a hand is
a keep if it is worth more than the mean.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import OPENING_HAND
from optcg.simulations.coach.mulligan.openings import Opening, always_keep, play_openings
from optcg.simulations.coach.mulligan.setting import Setting, setting_of
from optcg.simulations.coach.mulligan.verdict import rate_in
from optcg.simulations.lab.matches import Field
from optcg.simulations.results.intervals import Z_95, Gap, Rate
from optcg.simulations.results.run_results import ListedCard
from optcg.simulations.runs.settings import Settings, checked_count

_FEWEST_GAMES = 100
# Standard deviations of what a card is worth: among cards, and for one card among opponents.
_AMONG_CARDS = 0.04
_AMONG_OPPONENTS = 0.015
_RESULT_VARIANCE = 0.25

_Matrix = NDArray[np.float64]


class CardWorth(msgspec.Struct, frozen=True):
    """What a copy in the hand adds to the win rate, beside a redraw. A card with one copy has no `further_copy`."""

    number: str
    name: str
    first_copy: Gap
    further_copy: Gap | None


class Chart(msgspec.Struct, frozen=True):
    """For one seat, against the whole field or one `opponent`. `cards` starts with the best."""

    going_first: bool
    opponent: str | None
    redraw: Rate
    share_kept: float
    cards: tuple[CardWorth, ...]

    def worth_of(self, hand: Iterable[str]) -> float:
        """By how much the hand beats a redraw."""
        held = Counter(hand)
        return sum(
            (card.first_copy.value or 0) + (held[card.number] - 1) * ((card.further_copy or card.first_copy).value or 0)
            for card in self.cards
            if held[card.number]
        )


class MulliganGuide(Setting, frozen=True, kw_only=True):
    charts: tuple[Chart, ...]

    def keeps(self, hand: Iterable[str], going_first: bool, opponent: str | None = None) -> bool:
        for chart in self.charts:
            if (chart.going_first, chart.opponent) == (going_first, opponent):
                return chart.worth_of(hand) >= 0
        raise OptcgError(f"this guide has no chart for going_first={going_first} and opponent={opponent!r}")


class _Fit(NamedTuple):
    """Two weights for each card: its first copy's, and each further one's."""

    weights: _Matrix
    covariance: _Matrix


def make_guide(settings: Settings, deck: Deck, field: Field, games: int, by_opponent: bool) -> MulliganGuide:
    checked_count(games, "the number of games", _FEWEST_GAMES)
    [openings] = play_openings(settings, deck, field, games, [always_keep])
    setting = setting_of(settings, deck, field, games)
    cards = setting.deck.cards
    unknown = _Fit(np.zeros(2 * len(cards)), _AMONG_CARDS**2 * np.eye(2 * len(cards)))
    charts = []
    for going_first in sorted({each.goes_first for each in openings}, reverse=True):
        seated = [each for each in openings if each.goes_first == going_first]
        charts.append(_chart(cards, seated, _fitted(cards, seated, unknown), None))
        for place, name in enumerate(setting.opponents if by_opponent else ()):
            # An opponent has few games, so its chart starts from what the others' say.
            own, others = ([each for each in seated if (each.opponent == place) == is_own] for is_own in (True, False))
            usual = _fitted(cards, others, unknown)
            prior = usual._replace(covariance=usual.covariance + _AMONG_OPPONENTS**2 * np.eye(len(usual.weights)))
            if own:
                charts.append(_chart(cards, own, _fitted(cards, own, prior), name))
    return MulliganGuide(charts=tuple(charts), **msgspec.structs.asdict(setting))


def _copies(cards: Sequence[ListedCard], openings: Sequence[Opening]) -> _Matrix:
    held = np.array([[each.hand.count(card.number) for card in cards] for each in openings], float)
    first = np.minimum(held, 1)
    return np.hstack((first, held - first))


def _fitted(cards: Sequence[ListedCard], openings: Sequence[Opening], prior: _Fit) -> _Fit:
    """Bayesian linear regression, within each opponent."""
    if not openings:
        return prior
    copies, won = _copies(cards, openings), np.array([each.won for each in openings], float)
    opponents = np.array([each.opponent for each in openings])
    for opponent in np.unique(opponents):
        copies[opponents == opponent] -= copies[opponents == opponent].mean(axis=0)
    precision = np.linalg.inv(prior.covariance)
    covariance = np.linalg.inv(precision + copies.T @ copies / _RESULT_VARIANCE)
    return _Fit(covariance @ (precision @ prior.weights + copies.T @ won / _RESULT_VARIANCE), covariance)


def _chart(cards: Sequence[ListedCard], openings: list[Opening], fit: _Fit, opponent: str | None) -> Chart:
    copies = _copies(cards, openings)
    centred = np.eye(len(fit.weights)) - copies.mean(axis=0) / OPENING_HAND  # so that the mean hand is worth 0
    weights = centred @ fit.weights
    margins = Z_95 * np.sqrt(np.maximum(np.diag(centred @ fit.covariance @ centred.T), 0))
    gaps = [
        Gap(*(round(end, 4) for end in (weight, weight - margin, weight + margin)))
        for weight, margin in zip(weights.tolist(), margins.tolist(), strict=True)
    ]
    worths = [
        CardWorth(card.number, card.name, first, further if card.copies > 1 else None)
        for card, first, further in zip(cards, gaps, gaps[len(cards) :], strict=False)
    ]
    worths.sort(key=lambda card: -(card.first_copy.value or 0))
    share_kept = float(np.mean(copies @ weights >= 0))
    return Chart(openings[0].goes_first, opponent, rate_in(openings), share_kept, tuple(worths))
