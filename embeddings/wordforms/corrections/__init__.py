"""Reviewable lists that overrule what the sources suggest. Each file explains its own form."""

from collections.abc import Iterator
from pathlib import Path


def entries(name: str) -> list[str]:
    return " ".join(_lines(name)).split()


def links(name: str) -> Iterator[tuple[str, str]]:
    """Each (word, base) of a file of `base: word word | base: word` groups."""
    for group in "|".join(_lines(name)).split("|"):
        base, words = group.split(":")
        yield from ((word, base.strip()) for word in words.split())


def compounds() -> Iterator[tuple[str, set[str]]]:
    for entry in entries("compounds"):
        pieces = entry.split("+")
        yield "".join(p.strip("()") for p in pieces), {p for p in pieces if p.isalpha()}


def _lines(name: str) -> list[str]:
    lines = (Path(__file__).parent / f"{name}.txt").read_text("ascii").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
