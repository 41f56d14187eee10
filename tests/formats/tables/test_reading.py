import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blendgen.errors import InputError
from blendgen.formats.tables import cells
from blendgen.glossary.casts import read_cast
from tests.formats.reading import ENTITIES, EXPECTED, described, pairs, read, read_glossary

CLEAN = "id,name,description\n1,Wimpod,A coward\n2,Flabébé,A fairy\n"
SAVED_AS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", "|"),
    "Excel's hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "UTF-16": CLEAN.encode("utf-16"),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "title": "Monsters, second draft\n\n" + CLEAN,
    "padded title": "Monsters,,\n" + CLEAN,
    "empty rows": "\n" + CLEAN.replace("\n", "\n,,\n\n"),
    "spaces": CLEAN.replace(",", " , "),
    "capitals": CLEAN.replace("id,name,description", "ID,NAME,Description"),
    "French headings": CLEAN.replace("id,name,description", "N°,Nom anglais,Descriptif"),
    "Markdown fence": f"```csv\n{CLEAN}```\n",
    "header repeated": CLEAN + "id,name,description\n",
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_table_reads_the_same_however_it_was_saved(form):
    assert described(read(SAVED_AS[form])) == EXPECTED


@pytest.mark.parametrize("fence", ["```", "~~~"])
def test_a_fence_round_a_list_is_no_name(fence):
    assert pairs(read(f"{fence}text\nWimpod\n{fence}\n", "cast.txt")) == [("Wimpod", "")]


def test_a_title_that_excel_padded_is_no_term_of_a_glossary_with_no_header():
    cast = read("Monster names;\n;\nWimpod;Sovkipou\nMeowth;Miaouss\n", reader=read_glossary)
    assert pairs(cast) == [("Wimpod", "Sovkipou"), ("Meowth", "Miaouss")]


def test_a_lone_cell_right_above_a_glossary_is_pointed_out():
    glossary = "Wimpod;Sovkipou\nMeowth;Miaouss\n"
    assert "if it is a title" in read("Dune Pincher;\n" + glossary).remarks[-1]
    assert "title" not in read(glossary).remarks[-1]


def test_the_first_name_of_a_double_spaced_glossary_is_no_title():
    cast = read("Dune Pincher,\n\nWimpod,Sovkipou\n\nMeowth,Miaouss\n", reader=read_glossary)
    assert pairs(cast)[0] == ("Dune Pincher", "")


def test_joker_json_gives_ids_and_pairs():
    items = [{"id": "noun_1", "en": "Wimpod", "fr": "Sovkipou"}, {"id": "noun_2", "en": "Fungun"}]
    cast = read(json.dumps(items), "train.json")
    assert pairs(cast) == [("Wimpod", "Sovkipou"), ("Fungun", "")]
    assert [term.id for term in cast.terms] == ["noun_1", "noun_2"]


def test_a_plain_list_keeps_every_line_whole():
    names = ["Wimpod", "Monster", "Mime, Jr.", '"Big" Bob', "#1 Fan", "Farfetch'd"]
    assert [term.name for term in read("\n".join(names), "names.txt").terms] == names


@pytest.mark.parametrize("reader", [read_cast, read_glossary])
@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Wimpod,Sovkipou".encode("utf-8-sig"), [("Wimpod", "Sovkipou")]),
        ("Eyenemy;Œilnnemi".encode("cp1252"), [("Eyenemy", "Œilnnemi")]),
        ("en,fr\nWimpod,Sovkipou", [("Wimpod", "Sovkipou")]),
        ("fr,en\nSovkipou,Wimpod", [("Wimpod", "Sovkipou")]),
        ("Dune Pincher,", [("Dune Pincher", "")]),
        ("Nudiflot,Nuflo\nNudiflot,Nufla", [("Nudiflot", "Nuflo"), ("Nudiflot", "Nufla")]),
        ("My glossary\n\nWimpod,Sovkipou", [("Wimpod", "Sovkipou")]),
        ("#-*- coding: utf-8 -*-\nWimpod\tSovkipou\tm., sic", [("Wimpod", "Sovkipou")]),
    ],
)
def test_glossaries_that_have_broken_other_tools(reader, content, expected):
    assert pairs(read(content, reader=reader)) == expected


def test_a_description_with_commas_quotes_and_a_line_break_is_one_cell():
    cast = read('Name;Description\r\nWimpod;"Shy, ""wimpy"";\r\nfast"\r\nRockat;A cat')
    assert described(cast) == [("", "Wimpod", 'Shy, "wimpy";\nfast'), ("", "Rockat", "A cat")]


def test_parts_family_and_grammar_are_read():
    (term,) = read(
        "nom;parties;famille;VF;genre;élision\nOwlet;owl + let;Birds;Hibou;Masc.;non"
    ).terms
    assert (term.parts, term.family) == (("owl", "let"), "Birds")
    assert (term.french, term.gender, term.elides) == ("Hibou", "m", False)


def test_only_a_status_that_means_approved_approves():
    cast = read("en,fr,statut\nA,Un,Validé\nB,Deux,à revoir\nC,Trois,")
    assert [(t.french, t.draft) for t in cast.terms] == [("Un", ""), ("", "Deux"), ("", "Trois")]


def test_bad_rows_are_reported_and_the_rest_go_on():
    cast = read(f'name,about\n,No name\nA,one, two\nB,{"x" * 5001}\nC,"unclosed\nD,"fine"\n')
    assert [term.name for term in cast.terms] == ["C", "D"]
    assert [row for row, _ in cast.skipped] == [2, 3, 4]
    for (_, reason), cause in zip(cast.skipped, ["no English", "quotes", "5,000"], strict=True):
        assert cause in reason


@pytest.mark.parametrize(
    "content", ["Critter,Blurb\nWimpod,A coward", "Critter,about\nWimpod,A coward"]
)
def test_unknown_headings_name_the_option_that_places_them(content):
    with pytest.raises(InputError, match="--column name=HEADING"):
        read(content)
    cast = read(content, columns={"name": "critter", "about": "2"})
    assert described(cast) == [("", "Wimpod", "A coward")]


def test_an_ambiguous_separator_names_the_option_that_settles_it():
    with pytest.raises(InputError, match="--separator"):
        read("Mime, Jr;Mime, fils")
    assert pairs(read("Mime, Jr;Mime, fils", separator=";")) == [("Mime, Jr", "Mime, fils")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "", "empty"),
        ("a.csv", "name,about\n", "no names found"),
        ("a.csv", "name,about\n,Lost\n", "no English name"),
        ("a.csv", b"\x89PNG\0\0", "not a text file"),
        ("a.json", '[{"en": "A",]', "not valid JSON"),
        ("a.json", "12", "expected a list"),
        ("a.xlsx", "name\nWimpod", "not a readable XLSX"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "save it as XLSX"),
        ("a.tbx", "<html/>", "expected TBX"),
        ("a.po", "name,about", "line 1"),
    ],
)
def test_a_file_with_no_names_says_why(name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content, name)


@pytest.mark.parametrize("name", ["a.tbx", "a.tmx", "a.xlf"])
def test_xml_entities_are_refused(name):
    with pytest.raises(InputError, match="entities"):
        read(ENTITIES + "<x>&b;</x>", name)


def test_the_row_limit_is_exact(monkeypatch):
    monkeypatch.setattr(cells, "MAX_ROWS", 3)
    assert len(read("name\nA\nB\nC").terms) == 3
    with pytest.raises(InputError, match="limit of 3 rows"):
        read("name\nA\nB\nC\nD")


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*',;\t\n" #=[]{}:é\0', "name", "fr", "id", "Wimpod"])).map("".join),
    st.sampled_from(["a.csv", "a.txt", "a.tab", "a.json", "a.po"]),
)
def test_any_text_gives_names_or_a_clear_error(content, name):
    try:
        cast = read(content, name)
    except InputError as error:
        assert str(error).startswith(f"{name}: ")
    else:
        assert cast.terms and all(term.name for term in cast.terms)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Source (en),Target (de),Target (fr-CA)", "Wimpod,Reißlaus,Sovkipou"),
        ("Source (French),Target (English)", "Sovkipou,Wimpod"),
        ("Name (JP),Name (US),Name (FR)", "Kosokumushi,Wimpod,Sovkipou"),
        ("Name (required),Traduction (allemand),Traduction (max 12)", "Wimpod,Reißlaus,Sovkipou"),
    ],
)
def test_a_language_in_brackets_decides_a_column(header, row):
    assert pairs(read(f"{header}\n{row}")) == [("Wimpod", "Sovkipou")]


def test_another_language_is_never_taken_for_french():
    cast = read("English,Translation (German)\nWimpod,Reißlaus")
    assert pairs(cast) == [("Wimpod", "")]
    assert "Translation (German)" in cast.remarks[0]


@pytest.mark.parametrize("placeholder", ["TBD", "?", "-", "n/a", "À traduire"])
def test_a_placeholder_is_no_french_name(placeholder):
    cast = read(f"en,fr\nWimpod,{placeholder}\n???,???")
    assert pairs(cast) == [("Wimpod", ""), ("???", "???")]


def test_a_name_deep_in_a_list_is_no_heading():
    names = ["Dune Pincher", "Wimpod", "Monster", "Eevee"]
    assert [term.name for term in read("\n".join(names), "cast.txt").terms] == names


def test_a_numbered_row_is_no_comment():
    assert pairs(read("id,en,fr\n# Bugs, mostly\n# 1,Wimpod,Sovkipou")) == [("Wimpod", "Sovkipou")]


def test_quotes_are_text_in_omegat():
    cast = read('Wimpod\tSovkipou\t"Shy\nBolt\tBoulon\tAbout 12"\n', "glossary.tab")
    assert [term.note for term in cast.terms] == ['"Shy', 'About 12"']


def test_json_keys_are_never_names():
    with pytest.raises(InputError, match="--column"):
        read('[{"critter": "Wimpod"}]', "cast.json")
    nested = '[{"name": {"de": "Reißlaus", "en": "Wimpod", "fr": "Sovkipou"}}]'
    assert pairs(read(nested, "cast.json")) == [("Wimpod", "Sovkipou")]


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("m., pl. Sovkipoux; Shy", ("m", "Sovkipoux", "Shy")),
        ("pl. ask the client", ("", "", "pl. ask the client")),
    ],
)
def test_grammar_is_told_from_the_rest_of_a_comment(comment, expected):
    (term,) = read(f"Wimpod\tSovkipou\t{comment}\n", "glossary.tab").terms
    assert (term.gender, term.plural, term.note) == expected


def test_a_wide_table_is_read_up_to_the_limit_and_then_says_so():
    def wide(width):
        return read(f"en{',' * width}fr,x\nWimpod{',' * width}Sovkipou,")

    assert pairs(wide(300)) == [("Wimpod", "Sovkipou")]
    assert "past the first 500" in wide(499).remarks[0]


def test_a_first_row_of_languages_leaves_the_header_a_header():
    assert pairs(read("en,fr\nGerman,Allemand")) == [("German", "Allemand")]
