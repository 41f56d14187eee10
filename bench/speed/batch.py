"""How `blendgen batch` scales: against warm calls on one thread, and with ten times the names.

    python -m bench.speed.batch CAST [--names 1000] [--factor 10]

CAST is any cast. Where it is too short, it is lengthened with names spliced from its own, so that
no cache can answer for a repeated name. Memory is read from /proc, so this needs Linux.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

import blendgen
from blendgen.batch.workers import ONE_THREAD
from blendgen.errors import InputError
from blendgen.formats.tables.writing import write_table
from blendgen.glossary.casts import read_cast

COMMAND = (sys.executable, "-c", "from blendgen.commands import main; main()")
Rows = list[tuple[str, str]]


def cast_of(path: Path, size: int) -> Rows:
    """Distinct names with descriptions, shuffled so that a short cast is as hard as a long one."""
    real = [(term.name, term.about) for term in read_cast(path).terms if len(term.name) <= 30]
    rows, chance = dict(real), random.Random(0)
    for _ in range(20 * size):
        if len(rows) < size:
            (first, about), (second, _) = chance.choices(real, k=2)
            rows.setdefault(first[: len(first) // 2 + 1] + second[len(second) // 2 :], about)
    if len(rows) < size:
        sys.exit(f"{path} has too few names to make {size:,}")
    return chance.sample(list(rows.items()), size)


def warm_calls(rows: Rows) -> float:
    """To be run in a new process, in which numpy has not yet started its threads."""
    os.environ.update(ONE_THREAD)
    blendgen.suggest("Warmadillo", about="It warms the engine up.", threads=1)
    start = time.perf_counter()
    for name, about in rows:
        with suppress(InputError):
            blendgen.suggest(name, about=about, threads=1)
    return time.perf_counter() - start


def resident_bytes(pid: int) -> int:
    """Of a process and its children. Pages that they share count for each."""
    pages = 0
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # it has just ended
            fields = path.read_text().rpartition(")")[2].split()  # from the third, in proc(5)
            if pid in (int(path.parent.name), int(fields[1])):
                pages += int(fields[21])
    return pages * os.sysconf("SC_PAGE_SIZE")


def batch(rows: Rows) -> tuple[float, int]:
    """The time and peak memory of the whole command, from its start to the written workbook."""
    with tempfile.TemporaryDirectory() as folder:
        write_table(Path(folder, "cast.csv"), ["name", "about"], rows)
        command = [*COMMAND, "batch", "cast.csv", "-o", "out.xlsx"]
        start, peak = time.perf_counter(), 0
        with subprocess.Popen(command, cwd=folder) as process:
            while process.poll() is None:
                peak = max(peak, resident_bytes(process.pid))
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.25)
        if process.returncode:
            sys.exit("the batch failed")
        return time.perf_counter() - start, peak


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how `blendgen batch` scales.")
    parser.add_argument("cast", type=Path)
    parser.add_argument("--names", type=int, default=1_000)
    parser.add_argument("--factor", type=int, default=10)
    arguments = parser.parse_args()
    size, factor = arguments.names, arguments.factor
    rows = cast_of(arguments.cast, size * factor)

    batch(rows[:1])  # compiles the kernels, if that is still to do
    # A machine's speed drifts in a quarter of an hour, so the short run is made on either side.
    before, _ = batch(rows[:size])
    long, long_peak = batch(rows)
    after, _ = batch(rows[:size])
    short = (before + after) / 2
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        calls = fresh.submit(warm_calls, rows[:size]).result()

    print(f"{size:,} warm calls on one thread: {calls:.1f} s")
    print(
        f"batch of {size:,}: {before:.1f} s and {after:.1f} s, "
        f"{short / calls:.2f} of the calls (target: 0.65)"
    )
    print(
        f"batch of {len(rows):,}: {long:.1f} s, {long / short:.1f} times as long "
        f"(target: {1.1 * factor:.1f}), peak {long_peak / 1e6:.0f} MB (target: 1,000)"
    )


if __name__ == "__main__":
    main()
