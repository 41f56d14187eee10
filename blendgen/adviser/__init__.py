"""The user's own language model, which steers the engine and chooses among its names."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, Unpack

from blendgen import api
from blendgen.values import Suggestions

TIMEOUT = 120.0
"""In seconds. A model on a laptop may take a minute to write an answer."""


class Answers(Protocol):
    """Where usable answers are kept, by a digest of their request. A dict will do."""

    def get(self, key: str, /) -> str | None: ...

    def __setitem__(self, key: str, answer: str, /) -> None: ...


class Adviser:
    """A model behind OpenAI's chat completions, as Ollama, llama.cpp and LM Studio serve them.

    `url` must be on this machine, unless `allow_remote`. A key, if the server wants one, is read
    from BLENDGEN_ADVISER_KEY. No request is sent again whose answer is in `answers`.
    """

    def __init__(
        self, url: str, model: str, *, allow_remote: bool = False, timeout: float = TIMEOUT
    ) -> None:
        from blendgen.adviser.chat import Chat

        self.chat = Chat(url, model, allow_remote, timeout)
        self.answers: Answers = {}

    def suggest(
        self,
        name: str,
        about: str = "",
        n: int = 10,
        *,
        skip: Callable[[str], bool] = lambda name: False,
        cuts: bool = False,
        **steering: Unpack[api.Steering],
    ) -> Suggestions:
        """As `blendgen.suggest`, in the model's order, for two requests whatever `n` and `skip`.

        If the model is of no use, the list is the engine's own, and `adviser_problem` says why.
        """
        from blendgen.adviser.chat import AdviserError
        from blendgen.adviser.consulting import Consultation, settled

        steering = settled(steering)
        # First, so that nothing is sent for input that is refused.
        alone = api.suggest(name, about, n, skip=skip, cuts=cuts, **steering)
        consultation = Consultation(self.chat, self.answers, alone.name, about, steering)
        try:
            return consultation.run(n, skip, cuts)
        except AdviserError as error:
            return replace(alone, adviser_problem=f"the adviser {error}")
