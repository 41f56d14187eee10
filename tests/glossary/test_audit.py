import pytest

from blendgen.glossary.audit import audit
from blendgen.glossary.entries import Entry
from tests.formats.reading import FILES, document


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
