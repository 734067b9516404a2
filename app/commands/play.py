from typing import Annotated

from typer import Argument, Option

from .options import BlockOption, LexiconOption, WordsOption, read_block
from .saving import LoadOption, ResumeOption, SaveOption, SeedOption


def play(
    name: Annotated[str, Argument(metavar="GAME", help="codenames or decrypto.")],
    variant: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="classic, co-op or single-team; standard, three-player or benchmark.",
        ),
    ] = None,
    seats: Annotated[
        list[str] | None,
        Option(
            "--seat",
            metavar="SEAT",
            help="Once for each person: spymaster, blue-guesser, white, interceptor and so on; "
            "or all.",
        ),
    ] = None,
    agent: Annotated[
        str | None, Option(metavar="SPEC", help="The bots, such as default,style=bold.")
    ] = None,
    options: Annotated[
        list[str] | None,
        Option("--option", metavar="NAME", help="Switch on a house option, such as no-repeats."),
    ] = None,
    resume: ResumeOption = False,
    save: SaveOption = None,
    load: LoadOption = None,
    seed: SeedOption = None,
    words: WordsOption = None,
    lexicon: LexiconOption = None,
    block: BlockOption = None,
) -> None:
    """Play Codenames or Decrypto in any seat, with bots in the rest."""
    from dataclasses import replace

    from ...agents import make_agent
    from ...engine import Game, deal, read_words
    from ...engine.rules import variant_of
    from ...eval.experiment import house_options
    from ..terminal.loading import Loading
    from ..terminal.play_game import Players, Table, read_saved_game
    from ..terminal.saves import SaveFile, SaveOptions
    from ..terminal.screen import Screen
    from ..terminal.seating import Seating, with_named_team_playing

    name, screen, blocked = name.lower(), Screen(), read_block(block)
    variant = variant_of(name, variant).name
    saves = SaveFile(screen, f"play {name}", SaveOptions(save, resume, load))
    if game := saves.restore(lambda text: read_saved_game(text, name)):
        before = Players.of(game)
        seats, agent = seats or list(before.seats), agent or before.trusted_agent()
    else:
        rules = replace(house_options(options or []), policy="refuse")
        deck = read_words(words) if words else None
        setup = deal(name, variant, words=deck, options=rules, seed=seed)
        game = Game.start(with_named_team_playing(setup, seats or []))
    spec, seating = agent or "default", Seating.parse(seats or [], game.setup)
    game = game.with_info(terminal=Players(version=1, seats=seating.names, agent=spec).to_json())
    with saves.leaving_cleanly():
        bot = Loading(lambda: make_agent(spec, lexicon=lexicon, block=blocked), lexicon)
        Table(screen, game, seating, bot, seed).run(saves)
