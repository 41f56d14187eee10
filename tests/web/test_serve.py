import os
import socket

import pytest
from typer.testing import CliRunner

from bench.speed.workbench import client_of, served
from blendgen.commands.app import app
from blendgen.errors import InputError
from blendgen.web import server


def serve(*arguments):
    CliRunner().invoke(app, ["serve", "--no-browser", *map(str, arguments)], catch_exceptions=False)


def test_with_no_project_decisions_outlive_the_server(tmp_path, monkeypatch):
    for variable in "HOME", "XDG_CONFIG_HOME", "APPDATA":
        monkeypatch.setenv(variable, str(tmp_path))
    with served() as first, client_of(first) as api:
        api.post("/entries", json={"name": "Snailor"}).raise_for_status()
    with served() as second, client_of(second) as api:
        assert [row["name"] for row in api.get("/entries").json()["entries"]] == ["Snailor"]
    assert second.startswith("http://127.0.0.1:") and "#new&" in second
    assert first.partition("token=")[2] != second.partition("token=")[2]
    [file] = tmp_path.rglob("*.blendgen")
    assert os.name == "nt" or not file.stat().st_mode & 0o077


def test_a_file_that_is_no_project_is_left_alone(cast_file):
    before = cast_file.read_bytes()
    with pytest.raises(InputError, match="not a blendgen project"):
        serve(cast_file)
    assert cast_file.read_bytes() == before


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="no folder"):
        serve(tmp_path / "absent" / "game.blendgen")


def test_a_busy_port_is_an_error_only_if_it_was_asked_for(project, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(InputError, match=f"port {port}"):
            serve(project.path, "--port", port)
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server._listen(None) as listener:
            assert listener.getsockname()[1] != port
