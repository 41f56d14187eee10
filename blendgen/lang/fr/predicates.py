"""Making the words after a noun agree with it, and naming those that may still not.

With no parser, only a plain construction is mended: an adjective beside the noun, or after its
"être". Any other word of the wrong gender that may belong to the noun is a doubt, for a person.
The text is blanked as for `agreement`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from blendgen.lang.fr.adjectives import genders, is_adjective, is_noun, regendered
from blendgen.lang.fr.agreement import Word, is_determiner, phrase_start, words_before, words_in
from blendgen.lang.fr.dictionary import has_trait
from blendgen.lang.fr.elision import elides
from blendgen.lang.fr.words import ALL, DETERMINERS, FUNCTION_WORDS, PREPOSITIONS
from blendgen.lexicon.words import Trait
from blendgen.text import in_case_of


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_LINKING = _words(
    """est sont était étaient sera seront serait seraient soit soient fut furent été être étant
    semble semblent semblait semblaient semblé sembler paraît parait paraissent paraissait paru
    paraître devient deviennent devenait deviendra deviendront devint devenir reste restent restait
    restera resteront resta rester demeure demeurent sent sentent sentait sentir"""
)
_HAVING = _words(
    """ai as a avons avez ont avais avait aviez avaient aura auras aurez auront aurait auraient ait
    aient eut avoir ayant"""
)
_MODAL = _words(
    """peut peuvent pouvait pourra pourrait pourraient pu doit doivent devait devra devrait dû va
    vont allait veut veulent voulait"""
)
_AUXILIARY = _LINKING | _HAVING | _MODAL
_REFLEXIVE = _words("se s'")
_CLITICS = _words("ne n' y en me m' te t' lui nous vous leur") | _REFLEXIVE
_ADVERBS = _words(
    """pas plus jamais très trop si bien mal déjà encore toujours assez peu moins aussi souvent
    presque enfin alors donc maintenant désormais plutôt parfois vite bientôt
    soudain peut-être ici là"""
)
_DEGREES = _words("fort tout toute")
_JOINING = _words(", et ou mais puis")
_BEFORE_A_VERB = _JOINING | _CLITICS - {"leur", "en"} | {""}
_SUBORDINATING = _words("que qu' quand lorsque lorsqu' puisque puisqu' si car comme où")
_OPENING = _JOINING | _SUBORDINATING | _words("alors donc or hier hui soudain maintenant enfin")
_SUBJECTS = _words("je j' tu il ils elle elles on c' cela ça qui quiconque dont")
_EXCLAIMED = _words(
    "bon compris dommage désolé entendu exact excellent formidable génial parfait salut soudain"
)
_OF = _words("de d' du des")
_PLACING = (
    PREPOSITIONS
    | _OF
    | _words("à au aux en vers entre parmi devant derrière après avant pendant durant sauf excepté")
)
# After "se", these do not agree: elle s'est dit, elle s'est fait mal.
_UNAGREEING = _words("dit fait demandé laissé permis promis parlé plu souri nui menti imaginé juré")
_CLOSED = FUNCTION_WORDS | _HAVING | _PLACING | _ADVERBS
_UNQUALIFYING = _AUXILIARY | _PLACING | _words("neuf certains certaines divers tel tels telle")
_SHADES = _words("clair foncé pâle vif sombre")
_ONE_OF = _words("un aucun chacun certains celui ceux lequel lesquels quelques-uns premier dernier")
_THIRD_PERSON = re.compile(r"(?:(?<!pet)it|int|^court|^tient)$")
_OTHER_PERSON = re.compile(r"(?:ez|ons|êtes|sommes)$")
_SENTENCE_END = re.compile(r"[.!?…;\x01]|$")
REACH = 400
"""How far from a noun its words are looked for, in characters."""


class Noun(NamedTuple):
    start: int
    end: int
    feminine: bool
    plural: bool


@dataclass(slots=True)
class Review:
    mended: dict[tuple[int, int], str] = field(default_factory=dict)
    """A span of the text, and the word that belongs there."""
    doubts: list[str] = field(default_factory=list)


def review(text: str, noun: Noun, *, always_plural: bool = False) -> Review:
    """`always_plural` is for a name like 'Les Ombres', which a system may take for one thing."""
    return _Clause(text, noun).review(always_plural)


class _Clause:
    """A noun's sentence. A place is an index into the words that come after the noun."""

    def __init__(self, text: str, noun: Noun) -> None:
        self._text, self._noun, self._review = text, noun, Review()
        end = _SENTENCE_END.search(text, noun.end, noun.end + REACH)
        self._words = words_in(text, noun.end, end.start() if end else noun.end)
        earlier = words_before(text[max(0, noun.start - REACH) : noun.start])
        first = phrase_start(earlier)
        self._phrase = [word.text for word in earlier[first:]]
        stops = [at for at, word in enumerate(earlier) if _SENTENCE_END.match(word.text)]
        self._earlier = [word.text for word in earlier[max(stops, default=-1) + 1 : first]]
        self._previous = self._earlier[-1] if self._earlier else ""

    def review(self, always_plural: bool) -> Review:
        previous, opening = self._previous, "".join(self._phrase[:1])
        # After "de", it shares what follows with its head noun: l'œuf de la Fleurette vert.
        is_owner = previous in _OF or opening == "du" or (opening == "des" and _is_head(previous))
        is_placed = is_owner or previous in _PLACING or opening in ("au", "aux")
        opens = not is_placed and (previous in _OPENING or not previous[:1].isalnum())
        self._look_back(opens)

        beside = list(self._qualities(0, after_noun=True))
        is_sure = opens or (bool(self._phrase) and not is_owner)
        for at in beside:
            is_adverb = (not opens or previous in _JOINING) and self._is_adverbial(at)
            # A plural after a singular is shared with another noun: le chat et la Fleurette verts.
            is_shared = not self._noun.plural and self._at(at) not in (genders(self._at(at)) or ())
            self._settle(at, sure=is_sure and not is_adverb and not is_shared)
        at = beside[-1] + 1 if beside else 0
        link = self._at(at + (self._at(at) == ","))
        if link == "qui":
            at += 1 + (self._at(at) == ",")
        elif link in ("que", "qu'") or opening.startswith("quel"):
            self._doubt_participle(at)
        if self._at(at) in ("et", "ou", "ni") or (is_placed and link != "qui"):
            return self._review

        is_subject = (opens and not self._is_joined(at)) or (link == "qui" and not is_owner)
        if always_plural and is_subject:
            self._doubt_singular(at)
        predicate, after = self._predicate(at)
        for place in predicate:
            if is_subject or self._may_be_subject():
                self._settle(place, sure=is_subject)
        if is_subject:
            self._doubt_the_rest(after)
        return self._review

    def _at(self, at: int) -> str:
        """Empty past the end. A proper noun is a blank that is no French word."""
        if not 0 <= at < len(self._words):
            return ""
        word = self._words[at]
        return "\0" if self._written(word).istitle() and len(word.text) > 1 else word.text

    def _written(self, word: Word) -> str:
        return self._text[word.start : word.end]

    def _other_form(self, word: str) -> str | None:
        return regendered(word, feminine=self._noun.feminine, plural=self._noun.plural)

    def _settle(self, at: int, *, sure: bool) -> None:
        form, previous = self._other_form(self._at(at)), self._at(at - 1)
        is_shade = self._at(at) in _SHADES and is_adjective(previous) and previous not in _AUXILIARY
        if not form or is_shade or self._at(at + 1) in _SHADES:  # vert clair does not vary
            return
        if previous in ("tout", "toute") and not elides(form):  # toute petite, but tout entière
            feminine = "toutes" if form.endswith("s") else "toute"
            self._settle_as(at - 1, feminine if self._noun.feminine else "tout", sure=sure)
        self._settle_as(at, form, sure=sure)

    def _settle_as(self, at: int, form: str, *, sure: bool) -> None:
        word = self._words[at]
        if sure:
            self._review.mended[word.start, word.end] = in_case_of(self._written(word), form)
        else:
            self._review.doubts.append(self._written(word))

    def _past_adverbs(self, at: int) -> int:
        while (
            (word := self._at(at)) in _ADVERBS
            or (word.endswith("ment") and has_trait(word, Trait.ADVERB))
            or (word in _DEGREES and is_adjective(self._at(at + 1)))
            or (word == "un" and self._at(at + 1) == "peu")
        ):
            at += 1
        return at

    def _is_adverbial(self, at: int) -> bool:
        return self._at(at) == "seul" or has_trait(self._at(at), Trait.ADVERB)

    def _qualities(self, at: int, *, after_noun: bool) -> Iterator[int]:
        """The places of a run of adjectives: 'vert et très fort'."""
        is_first = True
        while True:
            is_joined = not is_first and self._at(at) in _JOINING
            at = self._past_adverbs(at + is_joined)
            word = self._at(at)
            if (
                not is_adjective(word)
                or word in _UNQUALIFYING
                or (self._at(at - 1), word) == ("bien", "sûr")
            ):
                return
            if (after_noun or not is_first) and self._may_be_a_verb(at):
                return
            if is_first or is_joined or after_noun or not self._is_adverbial(at):
                yield at
            at, is_first = at + 1, False

    def _may_be_a_verb(self, at: int) -> bool:
        """'Fleurette écrit', 'Souragan sèche', 'volant dans…'; but not 'Fleurette maudit est…'."""
        word, following = self._at(at), self._at(at + 1)
        has_complement = following in _PLACING or is_determiner(following)
        if (word.endswith("ant") and has_complement) or (word.endswith("nt") and self._noun.plural):
            return True
        infinitives = (word.replace("è", vowel) + "r" for vowel in "ée")
        is_present = word.endswith("e") and any(has_trait(verb, Trait.VERB) for verb in infinitives)
        return (is_present or bool(_THIRD_PERSON.search(word))) and following not in _AUXILIARY

    def _predicate(self, at: int) -> tuple[list[int], int]:
        """The adjectives that a linking verb gives to its subject, and where the rest begins."""
        start, is_reflexive, verb = at, False, ""
        while True:
            at = self._past_adverbs(at)
            word = re.sub(r"(?:-t)?-(?:ils?|elles?)$", "", self._at(at))
            if word == "l'" and self._at(at + 1) == "air" and verb in _HAVING:
                verb, at = "être", at + 1
            elif word in _AUXILIARY:
                verb = word
            elif word not in _CLITICS or (verb in _LINKING and word == "en"):
                break
            is_reflexive |= word in _REFLEXIVE
            at += 1
        if verb not in _LINKING or (verb.startswith("sent") and not is_reflexive):  # elle sent bon
            return [], start
        found = list(self._qualities(at, after_noun=False))
        if not found:
            return [], start
        following = self._at(found[0] + 1)
        has_object = following in DETERMINERS or following == "compte"
        is_fixed = is_reflexive and (self._at(found[0]) in _UNAGREEING or has_object)
        return [] if is_fixed else found, found[-1] + 1

    def _is_joined(self, at: int) -> bool:
        """Whether it is the last of several subjects, whose verb is then plural."""
        while self._at(at) in _CLITICS:
            at += 1
        return self._previous in ("et", "ou") and self._at(at).endswith(("ont", "ent"))

    def _may_be_subject(self) -> bool:
        """An infinitive or a noun just before it takes the verb for itself."""
        if self._previous in ("et", "ou"):
            # A masculine among the subjects decides for them all.
            return self._noun.feminine and not {"le", "un", "ce"} & set(self._earlier)
        return bool(self._phrase) and not has_trait(self._previous, Trait.VERB)

    def _look_back(self, opens: bool) -> None:
        """'Fatigué, le…', 'Où est passé le…', 'un des…', 'le sauvage…'."""
        earlier, suspects = self._earlier, []
        if opens and self._previous == "," and earlier[0] not in _EXCLAIMED:
            suspects.append(next((word for word in earlier if word not in _ADVERBS), ""))
        if _LINKING.intersection(earlier[-2:-1]) and not {"s'", "se"} & set(earlier[-3:-2]):
            suspects.append(self._previous)
        self._review.doubts += filter(self._other_form, suspects)

        leading = [*earlier[-2:], *self._phrase[:1]]
        if self._noun.feminine and self._noun.plural:
            self._review.doubts += [a for a, b in pairwise(leading) if a in _ONE_OF and b in _OF]
        if not self._phrase and len(earlier) > 1 and is_adjective(self._previous):
            forms = DETERMINERS.get({"du": "le", "au": "le"}.get(earlier[-2], earlier[-2]), ())
            fitting = forms[2:] if self._noun.feminine else forms[:2] + forms[4:]
            if forms and earlier[-2] not in fitting:
                self._review.doubts.append(earlier[-2])

    def _doubt_participle(self, at: int) -> None:
        """A participle agrees with an object that comes first: 'la Fleurette que j'ai vue'."""
        for place in range(at, len(self._words)):
            if self._at(place).partition("-")[0] in _HAVING:
                self._settle(self._past_adverbs(place + 1), sure=False)
                return

    def _doubt_singular(self, at: int) -> None:
        while self._at(at) in _CLITICS:
            at += 1
        word = self._at(at)
        is_verb = word in _AUXILIARY or word not in _CLOSED
        if word.isalpha() and is_verb and not word.endswith(("nt", "s", "x")):
            self._review.doubts.append(self._written(self._words[at]))

    def _next_subject(self, start: int) -> int:
        """Where a clause begins that is about something else; or the end."""
        # A clause that hangs on the noun itself is followed by more about the noun.
        if self._at(start + (self._at(start) == ",")) in ("que", "qu'", "qui", "dont", "où"):
            return len(self._words)
        link = None
        for at in range(start, len(self._words)):
            word, previous = self._at(at), self._at(at - 1)
            if (
                word in _SUBJECTS
                or (word in _SUBORDINATING - _ADVERBS and previous not in _LINKING)
                or (previous in _CLITICS and _OTHER_PERSON.search(word))
            ):
                return at
            if word in _JOINING or word in ("si", ":", "("):
                following = self._at(self._past_adverbs(at + 1))
                is_noun_phrase = is_determiner(following) or following in ALL
                link = at if is_noun_phrase or following[:1] == "\0" else None
            elif link is not None and word in _AUXILIARY:
                return link
        return len(self._words)

    def _doubt_the_rest(self, start: int) -> None:
        """Further on, any such word that no noun, determiner or 'avoir' accounts for."""
        # Held: the last adjective has a noun of its own, which one joined to it then shares.
        previous, is_held, is_verb = "", False, False
        for at in range(start, self._next_subject(start)):
            word = self._at(at)
            if self._past_adverbs(at) > at:
                continue
            is_added = previous in _JOINING and not is_held and not word.endswith("ant")
            is_linked = previous in _LINKING or is_added
            # A masculine form is what a system falls back on. A feminine one is more often a verb.
            is_loose = self._noun.feminine and is_verb and not self._is_adverbial(at)
            is_suspect = word not in _UNQUALIFYING and self._other_form(word)
            if is_suspect and (is_linked or is_loose) and not self._may_be_a_verb(at):
                self._settle(at, sure=False)
            if word not in _JOINING:
                is_held = is_adjective(word) and (is_held or not is_linked)
            is_verb = word.isalpha() and word not in _CLOSED and previous in _BEFORE_A_VERB
            is_superlative = word in ("le", "la", "les", "que") and previous in _LINKING
            if not is_superlative:  # est le plus fort
                previous = word


def _is_head(word: str) -> bool:
    return word.isalpha() and word not in _AUXILIARY and is_noun(word)
