import json
from pathlib import Path

import openpyxl
import pytest

from blendgen.evaluation.joker import CRITERIA

GOLD = json.dumps(
    [
        {"id": "1", "en": "Ambipom", "fr": "Capidextre"},
        {"id": "2", "en": "Wimpod", "fr": "Sovkipou"},
        {"id": "2", "en": "Wimpod", "fr": "Cloportron"},
        {"id": "3", "en": "Incineroar", "fr": "Félinferno"},
        {"id": "4", "en": "Orbeetle", "fr": "Astronelle"},
        {"id": "5", "en": "Pyroar", "fr": "Némélios"},
    ]
)
RUN = """RUN_ID,MANUAL,id,en,fr
a,0,1,Ambipom,capidextre
a,0,2,Wimpod,Cloportron
a,0,3,Incineroar,Incinéroar
a,0,4,Orbeetle,Orbeetle
a,0,5,Pyroar,=Pyroque
a,0,6,Unknown,Inconnu
"""


@pytest.fixture
def joker(blendgen_cli):
    return lambda options="": blendgen_cli(
        f"evaluate run.csv gold.json {options}", run_csv=RUN, gold_json=GOLD
    )


def test_table_2(joker):
    status, output, messages = joker()
    assert [row.rsplit(maxsplit=1) for row in output.splitlines()[1:]] == [
        ["total", "5"], ["not translated", "1"], ["official", "2"], ["non-official", "2"],
    ]  # fmt: skip
    assert status == 0
    assert "'Unknown' is not in gold.json" in messages


def test_a_draft_is_not_official_and_missing_answers_are_counted(blendgen_cli):
    gold = "en,fr,status\nWimpod,Cloportron,draft\nWimpod,Sovkipou,final\nBolt,Boulon,final\n"
    _, output, messages = blendgen_cli("evaluate run.csv g.csv --json", run_csv=RUN, g_csv=gold)
    assert json.loads(output)["a"]["non-official"] == 1
    assert "the run lacks: 1" in messages


def test_columns_may_be_named_for_one_file_alone(blendgen_cli):
    line = "evaluate run.jsonl g.csv --json --column name=Critter --column french="
    files = {
        "run_jsonl": '{"en": "Wimpod", "fr": "Sovkipou"}\n',
        "g_csv": "Critter,Officiel\nWimpod,Sovkipou\n",
    }
    assert json.loads(blendgen_cli(line + "Officiel", **files)[1])["run"]["official"] == 1
    assert blendgen_cli(line + "Typo", **files)[0] == 1


def test_a_judged_row_that_cannot_be_read_is_listed(blendgen_cli):
    sheet = f"en,fr,{','.join(CRITERIA)}\nPyroar,Pyroque,yes,yes,yes,yes,nice\n"
    line = "evaluate run.csv gold.json --judged s.csv"
    _, _, messages = blendgen_cli(line, run_csv=RUN, gold_json=GOLD, s_csv=sheet)
    assert "s.csv, row 2: more cells than headings" in messages


def judge(*verdicts):
    book = openpyxl.load_workbook("sheet.xlsx")
    for row, given in enumerate(verdicts, 2):
        for column, verdict in enumerate(given, 6):
            book.active.cell(row, column, verdict)
    book.save("sheet.xlsx")
    return book.active


def test_the_sheet_is_counted_when_it_comes_back(joker):
    joker("--to-judge sheet.xlsx")
    sheet = judge(["Oui", True, 0, "no"], ["x", None, "yes", "FALSE"])
    assert [(cell.value, cell.data_type) for cell in sheet["E"][1:]] == [
        ("Incinéroar", "s"), ("=Pyroque", "s"),
    ]  # fmt: skip
    counts = json.loads(joker("--judged sheet.xlsx --json")[1])["a"]
    assert list(counts.items())[4:] == [
        ("lexical field preservation", 2),
        ("sense preservation", 1),
        ("comprehensible terms", 1),
        ("wordplay form", 0),
        ("not fully judged", 1),
    ]


def test_an_unclear_verdict_is_refused_and_judgements_are_never_overwritten(joker):
    joker("--to-judge sheet.xlsx")
    judge(["?"])
    before = Path("sheet.xlsx").read_bytes()
    assert "row 2: lexical field preservation is '?'" in joker("--judged sheet.xlsx")[2]
    assert joker("--to-judge sheet.xlsx")[0] == 1
    assert Path("sheet.xlsx").read_bytes() == before
