"""What an agent is asked: the bot protocol's requests, as types.

A request holds everything that the seat can see, and has no field that could hold more.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictInt,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from ..engine.actions import MAX_CLUE_LENGTH
from ..engine.codes import CODE_RULE, CODES
from ..engine.games.codenames.turns import guesses_left
from ..engine.games.codenames.variants import VARIANTS as CODENAMES_VARIANTS
from ..engine.games.codenames.variants import CodenamesVariant
from ..engine.games.decrypto.variants import VARIANTS as DECRYPTO_VARIANTS
from ..engine.games.decrypto.variants import DecryptoVariant
from ..engine.games.duet.variants import VARIANTS as DUET_VARIANTS
from ..engine.games.duet.variants import DuetVariant
from ..engine.languages import ENGLISH, language_code
from ..engine.text import text_key
from ..engine.variants import named_variant

MAX_BOARD = 200
MAX_HISTORY = 200
MAX_USED = 2_000
MAX_DECK = 20_000
MAX_NOTE_LENGTH = 300

HouseOption = Literal[
    "multi_word", "hyphens", "no_repeats", "own_repeats_only", "keywords_in_slot", "exact_keywords"
]
Side = Literal["own", "opponent", "bystander", "assassin"]


def _word(text: str) -> str:
    if not text_key(text):
        raise ValueError("a word cannot be blank")
    return text


def _deck(words: tuple[str, ...]) -> tuple[str, ...]:
    if 0 < len(set(map(text_key, words))) < 4:
        raise ValueError("a deck holds at least four different words, or is left out")
    return words


def _code(code: tuple[int, ...]) -> tuple[int, ...]:
    if code not in CODES:
        raise ValueError(CODE_RULE)
    return code


def _number(number: object) -> object:
    if number != "unlimited" and (type(number) is not int or not 0 <= number <= 9):
        raise ValueError('a number is an integer from 0 to 9, or "unlimited"')
    return number


def _option_names(options: object) -> object:
    """Options come as a list of names or as an object of switches."""
    if isinstance(options, dict):
        options = [name for name, on in options.items() if on]
    if isinstance(options, list | tuple):
        return [o.lower().replace("-", "_") if isinstance(o, str) else o for o in options]
    return options


def _notes(about: object) -> object:
    """A program may have had its own use for the name, so what is not a note is passed over."""
    if not isinstance(about, dict):
        return None
    return {card: note for card, note in about.items() if isinstance(note, str)} or None


def board_variant(name: str) -> CodenamesVariant | DuetVariant:
    """A variant that is played with the asks of Codenames."""
    variants: dict[str, CodenamesVariant | DuetVariant] = {**CODENAMES_VARIANTS, **DUET_VARIANTS}
    return named_variant(None, variants, name)


def _decrypto_variant(name: str) -> DecryptoVariant:
    return named_variant(None, DECRYPTO_VARIANTS, name)


def _require_distinct(words: Iterable[str]) -> None:
    seen: set[str] = set()
    for word in words:
        if text_key(word) in seen:
            raise ValueError(f"words must be distinct, but {word!r} comes twice")
        seen.add(text_key(word))


Text = Annotated[str, Field(max_length=MAX_CLUE_LENGTH)]
Word = Annotated[Text, AfterValidator(_word)]
Words = Annotated[tuple[Word, ...], Field(max_length=MAX_BOARD)]
Keywords = Annotated[tuple[Word, ...], Field(min_length=4, max_length=4)]
Clues = Annotated[tuple[Text, ...], Field(min_length=3, max_length=3)]
Used = Annotated[tuple[Text, ...], Field(max_length=MAX_USED)]
Deck = Annotated[tuple[Word, ...], Field(max_length=MAX_DECK), AfterValidator(_deck)]
Code = Annotated[tuple[StrictInt, ...], AfterValidator(_code)]
Number = Annotated[int | Literal["unlimited"], BeforeValidator(_number)]
Count = Annotated[int, Field(ge=0, le=MAX_BOARD)]
Probability = Annotated[float, Field(ge=0, le=1)]
Note = Annotated[str, Field(max_length=MAX_NOTE_LENGTH)]
About = Annotated[
    Annotated[dict[str, Note], Field(max_length=MAX_DECK)] | None, BeforeValidator(_notes)
]
LanguageCode = Annotated[str, Field(max_length=40), AfterValidator(language_code)]
OptionNames = Annotated[tuple[HouseOption, ...], BeforeValidator(_option_names)]


class Message(BaseModel):
    """Unknown fields are ignored and null means absent, so either side can add to the protocol."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: Any) -> Any:
        if isinstance(data, dict) and any(value is None for value in data.values()):
            return {name: value for name, value in data.items() if value is not None}
        return data

    def to_json(self) -> dict[str, Any]:
        """The message as it goes on the wire."""
        return self.model_dump(mode="json", exclude_none=True)


class PartnerRecord(Message):
    """How often the guesses at one player's clues were right, and how often wrong."""

    right: Annotated[int, Field(ge=0, le=10**9)] = 0
    wrong: Annotated[int, Field(ge=0, le=10**9)] = 0

    @classmethod
    def of(cls, guesses: Iterable[bool]) -> Self:
        marks = list(guesses)
        return cls(right=sum(marks), wrong=len(marks) - sum(marks))

    def __add__(self, other: "PartnerRecord") -> "PartnerRecord":
        return PartnerRecord(right=self.right + other.right, wrong=self.wrong + other.wrong)


class BaseRequest(Message):
    seed: int | str | None = None
    options: OptionNames = ()
    feedback: str | None = None  # on a second try: what was wrong with the first
    partner: PartnerRecord | None = None  # from earlier games with the same teammates
    game_id: str | None = None  # These three are opaque.
    seat: str | None = None
    series_id: str | None = None  # of games between the same partners, who may remember them
    about: About = None  # what the deck's author says that a card is
    language: LanguageCode = ENGLISH

    @field_validator("partner", "game_id", "seat", "series_id", mode="wrap")
    @classmethod
    def _ignore_another_form(cls, value: Any, check: ValidatorFunctionWrapHandler) -> Any:
        """A program may have had its own use for the name before the protocol did."""
        try:
            return check(value)
        except ValidationError:
            return None


class Revealed(Message):
    word: Word
    was: Side


class PastTurn(Message):
    """A clue with its guesses, or a card `covered` without a guess. Sides are the asker's."""

    team: Literal["own", "opponent"] = "own"
    clue: Text | None = None
    number: Number | None = None
    guesses: Annotated[tuple[Revealed, ...], Field(max_length=MAX_BOARD)] = ()
    covered: Word | Revealed | None = None
    illegal: bool | None = None


class Remaining(Message):
    own: Count
    opponent: Count


class LayoutCard(Message):
    word: Word
    covered: bool = False
    was: Side | None = None


PastTurns = Annotated[tuple[PastTurn, ...], Field(max_length=MAX_HISTORY)]
Players = Annotated[tuple[Literal["own", "partner"], ...], Field(max_length=2)]
_DUET_FIELDS = {"other_history", "key", "tokens", "mistakes", "passed", "finished", "sudden_death"}


class _CodenamesRequest(BaseRequest):
    variant: Annotated[str, AfterValidator(lambda name: board_variant(name).name)] = "classic"
    history: PastTurns = ()
    remaining: Remaining | None = None
    layout: Annotated[tuple[LayoutCard | Word, ...], Field(max_length=MAX_BOARD)] | None = None
    # The rest are Duet's. There, `history` holds the clues given in this direction alone.
    other_history: PastTurns | None = None
    key: Annotated[tuple[Revealed, ...], Field(max_length=MAX_BOARD)] | None = None  # own side
    tokens: Count | None = None  # timer tokens, with this turn's among them
    mistakes: Count | None = None  # bystanders still allowed, where the option limits them
    passed: Players | None = None
    finished: Players | None = None  # whose side has no agent left

    @model_validator(mode="before")
    @classmethod
    def _ignore_duets_fields_elsewhere(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("variant") not in tuple(DUET_VARIANTS):
            return {name: value for name, value in data.items() if name not in _DUET_FIELDS}
        return data

    @property
    def facts(self) -> CodenamesVariant | DuetVariant:
        return board_variant(self.variant)

    @property
    def covered(self) -> tuple[str, ...]:
        """The cards that have been turned over, as far as the request tells."""
        turns = (*self.history, *(self.other_history or ()))
        cards = [card for turn in turns for card in (*turn.guesses, turn.covered) if card]
        return tuple(card if isinstance(card, str) else card.word for card in cards)

    @property
    def spent(self) -> tuple[str, ...]:
        """Everyone's earlier clues."""
        turns = (*self.history, *(self.other_history or ()))
        return tuple(turn.clue for turn in turns if turn.clue)


class _KeyRequest(_CodenamesRequest):
    own: Annotated[Words, Field(min_length=1)]
    opponent: Words = ()
    bystander: Words = ()
    assassin: Words = ()

    @property
    def board(self) -> tuple[str, ...]:
        """The uncovered words: own, then opponent, bystander and assassin."""
        return (*self.own, *self.opponent, *self.bystander, *self.assassin)

    @property
    def sides(self) -> tuple[Side, ...]:
        """The side of each word of `board`."""
        names: tuple[Side, ...] = ("own", "opponent", "bystander", "assassin")
        return tuple(side for side in names for _ in getattr(self, side))

    @model_validator(mode="after")
    def _check_board(self) -> Self:
        if len(self.board) > MAX_BOARD:
            raise ValueError(f"a board has at most {MAX_BOARD} words")
        _require_distinct(self.board)
        return self


class ClueRequest(_KeyRequest):
    ask: Literal["clue"] = "clue"


class CoverRequest(_KeyRequest):
    ask: Literal["cover"] = "cover"
    side: Literal["own", "opponent"]

    @property
    def choices(self) -> tuple[str, ...]:
        return self.own if self.side == "own" else self.opponent

    @model_validator(mode="after")
    def _check_choices(self) -> Self:
        if not self.choices:
            raise ValueError("there is no opponent word to cover")
        return self


class GuessRequest(_CodenamesRequest):
    ask: Literal["guess"] = "guess"
    board: Annotated[Words, Field(min_length=1)]
    clue: Word
    number: Number
    found: Words = ()  # right guesses already made on this clue, when asked in mid-turn
    sudden_death: bool | None = None  # Duet: `clue` is an old one, and only one guess is made

    @property
    def wanted(self) -> int:
        """How many more words the number asks for. One, where it does not say."""
        return 1 if self.number == "unlimited" else max(1, self.number - len(self.found))

    @property
    def most_guesses(self) -> int:
        """How many more guesses the rules allow."""
        if self.sudden_death:
            return 1
        cap = guesses_left(self.number, len(self.found)) if self.facts.caps_guesses else None
        return len(self.board) if cap is None else max(1, min(len(self.board), cap))

    @model_validator(mode="after")
    def _check_board(self) -> Self:
        _require_distinct(self.board)
        return self


class PastRound(Message):
    code: Code
    clues: Clues
    decoded: Code | None = None
    intercepted: Code | None = None


class TeamTokens(Message):
    interceptions: Count = 0
    miscommunications: Count = 0


class BothTokens(Message):
    own: TeamTokens = Field(default_factory=TeamTokens)
    opponent: TeamTokens = Field(default_factory=TeamTokens)


class DecryptoRequest(BaseRequest):
    variant: Annotated[str, AfterValidator(lambda name: _decrypto_variant(name).name)] = "standard"
    history: Annotated[tuple[PastRound, ...], Field(max_length=MAX_HISTORY)] = ()
    round: Annotated[int, Field(ge=1, le=MAX_HISTORY + 1)] | None = None
    tokens: BothTokens | None = None
    used: Used = ()

    @property
    def facts(self) -> DecryptoVariant:
        return _decrypto_variant(self.variant)

    @property
    def notes(self) -> tuple[tuple[str, ...], ...]:
        """The note sheet: each slot's earlier clues, oldest first."""
        filed = [pair for past in self.history for pair in zip(past.code, past.clues, strict=True)]
        return tuple(
            tuple(c for at, c in filed if at == slot and c.strip()) for slot in (1, 2, 3, 4)
        )


class _KeywordHolderRequest(DecryptoRequest):
    keywords: Keywords

    @model_validator(mode="after")
    def _check_keywords(self) -> Self:
        _require_distinct(self.keywords)
        return self


class EncryptRequest(_KeywordHolderRequest):
    ask: Literal["encrypt"] = "encrypt"
    code: Code

    @property
    def spent(self) -> tuple[str, ...]:
        """Every clue that may not be given again."""
        return (*self.used, *(clue for past in self.history for clue in past.clues))


class DecodeRequest(_KeywordHolderRequest):
    ask: Literal["decode"] = "decode"
    clues: Clues


class InterceptRequest(DecryptoRequest):
    ask: Literal["intercept"] = "intercept"
    clues: Clues
    deck: Deck | None = None


class KeywordsRequest(DecryptoRequest):
    ask: Literal["keywords"] = "keywords"
    deck: Deck | None = None


Request = (
    ClueRequest
    | CoverRequest
    | GuessRequest
    | EncryptRequest
    | DecodeRequest
    | InterceptRequest
    | KeywordsRequest
)
