"""A position on one line of a file, typed by hand or saved by a spreadsheet."""

import re

from grundy_atlas.errors import AtlasError, quoted
from grundy_atlas.text.numerals import JUST_DIGITS, fold_width, read_heaps

_PLAIN_LINE = re.compile(rf"(?:(?:{JUST_DIGITS})(?: +|$))*+")
# Three things are skipped: a comment, Excel's `sep=;` line, and a Markdown code fence.
# A spreadsheet's error, such as #REF! or #N/A, is not taken for a comment.
_NOT_DATA = re.compile(r'#(?![A-Z][A-Z0-9/]*[!?]|N/A).*|^"?sep=.*|^```.*')
_END_OF_FILE_MARK = "\x1a"  # Ctrl-Z, with which some Windows programs end a file.
# `1,234` is two heaps, as it is on the command line. But where the line sets its heaps apart in
# another way, as in `1,234;5` or `"1,234",5`, it may well be one number.
_DOUBTFUL = (
    re.compile(r'(?:^|[\s;"])([0-9]{1,3}(?:,[0-9]{3})+)(?:$|[\s;"])'),
    re.compile(r'(?:^|[\t;,"])([0-9]{1,3}(?:[^\S\t][0-9]{3})+)(?:$|[\t;,"])'),
)
# A spreadsheet may write 5 as 5.0 or 5.00. But 5.000 could mean five thousand, so it is left.
_EMPTY_DECIMALS = re.compile(r"(?<=[0-9])\.00?(?![0-9eE])")


def read_position_line(line: str) -> list[int]:
    """The line's heaps: none if it is blank or a comment. A `#` starts a comment."""
    if _PLAIN_LINE.fullmatch(line):  # Nearly every line of a long file.
        return list(map(int, line.split()))
    text = _NOT_DATA.sub("", fold_width(line)).replace(_END_OF_FILE_MARK, "").strip()
    for pattern in _DOUBTFUL:
        found = pattern.search(text)
        if found and found[1] != text:
            raise AtlasError(
                f"{quoted(found[1])} could be one heap or several; write numbers without "
                "thousands separators, and put the same sign between all the heaps"
            )
    return read_heaps(_EMPTY_DECIMALS.sub("", text).replace('"', " "))
