"""Who meets whom on each deal, in each format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from ..engine.seats import PlayerRole

FORMATS = ("round-robin", "gauntlet", "cross-play")
SELF_PLAY = "self-play"
ONE_TEAM_VARIANTS = ("co-op", "single-team")
LONE_INTERCEPTOR_VARIANTS = ("three-player", "benchmark")


@dataclass(frozen=True)
class Side:
    """A team at a table. Each role is played as the entry `sources[role]` would play it."""

    name: str
    sources: dict[PlayerRole, str]


@dataclass(frozen=True)
class Pairing:
    """One game of every deal. The first side starts, or is White."""

    sides: tuple[Side, ...]
    home: int = 0  # in self-play and cross-play, the side that is being measured


def pairings(
    names: Sequence[str], roles: Sequence[PlayerRole], variant: str, format: str
) -> tuple[Pairing, ...]:
    whole = [Side(name, dict.fromkeys(roles, name)) for name in names]
    if format == "cross-play":
        return tuple(_cross_play(whole, roles, variant))
    if variant in ONE_TEAM_VARIANTS:
        return tuple(Pairing((side,)) for side in whole)
    if format == SELF_PLAY:
        return (Pairing((whole[0], whole[0])),)
    pairs = product(whole[:1], whole[1:]) if format == "gauntlet" else combinations(whole, 2)
    return tuple(pairing for home, away in pairs for pairing in _both_sides(home, away))


def _cross_play(whole: list[Side], roles: Sequence[PlayerRole], variant: str) -> Iterator[Pairing]:
    """Every giver of clues with every receiver: in Decrypto, against every interceptor."""
    for giver, receiver in product(whole, whole):
        name = giver.name if giver is receiver else f"{giver.name} + {receiver.name}"
        home = Side(name, {**giver.sources, roles[1]: receiver.name})
        if variant in ONE_TEAM_VARIANTS:
            yield Pairing((home,))
        elif variant in LONE_INTERCEPTOR_VARIANTS:
            yield from (Pairing((home, away)) for away in whole)
        else:
            for away in whole[:1] if variant == "classic" else whole:
                yield from _both_sides(home, away)


def _both_sides(home: Side, away: Side) -> tuple[Pairing, Pairing]:
    return Pairing((home, away)), Pairing((away, home), home=1)
