"""What every command prints in the same way: counts, remarks, columns, JSON and notices."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict

from blendgen.text import one_line
from blendgen.values import Suggestions


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def tell(lines: Iterable[str]) -> None:
    """Print remarks, indented, on standard error."""
    for line in lines:
        print(f"  {line}", file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, default=asdict, ensure_ascii=False, indent=2))


def print_columns(rows: Sequence[Sequence[str]]) -> None:
    """Plain aligned text: quick on 10,000 rows, and fit for grep."""
    widths = [min(max(map(len, column)), 32) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (one_line(cell).ljust(w) for cell, w in zip(row, widths, strict=True))
        print("  ".join(cells).rstrip())


def adviser_notice(found: Suggestions) -> None:
    if found.adviser_problem:
        print(f"This is the engine's own list: {found.adviser_problem}.", file=sys.stderr)


@contextmanager
def compiling_notice() -> Iterator[None]:
    """Say once, on standard error, if numba has to compile."""
    from numba.core import event

    class Notice(event.Listener):  # type: ignore[misc]
        said = False

        def on_start(self, _: object) -> None:
            if not self.said:
                print("Compiling the search for this machine; a few seconds.", file=sys.stderr)
            self.said = True

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Notice()):
        yield
