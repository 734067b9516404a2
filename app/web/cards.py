"""A bot at a table with real cards. The browser keeps the table, and sends it with each step."""

from collections.abc import Callable
from random import SystemRandom
from typing import Any, Literal, TypeVar

from fastapi import APIRouter, Request
from pydantic import BaseModel, ValidationError

from ...agents import Agent
from ...agents.answers import Answer
from ...agents.narration import describe_answer
from ...agents.requests import Clues, Code, Number, Side, Text, Words
from ...engine.errors import InputError, explain
from ...engine.rules import variant_of
from ...engine.words import parse_words
from ..companion import CodenamesTable, DecryptoTable, best_clues, parse_board
from .guard import read_body
from .rooms.hub import Hub
from .rooms.settings import Style


class _Codenames(BaseModel):
    step: Literal["hints", "spymaster", "guesser", "clue", "hear", "cover", "end-turn"]
    style: Style = "balanced"
    table: CodenamesTable | None = None
    board: str = ""
    team: Literal["red", "blue"] | None = None
    first: bool | None = None
    clue: Text = ""
    number: Number = 1
    word: Text = ""
    was: Side | None = None


class _Decrypto(BaseModel):
    step: Literal["start", "intercept", "decode", "encrypt", "keywords", "reveal"]
    style: Style = "balanced"
    table: DecryptoTable = DecryptoTable()
    keywords: Words = ()
    sender: Literal["own", "opponent"] = "opponent"
    clues: Clues = ("", "", "")
    code: Code | None = None
    decoded: Code | None = None
    intercepted: Code | None = None


_Step = TypeVar("_Step", _Codenames, _Decrypto)


def card_routes(hub: Hub) -> APIRouter:
    routes = APIRouter(prefix="/api/cards")

    async def take(step: Callable[[Agent, _Step], dict[str, Any]], body: _Step) -> dict[str, Any]:
        try:
            return await hub.bots.consult(
                lambda: step(hub.bots.agent(f"default,style={body.style}"), body)
            )
        except ValidationError as error:
            raise InputError(explain(error)) from None

    @routes.post("/codenames")
    async def codenames(request: Request) -> dict[str, Any]:
        return await take(_codenames, await read_body(request, _Codenames, hub.limits))

    @routes.post("/decrypto")
    async def decrypto(request: Request) -> dict[str, Any]:
        return await take(_decrypto, await read_body(request, _Decrypto, hub.limits))

    return routes


def _codenames(agent: Agent, body: _Codenames) -> dict[str, Any]:
    table = body.table
    unknown: tuple[str, ...] = ()
    match body.step:
        case "hints":
            return {
                "hints": [_told(c) for c in best_clues(agent, parse_board(body.board, body.team))]
            }
        case "spymaster":
            table = CodenamesTable.as_spymaster(parse_board(body.board, body.team))
        case "guesser":
            words = parse_words(body.board)
            # Nine agents and eight are true only of a full board.
            first = body.first if len(words) == variant_of("codenames").cards else None
            table = CodenamesTable.as_guesser(words, first)
        case _ if table is None or (table.guessing and not table.history):
            raise InputError("Enter the board first.")
        case "clue":
            table, _ = table.give_clue(agent, _seed())
        case "hear":
            table, answer = table.hear_clue(agent, body.clue, body.number, _seed())
            unknown = answer.unknown or ()
        case "cover":
            table = table.cover(body.word, body.was)
        case "end-turn":
            table = table.end_turn()
    return {
        "table": table.to_json(),
        "remaining": table.remaining,
        "verdict": table.verdict,
        "over": table.over,
        "unknown": unknown,
        "meant": [_told(clue) for clue in table.meant],
    }


def _decrypto(agent: Agent, body: _Decrypto) -> dict[str, Any]:
    table = body.table
    match body.step:
        case "intercept":
            return _told(table.intercept(agent, body.clues))
        case "decode":
            return _told(table.decode(agent, body.clues))
        case "encrypt":
            return _told(table.encrypt(agent, body.code or (), _seed()))
        case "keywords":
            return _told(table.their_keywords(agent))
        case "start":
            table = DecryptoTable.start(body.keywords)
        case "reveal":
            guesses = {"decoded": body.decoded, "intercepted": body.intercepted}
            table = table.reveal(body.sender, body.clues, body.code or (), **guesses)
    return {"table": table.to_json(), "tokens": table.tokens, "verdict": table.verdict}


def _told(answer: Answer) -> dict[str, Any]:
    alone = answer.model_copy(update={"alternatives": None})
    return alone.to_json() | {"reasons": describe_answer(alone)}


def _seed() -> int:
    return SystemRandom().getrandbits(48)
