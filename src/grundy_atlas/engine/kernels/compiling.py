"""How kernels are compiled, and two machine instructions that numba does not offer."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])


class _OptionalCache(FunctionCache):  # type: ignore[misc]
    """numba's cache of compiled code, which only saves time, so its failures are ignored.

    A damaged file can raise any kind of error as it is unpickled.
    """

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:
            with suppress(OSError):
                self.flush()  # Start an empty index, so that the next run finds a sound cache.
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)


def kernel(function: Function) -> Function:
    """Compile on first use, and cache beside the source or else in the user's cache folder."""
    compiled = numba.njit(nogil=True)(function)
    with suppress(RuntimeError):  # Neither place can be written.
        compiled._cache = _OptionalCache(function)  # As `cache=True` does, with our own class.
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """A step of a kernel, compiled into its caller."""
    return cast(Function, numba.njit(inline="always")(function))


# A numba intrinsic returns its type signature, and a function that emits the LLVM instruction.
def _trailing_zeros(typing_context: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(numba.boolean, False))

    return word(word), generate


trailing_zeros: Callable[[Any], int] = intrinsic(_trailing_zeros)
"""The index of a word's lowest set bit; the word's width if it has none."""


def _shift_left(typing_context: Any, word: Any, places: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.shl(arguments[0], context.cast(builder, arguments[1], places, word))

    return word(word, places), generate


shift_left: Callable[[Any, Any], int] = intrinsic(_shift_left)
"""`word << places` in the word's own width.

numba's `<<` widens to 64 bits, so a vector instruction would handle half as many words.
"""
