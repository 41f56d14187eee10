"""Term success and chrF on the WMT21 English-French terminology set, in WMT23's three modes.

Exits with 1 unless term success is at least 98%, with chrF no lower than without terms.
"""

import html
import re
import sys
from pathlib import Path

from bench.mt.common import CachedModel, figures, options, print_table
from blendgen.evaluation.random_terms import random_dictionary
from blendgen.evaluation.term_metrics import measure
from blendgen.formats.wmt import LineTerm
from blendgen.mt.terminology import line_terms
from blendgen.mt.translation import translate

TARGET = 98


def segments(path: Path) -> list[str]:
    return re.findall(r'<seg id="[^"]*">(.*?)</seg>', path.read_text("utf-8"))


def plain(segment: str) -> str:
    return " ".join(html.unescape(re.sub("</?term[^>]*>", "", segment)).split())


def entries(segment: str) -> list[LineTerm]:
    terms = re.findall(r'<term [^>]*tgt="([^"]*)">(.*?)</term>', segment)
    return [LineTerm(english.strip(), tuple(forms.split("|"))) for forms, english in terms]


def main() -> None:
    parser = options(__doc__, "holds dev.en-fr.en.sgm and dev.en-fr.fr.sgm")
    parser.add_argument("--every", type=int, default=1, help="take every Nth segment only")
    given = parser.parse_args()
    tagged = segments(given.folder / "dev.en-fr.en.sgm")[:: given.every]
    lines = [plain(segment) for segment in tagged]
    references = [plain(s) for s in segments(given.folder / "dev.en-fr.fr.sgm")[:: given.every]]
    proper = [entries(segment) for segment in tagged]
    random = random_dictionary(lines, references, proper)
    model = CachedModel(given.model, given.cache)

    rows, scores = [], {}
    for mode, supplied, counted in (
        ("no terms", None, proper),
        ("proper terms", proper, proper),
        ("no terms, counting the random ones", None, random),
        ("random terms", random, random),
    ):
        done = translate(
            lines, model, [line_terms(line) for line in supplied] if supplied else None
        )
        scores[mode] = measure([line.text for line in done], references, counted)
        rows.append([mode, *figures(scores[mode]), sum(bool(line.problems) for line in done)])
    print(f"{given.model}, {len(lines)} segments, chrF {scores['no terms'].signature}\n")
    print_table(["Mode", "Terms", "Success", "Exact", "Consistency", "chrF", "Reported"], rows)
    with_terms, without = scores["proper terms"], scores["no terms"]
    if (with_terms.success or 0) < TARGET or with_terms.chrf < without.chrf:
        sys.exit(f"missed: term success of {TARGET}% at no cost in chrF")


if __name__ == "__main__":
    main()
