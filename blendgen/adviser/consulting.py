"""One name's two requests: the model proposes, the engine searches, and the model chooses."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import filterfalse
from typing import TYPE_CHECKING, Any, TypeVar

from blendgen import api
from blendgen.adviser import prompts, reading
from blendgen.adviser.chat import AdviserError, Chat
from blendgen.adviser.vetting import is_french, is_obscene, vetted
from blendgen.text import fold
from blendgen.values import Candidate, Suggestions

if TYPE_CHECKING:
    from blendgen.adviser import Answers

_STEERED, _UNSTEERED = 40, 20
"""The engine's names that the model sees: from its own ideas and words, and from the engine's."""
_MOST_COINED = 20
_FEWEST_NAMES = 3
"""An answer with fewer is taken for nonsense."""

Read = TypeVar("Read")


def settled(steering: Mapping[str, Any]) -> Any:
    """Steering that can be read many times, though it was given as iterators."""

    def kept(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: kept(each) for key, each in value.items()}
        if isinstance(value, set | frozenset):  # or each run would send another request
            return tuple(sorted(value, key=str))
        return tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else value

    return kept(steering)


class Consultation:
    def __init__(
        self, chat: Chat, answers: "Answers", name: str, about: str, steering: Mapping[str, Any]
    ) -> None:
        self._chat, self._answers = chat, answers
        self._name, self._about, self._steering = name, about, steering

    def run(self, count: int, skip: Callable[[str], bool], with_cuts: bool) -> Suggestions:
        suggest = partial(api.suggest, self._name, self._about, cuts=with_cuts)
        case = prompts.case(self._name, self._about, self._steering)
        proposal = self._ask(prompts.PROPOSING, case, _sensible)
        steering = self._steered_by(proposal)
        found = suggest(_STEERED, **steering)
        unsteered = suggest(_UNSTEERED, **self._steering)

        def vet(names: Sequence[reading.Coinage]) -> list[Candidate]:
            return vetted(names[:_MOST_COINED], found, self._about, steering)

        # A name that both made counts as the engine's, which knows its derivation.
        field = list(_distinct([*found.candidates, *unsteered.candidates, *vet(proposal.names)]))
        by_name = {candidate.name.casefold(): candidate for candidate in field}

        def choice(answer: str) -> list[Candidate]:
            named = reading.coinages(answer)
            new = [each for each in named if each.words and each.name.casefold() not in by_name]
            known = by_name | {candidate.name.casefold(): candidate for candidate in vet(new)}
            chosen = [known[key] for each in named if (key := each.name.casefold()) in known]
            if len(chosen) < min(_FEWEST_NAMES, max(len(field), 1)):
                raise AdviserError("chose too few names that can be used")
            return chosen

        chosen = self._ask(prompts.CHOOSING, prompts.case_with(case, field, proposal.names), choice)
        rest = suggest(count + len(chosen), skip=skip, **steering)
        candidates = [
            replace(candidate, variants=tuple(filterfalse(skip, candidate.variants)))
            for candidate in _distinct([*chosen, *rest.candidates, *unsteered.candidates])
            if not skip(candidate.name)
        ][:count]
        cuts = {cut.name: cut for each in (unsteered, rest, found) for cut in each.cuts}
        shown = (cuts[name] for each in candidates for name in each.variants if with_cuts)
        return replace(found, candidates=tuple(candidates), cuts=tuple(shown))

    def _ask(self, instructions: str, case: str, read: Callable[[str], Read]) -> Read:
        """An answer is kept only once `read` has found it usable."""
        key = sha256(json.dumps([self._chat.model, instructions, case]).encode()).hexdigest()
        kept = self._answers.get(key)
        answer = kept or self._chat.answer(instructions, case)
        result = read(answer)
        if not kept:
            self._answers[key] = answer
        return result

    def _steered_by(self, proposal: reading.Proposal) -> dict[str, Any]:
        """The user's steering stands. Unlike pins, a lexicon's words give way to bans."""
        own = self._steering.get("lexicon") or ()
        pairs = [
            (english, word)
            for idea, words in proposal.words.items()
            # The engine keeps a term such as "sea lion" whole, and takes "shy crab" apart.
            for english in dict.fromkeys((idea.text, idea.text.split()[-1]))
            for word in filterfalse(is_obscene, words)
        ]
        return {
            **self._steering,
            "kind": self._steering.get("kind") or proposal.kind,
            "ideas": self._steering.get("ideas") or tuple(proposal.words),
            "lexicon": (*pairs, *(own.items() if isinstance(own, Mapping) else own)),
        }


def _sensible(answer: str) -> reading.Proposal:
    proposal = reading.proposal(answer)
    words = [word for each in proposal.words.values() for word in each]
    if 2 * sum(map(is_french, words)) <= len(words) or len(proposal.names) < _FEWEST_NAMES:
        raise AdviserError("did not answer with ideas, French words and names")
    return proposal


def _distinct(candidates: Iterable[Candidate]) -> Iterator[Candidate]:
    seen = set()
    for candidate in candidates:
        if (spelling := fold(candidate.name)) not in seen:
            seen.add(spelling)
            yield candidate
