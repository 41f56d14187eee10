import json

import pytest

import blendgen
from blendgen.formats.nbest import Hypothesis
from blendgen.formats.terms import Term
from blendgen.mt.naming import Namer
from blendgen.mt.reranking import rerank
from blendgen.mt.terminology import Terminology

TERMS = [
    Term("Meowth", "Miaouss", gender="m", plural="Miaouss", elides=False),
    Term("Eyenemy", "Œilnnemi", gender="m", plural="Œilnnemis", elides=True),
    Term("Bloomy", "Fleurette", gender="f", plural="Fleurettes", elides=False),
    Term("Rockitten"),
]


def best(line, *texts, **options):
    hypotheses = [Hypothesis(text, -float(rank)) for rank, text in enumerate(texts)]
    done = rerank([line], [hypotheses], Terminology(TERMS), Namer(TERMS), **options)
    return done.lists[0][0].text, done.problems[0]


@pytest.mark.parametrize(
    ("line", "hypothesis", "expected"),
    [
        ("A wild Meowth appeared!", "Un Meuble sauvage !", "Un Miaouss sauvage !"),
        ("Near the Eyenemy", "Près de la Eyenemy", "Près de l'Œilnnemi"),
        ("I like Eyenemies.", "J'aime les eyenemies.", "J'aime les Œilnnemis."),
        ("Meowth bit Eyenemy.", "Eyennemi a mordu Meowth.", "Œilnnemi a mordu Miaouss."),
        ("Meowth saw Anna.", "Meuwth a vu Anne.", "Miaouss a vu Anne."),
        ("A wild Bloomy!", "Un Bloomy sauvage est apparu !", "Une Fleurette sauvage est apparue !"),
        ("Bloomies are tired.", "Les Bloomies sont fatigués.", "Les Fleurettes sont fatiguées."),
        ("Bloomy's nest fell.", "Le nid de Bloomy est tombé.", "Le nid de Fleurette est tombé."),
        ("Bloomy is here.", "Bloomy est ici.", "Fleurette est ici."),
        ("EYENEMY!", "ŒIL ENNEMI!", "ŒILNNEMI!"),
    ],
)
def test_a_copied_or_mangled_name_is_replaced(line, hypothesis, expected):
    assert best(line, hypothesis) == (expected, [])


def test_the_models_favourite_loses_if_it_lacks_a_name_or_a_variable():
    texts = "Il voit {x}.", "Meowth voit.", "Meowth voit {x}.", "Meowth regarde {x}."
    assert best("Meowth sees {x}.", *texts) == ("Miaouss voit {x}.", [])


def test_a_dropped_name_is_reported_and_takes_no_other_words_place():
    assert best("Meowth is on Earth.", "Il est sur Terre.") == (
        "Il est sur Terre.", ["no place for Meowth → Miaouss"],
    )  # fmt: skip


def test_a_scorer_that_is_sure_enough_chooses_the_name():
    third = (
        blendgen.suggest("Rockitten", n=3, taken=("Miaouss", "Œilnnemi", "Fleurette"))
        .candidates[2]
        .name
    )

    def scorer(pairs):
        return [0 if french == f"Voici {third}." else -1e4 for _, french in pairs]

    assert best("Here is Rockitten.", "Voici Rockitten.", scorer=scorer)[0] == f"Voici {third}."


def test_without_a_glossary_an_invented_name_gets_one_translation(blendgen_cli):
    status, output, messages = blendgen_cli(
        "rerank n.txt --source s.txt",
        s_txt="Here is Rockitten.\n\nSuddenly Rockitten sleeps in London with Sarah.\n",
        n_txt="0 ||| Voici Rockitten. ||| lm= -1 ||| -1\n"
        "2 ||| Soudain Rockiten dort à Londres avec Sarah. ||| lm= -1 ||| -1 ||| 0-0\n",
    )
    name = output.splitlines()[0].removeprefix("Voici ").removesuffix(".")
    assert (status, output) == (0, f"Voici {name}.\n\nSoudain {name} dort à Londres avec Sarah.\n")
    assert f"Rockitten → {name} (coined)" in messages


@pytest.mark.parametrize(
    "name",
    ["Microsoft", "Nintendo", "Playstation", "Thornberry", "Dr. Rockitten", "Rockitten Inc"],
)
def test_without_a_glossary_brands_and_surnames_stay(blendgen_cli, name):
    status, output, messages = blendgen_cli(
        "rerank n.txt --source s.txt",
        s_txt=f"Here is {name}.",
        n_txt=f"0 ||| Voici {name}. ||| lm= -1 ||| -1",
    )
    assert (status, output) == (0, f"Voici {name}.\n")
    assert "coined" not in messages


@pytest.mark.parametrize(("written", "origin"), [("Sharpfin", "kept"), ("Charfin", "coined")])
def test_without_a_glossary_a_compound_is_coined_only_if_mangled(blendgen_cli, written, origin):
    _, _, messages = blendgen_cli(
        "rerank n.txt --source s.txt",
        s_txt="Here is Sharpfin.",
        n_txt=f"0 ||| Voici {written}. ||| lm= -1 ||| -1",
    )
    assert f"({origin})" in messages


def test_the_reranked_list_has_the_originals_and_the_added_with_their_features(blendgen_cli):
    _, output, _ = blendgen_cli(
        "rerank n.jsonl --source s.txt --glossary g.txt --nbest 20 --candidates 3",
        s_txt="Here is Rockitten.",
        n_jsonl='{"id": 0, "text": "Voici Rockitten.", "score": -2}',
        g_txt="Rockitten",
    )
    rows = [json.loads(row) for row in output.splitlines()]
    assert "Voici Rockitten." in [row["fr"] for row in rows[1:]]
    assert [row["features"]["glossary"] for row in rows] == [0, -1, -1, -1]
    assert rows[0]["features"].keys() == {"model", "blendgen", "glossary", "markup"}
