import pytest

from optcg.effects import atoms as a
from optcg.effects.generate import nonsense_in
from optcg.effects.grammar import parse_text

DRAW = a.Draw(1)
GROW = a.Apply(a.This(), (a.Power(1000),), "turn")
ENEMY = a.Cards("opponent", ("characters",), count=1, up_to=True)
BLOCKER = a.Ability("2", (a.KeywordMarker("blocker"),))
STRONG = a.Matches(a.This(), (a.StatIs("power", ">=", 5000),))


def at(timing, *actions, costs=()):
    return a.Ability("1", (a.Timing(timing),), costs, actions)


@pytest.mark.parametrize(
    ("category", "abilities", "reason"),
    [
        ("character", [at("counter", DRAW)], "timing counter"),
        ("event", [at("on_play", DRAW)], "timing on_play"),
        ("leader", [at("trigger", DRAW)], "timing trigger"),
        ("stage", [BLOCKER], "a keyword"),
        ("character", [BLOCKER, BLOCKER], "twice"),
        ("character", [at("on_block", DRAW)], "without [Blocker]"),
        ("character", [at("activate_main", GROW, costs=(a.Trash(a.This()),))], "has left"),
        ("character", [at("on_play", a.ToHand(a.This()), GROW)], "has left"),
        ("event", [at("trigger", DRAW)], "from hand"),
        ("leader", [at("when_attacking", DRAW, costs=(a.Rest(a.Cards("self", ("leader",), count=1)),))], "just rested"),
        ("leader", [a.Ability("1", actions=(a.Apply(a.This(), (a.Power(-1000),)),))], "only harms"),
        ("character", [at("on_ko", a.KO(a.Cards("self", ("characters",), (a.Except((a.IsThis(),)),))))], "has left"),
        ("character", [at("on_ko", GROW)], "has left"),
        ("character", [at("trigger", GROW)], "has left"),
        ("event", [at("trigger", a.Play(a.This()))], "cannot be played"),
        ("event", [at("counter", DRAW), at("trigger", a.RunAbility(a.This(), "main"))], "lacks"),
        ("character", [at("on_play", a.KO(a.Ref("it")))], "a pick"),
        ("character", [at("on_play", a.Rest(ENEMY), a.Trash(a.Ref("rest")))], "a look"),
        ("character", [at("on_play", a.If(a.Did(), (DRAW,)))], "an action"),
        ("character", [at("on_play", a.ChooseOne(((a.Rest(ENEMY),), (a.KO(a.Ref("it")),))))], "a pick"),
        ("character", [at("on_play", a.Apply(ENEMY, (a.Power(-1000),), "battle"))], "outside a battle"),
        ("character", [at("on_play", DRAW, a.Draw(2))], "twice"),
        ("character", [at("activate_main", a.SetActive(a.This()), costs=(a.Rest(a.This()),))], "sets it as active"),
        ("character", [a.Ability("1", actions=(a.If(STRONG, (a.Apply(a.This(), (a.Power(1000),)),)),))], "depends on"),
    ],
)
def test_nonsense_is_named(category, abilities, reason):
    assert reason in "; ".join(nonsense_in(tuple(abilities), category))


@pytest.mark.parametrize(
    ("category", "abilities"),
    [
        ("event", [at("main", DRAW), at("trigger", a.RunAbility(a.This(), "main"))]),
        ("character", [at("on_block", GROW), BLOCKER]),
        ("character", [at("on_ko", a.Play(a.This(), rested=True))]),
        ("character", [at("activate_main", DRAW, costs=(a.Trash(a.This()),))]),
        ("character", [at("on_play", a.Select(ENEMY), a.KO(a.Ref("it")))]),
        ("character", [at("on_play", a.Look(a.Top("self", "deck", 3)), a.Trash(a.Ref("rest")))]),
        ("leader", [at("when_attacking", a.Apply(ENEMY, (a.Power(-1000),), "battle"))]),
    ],
)
def test_sensible_text_passes(category, abilities):
    assert nonsense_in(tuple(abilities), category) == []


@pytest.mark.parametrize(
    ("text", "useful", "useless"),
    [
        ("This Character can also attack active Characters.", "[Your Turn]", "[Opponent's Turn]"),
        ("This Character gains [Banish].", "[Your Turn]", "[Opponent's Turn]"),
        ("This Character gains [Blocker].", "[Opponent's Turn]", "[Your Turn]"),
    ],
)
def test_an_effect_is_not_confined_to_the_turn_in_which_it_is_useless(text, useful, useless):
    assert not nonsense_in(parse_text(f"{useful} {text}"), "character")
    assert nonsense_in(parse_text(f"{useless} {text}"), "character")


@pytest.mark.parametrize(
    ("text", "reason", "mended"),
    [
        ("[On Play] Your Leader gains [Blocker] during this turn.", "of no use", ("[Blocker]", "[Banish]")),
        ("[Your Turn] This card cannot be K.O.'d in battle.", "of no use", ("in battle", "by effects")),
        ("[Trigger] Give 7 rested DON!! cards to your Leader.", "of no use", ("Trigger", "On Play")),
        ("[On Play] This card gains +7000 power during this turn.", "cannot attack yet", ("+", "[Rush] and +")),
        ("[On Play] Play 1 Stage from your hand. Then, shuffle your deck.", "nobody has seen", ("hand", "deck")),
        ("If this card would be K.O.'d, you may trash this card instead.", "by trashing it", ("trash", "rest")),
        ("[Your Turn] [On Block] Draw 7 cards.\n[Blocker]", "of no use", ("Your", "Opponent's")),
        ("[End of Your Turn] Your Leader gains [Banish] during this turn.", "as soon", ("End of Your Turn", "On Play")),
        ("[When Attacking] This card gains [Rush] during this turn.", "needs no", ("When Attacking", "On Play")),
        ("[On Play] You may rest this card: Trash 7 cards from your hand.", "only harms", ("your", "your opponent's")),
        ("[On Play] You cannot play Stages during this turn.", "only harms", ("You", "Your opponent")),
        ("[On Play] You may trash 7 cards from your hand: Draw 6 cards.", "less of the same", ("6", "7")),
        ("[On Play] ⑦: Set up to 6 of your DON!! cards as active.", "less of the same", ("6", "8")),
        ("This card gains +7000 power.", "stats or keywords", ("This", "[Your Turn] This")),
        ("Give this card in your hand −7 cost.", "stats or keywords", ("Give", "If you have a Stage, give")),
        ("[Once Per Turn] When this card is K.O.'d, draw 7 cards.", "only once", ("this card", "a Stage")),
    ],
)
def test_a_worthless_ability_is_named_and_its_useful_twin_passes(text, reason, mended):
    assert reason in "; ".join(nonsense_in(parse_text(text), "character"))
    assert nonsense_in(parse_text(text.replace(*mended)), "character") == []
