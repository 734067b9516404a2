"""Reads a board as people type it, or as a spreadsheet saves it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from ...agents import ClueRequest
from ...agents.requests import MAX_BOARD, Side
from ...engine import InputError, default_deck
from ...engine.text import text_key, tidy, tokens
from ...engine.variants import Variant
from ...engine.word_tables import split_cells
from ...engine.words import LONGEST_ENTRY
from .labels import COLOURS, SIDE_NAMES, label_core, side_named

MAX_BOARD_BYTES = 100_000
_LABELS = "The labels are ours, theirs, bystanders and assassin."
_WIDE = str.maketrans("，；、：·", ",;,:,")
_LABELLED = re.compile(r"([^,;\t|]*?) *(?::|=>?|->|→|(?<=\S) [-–—]+ )(.*)")
_LATER_LABEL = re.compile(r"[,;\t|/.] *([^,;\t|/.:]{1,30}):")
_HEADING = re.compile(r" *(#+ .*|\[[^\]]{2,}\]|\*\*.*\*\*) *")
_QUOTED_LINE = re.compile(r' *"([^"]*:[^"]*)"[,;\t ]*')
_SKIPPED = re.compile(r" *(#|//|```|sep=)|[\W_]*$")
_BROKEN_CELL = re.compile(r'(?<![^\n,;\t])"[^"\n,;:]+\n[^"\n,;:]+"(?![^\n,;\t])')
_NO_CARDS = re.compile(r"(?i)[ (]*(none( left)?|n/a)[ .)]*")
_REMARK = re.compile(r"(?<=[^\s:#]) # .*")
_CARD_HEADINGS = ("word", "words", "card", "cards", "name")
_LABEL_HEADINGS = ("side", "label", "team", "type", "kind", "role", "colour", "color", "identity")
_TITLE_WORD = re.compile(
    r"title|codenames|game|board|key|round|night|date|table|hints?|report|export(ed)?|generated"
)


@dataclass
class _Group:
    """The cards read so far under one label."""

    side: Side
    line: int
    cards: list[str] = field(default_factory=list)


def parse_board(text: str, team: str | None = None) -> ClueRequest:
    """The request for a clue. `team` is our colour, for a board that is labelled red and blue."""
    if len(text) > MAX_BOARD_BYTES:
        raise InputError(f"A board is at most {MAX_BOARD_BYTES:,} characters long.")
    if team is not None and (team := team.lower()) not in COLOURS:
        raise InputError(f"The team is red or blue, not {team!r}.")
    text = text.replace("\ufeff", "")
    groups = _json_groups(text, team)
    if groups is None:
        lines = list(_lines(text))
        groups = _sheet_groups(lines, team) or _labelled_groups(lines, team)
        _refuse_run_ons(text, groups)
    return board_of([(card, group.side) for group in groups for card in group.cards])


def parse_cards(line: str) -> list[str]:
    """The cards on one line, between any of the separators."""
    if _NO_CARDS.fullmatch(line):
        return []
    cells = split_cells(re.sub(r" [/•] |, *(?:and|&) ", ",", line.translate(_WIDE)))
    return [cell for cell in cells if any(map(str.isalnum, cell))]


def board_of(cards: list[tuple[str, Side]]) -> ClueRequest:
    """A card given twice under one label counts once."""
    seen: dict[str, tuple[str, Side]] = {}
    for card, side in cards:
        check_card(card)
        _, first = seen.setdefault(text_key(card), (card, side))
        if first != side:
            raise InputError(f"'{card}' is under both {SIDE_NAMES[first]} and {SIDE_NAMES[side]}.")
    if not any(side == "own" for _, side in seen.values()):
        raise InputError("The board has no words of ours. Add a line such as 'ours: whale, ship'.")
    if not 2 <= len(seen) <= MAX_BOARD:
        raise InputError(f"A board has 2 to {MAX_BOARD} cards, and this one has {len(seen)}.")
    sides = {side: [card for card, was in seen.values() if was == side] for side in SIDE_NAMES}
    return ClueRequest.model_validate(sides)


def check_cards(cards: Sequence[str]) -> None:
    seen: set[str] = set()
    for card in cards:
        check_card(card)
        if not text_key(card) or text_key(card) in seen:
            raise InputError(f"'{card}' is on the board twice, or is blank.")
        seen.add(text_key(card))


def check_count(cards: Sequence[str], variant: Variant) -> None:
    if len(cards) != variant.cards:
        raise InputError(
            f"{variant.title} has {variant.cards} different cards, and this board has {len(cards)}."
        )


def check_card(card: str) -> None:
    if len(card) > LONGEST_ENTRY:
        raise InputError(
            f"'{card[:LONGEST_ENTRY]}…' is over {LONGEST_ENTRY} characters long. "
            "Put commas between the cards."
        )


def _json_groups(text: str, team: str | None) -> list[_Group] | None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not isinstance(data, dict):
        return None
    groups = []
    for label, cards in data.items():
        if label not in ("ask", "title"):
            side = _known_side(label, team, "")
            cards = parse_cards(cards) if isinstance(cards, str) else cards
            if not isinstance(cards, list) or not all(isinstance(card, str) for card in cards):
                raise InputError(f"'{label}' must hold a list of words.")
            groups.append(_Group(side, 1, [tidy(c).lower() for c in cards if text_key(c)]))
    return groups


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, with a new one wherever a label starts in mid-line."""

    def broken(later: re.Match[str]) -> str:
        return f"\n{later[1]}:" if _is_label(later[1]) else later[0]

    text = _BROKEN_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    for number, raw in enumerate(text.translate(_WIDE).splitlines(), 1):
        line = _REMARK.sub("", "\t".join(map(tidy, raw.split("\t"))))
        if quoted := _QUOTED_LINE.fullmatch(line):
            line = quoted[1]
        if line.startswith(("#", "//")):
            yield number, line
        else:
            yield from ((number, part) for part in _LATER_LABEL.sub(broken, line).split("\n"))


def _is_label(text: str) -> bool:
    return side_named(text, COLOURS[0]) is not None


def _known_side(label: str, team: str | None, where: str) -> Side:
    if side := side_named(label, team):
        return side
    shown = tidy(label).strip('#*[]"-: ')[:LONGEST_ENTRY]
    if label_core(label) in COLOURS:
        raise InputError(
            f"{where}'{shown}' does not say which team is yours. "
            "Write ours and theirs, or name your team (--team red or --team blue)."
        )
    raise InputError(f"{where}'{shown}' is an unknown label. {_LABELS}")


def _sheet_groups(lines: list[tuple[int, str]], team: str | None) -> list[_Group]:
    """A column for each label, or a row for each card with its label beside it."""
    if _has_marked_labels(lines):
        return []
    rows = [(n, split_cells(line.strip("|"))) for n, line in lines if not _SKIPPED.match(line)]
    for at, (_, cells) in enumerate(rows[:5]):
        plain = [side_named(cell, plain=True) for cell in cells]
        if len(set(plain) - {None}) > 1:
            return _column_groups(rows[at:], team)
        card, label = (_column(cells, names) for names in (_CARD_HEADINGS, _LABEL_HEADINGS))
        if card is not None and label is not None and not any(plain):
            return _row_groups(rows[at + 1 :], card, label, len(cells), team)
        if len(cells) == 2 and plain[1] and not _is_label(cells[0]):
            titles = takewhile(lambda row: len(row[1]) == 1, rows)
            return _row_groups(rows[len(list(titles)) :], 0, 1, 2, team)
    return []


def _column(cells: list[str], headings: tuple[str, ...]) -> int | None:
    return next((at for at, cell in enumerate(cells) if text_key(cell) in headings), None)


def _column_groups(rows: list[tuple[int, list[str]]], team: str | None) -> list[_Group]:
    (number, header), *body = rows
    groups = {
        column: _Group(_known_side(label, team, f"Line {number}: "), number)
        for column, label in enumerate(header)
        if label
    }
    for number, cells in body:
        for column, card in enumerate(cells):
            if column in groups and any(map(str.isalnum, card)):
                groups[column].cards.append(card)
            elif any(map(str.isalpha, card)):
                raise InputError(f"Line {number}: '{card}' is in a column with no label.")
    return list(groups.values())


def _row_groups(
    rows: list[tuple[int, list[str]]], card: int, label: int, width: int, team: str | None
) -> list[_Group]:
    groups = []
    for number, cells in rows:
        if not max(card, label) < len(cells) <= width or not text_key(cells[card]):
            raise InputError(f"Line {number}: expected one card and its label.")
        side = _known_side(cells[label], team, f"Line {number}: ")
        groups.append(_Group(side, number, [cells[card]]))
    return groups


def _labelled_groups(lines: list[tuple[int, str]], team: str | None) -> list[_Group]:
    # Where no label is marked as one, a label is the first cell of its row, or stands alone.
    marked = _has_marked_labels(lines)
    groups: list[_Group] = []
    inline = closed = False  # the label had cards on its own line; no more may follow
    for number, line in lines:
        split = _marked(line) if marked else _unmarked(line)
        known = split is not None and _is_label(split[0])
        comment = _SKIPPED.match(line) and not (groups and split and not inline)
        if not known and (comment or (not groups and _is_title(line, split))):
            closed = closed or (inline and not line.strip())
            continue
        where = f"Line {number}: "
        if split:
            cards = parse_cards(split[1])
            groups.append(_Group(_known_side(split[0], team, where), number, cards))
            inline = bool(cards)
            closed = inline and not marked
        elif groups and not closed:
            groups[-1].cards += parse_cards(line)
        elif cards := parse_cards(line):
            raise InputError(f"{where}'{cards[0][:LONGEST_ENTRY]}' is not a label. {_LABELS}")
    return groups


def _has_marked_labels(lines: list[tuple[int, str]]) -> bool:
    return any((split := _marked(line)) and _is_label(split[0]) for _, line in lines)


def _marked(line: str) -> tuple[str, str] | None:
    """A label and the rest, from "ours: whale", "ours = whale", "[ours]" or "## Ours"."""
    if (labelled := _LABELLED.fullmatch(line.lstrip("\t"))) and text_key(labelled[1]):
        return labelled[1], labelled[2]
    return (line, "") if _HEADING.fullmatch(line) else None


def _unmarked(line: str) -> tuple[str, str] | None:
    """A label and the rest, from "ours,whale", "ours whale, ship" or "Ours" alone."""
    first, *rest = re.split(r"[,;\t|]", line.lstrip(",;\t|"), maxsplit=1)
    if side_named(first, plain=True) or (_is_label(first) and parse_cards("".join(rest))):
        return first, "".join(rest)
    word, _, others = line.partition(" ")
    return (word, others) if side_named(word, plain=True) else _marked(line)


def _is_title(line: str, split: tuple[str, str] | None) -> bool:
    """Above the first label. "Friday: game 2" is a title; "purple: fork" is a wrong label."""
    if split and text_key(split[1]):
        several = len(parse_cards(split[1])) > 1
        return any(map(_TITLE_WORD.fullmatch, tokens(split[0] if several else line))) or (
            not several and any(map(str.isdigit, split[1]))
        )
    words = tokens(line)
    lone = len(parse_cards(line)) < 2 and not line.endswith(":")
    return lone or any(_TITLE_WORD.fullmatch(word) or word.isdigit() for word in words)


def _refuse_run_ons(text: str, groups: list[_Group]) -> None:
    """With no separator anywhere, "whale ship" may be one card or two; whale/ship is two."""
    if any(len(group.cards) > 1 for group in groups):
        return
    for group in groups:
        if any("/" in card for card in group.cards):
            group.cards = parse_cards(group.cards[0].replace("/", ","))
    if any(len(group.cards) > 1 for group in groups) or len(groups) > len(SIDE_NAMES):
        return
    for group in groups:
        for card in group.cards:
            if " " in card and card not in default_deck() and f'"{card}"' not in text.lower():
                raise InputError(
                    f"Line {group.line}: is '{card[:LONGEST_ENTRY]}' one card or several? "
                    "Put commas between cards, or double quotes around a single one."
                )
