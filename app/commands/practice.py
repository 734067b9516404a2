from datetime import date
from typing import Annotated

from typer import Option

from .options import (
    BlockOption,
    ColumnOption,
    LanguageOption,
    LexiconOption,
    PackOption,
    WordsOption,
    read_block,
    read_deck,
    read_language,
)
from .saving import LoadOption, ResumeOption, SaveOption, SeedOption


def practice(
    level: Annotated[str, Option(metavar="NAME", help="easy, normal or hard.")] = "normal",
    variant: Annotated[
        str, Option(metavar="NAME", help="three-player (5 rounds) or benchmark (8).")
    ] = "three-player",
    reverse: Annotated[bool, Option("--reverse", help="You intercept a team of bots.")] = False,
    stats: Annotated[bool, Option("--stats", help="Show your progress, and exit.")] = False,
    resume: ResumeOption = False,
    save: SaveOption = None,
    load: LoadOption = None,
    seed: SeedOption = None,
    words: WordsOption = None,
    column: ColumnOption = None,
    pack: PackOption = None,
    lexicon: LexiconOption = None,
    block: BlockOption = None,
    language: LanguageOption = None,
    daily: Annotated[
        bool, Option("--daily", help="Play today's deal, which is the same for everyone.")
    ] = False,
) -> None:
    """Practise Decrypto alone against an interceptor, and learn what your clues gave away."""
    from ..practice import Coach, start_practice
    from ..terminal.loading import Loading
    from ..terminal.own_deck import warn_of_unknown
    from ..terminal.practice_game import read_practice, run_practice
    from ..terminal.practice_reports import show_stats
    from ..terminal.saves import SaveFile, SaveOptions, data_folder
    from ..terminal.screen import Screen

    screen = Screen()
    if stats:
        show_stats(screen, data_folder() / "practice")
        return
    saves = SaveFile(screen, "practice", SaveOptions(save, resume, load, language))
    deck = read_deck(words, column, pack, minimum=4)
    spoken, day = read_language(language), date.today() if daily else None
    game = saves.restore(read_practice) or start_practice(
        level, variant, reverse=reverse, words=deck, seed=seed, language=spoken, day=day
    )
    warn_of_unknown(screen, deck, lexicon, game.setup.options.language)
    coach = Coach(lexicon, read_block(block))

    def ready() -> Coach:
        coach.bots(game)
        return coach

    with saves.leaving_cleanly():
        run_practice(screen, saves, game, Loading(ready, lexicon), seed)
