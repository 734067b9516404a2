"""The checks that every request passes, and the headers that every answer carries."""

import re
from collections import Counter
from typing import TypeVar
from urllib.parse import urlsplit

from fastapi import Request, WebSocket
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ValidationError
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...engine.errors import explain
from ...engine.messages import say
from .limits import Allowances, Limits, Refused

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'{sockets}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
Body = TypeVar("Body", bound=BaseModel)


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits
        self._requests = Allowances(limits.requests)
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        if scope["type"] == "websocket":
            return await self._socket(connection, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_headers(connection))
            await send(message)

        app = self._app
        if scope["method"] not in ("GET", "HEAD") and _from_elsewhere(connection):
            app = JSONResponse({"error": say("That request came from another site.")}, 403)
        elif scope["path"].startswith("/api/") and not self._requests.spend(address(connection)):
            app = JSONResponse({"error": say("Too many requests. Wait a moment.")}, 429)
        return await app(scope, receive, send_with_headers)

    async def _socket(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        source = address(connection)
        if (
            _from_elsewhere(connection)
            or not self._requests.spend(source)
            or self._sockets.total() >= self._limits.connections
            or self._sockets[source] >= self._limits.connections_per_address
        ):
            return await WebSocket(connection.scope, receive, send).close()  # answers 403
        self._sockets[source] += 1
        try:
            return await self._app(connection.scope, receive, send)
        finally:
            self._sockets -= Counter([source])


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def read_bytes(request: Request, most: int, what: str = say("A request")) -> bytes:
    data = b""
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > most:
                raise Refused(say("{what*} is at most {most#} bytes.", what=what, most=most), 413)
    except ClientDisconnect:
        raise Refused("The request was cut short.", 400) from None
    return data


async def read_body(request: Request, kind: type[Body], limits: Limits) -> Body:
    try:
        return kind.model_validate_json(await read_bytes(request, limits.message_bytes))
    except ValidationError as error:
        raise Refused(explain(error), 400) from None


def _from_elsewhere(connection: HTTPConnection) -> bool:
    """Whether the Origin header names another site. Programs send none, and are let in."""
    origin = connection.headers.get("origin")
    try:
        host = connection.headers.get("host", "")
        return origin is not None and urlsplit(origin).netloc.lower() != host.lower()
    except ValueError:
        return True


def _headers(connection: HTTPConnection) -> dict[str, str]:
    host = connection.headers.get("host", "")
    # Older Safari does not count the page's own WebSocket as 'self'.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    return {
        "Content-Security-Policy": _POLICY.format(sockets=sockets),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-cache"
        if connection.scope["path"].startswith("/static/")
        else "no-store",
    }
