import os

import pytest

from blendgen.errors import InputError
from blendgen.formats import files
from blendgen.formats.files import Document, check_output, load, write_atomically


def test_lines_break_at_line_endings_only():
    assert Document("a", "a\u2028b\r\n\nc\x0cd\n".encode()).lines == ["a\u2028b", "", "c\x0cd"]


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 4)
    (tmp_path / "a").write_text("12345")
    with pytest.raises(InputError, match="limit"):
        load(tmp_path / "a")


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    path = tmp_path / "out.csv"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_atomically(path, "new")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_private_file_stays_private_when_replaced(tmp_path):
    path = tmp_path / "out.csv"
    path.touch(0o600)
    write_atomically(path, "new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


def test_an_unknown_encoding_is_refused_and_not_guessed():
    with pytest.raises(InputError, match="encoding"):
        _ = Document("a", "Arrow,Flèche\nBoy,Garçon\n".encode("mac_roman")).text


def test_an_output_may_not_replace_a_project(project):
    with pytest.raises(InputError, match="it is a project"):
        check_output(project.path)


def test_an_output_may_not_replace_an_input(tmp_path):
    (cast := tmp_path / "cast.csv").touch()
    (link := tmp_path / "link.csv").symlink_to(cast)
    with pytest.raises(InputError, match="also an input"):
        check_output(link, cast)
