"""The numbers that tune the roles. Each game's `settings.py` names them, and says what they mean.

Their values stand in a JSON file beside it, which `experiments/fit_settings.py` rewrites.
"""

import json
from dataclasses import asdict, dataclass
from inspect import getfile
from pathlib import Path
from typing import Self


@dataclass(frozen=True)
class Settings:
    @classmethod
    def file(cls) -> Path:
        return Path(getfile(cls)).with_suffix(".json")

    @classmethod
    def shipped(cls) -> Self:
        return cls(**json.loads(cls.file().read_bytes()))

    def store(self) -> None:
        self.file().write_text(json.dumps(asdict(self), indent=2) + "\n", "utf-8")
