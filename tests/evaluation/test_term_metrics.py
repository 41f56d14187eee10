import json

import pytest
import sacrebleu

from blendgen.evaluation.term_metrics import term_scores
from blendgen.formats.wmt import LineTerm

FEVER = LineTerm("fever", ("fièvre", "température"))


@pytest.mark.parametrize(
    ("output", "success", "exact"),
    [
        ("Il a de la Fièvre.", 100, 100),
        ("Il a de la température.", 100, 100),
        ("Il a des fièvres.", 100, 0),
        ("Il est enfiévré.", 0, 0),
        ("Il est malade. fièvre", 0, 0),
        ("Il est malade (fièvre).", 0, 0),
    ],
)
def test_term_success(output, success, exact):
    assert term_scores([output], ["Il a de la fièvre."], [[FEVER]])[:2] == (success, exact)


def test_a_term_asked_for_twice_must_be_there_twice():
    assert term_scores(["la fièvre"], [""], [[FEVER, FEVER]])[0] == 50


def test_consistency_is_the_share_of_the_commonest_rendering():
    outputs = ["la fièvre", "les fièvres", "la température", "le mal"]
    assert term_scores(outputs, outputs, [[FEVER]] * 4) == (75, 50, 50)


def test_the_three_modes(blendgen_cli):
    _, output, _ = blendgen_cli(
        "evaluate proper.txt ref.txt --terms g.csv --source en.txt --no-terms-run plain.txt "
        "--random-run plain.txt --random-terms r.jsonl --json",
        en_txt="Wimpod sleeps\nWimpod runs\n",
        ref_txt="Sovkipou dort\nSovkipou court\n",
        proper_txt="Sovkipou dort\nSovkipou court\n",
        plain_txt="Wimpod dort\nMeuble file\n",
        g_csv="en,fr\nWimpod,Sovkipou\n",
        r_jsonl='{"terms": {"sleeps": "dort"}}\n{"terms": {"runs": "court"}}\n',
    )
    modes = json.loads(output)
    assert {mode: (own["success"], own["consistency"]) for mode, own in modes.items()} == {
        "no terms": (0, 50), "proper terms": (100, 100), "random terms": (50, None),
    }  # fmt: skip
    plain = sacrebleu.corpus_chrf(
        ["Wimpod dort", "Meuble file"], [["Sovkipou dort", "Sovkipou court"]]
    )
    assert (modes["no terms"]["chrf"], modes["proper terms"]["chrf"]) == (plain.score, 100)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("short.txt ref.txt", "short.txt has 1 line and ref.txt has 2"),
        ("ref.txt ref.txt --terms t.dict", "t.dict: line 2 is not like"),
        ("ref.txt ref.txt --terms g.csv", "--source"),
    ],
)
def test_files_that_do_not_fit_together_are_refused(blendgen_cli, options, cause):
    status, _, messages = blendgen_cli(
        f"evaluate {options}",
        short_txt="a", ref_txt="a\nb", t_dict='[]\n[{"en": "a", "de": "b"}]', g_csv="en,fr\na,b",
    )  # fmt: skip
    assert status == 1
    assert cause in messages
