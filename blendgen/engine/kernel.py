"""How the kernels are compiled.

A kernel calls only functions of its own file, since numba's cache misses changes elsewhere. It
calls none of numpy's, and its caller makes every array: then a process that loads it need neither
compile numba's runtime nor import its array library.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "_nrt": False}


class _Cache(FunctionCache):  # type: ignore[misc]
    """Numba's own readies the whole compiler before it loads anything: a third of start-up."""

    def load_overload(self, sig: object, target_context: object) -> object:
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)

    def _index_key(self, sig: object, codegen: object) -> object:
        """Numba's leaves out the options, and code compiled with others may crash."""
        return super()._index_key(sig, codegen), *_OPTIONS.items()


def kernel(function: Function) -> Function:
    """Compile on first use, without the GIL, so that plain threads can share the work."""
    compiled = njit(**_OPTIONS)(function)
    with suppress(RuntimeError):  # No folder is writable: compile anew in each process.
        compiled._cache = _Cache(function)
    return cast(Function, compiled)
