import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import (
    AgentOption,
    BlockOption,
    ColumnOption,
    LanguageOption,
    LexiconOption,
    PackOption,
    read_block,
    read_deck,
    read_language,
)
from .saving import LoadOption, ResumeOption, SaveOption


def hint(
    file: Annotated[
        str | None,
        Argument(
            metavar="[FILE]",
            help="Lines of ours:, theirs:, bystanders: and assassin:, or - for standard input. "
            "With no file, the bot follows a whole game.",
        ),
    ] = None,
    as_json: Annotated[
        bool, Option("--json", help="Print the bot protocol's answer for the best clue.")
    ] = False,
    team: Annotated[
        str | None, Option(metavar="COLOUR", help="Your team, if FILE says red: and blue:.")
    ] = None,
    job: Annotated[
        str | None,
        Option("--as", metavar="JOB", help="With no file: spymaster, guesser, decrypto or duet."),
    ] = None,
    variant: Annotated[
        str | None, Option(metavar="NAME", help="With no file: an edition, pictures or family.")
    ] = None,
    language: LanguageOption = None,
    agent: AgentOption = "default",
    resume: ResumeOption = False,
    save: SaveOption = None,
    load: LoadOption = None,
    words: Annotated[
        Path | None, Option(metavar="FILE", help="A word list whose notes say what the cards are.")
    ] = None,
    column: ColumnOption = None,
    pack: PackOption = None,
    lexicon: LexiconOption = None,
    block: BlockOption = None,
) -> None:
    """Lend a bot to a table that plays with real cards."""

    from ...agents import Agent, ask, make_agent
    from ...engine import InputError
    from ...engine.decks import notes_of
    from ..companion import best_clues
    from ..companion.with_notes import WithNotes
    from ..terminal.hints import read_board, show_clues
    from ..terminal.own_deck import say_language
    from ..terminal.screen import Screen

    spoken = read_language(language)
    about, blocked = notes_of(read_deck(words, column, pack)), read_block(block)

    def make_bot() -> Agent:
        bot = make_agent(agent, lexicon=lexicon, block=blocked)
        return WithNotes(bot, about) if about and file is None else bot

    if file is not None:
        if job or variant or resume or save or load:
            raise InputError(
                "--as, --variant, --resume, --save and --load follow a whole game: give no FILE"
            )
        board = read_board(file, team, about)
        board = board.model_copy(update={"language": spoken}) if language else board
        if as_json:
            print(json.dumps(ask(make_bot(), board).to_json()))
        else:
            clues = best_clues(make_bot(), board)
            show_clues(Screen(), clues)
            if clues and clues[0].unknown:
                say_language(Screen(), board.board, spoken)
        return

    from ..terminal.loading import Loading
    from ..terminal.real_cards import follow, jobs_for, read_companion, set_up
    from ..terminal.saves import SaveFile, SaveOptions

    if as_json or team:
        raise InputError("--json and --team need a FILE, or - for standard input")
    jobs = jobs_for(job and job.lower(), variant)
    screen = Screen()
    saves = SaveFile(screen, "hint", SaveOptions(save, resume, load, language))
    saved = saves.restore(read_companion)
    with saves.leaving_cleanly():
        bot = Loading(make_bot, lexicon)
        follow(screen, saves, saved or set_up(screen, jobs, spoken), bot)
