"""Every error that Cluesmith raises on purpose. Each message is fit to show to a person."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class CluesmithError(Exception):
    """The base of them all."""


class InputError(CluesmithError, ValueError):
    """A file, option or request that cannot be used."""


class RecordError(InputError):
    """A game record that is damaged, or does not replay."""


class ActionError(CluesmithError):
    """A refused action. The game is unchanged."""


class MalformedAction(ActionError):
    """The action makes no sense: a word that is not on the board, the code 1-1-2."""


class OutOfTurn(ActionError):
    """The action is not this seat's to make now."""


class GameOver(OutOfTurn):
    """The game has ended."""


class IllegalClue(ActionError):
    """The referee refused a clue. If it is `allowable`, the giver may insist on it."""

    def __init__(self, reason: str, allowable: bool = True) -> None:
        super().__init__(reason)
        self.allowable = allowable


class MissingExtra(CluesmithError):
    """An optional part is not installed."""

    def __init__(self, extra: str, purpose: str) -> None:
        super().__init__(extra, purpose)

    def __str__(self) -> str:
        extra, purpose = self.args
        return (
            f"{purpose} needs the '{extra}' extra. "
            f"In the Cluesmith folder, run: pip install '.[{extra}]'"
        )


def explain(error: "ValidationError") -> str:
    """The first few faults of a validation error on one line, each with its field."""
    faults: dict[str, str] = {}
    for fault in error.errors(include_input=False, include_url=False):
        # Parts with brackets name the branches of a union, and a list whose item failed is also
        # reported as too short. Neither tells a person anything.
        field = ".".join(str(part)[:40] for part in fault["loc"] if "[" not in str(part))
        if not (fault["type"] == "too_short" and any(f.startswith(field) for f in faults)):
            message = fault["msg"].removeprefix("Value error, ").replace(" after validation", "")
            faults.setdefault(
                field, message.replace("Tuple", "List").replace("tuple", "list")[:300]
            )
    return "; ".join(f"{f}: {text}" if f else text for f, text in [*faults.items()][:3])
