import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from optcg.cards.card import PrintedCard
from optcg.cards.imports import ImportedCard, imported_cards, list_imports, store_path, update_imports
from optcg.cards.pool import Pool
from optcg.effects import grammar
from optcg.effects.atoms import Draw
from optcg.rulesets import load_ruleset
from optcg.simulations.checks.soak.dealing import Dealer

DRAW = "[On Play] Draw 3 cards."
NONSENSE = "[On Play] Juggle 3 cards."
LOST_SIGN = "[On Play] Give up to 3 of your opponent's Characters 7000 power during this turn."
HANDLER = """
from optcg.handlers import handler

@handler("ZZ01-001", "1", when="[On Play]")
def scribe(ctx):
    ctx.draw(3)
"""


@pytest.fixture
def file_of(tmp_path):
    def write(texts, name="cards.txt"):
        stats = "name: Scribe\ncategory: Character\ncolor: Red\ncost: 1\npower: 1000"
        blocks = (f"id: {number}\n{stats}\ntext: {text}\n" for number, text in texts.items())
        (tmp_path / name).write_text("\n".join(blocks), encoding="utf-8")
        return tmp_path / name

    return write


def test_each_card_is_reported_and_only_whole_ones_are_stored(cli, file_of):
    run = cli("cards", "import", file_of({"ZZ01-001": DRAW, "ZZ01-002": NONSENSE, "ZZ01-003": LOST_SIGN}), "--json")
    assert run.code == 1
    assert [(row["status"], row["outcome"]) for row in run.json] == [
        ("parsed", "added"),
        ("needs_handler", "added"),
        ("damaged", "skipped"),
    ]
    assert "Juggle" in run.json[1]["reasons"][0]
    assert "line 17: a minus sign" in run.json[2]["reasons"][0]
    cards = load_ruleset().cards
    assert cards["ZZ01-001"].abilities[0].actions == (Draw(3),)
    assert cards["ZZ01-002"].unparsed
    assert "ZZ01-003" not in cards


def test_text_that_parses_but_cannot_be_played_is_not_called_parsed(cli, file_of):
    """Only an Event has [Counter] (10-2-4-1)."""
    run = cli("cards", "import", file_of({"ZZ01-001": "[Counter] Draw 1 card."}), "--json")
    assert (run.code, run.json[0]["status"]) == (1, "needs_handler")
    assert "only an Event" in run.json[0]["reasons"][0]


def test_no_command_calls_such_a_card_playable(cli, file_of, tmp_path):
    cli("cards", "import", file_of({"ZZ01-001": f"{DRAW}\n  [Counter] Draw 1 card."}))
    (unsupported,) = cli("validate", "1xST01-001 4xZZ01-001", "--json").json[0]["unsupported"]
    assert "in ability 2, the engine refuses the text (only an Event" in unsupported["message"]
    assert cli("cards", "coverage", "--json").json[0]["unsupported_cards"] == ["ZZ01-001"]
    shown = cli("cards", "show", "ZZ01-001", "--json").json[0]
    assert [ability["source"] for ability in shown["abilities"]] == ["grammar", "unsupported"]
    assert cli("handlers", "check", "ZZ01-001").code == 1
    assert "ZZ01-001" not in {card.id for card in Dealer(load_ruleset().cards).cards}


@pytest.mark.parametrize("text", [NONSENSE, "[Counter] Draw 1 card."])
@pytest.mark.parametrize("options", [[], ["--dry-run"]])
def test_a_handler_for_a_new_card_counts_even_in_a_dry_run(cli, file_of, tmp_path, text, options):
    (tmp_path / "mine.py").write_text(HANDLER)
    run = cli("cards", "import", file_of({"ZZ01-001": text}), "--handlers", tmp_path / "mine.py", "--json", *options)
    assert (run.code, run.json[0]["status"]) == (0, "has_handler")


def test_a_file_that_agrees_with_the_shipped_card_undoes_a_replacement(cli, file_of, tmp_path):
    cli("cards", "import", file_of({"ST01-003": DRAW}), "--replace")
    facts = "id: ST01-003\nname: Karoo\ncategory: Character\ncolor: Red\nattribute: Strike\ntypes: Animal/Alabasta"
    (tmp_path / "karoo.txt").write_text(f"{facts}\ncost: 1\npower: 3000\ncounter: 1000")
    assert cli("cards", "import", tmp_path / "karoo.txt", "--json").json[0]["outcome"] == "same_as_shipped"
    assert len(list_imports()) == 1
    cli("cards", "import", tmp_path / "karoo.txt", "--replace")
    assert list_imports() == ()


def test_a_shipped_card_is_replaced_only_on_request_and_comes_back(cli, file_of):
    path, shipped = file_of({"OP01-016": DRAW}), Pool()["OP01-016"]
    assert "only with --replace" in cli("cards", "import", path).out
    assert load_ruleset().cards["OP01-016"] == shipped

    assert cli("cards", "import", path, "--replace").code == 0
    replaced = load_ruleset().cards["OP01-016"]
    assert (replaced.name, replaced.block) == ("Scribe", shipped.block)

    assert cli("cards", "remove", "op01-016").code == 0
    assert load_ruleset().cards["OP01-016"] == shipped


def test_an_import_gives_way_when_a_later_release_ships_its_card(cli):
    update_imports([ImportedCard(PrintedCard("OP01-016", "Spoiled", "character", ("red",)), "spoilers.txt")])
    assert imported_cards() == ()
    assert cli("cards", "imports", "--json").json[0]["role"] == "superseded"


def test_importing_again_updates_a_card_unless_the_new_text_is_damaged(cli, file_of):
    cli("cards", "import", file_of({"ZZ01-001": NONSENSE}))
    assert cli("cards", "import", file_of({"ZZ01-001": DRAW}), "--json").json[0]["outcome"] == "updated"
    cli("cards", "import", file_of({"ZZ01-001": LOST_SIGN}))
    assert imported_cards()[0].abilities[0].actions == (Draw(3),)


def test_a_name_or_type_spelled_unlike_the_shipped_ones_is_pointed_out(cli, file_of):
    text = "[On Play] Play up to 3 [Monkey D. Luffy] or {navy} or {Supernovas} type cards from your hand."
    name_note, type_note = cli("cards", "import", file_of({"ZZ01-001": text}), "--json").json[0]["notes"]
    assert name_note.endswith("'Monkey.D.Luffy'")
    assert type_note.endswith("'Navy'")


def test_a_dry_run_or_an_unreadable_file_stores_nothing(cli, file_of, tmp_path):
    path = file_of({"ZZ01-001": DRAW})
    assert "Would store 1 of 1" in cli("cards", "import", path, "--dry-run").out
    run = cli("cards", "import", path, tmp_path / "missing.json")
    assert (run.code, "missing.json" in run.err) == (2, True)
    assert cli("cards", "import", path, "--handlers", tmp_path / "missing.py").code == 2
    assert not store_path().exists()


def test_imports_are_listed_and_removed_by_card_or_set(cli, file_of):
    cli("cards", "import", file_of(dict.fromkeys(["ZZ01-001", "ZZ01-002", "ZZ02-001", "ZZ03-001"], DRAW)))
    assert cli("cards", "remove", "ZZ01", "ZZ09").code == 2
    assert len(imported_cards()) == 4
    cli("cards", "remove", "ZZ01", "ZZ03-001")
    assert [(row["id"], row["source"], row["text"]) for row in cli("cards", "imports", "--json").json] == [
        ("ZZ02-001", "cards.txt", DRAW)
    ]
    assert cli("cards", "remove").code == 2
    cli("cards", "remove", "--all")
    assert imported_cards() == ()


def test_cards_are_parsed_again_only_when_the_grammar_changes(cli, file_of, monkeypatch):
    cli("cards", "import", file_of({"ZZ01-001": DRAW}))
    monkeypatch.setattr(grammar, "parse_card", lambda text, trigger: ())
    assert imported_cards()[0].abilities
    monkeypatch.setattr(grammar, "GRAMMAR_VERSION", "later")
    assert not imported_cards()[0].abilities


def test_loading_imported_cards_does_not_load_pyparsing(cli, file_of):
    cli("cards", "import", file_of({"ZZ01-001": DRAW}))
    script = "import sys, optcg.cards.imports as i; print(len(i.imported_cards()), 'pyparsing' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1 False\n"


def test_a_damaged_cache_is_rebuilt(cli, file_of, data_home):
    cli("cards", "import", file_of({"ZZ01-001": DRAW}))
    (data_home / "imported-cards.cache.json").write_text("{")
    assert imported_cards()[0].abilities[0].actions == (Draw(3),)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "is damaged"),
        ('{"version": 2}', "version 2"),
        ('{"format": "optcg-run", "version": 1}', "an optcg-run file"),
    ],
)
def test_an_unreadable_store_is_named_and_never_overwritten(cli, file_of, data_home, content, message):
    data_home.mkdir()
    store_path().write_text(content)
    run = cli("cards", "import", file_of({"ZZ01-001": DRAW}))
    assert (run.code, message in run.err, store_path().read_text()) == (2, True, content)
    assert cli("cards", "remove", "--all").code == 0
    assert imported_cards() == ()


def test_a_store_that_does_not_name_its_format_opens_and_is_then_named(cli, file_of, data_home):
    printed = {"id": "ZZ01-002", "name": "Old", "category": "character", "colors": ["red"], "text": DRAW}
    data_home.mkdir()
    store_path().write_text(json.dumps({"version": 1, "cards": [{"printed": printed, "source": "old.txt"}]}))
    cli("cards", "import", file_of({"ZZ01-001": DRAW}))
    assert [card.name for card in imported_cards()] == ["Scribe", "Old"]
    assert json.loads(store_path().read_text())["format"] == "optcg-imported-cards"


def test_simultaneous_imports_lose_no_card():
    numbers = [f"ZZ01-{serial:03}" for serial in range(12)]
    cards = [ImportedCard(PrintedCard(number, "Scribe", "character", ("red",)), "cards.txt") for number in numbers]
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(update_imports, ([card] for card in cards)))
    assert [card.printed.id for card in list_imports()] == numbers


def test_a_data_folder_that_cannot_be_made_is_named(cli, file_of, data_home):
    data_home.write_text("a file")
    run = cli("cards", "import", file_of({"ZZ01-001": DRAW}))
    assert (run.code, str(data_home) in run.err) == (2, True)


def test_keys_that_were_added_to_the_store_outlive_an_import_and_a_removal(cli, file_of):
    cli("cards", "import", file_of({"ZZ01-001": DRAW, "ZZ01-002": DRAW}))
    store = json.loads(store_path().read_text())
    store["owner"] = "Ünal"
    for entry in store["cards"]:
        entry["seen"] = {"at": [1, 2.5]}
    store_path().write_text(json.dumps(store))
    cli("cards", "import", file_of({"ZZ01-001": NONSENSE, "ZZ01-003": DRAW}))
    cli("cards", "remove", "ZZ01-003")
    store["cards"][0]["printed"]["text"] = NONSENSE
    assert json.loads(store_path().read_bytes()) == store


def test_with_no_home_folder_only_importing_fails(cli, file_of, monkeypatch):
    def homeless(*_, **__):
        raise RuntimeError("Could not determine home directory.")

    monkeypatch.delenv("OPTCG_DATA_DIR")
    monkeypatch.setattr("platformdirs.user_data_path", homeless)
    assert cli("validate", "ST01", "--format", "casual").code == 0
    run = cli("cards", "import", file_of({"ZZ01-001": DRAW}))
    assert (run.code, "set OPTCG_DATA_DIR" in run.err) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows makes up a home folder for any name")
def test_a_data_folder_in_the_home_of_no_user_is_named(cli, monkeypatch):
    monkeypatch.setenv("OPTCG_DATA_DIR", "~no-such-user/data")
    run = cli("validate", "ST01")
    assert (run.code, "OPTCG_DATA_DIR is ~no-such-user/data" in run.err) == (2, True)
