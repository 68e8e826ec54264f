"""Effects that meet one another (8): permanent ones that read each other, replacements, and durations."""

import pytest

from optcg.effects import atoms as a
from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import ANN, BOB, WALL, invent_permanent, invent_timed, leader_of

ANN_OF_WANO, BOB_OF_WANO = (invent(name=name, types=["Land of Wano"]) for name in ("Ann", "Bob"))
KO_ALL = "K.O. all of your opponent's Characters."


def granting(part, modifier):
    return invent_permanent(a.Apply(a.Cards("self", ("characters",), (a.Named(("Ann",)), part)), (modifier,)))


ANY = a.Named(("Ann",))
CHAINS = {
    "cost, then power": (a.Cost(4), a.StatIs("cost", ">=", 5), a.Power(1000)),
    "power, then a keyword": (a.Power(1000), a.StatIs("power", ">=", 6000), a.GainKeyword("rush")),
    "base power, then cost": (a.BasePower(6000), a.StatIs("base_power", ">=", 6000), a.Cost(1)),
    "a keyword, then power": (a.GainKeyword("rush"), a.HasKeyword("rush"), a.Power(1000)),
    "an attribute, then cost": (a.GainAttribute("slash"), a.HasAttribute(("slash",)), a.Cost(1)),
    "power, then base power": (a.Power(1000), a.StatIs("power", ">=", 6000), a.BasePower(7000)),
}


@pytest.mark.parametrize("chain", CHAINS)
@pytest.mark.parametrize("step", [1, -1])
def test_a_permanent_effect_reads_what_another_gives_whichever_came_first(chain, step):
    """8-1-3-3-5."""
    first, needs, second = CHAINS[chain]

    def values(*givers):
        with Scenario(Board(characters=[ANN, *givers[::step]])) as table:
            return table.me[ANN].power, table.me[ANN].cost, table.me[ANN].keywords

    reading = values(granting(ANY, first), granting(needs, second))
    assert reading == values(granting(ANY, first), granting(ANY, second)) != values(granting(ANY, first))


@pytest.mark.parametrize("step", [1, -1])
def test_a_negated_card_negates_nothing_whichever_came_first(step):
    """8-1-3-3-5."""
    muzzled = invent_permanent(
        a.Apply(a.Cards("self", ("characters",), (a.Named(("Wall",)),)), (a.Negated(),)), name="Ann"
    )
    muzzle = invent_permanent(a.Apply(a.Cards("self", ("characters",), (a.Named(("Ann",)),)), (a.Negated(),)))
    wall = invent("[Blocker]", name="Wall")
    with Scenario(Board(characters=[wall, *[muzzle, muzzled][::step]])) as table:
        assert table.me[wall].keywords == {"blocker"}


@pytest.mark.parametrize(
    ("condition", "action"),
    [
        ("you have 1 or more cards in your hand", "Draw 1 card."),
        ("you have 4 or less Life cards", "Trash 1 card from the top of your Life cards."),
        ("you have 2 or more cards in your trash", "Trash 1 card from the top of your deck."),
        ("you have 1 or more DON!! cards on your field", "Add 1 DON!! card from your DON!! deck and rest it."),
        ("you have 1 or more rested Characters", "Rest all of your Characters."),
    ],
)
def test_a_permanent_effect_follows_what_its_condition_reads(condition, action):
    card = invent(f"If {condition}, this Character gains +1000 power.")
    event = invent(
        f"[Main] Select up to 1 of your Characters. Then, {action[0].lower()}{action[1:]}", category="event", cost=0
    )
    with Scenario(Board(characters=[card], hand=[event])) as table:
        table.play(event)
        assert table.me[card].power == 5000
        table.decline()
        assert table.me[card].power == 6000


@pytest.mark.parametrize("power", [5000, 1000], ids=["won", "lost, so that nothing else changes"])
def test_a_permanent_effect_that_reads_the_battle_ends_with_it(power):
    attacking = a.Matches(a.Ref("attacker"), (a.IsThis(),))
    fierce = invent_permanent(a.If(attacking, (a.Apply(a.This(), (a.Power(1000),)),)), power=power)
    with Scenario(Board(characters=[fierce]), Board(hand=[invent(counter=1000)])) as table:
        table.attack(fierce)
        assert table.me[fierce].power == power + 1000
        table.decline()
        assert table.me[fierce].power == power


def test_a_permanent_effect_that_reads_the_battle_follows_a_change_of_target():
    battling_ann = a.Matches(a.Ref("battled"), (a.Named(("Ann",)),))
    card = invent_permanent(a.If(battling_ann, (a.Apply(a.This(), (a.Power(1000),)),)))
    decoy = invent_timed("on_opponents_attack", a.Redirect(a.This()), name="Ann")
    with Scenario(Board(characters=[card]), Board(characters=[decoy, WALL])) as table:
        table.attack(card)
        assert table.me[card].power == 6000
        table.decline()


@pytest.mark.parametrize(
    ("duration", "turns"),
    [("turn", 1), ("start_of_your_next_turn", 1), ("end_of_your_next_turn", 2), ("end_of_opponents_next_turn", 1)],
)
def test_a_duration_begun_on_the_opponents_turn_counts_from_that_turn(duration, turns):
    """The opponent's "next" turn is the one under way (ruling OP01-085#1)."""
    boost = a.Apply(a.This(), (a.Power(1000),), duration)
    card = invent_timed("on_opponents_attack", boost)
    with Scenario(Board(), Board(characters=[card])) as table:
        table.attack(table.me.leader)
        for turn in range(4):
            assert table.opponent[card].power == (6000 if turn < turns else 5000)
            table.end_turn()


def test_the_rest_of_an_effect_follows_a_replacement_but_if_you_do_does_not(cast):
    """8-1-3-4-4-1."""
    survivor = invent("If this Character would be K.O.'d, draw 1 card instead.")
    ko = a.KO(a.Cards("opponent", ("characters",)))
    with cast([ko, a.If(a.Did(), (a.Draw(5),)), a.Draw(1)], opponent=Board(characters=[survivor])) as table:
        assert (len(table.me.hand), table.opponent.characters) == (1, [survivor])


def test_a_replacement_can_be_replaced_by_another_but_not_by_itself(cast):
    """8-1-3-4-3, 8-1-3-4-6."""
    guard = invent("If your Character would be K.O.'d, you may K.O. this Character instead.")
    medic = invent("If your [Ann] would be K.O.'d, you may draw 1 card instead.")
    guard = invent(guard.abilities, name="Ann")
    with cast("K.O. 1 of your opponent's Characters.", opponent=Board(characters=[guard, medic, BOB])) as table:
        table.choose(BOB)
        table.accept()
        assert table.offered == [medic]
        table.accept()
        assert (table.opponent.trash, table.opponent.hand) == ([], [FILLER])


def test_a_card_that_cannot_be_kod_is_offered_no_replacement(cast):
    stone = invent(
        "This Character cannot be K.O.'d by effects.\nIf this Character would be K.O.'d, draw 1 card instead."
    )
    with cast(KO_ALL, opponent=Board(characters=[stone])) as table:
        assert (table.opponent.characters, table.opponent.hand) == ([stone], [])


@pytest.mark.parametrize(("text", "saved"), [("", True), ("This Character cannot be K.O.'d by effects.\n", False)])
def test_a_replacement_that_needs_a_forbidden_ko_is_not_offered(cast, text, saved):
    """8-1-3-4-5, 1-3-3."""
    guard = invent(f"{text}If your [Ann] would be removed from the field, K.O. this Character instead.")
    with cast("Trash 1 of your opponent's Characters.", opponent=Board(characters=[guard, ANN])) as table:
        table.choose(ANN)
        assert table.opponent.characters == [ANN if saved else guard]


def test_cards_kod_together_keep_a_protection_that_one_of_them_gives(cast):
    guard = invent_permanent(a.Apply(a.Cards("self", ("characters",), (a.Named(("Ann",)),)), (a.Protected("ko"),)))
    with cast(KO_ALL, opponent=Board(characters=[guard, ANN])) as table:
        assert table.opponent.characters == [ANN]


def test_a_delayed_effect_does_not_reach_a_card_that_left_and_came_back():
    """3-1-6."""
    doomed = invent("[Activate: Main] Trash this Character at the end of this turn.", cost=0)
    recall = invent("[Main] Return all of your Characters to the owner's hand.", category="event", cost=0)
    with Scenario(Board(characters=[doomed], hand=[recall])) as table:
        table.activate(doomed)
        table.play(recall)
        table.play(doomed)
        table.end_turn()
        assert table.me.characters == [doomed]


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("spare", [0, 1])
def test_a_pick_among_copies_in_the_trash_spares_those_whose_effects_are_to_come(cast, first, spare):
    """Ruling OP15-080#1: a card that pays with itself cannot come back, so another copy is the better choice."""
    bury = a.May((a.ToDeck(a.Cards("self", ("trash",), count=1)),))
    ghost = invent_timed("on_ko", bury, a.Play(a.This()))
    actions = [a.KO(a.Cards("opponent", ("characters",))), a.Trash(a.Cards("opponent", ("hand",)))]
    with cast(actions, opponent=Board(characters=[ghost, ghost], hand=[ghost] * spare)) as table:
        table.game.apply(table.game.decision.options[first])
        table.accept()
        if spare:
            table.decline()
        assert table.opponent.characters == [ghost] * (1 + spare)


def test_an_on_play_waits_for_the_effect_that_played_its_card(cast):
    """8-6-3."""
    greeter = invent("[On Play] Draw 1 card.")
    text = "Play up to 1 Character card from your hand. Then, trash all cards from your hand."
    with cast(text, Board(hand=[greeter, ANN])) as table:
        table.choose(greeter)
        assert table.me.hand == [FILLER]


def test_don_given_after_the_timing_do_not_raise_the_effect():
    """8-3-2-3."""
    card = invent(
        "[When Attacking] Give 1 rested DON!! card to this Character.\n[DON!! x1] [When Attacking] Draw 1 card."
    )
    with Scenario(Board(characters=[InPlay(card)], rested_don=1)) as table:
        table.attack(card)
        assert (table.me[card].don, table.me.hand) == (1, [])


def test_once_per_turn_resolves_once_when_raised_twice_and_is_fresh_on_the_opponents_turn(cast):
    """10-2-13-1."""
    mourner = invent("[Once Per Turn] When a Character is K.O.'d, draw 1 card.")
    me = Board(characters=[mourner, InPlay(ANN, rested=True)])
    with cast(KO_ALL, me, Board(characters=[ANN, BOB])) as table:
        assert len(table.me.hand) == 1
        table.end_turn()
        table.attack(table.opponent.leader, ANN)
        assert len(table.me.hand) == 2


@pytest.mark.parametrize(("verb", "drawn"), [(a.Trash, 1), (a.ToDeck, 0)])
def test_an_effect_on_its_own_cards_leaving_needs_an_open_area(cast, verb, drawn):
    """8-4-5."""
    card = invent([a.Ability("1", (a.When((a.Event("removed", subject=(a.IsThis(),)),)),), (), (a.Draw(1),))])
    with cast(verb(a.Cards("self", ("characters",))), Board(characters=[card])) as table:
        assert len(table.me.hand) == drawn


def test_an_effect_that_can_be_activated_and_then_says_may_asks_once():
    shy = invent(
        "This effect can be activated when this Character is rested by your opponent's effect. You may draw 2 cards."
    )
    bully = invent("[On Play] Rest up to 1 of your opponent's Characters.")
    with Scenario(Board(hand=[bully], don=1), Board(characters=[shy])) as table:
        table.play(bully)
        table.choose(shy)
        table.accept()
        assert len(table.opponent.hand) == 2


def test_waiting_effects_of_one_card_name_the_card_that_each_is_about():
    summoner = invent("[On Play] Play up to 2 Character cards from your trash.")
    with Scenario(Board(leader="OP16-079", hand=[summoner], trash=[ANN_OF_WANO, BOB_OF_WANO], don=1)) as table:
        table.play(summoner)
        table.choose(ANN_OF_WANO, BOB_OF_WANO)
        assert [option.target.number for option in table.game.decision.options] == [ANN_OF_WANO.id, BOB_OF_WANO.id]
        table.choose("For Bob")


def test_cards_go_from_the_deck_to_life_one_by_one_even_if_their_player_knows_them():
    """3-2-3: the top card goes first, so it ends up underneath, and there is no order to choose."""
    robin = "EB03-055"
    peek = invent("[Main] Look at 2 cards from the top of your deck.", category="event", cost=0)
    me = Board(leader=leader_of("Straw Hat Crew"), hand=[peek, robin], deck=[ANN, BOB], life=1, don=7)
    with Scenario(me) as table:
        table.play(peek)
        table.play(robin)
        table.accept()
        table.choose(2)
        assert table.me.life == [BOB, ANN]
