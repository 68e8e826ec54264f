import pytest

from optcg import OptcgError, load_ruleset
from optcg.opponents import read_field, sources_in


def test_arguments_stand_for_the_lists_in_their_folders_without_shares(tmp_path):
    for name in "a.csv", "b", "~$a.csv", ".hidden", "photo.png":
        (tmp_path / name).touch()
    assert sources_in([f"{tmp_path}=3", "ST01=20%"]) == [tmp_path / "a.csv", tmp_path / "b", "ST01"]


@pytest.mark.parametrize(
    ("opponent", "message"),
    [
        ("ST02=12,5%", "above 0, not '12,5'"),
        (("ST02", "3"), "above 0, not '3'"),
        (("ST02", 1, 2), "a pair"),
        ((), "a pair"),
    ],
)
def test_a_faulty_share_is_named(opponent, message):
    with pytest.raises(OptcgError, match=message):
        read_field([opponent], load_ruleset(), allow_illegal=False)
