"""Permanent effects that depend on one another repeat until nothing changes (8-1-3-3-5), wherever their cards stand."""

from itertools import permutations

import pytest

from optcg.effects import atoms as a
from optcg.testing import Board, Scenario, invent
from props import invent_event, invent_permanent

ALLY = invent(name="Ally", cost=3, power=5000)


def giver(text):
    return invent(text, cost=0, power=1000)


def outcomes(*texts):
    """The Ally's power, cost and keywords, in every order of the cards."""
    givers = [giver(f"All of your {text}.") for text in texts]
    allies = (Scenario(Board(characters=list(order))).me[ALLY] for order in permutations([ALLY, *givers]))
    return {(ally.power, ally.cost, *sorted(ally.keywords)) for ally in allies}


@pytest.mark.parametrize(
    ("texts", "outcome"),
    [
        (
            [
                "[Ally] Characters gain +1000 power",
                "Characters with 6000 power or more gain +2000 power",
                "Characters with 8000 power or more gain +4000 power",
            ],
            (12000, 3),
        ),
        (
            ["Characters with a cost of 2 or more gain +1 cost", "Characters with a cost of 4 or more gain +3 cost"],
            (5000, 7),
        ),
        (
            ["Characters with 4000 power or more gain +1 cost", "Characters with a cost of 4 or more gain +2000 power"],
            (7000, 4),
        ),
        (
            ["Characters with 4000 power or more gain +1 cost", "Characters with a cost of 3 gain +2000 power"],
            (5000, 4),
        ),
        (
            ["[Ally] Characters gain [Blocker]", "[Blocker] Characters gain [Rush]", "[Rush] Characters gain [Banish]"],
            (5000, 3, "banish", "blocker", "rush"),
        ),
        (
            [
                "[Ally] Characters gain [Blocker]",
                "[Blocker] Characters gain +2000 power",
                "Characters with 7000 power or more gain [Rush]",
            ],
            (7000, 3, "blocker", "rush"),
        ),
        (
            [
                "Characters with 5000 base power's base power becomes 6000",
                "Characters with 6000 base power gain +2 cost",
            ],
            (6000, 5),
        ),
    ],
    ids=["power", "cost", "power by cost", "outgrown", "keywords", "keyword by power", "cost by base power"],
)
def test_a_chain_of_effects_is_followed_to_its_end(texts, outcome):
    assert outcomes(*texts) == {outcome}


def test_effects_that_exclude_each_other_give_one_result():
    found = outcomes("Characters with 5000 power gain +1000 power", "Characters with 5000 power gain +2000 power")
    assert found in ({(6000, 3)}, {(7000, 3)})


def test_effects_cannot_lift_each_other_off_the_ground():
    found = outcomes(
        "Characters with 6000 power or more gain +2 cost", "Characters with a cost of 5 or more gain +1000 power"
    )
    assert found == {(5000, 3)}


def test_effects_that_undo_each_other_for_ever_still_give_one_result():
    found = outcomes("Characters with 6000 power gain +1 cost", "Characters with a cost of 3 gain +1000 power")
    assert len(found) == 1


@pytest.mark.parametrize(("turn_player", "cost"), [("me", 2), ("opponent", 1)])
def test_the_turn_players_effects_go_first(turn_player, cost):
    """3 + 1 - 2 still qualifies for the +1. With the -2 first, it never does."""
    mine = Board(characters=[ALLY, giver("All of your Characters with a cost of 2 or more gain +1 cost.")])
    theirs = Board(characters=[giver("Give all of your opponent's Characters −2 cost.")])
    assert Scenario(mine, theirs, turn_player=turn_player).me[ALLY].cost == cost


def test_a_prohibition_sees_the_finished_values():
    shield = giver("All of your Characters with 7000 power or more cannot be K.O.'d by effects.")
    boost, wall = giver("All of your [Blocker] Characters gain +2000 power."), invent("[Blocker]", power=5000)
    wipe = invent_event("[Main] K.O. all of your Characters.")
    with Scenario(Board(characters=[shield, boost, wall], hand=[wipe])) as table:
        table.play(wipe)
        assert table.me.characters == [wall]


def test_a_negation_sees_the_finished_values():
    large = a.Cards("opponent", ("characters",), (a.StatIs("power", ">=", 6000),))
    mine = Board(characters=[invent_permanent(a.Apply(large, (a.Negated(),)))])
    wall = invent("[Blocker]", power=5000)
    theirs = Board(characters=[wall, giver("All of your Characters gain +1000 power.")])
    assert Scenario(mine, theirs).opponent[wall].keywords == set()


def test_a_keyword_granted_to_a_negated_card_stays_while_values_settle():
    wall = invent("[Blocker]", name="Wall", cost=3)
    spell = invent_event(
        "[Main] Negate the effect of your [Wall] during this turn. Then, your [Wall] gains [Blocker] during this turn."
    )
    chain = [giver(f"All of your Characters with a cost of {cost} or more gain +1 cost.") for cost in (4, 3)]
    with Scenario(Board(characters=[wall, *chain], hand=[spell])) as table:
        table.play(spell)
        assert (table.me[wall].keywords, table.me[wall].cost) == ({"blocker"}, 5)
