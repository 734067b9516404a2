"""A study worked out: from a participant's place to their deals, partners and seat."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ....agents.making import make_agent
from ....agents.roles import Agent
from ....engine.errors import InputError
from ....engine.rules import Setup, rules_of
from ....engine.seats import Seat, Team
from ....engine.variants import Variant
from ....eval.experiment import tournament_of
from ....eval.lineups import label_of
from ....eval.pairings import STUDY, seating_order
from ....eval.schedule import Schedule, make_schedule
from ....eval.tags import PERSON, Tag
from ....eval.toml_files import read_toml
from ..guests import Guests
from .file import MAX_GAMES, StudyFile, parse_study

OPPONENT = "opponent"
PLAYER = "player"  # the role of someone who both gives clues and guesses


def partner_order(partners: int, place: int, games: int) -> list[int]:
    """A row of a Williams square, in which each partner follows each other equally often.

    Further games go through the row backwards and forwards, which evens out practice.
    """
    row = [(place + (at + 1) // 2 * (1 if at % 2 else -1)) % partners for at in range(partners)]
    if partners % 2 and place // partners % 2:
        row.reverse()
    return ((row + row[::-1]) * games)[:games]


@dataclass(frozen=True)
class Assignment:
    """One game of one participant."""

    setup: Setup
    team: Team
    partner: str
    agents: dict[Seat, str]  # by their names among the guests
    seed: str
    tag: Tag


@dataclass(frozen=True)
class Design:
    file: StudyFile
    schedule: Schedule  # deals the games, and names the partners
    role: str
    games: int  # for each participant
    specs: dict[str, str]  # of the partners, and of any opponent

    def assignment(self, place: int, number: int) -> Assignment:
        """Both count from 0. Neighbours in place play the same deals with different partners."""
        schedule, variant = self.schedule, self.schedule.variant
        names = list(schedule.lineups)
        partner = names[partner_order(len(names), place, self.games)[number]]
        deal = (place // len(names) * self.games + number) % (self.file.deals or MAX_GAMES)
        fixture = schedule.fixture(deal * len(schedule.pairings))
        setup = rules_of(variant.game).for_people(fixture.setup)
        teams = [t for t in seating_order(setup) if self._seats_of_person(setup, t)]
        team = teams[deal % len(teams)]
        own = self._seats_of_person(setup, team)
        sides = dict.fromkeys(setup.teams, OPPONENT if OPPONENT in self.specs else partner)
        sides[team] = PERSON if self.role == "interceptor" else partner
        agents = {seat: sides[seat.team] for seat in setup.seats if seat.team and seat not in own}
        labels = {name: name for name in names} | {OPPONENT: label_of(self.specs.get(OPPONENT, ""))}
        tag = Tag(
            name=schedule.name,
            format=STUDY,
            agents=tuple(names),
            games=schedule.games,
            game=place * self.games + number,
            deal=deal,
            home=next(side for side in seating_order(setup) if sides[side] == partner),
            teams=sides,
            seats={str(s): labels[agents[s]] if s in agents else PERSON for s in setup.seats},
        )
        return Assignment(setup, team, partner, agents, fixture.seed, tag)

    def guests(self, seconds: float, make: Callable[..., Agent] = make_agent) -> Guests:
        """Raises InputError for an agent that does not load, or lacks a role that it is to play."""

        def build(spec: str) -> Agent:
            try:
                return make(spec, lexicon=self.schedule.lexicon, block=self.schedule.block)
            except InputError as error:
                field = "partners" if spec != self.specs.get(OPPONENT) else OPPONENT
                raise InputError(f"{field}: {error}") from None

        guests = Guests(self.specs, build, seconds)
        for number in range(self.games):
            for seat, name in self.assignment(0, number).agents.items():
                if seat.role not in guests.named[name].roles:
                    field = OPPONENT if name == OPPONENT else "partners"
                    label = label_of(self.specs[name])
                    raise InputError(f"{field}: '{label}' cannot play the {seat.role}")
        return guests

    def settings(self) -> dict[str, Any]:
        """What may not change once somebody has agreed to take part."""
        free = {"title", "debrief", "completion_code", "participants", "partners"}
        return self.file.model_dump(exclude=free) | {
            "role": self.role,
            "games": self.games,
            "opponent": label_of(self.specs[OPPONENT]) if OPPONENT in self.specs else None,
        }

    def _seats_of_person(self, setup: Setup, team: Team) -> list[Seat]:
        """As at a table, everyone on a team joins in its interceptions."""
        seats = [seat for seat in setup.seats if seat.team == team]
        if self.role == PLAYER:
            return seats
        if self.role == "interceptor":
            return seats if len(seats) == 1 else []
        own = [seat for seat in seats if seat.role in (self.role, "interceptor")]
        return own if Seat(team, self.role) in own else []  # type: ignore[arg-type]


def read_study(path: Path) -> Design:
    return read_toml(path, lambda data: _design(*parse_study(data), path.parent))


def _design(file: StudyFile, shared: dict[str, Any], folder: Path) -> Design:
    if not {"game", "variant"} & set(shared):
        raise InputError("game: name the game, or its variant")
    for field in ("words", "lexicon", "block"):
        name = shared.get(field)
        if isinstance(name, str) and not (path := folder / Path(name).expanduser()).exists():
            raise InputError(f"{field}: there is no {path}")
    tournament = tournament_of(shared, folder)
    schedule = make_schedule(replace(tournament, agents=file.partners))
    specs = {name: str(lineup.agent) for name, lineup in schedule.lineups.items()}
    if taken := {PERSON, OPPONENT} & set(specs):
        raise InputError(f"partners: the records use the name '{taken.pop()}', so choose another")
    games = file.games or len(specs)
    if games % len(specs):
        raise InputError(
            f"games: give a multiple of {len(specs)}, so that each partner gets as many"
        )
    if file.deals and file.deals < games:
        raise InputError(f"deals: give at least {games}, so that nobody meets a deal twice")
    if games * file.participants > MAX_GAMES:
        raise InputError(f"participants: times games, it may come to at most {MAX_GAMES:,}")
    role = _role(file.role, schedule.variant)
    if schedule.variant.has_rivals and role != "interceptor":
        specs[OPPONENT] = file.opponent or "default"
    elif file.opponent:
        raise InputError("opponent: in this game and role, the partner plays every other seat")
    # A person is told of an illegal clue and types another, so an agent gets the same chance.
    options = replace(schedule.options, policy="refuse")
    schedule = replace(schedule, format=STUDY, options=options, games=games * file.participants)
    return Design(file, schedule, role, games, specs)


def _role(given: str | None, variant: Variant) -> str:
    alone = [place.role for place in variant.places if place.role == "interceptor"]
    roles: list[str] = [PLAYER] if variant.cooperative else [*variant.roles[:2], *alone]
    if given is None and len(roles) == 1:
        return roles[0]
    if given not in roles:
        raise InputError(f"role: in {variant.name}, choose {' or '.join(roles)}")
    return given
