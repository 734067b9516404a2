"""The prompts of Decrypto."""

from .....engine.codes import format_code
from ....requests import DecodeRequest, EncryptRequest, InterceptRequest, KeywordsRequest
from ..wording import Prompt, listed

_Request = EncryptRequest | DecodeRequest | InterceptRequest | KeywordsRequest

_SHEET = "round tokens notes"
PLACEHOLDERS = {
    "decrypto": "variant",
    "encrypt": f"{_SHEET} keywords code targets used",
    "decode": f"{_SHEET} keywords clues",
    "intercept": f"{_SHEET} clues deck",
    "keywords": f"{_SHEET} deck",
}


def prompt(request: _Request) -> Prompt:
    return Prompt("decrypto", request.ask, _fields(request))


def _fields(request: _Request) -> dict[str, object]:
    slots = enumerate(request.notes, 1)
    fields: dict[str, object] = {
        "round": request.round or len(request.history) + 1,
        "notes": "\n".join(f"Slot {slot}: {listed(clues, ' | ')}" for slot, clues in slots),
        "tokens": "",
        "clues": listed((clue or "(blank)" for clue in getattr(request, "clues", ())), " | "),
    }
    if request.tokens:
        own, other = request.tokens.own, request.tokens.opponent
        fields["tokens"] = (
            f"Interceptions: you {own.interceptions}, they {other.interceptions}. "
            f"Miscommunications: you {own.miscommunications}, they {other.miscommunications}."
        )
    if isinstance(request, InterceptRequest | KeywordsRequest):
        deck = f"\nTheir keywords are among: {listed(request.deck)}\n" if request.deck else ""
        return fields | {"deck": deck}
    fields["keywords"] = listed(f"{at} = {word}" for at, word in enumerate(request.keywords, 1))
    if isinstance(request, EncryptRequest):
        fields["code"] = format_code(request.code)
        fields["targets"] = listed(request.keywords[digit - 1] for digit in request.code)
        fields["used"] = listed(dict.fromkeys(filter(None, request.spent)), " | ")
    return fields
