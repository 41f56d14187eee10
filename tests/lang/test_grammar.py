import unicodedata

import pytest

from blendgen.lang.fr.dictionary import agree
from blendgen.lang.fr.grammar import grammar
from blendgen.lang.fr.inflection import singulars
from blendgen.lang.fr.speech import say
from blendgen.lexicon.words import lexicon
from blendgen.values import Grammar

CASES = """
table f - tables | squelette m - squelettes | maison f - maisons | souris f - souris
artiste m ' artistes | chatte f - chattes | héroïne f ' héroïnes | héros m - héros
hibou m - hiboux | homme m ' hommes | hache f - haches | huître f ' huîtres | œuf m ' œufs
yaourt m - yaourts | yeuse f ' yeuses | ouistiti m - ouistitis | oiseau m ' oiseaux
cheval m - chevaux | chacal m - chacals | bocal m - bocaux | corail m - coraux | pneu m - pneus
éventail m ' éventails | feu m - feux | trou m - trous | nez m - nez | noix f - noix | Œil m ' Yeux
chevaux m - chevaux | pierres f - pierres | Sovkipou m - Sovkipous | Dragonnette f - Dragonnettes
Toxtricité f - Toxtricités | Dragifleur f - Dragifleurs | Rochiot m - Rochiots | K9 m - K9
Hibourrasque f - Hibourrasques | Hippoflamme f ' Hippoflammes | Hérissonge m - Hérissonges
Herbizon m ' Herbizons | Yétigre m - Yétigres | Ygdrasol m ' Ygdrasols | Électrix m ' Électrix
Dracristal m - Dracristaux | Aigleau m ' Aigleaux | MégaCheval m - MégaChevaux
CHEVAL m - CHEVAUX | Mite-de-Fer f - Mites-de-Fer | Œil-de-Bœuf m ' Œils-de-Bœuf
chou-fleur m - choux-fleurs | Croque-Pierre m - Croque-Pierres | Mini-Tortue f - Mini-Tortues
sauve-qui-peut m - sauve-qui-peut | pomme de terre f - pommes de terre
Terreur terrifiante f - Terreurs terrifiantes | cheval royal m - chevaux royaux
Petite Étoile f - Petites Étoiles | vieil arbre m - vieux arbres | Épée d'or f ' Épées d'or
Grand Prêtre du Feu m - Grands Prêtres du Feu | Zorglub dorée f - Zorglubs dorées
robe marron f - robes marron | Roc 2 m - Rocs 2 | garde royal m - gardes royaux
chauve-souris f - chauves-souris | arc-en-ciel m ' arcs-en-ciel | Potion X f - Potions X
ciel m - cieux | Méchante Zorglub f - Méchantes Zorglubs | Autre Zorglub m ' Autres Zorglubs
fol espoir m - fous espoirs | Rat dans Boîte m - Rats dans Boîte
Sarah Croche f - Sarah Croche | Jérémie Lancre m - Jérémie Lancre | Inès Péré f ' Inès Péré
Manon de Troppo f - Manon de Troppo | Pierre Lunaire f - Pierres Lunaires
Pierre Kiroul m - Pierre Kiroul | Rose Desvents f - Rose Desvents | Manon f - Manon
Pierre le Grand m - Pierre le Grand | Marie-Rose Bonbon f - Marie-Rose Bonbon
"""


@pytest.mark.parametrize("case", CASES.strip().replace("\n", " | ").split(" | "))
def test_gender_elision_and_plural(case):
    words = case.split()
    middle = len(words) // 2
    name, plural = " ".join(words[: middle - 1]), " ".join(words[middle + 1 :])
    assert grammar(name) == Grammar(words[middle - 1], words[middle] == "'", plural)


@pytest.mark.parametrize(
    ("name", "person", "item"),
    [
        ("Pierre de Taille", "m", "f"),
        ("PIERRE KIROUL", "m", "f"),
        ("Ambre Solaire", "f", "m"),
        ("Iris", "f", "m"),
        ("Capitaine Rose", "f", "m"),
    ],
)
def test_a_person_has_the_gender_of_the_first_name_and_no_plural(name, person, item):
    assert (grammar(name, "person").gender, grammar(name, "person").plural) == (person, name)
    assert grammar(name, "item").gender == item


def test_an_article_gives_the_gender_and_takes_the_plural():
    assert grammar("La Zorglub") == Grammar("f", False, "Les Zorglubs")
    assert grammar("L'Ombre") == Grammar("f", False, "Les Ombres")


def test_decomposed_accents_change_nothing():
    assert grammar(unicodedata.normalize("NFD", "Épée dorée")) == grammar("Épée dorée")


@pytest.mark.parametrize("name", ["", "♀", "龍", "9", "İ", "h", "Rose Ⓐ"])
def test_what_is_no_word_keeps_its_spelling(name):
    assert grammar(name).plural.startswith(name[:4])


@pytest.mark.parametrize(
    "pair",
    """Terrifiant:Terrifiante blanc:blanche beau:belle vieux:vieille rouge:rouge marron:marron
    DORÉ:DORÉE fou:folle doux:douce glouton:gloutonne zorglubeux:zorglubeuse zorgif:zorgive
    verte:verte""".split(),  # noqa: SIM905
)
def test_agreement(pair):
    masculine, feminine = pair.split(":")
    assert agree(masculine, "f") == feminine
    assert agree(masculine, "m") == masculine


@pytest.mark.parametrize(
    "word", ["Ciel", "Travail", "Cheval", "Chacal", "Hibou", "Œil", "Sovkipou"]
)
def test_a_plural_leads_back_to_its_singular(word):
    assert word in singulars(grammar(word).plural)


@pytest.mark.parametrize("name", ["Arcenciel", "Oeuf", "Pomme de terre", "Zorglub" * 5])
def test_the_checks_and_the_search_pronounce_alike(name):
    assert say([name])[0].values == lexicon("fr").pronounce(name).tolist()
