"""An experiment as one TOML file: a tournament's settings, or several `[[tournaments]]`."""

import difflib
from dataclasses import fields
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from ..engine.errors import InputError
from ..engine.options import RANGES, SWITCHES, Options
from ..engine.packs import FACTS_FILE
from ..engine.words import read_blocked
from .lineups import Entries, Lineup
from .toml_files import read_toml
from .tournament import Tournament

EXPERIMENT_VERSION = 1

_HOUSE_OPTIONS = tuple(name.replace("_", "-") for name in (*SWITCHES, *RANGES))
_LINEUP_KEYS = tuple(role.name for role in fields(Lineup))


class _FileSettings(BaseModel, strict=True):
    name: str | None = None
    game: str | None = None
    variant: str | None = None
    format: str | None = None
    preset: str | None = None
    agents: Any = "default"
    games: int | None = None
    deals: int | None = None
    seed: int = 0
    words: str | None = None
    column: str | None = None
    pack: str | None = None
    options: list[str] = []
    lexicon: str | None = None
    block: str | None = None
    series: int | None = None
    probes: bool = False
    shared_process: bool = False
    until_decided: bool = False
    language: str | None = None


def read_experiment(path: Path | str) -> list[Tournament]:
    """The file's tournaments. Paths in it are relative to the file."""
    path = Path(path)
    return read_toml(path, lambda data: _tournaments(data, path.parent))


def tournament_of(settings: dict[str, Any], folder: Path) -> Tournament:
    """From settings as an experiment's file gives them."""
    return _tournament(_FileSettings(**settings), folder)


def house_options(typed: list[str]) -> Options:
    """From `no-repeats` or `tokens=10`, under a tournament's policy."""
    names = [text.partition("=")[0].strip().lower().replace("_", "-") for text in typed]
    require_known(names, _HOUSE_OPTIONS, "house option")
    return Options.parse(typed, "penalise")


def _tournaments(shared: dict[str, Any], folder: Path) -> list[Tournament]:
    if (version := shared.pop("version", EXPERIMENT_VERSION)) != EXPERIMENT_VERSION:
        raise InputError(
            f"this Cluesmith reads experiments of version {EXPERIMENT_VERSION}, not {version!r}"
        )
    _refuse_loose_options(shared)
    require_known(list(shared), (*_FileSettings.model_fields, "tournaments"), "setting")
    parts = shared.pop("tournaments", [{}])
    if not isinstance(parts, list) or not all(isinstance(part, dict) for part in parts):
        raise InputError("write each tournament under [[tournaments]], with two brackets")
    tournaments = []
    for part in parts:
        _refuse_loose_options(part)
        require_known(list(part), tuple(_FileSettings.model_fields), "setting")
        # A tournament's own length replaces the shared one, whichever way each is given.
        length = {"games": None, "deals": None} if {"games", "deals"} & set(part) else {}
        tournaments.append(_tournament(_FileSettings(**{**shared, **length, **part}), folder))
    return tournaments


def _tournament(settings: _FileSettings, folder: Path) -> Tournament:
    words, lexicon, block = (
        None if name is None else folder / Path(name).expanduser()
        for name in (settings.words, settings.lexicon, settings.block)
    )
    worked_out: dict[str, Any] = {
        "agents": _entries(settings.agents),
        "options": house_options(settings.options),
        "words": words,
        "lexicon": lexicon,
        "block": read_blocked(block) if block else (),
    }
    if settings.language and (folder / settings.language / FACTS_FILE).exists():
        worked_out["language"] = str(folder / settings.language)
    return Tournament(**settings.model_dump() | worked_out)


def _entries(agents: object) -> Entries:
    if isinstance(agents, dict):
        if misplaced := [name for name in agents if name in _FileSettings.model_fields]:
            raise InputError(f"'{misplaced[0]}' is read as an agent's name: move it above [agents]")
        return {name: _lineup(entry) for name, entry in agents.items()}
    return [_lineup(entry) for entry in agents] if isinstance(agents, list) else _lineup(agents)


def _lineup(entry: object) -> Lineup:
    if isinstance(entry, str):
        return Lineup(entry)
    if not isinstance(entry, dict) or not all(isinstance(spec, str) for spec in entry.values()):
        raise InputError(
            f"an agent is a spec in quotes, or a table of specs by role, not {entry!r}"
        )
    require_known(list(entry), _LINEUP_KEYS, "role")
    return Lineup(**entry)


def _refuse_loose_options(settings: dict[str, Any]) -> None:
    for name in RANGES.keys() & settings.keys():
        raise InputError(f'{name} is a house option: write options = ["{name}={settings[name]}"]')


def require_known(names: list[str], known: tuple[str, ...], what: str) -> None:
    for name in names:
        if name not in known:
            near = difflib.get_close_matches(name.lower(), known, 1)
            hint = f"did you mean '{near[0]}'?" if near else f"choose {', '.join(known)}"
            raise InputError(f"unknown {what} '{name}': {hint}")
