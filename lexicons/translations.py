"""From English to French: by vote through other languages, and by shared spelling."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process

from blendgen.arrays import Array
from blendgen.lexicon.words import Trait
from lexicons import written
from lexicons.english import headword
from lexicons.graph import Edge, Graph, graph, row_maxima, scaled
from lexicons.sources import wikdict
from lexicons.sources.wikdict import Entry
from lexicons.sources.wordnet import WordNet
from lexicons.vocabulary import Vocabulary

Votes = dict[tuple[str, str], float]

# English and French dress the same Latin and Greek stems differently.
_DRESS = (
    (r"(ical|ic|ique)$", "ic"),
    (r"(ous|eux)$", "os"),
    (r"(our|or|eur)$", "or"),
    (r"(ary|aire|ar)$", "ar"),
    (r"(ory|oire)$", "ori"),
    (r"(ity|ite)$", "it"),
    (r"(ive|if)$", "if"),
    (r"(ize|ise|iser)$", "is"),
    (r"(ian|ien)$", "ian"),
    (r"(?<=...)(ate|er|us|um|ia|ie|y|a|e)$", ""),
    (r"(.)\1", r"\1"),
    (r"k|qu", "c"),
)


def _ranked(entry: Entry) -> Iterator[tuple[str, float]]:
    for rank, sense in enumerate(entry.senses):
        for place, word in enumerate(sense):
            yield word.replace("’", "'"), 1 / (1 + 0.25 * rank + 0.15 * place)


def pivot_votes(cache: Path, pivot: str, english: Sequence[Entry]) -> Votes:
    """One language's vote, at most 1, for each pair of words that it translates alike."""
    french: dict[str, dict[tuple[str, str], float]] = defaultdict(lambda: defaultdict(float))
    for entry in wikdict.entries(cache, "fra", pivot):
        text = headword(entry) if entry.pos.endswith("fix") else entry.word.replace("’", "'")
        for word, weight in _ranked(entry):
            french[word][text, entry.pos] += weight
    if pivot in wikdict.PIVOTS_INTO_FRENCH:
        for entry in wikdict.entries(cache, pivot, "fra"):
            for word, weight in _ranked(entry):
                french[entry.word][word, entry.pos] += weight
    votes: Votes = defaultdict(float)
    for entry in english:
        for word, weight in _ranked(entry):
            options = french.get(word, {})
            for (text, pos), support in options.items():
                share = (support / sum(options.values())) ** 0.5
                pair = headword(entry), text
                votes[pair] = max(votes[pair], weight * share * (1 if pos == entry.pos else 0.35))
    return votes


def synset_votes(wordnet: WordNet, french: Mapping[str, list[str]]) -> Votes:
    """A vote for each pair of words that share a synset, higher for a word's usual sense."""
    votes: Votes = defaultdict(float)
    for word, senses in wordnet.senses.items():
        for key, usual in senses.items():
            texts = french.get(key, [])
            for text in texts:
                crowd = len(texts) * len(wordnet.synsets[key].words)
                votes[word, text.replace("’", "'")] += usual / crowd**0.25
    return votes


def written_votes() -> Votes:
    """The thesaurus's first words for an idea, and each rated word's gloss."""
    votes: Votes = defaultdict(float)
    for entry in written.thesaurus():
        for place, text in enumerate(entry.says):
            votes[entry.english, text] += 1 / (1 + place)
    for row in written.rows("french-ratings"):
        for gloss in re.split(" ?[,/;] ?", row["gloss"].lower()):
            votes[gloss.removeprefix("to "), row["word"]] += 3
    return votes


def tally(ballots: Sequence[Votes], english: Vocabulary, french: Vocabulary) -> Graph:
    edges = (
        (english.numbers[source], french.numbers[target], vote)
        for votes in ballots
        for (source, target), vote in votes.items()
        if source in english.numbers and target in french.numbers
    )
    return graph(edges, len(english), len(french))


def strengths(votes: Graph, enough: float) -> Graph:
    """Votes relative to each word's winner. A winner with fewer than `enough` is doubted."""
    most = row_maxima(votes)
    return scaled(votes, rows=np.minimum(most / enough, 1) ** 0.5 / most)


def stem(plain: str) -> str:
    """What 'isopod' and 'isopode', or 'toxicity' and 'toxicite', have in common."""
    for pattern, replacement in _DRESS:
        plain = re.sub(pattern, replacement, plain)
    return plain


def _is_affix(text: str) -> bool:
    return text.strip("-") != text


def cognates(english: Vocabulary, french: Vocabulary, votes: Graph) -> Graph:
    """Words with the same stem, and translations that are spelt much alike."""
    by_stem = defaultdict(list)
    for target, plain in enumerate(french.plain):
        by_stem[stem(plain)].append(target)

    def same_stem() -> Iterator[Edge]:
        for source, word in enumerate(english.words):
            if not word.traits & Trait.INFLECTED:
                for target in by_stem.get(stem(english.plain[source]), ()):
                    if not _is_affix(word.text) or _is_affix(french.texts[target]):
                        yield source, target, 1.0

    pairs = (graph(same_stem(), len(english), len(french)) + (votes > 0) * 2).tocoo()
    sources, targets = [english.plain[w] for w in pairs.row], [french.plain[w] for w in pairs.col]
    alike = process.cpdist(sources, targets, scorer=fuzz.ratio) / 100
    # Short words look alike by chance (chat, pain), unless a dictionary agrees.
    by_length = np.clip((np.array([len(word) for word in sources]) - 2.5) / 4, 0.1, 1)
    by_length[[_is_affix(english.texts[word]) for word in pairs.row]] = 1
    pairs.data = np.where(pairs.data >= 2, alike * (alike >= 0.7), alike * by_length)
    return pairs.tocsr()


def true_friends(links: Graph, english_vectors: Array, french_vectors: Array) -> Graph:
    """The same links, weakened where the two words' meanings are far apart."""
    pairs = links.tocoo()
    closeness = np.einsum("ij,ij->i", english_vectors[pairs.row], french_vectors[pairs.col])
    unknown = closeness == 0
    pairs.data = pairs.data * np.where(unknown, 0.7, np.clip(closeness / 0.4, 0, 1) ** 1.5)
    return pairs.tocsr()
