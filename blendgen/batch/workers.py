"""Suggestions for a whole cast, on every core, with a different first suggestion for each name."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import filterfalse, islice
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any

from blendgen.adviser import Adviser
from blendgen.batch.claims import Claims
from blendgen.errors import InputError
from blendgen.formats.files import load
from blendgen.formats.tables.reading import Layout
from blendgen.formats.terms import Cast
from blendgen.glossary.casts import read_cast
from blendgen.glossary.entries import Entry, entry_of
from blendgen.glossary.project import Project
from blendgen.glossary.steering import Names, combined, suggest_for
from blendgen.values import Candidate, Idea, Reading

SPARE = 2
"""Suggestions asked for beyond those wanted, in case the names still in hand claim some."""
NAMES_PER_WORKER = 10
"""A worker takes about as long to load the engine as to answer for this many names."""
MAX_WORKERS = 8
"""By default. Each holds its own copy of the engine."""
MOST_FAILURES = 3
"""After so many requests in a row that got no answer, the adviser is not waited for again."""
ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


@dataclass(frozen=True, slots=True)
class Outcome:
    """The suggestions for one name, or why it has none."""

    entry: Entry
    reading: Reading | None = None
    convincing: bool = False
    candidates: tuple[Candidate, ...] = ()
    """Without their spans and reasons, which would fill the memory on a large cast."""
    problem: str = ""
    ideas: tuple[Idea, ...] = ()
    adviser_problem: str = ""
    kind: str = ""
    """As the cast gives it, or as guessed."""


_Ask = Callable[[Entry], Callable[[], Outcome]]
"""Hands an entry to a worker, and returns the function that waits for its outcome."""


@dataclass(frozen=True)
class _Job:
    """What is the same for every name."""

    names: Names
    claims: Claims
    options: Mapping[str, Any]
    n: int

    def outcome(self, entry: Entry, adviser: Adviser | None = None) -> Outcome:
        if entry.do_not_translate:
            return Outcome(entry, problem="it stays in English")
        try:
            arguments = combined(self.names.steering(entry), self.options)
            found = suggest_for(entry, self.n, arguments, self.claims.has, adviser)
            crowded_out = not found.candidates and suggest_for(entry, 1, arguments).candidates
        except InputError as error:
            return Outcome(entry, problem=str(error))
        except Exception as error:
            # A fault on one name must not cost the hours spent on the others.
            fault = f"{type(error).__name__}: {error}"
            return Outcome(entry, problem=f"blendgen failed on it ({fault})")
        problem = (
            "earlier names took all its suggestions"
            if crowded_out
            else "no suggestion found; give its parts or a description"
        )
        return Outcome(
            entry,
            found.readings[0] if found.readings else None,
            found.convincing,
            tuple(replace(candidate, spans=(), reasons=()) for candidate in found.candidates),
            "" if found.candidates else problem,
            found.ideas,
            found.adviser_problem,
            found.kind.value,
        )


def read_batch(path: Path, layout: Layout) -> tuple[list[Entry], Names, Cast]:
    """The entries to name, the French names in use, and the account of the file.

    Of a project, only the names that await approval are taken, with their pins and bans.
    """
    document = load(path)
    if document.is_project:
        entries = Project(path).entries()
        if not (waiting := [entry for entry in entries if not entry.french]):
            raise document.error("no name awaits approval")
        left_out = f"approved names left out: {len(entries) - len(waiting):,}"
        return waiting, Names(entries), Cast((), remarks=(left_out,))
    cast = read_cast(document, layout)
    entries = list(map(entry_of, cast.terms))
    return entries, Names(entries), cast


def suggest_all(
    entries: Sequence[Entry],
    n: int = 10,
    *,
    names: Names | None = None,
    jobs: int | None = None,
    adviser: Adviser | None = None,
    **options: Any,
) -> Generator[Outcome, None, None]:
    """An outcome for each entry, in order. `options` steer all, after each entry's own steering.

    An earlier name keeps a contested suggestion, so the result does not depend on `jobs`, and
    adding names to the end of a cast changes nothing above them.
    """
    claims = Claims(len(entries))
    job = _Job(names or Names(()), claims, options, n + SPARE)
    if adviser:
        jobs = jobs or 1  # a local model answers one request at a time; the others would be late
        workers = _threads(jobs, job, adviser)
    else:
        jobs = jobs or min(_cores(), MAX_WORKERS, 1 + len(entries) // NAMES_PER_WORKER)
        workers = _processes(jobs, job)

    waiting = iter(entries)
    running: deque[Callable[[], Outcome]] = deque()
    with workers as ask:
        for entry in entries:
            running.extend(map(ask, islice(waiting, 8 * jobs - len(running))))
            outcome = running.popleft()()
            free = _unclaimed(outcome.candidates, claims)
            if len(free) < n and len(outcome.candidates) > len(free):
                # The spare was not enough. This time the worker knows of every claim.
                outcome = ask(entry)()
                free = list(outcome.candidates)
            if free:
                claims.add(free[0].name)
            yield replace(outcome, entry=entry, candidates=tuple(free[:n]))


@contextmanager
def _processes(count: int, job: _Job) -> Iterator[_Ask]:
    """Processes, as much of the engine holds the GIL; spawned, as forking threads is unsafe."""
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker, (job,))

    def ask(entry: Entry) -> Callable[[], Outcome]:
        with _holding_interrupts():
            return pool.submit(_suggest, entry, job.claims.count).result

    try:
        yield ask
    except BrokenExecutor as error:
        raise InputError(
            "a worker was stopped, perhaps for lack of memory; try --jobs 1"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _threads(count: int, job: _Job, adviser: Adviser) -> Iterator[_Ask]:
    """With an adviser, the work is to wait. Ctrl-C does not wait for this pool's threads."""
    problems: dict[int, str] = {}  # so that a name that is asked for again costs no request

    def suggest(entry: Entry) -> Outcome:
        if adviser.chat.failures >= MOST_FAILURES:
            problems.setdefault(id(entry), f"the adviser failed {MOST_FAILURES} times running")
        if id(entry) in problems:
            return replace(job.outcome(entry), adviser_problem=problems[id(entry)])
        outcome = job.outcome(entry, adviser)
        if outcome.adviser_problem:
            problems[id(entry)] = outcome.adviser_problem
        return outcome

    with ThreadPool(count) as pool:
        yield lambda entry: pool.apply_async(suggest, [entry]).get


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, or Ctrl-C would make it print a traceback."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _unclaimed(candidates: Sequence[Candidate], claims: Claims) -> list[Candidate]:
    return [
        replace(candidate, variants=tuple(filterfalse(claims.has, candidate.variants)))
        for candidate in candidates
        if not claims.has(candidate.name)
    ]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


# A worker's own state: sent once, as a cast's taken names can be many.
_job: _Job


def _start_worker(job: _Job) -> None:
    global _job
    _job = replace(job, options={**job.options, "threads": 1})
    os.environ.update(ONE_THREAD)  # read when the engine first imports numpy
    gc.set_threshold(200_000)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A killed parent would otherwise leave its workers waiting for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _suggest(entry: Entry, claimed: int) -> Outcome:
    _job.claims.catch_up(claimed)
    return _job.outcome(entry)
