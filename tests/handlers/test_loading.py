"""Where handlers come from, which one wins, and how they reach other processes."""

import importlib
import multiprocessing
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

import msgspec
import pytest

import optcg
from optcg.cards.pool import Pool
from optcg.effects import atoms as a
from optcg.handlers import HandlerError, Registry, define, handler
from optcg.testing import Board, Scenario, check_card
from props import KAROO

USOPP, IMU = "ST01-002", "OP13-079"
SOURCE = """\
from optcg.handlers import handler

@handler({card!r}, {ability!r}, when={when!r})
def mine(ctx):
    {body}
"""


def write(path, card=KAROO, ability="extra", when="[On Play]", body="ctx.draw(2)"):
    path.parent.mkdir(exist_ok=True)
    path.write_text(SOURCE.format(card=card, ability=ability, when=when, body=body))
    return path


def cards_drawn(ruleset):
    with Scenario(Board(hand=[KAROO], don=1), ruleset=ruleset) as table:
        table.play(KAROO)
        return len(table.me.hand)


def test_one_runs_handlers_do_not_leak_into_another(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    file = write(tmp_path / "handlers.py")
    first = optcg.load_ruleset(file)
    second = optcg.load_ruleset([write(file, body="ctx.draw(3)")])
    assert [cards_drawn(ruleset) for ruleset in (first, second, optcg.load_ruleset())] == [2, 3, 0]
    assert first.handled[KAROO][0].digest != second.handled[KAROO][0].digest


def test_a_folder_loads_without_its_tests_and_its_files_can_share_code(tmp_path):
    write(tmp_path / "a.py", body="ctx.draw(COUNT)\nfrom ._shared import COUNT")
    (tmp_path / "_shared.py").write_text("COUNT = 4")
    (tmp_path / "test_a.py").write_text("raise SystemExit")
    assert cards_drawn(optcg.load_ruleset([tmp_path, tmp_path / "a.py"])) == 4


def test_two_folders_and_an_agent_each_keep_their_own_helper(tmp_path):
    for folder, card in [("one", KAROO), ("two", "ST01-008")]:
        body = f"assert helper.OWNER == {folder!r}\nfrom . import helper"
        write(tmp_path / folder / "cards.py", card=card, body=body)
    (tmp_path / "bot").mkdir()
    (tmp_path / "bot" / "bot.py").write_text(
        "class Bot:\n"
        "    def choose(self, view, decision):\n"
        "        import helper\n"
        "        assert helper.OWNER == 'bot'\n"
        "        return next((one for one in decision.options if one.kind == 'play'), decision.options[-1])\n"
    )
    for folder in ("one", "two", "bot"):
        (tmp_path / folder / "helper.py").write_text(f"OWNER = {folder!r}")
    ruleset = optcg.load_ruleset([tmp_path / "one", tmp_path / "two"])
    deck, bot = f"1xST01-001 10x{KAROO} 10xST01-008", f"{tmp_path / 'bot' / 'bot.py'}:Bot"
    for jobs in (1, 2):
        result = optcg.simulate(deck, deck, 2, agents=bot, ruleset=ruleset, allow_illegal=True, jobs=jobs)
        assert result.failures == ()


@pytest.mark.parametrize(
    ("body", "culprit"),
    [
        ("from _helper import COUNT", "a.py:5"),
        ("import tools.counts", "a.py:5"),
        ("from . import _helper", "a.py:5"),
        ("pass\nfrom . import _careless", "_careless.py:1"),
    ],
)
def test_a_function_that_imports_a_neighbour_is_refused(tmp_path, body, culprit):
    (tmp_path / "_helper.py").write_text("COUNT = 4")
    (tmp_path / "_careless.py").write_text("def count(): import _helper")
    write(tmp_path / "tools" / "counts.py")
    with pytest.raises(HandlerError, match=rf"{culprit}: .*outside any function"):
        optcg.load_ruleset(write(tmp_path / "a.py", body=body))


def test_a_plain_import_gets_the_neighbour_and_no_namesake(tmp_path, monkeypatch):
    namesake = type(sys)("_helper")
    monkeypatch.setitem(sys.modules, "_helper", namesake)
    for count in (2, 3):
        file = write(tmp_path / str(count) / "a.py", body="ctx.draw(_helper.COUNT)\nimport _helper")
        file.with_name("_helper.py").write_text(f"COUNT = {count}")
        assert cards_drawn(pickle.loads(pickle.dumps(optcg.load_ruleset(file)))) == count
    assert sys.modules["_helper"] is namesake


def test_a_file_named_like_a_standard_module_does_not_bar_that_module(tmp_path):
    file = write(tmp_path / "math.py", body="ctx.draw(math.isqrt(9))\nimport math")
    assert cards_drawn(optcg.load_ruleset(file)) == 3


def test_two_functions_of_one_name_are_both_loaded(tmp_path):
    file = write(tmp_path / "a.py")
    file.write_text(file.read_text() + SOURCE.format(card="ST01-008", ability="extra", when="[On Play]", body="pass"))
    assert [one.card for one in Registry(file)] == [KAROO, "ST01-008"]


def test_handlers_that_a_shared_function_makes_belong_to_the_file_that_calls_it(tmp_path):
    (tmp_path / "_shared.py").write_text(
        "from optcg.handlers import handler\n"
        "def drawer(card, count):\n"
        "    handler(card, 'extra', when='[On Play]')(lambda ctx: ctx.draw(count))\n"
    )
    digests = set()
    for count in (2, 3):
        (tmp_path / "a.py").write_text(f"from ._shared import drawer\ndrawer({KAROO!r}, {count})")
        ruleset = optcg.load_ruleset(tmp_path)
        (info,) = ruleset.handled[KAROO]
        assert cards_drawn(ruleset) == count
        assert info.where.endswith("a.py:2")
        digests.add(info.digest)
    assert len(digests) == 2


def test_a_reloaded_module_has_only_its_new_handlers(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    write(tmp_path / "being_edited.py")
    module = importlib.import_module("being_edited")
    write(tmp_path / "being_edited.py", body="ctx.draw(10)")
    assert cards_drawn(optcg.load_ruleset(importlib.reload(module))) == 10


def test_a_registry_gives_back_its_handlers_which_show_only_a_card_and_an_ability():
    mine = define(KAROO.lower(), 1)(lambda: "")
    assert list(Registry(mine, [mine])) == [mine]
    assert {name: getattr(mine, name) for name in dir(mine) if name[0] != "_"} == {"card": KAROO, "ability": "1"}


def test_two_handlers_for_one_ability_are_both_named(tmp_path):
    write(tmp_path / "a.py"), write(tmp_path / "b.py")
    with pytest.raises(HandlerError, match=r"two handlers, mine at .*a\.py:3 and mine at .*b\.py:3"):
        Registry(tmp_path)


def test_a_users_handler_replaces_one_ability_and_says_what_it_overrides():
    ruleset = optcg.load_ruleset(
        [define(IMU, "1")(lambda: ""), define(USOPP, "trigger")(lambda: "[Trigger] Draw 1 card.")]
    )
    assert [info.overrides for number in (IMU, USOPP) for info in ruleset.handled[number]] == [
        "shipped handler",
        "grammar",
    ]
    first, trigger = ruleset.cards[USOPP].abilities
    assert (first, trigger.actions) == (Pool()[USOPP].abilities[0], (a.Draw(1),))
    assert [ability.id for ability in ruleset.cards[IMU].abilities] == ["1", "2"]


def test_a_handler_that_clashes_with_the_cards_other_abilities_is_refused_as_it_loads():
    second_trigger = define(USOPP, "extra")(lambda: "[Trigger] Draw 1 card.")
    with pytest.raises(HandlerError, match=r"ability extra, .* only one trigger ability"):
        optcg.load_ruleset(second_trigger)


def test_a_deck_building_rule_reaches_validation():
    deck = f"1xST01-001 50x{KAROO}"
    anything_goes = define(KAROO, "extra")(lambda: a.Ability("1", actions=(a.AnyNumberInDeck(),)))
    assert not optcg.validate(deck, format="casual").legal
    assert optcg.validate(deck, format="casual", ruleset=optcg.load_ruleset(anything_goes)).legal


def test_a_shipped_handler_leaves_a_card_with_other_text_alone():
    errata = msgspec.structs.replace(Pool()[IMU], power=6000)
    assert not optcg.load_ruleset(cards=[errata]).cards[IMU].unparsed
    rewritten = optcg.load_ruleset(cards=[msgspec.structs.replace(errata, text_hash="other")])
    assert rewritten.cards[IMU].unparsed
    assert IMU not in rewritten.handled


def test_shipped_handlers_load_by_set_and_without_the_grammar():
    script = f"""
import sys, optcg
cards = optcg.load_ruleset().cards
cards[{IMU!r}]
assert [name for name in sys.modules if ".sets." in name and "._" not in name] == ["optcg.handlers.sets.op13"]
list(cards.values())
assert "pyparsing" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"card": "OP99-999"}, r"a\.py:3: unknown card 'OP99-999'.*optcg cards import"),
        ({"card": USOPP, "ability": "2"}, r"no ability '2': its abilities are '1', 'trigger'"),
        ({"when": "[On Tuesday]"}, r"a\.py:3: when='\[On Tuesday\]' is not the opening"),
        ({"when": "[On Play] Juggle,"}, r"is not the opening.*: cannot read 'Juggle'"),
        ({"when": "[Blocker]"}, r'is not the opening of one ability, as "\[On Play\]" is$'),
        ({"card": USOPP, "ability": "trigger"}, r"a\.py:3: .*has to open with \[Trigger\]"),
        ({"when": "[Counter]"}, r"a\.py:3: .*only an Event"),
        ({"body": "ctx.draw("}, r"a\.py:5: SyntaxError"),
        ({"body": "pass\nimport no_such_module"}, r"a\.py:6: ModuleNotFoundError"),
        ({"body": "yield"}, r"a\.py:3: mine must not use yield"),
    ],
)
def test_a_fault_at_loading_names_the_file_and_line(tmp_path, fields, message):
    with pytest.raises(HandlerError, match=message):
        optcg.load_ruleset(write(tmp_path / "a.py", **fields))


def test_a_path_with_no_handlers_is_refused(tmp_path):
    with pytest.raises(HandlerError, match="holds no Python file"):
        Registry(tmp_path)
    (tmp_path / "a.py").write_text("x = 1")
    with pytest.raises(HandlerError, match="declares no handler"):
        Registry(tmp_path)
    with pytest.raises(optcg.OptcgError, match="cannot read"):
        Registry(tmp_path / "missing.py")


def test_an_installed_package_is_found_but_never_in_the_current_folder(tmp_path, monkeypatch, cli):
    module = write(tmp_path / "a_plugin.py")
    module.write_text(module.read_text() + SOURCE.format(card="NEW01-001", ability="1", when="[On Play]", body="pass"))
    info = tmp_path / "a_plugin-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: a-plugin\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[optcg.handlers]\nmine = a_plugin\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert cards_drawn(optcg.load_ruleset()) == 2
    listed = cli("handlers", "list", "--json")
    assert [row["card"] for row in listed.json if row["origin"] == "package"] == [KAROO]
    assert "until NEW01-001 is imported" in listed.err
    monkeypatch.chdir(tmp_path)
    assert cards_drawn(optcg.load_ruleset()) == 0


@pytest.mark.slow
@pytest.mark.parametrize("method", [one for one in ("fork", "spawn") if one in multiprocessing.get_all_start_methods()])
def test_handlers_from_files_and_from_closures_reach_workers(tmp_path, method):
    message = "raised in a closure"

    @handler(KAROO, "extra2", when="[On Play]")
    def closure(ctx):
        raise ValueError(message)

    file = write(tmp_path / "a.py", body="1 / 0")
    ruleset = optcg.load_ruleset(Registry(file, closure))
    file.unlink()
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        faults = pool.submit(check_card, KAROO, ruleset, games=10).result().faults
    assert sorted(fault.message.rpartition(": ")[2] for fault in faults) == ["division by zero", message]
    assert any("a.py:5: ZeroDivisionError" in fault.message for fault in faults)


def test_a_handler_that_cannot_reach_workers_says_so():
    lock = threading.Lock()
    ruleset = optcg.load_ruleset(handler(KAROO, "extra", when="[On Play]")(lambda ctx: lock.locked()))
    with pytest.raises(HandlerError, match=f"{KAROO}.*cannot be sent to worker processes"):
        pickle.dumps(ruleset)


@pytest.mark.filterwarnings("error")
def test_a_saved_game_says_so_when_it_opens_without_its_handler(tmp_path):
    ruleset = optcg.load_ruleset([write(tmp_path / "mine.py")])
    saved = Scenario(Board(hand=[KAROO], don=1), ruleset=ruleset).game.to_json()
    optcg.load_game(saved, ruleset=ruleset)
    with pytest.warns(optcg.SavedGameWarning, match=f"handler mine for {KAROO}"):
        optcg.load_game(saved)
