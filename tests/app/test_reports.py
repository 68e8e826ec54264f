"""What reports say. test_reports_browser.py tests how pages behave."""

import html
import re
import shlex
from xml.etree import ElementTree

import msgspec
import pytest

import optcg
from optcg.engine.lowering.ruleset import HandlerInfo
from optcg.reports import charts, figures, write_html, write_replay_html
from optcg.simulations.results.intervals import Pairs, gap_between, paired_difference, win_rate
from optcg.simulations.results.run_results import DeckList, Failure, ListedCard, OwnCard, Standing

replace = msgspec.structs.replace
QUICK = {"agents": "random", "jobs": 1}


@pytest.fixture
def words(tmp_path):
    """The text of a result's report."""

    def read(result):
        write_html(result, tmp_path / "report.html")
        page = (tmp_path / "report.html").read_text(encoding="utf-8")
        body = re.search(r"<main>(.*)</main>", page, re.DOTALL)[1]
        return " ".join(html.unescape(re.sub(r"<[^>]*>", "", body)).split())

    return read


@pytest.fixture
def match():
    return optcg.simulate("ST01", "ST02", 4, **QUICK)


@pytest.mark.parametrize(
    ("wins", "finding"),
    [
        ((70, 30), "ST01 is ahead. It won 70.0% (60.4% to 78.1%)"),
        ((30, 70), "ST02 is ahead. It won 70.0%"),
        ((55, 45), "Neither deck is clearly ahead."),
        ((0, 0), "No game finished"),
    ],
)
def test_a_deck_is_called_ahead_only_if_its_whole_interval_is(match, words, wins, finding):
    assert finding in words(replace(match, wins=wins, win_rates=tuple(win_rate(won, sum(wins)) for won in wins)))


def test_a_report_says_how_far_to_trust_it(match, words):
    handler = HandlerInfo("ST01-004", "1", "faster", "file", "mine.py:3", overrides="grammar")
    troubled = replace(
        match,
        agents=("search", "random"),
        errors=2,
        unfinished=1,
        interrupted=True,
        failures=(Failure(3, "error", "it broke", "optcg simulate --game 3"),),
        handled={"ST01-004": (handler,)},
        own_cards=(OwnCard("ST01-003", "Karoo", True),),
    )
    warnings = [
        "The run was interrupted",
        "2 games raised an error, and 1 game did not finish",
        "Game 3: it broke",
        "optcg simulate --game 3",
        "faster (mine.py:3) plays ST01-004 ability 1, overriding the grammar",
        "different agents",
        "an agent that failed has lost",
        "Some cards are not as optcg ships them",
    ]
    assert [warning for warning in warnings if warning not in words(troubled)] == []
    assert [warning for warning in warnings if warning in words(match)] == []
    assert f"seed 0, digest {match.digest}" in words(match)


@pytest.mark.parametrize(("second", "claim"), [(40, "clear of every other"), (75, "overlaps that of ST02")])
def test_a_ranking_says_whether_its_first_place_is_safe(words, second, claim):
    result = optcg.matrix(["ST01", "ST02"], 2, **QUICK)
    ranking = (Standing("ST01", win_rate(80, 100)), Standing("ST02", win_rate(second, 100)))
    assert claim in words(replace(result, ranking=ranking))


def test_no_page_tells_where_a_file_lies(match, tmp_path):
    folder = "/home/Jo O'Hara/my bots"
    agents = (f"{folder}/bot.py:Bot", r"learned:C:\Users\Jo O'Hara\net.model")
    handled = {"ST01-004": (HandlerInfo("ST01-004", "1", "faster", "package", f"{folder}/cards.py:3"),)}
    message = f"No such file: '{folder}/a.txt' or '{folder}/b.txt'"
    command = shlex.join(["optcg", "simulate", "--agents", ",".join(agents), "--handlers", f"{folder}/cards.py"])
    failures = (Failure(0, "error", message, command),)
    write_html(replace(match, agents=agents, handled=handled, failures=failures), tmp_path / "report.html")
    optcg.simulate("ST01", "ST02", 1, record=tmp_path / "games", **QUICK)
    replay = optcg.load_replay(next((tmp_path / "games").iterdir()))
    replay = replace(replay, agents=agents, handled=handled, failure=message)
    write_replay_html(replay, tmp_path / "game.html", source=f"{folder}/game.json")

    for name in ("report.html", "game.html"):
        page = html.unescape((tmp_path / name).read_text(encoding="utf-8"))
        assert not re.search("Hara|my bots|/home|Users", page)
        assert "bot.py:Bot against learned:net.model" in page
        assert "faster (cards.py:3)" in page
        assert "No such file: 'a.txt' or 'b.txt'" in page
    assert "optcg replay game.json" in page


def test_a_gauntlet_names_its_worst_matchup_and_orders_cards_by_one_measure(words):
    result = optcg.gauntlet("ST01", ["ST02", "ST03"], 2, **QUICK)
    matchups = [
        replace(matchup, win_rates=(win_rate(won, 100), win_rate(100 - won, 100)))
        for matchup, won in zip(result.matchups, (60, 30), strict=True)
    ]
    cards = [
        replace(result.cards[0], name=name, early_gap=gap_between(win_rate(*early), win_rate(*late)))
        for name, early, late in [("Burden", (90, 100), (95, 100)), ("Help", (56, 70), (48, 80))]
    ]
    text = words(replace(result, matchups=tuple(matchups), cards=tuple(cards)))
    assert "does worst against ST03, at 30.0%" in text
    assert text.index("Help") < text.index("Burden")
    assert "+20.0 +5.2 to +33.4" in text  # the worked example of Newcombe (1998)


def test_a_search_that_tried_nothing_gives_no_advice(words):
    def stop(done, planned):
        raise KeyboardInterrupt

    with pytest.raises(optcg.Interrupted) as stopped:
        optcg.tune("ST01", ["ST02"], 2000, candidates=["OP01-025"], progress=stop, **QUICK)
    assert "No card was tried" in words(stopped.value.result)
    assert "Keep the list" not in words(stopped.value.result)


def test_a_comparison_gives_its_verdict(words):
    result = optcg.compare("ST01", "ST01", ["ST02"], 2, **QUICK)
    assert "No difference found." in words(result)
    assert "The two lists are the same." in words(result)
    worse = replace(result, new="Mine", verdict="worse", difference=paired_difference([Pairs(400, 10, 50)], [1]))
    assert "Mine is worse. The change is worth −10.0 points" in words(worse)


@pytest.mark.parametrize(
    "run",
    [
        lambda **options: optcg.simulate("ST01", "ST02", 4, **options),
        lambda **options: optcg.matrix(["ST01", "ST02", "ST03"], 4, **options),
        lambda **options: optcg.gauntlet("ST01", ["ST02", "ST03"], 4, **options),
        lambda **options: optcg.compare("ST01", "ST02", ["ST03"], 4, **options),
        lambda **options: optcg.tune("ST01", ["ST02"], 2000, candidates=["OP01-025"], **options),
    ],
)
def test_a_run_that_is_stopped_at_once_still_has_a_report(words, run):
    def stop(done, planned):
        raise KeyboardInterrupt

    with pytest.raises(optcg.Interrupted) as stopped:
        run(progress=stop, **QUICK)
    text = words(stopped.value.result)
    assert "The run was interrupted" in text
    assert not re.search(r"None(?! but)|\bnan\b", text)


def test_one_result_always_gives_the_same_page(match, tmp_path):
    for name in "ab":
        write_html(match, tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_a_name_that_is_no_valid_unicode_is_written(match, words):
    assert "caf? against ST02" in words(replace(match, decks=("caf\udce9", "ST02")))


def test_the_cost_curve_stacks_copies_by_cost():
    def card(category, cost, copies):
        return ListedCard("X-1", "Card", category, cost, 0, 0, copies)

    cards = (card("character", 1, 4), card("event", 1, 2), card("character", 12, 1))
    svg = ElementTree.fromstring(charts.cost_curve(DeckList("Deck", card("leader", 0, 1), cards)))
    bars = [float(bar.get("height")) for bar in svg.iter("rect") if "reactive" in bar.get("class")]
    heights = [height for height in bars if height]
    assert [height / min(heights) for height in heights] == pytest.approx([4, 1, 2])
    assert "0: 0, 1: 6, 2: 0" in svg.get("aria-label")
    assert svg.get("aria-label").endswith("10+: 1")


def test_very_long_games_share_the_last_column():
    label = ElementTree.fromstring(charts.game_lengths({5: 3, 40: 1, 900: 1})).get("aria-label")
    assert label.endswith("28+: 2")


def test_an_axis_holds_its_intervals_and_ignores_those_with_no_games():
    assert figures.axis_around(0.5, [win_rate(70, 100), win_rate(0, 0)]) == (0.5, 0.8, 0.5)
    assert figures.axis_of_differences([paired_difference([], [])]) == (-0.05, 0.05, 0)


def test_only_results_have_reports(tmp_path):
    with pytest.raises(TypeError, match="`result` must be a MatchResult"):
        write_html("ST01", tmp_path / "report.html")
