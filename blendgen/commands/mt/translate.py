"""`blendgen translate` and `blendgen rerank`: French text with the right names in it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blendgen.commands.mt.options import (
    ListForm,
    ListFormat,
    Output,
    UnapprovedFile,
    check_outputs,
    emit,
    report_problems,
    report_unapproved,
    show_progress,
)
from blendgen.commands.options import laid_out
from blendgen.commands.printing import tell
from blendgen.commands.steering import Steering, steered
from blendgen.errors import InputError
from blendgen.formats.files import load

if TYPE_CHECKING:
    from blendgen.formats.tables.reading import Layout

app = typer.Typer()
GlossaryFile = Annotated[
    Path | None, typer.Option(help="A glossary, a cast, a project or a WMT dictionary.")
]
Nbest = Annotated[
    int | None,
    typer.Option(min=1, max=100, metavar="N", help="Write an n-best list, up to N for each line."),
]


@app.command()
@steered
@laid_out()
def translate(
    text: Annotated[Path, typer.Argument(help="An English text, PO or XLIFF file.")],
    steering: Steering,
    layout: "Layout",
    glossary: GlossaryFile = None,
    output: Output = None,
    model: Annotated[
        str,
        typer.Option(
            help="A Marian or T5 model: its name on the Hugging Face hub, or a folder.",
            show_default="Helsinki-NLP/opus-mt-en-fr",
        ),
    ] = "",
    command: Annotated[
        str | None, typer.Option(help="Run this MT program instead: lines in, lines out, no shell.")
    ] = None,
    nbest: Nbest = None,
    form: ListFormat = ListForm.JSONL,
    unapproved: UnapprovedFile = None,
) -> None:
    """Machine-translate a file, keeping to a glossary and coining the names that it lacks."""
    from blendgen.formats.nbest import Scored, write_nbest
    from blendgen.formats.plain_text import TextFile
    from blendgen.formats.registry import translatable
    from blendgen.mt import translation
    from blendgen.mt.glossaries import read_terminology
    from blendgen.mt.model import DEFAULT_MODEL, Model
    from blendgen.mt.naming import Unapproved, name_the_rest
    from blendgen.mt.systems import Program
    from blendgen.mt.terminology import Terminology

    if model and command is not None:
        raise InputError("give --model or --command, not both")
    check_outputs(output, unapproved, text, glossary)
    file = translatable(load(text))
    if nbest and not isinstance(file, TextFile):
        raise InputError("--nbest takes a plain text file, whose lines the list can number")
    tell(file.remarks)
    terms, names = None, None
    if glossary:
        terms, names = read_terminology(glossary, len(file.texts), layout)
        tell(names.remarks)
    system = (
        Model(model or DEFAULT_MODEL, progress=show_progress)
        if command is None
        else Program(command)
    )
    supplied: list[Unapproved] = []
    if names and isinstance(terms, Terminology):
        terms, supplied = name_the_rest(file.texts, terms, names.namer.steered(steering))

    done = translation.translate(file.texts, system, terms, n=nbest or 1)
    if nbest:
        lists = ([Scored(h.text, {"model": h.score}, h.score) for h in t.hypotheses] for t in done)
        emit(output, write_nbest(form, file.texts, lists))
    else:
        emit(output, file.filled([line.text for line in done]))
    report_unapproved(supplied, unapproved)
    problems = [list(line.problems) for line in done]
    for index, excess in file.too_long().items():
        problems[index].append(excess)
    report_problems(file.places, problems)


@app.command()
@steered
@laid_out()
def rerank(
    lists: Annotated[Path, typer.Argument(metavar="NBEST", help="In Moses' form or JSON Lines.")],
    source: Annotated[Path, typer.Option(help="The English text that was translated.")],
    steering: Steering,
    layout: "Layout",
    glossary: GlossaryFile = None,
    output: Output = None,
    candidates: Annotated[
        int, typer.Option(min=1, max=100, help="How many names to try for each open one.")
    ] = 5,
    model: Annotated[
        str, typer.Option(help="Score every hypothesis afresh with this Marian or T5 model.")
    ] = "",
    nbest: Nbest = None,
    form: ListFormat = ListForm.JSONL,
    unapproved: UnapprovedFile = None,
) -> None:
    """Put French names into an MT system's n-best lists, and print the best of each."""
    from blendgen.formats.nbest import read_nbest, write_nbest
    from blendgen.formats.plain_text import TextFile
    from blendgen.mt import reranking
    from blendgen.mt.glossaries import read_terminology
    from blendgen.mt.model import Model
    from blendgen.mt.naming import Namer
    from blendgen.mt.terminology import Terminology

    check_outputs(output, unapproved, lists, source, glossary)
    file = TextFile(load(source))
    hypotheses = read_nbest(lists, file.texts)
    if glossary:
        terms, names = read_terminology(glossary, len(file.texts), layout)
        tell(names.remarks)
        namer = names.namer
    else:
        tell(["no name is changed without --glossary; `blendgen extract` lists a game's names"])
        terms, namer = Terminology(), Namer(())
    scorer = Model(model).score if model else None

    done = reranking.rerank(
        file.texts,
        hypotheses,
        terms,
        namer.steered(steering),
        candidates=candidates,
        scorer=scorer,
        best_only=not nbest,
    )
    if nbest:
        emit(output, write_nbest(form, file.texts, (ranked[:nbest] for ranked in done.lists)))
    else:
        emit(output, file.filled([ranked[0].text for ranked in done.lists]))
    report_unapproved(done.unapproved, unapproved)
    report_problems(file.places, done.problems)
