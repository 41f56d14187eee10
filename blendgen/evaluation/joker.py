"""Table 2 of the JOKER 2022 Task 2 overview (Ermakova et al.), and its sheet for judges."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from blendgen.errors import InputError
from blendgen.formats.files import Document, Source, load
from blendgen.formats.tables.cells import Row
from blendgen.formats.tables.reading import AUTOMATIC, Layout, Record, Table, read_table
from blendgen.formats.tables.term_columns import HEADINGS, is_settled
from blendgen.formats.tables.writing import write_table
from blendgen.formats.terms import YES_OR_NO

KINDS = ("not translated", "official", "non-official")
CRITERIA = (
    "lexical field preservation",
    "sense preservation",
    "comprehensible terms",
    "wordplay form",
)
_COLUMNS = {"run": ["RUN_ID"]} | {f: HEADINGS[f] for f in ("id", "name", "french", "status")}


@dataclass(frozen=True, slots=True)
class Answer:
    """A row of a run, beside the official translations of its name."""

    run: str
    id: str
    name: str
    french: str
    official: tuple[str, ...]

    @property
    def kind(self) -> str:
        # A name whose official translation is its English form counts as official.
        if _key(self.french) in map(_key, self.official):
            return "official"
        return "not translated" if _key(self.french) in ("", _key(self.name)) else "non-official"


def _key(text: str) -> str:
    """Accents count: the overview lists Incinéroar, for Incineroar, as a translation."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def read_answers(
    run: Source, gold: Source, layout: Layout = AUTOMATIC
) -> tuple[list[Answer], list[str]]:
    """The rows of a run that the gold file covers, and remarks on the others."""
    run, gold = load(run), load(gold)
    remarks: list[str] = []
    answered, expected = _tables(run, gold, layout)
    official = defaultdict(list)
    names = {}
    for record in filter(is_settled, _records(gold, expected, remarks)):
        fields = record.fields
        if fields.get("name") and fields["french"]:
            official[_key(fields["name"])].append(fields["french"])
            names[fields.get("id", "")] = fields["name"]
    if not official:
        raise gold.error(
            "it has no name with an official (and, by its status, approved) French one"
        )

    answers: dict[tuple[str, str, str], Answer] = {}
    for row, fields in _records(run, answered, remarks):
        label, number = fields.get("run") or Path(run.name).stem, fields.get("id", "")
        name = fields.get("name") or (names.get(number, "") if number else "")
        if _key(name) not in official:
            remarks.append(f"{run.name}, row {row}: {name or number!r} is not in {gold.name}")
        elif (key := (label, number, _key(name))) in answers:
            remarks.append(f"{run.name}, row {row}: a second answer for {name!r} is not counted")
        else:
            accepted = tuple(dict.fromkeys(official[_key(name)]))
            answers[key] = Answer(label, number, name, fields["french"], accepted)
    if not answers:
        raise run.error(f"none of its names is in {gold.name}")
    if unanswered := official.keys() - {name for _, _, name in answers}:
        remarks.append(f"names of {gold.name} that the run lacks: {len(unanswered):,}")
    return list(answers.values()), remarks


def _tables(run: Document, gold: Document, layout: Layout) -> list[Table]:
    """The user's layout need fit only one of the files: the other is mostly in JOKER's own form."""

    def pair(rows: Sequence[Row]) -> Sequence[str]:
        return ("name", "french") if all(not any(row.cells[2:]) for row in rows) else ()

    tables, errors = [], []
    for document in (run, gold):
        try:
            tables.append(read_table(document, _COLUMNS, ["french"], layout, pair))
        except InputError as error:
            errors.append(error)
            if len(errors) == 2:
                raise errors[0] from None
            tables.append(read_table(document, _COLUMNS, ["french"], AUTOMATIC, pair))
    return tables


def _records(document: Document, table: Table, remarks: list[str]) -> Sequence[Record]:
    remarks += [f"{document.name}, row {row}: {reason}" for row, reason in table.skipped]
    return table.records


def table(answers: Iterable[Answer]) -> dict[str, dict[str, int]]:
    """For each run, its total and how many answers are of each kind."""
    kinds: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for answer in answers:
        kinds[answer.run][answer.kind] += 1
    return {run: {"total": n.total(), **{k: n[k] for k in KINDS}} for run, n in kinds.items()}


def write_sheet(path: Path, answers: Iterable[Answer]) -> None:
    """The non-official answers, with an empty column for each criterion."""
    if path.exists():
        raise InputError(f"{path} exists, and may hold judgements; choose another name")
    rows = (
        [a.run, a.id, a.name, " / ".join(a.official), a.french, *[None] * len(CRITERIA)]
        for a in answers
        if a.kind == "non-official"
    )
    write_table(path, ["RUN_ID", "id", "en", "official", "fr", *CRITERIA], rows)


def count_sheet(
    sheet: Source, answers: Sequence[Answer], remarks: list[str]
) -> dict[str, dict[str, int]]:
    """For each run, how many non-official answers meet each criterion, and how many await one."""
    verdicts = _verdicts(load(sheet), remarks)
    counts = {answer.run: dict.fromkeys((*CRITERIA, "not fully judged"), 0) for answer in answers}
    for answer in answers:
        if answer.kind == "non-official":
            given = verdicts.get((_key(answer.name), _key(answer.french)), {})
            for criterion, met in given.items():
                counts[answer.run][criterion] += met
            counts[answer.run]["not fully judged"] += len(given) < len(CRITERIA)
    return counts


def _verdicts(sheet: Document, remarks: list[str]) -> dict[tuple[str, str], dict[str, bool]]:
    """By name and translation, so that rows may be sorted, and serve for another run."""
    headings = _COLUMNS | {criterion: [criterion] for criterion in CRITERIA}
    judged = read_table(sheet, headings, ["name", "french", *CRITERIA])
    verdicts: defaultdict[tuple[str, str], dict[str, bool]] = defaultdict(dict)
    for row, fields in _records(sheet, judged, remarks):
        given = verdicts[_key(fields["name"]), _key(fields["french"])]
        for criterion in (criterion for criterion in CRITERIA if fields[criterion]):
            met = YES_OR_NO.get(fields[criterion].casefold())
            if met is None:
                raise sheet.error(
                    f"row {row}: {criterion} is {fields[criterion]!r}; write yes or no"
                )
            if given.setdefault(criterion, met) != met:
                raise sheet.error(f"row {row} contradicts an earlier row on {criterion}")
    return verdicts
