"""Text as lines of cells, and the card that a cell holds."""

import csv
import re
import unicodedata

from ..messages import say
from ..text import tidy
from .reading import WordListError

SEPARATORS = ",;\t|，；、"

_QUOTED = rf'(?<![^\n{SEPARATORS}]) *+"(?:[^"]|"")*+" *+(?![^\n{SEPARATORS}])'
_QUOTED_CELL = re.compile(_QUOTED)
_QUOTED_OR_SEPARATOR = re.compile(f"({_QUOTED})|[{SEPARATORS}]")
_BULLET = re.compile(r"(?:[-*+–—] |[-–—](?=[^\W\d])|[•·▪◦‣●] ?|\[[ x]?\] ?)*")
NUMBERING = re.compile(r"[(#]?(\d{1,6})([.):]| -)(?!\d) ?(?=.)")
_CLOSERS = {
    '"': '"', "'": "'", "“": "”", "”": "”", "‘": "’", "„": "“", "«": "»", "»": "«", "[": "]",
    "`": "`", "*": "*", "=": "=",
}  # fmt: skip
_OPENERS = {closer: opener for opener, closer in reversed(_CLOSERS.items())}
_ORNAMENT = re.compile("[\u2500-\u25ff★☆☐☑☒✓\u2800\ufffd]")
_LONGEST_CLEANED = 100  # Anything longer is no card, and cleaning it would not take linear time.


def lines_of(text: str) -> list[str]:
    """A quoted cell that runs over several lines stays on one."""
    text = text.replace("\ufeff", "").replace("\r\n", "\n")
    return _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text).splitlines()


def separator_in(line: str) -> str | None:
    """The first one that no quotes protect."""
    return next((found[0] for found in _QUOTED_OR_SEPARATOR.finditer(line) if not found[1]), None)


def split_line(line: str, separator: str | None = None) -> list[str]:
    """A line's cells, without the empty ones at its end. With no `separator`, all of them split."""
    if separator is None:
        line, separator = _QUOTED_OR_SEPARATOR.sub(lambda found: found[1] or ",", line), ","
    quote = None if line.count('"') % 2 else '"'  # An odd one is a slip, or stands for inches.
    try:
        row = next(csv.reader([line], delimiter=separator, quotechar=quote, skipinitialspace=True))
    except csv.Error as error:
        raise WordListError(say("This cannot be read as a list: {cause}.", cause=error)) from None
    cells = [*map(tidy, row)]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def split_list(line: str) -> list[str]:
    """A list pasted into a spreadsheet's first cell comes back as one quoted cell."""
    cells = split_line(line)
    pasted = len(cells) == 1 and cells[0].count(",") + cells[0].count(";") > 1
    return split_line(cells[0]) if pasted and "=" not in cells[0] else cells


def card_in(cell: str) -> str:
    """In lower case, and without a bullet, quotes or a full stop around it."""
    text = cell.lower()
    if text.isalnum() or len(text) > _LONGEST_CLEANED:
        return text
    text = _BULLET.sub("", text, count=1) or text
    while (inner := _unwrapped(text)) != text:
        text = inner
    return text[:-1] if text.count(".") == 1 and text.endswith(".") else text


def is_card(text: str) -> bool:
    """Letters, digits and emoji make a card. Rules and check boxes do not."""
    return any(
        c.isalnum() or (unicodedata.category(c) == "So" and not _ORNAMENT.match(c)) for c in text
    )


def _unwrapped(text: str) -> str:
    """A mark at one end goes, unless its mate is inside, as in 灯[lamp]."""
    first, middle, last = text[:1], text[1:-1], text[-1:]
    if len(text) > 1 and _CLOSERS.get(first) == last and (first in "'‘*=" or last not in middle):
        return middle.strip()
    if first in _CLOSERS and _CLOSERS[first] not in middle.lstrip(first):
        return text[1:].strip()
    if last in _OPENERS and _OPENERS[last] not in middle.rstrip(last):
        return text if text.endswith(("in'", "in’")) else text[:-1].strip()
    return text
