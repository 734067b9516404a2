"""Who sits where: people arriving, moving and leaving, and bots in the other chairs."""

from dataclasses import dataclass

from ....engine.seats import Team
from ....engine.text import text_key, tidy
from ..limits import MAX_NAME, Refused
from .room import Chair, ChairRole, Member, Room, Table, fingerprint
from .settings import Settings, Style

_SECRETS: dict[ChairRole, str] = {"spymaster": "the key", "agent": "its keywords"}


@dataclass(frozen=True)
class Place:
    """The chairs of one role on one team."""

    team: Team
    role: ChairRole
    least: int
    most: int

    def chairs(self, table: Table) -> list[Chair]:
        return [c for c in table.chairs if (c.team, c.role) == (self.team, self.role)]


def places(settings: Settings) -> tuple[Place, ...]:
    if settings.game == "codenames":
        teams: tuple[Team, ...] = ("red", "blue") if settings.variant == "classic" else ("red",)
        return tuple(
            p for t in teams for p in (Place(t, "spymaster", 1, 1), Place(t, "guesser", 1, 8))
        )
    if settings.variant == "standard":
        return (Place("white", "agent", 2, 4), Place("black", "agent", 2, 4))
    return (Place("white", "agent", 2, 2), Place("black", "interceptor", 1, 2))


def find_place(table: Table, team: Team, role: ChairRole) -> Place:
    for place in places(table.settings):
        if (place.team, place.role) == (team, role):
            return place
    raise Refused("This game has no such seat.")


def find_chair(table: Table, chair: int) -> Chair:
    for found in table.chairs:
        if found.id == chair:
            return found
    raise Refused("That seat is gone.")


def admit(room: Room, name: str, token: str, present: frozenset[int], most: int) -> None:
    table, name = room.table, tidy(name)
    if not 0 < len(name) <= MAX_NAME:
        raise Refused(f"A name has 1 to {MAX_NAME} characters.", 400)
    if len(table.members) >= most:
        gone = [m for m in table.members[1:] if m.id not in present and not table.chair_of(m.id)]
        if not gone:
            raise Refused(f"This room is full: it takes {most} people.")
        table.members.remove(gone[0])
    taken = {"bot", *(text_key(member.name) for member in table.members)}
    names = (name, *(f"{name} {number}" for number in range(2, most + 3)))
    name = next(free for free in names if text_key(free) not in taken)
    table.members.append(Member(id=table.new_id(), name=name, fingerprint=fingerprint(token)))
    table.announce(f"{name} joined.")


def sit(
    room: Room, member: Member, place: Place, chair: Chair | None, present: frozenset[int]
) -> None:
    """Takes a new chair in a place, or takes `chair` over from its bot."""
    table, old = room.table, room.table.chair_of(member.id)
    if room.playing and member.bound_to not in (None, chair and chair.id):
        raise Refused("You have seen another seat's secrets, so you can only go back to that seat.")
    if chair and (not chair.bot or (chair.person in present and chair.person != member.id)):
        raise Refused("Someone has that seat.")
    if old and old is not chair:
        if not chair and old in place.chairs(table):
            return
        _vacate(room, old)
    chair = chair or _new_chair(table, place)
    chair.person, chair.bot = member.id, None
    if room.playing:
        secret = _SECRETS.get(chair.role)
        sees = f", and now sees {secret}" if secret else ""
        table.announce(f"{member.name} took a seat {_described(chair)}{sees}.", bool(secret))
        bind(table)


def bind(table: Table) -> None:
    """Whoever sees a chair's secrets may play no other in this game."""
    for chair in table.chairs:
        if chair.role in _SECRETS and (member := table.member(chair.player)):
            member.bound_to = chair.id


def stand(room: Room, member: Member) -> None:
    if chair := room.table.chair_of(member.id):
        _vacate(room, chair)
        if room.playing:
            room.table.announce(f"{member.name} left the seat {_described(chair)}.")


def stand_in(room: Room, chair: Chair, style: Style) -> None:
    """A bot plays a person's chair until they take it back."""
    if member := room.table.member(chair.player):
        chair.bot = style
        room.table.announce(f"A bot is playing for {member.name}.")


def add_bot(table: Table, place: Place, style: Style) -> None:
    _new_chair(table, place).bot = style


def fill(table: Table, style: Style) -> None:
    for place in places(table.settings):
        for _ in range(place.least - len(place.chairs(table))):
            add_bot(table, place, style)


def reseat(table: Table) -> None:
    """After a change of game or variant, keeps the chairs that still have a place."""
    table.chairs = [c for p in places(table.settings) for c in p.chairs(table)[: p.most]]


def rotate(table: Table) -> None:
    """Moves everyone one chair along their team, or round the table against a lone interceptor."""
    rings: dict[Team | None, list[Chair]] = {}
    lone = any(chair.role == "interceptor" for chair in table.chairs)
    for place in places(table.settings):
        rings.setdefault(None if lone else place.team, []).extend(place.chairs(table))
    for ring in rings.values():
        sitters = [(chair.person, chair.bot) for chair in ring]
        for chair, sitter in zip(ring, sitters[1:] + sitters[:1], strict=True):
            chair.person, chair.bot = sitter


def _new_chair(table: Table, place: Place) -> Chair:
    if len(place.chairs(table)) >= place.most:
        raise Refused("There is no free seat there.")
    table.chairs.append(Chair(id=table.new_id(), team=place.team, role=place.role))
    return table.chairs[-1]


def _vacate(room: Room, chair: Chair) -> None:
    """A game in play never waits on an empty chair: a bot takes one that it needs."""
    place = find_place(room.table, chair.team, chair.role)
    needed = chair.role in _SECRETS or len(place.chairs(room.table)) <= place.least
    if room.playing and needed:
        chair.person, chair.bot = None, chair.bot or "balanced"
    else:
        room.table.chairs.remove(chair)


def _described(chair: Chair) -> str:
    team = chair.team.capitalize()
    return f"on {team}" if chair.role == "agent" else f"as {team} {chair.role}"
