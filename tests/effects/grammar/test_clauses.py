"""Composed clauses, layer by layer, against atoms worked out by hand."""

import pytest

from optcg.effects import atoms as a
from optcg.effects.grammar import ParseError, parse_actions

CHARACTERS = ("characters",)
LEADER = a.Cards("self", ("leader",))
CHARACTER = a.IsCategory(("character",))
CHEAP = a.StatIs("cost", "<=", 3)
IT = a.Ref("it")
DRAW = a.Draw(7)


def up_to(count, side, zones, *filters, **more):
    return a.Cards(side, zones, filters, count, up_to=True, **more)


def count(side, zone, *filters):
    return a.Count(a.Cards(side, (zone,), filters))


@pytest.mark.parametrize(
    ("words", "filters"),
    [
        ("Characters with a base cost of 2 to 6", (a.StatIs("base_cost", ">=", 2), a.StatIs("base_cost", "<=", 6))),
        ("Characters with 1500 power", (a.StatIs("power", "==", 1500),)),
        ("Characters with 1500 base power or more", (a.StatIs("base_power", ">=", 1500),)),
        ("Characters that has 1500 or less power", (a.StatIs("power", "<=", 1500),)),
        ("rested green Characters", (a.HasColor(("green",)), a.InState("rested"))),
        ("{Cook}, {Spy}, or {Idol} type Characters", (a.HasType(("Cook", "Spy", "Idol")),)),
        ('Characters with a type including "Sp"', (a.HasType(("Sp",), partial=True),)),
        ("<Wisdom> attribute [Banish] Characters", (a.HasAttribute(("wisdom",)), a.HasKeyword("banish"))),
        ('Characters other than [Dr."Q".Who?]', (a.Except((a.Named(('Dr."Q".Who?',)),)),)),
        ("Characters without an [On Block] effect", (a.Except((a.HasTiming("on_block"),)),)),
        ("Characters with a [Trigger] and no base effect", (a.HasTiming("trigger"), a.NoBaseEffect())),
        ("Characters with 3 or more DON!! cards given", (a.StatIs("given_don", ">=", 3),)),
        (
            "Characters with a cost equal to or less than the number of your Life cards",
            (a.StatIs("cost", "<=", count("self", "life")),),
        ),
    ],
)
def test_filters(words, filters):
    assert parse_actions(f"K.O. up to 4 of your {words}") == (a.KO(up_to(4, "self", CHARACTERS, *filters)),)


def test_filters_have_one_order_whatever_the_words():
    first = parse_actions("play up to 2 red {Cook} type cards other than [Ann] with a cost of 3 or less from your hand")
    second = parse_actions(
        "play up to 2 red cards from your hand with a cost of 3 or less and the {Cook} type other than [Ann]"
    )
    filters = a.HasColor(("red",)), a.HasType(("Cook",)), CHEAP, a.Except((a.Named(("Ann",)),))
    assert first == second == (a.Play(up_to(2, "self", ("hand",), *filters)),)


@pytest.mark.parametrize(
    ("words", "target"),
    [
        ("this Stage", a.This()),
        ("your Leader", LEADER),
        ("all Stages", a.Cards("any", ("stage",))),
        ("any number of your Stages", a.Cards("self", ("stage",), up_to=True)),
        ("2 of your cards", a.Cards("self", ("leader", "characters", "stage", "cost_area"), count=2)),
        ("2 of your [Ann]", a.Cards("self", ("leader", "characters", "stage"), (a.Named(("Ann",)),), 2)),
        ("2 random Characters", a.Cards("any", CHARACTERS, count=2, chooser="random")),
        ("3 cards from the bottom of your opponent's deck", a.Top("opponent", "deck", 3, end="bottom")),
        ("2 cards from your Life area", a.Top("self", "life", 2)),
        ("your Leader or 1 of your Stages", a.Cards("self", ("leader", "stage"), count=1)),
        ("this card or 1 card from your hand", a.Either((a.This(), a.Cards("self", ("hand",), count=1)))),
        ("your Leader and 2 Characters", a.Both((LEADER, a.Cards("self", CHARACTERS, count=2)))),
        (
            "up to 2 each of your Character and Stage cards",
            a.Both((up_to(2, "self", CHARACTERS), up_to(2, "self", ("stage",)))),
        ),
        (
            "up to 3 of your Characters with a total cost of 11 or less",
            up_to(3, "self", CHARACTERS, constraint=a.TotalAtMost("cost", 11)),
        ),
    ],
)
def test_targets(words, target):
    assert parse_actions(f"select {words}") == (a.Select(target),)


@pytest.mark.parametrize(
    ("words", "target"),
    [
        pytest.param(
            "up to 1 of your Leader or Character cards with a cost of 3 or less",
            up_to(1, "self", ("leader", "characters"), a.AnyOf(((a.IsCategory(("leader",)),), (CHARACTER, CHEAP)))),
            id="a Leader has no cost to limit",
        ),
        pytest.param(
            "up to 1 [Ann] or {Cook} type card with a cost of 3 or less from your trash",
            up_to(1, "self", ("trash",), CHEAP, a.AnyOf(((a.Named(("Ann",)),), (a.HasType(("Cook",)),)))),
            id="a trailing filter covers both sides",
        ),
        pytest.param(
            "up to 1 [Ann] or up to 1 Character card with a cost of 3 or less from your trash",
            up_to(1, "self", ("trash",), a.AnyOf(((a.Named(("Ann",)),), (CHARACTER, CHEAP)))),
            id="two counts are one card, with its own filter and a shared area",
        ),
        pytest.param(
            "up to 1 of your {Cook} type Characters or Characters with a [Trigger]",
            up_to(1, "self", CHARACTERS, a.AnyOf(((a.HasType(("Cook",)),), (a.HasTiming("trigger"),)))),
            id="a filter that tells the sides apart is not shared",
        ),
        pytest.param(
            "up to 1 blue Stage or up to 1 Event from your trash",
            up_to(1, "self", ("trash",), a.IsCategory(("event", "stage")), a.HasColor(("blue",))),
            id="an opening colour covers both sides",
        ),
    ],
)
def test_the_reach_of_words_around_or(words, target):
    assert parse_actions(f"select {words}") == (a.Select(target),)


@pytest.mark.parametrize(
    ("words", "condition"),
    [
        (
            "your opponent has 9 or more Events in their trash",
            a.Compare(count("opponent", "trash", a.IsCategory(("event",))), ">=", 9),
        ),
        ("you have 9 DON!! cards on your field", a.Compare(a.DonCount("self"), "==", 9)),
        ("you have no active DON!! cards", a.Compare(count("self", "cost_area", a.InState("active")), "==", 0)),
        ("your opponent has any DON!! cards given", a.Compare(a.DonCount("opponent", only_given=True), ">=", 1)),
        ("there is a Stage", a.Compare(count("any", "stage"), ">=", 1)),
        ("you do not have 3 Characters", a.Compare(count("self", "characters"), "<", 3)),
        (
            "you have more Life cards than your opponent",
            a.Compare(count("self", "life"), ">", count("opponent", "life")),
        ),
        ("you only have red Characters", a.Matches(a.Cards("self", CHARACTERS), (a.HasColor(("red",)),))),
        ("your Leader is multicolored and is rested", a.Matches(LEADER, (a.Multicolored(), a.InState("rested")))),
        ("your Leader is [Ann] or is [Bo]", a.Matches(LEADER, (a.Named(("Ann", "Bo")),))),
        (
            "you have [Ann] and [Bo] in your hand",
            a.And(tuple(a.Compare(count("self", "hand", a.Named((name,))), ">=", 1) for name in ("Ann", "Bo"))),
        ),
        (
            "the number of cards in your trash is at least 4 less than the number in your opponent's trash",
            a.Compare(a.Sum((count("self", "trash"), 4)), "<=", count("opponent", "trash")),
        ),
        (
            "all of your DON!! cards are active",
            a.And(
                (
                    a.Matches(a.Cards("self", ("cost_area",)), (a.InState("active"),)),
                    a.Compare(a.DonCount("self", only_given=True), "==", 0),
                )
            ),
        ),
    ],
)
def test_conditions(words, condition):
    assert parse_actions(f"If {words}, draw 7 cards.") == (a.If(condition, (DRAW,)),)


@pytest.mark.parametrize(
    ("words", "modifiers"),
    [
        ("gains [Banish] and +500 power", (a.GainKeyword("banish"), a.Power(500))),
        ("gains +2 cost for every 6 cards in your deck", (a.Cost(a.Scaled(count("self", "deck"), 2, 6)),)),
        ("cannot attack Leaders", (a.CannotAttack((a.IsCategory(("leader",)),)),)),
        ("can attack Characters on the turn in which it is played", (a.GainKeyword("rush_character"),)),
        ("cannot be K.O.'d in battle by Characters", (a.Protected("ko", a.Cause("battle", source=(CHARACTER,))),)),
        (
            "cannot be rested or removed from the field by your effects",
            (a.Protected("rest", a.Cause("effect", "self")), a.Protected("removal", a.Cause("effect", "self"))),
        ),
    ],
)
def test_modifiers(words, modifiers):
    assert parse_actions(f"your Leader {words} during this battle") == (a.Apply(LEADER, modifiers, "battle"),)


@pytest.mark.parametrize(
    ("words", "actions"),
    [
        ("rest 6 of your DON!! cards and this Leader", (a.RestDon(6), a.Rest(a.This()))),
        ("rest up to 6 of your DON!! cards", (a.Rest(up_to(6, "self", ("cost_area",))),)),
        ("add 6 DON!! cards as rested from your DON!! deck", (a.AddDon(6, rested=True),)),
        ("give 6 active DON!! cards to this Leader", (a.GiveDon(a.This(), 6, source="active"),)),
        ("your opponent returns 6 DON!! cards from their field to their DON!! deck", (a.ReturnDon(6, "opponent"),)),
        ("add this card to the bottom of your Life cards face-up", (a.ToLife(a.This(), "bottom", face_up=True),)),
        ("trash 6 cards from your opponent's hand", (a.Trash(a.Cards("opponent", ("hand",), count=6)),)),
        (
            "your opponent trashes 6 cards from their hand and draws 5 cards",
            (a.Trash(a.Cards("opponent", ("hand",), count=6, chooser="opponent")), a.Draw(5, "opponent")),
        ),
        (
            "look at 9 cards from the top of your deck; reveal up to 3 Stages and add them to your hand. "
            "Then, trash the rest",
            (
                a.Look(a.Top("self", "deck", 9)),
                a.ToHand(up_to(3, "self", ("looked",), a.IsCategory(("stage",))), reveal=True),
                a.Trash(a.Ref("rest")),
            ),
        ),
        (
            "trash up to 1 Stage or rest it",
            (a.Select(up_to(1, "any", ("stage",))), a.ChooseOne(((a.Trash(IT),), (a.Rest(IT),)))),
        ),
        (
            "your opponent cannot play Stage cards from their hand during this turn",
            (a.Impose("opponent", a.NoPlaying((a.IsCategory(("stage",)),), from_hand_only=True), "turn"),),
        ),
    ],
)
def test_verbs(words, actions):
    assert parse_actions(words) == actions


RESTED = a.Matches(a.This(), (a.InState("rested"),))


@pytest.mark.parametrize(
    ("words", "actions"),
    [
        pytest.param(
            "Draw 1 card. Then, if this card is rested, draw 7 cards. Then, shuffle your deck.",
            (a.Draw(1), a.If(RESTED, (DRAW, a.Shuffle()))),
            id="a failed if cancels later sentences",
        ),
        pytest.param(
            "Draw 7 cards if this card is rested. Then, shuffle your deck.",
            (a.If(RESTED, (DRAW, a.Shuffle())),),
            id="so does a closing if",
        ),
        pytest.param(
            "You may draw 7 cards and shuffle your deck. Then, draw 1 card.",
            (a.May((DRAW, a.Shuffle())), a.Draw(1)),
            id="may ends with its sentence",
        ),
        pytest.param(
            "Your opponent may draw 2 cards. If they do not, draw 7 cards.",
            (a.May((a.Draw(2, "opponent"),), "opponent"), a.If(a.Not(a.Did()), (DRAW,))),
            id="the opponent's option",
        ),
        pytest.param(
            "Draw 1 card and draw 7 cards at the end of this turn.",
            (a.Draw(1), a.Later("end_of_turn", (DRAW,))),
            id="a delay holds back only its clause",
        ),
        pytest.param(
            "Negate the effect of your Leader and give it −3 cost during this battle.",
            (a.Apply(LEADER, (a.Negated(),), "battle"), a.Apply(IT, (a.Cost(-3),), "battle")),
            id="a duration is shared across and",
        ),
        pytest.param(
            "If your Leader attacks during this turn, your opponent cannot activate [Blocker].",
            (a.Apply(LEADER, (a.GainKeyword("unblockable"),), "turn"),),
            id="an if about a later attack",
        ),
        pytest.param(
            "Your opponent chooses one:\n• Draw 7 cards.\n• Draw 1 card. Then, draw 2 cards.\nThen, shuffle your deck.",
            (a.ChooseOne(((DRAW,), (a.Draw(1), a.Draw(2))), "opponent"), a.Shuffle()),
            id="a line after the modes follows them all",
        ),
    ],
)
def test_sentences(words, actions):
    assert parse_actions(words) == actions


@pytest.mark.parametrize(
    "words",
    [
        "K.O. your opponent's Character",
        "K.O. up to 1 Character card from your hand",
        "play up to 1 Character card",
        "trash up to 2 cards",
        "return 1 of your opponent's Characters to your hand",
        "look at 2 cards from the top of your opponent's deck and place them at the top of your deck",
        "give 1 rested DON!! card to 1 of your opponent's Characters",
        "give 1 rested DON!! card to 2 of your Characters",
        "add 1 DON!! card from your opponent's DON!! deck and rest it",
        "rest up to 1 Stage or up to 2 Characters",
        "rest up to 2 of your Leader or up to 1 of your Characters",
        "rest up to 1 of your Character and Stage cards",
        "give your Leader 2000 power during this turn",
        "draw 1 card and shuffle your deck if this card is rested",
        "if this card is rested and you have [Ann] or you have [Bo], draw 1 card",
        "choose one: • Draw 1 card. • Draw 2 cards. Then, shuffle your deck.",
        "your opponent cannot play cards from your hand during this turn",
    ],
)
def test_wording_that_is_ambiguous_or_impossible_is_refused(words):
    with pytest.raises(ParseError):
        parse_actions(words)
