"""Modifiers on cards, rules on players, and how long each lasts."""

import pytest

from optcg import Deck, Outcome
from optcg.cards.pool import Pool
from optcg.cards.validation import construction_violations
from optcg.effects import atoms as a
from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import invent_permanent

AMY, BEN = invent(name="Amy", cost=3), invent(name="Ben", cost=5)
IS_AMY = (a.Named(("Amy",)),)
MINE = a.Cards("self", ("characters",))
THEIRS = a.Cards("opponent", ("characters",))
HAND = a.Cards("self", ("hand",))


def having(*modifiers, **facts):
    return invent_permanent(a.Apply(a.This(), modifiers), **facts)


def ruling(rule, player="self"):
    return invent_permanent(a.Impose(player, rule), category="leader")


def keyword(word, **facts):
    return invent([a.Ability("1", (a.KeywordMarker(word),))], **facts)


@pytest.mark.parametrize(
    ("modifier", "values"),
    [
        (a.Power(-2000), (4000, 5000, 3)),
        (a.Cost(2), (6000, 5000, 5)),
        (a.BasePower(1000), (2000, 1000, 3)),
        (a.SetToZero("power"), (0, 5000, 3)),
        (a.SetToZero("cost"), (6000, 5000, 0)),
    ],
)
def test_a_modifier_changes_its_value_and_no_other(cast, modifier, values):
    with cast(a.Apply(MINE, (modifier,), "turn"), Board(characters=[InPlay(AMY, don=1)])) as table:
        card = table.me[AMY]
        assert (card.power, card.base_power, card.cost) == values


@pytest.mark.parametrize(
    ("duration", "turns"),
    [
        ("battle", 0),
        ("turn", 1),
        ("start_of_your_next_turn", 2),
        ("end_of_opponents_next_turn", 2),
        ("end_of_opponents_next_end_phase", 2),
        ("end_of_your_next_turn", 3),
        (None, 5),
    ],
)
def test_an_effect_lasts_for_that_many_main_phases(cast, duration, turns):
    with cast(a.Apply(MINE, (a.Power(1000),), duration), Board(characters=[AMY])) as table:
        for turn in range(5):
            assert table.me[AMY].power == (6000 if turn < turns else 5000)
            table.end_turn()


def test_a_card_or_a_don_that_stays_rested_misses_one_refresh_phase(cast):
    freeze = a.Apply(a.Cards("opponent", ("characters", "cost_area")), (a.StaysRested(),), "next_refresh")
    with cast(freeze, opponent=Board(characters=[InPlay(AMY, rested=True)], don=1, rested_don=2)) as table:
        table.end_turn()
        assert (table.opponent[AMY].rested, table.opponent.rested_don, table.opponent.don) == (True, 2, 3)
        table.end_turn()
        table.end_turn()
        assert (table.opponent[AMY].rested, table.opponent.rested_don) == (False, 0)


@pytest.mark.parametrize("word", ["rush", "blocker", "double_attack", "banish", "rush_character", "unblockable"])
def test_a_keyword_is_printed_or_gained_and_negation_takes_only_the_printed_one(cast, word):
    printed = keyword(word)
    gain = a.Apply(a.Cards("self", ("characters",), IS_AMY), (a.GainKeyword(word),), "turn")
    with cast([gain, a.Apply(MINE, (a.Negated(),), "turn")], Board(characters=[printed, AMY])) as table:
        assert (table.me[printed].keywords, table.me[AMY].keywords) == (set(), {word})
        table.end_turn()
        assert (table.me[printed].keywords, table.me[AMY].keywords) == ({word}, set())


def test_a_gained_attribute_meets_filters(cast):
    cull = a.KO(a.Cards("self", ("characters",), (a.HasAttribute(("slash",)),)))
    with cast(cull, Board(characters=[having(a.GainAttribute("slash")), AMY])) as table:
        assert table.me.characters == [AMY]


def test_a_card_in_hand_can_change_its_own_counter_and_cost():
    cheap = a.Apply(a.Cards("self", ("hand",), (a.IsThis(),)), (a.Cost(-2),))
    card = invent_permanent(a.Apply(a.This(), (a.CounterValue(2000),)), cheap, cost=3)
    with Scenario(Board(hand=[card], don=1)) as table:
        assert (table.me[card].counter, table.me[card].cost) == (2000, 1)
        table.play(card)
        assert table.me[card].cost == 3


@pytest.mark.parametrize(
    ("attacker", "leader", "targets"),
    [
        (BEN, None, [True, True, False]),
        (having(a.CanAttackActive()), None, [True, True, True]),
        (having(a.CannotAttack()), None, [False, False, False]),
        (having(a.CannotAttack(IS_AMY)), None, [True, False, False]),
        (BEN, ruling(a.NoAttacking((a.IsCategory(("leader",)),))), [False, True, False]),
        (BEN, ruling(a.NoAttacking((a.Except(IS_AMY),))), [False, True, False]),
        (BEN, ruling(a.NoAttacking(), "opponent"), [True, True, False]),
    ],
)
def test_which_of_a_leader_a_rested_and_an_active_character_can_be_attacked(attacker, leader, targets):
    me = Board(leader=leader or InPlay(), characters=[attacker])
    with Scenario(me, Board(characters=[InPlay(AMY, rested=True), BEN])) as table:
        assert [table.can_attack(attacker, each) for each in (table.opponent.leader, AMY, BEN)] == targets


def test_an_attack_can_cost_cards_from_hand():
    taxed = having(a.DiscardToAttack(2))
    with Scenario(Board(characters=[taxed, taxed], hand=[AMY, AMY, BEN])) as table:
        table.attack(taxed)
        table.choose(AMY, BEN)
        assert (table.me.hand, len(table.opponent.life), table.can_attack(taxed)) == ([AMY], 4, False)


@pytest.mark.parametrize(("side", "drawn"), [("self", 0), ("opponent", 1)])
def test_the_cards_that_an_attack_costs_are_trashed_by_the_effect_that_demands_them(side, drawn):
    discards = a.When((a.Event("discards", "self", cause=a.Cause("effect", side)),))
    watcher = invent([a.Ability("1", (discards,), (), (a.Draw(1),))])
    taxer = invent_permanent(a.Apply(THEIRS, (a.DiscardToAttack(1),)))
    with Scenario(Board(characters=[watcher], hand=[AMY, BEN]), Board(characters=[taxer])) as table:
        table.attack(watcher)
        assert table.asked == table.me
        table.choose(AMY)
        assert table.me.hand == [BEN, *[FILLER] * drawn]


@pytest.mark.parametrize(
    "ban",
    [
        a.Apply(a.Cards("opponent", ("characters",), IS_AMY), (a.CannotBlock(),), "turn"),
        a.Impose("opponent", a.NoBlocking(IS_AMY), "turn"),
    ],
)
def test_a_blocker_can_be_barred(cast, ban):
    barred, free = keyword("blocker", name="Amy"), keyword("blocker", name="Ben")
    with cast(ban, opponent=Board(characters=[barred, free])) as table:
        table.attack(table.me.leader)
        assert table.offered == [free]
        table.decline()


@pytest.mark.parametrize(
    ("protection", "action", "holds"),
    [
        (a.Protected("ko"), a.KO(THEIRS), True),
        (a.Protected("ko"), a.Trash(THEIRS), False),
        (a.Protected("ko", a.Cause("battle")), a.KO(THEIRS), False),
        (a.Protected("removal", a.Cause("effect", "opponent")), a.KO(THEIRS), True),
        (a.Protected("removal", a.Cause("effect", "opponent")), a.ToHand(THEIRS), True),
        (a.Protected("removal", a.Cause("effect", "self")), a.ToHand(THEIRS), False),
        (a.Protected("rest", a.Cause(source=(a.IsCategory(("event",)),))), a.Rest(THEIRS), True),
        (a.Protected("rest", a.Cause(source=(a.IsCategory(("leader",)),))), a.Rest(THEIRS), False),
    ],
)
def test_protection_holds_against_its_deed_and_cause_only(cast, protection, action, holds):
    with cast(action, opponent=Board(characters=[having(protection)])) as table:
        assert any(not card.rested for card in table.opponent.characters) is holds


@pytest.mark.parametrize(("by", "zone"), [("battle", "characters"), ("effect", "trash")])
def test_only_protection_from_battle_holds_in_battle(by, zone):
    card = having(a.Protected("ko", a.Cause(by)))
    with Scenario(Board(), Board(characters=[InPlay(card, rested=True)])) as table:
        table.attack(table.me.leader, card)
        assert table.opponent[card].zone == zone


def test_a_card_that_effects_cannot_play_can_still_be_paid_for(cast):
    proud = having(a.NotPlayableByEffects())
    with cast(a.Play(HAND), Board(hand=[proud, AMY], don=1)) as table:
        assert (table.me.characters, table.can_play(proud)) == ([AMY], True)


@pytest.mark.parametrize(("hand_only", "played"), [(True, [AMY, AMY]), (False, [])])
def test_no_playing_binds_paid_plays_and_effects_unless_it_names_the_hand(cast, hand_only, played):
    me = Board(leader=ruling(a.NoPlaying(IS_AMY, hand_only)), hand=[AMY, BEN], trash=[AMY], don=5)
    with cast(a.Play(a.Cards("self", ("hand", "trash"), IS_AMY)), me) as table:
        assert (table.me.characters, table.can_play(BEN)) == (played, True)
    assert not Scenario(me).can_play(AMY)


@pytest.mark.parametrize(("source", "bound"), [("event", True), ("character", False)])
@pytest.mark.parametrize(
    ("deed", "action"),
    [
        ("draw", a.Draw(1)),
        ("take_life", a.ToHand(a.Top("self", "life"))),
        ("set_don_active", a.SetActive(a.Cards("self", ("cost_area",)))),
    ],
)
def test_a_players_own_effects_can_be_forbidden_a_deed(cast, deed, action, source, bound):
    with cast(action, Board(leader=ruling(a.NoOwnEffect(deed, (a.IsCategory((source,)),))), rested_don=1)) as table:
        assert len(table.me.hand) + table.me.don == (0 if bound else 1)


@pytest.mark.parametrize(("once", "paid"), [(True, 5 + 1 + 3), (False, 5 + 1 + 1)])
def test_a_discount_lowers_the_payment_and_not_the_cost(cast, once, paid):
    with cast(a.Impose("self", a.Discount(IS_AMY, 2, once), "turn"), Board(hand=[BEN, AMY, AMY], don=10)) as table:
        assert table.me[AMY].cost == 3
        for card in (BEN, AMY, AMY):
            table.play(card)
        assert table.me.rested_don == paid


def test_cards_can_be_made_to_enter_rested():
    with Scenario(Board(leader=ruling(a.EnterRested(IS_AMY)), hand=[AMY, BEN], don=8)) as table:
        table.play(AMY)
        table.play(BEN)
        assert [card.rested for card in table.me.characters] == [True, False]


def test_a_negated_timing_leaves_the_abilitys_other_timing():
    card = invent([a.Ability("1", (a.Timing("on_play"), a.Timing("end_of_your_turn")), (), (a.Draw(1),))], cost=0)
    with Scenario(Board(leader=ruling(a.TimingNegated("on_play")), hand=[card])) as table:
        table.play(card)
        assert table.me.hand == []
        table.end_turn()
        assert table.me.hand == [FILLER]


@pytest.mark.parametrize(
    ("means", "at_once", "later"), [("win", 0, 0), ("lose_at_end_of_turn", None, 1), ("nothing", None, None)]
)
def test_an_empty_deck_can_mean_something_else(cast, means, at_once, later):
    with cast(a.Draw(1), Board(leader=ruling(a.EmptyDeck(means)), deck=1)) as table:
        assert table.outcome == (None if at_once is None else Outcome(at_once, "effect"))
        if at_once is None:
            table.end_turn()
        assert (table.outcome and table.outcome.winner) == later


def test_face_up_life_can_go_under_the_deck_with_no_trigger(cast):
    trigger = invent("[Trigger] Draw 1 card.")
    with cast(a.Damage("self", 2), Board(leader=ruling(a.FaceUpLifeToDeck()), life=[FaceUp(trigger), AMY])) as table:
        assert (table.me.deck[-1], table.me.hand) == (trigger, [AMY])


def test_a_don_of_the_don_phase_can_go_to_the_leader():
    with Scenario(Board(), Board(leader=ruling(a.DonPhaseGift(1)))) as table:
        table.end_turn()
        assert (table.opponent.leader.don, table.opponent.don) == (1, 1)


def test_a_smaller_don_deck_runs_out_sooner():
    with Scenario(Board(), Board(leader=invent_permanent(a.DonDeckSize(6), category="leader"), don=5)) as table:
        table.end_turn()
        assert (table.opponent.don, table.opponent.don_deck) == (6, 0)


def test_deck_building_rules_bind_the_list_and_do_nothing_in_play():
    leader, crowd = invent_permanent(a.DeckExcludes(IS_AMY), category="leader"), invent_permanent(a.AnyNumberInDeck())
    violations = construction_violations(Deck(leader.id, {crowd.id: 49, AMY.id: 1}), Pool([leader, crowd, AMY]))
    assert [(each.code, each.card_id) for each in violations] == [("leader_deck_rule", AMY.id)]
    with Scenario(Board(leader=leader, hand=[AMY, crowd], don=4)) as table:
        table.play(AMY)
        table.play(crowd)
        assert table.me.characters == [AMY, crowd]
