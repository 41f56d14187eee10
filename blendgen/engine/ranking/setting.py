"""What the judge knows about a play's setting: the kind of name, its lead, and its template."""

from functools import cached_property

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.framing.aptness import Aptness, is_address, is_personal
from blendgen.engine.ranking.alignment import Alignment, Spoken, Trace, traces
from blendgen.lang.fr.speech import merged_phones
from blendgen.lexicon import letters
from blendgen.lexicon.letters import WIDTH, plain
from blendgen.lexicon.templates import Sort, templates
from blendgen.lexicon.words import lexicon
from blendgen.values import Kind

_IDLE = 0.25
"""A word that says no idea better than this may still be there for a reason: a phrase needs it."""
_FRAMES = ("has_lead", "has_template", "in_phrase", "is_literal", "is_glued", "is_spoken")
_TEMPLATE_FACTS = (
    *(f"on_{sort.name}" for sort in Sort),
    *("known2", "known3", "template_syllables", "frame_syllables", "long_frame", "meaning"),
    *("is_equivalent", "is_mended", "ends_template", "opens_template", "host_is_theme"),
    *("host_heard", "play_heard", "host_seen", "play_seen", "phones_kept", "phones_changed"),
    *("letters_changed", "rhyme1", "rhyme2", "rhyme3", "rhyme4", "onset", "same_beat"),
    *("longer", "shorter", "vowels_kept", "same_vowels", "host_syllables", "same_sound"),
    *("host_shows", "near_in_meaning"),
)


def bare_shape(aptness: Aptness, count: int) -> dict[str, Array]:
    """`Setting.shape` for so many names with no frame."""
    kind, tokens = aptness.request.kind, aptness.written.tokens
    facts = {str(each): each == kind for each in Kind} | dict.fromkeys(_FRAMES, False)
    told = {"is_brief": not tokens, "english_words": min(len(tokens), 3)}
    return {fact: np.full(count, value) for fact, value in (facts | told).items()}


class Setting:
    def __init__(self, alignment: Alignment, aptness: Aptness) -> None:
        self._of, self._aptness = alignment, aptness
        self._frames = [each.frame for each in alignment.derivations]
        self._templates = np.array([frame.template for frame in self._frames], dtype=np.int64)
        self._rows = np.flatnonzero(self._templates >= 0)
        """The names that play on a template."""

    @cached_property
    def shape(self) -> dict[str, Array]:
        """For each name, what every term needs to know, since a blend is judged as no phrase is."""
        of, frames = self._of, self._frames
        hosts = [plain(frame.host) for frame in frames]
        return bare_shape(self._aptness, len(of)) | {
            "has_lead": np.array([bool(frame.lead) for frame in frames]),
            "has_template": self._templates >= 0,
            "in_phrase": np.array([bool(frame.before or frame.after) for frame in frames]),
            "is_literal": np.array(hosts) == np.array(of.spellings),
            "is_glued": np.array([" " in frame.host for frame in frames]),
            "is_spoken": np.array([each.frame.is_spoken(each.play) for each in of.derivations]),
        }

    @cached_property
    def facts(self) -> dict[str, Array]:
        of, written = self._of, self._aptness.written
        names, leads = of.names, [frame.lead for frame in self._frames]
        heads = {lead: plain(lead.partition(" ")[0]) for lead in set(leads)}
        chimes = [(heads[lead], play) for lead, play in zip(leads, of.spellings, strict=True)]
        standing = np.bincount(of.standing_owners, minlength=len(of))
        themes = np.bincount(of.standing_owners, self._aptness.themes[of.standing_words], len(of))
        facts = self.shape | {
            "english_address": np.full(len(of), bool(written.address)),
            "has_address": np.array([bool(lead) and is_address(lead) for lead in leads]),
            "has_head": np.array([bool(lead) and not is_personal(lead) for lead in leads]),
            "head_is_linked": np.array([" " in lead[:-1] for lead in leads]),
            "alliterates": np.array([lead[:1] == play[:1] for lead, play in chimes]),
            "chimes": np.array([lead[-2:] == play[-2:] for lead, play in chimes]),
            "name_length": np.log(np.array(list(map(len, names))) + 1),
            "name_tokens": np.minimum([name.count(" ") for name in names], 6),
            "play_tokens": np.minimum(list(map(len, of.main_tokens)), 4),
            "play_words": np.minimum(of.counts, 3),
            "no_word": of.counts == 0,
            "is_word": of.lemmas >= 0,
            "standing_words": np.minimum(standing, 2),
            "standing_theme": np.minimum(themes, 1.5),
            "play_theme": np.minimum(of.totals(self._aptness.themes[of.words]), 2),
            "idle_words": np.minimum(of.totals(self._aptness.themes[of.words] < _IDLE), 3),
            "is_free": (self._templates < 0) & (of.token_counts > 1),
            "strays": np.minimum(self.strays, 6),
        }
        own = self._template_facts() if len(self._rows) else {}
        for fact in _TEMPLATE_FACTS:
            facts[fact] = np.zeros(len(of), dtype=np.float32)
            facts[fact][self._rows] = own.get(fact, 0)
        return facts

    @cached_property
    def strays(self) -> Array:
        """For each name, the letters of its play that are neither a word's nor its host's."""
        of, strays = self._of, self._of.strays.copy()
        if len(self._rows):
            covered = of.covered[self._rows] | (self._traces[0].marks > 0)
            is_glued = self.shape["is_glued"][self._rows]
            left = (of.sizes[self._rows] - covered.sum(axis=1)) * ~is_glued
            strays[self._rows] = np.minimum(strays[self._rows], left)
        return strays

    @cached_property
    def _hosts(self) -> Spoken:
        return Spoken([self._frames[row].host for row in self._rows.tolist()], lexicon("fr"))

    @cached_property
    def _traces(self) -> tuple[Trace, Trace]:
        of, hosts, rows = self._of, self._hosts, self._rows
        return traces((of.rows[rows], of.phones[rows]), (hosts.rows, hosts.phones), "fr")

    def _template_facts(self) -> dict[str, Array]:
        known, rows, aptness = templates(), self._rows, self._aptness
        numbers, frames = self._templates[rows], [self._frames[row] for row in rows.tolist()]
        rest = known.syllables[numbers] - self._hosts.syllables
        hosts = [aptness.row_of(frame.host) if " " not in frame.host else -1 for frame in frames]
        texts = [(frame.before + frame.host + frame.after).lower() for frame in frames]
        return {
            **{f"on_{sort.name}": known.sorts[numbers] == sort for sort in Sort},
            **{f"known{n}": known.known[numbers] >= n for n in (2, 3)},
            "template_syllables": np.minimum(known.syllables[numbers], 10),
            "frame_syllables": np.clip(rest, 0, 5),
            "long_frame": np.clip(rest - 5, 0, 6),
            "meaning": aptness.closeness[numbers],
            "is_equivalent": numbers == aptness.equivalent,
            "is_mended": np.array(texts) != [known.texts[n].lower() for n in numbers.tolist()],
            "ends_template": np.array([not frame.after for frame in frames]),
            "opens_template": np.array([len(frame.before) < 5 for frame in frames]),
            "host_is_theme": np.append(aptness.themes, 0)[hosts],
            **self._resemblance(),
        }

    def _resemblance(self) -> dict[str, Array]:
        """Of each play to the word that it stands for."""
        of, hosts, rows, french = self._of, self._hosts, self._rows, lexicon("fr")
        (seen, heard), phone_counts = self._traces, of.phone_counts[rows]
        own, theirs = (
            merged_phones()[phones[:, :WIDTH]] for phones in (of.phones[rows], hosts.phones)
        )
        rhyme = letters.shared_beginning(letters.backwards(own), letters.backwards(theirs))
        vowels = (_vowels_from_end(own) == (wanted := _vowels_from_end(theirs))) & (wanted > 0)
        gap = of.syllables[rows] - hosts.syllables
        by_words = (of.sharing[1][rows] > 0.5) & (heard.marks > 0.5)
        words = np.append(of.table.numbers[of.words], -1)[np.where(of.counts, of.firsts, -1)][rows]
        meanings = french.meanings(hosts.lemmas) * french.meanings(words)
        return {
            "host_heard": heard.matches / np.maximum(hosts.phone_counts, 1),
            "play_heard": heard.matches / np.maximum(phone_counts, 1),
            "host_seen": seen.matches / hosts.sizes,
            "play_seen": seen.matches / np.maximum(of.sizes[rows], 1),
            "phones_kept": np.minimum(heard.matches, 7),
            "phones_changed": (np.maximum(phone_counts, hosts.phone_counts) - heard.matches).clip(
                0, 5
            ),
            "letters_changed": (np.maximum(of.sizes[rows], hosts.sizes) - seen.matches).clip(0, 6),
            **{f"rhyme{n}": rhyme >= n for n in (1, 2, 3, 4)},
            "onset": np.minimum(letters.shared_beginning(own, theirs), 3),
            "same_beat": gap == 0,
            "longer": gap.clip(0, 2),
            "shorter": (-gap).clip(0, 2),
            "vowels_kept": vowels.sum(axis=1),
            "same_vowels": vowels.sum(axis=1) == np.maximum(of.syllables[rows], hosts.syllables),
            "host_syllables": np.minimum(hosts.syllables, 5),
            "same_sound": (own == theirs).all(axis=1),
            "host_shows": np.minimum(heard.matches - by_words.sum(axis=1), 4),
            "near_in_meaning": meanings.sum(axis=1),
        }


def _vowels_from_end(phones: Array) -> Array:
    return lexicon("fr").sounds.vowels(letters.backwards(phones))[:, :5]
