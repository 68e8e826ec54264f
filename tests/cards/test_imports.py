import json
import subprocess
import sys

import pytest

from optcg.cards.card import PrintedCard
from optcg.cards.imports import ImportedCard, imported_cards, store_path, update_imports
from optcg.cards.pool import Pool
from optcg.effects import grammar
from optcg.effects.atoms import Draw
from optcg.rulesets import load_ruleset

DRAW = "[On Play] Draw 3 cards."
NONSENSE = "[On Play] Juggle 3 cards."
LOST_SIGN = "[On Play] Give up to 3 of your opponent's Characters 7000 power during this turn."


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


@pytest.mark.parametrize(("content", "message"), [("{", "is damaged"), (json.dumps({"version": 2}), "version 2")])
def test_an_unreadable_store_is_named_and_never_overwritten(cli, file_of, data_home, content, message):
    data_home.mkdir()
    store_path().write_text(content)
    run = cli("cards", "import", file_of({"ZZ01-001": DRAW}))
    assert (run.code, message in run.err, store_path().read_text()) == (2, True, content)
    assert cli("cards", "remove", "--all").code == 0
    assert imported_cards() == ()
