"""A zip of a site, with its own manifest, whose bytes depend on the site alone."""

import io
import zipfile
import zlib

from grundy_atlas.output.manifest import MANIFEST, Manifest, checksum

_UNIX = 3
_ORDINARY_FILE = 0o100644 << 16
"""The Unix mode rw-r--r-- of a regular file, shifted to where the zip format keeps it."""
_LEVEL = 5
"""On lists of numbers, the usual level 6 takes twice as long and saves nothing."""
_SHORT_WINDOW_BITS = 9
"""Numbered rows pack a sixth smaller if each may refer only to the 512 bytes before it."""
_NUMBERED_ROWS = ("/values.txt", "/values.csv")


class Archive:
    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        self._zip = zipfile.ZipFile(self._buffer, "w")
        self._checksums: dict[str, str] = {}

    def add(self, address: str, content: bytes) -> None:
        self._checksums[address] = checksum(content)
        entry = zipfile.ZipInfo(address)  # Its date is always 1980, so that builds repeat.
        entry.create_system, entry.external_attr = _UNIX, _ORDINARY_FILE
        entry.compress_type, entry.file_size = zipfile.ZIP_DEFLATED, len(content)
        window_bits = _SHORT_WINDOW_BITS if address.endswith(_NUMBERED_ROWS) else zlib.MAX_WBITS
        with self._zip.open(entry, "w") as stream:
            # zipfile has no setting for the window. The minus sign asks zlib for no header.
            vars(stream)["_compressor"] = zlib.compressobj(_LEVEL, wbits=-window_bits)
            stream.write(content)

    def finish(self) -> bytes:
        self.add(MANIFEST, Manifest(self._checksums).to_bytes())
        self._zip.close()
        return self._buffer.getvalue()
