"""Making the words around a noun agree with it, and telling a verb from a noun by them."""

import re

from blendgen.lang.fr.words import ALL, DETERMINERS, PRECEDING_ADJECTIVES
from blendgen.text import capitalised
from blendgen.values import Grammar

_CONTRACTED = {"du": ["de", "le"], "au": ["à", "le"], "aux": ["à", "les"]}
_CONTRACTIONS = {tuple(words): short for short, words in _CONTRACTED.items()} | {
    ("de", "les"): "des"
}
_ELIDED = {"de": "d'", "que": "qu'", "lorsque": "lorsqu'", "puisque": "puisqu'"}
_IN_FULL = {short: full for full, short in _ELIDED.items()}
_SEVERAL = "deux|trois|quatre|cinq|six|sept|huit|neuf|dix|cent|mille|plusieurs|quelques"


def _any_of(*words: str) -> str:
    """A pattern for one of these words, and the space after it unless it is elided."""
    forms = (w.replace("'", r"['’]\s*") if "'" in w else rf"{w}\s+" for w in words)
    return f"(?:{'|'.join(forms)})"


_PHRASE = re.compile(
    rf"(?<![\w-])(?P<words>{_any_of('à', *_ELIDED, *_IN_FULL)}?{_any_of(*ALL)}?"
    rf"{_any_of(*DETERMINERS, *_CONTRACTED)}?(?:(?:{_SEVERAL}|\d+)\s+)?"
    rf"{_any_of(*PRECEDING_ADJECTIVES, 'très', 'plus')}*)"
    r"(?P<between>(?:<[^<>]*>|\[[^\[\]]*\]|[«“\"*_]\s?)*)$",
    re.IGNORECASE,
)
_NOUN_MARK = re.compile(
    rf"\b{_any_of('en', 'de', _ELIDED['de'], *DETERMINERS, *_CONTRACTED, *PRECEDING_ADJECTIVES)}$",
    re.IGNORECASE,
)
# A form of "être" and a regular participle, up to where its feminine e would go.
_PREDICATE = re.compile(
    r"^((?:</[^<>]*>)?(?: \w{4,}es?)? (?:n'|ne )?(?:est|sont|était|étaient|sera|(?:a|ont) été)"
    r"(?: pas| très| trop| déjà| bien)* "
    r"(?!ici|aussi|ainsi|parmi|celui)\w{2,}(?:é|[^aeou][iu]))(?=s?\b)"
)
_LOOK_BACK = 160


def agree_before(before: str, grammar: Grammar, *, plural: bool) -> tuple[str, bool]:
    """Fit the end of `before` to the noun that follows: 'près du ' -> "près de l'".

    Also says whether the noun is plural: as its determiner has it, or else as given.
    """
    phrase = _PHRASE.search(before, max(0, len(before) - _LOOK_BACK))
    if not phrase or not phrase["words"]:
        return before, plural
    written = re.findall(r"\w+'?", phrase["words"].lower().replace("’", "'"))
    words = [word for w in written for word in _CONTRACTED.get(w, [_IN_FULL.get(w, w)])]
    plural = _is_plural(words, plural)
    determined = any(word in DETERMINERS for word in words)

    # From the noun backwards, since each word's form depends on the sound after it.
    fitted: list[str] = []
    vowel = grammar.elides
    feminine = grammar.gender == "f"
    for word in reversed(words):
        forms = (
            DETERMINERS.get(word)
            or PRECEDING_ADJECTIVES.get(word)
            or (determined and ALL.get(word))
        )
        if forms:
            word = forms[4 + feminine] if plural else forms[2 * feminine + vowel]
        elif fitted and (word, fitted[0]) in _CONTRACTIONS:
            word = _CONTRACTIONS[word, fitted.pop(0)]
        elif vowel:
            word = _ELIDED.get(word, word)
        fitted.insert(0, word)
        vowel = word[0] in "aeiouéà"
    if fitted == written:
        return before, plural

    text = "".join(word if word.endswith("'") else f"{word} " for word in fitted)
    text = text.replace("'", "’") if "’" in before else text
    if phrase["words"].isupper() and len(phrase["words"].strip(" '’")) > 1:
        text = text.upper()
    elif phrase["words"][0].isupper():
        text = capitalised(text)
    return before[: phrase.start()] + text + phrase["between"], plural


def feminine_predicate(before: str, after: str) -> str:
    """After a feminine subject, ' sauvage est apparu' -> ' sauvage est apparue'."""
    phrase = _PHRASE.search(before, max(0, len(before) - _LOOK_BACK))
    if not phrase or re.match(r"(?i)(?:à|aux?|de|du|d)\b", phrase["words"]):
        return after
    opens_sentence = before[: phrase.start()].rstrip(' «"')[-1:] in ("", ".", "!", "?", "\n")
    return _PREDICATE.sub(r"\g<1>e", after) if opens_sentence else after


def _is_plural(words: list[str], otherwise: bool) -> bool:
    for word in words:
        if forms := DETERMINERS.get(word):
            return word in forms[4:]
        if re.fullmatch(_SEVERAL, word):
            return True
        if (forms := PRECEDING_ADJECTIVES.get(word)) and (word in forms[:4]) != (word in forms[4:]):
            return word in forms[4:]
    return otherwise


def conjugated(infinitive: str, text: str) -> list[re.Match[str]]:
    """Where a regular verb in -er stands. After a determiner, "roche" is no form of "rocher"."""
    if not re.fullmatch(r"\w{3,}er", infinitive):
        return []
    endings = "e|es|ent|ez|e?ons|ée?s?|e?ai[st]|e?aient|e?ant|er(?:a[is]?|ez|on[st]|ai[st]|aient)"
    forms = re.finditer(rf"\b{infinitive[:-2]}(?:{endings})\b", text, re.IGNORECASE)
    return [
        form
        for form in forms
        if not _NOUN_MARK.search(text, max(0, form.start() - _LOOK_BACK), form.start())
    ]
