"""The matrix, the gauntlet, comparing and tuning."""

from collections import Counter

import msgspec
import pytest

import optcg
from optcg import Deck, OptcgError
from optcg.cards.bundled import field_names
from optcg.cards.regulations import load_regulations
from optcg.engine.api.events import Moved, Mulliganed, TurnBegan
from optcg.opponents import read_field
from optcg.simulations.lab.swaps import Swaps
from optcg.simulations.runs.pairing import Pairing, paired_slots
from optcg.simulations.runs.tasks import Trial
from optcg.simulations.runs.worker_context import WorkerContext
from optcg.testing import invent

QUICK = {"agents": "random", "allow_illegal": True, "jobs": 1}


def thin(size, name=""):
    """After setup it has `size - 10` cards left, and whoever has fewer runs out first, long before Life does."""
    return Deck("ST01-001", {"ST01-017": size}, name)


def test_a_matrix_plays_each_pair_once_and_ranks_by_mean_win_rate():
    result = optcg.matrix([thin(11, "short"), thin(15, "long"), thin(13, "middle")], 4, **QUICK)
    assert [(pair.decks, pair.wins) for pair in result.pairs] == [
        (("short", "long"), (0, 4)),
        (("short", "middle"), (0, 4)),
        (("long", "middle"), (4, 0)),
    ]
    assert [(each.deck, each.win_rate.rate) for each in result.ranking] == [("long", 1), ("middle", 0.5), ("short", 0)]


def test_each_pair_has_its_own_seed_with_which_simulate_repeats_it():
    result = optcg.matrix(["ST01", "ST02", "ST01"], 2, **QUICK)
    assert result.decks == ("ST01", "ST02", "ST01 (2)")
    assert len({pair.seed for pair in result.pairs}) == 3
    assert optcg.simulate("ST02", "ST01", 2, seed=result.pairs[2].seed, **QUICK).digest == result.pairs[2].digest


def test_a_gauntlet_weighs_matchups_by_their_shares():
    result = optcg.gauntlet(thin(13), [(thin(11), 3), (thin(15), 1)], 4, **QUICK)
    assert result.shares == (0.75, 0.25)
    assert result.win_rate.rate == result.going_first.rate == result.going_second.rate == 0.75
    assert result.cards[0].drawn.rate == 0.75


def card_facts(replay):
    """What the first deck's cards did in a game, worked out from its public events."""
    drawn, opening, uses, hand, turn_player = set(), set(), Counter(), Counter(), None
    for event in replay.events:
        if isinstance(event, TurnBegan):
            turn_player = event.seat
        elif isinstance(event, Mulliganed) and event.seat == 0:
            drawn, opening = set(), set()
        elif isinstance(event, Moved) and event.seat == 0:
            number = event.card.number
            hand[number] += (event.to == "hand") - (event.origin == "hand")
            if event.to == "hand":
                drawn.add(number)
                opening |= {number} if turn_player is None else set()
            uses[number, "played"] += event.reason == "play" or (event.reason == "event" and turn_player == 0)
            uses[number, "countered"] += event.reason == "counter" or (event.reason == "event" and turn_player == 1)
    return replay.outcome.winner == 0, drawn, opening, uses, hand


def test_card_statistics_agree_with_the_replays(tmp_path):
    result = optcg.gauntlet("ST01", "ST02", 8, record=tmp_path, jobs=1)
    wins, drawn, opening, uses, hands = zip(
        *(card_facts(optcg.load_replay(f)) for f in tmp_path.iterdir()), strict=True
    )

    def among(chosen):
        games = [won for won, is_chosen in zip(wins, chosen, strict=True) if is_chosen]
        return sum(games), len(games)

    for card in result.cards:
        assert (card.drawn.wins, card.drawn.games) == among(card.number in each for each in drawn)
        assert (card.not_drawn.wins, card.not_drawn.games) == among(card.number not in each for each in drawn)
        assert (card.opening_hand.wins, card.opening_hand.games) == among(card.number in each for each in opening)
        assert card.played == sum(each[card.number, "played"] for each in uses) / 8
        assert card.countered == sum(each[card.number, "countered"] for each in uses) / 8
        assert card.left_in_hand == sum(each[card.number] for each in hands) / 8
    assert next(card for card in result.cards if card.name == "Guard Point").countered > 0


def test_opponents_come_from_names_folders_and_the_field(tmp_path):
    for name in ("b.txt", "a=2.txt", "README.md", ".hidden"):
        (tmp_path / name).write_text("1xST01-001\n4xST01-002")
    ruleset = optcg.load_ruleset()
    field = read_field(["ST02=50%", f"{tmp_path}=30", ("ST03", 19), str(tmp_path / "a=2.txt")], ruleset, True)
    assert [deck.name for deck in field.decks] == ["ST02", "a=2", "b", "ST03", "a=2"]
    assert field.shares == (0.5, 0.15, 0.15, 0.19, 0.01)
    assert read_field({"ST01": 1, "ST02": 3}, ruleset, False).shares == (0.25, 0.75)
    assert [deck.name for deck in read_field("field", ruleset, False).decks] == field_names()


@pytest.mark.parametrize("opponents", [["ST02=0"], ["ST02=-1"], ["ST02=1.2.3"], {"ST02": float("nan")}, []])
def test_a_field_that_makes_no_sense_is_refused(opponents):
    with pytest.raises(OptcgError, match=r"share|opponent"):
        optcg.gauntlet("ST01", opponents)


def test_common_cards_keep_their_slots():
    old, new = Deck("L", {"A": 2, "B": 2, "C": 1}), Deck("L", {"A": 1, "B": 2, "D": 2})
    assert paired_slots(old, new) == ["A", "D", "B", "B", "D"]
    assert paired_slots(old, Deck("L", {"B": 1})) == ["B"]
    assert paired_slots(Deck("L", {"B": 1}), old) == ["B", "A", "A", "B", "C"]


def test_a_deck_compared_with_itself_shows_no_difference():
    result = optcg.compare("ST01", "ST01", ["ST02", "ST03"], 6, **QUICK)
    assert result.verdict == "no difference found"
    assert (result.difference.value, result.difference.pairs, result.changes) == (0, 12, ())
    assert all(matchup.old.digest == matchup.new.digest for matchup in result.matchups)


def test_a_change_of_number_alone_changes_no_game():
    twins = [msgspec.structs.replace(invent(cost=2), id=number) for number in ("AA-001", "ZZ-001")]
    ruleset = optcg.load_ruleset(cards=twins)
    cards = {"ST01-003": 4, "ST01-010": 4, "ST01-006": 4}
    old, new = (Deck("ST01-001", cards | {number: 4}) for number in ("AA-001", "ZZ-001"))
    (matchup,) = optcg.compare(old, new, "ST02", 6, ruleset=ruleset, **QUICK).matchups
    assert matchup.old.digest == matchup.new.digest


def test_a_real_difference_is_found_either_way():
    better = optcg.compare(thin(11), thin(15), thin(13), 10, **QUICK)
    assert (better.verdict, better.difference.value, better.difference.gained) == ("better", 1, 10)
    assert [(change.number, change.old, change.new) for change in better.changes] == [("ST01-017", 11, 15)]
    assert optcg.compare(thin(15), thin(11), thin(13), 10, **QUICK).verdict == "worse"


def test_a_trial_meets_opponents_by_their_shares():
    pairings = tuple(Pairing((thin(13), thin(size)), ("random", "random"), 7) for size in (11, 15))
    (tally,) = Trial(pairings, (0.8, 0.2), stop=40).play(WorkerContext(optcg.load_ruleset()), range(40), [])
    assert tally.games == 40
    assert 30 <= tally.outcomes.a_wins <= 34


def test_swaps_are_legal_and_spare_locked_cards():
    cards, deck = optcg.load_ruleset().cards, optcg.read_deck("ST01")
    swaps = Swaps(deck, optcg.load_ruleset(), load_regulations().rules("extra", "2026-12-01"), {"ST01-002"})
    assert "ST01-002" not in swaps.removable(deck)
    assert swaps.swapped(deck, "ST01-003", "ST01-004") is None  # there are four already
    assert swaps.swapped(deck, "ST01-003", "ST01-012").cards == deck.cards | {"ST01-003": 2, "ST01-012": 4}
    candidates = swaps.candidates(None)
    assert "OP01-016" in candidates
    assert all(cards[number].colors == ("red",) and not cards[number].unparsed for number in candidates)
    in_standard = Swaps(deck, optcg.load_ruleset(), load_regulations().rules("standard", "2026-12-01"), ())
    assert "ST01-012" not in in_standard.candidates(None)  # rotated out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"lock": ["ST02-002"]}, "not in the deck"),
        ({"lock": optcg.read_deck("ST01").cards}, "every card is locked"),
        ({"candidates": ["ST02-002"]}, "is green"),
        ({"candidates": ["OP99-001"]}, "not a known card"),
        ({"candidates": ["ST01-001"]}, "is a Leader"),
        ({"budget": 10}, "budget"),
        ({"format": "standard", "date": "2026-12-01"}, "not legal in standard"),
    ],
)
def test_a_search_that_cannot_work_is_refused(options, cause):
    with pytest.raises(OptcgError, match=cause):
        optcg.tune("ST01", "ST02", **options)


def spoilt_deck():
    """ST01 with a card that throws the game away in place of Karoo."""
    curse = invent("[On Play] Trash 40 cards from the top of your deck.", name="Curse")
    cards = dict(optcg.read_deck("ST01").cards)
    cards[curse.id] = cards.pop("ST01-003")
    return Deck("ST01-001", cards, "spoilt"), curse


@pytest.mark.slow
def test_tune_mends_a_spoilt_deck(tmp_path):
    deck, curse = spoilt_deck()
    other_curse = invent("[On Play] Trash 41 cards from the top of your deck.", name="Worse Curse")
    run = {"swaps": 1, "candidates": ["ST01-003", other_curse.id], "agents": "random", "out": tmp_path}
    run["ruleset"] = optcg.load_ruleset(cards=[curse, other_curse])
    result = optcg.tune(deck, "ST02", 1500, **run)
    assert result.best.deck.cards == optcg.read_deck("ST01").cards
    assert result.best.difference.low > 0
    assert 1350 < result.games <= 1500
    assert optcg.tune(deck, "ST02", 1500, **run) == result  # from the folder, down to the CPU time


def test_tune_reports_no_gain_where_there_is_none():
    deck = Deck("ST01-001", {"ST01-017": 4, "ST01-016": 4, "ST01-015": 3})
    result = optcg.tune(deck, thin(13), 500, swaps=1, lock=["ST01-017"], candidates=["ST01-003", "ST01-004"], **QUICK)
    assert (result.best, result.tried, result.candidates) == (None, 2, 2)
    assert 0 < result.games <= 500
