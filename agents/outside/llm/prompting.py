"""Fills the prompt files from a request. A user's folder can replace any of them."""

from hashlib import sha256
from pathlib import Path
from string import Template

from ....engine.errors import InputError
from ....engine.rules import GAMES
from ....engine.text import tidy
from ....engine.words import read_text_file
from ...asides import EndRequest, Probe
from ...requests import Request
from .games import prompts_of

SHIPPED = Path(__file__).parent / "prompts"

_PLACEHOLDERS = {
    **{name: known for game in GAMES for name, known in prompts_of(game).PLACEHOLDERS.items()},
    "retry": "problem",
    "about": "notes",
    "end_of_game": "result secrets",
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

    def digests(self) -> dict[str, str]:
        return {
            f"{name}.txt": sha256(template.template.encode()).hexdigest()[:16]
            for name, template in self._templates.items()
        }

    def opening(self, request: Request | Probe) -> Chat:
        prompt = prompts_of(request.facts.game).prompt(request)
        fields = prompt.fields | {"variant": request.variant}
        question = self._templates[prompt.question].substitute(fields)
        if request.about:
            notes = "\n".join(tidy(f"{card}: {note}") for card, note in request.about.items())
            question = f"{self._templates['about'].substitute(notes=notes)}\n\n{question}"
        if request.feedback:
            question += "\n\n" + self.retry(request.feedback)
        return [
            {"role": "system", "content": self._templates[prompt.system].substitute(fields)},
            {"role": "user", "content": question},
        ]

    def ending(self, request: EndRequest) -> str:
        result = {1.0: "You won.", 0.0: "You lost."}.get(request.payoff, "It was a draw.")
        result += "" if request.score is None else f" Your score: {request.score}."
        secrets = prompts_of(request.facts.game).secrets(request)
        return self._templates["end_of_game"].substitute(result=result, secrets=secrets)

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
