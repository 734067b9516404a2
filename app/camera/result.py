"""What a photo showed."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Scan:
    """`places` go row by row as the photo shows them, and an unread one is None."""

    of: Literal["words", "key"]
    places: tuple[str | None, ...]
    doubtful: tuple[int, ...]  # the places to check, counted from 0, the unread ones included

    def to_json(self) -> dict[str, Any]:
        return {self.of: self.places, "doubtful": self.doubtful}
