"""`view.determinize` and `Game.determinize`, on pairs of games that differ only in what one seat cannot see."""

import json
import pickle
from collections import Counter
from random import Random
from typing import get_args

import pytest

import optcg
from optcg import Deck, OptcgError
from optcg.effects import atoms as a
from optcg.engine.api.game import game_from, state_of
from optcg.engine.api.naming import DecisionKind
from optcg.engine.api.under_way import Procedure
from optcg.engine.api.views import view_of
from optcg.engine.core.frames import Task
from optcg.engine.lowering.ruleset import face_of, ruleset_of
from optcg.engine.rules.zones import survey_table
from optcg.engine.seat.mentions import Mentions
from optcg.engine.seat.sight import checked_cards, knows
from optcg.handlers import handler
from optcg.simulations.checks.soak.dealing import Dealer
from optcg.testing import Board, Scenario, invent
from props import ANN, BOB, CAT, COUNTER_1000, FOE, RIVAL

SECRETS = [invent(name=f"Secret {place}", cost=place) for place in range(4)]


def with_other_secrets(game, seat, seed):
    """The game with another seed, the seat's unseen cards shuffled, and other cards for the opponent's unseen ones."""
    real, chance = state_of(game), Random(seed)
    state = real.clone_with(real.faces.copy())
    mentions = Mentions(real, seat)
    for owner in (0, 1):
        player = state.player(owner)
        cards = player.hand + player.life + player.deck + checked_cards(state, owner)
        cards = [card for card in cards if not knows(state, seat, card) and card not in mentions.found + mentions.named]
        faces = [state.faces[card] for card in cards]
        chance.shuffle(faces)
        for card, face in zip(cards, faces, strict=True):
            state.faces[card] = face if owner == seat else face_of(ruleset_of(state), f"ST04-0{chance.randint(11, 17)}")
        places = [place for place, card in enumerate(player.deck) if not knows(state, seat ^ 1, card) and card in cards]
        moved = [player.deck[place] for place in places]
        for place, card in zip(places, moved if mentions.pinned else chance.sample(moved, len(moved)), strict=True):
            player.deck[place] = card
    state.seed = seed
    survey_table(state)
    return game_from(state)


def assert_plays_alike(game, copy, seed, decisions=12):
    chance = Random(seed)
    for _ in range(decisions):
        assert (copy.decision, copy.outcome) == (game.decision, game.outcome)
        if game.decision is None:
            break
        option = chance.choice(game.decision.options)
        game.apply(option)
        copy.apply(option)
    assert view_of(state_of(copy), 0, see_all=True) == view_of(state_of(game), 0, see_all=True)


def assert_guesses_keep_secrets(game, seed):
    ruleset = ruleset_of(state_of(game))
    state_of(game).always_ask_main = False  # as in any game but a scenario's
    for seat in (0, 1):
        view, twin = game.view(seat), with_other_secrets(game, seat, seed + 1)
        guess = view.determinize(seed)
        saved = guess.to_json()
        assert twin.view(seat) == view
        assert twin.view(seat).determinize(seed).to_json() == saved
        if seat == game.decision.seat:
            assert (guess.view(seat), guess.decision) == (view, game.decision)
        assert guess.view(seat).deck_list == view.deck_list
        assert_plays_alike(guess, optcg.load_game(saved, ruleset=ruleset), seed)
        assert_plays_alike(guess, optcg.load_game(guess.to_json(), ruleset=ruleset), seed, 1)


def main(*actions):
    return invent([a.Ability("1", (a.Timing("main"),), (), actions)], category="event", cost=0)


def event(text):
    return invent(f"[Main] {text}", category="event", cost=0)


GUARD = invent("If this Character would be K.O.'d, you may trash 1 card from your hand instead.")
TWICE = invent("[On Play] Draw 1 card.\n[On Play] Trash 1 card from your hand.", cost=0)
TRIGGER = invent("[Trigger] K.O. up to 1 of your opponent's Characters.")
# By kind: the card to play, or None to attack; the opponent's Characters; the options that lead to it.
ROUTES = {
    "block": (None, [invent("[Blocker]")], []),
    "counter": (None, [], []),
    "counter_target": (None, [FOE], ["card"]),
    "trigger": (None, [], ["pass"]),
    "use": (main(a.May((a.Draw(1),))), [], []),
    "pick": (main(a.ToHand(a.Cards("self", ("deck",), count=2))), [], ["card"]),
    "number": (main(a.Draw(2, up_to=True), a.AddDon(2, up_to=True)), [], None),
    "mode": (main(a.ChooseOne(((a.Draw(1),), (a.Draw(2),)))), [], []),
    "end": (main(a.ToLife(a.Top("self", "deck"), "either")), [], []),
    "player": (main(a.Look(a.Top("any", "life"))), [], []),
    "order_cards": (main(a.Look(a.Top("self", "deck", 3)), a.ToDeck(a.Ref("rest"))), [], ["card"]),
    "order_effects": (TWICE, [], []),
    "replace": (event("K.O. all of your opponent's Characters."), [GUARD], []),
    "make_room": (invent(cost=0), [], []),
    "take_don": (main(a.ReturnDon(1)), [], []),
}


def reach(kind):
    if kind in ("go_first", "mulligan", "main"):
        game = optcg.new_game("ST01", "ST02", seed=3)
    else:
        card, foes, answers = ROUTES[kind]
        mine = [invent() for _ in range(5 if kind == "make_room" else 1)]
        me = Board(hand=[card or ANN, BOB, CAT], characters=mine, deck=[ANN, BOB, CAT], life=2, don=2, rested_don=1)
        opponent = Board(characters=foes, hand=[COUNTER_1000, *SECRETS[:2]], life=[TRIGGER, RIVAL], deck=SECRETS)
        table = Scenario(me, opponent).__enter__()
        game = table.game
        table.play(card) if card else table.attack(table.me.leader)
        for answer in answers or ():
            game.apply(next(option for option in game.decision.options if option.kind == answer))
        assert answers is None or game.decision.kind == kind
    while game.decision.kind != kind:
        game.apply(game.decision.options[0])
    return game


@pytest.mark.parametrize("kind", get_args(DecisionKind))
def test_a_guess_agrees_with_the_view_and_holds_nothing_else(kind):
    assert_guesses_keep_secrets(reach(kind), 5)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_so_does_one_in_a_game_of_any_cards(seed):
    chance = Random(seed)
    dealer = Dealer(optcg.load_ruleset().cards)
    game = optcg.new_game(dealer.deal(chance), dealer.deal(chance), seed=seed)
    while game.decision:
        if game.decision.kind not in ("main", "counter", "counter_target") or chance.random() < 0.1:
            assert_guesses_keep_secrets(game, chance.randrange(1000))
        game.apply(chance.choice(game.decision.options))


@pytest.mark.parametrize("kind", ["mulligan", "main", "counter"])
def test_games_that_were_shuffled_differently_give_the_same_saved_guess(kind):
    """Both are played from the start, so nothing that the engine keeps about the hidden cards is alike."""
    mine, theirs = (optcg.read_deck(name).expanded() for name in ("ST01", "ST02"))
    texts = []
    for seed in (1, 2):
        orders = [[mine[:20] + Random(seed).sample(mine[20:], 30)], [Random(seed).sample(theirs, 50)]]
        game = optcg.new_game("ST01", "ST02", seed=seed, first=1, shuffles=orders)
        while (game.decision.kind, game.decision.seat) != (kind, 0):
            wanted = ("attack", "end_turn", "pass") if game.decision.seat else ("end_turn", "pass")
            game.apply(next(option for option in game.decision.options if option.kind in wanted))
        texts.append((game.view(0).determinize(7).to_json(), game.determinize(0, 7).to_json()))
    assert texts[0] == texts[1]


def test_a_guess_holds_none_of_the_opponents_unseen_list():
    game = reach("counter")
    saved = game.view(0).determinize(1).to_json()
    assert not any(card.id in saved for card in (*SECRETS, TRIGGER, RIVAL))


def opposing_cards(guess):
    return Counter(guess.view(1).deck_list.cards)


def test_the_opponents_list_may_be_given():
    view = reach("main").view(0)
    assert opposing_cards(view.determinize(1, "ST02")) == Counter(optcg.read_deck("ST02").cards)
    other = Deck("ST02-001", {"ST02-002": 50})
    assert view.determinize(1, opponent=other).view(1).you.hand[0] == "ST02-002"


@pytest.mark.parametrize(
    ("deck", "complaint"),
    [("ST03", "Leader is"), (Deck("ST02-001", {"ST02-002": 4}), "that list has 4"), (5, "`opponent` must be")],
)
def test_a_list_that_cannot_be_the_opponents_is_refused(deck, complaint):
    with pytest.raises(OptcgError, match=complaint):
        reach("main").view(0).determinize(1, deck)


def test_a_list_that_lacks_a_card_seen_is_refused():
    game = Scenario(Board(), Board(leader="ST02-001", characters=["ST02-004"], deck_padding=3, life=0)).game
    with pytest.raises(OptcgError, match=r"more copies of .*ST02-004"):
        game.view(0).determinize(1, Deck("ST02-001", {"ST02-002": 4}))


def test_an_unknown_leader_gets_a_deck_of_its_colors():
    game = Scenario(Board(), Board(leader=invent(category="leader", colors=["purple"]), hand=SECRETS)).game
    cards = optcg.load_ruleset().cards
    assert all("purple" in cards[number].colors for number in opposing_cards(game.view(0).determinize(1)))


def test_a_tournament_list_is_mostly_guessed_from_its_leader():
    for deck in optcg.load_field().decks[:4]:
        view = optcg.new_game("ST01", deck.deck, seed=1).view(0)
        shares = [(opposing_cards(view.determinize(seed)) & Counter(deck.cards)).total() / 50 for seed in range(5)]
        assert sum(shares) / 5 > 0.65


def test_a_view_stays_true_to_its_moment():
    game = optcg.new_game("ST01", "ST02", seed=1, log=True)
    view, events = game.view(0), game.events(0)
    saved = game.view(0).determinize(3).to_json()
    for _ in range(20):
        game.apply(game.decision.options[0])
    assert (view.determinize(3).to_json(), view.events(), view.events(2)) == (saved, events, events[2:])
    assert game.view(0).events() == game.events(0) != events
    assert (view.deck_list.leader, view.deck_list.cards) == ("ST01-001", optcg.read_deck("ST01").cards)


def test_a_pickled_view_takes_no_secret_with_it():
    view = reach("counter").view(0)
    data = pickle.dumps(view)
    assert pickle.loads(data) == view and SECRETS[0].id.encode() not in data
    with pytest.raises(OptcgError, match="only its fields"):
        pickle.loads(data).determinize(1)


def test_a_finished_game_is_guessed_and_saved():
    game = reach("trigger")
    game.concede(0)
    assert optcg.load_game(game.view(0).determinize(1).to_json()).outcome == game.outcome


def test_a_guess_is_saved_at_each_question_of_a_handler():
    card = invent()

    @handler(card.id, "extra", when="[Activate: Main]")
    def rummage(ctx):
        ctx.remember("foes", ctx.opponent.characters)
        cheap = [each for each in ctx.me.hand if each.name != "Bob"]
        ctx.draw(ctx.choose_number(1, 2) + ctx.random(2))
        ctx.trash(ctx.choose(cheap))
        if ctx.confirm():
            ctx.give_power(ctx.choose(ctx.recall("foes")), -1000, "turn")

    ruleset = optcg.load_ruleset(rummage, cards=[card])
    table = Scenario(Board(characters=[card], hand=[ANN, BOB, CAT]), Board(characters=[FOE, RIVAL]), ruleset=ruleset)
    table.__enter__().activate(card)
    for kind in ("number", "pick", "use", "pick"):
        assert table.game.decision.kind == kind
        assert_guesses_keep_secrets(table.game, 2)
        table.game.apply(table.game.decision.options[0])


def test_every_kind_of_procedure_can_be_saved():
    assert len(Task.__subclasses__()) == len(get_args(Procedure))


def test_a_guess_whose_card_has_changed_opens_with_a_warning():
    saved = json.loads(reach("mode").view(0).determinize(1).to_json())
    saved["under_way"]["procedures"][0]["ability"]["id"] = "gone"
    with pytest.warns(optcg.SavedGameWarning, match="ends where it stood"):
        assert optcg.load_game(json.dumps(saved)).decision.kind == "main"


@pytest.mark.parametrize("change", [{"next_step": "lunch"}, {"battle": None}, {"counter": 4}, {"checked": []}])
def test_an_edited_guess_is_refused(change):
    saved = json.loads(reach("trigger").view(1).determinize(1).to_json())
    saved["under_way"] |= change
    with pytest.raises(OptcgError, match="impossible"):
        optcg.load_game(json.dumps(saved))


def test_a_guess_that_the_first_release_saved_still_opens():
    game = optcg.new_game("ST01", "ST02", seed=0, first=0)
    saved = json.loads(game.to_json()) | {"version": 1, "moves": [{"move": "redealt", "seat": 0, "seed": 1}]}
    del saved["under_way"]
    guess = optcg.load_game(json.dumps(saved))
    assert guess.view(0) == game.view(0) and guess.view(1).you.hand != game.view(1).you.hand
