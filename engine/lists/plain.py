"""A list as people type it: cards between any separators, with bullets, labels and notes."""

import re
from collections.abc import Sequence

from ..messages import say
from .cells import NUMBERING, SEPARATORS, card_in, is_card, split_line, split_list
from .reading import Entry, Reading, WordListError, excerpt
from .tables import could_head_cards, find_header, grid_cells, table_entries

_COMMENT = re.compile(r'\s*"?(#(?![\d,;\t|"\ufe0f])|//|```|sep=.\W*$)', re.IGNORECASE)
_NOTED = re.compile(r"([^=]+?) ?=(?![=>]) ?(.*)")
_SECOND_NOTE = re.compile(rf"[{SEPARATORS}][^{SEPARATORS}=]{{1,40}} = ")
_SECTION = re.compile(r"\[\w[\w ]+\]")
_RULE = re.compile(r"\s*(={3,}|-{3,})\s*")
_TITLE = re.compile(r"(?i)\b(codenames|decrypto|word ?list|list of words)\b")
_DESCRIBED = re.compile(r": | [-–—] | \(")
_LETTERED = re.compile(r"^\(?[a-z]\) ")
_COUNTED = re.compile(r"#?(\d+) (.+)")


def text_entries(lines: Sequence[str], reading: Reading) -> list[Entry]:
    """The entries of a table with headings, or else of a plain list."""
    lines = _without_title([line for line in lines if not _COMMENT.match(line)], reading)
    lines = [line for line in lines if is_card(line)]
    if 0 < len(sections := [*filter(_SECTION.fullmatch, lines)]) <= len(lines) / 2:
        reading.remark(say("Labels such as {text} are skipped.", text=excerpt(sections[0])))
        lines = [line for line in lines if not _SECTION.fullmatch(line)]
    tight = sum("=" in line for line in lines) * 2 > len(lines)  # then e=mc2 is no card
    rows = [_row(line, tight) for line in lines]
    kept = [at for at, row in enumerate(rows) if len(row) > 1 or not row[0].endswith(":")]
    lines, rows = [lines[at] for at in kept], [rows[at] for at in kept]
    header = find_header(rows, reading)
    if header:
        reading.remark(
            say("{text} is skipped, as it stands above the headings.", text=excerpt(lines[0]))
        )
    if header is not None and len(rows[header]) > 1:
        return numbers_removed(table_entries(lines[header:], reading))
    if header is not None:
        rows = rows[header + 1 :]
    if any(_is_noted(cell, tight) for row in rows for cell in row):
        cells = [cell for row in rows for cell in row]
    else:
        _refuse_labelled_lines(rows)
        cells = grid_cells(rows, reading)
    entries = numbers_removed([entry_in(cell, tight) for cell in cells])
    cards = [card for card, _ in entries]
    _point_out_a_title(cards, reading)
    if len(described := [*filter(_DESCRIBED.search, cards)]) > max(1, len(cards) / 2):
        reading.remark(
            say(
                "{text} is read as one card. Write a note as 'card = note'.",
                text=excerpt(described[0]),
            )
        )
    return entries


def entry_in(cell: str, tight: bool = False) -> Entry:
    """`hedwig = snowy owl` is a card with a note."""
    if not (_is_noted(cell, tight) and (noted := _NOTED.fullmatch(cell))):
        return cell, ""
    if len(note := noted[2]) > 1 and note[0] + note[-1] in ('""', "“”") and '"' not in note[1:-1]:
        return noted[1], note[1:-1]
    if _SECOND_NOTE.search(note):
        raise WordListError(
            say(
                "Is {text} one card or several? Give each card with a note a line of its own,"
                " or put the note in double quotes.",
                text=excerpt(cell),
            )
        )
    return noted[1], note


def line_for(card: str, note: str | None) -> str:
    """An entry as it would be typed."""
    if re.search(f"[{SEPARATORS}]", card):
        card = '"' + card.replace('"', '""') + '"'
    if note and _SECOND_NOTE.search(note):
        note = f'"{note}"'
    return f"{card} = {note}" if note else card


def numbers_removed(entries: Sequence[Entry]) -> list[Entry]:
    """Clean cards. A list's own numbers go, and those of 7 WONDERS and 1984: THE NOVEL stay."""
    entries = [(card, note) for cell, note in entries if is_card(card := card_in(cell))]
    counted = [found for card, _ in entries if (found := _COUNTED.fullmatch(card))]
    if len(counted) == len(entries) > 1 and counted[0][1] in ("0", "1"):
        entries = [(found[2], note) for found, (_, note) in zip(counted, entries, strict=True)]
    entries = [(_LETTERED.sub("", card), note) for card, note in entries]
    marks = [NUMBERING.match(card) for card, _ in entries]
    numbers = {int(mark[1]) for mark in marks if mark}
    counting = 1 in numbers or len(numbers) * 2 > len(entries)

    def bare(card: str, mark: re.Match[str] | None) -> str:
        if mark is None:
            return card
        number = int(mark[1])
        in_a_run = counting and (number == 1 or not numbers.isdisjoint((number - 1, number + 1)))
        return card[mark.end() :] if in_a_run or mark[2] in ".)" else card

    return [(card_in(bare(c, mark)), note) for (c, note), mark in zip(entries, marks, strict=True)]


def _is_noted(cell: str, tight: bool) -> bool:
    card, equals, note = cell.partition("=")
    spaced = tight or card.endswith(" ") or " " in note
    return bool(equals) and spaced and is_card(card) and not note.startswith(("=", ">"))


def _row(line: str, tight: bool) -> list[str]:
    """A note runs to the end of its line, commas and all."""
    start, _, note = line.partition("=")
    if _is_noted(line, tight) and start.count('"') % 2 == 0 and (cells := split_line(start)):
        return [*cells[:-1], f"{cells[-1]} = {' '.join(note.split())}".rstrip(SEPARATORS + " ")]
    return split_list(line) or [""]


def _without_title(lines: list[str], reading: Reading) -> list[str]:
    """A first line is a title if it is underlined, stands apart, or speaks of the game."""
    filled = [at for at, line in enumerate(lines) if is_card(line)]
    if len(filled) < 3 or "=" in lines[filled[0]].strip(" ="):
        return lines
    first, second, last = filled[0], filled[1], filled[-1]
    title, *others = [cell for cell in split_line(lines[first]) if cell] or [""]
    unbroken = last - second == len(filled) - 2
    underlined = bool(_RULE.fullmatch(lines[first + 1]))
    set_off = " " in title and ((second > first + 1 and unbroken) or _TITLE.search(title))
    if others or not (underlined or set_off):
        return lines
    reading.remark(say("{text} is skipped, as a title.", text=excerpt(title)))
    return lines[second:]


def _point_out_a_title(cards: Sequence[str], reading: Reading) -> None:
    if len(cards) < 4:
        return
    longest = cards[0].count(" ") > max(1, *(card.count(" ") for card in cards[1:]))
    if longest or could_head_cards(cards[0]):
        reading.remark(
            say(
                "{text} is read as a card. If it is a title, start its line with #.",
                text=excerpt(cards[0]),
            )
        )


def _refuse_labelled_lines(rows: Sequence[Sequence[str]]) -> None:
    labelled = [row for row in rows if ": " in row[0] and not NUMBERING.match(row[0])]
    if len(labelled) == len(rows) > 1 and any(len(row) > 1 for row in rows):
        raise WordListError(
            say(
                "Is {text} a label and its cards, or a card and its note? Put a label on a "
                "line of its own, and write a note as 'card = note'.",
                text=excerpt(rows[0][0]),
            )
        )
