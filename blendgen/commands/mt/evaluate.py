"""`blendgen evaluate`: JOKER's Table 2 for names, and the terminology task's measures for text."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blendgen.commands.mt.options import aligned_lines
from blendgen.commands.options import AsJson, laid_out
from blendgen.commands.printing import print_columns, print_json, tell
from blendgen.errors import InputError
from blendgen.formats.files import load

if TYPE_CHECKING:
    from blendgen.formats.tables.reading import Layout
    from blendgen.formats.wmt import LineTerm

app = typer.Typer()
_NAMES, _TEXT = "Names (JOKER)", "Text (WMT terminology)"
_TABLES = (".json", ".jsonl", ".csv", ".tsv", ".xlsx")


@app.command()
@laid_out()
def evaluate(
    run: Annotated[Path, typer.Argument(help="A JOKER run, or a translated text.")],
    gold: Annotated[Path, typer.Argument(help="The official names, or the reference text.")],
    layout: "Layout",
    to_judge: Annotated[
        Path | None,
        typer.Option(help="Write the non-official names to this sheet.", rich_help_panel=_NAMES),
    ] = None,
    judged: Annotated[
        Path | None, typer.Option(help="Count this filled-in sheet.", rich_help_panel=_NAMES)
    ] = None,
    terms: Annotated[
        Path | None,
        typer.Option(
            "--terms", "--glossary", help="A WMT dictionary or a glossary.", rich_help_panel=_TEXT
        ),
    ] = None,
    source: Annotated[
        Path | None,
        typer.Option(help="The English text, which a glossary needs.", rich_help_panel=_TEXT),
    ] = None,
    no_terms_run: Annotated[
        Path | None, typer.Option(help="The text translated with no terms.", rich_help_panel=_TEXT)
    ] = None,
    random_run: Annotated[
        Path | None,
        typer.Option(help="The text translated with random terms.", rich_help_panel=_TEXT),
    ] = None,
    random_terms: Annotated[
        Path | None, typer.Option(help="Those random terms.", rich_help_panel=_TEXT)
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score translated names against the official ones, or a translated text and its terms."""
    for_text = any((terms, source, no_terms_run, random_run, random_terms))
    if for_text and (to_judge or judged):
        raise InputError("--to-judge and --judged are for names, and go with no option for text")
    if not for_text and (
        to_judge or judged or {run.suffix.lower(), gold.suffix.lower()} & {*_TABLES}
    ):
        _names(run, gold, to_judge, judged, layout, as_json)
        return
    if bool(random_run) != bool(random_terms):
        raise InputError("--random-run and --random-terms go together")
    if no_terms_run and not terms:
        raise InputError("--no-terms-run needs --terms, to compare the two runs on")
    modes = {
        "no terms": (no_terms_run, terms),
        "proper terms" if terms else "no terms": (run, terms),
        "random terms": (random_run, random_terms),
    }
    _text({mode: (r, t) for mode, (r, t) in modes.items() if r}, gold, source, layout, as_json)


def _names(
    run: Path,
    gold: Path,
    to_judge: Path | None,
    judged: Path | None,
    layout: "Layout",
    as_json: bool,
) -> None:
    from blendgen.evaluation import joker

    answers, remarks = joker.read_answers(run, gold, layout)
    table = joker.table(answers)
    if judged:
        counts = joker.count_sheet(judged, answers, remarks)
        table = {label: column | counts[label] for label, column in table.items()}
    if to_judge:
        joker.write_sheet(to_judge, answers)
        remarks.append(f"in {to_judge}, write yes or no under each criterion; then use --judged")
    if as_json:
        print_json(table)
    else:
        rows = next(iter(table.values()))
        print_columns(
            [["", *table], *([row, *(str(c[row]) for c in table.values())] for row in rows)]
        )
    tell(remarks)


def _text(
    modes: dict[str, tuple[Path, Path | None]],
    reference: Path,
    source: Path | None,
    layout: "Layout",
    as_json: bool,
) -> None:
    from blendgen.evaluation.term_metrics import measure

    if not (references := load(reference).lines):
        raise InputError(f"{reference}: the file is empty")
    length = len(references)
    lines = aligned_lines(source, reference, length) if source else None
    dictionaries: dict[Path | None, list[list[LineTerm]]] = {
        path: _dictionary(path, lines, length, layout) if path else [[]] * length
        for path in dict.fromkeys(terms for _, terms in modes.values())
    }
    scores = {
        mode: measure(aligned_lines(run, reference, length), references, dictionaries[terms])
        for mode, (run, terms) in modes.items()
    }
    if as_json:
        print_json(scores)
        return
    rows = [["", "terms", "success", "exact", "consistency", "chrF"]]
    for mode, own in scores.items():
        shares = (own.success, own.exact_success, own.consistency, own.chrf)
        rows.append([mode, str(own.terms), *("-" if x is None else f"{x:.1f}" for x in shares)])
    print_columns(rows)
    print(f"\nchrF: {next(iter(scores.values())).signature}")


def _dictionary(
    path: Path, lines: list[str] | None, length: int, layout: "Layout"
) -> list[list["LineTerm"]]:
    from blendgen.formats.wmt import is_dictionary, read_dictionary
    from blendgen.mt.glossaries import read_names
    from blendgen.mt.terminology import Terminology, dictionary_of

    document = load(path)
    if is_dictionary(document):
        return read_dictionary(document, length)
    if lines is None:
        raise InputError(f"to find the terms of {path} in each line, give the English as --source")
    names = read_names(path, layout)
    tell(names.remarks)
    return dictionary_of(lines, Terminology(names.terms))
