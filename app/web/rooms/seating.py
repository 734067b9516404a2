"""Who sits where: people arriving, moving and leaving, and bots in the other chairs."""

from ....engine.messages import say
from ....engine.seats import Team
from ....engine.text import text_key, tidy
from ....engine.variants import Place, PlaceRole
from ..games import hosting_of
from ..limits import MAX_NAME, Refused
from .room import Chair, Member, Room, fingerprint
from .settings import Level, Style


def find_place(room: Room, team: Team, role: PlaceRole) -> Place:
    for place in room.variant.places:
        if (place.team, place.role) == (team, role):
            return place
    raise Refused("This game has no such seat.")


def find_chair(room: Room, chair: int) -> Chair:
    for found in room.chairs:
        if found.id == chair:
            return found
    raise Refused("That seat is gone.")


def admit(room: Room, name: str, token: str, present: frozenset[int], most: int) -> None:
    name = tidy(name)
    if not 0 < len(name) <= MAX_NAME:
        raise Refused(say("A name has 1 to {most} characters.", most=MAX_NAME), 400)
    if len(room.members) >= most:
        gone = [m for m in room.members[1:] if m.id not in present and not room.chair_of(m.id)]
        if not gone:
            raise Refused(say("This room is full: it takes {most} people.", most=most))
        room.members.remove(gone[0])
    taken = {"bot", *(text_key(member.name) for member in room.members)}
    names = (name, *(f"{name} {number}" for number in range(2, most + 3)))
    name = next(free for free in names if text_key(free) not in taken)
    room.members.append(Member(id=room.new_id(), name=name, fingerprint=fingerprint(token)))
    room.announce(say("{name} joined.", name=name))


def sit(room: Room, member: Member, place: Place, chair: Chair | None = None) -> None:
    """Takes a new chair in a place, or takes over `chair`, unless its bot stands in for another."""
    old = room.chair_of(member.id)
    if room.playing and member.bound_to not in (None, chair and chair.id):
        raise Refused("You have seen another seat's secrets, so you can only go back to that seat.")
    if chair and (not chair.bot or chair.person not in (None, member.id)):
        raise Refused("Someone has that seat.")
    if old and old is not chair:
        if not chair and old in room.chairs_in(place):
            return
        _vacate(room, old)
    chair = chair or _new_chair(room, place)
    chair.person, chair.bot, chair.level = member.id, None, None
    if room.playing:
        secret = _secret_of(room, chair)
        sees = say("{name} took a seat {place*}, and now sees {secret*}.")
        told = sees if secret else say("{name} took a seat {place*}.")
        where = _described(room, chair)
        room.announce(say(told, name=member.name, place=where, secret=secret), bool(secret))
        bind_to_secret_chairs(room)


def bind_to_secret_chairs(room: Room) -> None:
    """Whoever sees a chair's secrets may play no other in this game."""
    for chair in room.chairs:
        if _secret_of(room, chair) and (member := room.member(chair.player)):
            member.bound_to = chair.id


def stand(room: Room, member: Member) -> None:
    if chair := room.chair_of(member.id):
        _vacate(room, chair)
        if room.playing:
            room.announce(
                say(
                    "{name} left the seat {place*}.",
                    name=member.name,
                    place=_described(room, chair),
                )
            )


def stand_in(room: Room, chair: Chair, style: Style) -> None:
    """A bot plays a person's chair until they take it back."""
    if member := room.member(chair.player):
        chair.bot = style
        room.announce(say("A bot is playing for {name}.", name=member.name))


def end_stand_ins(room: Room) -> None:
    """A bot stands in for one game."""
    for chair in room.chairs:
        if chair.person is not None:
            chair.bot, chair.level = None, None


def release(room: Room, chair: Chair, present: frozenset[int]) -> None:
    """Leaves a chair to the bot that stands in for someone who has gone, so others may take it."""
    member = room.member(chair.person)
    if member is None or member.id in present or not chair.bot:
        raise Refused("In a game, only a seat that a bot plays for someone away can be freed.")
    chair.person = None
    room.announce(say("The host freed the seat of {name}.", name=member.name))


def remove(room: Room, chair: Chair) -> None:
    room.chairs.remove(chair)
    room.set_aside = tuple(
        c for c in room.set_aside if c.person is None or c.person != chair.person
    )


def set_level(room: Room, chair: Chair, level: Level) -> None:
    if not chair.bot:
        raise Refused("Only a bot has a level.")
    chair.level = level
    if room.playing:
        room.announce(
            say(
                "The bot {place*} now plays at the {level*} level.",
                place=_described(room, chair),
                level=level,
            )
        )


def add_bot(room: Room, place: Place, style: Style) -> None:
    _new_chair(room, place).bot = style


def fill(room: Room, style: Style) -> None:
    for place in room.variant.places:
        for _ in range(place.least - len(room.chairs_in(place))):
            add_bot(room, place, style)


def reseat(room: Room) -> None:
    """For a new variant, sets aside the chairs with no place, and brings back any with one."""
    had_a_seat = {chair.person for chair in room.chairs}
    returning = [
        c.model_copy() for c in room.set_aside if c.person is None or room.member(c.person)
    ]
    chairs = [*room.chairs, *returning]
    free = {(place.team, place.role): place.most for place in room.variant.places}
    kept: list[Chair] = []
    for chair in sorted(chairs, key=lambda chair: chair.person is None):  # People come first.
        seated = chair.person is not None and any(c.person == chair.person for c in kept)
        if free.get((chair.team, chair.role)) and not seated:
            free[chair.team, chair.role] -= 1
            kept.append(chair)
    room.chairs = [chair for chair in chairs if chair in kept]
    room.set_aside = tuple(chair for chair in chairs if chair not in kept)
    for member in unseated(room):
        if member.id in had_a_seat:
            room.announce(say("{name} has no seat in this variant.", name=member.name))


def unseated(room: Room) -> list[Member]:
    """Those whom a change of variant has left without a chair."""
    waiting = {chair.person for chair in room.set_aside}
    return [m for m in room.members if m.id in waiting and not room.chair_of(m.id)]


def rotate(room: Room) -> None:
    """Moves everyone one chair along their team, or round the table against a lone interceptor."""
    rings: dict[Team | None, list[Chair]] = {}
    lone = any(chair.role == "interceptor" for chair in room.chairs)
    for place in room.variant.places:
        rings.setdefault(None if lone else place.team, []).extend(room.chairs_in(place))
    for ring in rings.values():
        sitters = [(chair.person, chair.bot, chair.level, chair.agent) for chair in ring]
        for chair, sitter in zip(ring, sitters[1:] + sitters[:1], strict=True):
            chair.person, chair.bot, chair.level, chair.agent = sitter


def _new_chair(room: Room, place: Place) -> Chair:
    if len(room.chairs_in(place)) >= place.most:
        raise Refused("There is no free seat there.")
    room.chairs.append(Chair(id=room.new_id(), team=place.team, role=place.role))
    return room.chairs[-1]


def _vacate(room: Room, chair: Chair) -> None:
    """Removes the chair, or gives it to a bot if the game in play cannot do without it."""
    place = find_place(room, chair.team, chair.role)
    needed = _secret_of(room, chair) or len(room.chairs_in(place)) <= place.least
    if room.playing and needed:
        chair.person, chair.bot = None, chair.bot or "balanced"
    else:
        remove(room, chair)


def _secret_of(room: Room, chair: Chair) -> str | None:
    return hosting_of(room.settings.game).secrets.get(chair.role)


def _described(room: Room, chair: Chair) -> str:
    team = chair.team.capitalize()
    if chair.role in room.variant.roles:
        return say("as {team*} {role*}", team=team, role=chair.role)
    return say("on {team*}", team=team)
