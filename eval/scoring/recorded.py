"""Files of recorded play: Codenames turns or Decrypto games, one JSON object a line."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, ClassVar, Self

from pydantic import Field, ValidationError, model_validator

from ...agents.requests import (
    About,
    DecodeRequest,
    GuessRequest,
    Keywords,
    LanguageCode,
    Message,
    PastRound,
    Word,
    Words,
)
from ...engine.cards import cards_named, place_of
from ...engine.errors import InputError, explain
from ...engine.languages import ENGLISH
from ...engine.seats import PlayerRole
from ...engine.words import read_text_file

MAX_FILE_BYTES = 100_000_000
PEOPLE = "people"  # the recorded players, where a file does not name them


def places_of(words: Sequence[str], board: Sequence[str]) -> list[int]:
    for word in words:
        if len(cards_named(word, board)) != 1:
            raise ValueError(f"{word!r} is not on the board")
    return [place_of(word, board) for word in words]


class RecordedTurn(Message):
    game: ClassVar = "codenames"
    unit: ClassVar = "turns"
    roles: ClassVar[tuple[PlayerRole, ...]] = ("guesser",)  # that it can score

    group: str | int | None = None
    board: Annotated[Words, Field(min_length=2)]
    clue: Word
    targets: Annotated[Words, Field(min_length=1, max_length=9)]
    answers: tuple[Words, ...] = ()
    about: About = None
    language: LanguageCode = ENGLISH

    @property
    def request(self) -> GuessRequest:
        return GuessRequest(
            board=self.board,
            clue=self.clue,
            number=len(self.targets),
            about=self.about,
            language=self.language,
        )

    def places(self, words: tuple[str, ...]) -> list[int]:
        return places_of(words, self.board)

    @model_validator(mode="after")
    def _check(self) -> Self:
        for words in (self.request.board, self.targets, *self.answers):
            if len(set(self.places(words))) < len(words):
                raise ValueError(f"a word comes twice in {list(words)}")
        return self


class RecordedGame(Message):
    game: ClassVar = "decrypto"
    unit: ClassVar = "games"
    roles: ClassVar[tuple[PlayerRole, ...]] = ("decoder", "interceptor")

    group: str | int | None = None
    keywords: Keywords
    rounds: Annotated[tuple[PastRound, ...], Field(min_length=1, max_length=100)]
    about: About = None  # for the decoder alone, since it names the keywords
    language: LanguageCode = ENGLISH

    @model_validator(mode="after")
    def _check(self) -> Self:
        DecodeRequest(keywords=self.keywords, clues=self.rounds[0].clues)
        return self


def read_recorded(path: Path, language: str = ENGLISH) -> list[RecordedTurn] | list[RecordedGame]:
    return checked_rows(path, json_rows(path), language)


def checked_rows(
    path: Path, rows: Iterable[tuple[str, object]], language: str
) -> list[RecordedTurn] | list[RecordedGame]:
    """A row with no `group` is a group of its own, and one may name its language."""
    turns: list[RecordedTurn] = []
    games: list[RecordedGame] = []
    for place, row in rows:
        if not isinstance(row, dict):
            raise InputError(f"{path}, {place}: a row is a JSON object")
        if is_record(row):
            raise InputError(f"{path}, {place}: a game's record cannot stand for a row here")
        if not row.keys() & {"board", "clue", "targets", "rounds", "keywords"}:
            raise InputError(
                f"{path}, {place}: this is not recorded play. Give a run folder, records, the "
                "Decrypto benchmark's games, or rows with a board or with keywords"
            )
        if row.get("group") is None:
            row["group"] = place
        row["language"] = row.get("language") or language
        try:
            if "rounds" in row or "keywords" in row:
                games.append(RecordedGame.model_validate(row))
            else:
                turns.append(RecordedTurn.model_validate(row))
        except ValidationError as error:
            raise InputError(f"{path}, {place}: {explain(error)}") from None
        if turns and games:
            raise InputError(f"{path}, {place}: a file holds turns or games, not both")
    if not turns and not games:
        raise InputError(f"{path} has no rows")
    return turns or games


def read_turns(path: Path) -> list[RecordedTurn]:
    turns = [row for row in read_recorded(path) if isinstance(row, RecordedTurn)]
    if not turns:
        raise InputError(f"{path} holds Decrypto games, but Codenames turns are needed")
    return turns


def is_record(row: object) -> bool:
    return isinstance(row, dict) and {"setup", "moves"} <= row.keys()


def json_rows(path: Path) -> Iterator[tuple[str, object]]:
    """Also reads objects that span lines, and one array of them."""
    text = read_text_file(path, limit=MAX_FILE_BYTES)
    decoder, at, line = json.JSONDecoder(), 0, 1
    on_line: Counter[int] = Counter()
    while at < len(text):
        end = at + 1
        if not (text[at].isspace() or text[at] in "[,]"):
            try:
                row, end = decoder.raw_decode(text, at)
            except (ValueError, RecursionError) as error:
                reason = getattr(error, "msg", "it is too deep or too large")
                raise InputError(f"{path}, line {line}: not valid JSON: {reason}") from None
            on_line[line] += 1
            yield f"line {line}" + f", row {on_line[line]}" * (on_line[line] > 1), row
        line += text.count("\n", at, end)
        at = end
