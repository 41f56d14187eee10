import pytest

from blendgen.errors import InputError
from blendgen.glossary.audit import audit
from blendgen.glossary.casts import read_cast
from blendgen.glossary.entries import Entry
from blendgen.glossary.files import Document
from blendgen.glossary.mining import find_established
from blendgen.glossary.segments import Segment, read_segments

FILES = {
    "a.po": '#no space\nmsgid "Go, Wimpod!"\nmsgstr "Va, Sovkipou !"\n',
    "a.tmx": '<tmx><body><tu><tuv xml:lang="de"><seg>Los</seg></tuv>'
    '<tuv xml:lang="FR-fr"><seg>Va,<bpt>&lt;b></bpt>Sovkipou !</seg></tuv>'
    '<tuv lang="en-US"><seg>Go, <hi>Wimpod</hi>!</seg></tuv></tu></body></tmx>',
    "a.xlf": '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2"><file target-language="fr">'
    '<body><group><trans-unit id="1"><source>Go, <g id="1">Wimpod</g>!</source>'
    "<target>Va, Sovkipou !</target></trans-unit></group></body></file></xliff>",
    "a.xliff": '<xliff version="2.0" srcLang="en" trgLang="fr"><file><unit id="1"><segment>'
    "<source>Go, Wimpod!</source><target>Va, Sovkipou !</target></segment></unit></file></xliff>",
}


def document(name, text):
    return Document(name, text.encode())


def found(names, *pairs):
    established = find_established(names, [Segment(*pair) for pair in pairs])
    return {name: [a.french for a in proposals] for name, proposals in established.items()}


@pytest.mark.parametrize("name", FILES)
def test_each_bilingual_format_gives_the_same_segment(name):
    (segment,) = read_segments(document(name, FILES[name]))
    assert (segment.english, segment.french) == ("Go, Wimpod!", "Va, Sovkipou !")


@pytest.mark.parametrize(
    "opening",
    [
        'msgid ""\nmsgstr "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"\n',
        'msgid ""\nmsgstr "PO-Revision-Date: 2020-01-01 10:00:00+01:00\\nLanguage: fr\\n"\n',
        "#------ Monsters\n",
        '#, fuzzy\n#~| msgid "Older"\n#~ msgid "Old"\n#~ msgstr "Vieux"\n',
    ],
)
def test_what_gettext_accepts_is_read(opening):
    (segment,) = read_segments(document("a.po", opening + FILES["a.po"]))
    assert (segment.french, segment.settled) == ("Va, Sovkipou !", True)


def test_a_missing_quote_is_named_by_its_line():
    with pytest.raises(InputError, match="line 2 is not valid PO"):
        read_segments(document("a.po", 'msgid "Wimpod"\nmsgstr "Sovkipou\n'))


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("a.po", 'msgid ""\nmsgstr "Content-Type: text/plain; charset=ISO-8859-15\\n"\n'),
        ("a.xlf", '<?xml version="1.0" encoding="iso-8859-15"?>'),
    ],
)
def test_latin_9_is_read_rightly_or_refused(name, opening):
    def saved(french):
        text = opening + FILES[name].replace("Va, Sovkipou !", french)
        return Document(name, text.encode("iso-8859-15"))

    assert read_segments(saved("Évoli"))[0].french == "Évoli"
    with pytest.raises(InputError, match="ISO-8859-15"):
        read_segments(saved("Œilnnemi"))


def test_every_entry_of_a_repeated_msgid_is_read():
    texts = ["", "Sovkipou", "Sovkipou", "Un Wimpod"]
    catalogue = document("a.po", "".join(f'msgid "Wimpod"\nmsgstr "{t}"\n' for t in texts))
    assert [term.french for term in read_cast(catalogue).terms] == ["Sovkipou", "Un Wimpod"]
    assert [place.line for place in audit([Entry("Wimpod", french="Sovkipou")], catalogue)] == [7]


def test_a_plural_is_not_another_creature():
    text = 'msgid "Wimpod"\nmsgid_plural "Wimpods"\nmsgstr[0] "Sovkipou"\nmsgstr[1] "Sovkipous"\n'
    assert [term.name for term in read_cast(document("a.po", text)).terms] == ["Wimpod"]


@pytest.mark.parametrize(
    ("on_unit", "on_target", "after", "settled"),
    [
        ("", 'state-qualifier="mt-suggestion"', "", False),
        ("", 'state="final" state-qualifier="mt-suggestion"', "", True),
        ('mq:status="PreTranslated"', "", "", False),
        ('mq:status="Proofread"', "", "", True),
        ("", "", '<sdl:seg-defs><sdl:seg id="1" conf="Draft"/></sdl:seg-defs>', False),
        ("", "", '<sdl:seg-defs><sdl:seg id="1" conf="Translated"/></sdl:seg-defs>', True),
    ],
)
def test_a_tools_own_marks_make_a_draft(on_unit, on_target, after, settled):
    text = (
        '<xliff xmlns:mq="MQXliff" xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"><file>'
        f"<trans-unit {on_unit}><source>Wimpod</source><target {on_target}>Sovkipou</target>"
        f"{after}</trans-unit></file></xliff>"
    )
    assert read_segments(document("a.xlf", text))[0].settled is settled


def test_keyed_catalogues_are_paired_by_key():
    english = document("en.po", 'msgid "a"\nmsgstr "One"\n\nmsgid "b"\nmsgstr "Two"\n')
    french = document("fr.po", 'msgid "b"\nmsgstr "Deux"\n\n#, fuzzy\nmsgid "a"\nmsgstr "Un"\n')
    assert read_segments(english, french) == (
        Segment("Two", "Deux", "b", 1),
        Segment("One", "Un", "a", 5, settled=False),
    )


def test_a_catalogue_in_another_language_is_refused():
    german = 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Wimpod"\nmsgstr "Reisslaus"\n'
    with pytest.raises(InputError, match="'de' where French"):
        read_segments(document("de.po", german))


def test_text_files_must_be_aligned():
    english = document("en.txt", "One\nTwo\n\n")
    assert len(read_segments(english, document("fr.txt", "Un\nDeux"))) == 2
    with pytest.raises(InputError, match="aligned"):
        read_segments(english, document("fr.txt", "Un"))


def test_a_label_outranks_sentences_that_keep_the_english():
    assert found(
        ["Rockitten"],
        ("Here is Rockitten.", "Voici Rockitten."),
        ("I like Rockitten.", "J'aime Rockitten."),
        ("Rockitten", "Ptichaillou"),
    ) == {"Rockitten": ["Ptichaillou", "Rockitten"]}


@pytest.mark.parametrize(
    "decorated",
    [
        ("Wimpod (%d)", "Sovkipou (%d)"),
        ("{player} Wimpod", "Sovkipou de {player}"),
        ("Wimpod!", "Un Sovkipou !"),
        ('"Wimpod"', "“Sovkipou”"),
        ("- Wimpod ♂", "— Sovkipou ♂"),
        ("Look!\\nWimpod flees.", "Regarde !\\nSovkipou fuit."),
    ],
)
def test_what_surrounds_a_name_is_no_part_of_it(decorated):
    sentence = ("I saw a Wimpod.", "J'ai vu un Sovkipou.")
    segments = [Segment(*decorated), Segment(*sentence)]
    (proposal,) = find_established(["Wimpod"], segments)["Wimpod"]
    assert (proposal.french, proposal.count) == ("Sovkipou", 2)


def test_names_are_found_in_sentences_alone():
    assert found(
        ["Wimpod", "Rockat", "Dune Pincher", "Unseen"],
        ("Wimpod fled from Anna.", "Anna a fait fuir Sovkipou."),
        ("Rockat beats WIMPOD.", "SOVKIPOU perd contre Chaillou."),
        ("Two Wimpods hide.", "Deux Sovkipous se cachent."),
        ("Look, a Dune Pincher!", "Regarde, un Pinceur des Dunes !"),
    ) == {"Wimpod": ["Sovkipou"], "Rockat": ["Chaillou"], "Dune Pincher": ["Pinceur des Dunes"]}


def test_a_common_noun_is_found_when_it_recurs():
    assert found(
        ["fizzbrew"],
        ("I drink fizzbrew.", "Je bois du pétibulle."),
        ("The fizzbrew is cold.", "Le pétibulle est froid."),
    ) == {"fizzbrew": ["pétibulle"]}


def test_nothing_is_proposed_without_evidence():
    assert not found(
        ["Wimpod"],
        ("Catch the Wimpod.", "Attrape-le vite."),
        ("Wimpod is shy.", "Il est timide."),
        ("Wimpod", "Brouillon", "", 0, False),
    )


def test_a_proposal_carries_the_sentences_that_show_it():
    pair = ("I saw a Wimpod.", "J'ai vu un Sovkipou.")
    (proposal,) = find_established(["Wimpod"], [Segment(*pair)])["Wimpod"]
    assert (proposal.count, proposal.examples) == (1, (pair,))


def test_the_audit_finds_english_and_former_names_in_any_form():
    entries = [
        Entry("Rockitten", french="Ptichaillou", former=("Rochaton",)),
        Entry("Rockitten King", french="Roi Rockitten"),
        Entry("Selket", french="Selket"),
        Entry("Wimpod"),
    ]
    text = "Les ROCKITTENS dorment.\nUn Ptichaillou, deux Rochatons.\n"
    text += "Le Roi Rockitten, Selket, Wimpod et {rockitten}.\nUn rockitten."
    places = audit(entries, document("fr.txt", text))
    assert [(p.line, p.written, p.kind, p.expected) for p in places] == [
        (1, "ROCKITTENS", "english", "Ptichaillou"),
        (2, "Rochatons", "former", "Ptichaillou"),
        (4, "rockitten", "english", "Ptichaillou"),
    ]


def test_the_audit_knows_an_irregular_plural_and_the_markup_that_mt_knows():
    entries = [Entry("Skye", french="Azur", former=("Ciel",))]
    text = "Les Cieux, [skye], $skye et https://example.org/skye"
    assert [place.written for place in audit(entries, document("fr.txt", text))] == ["Cieux"]


def test_the_audit_reads_only_the_french_of_a_bilingual_file():
    assert not list(audit([Entry("Wimpod", french="Sovkipou")], document("a.po", FILES["a.po"])))


@pytest.mark.parametrize(
    "text",
    [
        r'{"a": "Bonjour !\nWimpod arrive."}',
        "{n, plural, =0 {Aucun {wimpod}} other {Wimpods}}",
        "Un Wim\u00adpod",
    ],
)
def test_the_audit_sees_through_escapes_and_choices(text):
    (place,) = audit([Entry("Wimpod", french="Sovkipou")], document("fr.json", text))
    assert place.written.startswith("Wimpod")


def test_an_open_namesake_hides_nothing_from_the_audit():
    entries = [Entry("Nudiflot", french="Nudiflotte"), Entry("Nudiflot")]
    assert len(list(audit(entries, document("fr.txt", "Un Nudiflot")))) == 1
