import pytest

from optcg.effects import atoms as a
from optcg.effects.generate import nonsense_in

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
