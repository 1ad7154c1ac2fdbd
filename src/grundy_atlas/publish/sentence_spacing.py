"""Templates put a space between sentences, but a Chinese full stop includes its own."""

import re

_VERBATIM = re.compile(r"<(script|pre|code|textarea)\b.*?</\1>", re.DOTALL)
_SPACE_AFTER_STOP = re.compile(
    r"([。！？](?:</(?:a|em|span|strong)>)*)[ \n]+"
    # A badge or an address that follows keeps its space.
    r'(?![ \n]|<\w+ class="basis|[\w.:-]+/)',
    re.ASCII,
)


def close_up_sentences(html: str) -> str:
    """The page without those spaces. Code and scripts are left as they are."""
    pieces: list[str] = []
    start = 0
    for verbatim in _VERBATIM.finditer(html):
        pieces += _SPACE_AFTER_STOP.sub(r"\1", html[start : verbatim.start()]), verbatim[0]
        start = verbatim.end()
    return "".join(pieces) + _SPACE_AFTER_STOP.sub(r"\1", html[start:])
