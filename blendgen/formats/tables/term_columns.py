"""Terms as the rows of a table: the headings that are read, and the columns that are written."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rapidfuzz import fuzz

from blendgen.formats.files import Document
from blendgen.formats.tables import own_tables
from blendgen.formats.tables.cells import CELL_ERROR, STRUCK_OUT
from blendgen.formats.tables.headings import NO_COLUMN, language_named
from blendgen.formats.tables.headless import (
    PAIR,
    FirstRow,
    column_language,
    first_row,
    guessed_fields,
    under_title,
)
from blendgen.formats.tables.omegat import OMEGAT_SUFFIXES
from blendgen.formats.tables.reading import Layout, Record, Table, read_table
from blendgen.formats.tables.verdict_columns import STATUS_HEADINGS, Reviews, english_chooser
from blendgen.formats.tables.writing import table_bytes
from blendgen.formats.terms import (
    YES_OR_NO,
    Cast,
    Skipped,
    Term,
    gender_code,
    split_ideas,
    with_grammar_from_note,
)
from blendgen.formats.verdicts import Verdict, judged, status_verdict
from blendgen.text import fold, split_words

# Compared without case, accents or punctuation. Where several match, the earliest wins. A heading
# that names a language, as "Term [fr]" and "nom anglais" do, counts as "en" or "fr".
_USUAL_HEADINGS = {
    "name": "en, source term, terme source, source text, source name, nom source, original name, "
    "nom original, name, names, nom, noms, term, terme, source, original, "
    "character name, monster name, creature name, nom du personnage, monster, monstre, creature, "
    "character, personnage",
    "french": "fr, target term, terme cible, target text, target name, nom cible, translation, "
    "traduction, target, cible",
    "id": "id, identifier, identifiant, key, keys, clé, slug, string id, ref, référence, code, "
    "number, numéro, no, n°",
    "about": "about, description, descriptions, desc, descriptif, définition, concept definition, "
    "def, developer comments, context, contexte, flavor text, flavour text, lore, bio",
    "parts": "parts, parties, reading, lecture, components, composants, éléments, décomposition, "
    "découpage, etymology, étymologie, roots, racines",
    "ideas": "ideas, idées",
    "tone": "tone, ton",
    "kind": "kind, sorte",
    "family": "family, famille, evolution line, line, lignée, group, groupe",
    "note": "note, notes, comment, comments, commentaire, commentaires, remarque, remarques, "
    "translator comments, entry note, concept note",
    "gender": "gender, genre",
    "plural": "plural, pluriel",
    "elides": "elides, élision",
    "status": STATUS_HEADINGS,
}
HEADINGS = {field: usual.split(", ") for field, usual in _USUAL_HEADINGS.items()}
_LANGUAGE_COLUMNS = {
    **dict.fromkeys(("sourcelanguage", "sourcelang", "sourcelocale", "languesource"), "en"),
    **dict.fromkeys(("targetlanguage", "targetlang", "targetlocale", "languecible"), "fr"),
    **dict.fromkeys(("language", "lang", "locale", "langue"), "fr"),
}


def table_terms(document: Document, layout: Layout, *, paired: bool) -> Cast:
    headless = partial(guessed_fields, suffix=document.suffix, paired=paired)
    table = read_table(document, HEADINGS, ["name"], layout, headless, ["id", "about"])
    if is_report := own_tables.is_report(table):
        table = own_tables.without_guesses(table, layout)
    is_run = own_tables.is_joker_run(table) and "french" not in layout.columns
    reviews = Reviews(table, heeded=layout.columns.get("status", "").lower() != NO_COLUMN)
    languages = _language_columns(table)
    english_of = english_chooser(table)
    is_stated = languages or "french" in layout.columns or document.suffix in OMEGAT_SUFFIXES
    is_french = bool(is_stated) or _holds_french(table)
    # Godot has the French plural in a row of its own, and may have a row of rules.
    has_plural_rows = "french" in table.columns and any(h.text == "?plural" for h in table.header)

    is_guessed = not (table.header or layout.columns)
    top = under_title(table.rows)
    opening = first_row(top, document.suffix) if is_guessed else FirstRow.RECORD

    terms: list[Term] = []
    skipped = list(table.skipped)
    for record, (number, cells) in zip(table.records, table.rows, strict=True):
        name = english_of(cells)
        term = _record_term(record, name)
        role = opening if number == top[0].number else FirstRow.RECORD
        if role is FirstRow.HEADINGS:
            reason = f"{name[:40]!r} reads as a heading; if it is a name, {_as_names(table)}"
            skipped.append(Skipped(number, reason))
        elif any(_is_other(cells[column], code) for column, code in languages.items()):
            pair = " to ".join(cells[column] for column in languages)
            skipped.append(Skipped(number, f"its language is {pair}, not English to French"))
        elif name and not _standing(name):
            skipped.append(Skipped(number, "its name is struck out"))
        elif has_plural_rows and terms and not cells[0]:
            terms[-1] = replace(terms[-1], plural=terms[-1].plural or record.fields["french"])
        elif "?pluralrule" not in cells:
            may_stand = is_french and not is_run and role is FirstRow.RECORD
            least = Verdict.APPROVED if may_stand else Verdict.DRAFT
            term = _with_own_grammar(judged(term, reviews.proposals(cells, least)), table, cells)
            terms.append(with_grammar_from_note(term) if tuple(record.fields) == PAIR else term)
    extracted = own_tables.extraction_columns(table)
    read = {*reviews.read, *languages, *extracted.values()}
    unread = [c for c in table.unread if c not in read and table.heading(c).text != "term"]
    remarks = list(_remarks(table, unread, reviews, is_french))
    if opening is FirstRow.DOUBTFUL:
        remarks.append(
            f"row {top[0].number} may be headings, so its French is a draft; "
            f"if it is a name, {_as_names(table)}"
        )
    if extracted:
        remarks += own_tables.not_wordplay(table, extracted["nature"])
    if is_run:
        remarks.append("a run holds suggestions, so its names are drafts (see --column french=fr)")
    if is_report:
        terms = own_tables.by_name(terms, table)
    return Cast(tuple(terms), tuple(skipped), (*table.remarks, *remarks))


def _as_names(table: Table) -> str:
    return "give " + " ".join(f"--column {field}={at + 1}" for field, at in table.columns.items())


def _with_own_grammar(term: Term, table: Table, cells: Sequence[str]) -> Term:
    """Where a synonym was chosen, the gender is the one after it, and no plural is known."""
    french, chosen = table.columns.get("french"), term.french or term.draft
    if french is None or chosen in ("", cells[french]) or term.do_not_translate:
        return term
    own = next(column for column in table.synonyms(french) if cells[column] == chosen)
    headed = zip(table.header, cells, strict=False)
    genders = (cell for h, cell in headed if h.follows == own and h.subject in HEADINGS["gender"])
    return replace(term, gender=gender_code(next(genders, "")), plural="", elides=None)


def _language_columns(table: Table) -> dict[int, str]:
    """The columns that say which languages a row is in, where the headings do not."""
    french = table.columns.get("french")
    if french is None or table.heading(french).language:
        return {}
    subjects = {column: table.heading(column).subject for column in table.unread}
    return {c: _LANGUAGE_COLUMNS[s] for c, s in subjects.items() if s in _LANGUAGE_COLUMNS}


def _is_other(stated: str, language: str) -> bool:
    return bool(stated) and language_named(stated) != language


def _holds_french(table: Table) -> bool:
    """A column headed "target" may hold any language, and one headed "fr" a copy of the English."""
    if "french" not in table.columns:
        return True
    pairs = [(f["name"], f["french"]) for _, f in table.records if f.get("name") and f["french"]]
    if table.heading(table.columns["french"]).language:
        return len(pairs) < 3 or any(name != french for name, french in pairs)
    return not pairs or column_language(pairs) == "fr"


def _remarks(table: Table, unread: list[int], reviews: Reviews, is_french: bool) -> Iterator[str]:
    def label(column: int) -> str:
        return table.heading(column).text or str(column + 1)

    judging = {label(column) for column in reviews.read}
    if headed := [label(c) for c in unread if table.heading(c).text and label(c) not in judging]:
        yield f"columns not read: {', '.join(dict.fromkeys(headed))} (see --column FIELD=HEADING)"
    if reviews.unclear:
        column = shlex.quote(label(reviews.unclear[0]))
        yield (
            f"column {column} may hold a verdict, so the French names are drafts "
            f"(see --column status={column}, or status={NO_COLUMN})"
        )
    if not is_french:
        name, french = (shlex.quote(label(table.columns[field])) for field in ("name", "french"))
        yield (
            f"column {french} does not read as French, so its names are drafts "
            f"(see --column name={name} --column french={french}, or french={NO_COLUMN})"
        )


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
        "kind": [term.kind for term in terms],
        "do not translate": ["yes" if term.do_not_translate else "" for term in terms],
        "note": [term.note for term in terms],
    }
    if all(term.french for term in terms):
        del columns["status"]
    columns = {name: cells for name, cells in columns.items() if name == "fr" or any(cells)}
    return table_bytes(kind, list(columns), zip(*columns.values(), strict=True))


def is_settled(record: Record) -> bool:
    return "status" not in record.fields or not status_verdict(record.fields["status"])


def _standing(cell: str) -> str:
    return STRUCK_OUT.sub("", cell).strip() if "~~" in cell else cell


def _record_term(record: Record, name: str) -> Term:
    """All but the French name, on which other columns have their say."""

    def cell(field: str) -> str:
        text = _standing(record.fields.get(field, ""))
        return "" if CELL_ERROR.fullmatch(text) else text

    plural = cell("plural")
    is_english = plural and fuzz.ratio(plural, name) > fuzz.ratio(plural, cell("french"))
    return Term(
        "" if CELL_ERROR.fullmatch(name) else _standing(name),
        id=cell("id"),
        about=cell("about"),
        parts=split_words(cell("parts")),
        family=cell("family"),
        note=record.fields.get("note", ""),
        gender=gender_code(cell("gender")),
        plural="" if is_english else plural,
        elides=YES_OR_NO.get(fold(cell("elides"))),
        row=record.row,
        ideas=split_ideas(cell("ideas")),
        tone=cell("tone"),
        kind=cell("kind"),
    )
