import unicodedata
from pathlib import Path

import pytest

from blendgen.arrays import PACKS
from blendgen.engine.checks import Checker, word_severity
from blendgen.engine.checks.rude_words import read_list
from blendgen.values import Severity

LINES = Path(__file__).with_name("rude_names.tsv").read_text("utf-8").splitlines()


def verdict(name, parts=(), intended=""):
    (findings,) = Checker().findings([name], [intended], [parts])
    return next((finding.severity for finding in findings if finding.kind == "rude"), "innocent")


def case(line):
    name, label, _, *wrong = line.split("\t")
    marks = [pytest.mark.xfail(strict=True, reason=f"found {wrong[0]}")] if wrong else []
    return pytest.param(name, label, marks=marks)


@pytest.mark.parametrize(("name", "label"), [case(line) for line in LINES if line[0] != "#"])
def test_labelled_names(name, label):
    assert verdict(name) == label


@pytest.mark.parametrize(
    ("severity", "words"),
    [
        (Severity.SEVERE, "pute Putes enculé encule nègre youpin nazi viol suicide sous-merde"),
        (Severity.SEVERE, "mongolien enculade " + unicodedata.normalize("NFD", "pédé")),
        (Severity.WARNING, "pipi morpion crotte taré cancer"),
        (None, "chat gros poil tare demeure viole violet cocon queue cul-de-sac pique-nique con-"),
    ],
)
def test_word_severity(severity, words):
    assert {word: word_severity(word) for word in words.split()} == dict.fromkeys(
        words.split(), severity
    )


def test_the_message_shows_the_letters_the_sound_and_the_word():
    (findings,) = Checker().findings(["Pytin-Konnar"])
    assert findings[0].message == "“konnar” is read /konaʁ/, as in “connard”: an obscenity."


def test_a_form_of_a_word_is_as_rude_as_the_word():
    assert [verdict(name) for name in ("Chiait", "Nêgre")] == [Severity.SEVERE] * 2
    assert [verdict(name) for name in ("Violons", "Fous", "Bandes")] == ["innocent"] * 3


def test_letters_inside_an_innocent_part_are_no_alarm():
    assert verdict("Dragobite") == Severity.SEVERE
    assert verdict("Dragobite", ("dragon", "trilobite")) == "innocent"


def test_a_cut_that_leaves_only_the_rude_letters_is_an_alarm():
    assert verdict("Dracul", ("dragon", "culture")) == Severity.SEVERE


def test_the_seam_is_an_alarm():
    assert verdict("Salopale", ("sale", "opale")) == Severity.SEVERE


def test_a_rude_part_counts_even_when_cut_away():
    assert verdict("Dragasse", ("dragon", "pétasse")) == Severity.SEVERE
    assert verdict("Dragion", ("dragon", "morpion")) == Severity.WARNING


def test_the_intended_sound_is_checked_too():
    assert verdict("Coulle", ("cou", "fille"), "kuj") == Severity.SEVERE


@pytest.mark.parametrize("path", sorted(PACKS.glob("fr-rude*.tsv")), ids=lambda path: path.name)
def test_each_list_has_a_licence_and_a_message_for_every_row(path):
    assert "Licence: " in path.read_text("utf-8")
    heads = [family.words[0] for family in read_list(path) if family.severity]
    for head, findings in zip(heads, Checker().findings(heads), strict=True):
        assert bool(word_severity(head)) == any(finding.kind == "rude" for finding in findings)
