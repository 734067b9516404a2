"""A room's finished games. Each is kept as the room stood when it ended."""

from ..limits import MAX_PAST_GAMES
from ..store import Finished
from .room import Result, Room


def is_unfiled(room: Room) -> bool:
    over = room.game is not None and room.game.outcome is not None
    return over and all(result.number != room.games for result in room.past)


def file_game(room: Room) -> Finished | None:
    """If the game has just ended, lists its result, and gives what the store is to keep of it."""
    if not is_unfiled(room):
        return None
    game = room.game
    assert game and game.outcome
    seated = {chair.person: chair.team for chair in room.chairs if chair.person is not None}
    result = Result(
        number=room.games,
        variant=game.variant.name,
        winner=game.outcome.winner,
        score=game.outcome.score,
        players=tuple(seated),
        winners=tuple(person for person, team in seated.items() if game.payoff(team) == 1),
    )
    room.past = (*room.past, result)[-MAX_PAST_GAMES:]
    as_it_ended = Room(
        room.id,
        room.settings,
        games=room.games,
        members=[member for member in room.members if member.id in seated],
        chairs=room.chairs,
        movers=room.movers,
    )
    return Finished(room.games, as_it_ended.to_json(), oldest_kept=room.past[0].number)
