"""A legal game matches, and each way of breaking it is named."""

import pytest

from optcg.cards.decklist import read_deck
from optcg.rulesets import load_ruleset


def told(verdict):
    found = verdict.divergence
    assert verdict.status == "diverged"
    return found.turn, found.card, found.log, found.engine


def test_a_legal_game_matches_at_every_battle_and_turn_end(short_game, verdicts):
    (verdict,) = verdicts(short_game())
    assert (verdict.status, verdict.turns, verdict.battles) == ("matched", 3, 2)
    assert verdict.leaders == ("ST01-001", "ST02-001")


@pytest.mark.parametrize(
    ("true", "false", "expected"),
    [
        ("ST01-003][5000]", "ST01-003][4000]", (3, "ST01-003", "4000", "5000")),
        ("ST02-001][6000]", "ST02-001][7000]", (3, "ST02-001", "7000", "6000")),
        ("ST02-001][6000]", "ST02-001][5000]", (3, "ST02-001", "5000", "6000")),
        ("ST01-001][5000]", "ST01-001][6000]", (3, "ST01-001", "6000", "5000")),
        ("for Counter 1000", "for Counter 2000", (3, "ST02-002", "2000", "1000")),
    ],
)
def test_a_changed_number_is_named_with_both_values(short_game, verdicts, true, false, expected):
    text = short_game().replace(true, false)
    (verdict,) = verdicts(text)
    assert told(verdict) == expected
    assert false in text.splitlines()[verdict.divergence.line - 1]
    assert verdict.divergence.exhaustive


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("hit for 1 damage", "hit for 2 damage"),
        ("Attach 2 Don", "Attach 3 Don"),
        ("[] Life: 4", "[] Life: 5"),
        ("[] Trash: [ST02-002]", "[] Trash: [ST02-011]"),
        ('Deploy Some "Name" ["ST01-003">ST01-003]', 'Deploy Some "Name" ["ST01-008">ST01-008]'),
        ("|ST02-002|1|0|6|", "|ST02-011|1|0|6|"),
        ("|ST02-002|1|0|6|", "|ST02-002|1|0|3|"),
    ],
)
def test_a_changed_line_diverges(short_game, verdicts, true, false):
    assert true in short_game()
    assert [verdict.status for verdict in verdicts(short_game().replace(true, false))] == ["diverged"]


def test_a_card_played_for_less_than_its_cost(opening, verdicts):
    client = opening()
    client.deploy(0, "ST01-008", 2)
    client.end_turn(0)
    assert told(*verdicts(client.text))[:2] == (3, "ST01-008")


def test_more_don_spent_than_there_are(opening, verdicts):
    client = opening()
    client.deploy(0, "ST01-008", 3)
    client.attach(0, "ST01-003", 1)
    client.end_turn(0)
    assert told(*verdicts(client.text))[:3] == (3, "ST01-003", "ST01-003 is given an active DON!!")


def test_an_attack_by_a_character_that_was_just_played(opening, verdicts):
    client = opening()
    client.deploy(0, "ST01-008", 3)
    client.attack(0, "ST01-008", "ST02-001")
    client.clash("ST01-008", 5000, "ST02-001", 5000)
    client.hit(1)
    assert told(*verdicts(client.text)) == (3, "ST01-008", "ST01-008 attacks ST02-001", "no legal option does that")


def test_an_attack_on_an_active_character(opening, verdicts):
    client = opening()
    client.attack(0, "ST01-003", "ST02-004")
    assert told(*verdicts(client.text))[2] == "ST01-003 attacks ST02-004"


def test_a_second_attack_by_a_rested_character(opening, verdicts):
    client = opening()
    for _ in range(2):
        client.attack(0, "ST01-003", "ST02-001")
        client.clash("ST01-003", 3000, "ST02-001", 5000)
    (verdict,) = verdicts(client.text)
    assert (told(verdict)[2], verdict.battles) == ("ST01-003 attacks ST02-001", 1)


def test_a_draw_that_nothing_allows(opening, verdicts):
    client = opening()
    client.move(0, "deck", "hand")
    client.end_turn(0)
    assert told(*verdicts(client.text))[2] == "ST01-009 moves from the deck to the hand"


def test_a_blocker_that_survives_a_lost_battle(opening, verdicts):
    client = opening()
    client.attack(0, "ST01-003", "ST02-001")
    client.block(1, "ST02-004")
    client.clash("ST01-003", 3000, "ST02-004", 1000)
    client.end_turn(0)
    assert told(*verdicts(client.text))[2:] == ("the turn ends", "ST02-004 moves from the Character area to the trash")


def test_don_given_after_the_battle_do_not_count_in_it(opening, verdicts):
    client = opening()
    client.attack(0, "ST01-003", "ST02-001")
    client.clash("ST01-003", 4000, "ST02-001", 5000)
    client.attach(0, "ST01-003", 1)
    client.end_turn(0)
    assert told(*verdicts(client.text)) == (3, "ST01-003", "4000", "3000")


@pytest.mark.parametrize(("defence", "status"), [(8000, "matched"), (5000, "diverged")])
def test_a_wrong_power_is_not_explained_by_a_choice_that_the_log_rules_out(opening, verdicts, defence, status):
    client = opening(fifth_card="ST01-014")  # an Event of cost 1 whose Counter gives up to one card 3000 power
    client.end_turn(0)
    client.begin_turn(1)
    client.attack(1, "ST02-001", "ST01-001")
    client.don(0, "cost", "cost", rested=True)
    client.move(0, "hand", "trash", "ST01-014")
    client.say(0, 'Event ["ST01-014">ST01-014]: Buff Leader ["ST01-001">ST01-001] 3000 for the Combat')
    client.lines.append(f'A ["ST02-001">ST02-001][5000] vs B ["ST01-001">ST01-001][{defence}]')
    assert verdicts(client.text)[0].status == status


def test_a_trigger_card_may_go_through_the_hand_and_the_trash(opening, verdicts):
    client = opening(top_life="ST01-002")  # its Trigger plays it
    client.end_turn(0)
    client.begin_turn(1)
    client.attack(1, "ST02-001", "ST01-001")
    client.clash("ST02-001", 5000, "ST01-001", 5000)
    client.hit(0)
    client.move(0, "hand", "trash", "ST01-002")
    client.move(0, "trash", "characters", "ST01-002")
    client.end_turn(1)
    assert verdicts(client.text)[0].status == "matched"
    assert verdicts(client.text.replace("ST01-002", "ST01-006"))[0].status == "diverged"


@pytest.mark.parametrize(("power", "status"), [(6000, "matched"), (5000, "diverged")])
def test_the_log_says_which_copy_a_don_goes_to(opening, verdicts, power, status):
    client = opening()
    for _ in range(2):
        client.deploy(0, "ST01-008", 3)
        client.end_turn(0)
        client.begin_turn(1)
        client.end_turn(1)
        client.begin_turn(0)
    client.don(0, "cost", "given", taker=1)
    client.attack(0, "ST01-008", "ST02-001")
    client.clash("ST01-008", 6000, "ST02-001", 5000)
    client.hit(1)
    client.don(0, "cost", "given", taker=2)
    client.attack(0, "ST01-008", "ST02-001")
    client.clash("ST01-008", power, "ST02-001", 5000)
    assert verdicts(client.text)[0].status == status


def test_a_stacked_deck_shows_at_the_turns_end(opening, verdicts):
    client = opening()
    client.piles[0]["deck"][0] = "ST01-006"  # the bottom card, which no line has named yet
    client.move(0, "deck", "deck", index=0)
    client.end_turn(0)
    (verdict,) = verdicts(client.text)
    assert told(verdict) == (3, "ST01-006", "ST01-006", "UNSEEN")
    assert verdict.divergence.subject == "seat 0's deck card 1 from the top at the turn's end"


def test_don_that_leave_their_holder_show_at_the_turns_end(opening, verdicts):
    client = opening()
    client.attach(0, "ST01-003", 2)
    client.don(0, "given", "cost")
    client.end_turn(0)
    assert told(*verdicts(client.text)) == (3, None, "2", "1")


@pytest.mark.parametrize("first", range(1, 11, 2))
def test_random_games_between_starter_decks_match(random_log, verdicts, first):
    """Their logs do not say which copy attacked, what was rested or what was declined."""
    decks = [read_deck(f"ST{number:02}", load_ruleset().cards) for number in (first, first + 1)]
    (verdict,) = verdicts(random_log(decks, seed=first))
    assert (verdict.status, verdict.divergence) == ("matched", None)
    assert verdict.turns >= 6


@pytest.mark.parametrize("defence", [5000, 9000])
@pytest.mark.parametrize("is_late", [False, True])
def test_an_answer_to_an_attack_cannot_come_between_two_battles(opening, verdicts, is_late, defence):
    """7-1-1-3. OP17-001 trashes a card from hand on the opponent's attack, for 4000 power."""
    client = opening()
    client.attack(0, "ST01-003", "ST02-001")
    client.counter(1, "ST02-002", 1000)
    client.clash("ST01-003", 3000, "ST02-001", 6000)
    if not is_late:
        client.attack(0, "ST01-001", "ST02-001")
    line = len(client.lines) + 1
    client.move(1, "hand", "trash", "ST02-002")
    client.say(1, 'A ["ST02-001">ST02-001]: Buff A ["ST02-001">ST02-001] 4000 for the Combat')
    if is_late:
        client.attack(0, "ST01-001", "ST02-001")
    client.clash("ST01-001", 5000, "ST02-001", defence)
    (verdict,) = verdicts(client.text.replace("ST02-001", "OP17-001"))
    if is_late:
        assert (verdict.divergence.line, verdict.battles) == (line, 1)
    else:
        assert verdict.status == ("matched" if defence == 9000 else "diverged")
