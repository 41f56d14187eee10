"""Sorts a palette of a thousand words into the few columns that a person can read."""

from collections import defaultdict
from dataclasses import dataclass

from blendgen.values import Suggestions, Word

MOST_IDEAS = 10
MOST_WORDS = 25


@dataclass(frozen=True)
class Column:
    idea: str
    """Empty for the words that stand for none: endings, a family's roots, some pinned words."""
    is_part: bool
    """Whether the idea is a part of the best reading."""
    words: list[Word]


def columns(found: Suggestions) -> list[Column]:
    """The reading's parts in their order, then the other ideas by their best word."""
    parts = found.readings[0].parts if found.readings else ()
    by_idea: defaultdict[str, list[Word]] = defaultdict(list, {part: [] for part in parts})
    for word in found.words:
        by_idea[word.idea].append(word)
    ideas = [idea for idea in by_idea if idea][: max(MOST_IDEAS, len(parts))]
    if "" in by_idea:
        ideas.append("")
    return [Column(idea, idea in parts, by_idea[idea][:MOST_WORDS]) for idea in ideas]
