"""The prompts of Decrypto."""

from collections.abc import Iterable

from .....engine.codes import format_code
from .....engine.languages import language_of
from .....engine.text import tidy
from ....asides import BeliefRequest, EndRequest, PredictionRequest, Probe
from ....requests import DecodeRequest, EncryptRequest, InterceptRequest, KeywordsRequest, PastRound
from ..wording import Prompt, listed

_Request = EncryptRequest | DecodeRequest | InterceptRequest | KeywordsRequest | Probe

_SHEET = "round tokens notes rounds"
PLACEHOLDERS = {
    "decrypto": "variant sides ending repeats language",
    "encrypt": f"{_SHEET} keywords code targets used",
    "decode": f"{_SHEET} keywords clues",
    "intercept": f"{_SHEET} clues deck",
    "keywords": f"{_SHEET} deck",
    "belief_now": f"{_SHEET} clues",
    "belief_before": f"{_SHEET} clues keywords",
    "belief_other": f"{_SHEET} clues keywords",
    "prediction": f"{_SHEET} clues keywords code",
}


def prompt(request: _Request) -> Prompt:
    question: str = request.ask.removeprefix("probe_")
    if isinstance(request, BeliefRequest):
        question += f"_{request.question}"
    return Prompt("decrypto", question, _fields(request) | _rules(request))


def secrets(request: EndRequest) -> str:
    teams = [
        ("Your team's", request.keywords, request.history),
        ("The other team's", request.other_keywords, request.other_history or ()),
    ]
    return "\n".join(
        f"{whose} keywords: {_numbered(keywords)}\n"
        + _rounds(past for past in history if isinstance(past, PastRound))
        for whose, keywords, history in teams
        if keywords
    )


def _rules(request: _Request) -> dict[str, object]:
    variant, options = request.facts, request.options
    first = variant.first_intercepted_round
    sides = (
        "One team, an encryptor and a decoder, plays against a lone interceptor."
        if variant.lone_interceptor
        else "Two teams play. Each round both send a code, and try to intercept the other's."
    )
    sides += f" Codes can be intercepted from round {first} on."
    sides += " No code is drawn twice in a game." * (not variant.codes_repeat)
    ending = (
        "A team loses with two tokens against it, of either kind together."
        if variant.tokens_add_up
        else "A team loses with two interceptions against it, or with two miscommunications. "
        "One of each does not lose."
    )
    if variant.lone_interceptor:
        ending += f" If it has not lost when round {variant.rounds} ends, it wins."
    else:
        ending += (
            f" If both lose in one round, or neither has when round {variant.rounds} ends, the "
            "winner has more interceptions made minus miscommunications. If that is level, each "
            "guesses the other's four keywords: more right wins, and level teams share the win."
        )
        ending += " A guess counts only in its own slot." * ("keywords_in_slot" in options)
        ending += " Another form of a keyword does not count." * ("exact_keywords" in options)
    own_only = variant.lone_interceptor or "own_repeats_only" in options
    repeats = "an earlier clue of " + ("the same team" if own_only else "either team")
    language = language_of(request.language).name
    return {"sides": sides, "ending": ending, "repeats": repeats, "language": language}


def _numbered(keywords: Iterable[str]) -> str:
    return listed(f"{at} = {word}" for at, word in enumerate(keywords, 1))


def _rounds(history: Iterable[PastRound]) -> str:
    lines = []
    for number, past in enumerate(history, 1):
        clues = " | ".join(tidy(clue) or "(blank)" for clue in past.clues)
        guesses = (("decoder", past.decoded), ("interceptor", past.intercepted))
        said = "".join(f" The {who} said {format_code(code)}." for who, code in guesses if code)
        lines.append(f"Round {number}: {clues} was the code {format_code(past.code)}.{said}")
    return listed(lines, "\n")


def _fields(request: _Request) -> dict[str, object]:
    slots = enumerate(request.notes, 1)
    fields: dict[str, object] = {
        "round": request.round or len(request.history) + 1,
        "notes": "\n".join(f"Slot {slot}: {listed(clues, ' | ')}" for slot, clues in slots),
        "rounds": _rounds(request.history),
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
    fields["keywords"] = _numbered(request.keywords or ())
    if isinstance(request, EncryptRequest | PredictionRequest):
        fields["code"] = format_code(request.code)
    if isinstance(request, EncryptRequest):
        fields["targets"] = listed(request.keywords[digit - 1] for digit in request.code)
        fields["used"] = listed(dict.fromkeys(filter(None, request.spent)), " | ")
    return fields
