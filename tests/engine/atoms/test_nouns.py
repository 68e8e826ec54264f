"""Which cards each filter and target means, and what each amount and condition comes to."""

import pytest

from optcg.effects import atoms as a
from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import invent_permanent

AMY = invent("[Blocker]", name="Amy Lee", cost=2, power=3000, counter=1000, types=["Sea Cook"], attributes=["slash"])
BEN = invent("[On K.O.] Draw 1 card.", name="Ben", cost=4, colors=["red", "blue"], types=["Cook"])
COY = invent(name="Coy", cost=6, power=7000, colors=["green"], attributes=["strike"])
BOAT = invent(name="Boat", category="stage", cost=3, colors=["black"])
TABLE = Board(
    characters=[InPlay(AMY, don=3), InPlay(BEN, rested=True), InPlay(COY, played_this_turn=True)],
    stage=BOAT,
    hand=[AMY, AMY, BEN],
    don=1,
    rested_don=1,
)
MINE = a.Cards("self", ("characters",))
HAND = a.Cards("self", ("hand",))


@pytest.mark.parametrize(
    ("part", "cards"),
    [
        (a.IsCategory(("stage",)), [BOAT]),
        (a.HasColor(("blue", "green")), [BEN, COY]),
        (a.Multicolored(), [BEN]),
        (a.Named(("Amy", "Ben")), [BEN]),
        (a.Named(("Amy",), partial=True), [AMY]),
        (a.HasType(("Cook",)), [BEN]),
        (a.HasType(("Cook",), partial=True), [AMY, BEN]),
        (a.HasAttribute(("slash", "wisdom")), [AMY]),
        (a.HasKeyword("blocker"), [AMY]),
        (a.HasTiming("on_ko"), [BEN]),
        (a.NoBaseEffect(), [COY, BOAT]),
        (a.InState("rested"), [BEN]),
        (a.InState("active"), [AMY, COY, BOAT]),
        (a.InState("played_this_turn"), [COY]),
        (a.StatIs("cost", "<", 4), [AMY, BOAT]),
        (a.StatIs("cost", "<=", 4), [AMY, BEN, BOAT]),
        (a.StatIs("base_cost", "==", 4), [BEN]),
        (a.StatIs("power", ">=", 6000), [AMY, COY]),
        (a.StatIs("power", ">", 6000), [COY]),
        (a.StatIs("base_power", "<=", 3000), [AMY]),  # a Stage has no power (2-6-2)
        (a.StatIs("counter", ">", 0), [AMY]),
        (a.StatIs("given_don", ">=", 1), [AMY]),
        (a.StatIs("cost", "<=", a.StatOf("given_don", a.Ref("each"))), [AMY]),
        (a.AnyOf(((a.Named(("Coy",)),), (a.HasColor(("red",)), a.InState("active")))), [AMY, COY]),
        (a.Except((a.HasColor(("red",)), a.InState("active"))), [BEN, COY, BOAT]),
    ],
    ids=lambda value: repr(value) if isinstance(value, a.Atom) else "",
)
def test_a_filter_offers_the_cards_that_meet_it(cast, part, cards):
    with cast(a.Select(a.Cards("self", ("characters", "stage"), (part,), 1, up_to=True)), TABLE) as table:
        assert table.offered == cards
        table.decline()


def test_face_up_means_a_face_up_life_card(cast):
    with cast(a.Trash(a.Cards("self", ("life",), (a.InState("face_up"),))), Board(life=[AMY, FaceUp(BEN)])) as table:
        assert table.me.life == [AMY]


def test_this_is_one_copy_and_not_its_twin():
    boost = invent_permanent(a.Apply(a.Cards("self", ("characters",), (a.Except((a.IsThis(),)),)), (a.Power(1000),)))
    with Scenario(Board(characters=[boost, boost, FILLER])) as table:
        assert [card.power for card in table.me.characters] == [6000, 6000, 3000]


@pytest.mark.parametrize(("feature", "left"), [("name", [AMY, AMY]), ("color", [])])
def test_shares_compares_with_an_earlier_card(cast, feature, left):
    pick = a.Select(a.Cards("self", ("characters",), count=1))
    with cast([pick, a.Trash(a.Cards("self", ("hand",), (a.Shares(feature, a.Ref("it")),)))], TABLE) as table:
        table.choose(BEN)
        assert table.me.hand == left


def test_a_card_can_have_further_names_or_every_identity(cast):
    alias, anyone = invent_permanent(a.AlsoNamed(("Ben",))), invent_permanent(a.EveryIdentity())
    named = a.Cards("self", ("hand",), (a.Named(("Ben",)),), 1, up_to=True)
    typed = a.Cards("self", ("hand",), (a.HasType(("NativeAgent",)), a.HasAttribute(("wisdom",))), 1, up_to=True)
    with cast([a.Select(named), a.Select(typed)], Board(hand=[alias, anyone, COY])) as table:
        for cards in ([alias, anyone], [anyone]):
            assert table.offered == cards
            table.decline()


@pytest.mark.parametrize(
    ("constraint", "then_offered"), [(a.TotalAtMost("cost", 5), [AMY]), (a.DifferentNames(), [BEN])]
)
def test_a_constraint_narrows_the_next_pick(cast, constraint, then_offered):
    with cast(a.Trash(a.Cards("self", ("hand",), count=3, up_to=True, constraint=constraint)), TABLE) as table:
        table.choose(AMY)
        assert table.offered == then_offered
        table.decline()


def test_the_opponent_can_be_the_chooser(cast):
    with cast(a.Trash(a.Cards("self", ("characters",), count=1, chooser="opponent")), TABLE) as table:
        assert table.asked == table.opponent
        table.choose(COY)
        assert table.me.characters == [AMY, BEN]


def test_a_pick_from_the_opponents_hand_is_blind(cast):
    trashed = set()
    for seed in range(8):
        with cast(
            a.Trash(a.Cards("opponent", ("hand",), count=1)), opponent=Board(hand=[AMY, BEN]), seed=seed
        ) as table:
            trashed.add(table.opponent.trash[0].number)
    assert trashed == {AMY.id, BEN.id}


@pytest.mark.parametrize(
    ("target", "answers", "left"),
    [
        (a.Top("self", "life", 2), [], [COY]),
        (a.Top("self", "life", end="bottom"), [], [AMY, BEN]),
        (a.Top("self", "life", end="either"), ["bottom"], [AMY, BEN]),
        (a.Top("self", "life", 2, up_to=True), [1], [BEN, COY]),
        (a.Top("any", "life"), ["Yours"], [BEN, COY]),
        (a.Top("self", "life", 9), [], []),
    ],
)
def test_top_takes_from_an_end(cast, target, answers, left):
    with cast(a.Trash(target), Board(life=[AMY, BEN, COY])) as table:
        table.choose(*answers)
        assert table.me.life == left


def test_both_picks_no_card_twice(cast):
    one = a.Cards("self", ("characters",), count=1)
    with cast(a.Trash(a.Both((one, one))), TABLE) as table:
        table.choose(AMY)
        assert table.offered == [BEN, COY]
        table.choose(COY)
        assert table.me.characters == [BEN]


def test_either_picks_one_card_in_all(cast):
    either = a.Either((a.Cards("self", ("stage",), count=1), a.Cards("opponent", ("characters",), count=1)))
    with cast(a.Trash(either), TABLE, Board(characters=[COY])) as table:
        assert table.offered == [BOAT, COY]
        table.choose(BOAT)
        assert (table.me.stage, table.opponent.characters) == (None, [COY])


def test_the_rest_are_the_looked_at_cards_that_have_not_moved(cast):
    take = a.ToHand(a.Cards("self", ("looked",), count=1))
    counted = a.Draw(a.StatOf("cost", a.Ref("revealed")), "opponent")
    with cast(
        [a.Look(a.Top("self", "deck", 2)), take, a.Trash(a.Ref("rest")), counted], Board(deck=[AMY, BEN, COY])
    ) as table:
        table.choose(BEN)
        assert (table.me.hand, table.me.trash[0], table.me.deck[0]) == ([BEN], AMY, COY)
        assert len(table.opponent.hand) == 2 + 4


@pytest.mark.parametrize("reference", ["attacker", "battled"])
def test_a_blocker_can_refer_to_the_attacker(reference):
    trap = a.Ability("2", (a.Timing("on_block"),), (), (a.ToHand(a.Ref(reference)),))
    wall = invent([a.Ability("1", (a.KeywordMarker("blocker"),)), trap])
    with Scenario(Board(characters=[COY]), Board(characters=[wall])) as table:
        table.attack(COY)
        table.block(wall)
        assert (table.me.hand, table.opponent.characters) == ([COY], [wall])


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        (a.Count(HAND), 3),
        (a.Count(HAND, different_names=True), 2),
        (a.Count(a.Cards("any", ("leader", "stage"))), 3),
        (a.Count(a.Cards("self", ("cost_area",), (a.InState("rested"),))), 1),
        (a.DonCount("self"), 5),
        (a.DonCount("any"), 9),
        (a.DonCount("self", only_given=True), 3),
        (a.StatOf("cost", MINE), 12),
        (a.TurnNumber("self"), 3),
        (a.TurnNumber("opponent"), 2),
        (a.Scaled(a.DonCount("self"), 3, per=2), 6),
        (a.Sum((a.Count(HAND), 4)), 7),
    ],
    ids=repr,
)
def test_an_amount_has_its_value(cast, amount, value):
    with cast(a.Draw(amount, "opponent"), TABLE, Board(don=4), turn=5) as table:
        assert len(table.opponent.hand) == value


def test_affected_counts_the_cards_that_really_moved(cast):
    with cast([a.Trash(a.Cards("self", ("hand",), count=5)), a.Draw(a.Affected())], TABLE) as table:
        assert table.me.hand == [FILLER] * 3


YES, NO = a.IsTurn("self"), a.IsTurn("opponent")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        (a.Compare(a.Count(HAND), ">=", 3), True),
        (a.Compare(a.Count(HAND), ">", 3), False),
        (a.Matches(MINE, (a.StatIs("cost", ">=", 2),)), True),
        (a.Matches(MINE, (a.HasColor(("red",)),)), False),
        (a.Matches(a.Cards("opponent", ("characters",)), ()), False),
        (a.Happened(a.Event("event_activated", "self")), True),
        (a.Happened(a.Event("event_activated", "opponent")), False),
        (a.And((YES, YES)), True),
        (a.And((YES, NO)), False),
        (a.Or((NO, YES)), True),
        (a.Or((NO, NO)), False),
        (a.Not(NO), True),
        (a.Not(YES), False),
    ],
    ids=repr,
)
def test_a_condition_holds_or_fails(cast, condition, holds):
    with cast(a.If(condition, (a.Draw(1, "opponent"),)), TABLE) as table:
        assert bool(table.opponent.hand) is holds


def test_what_happened_is_forgotten_when_the_turn_ends(cast):
    eager = invent_permanent(a.If(a.Happened(a.Event("draws", "self")), (a.Apply(a.This(), (a.Power(1000),)),)))
    with cast(a.Draw(1), Board(characters=[eager])) as table:
        assert table.me[eager].power == 6000
        table.end_turn()
        table.end_turn()
        assert table.me[eager].power == 5000
