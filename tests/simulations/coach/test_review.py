import json

import pytest

import optcg
from optcg.engine.api.decisions import meaning
from optcg.engine.api.game import Answered, state_of
from optcg.engine.core.rng import Rng
from optcg.simulations.agents.moves import Move
from optcg.simulations.agents.names import evaluator
from optcg.simulations.coach.review.choices import Choice, Moment, choices_in
from optcg.simulations.coach.review.judging import fault_in
from optcg.simulations.coach.review.phrases import phrase_for
from optcg.simulations.replays.recording import record_game
from optcg.testing import Board, InPlay, Scenario, invent

ZORO = invent(name="Zoro", cost=3, power=5000)
SHIELD = invent(name="Shield", cost=9, counter=2000)


def code_of(table, kind, card=None):
    decision, state = table.game.decision, state_of(table.game)
    offered = zip(decision.options, state.options, strict=True)
    return next(
        code for option, code in offered if option.kind == kind and card in (None, getattr(option.card, "number", None))
    )


def judged(table, kind):
    state = state_of(table.game)
    return state, fault_in(Choice(0, state, Move(code_of(table, kind)), []), evaluator(), Rng(1, 0))


def test_an_attack_is_told_with_its_don_and_the_counters_that_stop_it():
    table = Scenario(Board(characters=[ZORO], don=4), Board())
    phrase = phrase_for(state_of(table.game), Move(code_of(table, "attack", ZORO.id), 2))
    assert phrase == f"give 2 DON!! to Zoro ({ZORO.id}) and attack their Leader; they need 3000 in Counters"


def test_don_that_are_given_for_an_attack_are_one_choice_with_it():
    table, moments = Scenario(Board(characters=[ZORO], don=4), Board()), []
    for kind in ("give_don", "give_don", "attack"):
        state, code = state_of(table.game), code_of(table, kind, ZORO.id)
        moments.append(Moment(len(moments), state.clone(), code))
        table.game.apply(table.game.decision.options[state.place_of(code)])
    [choice] = choices_in(moments)
    assert (choice.step, choice.move.option, choice.move.gifts) == (0, moments[2].option, 2)


@pytest.mark.slow
def test_ending_the_turn_with_the_game_there_to_win_is_missed_lethal():
    state, fault = judged(Scenario(Board(life=0, don=2), Board(life=0, characters=[ZORO])), "end_turn")
    assert fault.kind == "missed lethal"
    assert "attack their Leader" in phrase_for(state, fault.better)


@pytest.mark.slow
def test_dying_with_a_counter_that_saves_the_game_is_a_missed_defence():
    table = Scenario(Board(life=0, hand=[SHIELD], characters=[ZORO], don=6), Board(life=0), turn_player="opponent")
    table.game.apply(next(option for option in table.game.decision.options if option.kind == "attack"))
    state, fault = judged(table, "pass")
    assert fault.kind == "missed defence"
    assert fault.loss > 0.8
    assert "Shield" in phrase_for(state, fault.better)


def test_where_every_move_loses_none_is_a_mistake():
    giants = [invent(cost=9, power=12000) for _ in range(4)]
    table = Scenario(Board(leader=InPlay(rested=True), life=0, don=1), Board(characters=giants))
    assert judged(table, "end_turn")[1] is None


@pytest.mark.slow
def test_a_move_is_judged_by_what_its_player_knew():
    tables = (Scenario(Board(life=0, don=2), Board(life=0, hand=[card], characters=[ZORO])) for card in (SHIELD, ZORO))
    one, other = (judged(table, "end_turn")[1] for table in tables)
    assert (one.kind, one.loss, one.better.option) == (other.kind, other.loss, other.better.option)


@pytest.fixture(scope="module")
def thrown(tmp_path_factory):
    """A game in which seat 0 does nothing in turn 5, and that step."""
    decks = optcg.read_deck("ST01"), optcg.read_deck("ST01")
    game, moves = optcg.new_game(*decks, seed=3, first=0), []
    while decision := game.decision:
        option = optcg.suggest(game)
        if decision.kind == "main" and game.view(0).turn == 5:
            option, step = decision.options[-1], len(moves)
        moves.append(Answered(meaning(option)))
        game.apply(option)
    file = tmp_path_factory.mktemp("games") / "thrown.json"
    record_game(optcg.load_ruleset(), decks, 3, 0, moves).save(file)
    return file, step, game.outcome.winner


@pytest.mark.slow
def test_a_thrown_turn_is_the_worst_mistake(cli, thrown, tmp_path):
    file, step, winner = thrown
    [review] = cli("review", file, "--seat", 0, "--json", "--html", tmp_path / "review.html").json
    worst = review["mistakes"][0]
    assert (worst["step"], worst["turn"], worst["seat"], worst["kind"]) == (step, 5, 0, "ended the turn early")
    assert worst["played"] == "end the turn with 5 DON!! active"
    assert {each["seat"] for each in review["mistakes"]} == {0}
    assert review["curve"][-1]["win_chance"] == 1 - winner
    assert f'data-step="{step}"' in (tmp_path / "review.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_folder_is_summed_up_though_one_file_is_no_game(cli, thrown, tmp_path):
    for name in ("one.json", "two.json"):
        (tmp_path / name).write_bytes(thrown[0].read_bytes())
    (tmp_path / "notes.txt").write_text("buy sleeves")
    run = cli("review", tmp_path, "--seat", 0, "--json", "--html", tmp_path / "habits.html")
    *reviews, summary = run.json
    assert (run.code, len(reviews), summary["games"]) == (2, 2, 2)
    assert (summary["habits"][0]["kind"], summary["habits"][0]["games"]) == ("ended the turn early", 2)
    assert "notes.txt" in run.err
    assert "ended the turn early" in (tmp_path / "habits.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "holds no game"), (json.dumps({"format": "optcg-run"}), "not a replay"), ("{", "damaged")],
)
def test_a_file_that_is_no_game_is_refused(cli, tmp_path, content, cause):
    (tmp_path / "game.json").write_text(content)
    run = cli("review", tmp_path / "game.json")
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_a_list_of_another_leader_is_refused(cli, tmp_path):
    optcg.simulate("ST01", "ST02", 1, agents="greedy", record=tmp_path, jobs=1)
    run = cli("review", *tmp_path.iterdir(), "--deck", "ST03")
    assert run.code == 2
    assert "Leader" in run.err


@pytest.mark.slow
def test_a_real_game_is_reviewed_for_the_player_who_saved_it(reference):
    review = optcg.review(reference / "logs" / "003_online_OP10-099_vs_OP12-040.log")
    assert len(review.seats) == 1
    assert review.decisions > 20
    assert not any("Unseen" in f"{each.better} {each.line}" for each in review.mistakes)
