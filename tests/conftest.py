import shlex
import sys

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from blendgen.commands import main
from blendgen.commands.app import app
from blendgen.formats.files import Document
from blendgen.glossary.project import Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CAST = """id,name,description,family
wimpod,Wimpod,A coward with many legs.,bugs
rockitten,Rockitten,A kitten with stone ears.,cats
rockat,Rockat,A cat made of stone.,cats
"""


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path / "game.blendgen", create=True)
    project.import_file(Document("cast.csv", CAST.encode()))
    return project


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in the test's folder. An `InputError` is raised, not printed."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


WORD_FOR_WORD = """
import re, sys
words = dict(the="le", a="un", of="de", to="à", my="mon", saw="a vu", sleeps="dort", I="Je")
words |= {k.title(): v.capitalize() for k, v in words.items()}
for line in sys.stdin.buffer:
    line = re.sub(r"\\w+", lambda word: words.get(word[0], word[0]), line.decode())
    sys.stdout.buffer.write(line.encode())
"""


@pytest.fixture
def blendgen_cli(tmp_path, monkeypatch, capfd):
    """Runs a command line in a folder of its own, and returns (status, output, messages)."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more, **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["blendgen", *line.split(), *more])
        with pytest.raises(SystemExit) as stop:
            main()
        output, messages = capfd.readouterr()
        status = stop.value.code
        return (
            (1, output, messages + status)
            if isinstance(status, str)
            else (status, output, messages)
        )

    return run


@pytest.fixture
def program(tmp_path):
    """The command line of an MT program with the given source."""

    def write(source=WORD_FOR_WORD):
        path = tmp_path / "my mt.py"
        path.write_text(source, encoding="utf-8")
        return shlex.join([sys.executable, str(path)])

    return write
