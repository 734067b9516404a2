"""A board as a spreadsheet saves it: a column for each label, or a row for each card."""

from collections.abc import Sequence
from itertools import takewhile

from ...engine import InputError
from ...engine.lists.cells import card_in, is_card, separator_in, split_line
from ...engine.lists.reading import excerpt
from ...engine.messages import say
from ...engine.text import text_key
from .labels import Group, is_label, known_side, on_line, side_named

Rows = Sequence[tuple[int, list[str]]]  # each with its line number

_CARD_HEADINGS = ("word", "words", "card", "cards", "name")
_LABEL_HEADINGS = ("side", "label", "team", "type", "kind", "role", "colour", "color", "identity")
_COVERED = frozenset({
    "covered", "revealed", "guessed", "found", "flipped", "played", "done", "taken", "touched",
    "used", "gone",
})  # fmt: skip
_OPEN = frozenset({"uncovered", "unrevealed", "open", "inplay", "remaining", "left", "active"})
_YES = frozenset({"yes", "y", "true", "1", "x", "✓", "✔", "✅", "☑"})
_NO = frozenset({"no", "n", "false", "0", "", "-", "☐"})


def sheet_groups(lines: Sequence[tuple[int, str]], team: str | None) -> list[Group]:
    """None at all, if the lines are no such sheet."""
    for at, (_, line) in enumerate(lines[:5]):
        # The header's separator alone divides the cells, so that none moves to another column.
        separator = separator_in(line)
        rows = [(number, _cells(text, separator)) for number, text in lines]
        cells = [*map(card_in, rows[at][1])]
        plain = [side_named(cell, plain=True) for cell in cells]
        if len(set(plain) - {None}) > 1:
            return _column_groups(rows[at:], team)
        card, label = (_column(cells, names) for names in (_CARD_HEADINGS, _LABEL_HEADINGS))
        if card is not None and label is not None and not any(plain):
            return _row_groups(rows[at + 1 :], [*map(text_key, cells)], card, label, team)
        if len(cells) == 2 and plain[1] and not is_label(cells[0]):
            titles = takewhile(lambda row: len(row[1]) == 1, rows)
            return _row_groups(rows[len(list(titles)) :], ["word", "side"], 0, 1, team)
    return []


def _cells(line: str, separator: str | None) -> list[str]:
    return split_line(line, separator if separator and separator in line else None)


def _column(cells: list[str], headings: tuple[str, ...]) -> int | None:
    return next((at for at, cell in enumerate(cells) if text_key(cell) in headings), None)


def _column_groups(rows: Rows, team: str | None) -> list[Group]:
    (number, header), *body = rows
    groups = {
        column: Group(known_side(card_in(label), team, on_line(number)), number)
        for column, label in enumerate(header)
        if label
    }
    for number, cells in body:
        for column, cell in enumerate(cells):
            if column in groups and is_card(cell):
                groups[column].cells.append(cell)
            elif is_card(cell) and not cell.strip(".").isdigit():
                raise InputError(
                    say(
                        "Line {line#}: {text} is in a column with no label.",
                        line=number,
                        text=excerpt(cell),
                    )
                )
    return list(groups.values())


def _row_groups(
    rows: Rows, headings: list[str], card: int, label: int, team: str | None
) -> list[Group]:
    groups = []
    for number, cells in rows:
        if headings[-1] == "about":  # A typed note may hold the separator.
            cells = [*cells[: len(headings) - 1], ", ".join(cells[len(headings) - 1 :])]
        if not max(card, label) < len(cells) <= len(headings) or not is_card(cells[card]):
            raise InputError(say("Line {line#}: expected one card and its label.", line=number))
        side = known_side(card_in(cells[label]), team, on_line(number))
        rest = [(headings[at], cell) for at, cell in enumerate(cells) if at not in (card, label)]
        if not any(_says_covered(heading, cell, number) for heading, cell in rest):
            note = dict(rest).get("about")
            groups.append(Group(side, number, [cells[card]], note=note, sure=True))
    return groups or [Group("own", 1)]


def _says_covered(heading: str, cell: str, line: int) -> bool:
    name, value = heading.removeprefix("is"), text_key(cell)
    if name in _COVERED | _OPEN and value in _YES | _NO:
        return bool(value) and (value in _YES) == (name in _COVERED)
    if value in _COVERED | _OPEN and name not in ("about", "clue", "note", "notes"):
        return value in _COVERED
    is_status = name in ("status", "state") and value not in ("", "hidden")
    if is_status or name in _COVERED | _OPEN or value in ("yes", "true", "x"):
        raise InputError(
            say(
                "Line {line#}: does {text} under {heading} mean that the card is covered? "
                "Head that column 'covered' and write yes or no, or delete it.",
                line=line,
                text=excerpt(cell),
                heading=excerpt(heading),
            )
        )
    return False
