"""What the server refuses."""

import socket

import pytest

import optcg

HOME = "http://127.0.0.1:8750"


@pytest.mark.parametrize("path", ["/", "/static/icon.svg", "/api/openapi.json", "/api/v1/decks", "/no-such-page"])
@pytest.mark.parametrize(
    "headers",
    [
        {"host": "other.test"},
        {"host": "127.0.0.1.other.test:8750"},
        {"host": "localhost:8750@other.test"},
        {"origin": "https://other.test"},
        {"origin": "http://127.0.0.1:8751"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused_on_every_path(client, path, headers):
    answer = client.get(HOME + path, headers=headers)
    assert (answer.status_code, list(answer.json())) == (403, ["error"])


def test_a_foreign_form_saves_nothing(client):
    assert client.post("/decks", json={"deck": "ST01"}, headers={"origin": "https://other.test"}).status_code == 403
    assert client.get("/decks").json()["items"] == []


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": HOME},
        {"host": "localhost:9000", "origin": "http://localhost:9000"},  # through a forwarded port
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"},  # a link
    ],
    ids=str,
)
def test_its_own_pages_are_answered_and_may_load_only_its_own_files(client, headers):
    answer = client.get(HOME, headers=headers)
    assert answer.status_code == 200
    assert "default-src 'self'" in answer.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("path", "key", "others"),
    [
        ("/play/deck/validate", "deck", {}),
        ("/lists/inspect", "deck", {}),
        ("/decks", "deck", {}),
        ("/games", "opponent", {"deck": "ST01"}),
        ("/jobs/gauntlet", "deck", {}),
        ("/jobs/compare", "old", {"deck": "ST01"}),
    ],
)
def test_a_deck_is_never_taken_for_a_path(client, tmp_path, path, key, others):
    file = tmp_path / "mine.txt"
    file.write_text(optcg.write_deck("ST01"))
    answer = client.post(path, json=others | {key: str(file)})
    assert (answer.status_code, "no cards" in answer.json()["error"]) == (400, True)


@pytest.mark.parametrize("key", ["against", "lock", "candidates"])
def test_nor_are_opponents_or_cards(client, tmp_path, key):
    file = tmp_path / "mine.txt"
    file.write_text(optcg.write_deck("ST01"))
    assert client.post("/jobs/tune", json={"deck": "ST01", "format": "casual", key: [str(file)]}).status_code == 400


@pytest.mark.parametrize("path", ["/games", "/jobs/gauntlet"])
@pytest.mark.parametrize("agent", ["{file}:Agent", "learned:{file}", "search:10:{file}"])
def test_an_agent_is_never_a_file(client, tmp_path, path, agent):
    file = tmp_path / "agent.py"
    file.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    answer = client.post(path, json={"deck": "ST01", "agent": agent.format(file=file)})
    assert (answer.status_code, answer.json()["error"].startswith("agent:")) == (400, True)
    assert not (tmp_path / "ran").exists()


def test_a_link_is_read_and_never_fetched(client):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        link = f"http://127.0.0.1:{listener.getsockname()[1]}/?deck=1xOP01-001;4xOP01-016"
        assert client.post("/lists/inspect", json={"deck": link}).json()["deck"]["cards"] == {"OP01-016": 4}
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(
    "path", ["/static/..%2Fapp.py", "/static/%2E%2E/app.py", "/shared/report.html", "/api/v1/decks/..%2Fjobs"]
)
def test_no_other_file_is_served(client, path):
    assert client.get(HOME + path).status_code == 404


@pytest.mark.parametrize("is_announced", [True, False])
def test_a_request_that_is_too_large_is_refused(client, is_announced):
    chunks = [b" " * 100_000] * 11
    answer = client.post("/play/deck/validate", content=b"".join(chunks) if is_announced else iter(chunks))
    assert (answer.status_code, answer.json()) == (413, {"error": "the request is larger than the limit of 1 MB"})


def test_a_port_in_use_is_a_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        run = cli("serve", "--port", listener.getsockname()[1])
    assert (run.code, run.out) == (2, "")
    assert "--port 0" in run.err


def test_it_listens_on_loopback_only():
    from optcg.server.listening import listen

    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
