"""A logged game as a replay."""

import pytest

from optcg import events
from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.rulesets import load_ruleset
from optcg.simulations.audit.replaying import replay_of, with_full_list
from optcg.simulations.audit.verdicts import audit_text
from optcg.simulations.replays.replay import load_replay

SEEN = {"ST01-003": 1, "ST01-005": 2, "ST01-008": 2, "ST01-009": 6}


def audited(text):
    (game,) = audit_text(text, "game.log", load_ruleset())
    return game


def test_a_concession_with_nothing_left_to_do_ends_the_game_in_that_turn(opening, tmp_path):
    client = opening(fifth_card="ST01-005")
    client.attach(0, "ST01-003", 3)
    for attacker, power in ("ST01-003", 6000), ("ST01-001", 5000):
        client.attack(0, attacker, "ST02-001")
        client.clash(attacker, power, "ST02-001", 5000)
        client.hit(1)
    client.say(0, "Concedes!")
    # This Leader has no ability to use, so only ending the turn is left.
    replay_of(audited(client.text.replace("ST01-001", "OP01-001")), load_ruleset()).save(tmp_path / "game.json")
    replay = load_replay(tmp_path / "game.json")
    assert [event.turn for event in replay.events if isinstance(event, events.TurnEnded)] == [1, 2]
    assert replay.events[-1] == events.GameEnded(1, "concession")
    assert (replay.version, replay.verify(load_ruleset())) == (2, None)


def test_the_players_go_by_their_leaders(short_game):
    def names(text):
        return [deck.name for deck in replay_of(audited(text), load_ruleset()).decks]

    assert names(short_game()) == ["Monkey.D.Luffy", 'Eustass"Captain"Kid']
    assert names(short_game().replace("ST02-001", "ST01-001")) == ["Monkey.D.Luffy (seat 0)", "Monkey.D.Luffy (seat 1)"]


def test_a_replay_that_stops_early_says_who_won_the_real_game(opening):
    client = opening()
    for _ in range(5):
        client.move(1, "life", "hand")
    client.attack(0, "ST01-001", "ST02-001")
    client.clash("ST01-001", 5000, "ST02-001", 5000)
    client.lines.append('Kid ["ST02-001">ST02-001] hit for 1 damage')
    failure = replay_of(audited(client.text), load_ruleset()).failure
    assert "moves from the Life to the hand" in failure
    assert failure.endswith("In the real game, Monkey.D.Luffy won in turn 3.")


def test_a_full_list_supplies_the_cards_that_the_log_never_names(short_game):
    mine = Deck("ST01-001", SEEN | {"ST01-002": 20, "ST01-004": 19})
    game, seat = with_full_list(audited(short_game()), mine, load_ruleset())
    replay = replay_of(game, load_ruleset())
    assert (seat, game.verdict.status, replay.decks[0].cards) == (0, "matched", mine.cards)
    assert replay.verify(load_ruleset()) is None


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (Deck("OP01-001", SEEN | {"ST01-002": 39}), "has the Leader Monkey.D.Luffy"),
        (Deck("ST01-001", SEEN), "has 50 cards, and the list has 11"),
        (Deck("ST01-001", SEEN | {"ST01-008": 1, "ST01-002": 40}), r"shows 2 of Nico Robin \(ST01-008\)"),
    ],
)
def test_a_list_that_the_log_contradicts_is_refused(short_game, deck, cause):
    with pytest.raises(OptcgError, match=cause):
        with_full_list(audited(short_game()), deck, load_ruleset())
