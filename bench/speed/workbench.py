"""The workbench under load: a large cast, and several clients at once.

    python -m bench.speed.workbench CAST [--names 10000] [--clients 8]

CAST is any cast; it is lengthened as in `bench.speed.batch`. The server is the real command, in a
process of its own. The large cast is opened in Chromium, found on PATH or named by $CHROMIUM.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
from playwright.sync_api import Browser, expect, sync_playwright

from bench.speed.batch import COMMAND, Rows, cast_of
from blendgen.formats.terms import Cast, Term
from blendgen.glossary.project import Project

DECISIONS = 15
# Playwright's defaults already turn off Chromium's own calls to the network.
_CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"]
_WATCH_TASKS = """
    window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
        .observe({ type: "longtask" });
"""
_TYPE = """(text) => {
    const [box, start] = [document.getElementById("search"), performance.now()];
    box.value = text;
    box.dispatchEvent(new Event("input"));
    document.body.offsetHeight; // lays the new rows out
    return performance.now() - start;
}"""


def find_chromium() -> str | None:
    names = filter(None, [os.environ.get("CHROMIUM"), "chromium", "chromium-browser"])
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=_CHROMIUM_FLAGS)


@contextmanager
def served(*arguments: object) -> Iterator[str]:
    """Run `blendgen serve`, give the link that it prints, and kill it without warning."""
    command = [*COMMAND, "serve", "--no-browser", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            links = (re.search(r"http://\S+", line) for line in server.stdout or ())
            yield next(filter(None, links))[0]
        finally:
            server.kill()


def client_of(link: str) -> httpx.Client:
    headers = {"Authorization": f"Bearer {link.partition('token=')[2]}"}
    base = f"{link.partition('#')[0]}api"
    return httpx.Client(base_url=base, headers=headers, timeout=120, trust_env=False)


def project_of(path: Path, rows: Rows) -> Project:
    project = Project(path, create=True)
    terms = (Term(name, about=about, family=f"f{at // 3}") for at, (name, about) in enumerate(rows))
    project.import_cast(Cast(tuple(terms)))
    return project


def browsing(link: str, names: list[str]) -> tuple[float, float, float]:
    """The time to show the cast, the slowest keystroke of a search, and the page's longest task."""
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.add_init_script(_WATCH_TASKS)
        start = time.perf_counter()
        page.goto(link)
        page.wait_for_function("() => document.querySelector('.member')")
        opening = time.perf_counter() - start
        page.wait_for_selector(".candidate")
        keystrokes = []
        for name in names:
            keystrokes += [page.evaluate(_TYPE, name[:end]) for end in range(len(name) + 1)]
            expect(page.locator("#cast-list")).to_contain_text(name)
        return opening, max(keystrokes) / 1000, page.evaluate("Math.max(50, ...tasks)") / 1000


def crowd(project: Project, link: str, clients: int, each: int) -> tuple[int, int, int]:
    """Errors, lost decisions and refused stale writes.

    Each client approves names of its own, and all add to the shortlist of the first.
    """
    statuses: list[int] = []

    def work(worker: int) -> None:
        with client_of(link) as client:
            client.event_hooks = {"response": [lambda answer: statuses.append(answer.status_code)]}
            for number in range(2 + worker * each, 2 + (worker + 1) * each):
                path, french = f"/entries/{number}", f"Nom{number}"
                client.post(f"{path}/suggest", json={})
                revision = client.get(path).json()["revision"]
                client.post(f"{path}/approve", json={"revision": revision, "french": french})
                status = 409
                while status == 409:
                    seen = client.get("/entries/1").json()
                    edit = {"revision": seen["revision"], "shortlist": [*seen["shortlist"], french]}
                    status = client.patch("/entries/1", json=edit).status_code

    with ThreadPoolExecutor(clients) as pool:
        list(pool.map(work, range(clients)))
    numbers, shortlist = range(2, 2 + clients * each), project.entry(1).shortlist
    lost = sum(
        (project.entry(n).french != f"Nom{n}") + (f"Nom{n}" not in shortlist) for n in numbers
    )
    return sum(status not in (200, 409) for status in statuses), lost, statuses.count(409)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the workbench.")
    parser.add_argument("cast", type=Path)
    parser.add_argument("--names", type=int, default=10_000)
    parser.add_argument("--clients", type=int, default=8)
    arguments = parser.parse_args()
    if not find_chromium():
        sys.exit("Chromium is not on PATH; install it, or set CHROMIUM")
    rows = cast_of(arguments.cast, arguments.names)

    with tempfile.TemporaryDirectory() as folder:
        project = project_of(Path(folder, "bench.blendgen"), rows)
        with served(project.path) as link:
            opening, keystroke, task = browsing(link, [name for name, _ in rows[-10:]])
            errors, lost, refused = crowd(project, link, arguments.clients, DECISIONS)

    print(f"{len(rows):,} names on screen: {opening:.2f} s")
    print(f"slowest search keystroke: {keystroke * 1000:.0f} ms")
    print(f"the page is never busy for more than {task * 1000:.0f} ms")
    print(
        f"{arguments.clients} clients, {2 * arguments.clients * DECISIONS} decisions: "
        f"{errors} errors, {lost} lost; {refused} stale writes refused and sent again"
    )
    if errors or lost:
        sys.exit(1)


if __name__ == "__main__":
    main()
