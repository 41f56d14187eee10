import pytest

from blendgen.glossary.mentions import NameFinder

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
    assert spotted(NameFinder(NAMES), text) == expected


def test_a_mention_says_how_it_is_inflected():
    found = NameFinder(NAMES).find("Wimpod's foe, the WIMPODS' lair, 'Wimpods' again")
    assert [(m.plural, m.capitals, m.possessive) for m in found] == [
        (False, False, "'s"),
        (True, True, "'"),
        (True, False, ""),
    ]


def test_a_name_is_not_the_plural_of_another():
    assert spotted(NameFinder(["Tauro", "Tauros"]), "Tauros") == [("Tauros", "Tauros")]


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
    ],
)
def test_french_forms(name, written):
    finder = NameFinder([name], "fr", plurals={"Œil": "Yeux"})
    assert spotted(finder, f"Voici l'{written}.") == [(name, written)]


def test_accents_tell_french_words_apart():
    assert NameFinder(["pâte"], "fr").find("un pâté") == []
