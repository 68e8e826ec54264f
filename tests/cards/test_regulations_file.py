"""Whatever a user's regulations say is either used or reported."""

import json

import pytest

from optcg.cards.pool import Pool
from optcg.cards.regulations import idle_entries, load_regulations
from optcg.effects.errors import OptcgError

WHOLE = {
    "version": 1,
    "as_of": "2027-01-10",
    "source": "The harbor club",
    "formats": {
        "shop": {
            "extends": "extra",
            "official": False,
            "complete_from": "2027-01-01",
            "banned": [{"card": "ST01-005", "from": "2027-02-01", "lifted": "2027-03-01"}],
            "restricted": [{"card": "ST01-006", "from": "2027-03-01"}],
            "banned_pairs": [{"cards": ["ST01-007", "ST01-008"], "lifted": "2027-05-01"}],
            "seasons": [{"from": "2027-01-01", "to": "2027-05-31", "blocks": [4, "X"]}],
        }
    },
    "card_blocks": {"ST01-009": "X"},
    "set_blocks": {"OP19": 6},
    "releases": {"OP19": "2027-02-26", "P-170": "2027-01-08"},
}


@pytest.fixture
def load(tmp_path):
    def load(document):
        (tmp_path / "own.json").write_text(document if isinstance(document, str) else json.dumps(document), "utf-8")
        return load_regulations(tmp_path / "own.json")

    return load


def shop(**rules):
    return {"version": 1, "formats": {"shop": rules}}


def slips(value):
    """The value with one change each: to a key, to a word or a number, or by one more key or item."""
    if isinstance(value, dict):
        yield {**value, "note": "2027-01-01"}
        for key, member in value.items():
            yield {(f"{key}2" if each == key else each): value[each] for each in value}
            yield from ({**value, key: changed} for changed in slips(member))
    elif isinstance(value, list):
        yield [*value, "7"]
        for place, item in enumerate(value):
            yield from ([*value[:place], changed, *value[place + 1 :]] for changed in slips(item))
    elif isinstance(value, str):
        yield from (f"{value} maybe", f"{value} 2", f"not {value}", f"{value[:-1]}{3 if value[-1] != '3' else 4}")
    else:
        yield not value if isinstance(value, bool) else value + 1


def test_every_key_word_and_number_changes_the_regulations_or_is_refused(load):
    original, outcomes = load(WHOLE), []
    for document in slips(WHOLE):
        try:
            assert load(document) != original, document
            outcomes.append("used")
        except OptcgError:
            outcomes.append("refused")
    assert min(outcomes.count("used"), outcomes.count("refused")) > 20


@pytest.mark.parametrize(
    "typed", ["st01-005", " ST01-005\n", "ST01–005", "ST-01-005", "ST01-005_p1", "ＳＴ０１-００５"]
)
def test_a_card_is_banned_however_its_number_is_typed(load, typed):
    assert list(load(shop(banned=[{"card": typed}])).rules("shop").banned) == ["ST01-005"]


def test_lines_of_comment_and_a_code_fence_are_passed_over(load):
    assert load(f"```json\n# ours\n{json.dumps(WHOLE)}\n  // the end\n```\n") == load(WHOLE)


def test_pairs_sets_and_blocks_are_read_however_they_are_typed(load):
    text = json.dumps(WHOLE)
    assert load(text.replace("ST01", "st01").replace('"X"', '"x"').replace("OP19", "op-19")) == load(text)


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (shop(banned=[{"card": "Nami"}]), "'Nami' is not a card number"),
        (shop(banned=[{"card": "op1-16"}]), "'op1-16' is not a card number"),
        (shop(restricted=[{"card": "P-001", "from": "2026-10-01", "lifted": "2026-01-01"}]), "lifted before it began"),
        (shop(banned_pairs=[{"cards": ["P-001", "p-001"]}]), "names P-001 twice"),
        ({"version": 1, "card_blocks": {"P-001": 0}}, "0 is not a block"),
        ({"version": 1, "card_blocks": {"P-001": 4, "p-001": 5}}, "'p-001' stands twice"),
        ({"version": 1, "set_blocks": {"OP 19": 5}}, "'OP 19' is not a set code"),
        ('{"version": 1} {"version": 1}', "one JSON value"),
        ('{"version": 1,\n}', "take out the comma"),
        ("{“version”: 1}", "straight double quotes"),
        ('{"version": 1 // the first\n}', "a line of its own"),
    ],
)
def test_a_slip_is_refused_by_name(load, document, message):
    with pytest.raises(OptcgError, match=f"own.json: .*{message}"):
        load(document)


@pytest.mark.parametrize(
    ("document", "named"),
    [
        (shop(banned=[{"card": "PO01-016"}]), "PO01-016"),
        (shop(banned=[{"card": "OP01-916"}]), "OP01-916"),
        ({"version": 1, "card_blocks": {"OP01-916": 5}}, "OP01-916"),
        ({"version": 1, "releases": {"OP91": "2027-01-01"}}, "OP91"),
        ({"version": 1, "set_blocks": {"OP01": 5}}, "card_blocks"),
        ({"version": 1, "formats": {"standart": {"banned": [{"card": "P-001"}]}}}, "If standard is meant"),
    ],
)
def test_an_entry_that_bears_on_no_card_gets_a_note(load, document, named):
    [note] = idle_entries(load(document), Pool())
    assert named in note


@pytest.mark.parametrize(
    ("entries", "banned_months"),
    [
        ([{"from": "2027-02-01"}, {"lifted": "2027-04-01"}], [2, 3]),
        ([{"lifted": "2027-02-01"}, {"from": "2027-04-01"}], [1, 4, 5]),
        ([{"from": "2027-01-01", "lifted": "2027-02-01"}, {"from": "2027-03-01"}, {"lifted": "2027-05-01"}], [1, 3, 4]),
    ],
)
def test_each_of_several_entries_for_one_card_counts(load, entries, banned_months):
    own = load(shop(extends="casual", banned=[{"card": "P-001", **entry} for entry in entries]))
    assert [month for month in range(1, 6) if own.rules("shop", f"2027-0{month}-15").banned] == banned_months


def test_a_long_chain_of_formats_is_followed_and_an_absurd_one_refused(load):
    formats = {f"f{number}": {"extends": f"f{number - 1}" if number else "extra"} for number in range(1100)}
    own = load({"version": 1, "formats": formats})
    assert "OP06-116" in own.rules("f90").banned
    with pytest.raises(OptcgError, match="chain of more than 100 formats"):
        own.rules("f1099")


def test_a_users_date_for_a_set_holds_for_all_of_its_cards(load):
    own = load({"version": 1, "releases": {"EB04": "2026-01-01"}})
    assert {str(own.release_of(number)) for number in ("EB04-001", "EB04-011")} == {"2026-01-01"}
