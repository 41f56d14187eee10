"""The first suggestions that a batch has given out, shared with its worker processes."""

from hashlib import blake2b
from multiprocessing.sharedctypes import RawArray

from blendgen.text import fold


class Claims:
    """A set of up to `room` names, which one process adds to and others follow.

    The names' digests lie in shared memory, in order. To send the set with each task would take
    time that grows with the square of the cast.
    """

    def __init__(self, room: int) -> None:
        self._shared = RawArray("Q", room)
        self._known: set[int] = set()
        self.count = 0
        """How many names this process knows of."""

    def has(self, name: str) -> bool:
        return _digest(name) in self._known

    def add(self, name: str) -> None:
        self._shared[self.count] = _digest(name)
        self.catch_up(self.count + 1)

    def catch_up(self, count: int) -> None:
        """Learn the first `count` names. Those are already written, so no lock is needed."""
        self._known.update(self._shared[self.count : count])
        self.count = count


def _digest(name: str) -> int:
    return int.from_bytes(blake2b(fold(name).encode(), digest_size=8).digest())
