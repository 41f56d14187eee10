"""Names and variables in Tuxemon's English lines, through `rerank` and through `translate`.

The glossary is the game's cast, with the French names that its translators gave. blendgen coins
the others. Exits with 1 unless `translate` has every name right and every variable intact.
"""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sacrebleu.metrics.chrf import CHRF

from bench.mt.common import CachedModel, options, percent, print_table
from blendgen.evaluation.term_metrics import term_scores
from blendgen.formats.files import load
from blendgen.formats.po import po_segments
from blendgen.formats.segments import Segment
from blendgen.glossary.casts import read_cast
from blendgen.mt.naming import Namer, name_the_rest
from blendgen.mt.reranking import rerank
from blendgen.mt.terminology import Terminology, dictionary_of
from blendgen.mt.translation import translate

NBEST = 10
VARIABLE = re.compile(r"\$?\{+[^{}]*\}+|\n")
HEADER = ["Output", "Success", "Consistency", "chrF", "chrF, renamed", "Markup intact", "Reported"]


def messages(path: Path, language: str) -> dict[str, str]:
    firsts: dict[str, Segment] = {}
    for segment in po_segments(load(path), language):
        firsts.setdefault(segment.english, segment)
    return {key: s.french for key, s in firsts.items() if s.french and s.settled}


def renamed(reference: str, terms: Terminology) -> str:
    """A reference with the English names that its translator left replaced by the French ones."""
    for use in reversed(terms.uses(reference)):
        reference = reference[: use.start] + use.french(use.plural) + reference[use.end :]
    return reference


def scores(
    lines: Sequence[str], references: Sequence[str], outputs: Sequence[str], terms: Terminology
) -> list[str]:
    _, exact, consistency = term_scores(outputs, lines, dictionary_of(lines, terms))
    compared = [output for output, reference in zip(outputs, references, strict=True) if reference]
    given = list(filter(None, references))
    chrf = [
        CHRF().corpus_score(compared, [each]).score
        for each in (given, [renamed(reference, terms) for reference in given])
    ]
    return list(
        map(percent, (exact, consistency, *chrf, 100 * intact(lines, outputs) / len(lines)))
    )


def intact(lines: Sequence[str], outputs: Sequence[str]) -> int:
    """How many lines kept their variables, as found by the game's own syntax."""
    return sum(
        Counter(VARIABLE.findall(line)) == Counter(VARIABLE.findall(output))
        for line, output in zip(lines, outputs, strict=True)
    )


def main() -> None:
    given = options(__doc__, "holds en_US.po, fr_FR.po and cast.csv").parse_args()
    english = messages(given.folder / "en_US.po", "en")
    french = messages(given.folder / "fr_FR.po", "fr")
    # A French name that only repeats the English has not been translated yet.
    cast = [
        replace(term, french=name if (name := french.get(term.id, "")) != term.name else "")
        for term in read_cast(given.folder / "cast.csv").terms
    ]
    terms = Terminology(cast)
    # A line that is only a name would never reach the model.
    keys = [key for key, line in english.items() if terms.uses(line) and line not in terms.terms]
    lines, references = [english[key] for key in keys], [french.get(key, "") for key in keys]

    model = CachedModel(given.model, given.cache)
    plain = translate(lines, model, n=NBEST)
    reranked = rerank(lines, [line.hypotheses for line in plain], terms, Namer(cast))
    chosen = terms.with_names({name.name: name.french for name in reranked.unapproved})
    coined, unapproved = name_the_rest(lines, terms, Namer(cast))
    done = translate(lines, model, coined)

    rows = [
        [label, *scores(lines, references, outputs, used), sum(map(bool, problems))]
        for label, outputs, used, problems in (
            ("before `rerank`", [t.text for t in plain], chosen, [t.problems for t in plain]),
            ("after `rerank`", [r[0].text for r in reranked.lists], chosen, reranked.problems),
            ("`translate`", [t.text for t in done], coined, [t.problems for t in done]),
        )
    ]
    uses = [use.term for line in lines for use in terms.uses(line)]
    variables = sum("{" in line for line in lines)
    print(
        f"{given.model}: {len(lines)} lines, {variables} with variables, "
        f"{sum(map(bool, references))} with a reference; {len(uses)} uses of {len(set(uses))} "
        f"names, {len(unapproved)} of them open\n"
    )
    print_table(HEADER, rows)

    # Few lines have both a name and a variable, so variables are also counted on their own.
    others = [line for line in english.values() if "{" in line]
    rest = translate(others, model, coined)
    kept = intact(others, [line.text for line in rest])
    reported = sum(bool(line.problems) for line in rest)
    print(f"All {len(others)} lines with variables: {kept} intact, {reported} reported")
    last = dict(zip(HEADER, rows[-1], strict=True))
    if {last["Success"], last["Consistency"], last["Markup intact"]} != {"100.0"} or kept < len(
        others
    ):
        sys.exit("missed: every name right and consistent, every variable intact")


if __name__ == "__main__":
    main()
