import json
import re
from pathlib import Path

import pytest
import typer

import blendgen
from blendgen.commands.app import app
from blendgen.glossary.steering import combined

CAST = "name,description\nRockitten,A kitten with stone ears.\n"


@pytest.mark.parametrize(
    "words",
    ["suggest", "rank", "batch", "project suggest", "translate", "rerank", "nbest", "terms"],
)
def test_a_command_has_an_option_for_every_keyword_that_steers(words):
    command = typer.main.get_command(app)
    for word in words.split():
        command = command.commands[word]
    keywords = blendgen.Steering.__optional_keys__ - {"target", "threads"}
    assert keywords <= {parameter.name for parameter in command.params}


def test_the_letters_of_a_font_reach_every_command(blendgen_cli, project, program):
    def names(line, *more):
        files = {"cast_csv": CAST, "en_txt": "Rockitten\n"}
        status, output, _ = blendgen_cli(line, *more, "--letters", "b-z", **files)
        assert status == 0
        return output

    names("batch cast.csv -o out.json")
    [batch] = json.loads(Path("out.json").read_text("utf-8"))
    alone = json.loads(names("project suggest game.blendgen Rockitten --json"))
    found = [candidate["name"] for candidate in batch["candidates"] + alone["candidates"]]
    found.append(names("translate en.txt --glossary cast.csv --command", program()).strip())
    assert len(found) == 21 and "Rockitten" not in found
    assert all(re.fullmatch("[b-z -]+", name.lower()) for name in found)


def test_a_bad_option_is_refused_rather_than_leaving_names_in_english(blendgen_cli, program):
    line = "translate en.txt --glossary cast.csv --tone loud --command"
    status, output, messages = blendgen_cli(line, program(), cast_csv=CAST, en_txt="Rockitten\n")
    assert (status, output) == (1, "") and "there is no tone 'loud'" in messages


def test_options_add_to_a_rows_words_and_fill_its_gaps():
    row = {"tone": "cute", "about": "", "exclude": ("chat",), "family": {"Rocat": ("roc", "chat")}}
    options = {"tone": "imposing", "about": "a cat", "exclude": ["roc"], "family": ["Minéroc"]}
    both = combined(row, options)
    assert (both["tone"], both["about"], both["exclude"]) == ("cute", "a cat", ("chat", "roc"))
    assert both["family"] == {"Rocat": ("roc", "chat"), "Minéroc": ()}


@pytest.mark.parametrize(
    ("name", "taken"), [("Tel phare, tel fils", "Tel phare, tel fils"), ("Rocat", "Zub, Rocat")]
)
def test_a_taken_name_may_hold_a_comma_or_follow_one(run, name, taken):
    assert f"Is already taken: “{name}”" in run("check", name, "--taken", taken).stdout
