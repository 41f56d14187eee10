import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import blendgen
from blendgen.arrays import PACKS
from blendgen.engine.checks import Checker, word_severity
from blendgen.engine.checks.rude_words import read_list
from blendgen.values import Severity

LINES = Path(__file__).with_name("rude_names.tsv").read_text("utf-8").splitlines()
GRAVE = (Severity.WARNING, Severity.SEVERE)


def verdict(name, parts=()):
    (findings,) = Checker().findings([name], parts=[parts])
    return next((finding.severity for finding in findings if finding.kind == "rude"), "innocent")


@pytest.mark.parametrize("line", [line for line in LINES if line[0] != "#"])
def test_labelled_names(line):
    name, label, *parts = line.split("\t")
    assert verdict(name, parts) == label


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from(LINES), st.lists(st.sampled_from(["orbite", "spectacle", "putois", "rêve"])))
def test_parts_excuse_nothing(line, parts):
    name = line.split("\t")[0]
    order = ["innocent", "note", "warning", "severe"]
    assert order.index(verdict(name)) <= order.index(verdict(name, parts))


@pytest.mark.parametrize(
    ("severity", "words"),
    [
        (Severity.SEVERE, "pute Putes enculé encule nègre youpin nazi viol suicide sous-merde"),
        (Severity.SEVERE, "mongolien enculade " + unicodedata.normalize("NFD", "pédé")),
        (Severity.WARNING, "pipi morpion crotte taré cancer arabe pipe"),
        (None, "chat gros poil tare demeure viole violet cocon queue cul-de-sac pique-nique con-"),
        (None, "bière cigare diabète meurtre gaulois singe"),
    ],
)
def test_word_severity(severity, words):
    assert {word: word_severity(word) for word in words.split()} == dict.fromkeys(
        words.split(), severity
    )


def test_the_message_shows_the_letters_the_sound_and_the_word():
    (findings,) = Checker().findings(["Pytin-Konnar"])
    assert findings[0].message == "“konnar” is read /konaʁ/, as in “connard”: an obscenity."


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Chimpanique", "“nique” may recall “niquer”: an obscenity."),
        ("Nanorbite", "“bite” may stand out: an obscenity."),
    ],
)
def test_an_echo_is_one_plain_note(name, message):
    (findings,) = Checker().findings([name])
    assert [finding.message for finding in findings if finding.kind == "rude"] == [message]


def test_a_form_of_a_word_is_as_rude_as_the_word():
    assert [verdict(name) for name in ("Chiait", "Nêgre")] == [Severity.SEVERE] * 2
    assert [verdict(name) for name in ("Violons", "Fous", "Bandes")] == ["innocent"] * 3


@pytest.mark.parametrize("path", sorted(PACKS.glob("fr-rude*.tsv")), ids=lambda path: path.name)
def test_each_list_has_a_licence_and_a_message_for_every_row(path):
    assert "Licence: " in path.read_text("utf-8")
    heads = [family.words[0] for family in read_list(path) if family.severity in GRAVE]
    for head, findings in zip(heads, Checker().findings(heads), strict=True):
        assert bool(word_severity(head)) == any(finding.kind == "rude" for finding in findings)


@pytest.mark.parametrize(
    ("name", "about"),
    [("Maskrattle", "A masked rattlesnake."), ("Hotbaby", "A hot baby volcano.")],
)
def test_suggest_offers_nothing_that_check_calls_severe(name, about):
    for candidate in blendgen.suggest(name, about, 50).candidates:
        assert all(f.severity is not Severity.SEVERE for f in blendgen.check(candidate.name))
