import pytest

from blendgen.glossary.finder import TermFinder, find_french
from blendgen.lang.en.words import english_plurals
from blendgen.lang.fr.inflection import written_plurals

NAMES = ["Wimpod", "Dune", "Dune Pincher", "Pigmy", "Farfetch'd", "Nidoran♀", "B-Ver.1", "mask"]


def spotted(finder, text):
    return [(mention.name, text[mention.start : mention.end]) for mention in finder.find(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Two WIMPODS ran.", [("Wimpod", "WIMPODS")]),
        ("Pigmies!", [("Pigmy", "Pigmies")]),
        ("A Dune\nPincher on Dune", [("Dune Pincher", "Dune\nPincher"), ("Dune", "Dune")]),
        ("Farfetch’d", [("Farfetch'd", "Farfetch’d")]),
        ("Nidoran♂, Nidoran♀, B-Ver.1.", [("Nidoran♀", "Nidoran♀"), ("B-Ver.1", "B-Ver.1")]),
        ("Masks", [("mask", "Masks")]),
        ("a dune, a Wimpodlet, a damask", []),
    ],
)
def test_english_forms(text, expected):
    assert spotted(TermFinder(NAMES, plurals=english_plurals), text) == expected


def test_a_mention_says_how_it_is_inflected():
    found = TermFinder(NAMES, plurals=english_plurals).find(
        "Wimpod's foe, the WIMPODS' lair, 'Wimpods' again"
    )
    assert [(m.plural, m.capitals) for m in found] == [
        (False, False),
        (True, True),
        (True, False),
    ]


def test_a_name_is_not_the_plural_of_another():
    assert spotted(TermFinder(["Tauro", "Tauros"], plurals=english_plurals), "Tauros") == [
        ("Tauros", "Tauros")
    ]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Ptichaillou", "Ptichailloux"),
        ("Chenal", "Chenaux"),
        ("Robot Sombre", "Robots Sombres"),
        ("Pince des Dunes", "Pinces des Dunes"),
        ("Félice", "FELICE"),
        ("Œilnnemi", "Oeilnnemi"),
        ("Œil", "Yeux"),
        ("Ciel", "Cieux"),
        ("Petit Cheval Noir", "Petits Chevaux Noirs"),
    ],
)
def test_french_forms(name, written):
    finder = TermFinder([name], word_forms=written_plurals)
    assert spotted(finder, f"Voici l'{written}.") == [(name, written)]


def test_accents_tell_french_words_apart():
    assert TermFinder(["pâte"]).find("un pâté") == []


@pytest.mark.parametrize(
    ("term", "text", "found"),
    [
        ("essai clinique", "des Essais cliniques", True),
        ("viral", "une charge virale", True),
        ("période d' incubation", "la période d’incubation", True),
        ("ciel", "les cieux", True),
        ("travail", "des travaux", True),
        ("travaux", "un travail", True),
        ("festival", "des festivals", True),
        ("fois", "la foi", False),
        ("porte", "le port", False),
        ("virus", "le coronavirus", False),
        ("pomme de terre", "pommedeterre", False),
    ],
)
def test_a_term_is_found_inflected_but_whole(term, text, found):
    assert bool(find_french(term, text)) == found
