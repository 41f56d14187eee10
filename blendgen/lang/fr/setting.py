"""Setting a word into another word, or into a phrase, so that the result is still French."""

import re
from collections.abc import Collection, Sequence

from blendgen.lang.fr.speech import ipa_of
from blendgen.lang.fr.spelling import mend
from blendgen.lexicon.letters import accented
from blendgen.lexicon.words import lexicon

_VOWEL = "[aàâeéèêiîoôuûy]"
_ELIDABLE = re.compile(r"(?<!\w)(?:(qu|[djlmnst])(?:e[ -]|['’])|(l)a[ -])$", re.IGNORECASE)


def running_on(word: str, values: bytes, following: str, *, as_stem: bool = False) -> str:
    """A word without the silent letters that `following` would make heard: chat + ou, chaou.

    `as_stem` takes the -er off a verb.
    """
    end = len(word) - as_stem
    while following and end > 2 and not values[end - 1] and word[end - 1] in "stxdpzg":
        end -= 1
    is_mute = word[end - 1] == "e" and (as_stem or not values[end - 1])
    if following and is_mute and (re.match(_VOWEL, following) or re.match(_VOWEL, word[end - 2])):
        end -= 1
    last_sound = next((value for value in values[:end][::-1] if value), 0)
    return mend(word[:end], "", ipa_of([last_sound]), following) if following else word[:end]


def run_together(words: Sequence[str], verbs: Collection[str] = ()) -> str:
    """As one word that is said the same, but for the -er of `verbs`: couler à pic, coulapic."""
    spellings, whole = [accented(word).replace("à", "a") for word in words], ""
    for word, values in zip(
        spellings[::-1], lexicon("fr").pronounce_words(words)[::-1], strict=True
    ):
        is_stem = bool(whole) and word in verbs and word.endswith("er")
        whole = (
            running_on(word, values, whole, as_stem=is_stem) if len(word) > 2 else word
        ) + whole
    return whole


def set_into(opening: str, word: str, values: bytes, closing: str, *, as_stem: bool = False) -> str:
    """`opening` and `closing` are what is left of another word, as in Hiversailles."""
    inner = running_on(word, values, closing, as_stem=as_stem)
    if len(closing) > 2:
        # Said twice, a syllable would be a stammer: épousset + etaires.
        inner = inner.removesuffix(closing[:2]) or inner
    if re.search(f"{_VOWEL}$", opening):
        inner = re.sub(f"^s(?={_VOWEL})", "ss", inner)
    return re.sub(r"(.)\1\1", r"\1\1", opening + inner + closing)


def elided(before: str, *, elides: bool) -> str | None:
    """Fit a final "de", "se" or "que" to the next word; None where l' hides its gender."""
    small = _ELIDABLE.search(before)
    if not small or elides == (before[-1] in "'’"):
        return before
    stem = small[1] or small[2]
    if not elides and stem in "lL":
        return None
    opening = before[: small.start()]
    return opening + stem + ("'" if elides else "e-" if opening.endswith("-") else "e ")
