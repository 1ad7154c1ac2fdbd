"""Reading the chunks in which a game's values are stored. docs/addresses.md has their format."""

import base64
import re
import zlib
from typing import Protocol

import numpy as np

from grundy_atlas.verify.audit import Audit
from grundy_atlas.verify.definition import ValueArray
from grundy_atlas.verify.files import SiteFiles

_CHUNK = re.compile(r'atlasChunk\(([124]),"([^"]*)"\);\s*')


class Chunked(Protocol):
    """What a game's record says about its chunks."""

    @property
    def slug(self) -> str: ...
    @property
    def stored(self) -> int: ...
    @property
    def chunk_size(self) -> int: ...
    @property
    def checksums(self) -> list[int]: ...


def chunk_address(record: Chunked, cell: int) -> str:
    return f"{record.slug}/data/chunk-{cell // record.chunk_size}.js"


def read_chunks(files: SiteFiles, record: Chunked, audit: Audit) -> ValueArray:
    """The stored values, up to the first chunk that cannot be read."""
    values: ValueArray = np.zeros(record.stored, np.uint8)
    readable = record.stored
    for index, checksum in enumerate(record.checksums):
        first = index * record.chunk_size
        count = min(record.chunk_size, record.stored - first)
        address = chunk_address(record, first)
        cells = _cells(files.text(address), count)
        if cells is None:
            audit.fault(address, "cannot be read as a whole chunk")
            readable = min(readable, first)
            continue
        if zlib.crc32(cells.tobytes()) != checksum:
            audit.fault(address, "is not the chunk that the lookup expects")
        values = values.astype(np.promote_types(values.dtype, cells.dtype), copy=False)
        values[first : first + count] = cells
    return values[:readable]


def _cells(script: str, count: int) -> ValueArray | None:
    if not (parts := _CHUNK.fullmatch(script)):
        return None
    size, unpacker = count * int(parts[1]), zlib.decompressobj()
    try:
        raw = unpacker.decompress(base64.b64decode(parts[2]), max_length=size + 1)
    except (ValueError, zlib.error):
        return None
    return np.frombuffer(raw, f"<u{parts[1]}") if unpacker.eof and len(raw) == size else None
