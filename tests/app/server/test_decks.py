"""Inspecting, searching and saving."""

import optcg

RED_ZORO, NAMI, GREEN_KID = "OP01-001", "OP01-016", "OP01-051"


def numbers(client, **query):
    return [match["number"] for match in client.get("/cards", params=query).json()["cards"]]


def test_a_faulty_list_is_still_described(client):
    deck = {"leader": RED_ZORO, "cards": {NAMI: 4, GREEN_KID: 1, "ZZ01-001": 2}}
    found = client.post("/lists/inspect", json={"deck": deck, "format": "casual"}).json()
    assert found["deck"]["name"] == "Red Roronoa Zoro"
    assert {each["card_id"] for each in found["verdict"]["violations"]} == {None, GREEN_KID, "ZZ01-001"}
    assert found["summary"]["cost_curve"] == {"1": 4, "8": 1}
    assert found["faces"].keys() == {RED_ZORO, NAMI, GREEN_KID}


def test_a_file_may_be_as_notepad_saves_it(client):
    data = optcg.write_deck("ST01").replace("\n", "\r\n").encode("utf-16")
    assert client.post("/lists/read-file", content=data).json()["deck"]["cards"] == optcg.read_deck("ST01").cards


def test_the_search_knows_the_leader_and_the_format(client):
    query = {"leader": RED_ZORO, "cost": "1", "date": "2026-12-01"}
    assert numbers(client, words="op01-016", **query) == [NAMI]
    assert numbers(client, words="op01-016", format="standard", **query | {"leader": "ST02-001"}) == []
    assert numbers(client, words="st01-007", **query) == ["ST01-007"]
    assert numbers(client, words="st01-007", format="standard", **query) == []  # block 1 has rotated out


def test_names_come_before_mentions_and_then_what_is_played_most(client):
    matches = client.get("/cards", params={"leader": RED_ZORO, "cost": "1", "words": "nami"}).json()["cards"]
    ranks = [("Nami" in match["face"]["name"], match["play_rate"] or 0) for match in matches]
    assert ranks == sorted(ranks, reverse=True)
    assert ranks[0][1] > 0


def test_a_stale_tab_cannot_undo_a_newer_change(client):
    saved = client.post("/decks", json={"deck": "ST01"}).json()
    path = f"/decks/{saved['id']}"
    assert client.put(path, json={"deck": "ST02", "revision": 1}).json()["revision"] == 2
    assert client.put(path, json={"deck": "ST03", "revision": 1}).status_code == 409
    assert client.get(path).json()["deck"]["leader"] == "ST02-001"
    assert client.delete(path).status_code == 204
    assert client.get(path).status_code == 404


def test_a_damaged_file_hides_no_other_deck_and_is_left_alone(client, folder):
    whole, cut = (client.post("/decks", json={"deck": "ST01"}).json()["id"] for _ in range(2))
    file = folder / "decks" / f"{cut}.json"
    file.write_text('{"format": "optcg-sa')
    listing = client.get("/decks").json()
    assert [saved["id"] for saved in listing["items"]] == [whole]
    assert [file.name in message for message in listing["unreadable"]] == [True]
    assert client.put(f"/decks/{cut}", json={"deck": "ST02", "revision": 1}).status_code == 400
    assert file.read_text() == '{"format": "optcg-sa'
