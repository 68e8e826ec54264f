import pytest

import optcg
from optcg import Deck, OptcgError
from optcg.cards.bundled import bundled_deck, field_names, tournament_names

QUICK = ["-n", "1", "--agents", "random", "--jobs", "1"]


def varied(name, **changes):
    deck = bundled_deck(name)
    return Deck(deck.leader, {**deck.cards, **{key.replace("_", "-"): copies for key, copies in changes.items()}})


def text_of(deck):
    return "\n".join(f"{copies}x{number}" for number, copies in [(deck.leader, 1), *deck.cards.items()] if copies)


@pytest.fixture
def event(tmp_path):
    """Three lists of one Leader, of which the stock list lies between the others, and one of another."""
    lists = [varied("ST01", ST01_002=0, OP01_016=4), varied("ST01"), varied("ST01", ST01_003=0, OP01_025=4)]
    (tmp_path / "locals").mkdir()
    for place, deck in enumerate([varied("ST02"), *lists]):
        (tmp_path / "locals" / f"{place}.txt").write_text(text_of(deck))
    return tmp_path / "locals"


@pytest.fixture
def saved(event, tmp_path):
    optcg.make_field(event, date="2026-12-05").save(tmp_path / "locals.json")
    return tmp_path / "locals.json"


def test_the_shipped_field_is_sixteen_leaders_that_were_legal_and_can_be_played():
    field = optcg.load_field()
    assert len({deck.leader for deck in field.decks}) == 16
    verdicts = [optcg.validate(name, "standard", field.date) for name in field_names()]
    assert [each.name for each in verdicts if not each.legal or each.unsupported] == []
    assert set(field_names()).isdisjoint(tournament_names())


def test_the_shipped_field_is_the_top_lists_at_their_shares(reference_rows):
    lists = [row for row in reference_rows("metagame/lists.jsonl") if row["era"] == "OP18" and row.get("top")]
    shares = [row for row in reference_rows("metagame/shares.jsonl") if row["era"] == "OP18"]
    decks = optcg.load_field().decks
    assert {deck.leader: deck.cards for deck in decks} == {row["leader"]: row["cards"] for row in lists}
    assert {deck.leader: deck.share for deck in decks} == {row["leader"]: row["share"] for row in shares}


def test_shares_are_counted_by_leader_and_the_most_typical_list_stands_for_each(event):
    field = optcg.make_field(event)
    assert [deck.name for deck in field.decks] == ["red-monkey-d-luffy", "green-eustass-captain-kid"]
    assert field.shares == (0.75, 0.25)
    assert field.decks[0].cards == bundled_deck("ST01").cards
    assert (field.name, field.source) == ("locals", "4 lists, counted by Leader")


def test_only_the_top_leaders_may_be_kept(event):
    field = optcg.make_field(event, top=1)
    assert ([deck.leader for deck in field.decks], field.source) == (["ST01-001"], "3 of 4 lists, counted by Leader")


def test_two_leaders_of_one_name_and_colour_get_different_names():
    assert [deck.name[-8:] for deck in optcg.make_field(["ST01", "ST21"]).decks] == ["ST01-001", "ST21-001"]


def test_a_list_with_a_slip_counts_for_the_share_and_is_never_chosen(event):
    for name in "a", "b":
        (event / f"{name}.txt").write_text(text_of(varied("ST02", ST02_002=3)))
    with pytest.warns(UserWarning, match=r"share only.*[ab]\.txt.*it has 49"):
        field = optcg.make_field(event)
    assert (field.shares, field.decks[1].cards) == ((0.5, 0.5), bundled_deck("ST02").cards)


@pytest.mark.parametrize(
    ("content", "message"),
    [("4xST03-002", "no Leader"), ("1xOP99-001\n", "odd.txt"), ("1xST03-001\n4xST03-002", "no list of .*ST03-001")],
)
def test_a_list_that_cannot_be_counted_stops_the_field(event, content, message):
    (event / "odd.txt").write_text(content)
    with pytest.raises(OptcgError, match=message):
        optcg.make_field(event)


def test_the_command_runs_twice_and_replaces_no_other_file(cli, event, tmp_path):
    for _ in range(2):
        assert cli("field", "make", event, "--out", tmp_path / "f.json", "--source", "Our shop").code == 0
    assert cli("field", "show", tmp_path / "f.json", "--json").json[0]["shares"] == [0.75, 0.25]
    assert cli("field", "make", event, "--out", event / "0.txt").code == 2
    assert optcg.read_deck(event / "0.txt").leader == "ST02-001"


@pytest.mark.parametrize(
    "command",
    [
        ["gauntlet", "ST03", "FILE", *QUICK],
        ["compare", "ST03", "ST04", "--against", "FILE", *QUICK],
        ["matrix", "FILE", *QUICK],
        ["arena", "random", "greedy", "--deck", "FILE", "-n", "2", "--jobs", "1"],
        ["validate", "FILE", "--format", "casual"],
        ["field", "show", "FILE"],
    ],
    ids=lambda command: command[0],
)
def test_a_field_file_works_wherever_the_field_does_and_shows_its_origin(cli, saved, command):
    arguments = [saved if word == "FILE" else word for word in command]
    run = cli(*arguments)
    assert (run.code, "Field: locals, as of 2026-12-05 (4 lists, counted by Leader)" in run.out) == (0, True)
    assert '"date":"2026-12-05","source":"4 lists' in cli(*arguments, "--json").out


def test_a_page_shows_the_fields_origin_as_text(cli, event, tmp_path):
    optcg.make_field(event, date="2026-12-05", source="<b>us</b>").save(tmp_path / "f.json")
    assert cli("gauntlet", "ST03", tmp_path / "f.json", *QUICK, "--html", tmp_path / "p.html").code == 0
    assert "Field: locals, as of 2026-12-05 (&lt;b&gt;us&lt;/b&gt;)" in (tmp_path / "p.html").read_text("utf-8")


def test_the_list_of_decks_shows_the_fields_origin_and_shares(cli):
    of_field = cli("deck", "list").out.split("\n\n")[1].splitlines()
    assert of_field[0].startswith(f"Field: {optcg.load_field().origin}")
    assert [row.split()[0] for row in of_field if row.endswith("%")] == field_names()


def test_a_field_is_not_one_deck(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = cli("simulate", "ST01", "field", *QUICK)
    assert (run.code, "gauntlet" in run.err) == (2, True)


def test_card_numbers_in_a_field_file_are_read_however_they_are_typed(saved):
    field = optcg.load_field(saved)
    saved.write_text(saved.read_text().replace("ST01-", "st01-"))
    assert optcg.load_field(saved) == field


def test_a_gauntlet_is_weighed_by_the_files_shares(saved):
    assert optcg.gauntlet("ST03", saved, 1, agents="random", jobs=1).shares == (0.75, 0.25)
    assert optcg.gauntlet("ST03", optcg.load_field(saved), 1, agents="random", jobs=1).shares == (0.75, 0.25)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_field_file_opens_as_an_editor_saves_it(cli, saved, encoding):
    before = cli("validate", saved, "--json").json
    saved.write_bytes(saved.read_text().replace("\n", "\r\n").encode(encoding))
    assert cli("validate", saved, "--json").json == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "version 2"),
        ('"share": 3', '"share": 0', r"decks\[0\].share"),
        ('"share": 3', '"share": 3e21', "the shares run from"),
        ('"share": 3', '"shares": 3', "unknown field `shares`"),
        ('"ST01-002": 4', '"ST01-002": 2, "ST01-002": 2', "'ST01-002' stands twice"),
        ("2026-12-05", "5/12/2026", "YYYY-MM-DD"),
        ("\n}", "", "not valid JSON"),
    ],
)
def test_a_slip_in_a_field_file_is_named(saved, old, new, message):
    saved.write_text(saved.read_text().replace(old, new))
    with pytest.raises(OptcgError, match=f"locals.json: .*{message}"):
        optcg.gauntlet("ST03", saved, 1)


def test_validate_judges_each_list_of_a_folder(cli, event):
    (event / "4.txt").write_text("1xST01-001\n")
    run = cli("validate", event, "--format", "casual", "--json")
    assert (run.code, [each["legal"] for each in run.json]) == (1, [True, True, True, True, False])


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: optcg.make_field(3), "lists"),
        (lambda: optcg.make_field("ST01", top="3"), "top"),
        (lambda: optcg.load_field(None), "source"),
        (lambda: optcg.validate("ST01", 3), "format"),
        (lambda: optcg.validate("ST01", date=20261201), "date"),
        (lambda: optcg.validate(Deck("ST01-001", ["ST01-002"])), "deck.cards"),
        (lambda: optcg.read_deck(Deck(None, {})), "deck.leader"),
        (lambda: optcg.read_deck("ST01", ruleset="mine"), "ruleset"),
        (lambda: optcg.load_ruleset(cards=["ST01-001"]), "cards"),
        (lambda: optcg.load_ruleset(3), "handlers"),
        (lambda: optcg.make_card("ZZ01-001", "Scribe", "character", 3), "colors"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call, name):
    with pytest.raises(OptcgError, match=f"`{name}` must be"):
        call()
