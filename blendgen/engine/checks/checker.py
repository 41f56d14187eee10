"""Every check, run on a batch of names."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from blendgen.engine.checks.dictionary import real_words, word_findings
from blendgen.engine.checks.pronunciation import stumbles
from blendgen.engine.checks.rudeness import rude_findings
from blendgen.lang.fr.speech import say
from blendgen.lang.fr.words import ARTICLE
from blendgen.values import Finding, Severity

_GRAVEST_FIRST = {Severity.SEVERE: 0, Severity.WARNING: 1, Severity.NOTE: 2}


class Checked(NamedTuple):
    ipa: str
    findings: tuple[Finding, ...] = ()
    """The gravest first."""


class Checker:
    """Checks names against French, the names in use, and a game's limits.

    `letters` are the characters that a name may use, with ranges such as a-z; empty allows any.
    Given in one case only, they stand for both.
    """

    def __init__(
        self, taken: Iterable[str] = (), max_length: int | None = None, letters: str = ""
    ) -> None:
        self._max_length = max_length
        self._letters = _character_set(letters)
        self._taken = None
        if names := tuple(taken):
            # rapidfuzz takes longer to import than all the other checks take to run.
            from blendgen.engine.checks.taken import taken_names

            self._taken = taken_names(names)

    def findings(
        self, names: Sequence[str], parts: Sequence[Sequence[str]] | None = None
    ) -> list[tuple[Finding, ...]]:
        return [each.findings for each in self.check(names, parts or [()] * len(names))]

    def check(self, names: Sequence[str], parts: Sequence[Sequence[str]]) -> list[Checked]:
        """`parts` are each name's French words, where known. They add findings, and excuse none."""
        if not names:
            return []
        spoken = say(names)
        clashes = self._taken.findings(spoken) if self._taken else [[]] * len(names)
        # Run together, La Mer would be the verb lamer.
        nouns = iter(say([ARTICLE.sub("", name) for name in names if ARTICLE.match(name)]))
        bare = [next(nouns) if ARTICLE.match(said.name) else said for said in spoken]
        results = []
        for said, noun, word, clash, its_parts in zip(
            spoken, bare, real_words(bare), clashes, parts, strict=True
        ):
            found = rude_findings(said, word, its_parts)
            found += self._limits(said.name) + clash
            if word is None:
                found += stumbles(noun)
            found += word_findings(noun, word)
            found.sort(key=lambda finding: _GRAVEST_FIRST[finding.severity])
            results.append(Checked(said.ipa, tuple(found)))
        return results

    def _limits(self, name: str) -> list[Finding]:
        name, found = unicodedata.normalize("NFC", name), []
        if self._max_length is not None and len(name) > self._max_length:
            message = f"Has {len(name)} characters; the limit is {self._max_length}."
            found.append(Finding("length", Severity.SEVERE, message))
        if self._letters and not self._letters.issuperset(name):
            outside = (f"“{char}”" for char in dict.fromkeys(name) if char not in self._letters)
            message = f"Uses {', '.join(outside)}, outside the allowed letters."
            found.append(Finding("letters", Severity.SEVERE, message))
        return found


def _character_set(letters: str) -> frozenset[str]:
    def spell_out(span: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(span[0][0]), ord(span[0][2]) + 1))) or span[0]

    listed = re.sub("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]", spell_out, letters) if letters else ""
    listed = unicodedata.normalize("NFC", listed)
    # Both cases describe a font, which may well have é and lack É.
    if listed.islower() or listed.isupper():
        listed = listed.lower() + listed.upper()
    return frozenset(listed)


def grammar_finding(name: str) -> Finding:
    """The name's likely gender and its elision, shown with articles."""
    from blendgen.lang.fr.grammar import grammar

    whole, noun = grammar(name), ARTICLE.sub("", name)
    gender, indefinite, definite = {
        "m": ("masculine", "un", "le "),
        "f": ("feminine", "une", "la "),
    }[whole.gender]
    own_article = name.removesuffix(noun).lower()
    if own_article == "les ":
        return Finding("grammar", Severity.NOTE, f"Likely {gender}, and plural: des {noun}.")
    elides = own_article in ("l'", "l’") or grammar(noun).elides
    elision, article = ("elides", "l'") if elides else ("does not elide", definite)
    plural = whole.plural.partition(" ")[2] if own_article else whole.plural
    examples = f"{indefinite} {noun}, {article}{noun}, des {plural}"
    return Finding("grammar", Severity.NOTE, f"Likely {gender}, and {elision}: {examples}.")
