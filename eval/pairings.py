"""Who meets whom on each deal, in each format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from ..engine.rules import Setup
from ..engine.seats import PlayerRole, Team
from ..engine.variants import Variant

ROUND_ROBIN, GAUNTLET, CROSS_PLAY = FORMATS = ("round-robin", "gauntlet", "cross-play")
SELF_PLAY = "self-play"
STUDY = "study"  # Each agent plays with people, and none meets another.


@dataclass(frozen=True)
class Side:
    """A team in one game. `sources` names, for each role, the entry whose agent plays it."""

    name: str
    sources: dict[PlayerRole, str]


@dataclass(frozen=True)
class Pairing:
    """One game of every deal. The sides take their teams in `seating_order`."""

    sides: tuple[Side, ...]
    home: int = 0  # in self-play and cross-play, the side that is being measured


def seating_order(setup: Setup) -> tuple[Team, ...]:
    """The starting team first. Partners keep their places, whichever of them starts."""
    return partners(setup.facts) if setup.facts.cooperative else setup.teams


def partners(variant: Variant) -> tuple[Team, ...]:
    """The teams of a cooperative variant, such as North and South."""
    return tuple(dict.fromkeys(place.team for place in variant.places))


def has_interceptors(variant: Variant) -> bool:
    return "interceptor" in variant.roles


def joint_name(*names: str) -> str:
    return names[0] if len(set(names)) == 1 else " + ".join(names)


def pairings(names: Sequence[str], variant: Variant, format: str) -> tuple[Pairing, ...]:
    entries = [Side(name, dict.fromkeys(variant.roles, name)) for name in names]
    if format == CROSS_PLAY:
        pairs = product(entries, repeat=2)
        return tuple(each for a, b in pairs for each in _cross_play(a, b, entries, variant))
    if format == SELF_PLAY or not variant.has_rivals:
        return tuple(Pairing((side,) * variant.teams) for side in entries)
    rivals = product(entries[:1], entries[1:]) if format == GAUNTLET else combinations(entries, 2)
    return tuple(pairing for home, away in rivals for pairing in _both_sides(home, away))


def _cross_play(
    giver: Side, receiver: Side, entries: list[Side], variant: Variant
) -> Iterator[Pairing]:
    """The games in which one entry's clues are read by another's."""
    sources = {**giver.sources, variant.roles[1]: receiver.name}
    home = Side(joint_name(giver.name, receiver.name), sources)
    if variant.cooperative:
        yield Pairing((giver, receiver))
    elif not variant.has_rivals:
        yield Pairing((home,))
    elif any(place.role == "interceptor" for place in variant.places):  # It has no team to lead.
        yield from (Pairing((home, away)) for away in entries)
    else:
        # Where rivals cannot intercept, they only set the pace, and one of them is enough.
        for away in entries if has_interceptors(variant) else entries[:1]:
            yield from _both_sides(home, away)


def _both_sides(home: Side, away: Side) -> tuple[Pairing, Pairing]:
    return Pairing((home, away)), Pairing((away, home), home=1)
