import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from blendgen.commands.app import app

ROOT = Path(__file__).parents[2]


def run(*words):
    result = CliRunner().invoke(
        app, list(map(str, words)), env={"COLUMNS": "80"}, catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    return result.stdout


def process(*words, **environment):
    command = [sys.executable, *words]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True
    )


@pytest.mark.parametrize("page", ["README.md", "docs/use.md"])
def test_the_manual_shows_real_output(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    examples = re.findall(r"^\$ blendgen (.*)\n((?:(?!\$ |```).*\n)*)", text, re.MULTILINE)
    assert examples
    for command, output in examples:
        assert run(*shlex.split(command)).strip() == output.strip()


def test_a_table_fits_a_pipe():
    lines = run("suggest", "Terrible Terror", "-n", "30").splitlines()
    assert max(len(line.replace("\u0303", "")) for line in lines) <= 80
    assert not any("\x1b" in line or line.endswith(" ") for line in lines)


def test_a_terminal_gets_colours_unless_it_says_no():
    words = "cli.py", "fuse", "roche", "chiot"
    cyan = re.compile(r"\x1b\[(\d;)*36m")
    assert cyan.search(process(*words, FORCE_COLOR="1", TERM="xterm", NO_COLOR="").stdout)
    assert not cyan.search(process(*words, FORCE_COLOR="1", TERM="xterm", NO_COLOR="1").stdout)


def test_json_has_the_fields_of_the_api():
    found = json.loads(run("suggest", "Wimpod", "--parts", "wimp,isopod", "-n", "2", "--json"))
    assert found["readings"][0]["parts"] == ["wimp", "isopod"]
    assert len(found["candidates"]) == 2
    assert found["candidates"][0]["parts"][0] in [word["text"] for word in found["words"]]
    assert json.loads(run("split", "Crabbage", "--json"))[0]["parts"] == ["crab", "cabbage"]
    assert json.loads(run("fuse", "roche", "chiot", "--json"))[0]["parts"] == ["roche", "chiot"]
    assert json.loads(run("rank", "Wimpod", "Table", "--json"))[0]["name"] == "Table"
    assert json.loads(run("check", "Pigabyte", "--json"))[0]["kind"] == "rude"


def test_ideas_and_parts_may_be_repeated():
    options = "--ideas crab --ideas shy --parts wimp --parts pod --json"
    found = json.loads(run("suggest", "Wimpod", *options.split()))
    assert [idea["text"] for idea in found["ideas"]] == ["crab", "shy"]
    assert found["readings"][0]["parts"] == ["wimp", "pod"]


def test_an_unconvincing_reading_points_to_parts():
    assert "--parts" in run("suggest", "Xqzvkw")
    assert "--parts" not in run("suggest", "Crabbage")


def test_a_lexicon_is_read_as_excel_saves_it(tmp_path):
    (tmp_path / "own.csv").write_bytes("Anglais;Français\r\nmouse;trottemené\r\n".encode("cp1252"))
    assert "trottemené" in run("suggest", "Stormouse", "--lexicon", tmp_path / "own.csv")


def test_markup_in_a_name_stays_text():
    assert "[bold]Rat[/]" in run("rank", "Stormouse", "[bold]Rat[/]")


@pytest.mark.parametrize(
    "words", [[""], ["ピカ"], ["a" * 101], ["Wimpod", "--lexicon", "absent.csv"]]
)
def test_bad_input_gets_one_line(words):
    result = process("cli.py", "suggest", *words)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)


def test_help_imports_nothing_heavy():
    result = process("-X", "importtime", "cli.py", "--help")
    assert "suggest" in result.stdout
    assert not re.search(r"\b(numpy|numba|rapidfuzz|fastapi|openpyxl|torch)\b", result.stderr)


def test_version():
    assert re.fullmatch(r"blendgen \d+\.\d+\.\d+(\.dev\d+)?\n", run("--version"))


def test_a_second_process_loads_the_kernels_without_the_compiler():
    script = (
        "import sys, blendgen;"
        "blendgen.suggest('A Bone to Picnic', kind='title');"
        "print('numba.np.arrayobj' in sys.modules)"
    )
    process("-c", script)
    assert process("-c", script).stdout == "False\n"


def test_a_table_marks_a_rude_echo_but_no_other_note():
    shown = run("rank", "Horsewift", "Chevalope", "Cheval")
    assert "! Chevalope: " in shown
    assert "! Cheval: " not in shown
