import os

import pytest

from optcg import OptcgError
from optcg.cards.files import write_atomically


def test_a_link_is_written_through(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.write_text("old")
    link.symlink_to(real)
    write_atomically(link, "new")
    assert link.is_symlink()
    assert real.read_text() == "new"


def test_a_private_file_stays_private(tmp_path):
    (tmp_path / "game.json").touch(mode=0o600)
    write_atomically(tmp_path / "game.json", "new")
    assert (tmp_path / "game.json").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("name", "cause"),
    [("pipe", "no ordinary file"), ("folder", "a folder"), ("file/inside", "not a folder")],
)
def test_only_an_ordinary_file_is_replaced(tmp_path, name, cause):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").write_text("kept")
    with pytest.raises(OptcgError, match=cause):
        write_atomically(tmp_path / name, "new")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["file", "folder", "pipe"]
    assert (tmp_path / "pipe").is_fifo()
