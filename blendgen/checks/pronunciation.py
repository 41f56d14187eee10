"""Where French readers will say a name otherwise than meant, or stumble on it."""

import re
from collections.abc import Iterator

from blendgen.checks.speech import SCHWA, VOWELS, Said, ipa_of, phonemes, sound_of, word_values
from blendgen.language.lexicon import Trait, lexicon
from blendgen.values import Finding, Severity

# Whether a high vowel glides into the next is a matter of pace: lion, nuage, jouet.
_GLIDES = str.maketrans({"j": "i", "w": "u", "ɥ": "y"})
_TRAPS = (
    (r"([a-z])\1\1", "has the same letter three times"),
    (r"q(?!u)(?=.)", "is hardly ever written without u"),
    (r"[aeiouy]{5,}", "is a long run of vowels"),
    (
        r"ee|(?<!z)oo|(?<!g)ea(?!u)|[aeo]w(?![aeiouy])|[iu]gh|wh|^kn|^wr",
        "may be read the English way or the French way",
    ),
)
_TRAP = re.compile("|".join(f"(?P<trap{n}>{trap})" for n, (trap, _) in enumerate(_TRAPS[1:], 1)))
_TRIPLE = re.compile(_TRAPS[0][0])
_DOUBTFUL_ENDING = re.compile(r"(?<=[^aeiouyém])ent$|(?<=[^aeiouyéh])er$|(?<=[^aeiouyé])en$")
_ENDINGS = {
    "ent": "/ɑ̃/, or be silent as in a verb",
    "er": "/e/ or /ɛʁ/",
    "en": "/ɛn/, /ɛ̃/ or /ɑ̃/",
}
_CLUSTER = re.compile(f"[^{''.join(sorted(VOWELS))}jwɥ]+")
_SAYABLE = re.compile(
    # What can close a syllable, then what can open one.
    r"(?:[ʁl]?.?s?|[pbtdkɡfv][ʁl])s?(?:[pbtdkɡfv][ʁl]|.)?"
)
_OPENING = re.compile(r"[sʃ]?(?:[pbkɡf][ʁl]|[tdv]ʁ|.)|p[snt]|t[sʃz]|d[ʒz]|k[sn]|ɡ[zn]|mn|vl|z[bl]")
_FAMILIAR = 3.0
_SHORTEST_PART = 3


def misreading(said: Said, intended: str) -> list[Finding]:
    """A warning if the spelling does not read as the intended sound."""
    meant = phonemes(intended)
    place = None if meant == said.sound else _first_difference(said.sound, meant)
    if place is None:
        return []
    start, end = said.letters_of(max(min(place, len(said.sound) - 1), 0), place + 1)
    where = said.spelling[max(start - 1, 0) : end + 1]
    return [_warning(f"Likely read /{said.ipa}/, not /{intended}/: see “{where}”.")]


def _first_difference(read: str, meant: str) -> int | None:
    """The first of the sounds read that is no free variant of the one meant."""
    read, meant = read.translate(_GLIDES) + ".", meant.translate(_GLIDES) + "."
    here = there = 0
    while here < len(read) and there < len(meant):
        pair = read[here] + meant[there]
        if pair[0] == pair[1] or pair in ("əe", "eə", "əø", "øə"):
            here, there = here + 1, there + 1
        elif pair in ("ɲn", "nɲ") and "ni" in (read[here : here + 2], meant[there : there + 2]):
            here, there = here + 1 + (pair == "nɲ"), there + 1 + (pair == "ɲn")
        elif pair[0] == SCHWA or (here and pair[0] == read[here - 1]):
            here += 1
        elif pair[1] == SCHWA or (there and pair[1] == meant[there - 1]):
            there += 1
        else:
            return here
    return None


def stumbles(said: Said) -> list[Finding]:
    """What a coined name's spelling alone shows."""
    found = [_warning(message) for message in dict.fromkeys(_obstacles(said))]
    if any(map(str.isdigit, said.name)):
        found.append(_note("Its digits will be read in French."))
    if said.words and _is_coined(said.words[-1]) and not _last_word(said):
        ending = _DOUBTFUL_ENDING.search(said.words[-1])
        if ending:
            found.append(_note(f"The ending “-{ending[0]}” may be read {_ENDINGS[ending[0]]}."))
    return found


def _obstacles(said: Said) -> Iterator[str]:
    for word, start, end in zip(said.words, said.edges, said.edges[1:], strict=False):
        if end - start < 2 or not _is_coined(word):
            continue
        if triple := _TRIPLE.search(word):
            yield f"“{triple[0]}” {_TRAPS[0][1]}."
        for trap in _TRAP.finditer(word):
            yield f"“{trap[0]}” {_TRAPS[int((trap.lastgroup or '')[4:])][1]}."
        sound = sound_of(said.values[start:end])
        if not re.search("[aeiouy]", said.plain[start:end]):
            yield f"“{word}” has no vowel."
            continue
        for cluster in _CLUSTER.finditer(sound):
            if not (_SAYABLE if cluster.start() else _OPENING).fullmatch(cluster[0]):
                yield f"/{cluster[0]}/ is hard to say."
    yield from _altered_words(said)


def _altered_words(said: Said) -> Iterator[str]:
    """Words that can be seen in the name but not heard: souris in Dinosouris."""
    if len(said.words) != 1 or (word := _last_word(said)) is None:
        return
    french, own = lexicon("fr"), word_values(word)
    read = said.values[-len(own) :]
    if said.plain[-len(own)] == "s" and sound_of(read[:1]) == "z":
        yield f"“{french.texts[word]}” is likely read /{ipa_of(read)}/ here, not /{ipa_of(own)}/."


def _last_word(said: Said) -> int | None:
    """The longest familiar noun or adjective that ends the name."""
    french = lexicon("fr")
    for start in range(2, len(said.plain) - _SHORTEST_PART):
        for word in french.homographs(said.plain[start:]):
            is_usual = french.familiarity[word] >= _FAMILIAR
            if is_usual and french.has(word, Trait.NOUN | Trait.ADJECTIVE | Trait.VERB):
                return word
    return None


def _is_coined(word: str) -> bool:
    return lexicon("fr").find(word) is None


def _warning(message: str) -> Finding:
    return Finding("pronunciation", Severity.WARNING, message)


def _note(message: str) -> Finding:
    return Finding("pronunciation", Severity.NOTE, message)
