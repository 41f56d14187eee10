import json
from pathlib import Path

import pytest
from translate.storage import po, xliff

from blendgen.glossary.project import Project
from tests.formats.reading import read_glossary

GLOSSARY = "en,fr,gender,plural,elides\nEyenemy,Œilnnemi,m,Œilnnemis,yes\n"


@pytest.fixture
def run(blendgen_cli, program):
    def translate(line, **files):
        return blendgen_cli(f"translate {line}", "--command", program(), g_csv=GLOSSARY, **files)

    return translate


def test_lines_stay_aligned(run):
    text = "The Eyenemy sleeps.\r\n\r\nI saw\u2028the Eyenemy\r\n"
    assert run("in.txt --glossary g.csv", in_txt=text) == (
        0, "L'Œilnnemi dort.\n\nJe a vu\u2028l'Œilnnemi\n", "",
    )  # fmt: skip


def test_a_wmt23_dictionary_holds_for_its_own_line(run):
    terms = '[{"en": "Wimpod", "fr": "Sovkipou"}]\n\n'
    status, output, _ = run("in.txt --glossary t.dict", in_txt="Wimpod sleeps\n" * 2, t_dict=terms)
    assert (status, output) == (0, "Sovkipou dort\nWimpod dort\n")


def test_an_open_name_is_coined_once_listed_and_can_be_used_again(run):
    status, output, messages = run(
        "in.txt --glossary cast.csv --unapproved new.csv",
        in_txt="Rockitten sleeps\nROCKITTEN sleeps\n",
        cast_csv="name,description\nRockitten,a cat of stone\nUnused,\n",
    )
    (term,) = read_glossary("new.csv").terms
    assert (term.french, status) == ("", 0)
    assert term.draft not in ("", "Rockitten")
    assert output == f"{term.draft} dort\n{term.draft.upper()} dort\n"
    assert f"Rockitten → {term.draft} (coined)" in messages
    assert run("in.txt --glossary new.csv")[1] == output


def test_a_project_gives_its_approved_names_and_its_shortlist(run):
    project = Project("cast.db", create=True)
    project.approve(project.add("Eyenemy").number, "Œilnnemi")
    project.add("Rockitten", shortlist=["Rochaton"])
    _, output, messages = run("in.txt --glossary cast.db", in_txt="The Eyenemy saw Rockitten")
    assert output == "L'Œilnnemi a vu Rochaton\n"
    assert "Rockitten → Rochaton (draft)" in messages


def test_a_lost_term_is_reported_with_its_line_and_the_rest_is_written(blendgen_cli, program):
    deaf = program("import sys\nfor line in sys.stdin: print('Bonjour')")
    status, _, messages = blendgen_cli(
        "translate in.txt --glossary g.csv -o out.txt", "--command", deaf,
        in_txt="Hello\nHello Eyenemy\n", g_csv=GLOSSARY,
    )  # fmt: skip
    assert status == 3
    assert "line 2: the model lost Eyenemy" in messages
    assert len(Path("out.txt").read_text("utf-8").splitlines()) == 2


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("print('one')", "given 2 lines and wrote 1"),
        ("raise SystemExit(4)", "exit status 4"),
        ("import sys; sys.stdout.buffer.write(b'\\xe9\\n\\xe9\\n')", "UTF-8"),
    ],
)
def test_a_faulty_program_leaves_the_output_alone(blendgen_cli, program, source, cause):
    status, _, messages = blendgen_cli(
        "translate in.txt -o out.txt",
        "--command",
        program(source),
        in_txt="One\nTwo",
        out_txt="old",
    )
    assert (status, Path("out.txt").read_text()) == (1, "old")
    assert cause in messages


def test_the_command_goes_through_no_shell(blendgen_cli, program):
    status, *_ = blendgen_cli("translate in.txt", "--command", program() + " > made", in_txt="Hi")
    assert status == 0
    assert not Path("made").exists()


def test_the_input_is_not_overwritten(run):
    status, _, messages = run("in.txt -o in.txt", in_txt="Hello")
    assert (status, Path("in.txt").read_text()) == (1, "Hello")
    assert "also an input" in messages


def test_nbest_numbers_the_lines_from_zero(run):
    _, output, _ = run("in.txt --nbest 3", in_txt="I\nmy dog")
    rows = [json.loads(row) for row in output.splitlines()]
    assert [(row["id"], row["fr"]) for row in rows] == [(0, "Je"), (1, "mon dog")]


PO = """msgid ""
msgstr "Language: fr\\nContent-Type: text/plain; charset=UTF-8\\n"

#. A comment
#: game.c:1
msgctxt "battle"
msgid "The Eyenemy saw %s"
msgstr ""

msgid "Done"
msgstr "Fini"

msgid "a dog"
msgid_plural "my dogs"
msgstr[0] ""
msgstr[1] ""

msgid "menu_quit"
msgstr ""
"""


def test_po_gains_fuzzy_translations_and_keeps_the_rest(run):
    status, output, messages = run("in.po --glossary g.csv", in_po=PO)
    _, new, old, plural, key = po.pofile(output.encode()).units
    assert (new.target, new.isfuzzy(), new.getcontext()) == ("L'Œilnnemi a vu %s", True, "battle")
    assert (new.getnotes(), new.getlocations()) == ("A comment", ["game.c:1"])
    assert (old.target, old.isfuzzy()) == ("Fini", False)
    assert plural.target.strings == ["un dog", "mon dogs"]
    assert (key.target, status) == ("", 0)
    assert "a key and no English" in messages


WORKED_ON = r"""# Keep PROJECT and YEAR.
msgid ""
msgstr ""
"Language: fr\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n > 1;\n"
"X-Crowdin-File-ID: 12\n"

#no space
#| msgid "a cat"
msgid "a "
"\"dog\""
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Parti"

#, c-format
msgid "my %s"
msgstr ""
msgid "Done"
msgstr "Fini"

msgid "Done"
msgstr "Terminé"
"""


def test_po_changes_nowhere_but_in_its_new_translations(run):
    expected = (
        WORKED_ON.replace("#| msgid", "#, fuzzy\n#| msgid")
        .replace('""\nmsgstr ""\n\n', '""\nmsgstr "un \\"dog\\""\n\n')
        .replace("#, c-format", "#, fuzzy, c-format")
        .replace('%s"\nmsgstr ""', '%s"\nmsgstr "mon %s"')
    )
    assert run("in.po", in_po=WORKED_ON)[:2] == (0, expected)


def test_a_header_that_must_change_keeps_its_other_fields(run):
    _, output, _ = run("in.po", in_po=WORKED_ON.replace("Language: fr", "Language: en"))
    header = po.pofile(output.encode()).parseheader()
    assert (header["Language"], header["X-Crowdin-File-ID"]) == ("fr", "12")


def test_a_template_with_no_header_gets_one(run):
    catalogue = po.pofile(run("in.pot", in_pot='msgid "a dog"\nmsgstr ""')[1].encode())
    header, unit = catalogue.units
    assert (catalogue.gettargetlanguage(), header.isfuzzy()) == ("fr", False)
    assert (unit.target, unit.isfuzzy()) == ("un dog", True)


def test_an_empty_catalogue_is_refused(run):
    assert run("in.po", in_po="") == (1, "", "blendgen: in.po: it holds no messages")


def test_a_message_with_no_msgstr_is_refused_with_its_line(run):
    status, _, messages = run("in.po", in_po='msgid "a"\nmsgstr ""\n\nmsgid "b"\n')
    assert status == 1
    assert "line 4" in messages


def test_an_english_keyed_catalogue_becomes_a_french_one(run):
    text = 'msgid ""\nmsgstr "Language: en\\n"\n\nmsgid "nap_1"\nmsgstr "The Eyenemy sleeps"\n'
    catalogue = po.pofile(run("in.po --glossary g.csv", in_po=text)[1].encode())
    assert catalogue.gettargetlanguage() == "fr"
    assert (catalogue.units[1].source, catalogue.units[1].target) == ("nap_1", "L'Œilnnemi dort")


XLIFF = """<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2"><!-- kept -->
<file original="a" source-language="en" datatype="plaintext"><body>
<trans-unit id="1"><source>The <g id="b">Eyenemy</g> saw <ph id="p">the</ph> &lt;3</source>
</trans-unit>
<trans-unit id="2"><source>Done</source><target>Fini</target></trans-unit>
<group translate="no"><trans-unit id="3"><source>the end</source></trans-unit></group>
</body></file></xliff>"""


def test_xliff_gains_targets_to_review_with_their_inline_elements(run):
    _, output, _ = run("in.xlf --glossary g.csv", in_xlf=XLIFF)
    new, old, locked = xliff.xlifffile(output.encode()).units
    assert """L'<g id="b">Œilnnemi</g> a vu <ph id="p">the</ph> &lt;3</target>""" in output
    assert new.isreview()
    assert (old.target, old.isreview(), locked.target) == ("Fini", False, None)
    assert "<!-- kept -->" in output


def test_xliff_2_is_marked_as_not_yet_translated(run):
    text = """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en">
    <file id="f"><unit id="1"><segment><source>my <pc id="1">dog</pc></source>
    </segment></unit></file></xliff>"""
    _, output, _ = run("in.xlf", in_xlf=text)
    assert '<target>mon <pc id="1">dog</pc></target>' in output
    assert 'state="initial"' in output
    assert 'trgLang="fr"' in output


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("in_po", PO.replace("Language: fr", "Language: de")),
        ("in_xlf", XLIFF.replace("datatype", 'target-language="de" datatype')),
    ],
    ids=["po", "xliff"],
)
def test_a_german_catalogue_gets_no_french(run, name, text):
    status, output, messages = run(name.replace("_", "."), **{name: text})
    assert (status, output) == (1, "")
    assert "French" in messages


def test_a_structured_file_is_not_translated_as_lines(run):
    status, output, messages = run("in.json", in_json='{"greeting": "Wimpod sleeps"}')
    assert (status, output) == (1, "")
    assert "give plain text" in messages
