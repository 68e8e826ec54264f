"""The viewer's board, folded from a replay's events, against the engine's own view."""

import random

import msgspec
import pytest

import optcg
from optcg.cards.bundled import field_names
from optcg.engine.api.decisions import meaning
from optcg.engine.api.events import Moved, Piece, TurnEnded
from optcg.engine.api.game import Answered, state_of
from optcg.engine.api.views import view_of
from optcg.engine.core.codes import Note
from optcg.engine.rules import machine
from optcg.reports import write_replay_html
from optcg.reports.viewer import viewing_of
from optcg.simulations.replays.recording import record_game
from optcg.simulations.replays.replay import rerun
from optcg.testing import invent

replace = msgspec.structs.replace
FIELD = field_names()
PAIRS = [*zip(FIELD[::2], FIELD[1::2], strict=False), ("ST07", "ST13"), ("ST03", "ST20"), ("ST04", "ST10")]


def random_replay(decks, seed, ruleset):
    game = optcg.new_game(*decks, seed=seed, ruleset=ruleset, allow_illegal=True)
    chance, moves = random.Random(seed), []
    while game.decision:
        option = chance.choice(game.decision.options)
        moves.append(Answered(meaning(option)))
        game.apply(option)
    return record_game(ruleset, decks, seed, None, moves)


def states_at_ends_of_turns(game, move):
    """The engine never waits at a turn's end, so this runs a copy of it piece by piece."""
    state = state_of(game).clone()
    state.log = []
    machine.answer(state, state.options[[meaning(option) for option in game.decision.options].index(move.option)])
    while machine.runs_by_itself(state):
        state.log = []
        machine.take_step(state)
        if any(record.kind == Note.TURN_END for record in state.log):
            yield state.clone()


def drawn(side, viewer):
    def seen(card):
        return card.number if viewer is None or viewer in card.seen_by else None

    areas = side.areas
    field = [*areas["leader"], *areas["characters"], *areas["stage"]]
    return {
        "field": [(card.number, card.rested, card.don) for card in field],
        "hand": sorted(map(seen, areas["hand"]), key=str),
        "life": [(seen(card), card.face_up) for card in reversed(areas["life"])],
        "trash": [card.number for card in reversed(areas["trash"])],
        "checking": [seen(card) for card in areas["nowhere"]],
        "deck": side.deck,
        "don": (side.don["active"], side.don["rested"], side.don["deck"], side.don["given"]),
    }


def viewed(player):
    field = [player.leader, *player.characters, *filter(None, [player.stage])]
    return {
        "field": [(unit.number, unit.rested, unit.don) for unit in field],
        "hand": sorted(player.hand, key=str),
        "life": [(card.number, card.face_up) for card in player.life],
        "trash": list(player.trash),
        "checking": list(player.checking),
        "deck": len(player.deck),
        "don": (player.don_active, player.don_rested, player.don_deck, sum(unit.don for unit in field)),
    }


def assert_agrees(frame, state):
    for seat, viewer in ((0, None), (0, 0), (1, 1)):
        view = view_of(state, seat, see_all=viewer is None)
        assert frame.turn == view.turn
        assert drawn(frame.sides[seat], viewer) == viewed(view.you)
        assert drawn(frame.sides[1 - seat], viewer) == viewed(view.opponent)


@pytest.mark.parametrize(("seed", "names"), list(enumerate(PAIRS)))
def test_the_board_agrees_with_the_engine_at_every_decision_and_every_end_of_turn(seed, names):
    ruleset = optcg.load_ruleset()
    replay = random_replay(tuple(map(optcg.read_deck, names)), seed, ruleset)
    frames = iter(viewing_of(replay, ruleset, "game.json").frames)
    turns_ended = 0
    for step, (game, _) in enumerate(rerun(replay, ruleset)):
        frame = next(frames)
        assert (frame.step, frame.ends_turn) == (step, False)
        assert_agrees(frame, state_of(game))
        for seat, side in enumerate(frame.sides):
            you = game.view(seat).you
            assert [card.now for card in (*side.areas["leader"], *side.areas["characters"])] == [
                you.leader,
                *you.characters,
            ]
        for state in states_at_ends_of_turns(game, replay.steps[step].move) if game.decision else ():
            frame = next(frames)
            assert frame.ends_turn
            assert_agrees(frame, state)
            turns_ended += 1
    assert next(frames, None) is None
    assert turns_ended == sum(isinstance(event, TurnEnded) for event in replay.events) > 0


@pytest.fixture
def homemade():
    """A game of one invented Character, which is today a replay's only source of that card."""
    card = invent("[On Play] Draw 1 card.", name="Deckhand")
    deck = optcg.Deck("ST01-001", {card.id: 50})
    return card, random_replay((deck, deck), 1, optcg.load_ruleset(cards=[card]))


def boards(viewing):
    return [(frame.turn, [drawn(side, None) for side in frame.sides]) for frame in viewing.frames]


def test_a_replay_keeps_its_board_after_a_card_is_corrected(homemade):
    card, replay = homemade
    before = viewing_of(replay, optcg.load_ruleset(), "game.json")
    corrected = replace(card, abilities=invent("[On Play] Draw 2 cards.").abilities)
    after = viewing_of(replay, optcg.load_ruleset(cards=[corrected]), "game.json")

    first_play = next(n for n, step in enumerate(replay.steps, 1) if step.move.option.kind == "play")
    assert (before.obstacle, before.reachable) == (None, len(replay.steps) + 1)
    assert after.reachable == first_play
    assert f"step {first_play}" in after.obstacle
    assert boards(after) == boards(before)
    for frame in after.frames:
        has_power = frame.sides[0].areas["leader"][0].now is not None
        assert has_power == (frame.step < first_play and not frame.ends_turn)


def test_a_replay_opens_when_its_cards_are_no_longer_known(homemade):
    card, replay = homemade
    viewing = viewing_of(replace(replay, cards=()), optcg.load_ruleset(), "game.json")
    assert viewing.reachable == 0
    assert card.id in viewing.obstacle
    assert (viewing.faces[card.id].name, viewing.faces[card.id].card) == ("Deckhand", None)
    assert boards(viewing) == boards(viewing_of(replay, optcg.load_ruleset(), "game.json"))


@pytest.mark.parametrize("piece", [Piece("ST01-002", 999), Piece(None)])
def test_events_that_do_not_fit_together_are_refused(homemade, tmp_path, piece):
    _, replay = homemade
    damaged = replace(replay, opening=(Moved(0, piece, "hand", "trash", "effect", (0, 1)),))
    with pytest.raises(optcg.OptcgError, match="this replay is damaged"):
        write_replay_html(damaged, tmp_path / "game.html")
    assert not (tmp_path / "game.html").exists()


@pytest.mark.parametrize(("source", "typed"), [("my game.json", "'my game.json'"), ("-1.json", "./-1.json")])
def test_the_command_names_the_file_as_a_shell_needs_it(homemade, source, typed):
    assert viewing_of(homemade[1], optcg.load_ruleset(), source).command == f"optcg replay {typed}"
