import datetime
import io
import json

import pytest

from optcg.cards.decklist.writers import FORMS
from optcg.decks import read_deck, validate
from optcg.effects.errors import OptcgError

PINNED = ("--date", "2026-12-01")


def test_validate_answers_once_for_each_deck(cli):
    run = cli("validate", "ST30", "ST01", "--json", *PINNED)
    legal, rotated = run.json
    assert run.code == 1
    assert (legal["legal"], legal["leader"], legal["violations"]) == (True, "ST30-001", [])
    assert (sum(legal["cards"].values()), legal["regulations_as_of"]) == (50, "2026-11-27")
    assert rotated["violations"][0] == {
        "code": "card_rotated_out",
        "message": "Monkey.D.Luffy (ST01-001) is in block 1, and standard allows blocks 2, 3, 4, 5, X.",
        "card_id": "ST01-001",
    }


def test_validate_says_how_recent_the_regulations_are(cli):
    run = cli("validate", "ST01", "--format", "extra", *PINNED)
    assert run.code == 0
    assert run.out.startswith("ST01: legal in extra on 2026-12-01\n")
    assert run.out.endswith("Regulations as of 2026-11-27.\n")


def test_validate_reads_a_request_from_standard_input(cli, monkeypatch):
    request = {"leader_id": "ST01-001", "main_deck_card_ids": ["OP99-001"]}
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(request).encode("utf-16"))))
    run = cli("validate", "-", "--format", "casual", "--json")
    assert run.code == 1
    assert [each["code"] for each in run.json[0]["violations"]] == ["main_deck_wrong_size", "card_id_unknown"]


def test_an_unreadable_deck_does_not_stop_the_others(cli):
    run = cli("validate", "missing.txt", "ST30", "--json", *PINNED)
    assert run.code == 2
    assert [line["legal"] for line in run.json] == [False, True]
    assert "missing.txt" in run.json[0]["error"]
    assert "missing.txt" in run.err


def test_an_early_date_gets_a_warning(cli):
    assert "do not cover 2025-01-01" in cli("validate", "ST01", "--date", "2025-01-01").err


def test_validate_takes_the_users_regulations(cli, tmp_path):
    own = {"version": 1, "formats": {"shop": {"banned": [{"card": "ST01-012"}]}}}
    (tmp_path / "own.json").write_text(json.dumps(own), encoding="utf-8-sig")
    run = cli("validate", "ST01", "--format", "shop", "--regulations", tmp_path / "own.json")
    assert run.code == 1
    assert "card_banned: Monkey.D.Luffy (ST01-012) is banned in shop." in run.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["validate", "ST01", "--date", "1/2/2026"], "YYYY-MM-DD"),
        (["validate", "ST01", "--format", "modern"], "casual, extra, standard"),
        (["deck", "show", "4xOP99-001"], "optcg cards import"),
        (["deck", "show", "ST01", "--card", "OP01-016"], "in the main deck"),
        (["deck", "convert", "ST01", "--to", "pdf"], "optcgsim"),
        (["deck", "convert", "Leader: OP01-016", "--to", "optcgsim"], "the form request"),
    ],
)
def test_bad_input_is_exit_2(cli, arguments, message):
    run = cli(*arguments)
    assert (run.code, run.out) == (2, "")
    assert message in run.err


def test_a_title_cannot_drive_the_terminal(cli):
    assert "\x1b" not in cli("validate", "\x1b]0;owned\x07 title\n1xOP01-001", *PINNED).out


def test_show_counts_printed_facts(cli):
    # Chopper: cost 1, Blocker. Brook: cost 2, +2000. Guard Point: cost 1, a Counter Event with a Trigger.
    deck = "1xST01-001 4xST01-006 3xST01-011 2xST01-014"
    (shown,) = cli("deck", "show", deck, "--turn", "1", "--card", "st01-014", "--json").json
    assert shown["cost_curve"] == {"1": 6, "2": 3}
    assert shown["counters"] == {"0": 6, "2000": 3}
    assert (shown["blockers"], shown["triggers"], shown["counter_events"]) == (4, 2, 2)
    assert shown["types"] == {"Straw Hat Crew": 9, "Animal": 6}
    # Both copies are among the 4 unseen cards of 9 in 6 deals of 36, and among 3 unseen in 3.
    odds = {"first": 5 / 6, "second": 11 / 12, "first_with_mulligan": 35 / 36, "second_with_mulligan": 71 / 72}
    assert shown["odds"]["ST01-014"] == shown["odds_by_turn"][1] == pytest.approx(odds)


def test_show_prints_the_odds_of_an_opening_hand(cli):
    assert "35.3%" in cli("deck", "show", "ST01", "--turn", "0").out  # four copies in fifty


@pytest.mark.parametrize("form", FORMS)
def test_a_converted_deck_is_the_same_deck(cli, form):
    assert (
        cli("deck", "diff", "ST01", cli("deck", "convert", "ST01", "--to", form).out).out == "The decks are the same.\n"
    )


def test_diff_lists_what_goes_out_and_what_comes_in(cli):
    decks = ("1xOP01-001 4xOP01-016 2xOP01-013", "1xST01-001 1xOP01-016 2xOP01-013 2xOP01-025")
    assert cli("deck", "diff", *decks).out.splitlines() == [
        "Leader: Roronoa Zoro (OP01-001) -> Monkey.D.Luffy (ST01-001)",
        "-3 Nami (OP01-016): 4 -> 1",
        "+2 Roronoa Zoro (OP01-025): 0 -> 2",
        "3 out, 2 in",
    ]
    assert cli("deck", "diff", *decks, "--json").json[0]["changes"] == {"OP01-016": [4, 1], "OP01-025": [0, 2]}


def test_list_marks_doubts_and_eras(cli):
    lines = {line.split()[0]: line for line in cli("deck", "list").out.splitlines() if line}
    assert "sources disagree" in lines["ST22"]
    assert "OP17" in lines["black-imu"]
    assert len(cli("deck", "list", "--json").json) == 30 + 16 + 12


def test_the_python_functions_take_any_source():
    deck = read_deck("ST01")
    request = {"leader_id": deck.leader, "main_deck_card_ids": deck.expanded()}
    for source in (deck, "ST01", request, json.dumps(request).encode(), [deck.leader, *deck.expanded()]):
        assert validate(source, "extra", datetime.date(2026, 12, 1)).legal
        assert not validate(source, date="2026-12-01")
    with pytest.raises(OptcgError, match="`deck` must be"):
        validate(None, "casual")
