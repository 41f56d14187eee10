"""Terms as the rows of a table: the headings that are read, and the columns that are written."""

import re
from collections.abc import Sequence

from blendgen.formats.files import Document
from blendgen.formats.tables.cells import Row
from blendgen.formats.tables.omegat import OMEGAT_SUFFIXES
from blendgen.formats.tables.reading import Layout, Record, read_table
from blendgen.formats.tables.writing import table_bytes
from blendgen.formats.terms import (
    YES_OR_NO,
    Cast,
    Term,
    gender_code,
    split_ideas,
    with_grammar_from_note,
)
from blendgen.text import fold, split_words

# Compared without case, accents or punctuation. Where several match, the earliest wins.
_USUAL_HEADINGS = {
    "name": "en, en-US, en-GB, English, anglais, English name, name (English), name (en), en name, "
    "nom anglais, nom (en), nom en anglais, English term, terme anglais, source term, "
    "terme source, source text, source name, nom source, original name, nom original, VO, nom VO, "
    "name, names, nom, noms, term, terme, source, original, character name, monster name, "
    "creature name, nom du personnage, monster, monstre, creature, character, personnage",
    "french": "fr, fr-FR, fr-CA, French, français, French name, name (French), name (fr), fr name, "
    "nom français, nom (fr), nom en français, French term, terme français, target term, "
    "terme cible, target text, target name, nom cible, VF, nom VF, translation, traduction, "
    "French translation, traduction française, target, cible",
    "id": "id, identifier, identifiant, key, clé, slug, string id, ref, référence, code, number, "
    "numéro, no, n°",
    "about": "about, description, descriptions, desc, descriptif, English description, "
    "description (en), définition, context, contexte, flavor text, flavour text, lore, bio",
    "parts": "parts, parties, reading, lecture, components, composants, éléments, décomposition, "
    "découpage, etymology, étymologie, roots, racines",
    "ideas": "ideas, idées",
    "tone": "tone, ton",
    "family": "family, famille, evolution line, line, lignée, group, groupe",
    "note": "note, notes, comment, comments, commentaire, commentaires, remarque, remarques",
    "gender": "gender, genre",
    "plural": "plural, pluriel",
    "elides": "elides, élision",
    "status": "status, statut, state, état, approved, approuvé, validé",
}
HEADINGS = {field: usual.split(", ") for field, usual in _USUAL_HEADINGS.items()}
_SETTLED = {
    *(answer for answer, is_yes in YES_OR_NO.items() if is_yes),
    *("approved", "approuve", "approuvee", "validated", "valide", "validee", "accepted", "accepte"),
    *("final", "definitif", "done", "ok", "translated", "traduit", "official", "officiel"),
    *("preferred", "confirmed", "confirme", "signedoff"),
}
# What a failed look-up leaves in a cell, in English and French Excel. It is nobody's name.
_CELL_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#VALEUR!", "#NAME?", "#NOM?", "#ERROR!"}
_PLACEHOLDER = re.compile(r"[-–—?.…/ ]+|tb[dc]|to ?do|n/a|[aà] (?:traduire|faire|d[ée]finir)", re.I)
_PAIR = ("name", "french", "note")


def table_terms(document: Document, layout: Layout, *, paired: bool) -> Cast:
    headless = _pair_fields if paired or document.suffix in OMEGAT_SUFFIXES else _guess_fields
    table = read_table(document, HEADINGS, ["name"], layout, headless)
    return Cast(tuple(map(_record_term, table.records)), table.skipped, table.remarks)


def term_table_bytes(kind: str, terms: Sequence[Term]) -> bytes:
    """English and French come first, where other tools look. Empty columns are left out."""
    columns = {
        "en": [term.name for term in terms],
        "fr": [term.french or term.draft for term in terms],
        "status": ["approved" if t.french else "draft" if t.draft else "open" for t in terms],
        "gender": [term.gender for term in terms],
        "plural": [term.plural for term in terms],
        "elides": [{True: "yes", False: "no", None: ""}[term.elides] for term in terms],
        "id": [term.id for term in terms],
        "family": [term.family for term in terms],
        "description": [term.about for term in terms],
        "ideas": [", ".join(term.ideas) for term in terms],
        "tone": [term.tone for term in terms],
        "note": [term.note for term in terms],
    }
    if all(term.french for term in terms):
        del columns["status"]
    columns = {name: cells for name, cells in columns.items() if name == "fr" or any(cells)}
    return table_bytes(kind, list(columns), zip(*columns.values(), strict=True))


def is_settled(record: Record) -> bool:
    """A status that is not known to mean "approved" must not approve anything."""
    return "status" not in record.fields or fold(record.fields["status"]) in _SETTLED


def _record_term(record: Record) -> Term:
    def cell(field: str) -> str:
        text = record.fields.get(field, "")
        return "" if text in _CELL_ERRORS else text

    french, settled = cell("french"), is_settled(record)
    if french != cell("name") and _PLACEHOLDER.fullmatch(french):
        french = ""
    term = Term(
        cell("name"),
        french=french if settled else "",
        draft="" if settled else french,
        id=cell("id"),
        about=cell("about"),
        parts=split_words(cell("parts")),
        family=cell("family"),
        note=record.fields.get("note", ""),
        gender=gender_code(cell("gender")),
        plural=cell("plural"),
        elides=YES_OR_NO.get(fold(cell("elides"))),
        row=record.row,
        ideas=split_ideas(cell("ideas")),
        tone=cell("tone"),
    )
    return with_grammar_from_note(term) if tuple(record.fields) == _PAIR else term


def _width(rows: Sequence[Row]) -> int:
    return max(index + 1 for row in rows for index, cell in enumerate(row.cells) if cell)


def _pair_fields(rows: Sequence[Row]) -> Sequence[str]:
    return _PAIR[: _width(rows)]


def _guess_fields(rows: Sequence[Row]) -> Sequence[str]:
    """One column is a list of names. More are a glossary if the second looks like the first."""
    width = _width(rows)
    if width == 1:
        return ["name"]
    pairs = [row.cells[:2] for row in rows if len(row.cells) > 1 and row.cells[1]]
    translations = {second for first, second in pairs if _could_translate(first, second)}
    # A first row in another case than the next is likely a header that nobody recognised.
    cases = {(row.cells[0].islower(), row.cells[0].isupper()) for row in rows[:2]}
    glossary = width <= 3 and len(cases) == 1 and len(translations) >= 0.7 * len(pairs) > 0
    return _PAIR[:width] if glossary else ()


def _could_translate(name: str, text: str) -> bool:
    """Whether `text` is more like a French name than a number, a reading or a description."""
    return (
        all(any(map(str.isalpha, cell)) for cell in (name, text))
        and name[0].isupper() == text[0].isupper()
        and len(text.split()) <= len(name.split()) + 2
        and not re.search(r"^(an?|the|its?|this|he|she) |[+]|[.]$", text, re.IGNORECASE)
    )
