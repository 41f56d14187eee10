import json
from pathlib import Path

import pytest

from blendgen.errors import InputError
from blendgen.glossary.entries import Attestation


def write(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def test_a_game_from_import_to_export(run):
    write("cast.csv", "id,en,about\nrk,Rockitten,A kitten.\nwp,Wimpod,A coward.\n")
    write("en.po", 'msgid "rk"\nmsgstr "Rockitten"\n\nmsgid "got"\nmsgstr "Got Rockitten!"\n')
    write("fr.po", 'msgid "rk"\nmsgstr "Ptichaillou"\n\nmsgid "got"\nmsgstr "ROCKITTEN obtenu !"\n')

    def project(command, *words):
        return run("project", command, "game.blendgen", *words)

    assert "2 added" in project("import", "cast.csv").stdout
    assert "Rockitten = Ptichaillou" in project("find", "en.po", "fr.po").stdout
    audit = project("audit", "fr.po", "--strict")
    assert audit.exit_code == 1
    assert "fr.po:4: ROCKITTEN should be Ptichaillou [got]" in audit.stdout
    with pytest.raises(InputError, match="no approved name"):
        project("export", "-o", "names.tsv")

    project("approve", "--found")
    assert "Ptichaillou" in project("approve", "wimpod", "Ptichayou").stderr  # the collision
    assert "approve Ptichayou" in project("undo").stdout
    project("edit", "wp", "--pin", "cloporte", "--pin", "pou", "--note", "[red]Ask[/red]")
    project("edit", "wp", "--drop", "pou")
    assert "[red]Ask[/red]" in project("show", "wp").stdout
    (waiting,) = json.loads(project("list", "--status", "open", "--json").stdout)
    assert waiting["pinned"] == ["cloporte"]
    words = json.loads(project("suggest", "Wimpod", "--json").stdout)["words"]
    assert [word["text"] for word in words if word["route"] == "pinned"] == ["cloporte"]

    project("export", "-o", "names.tsv")
    assert Path("names.tsv").read_text("utf-8") == "Rockitten\tPtichaillou\n"


def test_ideas_and_tone_are_edited_shown_used_and_reset(run, project):
    def command(verb, *words):
        return run("project", verb, project.path, "Wimpod", *words).stdout

    shown = command("edit", "--ideas", "body:sea lion, trait:shy", "--tone", "cute")
    assert "body:sea lion, trait:shy" in shown and "cute" in shown
    assert "Ideas: body:sea lion, trait:shy" in command("suggest")
    with pytest.raises(InputError, match="no tone 'grim'"):
        command("edit", "--tone", "grim")
    command("edit", "--ideas", "", "--tone", "")
    assert (project.entry(1).ideas, project.entry(1).tone) == ((), "")


def test_chosen_names_keep_their_words_which_can_be_corrected(run, project):
    def command(verb, *words):
        return run("project", verb, project.path, "Wimpod", *words).stdout

    first, second = json.loads(command("suggest", "-n", 2, "--json"))["candidates"]
    command("edit", "--shortlist", second["name"])
    assert f"Made of {' + '.join(first['parts'])}." in command("approve", first["name"])
    stored = json.loads(command("show", "--json"))["words"]
    assert stored == {chosen["name"]: chosen["parts"] for chosen in (first, second)}

    assert ", elides" in command("approve", "Homafieux", "--words", "homme + mafieux")
    assert "no elision" in command("approve", "--words", "homard + mafieux")
    assert "homard + mafieux" in command("show")


def test_a_failed_import_starts_no_project(run):
    with pytest.raises(InputError, match="empty"):
        run("project", "import", "game.blendgen", write("cast.csv", ""))
    assert not Path("game.blendgen").exists()


def test_a_wrong_proposal_can_be_dropped_from_audits(run, project):
    project.record_found({"Wimpod": [Attestation("Professeur", 1, ())]})
    project.approve(1, "Sovkipou")
    audit = ("project", "audit", project.path, write("fr.txt", "Le professeur dort."), "--strict")
    for option, listed in (("--reject", True), ("--drop", True), ("--drop", False)):
        run("project", "edit", project.path, "Wimpod", option, "professeur")
        assert run(*audit).exit_code == listed


def test_suggestions_are_explained_as_outside_a_project(run, project):
    words = "project", "suggest", project.path, "Wimpod", "--kind", "title", "-n", 40
    candidates = json.loads(run(*words, "--json").stdout)["candidates"]
    shown = run(*words).stdout
    phrases = [one["plays_on"] for one in candidates if one["plays_on"]]
    assert phrases and all(f"on “{phrase}”" in shown for phrase in phrases)
