"""`cluesmith hint` with no file: follows a whole game that is played with real cards."""

import json
from typing import Literal, Self

from pydantic import ValidationError, model_validator

from ...agents import Agent
from ...agents.requests import Message
from ...engine import ActionError, InputError, RecordError
from ...engine.errors import explain
from ..companion import CodenamesTable, DecryptoTable
from . import real_codenames, real_decrypto
from .loading import Loading
from .saves import SaveFile
from .screen import Screen, Undo

JOBS = ("spymaster", "guesser", "decrypto")
AnyTable = CodenamesTable | DecryptoTable


class SavedTable(Message):
    version: Literal[1]
    codenames: CodenamesTable | None = None
    decrypto: DecryptoTable | None = None

    @model_validator(mode="after")
    def _check_one_game(self) -> Self:
        if (self.codenames is None) == (self.decrypto is None):
            raise ValueError("it must hold one game")
        return self


def read_table(text: str) -> AnyTable:
    try:
        saved = SavedTable.model_validate_json(text)
    except ValidationError as error:
        raise RecordError(f"not a table that this version can read: {explain(error)}") from None
    table = saved.codenames or saved.decrypto
    assert table
    return table


def _dumped(table: AnyTable) -> str:
    game = "codenames" if isinstance(table, CodenamesTable) else "decrypto"
    return json.dumps({"version": 1, game: table.to_json()})


def ask_for_table(screen: Screen, job: str | None) -> AnyTable:
    screen.help = ("The bot needs to know the cards. /undo starts again.",)
    while True:
        try:
            prompt = "Is the bot your spymaster, your guesser, or here for decrypto? (s/g/d)"
            match job or screen.choose(prompt, JOBS):
                case "spymaster":
                    return real_codenames.ask_for_key(screen)
                case "guesser":
                    return real_codenames.ask_for_words(screen)
            return real_decrypto.ask_for_keywords(screen)
        except Undo:
            screen.say("Starting again.", "yellow")


def follow(screen: Screen, saves: SaveFile, table: AnyTable, bot: Loading[Agent]) -> None:
    screen.help = (
        real_codenames.HELP[table.role] if isinstance(table, CodenamesTable) else real_decrypto.HELP
    )
    for line in (*screen.help, "/undo takes back a slip. The game is saved as you go."):
        screen.say(line, "dim")
    tables = [table]
    while True:
        table = tables[-1]
        saves.keep(_dumped(table))
        try:
            if table.over:
                _end(screen, table, bot)
                break
            if isinstance(table, CodenamesTable):
                table = real_codenames.step(screen, table, bot)
            else:
                table = real_decrypto.step(screen, table, bot)
            tables += [table] * (table != tables[-1])
        except Undo:
            screen.say("Taken back." if tables[1:] else "There is nothing to take back.", "yellow")
            tables = tables[:-1] or tables
        except (ActionError, InputError) as error:
            bot.get()  # If it is the bot that failed to load, there is no going on.
            screen.say(str(error), "yellow", indent=2)
    saves.finish(archive=False)


def _end(screen: Screen, table: AnyTable, bot: Loading[Agent]) -> None:
    """A slip of the keyboard must not give the secrets away, so the table confirms first."""
    screen.say()
    if isinstance(table, CodenamesTable):
        screen.say(real_codenames.VERDICTS[table.verdict], "bold")
    else:
        screen.say(real_decrypto.VERDICTS[table.verdict], "bold")
        if not (table.ours and table.theirs):
            screen.say("That counts one team's codes only, since the bot followed no others.")
    screen.ask("Press Enter to finish, or /undo if that was a slip.", str)
    if isinstance(table, CodenamesTable):
        real_codenames.show_meanings(screen, table)
    elif table.theirs:
        real_decrypto.show_keywords(screen, table, bot)
