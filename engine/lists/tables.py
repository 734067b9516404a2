"""Spreadsheets: which row holds the headings, and which column the cards."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ..messages import say
from ..text import text_key
from .cells import card_in, is_card, separator_in, split_line
from .reading import ALL, AmbiguousList, Entry, Reading, excerpt

Row = Sequence[str]

_WORDS = re.compile(
    r"((my|our|your|custom|code|codenames|decrypto|game|board) )*(key|code)?words?( ?list)?( ?\d+)?"
    r"|wörter|begriffe|wortliste|palabras|mots"
)
# These could be cards, so they need more than their name to be headings. The likeliest is first.
_MAYBE_WORDS = (
    re.compile(r"terms?|cards?|card name|entry|wort|begriff|karte|palabra|término|mot|terme"),
    re.compile(r".*\bwords?\b(?! (count|type|class|id|length)).*"),
    re.compile(r"name|text"),
)
_FORM = re.compile(r"timestamp|zeitstempel|marca temporal|horodateur|e-?mail([ -]ad+resse?)?")
_LIKE_NOTES = re.compile(
    r"notes?|description|d[eé]finition|meaning|notiz(en)?|beschreibung|bedeutung|notas?"
    r"|descripción|definición|significado"
)
_NEVER_CARDS = re.compile(
    r"timestamp|#|id|nr|about|notes|comments|tags|description|definition|meaning|category"
    r"|difficulty|frequency|added by|part of speech|translation"
    r"|kategorie|schwierigkeit|übersetzung|categoría|dificultad|traducción|catégorie|difficulté"
    r"|traduction"
)
_OTHERS = re.compile(
    rf"{_FORM.pattern}|{_NEVER_CARDS.pattern}|{_LIKE_NOTES.pattern}"
    r"|comment|tag|no|index|number|count|pack|theme|thema|tema|thème|nummer|número|numéro"
    r"|topic|level|unit|language|author|date|type|source|pos|example|english|german|french|spanish"
)
_NO_WORD = re.compile(r"\S+@\S+\.\w+|https?://\S+|\d+[-/]\d+[-/]\d+.*|(\S+ ){4}.*")
_TITLE_ROWS = 5


def heading(cell: str) -> str:
    return card_in(cell).rstrip(":").replace("_", " ")


def is_heading(cell: str) -> bool:
    patterns = (_WORDS, *_MAYBE_WORDS, _OTHERS)
    return len(cell) < 100 and any(pattern.fullmatch(heading(cell)) for pattern in patterns)


def could_head_cards(card: str) -> bool:
    return bool(_MAYBE_WORDS[0].fullmatch(card))


def find_header(rows: Sequence[Row], reading: Reading) -> int | None:
    """Which of the first rows holds the headings, if any does."""
    if (wanted := reading.column) and not wanted.isdecimal():
        for at, row in enumerate(rows[:_TITLE_ROWS]):
            if _column_named(wanted, [*map(heading, row)]) is not None:
                return at
    for at in reversed(range(min(_TITLE_ROWS, len(rows)))):
        names = [*map(heading, rows[at])]
        sure = _has_sure_heading(names)
        titles = all(" " in "".join(row) and sum(map(bool, row)) <= 1 + sure for row in rows[:at])
        plainly = sure and sum(map(is_heading, names)) > 1
        if (titles or plainly) and _is_header(rows[at], rows[at + 1 :]):
            if not sure:
                reading.remark(
                    say("The row {text} is read as headings.", text=excerpt(", ".join(rows[at])))
                )
            return at
    return None


def table_entries(lines: Sequence[str], reading: Reading) -> list[Entry]:
    """The first line holds the headings, and its separator alone divides the cells."""
    separator = separator_in(lines[0]) or ","
    header, *rows = (split_line(line, separator if separator in line else None) for line in lines)
    if header and heading(header[-1]) == "about":  # A typed note may hold the separator.
        last = len(header) - 1
        rows = [[*row[:last], f"{separator} ".join(row[last:])] for row in rows]
    cells = [dict(enumerate(row)) for row in rows if row != header]
    return record_entries(header, cells, reading)


def record_entries(header: Row, rows: Sequence[dict[int, str]], reading: Reading) -> list[Entry]:
    """Each row has its cells by column number."""
    names = [*map(heading, header)]
    columns = _card_columns(names, rows, reading)
    about = names.index("about") if "about" in names and len(columns) == 1 else -1
    if "about" not in names and (like := next(filter(_LIKE_NOTES.fullmatch, names), None)):
        reading.remark(
            say("The column '{name}' is not read. Call it 'about' to make it the notes.", name=like)
        )
    if "pack" in names:
        rows = _in_chosen_packs(rows, names.index("pack"), reading)
    return [(cell, row.get(about, "")) for row in rows for at, cell in row.items() if at in columns]


def grid_cells(rows: Sequence[Row], reading: Reading) -> list[str]:
    """Rows without headings. Every cell is a card, unless a column plainly holds other things."""
    if len(rows) > 2 and len(rows[0]) == 1 and " " in rows[0][0] and _is_grid(rows[1:-1]):
        reading.remark(say("{text} is skipped, as a title.", text=excerpt(rows[0][0])))
        rows = rows[1:]
    columns = _columns(rows)
    kept = {at for at, column in columns.items() if len(rows) < 2 or not _is_numbers(column)}
    kept = kept or set(columns)
    if (wanted := reading.column) and text_key(wanted) != ALL:
        if (at := _column_named(wanted, [""] * len(columns))) is None:
            raise _which_column(
                say("The list has no column {text}.", text=excerpt(wanted)), rows, known=False
            )
        kept = {at}
    elif not wanted and len(kept) > 1 and _is_table(rows, kept):
        raise _which_column(say("Which column holds the cards?"), rows, known=False)
    elif rows and len(rows[0]) > 1 and _WORDS.fullmatch(first := heading(rows[0][0])):
        reading.remark(
            say("'{name}' is read as a card. If it is a heading, choose that column.", name=first)
        )
    return [cell for row in rows for at, cell in enumerate(row) if at in kept]


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    """WORD, CARD and NUMBER are cards too, so a heading needs others, or a table under it."""
    names = [*map(heading, row)]
    filled = [name for name in names if name]
    known = sum(map(is_heading, filled))
    names_words, sure = any(map(_WORDS.fullmatch, filled)), _has_sure_heading(filled)
    if len(names) == 1:
        return names_words and bool(below)
    if not filled or (any(map(str.isdecimal, filled)) and not sure):
        return False
    if known == len(filled) and (known > 1 or sure):
        return True
    if not below:
        return False
    columns = _columns(below)
    capitalised = all(cell[:1].isupper() for cell in row) and "".join(columns[0]).islower()
    if sure and (known > 1 or len(names) <= 3 or capitalised):
        return True
    counted = (at for at, column in columns.items() if column and _is_numbers(column))
    heads_numbers = any(any(map(str.isalpha, "".join(names[at : at + 1]))) for at in counted)
    return heads_numbers or (known > 0 and _is_table(below))


def _has_sure_heading(names: Row) -> bool:
    return any(_WORDS.fullmatch(name) or _NEVER_CARDS.fullmatch(name) for name in names)


def _card_columns(names: Row, rows: Sequence[dict[int, str]], reading: Reading) -> set[int]:
    question = say("Which column holds the cards?")
    if reading.column:
        if (at := _column_named(reading.column, names)) is not None:
            return {at}
        if text_key(reading.column) == ALL:
            return set(range(len(names)))
        question = say("The list has no column {text}.", text=excerpt(reading.column))
    elif certain := {at for at, name in enumerate(names) if _WORDS.fullmatch(name)}:
        return certain
    else:
        # On a form, a name is that of whoever filled it in.
        tiers = _MAYBE_WORDS[:-1] if any(map(_FORM.fullmatch, names)) else _MAYBE_WORDS
        likely = [{at for at, name in enumerate(names) if tier.fullmatch(name)} for tier in tiers]
        lettered = {at for row in rows for at, cell in row.items() if not _is_numbers([cell] * 2)}
        rest = {at for at, name in enumerate(names) if at in lettered and not is_heading(name)}
        if len(columns := next(filter(None, likely), rest)) == 1:
            return columns
    sample = [[row.get(at, "") for at in range(min(len(names), 40))] for row in rows[:3]]
    raise _which_column(question, [names, *sample], known=True)


def _column_named(wanted: str, names: Row) -> int | None:
    """By its heading, or by its number from 1."""
    if wanted.isdecimal() and len(wanted) < 6:
        return int(wanted) - 1 if 1 <= int(wanted) <= len(names) else None
    return next((at for at, name in enumerate(names) if text_key(name) == text_key(wanted)), None)


def _which_column(question: str, rows: Sequence[Row], known: bool) -> AmbiguousList:
    """Unless the first row is `known` to hold headings, a number takes it for cards."""
    choices = {}
    for at, top in enumerate(rows[0][:20] if rows else ()):
        below = ", ".join(excerpt(row[at]) for row in rows[1:4] if at < len(row))
        named = len(top) <= 40 and any(map(str.isalpha, top)) and len(rows[0]) > 1
        if named:
            choices[heading(top)] = say("under that heading, {cells}", cells=below)
        if not (known and named):
            choices[str(at + 1)] = below if known else f"{excerpt(top)}, {below}"
    return AmbiguousList(question, "column", choices)


def _in_chosen_packs(
    rows: Sequence[dict[int, str]], at: int, reading: Reading
) -> Sequence[dict[int, str]]:
    """A table is one list, which `pack` may narrow."""
    packs = defaultdict(list)
    for row in rows:
        packs[row.get(at, "").lower()].append(row)
    if reading.pack and not reading.has_packs:
        return [row for name in reading.chosen_packs(packs) for row in packs[name]]
    if len(packs) > 1:
        named = ", ".join(map(excerpt, [*packs][:8]))
        reading.remark(
            say(
                "All {count#} packs are read, unless you choose a pack: {names}.",
                count=len(packs),
                names=named,
            )
        )
    return rows


def _columns(rows: Sequence[Row]) -> dict[int, list[str]]:
    columns: dict[int, list[str]] = defaultdict(list)
    for row in rows:
        for at, cell in enumerate(row):
            columns[at] += [cell] if is_card(cell) else []
    return columns


def _is_grid(rows: Sequence[Row]) -> bool:
    return len({len(row) for row in rows}) == 1 and len(rows[0]) > 1


def _is_numbers(column: Row) -> bool:
    """Row numbers and counts. 007 or 1984 among words is a card."""
    return len(column) != 1 and all(
        not any(map(str.isalpha, cell)) and (any(map(str.isdigit, cell)) or not is_card(cell))
        for cell in column
    )


def _is_table(rows: Sequence[Row], among: set[int] | None = None) -> bool:
    """Whether some column is unlike cards: numbers, a few values repeated, addresses or prose."""
    rows = [*dict.fromkeys(map(tuple, rows))]
    columns = {
        at: column
        for at, column in _columns(rows).items()
        if len(column) >= max(2, len(rows) / 2) and (among is None or at in among)
    }
    lettered = {any(map(str.isalpha, "".join(column))) for column in columns.values()}
    odd = [
        len(set(column)) * 2 <= len(column) > 3
        or sum(len(cell) > 40 or bool(_NO_WORD.fullmatch(cell)) for cell in column) * 2
        > len(column)
        for column in columns.values()
    ]
    return len(lettered) > 1 or (len(odd) > 1 and any(odd) and not all(odd))
