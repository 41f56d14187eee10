import pytest

from blendgen.errors import InputError
from blendgen.glossary.audit import audit
from blendgen.glossary.entries import Entry
from blendgen.glossary.files import Document
from blendgen.glossary.mining import find_established
from blendgen.glossary.segments import Segment, read_segments

FILES = {
    "a.po": '#no space\nmsgid "Go, Wimpod!"\nmsgstr "Va, Sovkipou !"\n\n'
    'msgid "Go, Wimpod!"\nmsgstr "Encore"\n',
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


def test_the_audit_reads_only_the_french_of_a_bilingual_file():
    assert not list(audit([Entry("Wimpod", french="Sovkipou")], document("a.po", FILES["a.po"])))
