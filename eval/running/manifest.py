"""What a run was made with. A run resumes only under the same settings."""

import json
import platform
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from ...agents.specs import Spec, builtin_of
from ...embeddings import load_lexicon
from ...engine.errors import InputError
from ...engine.files import write_whole
from ...engine.languages import ENGLISH, PackLanguage, language_of
from ...engine.rules import GAMES
from ...engine.words import read_text_file
from ..benchmark import BENCHMARK_VERSION
from ..lineups import label_of
from ..record_files import MANIFEST_FILE
from ..schedule import LATER_SETTINGS, Schedule
from .estimate import models_in

MANIFEST_VERSION = 1

_LIBRARIES = ("numpy", "scipy", "sentence-transformers", "wordllama", "openai")


def make_manifest(schedules: Sequence[Schedule]) -> dict[str, Any]:
    versions = {"python": platform.python_version()}
    for library in _LIBRARIES:
        with suppress(PackageNotFoundError):
            versions[library] = version(library)
    return {
        "version": MANIFEST_VERSION,
        "benchmark_version": BENCHMARK_VERSION,
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "platform": platform.platform(),
        "versions": versions,
        **fingerprint(schedules),
        "tournaments": [schedule.settings() for schedule in schedules],
    }


def fingerprint(schedules: Sequence[Schedule]) -> dict[str, Any]:
    """What must be the same on every machine that plays a part of the run."""
    lexicons = {
        f"{schedule.name}: {label}": load_lexicon(folder).digest
        for schedule in schedules
        for label, folder in _lexicons(schedule)
    }
    found: dict[str, Any] = {"cluesmith": version("cluesmith"), "lexicons": lexicons}
    spoken = (language_of(schedule.options.language) for schedule in schedules)
    if packs := {
        each.code: _pack_digest(each) for each in spoken if isinstance(each, PackLanguage)
    }:
        found["packs"] = packs
    if specs := models_in(schedules):
        from ...agents.outside.llm.agent import prompts_for

        found["prompts"] = {label_of(s): prompts_for(Spec.parse(s)).digests() for s in specs}
    return found


def write_json(file: Path, data: dict[str, Any]) -> None:
    write_whole(file, [json.dumps(data, indent=2).encode() + b"\n"])


def resumed(kept: dict[str, Any], wanted: dict[str, Any]) -> dict[str, Any]:
    """The manifest that the run goes on with: its own, with the new lengths and version."""
    pairs = zip(kept["tournaments"], wanted["tournaments"], strict=True)
    kept = kept | {"tournaments": [old | {"games": new["games"]} for old, new in pairs]}
    later = kept.get("resumed_by", [])
    if is_upgrade(kept, wanted) and wanted["cluesmith"] not in later:
        kept["resumed_by"] = [*later, wanted["cluesmith"]]
    return kept


def read_manifest(file: Path) -> dict[str, Any]:
    try:
        manifest = json.loads(read_text_file(file))
    except json.JSONDecodeError as error:
        raise InputError(f"{file} is damaged: {error}") from None
    if not isinstance(manifest, dict) or type(manifest.get("version")) is not int:
        raise InputError(f"{file} is not a run's manifest")
    if manifest["version"] > MANIFEST_VERSION:
        raise InputError(f"{file} has version {manifest['version']}: update Cluesmith to read it")
    return manifest


def every_game(folder: Path | None) -> list[str]:
    """The games of a run that names none: all, or all that there were when `folder` began."""
    games = list(GAMES)
    if folder and (folder / MANIFEST_FILE).is_file():
        with suppress(KeyError, TypeError):  # `changes` says what is wrong with it.
            kept = [each["game"] for each in read_manifest(folder / MANIFEST_FILE)["tournaments"]]
            if len(kept) > 1 and kept == games[: len(kept)]:
                return games[: len(kept)]
    return games


def changes(kept: dict[str, Any], wanted: dict[str, Any]) -> list[str]:
    """What the user has changed, each with both values. More games are no difference."""
    if grows(kept, wanted):
        kept = kept | {"tournaments": resumed(kept, wanted)["tournaments"]}
    found = list(_changes("tournaments", kept.get("tournaments"), wanted["tournaments"]))
    if not is_upgrade(kept, wanted):
        return found or changed_parts(kept, wanted)
    return found or list(_changes("lexicons", kept.get("lexicons"), own_lexicons(wanted)))


def own_lexicons(manifest: dict[str, Any]) -> dict[str, str]:
    lexicons = manifest["lexicons"].items()
    return {at: digest for at, digest in lexicons if digest != load_lexicon().digest}


def is_upgrade(kept: dict[str, Any], wanted: dict[str, Any]) -> bool:
    """Whether another version of Cluesmith began it."""
    return any(kept.get(key) != wanted[key] for key in ("cluesmith", "benchmark_version"))


def changed_parts(kept: dict[str, Any], wanted: dict[str, Any]) -> list[str]:
    """What differs in the rules, and in the data that agents play from."""
    kept = {"benchmark_version": 1, "packs": {}} | kept  # Cluesmith 0.1 wrote neither.
    keys = ("benchmark_version", "lexicons", "packs")
    found = [each for key in keys for each in _changes(key, kept.get(key), wanted.get(key, {}))]
    if "prompts" in wanted and "prompts" not in kept:
        return [*found, "it was played with the prompts of an earlier Cluesmith"]
    return [*found, *_changes("the prompt of", kept.get("prompts"), wanted.get("prompts"))]


def grows(kept: dict[str, Any], wanted: dict[str, Any]) -> bool:
    """Whether some tournament is to have more games, and none fewer."""
    try:
        pairs = zip(kept["tournaments"], wanted["tournaments"], strict=True)
        gains = [new["games"] - old["games"] for old, new in pairs]
    except (KeyError, TypeError, ValueError):  # `changes` says what is wrong with it.
        return False
    return min(gains) >= 0 and any(gains)


def _changes(name: str, kept: Any, wanted: Any) -> Iterator[str]:
    if isinstance(kept, dict) and isinstance(wanted, dict):
        if name == "tournaments":
            unset = dict.fromkeys(LATER_SETTINGS) | {"language": ENGLISH}
            kept, wanted = unset | kept, unset | wanted
        # Only what both have: a later version may add settings that an older run lacks.
        for key in (key for key in wanted if key in kept):
            nested = key if name == "tournaments" else f"{name} {key}"
            yield from _changes(nested, kept[key], wanted[key])
    elif isinstance(kept, list) and isinstance(wanted, list):
        if len(kept) != len(wanted):
            yield f"it has {len(kept)} {name}, not {len(wanted)}"
        else:
            for old, new in zip(kept, wanted, strict=True):
                yield from _changes(name, old, new)
    elif kept != wanted:
        yield f"{name} is {json.dumps(kept)}, not {json.dumps(wanted)}"


def _pack_digest(language: PackLanguage) -> str:
    """Alike whichever line endings a checkout has."""
    folder = language.pack.folder
    files = sorted([*folder.glob("*.txt"), *folder.glob("*.toml")])
    return sha256(b"\0".join(f.read_bytes().replace(b"\r", b"") for f in files)).hexdigest()[:16]


def _lexicons(schedule: Schedule) -> Iterator[tuple[str, Path | None]]:
    """Each lexicon that a built-in agent plays from."""
    players = (
        team.player(role) for team in schedule.lineups.values() for role in schedule.variant.roles
    )
    for text in map(str, filter(builtin_of, players)):
        own = Spec.parse(text).options.get("lexicon")
        yield (label_of(text), Path(own).expanduser()) if own else ("all", schedule.lexicon)
