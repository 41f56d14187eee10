import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blendgen.engine.checks import Checker, grammar_finding


def found(kind, name, **limits):
    (findings,) = Checker(**limits).findings([name])
    return [(finding.severity, finding.message) for finding in findings if finding.kind == kind]


@pytest.mark.parametrize(
    ("name", "clue"),
    [
        ("Xqzvk", "no vowel"),
        ("Feecolo", "“ee”"),
        ("Balllon", "“lll”"),
        ("Rkarpo", "/ʁk/"),
        ("Dinosouris", "“souris”"),
        ("Dragoter", "“-er”"),
        ("Av8r", "digits"),
    ],
)
def test_spellings_that_readers_stumble_on(name, clue):
    assert any(clue in message for _, message in found("pronunciation", name))


@pytest.mark.parametrize("name", ["Sovkipou", "Scorpoison", "football", "Roi du Football"])
def test_readable_names(name):
    assert found("pronunciation", name) == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("ŒIL-de-boeuf", [("severe", "Is already taken: “Œil de Bœuf”.")]),
        ("Rauchiau", [("warning", "Sounds the same as the taken name “Rochiot”.")]),
        ("Dragitre", [("warning", "Is spelt almost like the taken name “Dragivre”.")]),
        ("Drajyfre", [("warning", "Sounds almost like the taken name “Dragivre”.")]),
        ("Le Rochiot", [("warning", "Sounds the same as the taken name “Rochiot”.")]),
        ("Zub", []),
        ("Scorpoison", []),
    ],
)
def test_taken_names(name, expected):
    taken = iter(["Rochiot", "Dragivre", "Œil de Bœuf", "Zab", "", "龍"])
    assert [f for f in found("collision", name, taken=taken) if f[0] != "note"] == expected


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Cocon", "Is the French word “cocon”."),
        ("La Mer", "Is the French word “mer”."),
        ("Chevaux", "Is a form of the French word “cheval”."),
        ("Chapo", "Sounds like the French word “chapeau”."),
    ],
)
def test_real_words(name, message):
    assert found("collision", name) == [("note", message)]


def test_length_counts_characters_as_a_reader_does():
    name = unicodedata.normalize("NFD", "Éléfée")
    assert found("length", name, max_length=6) == []
    assert found("length", name, max_length=5) == [("severe", "Has 6 characters; the limit is 5.")]


@pytest.mark.parametrize(
    ("letters", "outside"),
    [("a-zé-", ""), ("ÉLF-E-", ""), ("a-z", "“É”, “é”, “-”"), ("a-zA-Zé-", "“É”"), ("", "")],
)
def test_letters(letters, outside):
    expected = [("severe", f"Uses {outside}, outside the allowed letters.")] if outside else []
    assert found("letters", "Élé-fée", letters=letters) == expected


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Aiglette", "feminine, and elides: une Aiglette, l'Aiglette, des Aiglettes"),
        ("Le Grognard", "masculine, and does not elide: un Grognard, le Grognard, des Grognards"),
        ("La Grognard", "feminine, and does not elide: une Grognard, la Grognard, des Grognards"),
        ("L’Aiglette", "feminine, and elides: une Aiglette, l'Aiglette, des Aiglettes"),
        ("Les Aiglettes", "feminine, and plural: des Aiglettes"),
    ],
)
def test_grammar_finding(name, message):
    assert grammar_finding(name).message == f"Likely {message}."


PIECES = ["cul", "bite", "ph", "Œ", "é", "ß", "İ", "-", " ", "2", "龍", "²", "\u0301", "nn", "l'"]
TEXTS = st.text(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=20).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(TEXTS, max_size=3), st.lists(TEXTS, max_size=2))
def test_any_text_gets_the_same_findings_alone_as_in_a_batch(names, parts):
    checker = Checker(taken=names[:1])
    alone = [checker.findings([name], parts=[parts])[0] for name in names]
    assert checker.findings(names, parts=[parts] * len(names)) == alone
    assert all(grammar_finding(name).kind == "grammar" for name in names)
