"""What `extract` finds, and how it scales: `python -m bench.extraction CATALOGUE CAST`.

CATALOGUE is a keyed English PO file, and CAST some of its names with their descriptions.
"""

import json
import random
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import typer

from bench import invented
from blendgen.extraction import Nature, extract
from blendgen.extraction.vocabulary import type_of
from blendgen.formats.files import Document, load
from blendgen.formats.po import po_segments
from blendgen.glossary.casts import read_cast
from blendgen.text import one_line
from lexicons.written import read_table

SAMPLE = 100
SMALL = 300


def game(names: Sequence[invented.Invented], *, is_keyed: bool) -> Document:
    """Each name with its description, and with two lines of dialogue, of which one uses it."""
    strings = {}
    for number, one in enumerate(names):
        strings[f"{number}.name"], strings[f"{number}.desc"] = one.name, one.about
    for number, one in enumerate(names):
        strings[f"talk.{number}a"] = f"Have you heard about {one.name} today?"
        strings[f"talk.{number}b"] = f"I only care about my {one.body[0]}."
    if is_keyed:
        return Document("en.json", json.dumps(strings).encode())
    return Document("en.txt", "\n".join(strings.values()).encode())


def cpu_time(document: Document) -> float:
    type_of.cache_clear()
    start = time.process_time()
    extract(document)
    return time.process_time() - start


def main(catalogue: Path, cast: Path) -> None:
    found = extract(catalogue).names
    rows = {(name.name, name.about) for name in found}
    wanted = [(term.name, one_line(term.about)) for term in read_cast(cast).terms]
    print(f"of the cast, with their descriptions: {sum(w in rows for w in wanted)}/{len(wanted)}")
    texts = {s.english: one_line(s.french) for s in po_segments(load(catalogue), "en")}
    pairs = [(texts[k], texts[f"{k}_description"]) for k in texts if f"{k}_description" in texts]
    print(f"of all described entries: {sum(pair in rows for pair in pairs)}/{len(pairs)}")
    print(f"{len(found):,} rows; a sample to label:")
    print(" | ".join(name.name for name in random.Random(0).sample(found, SAMPLE)))

    names = random.Random(0).sample([one for one in invented.names() if one.english], 10 * SMALL)
    kinds = {one.name: one.kind for one in names[: 2 * SMALL]}
    for is_keyed in (True, False):
        found = extract(game(names[: 2 * SMALL], is_keyed=is_keyed)).names
        right = [name for name in found if name.name in kinds]
        print(
            f"invented, {'keyed' if is_keyed else 'no keys'}: {len(right)}/{len(kinds)} found, "
            f"{len(found) - len(right)} other rows, "
            f"{sum(name.kind == kinds[name.name] for name in right)} of the right kind"
        )
        marked = Counter(kinds[name.name] for name in right if name.nature is Nature.WORDPLAY)
        for kind, count in Counter(kinds.values()).most_common():
            print(f"  {kind}: {marked[kind]}/{count} marked as wordplay")

    plain = read_table(invented.FOLDER / "plain.tsv")
    strings = {
        f"{row['kind']}.{number}.{field}": row[field]
        for number, row in enumerate(plain)
        for field in ("name", "description")
    }
    found = extract(Document("en.json", json.dumps(strings).encode())).names
    wrong = [name.name for name in found if name.nature is Nature.WORDPLAY]
    print(f"plain names marked as wordplay: {len(wrong)}/{len(plain)}: {', '.join(wrong)}")

    small, large = game(names[:SMALL], is_keyed=True), game(names, is_keyed=True)
    before, long, after = map(cpu_time, (small, large, small))
    print(f"ten times the strings: {2 * long / (before + after):.1f} times the CPU time")


if __name__ == "__main__":
    typer.run(main)
