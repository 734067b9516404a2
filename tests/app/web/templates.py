"""Every template in the source, as a catalogue must list it."""

import ast
import json
import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[3]
SCRIPTS = sorted((ROOT / "app/web/static/js").rglob("*.js"))
STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
MARKED = re.compile(
    rf"\b(?:t|untranslated)\(\s*{STRING}|\bplural\([^\"']*?,\s*{STRING},\s*{STRING}"
)


def code_of(script):
    return re.sub(r"(?s:/\*\*.*?\*/)|(?<![:\w])// .*", "", script.read_text("utf-8"))


@cache
def first_arguments():
    """Of each `say`, and each `Refused`, whose plain text needs no other mark."""
    found = []
    for folder in ("engine", "agents", "app"):
        for path in sorted((ROOT / folder).rglob("*.py")):
            if re.search(r"\b(say|Refused)\(", source := path.read_text("utf-8")):
                calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
                marks = (
                    call for call in calls if getattr(call.func, "id", "") in ("say", "Refused")
                )
                found += [(path, call.args[0]) for call in sorted(marks, key=lambda c: c.lineno)]
    return found


@cache
def templates():
    """By table. One that both sides use stands once, under `server`."""
    server = dict.fromkeys(n.value for _, n in first_arguments() if isinstance(n, ast.Constant))
    strings = (s for script in SCRIPTS for found in MARKED.findall(code_of(script)) for s in found)
    pages = dict.fromkeys(map(ast.literal_eval, filter(None, strings)))
    return {"pages": [text for text in pages if text not in server], "server": list(server)}


def as_toml(tables):
    lines = ["version = 1"]
    for name, table in tables.items():
        quoted = ([json.dumps(text, ensure_ascii=False) for text in pair] for pair in table.items())
        lines += ["", f"[{name}]", *map(" = ".join, quoted)]
    return "\n".join(lines) + "\n"
