"""Playing against an agent, and what the player is not told."""

import random
import re

import pytest

import optcg

GAME = {"deck": "ST01", "opponent": "ST02", "agent": "random", "first": "you", "seed": 987654321}


def start(client, **changes):
    return client.post("/games", json=GAME | changes).json()


def answer(client, position, option):
    return client.post(
        f"/games/{position['game']['id']}/answer", json={"answers": position["answers"], "option": option}
    )


def option_of(position, kind):
    return next(option for option in position["decision"]["options"] if option["kind"] == kind)


def test_games_that_differ_in_the_agents_list_look_the_same(client):
    other = optcg.read_deck("ST02")
    cards = {number.replace("ST02-004", "OP01-036"): copies for number, copies in other.cards.items()}
    positions = [start(client), start(client, opponent={"leader": other.leader, "cards": cards, "name": "a secret"})]
    for position in positions:
        del position["game"]["id"], position["game"]["created"]
    assert positions[0] == positions[1]
    assert str(GAME["seed"]) not in str(positions)


@pytest.mark.parametrize("most_answers", [8, pytest.param(1000, marks=pytest.mark.slow)])
def test_no_card_of_the_agents_is_named_before_the_player_has_seen_it(client, tmp_path, most_answers):
    positions, choices = [start(client)], random.Random(1)
    while positions[-1]["decision"] and len(positions) <= most_answers:
        assert positions[-1]["decision"]["seat"] == 0
        positions.append(answer(client, positions[-1], choices.choice(positions[-1]["decision"]["options"])).json())
    path = f"/games/{positions[0]['game']['id']}"
    client.post(f"{path}/concede")
    (tmp_path / "replay.json").write_bytes(client.get(f"{path}/replay").content)
    replay, ruleset = optcg.load_replay(tmp_path / "replay.json"), optcg.load_ruleset()

    game, waiting = replay.position(ruleset, step=0), iter(positions)
    for step in replay.steps:
        if game.decision.seat == 0:
            seen = set(re.findall(r"ST02-\d+", str(game.events(0)))) | {"ST02-001"}
            assert set(re.findall(r"ST02-\d+", str(next(waiting)))) <= seen
        if hasattr(step.move, "option"):
            game.apply(step.move.option)


def test_the_replay_is_withheld_until_the_game_is_over(client):
    path = f"/games/{start(client)['game']['id']}"
    assert client.get(f"{path}/replay").status_code == 409
    assert client.post(f"{path}/concede").json()["game"]["outcome"] == {"winner": 1, "reason": "concession"}
    assert client.get(f"{path}/replay").json()["format"] == "optcg-replay"
    assert client.get(f"{path}/hint").status_code == 400


def test_undo_takes_back_an_answer_and_the_agents_moves_after_it(client):
    dealt = start(client)
    path = f"/games/{dealt['game']['id']}"
    kept = answer(client, dealt, option_of(dealt, "pass")).json()
    later = answer(client, kept, option_of(kept, "end_turn")).json()
    assert "Turn 2: Agent." in later["news"]
    assert later["log"] == kept["log"] + kept["news"]
    client.post(f"{path}/concede")
    assert [client.post(f"{path}/undo").json() for _ in range(3)] == [later, kept, dealt]
    assert client.post(f"{path}/undo").status_code == 409


def test_a_second_click_and_an_illegal_move_change_nothing(client):
    dealt = start(client)
    kept = answer(client, dealt, option_of(dealt, "pass")).json()
    assert answer(client, dealt, option_of(kept, "end_turn")).status_code == 409
    assert answer(client, kept, {"kind": "yes"}).status_code == 400
    assert client.get(f"/games/{dealt['game']['id']}").json() == kept


def test_a_hint_ranks_the_options_at_hand(client):
    dealt = start(client)
    advice = client.get(f"/games/{dealt['game']['id']}/hint", params={"iterations": 2}).json()
    assert sorted(each["option"]["kind"] for each in advice["options"]) == ["pass", "yes"]


def test_a_surprise_opponent_is_from_the_field(client):
    assert start(client, opponent=None)["view"]["opponent"]["leader"]["number"] in {
        deck.leader for deck in optcg.load_field().decks
    }


def test_an_illegal_deck_is_refused_with_its_problems(client):
    assert "exactly 50 cards" in start(client, deck="1xOP01-001\n4xOP01-016")["error"]
