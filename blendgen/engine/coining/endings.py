"""Gives names an ending that the user imposes."""

from collections.abc import Iterable, Iterator

from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation
from blendgen.lang.fr import spelling as french
from blendgen.lexicon.letters import accented
from blendgen.lexicon.words import Trait


def with_ending(names: Iterable[Derivation], words: Words, ending: int) -> Iterator[Derivation]:
    """`ending` is a row of `words`. A name that has it already is left as it is."""
    suffix, is_ending = accented(words.texts[ending]), words.has(Trait.SUFFIX)
    for old in names:
        name = french.with_ending(old.name, suffix)
        if name == old.name:
            yield old
        elif not is_ending[old.words[-1]]:
            yield Derivation(name, (*old.words, ending))
