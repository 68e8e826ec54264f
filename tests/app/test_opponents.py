import shutil
from pathlib import Path

import pytest

import optcg
from optcg import OptcgError, load_ruleset
from optcg.cards.bundled import field_names, tournament_names
from optcg.opponents import read_field, read_lineup, sources_in

LIST = "1xST01-001\n4xST01-002"


def field_of(*opponents):
    return read_field(opponents, load_ruleset(), allow_illegal=True)


def names(field):
    return [deck.name for deck in field.decks]


def test_arguments_stand_for_the_files_that_are_read(tmp_path):
    (tmp_path / "lists").mkdir()
    for name in "a.csv", "b", "~$a.csv", ".hidden", "photo.png":
        (tmp_path / "lists" / name).touch()
    optcg.load_field().save(tmp_path / "meta.json")
    found = sources_in([f"{tmp_path / 'lists'}=3", "ST01=20%", f"{tmp_path / 'meta.json'}=2"])
    assert found == [tmp_path / "lists/a.csv", tmp_path / "lists/b", "ST01", str(tmp_path / "meta.json")]


def test_each_file_that_a_folder_skips_is_named(tmp_path):
    for name in "a.txt", "Kid v1.2", "d.xlsx", "README":
        (tmp_path / name).write_text(LIST)
    (tmp_path / "older").mkdir()
    optcg.load_field().save(tmp_path / "meta.json")
    with pytest.warns(UserWarning, match=r"Kid v1\.2.*README.*d\.xlsx.*meta\.json.*older"):
        assert names(field_of(tmp_path)) == ["a"]
    (tmp_path / "a.txt").unlink()
    with pytest.raises(OptcgError, match=r"holds no deck lists, only Kid v1\.2"):
        field_of(tmp_path)


def test_nothing_in_the_current_folder_stands_in_for_the_field_or_one_of_its_decks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shipped = field_of("field")
    Path("field").mkdir()
    Path("field/mine.txt").write_text(LIST)
    Path(field_names()[0]).write_text(LIST)
    assert field_of("field") == shipped
    assert names(field_of("./field")) == names(field_of(Path("field"))) == ["mine"]
    shutil.rmtree("field")
    Path("field").write_text(LIST)
    assert field_of("field") == shipped


def test_a_share_for_a_field_is_split_as_the_field_says():
    shipped = optcg.load_field()
    assert field_of("field").shares == pytest.approx(shipped.shares)
    assert field_of("field=75%", "ST01").shares == pytest.approx([*(0.75 * each for each in shipped.shares), 0.25])
    assert field_of("field", "ST01").shares[-1] == pytest.approx(1 / 17)
    assert field_of("field", "ST01", (shipped, 2)).origins == (shipped.origin,)


def test_a_lineup_ignores_the_shares_and_keeps_the_origin():
    lineup = read_lineup("field", load_ruleset(), allow_illegal=False)
    assert (lineup.shares, lineup.origins[0].name) == ((1 / 16,) * 16, "OP18")


def test_the_tournament_lists_are_a_field_in_equal_shares():
    field = field_of("field-op17")
    assert (names(field), field.shares) == (tournament_names(), (1 / 12,) * 12)


@pytest.mark.parametrize(
    ("opponent", "message"),
    [
        ("ST02=12,5%", "above 0, not '12,5'"),
        (("ST02", "3"), "above 0, not '3'"),
        (("ST02", True), "above 0, not True"),
        (("ST02", float("nan")), "above 0, not nan"),
        (("ST02", 10**400), "finite"),
        (("ST02", 1, 2), "a pair"),
        ((), "a pair"),
        (f"ST02={10**21}", "from 1 to 1e.21"),
        ("ST02=1e-300", "from 1e-300 to 1"),
    ],
)
def test_a_faulty_share_is_named(opponent, message):
    with pytest.raises(OptcgError, match=message):
        field_of(opponent, "ST03")


def test_shares_whose_sum_would_overflow_are_refused():
    with pytest.raises(OptcgError, match="the shares run from"):
        field_of(("ST02", 1e308), ("ST03", 1e308))


def test_the_most_uneven_shares_that_are_taken_give_an_answer():
    result = optcg.gauntlet("ST01", {"ST02": 10**9, "ST03": 1}, 1, agents="random", jobs=1)
    assert result.win_rate.rate == pytest.approx(result.matchups[0].win_rates[0].rate, abs=1e-8)
