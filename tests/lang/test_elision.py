import pytest

from blendgen.lang.fr.elision import elides


@pytest.mark.parametrize(
    ("name", "words", "expected"),
    [
        ("Homafieux", "", True),
        ("Homafieux", "homard mafieux", False),
        ("Homafieux", "homme mafieux", True),
        ("Hérocher", "héroïne rocher", True),
        ("Haigle", "aigle", True),
        ("Ouistigre", "ouistiti tigre", False),
        ("Yeucalyptus", "yeux eucalyptus", True),
        ("Omafieux", "homard mafieux", True),
        ("Lectrik", "électrique", False),
        ("Hibou ardent", "ardent hibou", False),
        ("Homafieux", "-", True),
        ("♀", "homme", False),
    ],
)
def test_a_name_follows_the_word_whose_opening_it_keeps(name, words, expected):
    assert elides(name, words.split()) is expected
