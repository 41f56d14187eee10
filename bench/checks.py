"""False alarms, catches and speed of the name checks: `python -m bench.checks`."""

import random
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from blendgen.engine.checks import Checker, word_severity
from blendgen.lang.fr.grammar import gender_by_ending
from blendgen.lexicon import letters
from blendgen.lexicon.words import Trait, lexicon
from blendgen.values import Finding, Severity

BATCH = 50
_FIRST_CALL = """
import time
import blendgen.values
from blendgen.lexicon.words import lexicon
french = lexicon("fr")
french.values, french.sounds, french.index("beginnings"), french.index("endings")
start = time.perf_counter()
from blendgen.engine.checks import Checker
Checker().findings({!r}, parts={!r})
print(time.perf_counter() - start)
"""


class Splices(NamedTuple):
    names: list[str]
    parts: list[tuple[str, str]]


def innocent_words(familiarity: float) -> list[int]:
    french = lexicon("fr")
    words = np.flatnonzero(french.familiarity >= familiarity).tolist()
    return [w for w in words if french.texts[w].isalpha() and not word_severity(french.texts[w])]


def splices(count: int, seed: int) -> Splices:
    """The start of one innocent noun or adjective and the end of another, cut at random."""
    french, chance, found = lexicon("fr"), random.Random(seed), Splices([], [])
    words = [
        word
        for word in innocent_words(3)
        if french.has(word, Trait.NOUN | Trait.ADJECTIVE) and french.lengths[word] > 3
    ]
    while len(found.names) < count:
        first, second = chance.sample(words, 2)
        head, tail = (letters.accented(french.texts[word]) for word in (first, second))
        kept, skipped = chance.randint(3, len(head)), chance.randint(0, len(tail) - 3)
        seam = letters.plain(head[kept - 1] + tail[skipped])
        if (seam[0] in "aeiouy") != (seam[1] in "aeiouy") and kept + len(tail) - skipped <= 13:
            found.names.append((head[:kept] + tail[skipped:]).capitalize())
            found.parts.append((french.texts[first], french.texts[second]))
    return found


def gravest(findings: Sequence[Finding], kind: str) -> Severity | None:
    return next((finding.severity for finding in findings if finding.kind == kind), None)


def report(title: str, outcomes: Sequence[bool]) -> None:
    print(f"{title:<58} {sum(outcomes):>6,} of {len(outcomes):<6,} {np.mean(outcomes):7.2%}")


def alarms(title: str, findings: Sequence[Sequence[Finding]]) -> None:
    severities = [gravest(found, "rude") for found in findings]
    for level in Severity:
        report(f"{title}: {level}", [severity is level for severity in severities])


def graded() -> None:
    """The rules are tuned on these names, so fresh ones are caught less often."""
    lines = Path(__file__).with_name("data").joinpath("grades.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines[2:]]
    for title, grades in {"Graded R": ("R",), "Graded 2 or 3": ("2", "3")}.items():
        chosen = [row for row in rows if row[4] in grades]
        parts = [row[3].split("; ") if row[3] else [] for row in chosen]
        alarms(title, Checker().findings([row[2] for row in chosen], parts=parts))


def accuracy() -> None:
    french, check = lexicon("fr"), Checker().findings
    words = [french.texts[word] for word in innocent_words(0)]
    alarms(
        "Innocent words", [f for at in range(0, len(words), 999) for f in check(words[at:][:999])]
    )
    # With a suffix, the innocent word has to be found inside the name.
    familiar = [french.texts[word] for word in innocent_words(3)]
    alarms("Familiar innocent words + -or", check([f"{word}or" for word in familiar]))
    made = splices(10_000, seed=2)
    informed, blind = check(made.names, parts=made.parts), check(made.names)
    alarms("Splices, parts known", informed)
    alarms("Splices, name alone", blind)
    warned = [gravest(found, "pronunciation") is Severity.WARNING for found in blind]
    report("Splices stumbled on", warned)

    nouns = [
        word
        for word in innocent_words(2)
        if french.has(word, Trait.MASCULINE | Trait.FEMININE) and french.has(word, Trait.NOUN)
    ]
    right = [
        (gender_by_ending(french.texts[word], unseen=True) == "f") == bool(is_feminine)
        for word, is_feminine in zip(
            nouns, french.has(np.array(nouns), Trait.FEMININE), strict=True
        )
    ]
    report("Gender by ending, each noun left out", right)


def fastest(run: Callable[[], object], repeats: int = 15) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return min(times)


def speed() -> None:
    made = splices(10_000 + 10 * BATCH, seed=3)
    taken = made.names[10 * BATCH :]
    cuts = [slice(at, at + BATCH) for at in range(0, 10 * BATCH, BATCH)]
    batches = [Splices(made.names[cut], made.parts[cut]) for cut in cuts]

    def run(cast: Sequence[str], *, informed: bool = True) -> None:
        for names, parts in batches:
            Checker(cast).findings(names, parts=parts if informed else None)

    def first_call() -> float:
        command = [sys.executable, "-c", _FIRST_CALL.format(*batches[0])]
        return float(subprocess.run(command, capture_output=True, check=True).stdout)

    rows = [name.lower() for name in taken[:BATCH]]
    reading = fastest(partial(lexicon("fr").sounds.read, rows))
    for title, seconds in {
        f"A batch of {BATCH}": fastest(partial(run, ())) / len(batches),
        "A batch, names alone": fastest(partial(run, (), informed=False)) / len(batches),
        "Reading 10,000 taken names, once": fastest(partial(Checker, taken), repeats=1),
        "A batch against them": fastest(partial(run, taken)) / len(batches),
        "Import and first batch": min(first_call() for _ in range(5)),
    }.items():
        print(f"{title:<36} {seconds * 1000:7.1f} ms {seconds / reading:7.1f} readings of a batch")


if __name__ == "__main__":
    graded()
    accuracy()
    speed()
