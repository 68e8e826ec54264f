"""What programs that edit decks, tell games and keep documents are given."""

from typing import Literal

import msgspec
import pytest

import optcg
from optcg.reports import card_faces

RED_ZORO, NAMI, GREEN_KID = "OP01-001", "OP01-016", "OP01-051"


def test_a_search_keeps_to_the_leaders_colours():
    query = optcg.Query(set_code="OP01")
    found = {card.id for card in optcg.search_cards(query, leader=RED_ZORO)}
    assert NAMI in found
    assert not found & {GREEN_KID, RED_ZORO}
    assert GREEN_KID in {card.id for card in optcg.search_cards(query)}
    with pytest.raises(optcg.OptcgError, match="not the number of a Leader"):
        optcg.search_cards(leader=NAMI)


def test_play_rates_are_shares_and_cover_the_fields_list():
    deck = optcg.load_field().decks[0]
    rates = optcg.play_rates(deck.leader)
    assert all(0 <= rate <= 1 for rate in rates.values())
    assert next(iter(rates)) in deck.cards
    assert optcg.play_rates("ZZ01-001") == {}


def test_a_summary_counts_the_known_cards():
    summary = optcg.summarise_deck(optcg.Deck(RED_ZORO, {NAMI: 3, "ZZ01-001": 2}))
    assert summary.cost_curve == {1: 3}


@pytest.mark.parametrize("form", optcg.DECK_FORMS)
def test_each_form_reads_back(form):
    assert optcg.read_deck(optcg.write_deck("ST01", form).encode()).cards == optcg.read_deck("ST01").cards


def test_a_face_has_the_cards_text():
    faces = card_faces([NAMI, "ZZ01-001"])
    assert list(faces) == [NAMI]
    assert faces[NAMI].text["1"].startswith("[On Play]")


def test_an_ability_that_stops_the_grammar_hides_no_other():
    stopped, read = optcg.read_card_text("[On Play] Draw 1 pancake. [On K.O.] Draw 2 cards.")
    assert stopped.atoms is None
    assert stopped.text[stopped.stop.column :].startswith("pancake")
    assert (read.atoms.id, read.meaning, read.stop) == ("2", "[On K.O.] Draw 2 cards.", None)


def test_a_recorded_game_has_the_events_of_the_one_played():
    game, options = optcg.new_game("ST01", "ST02", seed=4, log=True), []
    for _ in range(12):
        options.append(game.decision.options[0])
        game.apply(options[-1])
    game.concede(1)
    replay = optcg.record_game("ST01", "ST02", options, seed=4, conceded=1)
    assert replay.events == game.events()
    told = optcg.narrate(game.events(0), ("Ann", "Bo"))
    assert told[-1] == "Ann wins, by concession."
    assert {line for line in told if line.startswith("Bo draws")} == {"Bo draws a card."}


class Note(msgspec.Struct):
    text: str
    format: Literal["note"] = "note"
    version: Literal[1] = 1


def test_a_shelf_names_the_files_that_it_cannot_read_and_leaves_them(tmp_path):
    shelf = optcg.Shelf(tmp_path, Note, "note")
    kept, newer = shelf.new_key(), shelf.new_key()
    shelf[kept] = Note("hello")
    shelf.path(newer).write_text('{"format": "note", "version": 2}')
    notes, [refusal] = shelf.read_all()
    assert notes == [Note("hello")]
    assert "version 2" in refusal
    del shelf[kept]
    assert list(tmp_path.iterdir()) == [shelf.path(newer)]


@pytest.mark.parametrize("key", ["../note", "*", "", "0123456789ab\n"])
def test_a_shelfs_key_is_never_a_path(tmp_path, key):
    with pytest.raises(KeyError):
        optcg.Shelf(tmp_path, Note, "note")[key] = Note("hello")
