"""What stands in the place of a French name is approved only if it is one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blendgen.errors import InputError
from blendgen.formats.tables.reading import Layout
from tests.formats.reading import pairs, read, standing


def one(english, french):
    return read(f'en,fr\n"{english}","{french}"')


@pytest.mark.parametrize(
    "cell",
    [
        *("xxx", "XX", "???", "0", "12.5", "2024-03-01", "…", "✓", "TRUE", "null", "nan", "N.A."),
        *("TBD (ask the client)", "TODO: find a pun", "tbc", "à trouver", "À valider", "pending"),
        *("[missing]", "<empty>", "(none yet)", "{0}", "same as English", "idem", "see above"),
        *("ask the client", "MON_WIMPOD", "https://example.org/a", "=VLOOKUP(A2;B:C;2)"),
        *("#DIV/0!", "#NUM!", "#NOMBRE!", "#N/A", "#SPILL!", "#NOM?", "Err:502", "#####"),
        *("rejected", "no translation yet", "?? à revoir", "Ask Marie", "not translated"),
        *("No idea", "15-Mar", "nom à trouver", "check with client"),
        *("EN", "En", "fr", "fr-FR", "en_US", "ENG", "VO", "VF", "English", "Français", "EN/FR"),
        *("comme en anglais", "keep EN", "EN only", "Nom FR", "EN ?"),
    ],
)
def test_what_is_no_name_is_neither_approved_nor_shortlisted(cell):
    cast = one("Wimpod", cell)
    assert standing(cast) == {"Wimpod": ""}
    assert "row 2" in cast.remarks[0]


@pytest.mark.parametrize(
    "cell",
    [
        *("Sovkipou ?", "Sovkipou??", "Sovkipou (?)", "Sovkipou(?)", "?Sovkipou", "Sovkipou*"),
        *("Sovkipou (à valider)", "Sovkipou [tbc]", "Sovkipou (ask Marie)", "~Sovkipou"),
        *("maybe Sovkipou", "Peut-être Sovkipou ?", "Sovkipou - à confirmer", "Sovkipou TBC"),
        *("Sovkipou, à revoir", "Sovkipou à valider", "Sovkipou\u00a0?", "TBC: Sovkipou"),
        *("Sovkipou - too long", "Sovkipou // check", "Sovkipou ❓", "[WIP] Sovkipou"),
        *("Sovkipou...", "Sovkipou?!", "Sovkipou v2", "Sovkipou NOK", "« Sovkipou »"),
        "FR : Sovkipou",
    ],
)
def test_a_doubt_joins_the_shortlist(cell):
    assert standing(one("Wimpod", cell)) == {"Wimpod": "? Sovkipou"}


@pytest.mark.parametrize("english", ["Bloomy", "Bloom Bud"])
@pytest.mark.parametrize(
    "between",
    [
        *(" / ", "/", " ou ", " or ", ", ", "; ", " | ", "\n", "\t", " ? ou ", " et/ou "),
        *(" & ", "&", "+", " = ", " et ", " and ", " ou alors ", " ou peut-être ", " alias "),
        *(" - ", " – ", " : ", " · ", ". "),
    ],
)
def test_a_choice_joins_the_shortlist(english, between):
    cast = one(english, f"Fleurette{between}Florinou")
    assert standing(cast) == {english: "? Fleurette, ? Florinou"}


def test_a_name_that_is_struck_out_is_rejected():
    assert standing(one("Bloomy", "~~Florine~~ Fleurette")) == {"Bloomy": "= Fleurette, x Florine"}


@pytest.mark.parametrize(
    ("english", "french"),
    [
        ("Who Goes There?", "Qui va là ?"),
        ("Coin Flip", "Pile ou Face"),
        ("Trick or Treat", "Bonbon ou Bâton"),
        ("Bob the Builder", "Bob, le Bricoleur"),
        ("Wimpod (Night)", "Sovkipou (Nuit)"),
        ("On/Off", "Marche/Arrêt"),
        ("Roadworks Ahead", "Travaux en cours"),
        ("Roadworks", "Travaux en cours"),
        ("Pending", "En attente"),
        ("Forbidden", "Interdit"),
        ("Scythe", "Faux"),
        ("Nile", "Nil"),
        ("Knockout", "K.-O."),
        ("Act One: Dawn", "Acte un : l’Aube"),
        ("Piñatron", "Piñatoc"),
        ("Megabolt", "MégaÉclair"),
        ("Megaeye", "MégaŒil"),
        ("Byteheart", "CŒUR D’OCTET"),
        ("Nidoran F", "Nidoran♀"),
        ("K9", "K-Nin 2"),
        ("Xatu", "Xatou"),
        ("404", "404"),
        ("Wimpod & Bloomy", "Sovkipou et Florine"),
        ("Wimpod 'n' Bloomy", "Sovkipou & Florine"),
        ("Wimpod or Bloomy", "Sovkipou ou Florine"),
        ("Black-and-White", "Noir et Blanc"),
        ("Rock'n'Roll", "Rock 'n' Roll"),
        ("Q/A", "Questions et Réponses"),
        ("Wimpod—Reborn", "Sovkipou — Renouvo"),
        ("Wimpod (Zorgland)", "Sovkipou - Zorglande"),
        ("Salt Pepper Inn", "Sel et Poivre"),
        ("Wimpodco", "Sovkipou et compagnie"),
        ("Wimpod Returns", "Sovkipou : Le Retour"),
        ("Wimpod Returns", "Sovkipou, le retour"),
        ("Profwimp", "Prof. Sovkipou"),
        ("Potion Plus", "Potion+"),
        ("Frenchman", "Français"),
        ("Persian", "Persan"),
        ("Wrench", "Clé anglaise"),
        ("Bone", "Os"),
        ("AI", "IA"),
    ],
)
def test_an_unusual_name_is_still_approved(english, french):
    assert pairs(one(english, french)) == [(english, french)]


@pytest.mark.parametrize("cell", ["DE", "JP", "zh-Hans", "Japanese"])
def test_what_may_be_another_language_is_left_to_the_user(cell):
    assert standing(one("Bloom Bud", cell)) == {"Bloom Bud": f"? {cell}"}


def test_a_word_that_may_be_a_status_is_left_to_the_user():
    assert standing(one("Messy", "Brouillon")) == {"Messy": "? Brouillon"}


@given(st.lists(st.sampled_from([*" ?/(),*-~«»\n:", "~~", " ou ", "TBC", "Pou", "é", "(f)"])))
def test_any_cell_gives_clean_names_or_none(pieces):
    (term,) = read(f'en;fr\nWimpod;"{"".join(pieces)}"').terms
    names = [name for name in (term.french, term.draft) if name] + list(term.alternatives)
    assert all(name == " ".join(name.split()) and any(map(str.isalpha, name)) for name in names)
    assert not set(term.french) & set("?/(")


def test_a_gender_in_brackets_is_read():
    (term,) = one("Bloomy", "Fleurette (n.f.)").terms
    assert (term.french, term.gender) == ("Fleurette", "f")


NAMES = ["Fée", "Étincelle", "Bâton", "Maître", "Cœur", "Rôdeur", "Brûlot", "Naïade", "Noël"]
NAMES += ["Capharnaüm", "Flèche", "Bête", "Garçon", "Feu d’or", "éclair", "Déjà"]


@pytest.mark.parametrize(
    ("saved", "opened"),
    [
        ("mac-roman", "cp1252"),
        ("cp850", "cp1252"),
        ("utf-8", "cp1252"),
        ("utf-8", "latin-1"),
        ("utf-8", "mac-roman"),
        ("utf-8", "cp850"),
        ("cp1252", "mac-roman"),
        ("cp1252", "utf-8"),
        ("cp1252", "cp1250"),
        ("ascii", "ascii"),
    ],
)
def test_nothing_garbled_is_approved(saved, opened):
    garbled = {name.encode(saved, "replace").decode(opened, "replace") for name in NAMES}
    assert {one("Wimpod", text).terms[0].french for text in garbled} <= {"", *NAMES}


@pytest.mark.parametrize("cell", ["F&eacute;e", "F&#233;e", r"F\u00e9e", "F%C3%A9e"])
def test_an_accent_left_as_a_code_is_not_approved(cell):
    assert standing(one("Fairy", cell)) == {"Fairy": ""}


def test_one_garbled_accent_casts_doubt_on_those_that_look_right():
    content = "en,fr\rEye,Œil\rFairy,Fée\rWimpod,Sovkipou\r".encode("mac-roman")
    cast = read(content)
    assert pairs(cast) == [("Eye", ""), ("Fairy", ""), ("Wimpod", "Sovkipou")]
    assert all("--encoding mac-roman" in remark for remark in cast.remarks) and cast.remarks
    assert pairs(read(content, encoding="mac-roman"))[:2] == [("Eye", "Œil"), ("Fairy", "Fée")]


def test_a_file_that_mixes_encodings_says_so():
    cast = read("en,fr\nFairy,Fée\n".encode() + "Beast,Bête\n".encode("cp1252"))
    assert pairs(cast) == [("Fairy", ""), ("Beast", "Bête")]
    assert "mixes two" in cast.remarks[0]


def test_a_garbled_english_name_is_skipped():
    cast = read("name\nFlabÃ©bÃ©\nWimpod\nŠkoda")
    assert ([t.name for t in cast.terms], cast.skipped[0].row) == (["Wimpod", "Škoda"], 2)


def test_a_letter_that_french_lacks_is_left_to_the_user():
    cast = one("Mr Spike", "Señor Pic")
    assert standing(cast) == {"Mr Spike": "? Señor Pic"}
    assert "do not have 'ñ'" in cast.remarks[0]


@pytest.mark.parametrize("name", ["MacRoman", "macintosh", "cp850", "latin9", "UTF-16BE", "utf8"])
def test_an_encoding_is_taken_by_any_of_its_names(name):
    encoding = Layout.given((), "", "", name).encoding
    cast = read("en,fr\nArrow,Flèche".encode(name), encoding=encoding)
    assert pairs(cast) == [("Arrow", "Flèche")]


def test_a_wrong_or_unknown_encoding_is_named():
    with pytest.raises(InputError, match="not utf-8"):
        read("en,fr\nArrow,Flèche".encode("cp1252"), encoding="utf-8")
    for name in ("klingon", "hex"):
        with pytest.raises(InputError, match="no encoding"):
            Layout.given((), "", "", name)


@pytest.mark.parametrize(
    "cell",
    [
        *("à définir avec le client", "en attente du client", "cf. Bloomy", "aucune idée"),
        *("Je ne sais pas", "pas de traduction", "TRANSLATE ME", "1.00E+05", "aucun"),
        *("unknown", "inconnu", "will do later", "Will Think Later", "trop dur pour moi"),
        *("Sovkipou OU Poltrabe", "Sovkipou sinon Poltrabe"),
    ],
)
def test_a_remark_in_the_place_of_a_name_is_not_approved(cell):
    assert pairs(one("Wimpod", cell)) == [("Wimpod", "")]


@pytest.mark.parametrize(
    ("english", "french"),
    [("Iron Sword", "épée de fer"), ("Wimpod", "sovkipou"), ("Wimpod", "Sauve qui peut")],
)
def test_a_name_in_lower_case_or_in_plain_words_is_no_remark(english, french):
    assert pairs(one(english, french)) == [(english, french)]
