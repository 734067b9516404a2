"""What every format's reader is given, and what it may raise."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..errors import InputError
from ..messages import say
from ..text import text_key, tidy

Entry = tuple[str, str]  # a card and its note, which may be empty

ALL = "all"
_MOST_CHOICES = 40


class WordListError(InputError):
    """A word list that cannot be played with."""


class AmbiguousList(WordListError):
    """A list that can be read in several ways. `choices` describes each value of `option`."""

    def __init__(
        self, question: str, option: Literal["column", "pack"], choices: Mapping[str, str]
    ) -> None:
        self.question, self.option = question, option
        every = say("every column") if option == "column" else say("every pack")
        self.choices = dict([*choices.items()][:_MOST_CHOICES]) | {ALL: every}
        listed = "".join(f"\n  {value}: {about}" for value, about in self.choices.items())
        super().__init__(f"{question} Choose with --{option}:{listed}")


@dataclass
class Reading:
    """The user's choices for one list, and the remarks that reading it gives rise to."""

    column: str | None = None
    pack: str | None = None
    remarks: list[str] = field(default_factory=list)
    has_packs: bool = False

    def remark(self, text: str) -> None:
        if text not in self.remarks:
            self.remarks.append(text)

    def chosen_packs(self, packs: Mapping[str, Collection[object]]) -> list[str]:
        """The packs to read: the only one, or those that `pack` names, with commas between."""
        self.has_packs = True
        by_key = {text_key(name): name for name in packs}
        if self.pack is None:
            if len(packs) < 2:
                return list(packs)
            question = say("The list holds {count#} packs.", count=len(packs))
        else:
            whole = text_key(self.pack)
            wanted = [whole] if whole in by_key else [*map(text_key, self.pack.split(","))]
            if all(key in by_key for key in wanted):
                return [name for name in packs if text_key(name) in wanted]
            if whole == ALL:
                return list(packs)
            question = say("The list has no pack {text}.", text=excerpt(self.pack))
        sizes = {
            tidy(name): say("{count#} entries", count=len(entries))
            for name, entries in packs.items()
        }
        raise AmbiguousList(question, "pack", sizes)


def excerpt(text: str) -> str:
    """The start of a user's text, in quotes, for a message."""
    text = tidy(text[:200])
    return f"'{text[:40]}…'" if len(text) > 40 else f"'{text}'"
