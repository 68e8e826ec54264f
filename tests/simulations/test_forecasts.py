import csv
import random
from itertools import pairwise
from math import log

import msgspec
import pytest

import optcg
from optcg.cards.bundled import field_names
from optcg.lab import Run, RunOptions
from optcg.simulations.agents.learned.model import SHIPPED_PATH, load_model
from optcg.simulations.lab.tuning import _Search
from optcg.simulations.results.forecasts.calibration import Coefficients, shipped_calibration
from optcg.simulations.results.forecasts.evidence import EITHER, FIRST, SECOND, Evidence, Score, chance_of
from optcg.simulations.results.forecasts.fitting import Observed, coefficients_from, left_out_forecasts, strengths_from
from optcg.simulations.results.forecasts.forecasting import NoForecastError, against_field, forecast_of, strength_of

FIELD = field_names()
DECKS = tuple(map(optcg.read_deck, FIELD[:2]))
HALVING = msgspec.structs.replace(shipped_calibration(), coefficients=Coefficients(0.25, 0.5, 0.1, 0.2))
MANY = 10**7


def sure_of(gap, first, second):
    """The evidence of endless games with those logits."""
    return Evidence(
        gap, *(Score(round(MANY * chance_of(each)), round(MANY * chance_of(-each))) for each in (first, second))
    )


def test_the_calibration_is_of_the_shipped_model():
    assert shipped_calibration().model == load_model(SHIPPED_PATH).digest(), "run scripts/refit_forecasts.py"


def test_every_list_that_people_play_has_a_strength(reference_rows):
    rows = reference_rows("metagame/lists.jsonl")
    strengths = {row["leader"]: strength_of(optcg.Deck(row["leader"], row["cards"]), HALVING) for row in rows}
    assert len(strengths) == 63


def test_a_forecast_keeps_its_share_of_each_part():
    forecast = forecast_of(DECKS, sure_of(1.0, 1.8, 1.0), EITHER, HALVING)  # the pair has 0.4, and the seat 0.4
    assert forecast.rate == pytest.approx(chance_of(0.25 + 0.2), abs=1e-4)
    assert forecast.going_first.rate == pytest.approx(chance_of(0.25 + 0.4), abs=1e-4)
    assert forecast.going_second.rate == pytest.approx(chance_of(0.25), abs=1e-4)
    assert forecast.high == pytest.approx(chance_of(0.45 + 1.96 * 0.06**0.5), abs=1e-4)


def test_the_two_decks_forecasts_agree():
    own = forecast_of(DECKS, Evidence(0.7, Score(30, 20), Score(5, 9)), FIRST, HALVING)
    other = forecast_of(DECKS[::-1], Evidence(-0.7, Score(9, 5), Score(20, 30)), SECOND, HALVING).of_opponent()
    for mine, theirs in [(own, other), (own.going_second, other.going_second)]:
        assert (mine.rate, mine.low, mine.high) == pytest.approx((theirs.rate, theirs.low, theirs.high))


def test_few_games_say_little_and_widen_the_interval():
    few, many = (forecast_of(DECKS, Evidence(0, Score(3 * n, n), Score(3 * n, n)), EITHER, HALVING) for n in (1, 1000))
    assert 0.5 < few.rate < many.rate
    assert few.high - few.low > many.high - many.low


@pytest.mark.parametrize("gap", [-3, 0, 3])
@pytest.mark.parametrize("games", [1, 10, 500])
def test_one_more_win_never_lowers_a_forecast(gap, games):
    for other in (Score(0, games), Score(games // 2, games // 2)):
        means = [Evidence(gap, Score(wins, games - wins), other).pair_part().mean for wins in range(games + 1)]
        assert all(fewer < more for fewer, more in pairwise(means))


def test_games_unlike_any_that_were_measured_give_no_forecast():
    with pytest.raises(NoForecastError, match="far more one way"):
        forecast_of(DECKS, Evidence(0, Score(0, 100), Score(0, 100)), EITHER, HALVING)


def test_a_list_that_is_cut_short_has_no_strength():
    with pytest.raises(NoForecastError, match="does not have 50 cards"):
        strength_of(optcg.Deck(DECKS[0].leader, dict(list(DECKS[0].cards.items())[1:])), HALVING)


def test_a_mirror_match_is_even_beyond_doubt():
    forecast = forecast_of((DECKS[0], DECKS[0]), sure_of(0, 0.3, -0.3), EITHER, HALVING)
    assert (forecast.low, forecast.high) == pytest.approx((0.5, 0.5), abs=0.001)


def test_the_own_leaders_error_does_not_average_out_over_a_field():
    one = forecast_of(DECKS, sure_of(0, 0, 0), EITHER, HALVING)
    total = against_field([one] * 10_000, [1] * 10_000, HALVING)
    assert total.high - 0.5 == pytest.approx((one.high - 0.5) * (0.01 / 0.06) ** 0.5, rel=0.01)


def test_strengths_are_those_that_give_the_scores():
    scores = {("a", "b"): Score(2000, 1000), ("b", "c"): Score(2000, 1000), ("a", "c"): Score(4000, 1000)}
    assert strengths_from(scores) == pytest.approx({"a": log(2), "b": 0, "c": -log(2)}, abs=0.001)


def observations(era, leader_share, pair_share):
    chance = random.Random(era)
    parts = [(chance.gauss(0, 1), chance.gauss(0, 0.4)) for _ in range(20)]
    return [
        Observed(era, (f"a{n}", f"b{n}"), chance_of(leader_share * g + pair_share * p), 0.5, sure_of(g, g + p, g + p))
        for n, (g, p) in enumerate(parts)
    ]


def test_the_fit_finds_planted_shares_and_never_sees_the_held_out_era():
    fit = coefficients_from(observations("OP14", 0.2, 0.6) + observations("OP16", -3, 3))
    assert (fit.leader_share, fit.pair_share, fit.pair_miss) == pytest.approx((0.2, 0.6, 0), abs=0.001)


def test_an_era_is_judged_by_the_other_eras_fit():
    one, other = observations("OP14", 1, 1), observations("OP15", 0, 0)
    assert [each.rate for each in left_out_forecasts(one + other)[:20]] == pytest.approx([0.5] * 20, abs=0.001)


def test_the_terminal_the_page_and_the_table_lead_with_the_forecast(cli, tmp_path):
    files = ["--html", tmp_path / "page.html", "--csv", tmp_path / "table.csv"]
    run = cli("gauntlet", *FIELD[:3], "-n", 2, "-j", 1, *files)
    assert run.out.index("Forecast") < run.out.index("Win rate")
    assert run.out.count("missed people's rates by") == 1
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert page.index("Between people, expect") < page.index("Simulated matchups")
    rows = list(csv.DictReader((tmp_path / "table.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert all(float(row["forecast_low"]) < float(row["forecast"]) < float(row["forecast_high"]) for row in rows[:3])


def test_a_comparison_shows_each_forecast_that_there_is(cli, tmp_path):
    run = cli("compare", *FIELD[:2], "--against", FIELD[2], "ST02", "-n", 2, "-j", 1, "--html", tmp_path / "page.html")
    forecasts = run.out[run.out.index("Forecast between") : run.out.index("Simulated")]
    assert (forecasts.count("%"), FIELD[2] in forecasts, "ST02" in forecasts) == (6, True, False)
    assert "forecasts-by-opponent" in (tmp_path / "page.html").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(("opponent", "has_forecast"), [(FIELD[1], True), ("ST02", False)])
def test_a_suggestion_of_tune_has_forecasts_or_the_reason_for_none(opponent, has_forecast):
    run = Run(RunOptions(jobs=1))
    with run.settings.runner("tune", 1, ()) as runner:
        search = _Search(run.settings, runner, run.field(opponent), None, [], lambda suggestions: None)
        [found] = search.confirm(DECKS[0], [DECKS[0]], 4)
    assert (bool(found.old_forecast and found.new_forecast), not found.no_forecast) == (has_forecast, has_forecast)


def test_a_matrix_gives_no_mean_forecast_where_a_deck_has_none(cli):
    run = cli("matrix", *FIELD[:2], "ST02", "-n", 2, "-j", 1)
    forecasts = run.out[run.out.index("Forecasts:") : run.out.index("Simulated")]
    assert (forecasts.count("%"), "Mean" in forecasts) == (2, False)


def test_a_matrix_ranks_by_forecasts_that_average_a_half():
    ranking = optcg.matrix(FIELD[:3], 2, jobs=1).forecast_ranking()
    rates = [each.forecast.rate for each in ranking]
    assert rates == sorted(rates, reverse=True)
    assert sum(rates) == pytest.approx(1.5)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ([*FIELD[:2], "--agents", "greedy"], "in both seats"),
        ([*FIELD[:2], "--agents", "learned,greedy"], "in both seats"),
        (["ST02", FIELD[0]], "the Leader of ST02"),
        (["ST04", FIELD[0]], "little in common"),
    ],
)
def test_where_there_is_no_ground_there_is_no_forecast(cli, arguments, reason):
    [result] = cli("simulate", *arguments, "-n", 1, "--json").json
    assert result["forecast"] is None
    assert reason in result["no_forecast"]


def test_a_field_with_one_unknown_deck_has_no_total():
    result = optcg.gauntlet(FIELD[0], [FIELD[1], "ST02"], 1, jobs=1)
    assert [each.forecast is None for each in (*result.matchups, result)] == [False, True, True]
