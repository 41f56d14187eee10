import pytest
from typer.testing import CliRunner

from blendgen.commands.app import app
from blendgen.glossary.files import Document
from blendgen.glossary.project import Project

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
