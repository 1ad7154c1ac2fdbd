"""Where the English habits of Markdown and of the templates would spoil a Chinese text."""

import re
from xml.etree.ElementTree import Element

_WIDE = "[\u3000-\u303f\u3400-\u9fff\uff00-\uffef]"
"""A Chinese character, or a full-width sign."""
_LINE_BREAK = re.compile(rf"(?<={_WIDE})\n(?={_WIDE})")
_VERBATIM = re.compile(r"<(script|pre|code|textarea)\b.*?</\1>", re.DOTALL)
_SPACE_AFTER_STOP = re.compile(
    r"([。！？](?:</(?:a|em|span|strong)>)*)[ \n]+"
    # A badge or an address that follows keeps its space.
    r'(?![ \n]|<\w+ class="basis|[\w.:-]+/)',
    re.ASCII,
)


def has_chinese(text: str) -> bool:
    return re.search(_WIDE, text) is not None


def close_up_sentences(html: str) -> str:
    """Templates put a space between sentences, but a Chinese full stop includes its own."""
    pieces: list[str] = []
    start = 0
    for verbatim in _VERBATIM.finditer(html):
        pieces += _SPACE_AFTER_STOP.sub(r"\1", html[start : verbatim.start()]), verbatim[0]
        start = verbatim.end()
    return "".join(pieces) + _SPACE_AFTER_STOP.sub(r"\1", html[start:])


def mend_chinese(root: Element) -> None:
    if not has_chinese("".join(root.itertext())):
        return
    for element in root.iter():
        # A Chinese page shows <em> as dots, but a variable or an English title needs italics.
        if element.tag == "em" and not has_chinese("".join(element.itertext())):
            element.tag = "i"
        # A browser shows a line break as a space, and Chinese has none between its words.
        if element.text and element.tag != "code":
            element.text = _LINE_BREAK.sub("", element.text)
        if element.tail:
            element.tail = _LINE_BREAK.sub("", element.tail)
