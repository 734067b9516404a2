"""Finds the words in a pasted list or a spreadsheet's export, and leaves the rest behind."""

import json
import re
from itertools import zip_longest

from .text import tidy

_Row = list[str]

_WIDE_DELIMITERS = str.maketrans("，；、", ",;,")
_CELL = re.compile(r'(?: *"((?:[^"]|"")*)" *|([^,;\t|]*))(?:[,;\t|]|$)')
_QUOTED_CELL = re.compile(r'(?<![^\n,;\t])"(?:[^"]|"")*"(?![^\r\n,;\t])')
_COMMENT = re.compile(r'"?(#(?![\d,;\t|"])|//|```|sep=.\W*$)', re.IGNORECASE)
_LIST_MARK = re.compile(r"^(?:[-*+–—] |[•·▪◦‣●] ?|[(#]?\d+(?:[.):]| -)(?!\d) ?|\[[ x]?\] ?)+")
_NUMBERED = re.compile(r"#?(\d+) (.+)")
_WRAPPERS = "\"'“”‘’„«»`*[]= "
_WORD_HEADING = re.compile(
    r"((my|our|custom|code|codenames|decrypto|game|board) )*(key|code)?words?( ?list)?( ?\d+)?:?"
)
# These could be cards, so they head a column only where the row is plainly a header.
_POSSIBLE_WORD_HEADINGS = frozenset({"term", "terms", "card", "cards", "name", "entry", "text"})
_OTHER_HEADINGS = frozenset({
    "#", "id", "no", "nr", "index", "number", "category", "notes", "theme", "difficulty",
    "definition", "meaning", "frequency", "comment", "comments", "tags", "language", "added by",
})  # fmt: skip
_TITLE_ROWS = 5


def split_words(text: str) -> list[str]:
    """The entries of a list, tidy and in lower case, in order, with duplicates kept."""
    text = text.replace("\ufeff", "")
    rows = _json_rows(text) or _body(_text_rows(text))
    entries = [cell for row in rows for cell in row if any(map(str.isalnum, cell))]
    return _without_counting(entries)


def _json_rows(text: str) -> list[_Row]:
    try:
        items = json.loads(text)
    except (ValueError, RecursionError):
        return []
    if isinstance(items, dict):
        items = items.get("words")
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        return []
    return [[tidy(item).lower() for item in items]]


def _text_rows(text: str) -> list[_Row]:
    unbroken = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text)
    lines = unbroken.translate(_WIDE_DELIMITERS).splitlines()
    return [split_cells(line) for line in lines if not _COMMENT.match(tidy(line))]


def split_cells(line: str) -> _Row:
    """Any of the delimiters splits, which the csv module cannot do; quotes protect them all."""
    cells = [_entry(quoted.replace('""', '"') or bare) for quoted, bare in _CELL.findall(line)]
    while cells and not cells[-1]:
        cells.pop()
    # A list pasted into a spreadsheet's first cell comes back as one quoted cell.
    if len(cells) == 1 and len(re.findall("[,;]", cells[0])) > 1:
        return [_entry(cell) for cell in re.split("[,;]", cells[0])]
    return cells


def _entry(cell: str) -> str:
    text = tidy(cell).lower()
    text = (_LIST_MARK.sub("", text) or text).strip(_WRAPPERS)
    return text[:-1] if text.count(".") == 1 and text.endswith(".") else text


def _body(rows: list[_Row]) -> list[_Row]:
    """The rows without titles, labels and header, and with only the columns that hold words."""
    rows = [row for row in rows if row and not _is_label(row)]
    for at in reversed(range(min(_TITLE_ROWS, len(rows)))):
        header, below = rows[at], rows[at + 1 :]
        if not (columns := _word_columns(header, below)):
            continue
        if _OTHER_HEADINGS.isdisjoint(header) and not all(map(_could_be_title, rows[:at])):
            continue
        if len(header) == 1:
            return _without_number_columns(below)
        return [[row[c] for c in columns if c < len(row)] for row in below if row != header]
    is_grid = len(rows) > 2 and len({len(row) for row in rows[1:-1]}) == 1 and len(rows[1]) > 1
    if is_grid and len(rows[0]) == 1 and _could_be_title(rows[0]):
        rows = rows[1:]
    return _without_number_columns(rows)


def _is_label(row: _Row) -> bool:
    return len(row) == 1 and row[0].endswith(":")


def _could_be_title(row: _Row) -> bool:
    return any(" " in cell for cell in row) and sum(map(bool, row)) <= 2


def _word_columns(row: _Row, below: list[_Row]) -> list[int]:
    """The columns that this row names as holding words: none if it is not a header."""
    named = [at for at, cell in enumerate(row) if _WORD_HEADING.fullmatch(cell)]
    has_others = not _OTHER_HEADINGS.isdisjoint(row) or (not row[0] and len(row) == 2)
    if not named and has_others:
        named = [at for at, cell in enumerate(row) if cell in _POSSIBLE_WORD_HEADINGS][:1]
    # WORD may be a card in a grid of cards. A header is narrow, or has known headings.
    if named and (below or has_others) and (has_others or len(row) <= 3 or len(named) == len(row)):
        return named
    return []


def _without_number_columns(rows: list[_Row]) -> list[_Row]:
    """Row numbers and counts go; 007 or 1984 among words stays."""
    if len(rows) < 2 or len(rows) * max(map(len, rows)) > 2_000_000:
        return rows
    columns = list(zip_longest(*rows, fillvalue=""))
    numeric = {at for at, column in enumerate(columns) if _holds_only_numbers(column)}
    if len(numeric) == len(columns):
        return rows
    return [[cell for at, cell in enumerate(row) if at not in numeric] for row in rows]


def _holds_only_numbers(column: tuple[str, ...]) -> bool:
    filled = [cell for cell in column if cell]
    return len(filled) != 1 and not any(c.isalpha() for cell in filled for c in cell)


def _without_counting(entries: list[str]) -> list[str]:
    """Strips the numbers from "1 apple", "2 pear", but not from a lone "7 wonders"."""
    matches = [m for m in map(_NUMBERED.fullmatch, entries) if m]
    if len(entries) > 1 and len(matches) == len(entries) and matches[0][1] in ("0", "1"):
        return [m[2] for m in matches]
    return entries
