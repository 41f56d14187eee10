"""The speed of the API, the search and the command: `python -m bench.speed`.

All is in processor time, and no name is used twice, so that nothing is merely remembered.
"""

import os
import random
import string
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Annotated

import numpy as np
import typer

import blendgen
from bench import invented
from bench.invented import Invented
from bench.speed import ratio, reference
from blendgen.engine.coining.pairs import tracks
from blendgen.engine.coining.search import search
from blendgen.engine.coining.words import Words
from blendgen.engine.request import MOST_CANDIDATES
from blendgen.lexicon.words import Trait, lexicon

_ROOT, _RELEASE = Path(__file__).parents[2], "662e026"
_ROUNDS, _NAMES_PER_ROUND, _PINNED_ROW = 9, 6, 20
_WORDS, _SAMPLE = 1415, 70
"""1,415 words make as many ordered pairs as two lists of 1,000 do in both orders."""
_RELEASED_SEARCH = """
import sys, time, numpy as np
from blendgen.coining.blends import tracks
from blendgen.coining.search import search
from blendgen.coining.words import Words
from blendgen.language.lexicon import lexicon
french, texts = lexicon("fr"), sys.argv[1:]
words = Words(french, texts, np.array([french.number(text) for text in texts]))
merits, equal = tracks(words, np.full(len(texts), 6.0)), np.zeros((len(texts),) * 2, np.int16)
for _ in sys.stdin:
    start = time.process_time()
    search(merits, equal, 24, 1000)
    print(time.process_time() - start, flush=True)
"""
# In a process of its own, since a child inherits its parent's peak.
_USAGE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], capture_output=True, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
"""


def cpu_time(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def listing() -> float:
    """The yardstick: every splice of two lists of 100 seven-letter words, in both orders."""
    chance = random.Random(0)
    left, right = (
        ["".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(100)] for _ in "lr"
    )

    def splice() -> None:
        for x in left:
            for y in right:
                for a, b in ((x, y), (y, x)):
                    _ = {a[:i] + b[j:] for i in range(1, 8) for j in range(7)}

    return cpu_time(splice)


def calls() -> Iterator[str]:
    """For each kind of name. A brief counts as a kind."""
    names, by_kind = invented.names(), defaultdict(list)
    for name in random.Random(0).sample(names, len(names)):
        by_kind[name.kind if name.english else "brief"].append(name)
    coined = invented.coined().values()
    candidates = sorted({french.name for each in coined for french in each})
    for kind, of_kind in sorted(by_kind.items()):
        fresh = iter(of_kind)
        _round(fresh, candidates)
        rounds = [_round(fresh, candidates) for _ in range(_ROUNDS)]
        for measure, yardstick in (
            *(("ten", "listing"), ("a hundred", "listing"), ("rank of 1,000", "listing")),
            *(("a pin", "ten"), ("a typed name", "ten")),
        ):
            note = f"{1000 * median(times[measure] for times in rounds):.0f} ms"
            ratios = [times[measure] / times[yardstick] for times in rounds]
            yield ratio(f"{kind}: {measure} / {yardstick}", ratios, note)


def _round(fresh: Iterator[Invented], candidates: Sequence[str]) -> dict[str, float]:
    """The mean time of each call."""
    times = defaultdict[str, float](float)

    def suggest(measure: str, name: Invented, n: int, *pins: str) -> blendgen.Suggestions:
        start = time.process_time()
        found = blendgen.suggest(name.english, name.about, n, kind=name.kind, include=pins)
        times[measure] += (time.process_time() - start) / _NAMES_PER_ROUND
        return found

    def rank(name: Invented, french: Sequence[str]) -> float:
        return cpu_time(lambda: blendgen.rank(name.english, french, name.about, kind=name.kind))

    for _ in range(_NAMES_PER_ROUND):
        name = next(fresh)
        found = suggest("ten", name, 10)
        pinned = suggest("a pin", name, 10, found.words[:_PINNED_ROW][-1].text)
        times["a typed name"] += rank(name, [pinned.candidates[-1].name]) / _NAMES_PER_ROUND
        suggest("a hundred", next(fresh), 100)
    name = next(fresh)
    many = random.Random(name.name).sample(candidates, MOST_CANDIDATES)
    return times | {"rank of 1,000": rank(name, many), "listing": listing()}


def pair_search() -> Iterator[str]:
    """The release's search is taken from the repository's history."""
    french = lexicon("fr")
    is_odd = french.has(slice(None), Trait.PHRASE | Trait.PREFIX | Trait.SUFFIX)
    ordinary = np.flatnonzero((french.familiarity > 2.5) & ~is_odd)
    numbers = np.random.default_rng(0).choice(ordinary, _WORDS, replace=False)
    words = Words(french, [french.texts[n] for n in numbers], numbers)
    merits, equal = tracks(words, np.full(_WORDS, 6.0)), np.zeros((_WORDS, _WORDS), np.int16)
    own = partial(search, merits, equal, 24, 1000)
    plain = partial(reference.search, merits, equal[:_SAMPLE, :_SAMPLE], 24, 1000)

    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", _RELEASE, "blendgen"], cwd=_ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        arguments, pipe = [sys.executable, "-c", _RELEASED_SEARCH, *words.texts], subprocess.PIPE
        with subprocess.Popen(arguments, cwd=folder, stdin=pipe, stdout=pipe, text=True) as release:

            def released() -> float:
                assert release.stdout
                print(file=release.stdin, flush=True)
                return float(release.stdout.readline())

            rounds = [(released(), cpu_time(own)) for _ in range(1 + 2 * _ROUNDS)]
    theirs, ours = np.array(rounds[1:]).T
    rates = _WORDS * (_WORDS - 1) / ours
    note = f"{median(rates) / 1e6:.0f} million pairs a second"
    yield ratio(f"search / {_RELEASE}'s", list(theirs / ours), note)
    yield ratio("search / reference", list(rates * cpu_time(plain) / (_SAMPLE * (_SAMPLE - 1))))


def command() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as cache:
        # As when installed, with bytecode; and the yardstick gains nothing from spinning threads.
        environment = os.environ | {
            "NUMBA_CACHE_DIR": cache,
            "PYTHONPYCACHEPREFIX": cache,
            "PYTHONDONTWRITEBYTECODE": "",
            "OPENBLAS_NUM_THREADS": "1",
        }

        def run(*arguments: str) -> list[float]:
            probe = [sys.executable, "-c", _USAGE, sys.executable, *arguments]
            printed = subprocess.check_output(probe, cwd=_ROOT, env=environment)
            return list(map(float, printed.split()))

        suggest, yardstick = ("cli.py", "suggest", "Wimpod"), ("-c", "import numba")
        first, _ = run(*suggest)
        times, peaks, theirs, _ = np.array([run(*suggest) + run(*yardstick) for _ in range(7)]).T
    note = f"{median(times):.2f} s, {median(peaks):.0f} MB"
    yield ratio("command / import numba", list(times / theirs), note)
    yield ratio("first run / import numba", list(first / theirs), f"{first:.1f} s")


_GROUPS = {"calls": calls, "search": pair_search, "command": command}


def main(
    groups: Annotated[list[str] | None, typer.Argument(help=", ".join(_GROUPS))] = None,
) -> None:
    """Print each ratio's median and range."""
    if unknown := set(groups or ()) - _GROUPS.keys():
        raise typer.BadParameter(f"no group {min(unknown)!r}; there are {', '.join(_GROUPS)}")
    for group in groups or _GROUPS:
        for line in _GROUPS[group]():
            print(line, flush=True)


if __name__ == "__main__":
    typer.run(main)
