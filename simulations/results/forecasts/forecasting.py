"""Forecasts for a pair of lists, and for a list against a field."""

from collections.abc import Sequence
from math import exp, sqrt

from optcg.cards.deck import Deck
from optcg.cards.validation import DECK_SIZE
from optcg.simulations.results.forecasts.calibration import Calibration, Coefficients, cards_in_common
from optcg.simulations.results.forecasts.evidence import FIRST, SECOND, Evidence, chance_of
from optcg.simulations.results.intervals import Z_95, Chance
from optcg.simulations.results.run_results import Forecast

_FEWEST_IN_COMMON = 20  # with fewer, a list is another kind of deck
_LARGEST_PAIR_PART = 2.5  # five times its spread among the pairs that were measured
_CARDS_A_FOLD = 1.5  # a reference list with so many more cards in common counts e times as much


class NoForecastError(Exception):
    """It says why there is no ground for one."""


def strength_of(deck: Deck, calibration: Calibration) -> float:
    """That of the Leader's reference lists, of which the most alike count most."""
    if sum(deck.cards.values()) != DECK_SIZE:
        raise NoForecastError(f"{deck.name} does not have {DECK_SIZE} cards")
    references = [each for each in calibration.references if each.leader == deck.leader]
    if not references:
        raise NoForecastError(f"people's lists for the Leader of {deck.name} are not among those measured")
    in_common = [cards_in_common(deck, each) for each in references]
    if max(in_common) < _FEWEST_IN_COMMON:
        raise NoForecastError(f"{deck.name} has little in common with the lists that people play with its Leader")
    weights = [exp((cards - max(in_common)) / _CARDS_A_FOLD) for cards in in_common]
    return sum(weight * each.strength for weight, each in zip(weights, references, strict=True)) / sum(weights)


def forecast_of(decks: tuple[Deck, Deck], evidence: Evidence, seat: int, calibration: Calibration) -> Forecast:
    """`seat` is the first deck's, in the games that the forecast stands beside."""
    if abs(evidence.pair_part().mean) > _LARGEST_PAIR_PART:
        raise NoForecastError(
            f"{decks[0].name} against {decks[1].name} went far more one way than these Leaders' usual lists would"
        )
    coefficients = calibration.coefficients
    missed = missed_variance(coefficients)
    missed_overall = missed
    if decks[0].leader == decks[1].leader:  # the Leader's miss cancels out, and with the same cards so does the pair's
        missed = coefficients.pair_miss**2
        missed_overall = missed * max(1 - cards_in_common(*decks) / DECK_SIZE, 0)
    overall = chance_between_people(evidence, seat, coefficients, missed if seat else missed_overall)
    first, second = (chance_between_people(evidence, each, coefficients, missed) for each in (FIRST, SECOND))
    return Forecast(overall.rate, overall.low, overall.high, first, second, calibration.accuracy.error)


def missed_variance(coefficients: Coefficients) -> float:
    return 2 * coefficients.leader_miss**2 + coefficients.pair_miss**2


def chance_between_people(evidence: Evidence, seat: int, coefficients: Coefficients, missed: float) -> Chance:
    pair = evidence.pair_part(seat)
    logit = coefficients.leader_share * evidence.gap + coefficients.pair_share * pair.mean
    margin = Z_95 * sqrt(missed + coefficients.pair_share**2 * pair.variance)
    return Chance(chance_of(logit), chance_of(logit - margin), chance_of(logit + margin))


def against_field(forecasts: Sequence[Forecast], shares: Sequence[float], calibration: Calibration) -> Forecast:
    """What is missed of the deck's own Leader is the same in every matchup, so it does not average out."""
    coefficients = calibration.coefficients
    common = coefficients.leader_miss**2 / missed_variance(coefficients)
    weights = [share / sum(shares) for share in shares]

    def mean(chances: Sequence[Chance]) -> Chance:
        rate = sum(weight * each.rate for weight, each in zip(weights, chances, strict=True))

        def reach(ends: Sequence[float]) -> float:
            parts = [weight * abs(end - each.rate) for weight, end, each in zip(weights, ends, chances, strict=True)]
            return sqrt(common * sum(parts) ** 2 + (1 - common) * sum(part**2 for part in parts))

        return Chance(rate, rate - reach([each.low for each in chances]), rate + reach([each.high for each in chances]))

    overall = mean(forecasts)
    first, second = mean([each.going_first for each in forecasts]), mean([each.going_second for each in forecasts])
    return Forecast(overall.rate, overall.low, overall.high, first, second, calibration.accuracy.error)
