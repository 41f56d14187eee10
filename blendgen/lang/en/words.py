"""What is particular to English: function words, plurals, and spellings that sound alike."""

import re

from blendgen.lang.sound_key import SoundKey

FUNCTION_WORDS = frozenset(
    """a about above after again against all almost along also although always am among an and
    another any anyone anything are around as at be because become becomes been before being
    between both but by can cannot could did do does doing down during each either else even ever
    every for from get gets had has have having he her here hers him his how however i if in
    instead into is it its itself just let like make makes many may me might more most much must my
    neither no nor not of off often on once only onto or other others our out over own quite
    rather s said same say says seem seems she should so some someone something sometimes such t
    than that the their them themselves then there these they this those though through to too
    toward towards under until up upon us use used uses using usually very was we were what
    whatever when whenever where whether which while who whom whose why will with within without
    would yet you your""".split()  # noqa: SIM905
)

LINKING_WORDS = frozenset(("of", "the"))
"""The function words that names of several words have."""

LEADS = {
    "naming": frozenset(("this", "these", "is", "are", "like")),
    "indefinite": frozenset(("a", "an")),
    "owning": frozenset(("its", "his", "her", "their", "with", "whose")),
    "acting": frozenset(("it", "he", "she", "they", "that", "who", "can", "to")),
    "definite": frozenset(("the",)),
}
"""Function words by what they say of the words after them: this crab, its claws, it hides."""

DIGITS = str.maketrans(
    dict(zip("0123456789", "o one to three for five six seven ate nine".split(), strict=True))  # noqa: SIM905
)
"""Digits as they sound in a name: 'gr8' -> 'grate'."""

sound_key = SoundKey(
    (
        (r"^kn|^gn", "n"),
        (r"^wr", "r"),
        (r"^ps", "s"),
        (r"wh", "w"),
        (r"(?<=.)gue$", "g"),
        (r"ph|(?<=[ao]u)gh", "f"),
        (r"t?ch|sh", "c"),
        (r"s?c(?=[eiy])|zz?", "s"),
        (r"qu", "kw"),
        (r"ck|cc|kk|c|q", "k"),
        (r"x", "ks"),
        (r"dg|g(?=[eiy])", "j"),
        (r"eigh|ai|ay", "a"),
        (r"igh|ee|ea|ie|ey|y", "i"),
        (r"oo|ou|ew|ue", "u"),
        (r"oa|ow", "o"),
        (r"(?<=[^aeiou])[eiu](?=r(?![aeiouy]))", "e"),
        (r"(?<=[^aeiou])(?:le|el|al)$", "l"),
        (r"gh|(?<=..[^aeiou])e$", ""),
    )
)
"""'dollfin' and 'dolphin' have one key."""


def english_plurals(name: str) -> list[str]:
    """'Pigmy' -> ['Pigmys', 'Pigmies']. Coined names take the regular ending as often as not."""
    forms = [] if name.lower().endswith("s") else [name + "s"]
    for ending, plural in (
        ("(?<=[sxzo])$|(?<=[cs]h)$", "es"),
        ("(?<=[^aeiou])y$", "ies"),
        ("fe?$", "ves"),
        ("man$", "men"),
    ):
        form, changed = re.subn(ending, plural, name, count=1, flags=re.IGNORECASE)
        if changed:
            forms.append(form)
    return forms
