"""`optcg parse` and `optcg grammar`, and the published grammar that they follow."""

import io
import json
import sys

import pytest

from optcg.cards.pool import Pool


@pytest.fixture
def stdin(monkeypatch):
    return lambda data: monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))


@pytest.fixture
def tokens(cli):
    def parse(text):
        (result,) = cli("parse", "--json", text).json
        assert result["ok"], result
        return result["tokens"]

    return parse


@pytest.fixture(scope="module")
def published(reference):
    return json.loads((reference / "cards" / "effect-grammar-v1.json").read_text(encoding="utf-8"))


def includes(ours, theirs):
    """Every key and value of theirs is in ours, and lists match item for item."""
    if isinstance(theirs, dict):
        return isinstance(ours, dict) and all(key in ours and includes(ours[key], theirs[key]) for key in theirs)
    if isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(includes, ours, theirs))
    return ours == theirs


def test_tokens_of_a_marker_a_cost_and_two_actions(tokens):
    text = "[On Block] ②: Draw 3 cards and rest up to 2 of your opponent's red Characters with 5000 power or more."
    enemies = {"side": "opponent", "zone": "character_area", "quantity": {"up_to": 2}}
    assert tokens(text) == [
        {"kind": "structural_marker", "pattern": "[On Block]", "category": "auto", "ability": "1"},
        {"kind": "cost_atom", "verb": "rest_don", "quantity": 2, "ability": "1"},
        {"kind": "action_atom", "verb": "draw", "target": {"side": "self", "quantity": 3}, "ability": "1"},
        {
            "kind": "action_atom",
            "verb": "rest",
            "target": {**enemies, "filter": {"color": ["red"], "power_gte": 5000}},
            "ability": "1",
        },
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Double Attack]", {"kind": "keyword_marker", "keyword": "Double Attack", "category": "permanent"}),
        ("[Banish]", {"keyword": "Banish", "category": "replacement"}),
        ("[Blocker]", {"keyword": "Blocker", "category": "activated"}),
        ("[DON!! ×3] This Leader gains [Banish].", {"pattern": "[DON!! ×N]", "quantity": 3}),
        ("[DON!! -2] Draw 3 cards.", {"kind": "cost_atom", "pattern": "[DON!! -N]", "quantity": 2}),
        ("[Activate: Main] [Rest] Draw 2 cards.", {"pattern": "[Rest]", "verb": "rest", "target": {"type": "this"}}),
        ("[End of Your Opponent's Turn] Draw 2 cards.", {"pattern": "[End of Your Opponent's Turn]"}),
        ("[Main] Rest 2 of your Characters with cost 7 or less.", {"target": {"filter": {"cost_lte": 7}}}),
        ("[Main] Rest 1 random Character.", {"target": {"side": "any", "chooser": "random", "quantity": 1}}),
        ("[Main] Rest all of your Characters.", {"target": {"side": "self", "quantity": "all"}}),
        (
            '[Main] Search your deck for 2 Characters with type "Clown".',
            {"verb": "to_hand", "reveal": True, "target": {"zone": "deck", "filter": {"type_includes": ["Clown"]}}},
        ),
        ("[Main] Look at the top 2 cards of your deck.", {"target": {"type": "top", "zone": "deck", "quantity": 2}}),
        ("[Main] +5000 power to your Leader during this turn.", {"modifiers": [{"type": "power", "amount": 5000}]}),
        (
            "[Main] If you have less than 2 Stages in play, draw 4 cards.",
            {"verb": "if", "condition": {"comparison": "<", "right": 2}},
        ),
    ],
)
def test_spellings_of_the_published_grammar(tokens, text, expected):
    assert any(includes(token, expected) for token in tokens(text))


def test_published_examples_give_the_published_tokens(tokens, published):
    assert len(published["effect_atom_examples"]) == 2
    for example in published["effect_atom_examples"]:
        assert includes(tokens(example["card_text"]), example["parsed_tokens"])


def test_every_published_marker_and_keyword_has_its_token(tokens, published):
    found = []
    for marker in published["structural_markers"]:
        wanted = {"pattern": marker["pattern"], "category": marker["category"]}
        found += [token for token in tokens(marker["example_text"]) if includes(token, wanted)]
    for keyword in published["keyword_markers"]:
        wanted = {"keyword": keyword["keyword"], "category": keyword["category"]}
        found += [token for token in tokens(f"[{keyword['keyword']}]") if includes(token, wanted)]
    assert len(found) == 14 + 4
    assert {token["category"] for token in found} == {category["id"] for category in published["effect_categories"]}


def test_each_published_targeting_phrase_has_its_own_target(tokens, published):
    phrases = [row["phrase"].replace(" N ", " 2 ").replace(" X ", " 3 ") for row in published["targeting_language"]]
    targets = [json.dumps(tokens(f"[Activate: Main] Rest {phrase}.")[-1]["target"]) for phrase in phrases]
    assert (len(targets), len(set(targets))) == (7, 6)  # "this Character" and "this Leader" are the same atom


def test_unparsed_text_is_exit_1_and_names_the_word(cli):
    run = cli("parse", "--json", "[On Play] Juggle 1 card.")
    assert (run.code, run.json[0]["ok"]) == (1, False)
    assert "'Juggle'" in run.json[0]["error"]
    assert "'Juggle'" in cli("parse", "[On Play] Juggle 1 card.").out


def test_standard_input_gets_one_answer_a_line(cli, stdin):
    stdin(b"\xef\xbb\xbf[Rush]\r\nJuggle.\r\r" + b"a" * 100_000 + b"\n[Blocker]")
    run = cli("parse", "-", "--json")
    assert (run.code, [result["ok"] for result in run.json]) == (1, [True, False, True, False, True])
    assert "2,000 characters" in run.json[3]["error"]


def test_input_that_is_not_text_is_exit_2(cli, stdin):
    stdin(b"[Rush]\n\xff\xfe\n")
    run = cli("parse", "-")
    assert (run.code, run.err) == (2, "error: line 2 of standard input is not UTF-8 text\n")
    assert cli("parse", "--json", "[Main] Play 1 [\udcff] from your hand.").code == 2


def test_names_cannot_drive_the_terminal(cli):
    run = cli("parse", "[Main] Play 1 [Ann\x1b] from your hand.")
    assert run.code == 0
    assert "\x1b" not in run.out


def test_the_description_is_true_of_the_grammar(cli, tokens):
    (ours,) = cli("grammar", "--json").json
    assert len(ours["structural_markers"]) == ours["structural_marker_count"]
    for marker in ours["structural_markers"]:
        assert marker["pattern"] in [token.get("pattern") for token in tokens(marker["example_text"])]
    for example in ours["effect_atom_examples"]:
        assert tokens(example["card_text"]) == example["parsed_tokens"]
    for row in ours["targeting_language"]:
        assert tokens(f"[Main] Look at 1 card from the top of your deck. Then, select {row['phrase']}.")


def test_coverage_and_productions_are_counted_on_the_pool(cli):
    (ours,) = cli("grammar", "--json").json
    parsed = sum(bool(card.abilities) and not card.unparsed for card in Pool().values())
    assert ours["coverage_estimate"]["cards_parsed_by_grammar_alone"] == parsed
    assert max(ours["productions"].values()) >= parsed // 2
    assert f"{parsed:,}" in cli("grammar").out


def test_the_description_has_the_published_keys(cli, published):
    (ours,) = cli("grammar", "--json").json
    for key, theirs in published.items():
        if key[0] not in "@_":
            assert type(ours[key]) is type(theirs)
            if isinstance(theirs, list):
                assert all(row.keys() >= theirs[0].keys() for row in ours[key])
    assert ours["coverage_estimate"].keys() >= published["coverage_estimate"].keys()
    for key, name in (("structural_markers", "pattern"), ("keyword_markers", "keyword")):
        assert {(row[name], row["category"]) for row in ours[key]} >= {
            (row[name], row["category"]) for row in published[key]
        }
