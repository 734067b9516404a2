"""Loads a competition bot as its own framework would. It runs in the bot's process."""

import inspect
import os
import re
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from ....engine.errors import InputError
from ..importing import find, import_file
from . import bases
from .seated import Builder, SeatedCodemaster, SeatedGuesser

_MARKS = {"codemaster": "get_clue", "guesser": "get_answer"}
_BASE_FILES = ("codemaster.py", "guesser.py")


def load_bots(target: str, options: dict[str, Any], *, trial: bool) -> SimpleNamespace:
    """An agent from `FILE`, `FILE:Class` or `FOLDER`. Unknown options go to the constructor.

    With `trial`, each bot is built once, so that one which cannot be fails now and not in a game.
    """
    named = re.fullmatch(r"(.+\.py):(\w+)", target)
    path = Path(named[1] if named else target).expanduser().absolute()
    if not path.exists():
        raise InputError(f"there is no file or folder {path}")
    if (path / "players").is_dir():
        path /= "players"
    framework = options.pop("framework", None)
    if framework not in (None, 2019, 2024):
        raise InputError(f"framework is 2019 or 2024, not '{framework}'")
    resources = find(str(options.pop("resources"))) if "resources" in options else dict
    players = _enter(path if path.is_dir() else path.parent)
    options |= resources()
    modules = [_import(file, players) for file in (_bot_files(path) if path.is_dir() else [path])]
    agent = SimpleNamespace()
    if bot := _bot_class(modules, "codemaster", named[2] if named else None):
        agent.clue = SeatedCodemaster(_builder(bot, options, framework, trial)).clue
    if bot := _bot_class(modules, "guesser", named[2] if named else None):
        guesser = SeatedGuesser(_builder(bot, options, framework, trial))
        agent.guess, agent.next_guess = guesser.guess, guesser.next_guess
    if not vars(agent):
        wanted = f"class {named[2]}" if named else "class"
        raise InputError(f"it has no {wanted} with get_clue() or get_answer()")
    return agent


def _enter(folder: Path) -> Path:
    """Makes the `players` package, and works from its parent. Gives the package's folder."""
    players = next((p for p in (folder, *folder.parents[:2]) if p.name == "players"), folder)
    root = players.parent if players.name == "players" else players
    os.chdir(root)
    sys.path[:0] = [str(root)]
    sys.path += [str(folder), str(root.parent)]
    if players != root and (players / "__init__.py").is_file():
        package = import_file(players / "__init__.py", "players")
    else:
        package = sys.modules["players"] = ModuleType("players")
        package.__path__ = [str(root / "players"), str(players)]
    for role in _MARKS:
        if not (root / "players" / f"{role}.py").is_file():
            sys.modules[f"players.{role}"] = bases
            setattr(package, role, bases)
    return players


def _bot_files(folder: Path) -> list[Path]:
    files = [file for file in sorted(folder.glob("*.py")) if file.name not in _BASE_FILES]
    found: dict[Path, None] = {}
    for role, mark in _MARKS.items():
        bots = [file for file in files if f"def {mark}(".encode() in file.read_bytes()]
        if len(bots) > 1:
            raise InputError(f"name one {role}'s file: {', '.join(bot.name for bot in bots)}")
        found |= dict.fromkeys(bots)
    return list(found)


def _import(file: Path, players: Path) -> ModuleType:
    name = ".".join(["players", *file.relative_to(players).with_suffix("").parts])
    if sys.modules.get(name) is bases:  # The bot's own file has a base's name.
        return import_file(file, name + "_")
    return (
        import_module(name)
        if file.suffix == ".py" and "." not in file.stem
        else import_file(file, name)
    )


def _bot_class(modules: list[ModuleType], role: str, name: str | None) -> type | None:
    def fits(each: object) -> bool:
        return (
            isinstance(each, type)
            and hasattr(each, _MARKS[role])
            and not inspect.isabstract(each)
            and name in (None, each.__name__)
        )

    own = {module.__name__ for module in modules}
    seen = {each: None for module in modules for each in vars(module).values() if fits(each)}
    classes = [each for each in seen if each.__module__ in own] or [
        each for each in seen if each.__module__ != f"players.{role}"
    ]
    leaves = [c for c in classes if not any(o is not c and issubclass(o, c) for o in classes)]
    if len(leaves) > 1:
        names = ", ".join(each.__name__ for each in leaves)
        raise InputError(f"it has several {role}s, so add :Class to the path, one of {names}")
    return leaves[0] if leaves else None


def _builder(bot: type, options: dict[str, Any], framework: int | None, trial: bool) -> Builder:
    takes_team = framework == 2024 or (framework is None and _takes_team(bot, options))
    builder = Builder(lambda team: bot(*[team] * takes_team, **options), takes_team)
    if trial:
        builder.build("Red")
    return builder


def _takes_team(bot: Any, options: dict[str, Any]) -> bool:
    if bot.__init__ is bases.Player.__init__:  # which takes anything, and keeps nothing
        return False
    first = next(iter(inspect.signature(bot).parameters.values()), None)
    if first is None or first.name in options or first.kind > first.VAR_POSITIONAL:
        return False
    return (
        first.default is first.empty
        or first.default in ("Red", "Blue")
        or bool(re.search("team|colou?r", first.name))
    )
