"""What a ban covers: a word in any gender and number, with or without its accents."""

from collections.abc import Iterable

from blendgen.lang.fr.dictionary import gender_forms
from blendgen.lang.fr.inflection import written_plurals
from blendgen.lexicon.letters import encode, plain
from blendgen.lexicon.words import lexicon


def forms(texts: Iterable[str]) -> set[str]:
    """In plain letters."""
    french, typed = lexicon("fr"), list(filter(None, map(plain, texts)))
    lemmas = [french.plain[word] for word in french.lemmas(encode(typed)).tolist() if word >= 0]
    listed = [french.texts[w] for text in (*typed, *lemmas) for w in french.homographs(text)]
    singulars = {form for word in (*typed, *listed) for form in gender_forms(word)}
    return {plain(form) for word in singulars for form in (word, *written_plurals(word))}


def spared(texts: Iterable[str], bans: Iterable[str]) -> tuple[str, ...]:
    """The dictionary knows "chatte" from "chat" only one way, so both sides are spread out."""
    banned = forms(bans)
    return tuple(text for text in texts if not banned or banned.isdisjoint(forms([text])))
