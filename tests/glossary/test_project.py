import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from blendgen.errors import InputError
from blendgen.formats.files import Document
from blendgen.formats.registry import EXPORTS
from blendgen.glossary.clearance import UnfitError
from blendgen.glossary.entries import Attestation, Origin, Status
from blendgen.glossary.project import Project
from blendgen.glossary.store import StaleError
from blendgen.values import Idea, Role
from tests.formats.reading import read_glossary

WIMPOD, ROCKITTEN, ROCKAT = 1, 2, 3


def bring(project, text):
    return project.import_file(Document("more.csv", text.encode()))


def decisions(project):
    return [replace(entry, revision=0) for entry in project.entries()]


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def python(code, path):
    opening = "import os, sys\nfrom dataclasses import replace\n"
    opening += "from blendgen.glossary.project import Project\nproject = Project(sys.argv[1])\n"
    return subprocess.Popen([sys.executable, "-c", opening + code, path])


def test_approval_records_grammar_and_the_former_name(project):
    entry = project.approve(WIMPOD, "Isopoltron")
    assert (entry.gender, entry.plural, entry.elides) == ("m", "Isopoltrons", True)
    project.approve(WIMPOD, "Sovkipou", gender="f", plural="Sovkipoux")
    entry = project.approve(WIMPOD, "Sovkipou")
    assert (entry.gender, entry.plural, entry.elides) == ("f", "Sovkipoux", False)
    assert (entry.former, entry.origin) == (("Isopoltron",), Origin.COINED)


def test_a_found_name_awaits_approval_and_never_counts_as_coined(project):
    project.approve(ROCKAT, "Chaillou")
    names = {"Rockitten": "Ptichaillou", "Rockat": "Chaillou", "Wimpod": "Wimpod"}
    project.record_found({name: [Attestation(french, 1, ())] for name, french in names.items()})
    assert [e.status for e in project.entries()] == [Status.OPEN, Status.FOUND, Status.APPROVED]
    project.approve_found()
    assert [e.origin for e in project.entries()] == [Origin.NONE, Origin.FOUND, Origin.FOUND]


def test_opposite_lists_exclude_each_other(project):
    project.edit(WIMPOD, pinned=["pou", "peur"], rejected=["Poupeur"])
    entry = project.edit(WIMPOD, banned=["pou"], shortlist=["Poupeur"])
    assert (entry.pinned, entry.banned, entry.rejected) == (("peur",), ("pou",), ())


def test_pins_and_bans_exclude_each_other_in_any_form(project):
    project.edit(WIMPOD, pinned=["eclair", "pou"], banned=["diagonale"])
    assert project.edit(WIMPOD, banned=["diagonale", "éclair"]).pinned == ("pou",)
    assert project.edit(WIMPOD, pinned=["diagonal"]).banned == ("éclair",)


@pytest.mark.parametrize(("word", "cause"), [("123", "no letters"), ("Encule", "obscene")])
def test_a_word_that_the_engine_would_refuse_is_not_saved(project, word, cause):
    with pytest.raises(InputError, match=cause):
        project.edit(WIMPOD, pinned=[word])
    assert not project.entry(WIMPOD).pinned


@pytest.mark.parametrize("french", ["chaillou", "Enculator", "Улитка", "Cloportissime"])
def test_a_checked_approval_needs_each_fault_accepted(project, french):
    project.approve(ROCKAT, "Chaillou")
    with pytest.raises(UnfitError) as refusal:
        project.approve(WIMPOD, french, despite=["Another fault."], max_length=12)
    assert not project.entry(WIMPOD).french
    assert project.approve(WIMPOD, french, despite=refusal.value.faults, max_length=12).french


def test_a_request_is_made_once(project):
    once = project.for_request("key")
    assert not once.requested()
    entry = once.add("Owlet")
    with pytest.raises(StaleError):
        once.add("Owlet")
    assert once.requested().entries == (entry.number,) and len(project.entries()) == 4


@pytest.mark.parametrize("header", ["id,name\nowl,", "name\n"])
def test_a_corrected_name_outlasts_the_file_that_misspelt_it(project, header):
    bring(project, f"{header}Owlt")
    project.edit(4, parts=["owl", "t"])
    assert project.edit(4, name="Owlet").parts == ()
    assert bring(project, f"{header}Owlt").unchanged == 1
    assert [entry.name for entry in project.entries()[3:]] == ["Owlet"]


def test_a_search_needs_no_accent_or_punctuation(project):
    project.approve(WIMPOD, "Cœur d’Octet", words=[])
    assert [entry.number for entry in project.entries("coeur d'octet")] == [WIMPOD]


def test_a_stale_write_is_refused_even_after_an_undo(project):
    seen = project.entry(WIMPOD).revision
    project.edit(WIMPOD, note="first tab", revision=seen)
    with pytest.raises(StaleError):
        project.edit(WIMPOD, note="second tab", revision=seen)
    assert project.entry(WIMPOD).note == "first tab"
    undone = project.entry(WIMPOD).revision
    project.undo()
    with pytest.raises(StaleError):
        project.edit(WIMPOD, note="first tab again", revision=undone)


def test_undo_retraces_every_kind_of_change(project):
    states = []
    for step in (
        lambda: project.edit(WIMPOD, shortlist=["Cloportron"]),
        lambda: bring(project, "en,fr\nWimpod,Sovkipou\nOwlet,"),
        lambda: project.reopen(WIMPOD),
        lambda: project.remove(ROCKAT),
        lambda: project.add("Frogun", about="A frog."),
    ):
        states.append(decisions(project))
        step()
    last = decisions(project)
    for state in reversed(states):
        assert decisions(project) != state
        project.undo()
        assert decisions(project) == state
    for state in (*states[1:], last):
        project.redo()
        assert decisions(project) == state


def test_a_change_is_redone_in_its_turn_and_never_over_a_newer_one(project):
    for number, note in (ROCKAT, "other"), (WIMPOD, "first"), (WIMPOD, "second"):
        project.edit(number, note=note)
    second, first, other = (project.undo().number for _ in range(3))
    with pytest.raises(StaleError, match="before redoing"):
        project.redo(second)
    project.edit(WIMPOD, note="newer")
    with pytest.raises(StaleError):
        project.redo(first)
    assert project.redo().number == other
    assert [entry.note for entry in project.entries()] == ["newer", "", "other"]


def test_an_earlier_change_is_undone_only_if_nothing_rests_on_it(project):
    project.edit(WIMPOD, note="mine")
    project.edit(ROCKAT, note="theirs")
    _, mine, imported = project.history()
    project.undo(mine.number)
    assert [entry.note for entry in project.entries()] == ["", "", "theirs"]
    with pytest.raises(StaleError, match="Rockat"):
        project.undo(imported.number)


@pytest.mark.parametrize(
    "give_up",
    [
        lambda project: project.reopen(WIMPOD),
        lambda project: project.remove(WIMPOD),
        lambda project: project.approve(WIMPOD, "Poltrabe", words=[]),
        lambda project: bring(project, "en,fr\nWimpod,Poltrabe"),
    ],
)
def test_an_undo_brings_back_no_name_that_another_entry_has_taken(project, give_up):
    bring(project, "en,fr\nWimpod,Pétochard")
    give_up(project)
    change = project.history(1)[0].number
    project.approve(ROCKAT, "PETOCHARD", words=[])
    before = project.entries()
    with pytest.raises(StaleError, match=r"Rockat .* now has the name PETOCHARD"):
        project.undo(change)
    assert project.entries() == before
    project.reopen(ROCKAT)
    project.undo(change)
    assert project.entry(WIMPOD).french == "Pétochard"


def test_nor_does_a_redo(project):
    project.approve(WIMPOD, "Sovkipou", words=[])
    project.undo()
    project.approve(ROCKAT, "Sovkipou", words=[])
    with pytest.raises(StaleError, match="Rockat"):
        project.redo()


def test_a_removed_name_does_not_come_back_beside_its_replacement(project):
    project.remove(project.add("Owlet").number)
    removal = project.history(1)[0].number
    project.add("Owlet")
    with pytest.raises(StaleError, match="#5"):
        project.undo(removal)


def test_names_that_were_shared_or_swapped_are_undone_and_redone(project):
    states = [decisions(project)]
    for pair in ("Pou", "Roc"), ("Roc", "Pou"), ("Duo", "Duo"), ("Duo", "Solo"):
        bring(project, "en,fr\nWimpod,{}\nRockat,{}".format(*pair))
        states.append(decisions(project))
    for step, expected in (project.undo, states[-2::-1]), (project.redo, states[1:]):
        assert [step() and decisions(project) for _ in expected] == expected


def test_two_processes_lose_no_write(project):
    code = """
for i in range(25):
    project.update(1, "pin", lambda e: replace(e, pinned=(*e.pinned, f"{os.getpid()} {i}")))
"""
    writers = [python(code, project.path) for _ in range(2)]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(set(project.entry(WIMPOD).pinned)) == 50


def test_a_kill_in_mid_change_leaves_the_project_as_it_was(project):
    before, size = project.entries(), project.path.stat().st_size
    code = """
from blendgen.glossary.entries import Entry
from blendgen.glossary.store import Store
with Store(project.path).writing() as transaction:
    transaction.save("big", [Entry("Owlet", about="x" * 5000)] * 1000, removed=[1])
    os.kill(os.getpid(), 9)
"""
    assert python(code, project.path).wait() != 0
    assert project.path.stat().st_size > size  # the change had begun to reach the file
    assert project.entries() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 3"), "newer blendgen"),
        (lambda path: execute(path, "PRAGMA application_id = 0"), "not a blendgen project"),
        (lambda path: path.write_text("name\nWimpod\n"), "not a blendgen project"),
    ],
)
def test_a_newer_or_foreign_file_is_refused_untouched(project, spoil, cause):
    spoil(project.path)
    before = project.path.read_bytes()
    with pytest.raises(InputError, match=cause):
        Project(project.path, create=True)
    assert project.path.read_bytes() == before


@pytest.mark.parametrize("form", EXPORTS)
def test_exports_hold_only_approved_names_and_no_notes(project, form):
    def exported(**options):
        data = project.export(form, **options)
        return read_glossary(Document(f"a{EXPORTS[form].suffixes[0]}", data)).terms

    bring(project, "en,fr,note\nWimpod,Sovkipou,The client is wrong")
    project.edit(ROCKAT, shortlist=["Chaillou"])
    assert [(t.name, t.french, t.note) for t in exported()] == [("Wimpod", "Sovkipou", "")]
    assert exported(notes=True)[0].note == ("" if form == "deepl" else "The client is wrong")


def test_a_project_serves_as_a_glossary(project):
    bring(project, "en,fr\nWimpod,Sovkipou")
    project.edit(ROCKAT, shortlist=["Chaillou"])
    for source in (project.path, Document("upload", project.path.read_bytes())):
        assert [term.french for term in read_glossary(source).terms] == ["Sovkipou", "", ""]


def test_steering_comes_from_the_entry_and_the_other_names(project):
    bring(project, "en,fr\nWimpod,Sovkipou\nRockitten,Ptichaillou\nRockat,Chaillou")
    project.approve(ROCKITTEN, "Ptichaillou", words=["chat", "caillou"])
    project.edit(ROCKAT, ideas=[Idea("cat", Role.BODY), "Trait : Hard", "calm"], tone="Imposing")
    entry = project.edit(ROCKAT, parts=["rock", "cat"], pinned=["matou"], banned=["roc"])
    assert project.steering(entry) == {
        "about": "A cat made of stone.",
        "kind": "",
        "parts": ("rock", "cat"),
        "ideas": ("body:cat", "trait:hard", "calm"),
        "tone": "imposing",
        "include": ("matou",),
        "exclude": ("roc",),
        "taken": ("Sovkipou", "Ptichaillou"),
        "family": {"Ptichaillou": ("chat", "caillou")},
    }


def test_a_rejected_name_gives_way_to_the_next(project):
    first, *rest = (c.name for c in project.suggest(project.entry(ROCKAT), 4).candidates)
    entry = project.edit(ROCKAT, rejected=[first])
    assert [c.name for c in project.suggest(entry, 3).candidates] == rest


def test_every_field_survives_a_later_change_and_its_undo(project):
    shape = {"kind": "place", "do_not_translate": True}
    project.edit(WIMPOD, parts=["a", "b", "c"], ideas=["body:crab"], tone="cute")
    project.approve(WIMPOD, "Crabeur", words=["crabe", "peur"])
    saved = project.update(WIMPOD, "shape", lambda entry: replace(entry, **shape))
    assert project.entry(WIMPOD) == saved and saved.kind == "place"
    project.remove(WIMPOD)
    project.undo()
    assert replace(project.entry(WIMPOD), revision=saved.revision) == saved


@pytest.mark.parametrize("form", ["csv", "xlsx", "json"])
def test_ideas_and_tone_are_imported_and_exported(project, form):
    bring(project, 'en,fr,Idées,Tone\nWimpod,Sovkipou,"body:sea louse; Shy",Cute')
    (term,) = read_glossary(Document(f"a.{form}", project.export(form))).terms
    assert (term.ideas, term.tone) == (("body:sea louse", "shy"), "cute")
    assert project.import_file(Document(f"a.{form}", project.export(form))).unchanged == 1

    project.edit(WIMPOD, tone="")
    report = bring(project, "en,ideas,tone\nWimpod,crab,imposing")
    assert (project.entry(WIMPOD).ideas, project.entry(WIMPOD).tone) == (("crab",), "")
    assert report.conflicts == ("Wimpod: kept your edit of its tone",)


def test_an_unusable_tone_or_idea_is_reported_and_its_row_kept(project):
    report = bring(project, "en,ideas,tone\nOwlet,owl,sarcastic\nFrogun,colour:green,cute")
    assert [(e.ideas, e.tone) for e in project.entries()[3:]] == [(("owl",), ""), ((), "cute")]
    assert report.remarks[0].startswith("row 2: tone not read: there is no tone 'sarcastic'")
    assert report.remarks[1].startswith("row 3: ideas not read")
