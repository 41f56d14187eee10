"""Cutting a line into pieces that a model translates whole. Given several, it tends to drop one."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from blendgen.formats.markup import MARKUP, TAG
from blendgen.mt.terminology import Use

Stretch = tuple[int, int]

# In characters. t5-small stops in mid-word after about 100 tokens, which 300 characters can reach.
_CUT_AT_CLAUSE = 250
_CUT_AT_SPACE = 320
_CUT_AT_MARK = 2000

_SENTENCE_END = re.compile(
    r"[.!?…][\"')”’]{0,3}(?:</[^<>]*>)*"
    r"( +(?=[^a-z ])|(?<=[a-z]{3}\.)(?=[A-Z][a-z]+ ))"  # typists forget the space
)
_ABBREVIATION = re.compile(r"\b(?:[A-Z]|Mrs?|Ms|Dr|Prof|St|Mt|No|Lv|Fig|vs|al|e\.g|i\.e)$")
_CLAUSE_ENDS = (re.compile(r"[;:]( +)"), re.compile(r"[,–—]( +)"))
_SPACE = re.compile(r"( +)")
_MARK = re.compile(r"(\W)")
_EDGES = re.compile(rf"(?:\s|[-*•#>]+\s|{TAG.pattern})*")
_CLOSING = re.compile(r"(?:\s|</\w[^<>]*>|\[/\w+\])+")


class Cutter:
    """Cuts one text, never inside a term or a piece of markup."""

    def __init__(self, text: str, uses: Iterable[Use]) -> None:
        self._text = text
        markup = list(MARKUP.finditer(text))
        self._stops = [found.span() for found in markup if found["stop"]]
        self._closed = set(re.findall(r"[<\[]/(\w+)", text))
        self._whole = bytearray(len(text))
        for start, end in (*(m.span() for m in markup), *((u.start, u.end) for u in uses)):
            self._whole[start:end] = b"\1" * (end - start)

    def sentences(self) -> Iterator[Stretch]:
        """What lies between these spans is not language, and is copied."""
        for line in _between((0, len(self._text)), self._stops):
            gaps = [
                gap
                for gap in self._gaps(_SENTENCE_END, line)
                if not _ABBREVIATION.search(self._text, max(0, gap[0] - 7), gap[0] - 1)
                or self._text[gap[0] - 1] != "."
            ]
            for sentence in _between(line, gaps):
                for piece in self._short(sentence):
                    start, end = self._trimmed(piece)
                    if start < end:
                        yield start, end

    def halves(self, span: Stretch) -> list[Stretch]:
        """Cut at the best boundary near the middle; empty if there is none worth the harm."""
        start, end = span
        margin = (end - start) // 6
        choices = [(pattern, (start + margin, end - margin)) for pattern in _CLAUSE_ENDS]
        choices += [(_SPACE, (start + 1, end - 1))] * (end - start > _CUT_AT_SPACE)
        choices += [(_MARK, span)] * (end - start > _CUT_AT_MARK)
        for pattern, inner in choices:
            if gaps := self._gaps(pattern, inner):
                middle = min(gaps, key=lambda gap: abs(2 * gap[0] - start - end))
                return list(_between(span, [middle]))
        return []

    def _short(self, span: Stretch) -> list[Stretch]:
        halves = self.halves(span) if span[1] - span[0] > _CUT_AT_CLAUSE else []
        return [piece for half in halves for piece in self._short(half)] or [span]

    def _gaps(self, pattern: re.Pattern[str], span: Stretch) -> list[Stretch]:
        found = pattern.finditer(self._text, *span)
        return [match.span(1) for match in found if not self._whole[match.start(1)]]

    def _trimmed(self, span: Stretch) -> Stretch:
        """Without spaces and bullets round it, nor the tags that enclose all of it."""
        start, end = span
        piece = self._text[start:end]
        opening = _EDGES.match(piece)
        first = opening.end() if opening else 0
        closing = [m.start() for m in _CLOSING.finditer(piece, first) if m.end() == len(piece)]
        last = closing[0] if closing else len(piece)
        # A tag that is never closed is a variable, and may be the sentence's subject.
        lone = not self._closed.issuperset(re.findall(r"[<\[](\w+)", piece[:first]))
        if lone or TAG.search(piece, first, last):
            first, last = len(piece) - len(piece.lstrip()), len(piece.rstrip())
        return start + first, start + last


def _between(span: Stretch, gaps: Iterable[Stretch]) -> Iterator[Stretch]:
    for (_, start), (end, _) in pairwise([(0, span[0]), *gaps, (span[1], 0)]):
        yield start, end
