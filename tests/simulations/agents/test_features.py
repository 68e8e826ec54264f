"""What the network is told of a move, and which moves it is shown at all."""

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.api.game import state_of
from optcg.engine.core.codes import Ask
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.answers import Answers
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.forces import counter_to_survive, hits_with
from optcg.simulations.features.sparse.main_moves import MainMoves
from optcg.simulations.features.sparse.moves import sensible_options
from optcg.simulations.features.sparse.outlook import Outlook
from optcg.simulations.features.sparse.position import position_rows
from optcg.simulations.features.sparse.rows import END
from optcg.testing import Board, FaceUp, InPlay, Scenario, invent
from props import leader_of

WEAKLING = invent(cost=1, power=2000)


def sensible(table):
    state = state_of(table.game)
    return [table.game.decision.options[state.place_of(code)] for code in sensible_options(CardIndex(), state)]


def answer(table, kind, zone=None):
    """The first option of that kind, which leaves the question that follows open."""
    options = table.game.decision.options
    table.game.apply(next(each for each in options if each.kind == kind and (zone is None or each.card.zone == zone)))


def values_of(family, rows):
    """For each list of rows, the family's value in it, or None."""
    values = [None]
    for row in rows.numbers:
        if row == END:
            values.append(None)
        elif 0 <= row - family.start < family.values * family.groups:
            values[-1] = (row - family.start) % family.values + family.lowest
    return values[:-1]


def answer_values(table, family):
    state = state_of(table.game)
    assert state.asking != Ask.MAIN
    return values_of(family, Answers(Outlook(CardIndex(), state)).option_rows(state.options))


def main_value(table, kind, family):
    """Of the first option of that kind."""
    state = state_of(table.game)
    place = [option.kind for option in table.game.decision.options].index(kind)
    return values_of(family, MainMoves(Outlook(CardIndex(), state)).option_rows(state.options))[place]


@pytest.mark.parametrize(
    ("text", "life", "is_considered"),
    [
        ("If you have 2 or less Life cards, draw 1 card.", 3, False),
        ("If you have 2 or less Life cards, draw 1 card.", 2, True),
        ("DON!! −1: If you have 2 or less Life cards, draw 1 card.", 3, True),  # other cards may notice the cost
        ("Draw 1 card. Then, if you have 2 or less Life cards, draw 1 card.", 3, True),
    ],
)
def test_an_ability_is_not_activated_for_nothing(text, life, is_considered):
    table = Scenario(Board(characters=[invent(f"[Activate: Main] [Once Per Turn] {text}")], life=life, don=1), Board())
    activations = [option for option in table.game.decision.options if option.kind == "activate"]
    assert [option in sensible(table) for option in activations] == [is_considered]


@pytest.mark.parametrize(
    ("attacker", "others", "don", "is_considered"),
    [
        (WEAKLING, [], 2, False),
        (WEAKLING, [], 3, True),
        (invent("[When Attacking] Draw 1 card.", power=2000), [], 0, True),
        (invent("[DON!! x1] This Character gains +3000 power.", power=2000), [], 1, True),
        (WEAKLING, [InPlay(invent("[Your Turn] When a Character becomes rested, draw 1 card."), rested=True)], 0, True),
        (
            WEAKLING,
            [InPlay(invent("[End of Your Turn] If you have 2 or more rested Characters, draw 1 card."), rested=True)],
            0,
            True,
        ),
    ],
)
def test_an_attack_that_cannot_hit_is_considered_only_if_some_text_could_notice(attacker, others, don, is_considered):
    table = Scenario(Board(leader=InPlay(rested=True), characters=[attacker, *others], don=don), Board())
    assert any(option.kind == "attack" for option in sensible(table)) == is_considered


def test_an_attack_that_cannot_hit_is_considered_for_a_counter_event_that_wants_rested_characters():
    me = Board(leader=InPlay(rested=True), characters=[WEAKLING], hand=["OP09-041"], don=1)
    assert any(option.kind == "attack" for option in sensible(Scenario(me, Board())))


@pytest.mark.parametrize(("don", "hits"), [(0, 2), (1, 3), (3, 3), (4, 4)])
def test_don_go_to_the_attacks_that_need_fewest(don, hits):
    assert hits_with(vec[i64]([-3, -1, 0, 2]), don) == hits


def test_life_absorbs_the_largest_attack_so_don_are_best_spread_evenly():
    assert counter_to_survive(vec[i64]([0, 0]), 4, 1) == 3  # two attacks of 7000: one is taken, and one needs 3000


def test_each_number_of_don_is_told_what_it_leaves_of_a_finishing_turn():
    table = Scenario(Board(characters=[invent(power=5000)], don=4), Board(life=1))
    state = state_of(table.game)
    place = next(place for place, option in enumerate(table.game.decision.options) if option.kind == "attack")
    rows = MainMoves(Outlook(CardIndex(), state)).gift_rows(state.options[place])
    assert values_of(f.THREAT_LEFT, rows) == [1, 2, 3, 2, 1]  # the smaller of the two attacks has to be countered


def test_a_defender_is_told_what_each_answer_leaves_for_the_attacks_to_come():
    me = Board(life=1, hand=[invent(counter=2000)])
    table = Scenario(me, Board(characters=[invent(power=8000)]), turn_player="opponent")
    answer(table, "attack", "leader")
    by_kind = dict(
        zip([each.kind for each in table.game.decision.options], answer_values(table, f.DANGER_LEFT), strict=True)
    )
    # Countering keeps the Life card for the second attack. Taking the hit leaves 2000 where 4000 are needed.
    assert by_kind == {"card": None, "pass": 2}


def test_each_target_of_a_weakening_is_told_whether_the_attack_would_still_hit():
    guard = invent(
        "[On Your Opponent's Attack] Give up to 1 of your opponent's Characters −2000 power during this turn."
    )
    attacker, bystander = invent(power=6000), invent(power=7000)
    table = Scenario(Board(characters=[guard]), Board(characters=[attacker, bystander]), turn_player="opponent")
    answer(table, "attack", "characters")
    assert answer_values(table, f.BATTLE_AFTER) == [-1, None, None]
    assert answer_values(table, f.POWER_AFTER) == [4, 5, None]


def test_each_new_target_of_an_attack_is_told_whether_it_would_fall():
    me = Board(leader="OP14-060", characters=["OP14-061", "OP14-067"], don=1)  # 7000 and 2000, and the Leader redirects
    table = Scenario(me, Board(characters=[invent(power=6000)]), turn_player="opponent")
    answer(table, "attack", "characters")
    answer(table, "yes")
    assert answer_values(table, f.REDIRECTED) == [None, -1, 4]


def test_this_battles_counters_are_no_help_against_the_next_attack():
    me = Board(life=0, hand=[invent(counter=2000), invent(counter=1000)])
    opponent = Board(leader=InPlay(rested=True), characters=[invent(power=7000), invent(power=6000)])
    table = Scenario(me, opponent, turn_player="opponent")
    answer(table, "attack")
    answer(table, "card")
    assert answer_values(table, f.DANGER_LEFT)[0] == 2  # the last Counter stops this attack, and the next needs 2000


def test_a_double_attack_takes_two_shields():
    opponent = Board(characters=[invent("[Double Attack]", power=5000)])
    table = Scenario(Board(life=2, hand=[invent(counter=1000)]), opponent, turn_player="opponent")
    answer(table, "attack", "characters")
    assert answer_values(table, f.DANGER_LEFT) == [None, 0]  # with no Life left, the Leader's attack takes the Counter


def test_a_character_with_rush_joins_the_finishing_turn():
    table = Scenario(Board(hand=[invent("[Rush]", cost=3, power=9000)], don=3), Board(life=0))
    assert main_value(table, "play", f.THREAT_LEFT) == 1 + 5


@pytest.mark.parametrize(("don", "danger"), [(2, 3), (4, -1)])
def test_a_play_can_leave_a_counter_event_unpaid(don, danger):
    event = invent("[Counter] Your Leader gains +4000 power during this battle.", category="event", cost=2)
    table = Scenario(Board(life=0, hand=[invent(cost=2, counter=0), event], don=don), Board())
    assert main_value(table, "play", f.DANGER_LEFT) == danger  # their Leader, with next turn's 2 DON!!, needs 3000


def test_a_second_copy_is_a_play_that_is_left():
    twin = invent(cost=2)
    assert main_value(Scenario(Board(hand=[twin, twin], don=4), Board()), "play", f.PLAYS_LEFT) == 1


def test_an_activation_is_told_the_don_that_its_cost_leaves():
    searcher = "OP09-095"  # it rests one DON!!
    assert main_value(Scenario(Board(characters=[searcher], don=3), Board()), "activate", f.DON_LEFT) == 2


@pytest.mark.parametrize(("leader", "is_unusable"), [("OP09-081", True), ("OP16-080", False)])
def test_an_on_play_effect_that_the_leader_negates_is_shown_as_unusable(leader, is_unusable):
    table = Scenario(Board(leader=leader, hand=[invent("[On Play] Draw 1 card.", cost=1)], don=1), Board())
    assert (main_value(table, "play", f.WOULD_FAIL) is not None) == is_unusable


def position_value(table, family):
    rows = position_rows(Outlook(CardIndex(), state_of(table.game)))
    rows.end()
    return values_of(family, rows)[0]


@pytest.mark.parametrize(("trash", "don", "cards"), [(9, 1, 1), (8, 1, 5), (9, 0, 5)])
def test_a_counter_event_defends_only_if_its_condition_holds_and_it_can_be_paid(trash, don, cards):
    me = Board(hand=["OP14-096", invent(counter=1000)], trash=trash, don=don)  # +4000 with 10 in the trash, itself too
    table = Scenario(me, Board(characters=[invent(power=8000)]), turn_player="opponent")
    answer(table, "attack", "characters")
    assert answer_values(table, f.CARDS_TO_DEFEND)[-1] == cards  # 5 stands for too many


@pytest.mark.parametrize(("target", "left"), [("leader", -1), ("characters", 4)])
def test_a_counter_event_for_one_name_is_no_help_to_another_card(target, left):
    me = Board(leader="OP15-058", characters=[InPlay(WEAKLING, rested=True)], hand=["OP15-075"], don=1)  # Enel's +2000
    table = Scenario(me, Board(leader=InPlay(rested=True), characters=[invent(power=6000)]), turn_player="opponent")
    table.game.apply(next(each for each in table.game.decision.options if each.target and each.target.zone == target))
    assert answer_values(table, f.COUNTERED)[0] == left


def test_a_character_that_cannot_be_rested_neither_attacks_nor_blocks():
    text = "[On Play] All of your opponent's Characters cannot be rested until the end of your opponent's next turn."
    lock = invent(text, cost=0)
    table = Scenario(Board(hand=[lock]), Board(characters=[invent("[Blocker]", power=6000)]))
    before = Outlook(CardIndex(), state_of(table.game))
    answer(table, "play")
    after = Outlook(CardIndex(), state_of(table.game))
    assert [(each.own.blockers, len(each.opposing.margins)) for each in (before, after)] == [(1, 2), (0, 1)]


@pytest.mark.parametrize(
    ("leader", "hand", "parry"),
    [
        (InPlay("OP11-041", don=1), 1, 2),  # Nami: with a DON!! and for a card, +2000
        (InPlay("OP11-041", don=0), 1, None),
        (InPlay("OP11-041", don=1), 0, None),
        ("OP09-001", 0, 1),  # Shanks: −1000 when the opponent attacks
    ],
)
def test_an_attacker_is_told_of_a_defensive_effect_that_can_be_used(leader, hand, parry):
    assert position_value(Scenario(Board(), Board(leader=leader, hand=hand)), f.PARRY) == parry


@pytest.mark.parametrize(
    ("leader", "hand", "counters"),
    [
        ("ST01-001", ["OP03-055"], 0),  # it cannot pay its discard with itself
        ("ST01-001", ["OP04-036"], 0),  # it only searches
        ("ST01-001", ["OP07-075"], 2),  # −2000 to a Leader and a Character, of which one attacks
        ("ST01-001", ["OP01-089"], 0),  # it returns a Character, but only for a Warlord
        ("ST03-001", ["OP01-089"], 2),
    ],
)
def test_an_event_is_worth_what_it_would_do_for_the_leader(leader, hand, counters):
    table = Scenario(Board(leader=leader, hand=hand, don=5), Board(characters=[WEAKLING]))
    assert position_value(table, f.COUNTERS) == counters


@pytest.mark.parametrize(("rested", "forfeits"), [(0, 2), (1, 1), (2, 0)])
def test_an_effect_that_trashes_own_characters_is_told_the_attacks_lost(rested, forfeits):
    sweep = invent("[Main] Trash all of your Characters.", category="event", cost=0)
    characters = [InPlay(WEAKLING, rested=place < rested) for place in range(2)]
    assert main_value(Scenario(Board(characters=characters, hand=[sweep]), Board()), "play", f.FORFEITS) == forfeits


@pytest.mark.parametrize(("cost", "dearest"), [(1, -1), (3, 3), (4, -1)])
def test_a_cost_reduction_is_told_what_it_brings_within_reach_of_a_removal(cost, dearest):
    stronger, doc_q = "OP09-089", "OP09-090"  # −2 cost, and a K.O. at 1 or less
    me = Board(leader=leader_of("Blackbeard Pirates"), characters=[stronger, doc_q], hand=1)
    table = Scenario(me, Board(characters=[invent(cost=cost)]))
    assert main_value(table, "activate", f.BROUGHT_IN_REACH) == dearest


@pytest.mark.parametrize(("don", "gained"), [(2, 5), (8, 2)])
def test_no_more_don_are_gained_than_the_don_deck_holds(don, gained):
    black_maria = Scenario(Board(characters=["OP08-074"], don=don), Board())  # up to 5
    assert main_value(black_maria, "activate", f.DON_CHANGE) == gained


def test_returning_a_don_is_told_the_play_that_it_costs_next_turn():
    event = invent("[Main] DON!! −1: Draw 1 card.", category="event", cost=0)
    table = Scenario(Board(hand=[event, invent(cost=6), invent(cost=5)], don=4), Board())
    assert main_value(table, "play", f.NEXT_PLAY_CHANGE) == -1


def test_resting_a_rested_character_is_shown_as_no_effect():
    event = invent("[Main] Rest up to 1 of your opponent's Characters.", category="event", cost=0)
    table = Scenario(Board(hand=[event]), Board(characters=[InPlay(WEAKLING, rested=True), invent()]))
    answer(table, "play")
    assert answer_values(table, f.UNAFFECTED) == [1, None, None]


@pytest.mark.parametrize(("top", "shown"), [(FaceUp("ST01-015"), 1), (FaceUp(), 0), ("ST01-015", None)])
def test_the_opposing_trigger_is_seen_only_face_up(top, shown):
    table = Scenario(Board(), Board(life=[top]))
    assert position_value(table, f.KNOWN_TRIGGER) == shown
