"""Everything that a seat can do, in any game."""

from dataclasses import dataclass
from typing import Literal

from .errors import MalformedAction
from .messages import say
from .seats import Team
from .text import tidy

MAX_CLUE_LENGTH = 200

Number = int | Literal["unlimited"]
Code = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GiveClue:
    """With `insist`, a refused clue goes to the opposing spymaster, or out if there is none."""

    clue: str
    number: Number
    insist: bool = False
    kind: Literal["clue"] = "clue"


@dataclass(frozen=True, slots=True)
class Allow:
    """The opposing spymaster's answer to a refused clue that its giver insists on."""

    allowed: bool
    kind: Literal["allow"] = "allow"


@dataclass(frozen=True, slots=True)
class Guess:
    word: str
    kind: Literal["guess"] = "guess"


@dataclass(frozen=True, slots=True)
class EndTurn:
    kind: Literal["end-turn"] = "end-turn"


@dataclass(frozen=True, slots=True)
class Pass:
    """In Duet, in place of a clue. The player gives no more clues in that game."""

    kind: Literal["pass"] = "pass"


@dataclass(frozen=True, slots=True)
class Cover:
    """A card covered without a guess. After a penalty, None declines the chance."""

    word: str | None
    kind: Literal["cover"] = "cover"


@dataclass(frozen=True, slots=True)
class Transmit:
    """Three clues in the code's order. With `insist`, refused clues go out, marked so."""

    clues: tuple[str, ...]
    insist: bool = False
    kind: Literal["transmit"] = "transmit"


@dataclass(frozen=True, slots=True)
class GuessCode:
    """A decoder's or an interceptor's locked guess."""

    code: Code
    kind: Literal["code"] = "code"


@dataclass(frozen=True, slots=True)
class GuessKeywords:
    """The tiebreak's four guesses, made from the interceptor's seat. A guess may be blank."""

    keywords: tuple[str, ...]
    kind: Literal["keywords"] = "keywords"


@dataclass(frozen=True, slots=True)
class Challenge:
    kind: Literal["challenge"] = "challenge"


@dataclass(frozen=True, slots=True)
class Ruling:
    """The host's answer to a challenge."""

    upheld: bool
    kind: Literal["ruling"] = "ruling"


@dataclass(frozen=True, slots=True)
class Timeout:
    """Sent from the clock's seat. In Decrypto it names the late team, and its clues so far."""

    team: Team | None = None
    clues: tuple[str, ...] = ("", "", "")
    kind: Literal["timeout"] = "timeout"


@dataclass(frozen=True, slots=True)
class Forfeit:
    kind: Literal["forfeit"] = "forfeit"


Action = (
    GiveClue
    | Allow
    | Guess
    | EndTurn
    | Pass
    | Cover
    | Transmit
    | GuessCode
    | GuessKeywords
    | Challenge
    | Ruling
    | Timeout
    | Forfeit
)


@dataclass(frozen=True, slots=True)
class Refusal:
    at: int  # which of the action's clues
    reason: str
    allowable: bool


@dataclass(frozen=True, slots=True)
class Call:
    """What the referee made of an action's words.

    Records keep it, so that they replay the same after the referee has learned more words.
    """

    refusals: tuple[Refusal, ...] = ()
    right: int = 0  # of the tiebreak's guesses


def checked_text(text: object) -> str:
    """A clue or a guess, tidied for the table."""
    if not isinstance(text, str):
        raise MalformedAction(f"expected text, not {type(text).__name__}")
    if len(text) > MAX_CLUE_LENGTH:
        raise MalformedAction(
            say("a clue or word is at most {most} characters", most=MAX_CLUE_LENGTH)
        )
    return tidy(text)


def checked_texts(texts: object, count: int, what: str) -> tuple[str, ...]:
    if not isinstance(texts, tuple | list) or len(texts) != count:
        raise MalformedAction(f"give exactly {count} {what}")
    return tuple(checked_text(text) for text in texts)
