import pytest

import optcg
from optcg.testing import invent

BOMB = invent("[On Play] Trash 5 cards from the top of your opponent's Life cards.", name="Bomb", cost=1, power=9000)
BRICK = invent(name="Brick", cost=10, power=1000)
BODY = invent(name="Body", cost=3, power=4000)
LEADER = optcg.read_deck("ST01").leader
DECK = optcg.Deck(LEADER, {BOMB.id: 5, BRICK.id: 30, BODY.id: 15}, "planted")


def options(**more):
    ruleset = optcg.load_ruleset(cards=[BOMB, BRICK, BODY])
    return {"agents": "greedy", "ruleset": ruleset, "allow_illegal": True, "jobs": 1, **more}


@pytest.mark.parametrize(("hand", "verdict"), [([BOMB, BODY, BODY, BODY, BRICK], "keep"), ([BRICK] * 5, "redraw")])
def test_a_hand_with_the_winning_card_is_a_keep_and_one_of_bricks_is_not(hand, verdict):
    assert optcg.mulligan(DECK, [card.id for card in hand], "ST02", 120, **options()).verdict == verdict


@pytest.mark.slow
def test_the_guide_keeps_for_the_winning_card_in_either_seat():
    guide = optcg.mulligan_guide(DECK, ["ST02", "ST03"], 2000, by_opponent=True, **options())
    assert [(chart.going_first, chart.opponent) for chart in guide.charts[:4]] == [
        (True, None),
        (True, "ST02"),
        (True, "ST03"),
        (False, None),
    ]
    for chart in guide.charts:
        assert chart.cards[0].number == BOMB.id
        assert chart.cards[0].first_copy.low > 0
        assert guide.keeps([BOMB.id, *[BRICK.id] * 4], chart.going_first, chart.opponent)
        assert not guide.keeps([BRICK.id] * 5, chart.going_first, chart.opponent)


def test_the_command_gives_one_answer_on_any_number_of_workers(cli, tmp_path):
    hand = "st01-002, ST01-002,ST01-003,ST01-004,ST01-013"
    command = ["mulligan", "ST01", "--against", "ST02", "ST03", "--hand", hand, "--first", "b", "-n", 8, "--json"]
    one, two = (
        cli(*command, "--agents", "greedy", "-j", jobs, "--html", tmp_path / "hand.html").json for jobs in (1, 2)
    )
    assert one == two
    assert one[0]["keep"]["games"] == one[0]["redraw"]["games"] == 8
    assert "going second" in (tmp_path / "hand.html").read_text(encoding="utf-8")


def test_the_guide_is_shown_in_the_terminal_and_on_a_page(cli, tmp_path):
    run = cli(
        "mulligan", "ST01", "-n", 100, "--agents", "greedy", "--first", "a", "-j", 1, "--html", tmp_path / "g.html"
    )
    for text in (run.out, (tmp_path / "g.html").read_text(encoding="utf-8")):
        assert "Going first" in text
        assert "Going second" not in text


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        ("ST01-002,ST01-003", "this one has 2"),
        (",".join(["ST01-002"] * 5), "5 of ST01-002, and the deck has 4"),
        ("ST02-002,ST01-002,ST01-003,ST01-004,ST01-005", "ST02-002"),
    ],
)
def test_a_hand_that_the_deck_cannot_deal_is_refused(cli, hand, cause):
    run = cli("mulligan", "ST01", "--hand", hand)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err
