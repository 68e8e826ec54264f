"""The routes whose names are fixed answer as the commands do."""

import json
import re

import jsonschema
import msgspec
import pytest

import optcg

VALIDATE = "/play/deck/validate"


@pytest.mark.parametrize("form", ["optcgsim", "limitless", "egman-url", "csv"])
def test_a_pasted_list_is_judged_as_on_the_command_line(client, cli, form):
    text = optcg.write_deck("ST01", form)
    answer = client.post(VALIDATE, json={"deck": text, "format": "extra", "date": "2026-12-01"})
    assert answer.status_code == 200
    assert [answer.json()] == cli("validate", text, "--format", "extra", "--date", "2026-12-01", "--json").json


def test_an_illegal_deck_is_an_answer_and_no_error(client):
    answer = client.post(
        VALIDATE, json={"leader_id": "OP01-001", "main_deck_card_ids": ["OP01-016"] * 5, "format": "casual"}
    )
    assert answer.status_code == 200
    assert [(each["code"], each["card_id"]) for each in answer.json()["violations"]] == [
        ("main_deck_wrong_size", None),
        ("card_copy_limit_exceeded", "OP01-016"),
    ]


def test_a_request_with_no_leader_says_so(client):
    violations = client.post(VALIDATE, json={"main_deck_card_ids": ["OP01-016"]}).json()["violations"]
    assert violations[0]["code"] == "leader_missing"


def test_what_a_list_skips_is_noted(client):
    notes = client.post(VALIDATE, json={"deck": "1xOP01-001\n4xOP01-016\nsleeves in blue", "format": "casual"}).json()[
        "notes"
    ]
    assert any("sleeves in blue" in note for note in notes)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "JSON object"),
        (b"{", "truncated"),
        (b"[]", "Expected `object`"),
        (b"{}", "either `deck`"),
        (b'{"deck": "ST01", "leader_id": "OP01-001"}', "either `deck`"),
        (b'{"deck": "ST01", "formatt": "extra"}', "formatt"),
        (b'{"deck": "ST01", "format": "modern"}', "casual, extra, standard"),
        (b'{"deck": "ST01", "date": "1/2/2026"}', "date"),
        (b'{"deck": 7}', "deck"),
        (b'{"deck": "\xff"}', "UTF-8"),
        (b'{"deck": {"leader": "OP01-001", "cards": {"OP01-016": -1}}}', "whole number"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: str(value[:40]),
)
def test_a_faulty_request_is_told_its_fault(client, body, cause):
    answer = client.post(VALIDATE, content=body)
    assert answer.status_code == 400
    assert cause in answer.json()["error"]


def test_the_grammar_is_as_on_the_command_line(client, cli):
    assert [client.get("/play/effect-grammar").json()] == cli("grammar", "--json").json


def test_the_state_schema_describes_a_view(client):
    schema = client.get("/play/game-state-schema").json()
    view = json.loads(msgspec.json.encode(optcg.new_game("ST01", "ST02", seed=1).view(0)))
    jsonschema.validate(view, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(view | {"turn": "first"}, schema)


def test_the_description_explains_every_route_and_its_references_lead_somewhere(client):
    answer = client.get("http://127.0.0.1:8750/api/openapi.json")
    paths = answer.json()["paths"]
    assert {f"/api/v1{VALIDATE}", "/api/v1/jobs/gauntlet", "/api/v1/games/{key}/answer"} <= paths.keys()
    assert all(operation["description"] for path in paths.values() for operation in path.values())
    assert (
        set(re.findall(r'"#/components/schemas/([^"]+)"', answer.text)) <= answer.json()["components"]["schemas"].keys()
    )
