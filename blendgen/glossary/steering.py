"""What the rest of a cast, and the decisions on one name, tell the engine."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

import blendgen
from blendgen.adviser import Adviser
from blendgen.engine.request import MOST_RELATIVES
from blendgen.glossary.entries import Entry
from blendgen.glossary.recipes import approved_words
from blendgen.text import fold
from blendgen.values import Suggestions


class Names:
    """The French names that a cast already uses."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._taken: list[tuple[int, str]] = []
        self._families: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            if french := entry.french or entry.established:
                self._taken.append((entry.number, french))
                if entry.french and entry.family:
                    self._families[entry.family.casefold()].append(entry)

    def steering(self, entry: Entry) -> dict[str, Any]:
        """Keyword arguments for `blendgen.suggest` and `blendgen.rank`."""
        family = self._families.get(entry.family.casefold(), ())
        relatives = islice((one for one in family if one.number != entry.number), MOST_RELATIVES)
        return entry.steering | {
            "taken": tuple(french for number, french in self._taken if number != entry.number),
            "family": {relative.french: approved_words(relative) for relative in relatives},
        }


def combined(first: Mapping[str, Any], second: Mapping[str, Any]) -> dict[str, Any]:
    """Two sets of arguments as one. Words and names add up; elsewhere the first has its way."""
    both = {**second, **{key: value for key, value in first.items() if value}}
    for key in ("include", "exclude", "taken"):
        both[key] = (*_several(first.get(key)), *_several(second.get(key)))
    both["family"] = _with_words(second.get("family")) | _with_words(first.get("family"))
    return both


def _several(given: Iterable[str] | None) -> Iterable[str]:
    return [given] if isinstance(given, str) else given or ()


def _with_words(family: Iterable[str] | None) -> dict[str, Any]:
    return dict(family) if isinstance(family, Mapping) else dict.fromkeys(_several(family), ())


def suggest_for(
    entry: Entry,
    n: int,
    arguments: Mapping[str, Any],
    is_claimed: Callable[[str], bool] = lambda name: False,
    adviser: Adviser | None = None,
) -> Suggestions:
    """The first `n` suggestions that the user has not rejected, and no other name has claimed."""
    rejected = set(map(fold, entry.rejected))
    return (adviser or blendgen).suggest(
        entry.name, n=n, skip=lambda name: fold(name) in rejected or is_claimed(name), **arguments
    )
