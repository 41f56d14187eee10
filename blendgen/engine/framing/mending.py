"""Makes a phrase agree with the word that was put into it."""

import re
from functools import lru_cache

from blendgen.engine.derivation import Frame
from blendgen.lang.fr.agreement import agree_before
from blendgen.lang.fr.dictionary import agree, masculines
from blendgen.lang.fr.elision import elides
from blendgen.lang.fr.grammar import grammar
from blendgen.lang.fr.inflection import plural_of
from blendgen.lang.fr.setting import elided
from blendgen.lang.fr.words import PRECEDING_ADJECTIVES
from blendgen.lexicon.templates import Tag, templates
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import in_case_of
from blendgen.values import Grammar

_AGREEMENT = Tag.FEMININE | Tag.PLURAL
_LAST_WORD = re.compile(r"\w{4,} $")
_ARTICLE = re.compile(
    r"\b(?:le|du|au|petit|grand|(?P<feminine>la|petite|grande)|(?P<plural>les|des|aux))[- ]$", re.I
)
_PRONOUN = re.compile(r"\b(?:ils?|elles?|tel(?:le)?s?|celui|celle|lui|demie?|tous|toutes)\b", re.I)


@lru_cache(maxsize=1024)
def inflected(word: str, tag: Tag, *, is_adjective: bool) -> tuple[str, str]:
    """The word in the form that a slot calls for, and its gender if it is to be a noun."""
    if tag & Tag.ADJECTIVE:
        return _adjective(word if is_adjective else word[:-2] + "é", tag), ""
    if tag & (Tag.NOUN | Tag.PROPER):
        return plural_of(word) if tag & Tag.PLURAL else word, grammar(word).gender
    return word, ""


def mended(frame: Frame, slot: int, play: str, gender: str) -> Frame | None:
    """None if that cannot be done safely. With no `gender`, the play has its host's."""
    tag = Tag(templates().slots.tag.item(slot))
    if not tag & Tag.NOUN:
        if tag & Tag.PROPER and not _suits_article(frame.before, play, gender):
            return None
        before = elided(frame.before, elides=elides(play))
        return None if before is None else frame._replace(before=before)
    own = "f" if tag & Tag.FEMININE else "m"
    after = frame.after if gender in ("", own) else _regendered(frame, slot, tag)
    if after is None:
        return None
    facts = Grammar(gender or own, elides(play), play)
    before, _ = agree_before(frame.before, facts, plural=bool(tag & Tag.PLURAL))
    if frame.before.rstrip().rpartition(" ")[2].istitle():
        before = _LAST_WORD.sub(lambda word: word[0].capitalize(), before)
    return frame._replace(before=before, after=after)


def _suits_article(before: str, play: str, gender: str) -> bool:
    """A well-known name is known by its small words too, so these stay: no Châteauneuf-du-Plage."""
    article = _ARTICLE.search(before)
    if not article:
        return True
    if article["plural"]:
        return not gender or play.endswith(("s", "x"))
    return not elides(play) and gender in ("", "f" if article["feminine"] else "m")


def _regendered(frame: Frame, slot: int, tag: Tag) -> str | None:
    """What follows a noun of the other gender. Only the adjectives that touch it are surely its."""
    known, after = templates(), frame.after
    slots, agreeing = known.slots, Tag.ADJECTIVE | tag & _AGREEMENT
    for other in known.slots_of(frame.template):
        if slots.tag.item(other) != agreeing:
            continue
        text = known.slot_text(other)
        if slots.start[other] == slots.end[slot] + 1 and slots.word[other] >= 0:
            form = _adjective(_masculine(text, int(slots.word[other])), tag ^ Tag.FEMININE)
            after = after.replace(text, in_case_of(text, form), 1)
        elif slots.end[other] + 1 != slots.start[slot] or text.lower() not in PRECEDING_ADJECTIVES:
            return None
    return None if _PRONOUN.search(frame.before + " " + after) else after


def _masculine(adjective: str, word: int) -> str:
    """The lexicon lists a participle under its verb, and some feminines by themselves."""
    lemma = lexicon("fr").texts[word]
    if lexicon("fr").has(word, Trait.VERB) and not lexicon("fr").has(word, Trait.ADJECTIVE):
        return re.sub("e?s?$", "", adjective.lower())
    return masculines().get(lemma, lemma)


def _adjective(masculine: str, tag: Tag) -> str:
    form = agree(masculine, "f" if tag & Tag.FEMININE else "m")
    return plural_of(form) if tag & Tag.PLURAL else form
