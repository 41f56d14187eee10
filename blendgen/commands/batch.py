"""`blendgen batch`: suggestions for every name of a file."""

import pickle
import re
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blendgen.adviser import Adviser
from blendgen.commands.options import CastFile, TableOutput, advised, laid_out
from blendgen.commands.printing import counted, tell
from blendgen.commands.steering import Steering, steered
from blendgen.errors import InputError
from blendgen.formats.files import check_output, write_atomically

if TYPE_CHECKING:
    from blendgen.batch.workers import Outcome
    from blendgen.formats.tables.reading import Layout

app = typer.Typer()


class Form(StrEnum):
    RANKED = "ranked"
    JOKER = "joker"


@app.command()
@advised
@steered
@laid_out()
def batch(
    cast: CastFile,
    output: TableOutput,
    steering: Steering,
    adviser: Adviser | None,
    layout: "Layout",
    n: Annotated[int, typer.Option("-n", min=1, max=100, help="Suggestions for each name.")] = 10,
    form: Annotated[
        Form, typer.Option("--format", help="Ranked lists, or a run for the JOKER task.")
    ] = Form.RANKED,
    run_id: Annotated[str, typer.Option(help="The JOKER run's id: TEAM_task_2_run1.")] = "",
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=60,
            help="Names to work on at once.",
            show_default="one a core, up to 8; with an adviser, 1",
        ),
    ] = None,
) -> None:
    """Suggest French names for a whole cast."""
    from blendgen.batch import reports
    from blendgen.batch.workers import read_batch, suggest_all
    from blendgen.formats.tables.cells import check_workbook_size
    from blendgen.formats.tables.writing import table_format

    kind, joker = table_format(output), form is Form.JOKER
    check_output(output, cast)
    if joker != bool(run_id.strip()):
        raise InputError("--format joker and --run-id go together")
    if joker and kind not in ("json", "csv"):
        raise InputError("a JOKER run is a .json or .csv file")

    entries, names, read = read_batch(cast, layout)
    tell(read.remarks)
    if joker:
        reports.joker_ids(entries)
        if not re.fullmatch(r".+_task_2_.*\d", run_id):
            tell(["the task's organisers expect a run id of the form TEAM_task_2_run1"])
    elif kind == "xlsx":
        check_workbook_size(len(entries) * n)

    # A run must not be steered by the French column: that is the answer key.
    count, in_use = (1, None) if joker else (n, names)
    work = suggest_all(entries, count, names=in_use, jobs=jobs, adviser=adviser, **steering)
    outcomes: list[Outcome] = []
    with _answers_kept(adviser, output, outcomes) if adviser else nullcontext():
        with _interrupted_once(), closing(work):
            # Packed, they take a fifth of the memory while the workers hold theirs.
            packed = list(
                map(pickle.dumps, _with_progress(work, len(entries), 1 if adviser else 20))
            )
        outcomes += map(pickle.loads, packed)
        failed = [outcome for outcome in outcomes if outcome.problem]
        if len(failed) == len(outcomes):
            first = failed[0]
            raise InputError(f"no name got a suggestion ({first.entry.label}: {first.problem})")
        if joker:
            write_atomically(output, reports.joker_bytes(kind, outcomes, run_id, steering))
        else:
            write_atomically(output, reports.report_bytes(kind, outcomes, advised=bool(adviser)))

    skipped = [
        *read.skipped,
        *((o.entry.number, f"{o.entry.label:.40}: {o.problem}") for o in failed),
    ]
    print(
        f"Read {counted(len(entries) + len(read.skipped), 'row')}, skipped {len(skipped):,}. "
        f"Wrote suggestions for {counted(len(outcomes) - len(failed), 'name')} to {output}.",
        flush=True,
    )
    tell(f"row {row} skipped: {reason}" for row, reason in sorted(skipped))


@contextmanager
def _answers_kept(adviser: Adviser, output: Path, outcomes: Sequence["Outcome"]) -> Iterator[None]:
    """The answers stay on disk until a run ends in which every name had its advice."""
    from blendgen.batch.answers import AnswerFolder

    adviser.answers = folder = AnswerFolder(output)
    try:
        yield
        if problems := [each.adviser_problem for each in outcomes if each.adviser_problem]:
            names = f"{len(problems):,} of {counted(len(outcomes), 'name')}"
            tell([f"the engine's own list stands for {names}: {problems[0]}"])
        else:
            folder.discard()
    finally:
        if folder.close():
            tell([f"the adviser's answers are kept in {folder.path}; run this again to go on"])


@contextmanager
def _interrupted_once() -> Iterator[None]:
    """A second Ctrl-C would cut short the workers' shutdown, and leave all waiting for ever."""

    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is interrupt:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _with_progress(outcomes: Iterator["Outcome"], total: int, least: int) -> Iterator["Outcome"]:
    """A bar on a terminal; in a log, a line for each tenth, of at `least` so many names."""
    from rich.console import Console
    from rich.progress import track

    if sys.stderr.isatty():
        yield from track(outcomes, "Naming", total, console=Console(stderr=True), transient=True)
        return
    for done, outcome in enumerate(outcomes, 1):
        if done % max(total // 10, least) == 0:
            tell([f"{done:,} of {total:,} names"])
        yield outcome
