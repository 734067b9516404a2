"""A study's TOML file, as the researcher writes it."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, StringConstraints, model_validator

from ....engine.errors import InputError
from ....engine.messages import say
from ....engine.text import tidy
from ....eval.experiment import require_known
from ..limits import Refused

STUDY_VERSION = 1
MAX_ANSWER = 1_000  # characters
MAX_GAMES = 5_000  # in all, since the run folder is written whole after each
MAX_PARTNERS = 10
# These mean what they mean in an experiment.
SHARED = (
    *("game", "variant", "seed", "language", "options"),
    *("words", "column", "pack", "lexicon", "block"),
)

Answer = int | str
_Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
_Page = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]


class Question(BaseModel, strict=True, frozen=True):
    """With neither `scale` nor `choices`, it takes free text."""

    name: str = Field(pattern=r"^[A-Za-z][\w-]*$", max_length=40)
    text: _Line
    scale: int | None = Field(None, ge=2, le=11)
    ends: list[_Line] | None = Field(None, min_length=2, max_length=2)
    choices: list[_Line] | None = Field(None, min_length=2, max_length=12)
    required: bool = False

    @model_validator(mode="after")
    def _check_kind(self) -> Self:
        if self.scale and self.choices:
            raise ValueError("give scale or choices, not both")
        if self.ends and not self.scale:
            raise ValueError("ends names the ends of a scale: give scale too")
        if self.choices and len(set(self.choices)) < len(self.choices):
            raise ValueError("choices holds one twice")
        return self

    def checked(self, given: Answer | None) -> Answer | None:
        """None for a question that was skipped."""
        if given is None or not tidy(str(given)):
            if self.required:
                raise Refused(
                    say("This question needs an answer: {question}", question=self.text), 400
                )
            return None
        if allowed := self.choices or range(1, (self.scale or 0) + 1):
            if given not in allowed:
                raise Refused(
                    say(
                        "That is not one of the answers to this question: {question}",
                        question=self.text,
                    ),
                    400,
                )
            return given
        if len(str(given)) > MAX_ANSWER:
            raise Refused(say("An answer has at most {most#} characters.", most=MAX_ANSWER), 400)
        return tidy(str(given))


class StudyFile(BaseModel, strict=True, frozen=True):
    title: _Line
    consent: _Page
    instructions: _Page | None = None
    debrief: _Page | None = None
    completion_code: _Line | None = None
    links: Literal["personal", "open"] = "personal"
    participants: int = Field(ge=1, le=1_000)
    role: str | None = None
    partners: Annotated[list[str] | dict[str, str], Field(min_length=1, max_length=MAX_PARTNERS)]
    opponent: str | None = None
    games: int | None = Field(None, ge=1, le=40)  # for each participant
    deals: int | None = Field(None, ge=1)
    timer: int = Field(0, ge=0, le=600)
    pace: Literal["relaxed", "normal", "quick"] = "normal"
    questions: list[Question] = Field([], max_length=20)


def parse_study(data: dict[str, Any]) -> tuple[StudyFile, dict[str, Any]]:
    """The study's own settings, and those that it shares with experiments."""
    if (version := data.pop("version", STUDY_VERSION)) != STUDY_VERSION:
        raise InputError(f"version: this Cluesmith reads version {STUDY_VERSION}, not {version!r}")
    known = (*StudyFile.model_fields, *SHARED)
    require_known(list(data), known, "setting")
    questions = data.get("questions", [])
    if not isinstance(questions, list) or not all(isinstance(each, dict) for each in questions):
        raise InputError("questions: write each under [[questions]], with two brackets")
    for table in (data.get("partners"), *questions):
        if isinstance(table, dict) and (low := next((n for n in table if n in known), None)):
            raise InputError(f"{low}: move it above the first line in [brackets]")
    for question in questions:
        require_known(list(question), tuple(Question.model_fields), "field of a question")
    if isinstance(data.get("partners"), str):
        data["partners"] = [data["partners"]]
    shared = {name: data.pop(name) for name in SHARED if name in data}
    file = StudyFile.model_validate(data)
    names = [question.name for question in file.questions]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"questions: two have the name '{twice}'")
    return file, shared
