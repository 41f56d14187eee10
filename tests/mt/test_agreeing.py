"""The French round a name, through `translate` and `rerank` alike."""

import re
import unicodedata

import pytest

from blendgen.formats.files import Document
from blendgen.formats.nbest import Hypothesis, read_nbest
from blendgen.formats.terms import Term
from blendgen.mt.naming import Namer
from blendgen.mt.reranking import rerank
from blendgen.mt.terminology import Terminology, dictionary_of
from blendgen.mt.translation import translate

TERMS = Terminology(
    [
        Term("Stormouse", "Souragan", gender="m"),
        Term("Bloomy", "Fleurette", gender="f"),
        Term("Grumbler", "Le Grognard"),
        Term("Reaper", "La Faucheuse"),
        Term("Shade", "L'Ombre", gender="f"),
        Term("Triplets", "Les Triplées", gender="f"),
        Term("Red Wolf", "Red Wolf"),
        Term("Le Boss", "Le Boss"),
    ]
)


class Copying:
    def can_write(self, character):
        return True

    def translate(self, sentences, n):
        return [[Hypothesis(sentence)] for sentence in sentences]


def translated(draft):
    (done,) = translate([unicodedata.normalize("NFC", draft)], Copying(), TERMS)
    return done.text, list(done.problems)


def reranked(draft):
    lists = read_nbest(Document("n.txt", f"0 ||| {draft} ||| ||| -1".encode()), [draft])
    done = rerank([draft], lists, TERMS, Namer(()))
    return done.lists[0][0].text, done.problems[0]


@pytest.fixture(params=[translated, reranked])
def named(request):
    """What becomes of a French draft that still has the English names."""
    return request.param


def table(text):
    return [row.strip().split(" → ") for row in text.strip().splitlines()]


AGREED = """
    Le Bloomy est heureux. → La Fleurette est heureuse.
    Je pense que le Bloomy est fatigué. → Je pense que la Fleurette est fatiguée.
    Un Bloomy vert est venu. → Une Fleurette verte est venue.
    Les Bloomies verts et forts sont partis. → Les Fleurettes vertes et fortes sont parties.
    Les Bloomies sont loyaux et gris. → Les Fleurettes sont loyales et grises.
    Le Bloomy s'est endormi. → La Fleurette s'est endormie.
    Le Bloomy a été pris. → La Fleurette a été prise.
    Le Bloomy est fait de bois. → La Fleurette est faite de bois.
    Bloomy a l'air très content. → Fleurette a l'air très contente.
    Bloomy peut être vaincu. → Fleurette peut être vaincue.
    Bloomy est devenu fou. → Fleurette est devenue folle.
    Bloomy est tout petit. → Fleurette est toute petite.
    J'ai vu un Bloomy blanc qui est blessé. → J'ai vu une Fleurette blanche qui est blessée.
    Le mystérieux Bloomy est né. → La mystérieuse Fleurette est née.
    Le <b>bon</b> {i}Bloomy{/i} est <i>sain</i> → La <b>bonne</b> {i}Fleurette{/i} est <i>saine</i>
    LE BLOOMY EST HEUREUX ! → LA FLEURETTE EST HEUREUSE !
    La Stormouse verte est venue. → Le Souragan vert est venu.
    Le Bloomy s'est cassé la patte. → La Fleurette s'est cassé la patte.
    Le Bloomy s'est fait mal. → La Fleurette s'est fait mal.
    Le Bloomy a mangé un gros gâteau sec. → La Fleurette a mangé un gros gâteau sec.
    Le Bloomy court vite quand il pleut. → La Fleurette court vite quand il pleut.
    Le Bloomy est un monstre gentil. → La Fleurette est un monstre gentil.
    Le Bloomy vert clair attaque. → La Fleurette vert clair attaque.
    Vois le Bloomy pendant la nuit. → Vois la Fleurette pendant la nuit.
    Un Bloomy volant dans le ciel. → Une Fleurette volant dans le ciel.
    Donne au Bloomy neuf baies. → Donne à la Fleurette neuf baies.
    Le Bloomy est venu deux jours. → La Fleurette est venue deux jours.
    Un Bloomy bien sûr ! → Une Fleurette bien sûr !
    Les Bloomies émergent. → Les Fleurettes émergent.
    Stormouse sèche ses plumes. → Souragan sèche ses plumes.
    Le nid du Bloomy est tombé. → Le nid de la Fleurette est tombé.
    Nourrir le Bloomy est important. → Nourrir la Fleurette est important.
    Le type Bloomy est fort. → Le type Fleurette est fort.
    Le Stormouse et le Bloomy sont heureux. → Le Souragan et la Fleurette sont heureux.
    La Stormouse continue sa route verte. → Le Souragan continue sa route verte.
"""
ARTICLES = """
    L'œuf du Grumbler. → L'œuf du Grognard.
    Bonjour à Grumbler. → Bonjour au Grognard.
    L'œuf de <b>Grumbler</b>. → L'œuf du <b>Grognard</b>.
    L'ŒUF DE GRUMBLER. → L'ŒUF DU GROGNARD.
    L'œuf de « Grumbler ». → L'œuf de « Le Grognard ».
    Grumbler voit un vieux Grumbler. → Le Grognard voit un vieux Grognard.
    Parle à Grumblers, à deux Grumblers. → Parle aux Grognards, à deux Grognards.
    Parle au Reaper, à Reaper. → Parle à la Faucheuse, à La Faucheuse.
    Près du Shade, de Shade, de ce Shade. → Près de l'Ombre, de L'Ombre, de cette Ombre.
    Parle à Triplets, au Triplets. → Parle aux Triplées, aux Triplées.
    Les Triplets sont venus. → Les Triplées sont venues.
"""
KEPT = """
    Voici les Red Wolves et le RED WOLF. → Voici les Red Wolves et le RED WOLF.
    Le nid de Le Boss. → Le nid de Le Boss.
"""


@pytest.mark.parametrize(("draft", "french"), [*table(AGREED), *table(ARTICLES), *table(KEPT)])
def test_the_sentence_is_made_to_agree(named, draft, french):
    assert named(draft) == (french, [])


@pytest.mark.parametrize(
    "draft",
    [
        "Bloomy dit que le pont est fermé.",
        "Bloomy sait où le trésor est caché.",
        "Bloomy demande si le pont est ouvert.",
        "Bloomy demande si vous êtes prêt.",
        "Bloomy est ici, et le chef est heureux.",
        "Bloomy sourit, et tout le monde est heureux.",
        "Bloomy a raison : le jeu est terminé.",
        "Bloomy a vu le maire, qui était fatigué.",
        "Stormouse a trouvé une carte, mais elle est déchirée.",
        "Désolé, Bloomy dort.",
        "Bloomy brille le soir, quand le danger approche.",
        "Bloomy a le pouvoir de voler.",
        "Bloomy coûte plus que vous le pensez.",
        "Bloomy dort. Il est trop tard.",
        "Bloomy dort. Il vous reste deux jours.",
        "Bloomy dort. Il fait très froid.",
    ],
)
def test_a_word_that_belongs_to_something_else_is_not_reported(named, draft):
    french = draft.replace("Bloomy", "Fleurette").replace("Stormouse", "Souragan")
    assert named(draft) == (french, [])


@pytest.mark.parametrize(
    "draft",
    [
        "Bloomy mange une pomme, une poire et est _heureux_.",
        "Le Bloomy, qui dort, est _heureux_.",
        "Bloomy dort. _Il_ reste ici.",
        "Bloomy dort. _Il_ pleure.",
        "Bloomy dort. _Il_ rêve.",
        "Voici Bloomy, attrape-_le_ !",
        "Voici Bloomy. Il faut _le_ nourrir.",
        "Le Bloomy sent _bon_.",
        "Vois le chat et le Bloomy _verts_.",
        "Le Bloomy que j'ai _vu_ dort.",
        "Quel Bloomy as-tu _choisi_ ?",
        "_Fatigué_, le Bloomy dort.",
        "Où est _passé_ le Bloomy ?",
        "L'œuf du Bloomy _vert_ est ici.",
        "Je trouve Bloomy _beau_.",
        "Le Bloomy de Paul est _heureux_.",
        "Le Bloomy dort et est _heureux_.",
        "Le Bloomy rentre _fatigué_.",
        "Le Bloomy, _fatigué_, dort.",
        "Le Bloomy est le plus _fort_.",
        "Ce matin le Bloomy est _venu_.",
        "Le Reaper et le Bloomy sont _heureux_.",
        "Voici _le_ sauvage Bloomy.",
        "Voici _un_ des Bloomies.",
        "La Stormouse de Paul est _heureuse_.",
        "La Stormouse dort. _Elle_ rêve.",
        "Triplets _est_ ici.",
    ],
)
def test_a_word_that_may_not_agree_is_reported(named, draft):
    word = re.search("_(.*)_", draft)[1]
    (problem,) = named(draft.replace("_", ""))[1]
    assert problem.lower().startswith(f"“{word.lower()}” may not agree")


@pytest.mark.parametrize(("draft", "french"), table(AGREED)[:3])
def test_decomposed_accents_agree_too(draft, french):
    assert reranked(unicodedata.normalize("NFD", draft)) == (french, [])


def test_a_system_that_wrote_the_french_name_has_its_article_mended():
    line, french = (
        "Of Grumbler, to Grumbler, the Grumbler",
        "Du Le Grognard, à Le Grognard, le Grognard",
    )
    done = rerank([line], [[Hypothesis(french)]], TERMS, Namer(()))
    assert (done.lists[0][0].text, done.problems) == ("Du Grognard, au Grognard, le Grognard", [[]])


def test_a_name_that_is_kept_is_put_back_into_english():
    done = rerank(["Two Red Wolves"], [[Hypothesis("Deux Red Wolfs")]], TERMS, Namer(()))
    assert done.lists[0][0].text == "Deux Red Wolves"


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("It spreads, and can spread far.", []),
        ("Stop the spread. Give it water.", ["spread", "water"]),
        ("They cure it.", ["cure"]),
        ("I water it, and fire will spread.", []),
        ("Only then will spreads stop.", ["spread"]),
        ("Where can water be found? Why doesn't water help?", ["water", "water"]),
        ("Drink some Tier I water.", ["water"]),
        ("You goblin! We goblins are proud.", ["goblin", "goblin"]),
    ],
)
def test_a_noun_is_not_imposed_where_its_english_is_a_verb(line, found):
    terms = [Term("spread", "propagation"), Term("water", "eau"), Term("cure", "guérir")]
    terms.append(Term("goblin", "gobelin"))
    assert [use.term.name for use in Terminology(terms).uses(line)] == found


def test_a_name_counts_without_its_article_in_an_evaluation():
    assert "Grognard" in dictionary_of(["Grumbler"], TERMS)[0][0].forms
