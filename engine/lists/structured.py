"""JSON, YAML, and a list that a program's source holds."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..messages import say
from ..text import tidy
from .cells import is_card, lines_of
from .plain import entry_in, text_entries
from .reading import Entry, Reading, WordListError, excerpt
from .tables import heading, is_heading, record_entries
from .workbooks import as_csv

_CARD_LISTS = ("words", "cards", "keywords", "wordlist", "word list")
_ABOUT_THE_FILE = ("about", "meta", "metadata", "info", "tags", "authors")
_YAML_KEY = re.compile(r"^(?:words|cards|packs):|^ *- (?:word|card|text|name): ", re.MULTILINE)
_ASSIGNMENT = re.compile(
    r"(?:export )?(?:default |(?:(?:const|let|var) )?[\w.$]+(?: ?: ?[^=\n]{1,60})? ?= ?)(?=[\[{])"
)
_COMMENT_LINE = re.compile(r"^[ \t]*+(?://|```|import ).*", re.MULTILINE)


def load_data(text: str, suffix: str) -> Any:
    """The lists and mappings that the text spells out, or None if it is no such text."""
    source = _COMMENT_LINE.sub("", text).strip()
    if assignment := _ASSIGNMENT.match(source):
        source = source[assignment.end() :].rstrip(";").removesuffix(" as const")
    try:
        if source.startswith(("[", "{")):
            with suppress(ValueError):
                return json.loads(source, parse_int=str, parse_float=str)
            with suppress(ValueError):
                lines = filter(str.strip, source.splitlines())
                return [json.loads(line, parse_int=str, parse_float=str) for line in lines]
        # JavaScript's and Python's literals are YAML too, as is JSON with a comma to spare.
        literal = assignment or re.match(r"[\[\s]*+\{", source)
        must = not assignment and (bool(literal) or suffix in (".yaml", ".yml"))
        if must or literal or _YAML_KEY.search(source):
            return _load_yaml(source.expandtabs(2).replace("\xa0", " "), must)
    except RecursionError:
        raise WordListError(say("This is nested too deeply to be a word list.")) from None
    return None


def data_entries(data: Any, reading: Reading) -> list[Entry]:
    try:
        packs = dict(_packs(data, ""))
    except RecursionError:
        raise WordListError(say("This is nested too deeply to be a word list.")) from None
    sizes = {name: cards for name, (cards, _) in packs.items()}
    entries = []
    for name in reading.chosen_packs(sizes) if len(packs) > 1 else packs:
        cards, about = packs[name]
        notes = {_text(card).lower(): _text(note) for card, note in about.items()}
        found = ((card.lower(), note) for card, note in _entries(cards, reading) if is_card(card))
        entries += [(card, note or notes.get(card, "")) for card, note in found]
    return entries


def _load_yaml(source: str, must: bool) -> Any:
    import yaml

    class Loader(yaml.BaseLoader):  # It keeps NO and 007 as they are written.
        def fetch_alias(self) -> None:  # Aliases could make a small file huge.
            raise yaml.YAMLError("aliases are not read")

        def construct_scalar(self, node: Any) -> Any:
            return _Typed(node.value) if node.style is None else node.value

    try:
        data = yaml.load(source, Loader)
    except yaml.YAMLError as error:
        if not must:
            return None
        mark = getattr(error, "problem_mark", None)
        where = say(" at line {line}", line=mark.line + 1) if mark else ""
        cause = getattr(error, "problem", error)
        raise WordListError(
            say("This is not valid JSON or YAML{where*}: {cause}.", where=where, cause=cause)
        ) from None
    return data if isinstance(data, list | dict) else None


class _Typed(str):
    """Text without quotes, which may be `card = note` as in a plain list."""


def _packs(data: Any, name: str) -> Iterator[tuple[str, tuple[Any, dict[str, Any]]]]:
    """Each list of cards under its name, with the notes that stand beside it."""
    if isinstance(data, list):
        if not data or not all(isinstance(item, dict) and _card_list(item) for item in data):
            yield name, (data, {})
            return
        for number, item in enumerate(data, 1):
            yield from _packs(item, _text(item.get("name") or item.get("title")) or str(number))
    elif key := _card_list(data):
        about = data["about"] if isinstance(data.get("about"), dict) else {}
        cards = data[key]
        inner = [(name, (cards, about))] if isinstance(cards, str) else _packs(cards, name)
        yield from ((pack, (found, notes or about)) for pack, (found, notes) in inner)
    else:
        nested = {
            key: value
            for key, value in data.items()
            if isinstance(value, list | dict) and key not in _ABOUT_THE_FILE
        }
        if all(isinstance(value, dict) and _is_record(value) for value in nested.values()):
            yield name, (data, {})
            return
        for key, value in nested.items():
            yield from _packs(value, f"{name} {key}".strip() if len(nested) > 1 else name)


def _card_list(data: dict[str, Any]) -> str | None:
    lists = (key for key, value in data.items() if value and heading(key) in _CARD_LISTS)
    return None if "word" in data or "card" in data else next(lists, None)


def _is_record(data: dict[str, Any]) -> bool:
    return not _card_list(data) and any(
        is_heading(key) and isinstance(value, str) for key, value in data.items()
    )


def _entries(cards: Any, reading: Reading) -> list[Entry]:
    if isinstance(cards, str):
        return text_entries(lines_of(cards), reading)
    if isinstance(cards, dict):
        if all(map(str.isdecimal, cards)):
            return _entries([*cards.values()], reading)
        return [
            (_text(card), _text(note.get("about") if isinstance(note, dict) else note))
            for card, note in cards.items()
        ]
    if any(isinstance(item, list) for item in cards):
        rows = (item if isinstance(item, list) else [item] for item in cards)
        return text_entries(lines_of(as_csv([*map(_text, row)] for row in rows)), reading)
    records = [item for item in cards if isinstance(item, dict)]
    fields = {key: None for record in records for key in record}
    if records and (len(fields) < len(records) or any(map(is_heading, fields)) or reading.column):
        return _record_entries(cards, [*fields], reading)
    entries = []
    for item in cards:
        if isinstance(item, dict):  # - hedwig: snowy owl
            entries += _entries(item, reading)
        else:
            entries.append(entry_in(_text(item)) if isinstance(item, _Typed) else (_text(item), ""))
    return entries


def _record_entries(items: list[Any], fields: list[str], reading: Reading) -> list[Entry]:
    """Records are the rows of a table. A bare card among them has no note."""
    if odd := next((field for field in fields if re.search("[:\"']", field)), None):
        raise WordListError(
            say("This is code ({text}). Save the words as a list or as JSON.", text=excerpt(odd))
        )
    at = {field: number for number, field in enumerate(fields)}
    rows = [
        {at[field]: _text(value) for field, value in item.items()}
        for item in items
        if isinstance(item, dict)
    ]
    bare = [(_text(item), "") for item in items if not isinstance(item, dict)]
    entries = record_entries(fields, rows, reading)
    if bare and len(entries) == len(rows):
        in_order = iter(entries)
        return [next(in_order) if isinstance(i, dict) else (_text(i), "") for i in items]
    return entries + bare


def _text(value: Any) -> str:
    return tidy(value) if isinstance(value, str) else ""
