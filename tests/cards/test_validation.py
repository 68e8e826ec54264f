import datetime
import json

import pytest
from msgspec.structs import replace

from optcg.cards.bundled import bundled_deck, bundled_decks, field_names, tournament_names
from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.pool import Pool, set_of, shipped_sets
from optcg.cards.regulations import load_regulations
from optcg.cards.validation import require_playable, validate
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.rulesets import load_ruleset

DAY = "2026-12-01"


def rule(action):
    return (atoms.Ability("1", actions=(action,)),)


def made(number, category="character", colors=("red",), **facts):
    return Card(number, f"Card {number}", category, colors, **{"block": "5", **facts})


def leader_excluding(number, *filters):
    return made(number, "leader", abilities=rule(atoms.DeckExcludes(filters)))


LEADER, FILLER, PLAIN = "ZZ01-001", "ZZ01-002", "ZZ01-003"
CARDS = Pool(
    [
        made(LEADER, "leader", ("red", "green")),
        made(FILLER, types=("Crew",), abilities=rule(atoms.AnyNumberInDeck())),
        made(PLAIN, cost=4),
        made("ZZ01-004", cost=5),
        made("ZZ01-005", "event", cost=5),
        made("ZZ01-006", colors=("green",)),
        made("ZZ01-007", colors=("blue",)),
        made("ZZ01-008", colors=("red", "blue")),
        made("ZZ01-009", abilities=(atoms.Unparsed("2", 17, "juggle"),)),
        made("ZZ01-010", block=""),
        made("EB05-050", block=""),
        leader_excluding("ZZ02-001", atoms.StatIs("cost", ">=", 5)),
        leader_excluding("ZZ02-002", atoms.IsCategory(("event",)), atoms.StatIs("cost", ">=", 2)),
        leader_excluding("ZZ02-003", atoms.Except((atoms.HasType(("Crew",)),))),
    ]
)


def deck_with(cards, leader=LEADER, size=50):
    return Deck(leader, {FILLER: size - sum(cards.values()), **cards}, "test")


def check(deck, format="casual", date=DAY, regulations=None):
    book = load_regulations(regulations)
    admitting = replace(book, releases=book.releases | dict.fromkeys(["ZZ01", "ZZ02"], datetime.date(2020, 1, 1)))
    return validate(deck, CARDS, admitting.rules(format, date))


def faults(*arguments, **options):
    return [(violation.code, violation.card_id) for violation in check(*arguments, **options).violations]


@pytest.fixture
def own_file(tmp_path):
    def write(formats, **rest):
        (tmp_path / "own.json").write_text(json.dumps({"version": 1, "formats": formats, **rest}))
        return tmp_path / "own.json"

    return write


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        (deck_with({}), []),
        (deck_with({}, leader=""), [("leader_missing", None)]),
        (deck_with({}, leader="ZZ09-001"), [("leader_card_not_found", "ZZ09-001")]),
        (deck_with({}, leader=PLAIN), [("leader_is_not_a_leader", PLAIN)]),
        (deck_with({LEADER: 1}), [("leader_in_main_deck", LEADER)]),
        (deck_with({}, size=49), [("main_deck_wrong_size", None)]),
        (deck_with({}, size=51), [("main_deck_wrong_size", None)]),
        (deck_with({"ZZ09-001": 1}), [("card_id_unknown", "ZZ09-001")]),
        (deck_with({PLAIN: 4}), []),
        (deck_with({PLAIN: 5}), [("card_copy_limit_exceeded", PLAIN)]),
        (deck_with({"ZZ01-006": 1}), []),
        (deck_with({"ZZ01-007": 1}), [("card_color_mismatch_with_leader", "ZZ01-007")]),
        (deck_with({"ZZ01-008": 1}), [("card_color_mismatch_with_leader", "ZZ01-008")]),
        (deck_with({PLAIN: 1, "ZZ01-004": 1}, "ZZ02-001"), [("leader_deck_rule", "ZZ01-004")]),
        (deck_with({"ZZ01-004": 1, "ZZ01-005": 1}, "ZZ02-002"), [("leader_deck_rule", "ZZ01-005")]),
        (deck_with({PLAIN: 1}, "ZZ02-003"), [("leader_deck_rule", PLAIN)]),
    ],
)
def test_construction_rules_at_their_boundaries(deck, expected):
    assert faults(deck) == expected
    assert bool(check(deck)) == (not expected)


def test_every_violation_is_reported_at_once():
    deck = deck_with({"OP06-047": 5, "OP01-013": 1, "OP99-001": 1, "OP05-002": 1}, "ZZ02-001", size=52)
    assert set(faults(deck, "standard")) == {
        ("main_deck_wrong_size", None),
        ("card_copy_limit_exceeded", "OP06-047"),
        ("card_color_mismatch_with_leader", "OP06-047"),
        ("card_banned", "OP06-047"),
        ("card_rotated_out", "OP01-013"),
        ("card_id_unknown", "OP99-001"),
        ("leader_in_main_deck", "OP05-002"),
    }


@pytest.mark.parametrize(
    ("deck", "fault", "legal_day", "illegal_day"),
    [
        (deck_with({"OP06-047": 1}), ("card_banned", "OP06-047"), "2026-03-31", "2026-04-01"),
        (deck_with({}, "OP14-020"), ("card_banned", "OP14-020"), "2026-10-11", "2026-10-12"),
        (deck_with({"OP07-045": 1}), ("card_banned", "OP07-045"), "2026-04-01", "2026-03-31"),
        (deck_with({"OP07-115": 1, "EB04-058": 1}), ("banned_pair_present", "EB04-058"), "2026-04-09", "2026-04-10"),
        (deck_with({"OP11-067": 1}, "OP11-040"), ("banned_pair_present", "OP11-067"), "2025-08-29", "2025-08-30"),
        (deck_with({"OP01-013": 1}), ("card_rotated_out", "OP01-013"), "2026-03-31", "2026-04-01"),
        (deck_with({"ST30-002": 1}), ("card_not_released", "ST30-002"), "2026-06-12", "2026-06-11"),
        (deck_with({}, "OP18-001"), ("card_not_released", "OP18-001"), "2026-11-20", "2026-11-19"),
        (deck_with({"EB04-011": 1}), ("card_not_released", "EB04-011"), "2026-01-16", "2026-01-15"),  # inside OP14
        (deck_with({"EB04-010": 1}), ("card_not_released", "EB04-010"), "2026-04-03", "2026-04-02"),  # inside OP15
        (deck_with({}, "OP05-002"), ("card_rotated_out", "OP05-002"), "2027-03-31", "2027-04-01"),
    ],
)
def test_dated_rules_at_their_boundaries(deck, fault, legal_day, illegal_day):
    assert fault not in faults(deck, "standard", legal_day)
    assert fault in faults(deck, "standard", illegal_day)
    assert (fault in faults(deck, "extra", illegal_day)) == (fault[0] != "card_rotated_out")
    assert fault not in faults(deck, "casual", illegal_day)


def test_half_of_a_banned_pair_is_allowed():
    assert "banned_pair_present" not in dict(faults(deck_with({"OP07-115": 4}), "standard"))


@pytest.mark.parametrize("number", ["OP01-016", "ST01-011", "OP03-008", "EB05-050"])
def test_exceptions_and_new_sets_do_not_rotate(number):
    result = check(deck_with({number: 4}), "standard", "2027-04-01")
    assert (result.violations, result.notes) == ([], [])


def test_a_card_of_unknown_block_gets_a_note():
    assert "ZZ01-010" in check(deck_with({"ZZ01-010": 1}), "standard").notes[0]


def test_dates_that_the_data_does_not_cover():
    assert check(deck_with({}), "standard", "2026-04-01").notes == []
    assert "do not cover 2026-03-31" in check(deck_with({}), "extra", "2026-03-31").notes[0]


@pytest.mark.parametrize("format", ["standard", "extra", "casual"])
def test_a_date_past_the_regulations_gets_a_verdict_and_a_note(format):
    assert check(deck_with({}), format, "2028-03-31").notes == []
    result = check(deck_with({}), format, "2028-04-01")
    assert (result.legal, ["do not cover 2028-04-01" in note for note in result.notes]) == (True, [True])


def test_past_the_last_season_an_old_block_stays_out_and_a_newer_one_is_not_held_against_a_card(own_file):
    own = own_file({}, card_blocks={PLAIN: 7})
    assert faults(deck_with({PLAIN: 1}), "standard", "2028-03-31", own) == [("card_rotated_out", PLAIN)]
    assert faults(deck_with({PLAIN: 1, "OP05-004": 1}), "standard", "2028-04-01", own) == [
        ("card_rotated_out", "OP05-004")
    ]


def test_a_promo_counts_as_out_and_every_other_set_has_its_date_and_block():
    assert faults(deck_with({"P-001": 1}), "extra", "2022-01-01") == []
    book = load_regulations()
    assert set(shipped_sets()) - book.releases.keys() == set(shipped_sets()) - book.set_blocks.keys() == {"P"}


def test_the_release_dates_are_the_published_ones(reference):
    published = json.loads((reference / "cards/releases.json").read_bytes())
    for number in Pool():
        ranges = published["ranges"].get(set_of(number), ())
        dates = [each["date"] for each in ranges if each["from"] <= number <= each["to"]]
        assert [str(load_regulations().release_of(number))] == (
            dates or [str(published["english"].get(set_of(number)))]
        )


def test_a_users_restriction_at_its_boundaries(own_file):
    own = own_file({"extra": {"restricted": [{"card": PLAIN, "from": DAY}]}})
    assert faults(deck_with({PLAIN: 1}), "standard", DAY, own) == []
    assert faults(deck_with({PLAIN: 2}), "standard", DAY, own) == [("card_restricted", PLAIN)]
    assert faults(deck_with({PLAIN: 2}), "standard", "2026-11-30", own) == []


def test_a_ban_on_a_number_that_its_set_lacks_is_pointed_out(own_file):
    own = own_file({"shop": {"banned": [{"card": "OP01-916"}, {"card": PLAIN}]}})
    (note,) = check(deck_with({}), "shop", DAY, own).notes
    assert "OP01-916, which is not a known card" in note


def test_a_house_format_adds_and_lifts_bans(own_file):
    bans = [{"card": PLAIN}, {"card": "OP06-047", "lifted": DAY}]
    own = own_file({"shop": {"extends": "extra", "banned": bans}}, as_of="2026-12-20")
    deck = deck_with({PLAIN: 1, "OP06-047": 1, "OP06-116": 1})

    def banned(format, date):
        return {number for code, number in faults(deck, format, date, own) if code == "card_banned"}

    assert banned("shop", DAY) == banned("shop", "2026-03-31") == {PLAIN, "OP06-116"}
    assert banned("shop", "2026-11-30") == {PLAIN, "OP06-047", "OP06-116"}
    assert banned("extra", DAY) == {"OP06-047", "OP06-116"}
    assert str(check(deck, "shop", DAY, own).regulations_as_of) == "2026-12-20"


def test_a_lifted_pair_keeps_its_first_day_and_an_undated_ban_has_none(own_file):
    pair = {"cards": ["EB04-058", "OP07-115"], "lifted": DAY}
    own = own_file({"extra": {"banned": [{"card": "OP06-047"}], "banned_pairs": [pair]}})
    deck = deck_with({"OP07-115": 1, "EB04-058": 1, "OP06-047": 1})
    days = {day: dict(faults(deck, "extra", day, own)) for day in ("2026-01-01", "2026-11-30", DAY)}
    assert [day for day, found in days.items() if "banned_pair_present" in found] == ["2026-11-30"]
    assert all("card_banned" in found for found in days.values())


def test_the_letter_case_of_a_formats_name_does_not_matter(own_file):
    own = own_file({"Standard": {"banned": [{"card": PLAIN}]}, "Shop": {"extends": "STANDARD"}})
    for name in "standard", "shop":
        assert faults(deck_with({PLAIN: 1}), name, DAY, own) == [("card_banned", PLAIN)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"version": 1, "formats": {"extra": {"banned": [], "banned": []}}}', "'banned' stands twice"),
        (b'{"version": 1,\n}', "not valid JSON.*line [12]"),
        (b"%PDF", "a PDF"),
    ],
)
def test_an_unreadable_regulations_file_is_named(tmp_path, content, message):
    (tmp_path / "own.json").write_bytes(content)
    with pytest.raises(OptcgError, match=f"own.json: .*{message}"):
        load_regulations(tmp_path / "own.json")


@pytest.mark.parametrize(
    ("formats", "message"),
    [
        ({"shop": {"baned": []}}, "unknown field `baned`"),
        ({"shop": {"banned": [{"card": PLAIN, "from": "1/2/2026"}]}}, r"YYYY-MM-DD.*banned\[0\].from"),
        ({"shop": {"seasons": [{"from": DAY, "to": DAY, "blocks": [5, "y"]}]}}, "'y' is not a block"),
        ({"shop": {"seasons": [{"from": DAY, "to": "2026-01-01", "blocks": []}]}}, "ends before it begins"),
        ({"shop": {"extends": "shop"}}, "extends itself"),
        ({"shop": {"extends": "modern"}}, "no format 'modern'"),
    ],
)
def test_a_faulty_regulations_file_names_the_fault(own_file, formats, message):
    with pytest.raises(OptcgError, match=message):
        check(deck_with({}), "shop", DAY, own_file(formats))


@pytest.mark.parametrize("typo", ["OP01-16", "OP1-016", "OPO1-016", "0P01-016", "OP01-O16", "OP01-0166"])
def test_an_unknown_number_gets_near_matches(typo):
    assert "Nami (OP01-016)" in check(deck_with({typo: 1})).violations[0].message


def test_a_card_of_a_newer_set_gets_no_false_match():
    message = check(deck_with({"OP19-016": 1})).violations[0].message
    assert "optcg cards import" in message
    assert "Did you mean" not in message


def test_engine_support_is_apart_from_legality():
    result = check(deck_with({"ZZ01-009": 1}))
    assert result.legal
    assert [each.card_id for each in result.unsupported] == ["ZZ01-009"]


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        (deck_with({"OP99-001": 1}), "OP99-001.*optcg cards import"),
        (deck_with({"ZZ01-009": 1}), "ZZ01-009.*ability 2.*juggle.*column 18.*optcg handlers new ZZ01-009"),
        (deck_with({}, leader=""), "no Leader"),
        (deck_with({}, leader=PLAIN), "cannot be the Leader"),
    ],
)
def test_what_no_waiver_makes_playable(deck, message):
    with pytest.raises(OptcgError, match=message):
        require_playable(deck, CARDS, waive_legality=True)


def test_playing_needs_casual_legality_unless_waived():
    require_playable(deck_with({PLAIN: 5}), CARDS, waive_legality=True)
    with pytest.raises(OptcgError, match=r"--allow-illegal.*5 copies"):
        require_playable(deck_with({PLAIN: 5}), CARDS)


def test_the_starters_are_legal_in_casual_and_the_doubtful_are_marked():
    starters = [f"ST{number:02}" for number in range(1, 31)]
    assert [deck.name for deck in bundled_decks()] == [*starters, *field_names(), *tournament_names()]
    assert [name for name in starters if faults(bundled_deck(name))] == []
    assert [deck.name for deck in bundled_decks() if deck.doubt] == ["ST22", "ST26", "ST27", "ST30"]


def test_the_tournament_lists_are_a_dozen_leaders_legal_in_standard():
    field = [bundled_deck(name) for name in tournament_names()]
    assert len({deck.leader for deck in field}) == len(field) == 12
    assert [deck.name for deck in field if faults(deck, "standard")] == []


@pytest.mark.parametrize(
    ("leader", "allowed", "forbidden"),
    [
        ("OP12-001", "ST01-010", "ST01-012"),  # costs 4 and 5
        ("OP13-079", "OP13-096", "OP03-096"),  # Events of cost 1 and 2
        ("P-117", "OP03-044", "ST03-002"),  # of the East Blue type and not
    ],
)
def test_the_shipped_leaders_bring_their_deck_rules(leader, allowed, forbidden):
    deck = Deck(leader, {allowed: 1, forbidden: 1})
    result = validate(deck, load_ruleset().cards, load_regulations().rules("casual", DAY))
    assert [each.card_id for each in result.violations if each.code == "leader_deck_rule"] == [forbidden]


@pytest.mark.parametrize("number", ["OP01-075", "OP08-072", "OP16-042"])
def test_the_shipped_any_number_cards(number):
    assert faults(Deck("OP01-061", {number: 50})) == []


def test_exactly_the_tournament_lists_with_issues_are_illegal(reference_rows):
    rows = reference_rows("decks/tournament.jsonl")
    cards, rules = dict(load_ruleset().cards), load_regulations().rules("casual", DAY)
    for row in rows:
        blamed = {each.card_id for each in validate(Deck(row["leader"], row["cards"]), cards, rules).violations}
        assert blamed == {issue.split()[-1] for issue in row.get("issues", [])}, row
    assert sum("issues" in row for row in rows) == 22
