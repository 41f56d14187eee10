import json
from pathlib import Path

import pytest

import blendgen
from blendgen.errors import InputError
from blendgen.glossary.files import Document
from blendgen.glossary.terms import Term
from blendgen.mt.naming import Namer
from blendgen.mt.nbest import Scored, read_nbest, write_nbest
from blendgen.mt.reranking import rerank
from blendgen.mt.systems import Hypothesis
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


@pytest.mark.parametrize("form", ["moses", "jsonl"])
def test_an_nbest_list_reads_back(form):
    lists = [[Scored(" a ||| b", {"x y": 1}, -1.5), Scored("c", {}, -2)], [Scored("", {}, 0)]]
    written = Document("n", write_nbest(form, ["A", ""], lists).encode())
    assert read_nbest(written, ["A", ""]) == [
        [Hypothesis(" a ||| b", -1.5), Hypothesis("c", -2)], [Hypothesis("", 0)],
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Bonjour", "line 1 is neither"),
        ('{"id": 0, "score": 1}', "line 1 is neither"),
        ("0 ||| a ||| ||| nan", "finite"),
        ("1 ||| a ||| ||| 0\n2 ||| b ||| ||| 0", "count them from 0"),
        ("0 ||| a ||| ||| 0", "line 2 of the source"),
    ],
)
def test_a_bad_nbest_list_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_nbest(Document("n", text.encode()), ["One", "Two"])


def test_a_casts_lists_have_features_that_add_up_to_the_score(blendgen_cli):
    blendgen_cli("nbest cast.txt -n 3 --format moses -o out.txt", cast_txt="Rockitten\nWimpod\n")
    rows = [row.split(" ||| ") for row in Path("out.txt").read_text("utf-8").splitlines()]
    assert [row[0] for row in rows] == list("000111")
    assert len({tuple(row[2].split()[::2]) for row in rows}) == 1
    for *_, features, score in rows:
        assert sum(map(float, features.split()[1::2])) == pytest.approx(float(score), abs=0.01)


def test_dictionaries_in_both_forms(blendgen_cli):
    files = {"in_txt": "Two Wimpods\n\n", "g_tsv": "Wimpod\tSovkipou\n"}
    assert blendgen_cli("terms in.txt --glossary g.tsv", **files)[1] == (
        '[{"en": "Wimpod", "fr": "Sovkipou"}]\n[]\n'
    )
    _, output, _ = blendgen_cli(
        "terms in.txt --glossary g.tsv --format wmt25 --reference fr.txt", fr_txt="Deux\n\n"
    )
    assert json.loads(output.splitlines()[0]) == {
        "en": "Two Wimpods", "terms": {"Wimpod": "Sovkipou"}, "fr": "Deux",
    }  # fmt: skip


def test_random_terms_are_other_words_that_the_reference_attests(blendgen_cli):
    _, output, _ = blendgen_cli(
        "terms in.txt --glossary g.tsv --random --reference fr.txt",
        in_txt="Wimpod eats a horse in the house",
        fr_txt="Sovkipou est dans la maison",
        g_tsv="Wimpod\tSovkipou\n",
    )
    assert json.loads(output) == [{"en": "house", "fr": "maison"}]
