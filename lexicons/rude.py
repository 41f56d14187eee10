"""The rude words that open sources add to `fr-rude.tsv`, one file for each licence.

The two word lists also hold everyday words with a rude second sense (chat, poil), so a listed word
counts only if Wiktionary's first sense bears it out, or if it is not a word in common use.
"""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from blendgen import arrays
from blendgen.engine.checks.rude_words import OWN_LIST, read_list
from blendgen.lexicon.letters import plain
from lexicons.fetch import SOURCES
from lexicons.sources import french

Label = tuple[str, str]
"""A severity and a kind."""

# A sense that opens so says that the word is a plain synonym of one that is barred.
_BARRED_SENSE = re.compile(
    r"(pénis|vulve|vagin|testicules?|anus|sperme|prostituée?|proxénète|sodomi(e|ser)|fellation"
    r"|(se )?masturb(er|ation)|coït(er)?|éjaculer|forniquer|homosexuel(le)?|sexe (de la femme"
    r"|de l'homme|féminin|masculin)|(pratique|position) sexuelle)\b"
)
_DELICATE_SENSE = re.compile(
    r"\b(pénis|vulve|vagin|testicules?|anus|clitoris|sodom|prostitu|masturb|coït|éjacul|orgasm"
    r"|érotique|porno|fellation|excrément|défé[cq]|nazi"
    r"|(acte|rapport|relation|désir|plaisir)s? sexuel)"
)
# Further on, a definition speaks of other things than the word's own meaning.
_OPENING = 60


def build(cache: Path, packs: Path) -> None:
    """Write `*-rude-SOURCE.tsv` beside the French words, which must be built already."""
    senses = {word: found[0].lower() for word, found in french.definitions(cache).items()}
    headwords = set(arrays.to_strings(arrays.load(packs / "fr-words.npz")["texts"]))
    common = headwords | {form.text for form in french.lexique(cache)}
    own = list(read_list(OWN_LIST))
    settled = {word for family in own for word in family.words}
    stems = [
        (stem.strip("-"), (str(family.severity), family.kind))
        for family in own
        for stem in family.spellings.split()
        if stem[0] == stem[-1] == "-"
    ]

    def label(word: str, is_listed: bool) -> Label | None:
        sense = senses.get(word, "")[:_OPENING]
        is_slang = is_listed and word not in common
        if _BARRED_SENSE.match(sense):
            return "severe", "sexual"
        if is_slang or _DELICATE_SENSE.search(sense):
            inherited = (found for stem, found in stems if stem in plain(word))
            return next(inherited, ("warning", "mild" if is_slang else "sensitive"))
        return None

    for source, words in (
        ("cuss", _cuss(cache, "fr.js")),
        ("naughty-words", _naughty_words(cache)),
        ("wiktionnaire", headwords),
    ):
        fresh = (word for word in words if word.islower() and word.isalpha() and len(word) > 3)
        labels = {
            word: found
            for word in fresh
            if word not in settled and (found := label(word, source != "wiktionnaire"))
        }
        _write(packs / f"fr-rude-{source}.tsv", source, labels)
        settled |= set(labels)
    english = dict.fromkeys(_cuss(cache, "index.js"), ("severe", "obscene"))
    _write(packs / "en-rude-cuss.tsv", "cuss", english)


def _cuss(cache: Path, file: str) -> Iterable[str]:
    """The words that cuss rates as surely profane."""
    return re.findall(r"^  (\w+): 2", (cache / "cuss/package" / file).read_text("utf-8"), re.M)


def _naughty_words(cache: Path) -> Iterable[str]:
    words: list[str] = json.loads((cache / "naughty-words/package/fr.json").read_bytes())
    return words


def _write(path: Path, source: str, labels: Mapping[str, Label]) -> None:
    lines = [
        "# Built by lexicons/rude.py: a selection, with severities added. Do not edit.",
        f"# Source: {SOURCES[source].credit}. Licence: {SOURCES[source].licence}.",
        "# severity\tkind\tword",
        *("\t".join((*labels[word], word)) for word in sorted(labels)),
    ]
    path.write_text("\n".join(lines) + "\n", "utf-8")
