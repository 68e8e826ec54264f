"""optcg 0.1.0 wrote the files in before-op18/, for a user who had imported two cards that are now shipped.

One import, OP18-003, had the card's true stats. The other, EB05-003, came from a false rumour.
"""

import shutil
from pathlib import Path

import pytest

import optcg
from optcg.cards.imports import store_path
from optcg.cards.pool import Pool

HERE = Path(__file__).parent / "before-op18"


@pytest.fixture(autouse=True)
def imported(data_home):
    data_home.mkdir()
    shutil.copy(HERE / "imported-cards.json", data_home)


def test_the_shipped_card_is_played_and_the_import_stays_on_file(cli):
    card = optcg.load_ruleset().cards["EB05-003"]
    assert (card.name, card.power, card.abilities) == ("Pasia", 3000, ())
    listed = [(row["name"], row["role"]) for row in cli("cards", "imports", "--json").json]
    assert listed == [("Rumoured Deckhand", "superseded"), ("Sea Cat", "superseded")]
    assert store_path().read_bytes() == (HERE / "imported-cards.json").read_bytes()


def test_a_deck_with_the_cards_is_legal_and_has_nothing_of_the_users_own():
    cards = {**optcg.read_deck("ST01").cards, "ST01-002": 0, "ST01-003": 0, "EB05-003": 4, "OP18-003": 4}
    verdict = optcg.validate(optcg.Deck("ST01-001", cards), "extra", "2026-12-01")
    assert (verdict.legal, verdict.not_shipped) == (True, [])


def test_a_replay_is_told_and_plays_out_as_recorded(cli):
    replay = optcg.load_replay(HERE / "replay.json")
    assert [card.id for card in replay.cards] == ["OP18-003"]
    assert replay.verify(optcg.load_ruleset()) is None
    assert "Sea Cat" in cli("replay", HERE / "replay.json").out


def test_a_saved_game_goes_on_with_the_shipped_card():
    game = optcg.load_game(HERE / "saved-game.json")
    seat = game.decision.seat
    game.apply(next(option for option in game.decision.options if option.kind == "play"))
    you = game.view(seat).you
    assert ([unit.power for unit in you.characters], len(you.hand)) == ([Pool()["EB05-003"].power], 4)
