"""What the page and the MCP server add to the Python API's time: `python -m bench.speed.doors`.

Each is the real command, in a process of its own, whose processor time is read from here; that
needs Linux. The API is given the same names in turns, and no process sees a name twice.
"""

import asyncio
import ctypes
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import httpx
from mcp import Client, StdioServerParameters

import blendgen
from bench import invented
from bench.invented import Invented
from bench.speed import ratio
from bench.speed.batch import COMMAND
from bench.speed.workbench import client_of, served
from blendgen.formats.terms import Cast, Term
from blendgen.glossary.project import Project
from blendgen.text import fold

_SAMPLE, _CASTS, _PINNED_ROW = 20, (20, 10_000), 20
_PAGE, _TOOL = 20, 40
"""How many names the page, and the `suggest` tool, ask for."""
_PAUSE = 3
"""Seconds in which a browser opens, or an assistant thinks."""

Clock = Callable[[], float]


class Times(defaultdict[str, list[float]]):
    """By measure, a time for each name."""

    def __init__(self) -> None:
        super().__init__(list)

    @contextmanager
    def of(self, measure: str, clock: Clock = time.process_time) -> Iterator[None]:
        start = clock()
        yield
        self[measure].append(clock() - start)

    def compared(self, door: str, measure: str, yardstick: str) -> str:
        ratios = [
            ours / theirs for ours, theirs in zip(self[measure], self[yardstick], strict=True)
        ]
        note = f"{1000 * sum(self[measure]) / len(ratios):.1f} ms"
        return ratio(f"{door}: {measure} / {yardstick}", ratios, note)


def child_clock() -> Clock:
    """The processor time of this process's one child."""
    [child] = "".join(p.read_text() for p in Path("/proc/self/task").glob("*/children")).split()
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(int(child), ctypes.byref(clock))
    return partial(time.clock_gettime, clock.value)


def project_of(path: Path, names: Sequence[Invented], size: int) -> Project:
    """The names, then approved ones up to `size`: each French name in use slows the checks."""
    french = {fold(each.name): each.name for row in invented.grades().values() for each in row}
    approved = random.Random(0).sample(list(french.values()), size - len(names))
    terms = [Term(name.name, about=name.about) for name in names]
    terms += [Term(f"Other {at}", name, family=f"f{at // 3}") for at, name in enumerate(approved)]
    project = Project(path, create=True)
    project.import_cast(Cast(tuple(terms)))
    return project


def page(names: Sequence[Invented], size: int) -> Iterator[str]:
    times = Times()
    with tempfile.TemporaryDirectory() as folder:
        project = project_of(Path(folder, "bench.blendgen"), names, size)
        with served(project.path) as link, client_of(link) as client:
            time.sleep(_PAUSE)
            for number, name in enumerate(names, 1):
                _settle(times, client, f"/entries/{number}", name)
    door = f"{size:,} names"
    for measure in ("open", "pin", "type"):
        yield times.compared(door, measure, f"API {measure}")
    for measure in ("pin", "type", "approve"):
        yield times.compared(door, measure, "open")
    firsts = (f"{m} {1000 * times[m][0]:.0f}" for m in ("open", "pin", "type", "approve"))
    yield f"{door}, the first of each, in ms: {', '.join(firsts)}"


def _settle(times: Times, client: httpx.Client, path: str, name: Invented) -> None:
    """The page's requests, as a user opens a name, pins a word, types a name and approves it."""
    server = child_clock()

    def ask(method: str, verb: str = "", **body: object) -> Any:
        return client.request(method, path + verb, json=body or None).raise_for_status().json()

    with times.of("open", server):
        entry = ask("GET")
        ask("POST", "/suggest", n=_PAGE)
    with times.of("API open"):
        pins = [blendgen.suggest(name.name, name.about, _PAGE).words[:_PINNED_ROW][-1].text]
    with times.of("pin", server):
        entry = ask("PATCH", revision=entry["revision"], pinned=pins)["entry"]
        typed = ask("POST", "/suggest", n=_PAGE)["candidates"][-1]
    with times.of("API pin"):
        blendgen.suggest(name.name, name.about, _PAGE, include=pins)
    french = typed["name"]
    with times.of("type", server):
        ask("POST", "/rank", names=[french])
    with times.of("API type"):
        blendgen.rank(name.name, [french], name.about, include=pins)
    with times.of("approve", server):
        ask("POST", "/approve", revision=entry["revision"], french=french, words=typed["parts"])


async def assistant(names: Sequence[Invented]) -> list[str]:
    """`start` is all the work from a process's start to its first suggestions."""
    times, first = Times(), f"import blendgen; blendgen.suggest({names[0].name!r})"
    with times.of("API start", lambda: sum(os.times()[2:4])):
        subprocess.run([sys.executable, "-c", first], check=True)
    command = StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], "mcp"])
    async with Client(command) as client:
        await client.list_tools()
        server = child_clock()
        await asyncio.sleep(_PAUSE)
        loading = server()

        async def call(tool: str, **arguments: Any) -> None:
            with times.of(tool, server):
                assert not (await client.call_tool(tool, arguments)).is_error

        for name in names:
            await call("suggest", name=name.name, about=name.about)
            with times.of("API suggest"):
                french = [c.name for c in blendgen.suggest(name.name, name.about, _TOOL).candidates]
            await call("rank", name=name.name, about=name.about, candidates=french[:5])
            with times.of("API rank"):
                blendgen.rank(name.name, french[:5], name.about)
    times["start"] = [loading + times["suggest"][0]]
    return [
        *(times.compared("MCP", each, f"API {each}") for each in ("start", "suggest", "rank")),
        f"MCP, the first suggest, in ms: {1000 * times['suggest'][0]:.0f}",
    ]


def main() -> None:
    names = [name for name in invented.names() if name.english]
    fresh = iter(random.Random(1).sample(names, len(names)))

    def sample() -> list[Invented]:
        return [next(fresh) for _ in range(_SAMPLE)]

    for name in sample():  # the API starts warm
        blendgen.rank(name.name, [blendgen.suggest(name.name, name.about).candidates[0].name])
    for size in _CASTS:
        print(*page(sample(), size), sep="\n", flush=True)
    print(*asyncio.run(assistant(sample())), sep="\n")


if __name__ == "__main__":
    main()
