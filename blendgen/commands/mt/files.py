"""`blendgen nbest` and `blendgen terms`: names in the forms that MT systems take."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blendgen.commands.mt.options import (
    ListForm,
    ListFormat,
    Output,
    UnapprovedFile,
    aligned_lines,
    check_outputs,
    emit,
    report_unapproved,
)
from blendgen.commands.options import CastFile, laid_out
from blendgen.commands.printing import tell
from blendgen.commands.steering import Steering, steered
from blendgen.errors import InputError
from blendgen.formats.files import load

if TYPE_CHECKING:
    from blendgen.formats.tables.reading import Layout

app = typer.Typer()


class DictionaryForm(StrEnum):
    WMT23 = "wmt23"
    WMT25 = "wmt25"


@app.command()
@steered
@laid_out()
def nbest(
    cast: CastFile,
    steering: Steering,
    layout: "Layout",
    output: Output = None,
    n: Annotated[int, typer.Option("-n", min=1, max=100, help="Candidates for each name.")] = 10,
    form: ListFormat = ListForm.JSONL,
) -> None:
    """Write each name's candidates as an n-best list, with scores and named features."""
    from blendgen.formats.nbest import candidate_lists, write_nbest
    from blendgen.mt.glossaries import read_names

    check_outputs(output, None, cast)
    names = read_names(cast, layout, paired=False)
    tell(names.remarks)
    namer, found = names.namer.steered(steering), []
    for term in names.terms:
        try:
            candidates, problem = namer.candidates(term, n), "no suggestion found"
        except InputError as error:
            candidates, problem = (), str(error)
        if not candidates:
            tell([f"row {term.row} has no list: {term.name or term.id:.40}: {problem}"])
        found.append(candidates)
    if not any(found):
        raise InputError("no name got a suggestion")
    emit(output, write_nbest(form, [t.name or t.id for t in names.terms], candidate_lists(found)))


@app.command()
@steered
@laid_out()
def terms(
    text: Annotated[Path, typer.Argument(help="An English text.")],
    glossary: Annotated[Path, typer.Option(help="A glossary, a cast or a project.")],
    steering: Steering,
    layout: "Layout",
    output: Output = None,
    form: Annotated[
        DictionaryForm, typer.Option("--format", help="The terminology task whose form to write.")
    ] = DictionaryForm.WMT23,
    reference: Annotated[
        Path | None, typer.Option(help="The text's French, for wmt25 and for --random.")
    ] = None,
    random: Annotated[
        bool, typer.Option("--random", help="Write the task's control: other words, not the terms.")
    ] = False,
    unapproved: UnapprovedFile = None,
) -> None:
    """Write the terms of each line of a text, as a WMT23 or WMT25 dictionary."""
    from blendgen.evaluation.random_terms import random_dictionary
    from blendgen.formats.wmt import wmt23, wmt25
    from blendgen.mt.glossaries import read_names
    from blendgen.mt.naming import name_the_rest
    from blendgen.mt.terminology import Terminology, dictionary_of

    if random and not reference:
        raise InputError("--random needs --reference, to find words that are rightly translated")
    check_outputs(output, unapproved, text, glossary, reference)
    lines = load(text).lines
    references = aligned_lines(reference, text, len(lines)) if reference else []
    names = read_names(glossary, layout)
    tell(names.remarks)
    complete, supplied = name_the_rest(
        lines, Terminology(names.terms), names.namer.steered(steering)
    )
    dictionary = dictionary_of(lines, complete)
    if random:
        dictionary, supplied = random_dictionary(lines, references, dictionary), []
    older = form is DictionaryForm.WMT23
    emit(output, wmt23(dictionary) if older else wmt25(dictionary, lines, references))
    report_unapproved(supplied, unapproved)
