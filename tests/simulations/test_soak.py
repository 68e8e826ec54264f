"""The soak finds nothing in the engine as it is, and catches and shrinks faults that are put into it."""

import json
import shlex
import tracemalloc
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from optcg import load_ruleset, read_deck
from optcg.cards.validation import construction_violations
from optcg.engine.api import events, game, views
from optcg.engine.api.snapshot import take_snapshot
from optcg.engine.core import state
from optcg.engine.core.build import is_compiled
from optcg.engine.core.codes import Note
from optcg.engine.lowering.ruleset import face_of, with_fallback_cards
from optcg.engine.rules import battle, moving, zones
from optcg.simulations.checks.soak import abilities, games, probes, reproduction, shrinking
from optcg.simulations.checks.soak.dealing import Dealer, cards_named
from optcg.testing import invent

injects = pytest.mark.skipif(is_compiled(), reason="compiled functions cannot be replaced")


@pytest.fixture(scope="module")
def ruleset():
    return load_ruleset()


def test_a_slice_of_the_soak_is_sound(ruleset):
    tally = games.Soak(ruleset, seed=1, probe_every=2).play(range(60))
    assert [finding.reproduction.fault.message for finding in tally.findings.values()] == []
    assert (tally.games, tally.endings.total(), tally.probes) == (60, 60, 30)
    assert tally.decisions > 3000


def test_dealt_decks_are_legal_and_vary(ruleset):
    dealer, random = Dealer(ruleset.cards), Random(0)
    decks = [dealer.deal(random) for _ in range(150)]
    assert [violation for deck in decks for violation in construction_violations(deck, ruleset.cards)] == []
    assert len({number for deck in decks for number in deck.cards}) > 1200


def test_favored_sets_and_cards_fill_most_of_the_decks(ruleset):
    favored = cards_named(["op18", "EB05-010"], ruleset.cards)
    assert len(favored) == 120
    dealer, random = Dealer(ruleset.cards, favored), Random(0)
    decks = [dealer.deal(random) for _ in range(60)]
    assert [violation for deck in decks for violation in construction_violations(deck, ruleset.cards)] == []
    assert sum(deck.leader in favored for deck in decks) > 25
    assert sum(number in favored for deck in decks for number in deck.expanded()) > 25 * len(decks)


def test_the_command_names_a_favored_set_that_it_does_not_know(cli):
    result = cli("soak", "-n", "1", "--favor", "OP99")
    assert (result.code, "'OP99'" in result.err) == (2, True)


def test_memory_does_not_depend_on_the_number_of_games(ruleset, monkeypatch):
    def stop(done, planned):
        raise KeyboardInterrupt

    monkeypatch.setattr(games.Soak, "play", lambda self, batch: games.Tally(games=len(batch)))
    tracemalloc.start()
    tally = games.Soak(ruleset, seed=0).run(10**9, jobs=1, progress=stop)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (tally.games, peak < 5_000_000) == (500, True)


@pytest.mark.slow
def test_the_result_does_not_depend_on_the_number_of_processes(ruleset):
    alone, shared = (games.Soak(ruleset, seed=3).run(20, jobs, batch=7) for jobs in (1, 2))
    assert (alone.games, alone.decisions, alone.cards) == (20, shared.decisions, shared.cards)


def test_a_soak_that_is_interrupted_keeps_the_games_so_far(ruleset):
    def stop(done, planned):
        raise KeyboardInterrupt

    tally = games.Soak(ruleset, seed=0).run(100, jobs=1, progress=stop, batch=2)
    assert (tally.interrupted, tally.games) == (True, 2)


def lose_don_with_a_character(monkeypatch):
    def move(position, card, *arguments):
        if (unit := position.unit(card)) is not None:
            unit.don = 0
        zones.move(position, card, *arguments)

    monkeypatch.setattr(moving, "move", move)


def crash_on_a_block(monkeypatch):
    def rest(position, unit):
        real(position, unit)
        if unit.card & 1 != position.turn_player:
            raise IndexError("no such slot")

    real = battle.rest
    monkeypatch.setattr(battle, "rest", rest)


def show_the_opponents_hand(monkeypatch):
    real = views._player_view
    monkeypatch.setattr(views, "_player_view", lambda position, seat, viewer: real(position, seat, seat))


def log_that_a_counter_was_offered(monkeypatch):
    def offer(position):
        real(position)
        if len(position.options) > 2:
            position.note(Note.MULLIGAN, position.decider)

    real = battle._offer_counters
    monkeypatch.setattr(battle, "_offer_counters", offer)


def name_every_moved_card(monkeypatch):
    monkeypatch.setattr(probes, "events_of", lambda position, records, seat: events.events_of(position, records))


def clone_an_extra_turn(monkeypatch):
    def clone_with(position, faces):
        twin = real(position, faces)
        twin.extra_turns += 1
        return twin

    real = state.State.clone_with
    monkeypatch.setattr(state.State, "clone_with", clone_with)


def save_an_extra_turn(monkeypatch):
    monkeypatch.setattr(game, "take_snapshot", lambda position: replace(take_snapshot(position), extra_turns=1))


def first_finding(ruleset, probe_every):
    soak = games.Soak(ruleset, seed=0, probe_every=probe_every)
    for index in range(200):
        if findings := soak.play(range(index, index + 1)).findings:
            return next(iter(findings.values())).reproduction
    pytest.fail("the fault was not caught")


@injects
@pytest.mark.parametrize(
    ("inject", "signature"),
    [(lose_don_with_a_character, "DON!! are conserved"), (crash_on_a_block, "IndexError in test_soak.py, rest")],
)
def test_a_fault_is_caught_and_shrunk_to_a_few_cards_and_moves(ruleset, monkeypatch, inject, signature):
    inject(monkeypatch)
    found = first_finding(ruleset, probe_every=1000)
    assert found.fault.signature == signature
    assert found.card_count <= 10
    assert len(found.moves) <= 8
    assert reproduction.rerun(found, ruleset).fault == found.fault
    monkeypatch.undo()
    assert reproduction.rerun(found, ruleset).fault is None


@injects
@pytest.mark.parametrize(
    ("inject", "signature"),
    [
        (show_the_opponents_hand, "a view keeps secrets"),
        (log_that_a_counter_was_offered, "events keep secrets"),
        (name_every_moved_card, "events keep secrets"),
        (clone_an_extra_turn, "a clone plays on like the original"),
        (save_an_extra_turn, "a saved game plays on like the original"),
    ],
)
def test_the_probes_catch_leaks_and_bad_copies(ruleset, monkeypatch, inject, signature):
    monkeypatch.setattr(shrinking, "_MOST_RERUNS", 5)
    inject(monkeypatch)
    assert first_finding(ruleset, probe_every=1).fault.signature == signature


def test_a_game_that_reaches_the_cap_is_unfinished_and_no_ending(ruleset, monkeypatch):
    for module in (games, reproduction):
        monkeypatch.setattr(module, "DECISION_CAP", 10)
    tally = games.Soak(ruleset, seed=0).play(range(3))
    assert (tally.failed("unfinished"), tally.endings.total()) == (3, 0)
    assert reproduction.rerun(tally.findings["unfinished"].reproduction, ruleset).fault.kind == "unfinished"


def test_an_ability_counts_only_once_it_is_past_its_cost_and_its_condition(ruleset, monkeypatch):
    monkeypatch.setattr(abilities, "MOST_POSITIONS", 25)
    possible = invent("[On Play] If your Leader is [Nami], draw 1 card.", cost=0)
    never_true = invent("[On Play] DON!! −1: If you have 90 or more cards in your trash, draw 1 card.", cost=0)
    never_paid = invent("[Activate: Main] DON!! −11: Draw 1 card.")
    cards = [possible, never_true, never_paid, invent("[Blocker]")]
    wider = with_fallback_cards(ruleset, cards)
    program = face_of(wider, never_true.id).abilities[0].program
    census = abilities.take_census(wider, seed=0, games=0, cards=cards)
    assert (census.abilities, [each.card for each in census.missing]) == (3, [never_true, never_paid])
    assert face_of(wider, never_true.id).abilities[0].program is program


def test_a_census_that_is_interrupted_blames_only_the_abilities_that_it_has_tried(ruleset, monkeypatch):
    def stop_after_two(done, planned):
        if done == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(abilities, "MOST_POSITIONS", 25)
    possible = invent("[On Play] Draw 1 card.", cost=0)
    tried, untried = (invent(f"[Activate: Main] DON!! −{count}: Draw 1 card.") for count in (11, 12))
    cards = [possible, tried, untried]
    census = abilities.take_census(with_fallback_cards(ruleset, cards), 0, 0, cards, stop_after_two)
    assert (census.tally.interrupted, census.resolved, [each.card for each in census.missing]) == (True, 1, [tried])


def test_the_command_reports_a_census_that_is_interrupted_in_its_games(cli, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(games.Soak, "play", interrupt)
    run = cli("soak", "--abilities", "--json")
    (result,) = run.json
    assert (run.code, result["interrupted"], result["resolved"], result["never_resolved"]) == (130, True, 0, [])


@pytest.mark.slow
def test_every_ability_of_the_first_starter_decks_resolves(ruleset):
    cards = [card for card in ruleset.cards.values() if card.id[:4] in ("ST01", "ST02", "ST03", "ST04")]
    census = abilities.take_census(ruleset, seed=0, games=0, cards=cards)
    assert (census.missing, census.tally.findings) == ([], {})
    assert census.abilities > 40


@injects
def test_the_command_saves_a_fault_with_the_command_that_runs_it_again(cli, monkeypatch, tmp_path):
    crash_on_a_block(monkeypatch)
    run = cli("soak", "-n", 8, "--jobs", 1, "--json", "--out", tmp_path / "my faults")
    (result,) = run.json
    (fault,) = result["faults"]
    assert (run.code, result["games"], result["broken_invariants"]) == (1, 8, 0)
    assert result["errors"] == fault["games"] == 8 - sum(result["endings"].values())
    command = shlex.split(fault["command"])[1:]
    again = cli(*command)
    assert (again.code, "no such slot" in again.out) == (1, True)
    monkeypatch.undo()
    assert cli(*command, "--json").json[0]["ok"]


def test_two_handlers_that_fail_are_two_faults_and_what_they_print_is_no_result(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(
        "from optcg.handlers import handler\n"
        "@handler('ST01-001', '1', when='[When Attacking]')\n"
        "def red(ctx): print('attacking'); 1 / 0\n"
        "@handler('ST02-001', '1', when='[When Attacking]')\n"
        "def green(ctx): 1 / 0\n"
    )
    rows = [{"leader": deck.leader, "cards": deck.cards} for deck in map(read_deck, ("ST01", "ST02"))]
    Path("lists.jsonl").write_text("\n".join(map(json.dumps, rows)))
    run = cli("soak", "--decks", "lists.jsonl", "-n", 8, "-j", 1, "--handlers", "mine.py", "--json")
    (result,) = run.json
    faults = sorted(result["faults"], key=lambda fault: fault["message"])
    assert [fault["message"].split(",")[0] for fault in faults] == ["ST01-001 ability 1", "ST02-001 ability 1"]
    again = cli(*shlex.split(faults[0]["command"])[1:], "--json")
    assert ([line["ok"] for line in again.json], "attacking" in again.err) == ([False], True)


def test_a_folder_that_cannot_take_faults_is_refused_before_the_games(cli, tmp_path):
    (tmp_path / "file").touch()
    run = cli("soak", "-n", 1, "--out", tmp_path / "file")
    assert (run.code, run.out, "cannot write" in run.err) == (2, "", True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_command_plays_each_legal_list_of_a_file(cli, tmp_path, monkeypatch, encoding):
    monkeypatch.chdir(tmp_path)
    rows = [{"leader": deck.leader, "cards": deck.cards, "placing": 1} for deck in map(read_deck, ("ST01", "ST02"))]
    rows.append({"leader": "ST01-001", "cards": {"ST01-002": 50}})
    Path("lists.jsonl").write_text("\r\n\r\n".join(map(json.dumps, rows)), encoding=encoding)
    run = cli("soak", "--decks", "lists.jsonl", "--jobs", 1)
    assert (run.code, "2 lists played" in run.out, "Left out 1" in run.err) == (0, True, True)
    assert [path.name for path in tmp_path.iterdir()] == ["lists.jsonl"]


@pytest.mark.parametrize(
    ("flag", "content", "complaint"),
    [
        ("--decks", "", "no legal deck list"),
        ("--decks", "\n4xST01-002", "line 2"),
        ("--decks", '{"leader": "ST01-001", "cards": {"ST01-002": -4}}', "line 1"),
        ("--decks", '{"leader": "ST01-001", "cards": {"OP98-001": 4}}', "OP98-001"),
        ("--rerun", "{}", "not a soak reproduction"),
        ("--rerun", '{"format": "optcg-soak-fault", "version": 1}', "damaged"),
    ],
)
def test_the_command_refuses_a_bad_file(cli, tmp_path, flag, content, complaint):
    (tmp_path / "file").write_text(content)
    run = cli("soak", flag, tmp_path / "file")
    assert (run.code, run.out) == (2, "")
    assert complaint in run.err
    assert str(tmp_path / "file") in run.err


@pytest.mark.slow
def test_a_sample_of_the_tournament_lists_plays(cli, reference):
    run = cli("soak", "--decks", reference / "decks" / "tournament.jsonl", "-n", 100, "--jobs", 1, "--json")
    assert (run.code, run.json[0]["lists"], run.json[0]["faults"]) == (0, 100, [])
