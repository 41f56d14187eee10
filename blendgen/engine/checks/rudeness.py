"""Rude readings of a name: its words, the stems that its joins make, and its words together."""

from collections.abc import Iterator, Sequence

from blendgen.engine.checks.dictionary import lemma_of
from blendgen.engine.checks.excuses import is_excused
from blendgen.engine.checks.hits import Hit, hits
from blendgen.engine.checks.pairs import pair_findings
from blendgen.engine.checks.rude_words import Family, family_of, idioms_in, is_listed
from blendgen.lang.fr.speech import Said, ipa_of
from blendgen.lexicon import letters
from blendgen.lexicon.words import lexicon
from blendgen.values import Finding, Severity

_KINDS = {
    "obscene": "an obscenity",
    "sexual": "a sexual word",
    "violent": "a word for abuse or self-harm",
    "hateful": "a word of hatred or terror",
    "slur": "a slur",
    "people": "the name of a people or a faith",
    "cruel": "a word of cruelty",
    "sensitive": "a sensitive subject",
    "suggestive": "a word with a sexual sense",
    "mild": "mildly rude",
}


def rude_findings(said: Said, word: int | None, parts: Sequence[str]) -> list[Finding]:
    """One finding for each rude family that the name calls to mind, and for each rude pair.

    `word` is the dictionary word that the name is, or is a form of. A name with nothing graver
    may get one note, for an echo.
    """
    stems = [] if is_listed(said.name) else hits(said)
    found: dict[tuple[str, Severity], Finding] = {}
    for family, reading, is_blended in _readings(said, word, parts, stems):
        # A people may be named, but not made into a pun.
        severity = Severity.SEVERE if is_blended and family.kind == "people" else family.severity
        assert severity
        finding = Finding("rude", severity, f"{reading}: {_KINDS[family.kind]}.")
        found.setdefault((family.words[0], severity), finding)
    findings = [*found.values(), *pair_findings(said, parts)]
    if graver := [finding for finding in findings if finding.severity is not Severity.NOTE]:
        return graver
    # Nobody hears an echo in a word that they know: Cocon, Faucon.
    return [] if word is not None else (_echo(said, stems) or findings[:1])


def _echo(said: Said, stems: Sequence[Hit]) -> list[Finding]:
    """The longest stem in a coined word, however faint or well excused: Nanorbite."""
    for hit in sorted(stems, key=lambda hit: hit.start - hit.end):
        host = _word_holding(hit, said)
        if host and lemma_of(host) is None and not is_listed(host):
            return [Finding("rude", Severity.NOTE, _describe_echo(hit, said))]
    return []


def _describe_echo(hit: Hit, said: Said) -> str:
    seen, word = said.spelling[hit.start : hit.end], _recalled(hit, said)
    plain, its, kind = letters.plain(seen), letters.plain(word), _KINDS[hit.family.kind]
    # A row also gathers stems that share only a sense with its word.
    if seen != word and (hit.sound or _likeness(plain, its) or its[:2] in plain):
        return f"“{seen}” may recall “{word}”: {kind}."
    return f"“{seen}” may stand out: {kind}."


def _readings(
    said: Said, lemma: int | None, parts: Sequence[str], stems: Sequence[Hit]
) -> Iterator[tuple[Family, str, bool]]:
    """Each family, how the name recalls it, and whether it does so inside a coined word."""
    if family := family_of(said.name):
        words = (word for word in said.words if family_of(word) is family)
        yield family, f"Spells “{next(words, said.name.lower())}”", False
    for word in said.words if len(said.words) > 1 and not is_listed(said.name) else ():
        if len(word) > 1 and (family := family_of(word)):
            yield family, f"Spells “{word}”", False
    for idiom, family in idioms_in(said.words) if len(said.words) > 2 else ():
        yield family, f"Spells “{idiom}”", False
    if lemma is not None and not is_listed(said.name):
        text = lexicon("fr").texts[lemma]
        if family := family_of(text):
            yield family, f"Is a form of “{text}”", False
    is_coined = lemma is None and len(said.words) == 1
    for part in parts:
        if family := family_of(part):
            yield family, f"Is made from “{part}”", is_coined and not is_listed(said.name)
    for hit in (hit for hit in stems if hit.family.severity is not Severity.NOTE):
        host = _word_holding(hit, said)
        if not (is_listed(host) or family_of(host) or is_excused(hit, said)):
            yield hit.family, _quote(hit, said), bool(host) and lemma_of(host) is None


def _word_holding(hit: Hit, said: Said) -> str:
    """Empty if the hit runs from one word into the next."""
    spans = zip(said.words, said.edges, said.edges[1:], strict=False)
    return next((word for word, start, end in spans if start <= hit.start and hit.end <= end), "")


def _quote(hit: Hit, said: Said) -> str:
    seen, word = said.spelling[hit.start : hit.end], _recalled(hit, said)
    if hit.sound:
        return f"“{seen}” is read /{ipa_of(said.values[hit.start : hit.end])}/, as in “{word}”"
    return f"Contains “{seen}”" + f", as in “{word}”" * (seen != word)


def _recalled(hit: Hit, said: Said) -> str:
    seen = said.plain[hit.start : hit.end]
    return max(hit.family.words, key=lambda word: _likeness(seen, letters.plain(word)))


def _likeness(seen: str, word: str) -> int:
    """The runs of three letters that they share."""
    return sum(seen[at : at + 3] in word for at in range(len(seen) - 2))
