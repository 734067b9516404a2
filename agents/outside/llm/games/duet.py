"""The prompts of Duet."""

from collections.abc import Iterable

from ....asides import EndRequest
from ....requests import GuessRequest, PastTurn, Revealed, Side
from ..wording import Prompt, listed
from .codenames import BoardRequest, board_fields

_PROGRESS = "tokens status your_clues partner_clues"
_GUESSER = f"board own_side {_PROGRESS}"
PLACEHOLDERS = {
    "duet": "variant clue_rule",
    "duet_clue": f"own bystander assassin {_PROGRESS}",
    "duet_guess": f"{_GUESSER} clue number found",
    "duet_sudden_death": _GUESSER,
}

_IDENTITIES: dict[Side, str] = {"own": "agent", "bystander": "bystander", "assassin": "assassin"}


def prompt(request: BoardRequest) -> Prompt:
    # `history` is the direction that is in play: one's own as a giver, the partner's as a guesser.
    yours, partners = request.history, request.other_history or ()
    question: str = (
        request.ask if request.ask == "cover" else "duet_clue"
    )  # No game of Duet covers.
    fields = board_fields(request)
    if isinstance(request, GuessRequest):
        yours, partners = partners, yours
        question = "duet_sudden_death" if request.sudden_death else "duet_guess"
        fields["own_side"] = _own_side(request.key)
    fields |= {
        "tokens": "not given" if request.tokens is None else request.tokens,
        "status": "".join(f" {sentence}" for sentence in _status(request)),
        "your_clues": listed(map(_told, yours), "\n"),
        "partner_clues": listed(map(_told, partners), "\n"),
    }
    fields["history"] = fields["your_clues"]
    return Prompt("duet", question, fields)


def secrets(request: EndRequest) -> str:
    def told(turns: Iterable[object]) -> str:
        return listed((_told(turn) for turn in turns if isinstance(turn, PastTurn)), "\n")

    return (
        f"Your partner's side of the key:\n{_own_side(request.other_key)}\n"
        f"Your clues:\n{told(request.history)}\n"
        f"Your partner's clues:\n{told(request.other_history or ())}"
    )


def _own_side(key: tuple[Revealed, ...] | None) -> str:
    if not key:
        return "(not given)"
    return "\n".join(
        f"{name.capitalize()}s: {listed(card.word for card in key if card.was == side)}"
        for side, name in _IDENTITIES.items()
    )


def _status(request: BoardRequest) -> Iterable[str]:
    if request.mistakes is not None:
        yield f"Bystanders allowed before each costs two tokens: {request.mistakes}."
    for who in request.passed or ():
        yield "You have passed." if who == "own" else "Your partner has passed."
    for who in request.finished or ():
        whose = "your" if who == "own" else "your partner's"
        yield f"Every agent on {whose} side is found."


def _told(turn: PastTurn) -> str:
    def shown(card: Revealed) -> str:
        return f"{card.word} ({_IDENTITIES.get(card.was, card.was)})"

    if isinstance(turn.covered, Revealed):
        return f"Guessed in sudden death: {shown(turn.covered)}"
    number = "" if turn.number is None else f" {turn.number}"
    return f"{turn.clue or '(no clue)'}{number}. Guessed: {listed(map(shown, turn.guesses))}"
