"""The language of the pages, with its catalogue of messages."""

from typing import Any

from fastapi import APIRouter, Query

from ...engine.languages import ENGLISH, PackLanguage, languages
from ...engine.packs import Messages
from .rooms.hub import Hub


def language_routes(hub: Hub) -> APIRouter:
    routes = APIRouter()

    @routes.get("/api/messages")
    def messages(wanted: str = Query("", max_length=1000)) -> dict[str, Any]:
        """In the first of the `wanted` languages, such as `de-AT,fr`, that the pages come in."""
        packs = {each.code: each.pack for each in languages() if isinstance(each, PackLanguage)}
        offered = [ENGLISH, *(code for code, pack in packs.items() if pack.has_messages)]
        asked = (form for tag in wanted.lower().split(",") for form in (tag, tag.split("-")[0]))
        code = next((code for code in asked if code in offered), ENGLISH)
        catalogue = packs[code].messages if code in packs else Messages(version=1)
        return {
            "language": code,
            "offered": offered,
            "names": {each.code: each.own_name for each in languages()},
            "cards": hub.language,
            "pages": catalogue.pages,
            "server": catalogue.server,
        }

    return routes
