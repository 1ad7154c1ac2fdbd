"""What every formula offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from grundy_atlas.rules.rule import Option, Record

Numbers = NDArray[np.int64]
LARGEST_IN_ARRAYS = 2**62
"""Heaps up to this can be worked in 64-bit arrays, with room to add."""


class Formula(ABC):
    name: ClassVar[str]
    suits_misere: ClassVar[bool] = False
    """Is it proved that every heap meets the condition in `engine/misere.py`?"""

    @abstractmethod
    def value(self, heap: int) -> int: ...

    @abstractmethod
    def values(self, heaps: Numbers) -> Numbers:
        """The values of many heaps at once."""

    @abstractmethod
    def options_with_value(self, heap: int, target: int) -> Iterator[Option]:
        """The heap's options that have the target value, one at a time, in ascending order."""

    def finds_every_option(self, heap: int) -> bool:
        """Is `options_with_value` complete for this heap?

        Even when it is not, it finds at least one option for each value below the heap's own.
        """
        return True

    @property
    @abstractmethod
    def statement(self) -> str:
        """The formula as a sentence."""

    @property
    def period(self) -> int | None:
        """The least period, which holds from heap 0. None if the values grow without end."""
        return None

    @property
    def unbounded(self) -> bool:
        return self.period is None

    def record(self) -> Record:
        return {"name": self.name}


def lowest_bit(number: int) -> int:
    """The largest power of two that divides a positive number."""
    return number & -number
