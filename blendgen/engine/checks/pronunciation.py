"""Where French readers will stumble on a name."""

import re
from collections.abc import Iterator

from blendgen.engine.checks.dictionary import lemma_of
from blendgen.lang.fr.speech import (
    SCHWA,
    VOWELS,
    Said,
    ipa_of,
    sound_of,
    value_phonemes,
    word_values,
)
from blendgen.lexicon.words import lexicon
from blendgen.values import Finding, Severity

_TRAPS = {
    r"(.)\1\1": "has the same letter three times",
    r"(?<!co)q(?=[^u])": "is hardly ever written without u",
    r"[aeiouy]{5}": "is a long run of vowels",
    r"ee|(?<![zc])oo|(?<![gd])ea(?!u)|[aeo]w(?![aeiouy])|[iu]gh|wh|^kn|^wr": (
        "may be read the English way or the French way"
    ),
}
_DOUBTFUL_ENDINGS = {
    r"(?<=[^aeiouyém])ent$": "/ɑ̃/, or be silent as in a verb",
    r"(?<=[^aeiouyé])er$": "/e/ or /ɛʁ/",
    r"(?<=[^aeiouyé])en$": "/ɛn/, /ɛ̃/ or /ɑ̃/",
}
# The consonants that can open a French word; inside one, those that close a syllable come first.
_OPENING = r"[sʃ]?(?:[pbkɡf][ʁl]|[tdv]ʁ|.)|p[snt]|t[sʃz]|d[ʒz]|k[sn]|ɡ[zn]|mn|vl|z[bl]"
_INSIDE = r"(?:[ʁl]?.?|[pbtdkɡfv][ʁl])s?(?:[pbtdkɡfv][ʁl]|.)"
_CLUSTER = f"[^{''.join(sorted(VOWELS))}jwɥ]{{2,}}"
_FAMILIAR = 3.0
_SHORTEST_PART = 4


def stumbles(said: Said) -> list[Finding]:
    """What the spelling of a coined name shows."""
    found: list[Finding] = []
    for word, start, end in zip(said.words, said.edges, said.edges[1:], strict=False):
        plain = said.plain[start:end]
        if len(said.words) > 1 and lemma_of(word) is not None:
            continue
        if len(plain) > 1:
            found += _word_stumbles(word, plain, said.values[start:end])
    if any(map(str.isdigit, said.name)):
        found.append(_note("Its digits will be read in French."))
    return list(dict.fromkeys(found))


def _word_stumbles(word: str, plain: str, values: list[int]) -> Iterator[Finding]:
    if not re.search("[aeiouy]", plain):
        yield _warning(f"“{word}” has no vowel.")
        return
    for pattern, trouble in _TRAPS.items():
        if trap := re.search(pattern, word):
            yield _warning(f"“{trap[0]}” {trouble}.")
    # A reader voices a mute e rather than choke.
    sounds = value_phonemes()
    sound = "".join(
        sounds[value] or SCHWA * (letter in "aeiouy")
        for letter, value in zip(plain, values, strict=True)
    )
    for cluster in re.finditer(_CLUSTER, sound):
        if not re.fullmatch(_INSIDE if cluster.start() else _OPENING, cluster[0]):
            yield _warning(f"/{cluster[0]}/ is hard to say.")

    last = _last_word(word, plain)
    if last is None:
        for pattern, readings in _DOUBTFUL_ENDINGS.items():
            if ending := re.search(pattern, word):
                yield _note(f"The ending “-{ending[0]}” may be read {readings}.")
        return
    # Between vowels, the s that opens a word turns into /z/: Dinosouris.
    text, own = lexicon("fr").texts[last], word_values(last)
    read = values[-len(own) :]
    if (sound_of(own[:1]), sound_of(read[:1])) == ("s", "z"):
        yield _warning(f"“{text}” is likely read /{ipa_of(read)}/ here, not /{ipa_of(own)}/.")


def _last_word(word: str, plain: str) -> int | None:
    """The longest familiar word that ends a coined one."""
    french = lexicon("fr")
    for start in range(2, len(plain) - _SHORTEST_PART + 1):
        for last in french.homographs(plain[start:]):
            if french.familiarity[last] >= _FAMILIAR and word.endswith(french.texts[last]):
                return last
    return None


def _warning(message: str) -> Finding:
    return Finding("pronunciation", Severity.WARNING, message)


def _note(message: str) -> Finding:
    return Finding("pronunciation", Severity.NOTE, message)
