"""Logs as users have them."""

import re

import pytest


def test_names_chat_and_newer_lines_change_nothing(short_game, verdicts):
    lines = short_game(("Na]mi\u200b#1234", "ゾロ\u200b#99")).splitlines()
    noise = [
        "",
        "[ゾロ\u200b#99] gg, End Turn?",
        "RZ1|META|a|b",
        "RZ1|SEM|4|attack",
        "RZ1|CHAT|1|Attack Fails",
        "<b>hi</b>",
    ]
    extended = [f"{line}|new|7" if line.startswith("RZ1") else line for line in lines]
    text = "\r\n".join(each for place, line in enumerate(extended) for each in (line, noise[place % len(noise)]))
    assert verdicts(text) == verdicts(short_game())


def test_an_auto_saved_log_reads_like_a_downloaded_one(short_game, verdicts):
    text = re.sub(r'\[("[^"]+">[^\]]+)\]', r"[<mark><link=\1</link></mark>]", short_game())
    assert "<mark>" in text
    assert verdicts(text) == verdicts(short_game())


def test_a_rematch_with_no_line_break_is_a_game_of_its_own(short_game, verdicts):
    text = short_game().rstrip() + short_game().replace("ST01-003][5000]", "ST01-003][4000]") + short_game()
    assert "GameOverVersion is" in text
    assert [(each.game, each.status) for each in verdicts(text)] == [(1, "matched"), (2, "diverged"), (3, "matched")]


def test_clearing_the_table_after_a_game_is_no_game(short_game, verdicts):
    text = short_game() + "RZ1|HDR|1.42c|2|RZ1\nRZ1|1|1|Don|9|0|5|0|1|1|1|0|0\n"
    assert [each.status for each in verdicts(text)] == ["matched"]


def test_the_order_of_the_leader_lines_does_not_decide_the_seats(short_game, verdicts):
    lines = short_game().splitlines()
    lines[2], lines[3] = lines[3], lines[2]
    assert verdicts("\n".join(lines)) == verdicts(short_game())


def test_a_battles_outcome_may_come_before_its_powers(opening, verdicts):
    client = opening()
    client.attack(0, "ST01-001", "ST02-001")
    client.move(1, "life", "hand")
    client.clash("ST01-001", 5000, "ST02-001", 5000)
    client.end_turn(0)
    assert verdicts(client.text)[0].status == "matched"
    assert verdicts(client.text.replace("ST01-001][5000]", "ST01-001][6000]"))[0].divergence.log == "6000"


def test_the_next_players_refresh_may_come_before_the_end_of_the_turn(opening, verdicts):
    client = opening()
    client.attach(0, "ST01-003", 1)
    client.end_turn(0)
    client.begin_turn(1)
    client.end_turn(1)
    end_turn = client.lines.pop()
    client.don(0, "given", "cost")
    client.lines.append(end_turn)
    client.begin_turn(0)
    client.end_turn(0)
    (verdict,) = verdicts(client.text)
    assert (verdict.status, verdict.turns) == ("matched", 5)


def test_a_log_that_is_cut_off_matches_as_far_as_it_goes(short_game, verdicts):
    text = short_game()
    for end in range(text.index("End Turn"), len(text), 97):
        assert verdicts(text[:end])[0].status == "matched"


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: re.sub(r"RZ1\|23\|.*\n", "", text), "move 23 is missing"),
        (lambda text: re.sub(r"(RZ1\|CHK\|23\|1)\|40", r"\1|39", text), "do not add up"),
        (lambda text: re.sub(r"RZ1\|CHK.*\n", "", text).replace("|ST01-003|1|0|", "|ST01-003|1|1|"), "gaps"),
        (lambda text: re.sub(r"RZ1.*\n", "", text), "no move lines"),
        (lambda text: re.sub(r".*Leader is.*\n", "", text), "both Leaders"),
        (lambda text: text.replace("ST02-011", "ZZ99-011"), "ZZ99-011 is not a known card"),
        (lambda text: "4xST01-003\n", "no game"),
    ],
)
def test_a_log_that_lacks_something_is_unreadable_and_says_what(short_game, verdicts, damage, reason):
    (verdict,) = verdicts(damage(short_game()))
    assert verdict.status == "unreadable"
    assert reason in verdict.reason


@pytest.mark.parametrize(("refresh_at", "keeps_sem"), [(0, True), (1, False), (5, True), (9, False)])
def test_the_habits_of_client_1_45_change_no_verdict(short_game, newer, verdicts, refresh_at, keeps_sem):
    text = newer(short_game(), refresh_at, keeps_sem)
    assert verdicts(text) == verdicts(short_game())
    assert [each.status for each in verdicts(f"{text}\n{text}")] == ["matched", "matched"]
    assert verdicts(text.replace("ST01-003][5000]", "ST01-003][4000]"))[0].divergence.log == "4000"


def test_a_hole_in_the_numbers_is_no_fault_in_a_game_that_matches(short_game, verdicts):
    text = re.sub(r"(RZ1\|(?:CHK\|)?)(\d+)", lambda line: f"{line[1]}{2 * int(line[2])}", short_game())
    assert verdicts(text) == verdicts(short_game())


@pytest.mark.parametrize(
    ("known", "unknown"),
    [
        ("|ST02-002|1|0|6|", "|ST02-002|1|0|12|"),
        ("|ST02-002|1|0|6|", "|ST02-002|1|-1|6|"),
        ("|ST02-002|1|0|6|", "|ST02-002|1|0|8|"),
        ("|ST02-002|1|0|6|", "||1|0|6|"),
        ("|Don|5|0|9|0|", "|DON!!|5|0|9|0|"),
        ('["ST01-003">ST01-003] attacking Some "Name" ["ST02-001">ST02-001]', "(ST01-003) attacking Kid (ST02-001)"),
    ],
)
def test_a_line_in_an_unknown_form_is_named_and_never_called_illegal(short_game, verdicts, known, unknown):
    text = short_game().replace(known, unknown)
    (verdict,) = verdicts(text)
    line = text.count("\n", 0, text.index(unknown)) + 1
    assert verdict.status == "unreadable"
    assert verdict.reason.startswith(f"line {line} has a form")


def test_an_unknown_form_excuses_no_earlier_turn(short_game, verdicts):
    text = short_game().replace("|ST02-002|1|0|6|", "|ST02-002|1|0|12|").replace("|1|Don|5|0|5|0|", "|1|Don|5|0|4|0|")
    assert verdicts(text)[0].divergence.turn == 1


def test_a_counters_move_may_lag_behind_the_powers(opening, verdicts):
    client = opening()
    client.attack(0, "ST01-001", "ST02-001")
    client.say(1, 'Discard Vito ["ST02-002">ST02-002] for Counter 1000')
    client.clash("ST01-001", 5000, "ST02-001", 6000)
    client.move(1, "hand", "trash", "ST02-002")
    client.end_turn(0)
    assert verdicts(client.text)[0].status == "matched"
