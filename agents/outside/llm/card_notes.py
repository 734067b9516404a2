"""Asks a language model what a deck's cards are."""

import json
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress

from ....engine.decks import LONGEST_NOTE, Notes, notes_for
from ....engine.errors import InputError
from ....engine.languages import Language
from ....engine.text import tidy
from ...specs import Spec
from .agent import call_parameters
from .endpoint import Endpoint

CARDS_PER_CALL = 25
_CONTEXT = 60  # other cards that are shown, so that the model can tell the deck's theme
_TRIES = 2
_PROMPT = """\
These are cards of a deck for a word-association game{theme}:
{deck}

Write a note for each card below: about 14 plain, common words that say what it is in this deck \
and what it brings to mind. Write in {language}, and do not repeat the card's own name. \
If you do not know a card, give it an empty note. Reply with one JSON object from card to note.

{cards}"""


def write_notes(
    agent: str, deck: Sequence[str], cards: Sequence[str], theme: str | None, language: Language
) -> Iterator[Notes]:
    """The notes of each batch of `cards`. A card that the model passes over is asked for again."""
    spec = Spec.parse(agent)
    kind, _, model = spec.name.partition(":")
    if kind != "llm" or not model:
        raise InputError("name a model, as in --agent llm:MODEL,url=http://localhost:8080/v1")
    spec.allow(
        *("url", "key_env", "timeout", "backoffs", "params", "temperature", "reasoning_effort"),
        *("max_tokens", "max_completion_tokens"),
    )
    parameters = call_parameters(spec)
    context = json.dumps(deck[:: -(-len(deck) // _CONTEXT)], ensure_ascii=False)
    with closing(Endpoint(spec)) as endpoint:

        def ask(batch: list[str]) -> Notes:
            prompt = _PROMPT.format(
                theme=f", on the theme of {theme}" if theme else "",
                deck=context,
                language=language.name,
                cards=json.dumps(batch, ensure_ascii=False),
            )
            call = {"model": model, "messages": [{"role": "user", "content": prompt}], **parameters}
            reply, _ = endpoint.complete(call, lambda failure, seconds: None)
            return notes_for(batch, _notes_in(reply.text))

        for start in range(0, len(cards), CARDS_PER_CALL):
            notes: Notes = {}
            for _ in range(_TRIES):
                if left := [c for c in cards[start : start + CARDS_PER_CALL] if c not in notes]:
                    notes |= (found := ask(left))
                    yield found


def _notes_in(reply: str) -> Notes:
    """A note loses what would end it early in a plain list, and whatever is over the limit."""
    reply = reply.rpartition("</think>")[2]
    with suppress(ValueError, RecursionError):
        found, _ = json.JSONDecoder().raw_decode(reply, reply.index("{"))
        return {
            card: tidy(note.replace('"', "'").replace("=", " "))[:LONGEST_NOTE].strip(",;|{[ ")
            for card, note in found.items()
            if isinstance(note, str)
        }
    return {}
