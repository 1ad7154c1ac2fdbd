"""Templates, scripts and articles, kept compiled between builds in the user's temporary folder.

The cache only saves time. An entry that is stale, damaged or cannot be written is made again.
"""

import contextlib
import hashlib
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import jinja2

_SEAL_BYTES = hashlib.sha256().digest_size


def stamp(files: Iterable[Path]) -> bytes:
    """Changes when one of the files is edited or installed again. It reads none of them."""
    stamps = []
    for file in files:
        status = file.stat()
        # A package may give every file the same mtime, but it cannot choose the ctime.
        stamps.append((str(file), status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return ascii(stamps).encode()


def load(name: str, sources: bytes) -> bytes | None:
    """What was stored under this name, if it was made from the same `sources` and is whole."""
    try:
        entry = _path(name).read_bytes()
    except OSError:
        return None
    seal, content = entry[:_SEAL_BYTES], entry[_SEAL_BYTES:]
    return content if seal == _seal(sources, content) else None


def store(name: str, sources: bytes, content: bytes) -> None:
    """The entry is renamed into place, so builds that run at once do not disturb each other."""
    with contextlib.suppress(OSError), tempfile.TemporaryDirectory(dir=_folder()) as scratch:
        draft = Path(scratch, "entry")
        draft.write_bytes(_seal(sources, content) + content)
        draft.replace(_path(name))


def _seal(sources: bytes, content: bytes) -> bytes:
    return hashlib.sha256(hashlib.sha256(sources).digest() + content).digest()


def _path(name: str) -> Path:
    return _folder() / f"grundy-atlas-{hashlib.sha256(ascii(name).encode()).hexdigest()[:32]}"


@cache
def _folder() -> Path:
    """Jinja makes this folder, and checks that no other user can write to it."""
    try:
        return Path(jinja2.FileSystemBytecodeCache().directory)
    except RuntimeError as error:
        raise OSError(str(error)) from None
