"""Fills the prompt files from a request. A user's folder can replace any of them."""

from collections.abc import Iterable
from pathlib import Path
from string import Template

from ....engine.codes import format_code
from ....engine.errors import InputError
from ....engine.text import tidy
from ....engine.words import read_text_file
from ...requests import (
    ClueRequest,
    CoverRequest,
    DecodeRequest,
    EncryptRequest,
    GuessRequest,
    InterceptRequest,
    KeywordsRequest,
    PastTurn,
    Request,
    Revealed,
)

SHIPPED = Path(__file__).parent / "prompts"

_KEY = "own opponent bystander assassin history"
_SHEET = "round tokens notes"
_PLACEHOLDERS = {
    "codenames": "variant goal clue_rule",
    "decrypto": "variant",
    "clue": _KEY,
    "cover": f"{_KEY} choices",
    "guess": "board clue number found most history",
    "encrypt": f"{_SHEET} keywords code targets used",
    "decode": f"{_SHEET} keywords clues",
    "intercept": f"{_SHEET} clues deck",
    "keywords": f"{_SHEET} deck",
    "retry": "problem",
}
_GOALS = {
    "classic": "The first team to find all its agents wins.",
    "co-op": "Find all your agents before the opposing ones run out: one goes after each turn.",
    "single-team": "The other team never moves. Find all your agents in as few turns as you can.",
}

Chat = list[dict[str, str]]


class Prompts:
    def __init__(self, folder: Path | None = None) -> None:
        files = {name: SHIPPED / f"{name}.txt" for name in _PLACEHOLDERS}
        if folder:
            own = {file.stem.lower(): file for file in folder.glob("*.[tT][xX][tT]")}
            strangers = sorted(own.keys() - files.keys())
            if strangers or not own:
                found = f"has {own[strangers[0]].name}" if strangers else "has none"
                names = ", ".join(file.name for file in files.values())
                raise InputError(f"the prompt files are {names}, but {folder} {found}")
            files |= own
        self._templates = {name: _template(name, file) for name, file in files.items()}

    def opening(self, request: Request) -> Chat:
        if isinstance(request, ClueRequest | CoverRequest | GuessRequest):
            game, fields = "codenames", _codenames_fields(request)
        else:
            game, fields = "decrypto", _decrypto_fields(request)
        fields["variant"] = request.variant
        question = self._templates[request.ask].substitute(fields)
        if request.feedback:
            question += "\n\n" + self.retry(request.feedback)
        return [
            {"role": "system", "content": self._templates[game].substitute(fields)},
            {"role": "user", "content": question},
        ]

    def retry(self, problem: str) -> str:
        return self._templates["retry"].substitute(problem=problem)


def _template(name: str, file: Path) -> Template:
    template = Template("\n".join(map(str.rstrip, read_text_file(file).strip().splitlines())))
    if not template.template:
        raise InputError(f"{file} is empty")
    if not template.is_valid():
        raise InputError(f"{file} has a $ that starts no placeholder: write a dollar sign as $$")
    known = _PLACEHOLDERS[name].split()
    for placeholder in template.get_identifiers():
        if placeholder not in known:
            raise InputError(f"{file} has ${placeholder}, but can use only ${', $'.join(known)}")
    return template


def _listed(words: Iterable[str], between: str = ", ") -> str:
    return between.join(map(tidy, words)) or "(none)"


def _codenames_fields(request: ClueRequest | CoverRequest | GuessRequest) -> dict[str, object]:
    extras = {"multi_word": "a name or compound of several words", "hyphens": "a hyphenated word"}
    shapes = ["one English word", *(extras[o] for o in request.options if o in extras)]
    fields: dict[str, object] = {
        "goal": _GOALS[request.variant],
        "clue_rule": f"A clue is {', or '.join(shapes)}.",
        "history": _listed(map(_told, request.history), "\n"),
    }
    if isinstance(request, GuessRequest):
        return fields | {
            "board": _listed(request.board),
            "clue": tidy(request.clue),
            "number": request.number,
            "found": _listed(request.found),
            "most": request.most_guesses,
        }
    for name in ("own", "opponent", "bystander", "assassin", "choices"):
        fields[name] = _listed(getattr(request, name, ()))
    return fields


def _told(turn: PastTurn) -> str:
    team = "Your team" if turn.team == "own" else "The opponents"
    if turn.clue is None:
        word = turn.covered.word if isinstance(turn.covered, Revealed) else turn.covered
        return f"{team} covered {word or 'nothing'} without a guess."
    sides = {"own": "yours", "opponent": "opposing"}
    guesses = _listed(f"{g.word} ({sides.get(g.was, g.was)})" for g in turn.guesses)
    result = "It was illegal." if turn.illegal else f"Guessed: {guesses}"
    return f"{team}: {turn.clue} {'' if turn.number is None else turn.number}. {result}"


def _decrypto_fields(
    request: EncryptRequest | DecodeRequest | InterceptRequest | KeywordsRequest,
) -> dict[str, object]:
    slots = enumerate(request.notes, 1)
    fields: dict[str, object] = {
        "round": request.round or len(request.history) + 1,
        "notes": "\n".join(f"Slot {slot}: {_listed(clues, ' | ')}" for slot, clues in slots),
        "tokens": "",
        "clues": _listed((clue or "(blank)" for clue in getattr(request, "clues", ())), " | "),
    }
    if request.tokens:
        own, other = request.tokens.own, request.tokens.opponent
        fields["tokens"] = (
            f"Interceptions: you {own.interceptions}, they {other.interceptions}. "
            f"Miscommunications: you {own.miscommunications}, they {other.miscommunications}."
        )
    if isinstance(request, InterceptRequest | KeywordsRequest):
        deck = f"\nTheir keywords are among: {_listed(request.deck)}\n" if request.deck else ""
        return fields | {"deck": deck}
    fields["keywords"] = _listed(f"{at} = {word}" for at, word in enumerate(request.keywords, 1))
    if isinstance(request, EncryptRequest):
        fields["code"] = format_code(request.code)
        fields["targets"] = _listed(request.keywords[digit - 1] for digit in request.code)
        fields["used"] = _listed(dict.fromkeys(filter(None, request.spent)), " | ")
    return fields
