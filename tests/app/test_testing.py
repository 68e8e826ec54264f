"""The scenario language fails when a scenario is wrong, and never passes by a slip."""

from itertools import count
from pathlib import Path

import pytest

from optcg import OptcgError, load_game
from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, ScenarioError, invent
from props import ANN, BOB, COUNTER_1000
from wishes import Table, if_offered

SNIPER = invent("[On Play] K.O. up to 1 Character.", name="Sniper", cost=0)


def test_a_board_is_laid_out_as_declared():
    me = Board(
        leader="ST01-001",
        characters=[ANN, InPlay(BOB, rested=True, don=2)],
        hand=["ST01-002"],
        life=[FaceUp(ANN), BOB],
        deck=[BOB, ANN],
        deck_padding=1,
        trash=[ANN, BOB],
        don=3,
        rested_don=1,
    )
    with Scenario(me) as table:
        me = table.me
        assert (me.leader, me.characters, me.hand, me.stage) == ("ST01-001", ["Ann", "Bob"], ["ST01-002"], None)
        assert (me.life, me.deck, me.trash) == ([ANN, BOB], [BOB, ANN, FILLER], [ANN, BOB])
        assert (me[BOB].rested, me[BOB].power, me.life[0].face_up, me.life[1].face_up) == (True, 7000, True, False)
        assert (me.don, me.rested_don, me.don_deck) == (3, 1, 4)
        assert (table.opponent.life, table.opponent.hand) == ([FILLER] * 5, [])


def test_a_prompt_left_open_fails():
    with pytest.raises(ScenarioError, match="left open"), Scenario(Board(hand=[SNIPER])) as table:
        table.play(SNIPER)


def test_a_failed_assertion_is_not_hidden_by_an_open_prompt():
    with pytest.raises(AssertionError, match="the real cause"), Scenario(Board(hand=[SNIPER])) as table:
        table.play(SNIPER)
        raise AssertionError("the real cause")


def test_acting_outside_the_block_fails_since_nothing_would_check_the_prompts():
    with pytest.raises(ScenarioError, match="with Scenario"):
        Scenario().end_turn()


@pytest.mark.parametrize(
    ("act", "complaint"),
    [
        (lambda table: table.accept(), "no prompt is open"),
        (lambda table: table.play(ANN), "cannot play"),
        (lambda table: table.can_play(BOB), "not in the turn player's hand"),
        (lambda table: table.can_attack(ANN), "not on the turn player's field"),
        (lambda table: table.can_attack(BOB, ANN), "not on the defending player's field"),
        (lambda table: table.activate(BOB), "cannot activate"),
        (lambda table: table.can_activate(BOB, "1"), "has no ability '1'"),
        (lambda table: table.give_don(BOB), "cannot give"),
        (lambda table: table.me["Nobody"], "no Nobody"),
        (lambda table: table.me[ANN].rested, "not on the field"),
    ],
)
def test_an_impossible_step_or_a_question_about_an_absent_card_fails(act, complaint):
    with Scenario(Board(hand=[ANN], characters=[BOB])) as table, pytest.raises(ScenarioError, match=complaint):
        act(table)


@pytest.mark.parametrize(
    ("act", "complaint"),
    [
        (lambda table: table.end_turn(), "still open"),
        (lambda table: table.block(BOB), "expected to be asked to block"),
        (lambda table: table.accept(), "cannot accept"),
        (lambda table: table.choose(ANN), "cannot choose"),
        (lambda table: table.choose(BOB), "several options"),
        (lambda table: table.choose("TEST-"), "several labels"),
    ],
)
def test_a_wrong_or_ambiguous_answer_fails_and_leaves_the_prompt(act, complaint):
    with Scenario(Board(hand=[SNIPER], characters=[BOB]), Board(characters=[BOB])) as table:
        table.play(SNIPER)
        with pytest.raises(ScenarioError, match=complaint):
            act(table)
        table.choose(table.opponent[BOB])
        assert (table.me.trash, table.opponent.trash) == ([], [BOB])


@pytest.mark.parametrize("answer", [BOB, BOB.id, "Bob", "opposing"])
def test_a_card_is_chosen_by_card_number_name_or_label(answer):
    with Scenario(Board(hand=[SNIPER]), Board(characters=[BOB])) as table:
        table.play(SNIPER)
        table.choose(answer)
        assert table.opponent.trash == [BOB]


def test_a_name_that_two_cards_share_is_refused():
    namesakes = [BOB, invent(name="Bob", power=1000)]
    with Scenario(Board(hand=[SNIPER], characters=namesakes)) as table:
        with pytest.raises(ScenarioError, match="could mean several"):
            table.attack("Bob")
        table.play(SNIPER)
        with pytest.raises(ScenarioError, match="could mean several"):
            table.choose("Bob")
        table.decline()


@pytest.mark.parametrize("second", ["2", 2])
def test_one_of_several_abilities_is_activated_by_its_id(second):
    card = invent("[Activate: Main] Draw 1 card.\n[Activate: Main] Draw 2 cards.")
    with Scenario(Board(characters=[card])) as table:
        with pytest.raises(ScenarioError, match="several abilities"):
            table.activate(card)
        table.activate(card, second)
        assert len(table.me.hand) == 2


def test_a_handle_follows_one_copy():
    with Scenario(Board(hand=[SNIPER]), Board(characters=[BOB, BOB])) as table:
        first, second = table.opponent.characters
        table.play(SNIPER)
        table.choose(second)
        assert (first.zone, second.zone, first == second) == ("characters", "trash", False)


def test_actions_are_the_turn_players_and_answers_whoevers_is_asked():
    with Scenario(Board(hand=[COUNTER_1000]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        assert (table.asked, table.prompt, table.offered) == (table.me, "counter", [COUNTER_1000])
        table.skip_defence()
        assert (table.asked, len(table.me.life)) == (table.opponent, 4)


@pytest.mark.parametrize(
    "board",
    [
        lambda: Board(characters=[ANN] * 6),
        lambda: Board(don=8, characters=[InPlay(ANN, don=3)]),
        lambda: Board(don=-1),
        lambda: Board(characters=[InPlay(ANN, don=-1)]),
        lambda: Board(hand="ST01-002"),
        lambda: Board(hand=["OP98-001"]),
        lambda: Board(leader=ANN),
        lambda: Board(hand=[FaceUp(ANN)]),
        lambda: Board(stage=ANN),
        lambda: Board(characters=[invent(category="stage")]),
        lambda: Board(characters=["ST01-015"]),
        lambda: Board(deck=2000),
        lambda: Board(life=-1),
        lambda: Board(hand=ANN),
        lambda: Board(hand=[InPlay(ANN)]),
        lambda: Board(characters=ANN),
        lambda: Board(characters=2),
        lambda: Board(characters=[FaceUp(ANN)]),
    ],
    ids=count(),
)
def test_an_impossible_board_is_refused(board):
    with pytest.raises(OptcgError):
        Scenario(board())


def test_invented_text_that_does_not_parse_is_refused_at_the_word():
    with pytest.raises(OptcgError, match="Juggle"):
        invent("[On Play] Juggle 2 cards.")


@pytest.mark.parametrize(
    "facts",
    [{"types": "Navy"}, {"colors": ["Blue"]}, {"attributes": ["Slash"]}, {"category": "Event"}, {"cost": "2"}],
    ids=str,
)
def test_an_invented_card_with_a_slip_in_its_facts_is_refused(facts):
    with pytest.raises(OptcgError, match=next(iter(facts))):
        invent(**facts)


def test_a_scenario_becomes_a_saved_game_with_its_invented_cards(tmp_path):
    with Scenario(Board(), Board(hand=[COUNTER_1000], life=1)) as table:
        table.attack(table.me.leader)
        table.save(tmp_path / "table.json")
        game = load_game(tmp_path / "table.json")
        assert (game.decision, game.view(0), game.view(1)) == (
            table.game.decision,
            table.game.view(0),
            table.game.view(1),
        )
        table.decline()


def test_the_guide_lists_every_public_name():
    guide = (Path(__file__).parents[2] / "docs" / "testing.md").read_text(encoding="utf-8")
    table = Scenario()
    names = [name for each in (table, table.me, table.me.leader, Board()) for name in dir(each) if name[0] != "_"]
    assert [name for name in names if f"`{name}" not in guide and f"`table.{name}" not in guide] == []


def test_a_wish_that_is_never_met_fails_unless_it_is_optional():
    shot = invent("[On Play] K.O. up to 1 of your opponent's Characters with a cost of 2 or less.")
    cheap, dear = invent(cost=2), invent(cost=3)
    with Table(Board(hand=[shot] * 2, don=2), Board(characters=[dear, cheap])) as table:
        table.plays(shot, if_offered(dear), cheap)
        assert table.opponent.trash == [cheap]
        with pytest.raises(ScenarioError, match="never on offer"):
            table.plays(shot, dear)
