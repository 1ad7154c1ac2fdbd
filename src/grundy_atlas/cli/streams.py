"""The standard streams, made to behave alike on every system, even when they are closed."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

from grundy_atlas.errors import AtlasError

STANDARD_INPUT = "-"


class _ReaderLeftError(BrokenPipeError):
    """The program that reads our output, such as `head`, has closed the pipe."""


class _Output(io.TextIOWrapper):
    """Standard output that raises `_ReaderLeftError` when its pipe has been closed."""

    def __init__(self, original: io.TextIOWrapper) -> None:
        original.flush()
        self._original = original  # If it were collected, it would close the buffer that we share.
        super().__init__(
            original.buffer,
            original.encoding,
            # A title or a folder's name may not fit the encoding of a pipe or an old terminal.
            errors="backslashreplace",
            newline="\n",
            line_buffering=original.line_buffering,
            write_through=original.write_through,
        )

    def write(self, text: str) -> int:
        with _naming_a_closed_pipe():
            return super().write(text)

    def flush(self) -> None:
        with _naming_a_closed_pipe():
            super().flush()


@contextmanager
def _naming_a_closed_pipe() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports EINVAL.
            raise _ReaderLeftError from error
        raise


def prepare_streams() -> None:
    """A closed stream (`>&-`) becomes the null device, and lines end in `\\n` on every system."""
    for descriptor, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
        if getattr(sys, name) is None:
            # Otherwise the next file that we open would get this descriptor, and our output.
            _point_at_null_device(descriptor)
            setattr(sys, name, open(descriptor, mode, closefd=False))  # noqa: SIM115
    if type(sys.stdout) is io.TextIOWrapper:
        sys.stdout = _Output(sys.stdout)


def discard(stream: IO[Any]) -> None:
    """Give up on a stream that has failed. Python flushes it at exit, and would complain again."""
    _point_at_null_device(stream.fileno())


@contextmanager
def reader_may_leave() -> Iterator[None]:
    """Go on after the output's reader has gone (`| head`), to reach the right exit status."""
    try:
        yield
        sys.stdout.flush()
    except _ReaderLeftError:
        discard(sys.stdout)


def flush_or_discard_output() -> None:
    with suppress(OSError):
        sys.stdout.flush()
        return
    discard(sys.stdout)


def open_input(name: str) -> io.BufferedReader:
    """The named file, or standard input for `-`."""
    if not name.strip():
        raise AtlasError("the file's name is empty; for standard input, write -")
    if name == STANDARD_INPUT:
        return open(sys.stdin.fileno(), "rb", closefd=False)
    return open(name, "rb")  # noqa: PTH123


def _point_at_null_device(descriptor: int) -> None:
    null = os.open(os.devnull, os.O_RDWR)
    if null != descriptor:
        os.dup2(null, descriptor)
        os.close(null)
