"""What a handler's function can read, ask and do."""

import re
from contextlib import suppress
from pathlib import Path

import pytest

import optcg
from optcg.effects import atoms as a
from optcg.engine.api.game import state_of
from optcg.engine.seat.sight import current_frame
from optcg.handlers import Context, GameCard, HandlerError, PlayerAreas, define, handler
from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import KAROO, invent_event

CARD = invent(name="Subject")
EVENT = invent(category="event")
LEADER = invent(category="leader")
SHOT = invent_event("[Main] K.O. 1 of your opponent's Characters.")
RETREAT = invent_event("[Main] Return 1 of your Characters to the owner's hand.")
X, Y, Z = invent(name="X", cost=1), invent(name="Y", cost=2), invent(name="Z", cost=3)


def ability(when, card=CARD, id="extra", **options):
    return handler(card.id, id, when=when, **options)


def table_with(handlers, me, opponent=None, **options):
    return Scenario(me, opponent, ruleset=optcg.load_ruleset(handlers, cards=[CARD, EVENT, LEADER]), **options)


def on_play(function, opponent=None, **mine):
    """A table on which the card has just been played, with the function as its [On Play]."""
    me = Board(**{"don": 5, **mine, "hand": [CARD, *mine.get("hand", ())]})
    table = table_with(ability("[On Play]")(function), me, opponent).__enter__()
    table.play(CARD)
    return table


def test_a_handlers_ko_raises_on_ko_and_meets_prohibitions():
    martyr = invent("[On K.O.] Draw 1 card.")
    immortal = invent("This Character cannot be K.O.'d by effects.")
    table = on_play(lambda ctx: ctx.draw(len(ctx.ko(ctx.opponent.characters))), Board(characters=[martyr, immortal]))
    assert table.opponent.characters == [immortal]
    assert (len(table.me.hand), len(table.opponent.hand)) == (1, 1)


def test_a_handlers_ko_waits_for_a_replacement_effect():
    dodger = invent("If this Character would be K.O.'d, you may trash 1 card from your hand instead.")
    table = on_play(lambda ctx: ctx.draw(2 - len(ctx.ko(ctx.opponent.characters))), Board(characters=[dodger], hand=1))
    table.accept()
    assert table.opponent.characters == [dodger]
    assert len(table.me.hand) == 2


def test_each_action_happens_once_however_often_the_function_resumes():
    def effect(ctx):
        while ctx.confirm("Again?"):
            ctx.draw(len(ctx.me.hand) + 1)

    table = on_play(effect)
    for _ in range(3):
        table.accept()
    table.decline()
    assert len(table.me.hand) == 1 + 2 + 4


def test_a_card_is_followed_to_where_the_effect_puts_it():
    def effect(ctx):
        (card,) = ctx.choose(ctx.me.trash)
        ctx.play(card)
        ctx.give_power(card, 2000, "turn")

    table = on_play(effect, trash=[X, Y])
    table.choose(Y)
    assert table.me[Y].power == 7000
    table.end_turn()
    assert table.me[Y].power == 5000


def test_setting_active_says_whether_it_was_done():
    def effect(ctx):
        for card in ctx.me.characters:
            ctx.draw(ctx.set_active(card))

    table = on_play(effect, characters=[InPlay(X, rested=True), Y])
    assert (table.me[X].rested, len(table.me.hand)) == (False, 1)  # an active card cannot be set active (1-3-2-1)


def test_a_card_that_the_cost_trashed_can_be_found_there_and_used_later():
    @ability("[Activate: Main] You may trash this Character:")
    def effect(ctx):
        found = ctx.me.trash
        ctx.draw()
        ctx.to_deck(found, "top")

    with table_with(effect, Board(characters=[CARD])) as table:
        table.activate(CARD)
        assert table.me.deck[0] == CARD


def test_questions_reach_the_player_that_they_name():
    def effect(ctx):
        if ctx.choose_option("Give", "Take", by="opponent") == "Take":
            ctx.draw(ctx.choose_number(1, 3), player="opponent")
        ctx.trash(ctx.choose(ctx.me.hand, 2, by="opponent"))

    table = on_play(effect, hand=[X, Y, Z])
    assert table.asked == table.opponent
    table.choose("Take")
    assert table.asked == table.me
    table.choose(2)
    assert [option.card.number for option in table.game.decision.options] == [None] * 3  # a blind pick
    table.choose(X, Z)
    assert (table.me.hand, len(table.opponent.hand)) == ([Y], 2)


def test_text_and_atoms_mix_with_python():
    def effect(ctx):
        if ctx.holds("you have 5 or less Life cards") and ctx.may("trash 1 card from your hand"):
            ctx.do("Draw 1 card", a.Draw(ctx.it[0].cost))
            ctx.do(a.Later("end_of_turn", (a.KO(a.Ref("it")),)), it=ctx.find("your opponent's rested Characters"))

    table = on_play(effect, Board(characters=[InPlay(X, rested=True), Y]), hand=[Z])
    table.accept()
    assert len(table.me.hand) == 1 + 3
    table.end_turn()
    assert table.opponent.characters == [Y]


@pytest.mark.parametrize(
    ("asks", "of_karoo", "of_usopp"),
    [
        (lambda ctx, card: card.has_type("Animal"), True, False),
        (lambda ctx, card: card.is_named("Usopp"), False, True),
        (lambda ctx, card: card.is_mine or not ctx.this.is_mine, False, False),
        (lambda ctx, card: card.has_trigger, False, True),
        (lambda ctx, card: card.base_cost == 2, False, True),
        (lambda ctx, card: ctx.my_turn, True, True),
    ],
)
def test_a_function_can_win_on_what_it_reads(asks, of_karoo, of_usopp):
    def judge(ctx):
        if asks(ctx, ctx.opponent.characters[0]):
            ctx.win()

    for card, wins in ((KAROO, of_karoo), ("ST01-002", of_usopp)):
        table = on_play(judge, Board(characters=[card]))
        assert table.winner == (table.me if wins else None)


def test_a_function_can_ask_what_happened_this_turn():
    def effect(ctx):
        ctx.draw(2 if ctx.holds(a.Happened(a.Event("knocked_out"))) else 1)

    with table_with(ability("[On Play]")(effect), Board(hand=[SHOT, CARD], don=1), Board(characters=[X])) as table:
        table.play(SHOT)
        table.play(CARD)
        assert len(table.me.hand) == 2


def test_an_activated_ability_keeps_its_cost_condition_and_limit():
    @ability("[Activate: Main] [Once Per Turn]", cost=a.RestDon(2), only_if=lambda game: not game.me.hand)
    def effect(ctx):
        ctx.rest(ctx.opponent.leader)

    for me, usable in [({"don": 1}, False), ({"don": 4, "hand": 1}, False), ({"don": 4}, True)]:
        with table_with(effect, Board(characters=[CARD], **me)) as table:
            assert table.can_activate(CARD) == usable
            if usable:
                table.activate(CARD)
                assert (table.me.don, table.opponent.leader.rested, table.can_activate(CARD)) == (2, True, False)


def test_a_counter_event_and_a_trigger():
    counter = ability("[Counter]", EVENT)(lambda ctx: ctx.give_power(ctx.defender, ctx.attacker.power, "battle"))
    trigger = ability("[Trigger]", EVENT, "extra2")(lambda ctx: ctx.to_hand(ctx.this))
    opponent = Board(characters=[X])
    with table_with(
        [counter, trigger], Board(hand=[EVENT], life=[EVENT], don=1), opponent, turn_player="opponent"
    ) as table:
        table.attack(X)
        table.counter(EVENT)
        assert table.me.life == [EVENT]
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.me.life, table.me.hand) == ([], [EVENT])


def test_a_compulsory_replacement_acts_on_the_card_that_it_saves():
    save = ability("If your Character would be K.O.'d,")(lambda ctx: ctx.to_life(ctx.it))
    with table_with(save, Board(characters=[CARD, X], life=0), Board(hand=[SHOT]), turn_player="opponent") as table:
        table.play(SHOT)
        table.choose(X)
        assert (table.me.life, table.me.trash) == ([X], [])


def test_a_permanent_function_reads_finished_values_and_follows_the_table():
    """Power is computed after cost, so this has to be applied out of the usual order."""

    @ability("[Your Turn]")
    def aura(ctx):
        ctx.give_power(ctx.this, 1000 * len(ctx.me.hand))
        ctx.apply([card for card in ctx.me.characters if card.power >= 7000], a.Cost(3), a.GainKeyword("banish"))

    strong = invent("This Character gains +2000 power.")
    with table_with(aura, Board(characters=[CARD, strong, X], hand=[X, X], don=1)) as table:
        assert [(card.power, card.cost) for card in table.me.characters] == [(7000, 4), (7000, 4), (5000, 1)]
        table.play(X)
        assert (table.me[CARD].power, table.me[CARD].cost, table.me[CARD].keywords) == (6000, 1, set())
        assert table.me[strong].keywords == {"banish"}
        table.end_turn()
        assert (table.me[CARD].power, table.me[strong].cost) == (5000, 1)


def test_a_permanent_function_overrides_what_an_empty_deck_means():
    rule = ability("", LEADER)(lambda ctx: ctx.impose(a.EmptyDeck("win")))
    cantrip = invent("[On Play] Draw 1 card.")
    with table_with(rule, Board(leader=LEADER, hand=[cantrip], deck=1, don=1)) as table:
        table.play(cantrip)
        assert table.winner == table.me


def test_a_python_condition_works_in_the_hand():
    @define(CARD.id, "extra", only_if=lambda game: len(game.me.hand) % 2)
    def cheap_in_an_odd_hand():
        return "Give this card in your hand −1 cost."

    for hand, cost in [([CARD], 0), ([CARD, X], 1)]:
        with table_with(cheap_in_an_odd_hand, Board(hand=hand)) as table:
            assert table.me[CARD].cost == cost


@pytest.mark.parametrize(("until", "after_move", "next_turn"), [("moved", 1, 2), ("turn", 1, 1), ("game", 2, 2)])
def test_how_long_a_memory_lasts(until, after_move, next_turn):
    count = ability("[Activate: Main]")(lambda ctx: ctx.remember("n", ctx.recall("n", 0) + 1, until=until))
    show = ability("", id="extra2")(lambda ctx: ctx.give_power(ctx.this, ctx.recall("n", 0)))
    with table_with([count, show], Board(characters=[CARD], hand=[RETREAT], don=1)) as table:
        table.activate(CARD)
        table.play(RETREAT)
        table.play(CARD)
        table.activate(CARD)
        assert table.me[CARD].power == 5000 + after_move
    with table_with([count, show], Board(characters=[CARD, CARD])) as table:
        table.activate(CARD)
        table.end_turn()
        table.end_turn()
        table.activate(CARD)
        assert [card.power for card in table.me.characters] == [5000 + next_turn, 5000]


@pytest.mark.parametrize(
    ("cards", "effect", "expected"),
    [
        (lambda ctx: ctx.opponent.characters, None, a.KO),
        (lambda ctx: ctx.opponent.characters, "help", a.Apply),
        (lambda ctx: ctx.me.hand, None, a.ToHand),
        (lambda ctx: ctx.me.hand, "harm", a.Trash),
        (lambda ctx: "1 of your opponent's Characters", None, a.KO),
    ],
)
def test_agents_are_told_whether_a_choice_helps_or_harms(cards, effect, expected):
    table = on_play(lambda ctx: ctx.choose(cards(ctx), effect=effect), Board(characters=[X, Y]), hand=[X, Y])
    assert isinstance(current_frame(state_of(table.game)).op().action.does[0], expected)


def swallow_everything(ctx):
    for _ in range(2):
        with suppress(BaseException):
            ctx.draw()


def test_a_function_that_catches_everything_still_acts_once():
    assert len(on_play(swallow_everything).me.hand) == 2


def endless(ctx):
    while True:
        ctx.rest(None)


def endless_and_careless(ctx):
    while True:
        with suppress(Exception):
            ctx.me.hand[99]


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda ctx: 1 / 0, "ZeroDivisionError: division by zero"),
        (lambda ctx: ctx.ko(ctx.me.hand), "illegal target for KO: its zone is 'hand'"),
        (lambda ctx: ctx.do(a.Rest(a.Ref("it")), it=ctx.me.hand), "illegal target for Rest"),
        (lambda ctx: ctx.trash(ctx.opponent.leader), "a Leader never leaves"),
        (lambda ctx: ctx.play(ctx.me.hand), "an Event is not played"),
        (lambda ctx: ctx.ko("OP01-001"), "expected cards from the context"),
        (lambda ctx: ctx.do(a.KO(ctx.this)), "pass it=cards"),
        (lambda ctx: ctx.do("Juggle 3 cards"), "cannot read 'Juggle'"),
        (lambda ctx: ctx.give_power(ctx.this, 1000), "`duration` is one of 'battle', 'turn'"),
        (lambda ctx: ctx.give_power(ctx.this, 1.5, "turn"), "expected modifier atoms"),
        (lambda ctx: ctx.draw(-1), "whole number from 0"),
        (lambda ctx: ctx.remember("key", {}), "a card can remember whole numbers"),
        (lambda ctx: ctx.choose_number(0, 200), "`highest`"),
        (lambda ctx: ctx.may(), "`may` needs something to offer"),
        (lambda ctx: ctx.may("", []), "`may` needs something to offer"),
        (endless, "endless loop"),
    ],
)
def test_a_fault_names_the_card_the_line_and_the_cure(function, message):
    with pytest.raises(HandlerError, match=re.escape(message)) as caught:
        on_play(function, hand=[SHOT])
    line = function.__code__.co_firstlineno + (2 if function is endless else 0)
    assert str(caught.value).startswith(CARD.id)
    assert f"test_context.py:{line}:" in str(caught.value)


def test_an_endless_loop_is_stopped_though_it_catches_errors():
    with pytest.raises(HandlerError, match="endless loop"):
        on_play(endless_and_careless)


def test_a_function_that_depends_on_a_global_is_caught():
    counts = iter(range(1, 9))
    with pytest.raises(HandlerError, match="not deterministic"):
        on_play(lambda ctx: ctx.draw(next(counts)))


def test_a_context_or_card_that_is_kept_refuses_to_work():
    kept = []
    on_play(lambda ctx: kept.extend([ctx, ctx.this]))
    for misuse in (kept[0].draw, lambda: kept[1].power, lambda: on_play(lambda ctx: ctx.ko(kept[1]))):
        with pytest.raises(optcg.OptcgError, match=r"kept after its effect.*ctx\.remember"):
            misuse()


@pytest.mark.parametrize("when", ["[On Play]", ""])
def test_a_function_that_only_returns_card_text_is_refused(when):
    table = table_with(ability(when)(lambda ctx: "Draw 1 card."), Board(hand=[CARD], don=1))
    with pytest.raises(HandlerError, match="use @define"), table:
        table.play(CARD)


def test_a_permanent_function_cannot_act():
    with pytest.raises(HandlerError, match="give the handler a timing"):
        assert table_with(ability("")(lambda ctx: ctx.draw()), Board(characters=[CARD, FILLER])).me[CARD].power


def test_the_guide_lists_every_operation():
    guide = (Path(__file__).parents[2] / "docs" / "handlers.md").read_text(encoding="utf-8")
    names = [
        f"`{prefix}{name}"
        for prefix, kind in [("ctx.", Context), ("", GameCard), ("", PlayerAreas)]
        for name in dir(kind)
        if name[0] != "_"
    ]
    assert [name for name in names if name not in guide] == []
