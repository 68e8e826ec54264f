"""A game that is cloned, saved or determinized in the middle of a handler."""

import json

import pytest

import optcg
from optcg.handlers import handler
from optcg.testing import Board, Scenario, invent

CARD = invent(name="Subject")
CHEAP = [invent(name=f"Cheap {place}", cost=1) for place in range(4)]
DEAR = [invent(name=f"Dear {place}", cost=8) for place in range(8)]


def cheap(cards):
    return [card for card in cards if card.cost == 1]


def table_at_question(function, *others, me=None, opponent=None):
    ruleset = optcg.load_ruleset([handler(CARD.id, "extra", when="[Activate: Main]")(function), *others], cards=[CARD])
    me = me or Board(characters=[CARD], hand=[*CHEAP[:2], DEAR[0]], deck=[*DEAR[1:], *CHEAP[2:]], deck_padding=0)
    table = Scenario(me, opponent, ruleset=ruleset).__enter__()
    table.activate(CARD)
    return table, ruleset


def answer(game, label):
    game.apply(next(option for option in game.decision.options if label in option.label))


def draw_and_pick_twice(ctx):
    ctx.draw(1 + ctx.random(2))
    first = ctx.choose(cheap(ctx.me.hand))
    if ctx.confirm():
        ctx.play(first)
    ctx.trash(ctx.choose(ctx.me.hand))


@pytest.mark.parametrize("how", ["clone", "save", "determinize"])
def test_a_copy_goes_its_own_way(how):
    table, ruleset = table_at_question(draw_and_pick_twice)
    table.choose(CHEAP[1])
    game, held = table.game, len(table.me.hand)
    copy = {
        "clone": game.clone,
        "save": lambda: optcg.load_game(game.to_json(), ruleset=ruleset),
        "determinize": lambda: game.determinize(0, 5),
    }[how]()
    answer(copy, "Yes")
    answer(copy, "Dear 0")
    table.decline()
    table.choose(CHEAP[0])
    seen = copy.view(0).you
    assert [unit.name for unit in seen.characters] == ["Subject", "Cheap 1"]
    assert (list(seen.trash), len(seen.hand)) == ([DEAR[0].id], held - 2)
    assert (table.me.characters, table.me.trash, len(table.me.hand)) == ([CARD], [CHEAP[0]], held - 1)


def offered(game):
    return frozenset(option.card.number for option in game.decision.options if option.card)


def test_the_opponents_guess_deals_the_hand_again_and_the_function_reads_that_hand():
    table, _ = table_at_question(lambda ctx: ctx.play(ctx.choose(cheap(ctx.me.hand), up_to=True)))
    offers = set()
    for seed in range(12):
        guess = table.game.determinize(1, seed)
        cheap_in_hand = {card.id for card in CHEAP} & set(guess.view(0).you.hand)
        assert (offered(guess) if guess.decision.kind == "pick" else set()) == cheap_in_hand
        offers.add(frozenset(cheap_in_hand))
    assert len(offers) > 2


def test_what_the_function_has_already_acted_on_stays_true_in_a_guess():
    def effect(ctx):
        candidates = cheap(ctx.me.hand)
        ctx.rest(ctx.this)
        ctx.play(ctx.choose(candidates))

    table, _ = table_at_question(effect)
    assert {offered(table.game.determinize(1, seed)) for seed in range(6)} == {frozenset(card.id for card in CHEAP[:2])}


def test_a_guess_can_be_saved_in_the_middle_of_the_function():
    table, ruleset = table_at_question(lambda ctx: ctx.trash(ctx.choose(ctx.me.hand)))
    guess = table.game.determinize(1, 3)
    assert optcg.load_game(guess.to_json(), ruleset=ruleset).decision == guess.decision


def test_memory_of_cards_survives_saving_and_stays_out_of_clones():
    def mark(ctx):
        ctx.remember("marked", [*ctx.recall("marked", []), *ctx.choose(ctx.opponent.characters)])

    curse = handler(CARD.id, "extra2", when="")(lambda ctx: ctx.give_power(ctx.recall("marked"), -1000))
    table, ruleset = table_at_question(mark, curse, opponent=Board(characters=CHEAP[:2]))
    other = table.game.clone()
    answer(other, "Cheap 0")
    table.choose(CHEAP[1])
    saved = table.game.to_json()
    assert not json.loads(saved)["moves"]

    def powers(game):
        return [unit.power for unit in game.view(0).opponent.characters]

    assert powers(other) == [4000, 5000]
    assert powers(optcg.load_game(saved, ruleset=ruleset)) == powers(table.game.determinize(1, 1)) == [5000, 4000]
    with pytest.raises(optcg.OptcgError, match=r"no handler supplies.*--handlers"):
        optcg.load_game(saved)
