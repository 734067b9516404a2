"""`cluesmith hint` with no file: follows a whole game that is played with real cards."""

import json
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from ...agents import Agent
from ...engine import ActionError, InputError, RecordError
from ...engine.errors import explain
from ...engine.rules import GAMES, variant_of
from ...engine.variants import Variant
from ..companion import Companion, companion_class
from .loading import Loading
from .own_deck import say_language
from .per_game import real_cards_of
from .saves import SaveFile
from .screen import Screen, Undo

SAVE_VERSION = 2


class _Saved(BaseModel, extra="allow"):
    """Beside the version it holds one companion, under its game's name."""

    version: Literal[1, 2]


class _Correction(Exception):
    """The player typed /correct, with a card and what it should be."""


def _correct(line: str) -> None:
    card, _, right = (part.strip() for part in line.partition("="))
    if not (card and right):
        raise InputError("Give the card and what it should be: /correct OLD = NEW")
    raise _Correction(card, right)


def read_companion(text: str) -> Companion:
    try:
        held: dict[str, Any] = _Saved.model_validate_json(text).model_extra or {}
        games = [game for game in GAMES if held.get(game) is not None]
        if len(games) != 1:
            raise RecordError("not a game with real cards: it must hold one game")
        return companion_class(games[0]).model_validate(held[games[0]])
    except ValidationError as error:
        raise RecordError(f"damaged, or from a later version: {explain(error)}") from None


def jobs_for(job: str | None, variant: str | None) -> dict[str, Variant]:
    """The jobs that `--as` and `--variant` leave to choose from, each with the variant to play."""
    variants = [variant_of(None, variant)] if variant else [*map(variant_of, GAMES)]
    for chosen in variants:
        companion_class(chosen.game).require_followed(chosen)
    jobs = {name: chosen for chosen in variants for name in real_cards_of(chosen.game).jobs}
    if job is not None and job not in jobs:
        where = f" with --variant {variant}" if variant else ""
        raise InputError(f"--as takes {', '.join(jobs)}{where}, not {job!r}")
    return {job: jobs[job]} if job else jobs


def set_up(screen: Screen, jobs: dict[str, Variant], language: str) -> Companion:
    screen.help = ("The bot needs to know the cards. /undo starts again.",)
    *others, last = jobs
    while True:
        try:
            prompt = f"The bot's job: {', '.join(others)} or {last}?"
            job = screen.choose(prompt, list(jobs)) if others else last
            prompts = real_cards_of(jobs[job].game)
            companion: Companion = prompts.set_up(screen, job, jobs[job])
            say_language(screen, prompts.cards(companion), language)
            return companion.in_language(language)
        except (Undo, InputError) as cause:
            screen.hide_secrets()
            screen.say(f"{cause} Starting again.", "yellow")


def follow(screen: Screen, saves: SaveFile, companion: Companion, bot: Loading[Agent]) -> None:
    prompts = real_cards_of(companion.game)
    screen.help = prompts.help(companion)
    screen.commands["correct"] = _correct
    slips = "/undo takes back a slip, and /correct mends a card. The game is saved as you go."
    for line in (*screen.help, slips):
        screen.say(line, "dim")
    steps = [companion]
    while True:
        companion = steps[-1]
        saves.keep(json.dumps({"version": SAVE_VERSION, companion.game: companion.to_json()}))
        try:
            try:
                if companion.over:
                    _finish(screen, companion, bot)
                    break
                after = prompts.step(screen, companion, bot)
            except _Correction as asked:
                after = prompts.correct(screen, companion, *asked.args)
                screen.say("Corrected.", "yellow")
            if after != companion:
                steps.append(after)
        except Undo:
            screen.say("Taken back." if steps[1:] else "There is nothing to take back.", "yellow")
            steps = steps[:-1] or steps
        except (ActionError, InputError) as error:
            bot.get()  # If it is the bot that failed to load, there is no going on.
            screen.say(str(error), "yellow", indent=2)
    saves.finish(archive=False)


def _finish(screen: Screen, companion: Companion, bot: Loading[Agent]) -> None:
    """Neither a slip nor a doubled Enter may give the secrets away."""
    prompts = real_cards_of(companion.game)
    screen.say()
    prompts.say_result(screen, companion)
    if not (screen.interactive and prompts.ends_with_secrets):
        screen.ask("Press Enter to finish, or /undo if that was a slip.", str)
    elif not screen.confirm("Finish, and show the secrets? No takes back the last move."):
        raise Undo
    prompts.show_secrets(screen, companion, bot)
