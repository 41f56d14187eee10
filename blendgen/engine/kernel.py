"""How the kernels are compiled.

A kernel calls only functions of its own file, since numba's cache misses changes elsewhere.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use, without the GIL, so that plain threads can share the work."""
    try:
        return cast(Function, njit(nogil=True, cache=True)(function))
    except RuntimeError:  # No folder is writable: compile anew in each process.
        return cast(Function, njit(nogil=True)(function))
