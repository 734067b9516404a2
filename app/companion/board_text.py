"""Reads a board as people type it, or as a spreadsheet saves it."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from ...agents import ClueRequest
from ...agents.requests import MAX_BOARD, Side
from ...engine import InputError, default_deck
from ...engine.decks import Notes, notes_for
from ...engine.lists.cells import SEPARATORS, card_in, is_card, split_list
from ...engine.lists.plain import entry_in, numbers_removed
from ...engine.lists.reading import excerpt
from ...engine.messages import say
from ...engine.text import text_key, tidy, tokens
from ...engine.variants import Variant
from ...engine.words import LONGEST_ENTRY
from .board_sheets import sheet_groups
from .labels import (
    COLOURS,
    LABELS,
    SIDE_NAMES,
    Group,
    is_label,
    known_side,
    on_line,
    side_named,
    slipped_label,
)

MAX_BOARD_BYTES = 100_000
_MOST_LINES = 1_000
_WIDE = str.maketrans("，；、：·", ",;,:,")
_LABELLED = re.compile(r"([^,;\t|]*?) *(?::|=>?|->|→|(?<=\S) [-–—]+ )(.*)")
_LATER_LABEL = re.compile(r"[,;\t|/.] *([^,;\t|/.:]{1,30}):")
_HEADING = re.compile(r" *(#+ .*|\[[^\]]{2,}\]|\*\*.*\*\*) *")
_QUOTED_LINE = re.compile(r' *"([^"]*:[^"]*)"[,;\t ]*')
_COMMENT = re.compile(r" *(#|//|```|sep=)")
_BROKEN_CELL = re.compile(r'(?<![^\n,;\t])"[^"\n,;:]+\n[^"\n,;:]+"(?![^\n,;\t])')
_NO_CARDS = re.compile(r"(?i)[ (]*(none( left)?|n/a)[ .)]*")
_REMARK = re.compile(r"(?<=[^\s:#]) # .*")
_COVERED = re.compile(r"(?i)~~.+~~|.+[(\[](covered|revealed|guessed|found|done)[)\]]")
_TICKED = re.compile(r"(?i)\[x\]|\(x\)|[✓✔]")
_NOTES_LABEL = re.compile(r"(?i)\W*(about|notes)\W*")
_TITLE_WORD = re.compile(
    r"title|codenames|game|board|key|round|night|date|table|hints?|report|export(ed)?|generated"
)


def parse_board(
    text: str, team: str | None = None, about: Mapping[str, str] | None = None
) -> ClueRequest:
    """The request for a clue. `team` is our colour, for a board that is labelled red and blue.

    `about` holds a deck's notes. Those in the text come first.
    """
    if len(text) > MAX_BOARD_BYTES:
        raise InputError(say("A board is at most {most#} characters long.", most=MAX_BOARD_BYTES))
    if team is not None and (team := team.lower()) not in COLOURS:
        raise InputError(f"The team is red or blue, not {team!r}.")
    text, notes = text.replace("\ufeff", ""), dict(about or {})
    groups = _json_groups(text, team, notes)
    if groups is None:
        lines = list(_lines(text))
        if sum(is_card(line) for _, line in lines) > _MOST_LINES:
            raise InputError(say("A board has at most {most#} lines.", most=_MOST_LINES))
        rows = [(number, line) for number, line in lines if not _is_skipped(line)]
        groups = [] if _has_marked_labels(lines) else sheet_groups(rows, team)
        groups = groups or _labelled_groups(lines, team, notes)
        _refuse_run_ons(text, groups)
        _refuse_labels_among_cards(text, groups)
    cards = []
    for group in groups:
        found = group.cells if group.line == 0 else _uncovered(group)
        cards += [(card, group.side) for card in found]
        notes |= {card: group.note for card in found if group.note}
    return board_of(cards, notes)


def parse_cards(line: str) -> list[str]:
    """The cards on one line, between any of the separators."""
    return _cards(_cells(line))


def board_of(cards: list[tuple[str, Side]], about: Mapping[str, str] | None = None) -> ClueRequest:
    """A card given twice under one label counts once."""
    seen: dict[str, tuple[str, Side]] = {}
    for card, side in cards:
        check_card(card)
        _, first = seen.setdefault(text_key(card), (card, side))
        if first != side:
            raise InputError(
                say(
                    "'{card}' is under both {first*} and {second*}.",
                    card=card,
                    first=SIDE_NAMES[first],
                    second=SIDE_NAMES[side],
                )
            )
    if not any(side == "own" for _, side in seen.values()):
        raise InputError(
            say("The board has no words of ours. Add a line such as 'ours: whale, ship'.")
        )
    if not 2 <= len(seen) <= MAX_BOARD:
        raise InputError(
            say(
                "A board has 2 to {most} cards, and this one has {count}.",
                most=MAX_BOARD,
                count=len(seen),
            )
        )
    sides = {side: [card for card, was in seen.values() if was == side] for side in SIDE_NAMES}
    notes = notes_for((card for card, _ in seen.values()), about or {})
    return ClueRequest.model_validate({**sides, "about": notes or None})


def check_cards(cards: Sequence[str]) -> None:
    seen: set[str] = set()
    for card in cards:
        check_card(card)
        if not text_key(card) or text_key(card) in seen:
            raise InputError(say("'{card}' is on the board twice, or is blank.", card=card))
        seen.add(text_key(card))


def check_count(cards: Sequence[str], variant: Variant) -> None:
    if len(cards) != variant.cards:
        raise InputError(
            say(
                "{variant*} has {cards} different cards, and this board has {count}.",
                variant=variant.title,
                cards=variant.cards,
                count=len(cards),
            )
        )


def check_card(card: str) -> None:
    if len(card) > LONGEST_ENTRY:
        raise InputError(
            say(
                "'{card}…' is over {most} characters long. Put commas between the cards.",
                card=card[:LONGEST_ENTRY],
                most=LONGEST_ENTRY,
            )
        )


def _cells(line: str) -> list[str]:
    if _NO_CARDS.fullmatch(line):
        return []
    cells = split_list(re.sub(r" [/•] |, *(?:and|&) ", ",", line.translate(_WIDE)))
    return [*filter(is_card, cells)]


def _cards(cells: Sequence[str]) -> list[str]:
    return [card for card, _ in numbers_removed([(cell, "") for cell in cells])]


def _uncovered(group: Group) -> list[str]:
    for cell in filter(_TICKED.search, group.cells):
        raise InputError(
            say(
                "Line {line#}: is {text} covered? Leave a covered card out, or write "
                "(covered) after it.",
                line=group.line,
                text=excerpt(cell),
            )
        )
    return _cards([cell for cell in group.cells if not _COVERED.fullmatch(card_in(cell))])


def _json_groups(text: str, team: str | None, notes: Notes) -> list[Group] | None:
    """Their line is 0: the cards are taken as they are spelled."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not isinstance(data, dict):
        return None
    if isinstance(data.get("about"), dict):
        notes |= data.pop("about")
    groups = []
    for label, cards in data.items():
        if label not in ("ask", "title"):
            side = known_side(label, team, "")
            cards = parse_cards(cards) if isinstance(cards, str) else cards
            if not isinstance(cards, list) or not all(isinstance(card, str) for card in cards):
                raise InputError(say("'{label}' must hold a list of words.", label=label))
            groups.append(Group(side, 0, [tidy(c).lower() for c in cards if text_key(c)]))
    return groups


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, with a new one wherever a label starts in mid-line."""

    def broken(later: re.Match[str]) -> str:
        return f"\n{later[1]}:" if is_label(later[1]) else later[0]

    text = _BROKEN_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    for number, raw in enumerate(text.translate(_WIDE).splitlines(), 1):
        line = _REMARK.sub("", "\t".join(map(tidy, raw.split("\t"))))
        if quoted := _QUOTED_LINE.fullmatch(line):
            line = quoted[1]
        if line.startswith(("#", "//")):
            yield number, line
        else:
            yield from ((number, part) for part in _LATER_LABEL.sub(broken, line).split("\n"))


def _is_skipped(line: str) -> bool:
    return bool(_COMMENT.match(line)) or not is_card(line)


def _labelled_groups(lines: list[tuple[int, str]], team: str | None, notes: Notes) -> list[Group]:
    # Where no label is marked as one, a label is the first cell of its row, or stands alone.
    marked = _has_marked_labels(lines)
    groups: list[Group] = []
    inline = closed = False  # the label had cards on its own line; no more may follow
    equals_label = False  # `=` marks labels, so it may mark a wrong one
    doubtful: list[tuple[int, str, bool]] = []  # cells that stand where a label could
    previous = ""
    for number, line in lines:
        before, previous, where = previous.strip(), line, on_line(number)
        split = _marked(line) if marked else _unmarked(line)
        known = split is not None and is_label(split[0])
        comment = _is_skipped(line) and not (groups and split and not inline)
        if not known and (comment or (not groups and _is_title(line, split))):
            closed = closed or (inline and not line.strip())
            doubtful += [(number, cell, False) for cell in _cells(line)[:1] if not comment]
        elif groups and split and not split[1].strip() and _NOTES_LABEL.fullmatch(split[0]):
            inline = closed = True
        elif groups and split and not known and line[len(split[0]) :].lstrip().startswith("="):
            card, note = entry_in(line.strip(), tight=True)
            notes[card_in(card)] = note
            if not (inline or equals_label):
                groups[-1].cells.append(card)
            elif not any(
                text_key(card) == text_key(c) for g in groups for c in g.cells[:MAX_BOARD]
            ):
                raise InputError(
                    where
                    + say("{text} is no label, and no card above.", text=excerpt(card))
                    + f" {LABELS}"
                )
        elif split:
            groups.append(Group(known_side(split[0], team, where), number, _cells(split[1])))
            inline = bool(groups[-1].cells)
            closed, equals_label = inline and not marked, equals_label or "=" in line
        elif groups and not closed:
            groups[-1].cells += (cells := _cells(line))
            if cells and (not (marked and before) or (inline and before[-1] not in SEPARATORS)):
                doubtful.append((number, cells[0], inline))
        elif cards := parse_cards(line):
            raise InputError(
                where + say("{text} is not a label.", text=excerpt(cards[0])) + f" {LABELS}"
            )
    labelled = {group.side for group in groups}
    for number, cell, after_cards in doubtful:
        quoted = any(f'"{cell}"' in line for _, line in lines)
        if not quoted and _could_be_label(cell, after_cards, labelled, team):
            raise _label_or_card(number, cell)
    return groups


def _could_be_label(cell: str, after_cards: bool, labelled: set[Side], team: str | None) -> bool:
    """`after_cards`: the line above has a label and its cards, so this one should too."""
    word, _, rest = cell.partition(" ")
    if {side_named(cell, team), side_named(word, team), slipped_label(word.lower())} - {
        None,
        *labelled,
    }:
        return True
    plain = len(word) > 3 and side_named(word, plain=True)
    return after_cards and bool(plain or (rest and "assassin" not in labelled))


def _refuse_labels_among_cards(text: str, groups: list[Group]) -> None:
    """A label that lacks its colon, or its comma, must not put its cards on another side."""
    labelled = {group.side for group in groups}
    for group in (group for group in groups if not group.sure):
        for cell in group.cells:
            words = tokens(cell[:200])
            before_colon = tokens(cell[:200].rpartition(":")[0])[-1:]
            slipped = {slipped_label(word) for word in words} - {None}
            sure_label = slipped - labelled or {"ours", "theirs"} & set(words)
            doubt = sure_label or any(map(is_label, before_colon)) or " = " in cell
            if doubt and f'"{cell}"' not in text:
                raise _label_or_card(group.line, cell)


def _label_or_card(line: int, cell: str) -> InputError:
    return InputError(
        say(
            "Line {line#} or after: is {text} a card? Start a line with a label and a "
            "colon, give a note a line of its own, or put double quotes around a card.",
            line=line,
            text=excerpt(cell),
        )
    )


def _has_marked_labels(lines: list[tuple[int, str]]) -> bool:
    return any((split := _marked(line)) and is_label(split[0]) for _, line in lines)


def _marked(line: str) -> tuple[str, str] | None:
    """A label and the rest, from "ours: whale", "ours = whale", "[ours]" or "## Ours"."""
    if (labelled := _LABELLED.fullmatch(line.lstrip("\t"))) and text_key(labelled[1]):
        return labelled[1], labelled[2]
    return (line, "") if _HEADING.fullmatch(line) else None


def _unmarked(line: str) -> tuple[str, str] | None:
    """A label and the rest, from "ours,whale", "ours whale, ship" or "Ours" alone."""
    first, *rest = re.split(r"[,;\t|]", line.lstrip(",;\t|"), maxsplit=1)
    if side_named(first, plain=True) or (is_label(first) and parse_cards("".join(rest))):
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


def _refuse_run_ons(text: str, groups: list[Group]) -> None:
    """With no separator anywhere, "whale ship" may be one card or two; whale/ship is two."""
    if any(len(group.cells) > 1 for group in groups):
        return
    for group in groups:
        if any("/" in card for card in group.cells):
            group.cells = _cells(group.cells[0].replace("/", ","))
    if any(len(group.cells) > 1 for group in groups) or len(groups) > len(SIDE_NAMES):
        return
    for group in groups:
        for card in _uncovered(group) if not group.sure else ():
            if " " in card and card not in default_deck() and f'"{card}"' not in text.lower():
                raise InputError(
                    say(
                        "Line {line#}: is '{card}' one card or several? Put commas between "
                        "cards, or double quotes around a single one.",
                        line=group.line,
                        card=card[:LONGEST_ENTRY],
                    )
                )
