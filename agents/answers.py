"""What an agent answers. Only the move is required; the other fields are its reasons."""

from math import isfinite
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from .requests import Clues, Code, Message, Number, Probability, Side, Text, Word, Words

_DEEPEST = 20  # levels of an agent's own field


def plain(value: Any, depth: int = _DEEPEST) -> Any:
    """A value as JSON can hold it. Whatever it cannot hold becomes null."""
    if hasattr(value, "tolist"):  # numpy and its kin
        value = value.tolist()
    if isinstance(value, dict) and depth:
        return {str(name): plain(part, depth - 1) for name, part in value.items()}
    if isinstance(value, list | tuple) and depth:
        return [plain(part, depth - 1) for part in value]
    fits = isinstance(value, str | int) or (isinstance(value, float) and isfinite(value))
    return value if fits else None


class Scored(Message):
    word: str
    p: Probability | None = None


class Risk(Message):
    """The wrong card that matters most, and the chance that it is touched."""

    word: str
    side: Side
    p: Probability | None = None  # None for a card that the agent cannot read


class ScoredCode(Message):
    code: Code
    p: Probability


class Tell(Message):
    """The `earlier` clue that most ties a new `clue` to its slot."""

    clue: str
    slot: int
    earlier: str


Amount = Annotated[int, Field(ge=0, le=10**12)]
# Only true counts, since an agent may have had its own use for the name.
Flag = Annotated[bool | None, BeforeValidator(lambda value: value is True or None)]
Beliefs = tuple[tuple[Scored, ...], ...]  # for each slot, its likeliest keywords


class _Answer(Message):
    model_config = ConfigDict(extra="allow")  # An agent's own fields are kept for the record.

    why: str | None = None  # the reasons in one sentence
    unknown: tuple[str, ...] | None = None  # text that the agent could make nothing of
    usage: dict[str, Amount] | None = None  # what the answer cost, such as a model's tokens
    unreadable_replies: tuple[str, ...] | None = None  # what was wrong with each, before this one

    @model_validator(mode="before")
    @classmethod
    def _own_fields_as_json(cls, data: Any) -> Any:
        if isinstance(data, dict) and not data.keys() <= cls.model_fields.keys():
            return {str(n): v if n in cls.model_fields else plain(v) for n, v in data.items()}
        return data

    def to_json(self) -> dict[str, Any]:
        """The protocol's fields alone."""
        return self.model_dump(mode="json", exclude_none=True, exclude=set(self.own_fields))

    @property
    def own_fields(self) -> dict[str, Any]:
        return self.model_extra or {}


class ClueAnswer(_Answer):
    clue: Text
    number: Number
    targets: Words = ()
    chances: tuple[Scored, ...] | None = None  # each target's chance of being found this turn
    risk: Risk | None = None
    alternatives: "tuple[ClueAnswer, ...] | None" = None
    passes: Flag = None  # Duet: gives no clue, now or later

    @model_validator(mode="before")
    @classmethod
    def _pass_needs_no_clue(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("passes") is True:
            return data | {"clue": data.get("clue") or "", "number": data.get("number") or 0}
        return data


class CoverAnswer(_Answer):
    word: Word


class GuessAnswer(_Answer):
    guesses: Words  # empty only to stop, when asked in mid-turn
    ranking: tuple[Scored, ...] | None = None  # `p`: the chance that the clue means the word
    unsure: Flag = None  # Duet's sudden death: it would rather that its partner went first


class EncryptAnswer(_Answer):
    clues: Clues
    p_decoded: Probability | None = None
    p_intercepted: Probability | None = None


class CodeAnswer(_Answer):
    code: Code
    ranking: tuple[ScoredCode, ...] | None = None  # all 24 codes, likeliest first
    beliefs: Beliefs | None = None
    tells: tuple[Tell, ...] | None = None


class KeywordsAnswer(_Answer):
    keywords: Annotated[tuple[Text, ...], Field(min_length=4, max_length=4)]
    beliefs: Beliefs | None = None


# The fields that are not reasons.
MOVE_FIELDS = {"clue", "number", "passes", "word", "guesses", "clues", "code", "keywords"}

Answer = ClueAnswer | CoverAnswer | GuessAnswer | EncryptAnswer | CodeAnswer | KeywordsAnswer
