"""What blendgen asks of an MT system, and the user's own program as one."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from typing import Protocol

from blendgen.errors import InputError
from blendgen.formats.nbest import Hypothesis


class System(Protocol):
    def translate(self, sentences: Sequence[str], n: int) -> list[list[Hypothesis]]:
        """For each sentence, its translations, best first: n of them if the system can."""

    def can_write(self, character: str) -> bool:
        """Whether a character of the source can reach the translation."""


class Program:
    """A command that reads a sentence a line and writes its translation, both in UTF-8."""

    def __init__(self, command: str) -> None:
        try:
            # POSIX rules would eat the backslashes of a Windows path.
            words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
        except ValueError as error:
            raise InputError(f"cannot read --command: {str(error).lower()}") from error
        if not words:
            raise InputError("--command is empty")
        self._words = words

    def can_write(self, character: str) -> bool:
        return True

    def translate(self, sentences: Sequence[str], n: int) -> list[list[Hypothesis]]:
        name = self._words[0]
        given = "".join(f"{sentence}\n" for sentence in sentences).encode()
        try:
            done = subprocess.run(self._words, input=given, stdout=subprocess.PIPE, check=True)
            lines = [line.decode("utf-8-sig").strip() for line in done.stdout.splitlines()]
        except OSError as error:
            raise InputError(f"cannot run {name}: {error.strerror}") from error
        except subprocess.CalledProcessError as error:
            raise InputError(f"{name} failed with exit status {error.returncode}") from error
        except UnicodeDecodeError as error:
            raise InputError(f"{name} must write UTF-8") from error
        if len(lines) != len(sentences):
            raise InputError(
                f"{name} was given {len(sentences)} lines and wrote {len(lines)}; "
                "it must write one line for each"
            )
        return [[Hypothesis(line)] for line in lines]
