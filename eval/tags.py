"""What a tournament adds to a game's record, so that results follow from the records alone."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from ..engine.errors import RecordError, explain
from ..engine.game import Game
from ..engine.languages import ENGLISH
from ..engine.seats import Team
from ..engine.text import tidy
from .pairings import SELF_PLAY, seating_order

TAG_VERSION = 1
MAX_SERIES = 1_000
UNKNOWN = "unknown"
PERSON = "person"  # in a seat that a study's participant played

_Number = Annotated[int, Field(ge=0, lt=2**24)]


class Tag(BaseModel, frozen=True):
    """It stands in the record's `info`, under `tournament`."""

    version: int = TAG_VERSION
    name: str
    format: str
    agents: tuple[str, ...] = Field(min_length=1)  # in the order entered
    games: _Number  # in the whole tournament
    game: _Number
    deal: _Number
    home: Team  # the side that self-play and cross-play measure
    teams: dict[Team, str]
    seats: dict[str, str]
    series: Annotated[int, Field(ge=2, le=MAX_SERIES)] | None = None  # games in each
    until_decided: bool | None = None

    def as_info(self) -> dict[str, Any]:
        return {"tournament": self.model_dump(mode="json", exclude_none=True)}


def tag_of(game: Game) -> Tag | None:
    """None for a game that was not played in a tournament."""
    if "tournament" not in game.info:
        return None
    try:
        tag = Tag.model_validate(game.info["tournament"])
    except ValidationError as error:
        raise RecordError(f"damaged record: in info.tournament, {explain(error)}") from None
    if tag.version > TAG_VERSION:
        raise RecordError("this record is from a later version: update Cluesmith to read it")
    seats = {str(seat) for seat in game.setup.seats}
    if set(tag.teams) != set(game.setup.teams) or set(tag.seats) != seats or tag.game >= tag.games:
        raise RecordError("damaged record: its tournament details do not fit the game")
    return tag


def stand_in_tag(game: Game, number: int) -> Tag:
    """For a game from outside a tournament: it is its own deal, with unnamed players."""
    setup, language = game.setup, game.setup.options.language
    return Tag(
        name=f"{setup.game} {setup.variant}" + f" {language}" * (language != ENGLISH),
        format=SELF_PLAY,
        agents=(UNKNOWN,),
        games=0,
        game=number,
        deal=number,
        home=seating_order(setup)[0],
        teams=dict.fromkeys(setup.teams, UNKNOWN),
        seats={str(seat): UNKNOWN for seat in setup.seats},
    )


def describe_players(game: Game) -> tuple[str, ...]:
    """Who sat where, if the record says."""
    if not (tag := tag_of(game)):
        return ()
    return tuple(tidy(f"{s.capitalize()}: {tag.seats[s]}") for s in map(str, game.setup.seats))
