"""The names in running text: how often the listed ones are used, and those that no entry lists."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from blendgen.extraction.vocabulary import WORD, WordType, type_of, without_possessive
from blendgen.formats.markup import readable
from blendgen.formats.markup.choices import choice_in
from blendgen.formats.markup.patterns import MARKUP
from blendgen.lang.en.words import FUNCTION_WORDS, english_plurals
from blendgen.text import fold, one_line

_SENTENCE_END = re.compile(
    r"(?<!\bMr|\bMs|\bDr|\bSt|\bMt)(?<!\bMrs)(?<![.!?…])[.!?…]++[\"”'’)]*+(?:\s|$)|\n"
)
_ABBREVIATED = frozenset(("mr", "mrs", "ms", "dr", "st", "mt"))
_ADDRESSES = _ABBREVIATED | frozenset(
    """sir lady lord dame miss madam mister doctor professor captain king queen prince princess
    mayor chef granny grandma grandpa uncle aunt auntie baron duke mount lake fort""".split()  # noqa: SIM905
)
"""Words that belong to the name that they stand before."""
_NEXT_WORD = re.compile(r"(?:['’]s|,(?= the ))? ([a-z]+)")
_COUNTED = re.compile(r"\b(?:an?|another|every|each|some|two|three|many|my|your) $", re.IGNORECASE)
_REAL = re.compile(r"[®™]|,? (?:Inc|Ltd|LLC|Corp)\b")
_FILE = re.compile(
    r"(?i)(?<!\S)\S+\.(?:png|jpe?g|gif|bmp|tga|dds|svg|webp|wav|ogg|mp[34]|flac|fbx|json|xml|txt)\b"
)
_LONGEST_RUN = 5
_LONGEST_SENTENCE = 400

Key = tuple[str, ...]
"""A name's words, as they are compared."""


class Token(NamedTuple):
    text: str
    key: str
    start: int
    end: int
    opens: bool
    """Whether it would have a capital anyway."""
    follows: bool
    """Whether only a space or a hyphen parts it from the word before."""


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    string: int
    """The index of the string that it comes from."""
    tokens: tuple[Token, ...]
    is_prose: bool
    """False where most words have a capital, which then says nothing."""


class Unlisted(NamedTuple):
    name: str
    sentence: Sentence
    is_brand: bool
    is_countable: bool
    """Whether there can be "a" one of it, as of a creature and not of a person."""


def without_markup(text: str) -> str:
    """Tags go, and a variable or a file's name becomes an ellipsis of its own."""

    def shown(found: re.Match[str]) -> str:
        if found["variable"]:
            return readable(found[0]) if choice_in(found[0]) else "[…]"
        return "\n" if found["stop"] else ""

    return _FILE.sub("[…]", MARKUP.sub(shown, text)).strip()


@lru_cache(maxsize=2**16)  # also lets a word's many tokens share their strings
def _spellings(word: str) -> tuple[str, str]:
    """As it is written in a name, and as it is compared."""
    bare = without_possessive(word)
    return bare, fold(bare)


def key_of(name: str) -> Key:
    return tuple(_spellings(word)[1] for word in WORD.findall(name))


def sentences_of(text: str, string: int) -> Iterator[Sentence]:
    start = 0
    for end in [
        *(found.end() for found in _SENTENCE_END.finditer(text.replace("[…]", "[-]"))),
        None,
    ]:
        sentence, start = one_line(text[start:end]), end or 0
        if tokens := tuple(_tokens(sentence)):
            lower = [token.key for token in tokens if token.text.islower()]
            has_full_stop = sentence.rstrip("\"”'’)").endswith((".", "!", "?", "…"))
            is_prose = any(has_full_stop or word not in FUNCTION_WORDS for word in lower)
            yield Sentence(sentence, string, tokens, is_prose)


def _tokens(sentence: str) -> Iterator[Token]:
    end, before = 0, ""
    for word in WORD.finditer(sentence):
        gap, (text, key) = sentence[end : word.start()], _spellings(word[0])
        follows = end > 0 and (gap in (" ", "-") or (gap == ". " and before in _ABBREVIATED))
        opens = not end or any(mark in gap for mark in ':"“(*—')
        end, before = word.end(), key
        yield Token(text, key, word.start(), word.start() + len(text), opens, follows)


class Index:
    """Finds names among a sentence's words, longest first, in the plural too."""

    def __init__(self, names: Iterable[str]) -> None:
        self._forms: dict[Key, Key] = {}
        for name in names:
            key = key_of(name)
            self._forms[key] = key
            for plural in english_plurals(name):
                self._forms.setdefault(key_of(plural), key)
        lengths = defaultdict(set)
        for form in filter(None, self._forms):
            lengths[form[0]].add(len(form))
        self._lengths = {first: sorted(own, reverse=True) for first, own in lengths.items()}

    def find(self, sentence: Sentence) -> Iterator[tuple[Key, range]]:
        """Ordinary words count only with a capital that the sentence does not explain."""
        tokens, at = sentence.tokens, 0
        while at < len(tokens):
            for length in self._lengths.get(tokens[at].key, ()):
                own = tokens[at : at + length]
                key = self._forms.get(tuple(token.key for token in own))
                if key and any(map(_stands_out, own)):
                    yield key, range(at, at + len(own))
                    at += len(own) - 1
                    break
            at += 1


def _stands_out(token: Token) -> bool:
    word_type = type_of(token.text)
    has_capital = token.text[0].isupper() and (word_type is WordType.PROPER or not token.opens)
    return word_type is WordType.INVENTED or has_capital


def count_uses(names: Iterable[str], sentences: Iterable[Sentence]) -> Counter[Key]:
    index = Index(names)
    return Counter(key for sentence in sentences for key, _ in index.find(sentence))


def unlisted_names(listed: Iterable[str], sentences: Sequence[Sentence]) -> list[Unlisted]:
    """Each with the sentence that tells most of it."""
    index = Index(listed)
    coinages = _coinages(sentences)
    found: defaultdict[Key, list[Unlisted]] = defaultdict(list)
    for sentence in sentences:
        taken = {at for _, span in index.find(sentence) for at in span}
        for run in _capitalised_runs(sentence, taken):
            coined = [token for token in run if token.key in coinages]
            for tokens in _names_in(run, coined, sentence):
                name = sentence.text[tokens[0].start : tokens[-1].end]
                is_brand = bool(_REAL.match(sentence.text, tokens[-1].end))
                before = sentence.text[max(tokens[0].start - 10, 0) : tokens[0].start]
                is_countable = bool(_COUNTED.search(before))
                found[key_of(name)].append(Unlisted(name, sentence, is_brand, is_countable))
    plurals = {key_of(form) for own in found.values() for form in english_plurals(own[0].name)}

    def is_passing(key: Key) -> bool:
        """A single "Wild Snorkelk" is a use of Snorkelk."""
        return len(key) > 1 and len(found[key]) == 1 and any((word,) in found for word in key)

    return [_best(own) for key, own in found.items() if key not in plurals and not is_passing(key)]


def _coinages(sentences: Sequence[Sentence]) -> set[str]:
    """The invented words, less misspellings and slang, which have a capital only by their place."""
    balance: Counter[str] = Counter()
    inside: Counter[str] = Counter()
    for token in (token for sentence in sentences for token in sentence.tokens):
        if token.key.isalpha() and type_of(token.text) is WordType.INVENTED:
            balance[token.key] += -1 if token.text.islower() else 1
            inside[token.key] += token.text.istitle() and not token.opens
    return {word for word, lead in balance.items() if lead > 0 or inside[word]}


def _capitalised_runs(sentence: Sentence, taken: set[int]) -> Iterator[list[Token]]:
    """Words with capitals, side by side or joined by "of", that belong to no listed name."""
    run: list[Token] = []
    for at, token in enumerate(sentence.tokens):
        is_link = token.text == "of" or (token.text == "the" and bool(run) and run[-1].text == "of")
        belongs = at not in taken and (
            (token.text[0].isupper() and token.key not in FUNCTION_WORDS) or (is_link and bool(run))
        )
        if not (belongs and token.follows):
            yield from _trimmed(run)
            run = []
        if belongs and (run or not is_link):
            run.append(token)
    yield from _trimmed(run)


def _trimmed(run: list[Token]) -> Iterator[list[Token]]:
    while run and run[-1].text.islower():
        run.pop()
    if run:
        yield run


def _names_in(run: list[Token], coined: list[Token], sentence: Sentence) -> Iterator[list[Token]]:
    if not sentence.is_prose:
        # "Graar!" is a cry, and in "Visit Snorewood" only the invented word is known to be a name.
        yield from ([token] for token in coined if not token.opens)
        return
    if (
        run[0].opens
        and type_of(run[0].text) is not WordType.INVENTED
        and run[0].key not in _ADDRESSES
    ):
        run = run[1:]
        while run and run[0].text.islower():
            run = run[1:]
    is_cry = len(run) == 1 and run[0].opens and not _is_subject(run[0], sentence)
    if len(run) > _LONGEST_RUN or any(token.text.isupper() for token in run):
        yield from ([token] for token in coined if not is_cry)
    elif (coined and not is_cry) or (len(run) > 1 and _are_words(run)):
        yield run


def _is_subject(token: Token, sentence: Sentence) -> bool:
    after = _NEXT_WORD.match(sentence.text, token.end)
    return after is not None and type_of(after[1]) is WordType.ORDINARY


def _are_words(run: Sequence[Token]) -> bool:
    return all(type_of(t.text) is not WordType.NOISE or t.key in _ABBREVIATED for t in run)


def _best(mentions: Sequence[Unlisted]) -> Unlisted:
    names = [mention.name for mention in mentions]
    name = next((name for name in names if not name.isupper()), names[0].title())

    def worth(mention: Unlisted) -> tuple[bool, bool, int]:
        text = mention.sentence.text
        if len(text) > _LONGEST_SENTENCE:
            return False, False, -len(text)
        defines = re.search(rf"{re.escape(mention.name)}(?:,| is| are| was) (?:an?|the) ", text)
        return True, bool(defines), len(mention.sentence.tokens)

    return Unlisted(
        name,
        max(mentions, key=worth).sentence,
        any(mention.is_brand for mention in mentions),
        any(mention.is_countable for mention in mentions),
    )
