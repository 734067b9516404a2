"""Finds the final answer in a model's reply. Where there is doubt it refuses, and never guesses."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ....engine.cards import face_of
from ....engine.codes import CODE_RULE, CODES
from ....engine.text import text_key, tokens
from ...asides import Probe
from ...requests import ClueRequest, CoverRequest, EncryptRequest, GuessRequest, Request

_TAIL = 8_000  # characters: the final answer is at the end
_FINAL = re.compile(r"(?i)\bfinal(?: (?:answer|clues?|guess(?:es)?|code))?(?: ?[:=]| is\b:?)")
_LABEL = re.compile(r"(?i)\b(?:answer|clues?|guess(?:es)?|code|keywords)(?: ?[:=]| (?:is|are)\b:?)")
_BULLET = re.compile(r"(?m)^ ?(?:[-•]|\d[.):]|(?i:slot|clue) \d ?[:=]) ")
_NUMBERS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
_WORD = r"[^\W\d_][\w'’-]*"
_COUNT = (
    rf"[\"'”’]?[ ,:(\n–—-]+(?:(?:number|for)[ :=]+)?(\d+|unlimited|{'|'.join(_NUMBERS)})\b"
    r"(?! ?:|\.\d|\)?,? or\b)"
)
_ONE_WORD_CLUE = re.compile(rf"(?i)[ \"'“‘(]*({_WORD}?){_COUNT}")
_ANY_CLUE = re.compile(rf"(?i)[ \"'“‘(]*({_WORD}?(?: {_WORD}?){{0,3}}?){_COUNT}")
_CODE = re.compile(r"\d(?:[ ,.|→\u2010-\u2015\u2212-]{0,3}\d){2,}")
_FORM = re.compile(r"<(?:(?:\w+ )?clue|number|word|digit)>")  # the prompt's own example, echoed


class Unreadable(Exception):
    """Its message tells the model what was wrong."""


def read_reply(request: Request | Probe, reply: str) -> dict[str, Any]:
    """The protocol's answer that a reply stands for."""
    text = reply.rpartition("</think>")[2].partition("<think>")[0][-_TAIL:]
    text = unicodedata.normalize("NFC", text)  # An accent by itself would end a word.
    text = re.sub(r"[^\S\n]+", " ", re.sub(r"```\w*|\\boxed|[*`#]|__", "", text)).strip()
    section, marked = _final_section(_FORM.sub("", text))
    if not tokens(section) and _FORM.search(text):
        raise Unreadable("it copies the form, but your own answer must stand in place of each <…>")
    if not tokens(section):
        raise Unreadable("it has no final answer")
    if isinstance(request, ClueRequest):
        passes = request.facts.cooperative and _is_pass(section, marked)
        return {"passes": True} if passes else _clue(section, marked)
    if isinstance(request, GuessRequest):
        unsure = {"unsure": True} if request.sudden_death and "(unsure)" in section.lower() else {}
        return {"guesses": _cards(section, request.board)[: request.most_guesses], **unsure}
    if isinstance(request, CoverRequest):
        if len(cards := _cards(section, request.choices)) > 1:
            raise Unreadable("it names more than one word")
        return {"word": cards[0]}
    if isinstance(request, EncryptRequest):
        return {"clues": _items(section, 3, "clues", marked)}
    if request.ask in ("keywords", "probe_belief"):
        return {"keywords": _items(section, 4, "words", marked)}
    return {"code": _code(section, marked)}


def _final_section(text: str) -> tuple[str, bool]:
    """What follows the last marker, to the end of its paragraph; with no marker, everything."""
    finals = list(_FINAL.finditer(text))
    text = text[finals[-1].end() :].strip() if finals else text
    if fields := _json_fields(text):
        return fields, True
    scope = text.partition("\n")[0] if finals else text
    labels = [] if finals and "|" in scope else list(_LABEL.finditer(scope))
    if labels:
        text = text[labels[0 if finals else -1].end() :].strip()
    marked = bool(finals or labels)
    return re.sub(r"[<>\[\]{}]", "", text.partition("\n\n")[0] if marked else text), marked


def _json_fields(text: str) -> str | None:
    """The move in a JSON answer, as a line of text."""
    for found in reversed(re.findall(r"\{[^{}]*\}", text)):
        with suppress(ValueError, RecursionError):
            answer = json.loads(found)
            if answer.get("passes") is True:
                return "PASS"
            for name in ("guesses", "word", "clues", "code", "keywords", "clue"):
                if name == "clue" and {"clue", "number"} <= answer.keys():
                    return f"{answer['clue']} {answer['number']}"
                if value := answer.get(name):
                    between = "-" if name == "code" else " | "
                    return between.join(map(str, value)) if isinstance(value, list) else str(value)
    return None


def _is_pass(section: str, marked: bool) -> bool:
    """With a number, "pass" is a clue like any other."""
    answer = section.partition("\n")[0] if marked else section
    return tokens(answer) == ["pass"] and not _ANY_CLUE.match(section)


def _clue(section: str, marked: bool) -> dict[str, Any]:
    """A marked clue of several words is kept whole: it is the referee who rules on it."""
    if marked:
        matches = [_ANY_CLUE.match(section)]
    else:
        matches = [_ONE_WORD_CLUE.match(line) for line in section.splitlines()]
    found = {(match[1].strip("'’-"), match[2].lower()) for match in matches if match}
    if len(found) != 1:
        raise Unreadable("it does not end with one clue and its number")
    clue, count = found.pop()
    if count == "unlimited":
        return {"clue": clue, "number": count}
    if count not in _NUMBERS and len(count) > 1:
        raise Unreadable("the number must be from 0 to 9")
    return {"clue": clue, "number": _NUMBERS.index(count) if count in _NUMBERS else int(count)}


def _answer_lines(section: str) -> list[str]:
    """A list of lines whole, or else the first line."""
    lines = [line for line in section.splitlines() if line.strip()]
    listed = [_BULLET.sub("", line) for line in lines if _BULLET.match(line)]
    if listed and _BULLET.match(lines[0]):
        return listed
    return lines if all(len(line.split()) <= 3 for line in lines) else lines[:1]


def _cards(section: str, cards: Sequence[str]) -> list[str]:
    names = _card_names(cards)
    text = re.sub(r"\([^()]*\)", " ", "\n".join(_answer_lines(section)))
    found = [card for item in re.split(r"[,;|\n]", text) for card in _named(item, names)]
    if not found:
        raise Unreadable("it names no word")
    return list(dict.fromkeys(found))


def _card_names(cards: Sequence[str]) -> dict[str, list[str]]:
    """Each key that may stand for a card, with all the cards that it fits."""
    names: dict[str, list[str]] = {}
    for card in cards:
        names.setdefault("".join(tokens(card)) or text_key(card), []).append(card)
        if face := face_of(card):
            for name in {face.emoji, *face.things, " ".join(reversed(face.things))}:
                names.setdefault(text_key(name), []).append(card)
    return names | {text_key(card): [card] for card in cards}


def _wholes(card: str) -> tuple[str, str]:
    return text_key(card), "".join(tokens(card))


def _named(item: str, names: dict[str, list[str]]) -> Iterator[str]:
    """The cards in one item of a list, which may run several together."""
    words = [text_key(item)] if text_key(item) in names else tokens(item)
    not_on_offer = Unreadable(f"'{item.strip()[:60]}' is not one of the words to choose from")
    after_half_a_picture = False
    while words:
        sizes = range(min(len(words), 6), 0, -1)
        size = next((n for n in sizes if "".join(words[:n]) in names), 0)
        if size:
            card, *others = names["".join(words[:size])]
            if others:
                raise Unreadable(f"'{words[0]}' is on several cards: name both things on yours")
            half_a_picture = size == 1 and bool(face_of(card)) and words[0] not in _wholes(card)
            if half_a_picture and after_half_a_picture:  # a card that is not on the table
                raise not_on_offer
            after_half_a_picture = half_a_picture
            yield card
        elif words[0] in ("and", "then"):
            after_half_a_picture = False
        else:
            raise not_on_offer
        words = words[size or 1 :]


def _items(section: str, count: int, what: str, marked: bool) -> list[str]:
    lines = _answer_lines(section)
    # Any sentence may have two commas, so they separate items only after a marker.
    marks = "|;," if marked else "|"
    ways = [lines, *(lines[0].split(mark) for mark in marks)] if lines else []
    for way in ways:
        items = [_BULLET.sub("", item).strip(" .\"'“”") for item in way]
        if len(items) == count and all(items):
            return items
    raise Unreadable(f"it does not end with exactly {count} {what}, separated by |")


def _code(section: str, marked: bool) -> list[int]:
    lines = [found for line in section.splitlines() if (found := _CODE.findall(line))]
    # After a marker, later lines are commentary.
    named = [digits for found in (lines[:1] if marked else lines) for digits in found]
    codes = [tuple(map(int, re.findall(r"\d", digits))) for digits in named]
    if len(set(codes)) != 1:
        raise Unreadable("it does not end with one code")
    if codes[0] not in CODES:
        raise Unreadable(CODE_RULE.partition(", such as")[0])
    return list(codes[0])
