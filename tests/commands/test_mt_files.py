import json
from pathlib import Path

import pytest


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
