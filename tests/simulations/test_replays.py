"""Replays: storing, verifying, narrating, and taking positions out."""

import io
import json
from typing import get_args

import msgspec
import pytest
import structlog

import optcg
from optcg import Deck, OptcgError
from optcg.engine.api import events
from optcg.engine.api.decisions import meaning
from optcg.engine.api.events import Piece
from optcg.engine.api.game import Answered, Conceded, make_move
from optcg.simulations.replays.narration import narrate
from optcg.simulations.replays.recording import record_game
from optcg.simulations.replays.replay import narrator_of
from optcg.testing import invent


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replays")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPTCG_DATA_DIR", str(folder / "data"))
        optcg.simulate("ST01", "ST02", 1, record=folder)
    return next(folder.glob("*.json"))


@pytest.fixture
def replay(file):
    return optcg.load_replay(file)


def corrected(number, **changes):
    return optcg.load_ruleset(cards=[msgspec.structs.replace(optcg.load_ruleset().cards[number], **changes)])


def told(replay, **options):
    stream = io.StringIO()
    narrate(replay, stream, **options)
    return stream.getvalue().splitlines()


def test_a_replay_verifies_and_survives_saving(replay, tmp_path):
    assert replay.verify(optcg.load_ruleset()) is None
    assert replay.position(optcg.load_ruleset()).outcome == replay.outcome is not None
    replay.save(tmp_path / "copy.json")
    assert optcg.load_replay(tmp_path / "copy.json") == replay


def test_verify_names_the_first_event_that_a_correction_changes(replay):
    leader = Piece("ST01-001", 4)
    step = next(
        number
        for number, step in enumerate(replay.steps, 1)
        if any(isinstance(event, events.Clashed) and leader in (event.card, event.target) for event in step.events)
    )
    divergence = replay.verify(corrected("ST01-001", power=5001))
    assert divergence.step == step
    assert "000" in divergence.recorded
    assert "001 " in divergence.now or "001." in divergence.now


def test_verify_names_a_move_that_is_no_longer_legal(replay):
    ruleset = optcg.load_ruleset()
    step, played = next(
        (number, step.move.option.card.number)
        for number, step in enumerate(replay.steps, 1)
        if step.move.option.kind == "play"
    )
    divergence = replay.verify(corrected(played, cost=10))
    assert divergence.step <= step
    assert "is not an option" in divergence.now or "Nothing more" in divergence.recorded
    with pytest.raises(OptcgError, match="can no longer be reached"):
        replay.position(corrected(played, cost=10), step=step)
    assert replay.position(ruleset, step=step).outcome is None


def test_a_replay_of_cards_that_are_unknown_here_still_plays_and_narrates(tmp_path):
    card = invent("[On Play] Draw 1 card.", name="Stranger")
    deck = Deck("ST01-001", {card.id: 15})
    optcg.simulate(deck, deck, 1, record=tmp_path, ruleset=optcg.load_ruleset(cards=[card]), allow_illegal=True)
    replay = optcg.load_replay(next(tmp_path.iterdir()))
    assert replay.verify(optcg.load_ruleset()) is None
    assert any(f"plays Stranger ({card.id})" in line for line in told(replay, as_json=False))


def test_a_position_plays_on_like_the_replay(replay, tmp_path):
    middle = len(replay.steps) // 2
    replay.position(optcg.load_ruleset(), step=middle).save(tmp_path / "position.json")
    game = optcg.load_game(tmp_path / "position.json")
    for step in replay.steps[middle:]:
        make_move(game, step.move)
    assert game.outcome == replay.outcome
    assert replay.position(optcg.load_ruleset(), turn=3).view(0).turn == 3


@pytest.mark.parametrize("where", [{"step": -1}, {"step": 9999}, {"turn": 99}, {"step": 1, "turn": 1}])
def test_a_position_that_the_replay_lacks_is_refused(replay, where):
    with pytest.raises(OptcgError):
        replay.position(optcg.load_ruleset(), **where)


def test_injected_shuffles_and_a_concession_are_kept():
    ruleset, decks = optcg.load_ruleset(), (optcg.read_deck("ST01"), optcg.read_deck("ST02"))
    shuffles = [[deck.expanded()] for deck in decks]
    keep = meaning(optcg.Option("pass"))
    replay = record_game(ruleset, decks, 0, 1, [Answered(keep), Answered(keep), Conceded(0)], shuffles=shuffles)
    assert replay.outcome == optcg.Outcome(1, "concession")
    assert replay.verify(ruleset) is None
    assert replay.position(ruleset, step=0).view(0).you.hand == ("ST01-002",) * 4 + ("ST01-003",)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: '{"log": []}', "not a replay"),
        (lambda text: optcg.new_game("ST01", "ST02").to_json(), "but an optcg-saved-game"),
        (lambda text: text.replace('"version":1', '"version":3'), "version 3"),
        (lambda text: text.replace('"event":"shuffled","seat":1', '"event":"shuffled","seat":7'), "seat"),
        (lambda text: text.replace('"ST01-002":4', '"ST01-002":4000000000'), "copies"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused(file, tmp_path, spoil, cause):
    (tmp_path / "bad.json").write_text(spoil(file.read_text()))
    with pytest.raises(OptcgError, match=f"bad.json: .*{cause}"):
        optcg.load_replay(tmp_path / "bad.json")


def test_narration_has_a_json_line_for_each_event_and_configures_no_logging(replay):
    lines = [json.loads(line) for line in told(replay, as_json=True)]
    assert [line["event"] for line in lines] == ["game_began", *(e.__struct_config__.tag for e in replay.events)]
    assert lines[-1]["winner"] == replay.outcome.winner
    assert lines[-1]["step"] == len(replay.steps)
    assert not structlog.is_configured()


def test_one_seat_is_told_what_the_engine_shows_it(replay):
    game = replay.position(optcg.load_ruleset())
    for seat in (0, 1):
        assert [narrator_of(replay, seat).as_seen(event) for event in replay.events] == game.events(seat)
    assert "  ST02 draws a card." in told(replay, as_json=False, seat=0)


NAMI, BEPO = Piece("ST01-007", 8), Piece("ST02-012", 9)
SENTENCES = [
    (events.TurnBegan(1, 4), "Turn 4: ST02."),
    (events.TurnEnded(1, 4), "ST02 ends the turn."),
    (events.Mulliganed(0), "ST01 redraws the opening hand."),
    (events.Shuffled(0), "ST01 shuffles."),
    (events.Moved(0, NAMI, "trash", "characters", "play", (0, 1), rested=True), "plays Nami (ST01-007) from the trash"),
    (events.Moved(0, NAMI, "hand", "deck", "effect", (0,), bottom=True), "from hand to the bottom of the deck."),
    (events.Moved(0, NAMI, "characters", "trash", "ko", (0, 1)), "ST01's Nami (ST01-007) is K.O.'d."),
    (events.Shown(0, NAMI, "life", (1,)), "ST02 looks at Nami (ST01-007) in ST01's Life."),
    (events.Shown(0, NAMI, "hand", (0, 1)), "ST01 reveals Nami (ST01-007) from hand."),
    (events.Shown(0, NAMI, "nowhere", (0, 1)), "ST01 reveals Nami (ST01-007) from Life."),
    (events.Moved(0, NAMI, "deck", "deck", "effect", (0,)), "from the deck to the top of the deck."),
    (events.Flipped(0, NAMI, True), "face-up"),
    (events.Turned(0, NAMI, False), "becomes active"),
    (events.DonMoved(0, 2, "rested", "given", taker=NAMI), "ST01 gives 2 rested DON!! to Nami (ST01-007)."),
    (events.DonMoved(0, 1, "given", "deck", giver=NAMI), "returns 1 DON!! from Nami (ST01-007) to the DON!! deck."),
    (events.AbilityUsed(0, NAMI, "trigger"), "ST01 uses Nami (ST01-007)."),
    (events.Modified(0, NAMI, "power", -2000, "battle_end"), "gets -2000 power for this battle"),
    (events.Modified(0, NAMI, "base_power", 0, "turn_end"), "base power of 0 until the end of a turn"),
    (events.Modified(0, None, "discount", 2, "turn_end"), "ST01 pays 2 less for some cards until"),
    (events.Attacked(0, NAMI, BEPO), "ST01 attacks Bepo (ST02-012) with Nami (ST01-007)."),
    (events.Blocked(1, BEPO), "ST02 blocks with Bepo"),
    (events.Redirected(1, BEPO), "turns the attack to Bepo"),
    (events.Countered(0, NAMI, NAMI, 1000), "+1000"),
    (events.Clashed(0, NAMI, 3000, BEPO, 3000), "at 3000 hits"),
    (events.Damaged(1, 2), "ST02 takes 2 damage."),
    (events.GameEnded(None, "loop"), "The game is a draw, by an endless loop."),
]


def test_every_kind_of_event_has_its_sentence(replay):
    assert {type(event) for event, _ in SENTENCES} == set(get_args(events.Event))
    for event, words in SENTENCES:
        assert words in narrator_of(replay).sentence(event)
