"""Where Markdown's habits, which are those of English, would spoil a Chinese text."""

import re
from xml.etree.ElementTree import Element

_WIDE = "[\u3000-\u303f\u3400-\u9fff\uff00-\uffef]"
"""A Chinese character, or a full-width sign."""
_LINE_BREAK = re.compile(rf"(?<={_WIDE})\n(?={_WIDE})")


def has_chinese(text: str) -> bool:
    return re.search(_WIDE, text) is not None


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
