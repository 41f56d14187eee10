"""Sorts a palette's hundreds of words into the few columns that a person can read."""

from collections import defaultdict
from dataclasses import dataclass

from blendgen.values import Role, Suggestions, Word

MOST_IDEAS = 10
MOST_WORDS = 25


@dataclass(frozen=True)
class Column:
    idea: str
    """Empty for the words that stand for none: endings, a family's roots, some pinned words."""
    is_part: bool
    """Whether the idea is a part of the best reading."""
    words: list[Word]
    role: Role | None
    """Null unless it is one of the name's ideas."""


def columns(found: Suggestions) -> list[Column]:
    """The name's ideas in their order, then the reading's other parts, then the rest by weight."""
    parts = found.readings[0].parts if found.readings else ()
    roles = {idea.text: idea.role for idea in found.ideas}
    by_idea: defaultdict[str, list[Word]] = defaultdict(list, {idea: [] for idea in roles})
    for word in found.words:
        by_idea[word.idea].append(word)
    others = sorted((i for i in by_idea if i and i not in roles), key=lambda i: i not in parts)
    ideas = [*roles, *others][: max(MOST_IDEAS, len(roles))]
    if "" in by_idea:
        ideas.append("")
    return [Column(i, i in parts, by_idea[i][:MOST_WORDS], roles.get(i)) for i in ideas]
